//! What a plant is good for, read from its data.

use crate::content::{
    Aim, Area, Effect, Element, Family, Figures, Flight, Footing, Harm, Layer, Level, MAX_COLUMNS, MAX_ROWS,
    Pick, PlantId, PlantSpec, Strike, Trait, Volley, ZombieDef,
};

/// What a sure kill counts as: the health of a middling zombie.
const KILL: i32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Makes this much sun a minute, once half grown.
    Producer(i32),
    /// Makes sun once.
    Windfall,
    Attacker(Fire),
    Wall,
    /// Waits for a zombie, and is used up.
    Trap(Blast),
    /// Goes off as it is planted.
    Bomb(Blast),
    /// Rolls down its lane as it is planted, and deals this much.
    Roller(i32),
    /// Removes a grave or ice.
    Clearer,
    Pad,
    /// Nothing that the bot knows how to use.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    Straight,
    Lobbed,
    /// Fumes, fists, lightning and whatever else no grave stops.
    Direct,
}

/// A plant's steady attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fire {
    /// Damage a second.
    pub rate: i32,
    pub path: Path,
    pub element: Element,
    /// Its reach in tiles.
    pub ahead: i32,
    pub behind: i32,
    /// Lanes that it covers to each side.
    pub lanes: i32,
    /// Damage a second to the zombies near its target.
    pub spill: i32,
}

/// A one-shot plant's effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub damage: i32,
    /// Seconds for which it stops a zombie.
    pub stops: i32,
    /// Its reach to each side, in columns and in lanes.
    pub columns: i32,
    pub lanes: i32,
    pub hits_all: bool,
}

impl Role {
    /// Of a packet. Upgrades change a plant's figures, but not its role.
    pub fn of(plant: PlantId) -> Self {
        Self::at(plant, plant.def().at(1))
    }

    pub fn at(plant: PlantId, spec: &PlantSpec) -> Self {
        let (def, figures) = (plant.def(), &spec.figures);
        match spec.acts.first() {
            _ if def.layer == Layer::Pad => Self::Pad,
            _ if matches!(def.footing, Footing::Grave | Footing::Ice) => Self::Clearer,
            _ if def.family == Family::Wall && def.layer == Layer::Main && figures.health >= 1000 => {
                Self::Wall
            }
            Some(Effect::Produce) if figures.uses > 0 => Self::Windfall,
            Some(Effect::Produce) => Self::Producer(per_second(figures, 60 * (figures.sun + figures.step))),
            Some(Effect::Shoot(_)) if figures.uses > 0 => Self::Roller(figures.damage),
            Some(Effect::Strike(strike)) if figures.uses > 0 && figures.health > 0 => {
                Self::Trap(Blast::of(strike, figures))
            }
            Some(Effect::Strike(strike)) if figures.uses > 0 => Self::Bomb(Blast::of(strike, figures)),
            Some(act) => Fire::of(act, figures).map_or(Self::Other, Self::Attacker),
            None => Self::Other,
        }
    }

    pub fn fire(self) -> Option<Fire> {
        if let Self::Attacker(fire) = self { Some(fire) } else { None }
    }
}

fn per_second(figures: &Figures, amount: i32) -> i32 {
    amount * 1000 / figures.every.0.max(1)
}

/// Tiles behind, tiles ahead, and lanes to each side.
fn extent(area: Area, figures: &Figures) -> (i32, i32, i32) {
    let range = figures.range.tile();
    match area {
        Area::Touch | Area::Biter => (0, 0, 0),
        Area::Around(tiles) => (tiles, tiles, tiles),
        Area::InRange => (range, range, range),
        Area::Ahead => (0, range, 0),
        Area::Beside => (range, range, 0),
        Area::Lane => (MAX_COLUMNS, MAX_COLUMNS, 0),
        Area::Lawn | Area::Water => (MAX_COLUMNS, MAX_COLUMNS, MAX_ROWS),
    }
}

impl Blast {
    fn of(strike: &Strike, figures: &Figures) -> Self {
        let (_, columns, lanes) = extent(strike.area, figures);
        let damage = if strike.harm == Harm::Kill { 3 * KILL } else { figures.damage };
        let stops = if strike.harm == Harm::Freeze { figures.lasts.whole_secs() } else { 0 };
        Self { damage, stops, columns, lanes, hits_all: strike.pick == Pick::All }
    }
}

impl Fire {
    fn of(act: &Effect, figures: &Figures) -> Option<Self> {
        let rate = per_second(figures, figures.damage);
        let ahead = if figures.range.tile() > 0 { figures.range.tile() } else { MAX_COLUMNS };
        let plain =
            Self { rate, path: Path::Direct, element: Element::Plain, ahead, behind: 0, lanes: 0, spill: 0 };
        match act {
            // Its shots are shared out over the lanes.
            Effect::Shoot(Volley { flight: Flight::Homing, .. }) => {
                Some(Self { rate: rate / 3, behind: MAX_COLUMNS, lanes: MAX_ROWS, ..plain })
            }
            Effect::Shoot(volley) if volley.aims.contains(&Aim::Forward) => Some(Self {
                rate: per_second(figures, figures.damage * volley.count),
                path: Path::Straight,
                element: volley.element,
                lanes: volley.lanes,
                spill: if figures.pierce > 0 { rate } else { 0 },
                ..plain
            }),
            Effect::Bulbs(_) => Some(Self { rate: 2 * rate, ..plain }),
            Effect::Lob(toss) => Some(Self {
                rate: per_second(figures, figures.damage * (100 + 2 * figures.chance) / 100),
                path: Path::Lobbed,
                element: toss.element,
                spill: per_second(figures, figures.splash),
                ..plain
            }),
            Effect::Strike(strike) => {
                let (behind, ahead, lanes) = extent(strike.area, figures);
                let blow = match strike.harm {
                    Harm::Damage => (figures.damage + figures.step).min(KILL),
                    Harm::Kill | Harm::Hypnotise => KILL,
                    _ => return None,
                };
                let rate = per_second(figures, blow) / if strike.pick == Pick::Random { 3 } else { 1 };
                let spill = if strike.pick == Pick::All { rate } else { 0 };
                Some(Self { rate, element: strike.element, ahead, behind, lanes, spill, ..plain })
            }
            _ => None,
        }
    }

    pub fn reaches_whole_lane(&self) -> bool {
        self.ahead >= MAX_COLUMNS
    }

    /// Whether it does this kind of zombie any harm.
    pub fn hurts(&self, zombie: &ZombieDef) -> bool {
        let is_turned = match self.path {
            Path::Straight => zombie.has(Trait::Reflects),
            Path::Lobbed => zombie.has(Trait::TurnsLobs),
            Path::Direct => return true,
        };
        !(is_turned || (self.element == Element::Fire && zombie.has(Trait::Fireproof)))
    }

    /// Its use against what a level says is coming, on the scale of damage a second.
    pub fn strength(&self, level: &Level) -> i32 {
        let roster = level.waves.iter().flat_map(|waves| waves.roster.iter().chain(&waves.late));
        let percent = roster.fold(100, |percent, zombie| match zombie.def() {
            def if !self.hurts(def) => percent * 6 / 10,
            def if def.has(Trait::Swims) && self.path != Path::Lobbed => percent * 8 / 10,
            _ => percent,
        });
        let bonus = match self.element {
            Element::Ice => 15,
            Element::Fire if level.hazards.wind > 0 => 15,
            Element::Poison => 10,
            _ => 0,
        };
        let rate = (self.rate + self.spill + bonus) * (2 + 3 * self.lanes.min(2)) / 2;
        rate * percent * (self.ahead + 1).min(8) / 800
    }
}
