//! A zombie's tick: wearing off its statuses, walking, and what it does to whatever is in its way.

use super::harm::Hit;
use super::{Battle, Cause, Doing, Ground, Plant, Sight, Tile, Zombie};
use crate::content::{
    Class, Contact, Dist, Family, Look, Perk, Pos, Slide, Special, Tag, Time, Trait, ZombieDef,
};

/// How near two zombies come before they fight.
const ARMS_LENGTH: Dist = Dist::tenths(6);
/// What a smash deals to a zombie, in seconds of eating.
const SMASH_IN_BITES: i32 = 18;
const BITE: Time = Time::secs(1);

/// What a zombie has come up against.
#[derive(Clone, Copy)]
enum Foe {
    /// The prey on this tile.
    Plant(Pos),
    Zombie(usize),
}

fn is_flown_over(tile: &Tile) -> bool {
    let is_low = |plant: &Plant| {
        let def = plant.kind.def();
        def.family == Family::Wall || def.has(Tag::Trap) || def.has(Tag::MoveZombies)
    };
    tile.prey().is_some_and(is_low) && !tile.plants().any(|plant| plant.spec().has(Perk::Tall))
}

impl Zombie {
    /// How fast it walks and eats, in percent.
    pub(super) fn tempo(&self) -> i32 {
        if self.chilled.is_running() { 50 } else { 100 }
    }

    pub(super) fn stride(&self, tempo: i32) -> Dist {
        self.pace * tempo / 100
    }

    pub(super) fn advance(&mut self, step: Dist, doing: Doing) {
        (self.x, self.step, self.busy_for) = (self.x + step, step, Time::ZERO);
        self.doing = if step == Dist::ZERO { Doing::Standing } else { doing };
    }

    /// The damage of its next tick of eating, and the fraction that is then carried over.
    pub(super) fn mouthful(&self, tempo: i32, difficulty: u8) -> (i32, i32) {
        // Ten ticks a second, a tempo in percent, and difficulty in thirds.
        const WHOLE: i32 = 10 * 100 * super::NORMAL_DIFFICULTY as i32;
        let eaten = self.carry + self.appetite * tempo * i32::from(difficulty);
        (eaten / WHOLE, eaten % WHOLE)
    }

    /// Eats for a tick, and gives the damage.
    pub(super) fn chew(&mut self, tempo: i32, difficulty: u8) -> i32 {
        let (damage, carry) = self.mouthful(tempo, difficulty);
        (self.carry, self.step, self.doing) = (carry, Dist::ZERO, Doing::Eating);
        self.busy_for += Time::TICK;
        if self.busy_for >= BITE {
            self.busy_for = Time::ZERO;
        }
        damage
    }
}

impl Battle {
    pub(super) fn tick_zombies(&mut self) {
        let mut turns = 0..self.zombies.len();
        while let Some(index) = self.take_routine_turns(turns.clone()) {
            if self.zombies[index].fate.is_none() {
                self.tick_zombie(index);
            }
            turns.start = index + 1;
        }
        self.lanes.zombies_walked();
        self.meet_the_house();
    }

    #[inline(never)]
    fn tick_zombie(&mut self, index: usize) {
        let zombie = &mut self.zombies[index];
        let def = zombie.kind.def();
        if def.class == Class::Thing {
            return self.tick_thing(index);
        }
        let (is_stopped, tempo) = (zombie.is_stopped(), zombie.tempo());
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
        let foe = self.foe_of(index);
        let flies =
            def.has(Trait::Flies) && matches!(foe, Some(Foe::Plant(at)) if is_flown_over(self.at(at)));
        match foe.filter(|_| !flies) {
            None => self.walk(index, def, tempo, if flies { Doing::Flying } else { Doing::Walking }),
            Some(foe) => self.attack(index, def, foe, tempo),
        }
        if def.has(Trait::Swims) {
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
        if let Some(other) = self.rival_of(zombie) {
            return Some(Foe::Zombie(other));
        }
        let at = zombie.tile();
        (!zombie.hypnotised && self.prey_at(at).is_some()).then_some(Foe::Plant(at))
    }

    /// A zombie of the other side within arm's length.
    fn rival_of(&self, zombie: &Zombie) -> Option<usize> {
        let lane = Some(self.lanes.row(zombie.row)).filter(|lane| !lane.allies.is_empty())?;
        let rivals = if zombie.hypnotised { &lane.hostile } else { &lane.allies };
        rivals.iter().copied().find(|&other| {
            let other = &self.zombies[other];
            other.fate.is_none()
                && other.hypnotised != zombie.hypnotised
                && (other.x - zombie.x).abs() <= ARMS_LENGTH
                && other.kind.def().class != Class::Thing
        })
    }

    fn walk(&mut self, index: usize, def: &ZombieDef, tempo: i32, doing: Doing) {
        let (edge, zombie) = (self.edge(), &mut self.zombies[index]);
        let is_spinning = def.has(Trait::Reflects) && zombie.act_until > self.now;
        let step = zombie.stride(if is_spinning { tempo + tempo / 10 } else { tempo });
        let from = zombie.x;
        zombie.advance(step, doing);
        let is_in_new_column = zombie.x.tile() != from.tile();
        if matches!(def.special, Some(Special::Push { .. })) {
            self.push_load(index, step);
        }
        if is_in_new_column && !def.has(Trait::Flies) {
            self.slide(index);
        }
        if from > edge {
            self.lanes.zombies_changed();
        }
        if step > Dist::ZERO && from + step > edge {
            self.dismiss(index);
        }
    }

    fn push_load(&mut self, index: usize, step: Dist) {
        for thing in index + 1..=index + self.load_of(index) {
            let thing = &mut self.zombies[thing];
            (thing.x, thing.step, thing.doing) = (thing.x + step, step, Doing::Walking);
        }
    }

    /// Moves a zombie that has stepped onto a slider.
    fn slide(&mut self, index: usize) {
        let (x, at) = (self.zombies[index].x, self.zombies[index].tile());
        if let Some(Ground::Slider(slide)) = self.tile(at).map(|tile| tile.ground) {
            let row = at.y + if slide == Slide::Up { -1 } else { 1 };
            self.move_zombie(index, x, row.clamp(1, self.level.rows), false);
        }
    }

    fn attack(&mut self, index: usize, def: &ZombieDef, foe: Foe, tempo: i32) {
        let zombie = &mut self.zombies[index];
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
            (Contact::Hex, Foe::Plant(at)) => self.hex(index, at),
            _ => self.eat(index, foe, tempo),
        }
    }

    /// Destroys a foe at a blow.
    fn overpower(&mut self, foe: Foe) {
        match foe {
            Foe::Plant(at) => {
                self.show(Sight::Beam { look: Look::Punch, from: at.into(), to: at.into() });
                self.prey_at(at).copied().inspect(|plant| self.destroy(plant));
            }
            Foe::Zombie(other) => self.kill_outright(other, Cause::Other),
        }
    }

    fn eat(&mut self, index: usize, foe: Foe, tempo: i32) {
        let zombie = &mut self.zombies[index];
        let is_new_bite = zombie.busy_for == Time::ZERO;
        let damage = zombie.chew(tempo, self.difficulty);
        match foe {
            Foe::Zombie(other) => self.hurt(other, Hit::plain(damage, Cause::Other)),
            Foe::Plant(at) => {
                zombie.submerged = false;
                if !is_new_bite || self.answer_bite(index, at) {
                    self.hurt_prey(at, damage);
                }
            }
        }
    }

    /// Has a plant do what it does when bitten, and says whether it is still there.
    fn answer_bite(&mut self, biter: usize, at: Pos) -> bool {
        let Some(&plant) = self.prey_at(at).filter(|_| !self.at(at).is_held()) else { return true };
        let def = plant.kind.def();
        for effect in if plant.empowered { &def.bitten_fed } else { &def.bitten } {
            self.run(&plant, effect, true, Some(biter));
        }
        self.living(&plant).is_some()
    }

    /// The tiles ahead of a zombie, its own first, that have something for it to attack.
    pub(super) fn prey_ahead(&self, index: usize, range: i32) -> impl Iterator<Item = Pos> {
        let from = self.zombies[index].tile();
        let tiles = (0..=range).map(move |ahead| Pos::new(from.x - ahead, from.y));
        tiles.filter(|&at| self.prey_at(at).is_some())
    }
}
