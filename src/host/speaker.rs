//! The machine's sound device. Only this file knows the audio library.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::{Cue, Mixer, Mood};
use crate::ui::Speaker;

/// Left to itself the library would also start JACK, and at last pretend to play.
const BACK_ENDS: [Backend; 5] =
    [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa, Backend::Sndio];
const PERIOD_MILLIS: u32 = 20;
/// A device that has asked for nothing in this long has gone away.
const SILENT_FOR: Duration = Duration::from_secs(3);
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(15);

type Shared = Arc<Mutex<Mixer>>;

/// The device is opened on a thread of its own, once there is something to hear.
#[derive(Default)]
pub struct Device {
    mixer: Shared,
    is_started: bool,
}

fn lock(mixer: &Shared) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Speaker for Device {
    fn set(&mut self, mood: Mood) {
        lock(&self.mixer).set(mood);
        if mood.is_audible() && !std::mem::replace(&mut self.is_started, true) {
            let mixer = self.mixer.clone();
            // Whatever goes wrong, the game plays on in silence.
            let _ = thread::Builder::new().spawn(move || {
                loop {
                    let _ = play_while_heard(mixer.clone());
                    thread::sleep(TRY_AGAIN_AFTER);
                }
            });
        }
    }

    fn play(&mut self, cue: Cue) {
        lock(&self.mixer).play(cue);
    }
}

fn play_while_heard(mixer: Shared) -> MaResult<()> {
    let context = ContextBuilder::new().preferred_backends(BACK_ENDS).build()?;
    let has_asked = Arc::new(AtomicBool::new(true));
    let asks = has_asked.clone();
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(PERIOD_MILLIS)
        .with_callback(move |_, samples| {
            asks.store(true, Ordering::Relaxed);
            lock(&mixer).fill(samples.as_chunks_mut().0);
        })?;
    device.device_start()?;
    while has_asked.swap(false, Ordering::Relaxed) {
        thread::sleep(SILENT_FOR);
    }
    Ok(())
}
