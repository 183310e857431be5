//! Every unit on the lawn, oldest first, with an index by row and by tile.
//!
//! A unit's place in the list holds until the next sweep, so rules pass places and not references.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Uid;
use super::tile_set::TileSet;
use super::unit::{Fate, Unit};
use crate::content::{Class, Cues, Dist, Level, MAX_COLUMNS, MAX_ROWS, Pos, Side, When};

/// No more are made beyond this many.
pub(super) const CROWD: usize = 1000;
const ROWS: usize = MAX_ROWS as usize;
const COLUMNS: usize = MAX_COLUMNS as usize;
/// In place of a plant, in a bed that has none.
const BARE: u16 = u16::MAX;

type Lanes = [[Vec<u16>; ROWS]; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<Unit>", into = "Vec<Unit>")]
pub(super) struct Units {
    #[allow(clippy::vec_box, reason = "a unit is large, and each that falls moves all the later ones up")]
    all: Vec<Box<Unit>>,
    /// By the side fought for, and then by row, oldest first. Fixtures and the fallen are in none.
    lanes: Lanes,
    /// The living plant on each tile.
    beds: [[u16; COLUMNS]; ROWS],
    difficulty: u8,
    /// Since the last sweep.
    fallen: Vec<usize>,
    /// How many machines are fighting for the plants.
    turned: usize,
    /// All that any unit has had a rule for.
    cues: Cues,
    /// Where plants have come, gone, moved or changed since gifts and shade were last worked out.
    pub replanted: TileSet,
}

impl From<Vec<Unit>> for Units {
    fn from(all: Vec<Unit>) -> Self {
        Self { all: all.into_iter().map(Box::new).collect(), ..Self::new(1) }
    }
}

impl From<Units> for Vec<Unit> {
    fn from(units: Units) -> Self {
        let mut all: Self = units.all.into_iter().map(|unit| *unit).collect();
        all.iter_mut().for_each(Unit::catch_up);
        all
    }
}

impl Units {
    pub fn new(difficulty: u8) -> Self {
        Self {
            all: Vec::new(),
            lanes: Lanes::default(),
            beds: [[BARE; COLUMNS]; ROWS],
            difficulty,
            fallen: Vec::new(),
            turned: 0,
            cues: Cues::default(),
            replanted: TileSet::default(),
        }
    }

    /// For units read from a file. Any whose kind has since become too tall for its row moves up.
    pub fn rebuild(&mut self, level: &Level, difficulty: u8) {
        *self = Self { all: std::mem::take(&mut self.all), ..Self::new(difficulty) };
        for unit in &mut self.all {
            unit.row = unit.row.min(level.rows + 1 - unit.kind.def().rows()).max(1);
            unit.work_out(difficulty);
        }
        (0..self.all.len()).for_each(|index| self.enter(index));
        self.replanted = TileSet::default();
    }

    pub fn is_sound(&self, level: &Level) -> bool {
        let is_placed = |unit: &Unit| match unit.kind.plant() {
            Some(_) => level.holds(unit.tile()),
            None => (1..=level.rows).contains(&unit.row) && unit.x.abs() <= Dist::tiles(100),
        };
        self.all.len() <= 2 * CROWD
            && self.all.is_sorted_by_key(|unit| unit.uid)
            && self.iter().all(is_placed)
    }

    /// Puts a unit in the indexes, by its side and its place.
    fn enter(&mut self, index: usize) {
        let unit = &self.all[index];
        if !unit.is_alive() {
            return;
        }
        for lane in lanes_of(&mut self.lanes, unit.side(), unit) {
            lane.insert(lane.partition_point(|&other| usize::from(other) < index), index as u16);
        }
        self.cues = self.cues.with(unit.cues);
        if unit.is_plant {
            self.bed(unit.tile(), Some(index));
        } else if unit.side() == Side::Plants {
            self.turned += 1;
            self.all.iter_mut().for_each(|unit| unit.stop_coasting());
        }
    }

    /// Takes a unit out of the indexes, in which it was entered for a side.
    fn withdraw(&mut self, index: usize, side: Side) {
        let unit = &self.all[index];
        if !unit.is_alive() {
            return;
        }
        for lane in lanes_of(&mut self.lanes, side, unit) {
            lane.retain(|&other| usize::from(other) != index);
        }
        self.turned -= usize::from(!unit.is_plant && side == Side::Plants);
        if unit.is_plant {
            self.bed(unit.tile(), None);
        }
    }

    fn bed(&mut self, at: Pos, plant: Option<usize>) {
        self.beds[at.y as usize - 1][at.x as usize - 1] = plant.map_or(BARE, |index| index as u16);
        self.note_replanted(at);
    }

    fn note_replanted(&mut self, at: Pos) {
        self.replanted |= TileSet::of(at);
        self.disturb(at);
    }

    /// Has the machines on a tile, or at its edge, look again at what is under them and in their way.
    pub fn disturb(&mut self, at: Pos) {
        for &index in self.lanes[Side::Machines as usize].get((at.y - 1) as usize).into_iter().flatten() {
            let unit = &mut self.all[usize::from(index)];
            unit.coasts = if (unit.x - Dist::tiles(at.x)).abs() < Dist::TILE { 0 } else { unit.coasts };
        }
    }

    pub fn add(&mut self, unit: Unit) -> usize {
        self.all.push(Box::new(unit));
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
        self.turned > 0
    }

    pub fn has_fallen(&self) -> bool {
        !self.fallen.is_empty()
    }

    /// If not, no unit has a rule for it.
    pub fn may_answer(&self, when: When) -> bool {
        self.cues.has(when)
    }

    fn iter(&self) -> impl Iterator<Item = &Unit> {
        self.all.iter().map(|unit| &**unit)
    }

    pub fn living(&self) -> impl Iterator<Item = (usize, &Unit)> {
        self.iter().enumerate().filter(|(_, unit)| unit.is_alive())
    }

    pub fn hostile(&self) -> impl Iterator<Item = &Unit> {
        self.iter().filter(|unit| unit.is_alive() && unit.is_hostile())
    }

    /// The places of the living units that are wanted.
    pub fn find(&self, wanted: impl Fn(&Unit) -> bool) -> Vec<usize> {
        let found = self.iter().enumerate().filter(|(_, unit)| wanted(unit) && unit.is_alive());
        found.map(|(index, _)| index).collect()
    }

    /// Visits the units in some places, fallen or not, until one needs seeing to. A loop may then change any of them,
    /// and go on.
    #[inline(always)]
    pub fn visit_until(
        &mut self,
        places: Range<usize>,
        mut visit: impl FnMut(&mut Unit) -> bool,
    ) -> Option<usize> {
        let first = places.start;
        self.all[places].iter_mut().position(|unit| visit(unit)).map(|after| first + after)
    }

    /// For a change that cannot bear on when it next acts or how it walks, such as a wound, or one in its own turn.
    pub fn quietly(&mut self, index: usize) -> &mut Unit {
        &mut self.all[index]
    }

    /// The living units that fight for a side in a row. A fixture fights for none.
    pub fn lane(&self, side: Side, row: i32) -> impl ExactSizeIterator<Item = (usize, &Unit)> {
        let lane = self.lanes[side as usize].get((row - 1) as usize).map_or(&[][..], Vec::as_slice);
        let all = &self.all[..];
        lane.iter().map(move |&index| (index.into(), &*all[usize::from(index)]))
    }

    pub fn plant_at(&self, at: Pos) -> Option<usize> {
        let index = *self.beds.get((at.y - 1) as usize)?.get((at.x - 1) as usize)?;
        (index != BARE).then_some(index.into())
    }

    pub fn by_uid(&self, uid: Uid) -> Option<usize> {
        self.all.binary_search_by_key(&uid, |unit| unit.uid).ok().filter(|&index| self.all[index].is_alive())
    }

    /// The same, looking first at the place where it was last found.
    pub fn by_uid_at(&self, uid: Uid, last: usize) -> Option<usize> {
        match self.all.get(last) {
            Some(unit) if unit.uid == uid => unit.is_alive().then_some(last),
            _ => self.by_uid(uid),
        }
    }

    /// Changes what a unit's figures rest on, and works them out again.
    pub fn alter(&mut self, index: usize, change: impl FnOnce(&mut Unit)) {
        let unit = &mut self.all[index];
        unit.wake();
        let (side, traits) = (unit.side(), unit.stats.traits);
        change(unit);
        unit.work_out(self.difficulty);
        self.cues = self.cues.with(unit.cues);
        if unit.is_plant && unit.stats.traits != traits {
            let at = unit.tile();
            self.note_replanted(at);
        } else if unit.side() != side {
            self.withdraw(index, side);
            self.enter(index);
        }
    }

    /// Moves living units at once. A plant must end on a tile of its own, on the board.
    pub fn relocate(&mut self, moves: &[(usize, Dist, i32)]) {
        for &(index, x, row) in moves {
            self.withdraw(index, self.all[index].side());
            (self[index].x, self[index].row) = (x, row);
        }
        moves.iter().for_each(|&(index, ..)| self.enter(index));
    }

    pub fn fell(&mut self, index: usize, fate: Fate) {
        self.withdraw(index, self.all[index].side());
        if self[index].fate.replace(fate).is_none() {
            self.fallen.push(index);
        }
    }

    /// Takes the fallen off the lawn.
    pub fn sweep(&mut self) -> SmallVec<[Box<Unit>; 4]> {
        let mut fallen = SmallVec::new();
        self.fallen.sort_unstable();
        while let Some(index) = self.fallen.pop() {
            fallen.push(self.all.remove(index));
            let close_up = |place: &mut u16| *place -= u16::from(*place > index as u16 && *place != BARE);
            self.lanes.as_flattened_mut().iter_mut().for_each(|lane| lane.iter_mut().for_each(close_up));
            self.beds.as_flattened_mut().iter_mut().for_each(close_up);
        }
        fallen.reverse();
        fallen
    }
}

fn lanes_of<'a>(
    lanes: &'a mut Lanes,
    side: Side,
    unit: &Unit,
) -> impl Iterator<Item = &'a mut Vec<u16>> + use<'a> {
    let rows = if unit.class() == Class::Fixture { 0 } else { unit.class().rows() as usize };
    lanes[side as usize].iter_mut().skip(unit.row as usize - 1).take(rows)
}

impl Index<usize> for Units {
    type Output = Unit;

    fn index(&self, index: usize) -> &Unit {
        &self.all[index]
    }
}

/// It wakes the unit, so that any change to it is safe.
impl IndexMut<usize> for Units {
    fn index_mut(&mut self, index: usize) -> &mut Unit {
        let unit = &mut self.all[index];
        unit.wake();
        unit
    }
}
