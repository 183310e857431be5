//! The synthesiser and the mixer: tunes in, samples out. It uses `battle` and `content`, and it knows no device or
//! clock. Its chance is its own, so it cannot change a game.

mod cue;
mod mixer;
mod performance;
mod recording;
mod room;
mod voice;

pub use cue::{Cue, Effect, Theme};
pub use mixer::{Mixer, Mood};
pub use recording::{record, wav};

/// Frames a second.
pub const RATE: usize = 44_100;

/// A sample for the left, and one for the right.
pub type Frame = [f32; 2];
