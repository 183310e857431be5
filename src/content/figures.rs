//! A unit's numbers, and how upgrades, difficulty, gifts and statuses change them.

use serde::Deserialize;

use super::{Dist, Time, Traits, percent_of};

/// The difficulty at which the pack's figures hold as written.
pub const NORMAL_DIFFICULTY: u8 = 3;

/// A figure that grows with the difficulty, such as a machine's health.
pub fn at_difficulty(figure: i32, difficulty: u8) -> i32 {
    let normal = i32::from(NORMAL_DIFFICULTY);
    (figure.saturating_mul(difficulty.into()).saturating_add(normal / 2)) / normal
}

/// The same, for one that an easier game leaves as it is.
pub fn when_harder(figure: i32, difficulty: u8) -> i32 {
    at_difficulty(figure, difficulty.max(NORMAL_DIFFICULTY))
}

macro_rules! figures {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $most:expr,)+) => {
        /// As a file gives them, or as an upgrade adds to them.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Figures { $($(#[$doc])* pub $name: $type,)+ }

        impl Figures {
            pub(super) fn plus(self, other: Self) -> Self {
                Self { $($name: self.$name + other.$name,)+ }
            }

            /// The name and the limit of the first figure that is too large, or too far below zero.
            pub(super) fn out_of_range(&self, may_be_negative: bool) -> Option<(&'static str, String)> {
                $(let least = if may_be_negative { -$most } else { <$type>::default() };
                if !(least..=$most).contains(&self.$name) {
                    return Some((stringify!($name), format!("must be from {least} to {}.", $most)));
                })+
                None
            }
        }
    };
}

figures! {
    /// A plant's price in sun, or a machine's share of a wave's budget.
    cost: i32 = 100_000,
    recharge: Time = Time::secs(3600),
    health: i32 = 1_000_000,
    damage: i32 = 100_000,
    /// Damage a second, to what blocks its way.
    bite: i32 = 100_000,
    /// Tiles a second.
    speed: Dist = Dist::tiles(4),
    /// The wait before it is first ready, and then between one time and the next.
    delay: Time = Time::secs(3600),
    every: Time = Time::secs(3600),
    reach: Dist = Dist::tiles(20),
    sun: i32 = 100_000,
    /// How many targets, shots or the like, as its rules say.
    count: i32 = 100,
    /// How often it acts when ready before it is used up, or 0 for no limit.
    uses: i32 = 1000,
    /// Added to the timed statuses that it gives.
    lingers: Time = Time::secs(3600),
}

/// What a status, a casing or the shade makes of its holder, each in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Influence {
    /// How fast it gets ready and bites.
    pub pace: u16,
    pub speed: u16,
    /// Of its attacks and its bite.
    pub damage: u16,
    pub reach: u16,
    pub sun: u16,
    /// Of the damage that it takes.
    pub harm: u16,
    pub traits: Traits,
}

impl Default for Influence {
    fn default() -> Self {
        Self {
            pace: 100,
            speed: 100,
            damage: 100,
            reach: 100,
            sun: 100,
            harm: 100,
            traits: Traits::default(),
        }
    }
}

/// A unit's figures as they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub traits: Traits,
    pub figures: Figures,
    /// In percent, as in [`Influence`].
    pub pace: i32,
    pub harm: i32,
}

impl Stats {
    /// Puts them under an influence, `times` over. Its effect adds up with each, and multiplies with other influences.
    pub fn influence(&mut self, influence: &Influence, times: u8) {
        let scale = |figure: &mut i32, percent: u16| {
            *figure = percent_of(*figure, (100 + (i32::from(percent) - 100) * i32::from(times)).max(0));
        };
        scale(&mut self.pace, influence.pace);
        scale(&mut self.harm, influence.harm);
        scale(&mut self.figures.speed.0, influence.speed);
        scale(&mut self.figures.damage, influence.damage);
        scale(&mut self.figures.bite, influence.damage);
        scale(&mut self.figures.reach.0, influence.reach);
        scale(&mut self.figures.sun, influence.sun);
        self.traits = self.traits.with(influence.traits);
    }
}

impl std::ops::Deref for Stats {
    type Target = Figures;

    fn deref(&self) -> &Figures {
        &self.figures
    }
}
