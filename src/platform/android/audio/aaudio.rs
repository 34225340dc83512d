//! The speaker's stream, straight from AAudio. Its low-latency mode keeps a click with its tap.
#![expect(unsafe_code, reason = "the `ndk` crate's safe stream panics if it fails to close")]

use std::ffi::c_void;
use std::ptr::null_mut;
use std::time::{Duration, Instant};
use std::{slice, thread};

use bevy::android::android_activity::ndk_sys::*;
use lianliankan_sound::{Device, Feed};

use super::{CHANNELS, RATE};

// The bindings give these a different type on each processor.
const PCM_FLOAT: aaudio_format_t = 2;
const LOW_LATENCY: aaudio_performance_mode_t = 12;
const CONTINUE: aaudio_data_callback_result_t = 0;

pub struct AAudio;

type Fill = Box<dyn FnMut(&mut [f32]) + Send>;
type Alarm = Box<dyn Fn() + Send + Sync>;

/// Owns its callbacks, which AAudio borrows until it closes.
pub struct Stream {
    /// Null if it did not open.
    handle: *mut AAudioStream,
    fill: *mut Fill,
    alarm: *mut Alarm,
}

impl Device for AAudio {
    type Stream = Stream;

    fn open(&mut self, feed: Feed) -> Option<Stream> {
        let (mut playback, alarm) = feed.split(RATE, CHANNELS);
        let fill: Fill = Box::new(move |samples| playback.fill(samples, Instant::now()));
        let alarm: Alarm = Box::new(move || alarm.raise());
        let (fill, alarm) = (Box::into_raw(Box::new(fill)), Box::into_raw(Box::new(alarm)));
        let mut stream = Stream { handle: null_mut(), fill, alarm };
        let mut builder = null_mut();
        // SAFETY: the builder and the stream are used only after the calls that make them succeed.
        unsafe {
            if AAudio_createStreamBuilder(&mut builder) != AAUDIO_OK {
                return None;
            }
            AAudioStreamBuilder_setFormat(builder, PCM_FLOAT);
            AAudioStreamBuilder_setSampleRate(builder, RATE as i32);
            AAudioStreamBuilder_setChannelCount(builder, CHANNELS.into());
            AAudioStreamBuilder_setPerformanceMode(builder, LOW_LATENCY);
            AAudioStreamBuilder_setDataCallback(builder, Some(on_data), fill.cast());
            AAudioStreamBuilder_setErrorCallback(builder, Some(on_error), alarm.cast());
            let mut handle = null_mut();
            let opened = AAudioStreamBuilder_openStream(builder, &mut handle);
            AAudioStreamBuilder_delete(builder);
            if opened != AAUDIO_OK {
                return None;
            }
            stream.handle = handle;
            (AAudioStream_requestStart(handle) == AAUDIO_OK).then_some(stream)
        }
    }
}

unsafe extern "C" fn on_data(
    _: *mut AAudioStream,
    fill: *mut c_void,
    buffer: *mut c_void,
    frames: i32,
) -> aaudio_data_callback_result_t {
    if let Ok(frames @ 1..) = usize::try_from(frames) {
        // SAFETY: one call runs at a time, and is lent `frames` frames. A stream either has the
        // format and channel count that were asked for or fails to open.
        unsafe {
            let samples = slice::from_raw_parts_mut(buffer.cast(), frames * usize::from(CHANNELS));
            (*fill.cast::<Fill>())(samples);
        }
    }
    CONTINUE
}

unsafe extern "C" fn on_error(_: *mut AAudioStream, alarm: *mut c_void, _: aaudio_result_t) {
    // SAFETY: the alarm lives until the stream has closed.
    unsafe { (*alarm.cast::<Alarm>())() }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and the callbacks are freed only when nothing can call them.
        unsafe {
            if !self.handle.is_null() {
                AAudioStream_requestStop(self.handle);
                // Older Androids free a stream under a callback that is still running.
                thread::sleep(Duration::from_millis(10));
                if AAudioStream_close(self.handle) != AAUDIO_OK {
                    return;
                }
            }
            drop((Box::from_raw(self.fill), Box::from_raw(self.alarm)));
        }
    }
}
