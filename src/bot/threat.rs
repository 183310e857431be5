//! The machines as a player sizes them up: those on the lawn, those in sight, and those to expect.

use super::effect::{Setting, tiles};
use super::role::{Blast, STANCE};
use crate::battle::{UnitView, View, reaches};
use crate::content::{
    Class, Dist, MAX_ROWS, MachineId, NORMAL_DIFFICULTY, Pos, Stats, Trait, Traits, at_difficulty,
};

/// Packets from parcels are kept for the machines still wrapped up, until it holds this many.
pub const FULL_HAND: usize = 7;

/// The health that a point of a wave's budget buys, roughly.
const HEALTH_PER_COST: f32 = 1.9;

/// A machine, or several taken together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Foe {
    pub x: f32,
    pub row: i32,
    pub toughness: f32,
    pub speed: f32,
    pub bite: f32,
    /// The share of it that only lofted attacks reach.
    pub aloof: f32,
}

pub fn aloofness(traits: Traits) -> f32 {
    [(Trait::Flying, 1.0), (Trait::Low, 0.6)].iter().find(|it| traits.has(it.0)).map_or(0.0, |it| it.1)
}

impl Foe {
    fn new(stats: &Stats, toughness: i32, x: f32, row: i32) -> Self {
        let is_unchecked = stats.traits.has(Trait::Flattens) || stats.traits.has(Trait::Flying);
        let bite = if is_unchecked { 2000.0 } else { stats.bite as f32 };
        Self {
            x,
            row,
            toughness: toughness as f32,
            speed: tiles(stats.speed),
            bite,
            aloof: aloofness(stats.traits),
        }
    }

    fn seen(unit: &UnitView) -> Self {
        Self::new(&unit.stats, unit.toughness(), tiles(unit.x), unit.row)
    }

    pub fn fresh(view: &View, machine: MachineId, at: Pos) -> Self {
        let strength = view.level.machine_strength(view.difficulty);
        let (def, stats) = (machine.def(), machine.def().stats(1, strength, []));
        let casings = def.casings.iter().map(|it| at_difficulty(it.1.into(), strength));
        Self::new(&stats, stats.health + casings.sum::<i32>(), at.x as f32, at.y)
    }

    /// The tile whose plant it would be biting.
    pub fn column(&self) -> i32 {
        (self.x - tiles(STANCE) + 0.5) as i32
    }

    fn join(self, other: Self) -> Self {
        let toughness = self.toughness + other.toughness;
        let mean = |own: f32, others: f32| own + (others - own) * other.toughness / toughness.max(1.0);
        Self {
            x: mean(self.x, other.x),
            row: other.row,
            toughness,
            speed: mean(self.speed, other.speed),
            bite: self.bite.max(other.bite) + 0.6 * self.bite.min(other.bite),
            aloof: mean(self.aloof, other.aloof),
        }
    }
}

/// What one row has to stop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Raid {
    pub first: Foe,
    pub all: Foe,
    pub later: Foe,
}

impl Raid {
    pub fn add(&mut self, foe: Foe) {
        if self.first.toughness <= 0.0 || foe.x < self.first.x {
            self.first = foe;
        }
        self.all = self.all.join(foe);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Threat {
    /// Nearest the shed first.
    pub walkers: Vec<Foe>,
    /// Those that must be gone out to: a boss, its parts, and machines that never walk.
    pub sitters: Vec<Foe>,
    pub rows: [Raid; MAX_ROWS as usize],
}

impl Threat {
    /// Only what is on the lawn.
    pub fn present(view: &View) -> Self {
        let mut threat = Self::default();
        for unit in view.units.iter().filter(|unit| unit.hostile && !unit.encased) {
            let (def, foe) = (unit.kind.def(), Foe::seen(unit));
            if def.rank(1).walks() && def.class != Class::Boss {
                threat.walkers.push(Foe { speed: foe.speed.max(0.08), ..foe });
            } else if !unit.is(Trait::Shielded) || def.class == Class::Boss {
                threat.sitters.extend((0..def.rows()).map(|below| Foe { row: foe.row + below, ..foe }));
            }
        }
        threat.walkers.sort_by(|a, b| a.x.total_cmp(&b.x));
        threat.muster();
        threat
    }

    fn muster(&mut self) {
        self.rows.iter_mut().for_each(|raid| *raid = Raid { later: raid.later, ..Raid::default() });
        for &foe in &self.walkers {
            self.rows.get_mut(foe.row as usize - 1).into_iter().for_each(|raid| raid.add(foe));
        }
    }

    /// Adds the wave in sight, and a share for each row of those after it.
    pub fn expect(&mut self, view: &View, setting: &Setting) {
        let level = &view.level;
        let scale = f32::from(view.difficulty) / f32::from(NORMAL_DIFFICULTY);
        let (wave, rows) = match (&level.waves, &level.horde) {
            (Some(_), _) if view.coming.is_empty() && view.boss().is_none() => return,
            (Some(waves), _) => {
                let number = if view.awaits_call { waves.count } else { view.wave + 3 };
                (waves.budget_of(number) as f32 * HEALTH_PER_COST * scale * scale, &waves.rows[..])
            }
            (None, Some(_)) => (600.0 + 12.0 * view.now.whole_secs() as f32, &[][..]),
            (None, None) if level.parcels.is_some() && view.cards.len() < FULL_HAND => return,
            (None, None) => (1000.0, &[][..]),
        };
        let usual = Foe {
            x: level.columns as f32 + 1.0,
            row: 0,
            toughness: 150.0 * scale + wave / level.rows as f32,
            speed: setting.mean(|def| tiles(def.at(1).speed)).max(0.15),
            bite: scale * (70.0 + wave / 60.0),
            aloof: setting.mean(|def| aloofness(def.at(1).traits)),
        };
        for (raid, row) in self.rows.iter_mut().zip(1..=level.rows) {
            if rows.is_empty() || rows.contains(&row) {
                raid.later = usual;
            }
        }
        for coming in &view.coming {
            let foe = Foe::fresh(view, coming.machine, Pos::new(level.columns + 1, coming.row));
            let later = &mut self.rows[coming.row as usize - 1].later;
            *later = later.join(Foe { toughness: foe.toughness * 0.6, bite: foe.bite * 0.5, ..foe });
        }
    }

    /// What would be left after some blows from a tile, and the damage that they would do.
    pub fn after(&self, blasts: &[Blast], from: Pos, edge: f32) -> (Self, f32) {
        let (mut left, mut dealt) = (self.clone(), 0.0);
        for blast in blasts {
            let is_hit = |foe: &&mut Foe| {
                let x = Dist((foe.x * Dist::TILE.0 as f32) as i32);
                foe.x <= edge && reaches(blast.zone, blast.reach, from, x, foe.row)
            };
            let hit = left.walkers.iter_mut().chain(&mut left.sitters).filter(is_hit);
            for foe in hit.take(blast.targets.unwrap_or(usize::MAX)) {
                let damage = blast.damage.min(foe.toughness);
                (foe.toughness, dealt) = (foe.toughness - damage, dealt + damage);
            }
        }
        left.walkers.retain(|foe| foe.toughness > 0.0);
        left.muster();
        (left, dealt)
    }
}
