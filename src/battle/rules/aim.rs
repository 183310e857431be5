//! Whom a rule acts on.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use super::Actor;
use super::scope::{Scope, Stretch};
use crate::battle::field::Field;
use crate::battle::unit::Unit;
use crate::battle::{Point, companions};
use crate::content::{Class, Dist, Measure, Pick, Pos, Rule, Test, Trait, Traits, Whom, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Unit(usize),
    Tile(Pos),
}

pub(super) type Targets = SmallVec<[Target; 16]>;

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

/// A rank and a place in a list, as one number that sorts by both.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(i64);

impl Ranked {
    const LAST: Self = Self(i64::MAX);

    fn new(rank: i32, place: usize) -> Self {
        Self(i64::from(rank) << 32 | place as i64)
    }

    fn rank(self) -> i32 {
        (self.0 >> 32) as i32
    }

    fn place(self) -> usize {
        self.0 as u32 as usize
    }
}

/// The traits that keep a foe from an attacker.
fn hiding_from(attacker: Traits) -> Traits {
    let unless = |answer, hider| if attacker.has(answer) { Traits::default() } else { Traits::from(hider) };
    let (above, below) = (unless(Trait::Lofted, Trait::Flying), unless(Trait::Aquatic, Trait::Submerged));
    Traits::from(Trait::Shielded).with(above).with(below)
}

/// Whether an attacker with some traits can get at a foe with others.
pub fn can_get_at(attacker: Traits, foe: Traits) -> bool {
    !foe.meets(hiding_from(attacker))
}

/// The same, for putting to many foes where they now stand.
#[derive(Clone, Copy)]
pub(in super::super) struct Sights {
    edge: Dist,
    hiders: Traits,
}

impl Sights {
    pub fn of(field: &Field, attacker: Traits) -> Self {
        Self { edge: field.edge(), hiders: hiding_from(attacker) }
    }

    pub fn can_target(self, foe: &Unit) -> bool {
        foe.x <= self.edge && !foe.stats.traits.meets(self.hiders)
    }
}

fn scope_of(actor: &Actor, rule: &Rule, zone: Zone) -> Scope {
    Scope::of(rule, zone, actor.side, actor.at, actor.power.reach)
}

/// Fills an empty list with all that a rule's `whom` names.
#[inline(never)]
fn gather(field: &Field, actor: &Actor, rule: &Rule, found: &mut Targets) {
    let own = || actor.unit.map(|index| &field.units[index]);
    match rule.whom {
        Whom::Itself => found.extend(actor.unit.map(Target::Unit)),
        Whom::Other => found.extend(actor.other.map(Target::Unit)),
        Whom::Foes(zone) | Whom::Targets(zone) => {
            let (scope, sights) = (scope_of(actor, rule, zone), Sights::of(field, actor.power.traits));
            scope.for_units(field, actor.side.other(), |index, foe| {
                if sights.can_target(foe) {
                    found.push(Target::Unit(index));
                }
            });
            if found.is_empty() && rule.whom == Whom::Targets(zone) {
                scope.for_tiles(field, |tile| tile.obstacle.is_some(), |at| found.push(Target::Tile(at)));
            }
        }
        Whom::Friends(zone) => scope_of(actor, rule, zone).for_units(field, actor.side, |index, _| {
            if Some(index) != actor.unit {
                found.push(Target::Unit(index));
            }
        }),
        Whom::Tiles(zone) => {
            scope_of(actor, rule, zone).for_tiles(field, |_| true, |at| found.push(Target::Tile(at)))
        }
        Whom::Parts => {
            let is_own =
                |part: &Unit| part.body.is_some_and(|(body, _)| own().is_some_and(|own| own.uid == body));
            found.extend(field.units.find(is_own).into_iter().map(Target::Unit));
        }
        Whom::Body => found.extend(own().and_then(|own| field.units.by_uid(own.body?.0)).map(Target::Unit)),
    }
}

/// Fills an empty list with a rule's targets.
pub(super) fn pick(field: &mut Field, actor: &Actor, rule: &Rule, picked: &mut Targets) {
    let itself = || actor.unit.map_or_else(|| Target::Tile(actor.at.tile()), Target::Unit);
    if !rule.only_if.iter().all(|test| passes(field, actor, test, itself())) {
        return;
    }
    // Most rules want one unit that is known, or the nearest foe. Neither takes a list.
    if let (None, [], Pick::Nearest | Pick::Farthest) = (rule.count, &rule.that[..], rule.pick) {
        let (only, seen) = match rule.whom {
            Whom::Itself => (actor.unit, 1),
            Whom::Other => (actor.other, 1),
            Whom::Foes(zone) | Whom::Targets(zone) => first_foe(field, actor, rule, zone),
            _ => (None, 0),
        };
        if !field.exert(1 + seen) {
            return;
        } else if let Some(index) = only {
            return picked.push(Target::Unit(index));
        } else if matches!(rule.whom, Whom::Foes(_)) {
            return;
        }
    }
    gather(field, actor, rule, picked);
    if !field.exert(1 + picked.len()) {
        picked.clear();
    } else if !picked.is_empty() {
        choose(field, actor, rule, picked);
    }
}

/// The foe in a zone that ranks first by its distance, and how many were looked at.
#[inline(never)]
fn first_foe(field: &Field, actor: &Actor, rule: &Rule, zone: Zone) -> (Option<usize>, usize) {
    let (scope, sights) = (scope_of(actor, rule, zone), Sights::of(field, actor.power.traits));
    let (mut best, mut seen) = ((i32::MAX, None), 0);
    let sign = if rule.pick == Pick::Farthest { -1 } else { 1 };
    for (row, stretch) in scope.lanes(&field.level) {
        let lane = field.units.lane(actor.side.other(), row);
        seen += lane.len();
        let (rank, index) = first_in_lane(lane, stretch, sights, actor.at, sign);
        best = select_unpredictable(rank < best.0, (rank, Some(index)), best);
    }
    (best.1, seen)
}

/// The lowest rank in a lane, which is the highest there is if none can be got at, and whose it is.
/// It is a function of its own so that all its figures fit in registers.
#[inline(never)]
fn first_in_lane<'a>(
    lane: impl Iterator<Item = (usize, &'a Unit)>,
    stretch: Stretch,
    sights: Sights,
    from: Point,
    sign: i32,
) -> (i32, usize) {
    let seen = lane.filter(|(_, foe)| stretch.holds(foe.x) && sights.can_target(foe));
    let ranked = seen.map(|(index, foe)| Ranked::new(sign * steps(from, foe.point()), index));
    let first = ranked.fold(Ranked::LAST, Ranked::min);
    (first.rank(), first.place())
}

/// Keeps those that pass a rule's tests and that it has room for.
#[inline(never)]
fn choose(field: &mut Field, actor: &Actor, rule: &Rule, found: &mut Targets) {
    if !rule.that.is_empty() {
        found.retain(|target| rule.that.iter().all(|test| passes(field, actor, test, *target)));
    }
    let room = rule.count.map_or(1, |count| actor.count(count).max(0) as usize);
    match rule.pick {
        Pick::All => return,
        Pick::Random if found.len() <= room => {}
        Pick::Random => field.dice.shuffle(found),
        _ => keep_lowest(found, room, |target| rank(field, actor, rule.pick, target)),
    }
    found.truncate(room);
}

/// Brings the lowest to the front, in order: of those that rank the same, the first found.
fn keep_lowest(targets: &mut Targets, room: usize, rank: impl Fn(Target) -> i32) {
    if targets.len() < 2 {
        return;
    }
    let mut keys = SmallVec::<[Ranked; 16]>::from_elem(Ranked::LAST, targets.len());
    let keys = &mut keys[..];
    for (place, (key, &target)) in keys.iter_mut().zip(&*targets).enumerate() {
        *key = Ranked::new(rank(target), place);
    }
    let mut kept = SmallVec::<[Target; 4]>::new();
    for _ in 0..room.min(keys.len()) {
        let place = keys.iter().copied().fold(Ranked::LAST, Ranked::min).place();
        kept.push(targets[place]);
        keys[place] = Ranked::LAST;
    }
    targets.iter_mut().zip(kept).for_each(|(first, kept)| *first = kept);
}

fn steps(from: Point, to: Point) -> i32 {
    ((to.x - from.x).abs() + (to.y - from.y).abs()).0
}

/// Lower is picked sooner.
fn rank(field: &Field, actor: &Actor, pick: Pick, target: Target) -> i32 {
    let unit = || target.unit(field).map(|index| &field.units[index]);
    match pick {
        Pick::Nearest | Pick::Random | Pick::All => steps(actor.at, target.point(field)),
        Pick::Farthest => -steps(actor.at, target.point(field)),
        Pick::Toughest => -unit().map_or(0, Unit::toughness),
        Pick::WorstHurt => unit().map_or(0, |unit| unit.health - unit.stats.health),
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
        Test::Finds(rule) => {
            let mut found = Targets::new();
            pick(field, &Actor { at: point, ..*actor }, rule, &mut found);
            !found.is_empty()
        }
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
