//! The rules and physics of Springtail and Goal Kick, a step at a time. The clock is in `app`; nothing here draws. It
//! uses `content`.

pub mod kick;
pub mod springtail;

use std::time::Duration;

/// Both games move in steps of this length, so the frame rate never changes what happens.
pub const STEP: Duration = Duration::from_millis(5);
pub const STEP_SECONDS: f32 = STEP.as_millis() as f32 / 1000.0;

/// Goes from 0 to 1 and back at an even pace, once for each whole `phase`.
pub fn to_and_fro(phase: f32) -> f32 {
    1.0 - (2.0 * (phase - phase.floor()) - 1.0).abs()
}

/// The value `share` of the way from one to another.
pub fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Starts and ends gently as `share` goes from 0 to 1, and holds still outside that.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Chance in the fractions that the arcade works in.
trait Roll {
    fn within(&mut self, low: f32, high: f32) -> f32;

    fn chance(&mut self, share: f32) -> bool {
        self.within(0.0, 1.0) < share
    }
}

impl Roll for crate::content::Dice {
    fn within(&mut self, low: f32, high: f32) -> f32 {
        blend(low, high, self.below(10_001) as f32 / 10_000.0)
    }
}
