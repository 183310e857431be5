//! Sun: from the sky and from plants, on the lawn and in the purse.

use serde::{Deserialize, Serialize};

use super::harm::Hit;
use super::strikes::Patch;
use super::{Battle, Cause, Event, Plant, Side, SunKind, Uid};
use crate::content::{Pos, Time};

pub const MAX_SUN: i32 = 1_000_000;
const SKY: [(SunKind, usize); 3] = [(SunKind::Normal, 80), (SunKind::Special, 15), (SunKind::Radioactive, 5)];
const NORMAL_SUN: i32 = 25;
const SPECIAL_SUN: i32 = 100;
/// What a radioactive sun deals to the zombies in the 5×5 around it, and to the plants in the 3×3.
const FALLOUT: (i32, i32) = (150, 80);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sun {
    pub uid: Uid,
    pub kind: SunKind,
    pub at: Pos,
    pub amount: i32,
    /// Until it lands.
    pub falling: Time,
    /// The plant that made it.
    pub maker: Option<Uid>,
}

impl Sun {
    pub const FALL: Time = Time::secs(5);

    /// Whether collecting it now would set it off.
    pub fn is_live(&self) -> bool {
        self.kind == SunKind::Radioactive
    }
}

impl Battle {
    pub fn suns(&self) -> &[Sun] {
        &self.suns
    }

    pub(super) fn pay(&mut self, side: Side, amount: i32) {
        let purse = if side == Side::Plants { &mut self.sun } else { &mut self.horde.sun };
        *purse = purse.saturating_add(amount).min(MAX_SUN);
    }

    /// The wait for the next sun from the sky: `max(6 + 0.05t, 12)` seconds, and longer in a harder game.
    pub(super) fn sky_sun_wait(&self) -> Time {
        Time(self.toughened((Time::secs(6) + self.now / 20).max(Time::secs(12)).0))
    }

    pub(super) fn tick_sun(&mut self) {
        for sun in &mut self.suns {
            if sun.falling.is_running() && sun.falling.count_down() {
                if sun.is_live() {
                    sun.kind = SunKind::Normal;
                }
                self.events.push(Event::SunLanded { at: sun.at });
            }
        }
        if self.now >= self.next_sky_sun && self.level.has_sky_sun() {
            self.next_sky_sun += self.sky_sun_wait();
            let at =
                Pos::new(self.dice.between(1, self.level.columns), self.dice.between(1, self.level.rows));
            let kind =
                self.dice.weighted(&SKY, |(_, weight)| weight).map_or(SunKind::Normal, |(kind, _)| kind);
            self.drop_sun(kind, at);
        }
    }

    pub(super) fn drop_sun(&mut self, kind: SunKind, at: Pos) {
        let amount = if kind == SunKind::Special { SPECIAL_SUN } else { NORMAL_SUN };
        let sun = Sun { uid: self.uid(), kind, at, amount, falling: Sun::FALL, maker: None };
        self.suns.push(sun);
        self.emit(Event::SunDropping { kind, at });
    }

    /// Leaves a sun on the ground.
    pub(super) fn leave_sun(&mut self, at: Pos, amount: i32, maker: Option<Uid>) {
        let sun = Sun { uid: self.uid(), kind: SunKind::Normal, at, amount, falling: Time::ZERO, maker };
        self.suns.push(sun);
    }

    pub(super) fn produce(&mut self, plant: &Plant, amount: i32) {
        self.leave_sun(plant.at, amount, Some(plant.uid));
        self.count_sun_made(plant, amount);
    }

    pub(super) fn count_sun_made(&mut self, plant: &Plant, amount: i32) {
        self.tally.sun_made = self.tally.sun_made.saturating_add(amount);
        self.emit(Event::SunProduced { plant: plant.kind, at: plant.at, amount });
    }

    pub(super) fn collect(&mut self, wanted: impl Fn(&Sun) -> bool) {
        let taken: Vec<Sun> = self.suns.extract_if(.., |sun| wanted(sun)).collect();
        for sun in taken {
            if sun.is_live() {
                self.set_off(sun.at);
                continue;
            }
            self.pay(Side::Plants, sun.amount);
            self.emit(Event::SunCollected { at: sun.at, amount: sun.amount });
            let mut plants = self.tiles.iter_mut().flat_map(|tile| tile.stack.iter_mut().flatten());
            if let Some(maker) = plants.find(|plant| Some(plant.uid) == sun.maker) {
                maker.waiting = false;
            }
        }
    }

    fn set_off(&mut self, at: Pos) {
        self.blast(Patch::around(at, 2), Hit::plain(FALLOUT.0, Cause::Other));
        for near in self.level.tiles().filter(|tile| tile.steps_to(at) <= 1) {
            self.hurt_prey(near, FALLOUT.1);
        }
    }

    /// Takes a sun worth at most `room` off the ground. One that a plant is holding is safe.
    pub(super) fn take_fallen_sun(&mut self, room: i32) -> Option<Sun> {
        let is_loose = |sun: &Sun| sun.maker.is_none() && !sun.falling.is_running() && sun.amount <= room;
        self.suns.iter().position(is_loose).map(|index| self.suns.remove(index))
    }
}
