// The app that was sent a file. It reads through the game's provider, in a process with no game.
#include "java.h"

static void copy(int from, const char *path) {
    FILE *to = fopen(path, "w");
    if (!to) fail("cannot write %s", path);
    char chunk[4096];
    for (ssize_t count; (count = read(from, chunk, sizeof chunk)) > 0;) fwrite(chunk, 1, count, to);
    fclose(to);
}

// The values of the columns that are named, or else of all, each after a space.
static const char *query(Object *provider, Object *file, const char *column) {
    Object *columns = column ? new_object("[", column) : NULL;
    Object *cursor = CALL_NATIVE(Object *, provider, "query", file, columns, NULL, NULL, NULL);
    return cursor ? cursor->text : "";
}

void fetch(const char *class, const char *address, const char *path) {
    Object *provider = new_own_object(class), *file = new_object("android/net/Uri", address);
    if (!CALL_NATIVE(jboolean, provider, "onCreate")) fail("%s did not start", class);
    Object *type = CALL_NATIVE(Object *, provider, "getType", file);
    const char *all = query(provider, file, NULL), *size = query(provider, file, "_size");
    Object *opened = CALL_NATIVE(Object *, provider, "openFile", file, string_or_null("r"));
    if (!type && !*all && !opened) return (void)report("host: fetched nothing");
    if (!type || !opened || !*size || !is(strrchr(all, ' '), size))
        fail("the provider's answers about %s disagree", address);
    copy(opened->number, path);
    report("host: fetched %s%s", type->text, all);
}

bool answer_for_provider(Object *receiver, const Member *member, const jvalue *arguments,
                         jvalue *result) {
    const char *name = member->name, *owner = member->owner->name;
    Object *made = NULL;
    if (is(name, "adoptFd")) made = new_object(owner, NULL), made->number = arguments[0].i;
    else if (is(owner, "java/lang/Long"))
        made = new_object(owner, text("%lld", (long long)arguments[0].j));
    else if (!matches(owner, "android/database/MatrixCursor*")) return false;
    // An array's text is that of its strings, and a cursor's type is its columns.
    else if (is(name, "<init>")) receiver->type = OBJECT(0)->text, receiver->text = "";
    else if (is(name, "newRow"))
        made = new_object("android/database/MatrixCursor$RowBuilder", NULL),
        made->elements = receiver;
    else {
        Object *cursor = (made = receiver)->elements;
        if (strstr(cursor->type, OBJECT(0)->text))
            cursor->text = text("%s %s", cursor->text, OBJECT(1)->text);
    }
    result->l = (jobject)made;
    return true;
}
