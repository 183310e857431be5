//! Plays the zombies: saves up for the group that does the most harm for its price, and sends it in.

use super::forecast::Lane;
use crate::battle::{Battle, Offer, Order, Side};
use crate::content::{House, Pos};

/// The most zombies of a kind that it plans to send down a lane together.
const LARGEST_GROUP: i32 = 4;
/// Added to every price, so that one strong push is preferred to a trickle.
const TURN: i32 = 50;

pub fn order(battle: &Battle) -> Option<Order> {
    let (level, sun) = (battle.level(), battle.sun(Side::Zombies));
    let column = level.red_line? + 1;
    let offers: Vec<Offer> = battle.offers().filter(|offer| !offer.wait.is_running()).collect();
    if offers.iter().all(|offer| offer.cost > sun) {
        return None;
    }
    let has_income = level.horde.as_ref().is_some_and(|horde| horde.income != (0, 0))
        || battle.zombies().iter().any(|zombie| zombie.kind.def().cost == 0 && zombie.is_hostile());
    let mut best = None;
    for lane in
        Lane::all(battle).iter().filter(|lane| level.house != House::Brains || battle.is_guarded(lane.row))
    {
        let before = lane.clone().forecast().harm;
        for (offer, count) in
            offers.iter().flat_map(|offer| (1..=LARGEST_GROUP).map(move |count| (offer, count)))
        {
            let price = offer.cost * count;
            if (price > sun && !has_income) || (count > 1 && offer.recharge.is_running()) {
                continue;
            }
            let harm = lane.with_zombies(offer.zombie, count as usize, column).forecast().harm - before;
            let value = harm * 100 / (price + TURN + (price - sun).max(0) / 2);
            if best.is_none_or(|(most, _, _)| value > most) {
                best = Some((
                    value,
                    price,
                    Order::PlaceZombie { zombie: offer.zombie, at: Pos::new(column, lane.row) },
                ));
            }
        }
    }
    best.filter(|&(_, price, _)| price <= sun).map(|(.., order)| order)
}
