//! What holds in any game: seeded random play of the shipped cast, on every level of the pack and in the sandbox.

use std::collections::BTreeSet;

use lastlawn::battle::{Battle, Cheat, Event, MAX_SUN, Order, Setup, View};
use lastlawn::content::{Dice, Dist, Level, LevelId, MachineId, Named, PlaceId, PlantId, Pos, Side, yaml};

use crate::player::random_order;

const TICKS: usize = 300;

/// A battle for each level, and for each place's sandbox. `RANDOM_PLAY_SEED` gives other games.
fn games(stream: u64) -> impl Iterator<Item = (String, Battle, Dice)> {
    let seed = std::env::var("RANDOM_PLAY_SEED").map_or(0, |seed| seed.parse().unwrap());
    let sandboxes = PlaceId::all().map(|place| (format!("{place} sandbox"), Level::sandbox(Some(place))));
    let levels = LevelId::all().map(|id| (id.to_string(), id.level().clone()));
    let mut dice = Dice::new(seed, stream);
    levels.chain(sandboxes).map(move |(name, level)| {
        let mut setup = Setup::new(level, dice.seed());
        setup.difficulty = dice.between(1, 5) as u8;
        setup.owned = PlantId::collection().map(|plant| (plant, dice.between(1, 4) as u8)).collect();
        setup.chosen = dice.sample(PlantId::collection().collect(), 8);
        setup.boosts = dice.sample(setup.chosen.clone(), 2).into_iter().collect();
        setup.loot = true;
        (name, Battle::new(&setup), Dice::new(dice.seed(), 0))
    })
}

fn assert_possible(view: &View, name: &str) {
    let tiles: BTreeSet<_> = view.plants().map(|plant| plant.tile()).collect();
    assert_eq!(tiles.len(), view.plants().count(), "{name}: two plants share a tile");
    assert!(tiles.iter().all(|&at| view.level.holds(at)), "{name}: a plant is off the lawn");
    assert!(view.sun(Side::Plants) >= 0 && view.sun(Side::Machines) >= 0 && view.compost <= 3, "{name}");
    for unit in &view.units {
        let rows = 1..=view.level.rows + 1 - unit.kind.def().rows();
        let is_placed = rows.contains(&unit.row) && (Dist::ZERO..Dist::tiles(20)).contains(&unit.x);
        assert!(is_placed && (1..=unit.stats.health).contains(&unit.health), "{name}: {unit:?}");
        assert!(
            !unit.encased || view.tile(unit.tile()).is_some_and(|tile| tile.is_iced()),
            "{name}: {unit:?}"
        );
    }
}

#[test]
fn check_agrees_with_apply_a_refusal_changes_nothing_and_nothing_impossible_happens() {
    let machines: Vec<_> = MachineId::all().collect();
    let (mut obeyed, mut refused) = (0, 0);
    for (name, mut battle, mut dice) in games(1) {
        for _ in 0..TICKS {
            let (side, order) = random_order(&mut dice, &battle, &machines);
            let (before, checked) = (battle.clone(), battle.check(side, order));
            assert_eq!(battle.apply(side, order), checked, "{name}: {order:?}");
            if checked.is_ok() {
                obeyed += 1;
            } else {
                refused += 1;
                assert!(battle.view() == before.view(), "{name}: {order:?}");
                // The whole state, dice and all, is slower to compare.
                assert!(
                    refused % 50 > 0 || format!("{battle:?}") == format!("{before:?}"),
                    "{name}: {order:?}"
                );
            }
            battle.tick();
            battle.take_events();
            assert_possible(&battle.view(), &name);
            if battle.outcome().is_some() {
                break;
            }
        }
    }
    assert!(obeyed > 1000 && refused > 1000, "{obeyed} obeyed, and {refused} refused");
}

#[test]
fn a_battle_written_and_read_back_at_any_tick_plays_on_the_same() {
    let machines: Vec<_> = MachineId::all().collect();
    for (name, mut battle, mut dice) in games(2) {
        let mut twin = battle.clone();
        for tick in 0..TICKS {
            let (side, order) = random_order(&mut dice, &battle, &machines);
            assert_eq!(battle.apply(side, order), twin.apply(side, order), "{name}");
            assert!(battle.take_events().eq(twin.take_events()), "{name}, tick {tick}");
            if dice.percent(1) {
                twin = yaml::parse(&yaml::write(&battle).unwrap())
                    .unwrap_or_else(|fault| panic!("{name}: {fault}"));
            }
            battle.tick();
            twin.tick();
            if battle.outcome().is_some() {
                break;
            }
            assert!(battle.view() == twin.view(), "{name}, tick {tick}");
        }
        assert_eq!(yaml::write(&battle), yaml::write(&twin), "{name}");
    }
}

/// A battle that is read back looks at every unit in its first tick, so this holds the dozing against no dozing at all.
#[test]
fn a_crowded_lawn_plays_the_same_if_it_is_read_back_before_every_tick() {
    let (plants, machines): (Vec<_>, Vec<_>) =
        (PlantId::collection().collect(), MachineId::collection().collect());
    let mut dice = Dice::new(3, 0);
    let mut battle = Battle::new(&Setup::new(Level::sandbox(None), 1));
    for cheat in [Cheat::RemoveCooldown, Cheat::AddSun(MAX_SUN)] {
        battle.apply(Side::Plants, Order::Cheat(cheat)).unwrap();
    }
    let mut fallen = 0;
    for tick in 0..600 {
        let (plant, machine) = (dice.pick(&plants).unwrap(), dice.pick(&machines).unwrap());
        let (at, x) = (Pos::new(dice.between(1, 7), dice.between(1, 5)), Dist::tenths(dice.between(60, 94)));
        _ = battle.apply(Side::Plants, Order::Plant { plant, at });
        if dice.percent(15) {
            _ = battle.apply(Side::Plants, Order::Cheat(Cheat::SpawnMachine { machine, x, row: at.y }));
        }
        battle.take_events();
        let mut twin: Battle = yaml::parse(&yaml::write(&battle).unwrap()).unwrap();
        battle.tick();
        twin.tick();
        let events: Vec<_> = battle.take_events().collect();
        assert_eq!(events, twin.take_events().collect::<Vec<_>>(), "tick {tick}");
        if battle.outcome().is_some() {
            break;
        }
        assert!(battle.view() == twin.view(), "tick {tick}");
        let is_fall = |event: &&Event| matches!(event, Event::MachineDied(_) | Event::PlantDestroyed { .. });
        fallen += events.iter().filter(is_fall).count();
    }
    assert!(fallen > 70, "only {fallen} fell, which is too few for the list of units to be closed up");
}
