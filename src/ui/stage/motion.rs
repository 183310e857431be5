//! Turns the battle's events into things to watch. The rules act at once; these take their time.

use super::field::Spot;
use super::inks::{ICE, SOIL, STEEL};
use crate::battle::{Cause, Event, Loot, Notice, ObstacleKind, Sight, Uid, View};
use crate::content::{Class, MachineId, PlantId, Pos, Rgb, ShotId, Time};

/// A flood of events, as from `advance time`, keeps only this many effects.
const MOST_EFFECTS: usize = 300;
/// A unit under steady fire flashes only this often. Each flash repaints all of it twice.
const FLASH_GAP: Time = Time(2500);
/// Tiles a second.
pub(super) const GOOSE_SPEED: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Show {
    /// A sprite of two frames, on what was struck from somewhere.
    Sprite {
        name: &'static str,
        from: Spot,
    },
    Impact(ShotId),
    CasingFalls,
    Shards(Rgb),
    Wreck {
        machine: MachineId,
        is_tossed: bool,
    },
    Goose,
    /// A sun on its way to the purse.
    SunFlies,
    Amount(i32),
    Prize(&'static str),
    Dust,
    Feast,
    /// A plant that has gone: used up, or else destroyed or dug.
    Wilt {
        plant: PlantId,
        is_spent: bool,
    },
    Chill,
    /// Whatever is new on the tile comes up out of the ground.
    Rising,
    /// A unit is drawn on its way from here to where it now is.
    Moving(Uid),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    pub show: Show,
    pub at: Spot,
    /// On the stage's clock. It may be still to come.
    pub start: f32,
    pub lasts: f32,
}

impl Effect {
    /// From 0 at its start to 1 at its end.
    pub fn part(&self, clock: f32) -> f32 {
        ((clock - self.start) / self.lasts).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Motion {
    pub effects: Vec<Effect>,
    /// The screen shakes until this time.
    pub shake_until: f32,
    /// The units that have flashed lately, each with the time of that blow.
    flashes: Vec<(Uid, Time)>,
}

impl Motion {
    pub fn expire(&mut self, clock: f32) {
        self.effects.retain(|effect| clock < effect.start + effect.lasts);
    }

    pub fn note_blows(&mut self, view: &View) {
        self.flashes.retain(|&(_, at)| at <= view.now && view.now - at < FLASH_GAP);
        for unit in view.units.iter().filter(|unit| unit.struck == Some(view.now)) {
            if self.flashed(unit.uid).is_none() {
                self.flashes.push((unit.uid, view.now));
            }
        }
    }

    pub fn flashed(&self, unit: Uid) -> Option<Time> {
        self.flashes.iter().find(|flash| flash.0 == unit).map(|flash| flash.1)
    }

    /// Where to draw a unit that is at `spot`. One that has far to go is thrown.
    pub fn place(&self, unit: Uid, spot: Spot, clock: f32) -> Spot {
        let moving =
            self.effects.iter().rfind(|effect| matches!(effect.show, Show::Moving(moved) if moved == unit));
        moving.map_or(spot, |effect| {
            let height = if effect.at.distance_to(spot) > 1.5 { 0.7 } else { 0.0 };
            effect.at.arc(spot, effect.part(clock), height)
        })
    }

    /// How much of what is new on a tile is still under the ground.
    pub fn rising(&self, at: Pos, clock: f32) -> f32 {
        let rising =
            self.effects.iter().find(|effect| matches!(effect.show, Show::Rising) && effect.at == at.into());
        rising.map_or(0.0, |effect| 1.0 - effect.part(clock))
    }

    pub fn observe(&mut self, event: &Event, clock: f32) {
        let mut start = clock;
        let on = |name, at: Pos| Show::Sprite { name, from: at.into() };
        let (show, at, lasts): (Show, Spot, f32) = match *event {
            Event::Planted { at, .. } => (Show::Dust, at.into(), 0.35),
            Event::Fed { at, .. } => (Show::Feast, at.into(), 0.9),
            Event::PlantSpent { plant, at } => (Show::Wilt { plant, is_spent: true }, at.into(), 0.4),
            Event::Plucked { plant, at } | Event::PlantDestroyed { plant, at } => {
                (Show::Wilt { plant, is_spent: false }, at.into(), 0.5)
            }
            Event::SunCollected { at, amount } => {
                self.add(Effect { show: Show::SunFlies, at: at.into(), start, lasts: 0.4 });
                (Show::Amount(amount), at.into(), 0.7)
            }
            Event::MachineDied(death) => {
                let (at, is_tossed) = (Spot::from(death.point), death.cause == Cause::Goose);
                let is_boss = death.machine.def().class == Class::Boss;
                if is_tossed {
                    start += (at.x - 0.5).max(0.0) / GOOSE_SPEED;
                } else if is_boss {
                    self.shake_until = clock + 0.8;
                }
                (Show::Wreck { machine: death.machine, is_tossed }, at, if is_boss { 1.6 } else { 1.1 })
            }
            Event::GooseCharged { row } => (Show::Goose, Pos::new(0, row).into(), 2.0),
            Event::CompostDropped { at, .. } => (Show::Prize("compost"), at.into(), 1.3),
            Event::LootDropped { at, loot } => {
                let sprite = match loot {
                    Loot::Coins => "coin",
                    Loot::Gem => "gem",
                    Loot::Pot => "pot",
                };
                (Show::Prize(sprite), at.into(), 1.3)
            }
            Event::Notice(Notice::Chill { row }) => (Show::Chill, Pos::new(0, row).into(), 1.6),
            Event::Notice(Notice::Tipped { to }) => (on("fx-dust", to), to.into(), 0.8),
            Event::Notice(Notice::PacketWon { at, .. }) => (Show::Prize("packet"), at.into(), 1.3),
            Event::Notice(Notice::SunExploded { at }) => {
                self.shake_until = clock + 0.25;
                (on("fx-blast", at), at.into(), 0.6)
            }
            Event::Notice(Notice::BossChanged { .. }) => return self.shake_until = clock + 0.4,
            Event::Notice(Notice::ObstacleRose { at, .. } | Notice::MachineRose { at, .. }) => {
                (Show::Rising, at.into(), 0.5)
            }
            Event::Sight(sight) => shown(sight),
            _ => return,
        };
        self.add(Effect { show, at, start, lasts });
    }

    fn add(&mut self, effect: Effect) {
        if self.effects.len() >= MOST_EFFECTS {
            self.effects.drain(..MOST_EFFECTS / 2);
        }
        self.effects.push(effect);
    }
}

fn shown(sight: Sight) -> (Show, Spot, f32) {
    match sight {
        Sight::Effect { sprite, from, at } => {
            (Show::Sprite { name: sprite.name(), from: from.into() }, at.into(), 0.4)
        }
        Sight::Impact { shot, at } => (Show::Impact(shot), at.into(), 0.2),
        Sight::Moved { unit, from } => (Show::Moving(unit), from.into(), 0.35),
        Sight::CasingLost { at, .. } => (Show::CasingFalls, at.into(), 0.6),
        Sight::Shatter { at, obstacle } => {
            let colour = obstacle.map_or(SOIL, |kind| if kind == ObstacleKind::Ice { ICE } else { STEEL });
            (Show::Shards(colour), at.into(), 0.5)
        }
    }
}
