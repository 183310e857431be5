//! Playing on the lawn by keys alone, and by the mouse alone.

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use lastlawn::battle::{Order, Side};
use lastlawn::content::{Named, Pos, Time};

use crate::driver::{Game, SIZES, tile};
use crate::tour::at;

fn slot_of(game: &Game, order: Order) -> Option<usize> {
    let Order::Plant { seed, .. } = order else { return None };
    game.battle().packets().iter().position(|packet| packet.seed == seed)
}

fn walk_to(game: &mut Game, at: Pos) {
    game.keys(&("hhhhhhhhkkkk".to_owned() + &"l".repeat(at.x as usize - 1) + &"j".repeat(at.y as usize - 1)));
}

fn by_keys(game: &mut Game, order: Order) {
    let (at, keys) = match order {
        Order::Plant { at, .. } => (at, format!("{}\n", slot_of(game, order).unwrap() + 1)),
        Order::Feed(at) => (at, "f".into()),
        Order::Pluck(at) => (at, "x".into()),
        _ => return game.keys("c"),
    };
    walk_to(game, at);
    game.keys(&keys);
}

fn by_mouse(game: &mut Game, order: Order) {
    let cell = |at: Pos| tile(SIZES[1], at.x, at.y);
    match order {
        Order::Plant { at, .. } => {
            game.click_at((18 + 12 * slot_of(game, order).unwrap() as u16, 1));
            game.click_at(cell(at));
        }
        Order::Feed(at) | Order::Pluck(at) => {
            game.click(if order == Order::Feed(at) { "f feed" } else { "x dig" });
            game.click_at(cell(at));
        }
        _ => {
            let landed = game.battle().suns().iter().filter(|sun| !sun.falling.is_running());
            for at in landed.map(|sun| sun.at).collect::<Vec<_>>() {
                game.mouse(MouseEventKind::Moved, cell(at));
            }
        }
    }
}

fn plant_at(game: &Game, x: i32, y: i32) -> Option<&'static str> {
    game.battle().tile(Pos::new(x, y))?.plants().next().map(|plant| plant.kind.name())
}

fn expect_victory(game: &mut Game) {
    game.wait(2.0);
    game.expect("Victory!");
    game.expect("Repeater");
    game.expect("✓ Win losing");
    assert!(!game.ui.app().finished().unwrap().play.battle.cheated());
}

#[test]
fn the_first_level_is_won_by_keys_alone() {
    let mut game = Game::new(SIZES[0]);
    game.keys("\n\n\n\n ");
    game.autoplay(400, by_keys);
    expect_victory(&mut game);
    game.keys("\n");
    game.expect("Ancient Egypt 2");
}

#[test]
fn the_first_level_is_won_by_the_mouse_alone() {
    let mut game = Game::guest(SIZES[1]);
    ["Adventure", "Ancient Egypt", "1: play", "Let's rock!"].into_iter().for_each(|text| game.click(text));
    game.autoplay(400, by_mouse);
    expect_victory(&mut game);
    game.click("Continue");
    game.expect("Adventure");
}

#[test]
fn the_first_level_teaches_a_step_at_a_time() {
    let mut game = at("seeds", SIZES[0]);
    game.keys(" ");
    game.expect("First, you need sun. Press 1");
    game.keys("1");
    game.expect("Move with the arrows and press Enter");
    game.keys("\n");
    game.wait(13.0);
    game.expect("Sun pays for plants");
}

#[test]
fn ten_ticks_pass_a_second_unless_paused_hurried_or_typing() {
    let mut game = at("lawn", SIZES[0]);
    for (keys, tenths) in [("", 20), (" ", 0), (" ", 20), (":", 0), ("\x1b++", 40), ("---", 10)] {
        game.keys(keys);
        let before = game.battle().now();
        game.wait(2.0);
        assert_eq!(game.battle().now(), before + Time(tenths * 100), "after {keys:?}");
    }
}

#[test]
fn a_harder_game_runs_faster() {
    let mut game = Game::guest(SIZES[0]);
    game.commands(&["menu settings change-difficulty -l 5"]);
    game.keys("a11 ");
    game.wait(6.1);
    assert_eq!(game.battle().now().0 / 1000, 10);
}

#[test]
fn a_card_can_be_dragged_to_its_tile_and_a_refusal_says_why() {
    let mut game = at("lawn", SIZES[0]);
    let card = game.find("Potato");
    game.mouse(MouseEventKind::Down(MouseButton::Left), card);
    game.mouse(MouseEventKind::Up(MouseButton::Left), tile(SIZES[0], 3, 5));
    assert_eq!(plant_at(&game, 3, 5), Some("Potato Mine"));
    let sun = game.battle().sun(Side::Plants);
    game.click("Cherry");
    game.click_at(tile(SIZES[0], 5, 3));
    game.expect("already occupied by Wall-nut");
    assert_eq!(game.battle().sun(Side::Plants), sun);
}

#[test]
fn a_rebound_key_works_and_a_clash_is_refused() {
    let mut game = at("keys", SIZES[0]);
    let (_, dig) = game.find("Dig");
    game.click_at((35, dig));
    game.keys("c");
    game.expect("collect");
    game.click_at((35, dig));
    game.keys("z\x1ba11 1\n");
    game.expect("z dig");
    game.keys("x");
    assert_eq!(plant_at(&game, 1, 3), Some("Sunflower"));
    game.keys("z");
    assert_eq!(plant_at(&game, 1, 3), None);
}

#[test]
fn a_swap_is_one_drag_or_a_pick_and_an_arrow() {
    let lines = |game: &Game| game.battle().progress().unwrap().done;
    let mut game = at("beghouled", SIZES[0]);
    let (from, to, _) = game.battle().open_swaps()[0];
    game.mouse(MouseEventKind::Down(MouseButton::Left), tile(SIZES[0], from.x, from.y));
    game.mouse(MouseEventKind::Drag(MouseButton::Left), tile(SIZES[0], to.x, to.y));
    let made = lines(&game);
    assert!(made > 0);
    let (from, to, _) = game.battle().open_swaps()[0];
    walk_to(&mut game, from);
    game.key(KeyCode::Enter);
    game.key(if to.x > from.x { KeyCode::Right } else { KeyCode::Down });
    assert!(lines(&game) > made);
}

#[test]
fn a_click_breaks_a_vase_and_places_a_zombie() {
    let mut game = at("vasebreaker", SIZES[1]);
    game.click_at(tile(SIZES[1], 9, 1));
    game.expect("Vases 1/");
    let mut game = at("i-zombie", SIZES[1]);
    game.keys("1");
    game.click_at(tile(SIZES[1], 1, 1));
    game.expect("right of the red line");
    game.click_at(tile(SIZES[1], 8, 1));
    assert_eq!(game.battle().zombies().len(), 6);
}

#[test]
fn the_sandbox_has_a_card_for_every_plant_but_the_imitater() {
    let mut game = Game::guest(SIZES[0]);
    game.keys("as\n\n");
    let mut seen = std::collections::BTreeSet::new();
    for _page in 0..10 {
        for key in 1..=8 {
            game.keys(&key.to_string());
            seen.extend(
                game.text().lines().nth(22).and_then(|line| Some(line.split_once(" sun →")?.0.to_owned())),
            );
        }
        game.keys("]");
    }
    assert_eq!(seen.len(), 68);
}

#[test]
fn a_click_on_a_dialog_does_not_reach_the_lawn_under_it() {
    for (opener, closer) in [("Space pause", "Resume"), ("? help", "Commands")] {
        let mut game = at("lawn", SIZES[0]);
        ["Potato", opener, closer].into_iter().for_each(|text| game.click(text));
        game.expect("Potato Mine, 25 sun");
        assert_eq!(game.battle().plants().count(), 3);
    }
}

#[test]
fn the_mouse_alone_turns_the_sandbox_s_cards_and_leaves() {
    let mut game = at("sandbox", SIZES[0]);
    game.click("Tab plants");
    game.click("◂");
    game.expect("9/9");
    game.mouse(MouseEventKind::ScrollDown, (30, 0));
    game.expect("1/9");
    game.click("Space pause");
    game.click("Leave");
    game.expect("World map");
}

#[test]
fn a_saved_level_is_offered_on_its_path_and_not_replaced_without_a_warning() {
    let mut game = at("pause", SIZES[0]);
    assert!(!game.shows("replaces"));
    game.click("Save and leave");
    game.expect("1: resume");
    game.commands(&["menu cheat unlock-all"]);
    game.keys("3  ");
    game.expect("replaces your saved game of Ancient Egypt 1");
}
