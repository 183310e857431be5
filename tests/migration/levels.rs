//! A level that format 1 suspended goes on in its successor.

use std::collections::{BTreeMap, BTreeSet};

use lastlawn::app::Pilot;
use lastlawn::battle::{Battle, Carried, CarriedMachine, CarriedPlant, Setup, View};
use lastlawn::bot::Skill;
use lastlawn::content::{Class, Dist, Goal, House, Level, LevelId, MachineId, PlantId, Pos, Time};
use serde_yaml::Value;

use crate::folder::Folder;
use crate::printed::{Printed, successor};

/// The main plant of each tile of a printed map. A stack is printed from the outside in.
fn plants_on(printed: &Printed) -> BTreeMap<Pos, PlantId> {
    let key =
        printed.fact("show map", "Key: ").unwrap().split(", ").filter_map(|entry| entry.split_once(' '));
    let named: BTreeMap<&str, &str> = key
        .filter(|(mark, name)| mark.starts_with(char::is_alphabetic) && name.starts_with(char::is_uppercase))
        .collect();
    let rows = printed.reply("show map").into_iter().filter(|line| line.starts_with(char::is_numeric));
    let mut plants = BTreeMap::new();
    for (row, y) in rows.zip(1..) {
        for (cell, x) in row.split('|').skip(2).zip(1..=9) {
            let stack = cell
                .split_whitespace()
                .filter_map(|mark| named.get(mark.trim_end_matches(|c: char| !c.is_alphanumeric())));
            let main = stack.min_by_key(|name| ["Pumpkin", "Lily Pad"].iter().position(|it| it == *name));
            plants.extend(main.map(|name| (Pos::new(x, y), successor::<PlantId>(name))));
        }
    }
    plants
}

fn check_lawn(printed: &Printed, view: &View) {
    let name = &printed.name;
    let mut expected = plants_on(printed);
    for &(plant, at) in &view.level.board.guarded {
        expected.entry(at).or_insert(plant);
    }
    // Two plants had one name, and the map could not tell them apart.
    let is_same = |(at, plant): (&Pos, &PlantId)| {
        view.plant_at(*at).is_some_and(|it| it.kind == plant.kind() || name == "bowling")
    };
    assert!(expected.iter().all(is_same) && view.plants().count() == expected.len(), "{name}: {expected:?}");
    for plant in view.plants() {
        let takes = view.tile(plant.tile()).unwrap().takes(
            plant.kind.plant().unwrap(),
            plant.stats.traits,
            plant.tile(),
        );
        assert_eq!(takes, Ok(()), "{name}");
    }
    let info = printed.reply("zombies info");
    let stood = info.windows(2).filter_map(|pair| {
        let place = pair[1].strip_prefix("\tposition: ")?;
        Some(format!("{} {place}", successor::<MachineId>(pair[0].trim_end_matches(':'))))
    });
    let standing = view.machines().filter(|it| !matches!(it.kind.def().class, Class::Part | Class::Fixture));
    let standing: Vec<String> = standing.map(|it| format!("{} {}, {}", it.kind, it.x, it.row)).collect();
    assert_eq!(standing, stood.collect::<Vec<_>>(), "{name}");
}

fn check_figures(printed: &Printed, old: &Value, view: &View) {
    let name = &printed.name;
    let figure =
        |start| printed.fact("show map", start).unwrap().split(' ').next().unwrap().parse::<u32>().unwrap();
    let wave = figure("Wave: ").min(view.level.wave_count().unwrap_or(u32::MAX));
    let sun = view.sun(view.level.solo_side()) as u32;
    assert_eq!(
        (sun, view.wave, view.compost.into()),
        (figure("Sun: "), wave, figure("Plant food: ")),
        "{name}"
    );
    assert_eq!(
        serde_yaml::to_value((view.now, &view.guards)).unwrap(),
        Value::from(vec![old["now"].clone(), old["guards"].clone()]),
        "{name}"
    );
    let packets = old["packets"].as_sequence().unwrap().iter().filter(|packet| packet["one_use"] == true);
    let hand: Vec<PlantId> =
        packets.map(|packet| successor(packet["seed"]["plant"].as_str().unwrap())).collect();
    assert_eq!(
        view.cards.iter().filter(|card| card.one_use).map(|card| card.plant).collect::<Vec<_>>(),
        hand,
        "{name}"
    );
    let tally = |count: &str| old["tally"][count].as_u64().unwrap() as u32;
    let done = match view.level.win {
        Goal::Kills(_) => Some(tally("kills")),
        Goal::Sun(_) => Some(tally("sun_made")),
        Goal::Lines(_) => Some(tally("lines")),
        Goal::Parcels => Some(figure("Vases: ")),
        Goal::Sockets => Some(figure("Brains: ")),
        Goal::Waves => Some(wave),
        _ => None,
    };
    assert_eq!((view.progress.map(|it| it.done), view.plants_lost), (done, tally("plants_lost")), "{name}");
}

#[test]
fn every_released_level_resumes_in_its_successor_and_plays_on() {
    let (folder, mut resumed) = (Folder::released(), 0);
    for printed in Printed::all() {
        let old: Value =
            serde_yaml::from_str(&folder.read(&format!("players/{}.yaml", printed.name))).unwrap();
        folder.player(&printed.name).close();
        let mut game = folder.player(&printed.name);
        let Some(id) = printed.suspended() else {
            game.refuses("resume level", "you have no suspended level.");
            continue;
        };
        game.run("resume level");
        let play = game.app.play().unwrap();
        // Every released level had a last guard, which it keeps even if its successor has none.
        let house = if id.level().house == House::Open { House::Geese } else { id.level().house };
        assert_eq!((play.id(), &*play.view().level), (Some(id), &Level { house, ..id.level().clone() }));
        assert_eq!(play.points(), (id == LevelId::Scored).then_some(1550));
        check_lawn(&printed, play.view());
        check_figures(&printed, &old["data"]["suspended"]["battle"], play.view());
        game.advance(30);
        assert!(game.app.play().is_some(), "{} ended at once", printed.name);
        Pilot::new(&mut game.app, Skill::Novice).play();
        assert!(game.app.finished().is_some(), "{}", printed.name);
        resumed += 1;
    }
    assert_eq!((resumed, folder.levels()), (22, vec![]));
}

#[test]
fn the_chosen_packets_keep_their_levels_and_boosts() {
    let folder = Folder::released();
    let game = folder.player("choice").after("resume level");
    let cards = &game.app.play().unwrap().view().cards;
    let plants: Vec<_> = cards.iter().map(|card| (card.plant.key(), card.level)).collect();
    let expected = [
        ("daisy", 1),
        ("bittercress", 3),
        ("dandelion", 1),
        ("box", 1),
        ("ribwort", 1),
        ("nettle", 1),
        ("clover", 1),
    ];
    assert_eq!(plants, expected);
    let old: Value = serde_yaml::from_str(&folder.read(&folder.save_of("choice", "format-1.yaml"))).unwrap();
    let boosts = old["data"]["suspended"]["battle"]["boosts"].as_sequence().unwrap().iter();
    let boosts: BTreeSet<PlantId> = boosts.map(|it| successor(it.as_str().unwrap())).collect();
    assert_eq!(
        cards.iter().filter(|card| card.boosted).map(|card| card.plant).collect::<BTreeSet<_>>(),
        boosts
    );
    assert!(cards[3].wait.is_running() && !cards[0].wait.is_running());
}

#[test]
fn what_does_not_fit_a_level_is_brought_as_near_as_it_can_be() {
    let text = "format: 2\ncolumns: 6\nrows: 2\nground: ['.....=', '~=O..=']\n\
        waves: {count: 3, roster: [toaster]}\nlose: {dead_line: 2, plants: 4, time: 100}";
    let (daisy, toaster): (PlantId, MachineId) = (successor("daisy"), successor("toaster"));
    let plant = |(x, y)| CarriedPlant { plant: daisy, level: 2, at: Pos::new(x, y), health: 50 };
    let machine = |x, row, turned| CarriedMachine {
        machine: toaster,
        x: Dist::tiles(x),
        row,
        health: 50,
        is_stripped: false,
        glowing: false,
        encased: false,
        turned,
    };
    let carried = Carried {
        now: Time::secs(300),
        wave: 9,
        plants_lost: 7,
        plants: [(1, 2), (2, 2), (3, 2), (9, 5)].map(plant).into(),
        machines: vec![machine(1, 5, false), machine(5, 1, true)],
        ..Carried::default()
    };
    let mut battle = Battle::carried(&Setup::new(Level::from_file(text.as_bytes()).unwrap(), 1), &carried);
    let view = battle.view();
    assert_eq!((view.now, view.wave, view.plants_lost), (Time::secs(50), 3, 2));
    assert!((1..=3).all(|x| view.tile(Pos::new(x, 2)).unwrap().is_green()));
    assert!(view.units.iter().all(|unit| unit.health * 2 == unit.stats.health));
    assert_eq!((view.plants().count(), view.cards.len(), view.cards[0].one_use), (3, 1, true));
    let machines: Vec<_> = view.machines().map(|it| (it.x, it.row, it.hostile)).collect();
    assert_eq!(machines, [(Dist::tenths(45), 2, true), (Dist::tiles(5), 1, false)]);
    battle.tick();
    assert_eq!(battle.outcome(), None);
}

#[test]
fn an_id_that_the_release_printed_picks_its_successor() {
    let folder = Folder::released();
    let game = folder.player("far").after("menu travel-log; play minigame -n vasebreaker-1");
    assert_eq!(game.app.last_level().unwrap().to_string(), "lost-property-1");
}
