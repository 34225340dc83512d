//! The speaker's stream, straight from AAudio. Its low-latency mode keeps a click with its tap.
//! It never asks for audio focus, so it mixes with other apps.

use std::time::{Duration, Instant};
use std::{slice, thread};

use lianliankan_sound::{Device, Feed, Speaker};
use ndk::audio::{
    AudioCallbackResult, AudioFormat, AudioPerformanceMode, AudioStream, AudioStreamBuilder,
};

/// Nearly every phone's own rate. Android converts for the rest.
const RATE: u32 = 48_000;
const CHANNELS: u16 = 2;

pub fn speaker() -> Speaker {
    Speaker::on(AAudio)
}

struct AAudio;

struct Stream(AudioStream);

impl Device for AAudio {
    type Stream = Stream;

    #[expect(unsafe_code, reason = "AAudio lends its buffer as a raw pointer")]
    fn open(&mut self, feed: Feed) -> Option<Stream> {
        let (mut playback, alarm) = feed.split(RATE, CHANNELS);
        let builder = AudioStreamBuilder::new()
            .ok()?
            .format(AudioFormat::PCM_Float)
            .sample_rate(RATE as i32)
            .channel_count(CHANNELS.into())
            .performance_mode(AudioPerformanceMode::LowLatency)
            .error_callback(Box::new(move |_, _| alarm.raise()))
            .data_callback(Box::new(move |_, buffer, frames| {
                let length = usize::try_from(frames).unwrap_or(0) * usize::from(CHANNELS);
                // SAFETY: AAudio lends this callback `frames` frames, and a stream either has the
                // format and channel count that were asked for or fails to open.
                let samples = unsafe { slice::from_raw_parts_mut(buffer.cast::<f32>(), length) };
                playback.fill(samples, Instant::now());
                AudioCallbackResult::Continue
            }));
        let stream = Stream(builder.open_stream().ok()?);
        stream.0.request_start().ok()?;
        Some(stream)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // Closing frees the callback, so let one that is running return first.
        let _ = self.0.request_stop();
        thread::sleep(Duration::from_millis(10));
    }
}
