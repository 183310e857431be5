//! Level files of format 1, as the last release read them.

use lastlawn::battle::{Battle, Order, Setup};
use lastlawn::content::{Dice, Level, Pack, PlantId, Side, yaml};

use crate::files::read;
use crate::player::random_order;

fn old_levels() -> crate::files::Files {
    read("tests/released/levels")
}

#[test]
fn every_one_loads_plays_and_can_be_suspended() {
    assert!(old_levels().len() >= 14);
    for (name, text) in old_levels() {
        let level = Level::from_file(text.as_bytes()).unwrap_or_else(|mistake| panic!("{name}: {mistake}"));
        let chosen = PlantId::collection().filter(|plant| plant.def().starter).collect();
        let (mut battle, mut dice) =
            (Battle::new(&Setup { chosen, ..Setup::new(level, 1) }), Dice::new(1, 0));
        battle.apply(Side::Plants, Order::StartWaves).ok();
        let mut has_met_a_machine = false;
        for _ in 0..900 {
            let (side, order) = random_order(&mut dice, &battle, &[]);
            battle.apply(side, order).ok();
            battle.tick();
            has_met_a_machine |= battle.view().machines().next().is_some();
        }
        assert!(has_met_a_machine || battle.level().machines().is_empty(), "{name}");
        assert!(yaml::parse::<Battle>(&yaml::write(&battle).unwrap()).is_ok(), "{name}");
    }
}

#[test]
fn one_reads_the_same_with_windows_line_ends_and_other_alphabets_before_its_keys() {
    for (name, text) in old_levels() {
        let saved = format!("\u{feff}# {}\n{text}", "چمن آخر ".repeat(20)).replace('\n', "\r\n");
        assert_eq!(Level::from_file(saved.as_bytes()), Level::from_file(text.as_bytes()), "{name}");
    }
}

#[test]
fn a_misspelt_key_keeps_its_line_and_the_hint_is_never_an_old_key() {
    let (text, mut old_keys) = (&old_levels()["every-key.yaml"], 0);
    let is_old = |key: &str| !Pack::current().former().keys_for(key).is_empty();
    for (number, line) in (1..).zip(text.lines()) {
        let Some((key, _)) = line.trim_start().split_once(':').filter(|it| !it.0.contains(' ')) else {
            continue;
        };
        let typo = line.replacen(':', "x:", 1);
        let changed: Vec<&str> =
            (1..).zip(text.lines()).map(|(at, line)| if at == number { &typo } else { line }).collect();
        let mistake = Level::from_file(changed.join("\n").as_bytes()).unwrap_err();
        let (place, hint) = mistake.message.split_once("there is no key").unwrap();
        let hint = hint.rsplit(' ').next().unwrap().trim_end_matches('?');
        assert_eq!(mistake.line, Some(number), "{mistake}");
        assert!(!is_old(hint) && !place.split(['.', ':']).any(is_old), "{mistake}");
        old_keys += usize::from(is_old(key));
    }
    assert!(old_keys >= 10);
}

#[test]
fn a_bad_value_under_an_old_key_keeps_its_line() {
    let text = &old_levels()["every-key.yaml"];
    for (from, to) in [
        ("[[7, 2], [8, 4]]", "[[7, 2], [8, 40]]"),
        ("[up, [6, 2]]", "[up, [60, 2]]"),
        ("[11, 5]", "[11, 50]"),
        ("wind: 10", "wind: 1000"),
    ] {
        let line = text.lines().position(|line| line.contains(from)).map(|index| index + 1);
        assert_eq!(Level::from_file(text.replace(from, to).as_bytes()).unwrap_err().line, line, "{to}");
    }
}
