//! Marrow Run: looks at the path of each roll, as the screen shows it, and makes the best.

use std::collections::BTreeSet;

use super::effect::tiles;
use super::threat::FULL_HAND;
use super::{Habits, Options};
use crate::battle::{Battle, Order, Point, Roll, View};
use crate::content::Pos;

/// What a marrow is worth keeping for with an empty hand: this much, and this share of its damage.
const KEEPSAKE: (f32, f32) = (200.0, 0.7);

/// In damage, counted for more the nearer it is to the shed.
fn worth(view: &View, roll: &Roll, damage: f32) -> f32 {
    let urgency = |at: Point| 1.0 + (view.level.columns as f32 - tiles(at.x)).max(0.0).powi(2) / 10.0;
    let victim = |at: Point| {
        let row = view.machines().filter(|unit| unit.row == at.tile().y && unit.x.tile() >= at.tile().x);
        row.min_by_key(|unit| unit.x).map_or(damage.min(100.0), |unit| unit.toughness() as f32)
    };
    let dealt = |&(at, gained): &(Point, i32)| {
        (damage * (100 + gained).max(0) as f32 / 100.0).min(victim(at)) * urgency(at)
    };
    let wrecked = roll.wrecks.iter().map(|&(machine, at)| machine.def().at(1).cost as f32 * urgency(at));
    roll.hits.iter().map(dealt).sum::<f32>() + 0.6 * wrecked.sum::<f32>()
}

/// `None` unless the hand holds something that rolls, and the player minds what it rolls over.
pub fn options(battle: &Battle, view: &View, habits: Habits) -> Option<Options> {
    let line = view.level.red_line.filter(|_| habits.minds_ground && view.belt_wait.is_some())?;
    let plants: BTreeSet<_> = view.cards.iter().map(|card| card.plant).collect();
    let thrift = 1.0 - view.cards.len() as f32 / (FULL_HAND + 2) as f32;
    let mut rolls = Vec::new();
    for plant in plants {
        let damage = plant.def().at(1).damage as f32;
        let keepsake = thrift * (KEEPSAKE.0 + KEEPSAKE.1 * damage);
        for at in (1..=view.level.rows).flat_map(|row| [Pos::new(1, row), Pos::new(line, row)]) {
            let merit = battle.roll(plant, at).map(|roll| worth(view, &roll, damage) - keepsake);
            rolls.extend(merit.map(|merit| (merit, Order::Plant { plant, at })));
        }
    }
    let (merit, order) = rolls.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(vec![(merit > 0.0).then_some(order)])
}
