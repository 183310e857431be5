//! Lobs: shots that arc over obstacles and come down on the zombie that they were thrown at.

use serde::{Deserialize, Serialize};

use super::harm::Hit;
use super::shots::GRAZE;
use super::strikes::Patch;
use super::{Battle, Plant, Point, Sight, Uid, Zombie};
use crate::content::{Class, Dist, Element, PlantId, Pos, ShotKind, Time, Toss, Trait};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lob {
    uid: Uid,
    pub kind: ShotKind,
    plant: PlantId,
    level: u8,
    pub from: Point,
    /// Where its target was when it was thrown.
    pub to: Point,
    pub target: Uid,
    pub lands_at: Time,
    damage: i32,
    splash: i32,
    element: Element,
    stuns: bool,
}

impl Lob {
    pub const FLIGHT: Time = Time::secs(1);
}

fn is_lob_target(zombie: &Zombie) -> bool {
    zombie.is_target() && zombie.kind.def().class != Class::Thing
}

impl Battle {
    pub fn lobs(&self) -> &[Lob] {
        &self.lobs
    }

    pub(super) fn toss(&mut self, plant: &Plant, toss: &Toss) -> bool {
        if let Some(count) = toss.random {
            let everywhere = Patch::around(plant.at, self.edge().tile());
            let all =
                self.zombies_in(everywhere).filter(|&index| is_lob_target(&self.zombies[index])).collect();
            self.dice.sample(all, count).into_iter().for_each(|index| self.throw(plant, toss, index));
            return true;
        }
        let behind = Dist::tiles(plant.at.x) - GRAZE;
        let is_ahead =
            |&index: &usize| self.zombies[index].x >= behind && is_lob_target(&self.zombies[index]);
        let lane = self.lanes.row(plant.at.y).hostile.iter().copied();
        let first = lane.filter(is_ahead).min_by_key(|&index| self.zombies[index].x);
        first.map(|index| self.throw(plant, toss, index)).is_some()
    }

    fn throw(&mut self, plant: &Plant, toss: &Toss, target: usize) {
        let figures = &plant.spec().figures;
        let lucky = toss.lucky.filter(|_| self.dice.percent(figures.chance));
        let lob = Lob {
            uid: self.uid(),
            kind: lucky.unwrap_or(toss.shot),
            plant: plant.kind,
            level: plant.level,
            from: plant.at.into(),
            to: self.zombies[target].point(),
            target: self.zombies[target].uid,
            lands_at: self.now + Lob::FLIGHT,
            damage: figures.damage * toss.times * if lucky.is_some() { 2 } else { 1 },
            splash: figures.splash * toss.times,
            element: toss.element,
            stuns: toss.stuns || lucky.is_some(),
        };
        self.lobs.push(lob);
    }

    pub(super) fn tick_lobs(&mut self) {
        // Every lob flies for as long, so they land in the order thrown.
        while self.lobs.first().is_some_and(|lob| lob.lands_at <= self.now) {
            let lob = self.lobs.remove(0);
            self.land_lob(&lob);
        }
    }

    fn land_lob(&mut self, lob: &Lob) {
        let target = self.find_zombie(lob.target).filter(|&index| self.zombies[index].is_target());
        let at = target.map_or(lob.to, |index| self.zombies[index].point());
        let is_sheltered = |zombie: &Zombie| zombie.kind.def().has(Trait::TurnsLobs);
        if target.is_some_and(|index| is_sheltered(&self.zombies[index])) {
            let to = Point { x: at.x + Dist::tiles(2), ..at };
            return self.show(Sight::Thrown { shot: lob.kind, from: at, to });
        }
        let hit = Hit::shot(lob.plant, lob.level, lob.uid, lob.damage, lob.element);
        self.show(Sight::Impact { shot: lob.kind, at });
        if let Some(index) = target {
            self.hurt(index, hit);
            if lob.stuns {
                self.stun(index, hit.lasts);
            }
        }
        if lob.splash > 0 {
            let around = Patch::around(at.tile(), 1);
            let is_splashed = |&index: &usize| Some(index) != target && !is_sheltered(&self.zombies[index]);
            for index in self.zombies_in(around).filter(is_splashed).collect::<Vec<_>>() {
                self.hurt(index, Hit { damage: lob.splash, ..hit });
            }
            if lob.element == Element::Fire && self.lanes.has_ice() {
                let is_ice =
                    |at: Pos, tile: &super::Tile| around.holds(at) && tile.has(super::ObstacleKind::Ice);
                self.places(is_ice).into_iter().for_each(|at| self.break_obstacle(at));
            }
        }
    }
}
