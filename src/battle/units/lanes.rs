//! Where units are to be found: by the side that they fight for and their row, and by the tile of each plant.
//!
//! Each machine knows the one to its left, so a lane is sorted again only when one has overtaken.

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
    /// The machines that have a drift.
    drifting: Vec<u16>,
    /// The lanes that may be out of order until the end of the round of steps: a bit for each, by side and then by row.
    jostled: u32,
}

impl Default for Lanes {
    fn default() -> Self {
        Self { lanes: Default::default(), beds: [[BARE; COLUMNS]; ROWS], drifting: Vec::new(), jostled: 0 }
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

    fn lanes_of(&mut self, unit: &Unit, side: Side) -> impl Iterator<Item = &mut Lane> + use<'_> {
        let rows = if unit.class() == Class::Fixture { 0 } else { unit.class().rows() as usize };
        self.lanes[side as usize].iter_mut().skip(unit.row as usize - 1).take(rows)
    }

    fn bed(&mut self, unit: &Unit, place: u16) {
        if unit.is_plant {
            self.beds[unit.row as usize - 1][unit.x.tile() as usize - 1] = place;
        }
    }

    pub fn enter(&mut self, place: usize, all: &mut [Unit]) {
        let side = all[place].side();
        for lane in self.lanes_of(&all[place], side) {
            lane.push(place as u16);
            sink(lane, all);
            if side == Side::Machines {
                link(lane, all);
            }
        }
        self.bed(&all[place], place as u16);
    }

    /// `side` is the one for which it was entered.
    pub fn withdraw(&mut self, place: usize, all: &mut [Unit], side: Side) {
        for lane in self.lanes_of(&all[place], side) {
            lane.retain(|&other| usize::from(other) != place);
            if side == Side::Machines {
                link(lane, all);
            }
        }
        self.set_drift(place, &mut all[place], Dist::ZERO);
        self.bed(&all[place], BARE);
    }

    /// Moves a machine by a stride at once.
    #[cold]
    pub fn shift(&mut self, place: usize, unit: &mut Unit, stride: Dist) {
        self.set_drift(place, unit, Dist::ZERO);
        unit.x += stride;
        (unit.row..=unit.last_row()).for_each(|row| jostle(&mut self.jostled, unit.side(), row));
    }

    /// Has a machine of one row move leftwards by a stride at the end of every round, from this one on.
    #[inline(always)]
    pub fn set_drift(&mut self, place: usize, unit: &mut Unit, stride: Dist) {
        match (std::mem::replace(&mut unit.drift, stride), stride) {
            (Dist::ZERO, Dist::ZERO) => {}
            (Dist::ZERO, _) => self.drifting.push(place as u16),
            (_, Dist::ZERO) => {
                if let Some(slot) = self.drifting.iter().position(|&other| usize::from(other) == place) {
                    self.drifting.swap_remove(slot);
                }
            }
            _ => {}
        }
    }

    /// Moves those that drift, and puts the lanes back in order.
    #[inline(always)]
    pub fn move_along(&mut self, all: &mut [Unit]) {
        for &place in &self.drifting {
            let unit = &mut all[usize::from(place)];
            unit.x += unit.drift;
            let (x, row, leader) = (unit.x, unit.row, unit.leader);
            // A leader that has yet to move can only raise a false alarm.
            if x < all[usize::from(leader)].x {
                jostle(&mut self.jostled, Side::Machines, row);
            }
        }
        while self.jostled != 0 {
            let lane = &mut self.lanes.as_flattened_mut()[self.jostled.trailing_zeros() as usize];
            sort(lane, all);
            self.jostled &= self.jostled - 1;
        }
    }

    /// `places` gives the new place of each unit that stays, by its old one.
    pub fn renumber(&mut self, places: &[Option<u16>], all: &mut [Unit]) {
        for place in self.lanes.as_flattened_mut().iter_mut().flatten().chain(self.beds.as_flattened_mut()) {
            *place = places.get(usize::from(*place)).copied().flatten().unwrap_or(BARE);
        }
        self.drifting = self.drifting.iter().filter_map(|&place| places[usize::from(place)]).collect();
        self.lanes.as_flattened().iter().for_each(|lane| link(lane, all));
    }
}

#[cold]
fn jostle(lanes: &mut u32, side: Side, row: i32) {
    *lanes |= 1 << (side as i32 * MAX_ROWS + row - 1);
}

#[cold]
fn sort(lane: &mut [u16], all: &mut [Unit]) {
    (1..lane.len()).for_each(|slot| sink(&mut lane[..=slot], all));
    link(lane, all);
}

/// Tells each unit of a lane which one it follows. The first follows itself.
fn link(lane: &[u16], all: &mut [Unit]) {
    let mut leader = lane.first().copied().unwrap_or(0);
    for &place in lane {
        all[usize::from(place)].leader = std::mem::replace(&mut leader, place);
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
