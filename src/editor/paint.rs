//! What can be put on a tile, and where a level keeps it.

use std::fmt;

use super::EditError;
use crate::content::names::named_enum;
use crate::content::{Class, Level, MAX_COLUMNS, MAX_ROWS, MachineId, PlantId, Pos, Slide, Terrain, Tide};

named_enum!(Fitting, "obstacle" {
    Bollard = "bollard",
    RollerUp = "roller up",
    RollerDown = "roller down",
    /// Machines may rise from it while the tide covers it.
    Drain = "drain",
    /// A manhole here may let out a machine.
    Manhole = "manhole",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Ground(Terrain),
    Fitting(Fitting),
    Plant {
        plant: PlantId,
        is_guarded: bool,
    },
    Machine {
        machine: MachineId,
        is_frozen: bool,
    },
    /// Takes away all but the ground.
    Nothing,
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ground(terrain) => terrain.fmt(f),
            Self::Fitting(fitting) => fitting.fmt(f),
            Self::Plant { plant, is_guarded } => {
                write!(f, "{}{plant}", if is_guarded { "guarded " } else { "" })
            }
            Self::Machine { machine, is_frozen } => {
                write!(f, "{}{machine}", if is_frozen { "frozen " } else { "" })
            }
            Self::Nothing => f.write_str("clearing"),
        }
    }
}

impl Paint {
    /// All that a level has on its ground.
    pub fn all_in(level: &Level) -> Vec<(Self, Pos)> {
        let (board, hazards) = (&level.board, &level.hazards);
        let fitted = |fitting| move |&at: &Pos| (Self::Fitting(fitting), at);
        let plant = |is_guarded| move |&(plant, at): &_| (Self::Plant { plant, is_guarded }, at);
        let machine = |is_frozen| move |&(machine, at): &_| (Self::Machine { machine, is_frozen }, at);
        let roller = |(slide, at): &(Slide, Pos)| {
            fitted(if *slide == Slide::Up { Fitting::RollerUp } else { Fitting::RollerDown })(at)
        };
        (board.plants.iter().map(plant(false)).chain(board.guarded.iter().map(plant(true))))
            .chain(board.machines.iter().map(machine(false)).chain(board.frozen.iter().map(machine(true))))
            .chain(
                board.bollards.iter().map(fitted(Fitting::Bollard)).chain(board.rollers.iter().map(roller)),
            )
            .chain(hazards.tide.iter().flat_map(|tide| &tide.drains).map(fitted(Fitting::Drain)))
            .chain(hazards.marked.iter().map(fitted(Fitting::Manhole)))
            .collect()
    }

    /// What is uppermost on a tile.
    pub fn at(level: &Level, at: Pos) -> Self {
        Self::all_in(level)
            .into_iter()
            .find(|it| it.1 == at)
            .map_or(Self::Ground(level.terrain(at)), |it| it.0)
    }

    pub(super) fn cover(self, mut level: Level, from: Pos, to: Pos) -> Result<Level, EditError> {
        if let Some(at) = [from, to].into_iter().find(|&at| !level.holds(at)) {
            return Err(EditError::OffLawn { at, columns: level.columns, rows: level.rows });
        }
        if let Self::Machine { machine, is_frozen } = self
            && !machine.can_be_sent()
            && (is_frozen || machine.def().class != Class::Fixture)
        {
            return Err(EditError::Unfit(machine));
        }
        let between = |value: i32, a: i32, b: i32| (a.min(b)..=a.max(b)).contains(&value);
        for at in level.tiles().filter(|at| between(at.x, from.x, to.x) && between(at.y, from.y, to.y)) {
            if !Self::all_in(&level).contains(&(self, at)) {
                self.put(&mut level, at);
            }
        }
        Ok(level)
    }

    fn put(self, level: &mut Level, at: Pos) {
        match self {
            Self::Ground(terrain) if terrain != level.terrain(at) => {
                let before = level.clone();
                draw_ground(level, |tile| if tile == at { terrain } else { before.terrain(tile) });
            }
            Self::Ground(_) | Self::Fitting(Fitting::Drain | Fitting::Manhole) => {}
            _ => keep_board(level, |other| other != at),
        }
        let (board, hazards) = (&mut level.board, &mut level.hazards);
        match self {
            Self::Ground(_) => {}
            Self::Fitting(Fitting::Bollard) => board.bollards.push(at),
            Self::Fitting(Fitting::RollerUp) => board.rollers.push((Slide::Up, at)),
            Self::Fitting(Fitting::RollerDown) => board.rollers.push((Slide::Down, at)),
            // Neither does anything without its hazard.
            Self::Fitting(Fitting::Drain) => {
                let line = at.x.clamp(2, level.columns * 2 / 3);
                hazards.tide.get_or_insert(Tide { line, drains: Vec::new() }).drains.push(at);
            }
            Self::Fitting(Fitting::Manhole) => {
                hazards.manholes = hazards.manholes.max(1);
                hazards.marked.push(at);
            }
            Self::Plant { plant, is_guarded: false } => board.plants.push((plant, at)),
            Self::Plant { plant, is_guarded: true } => board.guarded.push((plant, at)),
            Self::Machine { machine, is_frozen: false } => board.machines.push((machine, at)),
            Self::Machine { machine, is_frozen: true } => board.frozen.push((machine, at)),
            Self::Nothing => keep_marks(level, |other| other != at),
        }
    }
}

fn keep_board(level: &mut Level, is_kept: impl Fn(Pos) -> bool) {
    let board = &mut level.board;
    board.bollards.retain(|&at| is_kept(at));
    board.rollers.retain(|it| is_kept(it.1));
    [&mut board.machines, &mut board.frozen].into_iter().for_each(|list| list.retain(|it| is_kept(it.1)));
    [&mut board.plants, &mut board.guarded].into_iter().for_each(|list| list.retain(|it| is_kept(it.1)));
}

fn keep_marks(level: &mut Level, is_kept: impl Fn(Pos) -> bool) {
    let drains = level.hazards.tide.iter_mut().map(|tide| &mut tide.drains);
    drains.chain([&mut level.hazards.marked]).for_each(|tiles| tiles.retain(|&at| is_kept(at)));
}

/// As a count of paved columns where that says it all, and otherwise row by row.
fn draw_ground(level: &mut Level, terrain: impl Fn(Pos) -> Terrain) {
    level.ground.clear();
    level.tarmac = (1..=level.columns).filter(|&x| terrain(Pos::new(x, 1)) == Terrain::Tarmac).count() as i32;
    if level.tiles().any(|at| level.terrain(at) != terrain(at)) {
        let mark = |at| Terrain::MARKS.into_iter().find(|it| it.1 == terrain(at)).map(|it| it.0);
        let row = |y| (1..=level.columns).filter_map(|x| mark(Pos::new(x, y))).collect();
        (level.ground, level.tarmac) = ((1..=level.rows).map(row).collect(), 0);
    }
}

/// After a change of size. A new column or row repeats the last, and what is now off the lawn goes.
pub(super) fn fit_to_size(level: &mut Level, before: &Level) {
    let (columns, rows) = (level.columns, level.rows);
    if !(2..=MAX_COLUMNS).contains(&columns) || !(1..=MAX_ROWS).contains(&rows) {
        return;
    }
    draw_ground(level, |at| before.terrain(Pos::new(at.x.min(before.columns), at.y.min(before.rows))));
    let is_on_lawn = |at: Pos| at.x <= columns && at.y <= rows;
    keep_board(level, is_on_lawn);
    keep_marks(level, is_on_lawn);
    let tide = level.hazards.tide.iter_mut().map(|tide| &mut tide.line);
    for line in tide.chain(&mut level.red_line).chain(&mut level.lose.dead_line) {
        *line = (*line).min(columns - 1);
    }
    if let Some(waves) = &mut level.waves {
        waves.rows.retain(|&row| row <= rows);
        waves
            .set
            .values_mut()
            .flatten()
            .flat_map(|part| &mut part.row)
            .for_each(|row| *row = (*row).min(rows));
    }
}
