//! The map and a place's levels, on a pack with more of both than a window holds.

use crossterm::event::KeyCode;
use lastlawn::content::{LevelId, Named, Pack};
use ratatui::style::Color;

use crate::driver::{Game, SIZES};
use crate::tour::at;

const LEVEL: &str = "format: 2\nseeds: {given: [daisy]}\nwaves: {count: 1, first: 1, roster: [toaster]}\n";

/// Adds three places. The first comes before all others, with two levels and a hard one; the last has 14 levels.
fn with_more_places(test: impl FnOnce()) {
    let mut files = Vec::new();
    for (key, order, levels) in [("canal", 0, 3), ("quarry", 8, 1), ("tip", 9, 14)] {
        let place = format!(
            "name: The {key}\norder: {order}\nabout: Wet.\nopening: Keep out.\nclosing: Come in.\n\
             sprite: place-lido\nscenery: {{green: \"#13302b\", tarmac: \"#2e2a40\"}}\n"
        );
        files.push((format!("places/{key}.yaml"), place.into_bytes()));
        for number in 1..=levels {
            let hard = if (key, number) == ("canal", 3) { "needs_leaves: 5\n" } else { "" };
            let level = format!("{LEVEL}place: {key}\nname: Stop\nidea: Idea number {number}.\n{hard}");
            files.push((format!("levels/{key}-{number}.yaml"), level.into_bytes()));
        }
    }
    Pack::load_as(files, true).unwrap().within(test);
}

/// Wins the selected level with every leaf, and comes back to its place.
fn win(game: &mut Game) {
    game.keys("\n\n");
    game.commands(&["advance time -t 30 ticks", "release the nuke"]);
    game.wait(6.0);
    game.keys("\x1b");
    game.wait(5.0);
}

fn green_cells(game: &mut Game) -> usize {
    let is_green = |colour| matches!(colour, Color::Rgb(red, green, blue) if green > red && green > blue);
    game.frame().content.iter().filter(|cell| is_green(cell.bg)).count()
}

#[test]
fn a_locked_place_and_a_locked_level_say_why() {
    let mut game = at("map", SIZES[0]);
    game.click("The Lido");
    game.expect("The Lido is locked");
    game.keys("12");
    game.expect("Win the level before it first.");
}

#[test]
fn winning_earns_leaves_opens_the_hard_level_changes_the_notice_and_greens_the_town() {
    with_more_places(|| {
        let mut game = Game::guest(SIZES[0]);
        game.keys("a");
        let before = green_cells(&mut game);
        game.keys("\n");
        game.expect("Keep out.");
        win(&mut game);
        game.expect("1 ♠♠♠");
        game.keys("l");
        game.expect("It takes 5 leaves");
        game.keys("h");
        win(&mut game);
        game.expect("Come in.");
        game.wait(1.0);
        game.click("Noted");
        game.expect("3 hard");
        game.keys("\x1b");
        game.expect("2/2  ♠6");
        assert!(green_cells(&mut game) > before + 50);
    });
}

#[test]
fn the_last_level_of_the_last_place_is_reached_by_keys_or_by_clicks() {
    with_more_places(|| {
        let unlocked = || {
            let mut game = Game::guest(SIZES[0]);
            game.commands(&["menu cheat unlock-all"]);
            game.keys("a");
            game.wait(4.0);
            assert!(!game.shows("The tip"));
            game
        };
        let mut by_keys = unlocked();
        by_keys.keys(&("l".repeat(8) + "\n"));
        by_keys.key(KeyCode::End);
        by_keys.expect("Idea number 14.");
        by_keys.keys("\n");
        let mut by_clicks = unlocked();
        for goal in ["The tip", "14 play"] {
            for _ in 0..2 {
                by_clicks.click("more ▸");
            }
            by_clicks.click(goal);
        }
        for game in [by_keys, by_clicks] {
            assert_eq!(game.ui.app().last_level().unwrap().title(), "The tip 14");
        }
    });
}

#[test]
fn no_level_s_idea_and_no_place_s_notice_is_cut_short() {
    let mut game = Game::guest(SIZES[0]);
    game.commands(&["menu cheat unlock-all"]);
    game.keys("a");
    game.wait(4.0);
    for place in '1'..='6' {
        game.keys(&place.to_string());
        for _ in 0..11 {
            assert!(!game.shows("…"), "{}", game.text());
            game.keys("l");
        }
        game.keys("\x1b");
        assert!(!game.shows("…"), "{}", game.text());
    }
}

fn at_card(size: (u16, u16), id: LevelId) -> Game {
    let LevelId::Story(place, number) = id else { panic!("{id} is not in the story") };
    let mut game = Game::guest(size);
    let enter = format!("menu enter chapter -c {} -l {number}", place.key());
    game.commands(&["menu enter game", "menu cheat unlock-all", &enter]);
    game
}

#[test]
fn every_card_gives_its_goal_its_idea_and_its_advice_whole() {
    for id in LevelId::story().filter(|id| id.level().choice().is_some()) {
        for size in SIZES {
            let (mut game, level) = (at_card(size, id), id.level());
            let words = [level.goals().join(" "), level.idea.clone(), level.about.clone()].join(" ");
            words.split([' ', '-']).for_each(|word| game.expect(word));
            assert!(!game.shows("…"), "{}", game.text());
        }
    }
}

fn tray(game: &Game) -> Vec<&'static str> {
    game.ui.app().lineup().unwrap().chosen.iter().map(|plant| plant.key()).collect()
}

#[test]
fn a_tray_starts_with_a_sun_maker_wherever_one_is_allowed() {
    let game = at_card((80, 24), LevelId::parse("lido-4").unwrap());
    assert_eq!(tray(&game), ["honesty", "bittercress", "dandelion", "nettle", "box", "ribwort"]);
    let game = at_card((80, 24), LevelId::parse("underpass-7").unwrap());
    assert_eq!(tray(&game), ["bittercress", "dandelion", "nettle", "box", "ribwort"]);
}

#[test]
fn taking_a_plant_of_a_rationed_family_puts_the_other_back() {
    let mut game = at_card((120, 36), LevelId::parse("lido-3").unwrap());
    assert!(tray(&game).contains(&"bittercress") && !game.shows("barred"));
    game.click("↔50");
    assert!(tray(&game).contains(&"violet") && !tray(&game).contains(&"bittercress"), "{}", game.text());
}
