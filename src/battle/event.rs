//! What a battle tells the world. The log, animations, quests and scoring all listen to these.

use serde::{Deserialize, Serialize};

use crate::content::names::named_enum;
use crate::content::{ArmorKind, Dist, Look, PlantId, Pos, Seed, ShotKind, Time, ZombieId};

named_enum!(Side, "side" { Plants = "plants" | "plant", Zombies = "zombies" | "zombie" });

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Plants => Self::Zombies,
            Self::Zombies => Self::Plants,
        }
    }
}

named_enum!(SunKind, "type of sun" { Normal = "normal", Special = "special", Radioactive = "radioactive" });

/// Tells one plant, zombie, shot or sun from every other of the same battle.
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
}

/// What did a zombie harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// `blow` is the same for all that one shot, lob or strike hits.
    Plant {
        plant: PlantId,
        blow: Uid,
    },
    Mower,
    /// A radioactive sun, another zombie, the zombie itself, or the end of the level.
    Other,
    Cheat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub zombie: ZombieId,
    /// The nearest tile on the board.
    pub at: Pos,
    pub point: Point,
    pub cause: Cause,
    /// How long it had been on the lawn.
    pub age: Time,
    /// False for a hypnotised zombie, whose death is no kill.
    pub hostile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    /// Fifty of them.
    Coins,
    Gem,
    Pot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The level's goal was reached.
    Goal,
    BrainEaten,
    GuardedPlantLost,
    LineCrossed,
    TooManyPlantsLost,
    TimeUp,
    OutOfZombies,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Side,
    pub ending: Ending,
}

/// A hazard or a turn of play that announces itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Sandstorm {
        to: Pos,
    },
    Wind {
        row: i32,
    },
    /// `shore` is the first column under water.
    Tide {
        shore: i32,
        rising: bool,
    },
    GraveRose {
        at: Pos,
    },
    ZombieRose {
        zombie: ZombieId,
        at: Pos,
    },
    ZombieLeft {
        zombie: ZombieId,
    },
    BeltBrought {
        plant: PlantId,
    },
    BossStunned,
    BossMarked {
        at: Pos,
    },
    /// Down this row and the one below it.
    BossCharging {
        row: i32,
    },
    BrainEaten {
        row: i32,
    },
    PacketDropped {
        plant: PlantId,
        at: Pos,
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
    /// A strike over the tiles between two corners.
    Area {
        look: Look,
        from: Pos,
        to: Pos,
    },
    /// A strike from one point on another.
    Beam {
        look: Look,
        from: Point,
        to: Point,
    },
    Impact {
        shot: ShotKind,
        at: Point,
    },
    Thrown {
        shot: ShotKind,
        from: Point,
        to: Point,
    },
    /// A zombie is now somewhere else; it gets there through the air if it `flies`.
    Leap {
        zombie: Uid,
        from: Point,
        flies: bool,
    },
    /// A plant is now on another tile.
    Slide {
        plant: Uid,
        from: Pos,
    },
    ArmorLost {
        armor: ArmorKind,
        at: Point,
    },
    /// A grave, ice, a vase or something pushed is gone.
    Shatter {
        at: Point,
        icy: bool,
    },
    /// Sun goes from a point to a zombie.
    SunDrawn {
        from: Point,
        to: Point,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// By the player.
    Planted {
        seed: Seed,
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
    /// Lost to the zombies or a hazard.
    PlantDestroyed {
        plant: PlantId,
        at: Pos,
    },
    /// Used up, or at the end of its life.
    PlantSpent {
        plant: PlantId,
        at: Pos,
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
    /// Into a side's purse; never from a cheat.
    SunCollected {
        at: Pos,
        amount: i32,
    },
    WaveStarted {
        number: u32,
        last: bool,
    },
    /// The last zombie of a wave is gone.
    WaveCleared {
        number: u32,
    },
    /// As part of a wave.
    ZombieSpawned {
        zombie: ZombieId,
        wave: u32,
        lane: i32,
        cost: i32,
    },
    /// In any way at all, a wave included.
    ZombieAppeared {
        zombie: ZombieId,
    },
    ZombieDied(Death),
    /// Its victims' deaths follow at once.
    MowerTriggered {
        row: i32,
    },
    /// From a glowing zombie, or else from a grave.
    FoodDropped {
        at: Pos,
        held: u8,
        glowing: bool,
    },
    LootDropped {
        at: Pos,
        loot: Loot,
    },
    Notice(Notice),
    Sight(Sight),
    Ended(Outcome),
}
