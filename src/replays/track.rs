//! The track: for each tick, a few tables of rows of numbers, stored as what has changed since the tick before.
//!
//! This knows nothing of what the numbers mean. A cell that a file never sets is 0, and a table that it lacks is
//! empty, so a later format can add both and still read this one.

use super::ReplayError;
use super::wire::{self, MALFORMED, Stream};

pub const CELLS: usize = 20;
/// Of one table in one tick.
pub const MOST_ROWS: usize = 2000;
/// In all the ticks together. It bounds the time that opening takes, which the size of a file does not.
const MOST_WORK: usize = 30_000_000;
const CROWDED: ReplayError = ReplayError::TooLarge("too much happens in it");

pub type Cells = [i32; CELLS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// Tells it from tick to tick. Rows are in order of this.
    pub id: u32,
    pub cells: Cells,
}

/// In the order in which they are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Standing,
    Tiles,
    Units,
    Casings,
    Statuses,
    Shots,
    Suns,
    Packets,
    Coming,
    Events,
}

impl Table {
    const ALL: [Self; 10] = {
        use Table::*;
        [Standing, Tiles, Units, Casings, Statuses, Shots, Suns, Packets, Coming, Events]
    };

    /// Cells that grow each tick by what another holds, so that steady motion takes no room.
    fn rates(self) -> &'static [(usize, usize)] {
        match self {
            Self::Units => &[(0, 1)],
            Self::Shots => &[(0, 2), (1, 3), (4, 5)],
            _ => &[],
        }
    }

    /// Whether its rows last for one tick.
    fn is_passing(self) -> bool {
        self == Self::Events
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame([Vec<Row>; Table::ALL.len()]);

impl Frame {
    pub fn rows(&self, table: Table) -> &[Row] {
        &self.0[table as usize]
    }

    pub fn set(&mut self, table: Table, mut rows: Vec<Row>) {
        rows.sort_by_key(|row| row.id);
        rows.dedup_by_key(|row| row.id);
        rows.truncate(MOST_ROWS);
        self.0[table as usize] = rows;
    }

    fn work(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

/// Each table is three streams, since like compresses best beside like.
#[derive(Clone, Debug, Default)]
struct Lanes<S> {
    gone: S,
    changed: S,
    born: S,
    /// New rows' ids are counted from this.
    last_born: u32,
}

/// A mask of the cells that are not 0, and then those.
fn put_cells(out: &mut Vec<u8>, cells: &Cells) {
    wire::put(out, cells.iter().rev().fold(0, |mask, &cell| mask << 1 | u32::from(cell != 0)));
    cells.iter().filter(|&&cell| cell != 0).for_each(|&cell| wire::put_signed(out, cell));
}

fn add_cells(stream: &mut Stream, cells: &mut Cells) -> Result<(), ReplayError> {
    let mut mask = stream.number()?;
    while mask != 0 {
        let cell = cells.get_mut(mask.trailing_zeros() as usize).ok_or(MALFORMED)?;
        *cell = cell.wrapping_add(stream.signed()?);
        mask &= mask - 1;
    }
    Ok(())
}

/// A list of places in a table is the step to each from the one before, and then 0.
fn put_place(out: &mut Vec<u8>, passed: &mut usize, place: usize) {
    wire::put(out, (place + 1 - *passed) as u32);
    *passed = place + 1;
}

fn next_place(stream: &mut Stream, passed: &mut usize, rows: usize) -> Result<Option<usize>, ReplayError> {
    match stream.number()? as usize {
        0 => Ok(None),
        step if step > rows - *passed => Err(MALFORMED),
        step => {
            *passed += step;
            Ok(Some(*passed - 1))
        }
    }
}

#[derive(Default)]
pub struct Writer {
    lanes: [Lanes<Vec<u8>>; Table::ALL.len()],
    last: Frame,
    work: usize,
}

impl Writer {
    pub fn add(&mut self, frame: Frame) -> Result<(), ReplayError> {
        for (table, lanes) in Table::ALL.into_iter().zip(&mut self.lanes) {
            let before = if table.is_passing() { &[][..] } else { self.last.rows(table) };
            lanes.write(table, before, frame.rows(table));
        }
        self.work += frame.work();
        self.last = frame;
        if self.work > MOST_WORK { Err(CROWDED) } else { Ok(()) }
    }

    pub fn into_streams(self) -> impl Iterator<Item = Vec<u8>> {
        self.lanes.into_iter().flat_map(|lanes| [lanes.gone, lanes.changed, lanes.born])
    }
}

impl Lanes<Vec<u8>> {
    fn write(&mut self, table: Table, before: &[Row], after: &[Row]) {
        let find = |rows: &[Row], id| rows.binary_search_by_key(&id, |row| row.id).ok();
        let (mut gone_to, mut changed_to) = (0, 0);
        for (place, old) in before.iter().enumerate() {
            let Some(new) = find(after, old.id).map(|index| &after[index].cells) else {
                put_place(&mut self.gone, &mut gone_to, place);
                continue;
            };
            let mut change: Cells = std::array::from_fn(|cell| new[cell].wrapping_sub(old.cells[cell]));
            table.rates().iter().for_each(|&(cell, by)| change[cell] = change[cell].wrapping_sub(new[by]));
            if change != Cells::default() {
                put_place(&mut self.changed, &mut changed_to, place);
                put_cells(&mut self.changed, &change);
            }
        }
        wire::put(&mut self.gone, 0);
        wire::put(&mut self.changed, 0);
        let born: Vec<&Row> = after.iter().filter(|row| find(before, row.id).is_none()).collect();
        wire::put(&mut self.born, born.len() as u32);
        for row in born {
            if !table.is_passing() {
                wire::put_signed(&mut self.born, row.id.wrapping_sub(self.last_born) as i32);
                self.last_born = row.id;
            }
            put_cells(&mut self.born, &row.cells);
        }
    }
}

/// A place in a track. A copy goes on from the same place, which is how seeking is quick.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    lanes: Vec<Lanes<Stream>>,
    pub frame: Frame,
    work: usize,
}

impl Reader {
    /// It stands before the first frame.
    pub fn new(streams: &[Stream]) -> Self {
        let lanes = streams.as_chunks().0.iter().cloned();
        let lanes = lanes.map(|[gone, changed, born]| Lanes { gone, changed, born, last_born: 0 });
        Self { lanes: lanes.take(Table::ALL.len()).collect(), ..Self::default() }
    }

    pub fn advance(&mut self) -> Result<(), ReplayError> {
        for (table, lanes) in Table::ALL.into_iter().zip(&mut self.lanes) {
            lanes.read(table, &mut self.frame.0[table as usize])?;
        }
        self.work += self.frame.work();
        if self.work > MOST_WORK { Err(CROWDED) } else { Ok(()) }
    }
}

impl Lanes<Stream> {
    fn read(&mut self, table: Table, rows: &mut Vec<Row>) -> Result<(), ReplayError> {
        if table.is_passing() {
            rows.clear();
        }
        let mut passed = 0;
        while let Some(place) = next_place(&mut self.changed, &mut passed, rows.len())? {
            add_cells(&mut self.changed, &mut rows[place].cells)?;
        }
        for &(cell, by) in table.rates() {
            rows.iter_mut().for_each(|row| row.cells[cell] = row.cells[cell].wrapping_add(row.cells[by]));
        }
        let (mut passed, mut gone) = (0, Vec::new());
        while let Some(place) = next_place(&mut self.gone, &mut passed, rows.len())? {
            gone.push(place);
        }
        if !gone.is_empty() {
            let (mut gone, mut places) = (gone.into_iter().peekable(), 0..);
            rows.retain(|_| places.next().is_some_and(|place| gone.next_if_eq(&place).is_none()));
        }
        let born = self.born.number()? as usize;
        if born > MOST_ROWS - rows.len() {
            return Err(CROWDED);
        }
        for turn in 0..born as u32 {
            self.last_born = if table.is_passing() {
                turn
            } else {
                self.last_born.wrapping_add_signed(self.born.signed()?)
            };
            let mut row = Row { id: self.last_born, cells: Cells::default() };
            add_cells(&mut self.born, &mut row.cells)?;
            rows.push(row);
        }
        if born > 0 {
            rows.sort_by_key(|row| row.id);
        }
        Ok(())
    }
}
