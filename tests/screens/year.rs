//! The Long Year by keys and by mouse.

use lastlawn::content::{Named, PlantId, ToolId};
use lastlawn::ui::Terminal;
use lastlawn::year::{Offer, Run, Seed, Stage};

use crate::driver::{Game, SIZES};
use crate::lawn::written;
use crate::tour::named;

const PLAIN: &str = "seeds: {given: [daisy]}\nwaves: {roster: [toaster]}\n";

fn run_of(game: &Game) -> &Run {
    &game.ui.app().year().unwrap().run
}

/// Wins the month on the lawn by cheats, and waits for its result.
fn clear_month(game: &mut Game) {
    while game.ui.app().play().is_some() {
        game.commands(&["advance time -t 150 ticks", "release the nuke"]);
    }
    game.wait(5.0);
}

fn at_offers(game: Game) -> Game {
    let mut game = named("year-month").visit(game);
    game.keys("\n");
    game.commands(&["plant plant -t ribwort -l 7,2"]);
    clear_month(&mut game);
    assert!(game.shows("January is survived. It pays 20 coins.") && !game.shows("Retry"));
    game.click("Continue");
    game.wait(5.0);
    game
}

#[test]
fn the_steps_between_months_at_both_sizes_and_in_ascii() {
    let ascii = Game::on(SIZES[0], Terminal { ascii: true, ..Terminal::default() });
    let steps = [Game::new(SIZES[0]), Game::new(SIZES[1]), ascii].map(|game| {
        let mut game = at_offers(game);
        ["", "2", "2", "t"].map(|keys| (game.keys(keys), game.text()).1).join("\n\n")
    });
    insta::assert_snapshot!("year-steps", steps.join("\n\n"));
}

#[test]
fn by_mouse_alone_a_tool_is_taken_and_read_on_the_lawn() {
    let mut game = at_offers(Game::new(SIZES[0]));
    game.click("Tool ");
    let tool = run_of(&game).tools[0];
    let Stage::Forecasts([_, harder]) = run_of(&game).stage else { panic!() };
    game.click(&format!("2 {harder}"));
    game.click("Start February");
    assert_eq!((&game.view().level.tools[..], game.view().level.forecast), (&[tool][..], Some(harder)));
    assert!(game.shows("Tools 1") && game.shows(tool.name()), "{}", game.text());
    game.click("||");
    assert!(game.shows("Save and leave") && !game.shows("Restart"));
    let (x, y) = game.find("Settings");
    game.click_at((x - 8, y));
    game.expect("Tools: 1 of 8 hooks");
    game.click("Resume (t)");
    game.wait(1.0);
    game.keys("t");
    game.expect("Tools: 1 of 8 hooks");
}

#[test]
fn a_seed_is_typed_and_a_bad_one_is_not_taken() {
    let mut game = named("year-seed").visit(Game::new(SIZES[0]));
    game.keys("?\n");
    game.expect("from 1 to 20 letters and digits");
    game.key(crossterm::event::KeyCode::Backspace);
    game.keys(" 2\n");
    assert_eq!(run_of(&game).seed.to_string(), "oak2");
}

#[test]
fn it_is_locked_on_the_plot_until_the_first_boss() {
    let mut game = Game::guest(SIZES[0]);
    game.expect("locked");
    game.keys("y");
    game.expect("win The Allotments 10 first");
}

#[test]
fn every_tool_is_told_in_full_on_the_smallest_lawn() {
    for tools in ToolId::all().collect::<Vec<_>>().chunks(8) {
        let keys: Vec<&str> = tools.iter().map(|tool| tool.key()).collect();
        let level = format!("tools: [{}]", keys.join(", "));
        let mut game = written(SIZES[0], &[PLAIN, &level]);
        game.keys("t");
        assert!(tools.iter().all(|tool| game.shows(tool.name())) && !game.shows("…"), "{}", game.text());
    }
}

#[test]
fn every_offer_is_told_in_full_on_the_smallest_card() {
    let mut run = Run::new(Seed::numbered(1));
    let mut texts: Vec<String> = ToolId::all().map(|tool| Offer::Tool(tool).about(&run)).collect();
    for plant in PlantId::collection() {
        run.seeds = vec![(plant, 1)];
        texts.extend([Offer::Seed(plant), Offer::Upgrade(plant, 3)].map(|offer| offer.about(&run)));
        run.seeds = vec![(plant, 3)];
        texts.push(Offer::Upgrade(plant, 4).about(&run));
    }
    // The card's text at 80×24, as the snapshot of the steps has it.
    texts.retain(|text| textwrap::wrap(text, 23).len() > 6);
    assert!(texts.is_empty(), "{texts:#?}");
}

#[test]
fn the_lawn_shows_its_season() {
    let beds = ["winter", "spring", "summer", "autumn"].map(|season| {
        let mut game = written(SIZES[0], &[PLAIN, "season: ", season]);
        format!("{:?}", game.cell((20, 6)).bg)
    });
    assert_eq!(beds.iter().collect::<std::collections::BTreeSet<_>>().len(), 4, "{beds:?}");
}
