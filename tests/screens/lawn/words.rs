//! What the lawn says: labels, the line of words, tips and the log.

use crossterm::event::KeyCode;
use lastlawn::content::{Dice, PlantId};

use super::*;

/// Whether every word of a name is in the tray, whole or broken at a hyphen.
fn is_named(tray: &str, name: &str) -> bool {
    let is_broken = |word: &str| {
        (1..word.len()).any(|at| tray.contains(&format!("{}-", &word[..at])) && tray.contains(&word[at..]))
    };
    name.split(' ').all(|word| tray.contains(word) || is_broken(word))
}

#[test]
fn no_name_is_cut_short_whichever_eight_packets_are_held() {
    let mut by_length: Vec<PlantId> = PlantId::collection().collect();
    by_length.sort_by_key(|plant| std::cmp::Reverse(plant.name().len()));
    let mut by_word = by_length.clone();
    by_word.sort_by_key(|plant| std::cmp::Reverse(plant.name().split(' ').map(str::len).max()));
    let mut dice = Dice::new(1, 0);
    let drawn =
        (0..30).map(|_| dice.sample(by_word[..24].iter().chain(&by_length[..12]).copied().collect(), 8));
    for mut hand in [by_length[..8].to_vec(), by_word[..8].to_vec()].into_iter().chain(drawn) {
        hand.sort();
        hand.dedup();
        let keys: Vec<&str> = hand.iter().map(|plant| plant.key()).collect();
        let mut game = written(SMALL, &[QUIET, &format!("seeds: {{given: [{}]}}", keys.join(", "))]);
        for (size, rows) in [(SMALL, 21..23), (LARGE, 31..35)] {
            game.resize(size);
            let tray = text_of(&mut game, rows);
            let is_priced = |plant: &PlantId| tray.contains(&plant.def().at(1).cost.to_string());
            assert!(hand.iter().all(|it| is_named(&tray, it.name()) && is_priced(it)), "{keys:?}\n{tray}");
            assert!(!tray.contains('…'), "{tray}");
        }
    }
}

#[test]
fn placing_foretells_the_gifts_and_the_shade() {
    let board = "board: {plants: [[daisy, [1, 3]], [box, [3, 3]], [sycamore, [2, 2]]]}";
    let mut game = written(LARGE, &[QUIET, SEEDS, board]);
    game.keys("2l");
    game.expect("Gets from Daisy: acts sooner. Gives Box: reaches farther. Slowed by shade.");
    game.resize(SMALL);
    game.expect("Gets: acts sooner. Gives: reaches farther. Slowed by shade.");
    game.keys("1");
    game.expect("Gives Box: acts sooner.");
    assert!(!game.shows("Gets"), "a family gives nothing to its own");
    game.keys("4hj");
    game.expect("Shades Daisy.");
}

#[test]
fn pointing_at_a_unit_names_it_with_its_health_gift_and_statuses() {
    let board =
        "board: {plants: [[daisy, [1, 1]], [box, [2, 1]], [dandelion, [6, 5]]], machines: [[safe, [8, 5]]]}";
    let mut game = written(LARGE, &[QUIET, SEEDS, board]);
    point_at(&mut game, cell(LARGE, 2, 1));
    let health = PlantId::parse("box").unwrap().def().at(1).health;
    game.expect(&format!("Box ♥{health}/{health} · gift: acts sooner"));
    while view(&game).machines().all(|safe| safe.statuses.is_empty()) {
        assert!(view(&game).now.whole_secs() < 20);
        game.wait(0.1);
    }
    let at = view(&game).machines().next().unwrap().tile();
    point_at(&mut game, cell(LARGE, at.x, at.y));
    game.expect("Safe ♥");
    game.expect("clogged");
}

#[test]
fn the_first_level_teaches_a_step_at_a_time_below_the_lawn() {
    let mut game = first_level(SMALL);
    game.keys("\n");
    assert!(game.find("First, you need sun. Press 1").1 > 20);
    game.keys("1");
    game.expect("Plant it by the shed");
    game.keys("\n");
    assert!(!game.shows("First, you need sun"));
    game.expect("A label takes a moment to recharge.");
    game.wait(13.0);
    game.expect("Sun pays for plants");
    game.keys("c");
    assert!(!game.shows("Sun pays for plants"));
}

#[test]
fn a_level_s_lesson_stays_until_it_is_followed() {
    let mut game = written(LARGE, &[QUIET, SEEDS, "tarmac: 4\nteaches: tarmac"]);
    game.expect("On tarmac, machines are quick and");
    game.keys("5lllll\n");
    assert!(!game.shows("On tarmac, machines are quick and"));

    let mut game = written(LARGE, &[QUIET, SEEDS, "teaches: companions"]);
    game.keys("1\n");
    game.wait(20.0);
    game.expect("Plant just right of");
    game.keys("2l\n");
    game.wait(0.1);
    game.expect("That root brings Bittercress");
    game.wait(13.0);
    assert!(!game.shows("That root") && !game.shows("Plant just right of"));
    game.expect("To look about and plan");
    game.keys("  ");
    assert!(!game.shows("To look about"));
    game.commands(&["cheat add-plant-food"]);
    game.expect("Compost: press f");
    game.keys("f");
    assert!(!game.shows("Compost: press f"));

    let board = "teaches: tarmac\nboard: {machines: [[toaster, [6, 3]]]}";
    let mut game = written(LARGE, &[QUIET, SEEDS, board]);
    game.expect("The ! marks a row in danger.");
    game.keys("2\n");
    assert!(!game.shows("The ! marks"));
}

#[test]
fn the_log_and_the_result_speak_of_machines_and_geese() {
    let waves = "waves: {count: 2, first: 1, patience: 15, roster: [sock], rows: [2]}\ncolumns: 5";
    let mut game = written(SMALL, &[SEEDS, waves]);
    game.keys("f");
    for _ in 0..120 {
        game.wait(1.0);
    }
    game.expect("Sock broke through in row 2");
    game.key(KeyCode::F(3));
    game.key(KeyCode::Home);
    let mut log = game.text();
    game.key(KeyCode::End);
    log += &game.text();
    assert!(log.contains("The goose in row 2") && log.contains("Sock arrives in row 2"), "{log}");
    assert!(
        ["zombie", "brain", "mower", "plant food"].iter().all(|word| !log.to_lowercase().contains(word)),
        "{log}"
    );
}

#[test]
fn what_stops_a_planting_is_said_with_the_labels_still_in_view() {
    let mut game = first_level(SMALL);
    game.keys("\n\n");
    assert_eq!(game.find("Pick a label first").1, 23);
    game.expect("☼50");
    game.keys("1\nj");
    game.expect("Daisy, 50 sun. Ready in 6s.");
    game.wait(7.0);
    game.keys("\n2");
    game.keys("j");
    game.expect("Bittercress, 100 sun. Needs 50 more sun. Reach: 6.");
}

#[test]
fn a_tip_with_no_room_in_the_tray_is_seen_with_a_packet_in_hand_and_a_banner_covers_no_row() {
    let seeds = "seeds: {given: [daisy, bittercress, dandelion, nettle, box, ribwort, burdock]}\n";
    let mut game = written(SMALL, &[QUIET, seeds, "teaches: companions"]);
    game.keys("1");
    game.wait(4.5);
    assert_eq!(game.find("Plant just right of").1, 23);
    game.keys("w");
    game.wait(0.2);
    game.keys("l");
    assert_eq!(game.find("Something is humming").1, 23);
}

#[test]
fn picking_a_label_by_its_key_says_what_the_plant_does() {
    let mut game = written(SMALL, &[QUIET, SEEDS]);
    game.keys("2");
    game.expect("Bittercress, 100 sun. Flicks seeds down its row.");
    game.keys("l");
    game.expect("Bittercress, 100 sun. Reach: 6.");
}
