//! What a planting is worth for the ground that it saves or wins.

use super::role::Role;
use crate::battle::{Cover, Tile, View, reaches};
use crate::content::{Dist, Pos, Surface, Work};

/// What a green tile is worth, in sun: with room to spare, and more with none.
const TILE: f32 = 45.0;
const SCARCITY: f32 = 500.0;

pub fn tile_worth(view: &View) -> f32 {
    let open = view.tiles.iter().filter(|tile| tile.is_green() && tile.is_clear()).count();
    TILE + SCARCITY / (2 + open.saturating_sub(view.plants().count())) as f32
}

/// How many tiles a plant would save or win from a tile.
pub fn tiles_won(view: &View, role: &Role, from: Pos) -> f32 {
    let is_wet = view.tile(from).is_some_and(|tile| matches!(tile.cover, Cover::Tar { .. }));
    let worked = role.works.iter().map(|(work, blast)| {
        let is_workable = |tile: &Tile| !tile.is_green() || tile.obstacle.is_some();
        let is_held = |at: Pos| reaches(blast.zone, blast.reach, from, Dist::tiles(at.x), at.y);
        let held = view.places().filter(|&(at, tile)| is_workable(tile) && is_held(at));
        let won: f32 = held.map(|(at, tile)| gain(view, *work, at, tile)).sum();
        won.min(blast.targets.map_or(f32::MAX, |count| count as f32))
    });
    f32::from(is_wet) + worked.sum::<f32>()
}

fn gain(view: &View, work: Work, at: Pos, tile: &Tile) -> f32 {
    let is_paved = tile.is(Surface::Tarmac);
    match work {
        Work::Green if is_paved => 1.0,
        Work::Crack if is_paved && !matches!(tile.cover, Cover::Cracked { .. }) => {
            let is_edge = at.sides().iter().any(|&side| view.tile(side).is_some_and(Tile::is_green));
            if is_edge { 0.9 } else { 0.4 }
        }
        Work::Moss if tile.cover == Cover::Tarmac => 0.5,
        Work::Drain if tile.water => 1.0,
        Work::Clear if tile.obstacle.is_some() => 1.5,
        _ => 0.0,
    }
}
