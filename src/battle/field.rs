//! What units' rules can touch: the board, the units, what is in the air, and the dice. It has no purse and no goal.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::rules::{self, Actor};
use super::shots::Shot;
use super::sun::Suns;
use super::unit::Unit;
use super::units::Units;
use super::{Cause, CompostSource, Cover, Event, Notice, Point, Refusal, Setup, Sight, Tally, Tile, Uid};
use crate::content::{Class, Dice, Dist, Kind, Level, MachineId, PlantId, Pos, Side, Time, When};

/// The most steps that rules may take in one tick or order, so that no pack's rules can hang the game.
const EFFORT: usize = 200_000;
const GLOW_CHANCE: i32 = 5;

/// What a rule has earned for a seat, or asked of the waves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Owed {
    Sun(Side, i32),
    Compost(Pos, CompostSource),
    Packet(PlantId, Pos),
    Wave,
}

/// Something that has happened to a unit, which its rules have yet to answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cue {
    pub unit: usize,
    pub when: When,
    pub other: Option<usize>,
    pub dealt: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Field {
    pub level: Arc<Level>,
    pub difficulty: u8,
    pub now: Time,
    /// Every draw but those of the waves.
    pub dice: Dice,
    pub board: Board,
    pub units: Units,
    pub shots: Vec<Shot>,
    pub suns: Suns,
    /// The last few machines destroyed, oldest first, until they are brought back.
    #[serde(default)]
    pub wrecks: Vec<MachineId>,
    #[serde(default)]
    pub tally: Tally,
    last_uid: Uid,
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    pub cues: VecDeque<Cue>,
    #[serde(skip)]
    pub owed: Vec<Owed>,
    #[serde(skip)]
    steps: usize,
}

impl Field {
    pub fn new(setup: &Setup) -> Self {
        let (level, difficulty) = (&setup.level, setup.difficulty());
        let mut field = Self {
            level: level.clone(),
            difficulty,
            now: Time::ZERO,
            dice: Dice::new(setup.seed, 1),
            board: Board::new(level),
            units: Units::new(level.machine_strength(difficulty)),
            shots: Vec::new(),
            suns: Suns::new(difficulty),
            wrecks: Vec::new(),
            tally: Tally::default(),
            last_uid: Uid(0),
            events: Vec::new(),
            cues: VecDeque::new(),
            owed: Vec::new(),
            steps: 0,
        };
        for &(machine, at) in &level.board.frozen {
            let index = field.send(machine, at.into());
            field.units[index].encased = true;
        }
        for &(machine, at) in &level.board.machines {
            field.send(machine, at.into());
        }
        for &(plant, at) in &level.board.plants {
            field.root(plant, 1, at);
        }
        for &(plant, at) in &level.board.guarded {
            let index = field.root(plant, 1, at);
            field.units[index].guarded = true;
        }
        setup.plot.lay(&mut field, |plant| setup.owned.get(&plant).copied().unwrap_or(1));
        if let Some(boss) = level.boss {
            field.send(boss, Pos::new(level.columns, (level.rows + 1) / 2).into());
        }
        field
    }

    pub fn strength(&self) -> u8 {
        self.level.machine_strength(self.difficulty)
    }

    /// After a tick or an order, so that the next has all its steps.
    pub fn rest(&mut self) {
        self.steps = 0;
    }

    /// Counts some steps of the rules, and says whether they may be taken.
    pub fn exert(&mut self, steps: usize) -> bool {
        self.steps += steps;
        self.steps <= EFFORT
    }

    pub fn uid(&mut self) -> Uid {
        self.last_uid.0 = self.last_uid.0.wrapping_add(1);
        self.last_uid
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn show(&mut self, sight: Sight) {
        self.emit(Event::Sight(sight));
    }

    pub fn announce(&mut self, notice: Notice) {
        self.emit(Event::Notice(notice));
    }

    #[inline(always)]
    pub fn cue(&mut self, unit: usize, when: When, other: Option<usize>, dealt: i32) {
        if self.units[unit].cues.has(when) {
            self.queue(Cue { unit, when, other, dealt });
        }
    }

    #[cold]
    fn queue(&mut self, cue: Cue) {
        self.cues.push_back(cue);
    }

    /// Cues every living unit.
    pub fn cue_all(&mut self, when: When, other: Option<usize>) {
        if self.units.may_answer(when) {
            self.units.places().for_each(|unit| self.cue(unit, when, other, 0));
        }
    }

    /// Whether there are cues to answer, fallen units to sweep or debts to pay.
    pub fn has_loose_ends(&self) -> bool {
        !self.cues.is_empty() || self.units.has_fallen() || !self.owed.is_empty()
    }

    pub fn on_lawn(&self, at: Pos) -> Result<&Tile, Refusal> {
        self.board.get(at).ok_or(Refusal::OffLawn { at, columns: self.level.columns, rows: self.level.rows })
    }

    /// Where the lawn ends on the right.
    pub fn edge(&self) -> Dist {
        Dist::tiles(self.level.columns) + Dist::HALF
    }

    /// Where a machine has got through: the level's line, or else the shed.
    pub fn line(&self) -> Dist {
        Dist::tiles(self.level.lose.dead_line.unwrap_or(0)) + Dist::HALF
    }

    pub fn nearest_tile(&self, point: Point) -> Pos {
        let Pos { x, y } = point.tile();
        Pos::new(x.clamp(1, self.level.columns), y.clamp(1, self.level.rows))
    }

    pub fn plant_at(&self, at: Pos) -> Option<&Unit> {
        self.units.plant_at(at).map(|index| &self.units[index])
    }

    /// Whether a plant of some level could be put on a tile.
    pub fn room_for(&self, plant: PlantId, level: u8, at: Pos) -> Result<(), Refusal> {
        self.on_lawn(at)?.takes(plant, self.level.traits_of(plant, level), at)?;
        let occupant = self.plant_at(at).and_then(|unit| unit.kind.plant());
        occupant.map_or(Ok(()), |plant| Err(Refusal::Occupied { at, plant }))
    }

    fn add(&mut self, kind: Kind, level: u8, at: Point) -> usize {
        let (uid, strength) = (self.uid(), self.strength());
        let index = self.units.add(Unit::new(uid, kind, level, at, self.now, strength));
        for status in self.level.lent_to(kind).collect::<Vec<_>>() {
            rules::give(self, &Actor::of(self, index), index, status);
        }
        self.cue(index, When::Arrives, None, 0);
        index
    }

    /// A plant that comes to a tile brings its frost, and saves wet tar.
    fn bed_in(&mut self, at: Pos, frost: u8) {
        if self.board.is(at, |tile| matches!(tile.cover, Cover::Tar { .. })) {
            self.cover(at, Cover::Green);
        }
        self.board.change(at, |tile| tile.frost = frost);
    }

    /// Puts a plant on a tile of the board that has none.
    pub fn root(&mut self, plant: PlantId, level: u8, at: Pos) -> usize {
        self.bed_in(at, 0);
        self.add(plant.kind(), level, at.into())
    }

    /// Puts a machine in a row of the board, with any parts. A boss moves up if it must, to fit.
    pub fn send(&mut self, machine: MachineId, at: Point) -> usize {
        let def = machine.def();
        let row = at.y.tile().min(self.level.rows + 1 - def.rows()).max(1);
        let index = self.add(machine.kind(), 1, Point { x: at.x, y: Dist::tiles(row) });
        self.units[index].glowing = def.class == Class::Common && self.dice.percent(GLOW_CHANCE);
        self.emit(Event::MachineAppeared { machine });
        for &(part, offset) in &def.parts {
            let at = self.place_of_part(index, offset);
            let part = self.add(part.kind(), 1, at);
            self.units[part].body = Some((self.units[index].uid, offset));
        }
        index
    }

    pub fn place_of_part(&self, body: usize, (columns, rows): (i8, i8)) -> Point {
        let body = &self.units[body];
        let row = (body.row + i32::from(rows)).clamp(1, self.level.rows);
        Point { x: (body.x + Dist::tiles(columns.into())).max(Dist::TILE), y: Dist::tiles(row) }
    }

    /// Moves a unit, and shows it. A plant must go to a tile that has none.
    pub fn shift(&mut self, index: usize, x: Dist, row: i32) {
        let (unit, from) = (self.units[index].uid, self.units[index].point());
        self.units.relocate(&[(index, x, row)]);
        if self.units[index].is_plant {
            let mut frost = 0;
            self.board.change(from.tile(), |tile| frost = std::mem::take(&mut tile.frost));
            self.bed_in(Pos::new(x.tile(), row), frost);
        }
        self.show(Sight::Moved { unit, from });
        let (kind, to) = (self.units[index].kind, self.nearest_tile(self.units[index].point()));
        if to != self.nearest_tile(from) && kind.def().class != Class::Part {
            self.announce(Notice::Moved { kind, to });
        }
    }

    /// Changes what covers a tile, and tells of it.
    pub fn cover(&mut self, at: Pos, to: Cover) {
        self.cover_for(Cause::Other, at, to);
    }

    /// The same, to someone's credit.
    pub fn cover_for(&mut self, cause: Cause, at: Pos, to: Cover) {
        if let Some(from) = self.board.get(at).map(|tile| tile.cover).filter(|&from| from != to) {
            self.board.change(at, |tile| tile.cover = to);
            self.tally.note_ground(at, to, cause);
            self.emit(Event::GroundChanged { at, from, to });
        }
    }

    pub fn is_sound(&self) -> bool {
        self.level.is_sound()
            && (1..=5).contains(&self.difficulty)
            && self.board.is_sound(&self.level)
            && self.units.is_sound(&self.level)
            && self.shots.iter().all(Shot::is_sound)
            && self.suns.all().iter().all(|sun| self.level.holds(sun.at))
    }
}
