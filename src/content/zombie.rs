//! Zombies, bosses and the things they push, as `assets/zombies.yaml` defines them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::names::{self, named_enum, stored_by_name};
use super::{Dist, Named, ShotKind, Time, yaml};

static ZOMBIES: LazyLock<Vec<ZombieDef>> =
    LazyLock::new(|| yaml::built_in("zombies.yaml", include_str!("../../assets/zombies.yaml")));

named_enum!(ArmorKind, "armour" {
    Cone = "cone", Bucket = "bucket", Brick = "brick", Crown = "crown",
    Shoulders = "shoulderArmor", Newspaper = "newspaper",
});

impl ArmorKind {
    pub fn is_magnetic(self) -> bool {
        matches!(self, Self::Bucket | Self::Crown)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    /// One of the collection's zombies.
    #[default]
    Common,
    Minigame,
    /// Something pushed: it stops shots and crushes plants, but is no zombie.
    Thing,
    Boss,
}

/// What a zombie does on reaching a plant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contact {
    #[default]
    Eat,
    /// Destroys it with one swing, which takes this long.
    Smash(Time),
    /// Destroys it and rolls on.
    Crush,
    /// Destroys it, and itself.
    Squash,
    /// Turns it into a cat.
    Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    TurnsLobs,
    Reflects,
    Flies,
    Swims,
    Fireproof,
    /// Any fire destroys it.
    Melts,
    NeverFrozen,
    /// Can be given armour by a king.
    Commoner,
}

/// A set of traits, which files write as a list.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(from = "Vec<Trait>")]
struct Traits(u32);

impl From<Vec<Trait>> for Traits {
    fn from(list: Vec<Trait>) -> Self {
        Self(list.into_iter().fold(0, |set, member| set | 1 << member as u32))
    }
}

/// Another entry of the same file, by name. It is looked up on use, since the file is still loading when read.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct ZombieRef(String);

impl ZombieRef {
    pub fn get(&self) -> Option<ZombieId> {
        ZombieId::parse(&self.0).ok()
    }
}

/// A zombie's own move. Those with a wait use the zombie's `every`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Special {
    /// At half health, once.
    Throw {
        zombie: ZombieRef,
        column: i32,
    },
    /// Runs until it has destroyed something.
    Charge {
        speed: Dist,
    },
    Push {
        thing: ZombieRef,
        count: i32,
    },
    /// When it is destroyed.
    Release {
        zombie: ZombieRef,
        count: i32,
    },
    Laser {
        range: i32,
        steals: i32,
        charge: Time,
    },
    Dynamite,
    Piano,
    /// With its armour gone.
    Rage {
        times: i32,
    },
    DrawSun {
        most: i32,
    },
    Torch,
    Bones {
        count: usize,
        times: i32,
    },
    Snowball {
        range: i32,
    },
    Hook,
    Octopus,
    Hex,
    Knight {
        like: ZombieRef,
        columns: i32,
    },
    Peas {
        damage: i32,
    },
    BurnRow,
    /// Pays its side `start` sun, and `step` more each time, up to `most`.
    MakeSun {
        start: i32,
        step: i32,
        most: i32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum BossAttack {
    /// Each destroys the plant it hits and raises graves.
    Missiles { count: i32, apart: Time },
    /// Along one row; each encases the plant it hits.
    IceShells { count: usize },
    /// This many zombies into each of three rows.
    Throw { zombie: ZombieRef, rows: Vec<i32> },
    /// Unmarked; they leave burnt tiles. Its charge is fire down two rows.
    Fireballs { count: usize, burns: Time },
}

impl BossAttack {
    /// What is seen to fall on a marked tile.
    pub fn shot(&self) -> Option<ShotKind> {
        match self {
            Self::Missiles { .. } => Some(ShotKind::Missile),
            Self::IceShells { .. } => Some(ShotKind::IceShell),
            Self::Throw { .. } | Self::Fireballs { .. } => None,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossDef {
    /// Its health, in the order that it is lost.
    pub parts: [i32; 3],
    pub attack: BossAttack,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ZombieDef {
    pub name: String,
    aliases: Vec<String>,
    /// Stands for it where there are no pixels.
    pub label: String,
    pub sprite: String,
    pub class: Class,
    pub about: String,
    pub health: i32,
    /// Outermost first.
    pub armor: Vec<(ArmorKind, i32)>,
    /// Tiles a second.
    pub speed: Dist,
    /// Health eaten a second.
    pub eats: i32,
    pub cost: i32,
    pub weight: usize,
    pub contact: Contact,
    traits: Traits,
    pub every: Time,
    pub special: Option<Special>,
    pub boss: Option<BossDef>,
}

impl ZombieDef {
    /// Whether all that it does by itself is to walk and to eat.
    pub fn is_plain(&self) -> bool {
        matches!(self.class, Class::Common | Class::Minigame)
            && self.contact == Contact::Eat
            && self.special.is_none()
            && ![Trait::Flies, Trait::Swims, Trait::Reflects].into_iter().any(|gait| self.has(gait))
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.0 >> wanted as u32 & 1 == 1
    }
}

/// A kind of zombie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ZombieId(u8);

impl ZombieId {
    pub fn def(self) -> &'static ZombieDef {
        &ZOMBIES[usize::from(self.0)]
    }

    /// The zombies that the collection has a frame for.
    pub fn collection() -> impl Iterator<Item = Self> {
        Self::all().filter(|zombie| zombie.def().class == Class::Common)
    }
}

impl Named for ZombieId {
    const WHAT: &'static str = "zombie";

    fn all() -> impl Iterator<Item = Self> {
        (0..ZOMBIES.len() as u8).map(Self)
    }

    fn name(self) -> &'static str {
        &self.def().name
    }

    fn aliases(self) -> impl Iterator<Item = &'static str> {
        self.def().aliases.iter().map(String::as_str)
    }

    fn key(text: &str) -> String {
        let key = names::fold(text);
        key.strip_suffix("zombie").filter(|rest| !rest.is_empty()).unwrap_or(&key).to_owned()
    }
}

stored_by_name!(ZombieId, Named::name);

impl std::fmt::Debug for ZombieId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
