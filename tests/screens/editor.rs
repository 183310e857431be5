//! The editor, by keys alone and by the mouse alone.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use lastlawn::content::{Level, LevelId, Named};
use lastlawn::editor::{code, keys, starter};

use crate::driver::{Game, SIZES};

fn board() -> Game {
    let mut game = Game::guest(SIZES[0]);
    game.click("Editor");
    game.click("New level");
    game
}

fn level(game: &Game) -> Level {
    Level::clone(game.ui.app().desk().unwrap().level())
}

fn line(game: &Game, key: &str) -> String {
    keys::line(&level(game), key)
}

/// The middle of a tile at 80×24.
fn tile(x: u16, y: u16) -> (u16, u16) {
    (4 + x * 8, y * 4 - 1)
}

fn drag(game: &mut Game, button: MouseButton, from: (u16, u16), to: (u16, u16)) {
    game.mouse(MouseEventKind::Down(button), from);
    game.mouse(MouseEventKind::Drag(button), to);
    game.mouse(MouseEventKind::Up(button), to);
}

#[test]
fn a_drag_paints_every_tile_on_its_way_and_is_one_step_to_undo() {
    let mut game = board();
    game.click_at((3, 3));
    game.click("Water");
    drag(&mut game, MouseButton::Left, tile(2, 2), tile(6, 2));
    assert_eq!(level(&game).ground[1], ".~~~~~.==");
    game.click_at((3, 7));
    drag(&mut game, MouseButton::Left, tile(8, 1), tile(8, 5));
    drag(&mut game, MouseButton::Right, tile(8, 2), tile(8, 4));
    assert_eq!(line(&game, "board.bollards"), "board.bollards: [[8, 1], [8, 5]]");
    (0..3).for_each(|_| game.click("undo"));
    assert_eq!(level(&game), starter());
}

#[test]
fn keys_paint_drag_fill_and_pick_up() {
    let mut game = board();
    game.keys("33/nett\n\ng hh jx");
    assert_eq!(
        line(&game, "board.guarded"),
        "board.guarded: [[nettle, [5, 3]], [nettle, [4, 3]], [nettle, [3, 3]]]"
    );
    game.keys("ullllle]hhf");
    assert_eq!(level(&game).ground, ["...../.=="; 5]);
    assert!(level(&game).board.guarded.is_empty());
}

#[test]
fn every_dial_changes_the_level_and_leaves_the_keys_that_have_none() {
    let shipped = LevelId::parse("night-shift-2").unwrap().level();
    for (start, pages) in
        [(starter(), [(1, 9), (2, 5), (3, 8), (4, 10)]), (shipped.clone(), [(1, 9), (2, 3), (3, 1), (4, 10)])]
    {
        let mut game = Game::guest(SIZES[0]);
        game.commands(&["menu enter editor", &format!("edit code {}", code::of(&start).unwrap())]);
        for (page, dials) in pages {
            game.keys("\t");
            for dial in 0..dials {
                let before = level(&game);
                // The rules start with three lines of words, and the packets at their most.
                game.keys(match (page, dial) {
                    (4, ..3) => "\n!\n",
                    (2, 3) => "h",
                    _ => "l",
                });
                assert_ne!(level(&game), before, "dial {dial} of page {page}:\n{}", game.text());
                assert_eq!(
                    (level(&game).horde, level(&game).reward),
                    (start.horde.clone(), start.reward.clone())
                );
                game.keys("uj");
            }
        }
    }
}

#[test]
fn turning_past_a_kind_of_seeds_loses_nothing_of_it() {
    let mut game = board();
    game.commands(&["set -k seeds.choice.barred -v box"]);
    game.keys("\t\tl");
    game.expect("Packets given");
    game.keys("llll");
    assert_eq!(line(&game, "seeds.choice.barred"), "seeds.choice.barred: [box]");
}

#[test]
fn the_mouse_fills_a_roster_and_writes_a_wave() {
    let mut game = board();
    game.click("Waves");
    game.click("In the second half");
    ["Kettle", "Kettle", "Iron", "Done"].into_iter().for_each(|text| game.click(text));
    let (x, y) = game.find("In the second half");
    game.click_at((x - 1, y + 1));
    assert_eq!(line(&game, "waves.late"), "waves.late: [kettle, iron]");
    let (x, y) = game.find("Budgets");
    (0..2).for_each(|_| game.click_at((x + 11, y + 3)));
    game.expect("Wave 3");
    game.click_at((41, 5));
    drag(&mut game, MouseButton::Left, (41, 5), (58, 14));
    let (x, y) = game.find("How many");
    game.click_at((x + 29, y));
    assert_eq!(line(&game, "waves.set"), "waves.set: {3: [{send: toaster, row: 4, after: 10, times: 2}]}");
    game.click("remove");
    assert_eq!(line(&game, "waves.set"), "waves.set: {}");
}

#[test]
fn a_mistake_is_shown_as_it_arises_and_leads_to_its_control() {
    let mut game = board();
    game.commands(&["set -k waves.roster -v []"]);
    game.wait(5.0);
    game.expect("✗ waves.roster: must list from 1");
    game.keys("p");
    assert!(game.ui.app().lineup().is_none());
    game.keys("m\n\n\n\x1b");
    game.expect("● unsaved");
    assert!(level(&game).is_sound());
}

#[test]
fn a_typed_value_is_checked_before_it_is_taken() {
    let mut game = board();
    game.keys("\tjj\n40\n");
    game.expect("columns: must be from 5 to 12, not 40.");
    game.keys("\x1b\n12\n");
    assert_eq!(level(&game).columns, 12);
}

#[test]
fn a_game_comes_back_to_the_same_tile_and_tool() {
    let mut game = board();
    game.commands(&["set -k seeds -v none"]);
    game.keys("2]kp");
    game.commands(&["menu exit"]);
    game.keys("\n");
    assert_eq!(line(&game, "board.rollers"), "board.rollers: [[up, [5, 2]]]");
}

#[test]
fn leaving_asks_and_so_does_deleting() {
    let mut game = board();
    game.keys("\n\x1b");
    game.expect("has changes that are not saved");
    game.keys("\x1b\x1bd");
    game.expect("0 of 30 kept");
    game.keys("n\n\x1bs");
    game.expect("1 of 30 kept");
    game.keys("x\n");
    game.expect("1 of 30 kept");
    game.keys("xh\n");
    game.expect("0 of 30 kept");
}

#[test]
fn the_code_on_the_screen_can_be_pasted_back() {
    let mut game = board();
    game.keys("2\nc");
    let (made, screen) = (level(&game), game.text());
    game.keys("\x1b\x1bd");
    let copied = &screen[screen.find("lawn1_").unwrap()..screen.find("Copy it").unwrap()];
    game.send(Event::Paste(copied[..50].into()));
    game.expect("The code is cut short");
    game.send(Event::Paste(copied.into()));
    game.key(KeyCode::Right);
    game.keys("\n");
    assert_eq!(level(&game), made);
}

#[test]
fn one_key_shows_the_three_players_wins() {
    let mut game = board();
    game.commands(&["set -k win.survive -v 1"]);
    game.keys("t");
    while let Some(wait) = game.ui.app().next_poll() {
        std::thread::sleep(wait);
        game.wait(0.1);
    }
    ["Novice: 5 of 5", "Average: 5 of 5", "Expert: 5 of 5", "Gentle"]
        .into_iter()
        .for_each(|text| game.expect(text));
}
