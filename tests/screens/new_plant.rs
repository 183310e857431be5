//! The first level, and how a new plant is presented.

use lastlawn::content::{Named, PlantId};
use ratatui::layout::Rect;

use crate::driver::{Game, SIZES};

fn picture(game: &mut Game, area: Rect) -> Vec<ratatui::buffer::Cell> {
    let frame = game.frame();
    area.positions().map(|at| frame[at].clone()).collect()
}

#[test]
fn the_first_level_has_no_seed_choice_two_plants_and_one_machine() {
    let mut game = Game::guest(SIZES[0]);
    game.keys("\n\n\n");
    assert_eq!((game.view().cards.len(), game.view().level.machines().len()), (2, 1));
}

#[test]
fn a_plant_that_is_won_comes_after_the_result_and_before_the_next_level() {
    let mut game = Game::guest(SIZES[0]);
    game.keys("a11\n");
    while game.ui.app().play().is_some() {
        game.commands(&["advance time -t 100 ticks", "release the nuke"]);
    }
    game.wait(5.0);
    game.expect("Next level");
    game.keys("n\n\n");
    game.expect("New to the plot: Burdock");
    game.wait(5.0);
    game.click("Pot it up");
    assert!(!game.shows("New to the plot"));
    assert_eq!((game.view().level.name.as_str(), game.view().now.0), ("Hard Standing", 0));
}

#[test]
fn every_plant_that_is_bought_is_presented_whole_and_leaves_the_collection_as_it_was() {
    let mut game = Game::guest(SIZES[0]);
    game.commands(&["menu cheat add 200000 coin"]);
    game.keys("c");
    for plant in PlantId::collection() {
        if !plant.def().starter {
            game.keys("u\n\n");
            game.expect(&format!("New to the plot: {plant}"));
            game.wait(0.6);
            let (screen, def) = (game.text(), plant.def());
            let mut words =
                def.about.split([' ', '-']).chain(def.note.iter().flat_map(|it| it.split([' ', '-'])));
            assert!(words.all(|word| screen.contains(word)) && !screen.contains('…'), "{screen}");
            game.keys("\n");
        }
        game.expect(&format!("{}: level 1", plant.name()));
        game.keys("l");
    }
}

#[test]
fn the_scene_in_the_collection_moves_rests_and_can_be_played_again() {
    for (size, area) in SIZES.into_iter().zip([Rect::new(1, 11, 48, 12), Rect::new(2, 22, 48, 12)]) {
        let mut game = Game::guest(size);
        game.keys("c");
        let empty = picture(&mut game, area);
        game.wait(6.0);
        assert_ne!(picture(&mut game, area), empty);
        game.expect("+☼");
        game.wait(30.0);
        assert_eq!(game.ui.next_frame(), None);
        game.click_at((area.x + 9, area.y + 5));
        assert_eq!(picture(&mut game, area), empty);
    }
}
