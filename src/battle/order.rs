//! What a side can ask of a battle, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::SunKind;
use crate::content::{Dist, MachineId, PlantId, Pos, Side, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Plant {
        plant: PlantId,
        at: Pos,
    },
    Pluck(Pos),
    Feed(Pos),
    CollectSun(Pos),
    /// All but falling radioactive sun.
    CollectAllSun,
    /// The first wave, or the next before its time.
    StartWaves,
    GiveUp,
    OpenParcel(Pos),
    CollectSeed(Pos),
    PlaceMachine {
        machine: MachineId,
        at: Pos,
    },
    Swap(Pos, Pos),
    Upgrade(PlantId),
    /// To the other of a pair.
    PassSun(i32),
    Cheat(Cheat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cheat {
    AddSun(i32),
    RemoveCooldown,
    AddCompost,
    DropSun { kind: SunKind, at: Pos },
    SpawnMachine { machine: MachineId, x: Dist, row: i32 },
    Pave(Pos),
    Nuke,
}

/// Why an order was refused. A refused order changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the level is over.")]
    Over,
    #[error("only the {0} can do that, and you are not playing them.")]
    WrongSide(Side),
    #[error("{at} is off the lawn: x is from 1 to {columns} and y from 1 to {rows}.")]
    OffLawn { at: Pos, columns: i32, rows: i32 },
    #[error("you have no seed packet of {0}.")]
    NoPacket(PlantId),
    #[error("{name} is still recharging: {left}s left.")]
    Recharging { name: &'static str, left: Time },
    #[error("not enough sun: {name} costs {cost} and you have {have}.")]
    TooLittleSun { name: &'static str, cost: i32, have: i32 },
    #[error("{at} is already occupied by {plant}.")]
    Occupied { at: Pos, plant: PlantId },
    #[error("nothing can be planted on the {what} at {at}.")]
    Blocked { at: Pos, what: &'static str },
    #[error("{at} is {what}, and {plant} does not root in that.")]
    WrongGround { plant: PlantId, at: Pos, what: &'static str },
    #[error("there is no land at {0}.")]
    NoLand(Pos),
    #[error("that must go left of the red line, in columns 1 to {0}.")]
    PastRedLine(i32),
    #[error("zombies must go right of the red line, from column {}.", .0 + 1)]
    BeforeRedLine(i32),
    #[error("there is no plant at {0}.")]
    NoPlant(Pos),
    #[error("that plant cannot be plucked in this level.")]
    Rooted,
    #[error("you have no plant food.")]
    NoCompost,
    #[error("you already hold the most plant food, {0}.")]
    CompostFull(u8),
    #[error("{0} takes no plant food.")]
    TakesNoCompost(PlantId),
    #[error("the {0} there cannot act until it is freed.")]
    Helpless(PlantId),
    #[error("there is no sun at {0}.")]
    NoSunAt(Pos),
    #[error("there is no sun to collect.")]
    NoSun,
    #[error("the amount of sun must be from 1 to {0}.")]
    SunRange(i32),
    #[error("this level has no waves waiting to be started.")]
    NoWavesWaiting,
    #[error("there is no parcel at {0}.")]
    NoParcel(Pos),
    #[error("there is no seed packet at {0}.")]
    NoSeedAt(Pos),
    #[error("{0} is not for sale in this level.")]
    NotForSale(MachineId),
    #[error("the zombies must wait another {0}s.")]
    TooEarly(Time),
    #[error("the lawn cannot hold more {0}.")]
    Crowded(&'static str),
    #[error("you can hold only {0} seed packets: plant one first.")]
    HandFull(usize),
    #[error("a boss needs two rows, and there can be only one.")]
    NoRoomForBoss,
    #[error("plants cannot be swapped or upgraded in this level.")]
    NoSwaps,
    #[error("only neighbours, across or down, can be swapped.")]
    NotNeighbours,
    #[error("that swap makes no line of three.")]
    NoLine,
    #[error("{0} has no upgrade on offer.")]
    NoUpgrade(PlantId),
    #[error("you have no partner in this level.")]
    NoPartner,
    #[error("you have only {0} sun.")]
    SunShort(i32),
}
