// What Android's Java classes answer and do. A member not named here gives zero or a new object.
#include "java.h"

enum { KEEP_SCREEN_ON = 0x80, BY_DAY = 0x11, BY_NIGHT = 0x21 };

// The player copies whatever is shared.
static const char *clipboard;

static const char *text_of(jvalue argument) {
    return argument.l ? ((Object *)argument.l)->text : NULL;
}

static char *replaced(const char *original, char old, char new) {
    char *copy = text("%s", original ? original : "");
    for (char *at = copy; (at = strchr(at, old));) *at = new;
    return copy;
}

// A report is one line, so a tab stands for each line break.
static void report_text(const char *kind, const char *words) {
    report("host: %s %s", kind, replaced(words, '\n', '\t'));
}

static void start_activity(const Object *intent) {
    if (!is(intent->action, "android.intent.action.SEND") || !is(intent->type, "text/plain") ||
        !intent->text)
        fail("no app answers an intent that is not ACTION_SEND with EXTRA_TEXT as text/plain");
    report_text("share", intent->text);
    clipboard = intent->text;
}

static void use_looper(const char *name) {
    static __thread bool prepared;
    bool has_looper = prepared || gettid() == getpid();
    if (is(name, "prepare") == has_looper)
        fail("%s was called on a thread with %s Looper", name, has_looper ? "a" : "no");
    prepared = true;
    while (is(name, "loop")) pause();
}

static void act(Object *receiver, const char *name, const jvalue *arguments) {
    if (matches(name, "@(prepare|loop|makeText)")) use_looper(name);
    if (is(name, "moveTaskToBack")) leave_soon();
    if (matches(name, "@(performHapticFeedback|moveTaskToBack)")) report("host: %s", name);
    if (is(name, "addFlags")) change_window_flags(arguments[0].i, 0);
    if (is(name, "clearFlags")) change_window_flags(0, arguments[0].i);
    if (is(name, "setKeepScreenOn"))
        change_window_flags(arguments[0].z ? KEEP_SCREEN_ON : 0, KEEP_SCREEN_ON);
    if (is(name, "show")) report_text("toast", receiver->text);
    if (is(name, "startActivity")) start_activity((Object *)arguments[0].l);
}

static Object *build_intent(Object *intent, const Member *member, const jvalue *arguments) {
    const char *name = member->name;
    if (is(name, "createChooser")) return (Object *)arguments[0].l;
    if (is(name, "<init>")) intent->action = text_of(arguments[0]);
    if (is(name, "setType")) intent->type = text_of(arguments[0]);
    if (is(name, "putExtra") && is(text_of(arguments[0]), "android.intent.extra.TEXT"))
        intent->text = text_of(arguments[1]);
    return intent;
}

static Object *object_from(const Member *member, const char *type, const jvalue *arguments) {
    const char *name = member->name;
    if (matches(name, "@(forName|loadClass)"))
        return find_class(replaced(text_of(arguments[0]), '.', '/'));
    if (is(name, "getRootWindowInsets") && !phone.shown) return NULL;
    if (is(name, "getSystemService") && is(text_of(arguments[0]), "clipboard"))
        return new_object("android/content/ClipboardManager", NULL);
    if (is(name, "getPrimaryClip") && !clipboard) return NULL;
    if (is(name, "getText")) return new_object("java/lang/String", clipboard);
    Object *known;
    if (object_for_talkback(member, arguments, &known)) return known;
    const char *class = text("%.*s", (int)strlen(type) - 2, type + 1);
    return new_object(class, is(name, "makeText") ? text_of(arguments[1]) : "");
}

static int integer_from(const char *name) {
    if (is(name, "isTouchExplorationEnabled")) return !is(phone.talkback, "off");
    if (is(name, "uiMode")) return phone.light ? BY_DAY : BY_NIGHT;
    if (is(name, "SDK_INT")) return phone.api;
    if (matches(name, "@(top|*InsetTop)")) return phone.inset_top;
    if (matches(name, "@(bottom|*InsetBottom)")) return phone.inset_bottom;
    if (is(name, "smallestScreenWidthDp"))
        return (phone.width < phone.height ? phone.width : phone.height) * 160 / phone.density;
    return matches(name, "@(performHapticFeedback|moveTaskToBack)");
}

jvalue answer(Object *receiver, const Member *member, const jvalue *arguments) {
    if (is(member->owner->name, "android/content/Intent"))
        return (jvalue){.l = (jobject)build_intent(receiver, member, arguments)};
    if (is(member->name, "toString"))
        return (jvalue){.l = (jobject)new_object("java/lang/String", receiver->text)};
    if (is(member->name, "fontScale")) return (jvalue){.f = phone.text_scale};
    act(receiver, member->name, arguments);
    act_for_talkback(receiver, member, arguments);
    const char *bracket = strchr(member->signature, ')');
    const char *type = bracket ? bracket + 1 : member->signature;
    if (*type == 'L') return (jvalue){.l = (jobject)object_from(member, type, arguments)};
    // The narrower types share a long's first bytes on all of these processors.
    return (jvalue){.j = integer_from(member->name)};
}
