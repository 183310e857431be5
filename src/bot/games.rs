//! Orders other than planting: starting waves, opening parcels, and swapping.

use super::role::{Placed, Roles};
use super::{Habits, Options, parcels};
use crate::battle::{Battle, Order, View};
use crate::content::{Goal, Pos, Side, Surface};

/// How many swaps an expert chooses among.
const SHORTLIST: usize = 3;

/// Picks up a packet that is lying on the ground.
pub fn packet(battle: &Battle, view: &View) -> Option<Order> {
    let mut orders = view.dropped.iter().map(|dropped| Order::CollectSeed(dropped.at));
    orders.find(|&order| battle.check(Side::Plants, order).is_ok())
}

/// With nothing left to plant, brings on more machines if the level waits for that, or is against the clock.
pub fn move_on(view: &View) -> Option<Order> {
    let is_quiet = !view.units.iter().any(|unit| unit.hostile && !unit.encased);
    let is_racing =
        matches!(view.level.win, Goal::Kills(_)) && view.level.lose.time.is_some() && view.wave > 0;
    if view.awaits_call || (view.can_call && is_racing && is_quiet) {
        return Some(Order::StartWaves);
    }
    is_quiet.then(|| parcels::next(view)).flatten()
}

/// Lines plants up, and spends the sun on firepower.
pub fn swaps(battle: &Battle, view: &View, habits: Habits, roles: &mut Roles) -> Options {
    let mut power = |plant| {
        let role = roles.of(&view.level, Placed::alone(plant, 1));
        role.power() + role.stats.health as f32 / 100.0
    };
    let upgrades = view
        .upgrades
        .iter()
        .map(|&(from, to, price)| ((power(to) - power(from)) / price.max(1) as f32, from, price));
    let best = upgrades.filter(|it| it.0 > 0.0).max_by(|a, b| a.0.total_cmp(&b.0));
    if let Some((_, from, _)) = best.filter(|it| it.2 <= view.sun(Side::Plants)) {
        return vec![Some(Order::Upgrade(from))];
    }
    // A swap on tarmac greens it. A low one lets more plants fall, which may make more lines.
    let mut open = battle.open_swaps();
    let paved =
        |at: Pos| usize::from(habits.minds_ground && view.tile(at).is_some_and(|it| it.is(Surface::Tarmac)));
    open.sort_by_key(|&(first, second, lined_up)| {
        std::cmp::Reverse((lined_up + paved(first) + paved(second), second.y))
    });
    open.into_iter().take(SHORTLIST).map(|(first, second, _)| Some(Order::Swap(first, second))).collect()
}
