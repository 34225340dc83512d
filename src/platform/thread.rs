//! Runs jobs in order, on a thread that lives only while there are some.

use std::collections::VecDeque;
use std::mem::take;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::jobs::Job;
use crate::pacing::Waker;

pub(crate) struct Worker<J: Job>(Arc<Shared<J>>);

struct Shared<J: Job> {
    queue: Mutex<Queue<J>>,
    went_idle: Condvar,
    cancelled: AtomicBool,
}

struct Queue<J: Job> {
    waiting: VecDeque<J>,
    finished: Vec<J::Output>,
    has_thread: bool,
}

impl<J: Job> Default for Worker<J> {
    fn default() -> Self {
        let queue = Queue { waiting: VecDeque::new(), finished: Vec::new(), has_thread: false };
        let queue = Mutex::new(queue);
        Self(Arc::new(Shared { queue, went_idle: Condvar::new(), cancelled: false.into() }))
    }
}

impl<J: Job> Worker<J> {
    /// `waker` asks for a frame whenever there is a result.
    pub(crate) fn send(&self, jobs: impl IntoIterator<Item = J>, waker: &Waker) {
        let mut queue = self.0.queue();
        queue.waiting.extend(jobs);
        if queue.waiting.is_empty() || queue.has_thread {
            return;
        }
        queue.has_thread = true;
        drop(queue);
        let (shared, its_waker) = (self.0.clone(), waker.clone());
        let thread = thread::Builder::new().name(J::NAME.into());
        let held = crate::jobs::HELD.get();
        let work = move || {
            crate::jobs::HELD.set(held);
            shared.work(&its_waker);
        };
        if thread.spawn(work).is_err() {
            // A late frame is better than a lost save.
            self.0.work(waker);
        }
    }

    /// Takes back the jobs that have not begun.
    pub(crate) fn withdraw(&self) -> VecDeque<J> {
        take(&mut self.0.queue().waiting)
    }

    /// Stops the job in hand too. Nothing that was sent before now gives a result.
    pub(crate) fn cancel(&self) {
        let mut queue = self.0.queue();
        queue.waiting.clear();
        queue.finished.clear();
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn results(&self) -> Vec<J::Output> {
        if crate::jobs::HELD.get() {
            return Vec::new();
        }
        take(&mut self.0.queue().finished)
    }

    /// Blocks until every job has run, or for `patience`.
    pub(crate) fn wait(&self, patience: Duration) {
        crate::jobs::HELD.set(false);
        let busy = |queue: &mut Queue<J>| queue.has_thread;
        drop(self.0.went_idle.wait_timeout_while(self.0.queue(), patience, busy));
    }
}

impl<J: Job> Shared<J> {
    fn queue(&self) -> MutexGuard<'_, Queue<J>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, waker: &Waker) {
        let mut queue = self.queue();
        while let Some(job) = queue.waiting.pop_front() {
            self.cancelled.store(false, Relaxed);
            drop(queue);
            let result = job.run(&|| self.cancelled.load(Relaxed));
            queue = self.queue();
            if let Some(result) = result.filter(|_| !self.cancelled.load(Relaxed)) {
                queue.finished.push(result);
                // A waker may send another job.
                drop(queue);
                waker.wake();
                queue = self.queue();
            }
        }
        queue.has_thread = false;
        self.went_idle.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use serde::{Deserialize, Serialize};

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(600);

    #[derive(Serialize, Deserialize, Debug, PartialEq)]
    enum Chore {
        Double(u32),
        /// Runs until it is cancelled, and then gives a result all the same.
        Spin,
    }

    impl Job for Chore {
        type Output = u32;
        const NAME: &str = "chore";

        fn run(self, cancelled: &dyn Fn() -> bool) -> Option<u32> {
            match self {
                Self::Double(number) => Some(2 * number),
                Self::Spin => {
                    while !cancelled() {
                        thread::yield_now();
                    }
                    Some(0)
                }
            }
        }
    }

    #[test]
    fn jobs_run_in_order_and_each_result_wakes_the_game() {
        let (worker, (wake, woken)) = (Worker::default(), mpsc::channel());
        let waker = Waker(Arc::new(move || wake.send(()).unwrap()));
        for jobs in [[1, 2], [3, 4]] {
            worker.send(jobs.map(Chore::Double), &waker);
            worker.wait(PATIENCE);
        }
        assert_eq!((worker.results(), woken.try_iter().count()), (vec![2, 4, 6, 8], 4));
    }

    #[test]
    fn withdrawn_and_cancelled_jobs_give_nothing_and_later_ones_run() {
        let (worker, waker) = (Worker::default(), Waker::default());
        worker.send([Chore::Spin, Chore::Double(1)], &waker);
        while worker.0.queue().waiting.len() > 1 {
            thread::yield_now();
        }
        assert_eq!(worker.withdraw(), [Chore::Double(1)]);
        worker.send([Chore::Double(2)], &waker);
        worker.cancel();
        worker.send([Chore::Double(4)], &waker);
        worker.wait(PATIENCE);
        assert_eq!(worker.results(), [8]);
    }
}
