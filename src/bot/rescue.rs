//! Answers the zombies that the plants already down will not stop.

use super::forecast::{Forecast, Lane};
use super::layout::{first_post, front, is_dry};
use super::role::Role;
use super::{Plan, is_allowed, vases};
use crate::battle::{Battle, Order, Packet, Side};
use crate::content::Pos;

/// A loss further off than this, in seconds, can wait.
const URGENT: i32 = 32;
/// With a loss this near, there is no saving up for a better answer.
const IMMINENT: i32 = 8;
/// The most sun that it waits for while a lane is in danger.
const MOST_AWAITED: i32 = 175;
/// With this much sun, a bomb is cheap.
const PLENTY: i32 = 1500;
/// What a free one-use packet is worth keeping for, in sun, less so much for each one in hand.
const KEEPSAKE: (i32, i32) = (450, 55);
/// What it is worth to have a bomb or a trap ready for something worse, in sun.
const READINESS: i32 = 150;

/// An invaded lane, and how it will go if left alone.
struct Fight<'a> {
    lane: &'a Lane,
    forecast: Forecast,
}

impl Fight<'_> {
    fn is_lost_within(&self, seconds: i32) -> bool {
        self.forecast.first_loss.is_some_and(|second| second <= seconds)
    }
}

pub fn plan(battle: &Battle, lanes: &[Lane]) -> Option<Plan> {
    let invaded = lanes.iter().filter(|lane| lane.is_invaded());
    let fights: Vec<Fight> = invaded.map(|lane| Fight { lane, forecast: lane.clone().forecast() }).collect();
    let ready = battle.packets().iter().filter(|packet| !battle.wait_for(packet).is_running());
    let answers = ready.filter_map(|packet| best_use(battle, &fights, packet));
    match answers.min_by_key(|(score, _)| -score).map(|(_, plan)| plan) {
        Some(Plan::Give(order)) => Some(Plan::Give(order)),
        waiting => feed(battle, &fights).map(Plan::Give).or(waiting),
    }
}

/// Where a packet would do the most good, and by how much that passes its price.
fn best_use(battle: &Battle, fights: &[Fight], packet: &Packet) -> Option<(i32, Plan)> {
    let (level, plant, role) = (battle.level(), packet.seed.plant, Role::of(packet.seed.plant));
    let shortfall = (packet.cost - battle.sun(Side::Plants)).max(0);
    if shortfall > if fights.iter().any(|fight| fight.is_lost_within(IMMINENT)) { 0 } else { MOST_AWAITED } {
        return None;
    }
    let urgent = || fights.iter().filter(|fight| fight.is_lost_within(URGENT));
    let is_wanted = |at: Pos| match role {
        Role::Bomb(_) => packet.one_use || urgent().next().is_some(),
        Role::Attacker(_) | Role::Wall | Role::Trap(_) => {
            urgent().any(|fight| fight.lane.row == at.y) && is_dry(battle, at)
        }
        _ => false,
    };
    let fits = |at: Pos| level.red_line.is_none_or(|line| at.x <= line) && battle.room_for(plant, at).is_ok();
    let score = |at: Pos| {
        let saved = |fight: &Fight| {
            Some(fight.forecast.danger() - fight.lane.with_plant(battle, plant, at)?.forecast().danger())
        };
        let gain = fights.iter().filter_map(saved).sum::<i32>() - price(battle, packet, role);
        gain * 100 / (100 + 2 * shortfall) - misfit(battle, role, at)
    };
    let scored = level.tiles().filter(|&at| is_wanted(at) && fits(at)).map(|at| (score(at), at));
    let (score, at) = scored.min_by_key(|(score, _)| -score).filter(|(score, _)| *score > 0)?;
    Some((score, if shortfall > 0 { Plan::Save } else { Plan::Give(Order::Plant { seed: packet.seed, at }) }))
}

/// What using a packet gives up. A plant that stays on the lawn is mostly not wasted.
fn price(battle: &Battle, packet: &Packet, role: Role) -> i32 {
    match role {
        Role::Attacker(_) => packet.cost / 3,
        Role::Bomb(_) | Role::Trap(_) if vases::hides_a_giant(battle) => 3 * READINESS,
        Role::Bomb(_) if packet.one_use => (KEEPSAKE.0 - KEEPSAKE.1 * battle.packets().len() as i32).max(1),
        Role::Bomb(_) | Role::Trap(_) if battle.sun(Side::Plants) >= PLENTY => packet.cost / 2,
        Role::Bomb(_) => packet.cost + READINESS,
        Role::Trap(_) if packet.one_use => READINESS,
        _ => packet.cost + READINESS / 5,
    }
}

/// A small charge for straying from the layout, which settles ties.
fn misfit(battle: &Battle, role: Role, at: Pos) -> i32 {
    match role {
        Role::Attacker(fire) if fire.reaches_whole_lane() => 8 * (at.x - first_post(battle)).abs(),
        _ => 4 * (at.x - front(battle)).abs(),
    }
}

/// Plant food goes to the best attacker in a lane that is about to lose something, or that faces a boss.
fn feed(battle: &Battle, fights: &[Fight]) -> Option<Order> {
    let faces_boss = |row| battle.boss().is_some_and(|(_, boss)| (boss.row..=boss.last_row()).contains(&row));
    let pressed =
        fights.iter().filter(|fight| fight.is_lost_within(2 * IMMINENT) || faces_boss(fight.lane.row));
    let row = pressed.max_by_key(|fight| fight.forecast.danger())?.lane.row;
    let plants = || battle.plants().filter(|plant| plant.at.y == row);
    if plants().any(|plant| plant.barrage.is_running()) {
        return None;
    }
    let hungry = plants().filter(|plant| is_allowed(battle, Order::Feed(plant.at)));
    let attackers =
        hungry.filter_map(|plant| Some((Role::of(plant.kind).fire()?.rate, -plant.at.x, plant.at)));
    attackers.max().map(|(.., at)| Order::Feed(at))
}
