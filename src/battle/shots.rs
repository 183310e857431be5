//! Shots that fly or roll along the ground.

use serde::{Deserialize, Serialize};

use super::harm::Hit;
use super::lanes::{self, Cells};
use super::strikes::Patch;
use super::{Battle, Cause, Plant, Point, Sight, Uid, Zombie, is_default};
use crate::content::{Dist, Element, Flight, Layer, PlantId, Pos, ShotKind, Tag, Time, Trait, Volley};

/// How far behind a shot a zombie is still hit, so that the two cannot pass each other between ticks.
pub(super) const GRAZE: Dist = Dist(Dist::TILE.0 / 4);
const SPEED: Dist = Dist::tenths(5);
const ROLLING_SPEED: Dist = Dist::tenths(3);
/// Between the shots of one volley.
const GAP: Dist = Dist::tenths(4);
const ENDLESS: Dist = Dist::tiles(60);
const SPIN: Time = Time(1600);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub uid: Uid,
    pub kind: ShotKind,
    /// The plant that fired it, and that plant's upgrade level.
    pub source: Option<(PlantId, u8)>,
    pub origin: Point,
    pub at: Point,
    /// Travel in a tick.
    pub velocity: Point,
    /// How far it has to catch up before it leaves the plant.
    pub lag: Dist,
    pub flight: Flight,
    /// How much farther it can go.
    reach: Dist,
    damage: i32,
    element: Element,
    /// How many times a plain pea's damage it deals; 0 if torches do nothing to it.
    heat: i32,
    /// Zombies that it can still hit after the next.
    pierce: i32,
    explodes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    kills: bool,
    /// It hurts plants, and not zombies.
    pub hostile: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    struck: Vec<Uid>,
    /// The lane that a ricochet is leaving, where it hits nothing more.
    #[serde(default, skip_serializing_if = "is_default")]
    leaving: i32,
}

impl Shot {
    fn hit(&self) -> Hit {
        match self.source {
            Some((plant, level)) => Hit::shot(plant, level, self.uid, self.damage, self.element),
            None => Hit::plain(self.damage, Cause::Other),
        }
    }

    fn pass_torch(&mut self, heat: i32) {
        if self.element == Element::Ice {
            (self.element, self.kind) = (Element::Plain, ShotKind::Pea);
        } else if heat > self.heat {
            (self.damage, self.heat, self.element) = (self.damage * heat / self.heat, heat, Element::Fire);
            if self.kind != ShotKind::GiantPea {
                self.kind = if heat > 2 { ShotKind::BluePea } else { ShotKind::FirePea };
            }
        }
    }
}

/// How far a plant's shots go: to the far side of the last tile in range.
fn reach_of(plant: &Plant) -> Dist {
    let range = plant.spec().figures.range;
    if range > Dist::ZERO { range + Dist::HALF } else { ENDLESS }
}

/// The cells that a shot sweeps in going from one x to another.
fn swept(from: Dist, to: Dist) -> Cells {
    match to.cmp(&from) {
        std::cmp::Ordering::Greater => lanes::span(from - GRAZE, to),
        std::cmp::Ordering::Less => lanes::span(to, from + GRAZE),
        std::cmp::Ordering::Equal => lanes::span(from - Dist::HALF, to + Dist::HALF),
    }
}

impl Battle {
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Whether a volley has something to hit: a zombie or, for straight shots, a grave or ice.
    pub(super) fn has_target(&self, plant: &Plant, volley: &Volley) -> bool {
        if volley.flight == Flight::Homing {
            return (1..=self.level.rows).any(|row| self.lanes.row(row).exposed != 0);
        }
        let marks = |row| {
            let lane = self.lanes.row(row);
            lane.exposed | if volley.flight == Flight::Straight { lane.obstacles } else { 0 }
        };
        let (x, y) = (Dist::tiles(plant.at.x), plant.at.y);
        volley.aims.iter().any(|aim| match aim.heading() {
            (across, 0) => {
                let cells = swept(x, x + (reach_of(plant) - Dist(1)) * across.signum());
                (y - volley.lanes..y + volley.lanes + 1).any(|row| marks(row) & cells != 0)
            }
            // A slanting shot is in a lane from half a lane before its middle to half a lane after.
            (across, down) => (0..self.level.rows).any(|lanes_off| {
                let x_at = |halves: i32| x + Dist::HALF * halves.max(0) * across / down.abs();
                let (enters, leaves) = (x_at(2 * lanes_off - 1), x_at(2 * lanes_off + 1));
                enters > Dist::ZERO && marks(y + lanes_off * down.signum()) & swept(enters, leaves) != 0
            }),
        })
    }

    pub(super) fn fire(&mut self, plant: &Plant, volley: &Volley) {
        let figures = &plant.spec().figures;
        let is_rolled = matches!(volley.flight, Flight::Rolling | Flight::Ricochet);
        let burns = plant.kind.def().has(Tag::Pea);
        let shots = volley.count * plant.heads;
        // Rapid fire spaces its shots over one tick; a plain volley trails them out.
        let gap = if plant.barrage.is_running() { SPEED / shots } else { GAP };
        let rows = (plant.at.y - volley.lanes).max(1)..(plant.at.y + volley.lanes).min(self.level.rows) + 1;
        for aim in &volley.aims {
            let (across, down) = aim.heading();
            let x = if is_rolled { ROLLING_SPEED } else { Dist::tenths(across) };
            for (row, number) in rows.clone().flat_map(|row| (0..shots).map(move |number| (row, number))) {
                let shot = Shot {
                    uid: self.uid(),
                    kind: volley.shot,
                    source: Some((plant.kind, plant.level)),
                    origin: plant.at.into(),
                    at: Pos::new(plant.at.x, row).into(),
                    velocity: Point { x, y: Dist::tenths(down) },
                    lag: gap * number * if is_rolled { 3 } else { 1 },
                    flight: volley.flight,
                    reach: reach_of(plant),
                    damage: volley.damage.unwrap_or(figures.damage) * volley.times,
                    element: volley.element,
                    heat: i32::from(burns) * if volley.element == Element::Fire { 2 } else { 1 },
                    pierce: volley.pierce.unwrap_or(figures.pierce),
                    explodes: volley.explodes,
                    kills: volley.kills,
                    hostile: false,
                    struck: Vec::new(),
                    leaving: 0,
                };
                self.shots.push(shot);
            }
        }
    }

    /// A zombie's pea, flying at the plants.
    pub(super) fn fire_back(&mut self, from: Point, damage: i32) {
        let shot = Shot {
            uid: self.uid(),
            kind: ShotKind::Pea,
            source: None,
            origin: from,
            at: from,
            velocity: Point { x: -SPEED, y: Dist::ZERO },
            lag: Dist::ZERO,
            flight: Flight::Straight,
            reach: ENDLESS,
            damage,
            element: Element::Plain,
            heat: 0,
            pierce: 0,
            explodes: false,
            kills: false,
            hostile: true,
            struck: Vec::new(),
            leaving: 0,
        };
        self.shots.push(shot);
    }

    #[inline(never)]
    pub(super) fn tick_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.shots);
        let mut index = 0;
        while let Some(shot) = shots.get_mut(index) {
            if self.fly(shot) {
                index += 1;
            } else {
                shots.swap_remove(index);
            }
        }
        shots.append(&mut self.shots);
        self.shots = shots;
    }

    /// Moves a shot for a tick, and says whether it goes on.
    fn fly(&mut self, shot: &mut Shot) -> bool {
        if shot.flight != Flight::Straight {
            self.steer(shot);
        }
        let (from, mut step) = (shot.at.x, shot.velocity);
        if shot.lag > Dist::ZERO {
            // In hundredths of a tick: the part left to fly once it has caught up.
            let left = (100 - shot.lag.0 / (SPEED.0 / 100)).max(0);
            shot.lag -= SPEED;
            if left == 0 {
                return true;
            }
            step = Point { x: step.x * left / 100, y: step.y * left / 100 };
        }
        step.x = step.x.min(shot.reach).max(-shot.reach);
        shot.reach -= if step.y == Dist::ZERO { step.x.abs() } else { SPEED };
        shot.at = Point { x: from + step.x, y: shot.at.y + step.y };
        let row = shot.at.y.tile();
        let lane = self.lanes.row(row);
        let goes_on = if shot.hostile {
            self.meet_plants(shot)
        } else if step.x > Dist::ZERO && lane.is_clear_to(shot.at.x) {
            true
        } else {
            let cells = swept(from, shot.at.x);
            lane.occupied() & cells == 0 || self.meet(shot, from, row, cells)
        };
        let is_over_lawn =
            shot.at.x > Dist::ZERO && shot.at.x <= self.edge() && row >= 1 && row <= self.level.rows;
        goes_on && shot.reach > Dist::ZERO && is_over_lawn
    }

    #[cold]
    fn steer(&self, shot: &mut Shot) {
        let next = Point { x: shot.at.x + shot.velocity.x, y: shot.at.y + shot.velocity.y };
        let turn_back = |next: Dist, speed: &mut Dist, last: i32| {
            if next < Dist::tenths(7) || next > Dist::tiles(last) + Dist::tenths(3) {
                *speed = if next < Dist::TILE { speed.abs() } else { -speed.abs() };
            }
        };
        match shot.flight {
            Flight::Straight | Flight::Rolling => {}
            Flight::Ricochet => {
                turn_back(next.y, &mut shot.velocity.y, self.level.rows);
                if shot.at.y.tile() != shot.leaving {
                    shot.leaving = 0;
                }
            }
            Flight::Bouncing => {
                turn_back(next.y, &mut shot.velocity.y, self.level.rows);
                turn_back(next.x, &mut shot.velocity.x, self.level.columns);
            }
            Flight::Homing => {
                let is_quarry =
                    |zombie: &&Zombie| zombie.is_target() && !zombie.submerged && zombie.x <= self.edge();
                let quarry =
                    self.zombies.iter().filter(is_quarry).min_by_key(|zombie| zombie.distance_to(shot.at));
                if let Some(to) = quarry.map(Zombie::point) {
                    let (dx, dy) = (to.x - shot.at.x, to.y - shot.at.y);
                    let hundredths = (dx.abs().max(dy.abs()).0 / (SPEED.0 / 100)).max(100);
                    shot.velocity = Point { x: dx * 100 / hundredths, y: dy * 100 / hundredths };
                }
            }
        }
    }

    /// Resolves what a shot met in the cells that it swept, and says whether it goes on.
    #[inline(never)]
    fn meet(&mut self, shot: &mut Shot, from: Dist, row: i32, mut cells: Cells) -> bool {
        let (lane, rightward) = (self.lanes.row(row), shot.velocity.x >= Dist::ZERO);
        // The cell that it started in was its last tick's business.
        let entered = lanes::span(from.min(shot.at.x), from.max(shot.at.x)) & !(1 << lanes::cell(from));
        if shot.heat > 0 && lane.torches & entered != 0 {
            let tile = self.at(Pos::new(lanes::first_column(lane.torches & entered, rightward), row));
            if let Some(torch) = tile.plant(Layer::Main).filter(|_| !tile.is_held()) {
                shot.pass_torch(if torch.empowered { 3 } else { 2 });
            }
        }
        let blocked = if shot.flight == Flight::Straight { lane.obstacles & cells } else { 0 };
        let obstacle = (blocked != 0)
            .then(|| Pos::new(lanes::first_column(blocked, rightward), row))
            .filter(|&at| self.at(at).obstacle.is_some());
        if let Some(at) = obstacle {
            let x = Dist::tiles(at.x);
            cells &= if rightward { lanes::span(Dist::ZERO, x) } else { lanes::span(x, ENDLESS) };
        }
        while let Some(index) = self.first_in_path(shot, row, cells) {
            if !self.land(shot, index, row) {
                return false;
            }
            if shot.hostile || matches!(shot.flight, Flight::Ricochet | Flight::Bouncing) {
                return true;
            }
        }
        let Some(at) = obstacle else { return true };
        self.show(Sight::Impact { shot: shot.kind, at: at.into() });
        self.hit_obstacle(at, shot.damage, shot.element);
        false
    }

    fn first_in_path(&self, shot: &Shot, row: i32, cells: Cells) -> Option<usize> {
        if shot.leaving == row {
            return None;
        }
        let heading = if shot.velocity.x < Dist::ZERO { -1 } else { 1 };
        let (mut first, mut nearest) = (None, i32::MAX);
        for &index in &self.lanes.row(row).hostile {
            let zombie = &self.zombies[index];
            let along = zombie.x.0 * heading;
            if along < nearest
                && cells >> lanes::cell(zombie.x) & 1 == 1
                && zombie.is_target()
                && !zombie.submerged
                && !shot.struck.contains(&zombie.uid)
            {
                (first, nearest) = (Some(index), along);
            }
        }
        first
    }

    /// A shot reaches a zombie. Says whether the shot goes on.
    fn land(&mut self, shot: &mut Shot, index: usize, row: i32) -> bool {
        let zombie = &mut self.zombies[index];
        let (at, uid) = (Point { x: zombie.x, y: Dist::tiles(row) }, zombie.uid);
        if shot.flight == Flight::Straight && zombie.kind.def().has(Trait::Reflects) && !zombie.is_stopped() {
            zombie.act_until = self.now + SPIN;
            shot.velocity = Point { x: -shot.velocity.x, y: -shot.velocity.y };
            (shot.hostile, shot.reach, shot.at.x) = (true, ENDLESS, at.x);
            return true;
        }
        if shot.explodes {
            self.blast(Patch::around(at.tile(), 1), shot.hit());
        } else {
            self.show(Sight::Impact { shot: shot.kind, at });
            if shot.kills {
                self.kill_outright(index, shot.hit().cause);
            } else {
                self.hurt(index, shot.hit());
            }
        }
        if shot.pierce == 0 {
            return false;
        }
        shot.pierce -= 1;
        match shot.flight {
            Flight::Ricochet => {
                let is_down = match shot.velocity.y {
                    Dist::ZERO => row == 1 || (row < self.level.rows && self.dice.percent(50)),
                    down => down < Dist::ZERO,
                };
                shot.velocity.y = if is_down { ROLLING_SPEED } else { -ROLLING_SPEED };
                (shot.at.y, shot.leaving) = (at.y, row);
            }
            Flight::Bouncing => {
                shot.velocity.x = -shot.velocity.x;
                shot.struck.clear();
            }
            _ => {}
        }
        shot.struck.push(uid);
        true
    }

    /// Resolves a hostile shot against the tile that it is over, and says whether it goes on.
    #[cold]
    fn meet_plants(&mut self, shot: &Shot) -> bool {
        let at = shot.at.tile();
        if self.prey_at(at).is_none() {
            return true;
        }
        self.show(Sight::Impact { shot: shot.kind, at: shot.at });
        if self.at(at).obstacle.is_some() {
            self.hit_obstacle(at, shot.damage, shot.element);
        } else {
            self.hurt_prey(at, shot.damage);
            if shot.element == Element::Ice {
                self.add_frost(at);
            }
        }
        false
    }
}
