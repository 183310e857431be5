//! One playing of a tune: where it has got to, and the notes that are still ringing.

use super::voice::{Sounding, Stroke};
use super::{Frame, RATE};
use crate::content::{Note, TuneId};

/// No tune can ask for more notes at once, so none can use up the processor.
const MAX_RINGING: usize = 48;

/// How loud each `Layer` is, from 0 to 1.
pub(super) type Layers = [f32; 4];

/// How it is played, beyond what is written.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub gain: f32,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
    /// In semitones.
    pub sharp: f32,
    pub pace: f32,
    pub layers: Layers,
}

impl Manner {
    pub const AS_WRITTEN: Self = Self { gain: 1.0, pan: 0.0, sharp: 0.0, pace: 1.0, layers: [1.0; 4] };
}

pub(super) struct Performance {
    pub tune: TuneId,
    pub manner: Manner,
    notes: Vec<Note>,
    length: usize,
    /// The next of each.
    step: usize,
    note: usize,
    /// Frames until the next step.
    wait: usize,
    /// Each with its part.
    ringing: Vec<(Sounding, usize)>,
}

/// A step is a whole number of frames, so that a theme is the same each time round.
pub(super) fn frames_in_step(tune: TuneId, pace: f32) -> usize {
    ((RATE * 60) as f32 / (tune.def().steps_a_minute() as f32 * pace)).round() as usize
}

impl Performance {
    pub fn new(tune: TuneId, manner: Manner) -> Self {
        let (notes, length) = (tune.def().notes(), tune.def().length());
        Self { tune, manner, notes, length, step: 0, note: 0, wait: 0, ringing: Vec::new() }
    }

    pub fn is_over(&self) -> bool {
        !self.tune.def().loops && self.step >= self.length && self.ringing.is_empty()
    }

    pub fn seconds(&self) -> f32 {
        (self.length * frames_in_step(self.tune, 1.0)) as f32 / RATE as f32
    }

    fn strike_next_step(&mut self) {
        let tune = self.tune.def();
        if tune.loops && self.step == self.length {
            (self.step, self.note) = (0, 0);
        }
        self.wait = frames_in_step(self.tune, self.manner.pace);
        while let Some(note) = self.notes.get(self.note).filter(|note| note.step == self.step) {
            let part = &tune.parts[note.part];
            self.note += 1;
            if self.ringing.len() < MAX_RINGING && self.manner.layers[part.layer as usize] > 0.0 {
                let stroke = Stroke {
                    voice: part.voice,
                    pitch: f32::from(note.pitch) + self.manner.sharp,
                    slide: part.slide as f32,
                    held: note.steps * self.wait,
                    seed: self.note as u32,
                };
                self.ringing.push((Sounding::new(stroke), note.part));
            }
        }
        self.step += 1;
    }

    /// Adds itself to what is there.
    pub fn play(&mut self, mut frames: &mut [Frame]) {
        while !frames.is_empty() {
            if self.wait == 0 {
                self.strike_next_step();
            }
            let (now, later) = frames.split_at_mut(self.wait.min(frames.len()));
            let Manner { gain, pan, layers, .. } = self.manner;
            for (sounding, part) in &mut self.ringing {
                let part = &self.tune.def().parts[*part];
                let gain = gain * layers[part.layer as usize] * part.volume as f32 / 100.0;
                let pan = (pan + part.pan as f32 / 100.0).clamp(-1.0, 1.0);
                sounding.play(now, [1.0 - pan, 1.0 + pan].map(|side| gain * side.sqrt()));
            }
            self.ringing.retain(|(sounding, _)| !sounding.is_over());
            self.wait -= now.len();
            frames = later;
        }
    }
}
