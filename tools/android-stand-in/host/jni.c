// JNI's tables, with some of the checks that Android's CheckJNI makes. Where Java would throw
// at a mistake, the run ends with a fault. References never expire.
#include "java.h"

static struct JNINativeInterface_ env_table;
static struct JNIInvokeInterface_ vm_table;
static JNIEnv env = &env_table;
static JavaVM vm = &vm_table;
static __thread bool attached;
static __thread Object *thrown;
static __thread bool is_loading_library;

Object *new_object(const char *class, const char *content) {
    Object *object = allocate(sizeof *object);
    *object = (Object){.class = class_named(class), .text = content};
    return object;
}

jobject string_or_null(const char *content) {
    return content ? (jobject)new_object("java/lang/String", content) : NULL;
}

void throw_exception(void) { thrown = new_object("java/lang/RuntimeException", NULL); }

static Object *describe(const Class *class) {
    Object *object = new_object("java/lang/Class", NULL);
    object->described = class;
    return object;
}

static void check_level(const char *name, int api) {
    if (api > phone.api) fail("%s was looked up on API %d, and is new in %d", name, phone.api, api);
}

Object *find_class(const char *name) {
    const Class *class = class_named(name);
    check_level(name, class->api);
    return describe(class);
}

static void check_thread(const char *name) {
    if (!attached) fail("%s was used on a thread that is not attached to Java", name);
    if (thrown) fail("%s was used while an exception was pending", name);
}

static const Member *look_up(const Object *class, const char *name, const char *signature,
                             bool is_static) {
    check_thread(name);
    const Member *member = member_of(class->described, name, signature);
    if (member->is_static != is_static) fail("%s is %sstatic", name, is_static ? "not " : "");
    check_level(name, member->api);
    return member;
}

static void check_arguments(const Member *member, const jvalue *argument) {
    for (const char *at = member->signature + 1; *at != ')'; at++, argument++) {
        at += strspn(at, "[");
        if (*at != 'L') continue;
        int length = strcspn(at + 1, ";");
        const Class *wanted = class_named(text("%.*s", length, at + 1));
        const Object *given = (Object *)argument->l;
        if (given && at[-1] != '[' && !descends(given->class, wanted))
            fail("%s was given %s for %s", member->name, given->class->name, wanted->name);
        at += length + 1;
    }
}

// All of Android's methods, but the two without which android-activity cannot start, and the one
// by which streams are counted.
static bool can_throw(const Member *member) {
    return matches(member->owner->name, "android/*") && *member->signature == '(' &&
           !matches(member->name, "@(getApplication|getAssets|release)");
}

// A call, or with no arguments the reading of a field.
static jvalue use(Object *receiver, const Member *member, const jvalue *arguments) {
    check_thread(member->name);
    if (!receiver ||
        !descends(member->is_static ? receiver->described : receiver->class, member->owner))
        fail("%s was used on something other than %s", member->name, member->owner->name);
    if (member->main_thread_only && gettid() != getpid())
        fail("%s was called off the Java main thread", member->name);
    if (*member->signature == '(') check_arguments(member, arguments);
    if (!phone.calls_fail || !can_throw(member)) return answer(receiver, member, arguments);
    throw_exception();
    return (jvalue){0};
}

// Rust's `jni` passes arguments only as an array, to the functions whose names end in A.
#define USES(Type, type, field)                                                                    \
    static type call_##Type(JNIEnv *e, Object *receiver, const Member *member,                     \
                            const jvalue *arguments) {                                             \
        return use(receiver, member, arguments).field;                                             \
    }                                                                                              \
    static type get_##Type(JNIEnv *e, Object *receiver, const Member *member) {                    \
        return use(receiver, member, NULL).field;                                                  \
    }
USES(Object, jobject, l)
USES(Boolean, jboolean, z)
USES(Int, jint, i)
USES(Long, jlong, j)
USES(Float, jfloat, f)

static void check_registered(const Class *class) {
    for (const Member *own = class->members; own; own = own->next)
        if (own->is_native && !own->function) fail("%s is not registered", own->name);
}

// As Android makes one of the APK's classes. A static block can only load the library.
Object *new_own_object(const char *class) {
    for (const Member *own = class_named(class)->members; own; own = own->next) {
        if (!is(own->name, "<clinit>")) continue;
        jint (*on_load)(void *, void *) = library_symbol("JNI_OnLoad");
        java_env(), is_loading_library = true;
        if (!on_load || on_load(java_vm(), NULL) != JNI_VERSION_1_6) fail("JNI_OnLoad failed");
        is_loading_library = false;
    }
    check_registered(class_named(class));
    return new_object(class, NULL);
}

static Object *construct(JNIEnv *e, const Object *class, const Member *member,
                         const jvalue *arguments) {
    Object *object = new_object(class->described->name, NULL);
    check_registered(object->class);
    use(object, member, arguments);
    return thrown ? NULL : object;
}

static jint register_natives(JNIEnv *e, const Object *class, const JNINativeMethod *methods,
                             jint count) {
    for (const JNINativeMethod *method = methods; method < methods + count; method++) {
        Member *member = member_of(class->described, method->name, method->signature);
        if (!member->is_native) fail("%s is not a native method", method->name);
        member->function = method->fnPtr;
    }
    return JNI_OK;
}

void *native_function(const Object *object, const char *name) {
    for (const Member *member = object->class->members; member; member = member->next)
        if (is(member->name, name)) return member->function;
    fail("%s does not declare %s", object->class->name, name);
}

void check_native_return(const char *name) {
    if (thrown) fail("%s left an exception to Java, which closes the app", name);
}

static jboolean has_thrown(void) { return thrown != NULL; }
static Object *exception(void) { return thrown; }
static void clear_exception(void) { thrown = NULL; }
static jint throw_again(JNIEnv *e, Object *object) { return thrown = object, JNI_OK; }

static const Member *own_member(JNIEnv *e, const Object *class, const char *name,
                                const char *signature) {
    return look_up(class, name, signature, false);
}
static const Member *static_member(JNIEnv *e, const Object *class, const char *name,
                                   const char *signature) {
    return look_up(class, name, signature, true);
}
static Object *class_by_name(JNIEnv *e, const char *name) {
    if (matches(name, "org/*") && !is_loading_library)
        fail("FindClass cannot see %s: ask the activity's loader", name);
    return find_class(name);
}
static Object *class_of(JNIEnv *e, const Object *object) { return describe(object->class); }
static jboolean is_instance(JNIEnv *e, const Object *object, const Object *class) {
    return !object || descends(object->class, class->described);
}
static jboolean is_assignable(JNIEnv *e, const Object *from, const Object *to) {
    return descends(from->described, to->described);
}
static jboolean is_same(JNIEnv *e, const Object *a, const Object *b) { return a == b; }
static Object *same(JNIEnv *e, Object *reference) { return reference; }
static jint zero(void) { return 0; }
static jint version(void) { return JNI_VERSION_1_6; }

static Object *new_string(JNIEnv *e, const char *bytes) {
    return new_object("java/lang/String", strdup(bytes));
}

static Object *new_bytes(JNIEnv *e, jsize count) {
    Object *array = new_object("[", NULL);
    array->elements = allocate(array->size = count);
    return array;
}
static char *region(const Object *array, jsize start, jsize count) {
    if (start + count > array->size) fail("an array was used past its end");
    return (char *)array->elements + start;
}
static void get_bytes(JNIEnv *e, const Object *array, jsize start, jsize count, void *to) {
    memcpy(to, region(array, start, count), count);
}
// A word is an int or a float.
static Object *new_words(JNIEnv *e, jsize count) { return new_bytes(e, 4 * count); }
static void get_words(JNIEnv *e, const Object *array, jsize start, jsize count, void *to) {
    get_bytes(e, array, 4 * start, 4 * count, to);
}
static void set_words(JNIEnv *e, const Object *array, jsize start, jsize count, const void *from) {
    memcpy(region(array, 4 * start, 4 * count), from, 4 * count);
}
// An array of objects keeps only the text of each that it has held.
static Object *new_objects(JNIEnv *e, jsize count, const Object *class, const Object *first) {
    return new_object("[", first ? first->text : "");
}
static void set_object(JNIEnv *e, Object *array, jsize index, const Object *object) {
    array->text = text("%s %s", array->text, object->text);
}

static jsize byte_count(JNIEnv *e, const Object *string) { return strlen(string->text); }
static const char *bytes_of(JNIEnv *e, const Object *string, jboolean *copied) {
    if (copied) *copied = JNI_FALSE;
    return string->text;
}

static jint get_vm(JNIEnv *e, JavaVM **out) { return *out = &vm, JNI_OK; }
static jint attach(JavaVM *v, JNIEnv **out) { return *out = java_env(), JNI_OK; }
static jint detach(void) { return attached = false, JNI_OK; }
static jint get_env(JavaVM *v, JNIEnv **out) { return attached ? attach(v, out) : JNI_EDETACHED; }
static void lacking(void) {
    fail("this host lacks a JNI function that the game called: add it to jni.c");
}

#define SET(name, function) env_table.name = (void *)function
#define SET_USES(Type)                                                                             \
    SET(Call##Type##MethodA, call_##Type), SET(CallStatic##Type##MethodA, call_##Type),            \
        SET(Get##Type##Field, get_##Type), SET(GetStatic##Type##Field, get_##Type)

void *java_vm(void) {
    if (vm_table.GetEnv) return &vm;
    for (size_t i = 0; i < sizeof env_table / sizeof(void *); i++)
        ((void **)&env_table)[i] = lacking;
    SET_USES(Object), SET_USES(Boolean), SET_USES(Int), SET_USES(Long), SET_USES(Float);
    SET(CallVoidMethodA, call_Int), SET(CallStaticVoidMethodA, call_Int);
    SET(GetMethodID, own_member), SET(GetStaticMethodID, static_member);
    SET(GetFieldID, own_member), SET(GetStaticFieldID, static_member);
    SET(GetVersion, version), SET(GetJavaVM, get_vm);
    SET(FindClass, class_by_name), SET(GetObjectClass, class_of), SET(NewObjectA, construct);
    SET(IsInstanceOf, is_instance), SET(IsAssignableFrom, is_assignable),
        SET(IsSameObject, is_same);
    SET(NewGlobalRef, same), SET(NewLocalRef, same), SET(NewWeakGlobalRef, same);
    SET(DeleteGlobalRef, zero), SET(DeleteLocalRef, zero), SET(DeleteWeakGlobalRef, zero);
    SET(PushLocalFrame, zero), SET(PopLocalFrame, same), SET(EnsureLocalCapacity, zero);
    SET(ExceptionCheck, has_thrown), SET(ExceptionOccurred, exception);
    SET(ExceptionClear, clear_exception), SET(Throw, throw_again);
    SET(NewStringUTF, new_string), SET(GetStringUTFLength, byte_count);
    SET(GetStringUTFChars, bytes_of), SET(ReleaseStringUTFChars, zero);
    SET(RegisterNatives, register_natives), SET(GetArrayLength, zero);
    SET(NewByteArray, new_bytes), SET(GetByteArrayRegion, get_bytes);
    SET(NewIntArray, new_words), SET(GetIntArrayRegion, get_words);
    SET(NewFloatArray, new_words), SET(SetFloatArrayRegion, set_words);
    SET(NewObjectArray, new_objects), SET(SetObjectArrayElement, set_object);
    vm_table.AttachCurrentThread = vm_table.AttachCurrentThreadAsDaemon = (void *)attach;
    vm_table.DetachCurrentThread = (void *)detach;
    vm_table.GetEnv = (void *)get_env;
    return &vm;
}

void *java_env(void) {
    attached = true;
    return &env;
}

void *java_activity(const char *class) { return new_object(class, NULL); }
