//! The sound device, by WASAPI.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

/// Plays what `fill` writes, in stereo at 44.1 kHz, until `wait` returns. It gives `None` if no device opens.
pub fn play(mut fill: impl FnMut(&mut [f32]) + Send + 'static, wait: impl FnOnce()) -> Option<()> {
    let config = StreamConfig { channels: 2, sample_rate: 44_100, buffer_size: BufferSize::Default };
    let device = cpal::default_host().default_output_device()?;
    // A stream that fails stops asking for samples, which is how its end is noticed.
    let stream = device.build_output_stream(config, move |samples, _| fill(samples), drop, None).ok()?;
    stream.play().ok().map(|()| wait())
}
