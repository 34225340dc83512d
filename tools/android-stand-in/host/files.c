// Files that other apps lend to the game, and the picker. A lent file's address ends in its path.
#include "java.h"

#define LENDER "content://another.app"

// A pipe gives less than is asked for.
enum { MOST_AT_ONCE = 5000, RESULT_OK = -1, RESULT_CANCELED = 0 };

_Atomic bool loan_has_ended;
static Object *added, *attached, *asker;

const char *lend(const char *path) {
    loan_has_ended = false;
    return text(LENDER "%s", path);
}

static Object *open_stream(const char *address) {
    if (gettid() == getpid()) fail("a file that may be slow was opened on the Java main thread");
    if (loan_has_ended) fail("a file was opened after the activity that could read it finished");
    Object *stream = new_object("java/io/InputStream", NULL);
    if (matches(address, LENDER "/*")) stream->file = fopen(address + strlen(LENDER), "r");
    if (!stream->file) throw_exception();
    return stream->file ? stream : NULL;
}

static int use_stream(Object *stream, const char *name, const jvalue *arguments) {
    if (is(name, "close")) return report("host: read %d bytes", stream->size), fclose(stream->file);
    int most = OBJECT(0)->size < MOST_AT_ONCE ? OBJECT(0)->size : MOST_AT_ONCE;
    int count = fread(OBJECT(0)->elements, 1, most, stream->file);
    stream->size += count;
    return count ? count : -1;
}

static void open_picker(Object *fragment, const Object *intent) {
    if (fragment != attached) fail("a fragment that is not attached started an activity");
    if (!is(intent->action, "android.intent.action.OPEN_DOCUMENT") || !intent->type)
        fail("no app gives a result for an intent that is not ACTION_OPEN_DOCUMENT with a type");
    asker = fragment;
    leave_soon();
    report("host: picker %s", intent->type);
}

// As when Android has ended the game behind the picker.
void restore_picker(const char *class) { asker = attached = new_own_object(class); }

// With no path, the player cancels.
void pick(const char *path) {
    if (!asker) fail("no picker is up");
    Object *result = *path ? new_object("android/content/Intent", NULL) : NULL;
    if (result) result->address = lend(path);
    TELL_NATIVE(asker, "onActivityResult", 0, result ? RESULT_OK : RESULT_CANCELED, result);
    asker = NULL;
}

static const char *path_of(const Object *place) {
    const char *authority = strstr(place->text, "://");
    return authority ? strchrnul(authority + 3, '/') : place->text;
}

bool answer_for_files(Object *receiver, const Member *member, const jvalue *arguments,
                      jvalue *result) {
    const char *name = member->name, *owner = member->owner->name;
    if (is(owner, "java/io/InputStream")) result->i = use_stream(receiver, name, arguments);
    else if (is(name, "openInputStream")) result->l = (jobject)open_stream(OBJECT(0)->text);
    else if (is(name, "parse")) result->l = (jobject)new_object(owner, OBJECT(0)->text);
    else if (is(name, "getPath")) result->l = string_or_null(path_of(receiver));
    else if (is(name, "getCacheDir"))
        result->l = (jobject)new_object("java/io/File", text("%s/cache", phone.storage));
    else if (is(name, "findFragmentByTag")) result->l = (jobject)attached;
    else if (is(name, "add") && matches(owner, "*Transaction"))
        added = OBJECT(0), result->l = (jobject)receiver;
    else if (is(name, "commitNowAllowingStateLoss")) attached = added;
    else if (is(name, "startActivityForResult")) open_picker(receiver, OBJECT(0));
    else return false;
    return true;
}
