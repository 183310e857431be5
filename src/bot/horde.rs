//! The machines' side: saves up for the group that puts most at risk for its price, and sends it in.

use super::lawn::Lawn;
use super::role::Roles;
use super::threat::{Foe, Threat};
use super::{Habits, Options};
use crate::battle::{Order, View};
use crate::content::{House, Pos, Side, Trait};

/// The most machines of a kind that it sends down a row together.
const LARGEST_GROUP: i32 = 4;
/// Added to every price, so that one strong push is preferred to a trickle.
const BOTHER: i32 = 60;
/// What a tile of road is worth.
const ROAD: f32 = 80.0;
/// How many groups an expert chooses among.
const SHORTLIST: usize = 5;

/// What it is worth, in sun, to pave from a tile up to the first plant, unless a paver is already on its way.
fn road_to_lay(view: &View, from: Pos) -> f32 {
    let is_in_hand = view.machines().any(|unit| unit.row == from.y && unit.is(Trait::Paves));
    let front = view.plants().filter(|plant| plant.row == from.y).map(|plant| plant.tile().x).max();
    let tiles = front.filter(|_| !is_in_hand).map_or(0, |front| (from.x - front - 2).max(0));
    tiles as f32 * ROAD
}

pub fn options(view: &View, habits: Habits, roles: &mut Roles) -> Options {
    let (level, sun) = (&view.level, view.sun(Side::Machines));
    if view.offers.iter().all(|offer| offer.usable.is_err()) {
        return Vec::new();
    }
    let can_wait = level.horde.as_ref().is_some_and(|horde| horde.income != (0, 0))
        || view.machines().any(|unit| unit.kind.def().makes_sun());
    let (lawn, threat) = (Lawn::of(view, true, roles), Threat::present(view));
    let mut groups = Vec::new();
    for row in (1..=level.rows).filter(|&row| level.house != House::Sockets || view.is_guarded(row)) {
        let line = level.red_line.unwrap_or(level.columns - 1);
        let column = if habits.minds_ground { view.road_ends[row as usize - 1] } else { line + 1 };
        let (at, raid) = (Pos::new(column, row), threat.rows[row as usize - 1]);
        let road =
            if habits.minds_ground && level.house == House::Sockets { road_to_lay(view, at) } else { 0.0 };
        let before = lawn.risk_in(row, &raid);
        for offer in view.offers.iter().filter(|offer| !offer.wait.is_running()) {
            let (mut raid, foe) = (raid, Foe::fresh(view, offer.machine, at));
            let largest = if offer.recharge.is_running() { 1 } else { LARGEST_GROUP };
            for price in
                (1..=largest).map(|count| count * offer.cost).filter(|&price| can_wait || price <= sun)
            {
                raid.add(foe);
                let paved = if offer.machine.def().has(Trait::Paves) { road } else { 0.0 };
                let merit = (lawn.risk_in(row, &raid) - before + paved)
                    / (price + BOTHER + (price - sun).max(0) / 4) as f32;
                groups.push((
                    merit,
                    (price <= sun).then_some(Order::PlaceMachine { machine: offer.machine, at }),
                ));
            }
        }
    }
    groups.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut options = Options::new();
    for (_, option) in groups {
        if options.len() < SHORTLIST && !options.contains(&option) {
            options.push(option);
        }
    }
    options
}
