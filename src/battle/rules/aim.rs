//! Whom a rule acts on.

use smallvec::SmallVec;

use super::Actor;
use super::scope::Scope;
use crate::battle::field::Field;
use crate::battle::unit::Unit;
use crate::battle::{Point, companions};
use crate::content::{Class, Dist, Measure, Pick, Pos, Rule, Test, Trait, Traits, Whom};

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
        foe.x <= self.edge && !foe.stats.traits.meets(self.hiders) && foe.class() != Class::Fixture
    }
}

/// Visits all that a rule's `whom` names, each with where it is. Inlining makes one tight loop of search and visit.
#[inline(always)]
fn for_candidates(field: &Field, actor: &Actor, rule: &Rule, mut visit: impl FnMut(Target, Point)) {
    let scope = |zone| Scope::of(rule, zone, actor.side, actor.at, actor.power.reach);
    let own = || actor.unit.map(|index| &field.units[index]);
    let mut visit_unit = |index| visit(Target::Unit(index), field.units[index].point());
    match rule.whom {
        Whom::Itself => actor.unit.into_iter().for_each(visit_unit),
        Whom::Other => actor.other.into_iter().for_each(visit_unit),
        Whom::Foes(zone) | Whom::Targets(zone) => {
            let (sight, mut has_foes) = (Sights::of(field, actor.power.traits), false);
            scope(zone).for_units(
                field,
                actor.side.other(),
                #[inline(always)]
                |index, foe| {
                    if sight.can_target(foe) {
                        has_foes = true;
                        visit(Target::Unit(index), foe.point());
                    }
                },
            );
            if !has_foes && rule.whom == Whom::Targets(zone) {
                let is_obstructed = |&at: &Pos| field.board.is(at, |tile| tile.obstacle.is_some());
                scope(zone)
                    .tiles(&field.level)
                    .filter(is_obstructed)
                    .for_each(|at| visit(Target::Tile(at), at.into()));
            }
        }
        Whom::Friends(zone) => scope(zone).for_units(field, actor.side, |index, friend| {
            if Some(index) != actor.unit && friend.class() != Class::Fixture {
                visit_unit(index);
            }
        }),
        Whom::Tiles(zone) => {
            scope(zone).tiles(&field.level).for_each(|at| visit(Target::Tile(at), at.into()))
        }
        Whom::Parts => {
            let is_own =
                |part: &Unit| part.body.is_some_and(|(body, _)| own().is_some_and(|own| own.uid == body));
            field.units.find(is_own).into_iter().for_each(visit_unit);
        }
        Whom::Body => own().and_then(|own| field.units.by_uid(own.body?.0)).into_iter().for_each(visit_unit),
    }
}

/// Fills an empty list with a rule's targets.
pub(super) fn pick(field: &mut Field, actor: &Actor, rule: &Rule, picked: &mut Targets) {
    let itself = || actor.unit.map_or_else(|| Target::Tile(actor.at.tile()), Target::Unit);
    if !rule.only_if.iter().all(|test| passes(field, actor, test, itself())) {
        return;
    }
    let room = rule.count.map_or(1, |count| actor.count(count).max(0) as usize);
    let is_ranked = !matches!(rule.pick, Pick::All | Pick::Random);
    // Most rules want the one best of all that they see, which takes no list.
    if is_ranked && room == 1 && rule.that.is_empty() {
        let (mut best, mut seen) = ((i32::MAX, None), 1);
        for_candidates(
            field,
            actor,
            rule,
            #[inline(always)]
            |target, at| {
                let rank = rank(field, actor, rule.pick, target, at);
                seen += 1;
                if rank < best.0 {
                    best = (rank, Some(target));
                }
            },
        );
        if let (true, Some(target)) = (field.exert(seen), best.1) {
            picked.push(target);
        }
        return;
    }
    for_candidates(
        field,
        actor,
        rule,
        #[inline(always)]
        |target, _| picked.push(target),
    );
    if !field.exert(1 + picked.len()) {
        return picked.clear();
    }
    if !rule.that.is_empty() {
        picked.retain(|target| rule.that.iter().all(|test| passes(field, actor, test, *target)));
    }
    match rule.pick {
        Pick::All => {}
        Pick::Random if picked.len() <= room => {}
        Pick::Random => {
            field.dice.shuffle(picked);
            picked.truncate(room);
        }
        _ => keep_lowest(picked, room, |target| rank(field, actor, rule.pick, target, target.point(field))),
    }
}

/// Lowest first.
fn keep_lowest(targets: &mut Targets, room: usize, rank: impl Fn(Target) -> i32) {
    let mut ranks: SmallVec<[i32; 16]> = targets.iter().map(|&target| rank(target)).collect();
    let (all, ranks) = (&mut targets[..], &mut ranks[..]);
    for first in 0..room.min(all.len()) {
        let lowest = (first..all.len()).min_by_key(|&place| ranks[place]).unwrap_or(first);
        // The rest keep their order.
        for place in (first..lowest).rev() {
            all.swap(place, place + 1);
            ranks.swap(place, place + 1);
        }
    }
    targets.truncate(room);
}

/// Lower is picked sooner. Of those that rank the same, the first found is.
#[inline(always)]
fn rank(field: &Field, actor: &Actor, pick: Pick, target: Target, at: Point) -> i32 {
    let unit = || target.unit(field).map(|index| &field.units[index]);
    let steps = ((at.x - actor.at.x).abs() + (at.y - actor.at.y).abs()).0;
    match pick {
        Pick::Nearest | Pick::Random | Pick::All => steps,
        Pick::Farthest => -steps,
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
