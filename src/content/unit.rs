//! A plant or a machine: a body, a way of moving, and rules.

use std::sync::OnceLock;

use serde::Deserialize;

use super::names::{self, named_enum, stored_by_name};
use super::table::{Def, Table};
use super::{
    Art, CasingId, Cues, Effect, FamilyId, Figures, Id, Influence, NORMAL_DIFFICULTY, Named, Pack, Rule,
    Scene, Stats, Text, Trait, Traits, When, Whom, at_difficulty,
};

pub const MAX_PLANT_LEVEL: u8 = 4;

// The command language calls the machines zombies.
named_enum!(Side, "side" {
    Plants = "plants" | "plant",
    Machines = "zombies" | "zombie" | "machines" | "machine",
});

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Plants => Self::Machines,
            Self::Machines => Self::Plants,
        }
    }

    /// The way that its units face along a row.
    pub fn facing(self) -> i32 {
        if self == Self::Plants { 1 } else { -1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    /// It has a place in the collection.
    #[default]
    Common,
    SideGame,
    /// Two rows tall. It cannot be turned, halted, mown or destroyed outright.
    Boss,
    /// It moves and falls with its boss.
    Part,
    /// A piece of the place, which acts but cannot be fought.
    Fixture,
}

impl Class {
    pub fn rows(self) -> i32 {
        if self == Self::Boss { 2 } else { 1 }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitDef {
    pub name: Text,
    /// Two letters or so, for maps in text.
    pub label: Text,
    /// If that is not its key.
    pub sprite: Option<Art>,
    #[serde(default)]
    pub class: Class,
    /// What it does.
    pub about: Text,
    /// A true fact about the real plant, or a line from the machine's returns slip.
    pub note: Option<Text>,
    pub family: Option<FamilyId>,
    #[serde(default)]
    pub starter: bool,
    #[serde(default)]
    pub(super) traits: Traits,
    pub(super) figures: Figures,
    /// Outermost first, each with its health.
    #[serde(default)]
    pub casings: Vec<(CasingId, u16)>,
    /// Its poses with no casing left, with one, and so on.
    #[serde(default)]
    pub stripped: Vec<Text>,
    /// Its pose while it is not ready.
    pub waiting: Option<Text>,
    /// A weed that has rooted in it, and is drawn on it.
    pub carries: Option<PlantId>,
    /// Each with its columns to the right of the boss, and its rows below the boss's first.
    #[serde(default)]
    pub parts: Vec<(MachineId, (i8, i8))>,
    #[serde(default)]
    pub(super) rules: Vec<Rule>,
    pub compost: Option<Power>,
    #[serde(default)]
    pub upgrades: Vec<Upgrade>,
    /// What a plant is shown doing when it is new, and in the collection.
    #[serde(default)]
    pub scene: Scene,
    #[serde(skip)]
    ranks: OnceLock<Vec<Rank>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub about: Text,
    pub rules: Vec<Rule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub about: Text,
    #[serde(default)]
    pub(super) adds: Figures,
    #[serde(default)]
    pub(super) traits: Traits,
    #[serde(default)]
    pub(super) rules: Vec<Rule>,
}

/// A unit at one level, with its upgrades folded in.
#[derive(Clone, Debug)]
pub struct Rank {
    pub(super) figures: Figures,
    pub traits: Traits,
    pub rules: Vec<Rule>,
    pub cues: Cues,
}

impl Rank {
    pub fn walks(&self) -> bool {
        self.figures.speed > super::Dist::ZERO
    }
}

impl UnitDef {
    pub(super) fn ranks(&self) -> &[Rank] {
        self.ranks.get_or_init(|| {
            let rank =
                |figures, traits, rules: Vec<Rule>| Rank { figures, traits, cues: Cues::of(&rules), rules };
            let mut ranks = vec![rank(self.figures, self.traits, self.rules.clone())];
            for (below, upgrade) in self.upgrades.iter().enumerate() {
                let Rank { figures, traits, rules, .. } = &ranks[below];
                let rules = [&rules[..], &upgrade.rules].concat();
                ranks.push(rank(figures.plus(upgrade.adds), traits.with(upgrade.traits), rules));
            }
            ranks
        })
    }

    pub fn rank(&self, level: u8) -> &Rank {
        let ranks = self.ranks();
        &ranks[usize::from(level).clamp(1, ranks.len()) - 1]
    }

    /// Its figures after upgrades, difficulty, and influences each held some times over. Rules, cards and docs
    /// all take them from here.
    #[inline(always)]
    pub fn stats(
        &self,
        level: u8,
        difficulty: u8,
        influences: impl IntoIterator<Item = (Influence, u8)>,
    ) -> Stats {
        let Rank { mut figures, traits, .. } = *self.rank(level);
        if self.side() == Side::Machines {
            for figure in [&mut figures.health, &mut figures.damage, &mut figures.bite] {
                *figure = at_difficulty(*figure, difficulty);
            }
        }
        figures.health = figures.health.max(1);
        let mut stats = Stats { figures, pace: 100, harm: 100, traits };
        influences.into_iter().for_each(|(influence, times)| stats.influence(&influence, times));
        stats
    }

    /// As its card gives them.
    pub fn at(&self, level: u8) -> Stats {
        self.stats(level, NORMAL_DIFFICULTY, [])
    }

    pub fn side(&self) -> Side {
        if self.family.is_some() { Side::Plants } else { Side::Machines }
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.has(wanted)
    }

    pub fn rows(&self) -> i32 {
        self.class.rows()
    }

    /// Whether it is used up by acting once.
    pub fn is_one_shot(&self) -> bool {
        self.figures.uses == 1
    }

    fn does(&self, wanted: impl Fn(&Rule, &Effect) -> bool) -> bool {
        self.rules
            .iter()
            .any(|rule| rule.what.iter().any(|effect| effect.any(&|effect| wanted(rule, effect))))
    }

    pub fn makes_sun(&self) -> bool {
        self.does(|rule, effect| {
            rule.when == When::Ready
                && rule.whom == Whom::Itself
                && matches!(effect, Effect::Sun(_) | Effect::DropSun(_))
        })
    }

    pub fn shoots(&self, shot: super::ShotId) -> bool {
        self.does(|_, effect| matches!(effect, Effect::Shoot(own) | Effect::Spray(own) if *own == shot))
    }

    pub fn can_kill(&self) -> bool {
        let festers = |effect: &Effect| match effect {
            Effect::Give(status) => status.def().rules.iter().flat_map(|rule| &rule.what).any(Effect::harms),
            _ => false,
        };
        self.does(|rule, effect| {
            !matches!(rule.whom, Whom::Friends(_)) && (effect.harms() || festers(effect))
        })
    }

    /// The percents of its health at which it changes, highest first.
    pub fn phases(&self) -> Vec<u8> {
        let mut phases: Vec<u8> = (self.rules.iter())
            .filter_map(|rule| if let When::Below(percent) = rule.when { Some(percent) } else { None })
            .collect();
        phases.sort_by(|a, b| b.cmp(a));
        phases.dedup();
        phases
    }
}

/// A kind of unit, of either side.
pub type Kind = Id<UnitDef>;

impl Def for UnitDef {
    const WHAT: &'static str = "plant or zombie";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.units
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }
}

impl Kind {
    /// By side.
    pub(super) const FOLDERS: [&str; 2] = ["plants", "machines"];

    /// The name of its sprite.
    pub fn sprite(self) -> &'static str {
        self.def().sprite.map_or(self.key(), Art::name)
    }

    /// Known by its folder, so even before its file is read.
    pub fn plant(self) -> Option<PlantId> {
        (self.folder() == Side::Plants as usize).then_some(PlantId(self))
    }

    pub fn machine(self) -> Option<MachineId> {
        (self.folder() == Side::Machines as usize).then_some(MachineId(self))
    }
}

/// Declares a [`Kind`] that is known to be of one side.
macro_rules! sided {
    ($name:ident, $what:literal, $of_side:path, $key:expr) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Kind);

        impl $name {
            pub fn kind(self) -> Kind {
                self.0
            }

            pub fn def(self) -> &'static UnitDef {
                self.0.def()
            }

            pub fn key(self) -> &'static str {
                self.0.key()
            }

            pub fn sprite(self) -> &'static str {
                self.0.sprite()
            }

            /// Those that have a place in the collection.
            pub fn collection() -> impl Iterator<Item = Self> {
                Self::all().filter(|it| it.def().class == Class::Common)
            }
        }

        impl Named for $name {
            const WHAT: &'static str = $what;

            fn all() -> impl Iterator<Item = Self> {
                Kind::all().filter_map($of_side)
            }

            fn name(self) -> &'static str {
                self.0.name()
            }

            fn aliases(self) -> impl Iterator<Item = &'static str> {
                self.0.aliases()
            }

            fn compared(text: &str) -> String {
                $key(text)
            }
        }

        stored_by_name!($name, $name::key);

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.key())
            }
        }
    };
}

sided!(PlantId, "plant", Kind::plant, names::fold);
sided!(MachineId, "zombie", Kind::machine, without_zombie);

/// "Toaster zombie" is the Toaster.
fn without_zombie(text: &str) -> String {
    let key = names::fold(text);
    key.strip_suffix("zombie").filter(|rest| !rest.is_empty()).unwrap_or(&key).to_owned()
}

impl PlantId {
    pub fn family(self) -> FamilyId {
        self.def().family.expect("the pack's check gives every plant a family")
    }
}
