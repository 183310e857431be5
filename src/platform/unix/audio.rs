//! The sound device, by miniaudio, which finds the system's own audio library as it runs.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Left to itself the library would also start JACK, and at last pretend to play.
const BACK_ENDS: [Backend; 4] = [Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa, Backend::Sndio];
const PERIOD_MILLIS: u32 = 20;

/// Plays what `fill` writes, in stereo at 44.1 kHz, until `wait` returns. It gives `None` if no device opens.
pub fn play(mut fill: impl FnMut(&mut [f32]) + Send + 'static, wait: impl FnOnce()) -> Option<()> {
    let context = ContextBuilder::new().preferred_backends(BACK_ENDS).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(PERIOD_MILLIS)
        .with_callback(move |_, samples| fill(samples))
        .ok()?;
    device.device_start().ok().map(|()| wait())
}
