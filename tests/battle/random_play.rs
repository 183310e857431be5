//! What holds in any game: random units and random legal orders, on every level and at every difficulty.

use std::collections::BTreeMap;

use lastlawn::battle::{Battle, Cheat, Order, Setup, Side, SunKind, Uid};
use lastlawn::content::{
    Chapter, Dice, Dist, Level, LevelId, Named, PlantId, Pos, Seeds, Time, ZombieId, yaml,
};

use crate::lawn::Lawn;

const GAMES: u64 = 400;
const TICKS: usize = 1500;
/// Longer than the slowest zombie takes from the back of a wave, and than any shot flies.
const LONGEST_ABSENCE: Time = Time::secs(60);

fn any<T: Named>(dice: &mut Dice) -> T {
    dice.pick(&T::all().collect::<Vec<_>>()).unwrap()
}

fn random_lawn(dice: &mut Dice) -> Lawn {
    let mut level = if dice.percent(30) {
        Level {
            columns: dice.between(7, 12),
            rows: dice.between(1, 6),
            ..Level::sandbox(Some(any::<Chapter>(dice)))
        }
    } else {
        any::<LevelId>(dice).level().clone()
    };
    if level.choice().is_some() {
        level.seeds = Seeds::All;
    }
    let owned = PlantId::collection().map(|plant| (plant, dice.between(1, 4) as u8)).collect();
    let (difficulty, boosts) = (dice.between(1, 5) as u8, [any(dice), any(dice)].into());
    Setup { owned, difficulty, boosts, loot: true, ..Setup::new(level, dice.seed()) }.into()
}

fn random_order(dice: &mut Dice, battle: &Battle) -> Order {
    let at = Pos::new(dice.between(1, battle.level().columns), dice.between(1, battle.level().rows));
    let zombie: ZombieId = any(dice);
    match dice.below(32) {
        0..=7 => Order::Plant { seed: any::<PlantId>(dice).into(), at },
        8 => Order::Plant {
            seed: dice.pick(battle.packets()).map_or(any::<PlantId>(dice).into(), |p| p.seed),
            at,
        },
        9 => Order::Pluck(at),
        10..=12 => Order::Feed(at),
        13 => Order::CollectSun(at),
        14 => Order::CollectAllSun,
        15 => Order::StartWaves,
        16 => Order::BreakVase(at),
        17 => Order::CollectSeed(dice.pick(battle.dropped()).map_or(at, |dropped| dropped.at)),
        18..=21 => Order::PlaceZombie { zombie, at },
        22 => Order::Swap(at, Pos::new(at.x + 1, at.y)),
        23 => Order::Swap(at, Pos::new(at.x, at.y + 1)),
        24..=25 => Order::Upgrade(any(dice)),
        26 => Order::Cheat(Cheat::AddSun(dice.between(1, 600))),
        27 => Order::Cheat(Cheat::AddPlantFood),
        28 => Order::Cheat(Cheat::DropSun { kind: any::<SunKind>(dice), at }),
        _ => Order::Cheat(Cheat::SpawnZombie { zombie, x: Dist::tiles(at.x.max(6)), row: at.y }),
    }
}

/// A random order, if either side may give it, and a tick.
fn step(lawn: &mut Lawn, dice: &mut Dice) {
    let order = random_order(dice, lawn);
    if let Some(side) = Side::all().find(|&side| lawn.check(side, order).is_ok()) {
        lawn.battle.apply(side, order).unwrap();
    }
    lawn.run(0.1);
}

fn play(lawn: &mut Lawn, dice: &mut Dice, ticks: usize) {
    (0..ticks).for_each(|_| step(lawn, dice));
}

/// Shots, and zombies that are out of the plants' reach.
fn in_transit(battle: &Battle) -> impl Iterator<Item = Uid> {
    let reach = Dist::HALF..=Dist::tiles(battle.level().columns + 1);
    let outside = battle.zombies().iter().filter(move |zombie| !reach.contains(&zombie.x));
    outside.map(|zombie| zombie.uid).chain(battle.shots().iter().map(|shot| shot.uid))
}

#[test]
fn no_game_has_negative_sun_a_dead_unit_or_anything_off_the_board_for_good() {
    for seed in 0..GAMES {
        let mut dice = Dice::new(seed, 0);
        let (mut lawn, mut since) = (random_lawn(&mut dice), BTreeMap::new());
        for _ in 0..TICKS {
            step(&mut lawn, &mut dice);
            if lawn.outcome().is_some() {
                break;
            }
            let now = lawn.now();
            assert!(Side::all().all(|side| lawn.sun(side) >= 0) && lawn.food() <= 3, "seed {seed}");
            assert!(
                lawn.zombies().iter().all(|z| z.health > 0 && lawn.level().holds(Pos::new(1, z.row))),
                "seed {seed}"
            );
            assert!(lawn.plants().all(|plant| plant.health > 0 || plant.max_health == 0), "seed {seed}");
            since = in_transit(&lawn).map(|uid| (uid, since.get(&uid).copied().unwrap_or(now))).collect();
            assert!(since.values().all(|&left| now - left < LONGEST_ABSENCE), "seed {seed}");
        }
    }
}

#[test]
fn the_same_seed_and_orders_give_the_same_game() {
    let game = |seed| {
        let mut dice = Dice::new(seed, 0);
        let mut lawn = random_lawn(&mut dice);
        play(&mut lawn, &mut dice, TICKS);
        (lawn.state(), lawn.events)
    };
    (0..GAMES / 10).for_each(|seed| assert!(game(seed) == game(seed), "seed {seed}"));
}

#[test]
fn a_battle_written_and_read_back_plays_on_the_same() {
    for seed in 0..GAMES / 4 {
        let mut dice = Dice::new(seed, 0);
        let mut kept = random_lawn(&mut dice);
        let ticks = dice.below(TICKS / 2);
        play(&mut kept, &mut dice, ticks);
        kept.events.clear();
        let mut resumed = Lawn { battle: yaml::parse(&kept.state()).unwrap(), events: Vec::new() };
        assert!(resumed.is_sound() || resumed.level().name == "Sandbox", "seed {seed}");
        play(&mut resumed, &mut dice.clone(), TICKS / 2);
        play(&mut kept, &mut dice, TICKS / 2);
        assert!(resumed.events == kept.events && resumed.state() == kept.state(), "seed {seed}");
    }
}
