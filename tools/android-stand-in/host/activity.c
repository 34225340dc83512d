// ANativeActivity: its life cycle's callbacks, in Android's order.
#include "host.h"

typedef struct Activity Activity;
typedef void Notice(Activity *);
typedef void NoticeOf(Activity *, void *subject);

typedef struct {
    Notice *start, *resume;
    void *(*save_state)(Activity *, size_t *size);
    Notice *pause, *stop, *destroy;
    void (*focus)(Activity *, int focused);
    NoticeOf *window_created, *window_resized, *redraw, *window_destroyed;
    NoticeOf *queue_created, *queue_destroyed, *content_rect;
    Notice *configuration, *low_memory;
} Callbacks;

struct Activity {
    Callbacks *on;
    void *vm, *env, *object;
    const char *internal_path, *external_path;
    int api;
    void *instance, *assets;
    const char *obb_path;
};

#define CALL(name, ...) (activity.on->name ? activity.on->name(&activity, ##__VA_ARGS__) : (void)0)

static Activity activity;
static NativeWindow *window;
static bool resumed, has_focus;

void SHIM(ANativeActivity_finish)(void) { report("host: finish"); }

void SHIM(ANativeActivity_setWindowFlags)(void *self, unsigned add, unsigned remove) {
    change_window_flags(add, remove);
}

void set_focused(bool focused) {
    if (focused != has_focus) CALL(focus, focused);
    has_focus = focused;
}

// By itself, this is what a split screen's other pane or a see-through activity causes.
void set_paused(bool paused) {
    if (paused && resumed) CALL(pause);
    if (!paused && !resumed) CALL(resume);
    resumed = !paused;
}

static void announce_size(void) {
    CALL(window_resized, window);
    CALL(content_rect, (int[]){0, 0, phone.width, phone.height});
    CALL(redraw, window);
}

static void take_focus(void) {
    if (window) set_focused(true);
}

void come_forward(void) {
    if (window) return set_paused(false), take_focus();
    CALL(start);
    set_paused(false);
    window = show_window();
    CALL(window_created, window);
    announce_size();
    show_when_drawn(take_focus);
}

static void save_state(void) {
    if (activity.on->save_state) free(activity.on->save_state(&activity, &(size_t){0}));
}

void go_behind(void) {
    if (!window) return;
    set_focused(false);
    set_paused(true);
    CALL(window_destroyed, window);
    hide_window(window);
    window = NULL;
    if (phone.api < 28) save_state();
    CALL(stop);
    if (phone.api >= 28) save_state();
}

static void leave(void *unused) { go_behind(); }

// moveTaskToBack returns at once; the main thread pauses the activity afterwards.
void leave_soon(void) { post_to_main_thread(leave, NULL); }

void resize(int width, int height) {
    phone.width = width, phone.height = height;
    CALL(configuration);
    if (!window) return;
    resize_window(window);
    announce_size();
}

static void create(Activity *created, const char *class, const char *entry_point) {
    void (*on_create)(Activity *, void *state, size_t size) = library_symbol(entry_point);
    if (!on_create) fail("%s is not exported", entry_point);
    *created = (Activity){
        .on = allocate(sizeof(Callbacks)),
        .vm = java_vm(),
        .env = java_env(),
        .internal_path = phone.data,
        .external_path = text("%s/external", phone.storage),
        .api = phone.api,
        .assets = &phone,
    };
    created->object = java_activity(class);
    on_create(created, NULL, 0);
}

// It takes the game's place for a moment, and finishes before it has a window.
void create_unseen_activity(const char *class, const char *entry_point) {
    if (window) set_paused(true), set_focused(false);
    create(&(Activity){0}, class, entry_point);
}

void create_activity(const char *entry_point) {
    create(&activity, "android/app/NativeActivity", entry_point);
    CALL(queue_created, input_queue());
}

void destroy_activity(void) {
    go_behind();
    CALL(queue_destroyed, input_queue());
    CALL(destroy);
}
