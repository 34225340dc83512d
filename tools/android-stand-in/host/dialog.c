// An AlertDialog with one field, and the player who types in it.
#include "java.h"

enum { OKAY = -1, DONE = 6, KEYBOARD_SHOWS = 5 };

static Object *field, *click_listener, *done_listener;
static const char *title, *okay, *cancel;
static bool is_up, has_keyboard;

static void follow_dialog(void *unused) { set_focused(!is_up); }

static void set_up(bool up) {
    is_up = up;
    post_to_main_thread(follow_dialog, NULL);
}

static void show(void) {
    if (is_up) fail("a second dialog was shown over the first");
    if (!field || !has_keyboard) fail("a dialog was shown with no field, or with no keyboard");
    report_text("dialog", text("%s|%s|%s|%s", title, field->text, okay, cancel));
    set_up(true);
}

// `type TEXT`, or the button `okay` or `cancel`, or the keyboard's `done`.
void use_dialog(const char *command) {
    if (!is_up) fail("no dialog is up");
    if (matches(command, "type *")) field->text = text("%s", command + strlen("type "));
    if (is(command, "done"))
        CALL_NATIVE(jboolean, done_listener, "onEditorAction", field, DONE, NULL);
    if (is(command, "okay")) TELL_NATIVE(click_listener, "onClick", NULL, OKAY);
    if (matches(command, "@(okay|cancel)")) set_up(false);
}

bool answer_for_dialog(Object *receiver, const Member *member, const jvalue *arguments,
                       jvalue *result) {
    const char *name = member->name;
    if (is(name, "setSoftInputMode")) return has_keyboard = arguments[0].i == KEYBOARD_SHOWS, true;
    if (!matches(member->owner->name, "android/*/*@(Dialog|TextView|EditText)")) return false;
    if (is(name, "setText")) receiver->text = OBJECT(0)->text;
    else if (is(name, "getText"))
        result->l = (jobject)new_object("android/text/Editable", receiver->text);
    else if (is(name, "setOnEditorActionListener")) done_listener = OBJECT(0);
    else if (is(name, "setTitle")) title = OBJECT(0)->text;
    else if (is(name, "setView")) field = OBJECT(0);
    else if (is(name, "setButton") && arguments[0].i == OKAY)
        okay = OBJECT(1)->text, click_listener = OBJECT(2);
    else if (is(name, "setButton")) cancel = OBJECT(1)->text;
    else if (is(name, "show")) show();
    else if (is(name, "dismiss")) set_up(false);
    else return false;
    return true;
}
