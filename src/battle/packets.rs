//! Seed packets: those chosen before the level, and the one-use kind from a belt or a vase.

use serde::{Deserialize, Serialize};

use super::{Battle, Notice, Refusal};
use crate::content::{Named, Perk, PlantId, PlantSpec, Pos, Seed, Seeds, Time};

/// The most one-use packets that a player holds.
pub(super) const HAND: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Packet {
    pub seed: Seed,
    pub cost: i32,
    pub recharge: Time,
    pub ready_at: Time,
    pub one_use: bool,
}

impl Packet {
    pub(super) fn one_use(plant: PlantId) -> Self {
        Self { seed: plant.into(), cost: 0, recharge: Time::ZERO, ready_at: Time::ZERO, one_use: true }
    }

    fn answers_to(&self, seed: Seed) -> bool {
        let is_meant = |other: &String| seed.imitater.is_none() && other == seed.plant.name();
        self.seed == seed || self.seed.plant.def().stands_for.as_ref().is_some_and(is_meant)
    }
}

impl Battle {
    pub fn packets(&self) -> &[Packet] {
        &self.packets
    }

    /// Time until a packet has recharged.
    pub fn wait_for(&self, packet: &Packet) -> Time {
        (packet.ready_at - self.now).max(Time::ZERO)
    }

    /// Whether a packet is recharged and can be paid for.
    pub fn can_use(&self, packet: &Packet) -> Result<(), Refusal> {
        let (name, left) = (packet.seed.plant.name(), self.wait_for(packet));
        if left.is_running() {
            Err(Refusal::Recharging { name, left })
        } else if packet.cost > self.sun {
            Err(Refusal::TooLittleSun { name, cost: packet.cost, have: self.sun })
        } else {
            Ok(())
        }
    }

    /// Time until the belt next brings a plant, if there is a belt.
    pub fn belt_wait(&self) -> Option<Time> {
        matches!(self.level.seeds, Seeds::Belt(_)).then(|| (self.next_on_belt - self.now).max(Time::ZERO))
    }

    pub(super) fn level_of(&self, plant: PlantId) -> u8 {
        self.owned.get(&plant).copied().unwrap_or(1)
    }

    fn spec_of(&self, plant: PlantId) -> &'static PlantSpec {
        plant.def().at(self.level_of(plant))
    }

    fn packet_of(&self, seed: Seed) -> Packet {
        // The Imitater's own figures are the discounts that its upgrades give.
        let figures =
            || [seed.plant].into_iter().chain(seed.imitater).map(|plant| &self.spec_of(plant).figures);
        let cost = figures().map(|figures| figures.cost).sum::<i32>().max(0);
        let recharge = Time(figures().map(|figures| figures.recharge.0).sum::<i32>().max(0));
        Packet { seed, cost, recharge, ready_at: Time::ZERO, one_use: false }
    }

    pub(super) fn deal_packets(&mut self, chosen: &[Seed]) {
        let seeds: Vec<Seed> = match &self.level.seeds {
            Seeds::Choice(_) => chosen.to_vec(),
            Seeds::Given(plants) => plants.iter().copied().map(Seed::from).collect(),
            Seeds::All => {
                PlantId::collection().filter(|plant| !plant.def().imitates()).map(Seed::from).collect()
            }
            Seeds::Belt(_) | Seeds::None => Vec::new(),
        };
        self.packets = seeds.into_iter().map(|seed| self.packet_of(seed)).collect();
        self.tick_packets();
    }

    pub(super) fn tick_packets(&mut self) {
        let now = self.now;
        self.dropped.retain(|dropped| dropped.until > now);
        let Seeds::Belt(belt) = &self.level.seeds else { return };
        if now < self.next_on_belt || self.packets.len() >= HAND {
            return;
        }
        self.next_on_belt = now + belt.every;
        let is_owned = |plant: &PlantId| plant.def().minigame || self.owned.contains_key(plant);
        let owned: Vec<PlantId> = belt.pool.iter().copied().filter(is_owned).collect();
        if let Some(plant) = self.dice.pick(if owned.is_empty() { &belt.pool } else { &owned }) {
            self.packets.push(Packet::one_use(plant));
            self.announce(Notice::BeltBrought { plant });
        }
    }

    /// The packet that planting `seed` would use.
    fn packet_for(&self, seed: Seed) -> Result<Packet, Refusal> {
        if seed.plant.def().imitates() {
            return Err(Refusal::NothingToCopy(seed.plant));
        }
        let held = self.packets.iter().find(|packet| packet.answers_to(seed)).copied();
        let is_any_allowed = self.level.seeds == Seeds::All && !seed.plant.def().minigame;
        held.or_else(|| is_any_allowed.then(|| self.packet_of(seed))).ok_or(Refusal::NoPacket(seed))
    }

    pub(super) fn check_planting(&self, seed: Seed, at: Pos) -> Result<Packet, Refusal> {
        let packet = self.packet_for(seed)?;
        self.on_lawn(at)?;
        if let Some(line) = self.level.red_line.filter(|&line| at.x > line) {
            return Err(Refusal::PastRedLine(line));
        }
        self.room_for(packet.seed.plant, at)?;
        self.can_use(&packet).map(|()| packet)
    }

    pub(super) fn plant_packet(&mut self, packet: Packet, at: Pos) {
        self.sun -= packet.cost;
        let slot = self.packets.iter().position(|held| *held == packet).unwrap_or_else(|| {
            self.packets.push(packet);
            self.packets.len() - 1
        });
        if packet.one_use {
            self.packets.remove(slot);
        } else if !self.no_cooldown && !self.awaits_call() {
            self.packets[slot].ready_at = self.now + packet.recharge;
        }
        let seed = packet.seed;
        let is_fed = self.is_boosted(seed.plant)
            || seed.imitater.is_some_and(|card| self.spec_of(card).has(Perk::FedOnPlanting));
        self.emit(super::Event::Planted { seed, at });
        self.sprout(seed.plant, at, is_fed);
    }

    pub(super) fn recharge_now(&mut self, wanted: impl Fn(PlantId) -> bool) {
        for packet in self.packets.iter_mut().filter(|packet| wanted(packet.seed.plant)) {
            packet.ready_at = Time::ZERO;
        }
    }
}
