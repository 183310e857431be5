//! A set of tiles, for remembering which need looking at again.

use std::ops::{BitAnd, BitOrAssign};

use crate::content::{MAX_COLUMNS, MAX_ROWS, Pos};

/// Wide enough for a spare column on each side, so that a step off one row does not land in the next.
const WIDTH: i32 = u16::BITS as i32;
const _: () = assert!(MAX_COLUMNS + 2 <= WIDTH && (MAX_ROWS + 2) * WIDTH <= u128::BITS as i32);

/// It may hold places off the board. As an iterator, it gives them up row by row.
#[derive(Clone, Debug, Default)]
pub(super) struct TileSet([u8; 16]);

impl TileSet {
    fn new(bits: u128) -> Self {
        Self(bits.to_le_bytes())
    }

    fn bits(&self) -> u128 {
        u128::from_le_bytes(self.0)
    }

    /// For a tile of the board.
    pub fn of(at: Pos) -> Self {
        Self::new(1u128.wrapping_shl((at.y * WIDTH + at.x) as u32))
    }

    /// With the eight tiles around each.
    pub fn widened(self) -> Self {
        Self::new(self.bits() | self.bits() << 1 | self.bits() >> 1).heightened()
    }

    /// With the tile ahead of each.
    pub fn lengthened(self) -> Self {
        Self::new(self.bits() | self.bits() << 1)
    }

    /// With the tiles above and below each.
    pub fn heightened(self) -> Self {
        Self::new(self.bits() | self.bits() << WIDTH | self.bits() >> WIDTH)
    }

    /// For any place.
    pub fn has(&self, at: Pos) -> bool {
        let row = self.0.as_chunks().0.get(at.y as usize).map_or(0, |&row| u16::from_le_bytes(row));
        (at.x as u32) < u16::BITS && row >> at.x & 1 == 1
    }

    /// For a tile of the board.
    pub fn set(&mut self, at: Pos, is_in: bool) {
        let row = &mut self.0.as_chunks_mut().0[at.y as usize];
        *row = (u16::from_le_bytes(*row) & !(1 << at.x) | u16::from(is_in) << at.x).to_le_bytes();
    }

    pub fn is_empty(&self) -> bool {
        self.bits() == 0
    }
}

impl BitOrAssign for TileSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = Self::new(self.bits() | other.bits());
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::new(self.bits() & other.bits())
    }
}

impl Iterator for TileSet {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        let first = (!self.is_empty()).then(|| self.bits().trailing_zeros() as i32)?;
        *self = Self::new(self.bits() & (self.bits() - 1));
        Some(Pos::new(first % WIDTH, first / WIDTH))
    }
}
