//! What can befall a zombie: damage, chill, poison, hypnosis and death.

use super::zombies::{Fate, Poison};
use super::{Battle, Cause, Death, Event, Loot, Plant, Point, Side, Sight, Uid, Zombie};
use crate::content::{Class, Dist, Element, Perk, PlantId, Pos, Special, Time, Trait};

/// What an instant kill deals to a boss.
const BOSS_BLOW: i32 = 1800;
const LOOT_CHANCE: i32 = 10;
const LOOT: [(Loot, usize); 3] = [(Loot::Coins, 70), (Loot::Gem, 20), (Loot::Pot, 10)];
/// What a Hypno-shroom's upgrades make of an ally's health or bite, in percent.
const ALLY_BONUS: i32 = 150;

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub damage: i32,
    pub element: Element,
    pub cause: Cause,
    /// How long its chill or poison holds.
    pub lasts: Time,
    pub poison: i32,
    pub is_shot: bool,
}

impl Hit {
    pub fn plain(damage: i32, cause: Cause) -> Self {
        Self { damage, element: Element::Plain, cause, lasts: Time::ZERO, poison: 0, is_shot: false }
    }

    pub fn shot(plant: PlantId, level: u8, blow: Uid, damage: i32, element: Element) -> Self {
        let figures = &plant.def().at(level).figures;
        let cause = Cause::Plant { plant, blow };
        Self { damage, element, cause, lasts: figures.lasts, poison: figures.poison, is_shot: true }
    }
}

impl Battle {
    pub(super) fn hurt(&mut self, index: usize, mut hit: Hit) {
        if self.zombies[index].fate.is_some() {
            return;
        }
        if hit.element != Element::Plain {
            hit.damage = self.zombies[index].suffer(hit);
        }
        if hit.damage <= 0 {
            return;
        }
        self.zombies[index].hurt_at = Some(self.now);
        let mut damage = hit.damage;
        while hit.element != Element::Poison
            && let Some(armor) = self.zombies[index].armor.first_mut()
        {
            armor.health -= damage;
            if armor.health > 0 {
                return;
            }
            damage = -armor.health;
            self.strip(index, 0);
        }
        self.wound(index, damage, hit.cause);
    }

    /// Damage that has got past any armour.
    pub(super) fn wound(&mut self, index: usize, damage: i32, cause: Cause) {
        let zombie = &mut self.zombies[index];
        zombie.health -= damage;
        if zombie.health <= 0 {
            self.kill(index, cause);
        }
    }

    fn strip(&mut self, index: usize, piece: usize) {
        let zombie = &mut self.zombies[index];
        let sight = Sight::ArmorLost { armor: zombie.armor.remove(piece).kind, at: zombie.point() };
        if let Some(Special::Rage { times }) = zombie.kind.def().special
            && zombie.armor.is_empty()
        {
            (zombie.pace, zombie.appetite, zombie.gear) =
                (zombie.pace * times, zombie.appetite * times, false);
        }
        self.show(sight);
    }

    pub(super) fn disarm(&mut self, index: usize) {
        if let Some(piece) = self.zombies[index].armor.iter().position(|armor| armor.kind.is_magnetic()) {
            self.strip(index, piece);
        }
    }

    /// Stops a zombie; one that cannot be frozen is chilled for as long.
    pub(super) fn freeze(&mut self, index: usize, lasts: Time) {
        let zombie = &mut self.zombies[index];
        let def = zombie.kind.def();
        let can_freeze = self.level.freezes() && !def.has(Trait::NeverFrozen) && def.class != Class::Boss;
        let status = if can_freeze { &mut zombie.frozen } else { &mut zombie.chilled };
        *status = lasts.max(*status);
    }

    pub(super) fn stun(&mut self, index: usize, lasts: Time) {
        let zombie = &mut self.zombies[index];
        if zombie.kind.def().class != Class::Boss {
            zombie.stunned = lasts.max(zombie.stunned);
        }
    }

    pub(super) fn hypnotise(&mut self, index: usize, by: &Plant) {
        for thing in index + 1..=index + self.load_of(index) {
            self.zombies[thing].pusher = None;
        }
        let zombie = &mut self.zombies[index];
        (zombie.hypnotised, zombie.submerged, zombie.poison) = (true, false, None);
        // Even one that never walked must leave the lawn in the end.
        zombie.pace = zombie.pace.abs().max(Dist::tenths(1) / 10);
        if by.spec().has(Perk::ToughAlly) {
            zombie.max_health = zombie.max_health * ALLY_BONUS / 100;
            zombie.health = zombie.health * ALLY_BONUS / 100;
        }
        if by.spec().has(Perk::StrongAlly) {
            zombie.appetite = zombie.appetite * ALLY_BONUS / 100;
        }
        self.tally.departures = true;
    }

    pub(super) fn kill_outright(&mut self, index: usize, cause: Cause) {
        if self.zombies[index].kind.def().class == Class::Boss {
            self.hurt(index, Hit::plain(BOSS_BLOW, cause));
        } else {
            self.kill(index, cause);
        }
    }

    /// Kills those chosen, and any chosen that come out of them.
    pub(super) fn kill_all(&mut self, cause: Cause, chosen: impl Fn(&Zombie) -> bool) {
        let mut index = 0;
        while let Some(zombie) = self.zombies.get(index) {
            if chosen(zombie) {
                self.kill(index, cause);
            }
            index += 1;
        }
    }

    pub(super) fn kill(&mut self, index: usize, cause: Cause) {
        let zombie = &mut self.zombies[index];
        if zombie.fate.is_some() {
            return;
        }
        let (def, point, hostile) = (zombie.kind.def(), zombie.point(), zombie.is_hostile());
        zombie.fate = Some(Fate::Died);
        self.tally.departures = true;
        if def.class == Class::Thing {
            self.show(Sight::Shatter { at: point, icy: def.has(Trait::Melts) });
        } else {
            let zombie = &self.zombies[index];
            let (at, age) = (self.nearest_tile(point), self.now - zombie.born);
            self.tally.kills += u32::from(hostile);
            self.emit(Event::ZombieDied(Death { zombie: zombie.kind, at, point, cause, age, hostile }));
        }
        if let Some(Special::Release { zombie, count }) = &def.special
            && let Some(kind) = zombie.get()
        {
            for place in 0..*count {
                self.spawn(kind, Point { x: point.x + Dist::tenths(3) * place, ..point });
            }
        }
    }

    fn nearest_tile(&self, point: Point) -> Pos {
        Pos::new(point.x.tile().clamp(1, self.level.columns), point.y.tile())
    }

    /// What a dead zombie drops. It comes after the tick's deaths, so that a mower's victims stay together.
    pub(super) fn leave_behind(&mut self, index: usize) {
        let zombie = &self.zombies[index];
        let (def, at) = (zombie.kind.def(), self.nearest_tile(zombie.point()));
        let (stolen, glowing, is_kill) =
            (zombie.stolen, zombie.glowing, !zombie.hypnotised && def.class != Class::Thing);
        match def.special {
            Some(Special::DrawSun { .. }) => self.pay(Side::Plants, stolen),
            Some(Special::Laser { .. }) if stolen > 1 => self.leave_sun(at, stolen / 2, None),
            _ => {}
        }
        if glowing {
            self.gain_food(at, true);
        }
        if is_kill
            && self.loot
            && self.dice.percent(LOOT_CHANCE)
            && let Some((loot, _)) = self.dice.weighted(&LOOT, |(_, weight)| weight)
        {
            self.emit(Event::LootDropped { at, loot });
        }
    }
}

impl Zombie {
    /// Takes what a hit's element does besides damage, and gives the damage that it then deals.
    fn suffer(&mut self, hit: Hit) -> i32 {
        let def = self.kind.def();
        match hit.element {
            Element::Plain => {}
            Element::Fire => {
                (self.chilled, self.frozen) = (Time::ZERO, Time::ZERO);
                self.gear |= matches!(def.special, Some(Special::Torch));
                if def.has(Trait::Melts) {
                    return self.health;
                } else if def.has(Trait::Fireproof) && hit.is_shot {
                    return 0;
                }
            }
            _ if def.class == Class::Thing => {}
            Element::Ice => {
                self.chilled = self.chilled.max(hit.lasts);
                self.gear &= !matches!(def.special, Some(Special::Torch | Special::Dynamite));
            }
            Element::Poison => {
                // A fresh dose keeps the beat of the last, or quick shots would keep it from ever hurting.
                let beat = self.poison.map_or(0, |poison| (hit.lasts - poison.left).0.rem_euclid(1000));
                self.poison =
                    Some(Poison { left: hit.lasts - Time(beat), rate: hit.poison, cause: hit.cause });
            }
        }
        hit.damage
    }
}
