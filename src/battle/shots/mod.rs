//! What is in the air, or rolling. This file sends shots off, and `flight` moves them and lands them. It uses `content`.

mod flight;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::rules::{Actor, Power, Target};
use super::{Cause, Notice, Point, Sight, Uid, is_default};
use crate::content::{Dist, Flight, Pos, ShotId, Side, Time};

const MOST_SHOTS: usize = 2000;
/// How near a shot must come to a unit to hit it.
const GIRTH: Dist = Dist::tenths(3);
/// How often one that comes down turns after its target.
const AIMING: Time = Time(800);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Shot {
    pub uid: Uid,
    pub kind: ShotId,
    pub side: Side,
    pub at: Point,
    /// Its move in the last tick, or the first that it will make.
    pub step: Point,
    /// The longer side of that.
    #[serde(skip)]
    pace: Dist,
    /// Where it comes down, if it does.
    pub goal: Option<Point>,
    /// Since it was shot, or last bounced.
    pub flown: Dist,
    /// Ticks until it sets off.
    pub held: u8,
    /// Ticks until it comes down, once it has set off for its goal.
    #[serde(default, skip_serializing_if = "is_default")]
    aloft: u16,
    quarry: Option<Uid>,
    /// Where in the list of units its quarry was last found.
    #[serde(skip)]
    quarry_place: usize,
    pub shooter: Option<Uid>,
    #[serde(skip)]
    shooter_place: usize,
    cause: Cause,
    power: Power,
    /// Percent of its shooter's amounts: as it was shot, and what it has gained.
    scale: i32,
    pub gained: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    hit: Vec<Uid>,
}

impl Shot {
    pub fn is_sound(&self) -> bool {
        let points = [self.at, self.step].into_iter().chain(self.goal);
        points.flat_map(|point| [point.x, point.y]).all(|along| along.abs() <= Dist::tiles(200))
    }
}

fn fire(field: &mut Field, actor: &Actor, kind: ShotId, (dx, dy): (i32, i32), target: Option<Target>) {
    if field.shots.len() >= MOST_SHOTS {
        return;
    }
    let (uid, speed) = (field.uid(), kind.def().speed / Time::TICKS_A_SECOND);
    let speed = if dx != 0 && dy != 0 { speed * 7 / 10 } else { speed };
    let (step, mut goal) = (Point { x: speed * dx, y: speed * dy }, target.map(|it| it.point(field)));
    let mut quarry = if let Some(Target::Unit(index)) = target { Some(field.units[index].uid) } else { None };
    if let Some(to) = goal.filter(|_| kind.def().flight == Flight::Signalled) {
        let at = field.nearest_tile(to);
        (goal, quarry) = (Some(at.into()), None);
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
        pace: speed.abs(),
        goal,
        flown,
        held,
        aloft: 0,
        quarry,
        quarry_place: if let Some(Target::Unit(index)) = target { index } else { 0 },
        shooter,
        shooter_place: actor.unit.unwrap_or(0),
        cause,
        power,
        scale,
        gained,
        hit,
    });
    if let Some(shot) = field.shots.last_mut().filter(|_| goal.is_some()) {
        shot.aim(&field.units, field.board.wind);
    }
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

#[inline(never)]
pub(super) fn tick(field: &mut Field) {
    let mut shots = std::mem::take(&mut field.shots);
    let takes_aim = field.now.0 % AIMING.0 == 0;
    let mut slot = 0;
    while let Some(shot) = shots.get_mut(slot) {
        if shot.fly(field, takes_aim) {
            slot += 1;
        } else {
            shots.swap_remove(slot);
        }
    }
    if !field.shots.is_empty() {
        shots.append(&mut field.shots);
    }
    field.shots = shots;
}
