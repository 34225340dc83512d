// Memory and strings. A run is short, so little is ever freed.
#include "host.h"
#include <fnmatch.h>
#include <stdarg.h>

void *allocate(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) fail("out of memory");
    return memory;
}

char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *result;
    if (vasprintf(&result, format, arguments) < 0) fail("out of memory");
    va_end(arguments);
    return result;
}

char *read_text(const char *path) {
    char *result = NULL;
    FILE *file = fopen(path, "r");
    if (!file) fail("cannot open %s", path);
    if (getdelim(&result, &(size_t){0}, 0, file) < 0) fail("cannot read %s", path);
    fclose(file);
    return result;
}

char *replaced(const char *original, char old, char new) {
    char *copy = text("%s", original ? original : "");
    for (char *at = copy; (at = strchr(at, old));) *at = new;
    return copy;
}

// A report is one line, so a tab stands for each line break.
void report_text(const char *kind, const char *words) {
    report("host: %s %s", kind, replaced(words, '\n', '\t'));
}

bool is(const char *name, const char *other) { return name && !strcmp(name, other); }

// The shell's patterns, where @(a|b) is either and ?(a) is optional.
bool matches(const char *name, const char *pattern) {
    return !fnmatch(pattern, name, FNM_EXTMATCH);
}
