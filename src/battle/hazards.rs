//! What a place adds to each wave: chiller blasts, gusts, the tide, manholes, and machines from below.

use super::field::Field;
use super::rules::{self, Actor};
use super::{Cause, Find, Notice, ObstacleKind, Tile, ground};
use crate::content::{MachineId, Named, Pos, StatusId, Work};

const RISING_CHANCE: i32 = 35;
const FINDS: [(Option<Find>, usize); 3] = [(None, 65), (Some(Find::Sun), 25), (Some(Find::Compost), 10)];
/// The key of the status that a chiller blast gives machines.
const CHILLED: &str = "chilled";

pub(super) fn bring(field: &mut Field) {
    let level = field.level.clone();
    let hazards = &level.hazards;
    for row in 1..=level.rows {
        if field.dice.percent(hazards.chill) {
            chill(field, row);
        }
    }
    if field.dice.percent(hazards.gusts) {
        turn_wind(field);
    }
    if let Some(tide) = &hazards.tide {
        move_tide(field, tide.line);
        let_up(field, &tide.drains, |tile| tile.water);
    }
    let_up(field, &hazards.marked, |tile| tile.obstacle.is_some_and(|it| it.kind != ObstacleKind::Ice));
    for _ in 0..field.dice.between(0, hazards.manholes) {
        heave_manhole(field);
    }
}

fn chill(field: &mut Field, row: i32) {
    field.announce(Notice::Chill { row });
    (1..=field.level.columns).for_each(|x| ground::work(field, Pos::new(x, row), Work::Frost, Cause::Other));
    let Ok(chilled) = StatusId::parse(CHILLED) else { return };
    for index in field.units.find(|unit| !unit.is_plant && unit.row == row && unit.x <= field.edge()) {
        rules::give(field, &Actor::of(field, index), index, chilled);
    }
}

pub(super) fn turn_wind(field: &mut Field) {
    let others: Vec<i32> = (-1..=1).filter(|&rows| rows != field.board.wind).collect();
    field.board.wind = field.dice.pick(&others).unwrap_or(0);
    field.announce(Notice::Wind { rows: field.board.wind });
}

fn move_tide(field: &mut Field, line: i32) {
    let before = field.board.shore.unwrap_or(line);
    let others: Vec<i32> = (line..=field.level.columns).filter(|&column| column != before).collect();
    let Some(shore) = field.dice.pick(&others) else { return };
    field.board.move_tide(shore);
    field.announce(Notice::Tide { shore, rising: shore < before });
    field.level.tiles().for_each(|at| ground::drown(field, at));
}

/// Each of some tiles that is open may let up one of the roster's two cheapest machines.
fn let_up(field: &mut Field, places: &[Pos], is_open: impl Fn(&Tile) -> bool) {
    let mut roster: Vec<MachineId> =
        field.level.waves.iter().flat_map(|waves| waves.roster.clone()).collect();
    roster.sort_by_key(|machine| machine.def().at(1).cost);
    roster.truncate(2);
    for &at in places {
        if field.board.is(at, &is_open)
            && field.units.has_room()
            && field.dice.percent(RISING_CHANCE)
            && let Some(machine) = field.dice.pick(&roster)
        {
            field.send(machine, at.into());
            field.announce(Notice::MachineRose { machine, at });
        }
    }
}

/// On a free tile away from the shed, most often a marked one.
fn heave_manhole(field: &mut Field) {
    let is_far = |at: Pos| at.x > field.level.columns / 2 && field.plant_at(at).is_none();
    let free = field.board.find(|at, tile| is_far(at) && tile.is_clear() && tile.is_land());
    let marked = &field.level.hazards.marked;
    if let Some(at) = field.dice.weighted(&free, |at| if marked.contains(&at) { 4 } else { 1 }) {
        let find = field.dice.weighted(&FINDS, |(_, weight)| weight).and_then(|(find, _)| find);
        ground::raise(field, at, ObstacleKind::Manhole(find));
    }
}
