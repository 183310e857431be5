//! Seeded chance that gives the same draws on every machine and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// One stream of chance. Ranges are drawn here because rand's own methods may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Streams of one seed are independent: drawing from one never shifts another.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ stream.wrapping_mul(0xd134_2543_de82_ef95)))
    }

    /// Any 64-bit number, for seeding another game.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..n`, or 0 when `n` is 0.
    pub fn below(&mut self, n: usize) -> usize {
        ((u128::from(self.seed()) * n as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(0) as usize) as i32
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        chance > 0 && self.between(1, 100) <= chance
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn weighted<T: Copy>(&mut self, items: &[T], weight: impl Fn(T) -> usize) -> Option<T> {
        let mut roll = self.below(items.iter().map(|&item| weight(item)).sum());
        items.iter().copied().find(|&item| roll.checked_sub(weight(item)).map(|rest| roll = rest).is_none())
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Up to `count` different items, at random.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        self.shuffle(&mut items);
        items.truncate(count);
        items
    }
}
