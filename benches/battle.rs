//! Ticks per CPU-second on a lawn kept at 30 shooters and 35 zombies, and with ten times the zombies.

use std::hint::black_box;

use cpu_time::ThreadTime;
use lastlawn::battle::{Battle, Cheat, Event, MAX_SUN, Order, Setup, Side};
use lastlawn::content::{Dice, Dist, Level, Named, PlantId, Pos, ZombieId};

const SHOOTERS: [&str; 6] = ["Cabbage-pult", "Snow Pea", "Repeater", "Peashooter", "Repeater", "Peashooter"];
/// At 35, the first kind dies as it walks. The second reaches the shooters, and eats several a second.
const HORDES: [&[&str]; 2] = [&["Basic"], &["Basic", "ConeHead", "BucketHead"]];
const COUNT: usize = 35;
const TICKS: u32 = 50_000;
const RUNS: usize = 5;

/// A battle, and what it takes to replace its dead.
struct Siege {
    battle: Battle,
    shooters: [PlantId; 6],
    kinds: Vec<ZombieId>,
    count: usize,
    dice: Dice,
}

impl Siege {
    fn new(horde: &[&str], count: usize) -> Self {
        let mut siege = Self {
            battle: Battle::new(Setup::new(Level::sandbox(None), 1)),
            shooters: SHOOTERS.map(|name| PlantId::parse(name).unwrap()),
            kinds: horde.iter().map(|name| ZombieId::parse(name).unwrap()).collect(),
            count,
            dice: Dice::new(1, 0),
        };
        siege.order(Order::Cheat(Cheat::RemoveCooldown));
        Pos::grid(6, 5).for_each(|at| siege.plant(at));
        siege
    }

    fn order(&mut self, order: Order) {
        self.battle.apply(Side::Plants, order).unwrap();
    }

    fn plant(&mut self, at: Pos) {
        if self.battle.sun(Side::Plants) < 200 {
            self.order(Order::Cheat(Cheat::AddSun(MAX_SUN)));
        }
        self.order(Order::Plant { seed: self.shooters[at.x as usize - 1].into(), at });
    }

    /// The time of replacing the dead and of reading the events is part of the tick's.
    fn tick(&mut self) {
        while self.battle.zombies().len() < self.count {
            let (zombie, row) = (self.dice.pick(&self.kinds).unwrap(), self.dice.between(1, 5));
            self.order(Order::Cheat(Cheat::SpawnZombie { zombie, x: Dist::tenths(94), row }));
        }
        self.battle.tick();
        let eaten = self.battle.take_events().filter_map(|event| match black_box(event) {
            Event::PlantDestroyed { at, .. } => Some(at),
            _ => None,
        });
        eaten.collect::<Vec<_>>().into_iter().for_each(|at| self.plant(at));
    }
}

/// The best of several runs, since a busy machine only ever slows one down.
fn ticks_per_second(horde: &[&str], count: usize) -> f64 {
    let run = |_| {
        let (mut siege, start) = (Siege::new(horde, count), ThreadTime::now());
        (0..TICKS).for_each(|_| siege.tick());
        assert_eq!((siege.battle.outcome(), siege.battle.plants().count()), (None, 30));
        f64::from(TICKS) / start.elapsed().as_secs_f64()
    };
    (0..RUNS).map(run).fold(0.0, f64::max)
}

fn main() {
    println!("Ticks per CPU-second against 30 shooters, as the best of {RUNS} runs of {TICKS}:");
    println!("  {:28}{COUNT:9}{:9}  cost ratio", "zombies", 10 * COUNT);
    for horde in HORDES {
        let (usual, crowded) = (ticks_per_second(horde, COUNT), ticks_per_second(horde, 10 * COUNT));
        println!("  {:28}{usual:9.0}{crowded:9.0}{:12.1}", horde.join(", "), usual / crowded);
    }
}
