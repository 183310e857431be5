//! Keys, the mouse and the clock.

use crossterm::event::{MouseButton, MouseEventKind};
use lastlawn::battle::Order;
use lastlawn::bot::{Bot, Skill};
use lastlawn::content::{Side, Time};

use super::*;

fn by_keys(game: &mut Game, order: Order) {
    let (at, keys) = match order {
        Order::Plant { plant, at } => {
            (at, format!("{}\n", view(game).cards.iter().position(|card| card.plant == plant).unwrap() + 1))
        }
        Order::Feed(at) => (at, "f".into()),
        Order::Pluck(at) => (at, "x".into()),
        Order::StartWaves => return game.keys("w"),
        _ => return game.keys("c"),
    };
    walk_to(game, at.x, at.y);
    game.keys(&keys);
}

fn by_mouse(game: &mut Game, order: Order) {
    let at = match order {
        Order::Plant { plant, at } => {
            let tray = text_of(game, 21..23);
            let label = tray.lines().next().unwrap().split(plant.name()).next().unwrap().chars().count();
            game.click_at((label as u16, 21));
            at
        }
        Order::Feed(at) | Order::Pluck(at) => {
            click_hint(game, if order == Order::Feed(at) { "f feed" } else { "x dig" });
            at
        }
        Order::StartWaves => return game.click("w call"),
        _ => {
            let landed = view(game).suns.iter().filter(|sun| !sun.falling.is_running());
            let tiles: Vec<_> = landed.map(|sun| cell(SMALL, sun.at.x, sun.at.y)).collect();
            return tiles.into_iter().for_each(|(x, y)| point_at(game, (x + 1, y - 1)));
        }
    };
    game.click_at(cell(SMALL, at.x, at.y));
}

/// The built-in player decides, and `give` puts each order to the screen.
fn win(game: &mut Game, give: fn(&mut Game, Order)) {
    let mut bot = Bot::new(Side::Plants, Skill::Average);
    while let Some(battle) = game.ui.app().play().map(|play| play.battle()) {
        assert!(battle.now() < Time::secs(900) && !battle.cheated());
        if let Some(order) = bot.next_order(battle) {
            give(game, order);
        }
        game.ui.update(std::time::Duration::from_millis(100));
    }
    game.wait(2.5);
    game.expect("The lawn holds");
    game.expect("♠ The level was won.");
    game.expect("% green at the last wave");
}

#[test]
fn the_first_level_is_won_by_keys_alone() {
    let mut game = first_level(SMALL);
    game.keys("\n");
    win(&mut game, by_keys);
    game.keys("\n");
    game.wait(1.0);
    game.keys("\n");
    game.expect("The Allotments 2");
}

#[test]
fn the_first_level_is_won_by_the_mouse_alone() {
    let mut game = first_level(SMALL);
    game.click("Start");
    win(&mut game, by_mouse);
    game.click("Continue");
    game.wait(1.0);
    game.click("Pot it up");
    game.expect("2 play");
}

#[test]
fn ten_ticks_pass_a_second_unless_paused_hurried_or_typing() {
    let mut game = written(SMALL, &[QUIET, SEEDS]);
    for (keys, tenths) in [("", 20), (" ", 0), (" ", 20), (":", 0), ("\x1b++", 40), ("---", 10)] {
        game.keys(keys);
        let before = view(&game).now;
        game.wait(2.0);
        assert_eq!(view(&game).now, before + Time(tenths * 100), "after {keys:?}");
    }
}

#[test]
fn a_harder_game_runs_faster() {
    let mut game = Game::guest(SMALL);
    game.commands(&["menu settings change-difficulty -l 5"]);
    game.keys("a11\n");
    game.wait(6.1);
    assert_eq!(view(&game).now.0 / 1000, 10);
}

#[test]
fn a_label_can_be_dragged_to_its_tile_and_a_refusal_says_why_without_covering_the_tray() {
    for size in SIZES {
        let mut game = written(size, &[QUIET, SEEDS]);
        let label = game.find("Box");
        game.mouse(MouseEventKind::Down(MouseButton::Left), label);
        game.mouse(MouseEventKind::Up(MouseButton::Left), cell(size, 3, 5));
        assert_eq!(plant_at(&game, 3, 5), Some("Box"));
        let sun = view(&game).sun(Side::Plants);
        game.click("Daisy");
        game.click_at(cell(size, 3, 5));
        assert_eq!(game.find("already occupied by Box").1, size.1 - 1);
        assert_eq!(view(&game).sun(Side::Plants), sun);
    }
}

#[test]
fn a_rebound_key_works_and_the_old_one_does_not() {
    let mut game = Game::guest(SMALL);
    game.commands(&["menu enter settings", "menu settings set -s key-dig -v z", "menu exit"]);
    game.keys("a11\n");
    game.expect("z dig");
    game.keys("1\nx");
    assert_eq!(plant_at(&game, 1, 3), Some("Daisy"));
    game.keys("z");
    assert_eq!(plant_at(&game, 1, 3), None);
}

#[test]
fn the_next_wave_is_named_and_is_called_by_a_key_or_a_click() {
    let waves = "waves: {count: 3, first: 60, roster: [sock], set: {1: [{send: kettle, times: 2}], 2: [{send: safe}]}}";
    let mut game = written(SMALL, &[SEEDS, waves]);
    game.expect("In 60s: Kettle×2");
    game.keys("w");
    game.wait(5.0);
    game.expect("Wave 1/3");
    game.expect("Safe");
    game.click("w call");
    game.wait(0.1);
    assert_eq!(view(&game).wave, 2);
}

#[test]
fn a_click_on_a_dialog_does_not_reach_the_lawn_under_it() {
    for (opener, closer) in [("Space pause", "Resume"), ("? help", "Commands")] {
        let mut game = written(SMALL, &[QUIET, SEEDS]);
        game.click("Daisy");
        click_hint(&mut game, opener);
        game.click(closer);
        assert_eq!(view(&game).plants().count(), 0);
        game.click_at(cell(SMALL, 1, 1));
        assert_eq!(plant_at(&game, 1, 1), Some("Daisy"));
    }
}

#[test]
fn a_saved_level_is_not_replaced_without_a_warning() {
    let mut game = first_level(SMALL);
    game.keys("\n ");
    assert!(!game.shows("replaces"));
    game.click("Save and leave");
    game.commands(&["menu cheat unlock-all"]);
    game.keys("2\n ");
    game.expect("replaces your saved game of The Allotments 1");
}
