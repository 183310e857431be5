//! Lines plants up, and spends the sun on firepower.

use super::role::Role;
use crate::battle::{Battle, Order, Side};
use crate::content::PlantId;

pub fn order(battle: &Battle) -> Option<Order> {
    let strength = |plant: PlantId| Role::of(plant).fire().map_or(0, |fire| fire.strength(battle.level()));
    let best =
        battle.upgrades().max_by_key(|&(from, to, price)| (strength(to) - strength(from)) * 1000 / price);
    if let Some((from, _, _)) = best.filter(|&(.., price)| price <= battle.sun(Side::Plants)) {
        return Some(Order::Upgrade(from));
    }
    // A low swap lets more plants fall, which may make more lines.
    let swap = battle.open_swaps().into_iter().max_by_key(|&(_, second, lined_up)| (lined_up, second.y));
    swap.map(|(first, second, _)| Order::Swap(first, second))
}
