//! What a battle tells the world. The log, animations, quests and scoring all listen to these.

use serde::{Deserialize, Serialize};

use super::{Cover, ObstacleKind};
use crate::content::names::named_enum;
use crate::content::{Art, CasingId, Dist, Kind, MachineId, PlantId, Pos, ShotId, Side, Time};

named_enum!(SunKind, "type of sun" { Normal = "normal", Special = "special", Radioactive = "radioactive" });

/// Tells one unit, shot or sun from every other of the same battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Uid(pub u32);

/// A point on the lawn, between tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: Dist,
    pub y: Dist,
}

impl From<Pos> for Point {
    fn from(at: Pos) -> Self {
        Self { x: Dist::tiles(at.x), y: Dist::tiles(at.y) }
    }
}

impl Point {
    pub fn tile(self) -> Pos {
        Pos::new(self.x.tile(), self.y.tile())
    }

    pub fn distance_to(self, other: Self) -> Dist {
        // Squares are far below 2^52, where a float's root rounds down to the same whole number on every machine.
        Dist((self.square_to(other) as f64).sqrt() as i32)
    }

    /// Across and down, with no diagonals.
    pub(super) fn steps_to(self, other: Self) -> Dist {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(super) fn square_to(self, other: Self) -> i64 {
        i64::from((self.x - other.x).0).pow(2) + i64::from((self.y - other.y).0).pow(2)
    }
}

/// What did a unit harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// `blow` is the same for all that one shot or one rule hits.
    Plant {
        plant: PlantId,
        blow: Uid,
    },
    Machine(MachineId),
    Goose,
    /// A radioactive sun, the water, or the end of the level.
    Other,
    Cheat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub machine: MachineId,
    pub uid: Uid,
    /// The nearest tile on the board.
    pub at: Pos,
    pub point: Point,
    pub cause: Cause,
    /// How long it had been on the lawn.
    pub age: Time,
    /// False for one that was turned for good, whose death is no kill.
    pub hostile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    /// Fifty of them.
    Coins,
    Gem,
    Pot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompostSource {
    Glow,
    Manhole,
    Unit(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The level's goal was reached.
    Goal,
    ShedReached,
    GuardedPlantLost,
    LineCrossed,
    TooManyPlantsLost,
    TimeUp,
    OutOfMachines,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Side,
    pub ending: Ending,
    /// What broke through, and in which row.
    pub intruder: Option<(MachineId, i32)>,
}

/// A hazard or a turn of play that announces itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A machine is tipped in off a lorry.
    Tipped {
        to: Pos,
    },
    Chill {
        row: i32,
    },
    /// By how many rows drifting shots are now bent, downwards.
    Wind {
        rows: i32,
    },
    /// `shore` is the first column under water.
    Tide {
        shore: i32,
        rising: bool,
    },
    ObstacleRose {
        kind: ObstacleKind,
        at: Pos,
    },
    /// From a drain, a manhole, a parcel or another machine.
    MachineRose {
        machine: MachineId,
        at: Pos,
    },
    MachineLeft {
        machine: MachineId,
    },
    /// Shoved, pulled, lifted or swerving, on to another tile.
    Moved {
        kind: Kind,
        to: Pos,
    },
    BeltBrought {
        plant: PlantId,
    },
    /// A signalled shot will land here.
    Marked {
        by: Kind,
        at: Pos,
    },
    /// A boss's health has passed one of its phases.
    BossChanged {
        boss: MachineId,
    },
    SocketTaken {
        row: i32,
    },
    PacketDropped {
        plant: PlantId,
        at: Pos,
    },
    PacketWon {
        plant: PlantId,
        at: Pos,
    },
    /// By a machine that got out of the parcel beside its own.
    PacketFlattened {
        plant: PlantId,
        at: Pos,
    },
    PacketExpired {
        plant: PlantId,
        at: Pos,
    },
    SunExploded {
        at: Pos,
    },
    /// From one of a pair to the other.
    SunPassed {
        sun: i32,
    },
    /// The player called a wave early, for this much sun.
    Called {
        sun: i32,
    },
    LineMade {
        length: usize,
        sun: i32,
    },
    Reshuffled,
}

/// Something that only shows: no rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// What a rule `shows`, from the unit that acts on to a target.
    Effect {
        sprite: Art,
        from: Point,
        at: Point,
    },
    Impact {
        shot: ShotId,
        at: Point,
    },
    /// A unit is now somewhere else.
    Moved {
        unit: Uid,
        from: Point,
    },
    CasingLost {
        casing: CasingId,
        at: Point,
    },
    /// An obstacle is gone or, with none, a parcel.
    Shatter {
        at: Pos,
        obstacle: Option<ObstacleKind>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// By the player.
    Planted {
        plant: PlantId,
        at: Pos,
    },
    Plucked {
        plant: PlantId,
        at: Pos,
    },
    Fed {
        plant: PlantId,
        at: Pos,
    },
    /// Lost to the machines or a hazard.
    PlantDestroyed {
        plant: PlantId,
        at: Pos,
    },
    /// Used up.
    PlantSpent {
        plant: PlantId,
        at: Pos,
    },
    GroundChanged {
        at: Pos,
        from: Cover,
        to: Cover,
    },
    SunProduced {
        plant: PlantId,
        at: Pos,
        amount: i32,
    },
    SunDropping {
        kind: SunKind,
        at: Pos,
    },
    SunLanded {
        at: Pos,
    },
    /// Into the plants' purse; never from a cheat.
    SunCollected {
        at: Pos,
        amount: i32,
    },
    WaveStarted {
        number: u32,
        last: bool,
    },
    /// The last machine of a wave is gone.
    WaveCleared {
        number: u32,
    },
    /// As part of a wave.
    MachineSpawned {
        machine: MachineId,
        wave: u32,
        lane: i32,
        cost: i32,
    },
    /// In any way at all, a wave included.
    MachineAppeared {
        machine: MachineId,
    },
    MachineDied(Death),
    /// Its victims' deaths follow at once.
    GooseCharged {
        row: i32,
    },
    CompostDropped {
        at: Pos,
        held: u8,
        source: CompostSource,
    },
    LootDropped {
        at: Pos,
        loot: Loot,
    },
    Notice(Notice),
    Sight(Sight),
    Ended(Outcome),
}
