//! Rough sizes for the pack's effects and tests, so that any plant can be weighed against any other.

use crate::content::{
    Amount, Dist, Effect, Figure, Level, Pick, Rule, Stats, Status, Surface, Terrain, Test, Time, Trait,
    UnitDef, When, Whom,
};

/// How many machines a blow that hits all in reach is expected to find.
pub const CROWD: f32 = 1.7;
/// The health of a machine that is worth destroying outright, and the seconds that one takes over a tile.
const WRECKED: f32 = 160.0;
const TILE_TIME: f32 = 4.0;

pub fn secs(time: Time) -> f32 {
    f64::from(time) as f32
}

pub fn tiles(dist: Dist) -> f32 {
    f64::from(dist) as f32
}

pub fn amount(amount: Amount, stats: &Stats) -> f32 {
    let (figure, percent) = match amount {
        Amount::Fixed(fixed) => (fixed, 100),
        Amount::Percent(Figure::Damage | Figure::Dealt, percent) => (stats.damage, percent),
        Amount::Percent(Figure::Sun, percent) => (stats.sun, percent),
        Amount::Percent(Figure::Count, percent) => (stats.count, percent),
        Amount::Percent(Figure::Health, percent) => (stats.health, percent),
    };
    figure as f32 * percent as f32 / 100.0
}

/// How many targets a rule takes at once, or `None` for all that it finds.
pub fn targets(rule: &Rule, stats: &Stats) -> Option<usize> {
    (rule.pick != Pick::All).then(|| rule.count.map_or(1, |count| amount(count, stats) as usize))
}

/// The same, as it is expected to turn out.
pub fn spread(rule: &Rule, stats: &Stats) -> f32 {
    targets(rule, stats).map_or(CROWD, |count| (0.6 + 0.4 * count as f32).min(CROWD))
}

/// What some effects come to, on one target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Yield {
    pub damage: f32,
    /// Seconds for which a machine is held up, or as good as.
    pub delay: f32,
    pub sun: f32,
    pub mending: f32,
}

impl Yield {
    pub fn of(effects: &[Effect], stats: &Stats) -> Self {
        let mut sum = Self::default();
        for effect in effects {
            match effect {
                Effect::Hurt(it) | Effect::Burn(it) | Effect::Shock(it) => sum.damage += amount(*it, stats),
                Effect::Seep(it) => sum.damage += amount(*it, stats) * 1.2,
                Effect::Strip(it) => sum.damage += amount(*it, stats) * 0.6,
                Effect::Wreck => sum.damage += WRECKED,
                Effect::Heal(it) | Effect::Pad(_, it) => sum.mending += amount(*it, stats),
                Effect::Sun(it) | Effect::DropSun(it) | Effect::Pay(it) => sum.sun += amount(*it, stats),
                Effect::Shove(by) => sum.delay += tiles(*by).max(0.0) * TILE_TIME,
                Effect::Give(status) => sum.add(Self::of_status(status.def(), stats), 1.0),
                Effect::Shoot(shot) | Effect::Spray(shot) => {
                    let shot = shot.def();
                    let more = i32::from(shot.carries_on) + if shot.counted { stats.count } else { 0 };
                    let gained = f32::from(shot.gains.green) * tiles(stats.reach) / 200.0;
                    sum.add(Self::of(&shot.what, stats), (1.0 + 0.3 * more.min(3) as f32) * (1.0 + gained));
                }
                Effect::Then(rule) | Effect::Around(rule) => {
                    sum.add(Self::of(&rule.what, stats), spread(rule, stats));
                }
                Effect::Repeat(times, what) => sum.add(Self::of(what, stats), amount(*times, stats)),
                _ => {}
            }
        }
        sum
    }

    fn of_status(status: &Status, stats: &Stats) -> Self {
        let (makes, lasts) = (status.makes, status.lasts.map_or(3.0, |lasts| secs(lasts + stats.lingers)));
        let less = |percent: u16| 1.0 - f32::from(percent) / 100.0;
        let is_stopped = [Trait::Halted, Trait::Still, Trait::Turned].iter().any(|&it| makes.traits.has(it));
        let hindrance = less(makes.speed) - less(makes.harm) * 0.6 + less(makes.damage) * 0.3;
        let mut sum =
            Self { delay: lasts * if is_stopped { 0.7 } else { hindrance.max(0.0) }, ..Self::default() };
        // A status may pass itself on, so those that give one are not followed.
        let gives = |effect: &Effect| effect.any(&|it| matches!(it, Effect::Give(_)));
        for rule in status.rules.iter().filter(|rule| !rule.what.iter().any(gives)) {
            if let When::Every(period) = rule.when {
                sum.add(Self::of(&rule.what, stats), 0.6 * lasts / secs(period).max(0.1));
            }
        }
        sum
    }

    pub fn add(&mut self, other: Self, times: f32) {
        self.damage += other.damage * times;
        self.delay += other.delay * times;
        self.sun += other.sun * times;
        self.mending += other.mending * times;
    }
}

/// What a level's card tells a player before it starts.
#[derive(Clone, Debug)]
pub struct Setting {
    roster: Vec<&'static UnitDef>,
    is_night: bool,
    pub has_water: bool,
}

impl Setting {
    pub fn of(level: &Level) -> Self {
        let bought = level.horde.iter().flat_map(|horde| horde.machines.iter().map(|it| it.0));
        Self {
            roster: level.machines().into_iter().chain(bought).map(|machine| machine.def()).collect(),
            is_night: level.is_night(),
            has_water: level.hazards.tide.is_some()
                || level.tiles().any(|at| level.terrain(at) == Terrain::Water),
        }
    }

    /// The mean of some figure over the kinds of machine that will come.
    pub fn mean(&self, figure: impl Fn(&UnitDef) -> f32) -> f32 {
        self.roster.iter().map(|def| figure(def)).sum::<f32>() / self.roster.len().max(1) as f32
    }

    /// How often a rule's tests are expected to pass.
    pub fn odds(&self, rule: &Rule) -> f32 {
        let of_targets = if matches!(rule.whom, Whom::Friends(_)) { &[][..] } else { &rule.that };
        rule.only_if.iter().chain(of_targets).map(|test| self.odds_of(test)).product()
    }

    fn odds_of(&self, test: &Test) -> f32 {
        match test {
            Test::Is(wanted) => self.mean(|def| def.has(*wanted).into()),
            Test::Cased => self.mean(|def| (!def.casings.is_empty()).into()),
            Test::Night => self.is_night.into(),
            Test::Lit => (!self.is_night).into(),
            Test::On(Surface::Water) => 0.3 * f32::from(self.has_water),
            Test::Chance(percent) => f32::from(*percent) / 100.0,
            Test::Under(_) | Test::On(_) => 0.3,
            Test::Has(_) | Test::Hurt => 1.0,
            // A rule that skips those who have a status is only spreading it.
            Test::Not(test) if matches!(**test, Test::Has(_)) => 1.0,
            Test::Not(test) => 1.0 - self.odds_of(test),
            _ => 0.5,
        }
    }
}
