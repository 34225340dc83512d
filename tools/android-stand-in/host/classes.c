// Reads java.txt. What it does not declare is a fault, so no name goes unchecked.
#include "java.h"

static Class *classes;

static void read_class(const char *line) {
    char *name, *parent;
    int api, end;
    if (sscanf(line, "%ms %d%n", &name, &api, &end) < 2) fail("java.txt: bad line: %s", line);
    Class *class = allocate(sizeof *class);
    *class = (Class){.name = name, .api = api, .next = classes};
    int count = 0;
    for (; count < MOST_PARENTS && sscanf(line += end, "%ms%n", &parent, &end) == 1; count++)
        class->parents[count] = parent;
    if (!count && !is(name, "java/lang/Object")) class->parents[0] = "java/lang/Object";
    classes = class;
}

static void read_member(const char *line) {
    char *name, *signature;
    int api, end;
    if (!classes || sscanf(line, "%ms %ms %d%n", &name, &signature, &api, &end) < 3)
        fail("java.txt: bad line: %s", line);
    Member *member = allocate(sizeof *member);
    *member = (Member){
        .name = name,
        .signature = signature,
        .owner = classes,
        .api = api,
        .is_static = strstr(line + end, "static"),
        .main_thread_only = strstr(line + end, "main"),
        .is_native = strstr(line + end, "native"),
        .next = classes->members,
    };
    classes->members = member;
}

void read_classes(const char *path) {
    char *rest = read_text(path);
    for (const char *line; (line = strsep(&rest, "\r\n"));) {
        if (*line == ' ') read_member(line);
        else if (*line && *line != '#') read_class(line);
    }
}

const Class *class_named(const char *name) {
    if (*name == '[') name = "java/lang/Object";
    for (const Class *class = classes; class; class = class->next)
        if (is(class->name, name)) return class;
    fail("java.txt has no class %s: check it against Android's reference, and add it", name);
}

bool descends(const Class *class, const Class *ancestor) {
    for (int i = 0; i < MOST_PARENTS && class->parents[i]; i++)
        if (descends(class_named(class->parents[i]), ancestor)) return true;
    return class == ancestor;
}

static Member *find_member(const Class *class, const char *name, const char *signature) {
    Member *member = class->members;
    while (member && !(is(member->name, name) && is(member->signature, signature)))
        member = member->next;
    for (int i = 0; !member && !is(name, "<init>") && i < MOST_PARENTS && class->parents[i]; i++)
        member = find_member(class_named(class->parents[i]), name, signature);
    return member;
}

Member *member_of(const Class *class, const char *name, const char *signature) {
    Member *member = find_member(class, name, signature);
    if (member) return member;
    fail("java.txt has no %s %s in %s: check it against Android's reference, and add it", name,
         signature, class->name);
}
