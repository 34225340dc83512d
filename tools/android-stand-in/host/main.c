// Plays the Java main thread: starts the game, then obeys the commands on stdin.
#include "java.h"

enum { DOWN, UP, MOVE, CANCEL, HOVER_MOVE = 7, HOVER_EXIT = 10, BACK_KEY = 4 };

int report_fd;

static void obey(const char *verb, const char *rest) {
    float x = 0, y = 0;
    int finger = 0;
    sscanf(rest, "%f %f %d", &x, &y, &finger);
    if (is(verb, "tap")) send_taps(rest);
    else if (is(verb, "down")) send_touch(DOWN, x, y, finger);
    else if (is(verb, "move")) send_touch(MOVE, x, y, finger);
    else if (is(verb, "up")) send_touch(UP, x, y, finger);
    else if (is(verb, "cancel")) send_touch(CANCEL, x, y, finger);
    else if (is(verb, "hover")) send_touch(HOVER_MOVE, x, y, 0);
    else if (is(verb, "lift")) send_touch(HOVER_EXIT, x, y, 0);
    else if (is(verb, "intent")) deliver_intent(rest), come_forward();
    else if (is(verb, "pick")) pick(rest), come_forward();
    else if (is(verb, "dialog")) use_dialog(rest);
    else if (is(verb, "back")) send_key(DOWN, BACK_KEY), send_key(UP, BACK_KEY);
    else if (is(verb, "home")) go_behind();
    else if (is(verb, "open")) come_forward();
    else if (is(verb, "pause")) set_paused(true);
    else if (is(verb, "resume")) set_paused(false);
    else if (is(verb, "blur")) set_focused(false);
    else if (is(verb, "focus")) set_focused(true);
    else if (is(verb, "resize")) resize(x, y);
    else if (is(verb, "destroy")) destroy_activity();
    else if (is(verb, "unplug")) audio_disconnect();
    else if (is(verb, "audio")) audio_report();
    else if (is(verb, "light")) phone.light = true;
    else if (is(verb, "large-text")) phone.text_scale = 2;
    else if (is(verb, "less-motion")) phone.reduced_motion = true;
    else if (is(verb, "talkback-on")) set_talkback(true);
    else if (is(verb, "talkback-off")) set_talkback(false);
    else if (is(verb, "calls-fail")) phone.calls_fail = true;
    else if (is(verb, "calls-work")) phone.calls_fail = false;
    else if (is(verb, "visit")) visit_node(x);
    else if (is(verb, "read")) read_nodes();
    else if (is(verb, "click")) click_node(x);
    else if (is(verb, "key")) send_key(DOWN, x), send_key(UP, x);
    else if (is(verb, "frames")) report("host: frames=%d", frames_presented);
    else if (!is(verb, "ping")) fail("unknown command %s", verb);
}

static int take_command(int fd, int events, void *data) {
    char line[4096] = "", verb[32] = "";
    // A byte at a time, so that the next command stays in the pipe and wakes the looper.
    for (size_t n = 0; n < sizeof line - 1 && !strchr(line, '\n'); n++)
        if (read(fd, line + n, 1) != 1) _exit(0);
    line[strcspn(line, "\n")] = 0;
    int end = 0;
    sscanf(line, "%31s %n", verb, &end);
    obey(verb, line + end);
    report("host: done %d %d", frames_presented, unfinished_input);
    return 1;
}

// With arguments it is the process of a provider: CLASS ADDRESS FILE.
int main(int count, char **words) {
    report_fd = dup(STDOUT_FILENO);
    describe_phone();
    prepare_sandbox();
    watch_for_faults();
    prepare_main_thread();
    read_classes(setting("PHONE_JAVA"));
    load_library(setting("APP_LIBRARY"));
    if (count == 4) return fetch(words[1], words[2], words[3]), 0;
    if (*setting("APP_FIRST_INTENT")) deliver_intent(setting("APP_FIRST_INTENT"));
    create_activity(setting("APP_ENTRY_POINT"));
    if (*setting("APP_PICKER")) restore_picker(setting("APP_PICKER")), pick(setting("APP_PICKED"));
    come_forward();
    SHIM(ALooper_addFd)(SHIM(ALooper_forThread)(), STDIN_FILENO, 0, 1, take_command, NULL);
    for (;;) SHIM(ALooper_pollOnce)(-1, NULL, NULL, NULL);
}
