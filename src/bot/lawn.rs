//! A rule of thumb for how much a lawn stands to lose, in sun. It runs nothing: it weighs the fire along each
//! row against the health of what must walk through it.

use super::role::{Placed, Role, Roles};
use super::threat::{Foe, Raid, Threat};
use crate::battle::{TARMAC_SPEED, UnitView, View};
use crate::content::{Goal, House, MAX_COLUMNS, MAX_ROWS, Pos, Surface, Trait};

/// What it costs to lose a goose, and the level.
pub const GOOSE: f32 = 450.0;
const LEVEL: f32 = 1500.0;
/// What it costs to lose a plant, besides its price: its tile, and for each sun a second that it makes.
const TILE: f32 = 25.0;
const INCOME: f32 = 30.0;
/// How much the machines to come count, beside those on the lawn.
const LATER: f32 = 0.5;
/// What a point of damage a second on a boss is worth.
const SIEGE: f32 = 9.0;

#[derive(Clone, Copy, Debug, Default)]
struct Cell {
    /// Damage a second from attacks that are not lofted, and from those that are.
    fire: [f32; 2],
    drag: f32,
    trap: f32,
    /// The share of its usual time that a machine takes to cross.
    going: f32,
    is_obstructed: bool,
    /// Of the plant here: the biting that it can take, what it does to its biter, and its worth.
    health: f32,
    thorns: f32,
    worth: f32,
}

#[derive(Clone, Debug)]
pub struct Lawn {
    cells: [[Cell; MAX_COLUMNS as usize + 1]; MAX_ROWS as usize],
    /// What is lost if a machine gets through each row.
    stakes: [f32; MAX_ROWS as usize],
    columns: i32,
    rows: i32,
    /// The last column that machines may not enter.
    line: i32,
    /// Added to each plant's worth where losses are counted.
    dread: f32,
    has_boss: bool,
    /// The rows that have changed since their risk was last noted, and the risk of the rest.
    is_changed: [bool; MAX_ROWS as usize],
    noted: [f32; MAX_ROWS as usize],
}

/// A plant on the lawn as it is, or as a player who ignores companions takes it to be.
pub fn placed(unit: &UnitView, minds_companions: bool) -> Option<Placed> {
    let alone = Placed::alone(unit.kind.plant()?, unit.level);
    Some(if minds_companions { Placed { gift: unit.gift, shaded: unit.shaded, ..alone } } else { alone })
}

impl Lawn {
    pub fn of(view: &View, minds_companions: bool, roles: &mut Roles) -> Self {
        let level = &view.level;
        let stake = |row: i32| match (level.house, view.is_guarded(row)) {
            (House::Sockets, false) => 0.0,
            (House::Geese, true) if level.lose.dead_line.is_none() => GOOSE,
            _ => LEVEL,
        };
        let mut lawn = Self {
            cells: Default::default(),
            stakes: std::array::from_fn(|row| stake(row as i32 + 1)),
            columns: level.columns,
            rows: level.rows,
            line: level.lose.dead_line.unwrap_or(0),
            dread: level
                .lose
                .plants
                .map_or(0.0, |most| GOOSE / most.saturating_sub(view.plants_lost).max(1) as f32),
            has_boss: level.win == Goal::Boss,
            is_changed: [true; MAX_ROWS as usize],
            noted: Default::default(),
        };
        for (at, tile) in view.places() {
            let cell = &mut lawn.cells[at.y as usize - 1][at.x as usize];
            cell.going = if tile.is(Surface::Tarmac) { 100.0 / TARMAC_SPEED as f32 } else { 1.0 };
            cell.is_obstructed = tile.obstacle.is_some();
        }
        for unit in view.plants().filter(|unit| !unit.encased) {
            let Some(placed) = placed(unit, minds_companions) else { continue };
            lawn.put(unit.tile(), &roles.of(level, placed), unit.toughness());
            if unit.guarded {
                lawn.cells[unit.row as usize - 1][unit.tile().x as usize].worth = LEVEL;
            }
        }
        lawn
    }

    fn row(&mut self, row: i32) -> &mut [Cell] {
        self.is_changed[row as usize - 1] = true;
        &mut self.cells[row as usize - 1]
    }

    pub fn put(&mut self, at: Pos, role: &Role, health: i32) {
        self.cover(at, role, 1.0);
        let (dread, cell) = (self.dread, &mut self.row(at.y)[at.x as usize]);
        if role.blocks() {
            cell.health = health as f32 * role.hardness + role.mending;
            cell.thorns = role.thorns;
            let price = role.stats.cost as f32 * if role.is_wall() { 0.4 } else { 1.0 };
            cell.worth = cell.worth.max(price + TILE + dread + role.income * INCOME + role.planted.sun);
        }
    }

    /// Takes a plant's fire away. What it was worth stays at stake until [`Self::clear`].
    pub fn lift(&mut self, at: Pos, role: &Role) {
        self.cover(at, role, -1.0);
    }

    pub fn clear(&mut self, at: Pos) {
        let cell = &mut self.row(at.y)[at.x as usize];
        (cell.health, cell.thorns, cell.worth) = (0.0, 0.0, 0.0);
    }

    pub fn mend(&mut self, at: Pos, health: f32) {
        self.row(at.y)[at.x as usize].health += health;
    }

    fn cover(&mut self, at: Pos, role: &Role, sign: f32) {
        let (is_lofted, columns, rows) = (role.is(Trait::Lofted), self.columns, self.rows);
        for band in role.bands.iter().filter(|band| (1..=rows).contains(&(at.y + band.row))) {
            let (row, mut share) = (self.row(at.y + band.row), sign);
            for x in (at.x + band.columns.0).max(1)..(at.x + band.columns.1 + 1).min(columns) {
                let cell = &mut row[x as usize];
                if cell.is_obstructed && !is_lofted && x > at.x && share == sign {
                    share *= 0.5;
                }
                cell.fire[usize::from(is_lofted)] += band.fire * share;
                cell.drag += band.drag * sign;
                cell.trap += band.trap * sign;
            }
        }
    }

    pub fn risk(&self, threat: &Threat) -> f32 {
        self.risk_by(threat, |row, raid| self.risk_in(row, raid))
    }

    /// Notes the risk of each row, so that a change to a few of them is quick to weigh.
    pub fn note_risk(&mut self, threat: &Threat) -> f32 {
        for (row, raid) in (1..=self.rows).zip(&threat.rows) {
            (self.noted[row as usize - 1], self.is_changed[row as usize - 1]) =
                (self.risk_in(row, raid), false);
        }
        self.changed_risk(threat)
    }

    /// For the threat that was noted.
    pub fn changed_risk(&self, threat: &Threat) -> f32 {
        self.risk_by(threat, |row, raid| match self.is_changed[row as usize - 1] {
            true => self.risk_in(row, raid),
            false => self.noted[row as usize - 1],
        })
    }

    fn risk_by(&self, threat: &Threat, in_row: impl Fn(i32, &Raid) -> f32) -> f32 {
        let raids = (1..=self.rows).zip(&threat.rows).map(|(row, raid)| in_row(row, raid));
        let weight = if self.has_boss { SIEGE } else { 1.0 };
        raids.sum::<f32>() - weight * threat.sitters.iter().map(|foe| self.fire_on(foe)).sum::<f32>()
    }

    pub fn risk_in(&self, row: i32, raid: &Raid) -> f32 {
        // What is on the lawn is known, so it is stopped or it is not. What is to come may be of any size.
        let known = |ratio: f32| 1.0 / (1.0 + 0.4 * ratio + (ratio * ratio) * (ratio * ratio));
        let unknown = |ratio: f32| 1.0 / (1.0 + ratio * (0.7 + ratio * (0.4 + 0.2 * ratio)));
        let mut now = self.loss(row, &raid.all, known);
        if raid.first.toughness < raid.all.toughness {
            now += 0.5 * self.loss(row, &raid.first, known);
        }
        now + LATER * self.loss(row, &raid.later, unknown)
    }

    fn fire_on(&self, foe: &Foe) -> f32 {
        let row = &self.cells[foe.row.clamp(1, self.rows) as usize - 1];
        row[foe.column().clamp(1, (self.columns - 1).max(1)) as usize].fire.iter().sum()
    }

    /// `survives` gives the chance that a foe is still going, by the damage aimed at it over its health.
    fn loss(&self, row: i32, foe: &Foe, survives: impl Fn(f32) -> f32) -> f32 {
        if foe.toughness <= 0.0 {
            return 0.0;
        }
        let (per_health, crossing, chewing) =
            (1.0 / foe.toughness, 1.0 / foe.speed.max(0.05), 1.0 / foe.bite.max(10.0));
        let (start, mut dealt, mut loss) = (foe.column().min(self.columns), 0.0, 0.0);
        let cells = &self.cells[row as usize - 1];
        for x in (self.line + 1..start + 1).rev() {
            let cell = &cells[x as usize];
            let fire = cell.fire[0] * (1.0 - foe.aloof) + cell.fire[1];
            let walk = crossing * cell.going * if x == start { 0.4 } else { 1.0 };
            let bites = cell.health * chewing;
            dealt += fire * (walk + bites) * (1.0 + cell.drag.min(1.5)) + cell.thorns * bites + cell.trap;
            if cell.worth > 0.0 {
                loss += cell.worth * survives(dealt * per_health);
            }
        }
        loss + self.stakes[row as usize - 1] * survives(dealt * per_health)
    }
}
