// AInputQueue: fingers and keys, carried through a pipe.
#include "host.h"
#include <fcntl.h>

enum { KEY = 1, MOTION = 2, KEY_DOWN = 0, FINGERS = 10 };
enum { DOWN, UP, MOVE, CANCEL, POINTER_DOWN = 5, POINTER_UP };

typedef struct {
    int id;
    float x, y;
} Finger;

// A motion event lists every finger on the screen, and its action says which one it is about.
typedef struct {
    int type, action, code, count;
    Finger fingers[FINGERS];
} Event;

_Atomic int unfinished_input;
static int queue[2];
static void *attached;

void *input_queue(void) {
    if (!queue[0] && pipe2(queue, O_NONBLOCK)) fail("cannot make the input queue");
    return queue;
}

// In one write, so that the game finds them all at once.
static void post(const Event *events, int count) {
    unfinished_input += count;
    if (write(queue[1], events, count * sizeof *events) < 0) fail("the input queue is full");
}

static Event screen = {.type = MOTION};

static int index_of(int finger) {
    int index = 0;
    while (index < screen.count && screen.fingers[index].id != finger) index++;
    return index;
}

static Event touch(int action, Finger finger) {
    int index = index_of(finger.id);
    if (index == FINGERS) fail("a screen feels at most %d fingers", FINGERS);
    screen.count += index == screen.count;
    screen.fingers[index] = finger;
    Event event = screen;
    bool is_one_of_several = screen.count > 1 && action <= UP;
    event.action = is_one_of_several ? (POINTER_DOWN + action) | index << 8 : action;
    if (action == CANCEL) screen.count = 0;
    else if (action != DOWN && action != MOVE)
        screen.fingers[index] = screen.fingers[--screen.count];
    return event;
}

void send_touch(int action, float x, float y, int finger) {
    post((Event[]){touch(action, (Finger){finger, x, y})}, 1);
}

// A free finger lands on each `X Y` in turn, and then they all lift.
void send_taps(const char *places) {
    Event events[2 * FINGERS];
    Finger fingers[FINGERS], next = {0};
    int count = 0;
    for (int end; sscanf(places, "%f %f%n", &next.x, &next.y, &end) == 2; places += end) {
        while (index_of(next.id) < screen.count) next.id++;
        Event event = touch(DOWN, next);
        events[count] = event, fingers[count++] = next;
    }
    for (int i = 0; i < count; i++) events[count + i] = touch(UP, fingers[i]);
    post(events, 2 * count);
}

void send_key(int action, int code) {
    post(&(Event){.type = KEY, .action = action, .code = code}, 1);
}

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
    if (event->type == MOTION) hover_over_view(event->action, event->fingers->x, event->fingers->y);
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
size_t SHIM(AMotionEvent_getPointerCount)(Event *e) { return e->count; }
int SHIM(AMotionEvent_getPointerId)(Event *e, size_t index) { return e->fingers[index].id; }
float SHIM(AMotionEvent_getAxisValue)(Event *e, int axis, size_t index) {
    return axis == 0 ? e->fingers[index].x : axis == 1 ? e->fingers[index].y : 1;
}
