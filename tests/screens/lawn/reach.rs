//! Reach, and rows in danger.

use super::*;

fn in_letters(yaml: &str) -> Game {
    written_on(SMALL, Terminal { ascii: true, ..Terminal::default() }, &[QUIET, SEEDS, yaml])
}

/// The columns of a row whose corner has the mark of reach.
fn marked(game: &mut Game, row: usize) -> Vec<usize> {
    let line = text_of(game, row * 4 - 3..row * 4 - 2);
    (1..=9).filter(|x| line.chars().nth(x * 8 - 2) == Some('+')).collect()
}

#[test]
fn pointing_at_a_unit_shows_its_reach_for_a_while() {
    let mut game =
        in_letters("board: {plants: [[bittercress, [1, 1]]], machines: [[slush-machine, [8, 5]]]}");
    walk_to(&mut game, 8, 5);
    game.expect("reach 4.5");
    assert_eq!(marked(&mut game, 5), [4, 5, 6, 7]);
    point_at(&mut game, cell(SMALL, 1, 1));
    game.expect("Bittercress *240/240 . reach 6");
    assert_eq!((marked(&mut game, 1), marked(&mut game, 5)), (vec![2, 3, 4, 5, 6, 7], vec![]));
    game.wait(5.0);
    assert_eq!(marked(&mut game, 1), [0; 0]);
}

#[test]
fn a_seed_in_hand_shows_the_reach_that_a_gift_would_add() {
    let board = "seeds: {given: [nettle]}\nboard: {plants: [[bittercress, [3, 2]]]}";
    let mut game = written_on(SMALL, Terminal { ascii: true, ..Terminal::default() }, &[QUIET, board]);
    game.keys("1");
    walk_to(&mut game, 4, 4);
    game.expect("Reach: 1.6.");
    assert_eq!(marked(&mut game, 5), [3, 4, 5]);
    walk_to(&mut game, 4, 2);
    assert_eq!(marked(&mut game, 3), [2, 3, 4, 5, 6]);
}

#[test]
fn a_row_in_danger_has_a_sign_until_something_can_hit_its_machine() {
    let mut game =
        written(SMALL, &[QUIET, SEEDS, "board: {machines: [[toaster, [6, 3]], [toaster, [9, 1]]]}"]);
    let signs = |game: &mut Game| [1, 9].map(|y| text_of(game, y..y + 1).contains('!'));
    assert_eq!(signs(&mut game), [false, true]);
    game.keys("3\n");
    assert_eq!(signs(&mut game), [false, true], "a wall hits nothing");
    game.keys("l2\n");
    assert_eq!(signs(&mut game), [false, false]);

    let mut game = written(SMALL, &[QUIET, SEEDS, "house: open\nboard: {machines: [[toaster, [6, 3]]]}"]);
    assert_eq!(game.find("3!!"), (0, 9));
}
