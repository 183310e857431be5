//! Every unit on the lawn, oldest first. `lanes` finds them by where they stand, and `rounds` says when each is seen to.
//! It uses `content`.
//!
//! A unit's place in the list holds until the next sweep, so rules pass places and not references.

mod agenda;
mod lanes;
mod rounds;

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub(super) use rounds::Step;

use super::Uid;
use super::tile_set::TileSet;
use super::unit::{Fate, Unit};
use crate::content::{Cues, Dist, Level, Pos, Side, Stretch, Trait, Traits, When};
use agenda::Agenda;
use lanes::Lanes;

/// No more are made beyond this many.
pub(super) const CROWD: usize = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Unit>", into = "Vec<Unit>")]
pub(super) struct Units {
    /// The fallen keep their places until they are nearly as many as the rest, since closing up moves every later unit.
    all: Vec<Unit>,
    /// Those that fell since the last sweep, and how many more lie in the list.
    fallen: SmallVec<[usize; 4]>,
    swept: usize,
    lanes: Lanes,
    turns: Agenda,
    steps: Agenda,
    bites: Agenda,
    /// Those that doze while they are ready, since no foe can get to where they look.
    watchers: Vec<u16>,
    /// The longest stride that any machine has taken.
    fastest: Dist,
    difficulty: u8,
    /// How many machines are fighting for the plants.
    turned: usize,
    /// All that any unit has had a rule for.
    cues: Cues,
    /// Where plants or their shadows have come, gone or changed since gifts and shade were last worked out.
    pub replanted: TileSet,
    /// Where plants have done so since the machines there last looked.
    pub stirred: TileSet,
}

impl From<Vec<Unit>> for Units {
    fn from(all: Vec<Unit>) -> Self {
        Self { all, ..Self::default() }
    }
}

impl From<Units> for Vec<Unit> {
    fn from(Units { mut all, turns, .. }: Units) -> Self {
        all.retain(Unit::is_alive);
        all.iter_mut().for_each(|unit| unit.catch_up(turns.round()));
        all
    }
}

impl Units {
    pub fn new(difficulty: u8) -> Self {
        Self { difficulty, ..Self::default() }
    }

    /// For units read from a file. Any whose kind has since become too tall for its row moves up.
    pub fn rebuild(&mut self, level: &Level, difficulty: u8) {
        *self = Self { all: std::mem::take(&mut self.all), ..Self::new(difficulty) };
        for unit in &mut self.all {
            unit.row = unit.row.min(level.rows + 1 - unit.kind.def().rows()).max(1);
            unit.work_out(difficulty);
        }
        self.places().for_each(|index| self.take_in(index));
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

    /// Puts a unit in the lanes, by its side and its place.
    fn enter(&mut self, index: usize) {
        if !self.all[index].is_alive() {
            return;
        }
        self.lanes.enter(index, &mut self.all);
        let unit = &self.all[index];
        self.cues = self.cues.with(unit.cues);
        let (side, top, bottom) = (unit.side(), unit.row, unit.last_row());
        if unit.is_plant {
            self.note_replanted(unit.tile(), unit.stats.traits);
        } else if side == Side::Plants {
            // With machines on both sides, none coasts and no watcher dozes.
            self.turned += 1;
            self.find(|unit| !unit.is_plant).into_iter().for_each(|machine| self.steps.hurry(machine));
            self.alert(|_, _| true);
        }
        self.alert(|watcher, watch| {
            let rows = i32::from(watch.rows);
            watcher.side() != side && (top - rows..=bottom + rows).contains(&watcher.row)
        });
    }

    /// Takes a unit out of the lanes, in which it was entered for a side.
    fn withdraw(&mut self, index: usize, side: Side) {
        if !self.all[index].is_alive() {
            return;
        }
        self.lanes.withdraw(index, &mut self.all, side);
        let unit = &self.all[index];
        self.turned -= usize::from(!unit.is_plant && side == Side::Plants);
        if unit.is_plant {
            self.note_replanted(unit.tile(), unit.stats.traits);
        }
    }

    fn note_replanted(&mut self, at: Pos, traits: Traits) {
        self.replanted.set(at, true);
        self.stirred.set(at, true);
        if traits.has(Trait::Tall) {
            self.replanted |= TileSet::of(at).heightened();
        }
    }

    #[inline(always)]
    pub fn add(&mut self, unit: Unit) -> usize {
        let index = self.all.len();
        self.all.push(unit);
        self.all[index].set_out(self.difficulty);
        self.take_in(index);
        index
    }

    fn take_in(&mut self, index: usize) {
        self.all[index].start_clocks(self.turns.round());
        let places = self.all.len();
        self.agendas().into_iter().for_each(|agenda| agenda.make_room(places));
        self.wake(index);
        self.enter(index);
    }

    fn agendas(&mut self) -> [&mut Agenda; 3] {
        [&mut self.turns, &mut self.steps, &mut self.bites]
    }

    /// How many there are, with those that have fallen since the last sweep.
    pub fn len(&self) -> usize {
        self.all.len() - self.swept
    }

    /// Those of the living and the fallen.
    pub fn places(&self) -> Range<usize> {
        0..self.all.len()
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

    /// For a change that cannot bear on when it next acts or how it walks, such as a wound, or one in its own turn.
    pub fn quietly(&mut self, index: usize) -> &mut Unit {
        &mut self.all[index]
    }

    /// The living units that fight for a side in a row, from left to right. Those that are level come in any order.
    #[inline(always)]
    pub fn lane(
        &self,
        side: Side,
        row: i32,
    ) -> impl ExactSizeIterator<Item = (usize, &Unit)> + DoubleEndedIterator + Clone {
        let all = &self.all[..];
        self.lanes.lane(side, row).iter().map(move |&index| (index.into(), &all[usize::from(index)]))
    }

    /// Those of them on a stretch of it.
    #[inline(always)]
    pub fn along(&self, side: Side, row: i32, stretch: Stretch) -> impl Iterator<Item = (usize, &Unit)> {
        self.lane(side, row).take_while(move |it| it.1.x <= stretch.1).filter(move |it| it.1.x >= stretch.0)
    }

    /// How far the nearest of them is from a stretch at least: nothing, if they are on both sides of it.
    pub fn gap_to(&self, side: Side, row: i32, stretch: Stretch) -> Option<Dist> {
        let (lane, x) = (self.lanes.lane(side, row), |&index: &u16| self.all[usize::from(index)].x);
        Some((x(lane.first()?) - stretch.1).max(stretch.0 - x(lane.last()?)).max(Dist::ZERO))
    }

    pub fn plant_at(&self, at: Pos) -> Option<usize> {
        self.lanes.plant_at(at)
    }

    #[cold]
    pub fn by_uid(&self, uid: Uid) -> Option<usize> {
        self.all.binary_search_by_key(&uid, |unit| unit.uid).ok().filter(|&index| self.all[index].is_alive())
    }

    /// The same, looking first at the place where it was last found, which it keeps up to date.
    #[inline(always)]
    pub fn follow(&self, uid: Uid, place: &mut usize) -> Option<&Unit> {
        match self.all.get(*place) {
            Some(unit) if unit.uid == uid => unit.is_alive().then_some(unit),
            _ => {
                *place = self.by_uid(uid)?;
                Some(&self.all[*place])
            }
        }
    }

    /// Changes what a unit's figures rest on, and works them out again.
    #[inline(always)]
    pub fn alter(&mut self, index: usize, change: impl FnOnce(&mut Unit)) {
        change(&mut self[index]);
        self.rework(index);
    }

    fn rework(&mut self, index: usize) {
        let unit = &mut self.all[index];
        let (side, traits) = (unit.side(), unit.stats.traits);
        unit.work_out(self.difficulty);
        self.cues = self.cues.with(unit.cues);
        if unit.is_plant && unit.stats.traits != traits {
            let (at, traits) = (unit.tile(), traits.with(unit.stats.traits));
            self.note_replanted(at, traits);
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
        self.all[index].catch_up(self.turns.passed(index));
        self.agendas().into_iter().for_each(|agenda| agenda.strike_off(index));
        if self.all[index].fate.replace(fate).is_none() {
            self.fallen.push(index);
        }
    }

    /// Gives the places of those that have fallen since the last time, oldest first. Any place that was known before may
    /// now be another's.
    pub fn sweep(&mut self) -> SmallVec<[usize; 4]> {
        if self.swept > self.len() * 7 / 8 {
            self.close_up();
        }
        self.fallen.sort_unstable();
        self.swept += self.fallen.len();
        std::mem::take(&mut self.fallen)
    }

    /// Drops those that have been swept.
    #[cold]
    fn close_up(&mut self) {
        let mut free = 0..;
        let stays = |index: usize| self.all[index].is_alive() || self.fallen.contains(&index);
        let places: Vec<Option<u16>> =
            self.places().map(|index| stays(index).then(|| free.next())?).collect();
        let mut in_turn = places.iter();
        self.all.retain(|_| in_turn.next().is_some_and(Option::is_some));
        self.fallen = self.fallen.iter().filter_map(|&index| places[index]).map(usize::from).collect();
        self.watchers = self.watchers.iter().filter_map(|&index| places[usize::from(index)]).collect();
        self.lanes.renumber(&places, &mut self.all);
        for agenda in [&mut self.turns, &mut self.steps, &mut self.bites] {
            agenda.renumber(&places);
            self.fallen.iter().for_each(|&index| agenda.strike_off(index));
        }
        self.swept = 0;
    }
}

impl Index<usize> for Units {
    type Output = Unit;

    fn index(&self, index: usize) -> &Unit {
        &self.all[index]
    }
}

/// It wakes the unit, so that any change to it is safe but a move, which is for [`Units::relocate`].
impl IndexMut<usize> for Units {
    fn index_mut(&mut self, index: usize) -> &mut Unit {
        self.wake(index);
        &mut self.all[index]
    }
}
