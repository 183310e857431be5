//! Answers the zombies that the plants already down will not stop.

use super::forecast::{Forecast, Lane};
use super::garden::{Plan, is_dry};
use super::is_allowed;
use super::role::Role;
use crate::battle::{Battle, Order, Packet, Side};
use crate::content::{Class, Pos};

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

/// The packet and tile that would do the most good for their price.
pub fn plan(battle: &Battle, lanes: &[Lane]) -> Option<Plan> {
    let invaded = lanes.iter().filter(|lane| lane.is_invaded());
    let fights: Vec<(&Lane, Forecast)> = invaded.map(|lane| (lane, lane.clone().forecast())).collect();
    let soonest = fights.iter().filter_map(|(_, forecast)| forecast.first_loss).min().unwrap_or(i32::MAX);
    let is_urgent = |row| {
        fights
            .iter()
            .any(|(lane, forecast)| lane.row == row && forecast.first_loss.is_some_and(|at| at <= URGENT))
    };
    let mut best: Option<(i32, Plan)> = None;
    for packet in battle.packets().iter().filter(|packet| !battle.wait_for(packet).is_running()) {
        let (plant, role) = (packet.seed.plant, Role::of(packet.seed.plant));
        let shortfall = (packet.cost - battle.sun(Side::Plants)).max(0);
        let is_bomb = matches!(role, Role::Bomb(_));
        let fights_back = is_bomb || matches!(role, Role::Attacker(_) | Role::Wall | Role::Trap(_));
        if !fights_back || (shortfall > 0 && soonest <= IMMINENT) || shortfall > MOST_AWAITED {
            continue;
        }
        let is_tried = |at: &Pos| {
            let is_wanted = if is_bomb { soonest <= URGENT || packet.one_use } else { is_urgent(at.y) };
            is_wanted && (is_bomb || is_dry(battle, *at)) && battle.room_for(plant, *at).is_ok()
        };
        for at in battle
            .level()
            .tiles()
            .filter(|at| at.x <= battle.level().red_line.unwrap_or(at.x))
            .filter(is_tried)
        {
            let saved = |(lane, before): &(&Lane, Forecast)| {
                Some(before.harm - lane.with_plant(battle, plant, at)?.forecast().harm)
            };
            let gain = fights.iter().filter_map(saved).sum::<i32>() - price(battle, packet, role);
            let score = gain * 100 / (100 + 2 * shortfall) - misfit(battle, role, at);
            if score > best.as_ref().map_or(0, |best| best.0) {
                let order = Order::Plant { seed: packet.seed, at };
                best = Some((score, if shortfall > 0 { Plan::Save } else { Plan::Give(order) }));
            }
        }
    }
    let rescue = best.map(|(_, plan)| plan);
    rescue.filter(|plan| *plan != Plan::Save).or_else(|| feed(battle, &fights).map(Plan::Give)).or(rescue)
}

/// What using a packet gives up. A plant that stays on the lawn is mostly not wasted.
fn price(battle: &Battle, packet: &Packet, role: Role) -> i32 {
    match role {
        Role::Attacker(_) => packet.cost / 3,
        Role::Bomb(_) if packet.one_use => (KEEPSAKE.0 - KEEPSAKE.1 * battle.packets().len() as i32).max(1),
        Role::Bomb(_) | Role::Trap(_) if battle.sun(Side::Plants) >= PLENTY => packet.cost / 2,
        Role::Bomb(_) => packet.cost + 150,
        Role::Trap(_) if packet.one_use => 150,
        _ => packet.cost + 30,
    }
}

/// A small charge that settles ties: shooters go at the back but leave room for producers, and the rest in front.
fn misfit(battle: &Battle, role: Role, at: Pos) -> i32 {
    match role {
        Role::Attacker(fire) if fire.reaches_whole_lane() => {
            8 * (at.x - super::garden::first_post(battle)).abs()
        }
        _ => 4 * (at.x - super::garden::front(battle)).abs(),
    }
}

/// Plant food goes to the best attacker in a lane that is about to lose something, or that faces a boss.
fn feed(battle: &Battle, fights: &[(&Lane, Forecast)]) -> Option<Order> {
    let faces_boss = |row| {
        let mut bosses = battle.zombies().iter().filter(|zombie| zombie.kind.def().class == Class::Boss);
        bosses.any(|boss| (boss.row..=boss.last_row()).contains(&row))
    };
    let is_pressed = |(lane, forecast): &&(&Lane, Forecast)| {
        forecast.first_loss.is_some_and(|at| at <= 2 * IMMINENT) || faces_boss(lane.row)
    };
    let (lane, _) = fights.iter().filter(is_pressed).max_by_key(|(_, forecast)| forecast.harm)?;
    let is_firing = |plant: &&crate::battle::Plant| plant.at.y == lane.row && plant.barrage.is_running();
    if battle.plants().any(|plant| is_firing(&plant)) {
        return None;
    }
    let fed =
        battle.plants().filter(|plant| plant.at.y == lane.row && is_allowed(battle, Order::Feed(plant.at)));
    let attackers = fed.filter_map(|plant| Some((Role::of(plant.kind).fire()?.rate, -plant.at.x, plant.at)));
    attackers.max().map(|(.., at)| Order::Feed(at))
}
