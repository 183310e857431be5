//! The machines' side, when a player has it: its purse, its income and what it can buy.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::{MAX_SUN, Refusal};
use crate::content::{MachineId, NORMAL_DIFFICULTY, Named, Pos, Side, Surface, Time};

const PAYDAY: Time = Time::secs(5);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Horde {
    sun: i32,
    ready_at: BTreeMap<MachineId, Time>,
    no_recharge: bool,
}

/// A machine for sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub machine: MachineId,
    pub cost: i32,
    /// Until it can be bought, and how long that wait was.
    pub wait: Time,
    pub recharge: Time,
    pub usable: Result<(), Refusal>,
}

/// A lone player pays a sixth more for each step of difficulty above the normal, and a sixth less for each below.
fn price(field: &Field, listed: i32) -> i32 {
    let (normal, difficulty) = (i32::from(NORMAL_DIFFICULTY), i32::from(field.difficulty));
    let is_alone = field.level.solo_side() == Side::Machines;
    if is_alone { (listed * (normal + difficulty) / (2 * normal)).max(1) } else { listed }
}

/// The column nearest the shed in which a row takes a machine. For a lone player, the red line gives way as far as
/// clear tarmac runs unbroken from it.
pub(super) fn road_end(field: &Field, row: i32) -> i32 {
    let line = field.level.red_line.unwrap_or(0);
    let is_road = |&x: &i32| {
        let at = Pos::new(x, row);
        field.level.solo_side() == Side::Machines
            && field.board.is(at, |tile| tile.is(Surface::Tarmac))
            && field.plant_at(at).is_none()
    };
    (1..=line).rev().take_while(is_road).last().unwrap_or(line + 1)
}

impl Horde {
    /// Plants the garden that it must get through, and stands its sun makers.
    pub fn lay(field: &mut Field) -> Self {
        let level = field.level.clone();
        let Some(horde) = &level.horde else { return Self::default() };
        // Dealt like cards, so that every garden of a level has the same plants in different places.
        let is_bed =
            |at: Pos| at.x <= horde.beds.or(level.red_line).unwrap_or(0) && field.plant_at(at).is_none();
        let beds = field.board.find(|at, tile| is_bed(at) && tile.is_clear() && tile.is_green());
        let deck: Vec<_> = horde.garden.iter().copied().cycle().take(beds.len()).collect();
        for (at, plant) in beds.into_iter().zip(field.dice.sample(deck, usize::MAX)) {
            field.root(plant, 1, at);
        }
        for (producer, row) in
            horde.producer.into_iter().flat_map(|it| (1..=level.rows).map(move |row| (it, row)))
        {
            field.send(producer, Pos::new(level.columns, row).into());
        }
        Self { sun: horde.sun, ..Self::default() }
    }

    pub fn sun(&self) -> i32 {
        self.sun
    }

    pub fn earn(&mut self, amount: i32) {
        self.sun = self.sun.saturating_add(amount).clamp(0, MAX_SUN);
    }

    pub fn end_recharging(&mut self) {
        self.no_recharge = true;
    }

    pub fn tick(&mut self, field: &Field) {
        if let Some(horde) = &field.level.horde
            && field.now.0 % PAYDAY.0 == 0
        {
            self.earn(horde.income.0 + horde.income.1 * (field.now.0 / Time::secs(60).0));
        }
    }

    pub fn offers<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = Offer> + 'a {
        field.level.horde.iter().flat_map(move |horde| {
            horde.machines.iter().map(move |&(machine, listed)| {
                let cost = price(field, listed);
                let bought = self.ready_at.get(&machine);
                let (ready_at, recharge) =
                    bought.map_or((horde.first, horde.first), |&at| (at, horde.recharge));
                let (name, wait) = (machine.name(), (ready_at - field.now).max(Time::ZERO));
                let usable = match wait.is_running() {
                    true if self.ready_at.is_empty() => Err(Refusal::TooEarly(wait)),
                    true => Err(Refusal::Recharging { name, left: wait }),
                    false if cost > self.sun => Err(Refusal::TooLittleSun { name, cost, have: self.sun }),
                    false => Ok(()),
                };
                Offer { machine, cost, wait, recharge, usable }
            })
        })
    }

    pub fn can_afford_any(&self, field: &Field) -> bool {
        let has_income = field.level.horde.as_ref().is_some_and(|horde| horde.income != (0, 0));
        has_income || self.offers(field).any(|offer| offer.cost <= self.sun)
    }

    pub fn check_placing(&self, field: &Field, machine: MachineId, at: Pos) -> Result<Offer, Refusal> {
        let offer =
            self.offers(field).find(|offer| offer.machine == machine).ok_or(Refusal::NotForSale(machine))?;
        field.on_lawn(at)?;
        match road_end(field, at.y) {
            end if at.x < end => Err(Refusal::BeforeRedLine(end - 1)),
            _ => offer.usable.map(|()| offer),
        }
    }

    pub fn place(&mut self, field: &mut Field, offer: Offer, at: Pos) {
        self.earn(-offer.cost);
        let recharge = field.level.horde.as_ref().filter(|_| !self.no_recharge).map(|horde| horde.recharge);
        self.ready_at.insert(offer.machine, field.now + recharge.unwrap_or_default());
        field.send(offer.machine, at.into());
    }
}
