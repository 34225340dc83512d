// What Android's Java classes answer and do. A member not named here gives zero or a new object.
#include "java.h"

enum { KEEP_SCREEN_ON = 0x80, BY_DAY = 0x11, BY_NIGHT = 0x21 };

enum { VULKAN_1_0_3 = 0x400003, VULKAN_1_3 = 0x403000 };

static const char *text_of(jvalue argument) {
    return argument.l ? ((Object *)argument.l)->text : NULL;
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
}

static Object *service(const char *name) {
    if (is(name, "clipboard")) return new_object("android/content/ClipboardManager", NULL);
    if (is(name, "activity")) return new_object("android/app/ActivityManager", NULL);
    if (!is(name, "accessibility")) fail("this host lacks the service %s", name);
    return new_object("android/view/accessibility/AccessibilityManager", NULL);
}

static bool has_feature(const char *name, int version) {
    if (!is(name, "android.hardware.vulkan.version")) fail("this host lacks the feature %s", name);
    if (is(phone.vulkan, "absent")) return false;
    return version <= (is(phone.vulkan, "old") ? VULKAN_1_0_3 : VULKAN_1_3);
}

static float global_setting(const char *name) {
    if (!is(name, "animator_duration_scale")) fail("this host lacks the setting %s", name);
    return !phone.reduced_motion;
}

static Object *object_from(const Member *member, const char *type, const jvalue *arguments) {
    const char *name = member->name;
    if (matches(name, "@(forName|loadClass)"))
        return find_class(replaced(text_of(arguments[0]), '.', '/'));
    if (is(name, "getRootWindowInsets") && !phone.shown) return NULL;
    if (is(name, "getSystemService")) return service(text_of(arguments[0]));
    if (is(name, "getPackageName")) return new_object("java/lang/String", setting("APP_PACKAGE"));
    if (is(name, "findViewById")) return new_object("android/view/ViewGroup", NULL);
    if (is(name, "getPrimaryClip") && !clipboard) return NULL;
    if (is(name, "getText")) return new_object("java/lang/String", clipboard);
    if (*type == '[') return new_object(type, NULL);
    const char *class = text("%.*s", (int)strlen(type) - 2, type + 1);
    return new_object(class, is(name, "makeText") ? text_of(arguments[1]) : "");
}

static int integer_from(const char *name) {
    if (is(name, "uiMode")) return phone.light ? BY_DAY : BY_NIGHT;
    if (is(name, "SDK_INT")) return phone.api;
    if (matches(name, "@(top|*InsetTop)")) return phone.inset_top;
    if (matches(name, "@(bottom|*InsetBottom)")) return phone.inset_bottom;
    if (is(name, "smallestScreenWidthDp"))
        return (phone.width < phone.height ? phone.width : phone.height) * 160 / phone.density;
    return matches(name, "@(performHapticFeedback|moveTaskToBack)");
}

jvalue answer(Object *receiver, const Member *member, const jvalue *arguments) {
    Answer *const others[] = {answer_for_audio,   answer_for_dialog,  answer_for_files,
                              answer_for_intents, answer_for_letters, answer_for_provider,
                              answer_for_splash,  answer_for_talkback};
    jvalue result = {.j = 0};
    for (size_t i = 0; i < COUNT(others); i++)
        if (others[i](receiver, member, arguments, &result)) return result;
    if (is(member->name, "hasSystemFeature"))
        return (jvalue){.z = has_feature(text_of(arguments[0]), arguments[1].i)};
    if (is(member->name, "toString"))
        return (jvalue){.l = (jobject)new_object("java/lang/String", receiver->text)};
    if (is(member->name, "fontScale")) return (jvalue){.f = phone.text_scale};
    if (is(member->name, "getFloat")) return (jvalue){.f = global_setting(text_of(arguments[1]))};
    act(receiver, member->name, arguments);
    const char *bracket = strchr(member->signature, ')');
    const char *type = bracket ? bracket + 1 : member->signature;
    if (strchr("L[", *type)) return (jvalue){.l = (jobject)object_from(member, type, arguments)};
    // The narrower types share a long's first bytes on all of these processors.
    return (jvalue){.j = integer_from(member->name)};
}
