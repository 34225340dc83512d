// AAudio and AudioTrack: each takes samples at the real rate, and keeps only their peak.
#include "java.h"
#include <math.h>
#include <pthread.h>

enum { FLOAT_FORMAT = 2, DISCONNECTED = -899, BURST = 1024 };
enum { STEREO = 12, PCM_FLOAT = 4, DEAD_OBJECT = -6 };

typedef struct Stream {
    int channels, rate, format;
    int (*fill)(struct Stream *, void *user, void *samples, int frames);
    void (*error)(struct Stream *, void *user, int code);
    void *fill_user, *error_user;
    _Atomic int playing, closed;
    int generation;
    pthread_t thread;
} Stream;

static _Atomic int generation, live_streams;
static _Atomic float peak;

static void *pump(void *argument) {
    Stream *s = argument;
    union {
        float f[BURST * 8];
        int16_t i[BURST * 8];
    } samples;
    for (; !s->closed && s->generation == generation; usleep(1000000ll * BURST / s->rate)) {
        if (!s->playing) continue;
        s->fill(s, s->fill_user, &samples, BURST);
        for (int n = 0; n < BURST * s->channels; n++)
            peak = fmaxf(peak,
                         fabsf(s->format == FLOAT_FORMAT ? samples.f[n] : samples.i[n] / 32768.f));
    }
    live_streams--;
    if (!s->closed && s->error) s->error(s, s->error_user, DISCONNECTED);
    return NULL;
}

void audio_disconnect(void) { generation++; }

void audio_report(void) {
    report("host: audio streams=%d peak=%.3f", live_streams, peak);
    peak = 0;
}

// The game has one track at a time, on a thread of its own.
bool answer_for_audio(Object *track, const Member *member, const jvalue *arguments,
                      jvalue *result) {
    static __thread int rate, made_in;
    static __thread bool playing;
    const char *name = member->name;
    if (!is(member->owner->name, "android/media/AudioTrack")) return false;
    if (is(name, "getMinBufferSize")) result->i = BURST * 2 * sizeof(float);
    if (is(name, "<init>")) {
        if (arguments[2].i != STEREO || arguments[3].i != PCM_FLOAT) fail("not stereo floats");
        rate = arguments[1].i, made_in = generation;
    }
    if (is(name, "play")) playing = true, live_streams++;
    if (is(name, "write")) {
        if (!playing) fail("a track that is not playing would block its writer for ever");
        const float *samples = OBJECT(0)->elements;
        int count = arguments[2].i;
        for (int n = 0; n < count; n++) peak = fmaxf(peak, fabsf(samples[n]));
        usleep(1000000ll * count / 2 / rate);
        result->i = made_in == generation ? count : DEAD_OBJECT;
    }
    if (is(name, "release") && playing) playing = false, live_streams--;
    return true;
}

int SHIM(AAudio_createStreamBuilder)(Stream **out) {
    if (phone.api < 27) fail("AAudio can crash the process on Android 8.0");
    if (phone.calls_fail) return DISCONNECTED;
    *(*out = allocate(sizeof **out)) =
        (Stream){.channels = 2, .rate = 48000, .format = FLOAT_FORMAT};
    return 0;
}
int SHIM(AAudioStreamBuilder_delete)(Stream *b) { return free(b), 0; }
void SHIM(AAudioStreamBuilder_setChannelCount)(Stream *b, int n) { b->channels = n; }
void SHIM(AAudioStreamBuilder_setSampleRate)(Stream *b, int n) { b->rate = n; }
void SHIM(AAudioStreamBuilder_setFormat)(Stream *b, int n) { b->format = n; }
void SHIM(AAudioStreamBuilder_setDataCallback)(Stream *b, void *f, void *user) {
    b->fill = f, b->fill_user = user;
}
void SHIM(AAudioStreamBuilder_setErrorCallback)(Stream *b, void *f, void *user) {
    b->error = f, b->error_user = user;
}
void SHIM(AAudioStreamBuilder_setBufferCapacityInFrames)(void) {}
void SHIM(AAudioStreamBuilder_setFramesPerDataCallback)(void) {}
void SHIM(AAudioStreamBuilder_setPerformanceMode)(void) {}
void SHIM(AAudioStreamBuilder_setDeviceId)(void) {}
void SHIM(AAudioStreamBuilder_setDirection)(void) {}

int SHIM(AAudioStreamBuilder_openStream)(Stream *builder, Stream **out) {
    Stream *s = *out = memcpy(allocate(sizeof *s), builder, sizeof *s);
    s->generation = generation;
    live_streams++;
    return pthread_create(&s->thread, NULL, pump, s);
}
int SHIM(AAudioStream_requestStart)(Stream *s) {
    s->playing = 1;
    return 0;
}
int SHIM(AAudioStream_requestPause)(Stream *s) {
    s->playing = 0;
    return 0;
}
int SHIM(AAudioStream_requestStop)(Stream *s) {
    s->playing = 0;
    return 0;
}
int SHIM(AAudioStream_getTimestamp)(void *s, int clock, int64_t *frame, int64_t *time) {
    return *frame = *time = 0;
}
int SHIM(AAudioStream_close)(Stream *s) {
    if (pthread_equal(s->thread, pthread_self()))
        fail("an AAudio stream was closed from its own callback");
    s->closed = 1;
    return pthread_join(s->thread, NULL);
}
