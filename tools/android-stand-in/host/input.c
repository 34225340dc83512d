// AInputQueue: one finger and the keys, carried through a pipe.
#include "host.h"
#include <fcntl.h>

enum { KEY = 1, MOTION = 2, KEY_DOWN = 0 };

typedef struct {
    int type, action, code;
    float x, y;
} Event;

_Atomic int unfinished_input;
static int queue[2];
static void *attached;

void *input_queue(void) {
    if (!queue[0] && pipe2(queue, O_NONBLOCK)) fail("cannot make the input queue");
    return queue;
}

static void post(Event event) { unfinished_input += write(queue[1], &event, sizeof event) > 0; }
void send_touch(int action, float x, float y) {
    post((Event){.type = MOTION, .action = action, .x = x, .y = y});
}
void send_key(int action, int code) { post((Event){.type = KEY, .action = action, .code = code}); }

void SHIM(AInputQueue_attachLooper)(void *q, void *looper, int ident, LooperCallback callback,
                                    void *data) {
    SHIM(ALooper_addFd)(attached = looper, queue[0], ident, 1, callback, data);
}
void SHIM(AInputQueue_detachLooper)(void) {
    if (attached) SHIM(ALooper_removeFd)(attached, queue[0]);
}
int SHIM(AInputQueue_getEvent)(void *q, Event **out) {
    Event event;
    if (read(queue[0], &event, sizeof event) != sizeof event) return -11; // WOULD_BLOCK
    *(*out = allocate(sizeof event)) = event;
    return 0;
}
int SHIM(AInputQueue_preDispatchEvent)(void) { return 0; }

static void give_to_views(void *data) {
    Event *event = data;
    if (event->type == MOTION) hover_over_view(event->action, event->x, event->y);
    else if (event->action == KEY_DOWN) report("host: Android takes key %d", event->code);
    free(event), unfinished_input--;
}

void SHIM(AInputQueue_finishEvent)(void *q, Event *event, int handled) {
    if (handled) free(event), unfinished_input--;
    else post_to_main_thread(give_to_views, event);
}

int SHIM(AInputEvent_getType)(Event *e) { return e->type; }
int SHIM(AInputEvent_getDeviceId)(void) { return -1; }
int SHIM(AInputEvent_getSource)(Event *e) { return e->type == KEY ? 0x101 : 0x1002; }
int SHIM(AKeyEvent_getAction)(Event *e) { return e->action; }
int SHIM(AKeyEvent_getKeyCode)(Event *e) { return e->code; }
int SHIM(AKeyEvent_getMetaState)(void) { return 0; }
int SHIM(AKeyEvent_getRepeatCount)(void) { return 0; }
int SHIM(AMotionEvent_getAction)(Event *e) { return e->action; }
size_t SHIM(AMotionEvent_getPointerCount)(void) { return 1; }
int SHIM(AMotionEvent_getPointerId)(void) { return 0; }
float SHIM(AMotionEvent_getAxisValue)(Event *e, int axis) {
    return axis == 0 ? e->x : axis == 1 ? e->y : 1;
}
