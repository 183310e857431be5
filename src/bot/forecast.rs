//! A rough guess at how one lane's fight will go, a second at a time, if nobody adds to it.

use super::role::{Blast, Fire, Path, Role};
use crate::battle::{Battle, Plant, Zombie};
use crate::content::{Contact, Dist, Element, House, PlantId, Pos, Special, Trait, ZombieDef, ZombieId};

/// How many seconds it looks ahead.
const HORIZON: i32 = 80;
/// It counts only the nearest of a crowd, which keeps it cheap.
const MOST_INVADERS: usize = 30;
/// What these losses count as, in sun.
const DEFEAT: i32 = 4000;
const MOWER: i32 = 900;
/// This much zombie health counts as one sun.
const HEALTH_PER_SUN: i32 = 12;
/// The percent of a bought zombie's health to count on, so that a push that only just fails is not repeated.
const TRUSTED_HEALTH: i32 = 85;
/// The bite of a zombie that destroys a plant at a touch.
const CRUSH: i32 = 100_000;
/// How long an ice shot slows a zombie.
const CHILL_SECONDS: i32 = 10;

#[derive(Clone, Copy)]
struct Defender {
    column: i32,
    health: i32,
    worth: i32,
    role: Role,
    /// Seconds until it can act.
    ready_in: i32,
}

#[derive(Clone, Copy)]
struct Invader {
    def: &'static ZombieDef,
    x: Dist,
    health: i32,
    /// Tiles a second toward the house.
    speed: Dist,
    /// It still has its flame or its run-up.
    gear: bool,
    /// The seconds until which these last.
    chilled: i32,
    stopped: i32,
}

#[derive(Clone)]
pub struct Lane {
    pub row: i32,
    defenders: Vec<Defender>,
    /// The fire of plants in other lanes that reaches this one, and their columns.
    support: Vec<(i32, Fire)>,
    /// The column and health of each grave and block of ice.
    obstacles: Vec<(i32, i32)>,
    invaders: Vec<Invader>,
    /// Where a zombie has got through, and what that costs.
    line: Dist,
    breach: i32,
    shore: i32,
    difficulty: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    /// What the plants stand to lose, in sun. A loss counts for less the later it comes.
    pub harm: i32,
    /// The zombies' health at the start, in sun.
    pub bulk: i32,
    /// Seconds until the first loss, if there is one.
    pub first_loss: Option<i32>,
}

impl Forecast {
    pub fn danger(&self) -> i32 {
        self.harm + self.bulk
    }

    fn lose(&mut self, worth: i32, second: i32) {
        self.harm += worth * (HORIZON + 20 - second) / (HORIZON + 20);
        self.first_loss = self.first_loss.or((worth > 0).then_some(second));
    }
}

impl Defender {
    fn new(battle: &Battle, kind: PlantId, column: i32) -> Self {
        let (figures, role) = (&kind.def().at(1).figures, Role::of(kind));
        let share_of_defeat = battle.level().lose.plants.map_or(0, |most| DEFEAT / 2 / most as i32);
        let worth = match role {
            Role::Trap(_) => 0,
            Role::Wall | Role::Pad => figures.cost / 2 + share_of_defeat,
            _ => figures.cost + 50 + share_of_defeat,
        };
        Self { column, health: figures.health, worth, role, ready_in: figures.delay.whole_secs() }
    }

    fn standing(battle: &Battle, plant: &Plant, is_held: bool) -> Self {
        let new = Self::new(battle, plant.kind, plant.at.x);
        Self {
            health: plant.health + plant.armor,
            worth: if plant.guarded { DEFEAT } else { new.worth },
            role: if is_held { Role::Other } else { Role::at(plant.kind, plant.spec()) },
            ready_in: plant.timer.whole_secs().min(new.ready_in),
            ..new
        }
    }
}

impl Invader {
    fn seen(zombie: &Zombie) -> Self {
        Self {
            def: zombie.kind.def(),
            x: zombie.x,
            health: zombie.toughness(),
            speed: zombie.pace * -10,
            gear: zombie.gear,
            chilled: zombie.chilled.whole_secs(),
            stopped: zombie.frozen.max(zombie.stunned).whole_secs(),
        }
    }

    /// A lit torch burns a plant from a tile away, which no mine can answer.
    fn has_torch(&self) -> bool {
        self.gear && self.def.special == Some(Special::Torch)
    }

    fn suffer(&mut self, blast: &Blast, second: i32) {
        self.health -= blast.damage;
        self.stopped = self.stopped.max(second + blast.stops);
    }

    /// The damage that it does to a plant in a second.
    fn bite(&mut self, difficulty: i32) -> i32 {
        match (&self.def.special, self.def.contact) {
            (Some(Special::Charge { .. }), _) if self.gear => {
                (self.gear, self.speed) = (false, self.def.speed);
                CRUSH
            }
            _ if self.has_torch() => CRUSH,
            (Some(Special::Rage { times }), _) => self.def.eats * times * difficulty / 3,
            (_, Contact::Eat) => self.def.eats * difficulty / 3,
            _ => CRUSH,
        }
    }
}

impl Lane {
    pub fn all(battle: &Battle) -> Vec<Self> {
        (1..=battle.level().rows).map(|row| Self::seen(battle, row)).collect()
    }

    fn seen(battle: &Battle, row: i32) -> Self {
        let level = battle.level();
        let breach = match (level.house, battle.is_guarded(row)) {
            (House::Brains, false) => 0,
            (House::Mowers, true) if level.lose.dead_line.is_none() => MOWER,
            _ => DEFEAT,
        };
        let is_here = |zombie: &&Zombie| {
            (zombie.row..=zombie.last_row()).contains(&row) && !zombie.hypnotised && !zombie.encased
        };
        let mut lane = Self {
            row,
            defenders: Vec::new(),
            support: Vec::new(),
            obstacles: Vec::new(),
            invaders: battle.zombies().iter().filter(is_here).map(Invader::seen).collect(),
            line: Dist::tiles(level.lose.dead_line.unwrap_or(0)) + Dist::HALF,
            breach,
            shore: battle.shore().unwrap_or(i32::MAX),
            difficulty: battle.difficulty().into(),
        };
        lane.invaders.sort_by_key(|invader| invader.x);
        lane.invaders.truncate(MOST_INVADERS);
        for (at, tile) in battle.tiles() {
            if at.y == row {
                lane.obstacles.extend(tile.obstacle.map(|obstacle| (at.x, obstacle.health)));
                let standing = tile.plants().filter(|plant| plant.max_health > 0 && tile.cat.is_none());
                lane.defenders
                    .extend(standing.map(|plant| Defender::standing(battle, plant, tile.is_held())));
            } else if !tile.is_held() {
                let fires = tile.plants().filter_map(|plant| Role::of(plant.kind).fire());
                lane.support
                    .extend(fires.filter(|fire| (at.y - row).abs() <= fire.lanes).map(|fire| (at.x, fire)));
            }
        }
        lane
    }

    pub fn is_invaded(&self) -> bool {
        !self.invaders.is_empty()
    }

    /// The attacks that cover it.
    pub fn fires(&self) -> impl Iterator<Item = Fire> {
        let own = self.defenders.iter().filter_map(|defender| defender.role.fire());
        own.chain(self.support.iter().map(|(_, fire)| *fire))
    }

    /// Their damage a second.
    pub fn firepower(&self) -> i32 {
        self.fires().map(|fire| fire.rate).sum()
    }

    /// The lane as it would be with a plant put down at `at`, if that reaches it.
    pub fn with_plant(&self, battle: &Battle, plant: PlantId, at: Pos) -> Option<Self> {
        let (defender, lanes_off) = (Defender::new(battle, plant, at.x), (at.y - self.row).abs());
        match defender.role {
            Role::Bomb(blast) if lanes_off <= blast.lanes => {
                let mut lane = self.clone();
                let is_hit = |invader: &&mut Invader| (invader.x.tile() - at.x).abs() <= blast.columns;
                lane.invaders.iter_mut().filter(is_hit).for_each(|invader| invader.suffer(&blast, 0));
                Some(lane)
            }
            _ if lanes_off == 0 => {
                let mut lane = self.clone();
                lane.defenders.push(defender);
                Some(lane)
            }
            _ => None,
        }
    }

    pub fn with_zombies(&self, zombie: ZombieId, count: usize, column: i32) -> Self {
        let def = zombie.def();
        let toughness = def.health + def.armor.iter().map(|(_, health)| health).sum::<i32>();
        let speed = if let Some(Special::Charge { speed }) = def.special { speed } else { def.speed };
        let (x, health) = (Dist::tiles(column), toughness * self.difficulty / 3 * TRUSTED_HEALTH / 100);
        let mut lane = self.clone();
        let invader = Invader { def, x, health, speed, gear: true, chilled: 0, stopped: 0 };
        lane.invaders.extend(std::iter::repeat_n(invader, count));
        lane
    }

    pub fn forecast(mut self) -> Forecast {
        let mut forecast = Forecast::default();
        self.invaders.retain(|invader| invader.health > 0);
        forecast.bulk = self.invaders.iter().map(|invader| invader.health).sum::<i32>() / HEALTH_PER_SUN;
        for second in 0..HORIZON {
            if self.invaders.iter().all(|invader| invader.speed == Dist::ZERO) {
                break;
            }
            self.invaders.sort_by_key(|invader| invader.x);
            self.defend(second);
            self.invaders.retain(|invader| invader.health > 0);
            self.invade(second, &mut forecast);
            if self.invaders.iter().any(|invader| invader.x <= self.line && invader.speed > Dist::ZERO) {
                forecast.lose(self.breach, second);
                break;
            }
        }
        forecast
    }

    fn defend(&mut self, second: i32) {
        for index in 0..self.support.len() {
            let (column, fire) = self.support[index];
            self.shoot(column, &fire, second);
        }
        for index in 0..self.defenders.len() {
            let Defender { column, role, ready_in, .. } = self.defenders[index];
            match role {
                _ if ready_in > second => {}
                Role::Attacker(fire) => self.defenders[index].health -= self.shoot(column, &fire, second),
                Role::Trap(blast) if self.spring(column, &blast, second) => self.defenders[index].health = 0,
                _ => {}
            }
        }
    }

    /// Gives the damage that comes back at the plant.
    fn shoot(&mut self, column: i32, fire: &Fire, second: i32) -> i32 {
        let is_open = |invader: &Invader| {
            let at = invader.x.tile();
            let is_under = at >= self.shore && invader.def.has(Trait::Swims) && fire.path != Path::Lobbed;
            invader.health > 0 && !is_under && (column - fire.behind..=column + fire.ahead).contains(&at)
        };
        let Some(first) = self.invaders.iter().position(is_open) else { return 0 };
        let Invader { x, def, .. } = self.invaders[first];
        let is_between = |(at, health): &&mut (i32, i32)| *health > 0 && (column..x.tile()).contains(at);
        if fire.path == Path::Straight
            && let Some((_, health)) = self.obstacles.iter_mut().find(is_between)
        {
            *health -= fire.rate;
        } else if fire.hurts(def) {
            let near = self.invaders[first..].iter_mut().take_while(|other| other.x - x < Dist::tenths(15));
            for (invader, damage) in near.zip([fire.rate, fire.spill, fire.spill]).filter(|hit| hit.1 > 0) {
                invader.health -= damage;
                if fire.element == Element::Ice {
                    invader.chilled = second + CHILL_SECONDS;
                    invader.gear &= def.special != Some(Special::Torch);
                }
            }
        } else if def.has(Trait::Reflects) {
            return fire.rate;
        }
        0
    }

    /// Says whether a zombie set the trap off.
    fn spring(&mut self, column: i32, blast: &Blast, second: i32) -> bool {
        let is_caught = |invader: &&mut Invader| {
            invader.health > 0
                && (invader.x.tile() - column).abs() <= blast.columns
                && !invader.def.has(Trait::Flies)
                && !(invader.has_torch() && blast.columns == 0 && blast.stops == 0)
        };
        let most = if blast.hits_all { usize::MAX } else { 1 };
        let caught = self.invaders.iter_mut().filter(is_caught).take(most);
        caught.map(|invader| invader.suffer(blast, second)).count() > 0
    }

    fn invade(&mut self, second: i32, forecast: &mut Forecast) {
        for invader in self.invaders.iter_mut().filter(|invader| invader.stopped <= second) {
            let slowness = if invader.chilled > second { 2 } else { 1 };
            let (column, flies) = (invader.x.tile(), invader.def.has(Trait::Flies));
            let is_met = |defender: &&mut Defender| {
                let is_flown_over = flies && matches!(defender.role, Role::Wall | Role::Trap(_));
                defender.column == column && defender.health > 0 && !is_flown_over
            };
            match self.defenders.iter_mut().find(is_met) {
                Some(defender) => defender.health -= invader.bite(self.difficulty) / slowness,
                None => invader.x -= invader.speed / slowness,
            }
        }
        for lost in self.defenders.extract_if(.., |defender| defender.health <= 0) {
            forecast.lose(lost.worth, second);
        }
    }
}
