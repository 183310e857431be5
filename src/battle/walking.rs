//! A zombie's tick: wearing off its statuses, walking, and what it does to whatever is in its way.

use super::harm::Hit;
use super::{Battle, Cause, Doing, Ground, Plant, Sight, Tile};
use crate::content::{Class, Contact, Dist, Family, Look, Perk, Pos, Slide, Special, Tag, Time, Trait};

/// How near two zombies come before they fight.
const ARMS_LENGTH: Dist = Dist::tenths(6);
/// What a smash deals to a zombie, in seconds of eating.
const SMASH_IN_BITES: i32 = 18;
const BITE: Time = Time::secs(1);

/// What a zombie has come up against.
#[derive(Clone, Copy)]
enum Foe {
    Plant(Plant),
    Zombie(usize),
}

fn is_flown_over(plant: &Plant) -> bool {
    let def = plant.kind.def();
    def.family == Family::Wall || def.has(Tag::Trap) || def.has(Tag::MoveZombies)
}

fn is_tall(tile: &Tile) -> bool {
    tile.plants().any(|plant| plant.spec().has(Perk::Tall))
}

impl Battle {
    pub(super) fn tick_zombies(&mut self) {
        for index in 0..self.zombies.len() {
            if self.zombies[index].fate.is_none() {
                self.tick_zombie(index);
            }
        }
        self.meet_the_house();
    }

    fn tick_zombie(&mut self, index: usize) {
        let zombie = &mut self.zombies[index];
        let def = zombie.kind.def();
        if def.class == Class::Thing {
            return self.tick_thing(index);
        }
        let (is_stopped, is_chilled) = (zombie.is_stopped(), zombie.chilled.is_running());
        zombie.step = Dist::ZERO;
        zombie.chilled.count_down();
        if is_stopped {
            zombie.frozen.count_down();
            zombie.stunned.count_down();
        }
        if zombie.poison.is_some() && !self.survives_poison(index) {
            return;
        }
        if is_stopped || def.class == Class::Boss {
            return;
        }
        if let Some(special) = &def.special
            && !self.zombies[index].hypnotised
            && self.tick_special(index, special)
        {
            return;
        }
        let tempo = if is_chilled { 50 } else { 100 };
        match self.foe_of(index) {
            None => self.walk(index, tempo, Doing::Walking),
            Some(Foe::Plant(plant))
                if def.has(Trait::Flies) && is_flown_over(&plant) && !is_tall(self.at(plant.at)) =>
            {
                self.walk(index, tempo, Doing::Flying);
            }
            Some(foe) => self.attack(index, foe, tempo),
        }
        if !def.traits.is_empty() && def.has(Trait::Swims) {
            let is_wet = self.is_water(self.zombies[index].x.tile());
            let zombie = &mut self.zombies[index];
            zombie.submerged = is_wet && zombie.doing == Doing::Walking && !zombie.hypnotised;
        }
    }

    fn survives_poison(&mut self, index: usize) -> bool {
        let zombie = &mut self.zombies[index];
        if let Some(mut poison) = zombie.poison {
            zombie.poison = (!poison.left.count_down()).then_some(poison);
            if poison.left.0 % BITE.0 == 0 {
                self.wound(index, poison.rate, poison.cause);
            }
        }
        self.zombies[index].fate.is_none()
    }

    /// A pushed thing crushes what it meets, but only while it moves.
    fn tick_thing(&mut self, index: usize) {
        let thing = &mut self.zombies[index];
        if std::mem::take(&mut thing.doing) != Doing::Walking {
            thing.step = Dist::ZERO;
        } else if let Some(foe) = self.foe_of(index) {
            self.overpower(foe);
        }
    }

    fn foe_of(&self, index: usize) -> Option<Foe> {
        let zombie = &self.zombies[index];
        let lane = self.lanes.row(zombie.row);
        if !lane.allies.is_empty() {
            let rivals = if zombie.hypnotised { &lane.hostile } else { &lane.allies };
            let is_in_reach = |&&other: &&usize| {
                let other = &self.zombies[other];
                other.fate.is_none()
                    && other.hypnotised != zombie.hypnotised
                    && (other.x - zombie.x).abs() <= ARMS_LENGTH
                    && other.kind.def().class != Class::Thing
            };
            if let Some(&other) = rivals.iter().find(is_in_reach) {
                return Some(Foe::Zombie(other));
            }
        }
        self.tile(zombie.tile())?.prey().filter(|_| !zombie.hypnotised).map(|&plant| Foe::Plant(plant))
    }

    fn walk(&mut self, index: usize, tempo: i32, doing: Doing) {
        let zombie = &mut self.zombies[index];
        let def = zombie.kind.def();
        let is_spinning = zombie.act_until > self.now && def.has(Trait::Reflects);
        let step = zombie.pace * (tempo + if is_spinning { tempo / 10 } else { 0 }) / 100;
        let column = zombie.x.tile();
        (zombie.x, zombie.step, zombie.busy_for) = (zombie.x + step, step, Time::ZERO);
        zombie.doing = if step == Dist::ZERO { Doing::Standing } else { doing };
        let (x, at) = (zombie.x, zombie.tile());
        if def.special.is_some() {
            for thing in index + 1..=index + self.load_of(index) {
                let thing = &mut self.zombies[thing];
                (thing.x, thing.step, thing.doing) = (thing.x + step, step, Doing::Walking);
            }
        }
        if at.x != column
            && let Some(Ground::Slider(slide)) = self.tile(at).map(|tile| tile.ground)
            && !def.has(Trait::Flies)
        {
            let row = at.y + if slide == Slide::Up { -1 } else { 1 };
            self.move_zombie(index, x, row.clamp(1, self.level.rows), false);
        }
        if step > Dist::ZERO && x > self.edge() {
            self.dismiss(index);
        }
    }

    fn attack(&mut self, index: usize, foe: Foe, tempo: i32) {
        let zombie = &mut self.zombies[index];
        let def = zombie.kind.def();
        if zombie.gear && matches!(def.special, Some(Special::Charge { .. })) {
            zombie.gear = false;
            zombie.set_speed(def.speed);
            return self.overpower(foe);
        }
        match (def.contact, foe) {
            (Contact::Smash(swing), _) => {
                (zombie.doing, zombie.busy_for) =
                    (Doing::WindingUp, zombie.busy_for + Time::TICK * tempo / 100);
                if zombie.busy_for >= swing {
                    (zombie.busy_for, zombie.act_until) = (Time::ZERO, self.now + Time(500));
                    let damage = zombie.appetite * SMASH_IN_BITES;
                    match foe {
                        Foe::Plant(_) => self.overpower(foe),
                        Foe::Zombie(other) => {
                            self.hurt(other, Hit::plain(self.toughened(damage), Cause::Other))
                        }
                    }
                }
            }
            (Contact::Crush, Foe::Plant(_)) => self.overpower(foe),
            (Contact::Squash, Foe::Plant(_)) => {
                self.overpower(foe);
                self.kill(index, Cause::Other);
            }
            (Contact::Hex, Foe::Plant(plant)) => self.hex(index, plant.at),
            _ => self.eat(index, foe, tempo),
        }
    }

    /// Destroys a foe at a blow.
    fn overpower(&mut self, foe: Foe) {
        match foe {
            Foe::Plant(plant) => {
                self.show(Sight::Beam { look: Look::Punch, from: plant.at.into(), to: plant.at.into() });
                self.destroy(&plant);
            }
            Foe::Zombie(other) => self.kill_outright(other, Cause::Other),
        }
    }

    fn eat(&mut self, index: usize, foe: Foe, tempo: i32) {
        // Ten ticks a second, a tempo in percent, and difficulty in thirds.
        const WHOLE: i32 = 10 * 100 * super::NORMAL_DIFFICULTY as i32;
        let zombie = &mut self.zombies[index];
        let is_new_bite = zombie.busy_for == Time::ZERO;
        zombie.busy_for += Time::TICK;
        if zombie.busy_for >= BITE {
            zombie.busy_for = Time::ZERO;
        }
        zombie.carry += zombie.appetite * tempo * i32::from(self.difficulty);
        let damage = zombie.carry / WHOLE;
        (zombie.carry, zombie.doing) = (zombie.carry % WHOLE, Doing::Eating);
        match foe {
            Foe::Zombie(other) => self.hurt(other, Hit::plain(damage, Cause::Other)),
            Foe::Plant(plant) => {
                zombie.submerged = false;
                if is_new_bite && !self.at(plant.at).is_held() {
                    let def = plant.kind.def();
                    for effect in if plant.empowered { &def.bitten_fed } else { &def.bitten } {
                        self.run(&plant, effect, true, Some(index));
                    }
                }
                self.hurt_plant(&plant, damage);
            }
        }
    }

    /// The tiles ahead of a zombie, its own first, that have something for it to attack.
    pub(super) fn prey_ahead(&self, index: usize, range: i32) -> impl Iterator<Item = Pos> {
        let from = self.zombies[index].tile();
        let tiles = (0..=range).map(move |ahead| Pos::new(from.x - ahead, from.y));
        tiles.filter(|&at| self.tile(at).is_some_and(|tile| tile.prey().is_some()))
    }
}
