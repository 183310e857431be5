//! Feeds the mixer to the machine's sound device, and opens it again if it goes away.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::platform::audio;
use crate::sound::{Cue, Mixer, Mood};
use crate::ui::Speaker;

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
                    play_while_heard(mixer.clone());
                    thread::sleep(TRY_AGAIN_AFTER);
                }
            });
        }
    }

    fn play(&mut self, cue: Cue) {
        lock(&self.mixer).play(cue);
    }
}

fn play_while_heard(mixer: Shared) {
    let has_asked = Arc::new(AtomicBool::new(true));
    let asks = has_asked.clone();
    let fill = move |samples: &mut [f32]| {
        asks.store(true, Ordering::Relaxed);
        lock(&mixer).fill(samples.as_chunks_mut().0);
    };
    audio::play(fill, || {
        while has_asked.swap(false, Ordering::Relaxed) {
            thread::sleep(SILENT_FOR);
        }
    });
}
