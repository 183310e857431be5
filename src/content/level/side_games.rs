//! The parts of a level that make it a side game.

use serde::{Deserialize, Serialize};

use crate::content::{MachineId, PlantId, StatusId, Time};

/// Parcels fill the right-hand columns, in a random order. Those left over are empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Parcels {
    pub columns: i32,
    pub plants: Vec<(PlantId, usize)>,
    pub machines: Vec<(MachineId, usize)>,
    /// How many of the plants are in parcels that show it.
    pub marked: usize,
    /// The machine whose parcels are marked.
    pub large: Option<MachineId>,
}

/// The machines' side, when a player has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Horde {
    pub sun: i32,
    /// What can be bought, and for how much sun.
    pub machines: Vec<(MachineId, i32)>,
    /// One stands in the last column of each row.
    pub producer: Option<MachineId>,
    /// Sun paid every five seconds, and what is added to that each minute.
    pub income: (i32, i32),
    /// No machine can be placed before this.
    pub first: Time,
    /// Before the same machine can be bought again.
    pub recharge: Time,
    /// How many left-hand columns the garden fills, if not all up to the red line.
    pub beds: Option<i32>,
    /// Plants drawn at random to fill the beds.
    pub garden: Vec<PlantId>,
}

/// A lawn full of plants, to be swapped into lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swaps {
    pub kinds: Vec<PlantId>,
    /// What a plant is for as long as it stands on tarmac.
    pub on_tarmac: Option<StatusId>,
    /// From, to, and the price in sun.
    pub upgrades: Vec<(PlantId, PlantId, i32)>,
}
