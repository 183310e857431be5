//! A level's lawn: its ground, what stands on it, and the hazards that change it.

use serde::{Deserialize, Serialize};

use crate::content::names::named_enum;
use crate::content::{MachineId, PlantId, Pos};

named_enum!(
    /// What a tile is at the start.
    Terrain, "ground" {
    Green = "green" | "grass",
    Tarmac = "tarmac",
    Cracked = "cracked",
    Water = "water",
    Gap = "gap",
});

impl Terrain {
    pub const MARKS: [(char, Self); 5] =
        [('.', Self::Green), ('=', Self::Tarmac), ('/', Self::Cracked), ('~', Self::Water), ('O', Self::Gap)];

    pub fn mark(self) -> char {
        Self::MARKS.iter().find(|it| it.1 == self).map_or('.', |it| it.0)
    }

    pub fn of_mark(mark: char) -> Option<Self> {
        Self::MARKS.iter().find(|it| it.0 == mark).map(|it| it.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slide {
    Up,
    Down,
}

/// What is on the lawn at the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Board {
    pub bollards: Vec<Pos>,
    pub rollers: Vec<(Slide, Pos)>,
    /// Machines encased in ice.
    pub frozen: Vec<(MachineId, Pos)>,
    /// Machines and fixtures that are there from the start.
    pub machines: Vec<(MachineId, Pos)>,
    pub plants: Vec<(PlantId, Pos)>,
    /// Plants that must not be lost.
    pub guarded: Vec<(PlantId, Pos)>,
}

/// What comes with the waves. Chances are in percent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hazards {
    /// The chance that a machine of the final wave is tipped in off a lorry.
    pub lorry: i32,
    /// The chance that a wave sends a chiller blast down a row.
    pub chill: i32,
    /// The chance that a wave turns the wind, which bends drifting shots by a row.
    pub gusts: i32,
    pub tide: Option<Tide>,
    /// The most manholes that a wave heaves up.
    pub manholes: i32,
    /// Tiles where a manhole may let out a machine.
    pub marked: Vec<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tide {
    /// The leftmost column that the water can reach.
    pub line: i32,
    /// Tiles from which machines may rise while under water.
    pub drains: Vec<Pos>,
}
