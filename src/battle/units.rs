//! Every unit on the lawn, oldest first, with an index by row and by tile.
//!
//! A unit's place in the list holds until the next sweep, so rules pass places and not references.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Uid;
use super::unit::{Fate, Unit};
use crate::content::{Dist, Level, MAX_COLUMNS, MAX_ROWS, Pos, Side};

/// No more are made beyond this many.
pub(super) const CROWD: usize = 1000;
const ROWS: usize = MAX_ROWS as usize;
const COLUMNS: usize = MAX_COLUMNS as usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Unit>", into = "Vec<Unit>")]
pub(super) struct Units {
    all: Vec<Unit>,
    /// By the side fought for, and then by row. The fallen stay until the sweep.
    lanes: [[Vec<u16>; ROWS]; 2],
    /// The living plant on each tile.
    beds: [[Option<u16>; COLUMNS]; ROWS],
    difficulty: u8,
    has_fallen: bool,
    has_turned: bool,
    /// Plants have come, gone, moved or changed since gifts and shade were last worked out.
    pub replanted: bool,
}

impl From<Vec<Unit>> for Units {
    fn from(all: Vec<Unit>) -> Self {
        Self { all, ..Self::new(1) }
    }
}

impl From<Units> for Vec<Unit> {
    fn from(units: Units) -> Self {
        units.all
    }
}

impl Units {
    pub fn new(difficulty: u8) -> Self {
        let (lanes, beds) = Default::default();
        Self {
            all: Vec::new(),
            lanes,
            beds,
            difficulty,
            has_fallen: false,
            has_turned: false,
            replanted: false,
        }
    }

    /// For units read from a file. Any whose kind has since become too tall for its row moves up.
    pub fn rebuild(&mut self, level: &Level, difficulty: u8) {
        self.difficulty = difficulty;
        for unit in &mut self.all {
            unit.row = unit.row.min(level.rows + 1 - unit.kind.def().rows()).max(1);
            unit.work_out(difficulty);
        }
        self.reindex();
    }

    pub fn is_sound(&self, level: &Level) -> bool {
        let is_placed = |unit: &Unit| match unit.kind.plant() {
            Some(_) => level.holds(unit.tile()),
            None => (1..=level.rows).contains(&unit.row) && unit.x.abs() <= Dist::tiles(100),
        };
        self.all.len() <= 2 * CROWD
            && self.all.is_sorted_by_key(|unit| unit.uid)
            && self.all.iter().all(is_placed)
    }

    fn reindex(&mut self) {
        self.lanes.iter_mut().flatten().for_each(Vec::clear);
        (self.beds, self.has_turned) = Default::default();
        (0..self.all.len()).for_each(|index| self.enter(index));
    }

    fn enter(&mut self, index: usize) {
        let unit = &self.all[index];
        let lanes = self.lanes[unit.side() as usize].iter_mut().take(unit.last_row() as usize);
        lanes.skip(unit.row as usize - 1).for_each(|lane| lane.push(index as u16));
        self.has_turned |= !unit.is_plant && unit.side() == Side::Plants;
        if unit.is_plant && unit.is_alive() {
            self.beds[unit.row as usize - 1][unit.x.tile() as usize - 1] = Some(index as u16);
        }
    }

    pub fn add(&mut self, unit: Unit) -> usize {
        self.replanted |= unit.is_plant;
        self.all.push(unit);
        self.enter(self.all.len() - 1);
        self.all.len() - 1
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn has_room(&self) -> bool {
        self.len() < CROWD
    }

    /// Whether any machine is fighting for the plants.
    pub fn has_turned(&self) -> bool {
        self.has_turned
    }

    pub fn living(&self) -> impl Iterator<Item = (usize, &Unit)> {
        self.all.iter().enumerate().filter(|(_, unit)| unit.is_alive())
    }

    pub fn hostile(&self) -> impl Iterator<Item = &Unit> {
        self.all.iter().filter(|unit| unit.is_alive() && unit.is_hostile())
    }

    /// The places of the living units that are wanted.
    pub fn find(&self, wanted: impl Fn(&Unit) -> bool) -> Vec<usize> {
        self.living().filter(|(_, unit)| wanted(unit)).map(|(index, _)| index).collect()
    }

    /// The living units that fight for a side in a row.
    pub fn lane(&self, side: Side, row: i32) -> impl Iterator<Item = (usize, &Unit)> {
        let lane = self.lanes[side as usize].get((row - 1) as usize).map_or(&[][..], Vec::as_slice);
        lane.iter()
            .map(|&index| (index.into(), &self.all[usize::from(index)]))
            .filter(|(_, unit)| unit.is_alive())
    }

    pub fn plant_at(&self, at: Pos) -> Option<usize> {
        self.beds.get((at.y - 1) as usize)?.get((at.x - 1) as usize)?.map(usize::from)
    }

    pub fn by_uid(&self, uid: Uid) -> Option<usize> {
        self.all.binary_search_by_key(&uid, |unit| unit.uid).ok().filter(|&index| self.all[index].is_alive())
    }

    /// Changes what a unit's figures rest on, and works them out again.
    pub fn alter(&mut self, index: usize, change: impl FnOnce(&mut Unit)) {
        let unit = &mut self.all[index];
        let (side, traits) = (unit.side(), unit.stats.traits);
        change(unit);
        unit.work_out(self.difficulty);
        self.replanted |= unit.is_plant && unit.stats.traits != traits;
        if unit.side() != side {
            self.reindex();
        }
    }

    /// Moves units at once. A plant must end on a tile of its own, on the board.
    pub fn relocate(&mut self, moves: &[(usize, Dist, i32)]) {
        for &(index, x, row) in moves {
            let unit = &mut self.all[index];
            (unit.x, unit.row) = (x, row);
            self.replanted |= unit.is_plant;
        }
        self.reindex();
    }

    pub fn fell(&mut self, index: usize, fate: Fate) {
        let unit = &mut self.all[index];
        (unit.fate, self.has_fallen) = (Some(fate), true);
        if unit.is_plant {
            self.beds[unit.row as usize - 1][unit.x.tile() as usize - 1] = None;
            self.replanted = true;
        }
    }

    /// Takes the fallen off the lawn.
    pub fn sweep(&mut self) -> Vec<Unit> {
        if !std::mem::take(&mut self.has_fallen) {
            return Vec::new();
        }
        let fallen = self.all.extract_if(.., |unit| !unit.is_alive()).collect();
        self.reindex();
        fallen
    }
}

impl Index<usize> for Units {
    type Output = Unit;

    fn index(&self, index: usize) -> &Unit {
        &self.all[index]
    }
}

impl IndexMut<usize> for Units {
    fn index_mut(&mut self, index: usize) -> &mut Unit {
        &mut self.all[index]
    }
}
