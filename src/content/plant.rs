//! Plants, as `assets/plants.yaml` defines them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::names::{named_enum, stored_by_name};
use super::{Area, Dist, Effect, Named, Time, yaml};

static PLANTS: LazyLock<Vec<PlantDef>> =
    LazyLock::new(|| yaml::built_in("plants.yaml", include_str!("../../assets/plants.yaml")));

pub const MAX_PLANT_LEVEL: u8 = 4;

named_enum!(Family, "family" {
    Sun = "sun producers" | "sun",
    Shooter = "shooters" | "shooter",
    StrikeThrough = "strike-through",
    Homing = "homing",
    Lobber = "lobbers" | "lobber",
    Explosive = "explosives" | "explosive",
    Melee = "melee",
    Wall = "wall-nuts" | "wall-nut" | "wall",
    Modifier = "modifiers" | "modifier",
    Mint = "mints" | "mint",
});

named_enum!(Tag, "tag" {
    Day = "day", Night = "night", Shroom = "shroom", RampUp = "ramp-up", Pea = "pea", Ice = "ice",
    Fire = "fire", Stack = "stack", Charge = "charge", Magic = "magic", Poison = "poison", Water = "water",
    Aoe = "aoe", Trap = "trap", MoveZombies = "move-zombies", Sun = "sun", Explosive = "explosive",
});

/// Where in a tile's stack a plant goes. Zombies eat from `Shell` down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    Shell,
    #[default]
    Main,
    Pad,
}

/// What a plant must be planted on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Footing {
    #[default]
    Land,
    Water,
    Grave,
    Ice,
}

/// A standing trait that needs no figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Perk {
    /// Nothing flies over it.
    Tall,
    /// Peas that pass through it burn.
    Torch,
    /// Its packet copies another plant's.
    Imitates,
    /// Its random strike goes for the strongest zombie.
    Picky,
    ToughAlly,
    StrongAlly,
    FedOnPlanting,
    /// A mint that also resets its family's recharges.
    ResetsFamily,
}

/// Declares [`Figures`] and the sum that applies an upgrade to them.
macro_rules! figures {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)+) => {
        /// A plant's numbers. One that a plant does not use is 0.
        #[derive(Clone, Debug, Default, PartialEq, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct Figures { $($(#[$doc])* pub $field: $type,)+ }

        impl Figures {
            fn add(&mut self, change: &Self) { $(self.$field += change.$field;)+ }
        }
    };
}

figures! {
    cost: i32,
    /// 0 for a plant that zombies pass by, and that acts without waiting for a target.
    health: i32,
    recharge: Time,
    /// Between actions.
    every: Time,
    /// Before the first action.
    delay: Time,
    /// Actions before it is used up; 0 for no end.
    uses: i32,
    /// How long it lives; 0 for no end.
    life: Time,
    damage: i32,
    /// Damage to the zombies in the 3×3 around a lob's target.
    splash: i32,
    /// 0 for a shooter that reaches the whole lane.
    range: Dist,
    /// Zombies that a shot hits after its first.
    pierce: i32,
    targets: i32,
    /// How long its chill, freeze or stun holds.
    lasts: Time,
    /// Poison damage a second.
    poison: i32,
    sun: i32,
    /// In percent: of double sun, or of a lucky lob.
    chance: i32,
    /// In percent: that an action sets off its own plant food.
    self_feed: i32,
    /// Tiles beyond its neighbours that a Fire plant warms.
    warmth: i32,
    /// Added to its sun or damage at each stage of growth.
    step: i32,
    /// Added to the times at which it grows, or its bulbs regrow.
    growth: Time,
    /// How many times it can be planted on its own tile.
    heads: i32,
}

/// A plant at one upgrade level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlantSpec {
    pub figures: Figures,
    pub perks: Vec<Perk>,
    /// Ages at which it grows a stage.
    pub stages: Vec<Time>,
    /// Done whenever it is ready and has a target.
    pub acts: Vec<Effect>,
    pub died: Vec<Effect>,
}

impl PlantSpec {
    pub fn has(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }

    fn upgraded(&self, upgrade: &Upgrade) -> Self {
        let mut next = self.clone();
        next.figures.add(&upgrade.add);
        next.figures.every = next.figures.every * 100 / (100 + upgrade.speed);
        next.perks.extend(upgrade.perk);
        next.stages.extend(upgrade.stage);
        next.acts.extend_from_slice(&upgrade.acts);
        next.died.extend_from_slice(&upgrade.died);
        next
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Upgrade {
    text: String,
    add: Figures,
    /// Percent more actions in the same time.
    speed: i32,
    perk: Option<Perk>,
    stage: Option<Time>,
    acts: Vec<Effect>,
    died: Vec<Effect>,
}

/// One entry of the file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Entry {
    name: String,
    id: Option<String>,
    aliases: Vec<String>,
    label: String,
    family: Option<Family>,
    tags: Vec<Tag>,
    about: String,
    about_food: String,
    starter: bool,
    minigame: bool,
    stands_for: Option<String>,
    layer: Layer,
    footing: Footing,
    rallies: Option<Family>,
    senses: Option<Area>,
    figures: Figures,
    perks: Vec<Perk>,
    stages: Vec<Time>,
    acts: Vec<Effect>,
    bitten: Vec<Effect>,
    bitten_fed: Vec<Effect>,
    died: Vec<Effect>,
    food: Vec<Effect>,
    upgrades: Vec<Upgrade>,
}

#[derive(Debug, Deserialize)]
#[serde(from = "Entry")]
pub struct PlantDef {
    pub name: String,
    /// Names its sprite, and the plant in saves.
    pub id: String,
    aliases: Vec<String>,
    /// Stands for it where there are no pixels.
    pub label: String,
    pub family: Family,
    pub tags: Vec<Tag>,
    pub about: String,
    pub about_food: String,
    /// Owned by a new player.
    pub starter: bool,
    /// Found only in a mini-game, and not in the collection.
    pub minigame: bool,
    /// The plant whose name also picks this one's packet.
    pub stands_for: Option<String>,
    pub layer: Layer,
    pub footing: Footing,
    /// The family that a mint feeds.
    pub rallies: Option<Family>,
    /// Where a zombie must be to set it off, if that is less than what it hits.
    pub senses: Option<Area>,
    /// Done at a zombie's first bite, and once a second after that.
    pub bitten: Vec<Effect>,
    pub bitten_fed: Vec<Effect>,
    pub food: Vec<Effect>,
    /// What levels 2, 3 and 4 add, in words.
    pub upgrades: Vec<String>,
    levels: Vec<PlantSpec>,
}

impl From<Entry> for PlantDef {
    fn from(entry: Entry) -> Self {
        let Entry { figures, perks, stages, acts, died, .. } = entry;
        let mut levels = vec![PlantSpec { figures, perks, stages, acts, died }];
        for (below, upgrade) in entry.upgrades.iter().enumerate() {
            levels.push(levels[below].upgraded(upgrade));
        }
        Self {
            id: entry.id.unwrap_or_else(|| entry.name.to_lowercase().replace(' ', "-")),
            name: entry.name,
            aliases: entry.aliases,
            label: entry.label,
            family: entry.family.unwrap_or(Family::Mint),
            tags: entry.tags,
            about: entry.about,
            about_food: entry.about_food,
            starter: entry.starter,
            minigame: entry.minigame,
            stands_for: entry.stands_for,
            layer: entry.layer,
            footing: entry.footing,
            rallies: entry.rallies,
            senses: entry.senses,
            bitten: entry.bitten,
            bitten_fed: entry.bitten_fed,
            food: entry.food,
            upgrades: entry.upgrades.into_iter().map(|upgrade| upgrade.text).collect(),
            levels,
        }
    }
}

impl PlantDef {
    /// The plant at an upgrade level from 1 to [`MAX_PLANT_LEVEL`].
    pub fn at(&self, level: u8) -> &PlantSpec {
        &self.levels[usize::from(level.saturating_sub(1)).min(self.levels.len() - 1)]
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub fn takes_food(&self) -> bool {
        !self.food.is_empty()
    }

    pub fn imitates(&self) -> bool {
        self.at(1).has(Perk::Imitates)
    }

    /// Whether it brings in sun, whatever its family.
    pub fn makes_sun(&self) -> bool {
        self.at(1).figures.sun > 0
    }

    /// Whether it can kill a zombie without upgrades or plant food.
    pub fn can_kill(&self) -> bool {
        let kills = |act: &Effect| matches!(act, Effect::Strike(strike) if strike.harm == super::Harm::Kill);
        self.at(1).figures.damage > 0 || self.at(1).acts.iter().any(kills)
    }
}

/// A kind of plant.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlantId(u8);

impl PlantId {
    pub fn def(self) -> &'static PlantDef {
        &PLANTS[usize::from(self.0)]
    }

    /// The plants that a player can own.
    pub fn collection() -> impl Iterator<Item = Self> {
        Self::all().filter(|plant| !plant.def().minigame)
    }
}

impl Named for PlantId {
    const WHAT: &'static str = "plant";

    fn all() -> impl Iterator<Item = Self> {
        (0..PLANTS.len() as u8).map(Self)
    }

    fn name(self) -> &'static str {
        &self.def().name
    }

    fn aliases(self) -> impl Iterator<Item = &'static str> {
        self.def().aliases.iter().chain([&self.def().id]).map(String::as_str)
    }
}

stored_by_name!(PlantId, |plant: PlantId| plant.def().id.as_str());

impl std::fmt::Debug for PlantId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.def().id)
    }
}

/// What a seed packet holds: a plant, or the Imitater's copy of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed {
    pub plant: PlantId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imitater: Option<PlantId>,
}

impl Seed {
    /// The plant that must be owned to take this packet.
    pub fn card(self) -> PlantId {
        self.imitater.unwrap_or(self.plant)
    }

    /// Reads `plant` or `imitater:plant`.
    pub fn parse(text: &str) -> Result<Self, super::Unknown> {
        if let Some((card, plant)) = text.split_once(':') {
            let card = PlantId::parse(card)?;
            if card.def().imitates() {
                return Ok(Self { plant: PlantId::parse(plant)?, imitater: Some(card) });
            }
        }
        PlantId::parse(text).map(Self::from)
    }
}

impl From<PlantId> for Seed {
    fn from(plant: PlantId) -> Self {
        Self { plant, imitater: None }
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.imitater {
            Some(card) => f.pad(&format!("{card}:{}", self.plant)),
            None => f.pad(self.plant.name()),
        }
    }
}
