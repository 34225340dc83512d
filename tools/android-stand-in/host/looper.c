// ALooper: one poll loop for each thread.
#include "host.h"
#include <poll.h>
#include <pthread.h>
#include <sys/eventfd.h>

enum { WAKE = -1, CALLBACK = -2, TIMEOUT = -3, SOURCES = 16 };

typedef struct {
    int fd, ident;
    LooperCallback callback;
    void *data;
} Source;
typedef struct {
    int wake, count;
    Source sources[SOURCES];
} Looper;

static __thread Looper *current;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void *SHIM(ALooper_forThread)(void) { return current; }
void SHIM(ALooper_acquire)(void) {}
void SHIM(ALooper_release)(void) {}
void SHIM(ALooper_wake)(Looper *looper) { eventfd_write(looper->wake, 1); }

void *SHIM(ALooper_prepare)(int options) {
    if (!current) {
        current = allocate(sizeof *current);
        current->wake = eventfd(0, 0);
    }
    return current;
}

int SHIM(ALooper_removeFd)(void *handle, int fd) {
    Looper *looper = handle;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < looper->count; i++)
        if (looper->sources[i].fd == fd) looper->sources[i] = looper->sources[--looper->count];
    pthread_mutex_unlock(&lock);
    return 1;
}

int SHIM(ALooper_addFd)(void *handle, int fd, int ident, int events, LooperCallback callback,
                        void *data) {
    Looper *looper = handle;
    SHIM(ALooper_removeFd)(looper, fd);
    pthread_mutex_lock(&lock);
    if (looper->count == SOURCES) fail("too many looper sources");
    looper->sources[looper->count++] = (Source){fd, ident, callback, data};
    pthread_mutex_unlock(&lock);
    if (looper != current) SHIM(ALooper_wake)(looper);
    return 1;
}

int SHIM(ALooper_pollOnce)(int timeout, int *fd, int *events, void **data) {
    pthread_mutex_lock(&lock);
    Looper looper = *current;
    pthread_mutex_unlock(&lock);
    struct pollfd polled[SOURCES + 1];
    for (int i = 0; i < looper.count; i++)
        polled[i] = (struct pollfd){.fd = looper.sources[i].fd, .events = POLLIN};
    polled[looper.count] = (struct pollfd){.fd = looper.wake, .events = POLLIN};
    if (poll(polled, looper.count + 1, timeout) == 0) return TIMEOUT;

    eventfd_t ignored;
    if (polled[looper.count].revents) eventfd_read(looper.wake, &ignored);
    for (int i = 0; i < looper.count; i++) {
        Source source = looper.sources[i];
        if (!polled[i].revents) continue;
        if (source.callback) {
            if (!source.callback(source.fd, 1, source.data))
                SHIM(ALooper_removeFd)(current, source.fd);
            return CALLBACK;
        }
        if (fd) *fd = source.fd;
        if (events) *events = 1;
        if (data) *data = source.data;
        return source.ident;
    }
    return WAKE;
}

typedef struct {
    void (*work)(void *);
    void *data;
} Task;
static int tasks[2];

static int run_task(int fd, int events, void *data) {
    Task task;
    if (read(fd, &task, sizeof task) == sizeof task) task.work(task.data);
    return 1;
}

void prepare_main_thread(void) {
    if (pipe(tasks)) fail("cannot make the main thread's queue");
    SHIM(ALooper_addFd)(SHIM(ALooper_prepare)(0), tasks[0], 0, 1, run_task, NULL);
}

void post_to_main_thread(void (*work)(void *), void *data) {
    if (write(tasks[1], &(Task){work, data}, sizeof(Task)) < 0) fail("cannot post a task");
}
