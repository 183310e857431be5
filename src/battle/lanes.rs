//! An index of what is in each lane, so that a shot or a shooter with nothing near it costs one AND.
//!
//! It is derived from the battle at the start of each tick and order, and is never saved.

use super::{Battle, ObstacleKind};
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

#[derive(Clone, Debug, Default)]
pub(super) struct Lanes {
    /// By row, with an empty lane above the first and below the last.
    rows: [Lane; MAX_ROWS as usize + 2],
    ground_known: bool,
    icy: bool,
}

impl Lanes {
    pub fn row(&self, row: i32) -> &Lane {
        &self.rows[row.clamp(0, MAX_ROWS + 1) as usize]
    }

    /// An obstacle or a plant came or went.
    pub fn ground_changed(&mut self) {
        self.ground_known = false;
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
        let edge = self.edge();
        for lane in &mut self.lanes.rows {
            lane.hostile.clear();
            lane.allies.clear();
            lane.exposed = 0;
        }
        for (index, zombie) in self.zombies.iter().enumerate() {
            if zombie.x > edge || zombie.encased {
                continue;
            }
            if zombie.hypnotised {
                self.lanes.rows[zombie.row as usize].allies.push(index);
                continue;
            }
            for row in zombie.row..zombie.row + zombie.height {
                let lane = &mut self.lanes.rows[row as usize];
                lane.hostile.push(index);
                lane.exposed |= Cells::from(!zombie.submerged) << cell(zombie.x);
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
