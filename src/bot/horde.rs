//! Plays the zombies: saves up for the group that does the most harm for its price, and sends it in.

use super::forecast::Lane;
use crate::battle::{Battle, Offer, Order, Side};
use crate::content::{House, Pos, Special};

/// The most zombies of a kind that it sends down a lane together.
const LARGEST_GROUP: usize = 4;
/// Added to every price, so that one strong push is preferred to a trickle.
const TURN: i32 = 50;

/// Health alone counts for little: zombies that die on the way have done nothing.
fn threat(lane: Lane) -> i32 {
    let forecast = lane.forecast();
    forecast.harm + forecast.bulk / 4
}

fn has_income(battle: &Battle) -> bool {
    let mut specials = battle.zombies().iter().filter_map(|zombie| zombie.kind.def().special.as_ref());
    battle.level().horde.as_ref().is_some_and(|horde| horde.income != (0, 0))
        || specials.any(|special| matches!(special, Special::MakeSun { .. }))
}

/// An order for each zombie of the best group, once all of it can be paid for.
pub fn group(battle: &Battle) -> Option<Vec<Order>> {
    let (level, sun, can_wait) = (battle.level(), battle.sun(Side::Zombies), has_income(battle));
    let column = level.red_line? + 1;
    let offers: Vec<Offer> = battle.offers().filter(|offer| !offer.wait.is_running()).collect();
    if offers.iter().all(|offer| offer.cost > sun) {
        return None;
    }
    let largest = |offer: &Offer| if offer.recharge.is_running() { 1 } else { LARGEST_GROUP };
    let groups = offers
        .iter()
        .flat_map(|offer| (1..=largest(offer)).map(|count| (offer.zombie, count, offer.cost * count as i32)));
    let groups = groups.filter(|&(.., price)| can_wait || price <= sun);
    let lanes = Lane::all(battle);
    let targets = lanes.iter().filter(|lane| level.house != House::Brains || battle.is_guarded(lane.row));
    let options = targets.flat_map(|lane| {
        let before = threat(lane.clone());
        groups.clone().map(move |(zombie, count, price)| {
            let harm = threat(lane.with_zombies(zombie, count, column)) - before;
            let value = harm * 1000 / (price + TURN + (price - sun).max(0) / 2);
            (value, price, count, Order::PlaceZombie { zombie, at: Pos::new(column, lane.row) })
        })
    });
    let (_, price, count, order) = options.min_by_key(|(value, ..)| -value)?;
    (price <= sun).then(|| vec![order; count])
}
