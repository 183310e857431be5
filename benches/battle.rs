//! Ticks per CPU-second on a lawn kept at 30 attackers and 35 machines, and with ten times the machines.

use std::hint::black_box;

use cpu_time::ThreadTime;
use lastlawn::battle::{Battle, Cheat, Event, MAX_SUN, Order, Setup};
use lastlawn::content::{Dice, Dist, Level, MachineId, Named, PlantId, Pos, Side};

/// From the shed outwards. All but the first have a gift, and the Sycamores shade each other.
const ATTACKERS: [&str; 6] = ["sycamore", "bittercress", "dandelion", "gorse", "lavender", "nettle"];
/// The first horde has no rules of its own. The second has casings, and machines that boil, scald and veer.
const HORDES: [&[&str]; 2] = [&["toaster"], &["toaster", "kettle", "microwave", "filing-cabinet", "trolley"]];
const COUNT: usize = 35;
const TICKS: u32 = 20_000;
const RUNS: usize = 5;

/// A battle, and what it takes to replace its dead.
struct Siege {
    battle: Battle,
    attackers: [PlantId; 6],
    kinds: Vec<MachineId>,
    missing: usize,
    dice: Dice,
}

impl Siege {
    fn new(horde: &[&str], count: usize) -> Self {
        let mut siege = Self {
            battle: Battle::new(&Setup::new(Level { tarmac: 3, ..Level::sandbox(None) }, 1)),
            attackers: ATTACKERS.map(|name| PlantId::parse(name).unwrap()),
            kinds: horde.iter().map(|name| MachineId::parse(name).unwrap()).collect(),
            missing: count,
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
        if self.battle.sun(Side::Plants) < 300 {
            self.order(Order::Cheat(Cheat::AddSun(MAX_SUN)));
        }
        self.order(Order::Plant { plant: self.attackers[at.x as usize - 1], at });
    }

    /// The time of replacing the dead and of reading the events is part of the tick's.
    fn tick(&mut self) {
        for _ in 0..std::mem::take(&mut self.missing) {
            let (machine, row) = (self.dice.pick(&self.kinds).unwrap(), self.dice.between(1, 5));
            self.order(Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tenths(94), row }));
            // Its fall will crack the tarmac, so some is laid again.
            let at = Pos::new(self.dice.between(7, 9), row);
            self.order(Order::Cheat(Cheat::Pave(at)));
        }
        self.battle.tick();
        let mut eaten = Vec::new();
        for event in self.battle.take_events() {
            match black_box(event) {
                Event::PlantDestroyed { at, .. } => eaten.push(at),
                Event::MachineDied { .. } => self.missing += 1,
                _ => {}
            }
        }
        eaten.into_iter().for_each(|at| self.plant(at));
    }
}

/// The best of several runs, since a busy machine only ever slows one down.
fn ticks_per_second(horde: &[&str], count: usize) -> f64 {
    let ticks = TICKS * COUNT as u32 / count as u32;
    let run = |_| {
        let (mut siege, start) = (Siege::new(horde, count), ThreadTime::now());
        (0..ticks).for_each(|_| siege.tick());
        let (seconds, view) = (start.elapsed().as_secs_f64(), siege.battle.view());
        assert_eq!((view.outcome, view.plants().count()), (None, 30));
        assert_eq!(view.machines().count() + siege.missing, count);
        f64::from(ticks) / seconds
    };
    (0..RUNS).map(run).fold(0.0, f64::max)
}

fn main() {
    println!("Ticks per CPU-second against 30 attackers, as the best of {RUNS} runs:");
    println!("  {:52}{COUNT:9}{:9}  cost ratio", "machines", 10 * COUNT);
    for horde in HORDES {
        let (usual, crowded) = (ticks_per_second(horde, COUNT), ticks_per_second(horde, 10 * COUNT));
        println!("  {:52}{usual:9.0}{crowded:9.0}{:12.1}", horde.join(", "), usual / crowded);
    }
}
