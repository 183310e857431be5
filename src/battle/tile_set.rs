//! A set of tiles, for remembering which need looking at again.

use std::ops::BitOrAssign;

use crate::content::{MAX_COLUMNS, MAX_ROWS, Pos};

/// Wide enough for a spare column on each side, so that a step off one row does not land in the next.
const WIDTH: i32 = 16;
const _: () = assert!(MAX_COLUMNS + 2 <= WIDTH && (MAX_ROWS + 2) * WIDTH <= u128::BITS as i32);

/// It may hold places off the board. As an iterator, it gives them up row by row.
#[derive(Clone, Debug, Default)]
pub(super) struct TileSet(u128);

impl TileSet {
    pub const ALL: Self = Self(u128::MAX);

    /// For a tile of the board.
    pub fn of(at: Pos) -> Self {
        Self(1u128.wrapping_shl((at.y * WIDTH + at.x) as u32))
    }

    /// With the eight tiles around each.
    pub fn widened(self) -> Self {
        let rows = self.0 | self.0 << 1 | self.0 >> 1;
        Self(rows | rows << WIDTH | rows >> WIDTH)
    }

    /// With the tile ahead of each, and those above and below both.
    pub fn spread_ahead(self) -> Self {
        let rows = self.0 | self.0 << 1;
        Self(rows | rows << WIDTH | rows >> WIDTH)
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl BitOrAssign for TileSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Iterator for TileSet {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        let first = (!self.is_empty()).then(|| self.0.trailing_zeros() as i32)?;
        self.0 &= self.0 - 1;
        Some(Pos::new(first % WIDTH, first / WIDTH))
    }
}
