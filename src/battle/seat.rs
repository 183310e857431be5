//! The plants' side: its purse, its compost and its seed packets.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::unit::Unit;
use super::{Carried, CompostSource, Deed, Event, Notice, Refusal, Setup, rules};
use crate::content::{Class, Level, Named, Pack, PlantId, Pos, Seeds, Time, Trait, percent_of};

pub const MAX_SUN: i32 = 1_000_000;
pub const MAX_COMPOST: u8 = 3;
/// The seeds that each of a pair chooses.
pub const PAIR_SLOTS: usize = 4;
/// The most one-use packets that a player holds.
const HAND: usize = 8;
const LONGEST_RECHARGE: Time = Time::secs(3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Packet {
    plant: PlantId,
    ready_at: Time,
    one_use: bool,
}

/// A packet as its player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub plant: PlantId,
    pub level: u8,
    pub cost: i32,
    /// Until it has recharged, and how long that takes.
    pub wait: Time,
    pub recharge: Time,
    pub one_use: bool,
    pub boosted: bool,
    /// Whether it can be planted now, if there is room.
    pub usable: Result<(), Refusal>,
}

/// One that has been checked.
pub(super) struct Planting {
    slot: usize,
    /// As it is on that tile.
    card: Card,
    /// The plant that makes it cheaper there.
    helper: Option<PlantId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    sun: i32,
    compost: u8,
    /// Those of one use come last.
    packets: Vec<Packet>,
    next_on_belt: Time,
    owned: BTreeMap<PlantId, u8>,
    boosts: BTreeSet<PlantId>,
    no_recharge: bool,
}

/// The plant at a tile's side that takes the most off the price of planting there.
fn cheapener(field: &Field, at: Pos) -> Option<&Unit> {
    let beside = at.sides().into_iter().filter_map(|side| field.plant_at(side));
    beside
        .filter(|plant| plant.is(Trait::Cheapens) && !plant.is_stopped())
        .max_by_key(|plant| plant.stats.sun)
}

/// What digging a plant up gives back: less for one that is hurt, and nothing for one that another plant made.
pub(super) fn refund(field: &Field, plant: &Unit) -> i32 {
    let share = field.level.added(|bends| bends.refund).min(100) * plant.health / plant.stats.health;
    let is_bought = plant.statuses.iter().all(|held| !held.status.def().once)
        && (plant.stats.uses == 0 || plant.used == 0);
    percent_of(field.level.price_of(&plant.stats), if is_bought { share } else { 0 })
}

impl Seat {
    pub fn new(setup: &Setup, field: &mut Field) -> Self {
        let (plants, brings_own) = match &setup.level.seeds {
            Seeds::Choice(choice) => (setup.chosen.clone(), choice.pool.is_empty()),
            Seeds::Given(plants) => (plants.clone(), false),
            Seeds::All => (PlantId::collection().collect(), true),
            Seeds::Belt(_) => (Vec::new(), true),
            Seeds::None => (Vec::new(), false),
        };
        let mut seat = Self {
            sun: setup.level.first_sun(field.difficulty),
            compost: setup.compost.min(MAX_COMPOST),
            packets: plants
                .into_iter()
                .map(|plant| Packet { plant, ready_at: Time::ZERO, one_use: false })
                .collect(),
            next_on_belt: Time::ZERO,
            owned: if brings_own { setup.owned.clone() } else { BTreeMap::new() },
            boosts: setup.boosts.clone(),
            no_recharge: false,
        };
        seat.tick(field);
        seat
    }

    /// Takes over a purse and a hand, and the packets that were chosen unless a belt now brings the plants.
    pub fn carry_on(
        &mut self,
        setup: &Setup,
        now: Time,
        carried: &Carried,
        hand: impl Iterator<Item = PlantId>,
    ) {
        (self.sun, self.owned, self.next_on_belt) = (0, setup.owned.clone(), now);
        self.earn(carried.sun);
        let has_belt = matches!(setup.level.seeds, Seeds::Belt(_));
        self.packets.retain(|packet| !packet.one_use && carried.packets.is_empty());
        for &(plant, wait) in carried.packets.iter().filter(|_| !has_belt) {
            let mut packet = Packet { plant, ready_at: now, one_use: false };
            packet.ready_at += wait.min(self.card(&setup.level, &packet, now, 0).recharge);
            self.packets.push(packet);
        }
        hand.take(HAND).for_each(|plant| self.hold(plant));
    }

    pub fn sun(&self) -> i32 {
        self.sun
    }

    pub fn compost(&self) -> u8 {
        self.compost
    }

    /// A price is earned as less than nothing.
    pub fn earn(&mut self, amount: i32) {
        self.sun = self.sun.saturating_add(amount).clamp(0, MAX_SUN);
    }

    pub fn gain_compost(&mut self, field: &mut Field, at: Pos, source: CompostSource) {
        self.add_compost();
        field.emit(Event::CompostDropped { at, held: self.compost, source });
    }

    pub fn add_compost(&mut self) {
        self.compost = (self.compost + 1).min(MAX_COMPOST);
    }

    pub fn spend_compost(&mut self) {
        self.compost = self.compost.saturating_sub(1);
    }

    pub fn take_boost_back(&mut self, plant: PlantId) {
        self.boosts.remove(&plant);
    }

    pub fn end_recharging(&mut self) {
        self.no_recharge = true;
        self.packets.iter_mut().for_each(|packet| packet.ready_at = Time::ZERO);
    }

    pub fn has_room_in_hand(&self) -> Result<(), Refusal> {
        let held = self.packets.iter().filter(|packet| packet.one_use).count();
        if held < HAND { Ok(()) } else { Err(Refusal::HandFull(HAND)) }
    }

    /// Adds a one-use packet.
    pub fn hold(&mut self, plant: PlantId) {
        self.packets.push(Packet { plant, ready_at: Time::ZERO, one_use: true });
    }

    /// The same, for one that a rule gives, if there is room for it.
    pub fn take_packet(&mut self, field: &mut Field, plant: PlantId, at: Pos) {
        if self.has_room_in_hand().is_ok() {
            self.hold(plant);
            field.announce(Notice::PacketWon { plant, at });
        }
    }

    /// Time until the belt next brings a plant, if there is a belt.
    pub fn belt_wait(&self, field: &Field) -> Option<Time> {
        matches!(field.level.seeds, Seeds::Belt(_)).then(|| (self.next_on_belt - field.now).max(Time::ZERO))
    }

    pub fn tick(&mut self, field: &mut Field) {
        let Seeds::Belt(belt) = &field.level.seeds else { return };
        if field.now < self.next_on_belt || self.has_room_in_hand().is_err() {
            return;
        }
        self.next_on_belt = field.now + belt.every;
        let is_owned =
            |plant: &PlantId| plant.def().class == Class::SideGame || self.owned.contains_key(plant);
        let owned: Vec<PlantId> = belt.pool.iter().copied().filter(is_owned).collect();
        if let Some(plant) = field.dice.pick(if owned.is_empty() { &belt.pool } else { &owned }) {
            self.hold(plant);
            field.announce(Notice::BeltBrought { plant });
        }
    }

    fn card(&self, lawn: &Level, packet: &Packet, now: Time, discount: i32) -> Card {
        let Packet { plant, ready_at, one_use } = *packet;
        let level = self.owned.get(&plant).copied().unwrap_or(1);
        let stats = plant.def().at(level);
        let cost = if one_use { 0 } else { (lawn.price_of(&stats) - discount).max(0) };
        let recharge = if one_use {
            Time::ZERO
        } else {
            Time(lawn.bent(stats.recharge.0, |it| it.recharge)).min(LONGEST_RECHARGE)
        };
        let (name, wait) = (plant.name(), (ready_at - now).max(Time::ZERO));
        let usable = match cost {
            _ if wait.is_running() => Err(Refusal::Recharging { name, left: wait }),
            cost if cost > self.sun => Err(Refusal::TooLittleSun { name, cost, have: self.sun }),
            _ => Ok(()),
        };
        Card { plant, level, cost, wait, recharge, one_use, boosted: self.boosts.contains(&plant), usable }
    }

    pub fn cards(&self, field: &Field) -> Vec<Card> {
        self.packets.iter().map(|packet| self.card(&field.level, packet, field.now, 0)).collect()
    }

    /// A free packet goes first.
    pub fn check_planting(&self, field: &Field, plant: PlantId, at: Pos) -> Result<Planting, Refusal> {
        let stands_in =
            |packet: &Packet| Pack::current().former().stands_in_for(packet.plant.key()) == Some(plant.key());
        let hand = self.packets.iter().rposition(|packet| !packet.one_use).map_or(0, |last| last + 1);
        let from =
            |first| Some(first + self.packets[first..].iter().position(|packet| packet.plant == plant)?);
        let slot = from(hand).or_else(|| from(0));
        let slot = slot.or_else(|| self.packets.iter().position(stands_in));
        let slot = slot.ok_or(Refusal::NoPacket(plant))?;
        field.on_lawn(at)?;
        if let Some(line) = field.level.red_line.filter(|&line| at.x > line) {
            return Err(Refusal::PastRedLine(line));
        }
        let helper = cheapener(field, at);
        let discount = helper.map_or(0, |plant| plant.stats.sun);
        let card = self.card(&field.level, &self.packets[slot], field.now, discount);
        field.room_for(card.plant, card.level, at)?;
        card.usable.map(|()| Planting { slot, card, helper: helper.and_then(|unit| unit.kind.plant()) })
    }

    pub fn plant(
        &mut self,
        field: &mut Field,
        Planting { slot, card, helper }: Planting,
        at: Pos,
        recharges: bool,
    ) {
        self.earn(-card.cost);
        field.tally.add(card.plant, Deed::Planted, 1);
        if let Some(helper) = helper {
            let full_price = self.card(&field.level, &self.packets[slot], field.now, 0).cost;
            field.tally.add(helper, Deed::SunSaved, full_price - card.cost);
        }
        if card.one_use {
            self.packets.remove(slot);
        } else if recharges && !self.no_recharge {
            self.packets[slot].ready_at = field.now + card.recharge;
        }
        field.emit(Event::Planted { plant: card.plant, at });
        let index = field.root(card.plant, card.level, at);
        super::companions::refresh(field);
        rules::react(field);
        if card.boosted && card.plant.def().compost.is_some() && field.units[index].is_alive() {
            field.emit(Event::Fed { plant: card.plant, at });
            rules::feed(field, index);
        }
    }

    pub fn is_sound(&self) -> bool {
        self.compost <= MAX_COMPOST && (0..=MAX_SUN).contains(&self.sun)
    }
}
