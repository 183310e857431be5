//! Mixes a theme that follows the game with the effects of the moment.

use std::collections::HashMap;

use super::performance::{Layers, Manner, Performance};
use super::room::Room;
use super::voice::Noise;
use super::{Cue, Frame, RATE};
use crate::content::TuneId;

/// Gains move once in this many frames, by steps too small to hear.
const BLOCK: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE as f32;
const MAX_EFFECTS: usize = 12;
const LAST_WAVE_PACE: f32 = 1.12;
/// The theme makes way for an effect longer than this, in seconds.
const JINGLE: f32 = 2.0;
/// The least time between two of an effect. It grows with each that was heard lately.
const GAP: f32 = 0.07;
/// Seconds in which one playing of an effect is forgotten.
const MEMORY: f32 = 0.3;
/// Seconds in which a pause falls silent.
const HUSH: f32 = 0.03;

/// What the game is like just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    pub theme: Option<TuneId>,
    /// In percent.
    pub green: u8,
    pub is_last_wave: bool,
    /// Paused or muted. The theme keeps its place.
    pub is_hushed: bool,
    /// The volumes, from 0 to 10.
    pub music: u8,
    pub effects: u8,
}

impl Mood {
    pub fn is_audible(&self) -> bool {
        !self.is_hushed && (self.music, self.effects) != (0, 0)
    }

    fn layers(&self) -> Layers {
        // A lawn is seldom less than a third green for long.
        let green = ((f32::from(self.green) - 35.0) / 65.0).clamp(0.0, 1.0);
        [1.0, 0.35 + 0.65 * green, 1.0 - 0.75 * green, f32::from(u8::from(self.is_last_wave))]
    }
}

/// Equal steps of a setting sound about equal.
fn gain_of(volume: u8) -> f32 {
    (f32::from(volume) / 10.0).powi(2)
}

fn approach(value: &mut f32, target: f32, step: f32) {
    *value += (target - *value).clamp(-step, step);
}

pub struct Mixer {
    mood: Mood,
    /// The one that is wanted, and any that are fading out.
    themes: Vec<Performance>,
    effects: Vec<Performance>,
    /// For each effect, the frame at which it last began, and how many of it were then in mind.
    lately: HashMap<TuneId, (u64, f32)>,
    frame: u64,
    /// From 0 when hushed to 1.
    openness: f32,
    room: Room,
    noise: Noise,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            mood: Mood::default(),
            themes: Vec::new(),
            effects: Vec::new(),
            lately: HashMap::new(),
            frame: 0,
            openness: 0.0,
            room: Room::default(),
            noise: Noise(1),
        }
    }
}

impl Mixer {
    pub fn set(&mut self, mood: Mood) {
        self.mood = mood;
        if let Some(tune) = mood.theme.filter(|&tune| self.themes.iter().all(|theme| theme.tune != tune)) {
            let manner = Manner { gain: 0.0, layers: mood.layers(), ..Manner::AS_WRITTEN };
            self.themes.push(Performance::new(tune, manner));
        }
    }

    /// An effect that comes often is played less often and more softly, and never twice alike.
    pub fn play(&mut self, Cue { tune, pan }: Cue) {
        let (since, crowd) = self
            .lately
            .get(&tune)
            .map_or((f32::MAX, 0.0), |&(frame, crowd)| ((self.frame - frame) as f32 / RATE as f32, crowd));
        let is_unheard = self.mood.is_hushed || self.mood.effects == 0 || tune.def().loops;
        // What has not been heard lately is news, and gets in even among a crowd.
        let room = if since > 1.0 { 2 * MAX_EFFECTS } else { MAX_EFFECTS };
        if is_unheard || since < GAP * (1.0 + crowd) || self.effects.len() >= room {
            return;
        }
        let crowd = (crowd - since / MEMORY).max(0.0);
        self.lately.insert(tune, (self.frame, crowd + 1.0));
        let gain = gain_of(self.mood.effects) * (0.9 + 0.1 * self.noise.next()) / (1.0 + 0.25 * crowd);
        let mut effect = Performance::new(tune, Manner { gain, pan, ..Manner::AS_WRITTEN });
        if effect.seconds() < JINGLE {
            effect.manner.sharp = 0.6 * self.noise.next();
        }
        self.effects.push(effect);
    }

    pub fn fill(&mut self, frames: &mut [Frame]) {
        frames.fill([0.0; 2]);
        frames.chunks_mut(BLOCK).for_each(|block| self.fill_block(block));
    }

    fn fill_block(&mut self, block: &mut [Frame]) {
        self.frame += block.len() as u64;
        let wanted = f32::from(u8::from(self.mood.is_audible()));
        if wanted == 0.0 && self.openness == 0.0 {
            return self.effects.clear();
        }
        self.follow_mood();
        let audible = self.themes.iter_mut().filter(|theme| theme.manner.gain > 0.0);
        audible.chain(&mut self.effects).for_each(|performance| performance.play(block));
        self.effects.retain(|effect| !effect.is_over());
        for frame in block {
            approach(&mut self.openness, wanted, 1.0 / (HUSH * RATE as f32));
            *frame = self.room.pass(*frame).map(|sample| sample * self.openness);
        }
    }

    fn follow_mood(&mut self) {
        let (mood, has_jingle) = (self.mood, self.effects.iter().any(|effect| effect.seconds() >= JINGLE));
        for Performance { tune, manner, .. } in &mut self.themes {
            let is_wanted = mood.theme == Some(*tune) && !has_jingle;
            approach(
                &mut manner.gain,
                if is_wanted { gain_of(mood.music) } else { 0.0 },
                BLOCK_SECONDS / 0.3,
            );
            manner.pace = if mood.is_last_wave { LAST_WAVE_PACE } else { 1.0 };
            for (layer, wanted) in manner.layers.iter_mut().zip(mood.layers()) {
                approach(layer, wanted, BLOCK_SECONDS / 2.0);
            }
        }
        self.themes.retain(|theme| mood.theme == Some(theme.tune) || theme.manner.gain > 0.0);
    }
}
