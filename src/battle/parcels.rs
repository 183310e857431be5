//! Lost Property: parcels, and the seed packets that fall out of them.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::{Notice, ParcelMark, Refusal, Sight, Tile};
use crate::content::{MachineId, PlantId, Pos, Time};

const PACKET_LIFE: Time = Time::secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contents {
    Nothing,
    Packet(PlantId),
    Machine(MachineId),
}

/// A seed packet lying on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    pub plant: PlantId,
    pub at: Pos,
    pub until: Time,
}

/// The board shows where parcels are. Only this knows what is in them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Parcels {
    closed: Vec<(Pos, Contents)>,
    dropped: Vec<Dropped>,
}

fn each<T: Copy>(counted: &[(T, usize)]) -> impl Iterator<Item = T> {
    counted.iter().flat_map(|&(item, count)| std::iter::repeat_n(item, count))
}

fn unwrap(field: &mut Field, at: Pos) {
    field.board.change(at, |tile| tile.parcel = None);
    field.show(Sight::Shatter { at, obstacle: None });
}

impl Parcels {
    pub fn lay(field: &mut Field) -> Self {
        let level = field.level.clone();
        let Some(parcels) = &level.parcels else { return Self::default() };
        let plants = field.dice.sample(each(&parcels.plants).collect(), usize::MAX);
        let packets = plants.into_iter().enumerate().map(|(number, plant)| {
            (
                if number < parcels.marked { ParcelMark::Seeds } else { ParcelMark::Plain },
                Contents::Packet(plant),
            )
        });
        let machines = each(&parcels.machines).map(|machine| {
            let mark = if parcels.large == Some(machine) { ParcelMark::Large } else { ParcelMark::Plain };
            (mark, Contents::Machine(machine))
        });
        let empty = std::iter::repeat((ParcelMark::Plain, Contents::Nothing));
        let mut places = field.board.find(|at, _| at.x > level.columns - parcels.columns);
        field.dice.shuffle(&mut places);
        let mut closed = Vec::new();
        for (at, (mark, contents)) in places.into_iter().zip(packets.chain(machines).chain(empty)) {
            field.board.change(at, |tile| tile.parcel = Some(mark));
            closed.push((at, contents));
        }
        Self { closed, dropped: Vec::new() }
    }

    /// Lays these in place of the level's own.
    pub fn carried(field: &mut Field, closed: &[(Pos, ParcelMark, Contents)], dropped: &[Dropped]) -> Self {
        for at in field.level.tiles() {
            let mark = closed.iter().find(|parcel| parcel.0 == at).map(|parcel| parcel.1);
            field.board.change(at, |tile| tile.parcel = mark);
        }
        let closed = closed.iter().filter(|it| field.level.holds(it.0)).map(|it| (it.0, it.2)).collect();
        Self { closed, dropped: dropped.iter().copied().filter(|it| field.level.holds(it.at)).collect() }
    }

    /// Deals the contents of the plain parcels again, among themselves.
    pub fn shuffle_unmarked(&mut self, field: &mut Field) {
        let is_plain = |at| field.board.is(at, |tile| tile.parcel == Some(ParcelMark::Plain));
        let mut plain: Vec<&mut (Pos, Contents)> =
            self.closed.iter_mut().filter(|it| is_plain(it.0)).collect();
        let dealt = field.dice.sample(plain.iter().map(|it| it.1).collect(), usize::MAX);
        plain.iter_mut().zip(dealt).for_each(|(parcel, contents)| parcel.1 = contents);
    }

    pub fn dropped(&self) -> &[Dropped] {
        &self.dropped
    }

    pub fn ticking(&self) -> usize {
        self.closed.iter().filter(|parcel| matches!(parcel.1, Contents::Machine(_))).count()
    }

    /// Each opened parcel that still has a closed one on the eight tiles around it, and how many of those tick.
    pub fn counts(&self, field: &Field) -> Vec<(Pos, u8)> {
        let Some(parcels) = &field.level.parcels else { return Vec::new() };
        let is_opened =
            |at: Pos, tile: &Tile| at.x > field.level.columns - parcels.columns && tile.parcel.is_none();
        let count = |at: Pos| {
            let around = || self.closed.iter().filter(|parcel| parcel.0.steps_to(at) == 1);
            let ticking = around().filter(|parcel| matches!(parcel.1, Contents::Machine(_)));
            around().next().map(|_| (at, ticking.count() as u8))
        };
        field.board.find(is_opened).into_iter().filter_map(count).collect()
    }

    pub fn tick(&mut self, field: &mut Field) {
        let now = field.now;
        for Dropped { plant, at, .. } in self.dropped.extract_if(.., |dropped| dropped.until <= now) {
            field.announce(Notice::PacketExpired { plant, at });
        }
    }

    pub fn open(&mut self, field: &mut Field, at: Pos) {
        unwrap(field, at);
        if let Some(index) = self.closed.iter().position(|parcel| parcel.0 == at) {
            let (_, contents) = self.closed.remove(index);
            match contents {
                Contents::Packet(plant) => {
                    self.dropped.push(Dropped { plant, at, until: field.now + PACKET_LIFE });
                    field.announce(Notice::PacketDropped { plant, at });
                }
                Contents::Machine(machine) => {
                    field.send(machine, at.into());
                    field.announce(Notice::MachineRose { machine, at });
                    self.flatten_around(field, at);
                }
                Contents::Nothing => {}
            }
        }
    }

    /// A machine that gets out flattens the seeds around it, in their parcels or lying loose.
    fn flatten_around(&mut self, field: &mut Field, machine: Pos) {
        for Dropped { plant, at, .. } in self.dropped.extract_if(.., |it| it.at.steps_to(machine) == 1) {
            field.announce(Notice::PacketFlattened { plant, at });
        }
        self.closed.retain(|&(at, contents)| match contents {
            Contents::Packet(plant) if at.steps_to(machine) == 1 => {
                unwrap(field, at);
                field.announce(Notice::PacketFlattened { plant, at });
                false
            }
            _ => true,
        });
    }

    pub fn packet_at(&self, at: Pos) -> Result<PlantId, Refusal> {
        self.dropped.iter().find(|dropped| dropped.at == at).map(|it| it.plant).ok_or(Refusal::NoSeedAt(at))
    }

    pub fn pick_up(&mut self, at: Pos) {
        self.dropped.retain(|dropped| dropped.at != at);
    }
}
