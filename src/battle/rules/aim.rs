//! Whom a rule acts on.

use smallvec::SmallVec;

use super::Actor;
use super::scope::Scope;
use super::target::{FEW, Few, Picked, Ranked, Sights, Target};
use crate::battle::companions;
use crate::battle::field::Field;
use crate::battle::unit::Unit;
use crate::content::{Class, Dist, Measure, Pick, Rule, Side, Stretch, Test, Trait, Whom, Zone};

fn scope_of(actor: &Actor, rule: &Rule, zone: Zone) -> Scope {
    Scope::of(rule, zone, actor.side, actor.at, actor.power.reach)
}

/// Fills an empty list with all that a rule's `whom` names: row by row, and oldest first.
#[inline(never)]
fn gather(field: &Field, actor: &Actor, rule: &Rule, found: &mut Vec<Target>) {
    let own = || actor.unit.map(|index| &field.units[index]);
    match rule.whom {
        Whom::Itself => found.extend(actor.unit.map(Target::Unit)),
        Whom::Other => found.extend(actor.other.map(Target::Unit)),
        Whom::Foes(zone) | Whom::Targets(zone) => {
            let (scope, sights) = (scope_of(actor, rule, zone), Sights::of(field, actor.power.traits));
            gather_units(field, &scope, actor.side.other(), |_, foe| sights.can_target(foe), found);
            if found.is_empty() && rule.whom == Whom::Targets(zone) {
                scope.for_tiles(field, |tile| tile.obstacle.is_some(), |at| found.push(Target::Tile(at)));
            }
        }
        Whom::Friends(zone) => {
            let is_other = |index, _: &Unit| Some(index) != actor.unit;
            gather_units(field, &scope_of(actor, rule, zone), actor.side, is_other, found);
        }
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

#[inline(always)]
fn gather_units(
    field: &Field,
    scope: &Scope,
    side: Side,
    wanted: impl Fn(usize, &Unit) -> bool,
    found: &mut Vec<Target>,
) {
    let mut met = SmallVec::<[Ranked; 16]>::new();
    scope.for_lanes(&field.level, |row, stretch| {
        for (index, unit) in field.units.along(side, row, stretch) {
            if wanted(index, unit) && !scope.counts_elsewhere(unit, row) {
                met.push(Ranked::new(0, row, index));
            }
        }
    });
    met.sort_unstable();
    met.iter().for_each(|met| found.push(Target::Unit(met.place())));
}

#[inline(always)]
pub(super) fn pick(field: &mut Field, actor: &Actor, rule: &Rule) -> Picked {
    if !field.exert(1) || (!rule.only_if.is_empty() && !may_act(field, actor, rule)) {
        return Picked::Few(Few::default());
    }
    let room = rule.count.map_or(1, |count| actor.count(count).max(0) as usize);
    // Most rules want one unit that is known, or the nearest few foes. Neither takes a list of all that there are.
    let few = match (rule.whom, room, rule.pick) {
        (Whom::Foes(zone) | Whom::Targets(zone), 1, Pick::Nearest) => {
            nearest_foes::<1>(field, actor, rule, zone)
        }
        (Whom::Foes(zone) | Whom::Targets(zone), 1, Pick::Farthest) => farthest_foe(field, actor, rule, zone),
        (Whom::Foes(zone) | Whom::Targets(zone), FEW, Pick::Nearest) => {
            nearest_foes::<FEW>(field, actor, rule, zone)
        }
        (Whom::Itself, 1.., _) => Few::of(actor.unit),
        (Whom::Other, 1.., _) => Few::of(actor.other),
        _ => return Picked::Many(list(field, actor, rule, room)),
    };
    let is_final = if few.is_empty() { !matches!(rule.whom, Whom::Targets(_)) } else { rule.that.is_empty() };
    if is_final { Picked::Few(few) } else { Picked::Many(list(field, actor, rule, room)) }
}

#[cold]
fn list(field: &mut Field, actor: &Actor, rule: &Rule, room: usize) -> Vec<Target> {
    let mut found = Vec::new();
    gather(field, actor, rule, &mut found);
    if !field.exert(found.len()) {
        found.clear();
    } else if !found.is_empty() {
        choose(field, actor, rule, room, &mut found);
    }
    found
}

#[cold]
fn may_act(field: &mut Field, actor: &Actor, rule: &Rule) -> bool {
    let itself = actor.unit.map_or_else(|| Target::Tile(actor.at.tile()), Target::Unit);
    rule.only_if.iter().all(|test| passes(field, actor, test, itself))
}

/// The foe in a zone that is farthest from the actor.
#[inline(never)]
fn farthest_foe(field: &mut Field, actor: &Actor, rule: &Rule, zone: Zone) -> Few {
    let (scope, sights) = (scope_of(actor, rule, zone), Sights::of(field, actor.power.traits));
    let (mut best, mut seen, from) = (Ranked::LAST, 0, actor.at);
    scope.for_lanes(&field.level, |row, stretch| {
        let (lane, across) = (field.units.lane(actor.side.other(), row), (Dist::tiles(row) - from.y).abs());
        let behind = lane.clone().next().map_or(Dist::ZERO, |(_, first)| from.x - first.x);
        seen += lane.len();
        for (index, foe) in lane.rev() {
            // None from here leftwards could be as far as the one that it has.
            if -((foe.x - from.x).max(behind) + across).0 > best.rank() {
                break;
            }
            if stretch.holds(foe.x) && sights.can_target(foe) && !scope.counts_elsewhere(foe, row) {
                best = best.min(Ranked::new(-((foe.x - from.x).abs() + across).0, row, index));
            }
        }
    });
    field.exert(seen);
    Few::of((best != Ranked::LAST).then(|| best.place()))
}

/// The foes in a zone that are nearest to the actor, in order.
#[inline(never)]
fn nearest_foes<const MOST: usize>(field: &mut Field, actor: &Actor, rule: &Rule, zone: Zone) -> Few {
    let (scope, sights) = (scope_of(actor, rule, zone), Sights::of(field, actor.power.traits));
    let (mut best, mut seen, from) = ([Ranked::LAST; MOST], 0, actor.at);
    scope.for_lanes(&field.level, |row, Stretch(left, right)| {
        let (lane, across) = (field.units.lane(actor.side.other(), row), (Dist::tiles(row) - from.y).abs());
        // None farther to the right than this could be nearer than those that it has.
        let limit = |worst: Ranked| right.min(Dist(worst.rank()) - across + from.x);
        let mut last = limit(best[MOST - 1]);
        seen += lane.len();
        for (index, foe) in lane {
            if foe.x > last {
                break;
            }
            if foe.x >= left && sights.can_target(foe) && !scope.counts_elsewhere(foe, row) {
                let mut ranked = Ranked::new(((foe.x - from.x).abs() + across).0, row, index);
                best.iter_mut().for_each(|kept| (*kept, ranked) = (ranked.min(*kept), ranked.max(*kept)));
                last = limit(best[MOST - 1]);
            }
        }
    });
    field.exert(seen);
    let before = |few: Few, kept: Ranked| if kept == Ranked::LAST { few } else { few.after(kept.place()) };
    best.into_iter().rfold(Few::default(), before)
}

/// Keeps those that pass a rule's tests and that it has room for.
#[inline(never)]
fn choose(field: &mut Field, actor: &Actor, rule: &Rule, room: usize, found: &mut Vec<Target>) {
    if !rule.that.is_empty() {
        found.retain(|target| rule.that.iter().all(|test| passes(field, actor, test, *target)));
    }
    match rule.pick {
        Pick::All => return,
        Pick::Random if found.len() <= room => {}
        Pick::Random => field.dice.shuffle(found),
        _ => keep_lowest(found, room, |target| rank(field, actor, rule.pick, target)),
    }
    found.truncate(room);
}

/// Brings the lowest to the front, in order: of those that rank the same, the first found.
fn keep_lowest(targets: &mut Vec<Target>, room: usize, rank: impl Fn(Target) -> i32) {
    if targets.len() < 2 {
        return;
    }
    let mut keys = SmallVec::<[Ranked; 16]>::from_elem(Ranked::LAST, targets.len());
    let keys = &mut keys[..];
    for (place, (key, &target)) in keys.iter_mut().zip(&*targets).enumerate() {
        *key = Ranked::new(rank(target), 0, place);
    }
    let mut kept = SmallVec::<[Target; 4]>::new();
    for _ in 0..room.min(keys.len()) {
        let place = keys.iter().copied().fold(Ranked::LAST, Ranked::min).place();
        kept.push(targets[place]);
        keys[place] = Ranked::LAST;
    }
    targets.iter_mut().zip(kept).for_each(|(first, kept)| *first = kept);
}

/// Lower is picked sooner.
fn rank(field: &Field, actor: &Actor, pick: Pick, target: Target) -> i32 {
    let unit = || target.unit(field).map(|index| &field.units[index]);
    let away =
        || actor.at.steps_to(unit().map_or(target.point(field), |unit| unit.point_nearest(actor.at.y))).0;
    match pick {
        Pick::Nearest | Pick::Random | Pick::All => away(),
        Pick::Farthest => -away(),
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
        Test::Finds(rule) => !pick(field, &Actor { at: point, ..*actor }, rule).is_empty(),
        Test::Not(test) => !passes(field, actor, test, target),
    }
}

#[cold]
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
