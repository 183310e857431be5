//! From real time to ticks.

use std::time::Duration;

use crate::content::{NORMAL_DIFFICULTY, Time};

/// A tick in real time, at the usual speed.
pub const TICK: Duration = Duration::from_millis(Time::TICK.0 as u64);
/// In percent of the usual.
pub const SPEEDS: [u32; 5] = [50, 100, 150, 200, 300];
/// After a stall, the game goes on from where it was and does not race to catch up.
const LONGEST_STEP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Of [`SPEEDS`].
    gear: usize,
    pub is_paused: bool,
    /// Game time that has passed since the last tick.
    lag: Duration,
}

impl Default for Clock {
    fn default() -> Self {
        Self { gear: 1, is_paused: false, lag: Duration::ZERO }
    }
}

impl Clock {
    /// In percent of the usual.
    pub fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    /// The speed that is some steps faster, or slower.
    pub fn shifted(&self, by: isize) -> u32 {
        SPEEDS[self.gear.saturating_add_signed(by).min(SPEEDS.len() - 1)]
    }

    /// Takes the nearest of its speeds.
    pub fn set_speed(&mut self, percent: u32) {
        self.gear = (0..SPEEDS.len()).min_by_key(|&gear| SPEEDS[gear].abs_diff(percent)).unwrap_or_default();
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.lag.div_duration_f32(TICK)
    }

    /// Game time to real time, as a fraction. A harder game runs faster.
    fn rate(&self, difficulty: u8) -> (u32, u32) {
        (self.speed() * u32::from(difficulty), 100 * u32::from(NORMAL_DIFFICULTY))
    }

    /// How long a tick lasts in real time.
    pub fn real_tick(&self, difficulty: u8) -> Duration {
        let (game, real) = self.rate(difficulty);
        TICK * real / game
    }

    pub(super) fn run(&mut self, elapsed: Duration, difficulty: u8) -> u32 {
        if self.is_paused {
            return 0;
        }
        let (game, real) = self.rate(difficulty);
        self.lag += elapsed.min(LONGEST_STEP) * game / real;
        let ticks = (self.lag.as_micros() / TICK.as_micros()) as u32;
        self.lag -= TICK * ticks;
        ticks
    }
}
