// The Java side: classes as java.txt declares them, and objects that hold a little text.
#pragma once
#include "host.h"
#include <jni.h>

typedef struct Member {
    const char *name, *signature;
    const struct Class *owner;
    int api;
    bool is_static, main_thread_only;
    struct Member *next;
} Member;

typedef struct Class {
    const char *name, *parent;
    int api;
    Member *members;
    struct Class *next;
} Class;

typedef struct {
    const Class *class;
    const Class *described;    // Only in a java.lang.Class.
    const char *text;          // A string's, or the one that a toast or an intent carries.
    const char *action, *type; // An intent's.
    jlong number;              // AccessKit's handle, or an event's type.
} Object;

// classes.c
void read_classes(const char *path);
const Class *class_named(const char *name);
const Member *member_of(const Class *class, const char *name, const char *signature);
bool descends(const Class *class, const Class *ancestor);

// jni.c
Object *new_object(const char *class, const char *content);
Object *find_class(const char *name);

// talkback.c
jint register_natives(JNIEnv *e, const Object *class, const JNINativeMethod *methods, jint count);
Object *new_byte_buffer(JNIEnv *e, const char *bytes);
void act_for_talkback(Object *receiver, const Member *member, const jvalue *arguments);
bool object_for_talkback(const Member *member, const jvalue *arguments, Object **result);

// framework.c
jvalue answer(Object *receiver, const Member *member, const jvalue *arguments);
