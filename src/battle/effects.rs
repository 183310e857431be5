//! Carries out one effect of a plant.

use super::{Battle, Event, Ground, ObstacleKind, Plant, Side, Sight};
use crate::content::{Bulb, Effect, Flight, Pos, Time, Volley};

impl Battle {
    /// Says whether the effect found something to do. `biter` is the zombie eating the plant, if one set this off.
    pub(super) fn run(&mut self, plant: &Plant, effect: &Effect, forced: bool, biter: Option<usize>) -> bool {
        let (figures, now) = (&plant.spec().figures, self.now);
        match effect {
            Effect::Shoot(volley) => {
                if !forced && !self.has_target(plant, volley) {
                    return false;
                }
                self.fire(plant, volley);
            }
            Effect::Bulbs(bulbs) => return self.roll_bulb(plant, bulbs),
            Effect::Lob(toss) => return self.toss(plant, toss),
            Effect::Strike(strike) => return self.strike(plant, strike, forced, biter),
            // With no one on the plants' side, the sun would only clutter the lawn.
            Effect::Produce if self.solo_side() == Side::Zombies => return false,
            Effect::Produce => {
                let doubled = if self.dice.percent(figures.chance) { 2 } else { 1 };
                self.produce(plant, plant.grown(figures.sun, now) * doubled);
                self.change(plant, |plant| plant.waiting = true);
            }
            Effect::Sun(amount) => self.produce(plant, *amount),
            Effect::Earn => {
                self.count_sun_made(plant, figures.sun);
                self.pay(Side::Plants, figures.sun);
                self.emit(Event::SunCollected { at: plant.at, amount: figures.sun });
            }
            Effect::Barrage { lasts, .. } => self.change(plant, |plant| plant.barrage = *lasts),
            Effect::Armor(armor) => self.change(plant, |plant| plant.armor = *armor),
            Effect::Heal => self.change(plant, |plant| plant.health = plant.max_health),
            Effect::Grow => {
                let grown_by = plant.spec().stages.last().copied().unwrap_or_default();
                self.change(plant, |plant| plant.born = plant.born.min(now - grown_by));
            }
            Effect::Renew => {
                let plants = self.tiles.iter_mut().flat_map(|tile| tile.stack.iter_mut().flatten());
                for kin in plants.filter(|other| other.kind == plant.kind) {
                    kin.dies_at = kin.dies_at.map(|_| now + figures.life);
                }
            }
            Effect::Arm => self.change(plant, |plant| plant.timer = Time::ZERO),
            Effect::Copies(count) => self.scatter_copies(plant, *count),
            Effect::Empower => self.change(plant, |plant| plant.empowered = true),
            Effect::Crater => {
                self.flatten(plant.at);
                self.at_mut(plant.at).ground = Ground::Crater;
            }
            Effect::Melt => {
                let is_near = |at: Pos| at.steps_to(plant.at) <= figures.range.tile();
                for at in self.places(|at, tile| is_near(at) && tile.has(ObstacleKind::Ice)) {
                    self.break_obstacle(at);
                }
            }
            Effect::Unearth => self.break_obstacle(plant.at),
            Effect::Wilt => self.spend(plant),
        }
        true
    }

    pub(super) fn fire_barrage(&mut self, plant: &Plant, is_last: bool) {
        for effect in &plant.kind.def().food {
            if let Effect::Barrage { volleys, finale, .. } = effect {
                let finale = if is_last { &finale[..] } else { &[] };
                volleys.iter().chain(finale).for_each(|volley| self.fire(plant, volley));
            }
        }
    }

    fn roll_bulb(&mut self, plant: &Plant, bulbs: &[Bulb]) -> bool {
        let (figures, now) = (&plant.spec().figures, self.now);
        let Some((slot, bulb)) = bulbs.iter().enumerate().find(|(slot, _)| plant.regrown[*slot] <= now)
        else {
            return false;
        };
        let damage = Some(figures.damage + bulb.extra);
        let volley = Volley { shot: bulb.shot, damage, flight: Flight::Ricochet, ..Volley::default() };
        let rolls = self.has_target(plant, &volley);
        if rolls {
            self.fire(plant, &volley);
            self.change(plant, |plant| plant.regrown[slot] = now + bulb.regrow + figures.growth);
        }
        rolls
    }

    fn scatter_copies(&mut self, plant: &Plant, count: usize) {
        let last_column = self.level.red_line.unwrap_or(self.level.columns);
        let free = self.places(|at, _| at.x <= last_column && self.room_for(plant.kind, at).is_ok());
        for at in self.dice.sample(free, count) {
            let copy = self.put_plant(plant.kind, at);
            copy.timer = Time::ZERO;
            let copy = copy.uid;
            self.show(Sight::Slide { plant: copy, from: plant.at });
        }
    }
}
