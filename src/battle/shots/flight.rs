//! How a shot moves, and what comes of its hitting something.

use super::{GIRTH, Shot, launch};
use crate::battle::clocks::steps_short_of;
use crate::battle::field::Field;
use crate::battle::rules::{self, Actor, Power, Ranked, Sights, Target};
use crate::battle::unit::Unit;
use crate::battle::units::Units;
use crate::battle::{Point, Sight};
use crate::content::{Class, Dist, Flight, ShotDef, Side, Stretch, Surface, Time, Trait, percent_of};

/// How near one that comes down must land to a unit to hit it.
const SPLASH: Dist = Dist::tenths(7);
/// A straight shot that has flown farther than this passes over what is low.
const SKIM: Dist = Dist::tenths(22);
/// How far a shot that comes down can bounce to its next target.
const BOUNCE: Dist = Dist::tenths(22);

impl Shot {
    /// Says whether it goes on.
    #[inline(always)]
    pub(super) fn fly(&mut self, field: &mut Field, takes_aim: bool) -> bool {
        match (self.held, self.goal) {
            (1.., _) => {
                self.held -= 1;
                true
            }
            (0, None) => self.run(field),
            (0, Some(_)) => self.fall(field, takes_aim),
        }
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.at = Point { x: self.at.x + self.step.x, y: self.at.y + self.step.y };
        self.flown += self.pace;
    }

    pub(in super::super) fn steer(&mut self, step: Point) {
        (self.step, self.pace) = (step, step.x.abs().max(step.y.abs()));
    }

    fn can_hit(&self, field: &Field, unit: &Unit) -> bool {
        Sights::of(field, self.power.traits).can_target(unit) && !self.hit.contains(&unit.uid)
    }

    /// Moves a straight or rolling shot, and says whether it goes on.
    fn run(&mut self, field: &mut Field) -> bool {
        let def = self.kind.def();
        let (from, is_rolling) = (self.at, def.flight == Flight::Rolling);
        self.advance();
        if (def.gains.green, def.gains.tarmac) != (0, 0) && self.at.x.tile() != from.x.tile() {
            let is_paved = field.board.is(from.tile(), |tile| tile.is(Surface::Tarmac));
            self.gained += i32::from(if is_paved { def.gains.tarmac } else { def.gains.green });
        }
        let (top, bottom) = (Dist::TILE, Dist::tiles(field.level.rows));
        if is_rolling && !(top..=bottom).contains(&self.at.y) {
            (self.at.y, self.step.y) = (self.at.y.clamp(top, bottom), -self.step.y);
        }
        let (at, is_lofted) = (self.at.tile(), self.power.traits.has(Trait::Lofted));
        let swept = Stretch(from.x.min(self.at.x) - GIRTH, from.x.max(self.at.x) + GIRTH);
        if field.units.along(self.side.other(), at.y, swept).next().is_some()
            && let Some(index) = self.first_met(field, from.x, swept)
        {
            return self.strike(field, Target::Unit(index));
        }
        let can_be_blocked = || {
            swept.holds(Dist::tiles(at.x)) && self.flown > SPLASH && self.side == Side::Plants && !is_lofted
        };
        if field.board.obstructed().has(at) && can_be_blocked() {
            return self.strike(field, Target::Tile(at));
        }
        let is_inside = (Dist::ZERO..=field.edge() + GIRTH).contains(&self.at.x)
            && (1..=field.level.rows).contains(&at.y);
        is_inside
            && self.step != Point::default()
            && (is_rolling && self.step.x != Dist::ZERO || self.flown <= self.power.reach + GIRTH)
    }

    /// The nearest foe that it can hit, on the stretch that it has just swept.
    #[cold]
    fn first_met(&self, field: &Field, from: Dist, swept: Stretch) -> Option<usize> {
        let is_high = self.flown > SKIM
            && self.kind.def().flight != Flight::Rolling
            && !self.power.traits.has(Trait::Lofted);
        let is_under = |unit: &Unit| unit.is(Trait::Underfoot) || (unit.is(Trait::Low) && is_high);
        let mut first = Ranked::LAST;
        for (index, unit) in field.units.along(self.side.other(), self.at.y.tile(), swept) {
            if (unit.x - from).0 > first.rank() {
                break;
            } else if self.can_hit(field, unit) && !is_under(unit) {
                first = first.min(Ranked::new((unit.x - from).abs().0, 0, index));
            }
        }
        (first != Ranked::LAST).then(|| first.place())
    }

    /// Moves a shot that comes down on its goal, and says whether it goes on.
    fn fall(&mut self, field: &mut Field, takes_aim: bool) -> bool {
        if takes_aim {
            self.aim(&field.units, field.board.wind);
        }
        self.advance();
        if self.aloft <= 1 {
            return self.land(field);
        }
        self.aloft -= 1;
        true
    }

    /// Moves its goal to where its quarry is, and gives the quarry unless the wind has spoilt its aim.
    #[inline(always)]
    fn follow_quarry(&mut self, units: &Units, wind: i32) -> Option<usize> {
        let wind = if self.kind.def().flight == Flight::Drifting { wind } else { 0 };
        let quarry = units.follow(self.quarry?, &mut self.quarry_place)?;
        self.goal = Some(Point { x: quarry.x, y: Dist::tiles(quarry.row + wind) });
        (wind == 0).then_some(self.quarry_place)
    }

    #[inline(never)]
    pub(super) fn aim(&mut self, units: &Units, wind: i32) {
        self.follow_quarry(units, wind);
        let goal = self.goal.unwrap_or(self.at);
        if self.aloft == 0 {
            self.aloft = self.ticks_to(goal).try_into().unwrap_or(u16::MAX);
        }
        let ticks = i32::from(self.aloft);
        self.steer(Point { x: (goal.x - self.at.x) / ticks, y: (goal.y - self.at.y) / ticks });
    }

    /// It keeps to this time, wherever its quarry goes.
    fn ticks_to(&self, goal: Point) -> i32 {
        let def = self.kind.def();
        match def.flight {
            Flight::Signalled => ShotDef::WARNING.0 / Time::TICK.0,
            _ => 1 + steps_short_of(self.at.distance_to(goal).0, (def.speed.0 / Time::TICKS_A_SECOND).max(1)),
        }
    }

    /// Comes down, on the unit that it has followed if it can, and says whether it bounces on.
    #[inline(never)]
    fn land(&mut self, field: &mut Field) -> bool {
        let quarry = self.follow_quarry(&field.units, field.board.wind);
        let goal = self.goal.unwrap_or(self.at);
        (self.at, self.aloft) = (goal, 0);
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
        self.aim(&field.units, field.board.wind);
        true
    }

    fn nearest_foe(&self, field: &Field, within: Dist) -> Option<usize> {
        let rows = (self.at.y - within).tile()..=(self.at.y + within).tile();
        let rows = rows.filter(|&row| (Dist::tiles(row) - self.at.y).abs() <= within);
        let near = Stretch(self.at.x - within, self.at.x + within);
        let gap = |(index, unit): (usize, &Unit)| {
            let square = self.at.square_to(unit.point_nearest(self.at.y));
            (square <= i64::from(within.0).pow(2) && self.can_hit(field, unit)).then_some((square, index))
        };
        let nearest_in = |row| field.units.along(self.side.other(), row, near).filter_map(gap).min();
        rows.filter_map(nearest_in).min().map(|it| it.1)
    }

    /// Does what it does to what it has hit, and says whether it goes on.
    fn strike(&mut self, field: &mut Field, target: Target) -> bool {
        let def = self.kind.def();
        field.show(Sight::Impact { shot: self.kind, at: self.at });
        let shooter = self
            .shooter
            .and_then(|uid| field.units.follow(uid, &mut self.shooter_place))
            .map(|_| self.shooter_place);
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
            self.steer(Point { y: if is_up { -self.step.x.abs() } else { self.step.x.abs() }, ..self.step });
        }
        true
    }
}
