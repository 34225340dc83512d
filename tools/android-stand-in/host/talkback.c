// TalkBack, and the Java class that AccessKit would load. It asks for nodes as TalkBack does, and
// prints them.
#include "java.h"

enum { HOST_VIEW = -1, CLICK = 16, VIEW_FOCUSED = 8, MOST_CHILDREN = 1024 };

#define NODE_INFO "android/view/accessibility/AccessibilityNodeInfo"

static void (*run_callback)(void *env, void *class, Object *view, jlong handle);
static Object *(*create_node)(void *env, void *class, jlong adapter, Object *view, jint id);
static jboolean (*perform)(void *env, void *class, jlong adapter, Object *view, jint id,
                           jint action, void *arguments);

static Object *view, *delegate;
static int posted[2];
static int children[MOST_CHILDREN], child_count;

jint register_natives(JNIEnv *e, const Object *class, const JNINativeMethod *methods, jint count) {
    for (const JNINativeMethod *method = methods; method < methods + count; method++) {
        member_of(class->described, method->name, method->signature);
        if (is(method->name, "runCallback")) run_callback = method->fnPtr;
        if (is(method->name, "createAccessibilityNodeInfo")) create_node = method->fnPtr;
        if (is(method->name, "performAction")) perform = method->fnPtr;
    }
    return JNI_OK;
}

Object *new_byte_buffer(JNIEnv *e, const char *bytes) {
    if (strncmp(bytes, "dex\n", 4)) fail("a byte buffer holds something other than a dex file");
    return is(phone.talkback, "broken") ? NULL : new_object("java/nio/ByteBuffer", NULL);
}

static int run_posted(int fd, int events, void *data) {
    jlong handle;
    if (read(fd, &handle, sizeof handle) == sizeof handle)
        run_callback(java_env(), find_class("dev/accesskit/android/Delegate"), view, handle);
    return 1;
}

void prepare_talkback(void) {
    if (pipe(posted)) fail("cannot make the main thread's queue");
    SHIM(ALooper_addFd)(SHIM(ALooper_forThread)(), posted[0], 0, 1, run_posted, NULL);
    view = new_object("android/view/View", NULL);
}

static Object *numbered(const char *class, jlong number) {
    Object *object = new_object(class, NULL);
    object->number = number;
    return object;
}

static void send_event(const Object *event) {
    if (is(phone.talkback, "off")) fail("an accessibility event was sent while TalkBack is off");
    if (event->number == VIEW_FOCUSED) report("host: focus %s", event->text);
}

void act_for_talkback(Object *receiver, const Member *member, const jvalue *arguments) {
    const char *name = member->name;
    if (is(name, "<init>") && is(member->owner->name, "dev/accesskit/android/Delegate"))
        receiver->number = arguments[0].j;
    if (is(name, "post")) {
        const jlong *handle = &((Object *)arguments[0].l)->number;
        if (write(posted[1], handle, sizeof *handle) < 0) fail("cannot post to the main thread");
    }
    if (is(name, "setAccessibilityDelegate")) {
        delegate = (Object *)arguments[0].l;
        report("host: AccessKit %s", delegate ? "starts" : "stops");
    }
    if (is(name, "addChild") && child_count < MOST_CHILDREN)
        children[child_count++] = arguments[1].i;
    if (is(name, "setContentDescription")) receiver->text = ((Object *)arguments[0].l)->text;
    if (is(name, "setSource")) receiver->text = text("%d", arguments[1].i);
    if (is(name, "requestSendAccessibilityEvent")) send_event((Object *)arguments[1].l);
    if (is(name, "announceForAccessibility"))
        report("host: announce %s", ((Object *)arguments[0].l)->text);
}

bool object_for_talkback(const Member *member, const jvalue *arguments, Object **result) {
    const char *name = member->name;
    if (is(name, "getSystemService") && is(((Object *)arguments[0].l)->text, "accessibility"))
        *result = new_object("android/view/accessibility/AccessibilityManager", NULL);
    else if (is(name, "findViewById")) *result = new_object("android/view/ViewGroup", NULL);
    else if (is(name, "getChildAt")) *result = view;
    else if (is(name, "getAccessibilityDelegate")) *result = delegate;
    else if (is(name, "newCallback")) *result = numbered("java/lang/Runnable", arguments[1].j);
    else if (is(name, "obtain") && !is(member->owner->name, NODE_INFO))
        *result = numbered(member->owner->name, arguments[0].i);
    else return false;
    return true;
}

void read_nodes(void) {
    const char *line = "";
    child_count = 0;
    if (delegate) create_node(java_env(), NULL, delegate->number, view, HOST_VIEW);
    for (int i = 0; i < child_count; i++) {
        const Object *node = create_node(java_env(), NULL, delegate->number, view, children[i]);
        line = text("%s%d=%s\t", line, children[i], node->text);
    }
    report("host: nodes %s", line);
}

void click_node(int id) {
    if (!delegate || !perform(java_env(), NULL, delegate->number, view, id, CLICK, NULL))
        fail("node %d took no click", id);
}
