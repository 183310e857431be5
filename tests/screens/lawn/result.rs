//! The notice at the end of a level.

use super::*;

#[test]
fn the_result_takes_no_key_until_the_player_has_stopped_pressing_them() {
    let mut game = first_level(SMALL);
    game.keys("\n");
    game.commands(&["give up"]);
    for _ in 0..16 {
        game.wait(0.5);
        game.keys("\n r\x1b");
        game.click_at((36, 16));
    }
    game.expect("The lawn is lost");
    game.expect("Time 0:00 · 88% green held");
    game.expect("Hands off for a moment");
    game.wait(0.8);
    game.keys("\n");
    game.expect("Start");
}

#[test]
fn a_loss_names_what_broke_through_and_gives_a_hint() {
    let level =
        "house: open\nboard: {plants: [[box, [2, 1]]], machines: [[toaster, [1, 4]], [kettle, [3, 1]]]}";
    for size in SIZES {
        let mut game = written(size, &[QUIET, SEEDS, level]);
        game.wait(8.0);
        game.expect("Toaster broke through in row 4.");
        game.expect("Next time: Nothing ever hit that Toaster. Give row 4 a plant that");
        game.expect("harm taken");
    }
}

#[test]
fn every_plant_has_a_card_with_its_whole_name_in_the_smallest_window() {
    let names = ["Squirting Cucumber", "Evening Primrose", "Horse Chestnut", "Daisy", "Box", "Nettle", "Yew"];
    let keys: Vec<String> = names.iter().map(|name| name.to_lowercase().replace(' ', "-")).collect();
    let mut game = written(SMALL, &[QUIET, &format!("seeds: {{given: [{}]}}", keys.join(", "))]);
    game.keys("1\nl2\nl3\nl4\nl5\nl6\nl7\n");
    game.commands(&["give up"]);
    game.wait(2.5);
    game.click("All plants");
    let sheet = text_of(&mut game, 1..21);
    assert!(names.iter().flat_map(|name| name.split(' ')).all(|word| sheet.contains(word)), "{sheet}");
    assert_eq!(sheet.matches("stood by").count(), names.len());
    game.keys("\x1b");
    game.expect("The lawn is lost");
}
