//! How each kind of value lies in the cells of a row. The codes here are the file's, and never change their meaning.
//!
//! Reading holds every number to a range that the screens can draw, so no row can hurt them.

use super::LONGEST;
use super::names::{Cast, Names, Part};
use super::track::{CELLS, Cells, Row};
use crate::battle::{Cover, Ending, Feature, Find, ObstacleKind, ParcelMark, Point, SunKind, Uid};
use crate::content::{
    Art, CasingId, Dist, FamilyId, Kind, MachineId, PlantId, Pos, ShotId, Side, Slide, StatusId, Time, Traits,
};

/// More than any health or purse.
const LARGEST: i32 = 10_000_000;
/// Well past any edge of any lawn.
const FAR: i32 = 30;
/// What flies and flashes is placed to a hundredth of a tile, which is less than a pixel.
pub const GRAIN: i32 = Dist::TILE.0 / 100;

pub struct Writing<'a> {
    pub names: &'a mut Names,
    cells: Cells,
    used: usize,
    /// It holds something that has no code.
    is_spoilt: bool,
}

impl<'a> Writing<'a> {
    /// A row, unless it holds something that replays leave out.
    pub fn row(names: &'a mut Names, id: u32, fill: impl FnOnce(&mut Self)) -> Option<Row> {
        let mut row = Self { names, cells: [0; CELLS], used: 0, is_spoilt: false };
        fill(&mut row);
        (!row.is_spoilt).then_some(Row { id, cells: row.cells })
    }

    pub fn number(&mut self, number: i32) -> &mut Self {
        self.cells[self.used] = number;
        self.used += 1;
        self
    }

    pub fn put(&mut self, value: impl Cell) -> &mut Self {
        value.put(self);
        self
    }

    pub fn word(&mut self, word: Option<&'static str>) -> &mut Self {
        let number = word.map_or(0, |word| self.names.number("word", word, ""));
        self.number(number)
    }

    pub fn flags(&mut self, flags: &[bool]) -> &mut Self {
        self.number(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | i32::from(flag)))
    }

    pub fn spoil(&mut self) {
        self.is_spoilt = true;
    }
}

pub struct Reading<'a> {
    cast: &'a Cast,
    cells: std::slice::Iter<'a, i32>,
}

impl<'a> Reading<'a> {
    pub fn new(cast: &'a Cast, row: &'a Row) -> Self {
        Self { cast, cells: row.cells.iter() }
    }

    pub fn number(&mut self) -> i32 {
        self.cells.next().copied().unwrap_or(0)
    }

    pub fn within(&mut self, least: i32, most: i32) -> i32 {
        self.number().clamp(least, most)
    }

    /// A row or a column, or a count of them.
    pub fn line(&mut self) -> i32 {
        self.within(-FAR, FAR)
    }

    /// `None` for a code or a name that means nothing here.
    pub fn take<T: Cell>(&mut self) -> Option<T> {
        T::take(self)
    }

    pub fn word(&mut self) -> Option<&'a str> {
        if let Part::Word(word) = self.part()? { Some(word) } else { None }
    }

    pub fn flags<const N: usize>(&mut self) -> [bool; N] {
        let bits = self.number();
        std::array::from_fn(|bit| bits >> bit & 1 == 1)
    }

    fn part(&mut self) -> Option<&'a Part> {
        self.cast.part(self.number())
    }
}

pub trait Cell: Sized {
    fn put(self, row: &mut Writing);
    fn take(row: &mut Reading) -> Option<Self>;
}

/// A value that is one number: how to get that, and how to come back from it.
macro_rules! plain {
    ($($type:ty: |$value:ident, $row:ident| $put:expr, $take:expr;)+) => {$(
        impl Cell for $type {
            fn put(self, $row: &mut Writing) {
                let $value = self;
                let number = $put;
                $row.number(number);
            }

            fn take($row: &mut Reading) -> Option<Self> {
                $take
            }
        }
    )+};
}

macro_rules! part {
    ($row:ident, $sort:ident) => {
        if let Some(&Part::$sort(part)) = $row.part() { Some(part) } else { None }
    };
}

const MOST_TICKS: i32 = 2 * LONGEST.0 / Time::TICK.0;

plain! {
    bool: |it, row| it.into(), Some(row.number() != 0);
    u8: |it, row| it.into(), Some(row.within(0, 255) as u8);
    i32: |it, row| it, Some(row.within(-LARGEST, LARGEST));
    u32: |it, row| it as i32, Some(row.within(0, i32::MAX) as u32);
    usize: |it, row| it as i32, Some(row.within(0, LARGEST) as usize);
    Uid: |it, row| it.0 as i32, Some(Uid(row.within(0, i32::MAX / 2) as u32));
    Time: |it, row| (it.0 + Time::TICK.0 - 1).div_euclid(Time::TICK.0), Some(Time::TICK * row.within(0, MOST_TICKS));
    Dist: |it, row| it.0, Some(Dist(row.within(-FAR * Dist::TILE.0, FAR * Dist::TILE.0)));
    Kind: |it, row| row.names.unit(it), part!(row, Unit);
    PlantId: |it, row| row.names.unit(it.kind()), part!(row, Unit)?.plant();
    MachineId: |it, row| row.names.unit(it.kind()), part!(row, Unit)?.machine();
    FamilyId: |it, row| row.names.number("family", it.key(), ""), part!(row, Family);
    StatusId: |it, row| row.names.number("status", it.key(), ""), part!(row, Status);
    CasingId: |it, row| row.names.number("casing", it.key(), ""), part!(row, Casing);
    ShotId: |it, row| row.names.shot(it), part!(row, Shot);
    Art: |it, row| row.names.number("sprite", it.name(), ""), part!(row, Sprite);
    Traits: |it, row| row.names.traits(it), part!(row, Traits);
}

impl<T: Cell> Cell for Option<T> {
    fn put(self, row: &mut Writing) {
        row.put(self.is_some());
        self.into_iter().for_each(|value| value.put(row));
    }

    fn take(row: &mut Reading) -> Option<Self> {
        Some(if row.take()? { row.take() } else { None })
    }
}

impl Cell for Pos {
    fn put(self, row: &mut Writing) {
        row.put(self.x).put(self.y);
    }

    fn take(row: &mut Reading) -> Option<Self> {
        Some(Self::new(row.line(), row.line()))
    }
}

/// To the nearest [`GRAIN`].
pub fn grains(distance: Dist) -> i32 {
    (distance.0 + GRAIN / 2).div_euclid(GRAIN)
}

impl Cell for Point {
    fn put(self, row: &mut Writing) {
        row.put(grains(self.x)).put(grains(self.y));
    }

    fn take(row: &mut Reading) -> Option<Self> {
        let [x, y] = [(); 2].map(|()| Dist(row.within(-FAR * 100, FAR * 100) * GRAIN));
        Some(Self { x, y })
    }
}

/// Gives each case of an enum its code. What is in square brackets serves as both its pattern and its value.
/// After `else`, the cases that are not listed are left out of replays.
macro_rules! cases {
    ($type:ty { $($code:literal $(($($field:ident),+))? => [$($shape:tt)+],)+ } $(else $other:pat)?) => {
        impl Cell for $type {
            fn put(self, row: &mut Writing) {
                match self {
                    $($($shape)+ => _ = row.number($code)$($(.put($field))+)?,)+
                    $($other => row.spoil(),)?
                }
            }

            fn take(row: &mut Reading) -> Option<Self> {
                Some(match row.number() {
                    $($code => {
                        $($(let $field = row.take()?;)+)?
                        $($shape)+
                    })+
                    _ => return None,
                })
            }
        }
    };
}
pub(super) use cases;

cases!(Side { 0 => [Self::Plants], 1 => [Self::Machines], });
cases!(Slide { 0 => [Self::Up], 1 => [Self::Down], });
cases!(Find { 0 => [Self::Sun], 1 => [Self::Compost], });
cases!(Feature { 0 => [Self::Gap], 1 (slide) => [Self::Roller(slide)], });
cases!(ObstacleKind { 0 => [Self::Bollard], 1 (find) => [Self::Manhole(find)], 2 => [Self::Ice], });
cases!(ParcelMark { 0 => [Self::Plain], 1 => [Self::Seeds], 2 => [Self::Large], });
cases!(SunKind { 0 => [Self::Normal], 1 => [Self::Special], 2 => [Self::Radioactive], });
cases!(Cover {
    0 => [Self::Green],
    1 (sets) => [Self::Tar { sets }],
    2 => [Self::Tarmac],
    3 (since) => [Self::Cracked { since }],
    4 => [Self::Mossy],
});
cases!(Ending {
    0 => [Self::Goal],
    1 => [Self::ShedReached],
    2 => [Self::GuardedPlantLost],
    3 => [Self::LineCrossed],
    4 => [Self::TooManyPlantsLost],
    5 => [Self::TimeUp],
    6 => [Self::OutOfMachines],
    7 => [Self::GaveUp],
});
