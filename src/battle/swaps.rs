//! Crop Rotation: a lawn full of plants that are swapped into lines of three or more.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::unit::{Fate, Unit};
use super::{Cause, Event, Feature, Held, Notice, Refusal, Sight, ground, harm};
use crate::content::{Dist, Named, PlantId, Pos, StatusId, Surface, Time, Trait, Work};

const SHORTEST_LINE: usize = 3;
const SUN_PER_PLANT: i32 = 50;
/// A lawn with too many holes has no arrangement with a move in it.
const DEALS_TRIED: usize = 50;
/// How long a player may look for a move before being shown one.
const HINT_AFTER: Time = Time::secs(8);

type Layout = BTreeMap<Pos, PlantId>;

/// The run of one kind of plant that passes through `at` in a direction.
fn run_through(layout: &Layout, at: Pos, (dx, dy): (i32, i32)) -> Vec<Pos> {
    let step = |n: i32| Pos::new(at.x + dx * n, at.y + dy * n);
    let is_same = |n: &i32| layout.get(&step(*n)).is_some_and(|kind| Some(kind) == layout.get(&at));
    let first = (0..).map(|n| -n).take_while(is_same).last().unwrap_or(0);
    (first..).take_while(is_same).map(step).collect()
}

fn lines_through(layout: &Layout, at: Pos) -> impl Iterator<Item = Vec<Pos>> {
    let runs = [(1, 0), (0, 1)].into_iter().map(move |direction| run_through(layout, at, direction));
    runs.filter(|run| run.len() >= SHORTEST_LINE)
}

/// The number of plants that swapping two would line up.
fn lined_up_by(layout: &mut Layout, first: Pos, second: Pos) -> usize {
    let (Some(&a), Some(&b)) = (layout.get(&first), layout.get(&second)) else { return 0 };
    layout.extend([(first, b), (second, a)]);
    let lined =
        [first, second].into_iter().flat_map(|at| lines_through(layout, at)).map(|line| line.len()).sum();
    layout.extend([(first, a), (second, b)]);
    lined
}

fn layout(field: &Field) -> Layout {
    field.units.living().filter_map(|(_, unit)| Some((unit.tile(), unit.kind.plant()?))).collect()
}

/// The tiles that plants fall through.
fn beds(field: &Field) -> Vec<Pos> {
    field.board.find(|_, tile| tile.is_clear() && tile.is_land())
}

pub(super) fn open(field: &Field) -> Vec<(Pos, Pos, usize)> {
    let mut layout = if field.level.swaps.is_some() { layout(field) } else { Layout::new() };
    layout.retain(|&at, _| field.board.is(at, |tile| !tile.is_iced()));
    let pairs =
        field.level.tiles().flat_map(|at| [(at, Pos::new(at.x + 1, at.y)), (at, Pos::new(at.x, at.y + 1))]);
    pairs.map(|(a, b)| (a, b, lined_up_by(&mut layout, a, b))).filter(|swap| swap.2 > 0).collect()
}

pub(super) fn check(field: &Field, first: Pos, second: Pos) -> Result<(), Refusal> {
    field.level.swaps.as_ref().ok_or(Refusal::NoSwaps)?;
    let mut layout = layout(field);
    for at in [first, second] {
        let is_iced = field.on_lawn(at)?.is_iced();
        match layout.get(&at) {
            None => return Err(Refusal::NoPlant(at)),
            Some(&plant) if is_iced => return Err(Refusal::Helpless(plant)),
            Some(_) => {}
        }
    }
    if !first.sides().contains(&second) {
        Err(Refusal::NotNeighbours)
    } else if lined_up_by(&mut layout, first, second) == 0 {
        Err(Refusal::NoLine)
    } else {
        Ok(())
    }
}

fn replant(field: &mut Field, kind: PlantId, at: Pos) -> usize {
    field.units.plant_at(at).into_iter().for_each(|old| harm::remove(field, old));
    field.root(kind, 1, at)
}

/// Exchanges the plants of two tiles. The ground stays where it is.
fn exchange(field: &mut Field, first: Pos, second: Pos) {
    let mut moves = Vec::new();
    for (from, to) in [(first, second), (second, first)] {
        if let Some(index) = field.units.plant_at(from) {
            moves.push((index, Dist::tiles(to.x), to.y));
            field.show(Sight::Moved { unit: field.units[index].uid, from: from.into() });
        }
    }
    field.units.relocate(&moves);
}

/// Gives the level's status to each plant on tarmac that does not root there, and takes it from the rest.
#[inline(always)]
pub(super) fn bind_to_ground(field: &mut Field) {
    if let Some(status) = field.level.swaps.as_ref().and_then(|swaps| swaps.on_tarmac) {
        bind(field, status);
    }
}

#[cold]
fn bind(field: &mut Field, status: StatusId) {
    let is_bound = |unit: &Unit| {
        !unit.is(Trait::RootsInTarmac) && field.board.is(unit.tile(), |tile| tile.is(Surface::Tarmac))
    };
    for index in field.units.find(|unit| unit.is_plant && unit.holds(status) != is_bound(unit)) {
        let held =
            Held { status, left: None, stacks: 1, age: Time::ZERO, cause: Cause::Other, damage: 0, sun: 0 };
        field.units.alter(index, |unit| match unit.holds(status) {
            true => unit.statuses.retain(|held| held.status != status),
            false => unit.statuses.push(held),
        });
    }
}

/// Removes every line on the lawn, turns its tiles green, and gives what each pays.
fn clear_lines(field: &mut Field, bonus: i32) -> Vec<i32> {
    let layout = layout(field);
    let starting_at = |&at: &Pos| lines_through(&layout, at).filter(move |line| line[0] == at);
    let lines: Vec<Vec<Pos>> = layout.keys().flat_map(starting_at).collect();
    let clear = |line: &Vec<Pos>| {
        let sun = (line.len() as i32 - 2 + bonus) * SUN_PER_PLANT;
        field.announce(Notice::LineMade { length: line.len(), sun });
        field.emit(Event::SunCollected { at: line[1], amount: sun });
        for &at in line {
            field.units.plant_at(at).into_iter().for_each(|plant| harm::dismiss(field, plant));
            ground::work(field, at, Work::Green, Cause::Other);
        }
        sun
    };
    lines.iter().map(clear).collect()
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Swaps {
    /// The kinds of plant that are dealt.
    kinds: Vec<PlantId>,
    #[serde(default)]
    last_swap: Time,
    /// Plants have gone or moved, so there may be no move left.
    #[serde(skip)]
    is_rearranged: bool,
}

impl Swaps {
    pub fn of(kinds: Vec<PlantId>) -> Self {
        Self { kinds, ..Self::default() }
    }

    pub fn lay(field: &mut Field) -> Self {
        let kinds = field.level.swaps.as_ref().map(|swaps| swaps.kinds.clone()).unwrap_or_default();
        let swaps = Self::of(kinds);
        if field.level.swaps.is_some() {
            swaps.deal(field);
        }
        swaps
    }

    /// Fills the lawn afresh, with no line ready made and, if it can be done, a move to make.
    fn deal(&self, field: &mut Field) {
        let (beds, mut layout) = (beds(field), Layout::new());
        for _ in 0..DEALS_TRIED {
            layout.clear();
            for &at in &beds {
                for kind in field.dice.sample(self.kinds.clone(), usize::MAX) {
                    layout.insert(at, kind);
                    if lines_through(&layout, at).next().is_none() {
                        break;
                    }
                }
            }
            if beds
                .iter()
                .any(|&at| at.sides().into_iter().any(|side| lined_up_by(&mut layout, at, side) > 0))
            {
                break;
            }
        }
        for (at, kind) in layout {
            replant(field, kind, at);
        }
    }

    /// A destroyed plant leaves a hole, which no plant enters.
    pub fn note_fallen(&mut self, field: &mut Field, index: usize) {
        let unit = &field.units[index];
        if unit.is_plant && field.level.swaps.is_some() {
            self.is_rearranged = true;
            if matches!(unit.fate, Some(Fate::Destroyed(_))) && field.plant_at(unit.tile()).is_none() {
                field.board.change(unit.tile(), |tile| tile.feature = Some(Feature::Gap));
            }
        }
    }

    /// Says whether it had to deal again.
    pub fn keep_a_move_open(&mut self, field: &mut Field) -> bool {
        let is_stuck =
            std::mem::take(&mut self.is_rearranged) && !beds(field).is_empty() && open(field).is_empty();
        if is_stuck {
            self.deal(field);
            field.announce(Notice::Reshuffled);
        }
        is_stuck
    }

    /// After a deal, whose own replanting must not set off another.
    pub fn rest(&mut self) {
        self.is_rearranged = false;
    }

    /// The swap that lines up most, once the player has gone a while without making one.
    pub fn hint(&self, field: &Field) -> Option<(Pos, Pos)> {
        let is_due = field.level.swaps.is_some() && field.now - self.last_swap >= HINT_AFTER;
        let best = is_due.then(|| open(field).into_iter().max_by_key(|swap| swap.2))?;
        best.map(|(first, second, _)| (first, second))
    }

    /// Gives the lines that were made, and the sun that they pay.
    pub fn swap(&mut self, field: &mut Field, first: Pos, second: Pos) -> (u32, i32) {
        self.last_swap = field.now;
        exchange(field, first, second);
        let mut paid = clear_lines(field, 0);
        let mut made = paid.len();
        while made > 0 && field.units.has_room() {
            (1..=field.level.columns).for_each(|column| self.let_fall(field, column));
            let more = clear_lines(field, 1);
            made = more.len();
            paid.extend(more);
        }
        (paid.len() as u32, paid.iter().sum())
    }

    /// Plants drop past holes into the gaps below them, and new ones come in from the top.
    fn let_fall(&self, field: &mut Field, column: i32) {
        let beds: Vec<Pos> = beds(field).into_iter().filter(|at| at.x == column).collect();
        let mut above_lawn = Pos::new(column, 0);
        for (depth, &gap) in beds.iter().enumerate().rev() {
            if field.plant_at(gap).is_some() {
                continue;
            }
            if let Some(&from) = beds[..depth].iter().rfind(|&&at| field.plant_at(at).is_some()) {
                exchange(field, from, gap);
            } else if let Some(kind) = field.dice.pick(&self.kinds) {
                let index = replant(field, kind, gap);
                field.show(Sight::Moved { unit: field.units[index].uid, from: above_lawn.into() });
                above_lawn.y -= 1;
            }
        }
    }

    /// The upgrades that can be bought now: from, to, and the price.
    pub fn upgrades<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = (PlantId, PlantId, i32)> + 'a {
        let all = field.level.swaps.iter().flat_map(|swaps| swaps.upgrades.iter().copied());
        all.filter(|(from, to, _)| self.kinds.contains(from) && !self.kinds.contains(to))
    }

    /// What a plant would become, and the price.
    pub fn check_upgrade(&self, field: &Field, plant: PlantId, have: i32) -> Result<(PlantId, i32), Refusal> {
        field.level.swaps.as_ref().ok_or(Refusal::NoSwaps)?;
        let (_, to, cost) =
            self.upgrades(field).find(|upgrade| upgrade.0 == plant).ok_or(Refusal::NoUpgrade(plant))?;
        if cost > have { Err(Refusal::TooLittleSun { name: to.name(), cost, have }) } else { Ok((to, cost)) }
    }

    pub fn upgrade(&mut self, field: &mut Field, from: PlantId, to: PlantId) {
        self.kinds.iter_mut().filter(|kind| **kind == from).for_each(|kind| *kind = to);
        for (at, _) in layout(field).into_iter().filter(|(_, plant)| *plant == from) {
            replant(field, to, at);
            field.emit(Event::Fed { plant: to, at });
        }
    }
}
