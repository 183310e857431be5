//! What the lawn shows of each side game's twist, and the scored game's result.

use crossterm::event::KeyCode;
use lastlawn::battle::ParcelMark;
use lastlawn::content::Side;
use lastlawn::player::AccountId;
use lastlawn::store::Saves;
use ratatui::buffer::Cell;

use super::modes::side_game;
use super::*;

/// The cells of a tile of the small lawn.
fn picture(game: &mut Game, x: i32, y: i32) -> Vec<Cell> {
    let (column, row) = cell(SMALL, x, y);
    let cells = (row - 2..row + 2).flat_map(|row| (column - 4..column + 4).map(move |column| (column, row)));
    let frame = game.frame();
    cells.map(|at| frame[at].clone()).collect()
}

fn letters(game: &mut Game, at: Pos) -> String {
    picture(game, at.x, at.y).iter().map(Cell::symbol).collect()
}

#[test]
fn enter_alone_opens_a_labelled_parcel_whose_count_stays_on_its_tile() {
    let mut game = side_game("lost-property", SMALL);
    let labelled =
        |game: &Game| view(game).tiles.iter().filter(|it| it.parcel == Some(ParcelMark::Seeds)).count();
    let before = labelled(&game);
    game.expect("Open a parcel with a green label");
    game.expect(&format!("{} ticking", view(&game).ticking_in_all));
    game.keys("\n");
    let (at, count) = view(&game).ticking[0];
    assert_eq!(labelled(&game), before - 1);
    for step in ["Take the packet", "Parcels 1/"] {
        game.expect(step);
        assert!(letters(&mut game, at).contains(&format!(" {count} ")));
        game.keys("\n");
    }
    assert!(letters(&mut game, at).contains(&format!(" {count} ")), "beside a plant");
}

#[test]
fn a_marrow_in_hand_shows_its_path_and_how_it_will_arrive() {
    let mut game = side_game("marrow-run", SMALL);
    game.commands(&["cheat spawn-zombie -t safe -l 8,1", "cheat spawn-zombie -t safe -l 8,3"]);
    game.wait(3.0);
    let bare = [picture(&mut game, 5, 1), picture(&mut game, 5, 5)];
    game.keys("1");
    game.expect("bruised to");
    point_at(&mut game, cell(SMALL, 1, 1));
    game.expect("swollen to");
    assert_ne!(picture(&mut game, 5, 1), bare[0]);
    assert_eq!(picture(&mut game, 5, 5), bare[1]);
}

#[test]
fn with_no_pixels_the_path_is_in_letters_that_grow_or_shrink() {
    let belt = "red_line: 3\nseeds: {belt: {pool: [marrow]}}\n";
    let ground = r#"ground: [".........", ".........", "=========", ".........", "........."]"#;
    let mut game = written_on(SMALL, Terminal { ascii: true, ..Terminal::default() }, &[QUIET, belt, ground]);
    game.wait(3.0);
    game.keys("1");
    assert!(!letters(&mut game, Pos::new(6, 3)).contains(['o', 'O']));
    game.keys("k");
    assert!(
        letters(&mut game, Pos::new(2, 2)).contains('o') && letters(&mut game, Pos::new(6, 2)).contains('O')
    );
}

#[test]
fn the_night_shift_is_coached_to_lay_a_road_and_start_from_its_end() {
    let mut game = side_game("night-shift", SMALL);
    game.expect("First, a road.");
    game.keys("2\n");
    game.expect("It paves each tile");
    game.commands(&["advance time -t 130 ticks"]);
    game.wait(3.0);
    game.expect("The line has given way.");
    let (end, before) = (view(&game).road_ends[2], view(&game).machines().count());
    game.keys("1");
    game.click_at(cell(SMALL, end, 3));
    assert!(end <= 6 && view(&game).machines().count() == before + 1);
}

#[test]
fn the_hinted_pair_blinks_until_a_swap_is_made() {
    let mut game = side_game("crop-rotation", SMALL);
    game.commands(&["advance time -t 80 ticks"]);
    let (first, second) = view(&game).hint.unwrap();
    let tints = |game: &mut Game| picture(game, second.x, second.y)[8].clone();
    let lit = tints(&mut game);
    game.wait(0.8);
    assert_ne!(tints(&mut game), lit);
    walk_to(&mut game, first.x, first.y);
    game.key(KeyCode::Enter);
    game.key(if second.x > first.x { KeyCode::Right } else { KeyCode::Down });
    assert_eq!(view(&game).hint, None);
}

#[test]
fn a_captured_weed_comes_to_the_tray_and_is_planted_free() {
    let mut game = side_game("overgrown", SMALL);
    game.commands(&["add plant -t box", "start game", "start zombie waves"]);
    game.commands(&["cheat spawn-zombie -t dandelion-fan -l 4,3"]);
    while view(&game).machines().any(|machine| machine.kind.key() == "dandelion-fan") {
        game.commands(&["cheat drop-sun -t radioactive -l 4,3", "collect sun -l 4,3"]);
    }
    game.expect("The Dandelion is yours.");
    let sun = view(&game).sun(Side::Plants);
    let slot = view(&game).cards.iter().position(|card| card.plant.name() == "Dandelion").unwrap();
    game.keys(&format!("{}\n", slot + 1));
    assert_eq!((plant_at(&game, 1, 3), view(&game).sun(Side::Plants)), (Some("Dandelion"), sun));
}

#[test]
fn the_scored_games_result_has_the_patterns_the_best_and_the_days_table() {
    for size in SIZES {
        let mut game = Game::guest(size);
        let (saves, day) = (game.saves.clone(), game.ui.app().player().unwrap().today());
        let store = Saves::new(saves.path());
        store.store().commit(&[], &[lastlawn::store::Change::Score(day, AccountId(1), 4200)]).unwrap();
        game.commands(&["menu enter scored", "add plant -t box", "start game", "give up"]);
        game.wait(3.0);
        for text in
            ["Meowpoints: 0", "wipe-out", "The table of 2026-06-01", "4200", "You had no best to beat."]
        {
            game.expect(text);
        }
    }
}
