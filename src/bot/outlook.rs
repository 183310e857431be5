//! How a player weighs now against later.

use super::Habits;
use super::effect::secs;
use crate::battle::View;
use crate::content::Goal;

/// The first few producers pay for the rest, so they count as this much more sun a second.
const FIRST_INCOME: f32 = 15.0;
/// About how long a wave lasts, in seconds.
const WAVE: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct Outlook {
    /// The sun a second at which it wants no more, and the longest that it expects a producer to pay for.
    pub income: f32,
    pub payback: f32,
    /// With this much sun, it digs up a plant to make room for a better.
    pub rich: i32,
    /// The least that a lasting plant must gain, as a share of its price, until it is rich.
    pub least: f32,
    /// How many columns behind its front a fighting plant belongs: whatever its reach, and for each tile of that.
    pub setback: (f32, f32),
}

impl Outlook {
    /// With a belt or a fixed purse, there is nothing to build up to.
    pub fn of(habits: Habits, view: &View) -> Self {
        let can_grow_sun = || view.cards.iter().any(|card| !card.one_use && card.plant.def().makes_sun());
        match habits.builds_for_later && can_grow_sun() {
            false => Self { income: 26.0, payback: 190.0, rich: 400, least: 0.15, setback: (0.0, 0.6) },
            true => Self { income: 36.0, payback: 290.0, rich: 150, least: 0.28, setback: (0.6, 1.15) },
        }
    }

    /// What a lawn's income is worth over the rest of the level. Each further sun a second is worth less.
    pub fn income_worth(self, view: &View, income: f32) -> f32 {
        let waves_left =
            view.level.wave_count().map(|count| count.saturating_sub(view.wave) as f32 * WAVE + WAVE);
        let left = view.time_left().map(secs).or(waves_left).unwrap_or(self.payback).min(self.payback);
        let (enough, zeal) = if matches!(view.level.win, Goal::Sun(_)) {
            (self.income * 5.0, 1.5)
        } else {
            (self.income, 1.0)
        };
        let income = income.min(enough);
        let first = FIRST_INCOME * income / (income + 4.7);
        zeal * left * (first + income * (1.0 - income / enough / 2.0))
    }
}
