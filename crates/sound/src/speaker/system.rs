//! The real device. It uses rodio's cpal directly: rodio's own mixer would lock and allocate in
//! the callback, and asks for a long fixed buffer.

use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::Device;
use super::feed::Feed;

pub struct System {
    pub before_open: fn(),
}

pub struct Stream(cpal::Stream);

impl Device for System {
    type Stream = Stream;

    fn open(&mut self, feed: Feed) -> Option<Stream> {
        (self.before_open)();
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let build = match config.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I32 => build::<i32>,
            _ => build::<f32>,
        };
        let stream = Stream(build(&device, config.config(), feed).ok()?);
        stream.0.play().ok()?;
        Some(stream)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // Closing frees the callback, so let one that is running return first.
        let _ = self.0.pause();
        thread::sleep(Duration::from_millis(10));
    }
}

fn build<S: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    feed: Feed,
) -> Result<cpal::Stream, cpal::Error> {
    let (mut playback, alarm) = feed.split(config.sample_rate, config.channels);
    device.build_output_stream(
        config,
        move |samples: &mut [S], _| playback.fill(samples, Instant::now()),
        move |error| {
            if needs_reopening(error.kind()) {
                alarm.raise();
            }
        },
        None,
    )
}

/// cpal also reports a late buffer and a refused fast path as errors, but the stream plays on.
fn needs_reopening(error: ErrorKind) -> bool {
    !matches!(error, ErrorKind::Xrun | ErrorKind::RealtimeDenied)
}

#[test]
fn only_a_lost_or_changed_device_reopens_the_stream() {
    use ErrorKind::*;
    assert!(
        [DeviceNotAvailable, DeviceChanged, StreamInvalidated].into_iter().all(needs_reopening)
    );
    assert!(![Xrun, RealtimeDenied].into_iter().any(needs_reopening));
}
