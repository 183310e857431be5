//! The zombies' own moves.

use super::strikes::Patch;
use super::{Battle, Cause, Doing, Event, Notice, ObstacleKind, Point, Side, Sight};
use crate::content::{Dist, Look, Pos, ShotKind, Special, Tag, Time, Trait, ZombieId};

/// How long a move is seen.
const FLOURISH: Time = Time(700);
/// Where dynamite lands its owner: just short of the house.
const DYNAMITE_LANDING: Dist = Dist(Dist::HALF.0 + 1);

impl Battle {
    /// Gives a zombie's special move its tick, and says whether that took the zombie's whole turn.
    pub(super) fn tick_special(&mut self, index: usize, special: &Special) -> bool {
        let zombie = &mut self.zombies[index];
        if zombie.x.tile() > self.level.columns {
            return false;
        }
        match *special {
            Special::Charge { .. }
            | Special::Push { .. }
            | Special::Release { .. }
            | Special::Rage { .. } => {}
            Special::Throw { ref zombie, column } => self.throw_rider(index, zombie.get(), column),
            Special::Torch => self.use_torch(index),
            Special::Laser { range, steals, charge } => {
                return zombie.timer.count_down() && self.charge_laser(index, range, steals, charge);
            }
            _ => {
                if zombie.timer.count_down() && self.make_move(index, special).is_some() {
                    let zombie = &mut self.zombies[index];
                    zombie.timer = zombie.kind.def().every;
                    (zombie.moves_made, zombie.act_until) = (zombie.moves_made + 1, self.now + FLOURISH);
                }
            }
        }
        self.zombies[index].fate.is_some()
    }

    /// Makes a timed move, or gives `None` if there is nothing to make it on.
    fn make_move(&mut self, index: usize, special: &Special) -> Option<()> {
        let zombie = &self.zombies[index];
        let (from, row, columns) = (zombie.point(), zombie.row, self.level.columns);
        let thrown = |shot, to: Pos| Sight::Thrown { shot, from, to: to.into() };
        match *special {
            Special::Dynamite if zombie.gear => {
                self.show(Patch::around(from.tile(), 0).sight(Look::Blast));
                self.move_zombie(index, DYNAMITE_LANDING, row, true);
                let zombie = &mut self.zombies[index];
                (zombie.gear, zombie.pace) = (false, zombie.pace.abs());
            }
            Special::Piano => {
                for other in 0..self.zombies.len() {
                    let dancer = &self.zombies[other];
                    if dancer.kind != self.zombies[index].kind
                        && dancer.is_target()
                        && dancer.walks()
                        && !dancer.is_stopped()
                    {
                        self.sidestep(other);
                    }
                }
            }
            Special::DrawSun { most } => {
                let sun = self.take_fallen_sun(most - zombie.stolen)?;
                self.zombies[index].stolen += sun.amount;
                self.show(Sight::SunDrawn { from: sun.at.into(), to: from });
            }
            Special::Bones { count, times } if zombie.moves_made < times => {
                let free = self.places(|at, tile| at.x > columns / 3 && self.takes_grave(at, tile));
                for at in self.dice.sample(free, count) {
                    self.show(thrown(ShotKind::Bone, at));
                    self.raise(at, ObstacleKind::Grave(None));
                    self.announce(Notice::GraveRose { at });
                }
            }
            Special::Snowball { range } => {
                let at = self.prey_ahead(index, range).find(|&at| self.at(at).obstacle.is_none())?;
                self.show(thrown(ShotKind::Snowball, at));
                self.add_frost(at);
            }
            Special::Hook => {
                let at = self.prey_ahead(index, columns).next()?;
                self.show(thrown(ShotKind::Hook, at));
                self.reel_in(at, from.x.tile());
            }
            Special::Octopus => {
                let at = self.prey_ahead(index, columns).find(|&at| self.at(at).obstacle.is_none())?;
                self.show(Sight::Beam { look: Look::Splash, from, to: at.into() });
                self.raise(at, ObstacleKind::Octopus);
            }
            Special::Hex => {
                let plants = self.places(|_, tile| tile.prey().is_some() && !tile.is_held());
                let at = self.dice.pick(&plants)?;
                self.hex(index, at);
            }
            Special::Knight { ref like, columns } => self.knight(from, like.get()?, columns)?,
            Special::Peas { damage } => {
                self.prey_ahead(index, columns).next()?;
                self.fire_back(from, self.toughened(damage));
            }
            Special::BurnRow => {
                self.show(Patch::lane(row, 1, columns).sight(Look::Flames));
                (1..=columns).for_each(|x| self.flatten(Pos::new(x, row)));
                self.kill(index, Cause::Other);
            }
            Special::MakeSun { start, step, most } => {
                let amount = (start + step * zombie.moves_made).min(most);
                self.pay(Side::Zombies, amount);
                self.emit(Event::SunCollected { at: from.tile(), amount });
            }
            _ => return None,
        }
        Some(())
    }

    fn throw_rider(&mut self, index: usize, rider: Option<ZombieId>, column: i32) {
        let zombie = &mut self.zombies[index];
        if let Some(rider) = rider.filter(|_| zombie.gear && zombie.health * 2 <= zombie.max_health) {
            (zombie.gear, zombie.act_until) = (false, self.now + FLOURISH);
            let from = zombie.point();
            self.fling(rider, from, Pos::new(column, from.y.tile()));
        }
    }

    /// A new zombie flies in from a point to a tile.
    pub(super) fn fling(&mut self, kind: ZombieId, from: Point, to: Pos) {
        let flung = self.spawn(kind, from);
        self.move_zombie(flung, Dist::tiles(to.x), to.y, true);
    }

    fn use_torch(&mut self, index: usize) {
        let zombie = &self.zombies[index];
        let is_near = |at: &Pos| zombie.x - Dist::tiles(at.x) < Dist::TILE;
        let Some(at) = self.prey_ahead(index, 1).find(is_near).filter(|_| zombie.gear) else { return };
        let Some(&plant) = self.at(at).prey() else { return };
        if plant.kind.def().has(Tag::Ice) {
            self.zombies[index].gear = false;
        } else {
            self.show(Patch::around(at, 0).sight(Look::Flames));
            self.destroy(&plant);
        }
    }

    /// Says whether the zombie is standing to charge.
    fn charge_laser(&mut self, index: usize, range: i32, steals: i32, charge: Time) -> bool {
        if self.zombies[index].doing != Doing::WindingUp {
            if self.prey_ahead(index, range).next().is_none() {
                return false;
            }
            self.zombies[index].busy_for = Time::ZERO;
        }
        let zombie = &mut self.zombies[index];
        (zombie.doing, zombie.busy_for) = (Doing::WindingUp, zombie.busy_for + Time::TICK);
        let (to, at) = (zombie.point(), zombie.tile());
        if zombie.busy_for.0 % Time::secs(1).0 == 0 && self.sun > 0 {
            let taken = steals.min(self.sun);
            (self.sun, zombie.stolen) = (self.sun - taken, zombie.stolen + taken);
            self.show(Sight::SunDrawn { from: Point::default(), to });
        }
        let zombie = &mut self.zombies[index];
        if zombie.busy_for >= charge {
            (zombie.doing, zombie.timer) = (Doing::Standing, zombie.kind.def().every);
            self.show(Patch::lane(at.y, at.x - range, at.x).sight(Look::Laser));
            (0..=range).for_each(|ahead| self.flatten(Pos::new(at.x - ahead, at.y)));
        }
        true
    }

    /// Drags the plants of a tile one tile toward an angler, or destroys them if they are next to him.
    fn reel_in(&mut self, at: Pos, angler: i32) {
        let next = Pos::new(at.x + 1, at.y);
        if next.x >= angler {
            self.flatten(at);
        } else if self.at(next).is_bare() {
            self.exchange(at, next);
            self.drown(next);
        }
    }

    pub(super) fn hex(&mut self, index: usize, at: Pos) {
        let zombie = &mut self.zombies[index];
        zombie.act_until = self.now + FLOURISH;
        let (wizard, from) = (zombie.uid, zombie.point());
        self.at_mut(at).cat = Some(wizard);
        self.show(Sight::Beam { look: Look::Charm, from, to: at.into() });
    }

    fn knight(&mut self, king: Point, like: ZombieId, columns: i32) -> Option<()> {
        let throne = king.tile();
        let is_near = |at: Pos| (at.y - throne.y).abs() <= 1 && (at.x - throne.x).abs() < columns;
        let armor = self.armor_of(like);
        let subject = self.zombies.iter_mut().find(|zombie| {
            zombie.is_target() && zombie.kind.def().has(Trait::Commoner) && is_near(zombie.tile())
        })?;
        (subject.kind, subject.plain, subject.armor) = (like, like.def().is_plain(), armor);
        let to = subject.point();
        self.emit(Event::ZombieAppeared { zombie: like });
        self.show(Sight::Beam { look: Look::Charm, from: king, to });
        Some(())
    }
}
