// Paint, Canvas and Bitmap, with no font. A line is a bar from its ascent to its baseline, in the
// paint's colour and then in orange, as an emoji keeps colours of its own.
#include "java.h"

static const uint32_t ORANGE = 0xffff6a00;
// Roboto's, in ems.
static const float ASCENT = -0.93f, DESCENT = 0.24f;

static int letters_in(const char *line) {
    int count = 0;
    for (; *line; line++) count += (*line & 0xc0) != 0x80;
    return count;
}

// A bitmap's `x` and `y` are its size, and a paint's `x` is its em.
static Object *new_bitmap(int width, int height) {
    if (width <= 0 || height <= 0) fail("a bitmap of %dx%d was asked for", width, height);
    Object *bitmap = new_object("android/graphics/Bitmap", NULL);
    bitmap->x = width, bitmap->y = height, bitmap->size = width * height * sizeof(uint32_t);
    bitmap->elements = allocate(bitmap->size);
    return bitmap;
}

static void draw(Object *bitmap, const char *line, float baseline, const Object *paint) {
    int width = bitmap->x, top = baseline + ASCENT * paint->x + 1;
    if (top < 0 || baseline + DESCENT * paint->x > bitmap->y + 1 ||
        letters_in(line) * paint->x > width)
        fail("%s does not fit its bitmap", line);
    uint32_t *pixels = bitmap->elements;
    for (int at = top * width; at < (int)baseline * width; at++)
        pixels[at] = at % width < width / 2 ? paint->number : ORANGE;
    report_text("letters", line);
}

static void copy_pixels(const Object *bitmap, const jvalue *arguments) {
    if (OBJECT(0)->size != bitmap->size || arguments[2].i != bitmap->x ||
        arguments[5].i != bitmap->x || arguments[6].i != bitmap->y)
        fail("this host gives only the whole of a bitmap");
    memcpy(OBJECT(0)->elements, bitmap->elements, bitmap->size);
}

bool answer_for_letters(Object *receiver, const Member *member, const jvalue *arguments,
                        jvalue *result) {
    const char *name = member->name;
    if (is(name, "setTextSize")) receiver->x = arguments[0].f;
    else if (is(name, "setColor")) receiver->number = arguments[0].i;
    else if (is(name, "measureText")) result->f = letters_in(OBJECT(0)->text) * receiver->x;
    else if (is(name, "ascent")) result->f = ASCENT * receiver->x;
    else if (is(name, "descent")) result->f = DESCENT * receiver->x;
    else if (is(name, "createBitmap"))
        result->l = (jobject)new_bitmap(arguments[0].i, arguments[1].i);
    else if (is(name, "drawText"))
        draw(receiver->elements, OBJECT(0)->text, arguments[2].f, OBJECT(3));
    else if (is(member->owner->name, "android/graphics/Canvas")) receiver->elements = OBJECT(0);
    else if (is(name, "getPixels")) copy_pixels(receiver, arguments);
    else return false;
    return true;
}
