//! Turns the battle's events into things to watch. The rules act at once; these take their time.

use super::field::Spot;
use crate::battle::{Cause, Event, Loot, Notice, Sight, Uid};
use crate::content::{ArmorKind, Look, PlantId, Pos, ShotKind, ZombieId};

/// A flood of events, as from `advance time`, keeps only this many effects.
const MOST_EFFECTS: usize = 300;
/// Tiles a second.
pub(super) const MOWER_SPEED: f32 = 9.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    Area {
        look: Look,
        to: Spot,
    },
    Beam {
        look: Look,
        to: Spot,
    },
    Impact(ShotKind),
    Thrown {
        shot: ShotKind,
        to: Spot,
    },
    ArmorFalls(ArmorKind),
    Shatter {
        icy: bool,
    },
    Corpse {
        zombie: ZombieId,
        burnt: bool,
    },
    Mower,
    /// A sun on its way to a zombie, or else to the counter.
    SunFlies {
        to: Option<Spot>,
    },
    Amount(i32),
    Prize(&'static str),
    Dust,
    Sparkle,
    /// A plant that has gone: used up, or else destroyed.
    Ghost {
        plant: PlantId,
        spent: bool,
    },
    Wind,
    Sandstorm,
    /// Whatever is new on the tile comes up out of the ground.
    Rising,
    /// A unit is drawn on its way from here to where it now is.
    Moving {
        unit: Uid,
        flies: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    pub kind: Kind,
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
    /// When the last blast went off, so that those who die of it are seen burnt.
    blast_at: Option<f32>,
}

impl Motion {
    pub fn expire(&mut self, clock: f32) {
        self.effects.retain(|effect| clock < effect.start + effect.lasts);
    }

    /// Where to draw a unit that is at `spot`.
    pub fn place(&self, unit: Uid, spot: Spot, clock: f32) -> Spot {
        let moving = self.effects.iter().find_map(|effect| match effect.kind {
            Kind::Moving { unit: moved, flies } if moved == unit => Some((effect, flies)),
            _ => None,
        });
        moving.map_or(spot, |(effect, flies)| {
            effect.at.arc(spot, effect.part(clock), if flies { 0.9 } else { 0.0 })
        })
    }

    /// How much of what is new on a tile is still under the ground.
    pub fn rising(&self, at: Pos, clock: f32) -> f32 {
        let rising =
            self.effects.iter().find(|effect| matches!(effect.kind, Kind::Rising) && effect.at == at.into());
        rising.map_or(0.0, |effect| 1.0 - effect.part(clock))
    }

    pub fn observe(&mut self, event: &Event, clock: f32) {
        let mut start = clock;
        let (kind, at, lasts): (Kind, Spot, f32) = match *event {
            Event::Planted { at, .. } => (Kind::Dust, at.into(), 0.35),
            Event::Fed { at, .. } => (Kind::Sparkle, at.into(), 0.9),
            Event::PlantSpent { plant, at } => (Kind::Ghost { plant, spent: true }, at.into(), 0.3),
            Event::Plucked { plant, at } | Event::PlantDestroyed { plant, at } => {
                (Kind::Ghost { plant, spent: false }, at.into(), 0.4)
            }
            Event::SunCollected { at, amount } => {
                self.add(Effect { kind: Kind::SunFlies { to: None }, at: at.into(), start, lasts: 0.4 });
                (Kind::Amount(amount), at.into(), 0.8)
            }
            Event::ZombieDied(death) => {
                let at = Spot::from(death.point);
                if death.cause == Cause::Mower {
                    start += (at.x - 0.5).max(0.0) / MOWER_SPEED;
                }
                (Kind::Corpse { zombie: death.zombie, burnt: self.blast_at == Some(clock) }, at, 1.1)
            }
            Event::MowerTriggered { row } => (Kind::Mower, Pos::new(0, row).into(), 1.6),
            Event::FoodDropped { at, .. } => (Kind::Prize("plant-food"), at.into(), 1.3),
            Event::LootDropped { at, loot } => {
                let sprite = match loot {
                    Loot::Coins => "coin",
                    Loot::Gem => "gem",
                    Loot::Pot => "pot",
                };
                (Kind::Prize(sprite), at.into(), 1.3)
            }
            Event::Notice(Notice::Wind { row }) => (Kind::Wind, Pos::new(0, row).into(), 1.8),
            Event::Notice(Notice::Sandstorm { to }) => (Kind::Sandstorm, to.into(), 1.4),
            Event::Notice(Notice::GraveRose { at } | Notice::ZombieRose { at, .. }) => {
                (Kind::Rising, at.into(), 0.6)
            }
            Event::Sight(sight) => self.see(sight, clock),
            _ => return,
        };
        self.add(Effect { kind, at, start, lasts });
    }

    fn see(&mut self, sight: Sight, clock: f32) -> (Kind, Spot, f32) {
        match sight {
            Sight::Area { look, from, to } => {
                if look.is_blast() {
                    (self.blast_at, self.shake_until) =
                        (Some(clock), clock + if from == to { 0.0 } else { 0.25 });
                }
                (Kind::Area { look, to: to.into() }, from.into(), 0.6)
            }
            Sight::Beam { look, from, to } => (
                Kind::Beam { look, to: to.into() },
                from.into(),
                if look == Look::Punch { 0.18 } else { 0.45 },
            ),
            Sight::Impact { shot, at } => (Kind::Impact(shot), at.into(), 0.2),
            Sight::Thrown { shot, from, to } => (Kind::Thrown { shot, to: to.into() }, from.into(), 0.4),
            Sight::Leap { zombie, from, flies } => {
                (Kind::Moving { unit: zombie, flies }, from.into(), if flies { 0.8 } else { 0.5 })
            }
            Sight::Slide { plant, from } => (Kind::Moving { unit: plant, flies: false }, from.into(), 0.35),
            Sight::ArmorLost { armor, at } => (Kind::ArmorFalls(armor), at.into(), 0.6),
            Sight::Shatter { at, icy } => (Kind::Shatter { icy }, at.into(), 0.5),
            Sight::SunDrawn { from, to } => (Kind::SunFlies { to: Some(to.into()) }, from.into(), 0.7),
        }
    }

    fn add(&mut self, effect: Effect) {
        if self.effects.len() >= MOST_EFFECTS {
            self.effects.drain(..MOST_EFFECTS / 2);
        }
        self.effects.push(effect);
    }
}
