//! AAudio miscounts references on Android 8.0, and can crash the process. Java's `AudioTrack` plays
//! there, from a thread of the game's.
//! <https://github.com/google/oboe/issues/40>, <https://github.com/google/oboe/issues/262>

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Instant;

use jni::Env;
use jni::errors::Result;
use jni::objects::JObject;
use lianliankan_sound::{Device, Feed};

use crate::platform::android::audio::{CHANNELS, RATE};
use crate::platform::android::java::{call, call_static, new, with_game};

pub const FIRST_SAFE_AAUDIO: i32 = 27;

// AudioManager.STREAM_MUSIC, AudioFormat.{CHANNEL_OUT_STEREO, ENCODING_PCM_FLOAT}, and
// AudioTrack.{MODE_STREAM, WRITE_BLOCKING}
const MUSIC: i32 = 3;
const STEREO: i32 = 12;
const PCM_FLOAT: i32 = 4;
const STREAMED: i32 = 1;
const BLOCKING: i32 = 0;
/// The samples in 10 ms.
const BURST: usize = RATE as usize / 100 * CHANNELS as usize;

pub struct AudioTrack;

/// Its thread plays until this is dropped.
pub struct Stream {
    is_open: Arc<AtomicBool>,
}

impl Device for AudioTrack {
    type Stream = Stream;

    fn open(&mut self, feed: Feed) -> Option<Stream> {
        let (mut playback, alarm) = feed.split(RATE, CHANNELS);
        let stream = Stream { is_open: Arc::new(true.into()) };
        let is_open = stream.is_open.clone();
        let serve = move || {
            let fill = |samples: &mut [f32]| playback.fill(samples, Instant::now());
            with_game("play sound", |env, _| {
                let track = new_track(env)?;
                let played = play(env, &track, &is_open, fill);
                // No call may be made while an exception is pending.
                let played = env.exception_catch().and(played);
                call!(env, track, "release", "()V").and(played)
            });
            if is_open.load(Relaxed) {
                alarm.raise();
            }
        };
        thread::Builder::new().name("audio track".into()).spawn(serve).ok().and(Some(stream))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.is_open.store(false, Relaxed);
    }
}

fn new_track<'a>(env: &mut Env<'a>) -> Result<JObject<'a>> {
    let rate = RATE as i32;
    let bytes = call_static!(
        env,
        "android/media/AudioTrack",
        "getMinBufferSize",
        "(III)I",
        rate,
        STEREO,
        PCM_FLOAT
    )?;
    let bytes = bytes.i()?;
    new!(
        env,
        "android/media/AudioTrack",
        "(IIIIII)V",
        MUSIC,
        rate,
        STEREO,
        PCM_FLOAT,
        bytes,
        STREAMED
    )
}

fn play(
    env: &mut Env,
    track: &JObject,
    is_open: &AtomicBool,
    mut fill: impl FnMut(&mut [f32]),
) -> Result<()> {
    let (array, mut samples) = (env.new_float_array(BURST)?, [0.0; BURST]);
    call!(env, track, "play", "()V")?;
    while is_open.load(Relaxed) {
        fill(&mut samples);
        array.set_region(env, 0, &samples)?;
        let written = call!(env, track, "write", "([FIII)I", &array, 0, BURST as i32, BLOCKING)?;
        // The track has lost its device.
        if written.i()? <= 0 {
            break;
        }
    }
    Ok(())
}
