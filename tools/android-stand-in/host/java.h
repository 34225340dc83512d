// The Java side: classes as java.txt declares them, and objects that hold a little text.
#pragma once
#include "host.h"
#include <jni.h>

enum { MOST_PARENTS = 4 };

typedef struct Member {
    const char *name, *signature;
    const struct Class *owner;
    int api;
    bool is_static, main_thread_only, is_native;
    void *function; // A native method's, once it is registered.
    struct Member *next;
} Member;

typedef struct Class {
    const char *name, *parents[MOST_PARENTS];
    int api;
    Member *members;
    struct Class *next;
} Class;

typedef struct {
    const Class *class;
    const Class *described; // Only in a java.lang.Class.
    const char *text;       // A string's, or the one that a toast or an intent carries.
    const char *action, *type, *address, *target, *stream, *clip; // An intent's.
    jlong number;   // An intent's flags, an event's type or action, or a process's id.
    int source;     // An accessibility event's.
    float x, y;     // A motion event's.
    void *elements; // An array's or a bitmap's, or the object that this one writes to.
    int size;       // Theirs in bytes, or how much of a stream has been read.
    FILE *file;     // A stream's.
} Object;

// classes.c
void read_classes(const char *path);
const Class *class_named(const char *name);
Member *member_of(const Class *class, const char *name, const char *signature);
bool descends(const Class *class, const Class *ancestor);

// jni.c
Object *new_object(const char *class, const char *content);
Object *new_own_object(const char *class);
jobject string_or_null(const char *content);
void throw_exception(void);
Object *find_class(const char *name);
void *native_function(const Object *object, const char *name);
void check_native_return(const char *name);

// Calls a method of one of the APK's own classes. The arguments are pointers and integers.
#define NATIVE(type, object, name, ...)                                                            \
    ((type (*)())native_function(object, name))(java_env(), object, ##__VA_ARGS__)
#define TELL_NATIVE(object, name, ...)                                                             \
    (NATIVE(void, object, name, ##__VA_ARGS__), check_native_return(name))
#define CALL_NATIVE(type, object, name, ...)                                                       \
    ({                                                                                             \
        type returned = NATIVE(type, object, name, ##__VA_ARGS__);                                 \
        check_native_return(name);                                                                 \
        returned;                                                                                  \
    })

#define OBJECT(index) ((Object *)arguments[index].l)

// Each answers for some members, and says whether this is one of them.
typedef bool Answer(Object *receiver, const Member *member, const jvalue *arguments,
                    jvalue *result);
Answer answer_for_audio, answer_for_dialog, answer_for_files, answer_for_intents,
    answer_for_letters, answer_for_provider, answer_for_splash, answer_for_talkback;

// intents.c
extern const char *clipboard;

// framework.c
jvalue answer(Object *receiver, const Member *member, const jvalue *arguments);
