//! What one battle leaves for the next on the same lawn: the plants and the geese. The ground goes in the level.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::{Battle, Cover, Feature, Tile};
use crate::content::{PlantId, Pos, Terrain};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plot {
    /// Each comes back whole, at the level that its owner has it.
    pub plants: Vec<(PlantId, Pos)>,
    /// The rows whose goose has gone.
    pub unguarded: Vec<i32>,
}

impl Plot {
    pub(super) fn lay(&self, field: &mut Field, level_of: impl Fn(PlantId) -> u8) {
        for &(plant, at) in &self.plants {
            if field.level.holds(at) && field.plant_at(at).is_none() {
                field.root(plant, level_of(plant), at);
            }
        }
        for (row, guard) in (1..).zip(&mut field.board.guards) {
            *guard &= !self.unguarded.contains(&row);
        }
    }
}

/// Wet tar has set and moss has died back. Obstacles are carted away.
fn lasting(tile: &Tile) -> Terrain {
    match tile.cover {
        _ if tile.feature == Some(Feature::Gap) => Terrain::Gap,
        _ if tile.water && tile.banked => Terrain::Water,
        Cover::Green => Terrain::Green,
        Cover::Cracked { .. } => Terrain::Cracked,
        Cover::Tar { .. } | Cover::Tarmac | Cover::Mossy => Terrain::Tarmac,
    }
}

impl Battle {
    pub fn plot(&self) -> Plot {
        let field = &self.field;
        let plants = field.units.living().filter_map(|(_, unit)| Some((unit.kind.plant()?, unit.tile())));
        let unguarded = (1..).zip(&field.board.guards).filter(|(_, is_there)| !**is_there);
        Plot { plants: plants.collect(), unguarded: unguarded.map(|(row, _)| row).collect() }
    }

    /// The ground as a level draws it.
    pub fn ground(&self) -> Vec<String> {
        let rows = self.field.board.tiles().chunks(self.level().columns as usize);
        rows.map(|row| row.iter().map(|tile| lasting(tile).mark()).collect()).collect()
    }
}
