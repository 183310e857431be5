//! Every unit on the lawn, oldest first, with an index by row and by tile.
//!
//! A unit's place in the list holds until the next sweep, so rules pass places and not references.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use super::Uid;
use super::tile_set::TileSet;
use super::unit::{Fate, Unit};
use crate::content::{Cues, Dist, Level, MAX_COLUMNS, MAX_ROWS, Pos, Side, When};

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
    all: Vec<Unit>,
    /// By the side fought for, and then by row, oldest first. The fallen stay until the sweep.
    lanes: Lanes,
    /// The living plant on each tile.
    beds: [[u16; COLUMNS]; ROWS],
    difficulty: u8,
    has_fallen: bool,
    /// How many machines are fighting for the plants.
    turned: usize,
    /// All that any unit has had a rule for.
    cues: Cues,
    /// Where plants have come, gone, moved or changed since gifts and shade were last worked out.
    pub replanted: TileSet,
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
        Self {
            all: Vec::new(),
            lanes: Lanes::default(),
            beds: [[BARE; COLUMNS]; ROWS],
            difficulty,
            has_fallen: false,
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
            && self.all.iter().all(is_placed)
    }

    /// Puts a unit in the indexes, by its side and its place.
    fn enter(&mut self, index: usize) {
        let unit = &self.all[index];
        for lane in lanes_of(&mut self.lanes, unit.side(), unit) {
            lane.insert(lane.partition_point(|&other| usize::from(other) < index), index as u16);
        }
        self.turned += usize::from(!unit.is_plant && unit.side() == Side::Plants);
        self.cues = self.cues.with(unit.cues);
        if unit.is_plant && unit.is_alive() {
            self.bed(unit.tile(), Some(index));
        }
    }

    /// Takes a unit out of the lanes of the side that it was entered for.
    fn withdraw(&mut self, index: usize, side: Side) {
        let unit = &self.all[index];
        for lane in lanes_of(&mut self.lanes, side, unit) {
            lane.retain(|&other| usize::from(other) != index);
        }
        self.turned -= usize::from(!unit.is_plant && side == Side::Plants);
    }

    fn bed(&mut self, at: Pos, plant: Option<usize>) {
        self.beds[at.y as usize - 1][at.x as usize - 1] = plant.map_or(BARE, |index| index as u16);
        self.replanted |= TileSet::of(at);
    }

    pub fn add(&mut self, unit: Unit) -> usize {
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
        self.turned > 0
    }

    pub fn has_fallen(&self) -> bool {
        self.has_fallen
    }

    /// If not, no unit has a rule for it.
    pub fn may_answer(&self, when: When) -> bool {
        self.cues.has(when)
    }

    pub fn living(&self) -> impl Iterator<Item = (usize, &Unit)> {
        self.all.iter().enumerate().filter(|(_, unit)| unit.is_alive())
    }

    pub fn hostile(&self) -> impl Iterator<Item = &Unit> {
        self.all.iter().filter(|unit| unit.is_alive() && unit.is_hostile())
    }

    /// The places of the living units that are wanted.
    pub fn find(&self, wanted: impl Fn(&Unit) -> bool) -> Vec<usize> {
        let found = self.all.iter().enumerate().filter(|(_, unit)| wanted(unit) && unit.is_alive());
        found.map(|(index, _)| index).collect()
    }

    /// Visits the living units in some places, until one has something to say. A loop may then change any of them,
    /// and go on.
    #[inline(always)]
    pub fn visit_until<T>(
        &mut self,
        places: Range<usize>,
        mut visit: impl FnMut(&mut Unit) -> Option<T>,
    ) -> Option<(usize, T)> {
        let first = places.start;
        for (after, unit) in self.all[places].iter_mut().enumerate() {
            if unit.is_alive()
                && let Some(found) = visit(unit)
            {
                return Some((first + after, found));
            }
        }
        None
    }

    /// The living units that fight for a side in a row.
    pub fn lane(&self, side: Side, row: i32) -> impl Iterator<Item = (usize, &Unit)> {
        let lane = self.lanes[side as usize].get((row - 1) as usize).map_or(&[][..], Vec::as_slice);
        lane.iter()
            .map(|&index| (index.into(), &self.all[usize::from(index)]))
            .filter(|(_, unit)| unit.is_alive())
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
        let (side, traits) = (unit.side(), unit.stats.traits);
        change(unit);
        unit.work_out(self.difficulty);
        self.cues = self.cues.with(unit.cues);
        if unit.is_plant && unit.stats.traits != traits {
            self.replanted |= TileSet::of(unit.tile());
        }
        if unit.side() != side {
            self.withdraw(index, side);
            self.enter(index);
        }
    }

    /// Moves living units at once. A plant must end on a tile of its own, on the board.
    pub fn relocate(&mut self, moves: &[(usize, Dist, i32)]) {
        for &(index, x, row) in moves {
            self.withdraw(index, self.all[index].side());
            if self.all[index].is_plant {
                self.bed(self.all[index].tile(), None);
            }
            (self.all[index].x, self.all[index].row) = (x, row);
        }
        moves.iter().for_each(|&(index, ..)| self.enter(index));
    }

    pub fn fell(&mut self, index: usize, fate: Fate) {
        (self.all[index].fate, self.has_fallen) = (Some(fate), true);
        if self.all[index].is_plant {
            self.bed(self.all[index].tile(), None);
        }
    }

    /// Takes the fallen off the lawn.
    pub fn sweep(&mut self) -> Vec<Unit> {
        if !std::mem::take(&mut self.has_fallen) {
            return Vec::new();
        }
        let mut fallen = Vec::new();
        let mut end = self.all.len();
        while let Some(index) = self.all[..end].iter().rposition(|unit| !unit.is_alive()) {
            self.withdraw(index, self.all[index].side());
            fallen.push(self.all.remove(index));
            let close_up = |place: &mut u16| *place -= u16::from(*place > index as u16 && *place != BARE);
            self.lanes.iter_mut().flatten().flatten().for_each(close_up);
            self.beds.as_flattened_mut().iter_mut().for_each(close_up);
            end = index;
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
    lanes[side as usize].iter_mut().take(unit.last_row() as usize).skip(unit.row as usize - 1)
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
