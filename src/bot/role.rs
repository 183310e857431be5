//! What a plant is good for, read from its figures and its rules.

use std::sync::Arc;

use super::effect::{self, Setting, Yield, secs, tiles};
use crate::battle::{placed_stats, reaches};
use crate::content::{
    Dist, Effect, FamilyId, Flight, Level, MAX_COLUMNS, MAX_ROWS, PlantId, Pos, Rule, Stats, Time, Trait,
    When, Whom, Work, Zone,
};

/// How far past the middle of a tile a machine is taken to stand, as it does to bite the plant there.
pub const STANCE: Dist = Dist::tenths(7);
/// A one-shot plant that takes longer than this to get ready is laid as a trap.
const PROMPT: Time = Time::secs(3);
/// The health of a plant that is there to be bitten, and how long one is expected to be.
const STURDY: f32 = 950.0;
const SIEGE: f32 = 15.0;

/// A plant as it stands somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub plant: PlantId,
    pub level: u8,
    pub gift: Option<FamilyId>,
    pub shaded: bool,
}

impl Placed {
    pub fn alone(plant: PlantId, level: u8) -> Self {
        Self { plant, level, gift: None, shaded: false }
    }
}

/// What a plant does to machines along a stretch of one row, counted from its own tile.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub row: i32,
    pub columns: (i32, i32),
    /// Damage a second.
    pub fire: f32,
    /// The share by which a machine's time there is drawn out.
    pub drag: f32,
    /// Damage done once, over the whole stretch.
    pub trap: f32,
}

/// A blow that is struck at once, by a one-shot plant or with compost.
#[derive(Clone, Copy, Debug)]
pub struct Blast {
    pub zone: Zone,
    pub reach: Dist,
    pub targets: Option<usize>,
    pub damage: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Burst {
    pub blasts: Vec<Blast>,
    pub sun: f32,
    pub mending: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Role {
    pub stats: Stats,
    pub bands: Vec<Band>,
    /// Damage a second to whatever bites it.
    pub thorns: f32,
    /// The biting that it can take for each point of its health, and what it mends besides.
    pub hardness: f32,
    pub mending: f32,
    /// Sun a second.
    pub income: f32,
    /// What it gives once planted, if it is used up by that, and what it gives when fed.
    pub planted: Burst,
    pub fed: Burst,
    /// Whether it gives compost if it is dug up once it is ready.
    pub is_crop: bool,
    /// What it does to the ground, and where.
    pub works: Vec<(Work, Blast)>,
}

impl Role {
    fn of(level: &Level, placed: Placed, setting: &Setting) -> Self {
        let (def, stats) =
            (placed.plant.def(), placed_stats(level, placed.plant, placed.level, placed.gift, placed.shaded));
        let mut role = Self { stats, hardness: 100.0 / stats.harm.max(10) as f32, ..Self::default() };
        let gift = placed.gift.map_or(&[][..], |family| &family.def().gift.def().rules);
        let lent = || level.lent_to(placed.plant.kind()).flat_map(|status| &status.def().rules);
        let rules = || def.rank(placed.level).rules.iter().chain(gift).chain(lent());
        rules().for_each(|rule| role.read(rule, setting.odds(rule)));
        rules().for_each(|rule| role.adjust(rule, setting.odds(rule)));
        for rule in def.compost.iter().flat_map(|power| &power.rules) {
            role.fed.read(rule, &stats, setting.odds(rule));
        }
        if stats.traits.has(Trait::Cheapens) {
            role.income += stats.sun as f32 / 60.0;
        }
        role
    }

    fn read(&mut self, rule: &Rule, odds: f32) {
        let stats = self.stats;
        let (pace, gives) = (stats.pace as f32 / 100.0, Yield::of(&rule.what, &stats));
        if matches!(rule.when, When::Ready | When::Arrives) {
            let works = rule
                .what
                .iter()
                .filter_map(|it| if let Effect::Ground(work) = it { Some(*work) } else { None });
            self.works.extend(works.map(|work| (work, Blast::of(rule, &stats, 0.0))));
        }
        let odds = odds * rule.more.map_or(1.0, |(percent, _)| 1.0 + f32::from(percent) / 100.0);
        let often = match rule.when {
            When::Ready if stats.uses == 1 && stats.delay <= PROMPT => {
                return self.planted.read(rule, &stats, odds);
            }
            When::Ready if stats.uses > 0 => {
                let uses = odds * stats.uses as f32;
                self.planted.sun += gives.sun * uses;
                return self.cover(rule, [0.0, 0.0, gives.damage * uses.min(2.0) * 0.5]);
            }
            When::Ready => pace / secs(stats.every).max(0.5),
            When::Every(period) => pace / secs(period.max(stats.every)).max(0.5),
            When::SunGathered | When::Wreck => 0.4,
            When::Dug => return self.is_crop |= rule.what.iter().any(|it| matches!(it, Effect::Compost)),
            When::Bitten | When::Struck | When::NeighbourStruck => 1.5,
            _ => return,
        };
        let mut rate = Yield::default();
        rate.add(gives, often * odds * effect::spread(rule, &stats));
        match rule.whom {
            Whom::Itself => {
                (self.income, self.mending) = (self.income + rate.sun, self.mending + rate.mending * SIEGE)
            }
            Whom::Other if rule.when != When::NeighbourStruck => {
                self.thorns += rate.damage + rate.delay * 10.0
            }
            // Mending a neighbour holds a machine up, as slowing it would.
            Whom::Friends(_) => self.cover(rule, [0.0, (rate.mending / 100.0).min(0.4), 0.0]),
            _ => self.cover(rule, [rate.damage, rate.delay.min(1.2) * 0.64, 0.0]),
        }
    }

    /// For the rules that change what the others come to.
    fn adjust(&mut self, rule: &Rule, odds: f32) {
        match (rule.when, &rule.what[..]) {
            (When::Hits, what) => {
                let delay = Yield::of(what, &self.stats).delay.min(1.0);
                self.bands
                    .iter_mut()
                    .filter(|band| band.fire > 0.0)
                    .for_each(|band| band.drag += delay * 0.25);
            }
            (When::Arrives, [Effect::Give(status)]) => {
                self.income *= 1.0 + odds * (f32::from(status.def().makes.sun) / 100.0 - 1.0);
            }
            _ => {}
        }
    }

    fn cover(&mut self, rule: &Rule, [fire, drag, trap]: [f32; 3]) {
        if fire + drag + trap <= 0.0 {
            return;
        }
        let Blast { zone, reach, targets, .. } = Blast::of(rule, &self.stats, 0.0);
        let rows = (1 - MAX_ROWS..MAX_ROWS).filter_map(|row| {
            // A machine that has passed a plant in its own row has eaten it.
            let first = if row == 0 && self.blocks() { 0 } else { -MAX_COLUMNS };
            let is_held = |&x: &i32| reaches(zone, reach, Pos::new(0, 0), Dist::tiles(x) + STANCE, row);
            let mut held = (first..MAX_COLUMNS).filter(is_held);
            held.next().map(|from| (row, (from, held.next_back().unwrap_or(from))))
        });
        let rows: Vec<_> = rows.collect();
        // One that takes a target at a time shares itself among its rows, though they are seldom all busy.
        let share =
            if targets.is_some() { 1.0 / (1.0 + 0.59 * (rows.len().clamp(1, 5) - 1) as f32) } else { 1.0 };
        self.bands.extend(rows.into_iter().map(|(row, columns)| {
            let trap = trap * share / (columns.1 - columns.0 + 1) as f32;
            Band { row, columns, fire: fire * share, drag: drag * share, trap }
        }));
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.stats.traits.has(wanted)
    }

    pub fn blocks(&self) -> bool {
        !self.is(Trait::Underfoot)
    }

    pub fn is_wall(&self) -> bool {
        self.blocks() && self.stats.uses == 0 && self.income == 0.0 && self.stats.health as f32 >= STURDY
    }

    /// Whether it is gone soon after it is planted.
    pub fn is_fleeting(&self) -> bool {
        self.stats.uses > 0 && self.bands.is_empty()
    }

    /// The damage that it would do to a column of machines in every row, for each second that they take over a tile.
    pub fn power(&self) -> f32 {
        let near = self.bands.iter().filter(|band| band.row.abs() <= 2);
        // The first tiles count for most, since that is where machines are held up.
        let length = |band: &Band| 3.6 + (band.columns.1 - band.columns.0.max(0) + 1).min(7) as f32;
        near.map(|band| (band.fire + band.drag * 14.0) * length(band)).sum()
    }

    /// The column where it belongs, on a lawn whose front line is in another.
    pub fn column(&self, front: i32, (setback, for_reach): (f32, f32)) -> f32 {
        let front = front as f32 - setback;
        match self.income > 0.0 || self.planted.sun > 0.0 {
            true => 1.0,
            false if self.is_wall() || self.bands.is_empty() => front,
            false => (front + 0.5 - for_reach * tiles(self.stats.reach)).max(2.0),
        }
    }
}

impl Blast {
    fn of(rule: &Rule, stats: &Stats, damage: f32) -> Self {
        let (reach, targets) = (rule.within.unwrap_or(stats.reach), effect::targets(rule, stats));
        let does = |wanted: fn(&Effect) -> bool| rule.what.iter().any(|effect| effect.any(&wanted));
        let rolls = does(|it| matches!(it, Effect::Shoot(shot) if shot.def().flight == Flight::Rolling));
        let (zone, reach, targets) = match rule.whom {
            Whom::Foes(zone) | Whom::Targets(zone) | Whom::Friends(zone) | Whom::Tiles(zone) => {
                (zone, reach, targets)
            }
            Whom::Other => (Zone::Near, Dist::tiles(2), targets),
            _ if rolls => (Zone::Ahead, Dist::tiles(MAX_COLUMNS), Some(2)),
            _ if does(|it| matches!(it, Effect::Spray(_))) => (Zone::Near, reach, Some(3)),
            _ if does(|it| matches!(it, Effect::Shoot(_))) => (Zone::Ahead, reach, targets),
            _ => (Zone::Here, reach, targets),
        };
        Self { zone, reach, targets, damage }
    }
}

impl Burst {
    fn read(&mut self, rule: &Rule, stats: &Stats, odds: f32) {
        let gives = Yield::of(&rule.what, stats);
        self.sun += gives.sun * odds;
        let blast = Blast::of(rule, stats, (gives.damage + gives.delay * 15.0) * odds);
        match rule.whom {
            Whom::Friends(_) | Whom::Tiles(_) => {}
            Whom::Itself if blast.zone == Zone::Here => self.mending += gives.mending * odds,
            _ if blast.damage > 0.0 => self.blasts.push(blast),
            _ => {}
        }
    }
}

/// The roles of plants in one level, each worked out once.
#[derive(Clone, Debug, Default)]
pub struct Roles {
    setting: Option<Setting>,
    /// By plant, and then by how it stands. A level has few of either.
    known: List<PlantId, List<Placed, Arc<Role>>>,
}

/// A map for a few keys.
type List<K, V> = Vec<(K, V)>;

fn entry<K: PartialEq, V>(list: &mut List<K, V>, key: K, new: impl FnOnce() -> V) -> &mut V {
    let place = list.iter().position(|it| it.0 == key).unwrap_or_else(|| {
        list.push((key, new()));
        list.len() - 1
    });
    &mut list[place].1
}

impl Roles {
    pub fn setting(&mut self, level: &Level) -> &Setting {
        self.setting.get_or_insert_with(|| Setting::of(level))
    }

    pub fn of(&mut self, level: &Level, placed: Placed) -> Arc<Role> {
        let setting = self.setting.get_or_insert_with(|| Setting::of(level));
        let ways = entry(&mut self.known, placed.plant, Vec::new);
        entry(ways, placed, || Arc::new(Role::of(level, placed, setting))).clone()
    }
}
