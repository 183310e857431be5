//! A sandbox with one plant under test, which keeps a record of what befalls each zombie.

use lastlawn::battle::{Battle, Cheat, Event, Order, Plant, Refusal, Setup, Side, Uid, Zombie};
use lastlawn::content::{Dist, Footing, Level, Named, Pos, Seed, Tide, Time, ZombieId};

/// Where the plant under test stands.
pub const HOME: Pos = Pos::new(4, 3);
/// A zombie that stands still, with 1290 health.
pub const POST: &str = "Sun Zombie";
/// A zombie that only walks and eats, with 4000 health.
pub const WALKER: &str = "Wall-nut Zombie";

#[derive(Clone, Copy, Debug)]
pub struct Specimen {
    pub name: &'static str,
    pub level: u8,
    pub fed: bool,
}

impl Specimen {
    pub fn new(name: &'static str) -> Self {
        Self { name, level: 1, fed: false }
    }

    pub fn with_food(self) -> Self {
        Self { fed: true, ..self }
    }

    pub fn seed(self) -> Seed {
        Seed::parse(self.name).unwrap()
    }
}

pub struct Record {
    uid: Uid,
    /// Where it was put.
    pub start: Pos,
    /// As it was last seen.
    pub zombie: Zombie,
    pub is_gone: bool,
    /// Whether it was ever hurt, held, slowed or turned.
    pub is_affected: bool,
    /// Health and armour lost, by tick.
    pub wounds: Vec<(Time, i32)>,
    pub steps: Vec<Dist>,
}

impl Record {
    pub fn lost(&self) -> i32 {
        self.wounds.iter().map(|(_, wound)| wound).sum()
    }

    pub fn first_wound(&self) -> i32 {
        self.wounds.first().map_or(0, |(_, wound)| *wound)
    }

    fn update(&mut self, battle: &Battle) {
        let now = battle.zombies().iter().find(|zombie| zombie.uid == self.uid);
        let wound = self.zombie.toughness() - now.map_or(0, Zombie::toughness);
        if wound > 0 {
            self.wounds.push((battle.now(), wound));
        }
        self.is_gone = now.is_none();
        now.inspect(|now| self.zombie.clone_from(now));
        let zombie = &self.zombie;
        self.is_affected |=
            wound > 0 || zombie.is_stopped() || zombie.chilled.is_running() || zombie.hypnotised;
    }
}

pub struct Lawn {
    pub battle: Battle,
    pub events: Vec<Event>,
    /// Of the zombies that the test put down, in that order.
    pub records: Vec<Record>,
    plant: Specimen,
}

impl Lawn {
    /// A lawn whose ground suits the plant, which is not yet planted.
    pub fn bare(plant: Specimen) -> Self {
        Self::custom(plant, |_| {})
    }

    pub fn custom(plant: Specimen, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = Setup::new(Level { sun: 100_000, ..Level::sandbox(None) }, 1);
        setup.owned.insert(plant.seed().card(), plant.level);
        match plant.seed().plant.def().footing {
            Footing::Land => {}
            Footing::Water => flood(&mut setup, HOME.x),
            Footing::Grave => setup.level.board.graves.push(HOME),
            Footing::Ice => encase(&mut setup, HOME),
        }
        change(&mut setup);
        Self { battle: Battle::new(setup), events: Vec::new(), records: Vec::new(), plant }
    }

    pub fn planted(plant: Specimen) -> Self {
        let mut lawn = Self::bare(plant);
        lawn.sow();
        lawn
    }

    pub fn facing(plant: Specimen, zombie: &str, tiles: &[(i32, i32)]) -> Self {
        Self::bare(plant).face(zombie, tiles)
    }

    /// Sets the plant, armed or charged, against zombies. A fed one is plucked once its food has run out,
    /// so that all that follows is the food's doing.
    pub fn face(mut self, zombie: &str, tiles: &[(i32, i32)]) -> Self {
        let is_instant = self.plant.seed().plant.def().at(1).figures.health == 0;
        if !is_instant {
            self.put(self.plant.name, HOME.into());
            self.until(|lawn| !lawn.plant().unwrap().timer.is_running());
        }
        tiles.iter().for_each(|&at| self.spawn(zombie, at));
        if is_instant {
            self.sow();
        } else if self.plant.fed {
            self.feed();
            self.until(|lawn| !lawn.plant().is_some_and(|plant| plant.barrage.is_running()));
            self.pluck();
        }
        self
    }

    pub fn try_order(&mut self, order: Order) -> Result<(), Refusal> {
        let reply = self.battle.apply(Side::Plants, order);
        self.observe();
        reply
    }

    pub fn order(&mut self, order: Order) {
        self.try_order(order).unwrap_or_else(|refusal| panic!("{:?}, {order:?}: {refusal}", self.plant));
    }

    pub fn try_put(&mut self, name: &str, at: (i32, i32)) -> Result<(), Refusal> {
        self.try_order(Order::Plant { seed: Seed::parse(name).unwrap(), at: at.into() })
    }

    pub fn put(&mut self, name: &str, at: (i32, i32)) {
        self.try_put(name, at).unwrap_or_else(|refusal| panic!("{name}: {refusal}"));
    }

    /// Plants the plant under test, and feeds it if it is to be fed.
    pub fn sow(&mut self) {
        self.put(self.plant.name, HOME.into());
        if self.plant.fed {
            self.feed();
        }
    }

    pub fn feed(&mut self) {
        if self.battle.food() == 0 {
            self.order(Order::Cheat(Cheat::AddPlantFood));
        }
        self.order(Order::Feed(HOME));
    }

    pub fn pluck(&mut self) {
        if self.plant().is_some() {
            self.order(Order::Pluck(HOME));
        }
    }

    pub fn skip_recharges(&mut self) {
        self.order(Order::Cheat(Cheat::RemoveCooldown));
    }

    pub fn spawn(&mut self, name: &str, (x, row): (i32, i32)) {
        let (zombie, index) = (ZombieId::parse(name).unwrap(), self.battle.zombies().len());
        self.order(Order::Cheat(Cheat::SpawnZombie { zombie, x: Dist::tiles(x), row }));
        let zombie = self.battle.zombies()[index].clone();
        self.records.push(Record {
            uid: zombie.uid,
            start: Pos::new(x, row),
            zombie,
            is_gone: false,
            is_affected: false,
            wounds: Vec::new(),
            steps: Vec::new(),
        });
    }

    pub fn tick(&mut self) {
        self.battle.tick();
        self.observe();
        for record in self.records.iter_mut().filter(|record| !record.is_gone) {
            record.steps.push(record.zombie.step);
        }
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 10.0).round() as u32).for_each(|_| self.tick());
        self
    }

    /// Plays until something holds, and gives the seconds that it took: infinite if over five minutes.
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> f64 {
        for tick in 0..3000 {
            if holds(self) {
                return f64::from(tick) / 10.0;
            }
            self.tick();
        }
        f64::INFINITY
    }

    /// The outermost plant on the home tile.
    pub fn plant(&self) -> Option<&Plant> {
        self.battle.tile(HOME)?.plants().next()
    }

    pub fn has_just_acted(&self) -> bool {
        self.plant().is_some_and(|plant| plant.acted_at == Some(self.battle.now()))
    }

    pub fn sun(&self) -> i32 {
        self.battle.sun(Side::Plants)
    }

    /// The first zombie that the test put down.
    pub fn target(&self) -> &Record {
        &self.records[0]
    }

    pub fn affected(&self) -> Vec<Pos> {
        self.records.iter().filter(|record| record.is_affected).map(|record| record.start).collect()
    }

    /// The health of the grave or ice on a tile; 0 if there is none.
    pub fn obstacle(&self, at: (i32, i32)) -> i32 {
        self.battle.tile(at.into()).unwrap().obstacle.map_or(0, |obstacle| obstacle.health)
    }

    fn observe(&mut self) {
        self.events.extend(self.battle.take_events());
        self.records
            .iter_mut()
            .filter(|record| !record.is_gone)
            .for_each(|record| record.update(&self.battle));
    }
}

/// Puts this column, and those right of it, under water.
pub fn flood(setup: &mut Setup, column: i32) {
    setup.level.hazards.tide = Some(Tide { line: column - 1, low: Vec::new() });
}

/// Puts a block of ice on a tile, with a post inside.
pub fn encase(setup: &mut Setup, at: impl Into<Pos>) {
    setup.level.board.frozen.push((ZombieId::parse(POST).unwrap(), at.into()));
}
