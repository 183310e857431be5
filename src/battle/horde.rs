//! The zombies' side, when a player has it: its purse, its income and what it can buy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Battle, Refusal, Side};
use crate::content::{Named, Pos, Time, ZombieId};

const PAYDAY: Time = Time::secs(5);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct HordeState {
    pub sun: i32,
    ready_at: BTreeMap<ZombieId, Time>,
}

/// A zombie for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub zombie: ZombieId,
    pub cost: i32,
    /// Until it can be bought, and how long that wait was.
    pub wait: Time,
    pub recharge: Time,
}

impl Battle {
    pub fn offers(&self) -> impl Iterator<Item = Offer> {
        self.level.horde.iter().flat_map(move |horde| {
            horde.zombies.iter().map(move |&(zombie, cost)| {
                let bought = self.horde.ready_at.get(&zombie);
                let (ready_at, recharge) =
                    bought.map_or((horde.first, horde.first), |&at| (at, horde.recharge));
                Offer { zombie, cost, wait: (ready_at - self.now).max(Time::ZERO), recharge }
            })
        })
    }

    /// Whether an offer is ready and can be paid for.
    pub fn can_buy(&self, offer: &Offer) -> Result<(), Refusal> {
        let name = offer.zombie.name();
        if offer.wait.is_running() && self.horde.ready_at.is_empty() {
            Err(Refusal::TooEarly(offer.wait))
        } else if offer.wait.is_running() {
            Err(Refusal::Recharging { name, left: offer.wait })
        } else if offer.cost > self.horde.sun {
            Err(Refusal::TooLittleSun { name, cost: offer.cost, have: self.horde.sun })
        } else {
            Ok(())
        }
    }

    pub(super) fn can_afford_a_zombie(&self) -> bool {
        let has_income = self.level.horde.as_ref().is_some_and(|horde| horde.income != (0, 0));
        has_income || self.offers().any(|offer| offer.cost <= self.horde.sun)
    }

    pub(super) fn lay_horde(&mut self) {
        let Some(horde) = self.level.horde.clone() else { return };
        self.horde.sun = horde.sun;
        // Dealt like cards, so that every garden of a level has the same plants in different places.
        let beds = self.places(|at, tile| at.x <= self.level.red_line.unwrap_or(0) && tile.is_bare());
        let deck: Vec<_> = horde.garden.iter().copied().cycle().take(beds.len()).collect();
        for (at, plant) in beds.into_iter().zip(self.dice.sample(deck, usize::MAX)) {
            self.put_plant(plant, at);
        }
        if let Some(producer) = horde.producer {
            for row in 1..=self.level.rows {
                self.spawn(producer, Pos::new(self.level.columns, row).into());
            }
        }
    }

    pub(super) fn tick_horde(&mut self) {
        if let Some(horde) = &self.level.horde
            && self.now.0 % PAYDAY.0 == 0
        {
            self.pay(Side::Zombies, horde.income.0 + horde.income.1 * (self.now.0 / Time::secs(60).0));
        }
    }

    fn offer_of(&self, zombie: ZombieId) -> Result<Offer, Refusal> {
        self.offers().find(|offer| offer.zombie == zombie).ok_or(Refusal::NotForSale(zombie))
    }

    pub(super) fn check_placing(&self, zombie: ZombieId, at: Pos) -> Result<(), Refusal> {
        let offer = self.offer_of(zombie)?;
        self.on_lawn(at)?;
        match self.level.red_line {
            Some(line) if at.x <= line => Err(Refusal::BeforeRedLine(line)),
            _ => self.can_buy(&offer),
        }
    }

    pub(super) fn place_zombie(&mut self, zombie: ZombieId, at: Pos) {
        self.horde.sun -= self.offer_of(zombie).map_or(0, |offer| offer.cost);
        let recharge = self.level.horde.as_ref().filter(|_| !self.no_cooldown).map(|horde| horde.recharge);
        self.horde.ready_at.insert(zombie, self.now + recharge.unwrap_or_default());
        self.spawn(zombie, at.into());
    }
}
