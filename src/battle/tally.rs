//! What each plant has done, for the result. No rule reads it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::unit::{Fate, Unit};
use super::{Cause, Cover, is_default};
use crate::content::{MachineId, Named, PlantId, Pos, Time};

/// How many of the last plants lost are remembered, at least.
const LOSSES_KEPT: usize = 64;

/// Something that is counted to a plant's credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// By the player, and not by the level or another plant.
    Planted,
    /// Health and casings taken off machines.
    Damage,
    Wrecks,
    SunMade,
    /// Off the price of its neighbours.
    SunSaved,
    TilesWon,
    HarmTaken,
    Mended,
    /// Statuses put on machines, and on plants.
    Hindered,
    Helped,
}

impl Deed {
    const ALL: [Self; 10] = {
        use Deed::*;
        [Planted, Damage, Wrecks, SunMade, SunSaved, TilesWon, HarmTaken, Mended, Hindered, Helped]
    };
}

/// A plant that was destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub plant: PlantId,
    pub at: Pos,
    pub by: Option<MachineId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: bool,
}

type Counts = [u32; Deed::ALL.len()];

/// Each plant's count of each deed. Every blow adds to it, so it is a list by the number of the plant's kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDeeds", into = "StoredDeeds")]
struct Deeds(Vec<Counts>);

type StoredDeeds = BTreeMap<PlantId, BTreeMap<Deed, u32>>;

impl From<StoredDeeds> for Deeds {
    fn from(stored: StoredDeeds) -> Self {
        let mut all = Self::default();
        for (plant, deeds) in stored {
            *all.of(plant) = Deed::ALL.map(|deed| deeds.get(&deed).copied().unwrap_or(0));
        }
        all
    }
}

impl From<Deeds> for StoredDeeds {
    fn from(deeds: Deeds) -> Self {
        let done = |counts| Deed::ALL.into_iter().zip(counts).filter(|&(_, count)| count > 0).collect();
        deeds.doers().map(|plant| (plant, done(deeds.counts(plant)))).collect()
    }
}

impl Deeds {
    fn counts(&self, plant: PlantId) -> Counts {
        self.0.get(plant.kind().number()).copied().unwrap_or_default()
    }

    fn doers(&self) -> impl Iterator<Item = PlantId> {
        PlantId::all().filter(|&plant| self.counts(plant) != Counts::default())
    }

    #[inline(always)]
    fn of(&mut self, plant: PlantId) -> &mut Counts {
        let number = plant.kind().number();
        if number < self.0.len() { &mut self.0[number] } else { self.make_room(number) }
    }

    #[cold]
    fn make_room(&mut self, number: usize) -> &mut Counts {
        self.0.resize(number + 1, Counts::default());
        &mut self.0[number]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    deeds: Deeds,
    /// Oldest first.
    losses: Vec<Loss>,
    /// Each row whose goose has charged, and when.
    charges: Vec<(i32, Time)>,
    /// Who cracked each tile that has yet to turn green.
    cracks: Vec<(Pos, PlantId)>,
}

impl Tally {
    /// The plants that have any deed to their name.
    pub fn plants(&self) -> impl Iterator<Item = PlantId> {
        self.deeds.doers()
    }

    pub fn of(&self, plant: PlantId, deed: Deed) -> u32 {
        self.deeds.counts(plant)[deed as usize]
    }

    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }

    pub fn goose_charged(&self, row: i32) -> Option<Time> {
        self.charges.iter().find(|charge| charge.0 == row).map(|charge| charge.1)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, plant: PlantId, deed: Deed, amount: i32) {
        if amount > 0 {
            let count = &mut self.deeds.of(plant)[deed as usize];
            *count = count.saturating_add_signed(amount);
        }
    }

    /// The same, for whatever plant is behind something.
    #[inline(always)]
    pub(super) fn credit(&mut self, cause: Cause, deed: Deed, amount: i32) {
        if let Cause::Plant { plant, .. } = cause {
            self.add(plant, deed, amount);
        }
    }

    /// Counts the health and casings that a unit has just lost.
    #[inline(always)]
    pub(super) fn note_harm(&mut self, victim: &Unit, cause: Cause, amount: i32) {
        match victim.kind.plant() {
            Some(plant) if matches!(cause, Cause::Machine(_)) => self.add(plant, Deed::HarmTaken, amount),
            Some(_) => {}
            None => self.credit(cause, Deed::Damage, amount),
        }
    }

    pub(super) fn note_fall(&mut self, unit: &Unit) {
        let Some(Fate::Destroyed(cause)) = unit.fate else { return };
        let Some(plant) = unit.kind.plant() else {
            return self.credit(cause, Deed::Wrecks, unit.is_hostile().into());
        };
        let by = if let Cause::Machine(machine) = cause { Some(machine) } else { None };
        self.losses.push(Loss { plant, at: unit.tile(), by, guarded: unit.guarded });
        if self.losses.len() >= 2 * LOSSES_KEPT {
            self.losses.drain(..LOSSES_KEPT);
        }
    }

    pub(super) fn note_charge(&mut self, row: i32, now: Time) {
        self.charges.push((row, now));
    }

    /// Tarmac that turns green goes to the plant that turned it, or else to the one that cracked it.
    pub(super) fn note_ground(&mut self, at: Pos, to: Cover, cause: Cause) {
        let cracker = self.cracks.extract_if(.., |crack| crack.0 == at).last().map(|crack| crack.1);
        let worker = if let Cause::Plant { plant, .. } = cause { Some(plant) } else { None };
        match (to, worker.or(cracker)) {
            (Cover::Green, Some(plant)) => self.add(plant, Deed::TilesWon, 1),
            (Cover::Cracked { .. }, Some(plant)) => self.cracks.push((at, plant)),
            _ => {}
        }
    }
}
