//! Ticks per CPU-second on a lawn kept at 30 shooters and 35 zombies, and with ten times the zombies.

use std::hint::black_box;

use cpu_time::ThreadTime;
use lastlawn::battle::{Battle, Cheat, Event, Order, Setup, Side};
use lastlawn::content::{Dice, Dist, Level, Named, PlantId, Pos, ZombieId};

const SHOOTERS: [&str; 6] = ["Cabbage-pult", "Snow Pea", "Repeater", "Peashooter", "Repeater", "Peashooter"];
const ZOMBIES: [&str; 3] = ["Basic", "ConeHead", "BucketHead"];
const HORDE: usize = 35;
const TICKS: u32 = 200_000;
const RUNS: usize = 5;

/// A battle, and what it takes to replace its dead.
struct Siege {
    battle: Battle,
    shooters: [PlantId; 6],
    zombies: [ZombieId; 3],
    horde: usize,
    dice: Dice,
}

impl Siege {
    fn new(horde: usize) -> Self {
        let mut siege = Self {
            battle: Battle::new(Setup::new(Level::sandbox(None), 1)),
            shooters: SHOOTERS.map(|name| PlantId::parse(name).unwrap()),
            zombies: ZOMBIES.map(|name| ZombieId::parse(name).unwrap()),
            horde,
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
        self.order(Order::Cheat(Cheat::AddSun(200)));
        self.order(Order::Plant { seed: self.shooters[at.x as usize - 1].into(), at });
    }

    /// The time of replacing the dead and of reading the events is part of the tick's.
    fn tick(&mut self) {
        while self.battle.zombies().len() < self.horde {
            let (zombie, row) = (self.dice.pick(&self.zombies).unwrap(), self.dice.between(1, 5));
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
fn ticks_per_second(horde: usize) -> f64 {
    let run = |_| {
        let (mut siege, start) = (Siege::new(horde), ThreadTime::now());
        (0..TICKS).for_each(|_| siege.tick());
        assert_eq!((siege.battle.outcome(), siege.battle.plants().count()), (None, 30));
        f64::from(TICKS) / start.elapsed().as_secs_f64()
    };
    (0..RUNS).map(run).fold(0.0, f64::max)
}

fn main() {
    let (usual, crowded) = (ticks_per_second(HORDE), ticks_per_second(10 * HORDE));
    println!("Ticks per CPU-second with 30 shooters, as the best of {RUNS} runs of {TICKS}:");
    println!("  {HORDE:3} zombies  {usual:9.0}");
    println!("  {:3} zombies  {crowded:9.0}", 10 * HORDE);
    println!("  ten times the zombies cost {:.1} times as much", usual / crowded);
}
