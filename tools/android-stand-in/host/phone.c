// The phone, as run-apk describes it in environment variables.
#include "host.h"

enum { STATUS_BAR = 48, NAVIGATION_BAR = 24, ONE_PIXEL_A_POINT = 160 };

Phone phone;

const char *setting(const char *name) {
    const char *value = getenv(name);
    if (!value) fail("%s is not set", name);
    return value;
}

void describe_phone(void) {
    int density = atoi(setting("PHONE_DENSITY"));
    phone = (Phone){
        .api = atoi(setting("PHONE_API")),
        .width = atoi(setting("PHONE_WIDTH")),
        .height = atoi(setting("PHONE_HEIGHT")),
        .density = density,
        .inset_top = STATUS_BAR * density / ONE_PIXEL_A_POINT,
        .inset_bottom = NAVIGATION_BAR * density / ONE_PIXEL_A_POINT,
        .text_scale = 1,
        .locale = setting("PHONE_LOCALE"),
        .zone = setting("TZ"),
        .vulkan = setting("PHONE_VULKAN"),
        .talkback = is(setting("PHONE_TALKBACK"), "on"),
        .calls_fail = is(setting("PHONE_CALLS"), "fail"),
        .storage = setting("PHONE_STORAGE"),
        .assets = setting("APP_ASSETS"),
        .data = setting("APP_DATA"),
    };
}
