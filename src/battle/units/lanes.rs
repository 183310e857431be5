//! Where units are to be found: by the side that they fight for and their row, and by the tile of each plant.

use crate::battle::unit::Unit;
use crate::content::{Class, Dist, MAX_COLUMNS, MAX_ROWS, Pos, Side};

const ROWS: usize = MAX_ROWS as usize;
const COLUMNS: usize = MAX_COLUMNS as usize;
/// In place of a plant, in a bed that has none.
const BARE: u16 = u16::MAX;

/// The places of the living units that fight for one side in one row, from left to right. A fixture fights for none.
type Lane = Vec<u16>;

#[derive(Clone, Debug)]
pub(super) struct Lanes {
    /// By side, and then by row.
    lanes: [[Lane; ROWS]; 2],
    /// The living plant on each tile.
    beds: [[u16; COLUMNS]; ROWS],
}

impl Default for Lanes {
    fn default() -> Self {
        Self { lanes: Default::default(), beds: [[BARE; COLUMNS]; ROWS] }
    }
}

impl Lanes {
    pub fn lane(&self, side: Side, row: i32) -> &[u16] {
        self.lanes[side as usize].get((row - 1) as usize).map_or(&[], Vec::as_slice)
    }

    pub fn plant_at(&self, at: Pos) -> Option<usize> {
        let place = *self.beds.get((at.y - 1) as usize)?.get((at.x - 1) as usize)?;
        (place != BARE).then_some(place.into())
    }

    fn lanes_of(&mut self, unit: &Unit, side: Side) -> impl Iterator<Item = &mut Lane> {
        let rows = if unit.class() == Class::Fixture { 0 } else { unit.class().rows() as usize };
        self.lanes[side as usize].iter_mut().skip(unit.row as usize - 1).take(rows)
    }

    fn bed(&mut self, unit: &Unit, place: u16) {
        if unit.is_plant {
            self.beds[unit.row as usize - 1][unit.x.tile() as usize - 1] = place;
        }
    }

    pub fn enter(&mut self, place: usize, all: &[Unit]) {
        let unit = &all[place];
        for lane in self.lanes_of(unit, unit.side()) {
            lane.push(place as u16);
            sink(lane, all);
        }
        self.bed(unit, place as u16);
    }

    /// `side` is the one for which it was entered.
    pub fn withdraw(&mut self, place: usize, unit: &Unit, side: Side) {
        self.lanes_of(unit, side).for_each(|lane| lane.retain(|&other| usize::from(other) != place));
        self.bed(unit, BARE);
    }

    /// Lets each unit of a side move along its row, and keeps the lanes in order. One in two rows is asked twice.
    #[inline(always)]
    pub fn move_along(&mut self, side: Side, all: &mut [Unit], mut moved: impl FnMut(&mut Unit)) {
        for lane in &mut self.lanes[side as usize] {
            let (mut last, mut is_in_order) = (Dist(i32::MIN), true);
            for &place in &*lane {
                let unit = &mut all[usize::from(place)];
                moved(unit);
                (last, is_in_order) = (unit.x, is_in_order & (last <= unit.x));
            }
            if !is_in_order {
                (1..lane.len()).for_each(|slot| sink(&mut lane[..=slot], all));
            }
        }
    }

    /// `places` gives the new place of each unit that stays, by its old one.
    pub fn renumber(&mut self, places: &[Option<u16>]) {
        for place in self.lanes.as_flattened_mut().iter_mut().flatten().chain(self.beds.as_flattened_mut()) {
            *place = places.get(usize::from(*place)).copied().flatten().unwrap_or(BARE);
        }
    }
}

/// Moves the last of a lane to where it belongs among the rest.
fn sink(lane: &mut [u16], all: &[Unit]) {
    for slot in (1..lane.len()).rev() {
        if all[usize::from(lane[slot - 1])].x <= all[usize::from(lane[slot])].x {
            return;
        }
        lane.swap(slot - 1, slot);
    }
}
