//! Whom a rule acts on.

use smallvec::SmallVec;

use super::Actor;
use crate::battle::field::Field;
use crate::battle::unit::Unit;
use crate::battle::{Point, companions};
use crate::content::{
    Class, Dist, Effect, Level, Measure, Pick, Pos, Rule, Side, Test, Trait, Traits, Whom, Zone,
};

/// How far past the middle of a unit's tile another still counts as ahead, or on the same tile.
const OVERLAP: Dist = Dist::tenths(3);
const SAME_TILE: Dist = Dist::tenths(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Unit(usize),
    Tile(Pos),
}

type Targets = SmallVec<[Target; 8]>;

impl Target {
    pub(in super::super) fn point(self, field: &Field) -> Point {
        match self {
            Self::Unit(index) => field.units[index].point(),
            Self::Tile(at) => at.into(),
        }
    }

    /// Itself, or the plant on it.
    pub(super) fn unit(self, field: &Field) -> Option<usize> {
        match self {
            Self::Unit(index) => Some(index),
            Self::Tile(at) => field.units.plant_at(at),
        }
    }
}

/// Whether an attacker with some traits can get at a foe with others.
pub fn can_get_at(attacker: Traits, foe: Traits) -> bool {
    !foe.has(Trait::Shielded)
        && (!foe.has(Trait::Flying) || attacker.has(Trait::Lofted))
        && (!foe.has(Trait::Submerged) || attacker.has(Trait::Aquatic))
}

/// The same, of a foe where it now stands.
pub(in super::super) fn can_target(field: &Field, attacker: Traits, foe: &Unit) -> bool {
    foe.x <= field.edge() && can_get_at(attacker, foe.stats.traits) && foe.class() != Class::Fixture
}

/// A zone as seen from one point.
struct Scope {
    zone: Zone,
    from: Point,
    facing: i32,
    reach: Dist,
}

impl Scope {
    /// How many rows it spans on each side.
    fn spread(&self) -> i32 {
        match self.zone {
            Zone::Here | Zone::Ahead | Zone::Behind | Zone::Row => 0,
            Zone::Beside | Zone::Front | Zone::Near => 1,
            Zone::Around | Zone::Sides => self.reach.0 / Dist::TILE.0,
            Zone::Column | Zone::Lawn => crate::content::MAX_ROWS,
        }
    }

    fn spans(&self, row: i32) -> bool {
        let away = (row - self.from.y.tile()).abs();
        away <= self.spread() && (away > 0 || self.zone != Zone::Beside)
    }

    fn rows(&self, level: &Level) -> impl Iterator<Item = i32> {
        let (own, spread) = (self.from.y.tile(), self.spread());
        ((own - spread).max(1)..=(own + spread).min(level.rows)).filter(|&row| self.spans(row))
    }

    /// Whether it holds a point of one of its rows. `least` is how far ahead, or behind, that must be.
    fn holds(&self, x: Dist, row: i32, least: Dist) -> bool {
        let ahead = (x - self.from.x) * self.facing;
        match self.zone {
            Zone::Here => ahead.abs() <= SAME_TILE,
            Zone::Column => ahead.abs() <= Dist::HALF,
            Zone::Ahead | Zone::Beside | Zone::Front => least <= ahead && ahead <= self.reach,
            Zone::Behind => least.abs() <= -ahead && -ahead <= self.reach,
            Zone::Near | Zone::Around => ahead.abs() <= self.reach,
            Zone::Sides => ahead.abs() + (Dist::tiles(row) - self.from.y).abs() <= self.reach,
            Zone::Row | Zone::Lawn => true,
        }
    }

    fn units(&self, field: &Field, side: Side, wanted: impl Fn(usize, &Unit) -> bool) -> Targets {
        let mut found = Targets::new();
        for row in self.rows(&field.level) {
            for (index, unit) in field.units.lane(side, row) {
                let is_new = || unit.row == row || !found.contains(&Target::Unit(index));
                if self.holds(unit.x, row, -OVERLAP) && wanted(index, unit) && is_new() {
                    found.push(Target::Unit(index));
                }
            }
        }
        found
    }

    fn tiles(&self, field: &Field, wanted: impl Fn(Pos) -> bool) -> Targets {
        let places =
            self.rows(&field.level).flat_map(|y| (1..=field.level.columns).map(move |x| Pos::new(x, y)));
        places.filter(|&at| self.holds_tile(at) && wanted(at)).map(Target::Tile).collect()
    }

    /// Whether it holds the ground of a tile of one of its rows.
    fn holds_tile(&self, at: Pos) -> bool {
        match self.zone {
            Zone::Here => at == self.from.tile(),
            _ => self.holds(Dist::tiles(at.x), at.y, Dist::HALF),
        }
    }

    fn of(rule: &Rule, zone: Zone, side: Side, from: Point, reach: Dist) -> Self {
        Self { zone, from, facing: side.facing(), reach: rule.within.unwrap_or(reach) }
    }
}

/// Where one rule looks, for showing.
pub(in super::super) struct Aim(Scope, Whom);

impl Aim {
    /// Those of some rules, and of the rules that they go on to from the same place.
    pub fn of_rules<'a>(
        rules: impl IntoIterator<Item = &'a Rule>,
        side: Side,
        from: Point,
        reach: Dist,
    ) -> Vec<Self> {
        let (mut left, mut aims) = (Vec::from_iter(rules), Vec::new());
        while let Some(rule) = left.pop() {
            if let Whom::Foes(zone) | Whom::Targets(zone) | Whom::Friends(zone) | Whom::Tiles(zone) =
                rule.whom
            {
                aims.push(Self(Scope::of(rule, zone, side, from, reach), rule.whom));
            }
            left.extend(
                rule.what
                    .iter()
                    .filter_map(|it| if let Effect::Then(next) = it { Some(&**next) } else { None }),
            );
        }
        aims
    }

    /// Whether it would find a tile, or a unit in the middle of that tile.
    pub fn covers(&self, at: Pos) -> bool {
        let Self(scope, whom) = self;
        scope.spans(at.y)
            && match whom {
                Whom::Tiles(_) => scope.holds_tile(at),
                _ => scope.holds(Dist::tiles(at.x), at.y, -OVERLAP),
            }
    }

    pub fn is_at_foes(&self) -> bool {
        matches!(self.1, Whom::Foes(_) | Whom::Targets(_))
    }

    pub fn distance(&self) -> Option<Dist> {
        (!matches!(self.0.zone, Zone::Here | Zone::Row | Zone::Column | Zone::Lawn)).then_some(self.0.reach)
    }
}

/// Whether a zone of the plant on a tile holds a point.
pub fn reaches(zone: Zone, reach: Dist, from: Pos, x: Dist, row: i32) -> bool {
    let scope = Scope { zone, from: from.into(), facing: Side::Plants.facing(), reach };
    scope.spans(row) && scope.holds(x, row, -OVERLAP)
}

fn candidates(field: &Field, actor: &Actor, rule: &Rule) -> Targets {
    let scope = |zone| Scope::of(rule, zone, actor.side, actor.at, actor.power.reach);
    let foes = |zone| {
        scope(zone).units(field, actor.side.other(), |_, foe| can_target(field, actor.power.traits, foe))
    };
    let own = actor.unit.map(|index| &field.units[index]);
    match rule.whom {
        Whom::Itself => actor.unit.map(Target::Unit).into_iter().collect(),
        Whom::Other => actor.other.map(Target::Unit).into_iter().collect(),
        Whom::Foes(zone) => foes(zone),
        Whom::Targets(zone) => match foes(zone) {
            none if none.is_empty() => {
                scope(zone).tiles(field, |at| field.board.is(at, |tile| tile.obstacle.is_some()))
            }
            foes => foes,
        },
        Whom::Friends(zone) => scope(zone).units(field, actor.side, |index, friend| {
            Some(index) != actor.unit && friend.class() != Class::Fixture
        }),
        Whom::Tiles(zone) => scope(zone).tiles(field, |_| true),
        Whom::Parts => {
            let is_own =
                |part: &Unit| part.body.is_some_and(|(body, _)| own.is_some_and(|own| own.uid == body));
            field.units.find(is_own).into_iter().map(Target::Unit).collect()
        }
        Whom::Body => {
            own.and_then(|own| field.units.by_uid(own.body?.0)).map(Target::Unit).into_iter().collect()
        }
    }
}

pub(super) fn targets(field: &mut Field, actor: &Actor, rule: &Rule) -> Targets {
    let itself = actor.unit.map_or(Target::Tile(actor.at.tile()), Target::Unit);
    if !rule.only_if.iter().all(|test| passes(field, actor, test, itself)) {
        return Targets::new();
    }
    let mut found = candidates(field, actor, rule);
    if !field.exert(1 + found.len()) {
        return Targets::new();
    }
    if !rule.that.is_empty() {
        found.retain(|target| rule.that.iter().all(|test| passes(field, actor, test, *target)));
    }
    let count = rule.count.map_or(1, |count| actor.count(count).max(0) as usize);
    if rule.pick == Pick::All || found.len() <= count {
        return found;
    }
    if rule.pick == Pick::Random {
        field.dice.shuffle(&mut found);
        found.truncate(count);
        return found;
    }
    // Of those that rank the same, the first found is picked.
    let mut best = SmallVec::<[(i32, Target); 8]>::new();
    for &target in &found {
        let rank = rank(field, actor, rule.pick, target);
        if best.len() < count || best.last().is_some_and(|last| rank < last.0) {
            best.truncate(count - 1);
            best.insert(best.partition_point(|it| it.0 <= rank), (rank, target));
        }
    }
    best.iter().map(|it| it.1).collect()
}

/// Lower is picked sooner.
fn rank(field: &Field, actor: &Actor, pick: Pick, target: Target) -> i32 {
    let unit = || target.unit(field).map(|index| &field.units[index]);
    let steps = || {
        let at = target.point(field);
        ((at.x - actor.at.x).abs() + (at.y - actor.at.y).abs()).0
    };
    match pick {
        Pick::Farthest => -steps(),
        Pick::Toughest => -unit().map_or(0, Unit::toughness),
        Pick::WorstHurt => unit().map_or(0, |unit| unit.health - unit.stats.health),
        Pick::Nearest | Pick::Random | Pick::All => steps(),
    }
}

fn passes(field: &mut Field, actor: &Actor, test: &Test, target: Target) -> bool {
    let point = target.point(field);
    let (at, unit) = (point.tile(), target.unit(field).map(|index| &field.units[index]));
    let unit_is = |wanted: &dyn Fn(&Unit) -> bool| unit.is_some_and(wanted);
    match test {
        Test::Is(wanted) => unit_is(&|unit| unit.is(*wanted)),
        Test::Has(status) => unit_is(&|unit| unit.holds(*status)),
        Test::Kind(kind) => unit_is(&|unit| unit.kind == *kind),
        Test::Family(family) => unit_is(&|unit| unit.kind.def().family == Some(*family)),
        Test::Hurt => unit_is(&|unit| unit.health < unit.stats.health),
        Test::Under(toughness) => unit_is(&|unit| unit.toughness() < *toughness),
        Test::Powered => unit_is(&|unit| {
            let has_rules = !unit.kind.def().rank(unit.level).rules.is_empty() && !unit.is(Trait::Unplugged);
            unit.class() <= Class::SideGame
                && (has_rules || unit.can(Trait::Paves) || unit.can(Trait::Flattens))
        }),
        Test::Cased => unit_is(&|unit| !unit.casings.is_empty()),
        Test::Biting => unit_is(&|unit| unit.biting),
        Test::Struck(within) => unit_is(&|unit| unit.struck.is_some_and(|then| field.now - then <= *within)),
        Test::On(surface) => field.board.is(at, |tile| tile.is(*surface)),
        Test::Past(column) => at.x <= *column,
        Test::Free => field.units.plant_at(at).is_none() && field.board.is(at, |tile| tile.is_clear()),
        Test::Obstructed => field.board.is(at, |tile| tile.obstacle.is_some()),
        Test::Night => field.level.is_night(),
        Test::Lit => {
            let is_dark =
                field.level.is_night() || companions::is_shaded(&|at| companions::neighbour(field, at), at);
            !is_dark || unit_is(&|unit| unit.is(Trait::Lit))
        }
        Test::Chance(percent) => field.dice.percent((*percent).into()),
        Test::Finds(rule) => !targets(field, &Actor { at: point, ..*actor }, rule).is_empty(),
        Test::Not(test) => !passes(field, actor, test, target),
    }
}

pub(super) fn measure(field: &Field, actor: &Actor, measure: Measure) -> i32 {
    let at = field.nearest_tile(actor.at);
    match measure {
        Measure::LossInRow => field.board.losses[at.y as usize - 1],
        Measure::KindBeside => {
            let mut kinds: Vec<_> =
                at.sides().into_iter().filter_map(|side| Some(field.plant_at(side)?.kind)).collect();
            kinds.retain(|&kind| actor.unit.is_none_or(|own| field.units[own].kind != kind));
            kinds.sort();
            kinds.dedup();
            kinds.len() as i32
        }
    }
}
