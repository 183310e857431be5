//! An index of what is in each lane, so that a shot or a shooter with nothing near it costs one AND.
//!
//! It is brought up to date at the start of each tick and order, and is never saved.

use super::{Battle, ObstacleKind, Plant, Zombie};
use crate::content::{Dist, Layer, MAX_ROWS, Perk};

/// A set of quarter-tile cells along a lane.
pub(super) type Cells = u64;

const CELL: i32 = Dist::TILE.0 / 4;

pub(super) fn cell(x: Dist) -> u32 {
    (x.0.max(0) as u32 / CELL as u32).min(Cells::BITS - 1)
}

/// The cells from the one that holds `from` to the one that holds `to`.
pub(super) fn span(from: Dist, to: Dist) -> Cells {
    (Cells::MAX << cell(from)) & (Cells::MAX >> (Cells::BITS - 1 - cell(to)))
}

/// The column of the first of some cells, going right or going left.
pub(super) fn first_column(cells: Cells, rightward: bool) -> i32 {
    let cell = if rightward { cells.trailing_zeros() } else { Cells::BITS - 1 - cells.leading_zeros() };
    cell as i32 * CELL / Dist::TILE.0
}

/// The cell in which a straight shot would meet a zombie, if any would.
fn exposed(zombie: &Zombie) -> Cells {
    if zombie.submerged { 0 } else { 1 << cell(zombie.x) }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lane {
    /// Indices of the hostile zombies within reach.
    pub hostile: Vec<usize>,
    pub allies: Vec<usize>,
    /// Where a straight shot would meet one of them.
    pub exposed: Cells,
    pub obstacles: Cells,
    pub torches: Cells,
}

impl Lane {
    #[inline(always)]
    fn add(&mut self, index: usize, zombie: &Zombie) {
        if zombie.hypnotised {
            self.allies.push(index);
        } else {
            self.hostile.push(index);
            self.exposed |= exposed(zombie);
        }
    }

    fn forget_zombies(&mut self) {
        self.hostile.clear();
        self.allies.clear();
        self.exposed = 0;
    }

    /// Where a shot would meet anything.
    pub fn occupied(&self) -> Cells {
        self.exposed | self.obstacles | self.torches
    }

    /// Whether a shot would meet nothing between the house and `x`.
    pub fn is_clear_to(&self, x: Dist) -> bool {
        x.0 < self.occupied().trailing_zeros() as i32 * CELL
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lanes {
    /// By row, with an empty lane above the first and below the last.
    rows: [Lane; MAX_ROWS as usize + 2],
    /// How many of the battle's zombies, from the oldest, have been put in their lanes.
    listed: usize,
    have_walked: bool,
    ground_known: bool,
    icy: bool,
    allied: bool,
}

impl Lanes {
    pub fn row(&self, row: i32) -> &Lane {
        &self.rows[(row as usize).min(MAX_ROWS as usize + 1)]
    }

    /// A zombie went, leapt, changed sides or crossed the edge.
    pub fn zombies_changed(&mut self) {
        self.listed = 0;
    }

    /// Zombies moved along their lanes, or dived.
    pub fn zombies_walked(&mut self) {
        self.have_walked = true;
    }

    /// An obstacle or a torch came or went.
    pub fn ground_changed(&mut self) {
        self.ground_known = false;
    }

    /// A plant came or went.
    pub fn plant_changed(&mut self, plant: &Plant) {
        self.ground_known &= !plant.spec().has(Perk::Torch);
    }

    pub fn has_allies(&self) -> bool {
        self.allied
    }

    pub fn has_ice(&self) -> bool {
        self.icy
    }
}

impl Battle {
    /// How far right a zombie can be and still be hit.
    pub(super) fn edge(&self) -> Dist {
        Dist::tiles(self.level.columns + 1)
    }

    pub(super) fn index_lanes(&mut self) {
        if !self.lanes.ground_known {
            self.index_ground();
        }
        let lanes = &mut self.lanes;
        let have_walked = std::mem::take(&mut lanes.have_walked);
        if lanes.listed == 0 {
            lanes.allied = false;
            lanes.rows.iter_mut().for_each(Lane::forget_zombies);
        } else if have_walked {
            for lane in &mut lanes.rows {
                lane.exposed =
                    lane.hostile.iter().fold(0, |cells, &index| cells | exposed(&self.zombies[index]));
            }
        }
        self.list_newcomers();
    }

    fn list_newcomers(&mut self) {
        let (edge, lanes) = (self.edge(), &mut self.lanes);
        let first = std::mem::replace(&mut lanes.listed, self.zombies.len());
        for (zombie, index) in self.zombies[first..].iter().zip(first..) {
            if zombie.x <= edge && !zombie.encased {
                lanes.allied |= zombie.hypnotised;
                lanes.rows[zombie.row as usize].add(index, zombie);
                if zombie.height > 1 {
                    lanes.rows[zombie.last_row() as usize].add(index, zombie);
                }
            }
        }
    }

    fn index_ground(&mut self) {
        let lanes = &mut self.lanes;
        (lanes.ground_known, lanes.icy) = (true, false);
        for lane in &mut lanes.rows {
            (lane.obstacles, lane.torches) = (0, 0);
        }
        for (at, tile) in self.level.tiles().zip(&self.tiles) {
            let (lane, cell) = (&mut lanes.rows[at.y as usize], cell(Dist::tiles(at.x)));
            let is_torch = tile.plant(Layer::Main).is_some_and(|plant| plant.spec().has(Perk::Torch));
            lane.obstacles |= Cells::from(tile.obstacle.is_some()) << cell;
            lane.torches |= Cells::from(is_torch) << cell;
            lanes.icy |= tile.has(ObstacleKind::Ice);
        }
    }
}
