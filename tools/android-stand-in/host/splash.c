// The splash screen, which Android takes down once the game's window may be drawn.
#include "java.h"
#include <dlfcn.h>
#include <sys/timerfd.h>
#include <time.h>

static const struct itimerspec NEVER, ONE_REFRESH = {.it_value.tv_nsec = 1000000000 / 60};

static Object *listener;
static void (*when_shown)(void);
static int timer;
static long long first_asked;

static __thread bool clock_is_stopped;

// An emulated first frame is so slow that the game would always give up waiting for it.
int SHIM(clock_gettime)(int clock, long time[2]) {
    static int (*_Atomic read_clock)(int, long *);
    // By its plain name, which has Android's layout even where glibc's has grown.
    if (!read_clock) read_clock = dlsym(RTLD_DEFAULT, "clock_gettime");
    return clock_is_stopped ? (time[0] = time[1] = 0) : read_clock(clock, time);
}

static long long milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000ll + now.tv_nsec / 1000000;
}

static int try_to_show(int fd, int events, void *data) {
    clock_is_stopped = is(setting("PHONE_SPLASH_CLOCK"), "stopped");
    bool may_show = !listener || CALL_NATIVE(jboolean, listener, "onPreDraw");
    clock_is_stopped = false;
    timerfd_settime(timer, 0, may_show ? &NEVER : &ONE_REFRESH, NULL);
    if (!may_show) return 1;
    report("host: window shows frames=%d ms=%lld", frames_presented, milliseconds() - first_asked);
    when_shown();
    return 1;
}

void show_when_drawn(void (*shown)(void)) {
    if (!timer) timer = timerfd_create(CLOCK_MONOTONIC, 0);
    SHIM(ALooper_addFd)(SHIM(ALooper_forThread)(), timer, 0, 1, try_to_show, NULL);
    when_shown = shown, first_asked = milliseconds();
    try_to_show(timer, 0, NULL);
}

bool answer_for_splash(Object *receiver, const Member *member, const jvalue *arguments,
                       jvalue *result) {
    if (!is(member->name, "addOnPreDrawListener")) return false;
    listener = OBJECT(0);
    return true;
}
