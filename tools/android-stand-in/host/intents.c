// Intents: those that the game sends, and those that start its unseen activities.
#include "java.h"
#include <sys/wait.h>

enum { MAY_READ = 1, NEW_TASK = 0x10000000, GAME_PROCESS = 1, PATIENCE_MS = 120000 };

const char *clipboard;
static Object *received;
static _Atomic bool has_finished, has_opened_game;

static void share_file(const Object *intent) {
    if (!is(intent->clip, intent->stream) || !(intent->number & MAY_READ) || !intent->type)
        fail("a shared file needs a type, a clip and leave to read it");
    report("host: sheet %s %s", intent->type, intent->stream);
}

static void start_activity(const Object *intent) {
    if (is(intent->action, "android.intent.action.MAIN")) {
        if (!is(intent->target, "android.app.NativeActivity") || !(intent->number & NEW_TASK))
            fail("the game must be opened by its class, in its own task");
        has_opened_game = true;
        return;
    }
    if (is(intent->action, "android.intent.action.SEND") && intent->stream)
        return share_file(intent);
    if (!is(intent->action, "android.intent.action.SEND") || !is(intent->type, "text/plain") ||
        !intent->text)
        fail("no app answers an intent that is not ACTION_SEND with EXTRA_TEXT as text/plain");
    report_text("share", intent->text);
    // The player copies whatever is shared.
    clipboard = intent->text;
}

static jvalue use_intent(Object *intent, const char *name, const jvalue *arguments) {
    const char *extra = matches(name, "@(put|get*)Extra") ? OBJECT(0)->text : NULL;
    bool is_text = is(extra, "android.intent.extra.TEXT");
    bool is_stream = is(extra, "android.intent.extra.STREAM");
    if (is(name, "createChooser")) return arguments[0];
    if (is(name, "getFlags")) return (jvalue){.i = intent->number};
    if (is(name, "getDataString")) return (jvalue){.l = string_or_null(intent->address)};
    if (is(name, "getCharSequenceExtra"))
        return (jvalue){.l = string_or_null(is_text ? intent->text : NULL)};
    if (is(name, "getParcelableExtra"))
        return (jvalue){.l = is_stream && intent->stream
                                 ? (jobject)new_object("android/net/Uri", intent->stream)
                                 : NULL};
    if (is(name, "<init>")) intent->action = OBJECT(0)->text;
    if (is(name, "setType")) intent->type = OBJECT(0)->text;
    if (is(name, "setClassName")) intent->target = OBJECT(1)->text;
    if (is(name, "addFlags")) intent->number |= arguments[0].i;
    if (is(name, "setClipData")) intent->clip = OBJECT(0)->text;
    if (is_text) intent->text = OBJECT(1)->text;
    if (is_stream) intent->stream = OBJECT(1)->text;
    return (jvalue){.l = (jobject)intent};
}

static jobject running_process(int index) {
    Object *process = new_object("android/app/ActivityManager$RunningAppProcessInfo", NULL);
    process->number = index ? GAME_PROCESS : getpid();
    return (jobject)process;
}

bool answer_for_intents(Object *receiver, const Member *member, const jvalue *arguments,
                        jvalue *result) {
    const char *name = member->name, *owner = member->owner->name;
    if (is(owner, "android/content/Intent")) *result = use_intent(receiver, name, arguments);
    else if (is(name, "getIntent")) result->l = (jobject)received;
    else if (is(name, "startActivity")) start_activity(OBJECT(0));
    else if (is(name, "newRawUri")) result->l = (jobject)new_object(owner, OBJECT(1)->text);
    else if (is(name, "finish")) has_finished = loan_has_ended = true;
    // The only list is of the app's processes: this one, and one that stands for a hung game.
    else if (is(owner, "java/util/List") && is(name, "size")) result->i = 2;
    else if (is(owner, "java/util/List")) result->l = running_process(arguments[0].i);
    else if (is(name, "pid")) result->i = receiver->number;
    else if (is(name, "killProcess") && arguments[0].i != GAME_PROCESS) fail("it killed itself");
    else if (is(name, "killProcess")) report("host: the game's process is killed");
    else return false;
    return true;
}

static void run_unseen(const char *class, const char *entry_point) {
    has_finished = has_opened_game = false;
    create_unseen_activity(class, entry_point);
    // It may first read a file, on another thread.
    for (int ms = 0; !has_finished && ms < PATIENCE_MS; ms++) usleep(1000);
    if (!has_finished) fail("%s did not finish, and covers the screen", class);
    if (!has_opened_game) fail("%s did not open the game", class);
}

// CLASS ENTRY_POINT own-process|same-process FLAGS address|text|opened-file|shared-file|nothing
// CONTENT
void deliver_intent(const char *description) {
    char *class, *entry_point, *process, *kind;
    int flags, end;
    if (sscanf(description, "%ms %ms %ms %d %ms %n", &class, &entry_point, &process, &flags, &kind,
               &end) < 5)
        fail("bad intent: %s", description);
    received = new_object("android/content/Intent", NULL);
    received->number = flags;
    if (is(kind, "address")) received->address = strdup(description + end);
    if (is(kind, "text")) received->text = replaced(description + end, '\t', '\n');
    if (is(kind, "opened-file")) received->address = lend(description + end);
    if (is(kind, "shared-file"))
        received->stream = lend(description + end), received->text = "A caption";

    if (is(process, "same-process")) return run_unseen(class, entry_point);
    if (!fork()) run_unseen(class, entry_point), _exit(0);
    int status;
    if (wait(&status) < 0 || status) fail("the process of %s failed", class);
}
