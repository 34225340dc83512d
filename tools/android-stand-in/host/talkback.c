// TalkBack and the view that it reads. It follows the finger and the game's focus as TalkBack does.
#include "java.h"

enum { HOST_VIEW = -1, MOST_CHILDREN = 1024 };
enum { CLICK = 16, VISIT = 64, LEAVE = 128 };
enum { FOCUSED = 8, HOVER_ENTER = 0x80, VISITED = 0x8000, LEFT = 0x10000 };

#define NODE_INFO "android/view/accessibility/AccessibilityNodeInfo"

static Object *view, *delegate, *hover_listener, *switch_listener;
static int children[MOST_CHILDREN], child_count, cursor = HOST_VIEW;

static Object *provider(void) {
    return delegate ? CALL_NATIVE(Object *, delegate, "getAccessibilityNodeProvider", view) : NULL;
}

static const Object *node(int id) {
    Object *nodes = provider();
    return nodes ? CALL_NATIVE(Object *, nodes, "createAccessibilityNodeInfo", id) : NULL;
}

static const char *name_of(int id) {
    const Object *found = node(id);
    return found ? found->text : "";
}

static bool perform(int id, int action) {
    Object *nodes = provider();
    return nodes && CALL_NATIVE(jboolean, nodes, "performAction", id, action, NULL);
}

void visit_node(int id) { perform(id, VISIT); }
static void visit_later(void *id) { visit_node((intptr_t)id); }

void click_node(int id) {
    if (!perform(id, CLICK) && !phone.calls_fail) fail("node %d took no click", id);
}

void read_nodes(void) {
    const char *line = "";
    child_count = 0;
    node(HOST_VIEW);
    for (int i = 0; i < child_count; i++)
        line = text("%s%d=%s\t", line, children[i], name_of(children[i]));
    report("host: nodes %s", line);
}

// TalkBack takes its cursor away after Android has stopped taking events, and before the app hears.
void set_talkback(bool on) {
    phone.talkback = on;
    if (!on && cursor != HOST_VIEW) perform(cursor, LEAVE);
    cursor = HOST_VIEW;
    if (switch_listener) TELL_NATIVE(switch_listener, "onTouchExplorationStateChanged", on);
}

void hover_over_view(int action, float x, float y) {
    Object *event = new_object("android/view/MotionEvent", NULL);
    event->number = action, event->x = x, event->y = y;
    if (hover_listener) CALL_NATIVE(jboolean, hover_listener, "onHover", view, event);
}

static void take_event(const Object *event) {
    if (!phone.talkback) fail("an accessibility event was sent while TalkBack is off");
    int id = event->source;
    if (event->number == FOCUSED) report("host: focus %d", id);
    if (event->number == FOCUSED || event->number == HOVER_ENTER)
        post_to_main_thread(visit_later, (void *)(intptr_t)id);
    // Android asks for the node before the event's call has returned.
    if (event->number == VISITED) report("host: cursor %d=%s", cursor = id, name_of(id));
    if (event->number == LEFT && cursor == id) cursor = HOST_VIEW;
}

bool answer_for_talkback(Object *receiver, const Member *member, const jvalue *arguments,
                         jvalue *result) {
    const char *name = member->name;
    if (!view) view = new_object("android/view/View", NULL);
    if (is(name, "getChildAt")) result->l = (jobject)view;
    else if (matches(name, "is?(TouchExploration)Enabled")) result->z = phone.talkback;
    else if (is(name, "addTouchExplorationStateChangeListener")) switch_listener = OBJECT(0);
    else if (is(name, "setOnHoverListener")) hover_listener = OBJECT(0);
    else if (is(name, "setAccessibilityDelegate"))
        report("host: reading %s", (delegate = OBJECT(0)) ? "starts" : "stops");
    else if (is(name, "getAction")) result->i = receiver->number;
    else if (matches(name, "get[XY]")) result->f = is(name, "getX") ? receiver->x : receiver->y;
    else if (is(name, "addChild") && child_count < MOST_CHILDREN)
        children[child_count++] = arguments[1].i;
    else if (is(name, "setContentDescription")) receiver->text = OBJECT(0)->text;
    else if (is(name, "setSource")) receiver->source = arguments[1].i;
    else if (is(name, "requestSendAccessibilityEvent")) take_event(OBJECT(1));
    else if (is(name, "announceForAccessibility")) report("host: announce %s", OBJECT(0)->text);
    else if (is(name, "obtain") && !is(member->owner->name, NODE_INFO)) {
        Object *event = new_object(member->owner->name, NULL);
        event->number = arguments[0].i, result->l = (jobject)event;
    } else return false;
    return true;
}
