//! A lawn full of plants that are swapped into lines of three or more.

use std::collections::BTreeMap;

use super::{Battle, Event, Ground, Notice, Plant, Refusal, Side, Sight};
use crate::content::{Layer, Named, PlantId, Pos};

const SHORTEST_LINE: usize = 3;
const SUN_PER_PLANT: i32 = 50;
/// A lawn with too many craters has no arrangement with a move in it.
const DEALS_TRIED: usize = 50;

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

impl Battle {
    fn layout(&self) -> Layout {
        self.plants().map(|plant| (plant.at, plant.kind)).collect()
    }

    /// Every swap that makes a line, with the number of plants that it lines up.
    pub fn open_swaps(&self) -> Vec<(Pos, Pos, usize)> {
        let mut layout = if self.level.swaps.is_some() { self.layout() } else { Layout::new() };
        let pairs = self
            .level
            .tiles()
            .flat_map(|at| [(at, Pos::new(at.x + 1, at.y)), (at, Pos::new(at.x, at.y + 1))]);
        pairs.map(|(a, b)| (a, b, lined_up_by(&mut layout, a, b))).filter(|swap| swap.2 > 0).collect()
    }

    /// The upgrades that can be bought now: from, to, and the price.
    pub fn upgrades(&self) -> impl Iterator<Item = (PlantId, PlantId, i32)> {
        let all = self.level.swaps.iter().flat_map(|swaps| swaps.upgrades.iter().copied());
        all.filter(|(from, to, _)| self.kinds.contains(from) && !self.kinds.contains(to))
    }

    pub(super) fn lay_swaps(&mut self) {
        if let Some(swaps) = &self.level.swaps {
            self.kinds = swaps.kinds.clone();
            self.deal();
        }
    }

    /// Fills the lawn afresh, with no line ready made and, if it can be done, a move to make.
    fn deal(&mut self) {
        let beds = self.places(|_, tile| tile.ground == Ground::Plain && !tile.has_grave());
        for _ in 0..DEALS_TRIED {
            let mut layout = Layout::new();
            for &at in &beds {
                for kind in self.dice.sample(self.kinds.clone(), usize::MAX) {
                    layout.insert(at, kind);
                    if lines_through(&layout, at).next().is_none() {
                        break;
                    }
                }
            }
            for (at, kind) in layout {
                self.replant(kind, at);
            }
            if !self.open_swaps().is_empty() {
                return;
            }
        }
    }

    fn replant(&mut self, kind: PlantId, at: Pos) -> &mut Plant {
        self.clear_bed(at);
        self.put_plant(kind, at)
    }

    fn clear_bed(&mut self, at: Pos) {
        *self.at_mut(at) = super::Tile::default();
        self.lanes.ground_changed();
    }

    pub(super) fn keep_a_swap_open(&mut self) {
        if std::mem::take(&mut self.tally.rearranged)
            && self.level.swaps.is_some()
            && self.open_swaps().is_empty()
        {
            self.deal();
            self.announce(Notice::Reshuffled);
        }
    }

    pub(super) fn check_swap(&self, first: Pos, second: Pos) -> Result<(), Refusal> {
        self.level.swaps.as_ref().ok_or(Refusal::NoSwaps)?;
        for at in [first, second] {
            self.on_lawn(at)?.plants().next().ok_or(Refusal::NoPlant(at))?;
        }
        if (first.x - second.x).abs() + (first.y - second.y).abs() != 1 {
            Err(Refusal::NotNeighbours)
        } else if lined_up_by(&mut self.layout(), first, second) == 0 {
            Err(Refusal::NoLine)
        } else {
            Ok(())
        }
    }

    /// Exchanges all that stands on two tiles.
    pub(super) fn exchange(&mut self, first: Pos, second: Pos) {
        let moved = std::mem::take(self.at_mut(first));
        *self.at_mut(first) = std::mem::replace(self.at_mut(second), moved);
        self.lanes.ground_changed();
        for (from, to) in [(first, second), (second, first)] {
            for layer in [Layer::Shell, Layer::Main, Layer::Pad] {
                if let Some(plant) = &mut self.at_mut(to).stack[layer as usize] {
                    plant.at = to;
                    let plant = plant.uid;
                    self.show(Sight::Slide { plant, from });
                }
            }
        }
    }

    pub(super) fn swap(&mut self, first: Pos, second: Pos) {
        self.exchange(first, second);
        let mut bonus = 0;
        while self.clear_lines(bonus) {
            (1..=self.level.columns).for_each(|column| self.let_fall(column));
            bonus = 1;
        }
        self.tally.rearranged = true;
    }

    /// Pays for and removes every line on the lawn, and says whether there was one.
    fn clear_lines(&mut self, bonus: i32) -> bool {
        let layout = self.layout();
        let starting_at = |&at: &Pos| lines_through(&layout, at).filter(move |line| line[0] == at);
        let lines: Vec<Vec<Pos>> = layout.keys().flat_map(starting_at).collect();
        for line in &lines {
            let sun = (line.len() as i32 - 2 + bonus) * SUN_PER_PLANT;
            self.tally.lines += 1;
            self.pay(Side::Plants, sun);
            self.announce(Notice::LineMade { length: line.len(), sun });
            self.emit(Event::SunCollected { at: line[1], amount: sun });
            for &at in line {
                self.emit(Event::PlantSpent { plant: layout[&at], at });
                self.clear_bed(at);
            }
        }
        !lines.is_empty()
    }

    /// Plants drop past craters into the gaps below them, and new ones come in from the top.
    fn let_fall(&mut self, column: i32) {
        let beds = self.places(|at, tile| at.x == column && (tile.is_bare() || tile.is_planted()));
        let mut above_lawn = Pos::new(column, 0);
        for (depth, &gap) in beds.iter().enumerate().rev() {
            if self.at(gap).is_planted() {
                continue;
            }
            if let Some(&from) = beds[..depth].iter().rfind(|&&at| self.at(at).is_planted()) {
                self.exchange(from, gap);
            } else if let Some(kind) = self.dice.pick(&self.kinds) {
                let plant = self.replant(kind, gap).uid;
                self.show(Sight::Slide { plant, from: above_lawn });
                above_lawn.y -= 1;
            }
        }
    }

    /// What a plant would become, and the price.
    pub(super) fn check_upgrade(&self, plant: PlantId) -> Result<(PlantId, i32), Refusal> {
        self.level.swaps.as_ref().ok_or(Refusal::NoSwaps)?;
        let (_, to, cost) =
            self.upgrades().find(|upgrade| upgrade.0 == plant).ok_or(Refusal::NoUpgrade(plant))?;
        if cost > self.sun {
            return Err(Refusal::TooLittleSun { name: to.name(), cost, have: self.sun });
        }
        Ok((to, cost))
    }

    pub(super) fn upgrade(&mut self, from: PlantId, (to, cost): (PlantId, i32)) {
        self.sun -= cost;
        self.kinds.iter_mut().filter(|kind| **kind == from).for_each(|kind| *kind = to);
        for at in self.places(|_, tile| tile.plants().any(|plant| plant.kind == from)) {
            self.replant(to, at);
            self.emit(Event::Fed { plant: to, at });
        }
    }
}
