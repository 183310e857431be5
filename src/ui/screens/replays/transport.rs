//! From real time to the ticks of a replay, at the viewer's own speed.

use std::time::Duration;

use crate::matches::TICK;

/// In percent of the game's own.
const SPEEDS: [u32; 6] = [25, 50, 100, 200, 400, 800];
/// After a stall, it goes on from where it was.
const LONGEST_STEP: Duration = Duration::from_millis(250);

pub struct Transport {
    /// Of [`SPEEDS`].
    gear: usize,
    /// Game time that has passed since the last tick.
    lag: Duration,
}

impl Default for Transport {
    fn default() -> Self {
        Self { gear: 2, lag: Duration::ZERO }
    }
}

impl Transport {
    /// How many times faster than the game it runs.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.gear] as f32 / 100.0
    }

    pub fn shift(&mut self, by: isize) {
        self.gear = self.gear.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.lag.div_duration_f32(TICK)
    }

    /// Gives the seconds of the game that pass in some real time, and the ticks that fall due.
    pub fn run(&mut self, elapsed: Duration) -> (f32, u32) {
        let passed = elapsed.min(LONGEST_STEP) * SPEEDS[self.gear] / 100;
        self.lag += passed;
        let ticks = (self.lag.as_micros() / TICK.as_micros()) as u32;
        self.lag -= TICK * ticks;
        (passed.as_secs_f32(), ticks)
    }
}
