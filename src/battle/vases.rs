//! Vases, and the seed packets that fall out of them.

use serde::{Deserialize, Serialize};

use super::packets::HAND;
use super::{Battle, Notice, Packet, Refusal, Sight};
use crate::content::{PlantId, Pos, Time, ZombieId};

const PACKET_LIFE: Time = Time::secs(15);

/// What a vase shows of what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum VaseMark {
    Plain,
    Plant,
    Giant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Contents {
    Nothing,
    Packet(PlantId),
    Zombie(ZombieId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vase {
    pub mark: VaseMark,
    holds: Contents,
}

/// A seed packet lying on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Dropped {
    pub plant: PlantId,
    pub at: Pos,
    pub until: Time,
}

fn each<T: Copy>(counted: &[(T, usize)]) -> impl Iterator<Item = T> {
    counted.iter().flat_map(|&(item, count)| std::iter::repeat_n(item, count))
}

impl Battle {
    pub fn dropped(&self) -> &[Dropped] {
        &self.dropped
    }

    pub(super) fn lay_vases(&mut self) {
        let Some(vases) = self.level.vases.clone() else { return };
        let plants = self.dice.sample(each(&vases.plants).collect(), usize::MAX);
        let packets = plants.into_iter().enumerate().map(|(number, plant)| Vase {
            mark: if number < vases.marked { VaseMark::Plant } else { VaseMark::Plain },
            holds: Contents::Packet(plant),
        });
        let zombies = each(&vases.zombies).map(|zombie| Vase {
            mark: if vases.giant == Some(zombie) { VaseMark::Giant } else { VaseMark::Plain },
            holds: Contents::Zombie(zombie),
        });
        let empty = std::iter::repeat(Vase { mark: VaseMark::Plain, holds: Contents::Nothing });
        let mut places = self.places(|at, _| at.x > self.level.columns - vases.columns);
        self.dice.shuffle(&mut places);
        for (at, vase) in places.into_iter().zip(packets.chain(zombies).chain(empty)) {
            self.at_mut(at).vase = Some(vase);
        }
    }

    pub(super) fn break_vase(&mut self, at: Pos) {
        self.show(Sight::Shatter { at: at.into(), icy: false });
        match self.at_mut(at).vase.take().map(|vase| vase.holds) {
            Some(Contents::Packet(plant)) => {
                self.dropped.push(Dropped { plant, at, until: self.now + PACKET_LIFE });
                self.announce(Notice::PacketDropped { plant, at });
            }
            Some(Contents::Zombie(zombie)) => {
                self.spawn(zombie, at.into());
                self.announce(Notice::ZombieRose { zombie, at });
            }
            Some(Contents::Nothing) | None => {}
        }
    }

    pub(super) fn check_pick_up(&self, at: Pos) -> Result<(), Refusal> {
        self.on_lawn(at)?;
        if !self.dropped.iter().any(|dropped| dropped.at == at) {
            Err(Refusal::NoSeedAt(at))
        } else if self.packets.len() >= HAND {
            Err(Refusal::HandFull(HAND))
        } else {
            Ok(())
        }
    }

    pub(super) fn pick_up(&mut self, at: Pos) {
        let taken = self.dropped.extract_if(.., |dropped| dropped.at == at);
        self.packets.extend(taken.map(|dropped| Packet::one_use(dropped.plant)));
    }
}
