//! Rolls nuts at the nearest zombies, and keeps the heavy ones for armour and crowds.

use super::is_allowed;
use super::role::Role;
use crate::battle::{Battle, Order, Zombie};
use crate::content::{Dist, Pos};

/// A nut that deals this much is kept until it has as much health in front of it.
const HEAVY: i32 = 1000;
/// A zombie this near the house gets whatever there is.
const TOO_NEAR: Dist = Dist::tiles(4);
/// With this many nuts in hand, the belt is about to stop.
const MANY: usize = 7;

pub fn order(battle: &Battle) -> Option<Order> {
    let level = battle.level();
    let nuts = battle.packets().iter().filter_map(|packet| match Role::of(packet.seed.plant) {
        Role::Roller(damage) => Some((packet.seed, damage)),
        _ => None,
    });
    let in_row = |row| battle.zombies().iter().filter(move |zombie| zombie.row == row && zombie.is_hostile());
    let is_served =
        |row| battle.shots().iter().any(|shot| shot.at.y.tile() == row && shot.velocity.y == Dist::ZERO);
    let rolls = nuts.flat_map(|(seed, damage)| {
        (1..=level.rows).filter(move |&row| !is_served(row)).filter_map(move |row| {
            let nearest = in_row(row).map(|zombie| zombie.x).min().filter(|x| x.tile() <= level.columns)?;
            let health: i32 = in_row(row).map(Zombie::toughness).sum();
            let is_heavy = damage >= HEAVY;
            let is_due =
                !is_heavy || health >= HEAVY || nearest <= TOO_NEAR || battle.packets().len() >= MANY;
            let at = Pos::new(level.red_line.unwrap_or(1).min(nearest.tile() - 1).max(1), row);
            let order = Order::Plant { seed, at };
            (is_due && is_allowed(battle, order)).then_some(((is_heavy != (health >= HEAVY), nearest), order))
        })
    });
    rolls
        .min_by_key(|&((is_ill_matched, nearest), _)| (nearest > TOO_NEAR, is_ill_matched, nearest))
        .map(|roll| roll.1)
}
