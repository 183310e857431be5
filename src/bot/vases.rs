//! Breaks vases one at a time, where the lawn is best able to take what comes out.

use super::forecast::Lane;
use crate::battle::{Battle, Order, VaseMark};

/// Packets are kept until a zombie shows where they are needed, but the hand must have room for more.
const MOST_KEPT: usize = 6;

pub fn is_hand_full(battle: &Battle) -> bool {
    battle.packets().len() > MOST_KEPT
}

pub fn hides_a_giant(battle: &Battle) -> bool {
    battle.tiles().any(|(_, tile)| tile.vase.is_some_and(|vase| vase.mark == VaseMark::Giant))
}

pub fn order(battle: &Battle, lanes: &[Lane]) -> Option<Order> {
    let is_calm = lanes.iter().all(|lane| !lane.is_invaded());
    let is_losing = || lanes.iter().any(|lane| lane.clone().forecast().first_loss.is_some());
    let vases = battle.tiles().filter_map(|(at, tile)| Some((at, tile.vase?.mark)));
    let (at, mark) = vases.max_by_key(|&(at, mark)| {
        let firepower = lanes[at.y as usize - 1].firepower();
        (mark == VaseMark::Plant, mark != VaseMark::Giant, firepower.min(26) / 13 * 2 + at.x)
    })?;
    // With nothing in hand to stop a zombie, the next vase is the only hope.
    let is_time = is_calm || mark == VaseMark::Plant || (mark == VaseMark::Plain && is_losing());
    let can_wait = is_hand_full(battle) && battle.plants().count() < battle.packets().len();
    (is_time && !can_wait).then_some(Order::BreakVase(at))
}
