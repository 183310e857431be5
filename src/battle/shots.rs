//! What is in the air, or rolling.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::rules::{self, Actor, Power, Sights, Stretch, Target};
use super::unit::Unit;
use super::{Cause, Notice, Point, Sight, Uid, is_default};
use crate::content::{Class, Dist, Flight, Pos, ShotDef, ShotId, Side, Surface, Time, Trait, percent_of};

const MOST_SHOTS: usize = 2000;
/// How near a shot must come to a unit to hit it.
const GIRTH: Dist = Dist::tenths(3);
/// The same, for one that comes down.
const SPLASH: Dist = Dist::tenths(7);
/// A straight shot that has flown farther than this passes over what is low.
const SKIM: Dist = Dist::tenths(22);
/// How far a shot that comes down can bounce to its next target.
const BOUNCE: Dist = Dist::tenths(22);
/// One that comes down is there when it is nearer than this.
const ARRIVED: Dist = Dist(Dist::TILE.0 / 100 + 1);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Shot {
    pub uid: Uid,
    pub kind: ShotId,
    pub side: Side,
    pub at: Point,
    /// Its move in the last tick, or the first that it will make.
    pub step: Point,
    /// Where it comes down, if it does.
    pub goal: Option<Point>,
    /// Since it was shot, or last bounced.
    pub flown: Dist,
    /// Ticks until it sets off.
    pub held: u8,
    quarry: Option<Uid>,
    /// Where in the list of units its quarry was last found.
    #[serde(skip)]
    quarry_place: usize,
    pub shooter: Option<Uid>,
    cause: Cause,
    power: Power,
    /// Percent of its shooter's amounts: as it was shot, and what it has gained.
    scale: i32,
    pub gained: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    hit: Vec<Uid>,
}

fn fire(field: &mut Field, actor: &Actor, kind: ShotId, (dx, dy): (i32, i32), target: Option<Target>) {
    if field.shots.len() >= MOST_SHOTS {
        return;
    }
    let (uid, speed) = (field.uid(), kind.def().speed / Time::TICKS_A_SECOND);
    let speed = if dx != 0 && dy != 0 { speed * 7 / 10 } else { speed };
    let (mut step, mut goal) = (Point { x: speed * dx, y: speed * dy }, target.map(|it| it.point(field)));
    let mut quarry = if let Some(Target::Unit(index)) = target { Some(field.units[index].uid) } else { None };
    if let Some(to) = goal.filter(|_| kind.def().flight == Flight::Signalled) {
        let (at, ticks) = (field.nearest_tile(to), ShotDef::WARNING.0 / Time::TICK.0);
        let to = Point::from(at);
        (step, goal, quarry) =
            (Point { x: (to.x - actor.at.x) / ticks, y: (to.y - actor.at.y) / ticks }, Some(to), None);
        let by = actor.unit.map(|unit| field.units[unit].kind);
        by.into_iter().for_each(|by| field.announce(Notice::Marked { by, at }));
    }
    let cause = if let Cause::Plant { plant, .. } = actor.cause {
        Cause::Plant { plant, blow: uid }
    } else {
        actor.cause
    };
    let shooter = actor.unit.map(|unit| field.units[unit].uid);
    let (side, at, power, scale, held) = (actor.side, actor.at, actor.power, actor.scale, actor.stagger);
    let (flown, gained, hit) = (Dist::ZERO, 0, Vec::new());
    field.shots.push(Shot {
        uid,
        kind,
        side,
        at,
        step,
        goal,
        flown,
        held,
        quarry,
        quarry_place: 0,
        shooter,
        cause,
        power,
        scale,
        gained,
        hit,
    });
}

/// A straight or rolling shot goes along its shooter's row, towards the target or else ahead.
#[inline(never)]
pub(super) fn launch(field: &mut Field, actor: &Actor, kind: ShotId, target: Target) {
    let facing = actor.side.facing();
    if matches!(kind.def().flight, Flight::Straight | Flight::Rolling) {
        let is_behind = (target.point(field).x - actor.at.x) * facing < -GIRTH;
        fire(field, actor, kind, (if is_behind { -facing } else { facing }, 0), None);
    } else {
        fire(field, actor, kind, (facing, 0), Some(target));
    }
}

pub(super) fn spray(field: &mut Field, actor: &Actor, kind: ShotId) {
    for way in Pos::grid(3, 3).map(|at| (at.x - 2, at.y - 2)).filter(|&way| way != (0, 0)) {
        fire(field, actor, kind, way, None);
    }
}

pub(super) fn blow_away(field: &mut Field, fan: &Actor) {
    let is_caught = |shot: &Shot| {
        shot.side != fan.side
            && shot.kind.def().flight == Flight::Drifting
            && shot.at.distance_to(fan.at) <= fan.power.reach
    };
    let caught: Vec<Shot> = field.shots.extract_if(.., |shot| is_caught(shot)).collect();
    caught.into_iter().for_each(|shot| field.show(Sight::Impact { shot: shot.kind, at: shot.at }));
}

pub(super) fn tick(field: &mut Field) {
    let mut shots = std::mem::take(&mut field.shots);
    shots.retain_mut(|shot| match (shot.held, shot.goal) {
        (1.., _) => {
            shot.held -= 1;
            true
        }
        (0, None) => shot.run(field),
        (0, Some(goal)) => shot.fall(field, goal),
    });
    shots.append(&mut field.shots);
    field.shots = shots;
}

impl Shot {
    #[inline(always)]
    fn advance(&mut self, field: &Field) {
        let (from, gains) = (self.at, self.kind.def().gains);
        self.at = Point { x: self.at.x + self.step.x, y: self.at.y + self.step.y };
        self.flown += self.step.x.abs().max(self.step.y.abs());
        if (gains.green, gains.tarmac) != (0, 0) && self.at.x.tile() != from.x.tile() {
            let is_paved = field.board.is(from.tile(), |tile| tile.is(Surface::Tarmac));
            self.gained += i32::from(if is_paved { gains.tarmac } else { gains.green });
        }
    }

    fn can_hit(&self, field: &Field, unit: &Unit) -> bool {
        Sights::of(field, self.power.traits).can_target(unit) && !self.hit.contains(&unit.uid)
    }

    /// Moves a straight or rolling shot, and says whether it goes on.
    fn run(&mut self, field: &mut Field) -> bool {
        let (from, is_rolling) = (self.at, self.kind.def().flight == Flight::Rolling);
        self.advance(field);
        let (top, bottom) = (Dist::TILE, Dist::tiles(field.level.rows));
        if is_rolling && !(top..=bottom).contains(&self.at.y) {
            (self.at.y, self.step.y) = (self.at.y.clamp(top, bottom), -self.step.y);
        }
        let (at, is_lofted) = (self.at.tile(), self.power.traits.has(Trait::Lofted));
        let swept = Stretch(from.x.min(self.at.x) - GIRTH, from.x.max(self.at.x) + GIRTH);
        let is_under = |unit: &Unit| {
            unit.is(Trait::Underfoot)
                || (unit.is(Trait::Low) && self.flown > SKIM && !is_rolling && !is_lofted)
        };
        let mut first = (Dist(i32::MAX), None);
        for (index, unit) in field.units.lane(self.side.other(), at.y) {
            if !swept.holds(unit.x) {
                continue;
            }
            let gap = (unit.x - from.x).abs();
            if gap < first.0 && self.can_hit(field, unit) && !is_under(unit) {
                first = (gap, Some(index));
            }
        }
        if let Some(index) = first.1 {
            return self.strike(field, Target::Unit(index));
        }
        let has_reached_middle = swept.holds(Dist::tiles(at.x)) && self.flown > SPLASH;
        let can_be_blocked = has_reached_middle && self.side == Side::Plants && !is_lofted;
        if can_be_blocked && field.board.is(at, |tile| tile.obstacle.is_some()) {
            return self.strike(field, Target::Tile(at));
        }
        let is_inside = (Dist::ZERO..=field.edge() + GIRTH).contains(&self.at.x)
            && (1..=field.level.rows).contains(&at.y);
        is_inside
            && self.step != Point::default()
            && (is_rolling && self.step.x != Dist::ZERO || self.flown <= self.power.reach + GIRTH)
    }

    /// Moves a shot that comes down on its goal, and says whether it goes on.
    fn fall(&mut self, field: &mut Field, mut goal: Point) -> bool {
        let def = self.kind.def();
        let wind = if def.flight == Flight::Drifting { Dist::tiles(field.board.wind) } else { Dist::ZERO };
        let quarry = self.quarry.and_then(|uid| field.units.by_uid_at(uid, self.quarry_place));
        if let Some(index) = quarry {
            let unit = &field.units[index];
            self.quarry_place = index;
            goal = Point { x: unit.x, y: Dist::tiles(unit.row) + wind };
            self.goal = Some(goal);
        }
        let left = self.at.distance_to(goal);
        if def.flight != Flight::Signalled {
            let speed = (def.speed / Time::TICKS_A_SECOND).max(Dist(1));
            let part = |way: Dist| {
                Dist((i64::from(way.0) * i64::from(speed.0) / i64::from(left.max(speed).0)) as i32)
            };
            self.step = Point { x: part(goal.x - self.at.x), y: part(goal.y - self.at.y) };
        }
        self.advance(field);
        if self.at.is_nearer(goal, left) && !self.at.is_nearer(goal, ARRIVED) {
            return true;
        }
        self.land(field, goal, quarry.filter(|_| wind == Dist::ZERO))
    }

    /// Comes down, on the unit that it has followed if it can, and says whether it bounces on.
    #[inline(never)]
    fn land(&mut self, field: &mut Field, goal: Point, quarry: Option<usize>) -> bool {
        self.at = goal;
        let is_there = |unit: &Unit| unit.class() != Class::Fixture && self.can_hit(field, unit);
        let victim =
            quarry.filter(|&index| is_there(&field.units[index])).or_else(|| self.nearest_foe(field, SPLASH));
        let on_unit = victim.filter(|_| self.kind.def().flight != Flight::Signalled).map(Target::Unit);
        if !self.strike(field, on_unit.unwrap_or(Target::Tile(goal.tile()))) {
            return false;
        }
        let Some(next) = self.nearest_foe(field, BOUNCE).map(|index| &field.units[index]) else {
            return false;
        };
        (self.quarry, self.goal, self.flown) = (Some(next.uid), Some(next.point()), Dist::ZERO);
        true
    }

    fn nearest_foe(&self, field: &Field, within: Dist) -> Option<usize> {
        let rows = (self.at.y - within).tile()..(self.at.y + within).tile() + 1;
        let is_near = |(_, unit): &(usize, &Unit)| (unit.x - self.at.x).abs() <= within;
        let gap = |(index, unit): (usize, &Unit)| {
            let y = self.at.y.clamp(Dist::tiles(unit.row), Dist::tiles(unit.last_row()));
            let at = Point { x: unit.x, y };
            let is_hit = self.at.is_nearer(at, within + Dist(1)) && self.can_hit(field, unit);
            is_hit.then(|| (self.at.distance_to(at), index))
        };
        let nearest_in = |row| field.units.lane(self.side.other(), row).filter(is_near).filter_map(gap).min();
        rows.filter_map(nearest_in).min().map(|it| it.1)
    }

    /// Does what it does to what it has hit, and says whether it goes on.
    fn strike(&mut self, field: &mut Field, target: Target) -> bool {
        let def = self.kind.def();
        field.show(Sight::Impact { shot: self.kind, at: self.at });
        let shooter = self.shooter.and_then(|uid| field.units.by_uid(uid));
        let victim = if let Target::Unit(index) = target { Some(index) } else { None };
        if let Some(mirror) =
            victim.filter(|&it| field.units[it].is(Trait::Reflects) && self.shooter.is_some())
        {
            let own = Actor::of(field, mirror);
            // It has no shooter now, so that two mirrors cannot keep it up for ever.
            let back =
                Actor { unit: None, power: Power { reach: self.flown + Dist::TILE, ..self.power }, ..own };
            field.units[mirror].acted = Some(field.now);
            launch(field, &back, self.kind, shooter.map_or(target, Target::Unit));
            return false;
        }
        let scale = percent_of(self.scale, (100 + self.gained).max(0));
        let actor = Actor {
            unit: shooter,
            scale,
            is_shot: true,
            ..Actor::new(self.side, self.at, self.cause, self.power)
        };
        rules::apply(field, &actor, &def.what, target);
        let Some(index) = victim else { return false };
        if self.hit.len() as i32 >= i32::from(def.carries_on) + if def.counted { self.power.count } else { 0 }
        {
            return false;
        }
        self.hit.push(field.units[index].uid);
        self.gained += i32::from(def.gains.hit);
        if def.ricochets {
            // No dice, so that a roll can be planned: first towards the middle row, and from that one down.
            let is_first = self.step.y == Dist::ZERO;
            let is_up = if is_first {
                self.at.y * 2 > Dist::tiles(field.level.rows + 1)
            } else {
                self.step.y > Dist::ZERO
            };
            self.step.y = if is_up { -self.step.x.abs() } else { self.step.x.abs() };
        }
        true
    }
}
