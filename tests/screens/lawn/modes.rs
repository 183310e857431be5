//! The sandbox and the side games.

use std::collections::BTreeSet;

use crossterm::event::{KeyCode, MouseButton};
use lastlawn::battle::ParcelMark;
use lastlawn::content::PlantId;

use super::*;

pub fn side_game(name: &str, size: (u16, u16)) -> Game {
    let mut game = Game::guest(size);
    let start = format!("play minigame -n {name}");
    game.commands(&["menu cheat unlock-all", "menu travel-log", &start]);
    game.keys("\n");
    game
}

fn sandbox() -> Game {
    let mut game = Game::guest(SMALL);
    game.commands(&["menu enter game", "menu enter sandbox -c allotments"]);
    game.keys("\n");
    game
}

fn done(game: &Game) -> u32 {
    view(game).progress.unwrap().done
}

#[test]
fn a_swap_is_one_drag_or_a_pick_and_an_arrow() {
    let open = |game: &Game| game.ui.app().play().unwrap().battle().open_swaps()[0];
    let mut game = side_game("crop-rotation", SMALL);
    let (from, to, _) = open(&game);
    game.mouse(MouseEventKind::Down(MouseButton::Left), cell(SMALL, from.x, from.y));
    game.mouse(MouseEventKind::Drag(MouseButton::Left), cell(SMALL, to.x, to.y));
    let made = done(&game);
    assert!(made > 0);
    let (from, to, _) = open(&game);
    walk_to(&mut game, from.x, from.y);
    game.key(KeyCode::Enter);
    game.key(if to.x > from.x { KeyCode::Right } else { KeyCode::Down });
    assert!(done(&game) > made);
}

#[test]
fn a_parcel_is_opened_and_its_packet_taken_and_planted() {
    let parcels = "seeds: none\nwin: parcels\nparcels: {columns: 1, plants: [[box, 4]], machines: [[safe, 1]], marked: 4}";
    let mut game = written(LARGE, &[parcels]);
    let is_labelled = |y: &i32| view(&game).tile(Pos::new(9, *y)).unwrap().parcel == Some(ParcelMark::Seeds);
    let rows: Vec<i32> = (1..=5).filter(is_labelled).collect();
    game.click_at(cell(LARGE, 9, rows[0]));
    walk_to(&mut game, 9, rows[1]);
    game.keys("\n");
    game.expect("Parcels 2/5");
    let at = view(&game).dropped[0].at;
    game.click_at(cell(LARGE, at.x, at.y));
    game.click_at(cell(LARGE, 2, 2));
    assert_eq!(plant_at(&game, 2, 2), Some("Box"));
}

#[test]
fn a_marrow_off_the_belt_is_set_rolling() {
    let mut game = side_game("marrow-run-2", SMALL);
    game.expect("next in");
    let held = view(&game).cards.len();
    game.keys("1\n");
    assert_eq!(view(&game).cards.len(), held - 1);
    game.wait(0.3);
    assert_eq!(view(&game).shots.len(), 1);
}

#[test]
fn the_night_shift_sets_machines_down_right_of_the_line() {
    let mut game = side_game("night-shift", LARGE);
    let before = view(&game).machines().count();
    game.keys("1");
    game.click_at(cell(LARGE, 1, 1));
    game.expect("Machines must go right of the red line");
    game.click_at(cell(LARGE, 8, 1));
    assert_eq!(view(&game).machines().count(), before + 1);
}

#[test]
fn the_sandbox_has_a_label_for_every_plant() {
    let (mut game, mut seen) = (sandbox(), BTreeSet::new());
    for _page in 0..PlantId::collection().count().div_ceil(8) {
        for key in 1..=8 {
            game.keys(&format!("{key}lh"));
            let words = text_of(&mut game, 23..24);
            seen.extend(PlantId::collection().filter(|plant| words.starts_with(&format!(" {plant},"))));
        }
        game.keys("]");
    }
    let missing: Vec<_> = PlantId::collection().filter(|plant| !seen.contains(plant)).collect();
    assert_eq!(missing, []);
}

#[test]
fn the_mouse_alone_turns_the_sandbox_s_labels_clears_it_and_leaves() {
    let mut game = sandbox();
    game.click("◂");
    game.expect("9/9");
    game.mouse(MouseEventKind::ScrollDown, (30, 0));
    game.expect("1/9");
    click_hint(&mut game, "Tab machines");
    game.click_at((2, 21));
    game.click_at(cell(SMALL, 8, 2));
    assert_eq!(view(&game).machines().count(), 1);
    game.click("F6 clear");
    assert_eq!(view(&game).machines().count(), 0);
    click_hint(&mut game, "Space pause");
    game.click("Leave");
    assert!(game.ui.app().play().is_none());
}

#[test]
fn the_scored_game_keeps_its_points_in_the_bar() {
    let mut game = Game::guest(LARGE);
    game.commands(&["menu enter scored", "add plant -t daisy", "start game"]);
    game.expect("0 meowpoints");
    game.resize(SMALL);
    game.expect("0 pts");
    game.expect("w call");
}
