//! The instruments: one note, from its attack until it has died away.

use super::{Frame, RATE};
use crate::content::Voice;

const SECOND: f32 = RATE as f32;
/// Below this a note is over.
const SILENCE: f32 = 0.001;

/// Seconds to rise, to fall to a third while held, and to do so once let go; and a gain that evens the voices out.
fn shape(voice: Voice) -> (f32, f32, f32, f32) {
    match voice {
        Voice::Pluck => (0.002, 0.9, 0.09, 0.34),
        Voice::Bass => (0.006, 0.8, 0.04, 0.14),
        Voice::Whistle => (0.03, 3.0, 0.04, 0.19),
        Voice::Bell => (0.002, 0.3, 0.2, 0.21),
        Voice::Pulse => (0.004, 0.35, 0.015, 0.16),
        Voice::Honk => (0.012, 0.5, 0.015, 0.3),
        Voice::Thump => (0.001, 0.055, 0.04, 0.26),
        Voice::Tick => (0.001, 0.014, 0.014, 0.17),
        Voice::Clank => (0.001, 0.07, 0.06, 0.24),
        Voice::Rustle => (0.02, 0.4, 0.05, 0.38),
    }
}

/// Of a phase in turns. Within 0.1%, and several times quicker than `f32::sin`.
fn sine(turns: f32) -> f32 {
    let x = 1.0 - 2.0 * (turns - turns as i32 as f32);
    let rough = 4.0 * x * (1.0 - x.abs());
    rough + 0.225 * (rough * rough.abs() - rough)
}

/// A ramp with its corner rounded, which would otherwise alias.
fn saw(phase: f32, stride: f32) -> f32 {
    let corner = match phase {
        _ if phase < stride => -(1.0 - phase / stride).powi(2),
        _ if phase > 1.0 - stride => (1.0 - (1.0 - phase) / stride).powi(2),
        _ => 0.0,
    };
    2.0 * phase - 1.0 - corner
}

pub(super) struct Noise(pub u32);

impl Noise {
    /// From -1 to 1.
    pub fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// A Karplus-Strong string: a loop of samples, one period long, that dulls as it goes round.
#[derive(Default)]
struct Gut {
    line: Vec<f32>,
    at: usize,
    /// Of the all-pass filter that supplies the period's fraction of a sample.
    tuning: f32,
    last: [f32; 3],
}

impl Gut {
    fn plucked(period: f32, noise: &mut Noise) -> Self {
        // Averaging two samples delays by half of one.
        let length = (period - 0.6).max(2.0) as usize;
        let fraction = period - 0.5 - length as f32;
        let pulled = |index: usize| {
            let along = index as f32 / length as f32;
            (along / 0.18).min((1.0 - along) / 0.82) + 0.1 * noise.next()
        };
        let mut line: Vec<f32> = (0..length).map(pulled).collect();
        let mean = line.iter().sum::<f32>() / length as f32;
        line.iter_mut().for_each(|sample| *sample -= mean);
        Self { line, tuning: (1.0 - fraction) / (1.0 + fraction), ..Self::default() }
    }

    fn next(&mut self) -> f32 {
        let (sample, [before, last_in, last_out]) = (self.line[self.at], self.last);
        let dulled = 0.5 * (sample + before);
        let tuned = self.tuning * (dulled - last_out) + last_in;
        (self.line[self.at], self.last) = (tuned, [sample, dulled, tuned]);
        self.at = if self.at + 1 == self.line.len() { 0 } else { self.at + 1 };
        sample
    }
}

/// How a note is to be played.
pub(super) struct Stroke {
    pub voice: Voice,
    /// As a MIDI note number, with a fraction.
    pub pitch: f32,
    pub slide: f32,
    /// In frames.
    pub held: usize,
    pub seed: u32,
}

pub(super) struct Sounding {
    voice: Voice,
    age: usize,
    held: usize,
    attack: f32,
    level: f32,
    /// What `level` is multiplied by at each frame: while held, and after.
    decays: [f32; 2],
    gain: f32,
    /// In turns, and their gain at each frame. Three partials need not be in tune with each other.
    phases: [f32; 3],
    stride: f32,
    bend: f32,
    filtered: [f32; 2],
    noise: Noise,
    gut: Gut,
}

impl Sounding {
    pub fn new(Stroke { voice, pitch, slide, held, seed }: Stroke) -> Self {
        let (attack, decay, release, gain) = shape(voice);
        let stride = 440.0 * ((pitch - 69.0) / 12.0).exp2() / SECOND;
        let mut noise = Noise(seed.wrapping_mul(0x9e37_79b9));
        Self {
            voice,
            age: 0,
            held,
            attack: attack * SECOND,
            level: 1.0,
            decays: [decay, release].map(|seconds| (-1.0 / (seconds * SECOND)).exp()),
            gain,
            phases: [0.0; 3],
            stride,
            bend: (slide / 12.0 / held as f32).exp2(),
            filtered: [0.0; 2],
            gut: if voice == Voice::Pluck { Gut::plucked(1.0 / stride, &mut noise) } else { Gut::default() },
            noise,
        }
    }

    pub fn is_over(&self) -> bool {
        self.level < SILENCE
    }

    /// Moves a partial on at some multiple of the pitch, and gives its phase.
    fn turn(&mut self, partial: usize, multiple: f32) -> f32 {
        let phase = self.phases[partial] + self.stride * multiple;
        self.phases[partial] = phase - phase as i32 as f32;
        self.phases[partial]
    }

    /// Two poles of low-pass; `openness` is from 0 to 1.
    fn muffle(&mut self, sample: f32, openness: f32) -> f32 {
        self.filtered[0] += openness * (sample - self.filtered[0]);
        self.filtered[1] += openness * (self.filtered[0] - self.filtered[1]);
        self.filtered[1]
    }

    fn wave(&mut self) -> f32 {
        let (level, seconds) = (self.level, self.age as f32 / SECOND);
        match self.voice {
            Voice::Pluck => self.gut.next(),
            // The overtones let a small speaker suggest a note that it cannot play.
            Voice::Bass => {
                let phase = self.turn(0, 1.0);
                sine(phase) + level * (0.5 * sine(2.0 * phase) + 0.2 * sine(3.0 * phase))
            }
            Voice::Whistle => {
                let phase = self.turn(0, 1.0 + 0.004 * (seconds * 2.0).min(1.0) * sine(5.0 * seconds));
                sine(phase) + 0.12 * sine(2.0 * phase) + 0.01 * self.noise.next()
            }
            Voice::Bell => {
                let overtones = 0.35 * sine(self.turn(1, 2.0)) + 0.2 * level * sine(self.turn(2, 4.07));
                sine(self.turn(0, 1.0)) + level * overtones
            }
            Voice::Pulse => {
                let phase = self.turn(0, 1.0);
                let square = saw(phase, self.stride) - saw((phase + 0.35) % 1.0, self.stride);
                self.muffle(square, 0.08 + 0.25 * level * level)
            }
            // A reed with its fundamental taken out is nasal.
            Voice::Honk => {
                let phase = self.turn(0, 1.0 + 0.02 * sine(38.0 * seconds));
                self.muffle(1.6 * saw(phase, self.stride) + 0.7 * sine(phase), 0.4)
            }
            Voice::Thump => sine(self.turn(0, 0.5 + 1.5 * level * level)),
            Voice::Tick => {
                let hiss = self.noise.next();
                hiss - self.muffle(hiss, 0.6)
            }
            Voice::Clank => {
                let (low, high) = (sine(self.turn(0, 4.3)), sine(self.turn(1, 7.13)));
                0.6 * low * sine(self.turn(2, 2.71)) + 0.4 * high + 0.25 * level * self.noise.next()
            }
            Voice::Rustle => {
                let (hiss, openness) = (self.noise.next(), (self.stride * 18.0).min(0.8));
                self.muffle(hiss, openness) * (0.3 / openness).sqrt().min(2.0)
            }
        }
    }

    /// Adds itself to what is there.
    pub fn play(&mut self, frames: &mut [Frame], [left, right]: Frame) {
        for frame in frames {
            let is_held = self.age < self.held;
            let sample = self.wave() * self.level * self.gain * (self.age as f32 / self.attack).min(1.0);
            *frame = [frame[0] + sample * left, frame[1] + sample * right];
            self.level *= self.decays[usize::from(!is_held)];
            self.stride *= if is_held { self.bend } else { 1.0 };
            self.age += 1;
        }
    }
}
