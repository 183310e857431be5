//! How ground changes hands, and what is done to tiles and obstacles.

use super::field::{Field, Owed};
use super::tile_set::TileSet;
use super::unit::Fate;
use super::{Cause, CompostSource, Cover, Find, Notice, ObstacleKind, Sight, Tile, harm, sun};
use crate::content::{Measure, Pos, Quirk, Surface, Time, Trait, Work};

pub const TAR_STAYS_WET: Time = Time::secs(6);
/// Long enough for a crack to be seen before it turns green.
const CRACK_OPENS: Time = Time::secs(2);
const SALT_LASTS: Time = Time::secs(20);
const FROST_THAT_ENCASES: u8 = 3;
const THAW_PER_TICK: i32 = 6;
const FOUND_SUN: i32 = 50;

/// Tar sets, cracks open, salt washes out and hot plants melt ice.
#[inline(never)]
pub(super) fn tick(field: &mut Field) {
    let (mut changing, mut opening) = (TileSet::default(), TileSet::default());
    for at in field.board.take_restless(field.now) {
        let Some(tile) = field.board.get(at) else { continue };
        let is_opening = matches!(tile.cover, Cover::Cracked { .. })
            && at.sides().into_iter().any(|side| field.board.is(side, Tile::is_green));
        let due = match tile.cover {
            _ if tile.is_iced() || tile.salt.is_running() => field.now,
            Cover::Tar { sets } => sets,
            Cover::Cracked { since } if is_opening && tile.is_land() => since + CRACK_OPENS,
            _ => continue,
        };
        field.board.look_again(at, due);
        if due <= field.now {
            changing |= TileSet::of(at);
            opening.set(at, is_opening);
        }
    }
    for at in changing {
        let Some(&tile) = field.board.get(at) else { continue };
        match tile.cover {
            Cover::Tar { sets } if field.now >= sets => field.cover(at, Cover::Tarmac),
            Cover::Cracked { since } if opening.has(at) && field.now - since >= CRACK_OPENS => {
                field.cover(at, Cover::Green);
            }
            _ => {}
        }
        if tile.salt.is_running() {
            field.board.change(at, |tile| tile.salt -= Time::TICK);
        }
        let warms = |near| field.plant_at(near).is_some_and(|plant| plant.is(Trait::Hot) && !plant.encased);
        if tile.is_iced() && Pos::grid(3, 3).any(|step| warms(Pos::new(at.x + step.x - 2, at.y + step.y - 2)))
        {
            wear(field, at, THAW_PER_TICK);
        }
    }
}

/// What a fallen unit leaves: a machine cracks the tarmac, and a plant that a machine destroyed is tarred over.
pub(super) fn mark_fall(field: &mut Field, index: usize) {
    let unit = &field.units[index];
    let at = unit.tile();
    if unit.is_plant {
        field.suns.let_go(unit);
    }
    let Some(Fate::Destroyed(cause)) = unit.fate else { return };
    if !unit.is_plant {
        return work(field, at, Work::Crack, cause);
    }
    let losses = &mut field.board.losses[at.y as usize - 1];
    *losses = (*losses + 1).min(Measure::MOST_LOSSES);
    if matches!(cause, Cause::Machine(_)) && !unit.is(Trait::Anchored) {
        work(field, at, Work::Tar, cause);
    }
}

pub(super) fn work(field: &mut Field, at: Pos, work: Work, cause: Cause) {
    let Some(&tile) = field.board.get(at) else { return };
    let plant = field.units.plant_at(at);
    let plant_is = |wanted| plant.is_some_and(|plant| field.units[plant].is(wanted));
    let is_paved = tile.is(Surface::Tarmac);
    match work {
        Work::Pave if tile.is_land() && !plant_is(Trait::Anchored) => {
            let buried = plant.filter(|_| !plant_is(Trait::RootsInTarmac));
            field.cover(at, Cover::Tarmac);
            buried.into_iter().for_each(|plant| harm::destroy(field, plant, cause));
        }
        Work::Tar if tile.is_green() && plant.is_none() => {
            field.cover(at, Cover::Tar { sets: field.now + TAR_STAYS_WET });
        }
        Work::Crack if field.level.has_quirk(Quirk::NoCracks) => {}
        Work::Crack if is_paved && !matches!(tile.cover, Cover::Cracked { .. }) => {
            field.cover_for(cause, at, Cover::Cracked { since: field.now });
        }
        Work::Green if tile.is_land() => field.cover_for(cause, at, Cover::Green),
        Work::Moss if is_paved && tile.cover == Cover::Tarmac => field.cover(at, Cover::Mossy),
        Work::Drain if tile.water => {
            field.board.change(at, |tile| (tile.water, tile.banked) = (false, true));
            field.cover(at, Cover::Green);
            field.tally.credit(cause, super::Deed::TilesWon, 1);
        }
        Work::Flood if tile.is_land() && !plant_is(Trait::Anchored) => {
            field.board.change(at, |tile| (tile.water, tile.banked) = (true, true));
            drown(field, at);
        }
        Work::Salt if plant.is_none() => field.board.change(at, |tile| tile.salt = SALT_LASTS),
        Work::Frost if ![Trait::Hot, Trait::Hardy, Trait::Insulated].into_iter().any(plant_is) => {
            plant.filter(|_| tile.obstacle.is_none()).into_iter().for_each(|plant| frost(field, plant, at));
        }
        Work::Thaw if tile.is_iced() => clear(field, at),
        Work::Thaw if tile.frost > 0 => field.board.change(at, |tile| tile.frost = 0),
        Work::Obstruct if tile.is_land() && tile.is_clear() && plant.is_none() => {
            raise(field, at, ObstacleKind::Bollard);
        }
        Work::Clear => clear(field, at),
        _ => {}
    }
}

fn frost(field: &mut Field, plant: usize, at: Pos) {
    field.board.change(at, |tile| tile.frost = tile.frost.saturating_add(1));
    if field.board.is(at, |tile| tile.frost >= FROST_THAT_ENCASES) {
        field.units[plant].encased = true;
        raise(field, at, ObstacleKind::Ice);
    }
}

pub(super) fn raise(field: &mut Field, at: Pos, kind: ObstacleKind) {
    field.board.raise(at, kind);
    field.units.alert(|_, watch| watch.takes_obstacles);
    field.announce(Notice::ObstacleRose { kind, at });
}

/// Destroys a plant that is under water and cannot stand in it.
pub(super) fn drown(field: &mut Field, at: Pos) {
    let sinks =
        |&plant: &usize| field.board.is(at, |tile| tile.water) && !field.units[plant].is(Trait::Aquatic);
    if let Some(plant) = field.units.plant_at(at).filter(sinks) {
        harm::destroy(field, plant, Cause::Other);
    }
}

/// Damages the obstacle on a tile, if there is one.
pub(super) fn wear(field: &mut Field, at: Pos, damage: i32) {
    match field.board.get(at).and_then(|tile| tile.obstacle) {
        Some(obstacle) if obstacle.health <= damage => clear(field, at),
        Some(_) => field.board.change(at, |tile| tile.obstacle.iter_mut().for_each(|it| it.health -= damage)),
        None => {}
    }
}

pub(super) fn clear(field: &mut Field, at: Pos) {
    let Some(kind) = field.board.get(at).and_then(|tile| tile.obstacle).map(|it| it.kind) else { return };
    field.board.change(at, |tile| (tile.obstacle, tile.frost) = (None, 0));
    field.show(Sight::Shatter { at, obstacle: Some(kind) });
    match kind {
        ObstacleKind::Manhole(Some(Find::Sun)) => sun::leave(field, at, FOUND_SUN, None),
        ObstacleKind::Manhole(Some(Find::Compost)) => {
            field.owed.push(Owed::Compost(at, CompostSource::Manhole))
        }
        ObstacleKind::Ice => {
            for index in field.units.find(|unit| unit.tile() == at) {
                field.units[index].encased = false;
            }
        }
        ObstacleKind::Bollard | ObstacleKind::Manhole(None) => {}
    }
}
