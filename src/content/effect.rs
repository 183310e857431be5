//! The things that a plant can do. A plant's data lists these; its figures say how much.

use serde::{Deserialize, Serialize};

use super::names::named_enum;
use super::{Dist, Time, ZombieId};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Effect {
    /// Makes a sun of the plant's `sun`, unless its last one still waits.
    Produce,
    /// Makes a sun of this worth.
    Sun(i32),
    /// Pays the plant's `sun` straight into the purse.
    Earn,
    Shoot(Volley),
    /// Fires `volleys` on every tick for a time, and `finale` at the end.
    Barrage {
        lasts: Time,
        volleys: Vec<Volley>,
        #[serde(default)]
        finale: Vec<Volley>,
    },
    /// Rolls the best bulb that has regrown.
    Bulbs(Vec<Bulb>),
    Lob(Toss),
    Strike(Strike),
    Armor(i32),
    Heal,
    /// Jumps to the last stage of growth.
    Grow,
    /// Restarts the life of every plant of this kind.
    Renew,
    /// Is ready to act at once.
    Arm,
    /// Plants ready copies of itself on free tiles that suit it.
    Copies(usize),
    /// Stays stronger for good: a hotter torch, or `bitten_fed` in place of `bitten`.
    Empower,
    Crater,
    /// Melts the ice within the plant's `range`.
    Melt,
    /// Removes the grave under the plant.
    Unearth,
    /// The plant is used up.
    Wilt,
}

named_enum!(
    /// What a shot looks like: the sprite `shot-NAME`.
    ShotKind, "shot" {
    Pea = "pea", IcePea = "ice-pea", FirePea = "fire-pea", BluePea = "blue-pea", GiantPea = "giant-pea",
    Rutabaga = "rutabaga", Citron = "citron", Plasma = "plasma", Star = "star", Goo = "goo", Spore = "spore",
    BulbCyan = "bulb-cyan", BulbBlue = "bulb-blue", BulbOrange = "bulb-orange", BigBulb = "big-bulb",
    Spine = "spine", ElectricSpine = "electric-spine", Spike = "spike", Grape = "grape",
    Cabbage = "cabbage", Kernel = "kernel", Butter = "butter", Melon = "melon", GiantMelon = "giant-melon",
    WinterMelon = "winter-melon", Pepper = "pepper", BigPepper = "big-pepper",
    Snowball = "snowball", Bone = "bone", Hook = "hook", Missile = "missile", IceShell = "ice-shell",
    Fireball = "fireball",
    /// The plant that launched it, rolling.
    Itself = "itself",
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Element {
    #[default]
    Plain,
    Fire,
    Ice,
    Poison,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flight {
    #[default]
    Straight,
    /// Steers at the nearest zombie in any lane.
    Homing,
    /// Rolls straight along the ground.
    Rolling,
    /// Rolls, turning 45° at its first hit and 90° at later hits and at the top and bottom edges.
    Ricochet,
    /// Bounces off every edge of the lawn, and off zombies.
    Bouncing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    Forward,
    Back,
    Up,
    Down,
    UpForward,
    DownForward,
    UpBack,
    DownBack,
    StarUp,
    StarDown,
}

impl Aim {
    /// Tenths of a tile travelled in a tick, across and down.
    pub fn heading(self) -> (i32, i32) {
        match self {
            Self::Forward => (5, 0),
            Self::Back => (-5, 0),
            Self::Up => (0, -4),
            Self::Down => (0, 4),
            Self::UpForward => (3, -3),
            Self::DownForward => (3, 3),
            Self::UpBack => (-3, -3),
            Self::DownBack => (-3, 3),
            Self::StarUp => (4, -2),
            Self::StarDown => (4, 2),
        }
    }
}

/// Shots fired together.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volley {
    pub shot: ShotKind,
    /// Shots along each aim, for each head.
    pub count: i32,
    /// A multiple of the plant's damage.
    pub times: i32,
    /// In place of the plant's damage.
    pub damage: Option<i32>,
    pub element: Element,
    pub flight: Flight,
    pub aims: Vec<Aim>,
    /// Also fires in this many lanes to each side.
    pub lanes: i32,
    /// In place of the plant's number of zombies hit.
    pub pierce: Option<i32>,
    /// Each hit blows up the 3×3 around it.
    pub explodes: bool,
    /// Each hit is an instant kill.
    pub kills: bool,
}

impl Default for Volley {
    fn default() -> Self {
        Self {
            shot: ShotKind::Pea,
            count: 1,
            times: 1,
            damage: None,
            element: Element::Plain,
            flight: Flight::Straight,
            aims: vec![Aim::Forward],
            lanes: 0,
            pierce: None,
            explodes: false,
            kills: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bulb {
    pub regrow: Time,
    /// Added to the plant's damage.
    pub extra: i32,
    pub shot: ShotKind,
}

/// Shots that arc over obstacles.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toss {
    pub shot: ShotKind,
    #[serde(default = "once")]
    pub times: i32,
    #[serde(default)]
    pub element: Element,
    /// Aims at this many random zombies anywhere, not at the first in the lane.
    pub random: Option<usize>,
    /// The chance that the plant's `chance` gives of this shot instead: twice the damage, and a stun.
    pub lucky: Option<ShotKind>,
    #[serde(default)]
    pub stuns: bool,
}

/// Something done at once to the zombies in an area.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub area: Area,
    #[serde(default)]
    pub pick: Pick,
    /// In place of the plant's `targets`.
    pub count: Option<usize>,
    #[serde(default)]
    pub harm: Harm,
    #[serde(default = "once")]
    pub times: i32,
    /// In place of the plant's damage.
    pub damage: Option<i32>,
    #[serde(default)]
    pub element: Element,
    pub look: Look,
}

fn once() -> i32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Area {
    /// The plant's own tile.
    Touch,
    /// The square this many tiles out from the plant.
    Around(i32),
    /// The square as far out as the plant's `range`.
    InRange,
    /// Its lane, from the plant forward as far as its `range`.
    Ahead,
    /// Its lane, as far as its `range` both ways.
    Beside,
    Lane,
    Lawn,
    Water,
    /// The zombie that is biting it.
    Biter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    #[default]
    All,
    Nearest,
    Random,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    #[default]
    Damage,
    Kill,
    Freeze,
    Hypnotise,
    /// Replaces the zombie with an ally of this kind.
    Enlist(ZombieId),
    /// Pulls off metal armour.
    Disarm,
    /// Damages, and blows the zombie back.
    Push(Dist),
    /// Sends the zombie to a lane beside its own.
    Divert,
    /// Draws the zombie into the plant's lane.
    Attract,
}

/// How a strike shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    Blast,
    Flames,
    Frost,
    Fumes,
    Punch,
    Wave,
    Lightning,
    Charm,
    Magnet,
    Splash,
    Laser,
}

impl Look {
    /// Whether it also hits what hides under water, and graves and ice.
    pub fn is_blast(self) -> bool {
        matches!(self, Self::Blast | Self::Flames)
    }
}
