//! The pause, planning, and the speed.

use crossterm::event::MouseButton;
use lastlawn::content::Side;

use super::*;

fn planned(game: &Game) -> Vec<(&'static str, i32, i32)> {
    let plan = game.ui.app().play().unwrap().plan();
    plan.iter().map(|step| (step.kind().name(), step.at().x, step.at().y)).collect()
}

#[test]
fn pausing_changes_no_cell_of_the_lawn() {
    for (size, rows) in [(SMALL, 1..21), (LARGE, 1..31)] {
        let mut game = written(size, &[QUIET, SEEDS, "board: {machines: [[safe, [8, 5]]]}"]);
        let cells = usize::from(size.0) * rows.start..usize::from(size.0) * rows.end;
        let before = game.frame().content[cells.clone()].to_vec();
        game.keys(" ");
        game.expect("Paused for tea");
        assert!(game.frame().content[cells] == before);
        point_at(&mut game, cell(size, 8, 5));
        game.expect("Safe ♥");
    }
}

#[test]
fn plantings_are_planned_by_keys_and_happen_on_resuming() {
    let mut game = written(SMALL, &[QUIET, SEEDS]);
    game.keys(" 1\nl2");
    game.expect("Gets from Daisy: acts sooner.");
    game.keys("\nl3\n");
    game.expect("Planned: Box");
    game.expect("☼1800");
    game.keys("j1\n");
    game.expect("Daisy is still recharging");
    game.keys("kx");
    game.wait(3.0);
    assert_eq!(planned(&game), [("Daisy", 1, 3), ("Bittercress", 2, 3)]);
    assert_eq!((view(&game).plants().count(), view(&game).sun(Side::Plants)), (0, 2000));
    game.keys(" ");
    game.wait(0.1);
    assert_eq!([1, 2, 3].map(|x| plant_at(&game, x, 3)), [Some("Daisy"), Some("Bittercress"), None]);
}

#[test]
fn plantings_are_planned_and_taken_back_by_the_mouse() {
    for size in SIZES {
        let mut game = written(size, &[QUIET, SEEDS]);
        game.click("||");
        game.click("Plan");
        for (label, x) in [("Daisy", 1), ("Box", 2), ("Sycamore", 3)] {
            game.click(label);
            game.click_at(cell(size, x, 5));
        }
        game.click_at(cell(size, 1, 5));
        game.mouse(MouseEventKind::Down(MouseButton::Right), cell(size, 3, 5));
        assert_eq!(planned(&game), [("Box", 2, 5)]);
        game.click("Paused");
        game.wait(0.1);
        assert_eq!(plant_at(&game, 2, 5), Some("Box"));
    }
}

#[test]
fn nothing_is_gathered_or_dug_on_a_paused_lawn() {
    let mut game = written(SMALL, &[QUIET, SEEDS, "board: {plants: [[daisy, [2, 3]]]}"]);
    game.wait(13.0);
    game.keys(" ");
    game.click("Plan");
    point_at(&mut game, cell(SMALL, 2, 3));
    game.keys("hlcx");
    game.expect("Only planting can be planned.");
    assert_eq!((view(&game).suns.len(), plant_at(&game, 2, 3)), (1, Some("Daisy")));
}

#[test]
fn the_scored_game_says_why_it_allows_no_planning() {
    let mut game = Game::guest(SMALL);
    game.commands(&["menu enter scored", "add plant -t daisy", "start game"]);
    game.keys("1 ");
    game.expect("The scored game is ranked, so it allows no planning.");
    game.click("Look");
    game.keys("\n");
    game.expect("The scored game is ranked, so it allows no planning.");
    assert_eq!(planned(&game), []);
}

#[test]
fn the_settings_lead_back_to_the_paused_game() {
    let mut game = first_level(SMALL);
    game.keys("\n 1\n\t");
    game.click("Settings");
    game.expect("Reduced motion");
    game.wait(5.0);
    game.keys("\x1b");
    game.wait(5.0);
    game.expect("Paused for tea");
    assert_eq!((planned(&game), view(&game).now.0), (vec![("Daisy", 1, 3)], 0));
}

#[test]
fn restart_asks_first() {
    let mut game = first_level(SMALL);
    game.keys("\n1\n ll\n");
    game.expect("Start the level again?");
    game.keys("\n");
    assert_eq!(plant_at(&game, 1, 3), Some("Daisy"));
    game.click("Restart");
    game.click("Start again");
    assert_eq!(plant_at(&game, 1, 3), None);
    game.expect("Plot One");
}

#[test]
fn the_speed_is_always_shown_is_clicked_and_is_kept_for_the_next_level() {
    let mut game = first_level(SMALL);
    game.keys("\n");
    for (click, shown) in
        [("▸", "×1.5"), ("▸", "×2"), ("×2", "×3"), ("×3", "×0.5"), ("▸", "×1"), ("◂", "×0.5")]
    {
        game.click(click);
        game.expect(&format!("◂{shown}▸"));
    }
    game.commands(&["restart level"]);
    game.keys("\n");
    game.wait(2.0);
    assert_eq!(view(&game).now.0, 1000);
}
