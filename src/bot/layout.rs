//! The plan of a garden: producers at the back, attackers in the middle, walls in front.

use super::role::Role;
use crate::battle::{Battle, Packet};
use crate::content::{Layer, Pos};

/// The columns kept for producers.
pub const BEDS: i32 = 2;

/// The column for walls: short of the sea, a boss's feet and the red line.
pub fn front(battle: &Battle) -> i32 {
    let level = battle.level();
    let sea = level.hazards.tide.as_ref().map(|tide| tide.line);
    let boss = level.boss.map(|_| level.columns - 3);
    [sea, boss, level.red_line].into_iter().flatten().fold(level.columns - 2, i32::min)
}

/// The column where attackers start.
pub fn first_post(battle: &Battle) -> i32 {
    let is_producer = |packet: &Packet| matches!(Role::of(packet.seed.plant), Role::Producer(_));
    if battle.packets().iter().any(is_producer) { (front(battle) - 1).clamp(1, BEDS + 1) } else { 1 }
}

/// Whether a plant here is safe from the tide.
pub fn is_dry(battle: &Battle, at: Pos) -> bool {
    battle.level().hazards.tide.as_ref().is_none_or(|tide| at.x < tide.line)
        || battle.tile(at).is_some_and(|tile| tile.plant(Layer::Pad).is_some())
}
