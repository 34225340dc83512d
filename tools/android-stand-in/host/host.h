// A stand-in for the parts of Android that a NativeActivity game calls. See docs/dev/android.md.
#pragma once
#define _GNU_SOURCE
// On 32 bits this gives glibc's `stat` and `dirent` the layouts that Android's always have.
#define _FILE_OFFSET_BITS 64
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A function that takes the place of one of Android's. The loader finds it by its prefix.
#define SHIM(name) shim_##name
#define COUNT(array) (sizeof(array) / sizeof *(array))

// The game redirects stdout and stderr into its log, so the host writes to a copy.
extern int report_fd;
#define report(format, ...) dprintf(report_fd, format "\n", ##__VA_ARGS__)
#define fail(format, ...)                                                                          \
    do {                                                                                           \
        report("host: FAULT " format, ##__VA_ARGS__);                                              \
        _Exit(70);                                                                                 \
    } while (0)

// phone.c
typedef struct {
    int api, width, height, density;
    int inset_top, inset_bottom;
    _Atomic bool shown; // The activity has had a window.
    const char *locale, *zone, *vulkan, *assets, *data, *storage;
    bool light, reduced_motion;
    float text_scale;
    bool talkback;
    _Atomic bool calls_fail; // Java throws, and AAudio opens nothing.
} Phone;
extern Phone phone;
void describe_phone(void);
const char *setting(const char *name);

// text.c
void *allocate(size_t size);
char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *read_text(const char *path);
char *replaced(const char *original, char old, char new);
void report_text(const char *kind, const char *words);
bool is(const char *name, const char *other);
bool matches(const char *name, const char *pattern);

// activity.c
void create_activity(const char *entry_point);
void create_unseen_activity(const char *class, const char *entry_point);
void come_forward(void);
void go_behind(void);
void leave_soon(void);
void set_paused(bool paused);
void set_focused(bool focused);
void resize(int width, int height);
void destroy_activity(void);

// intents.c
void deliver_intent(const char *description);

// files.c
extern _Atomic bool loan_has_ended;
const char *lend(const char *path);
void restore_picker(const char *class);
void pick(const char *path);

// provider.c
void fetch(const char *class, const char *address, const char *path);

// dialog.c
void use_dialog(const char *command);

// splash.c
void show_when_drawn(void (*shown)(void));

// window.c
typedef struct NativeWindow {
    uint32_t id;
    _Atomic uintptr_t surface; // The Vulkan or EGL surface that draws to it, or 0.
    struct NativeWindow *older;
} NativeWindow;
extern _Atomic int frames_presented;
struct xcb_connection_t *x11(void);
NativeWindow *show_window(void);
void resize_window(const NativeWindow *window);
void hide_window(const NativeWindow *window);
void connect_surface(NativeWindow *window, uintptr_t surface);
void disconnect_surface(uintptr_t surface);
void count_frame(const char *backend);
void change_window_flags(unsigned add, unsigned remove);

// crash.c
void watch_for_faults(void);

// sandbox.c
void prepare_sandbox(void);

// loader.c
extern char *library_base;
extern size_t library_size;
void load_library(const char *path);
void *library_symbol(const char *name);

// imports.c
void *system_symbol(const char *name);
void *import(const char *name);

// looper.c
typedef int (*LooperCallback)(int fd, int events, void *data);
void *SHIM(ALooper_forThread)(void);
void *SHIM(ALooper_prepare)(int options);
int SHIM(ALooper_addFd)(void *looper, int fd, int ident, int events, LooperCallback callback,
                        void *data);
int SHIM(ALooper_removeFd)(void *looper, int fd);
int SHIM(ALooper_pollOnce)(int timeout, int *fd, int *events, void **data);
void prepare_main_thread(void);
void post_to_main_thread(void (*work)(void *), void *data);

// input.c
extern _Atomic int unfinished_input;
void *input_queue(void);
void send_touch(int action, float x, float y, int finger);
void send_taps(const char *places);
void send_key(int action, int code);

// audio.c
void audio_disconnect(void);
void audio_report(void);

// talkback.c
void set_talkback(bool on);
void hover_over_view(int action, float x, float y);
void visit_node(int id);
void read_nodes(void);
void click_node(int id);

// jni.c
void *java_vm(void);
void *java_env(void);
void *java_activity(const char *class);

// vulkan.c and egl.c: what `dlsym` finds in libvulkan.so and libEGL.so.
void *vulkan_symbol(const char *name);
void *egl_symbol(const char *name);
