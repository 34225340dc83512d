use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Request::{Foreground, Music, Warm};
use super::fake::Rig;
use super::*;

const MATCH: Sound = Sound::Match { combo: 1 };

#[test]
fn nothing_opens_until_a_sound_is_wanted() {
    let mut rig = Rig::new();
    for request in [Music(false), Foreground(true), Foreground(false), Foreground(true)] {
        rig.send(request);
        assert_eq!((rig.attempts(), rig.wake_at), (0, None));
    }
}

#[test]
fn an_idle_stream_closes_and_the_sound_that_reopens_it_is_heard() {
    let mut rig = Rig::new();
    for attempts in 1..=2 {
        rig.play(MATCH);
        assert!(rig.peak(0.03) > 0.1);
        rig.listen(8.0);
        assert!(rig.is_open());
        rig.listen(1.1);
        assert_eq!((rig.is_open(), rig.wake_at, rig.attempts()), (false, None, attempts));
    }
}

#[test]
fn warming_opens_a_silent_stream_and_keeps_it_open() {
    let mut rig = Rig::new();
    for _ in 0..3 {
        rig.send(Warm);
        assert_eq!((rig.peak(6.0), rig.is_open(), rig.attempts()), (0.0, true, 1));
    }
    rig.listen(4.0);
    assert!(!rig.is_open());
}

#[test]
fn music_keeps_the_stream_open_and_fades_before_it_closes() {
    let mut rig = Rig::new();
    rig.send(Music(true));
    rig.listen(30.0);
    rig.send(Music(false));
    assert!(rig.peak(0.5) > 0.01);
    rig.listen(3.0);
    assert!(rig.peak(6.0) < 1e-4);
    assert_eq!((rig.is_open(), rig.wake_at, rig.attempts()), (false, None, 1));
}

#[test]
fn the_background_fades_the_sound_closes_the_stream_and_keeps_nothing_for_later() {
    let mut rig = Rig::new();
    rig.play(MATCH);
    rig.listen(0.1);
    rig.send(Foreground(false));
    assert!(rig.peak(0.05) > 0.05);
    assert_eq!((rig.peak(0.15), rig.is_open()), (0.0, false));
    rig.play(Sound::Win);
    rig.send(Warm);
    rig.send(Music(true));
    rig.send(Music(false));
    assert_eq!((rig.attempts(), rig.wake_at), (1, None));
    rig.send(Foreground(true));
    rig.send(Warm);
    assert_eq!((rig.peak(1.0), rig.is_open()), (0.0, true));
}

#[test]
fn a_blink_of_lost_focus_cuts_nothing_short() {
    let mut rig = Rig::new();
    rig.play(Sound::Win);
    rig.listen(0.1);
    rig.send(Foreground(false));
    rig.send(Foreground(true));
    rig.listen(0.5);
    assert!(rig.peak(0.5) > 0.1);
}

#[test]
fn music_goes_on_from_its_next_bar_after_the_background() {
    let mut rig = Rig::new();
    rig.send(Music(true));
    rig.listen(5.0);
    rig.send(Foreground(false));
    rig.listen(60.0);
    assert_eq!((rig.is_open(), rig.wake_at), (false, None));
    rig.send(Foreground(true));
    let mut third_bar = crate::Mixer::new(16_000).starting_at(2);
    third_bar.set_music(true);
    let expected: Vec<f32> = third_bar.take(32_000).map(|[l, r]| (l + r) / 2.0).collect();
    assert!(rig.listen(2.0) == expected);
}

#[test]
fn unplugging_reopens_the_stream_and_loses_no_sound() {
    for seconds_open in [0.5, 5.0] {
        let mut rig = Rig::new();
        rig.send(Warm);
        rig.listen(seconds_open);
        rig.unplug();
        rig.play(MATCH);
        assert!(rig.peak(0.4) > 0.1);
        assert_eq!(rig.attempts(), 2);
    }
}

#[test]
fn a_sound_that_was_heard_is_not_repeated_after_unplugging() {
    let mut rig = Rig::new();
    rig.play(MATCH);
    rig.listen(0.2);
    rig.unplug();
    assert_eq!((rig.peak(1.0), rig.is_open()), (0.0, true));
}

#[test]
fn music_returns_when_the_new_route_takes_a_second_to_appear() {
    let mut rig = Rig::new();
    rig.send(Music(true));
    rig.listen(3.0);
    rig.card.borrow_mut().present = false;
    rig.unplug();
    rig.listen(1.0);
    rig.card.borrow_mut().present = true;
    assert!(rig.peak(4.0) > 0.02);
}

#[test]
fn a_stream_that_stops_with_no_error_is_replaced() {
    let mut rig = Rig::new();
    rig.send(Warm);
    rig.listen(1.0);
    rig.card.borrow_mut().interrupted = true;
    rig.listen(1.5);
    rig.play(MATCH);
    assert!(rig.peak(0.03) > 0.1);

    rig.send(Music(true));
    rig.card.borrow_mut().interrupted = true;
    assert!(rig.peak(12.0) > 0.02);
}

#[test]
fn with_no_device_only_demand_retries_and_ever_less_often() {
    let mut rig = Rig::new();
    rig.card.borrow_mut().present = false;
    rig.send(Music(true));
    rig.listen(600.0);
    assert_eq!((rig.attempts(), rig.wake_at), (1, None));
    rig.send(Music(false));
    for _ in 0..600 {
        rig.play(MATCH);
        assert_eq!(rig.wake_at, None);
        rig.listen(0.5);
    }
    assert!((8..=13).contains(&rig.attempts()), "{} attempts", rig.attempts());

    // Coming back to the game forgives the failures, and none of those matches is owed.
    rig.card.borrow_mut().present = true;
    rig.send(Foreground(false));
    rig.send(Foreground(true));
    rig.send(Warm);
    assert_eq!((rig.peak(1.0), rig.is_open()), (0.0, true));
}

#[test]
fn a_device_whose_streams_all_fail_is_left_alone() {
    let mut rig = Rig::new();
    rig.card.borrow_mut().faulty = true;
    rig.send(Music(true));
    rig.listen(600.0);
    assert_eq!((rig.attempts(), rig.wake_at), (4, None));
}

#[test]
fn a_slow_device_plays_the_sound_that_woke_it_unless_that_is_long_past() {
    for (millis, heard) in [(1_500, true), (2_500, false)] {
        let mut rig = Rig::new();
        rig.card.borrow_mut().time_to_open = Duration::from_millis(millis);
        rig.play(MATCH);
        assert_eq!(rig.peak(0.5) > 0.0, heard);
    }
}

#[test]
fn a_backlog_is_thinned_to_its_first_sound_and_its_last_moment() {
    let after_a_hiccup = |between: &[Sound]| {
        let mut rig = Rig::new();
        rig.play(Sound::Select);
        rig.card.borrow_mut().now += Duration::from_millis(300);
        between.iter().for_each(|&effect| rig.play(effect));
        rig.card.borrow_mut().now += Duration::from_millis(300);
        rig.play(MATCH);
        rig.play(Sound::Shift);
        rig.listen(1.0)
    };
    let mut mixer = crate::Mixer::new(16_000);
    [Sound::Select, MATCH, Sound::Shift].into_iter().for_each(|effect| mixer.play(effect));
    let expected: Vec<f32> = mixer.take(16_000).map(|[l, r]| (l + r) / 2.0).collect();
    assert!(after_a_hiccup(&[Sound::Refuse, Sound::Shuffle]) == expected);
}

#[test]
fn the_callback_never_allocates_and_fills_any_layout() {
    for channels in [1, 2, 6] {
        let now = Instant::now();
        let (feed, shared, cues) = Feed::new(now, 0, mpsc::channel().0);
        let (mut playback, _) = feed.split(48_000, channels);
        let mut samples = vec![i16::MAX; 1_001 * usize::from(channels)];
        shared.music.store(true, Relaxed);
        let counted = allocation_counter::measure(|| {
            for _ in 0..50 {
                for sound in Sound::KINDS.into_iter().cycle().take(300) {
                    let _ = cues.try_send(Cue { sound, asked: now });
                }
                playback.fill(&mut samples, now);
            }
        });
        assert_eq!(counted.count_total, 0);
        for channel in 0..usize::from(channels) {
            let own = samples.iter().skip(channel).step_by(channels.into());
            let peak = own.map(|sample| sample.abs()).max().unwrap();
            assert!(if channel < 2 { (1_000..29_000).contains(&peak) } else { peak == 0 });
        }
    }
}

/// Hands each feed to the test, then hangs in `open` until it is told to go on.
struct Stuck(Sender<Feed>, Receiver<()>);

impl Device for Stuck {
    type Stream = ();

    fn open(&mut self, feed: Feed) -> Option<()> {
        self.0.send(feed).ok()?;
        self.1.recv().ok()
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}

#[test]
fn a_hung_device_blocks_no_caller_an_error_wakes_the_thread_and_dropping_ends_it() {
    const EVENTUALLY: Duration = Duration::from_secs(60);
    let ((opening, feeds), (go_on, gate)) = (mpsc::channel(), mpsc::channel());
    let speaker = Speaker::on(Stuck(opening, gate));
    speaker.set_music(true);
    let (_playback, alarm) = feeds.recv_timeout(EVENTUALLY).unwrap().split(48_000, 2);
    thread::scope(|scope| {
        scope.spawn(|| (0..10_000).for_each(|_| speaker.play(MATCH)));
    });
    go_on.send(()).unwrap();
    alarm.raise();
    assert!(feeds.recv_timeout(EVENTUALLY).is_ok());
    drop((speaker, go_on));
    assert_eq!(feeds.recv_timeout(EVENTUALLY).err(), Some(RecvTimeoutError::Disconnected));
}
