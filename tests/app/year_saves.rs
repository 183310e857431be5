//! A run's own slot: leaving, being killed, and damaged files.

use std::path::PathBuf;

use include_dir::{Dir, include_dir};
use lastlawn::battle::View;
use lastlawn::content::Pack;

use crate::driver::{Game, World};
use crate::year::{member, run_of, survive};

static SAMPLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/saves/year-format-2");

fn view_of(game: &Game) -> View {
    game.app.play().unwrap().view().clone()
}

fn only_file(world: &World) -> PathBuf {
    let folder = world.path("levels").read_dir().unwrap().next().unwrap().unwrap().path();
    let files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 1);
    files[0].clone()
}

#[test]
fn a_month_and_a_level_are_kept_side_by_side() {
    let world = World::new();
    let mut game = member(&world, "ann").after("start year -s 1; start month; advance time -t 333 ticks");
    let month = view_of(&game);
    game.says_among("menu enter main", "January is kept; \"start month\" goes on with it.");
    game.enter("allotments", "daisy");
    game.advance(50);
    let level = view_of(&game);
    game.close();
    let mut game = world.player("ann").after("resume level");
    assert!(view_of(&game) == level);
    game.run("menu enter main; menu enter year; start month");
    assert_eq!((view_of(&game).now, view_of(&game).coming), (month.now, month.coming));
    assert_eq!(view_of(&game).units.len(), month.units.len());
}

#[test]
fn killing_the_game_rolls_no_offer_again() {
    let world = World::new();
    let mut game = member(&world, "ann").after("start year");
    survive(&mut game);
    let offered = run_of(&game);
    drop(game);
    let mut game = world.player("ann").after("menu enter year");
    assert_eq!(run_of(&game), offered);
    game.run("take offer -n 1");
    drop(game);
    world.player("ann").after("menu enter year").refuses("take offer -n 2", "there are no offers now.");
}

#[test]
fn killing_the_game_takes_back_neither_a_goose_nor_a_loss() {
    let world = World::new();
    let mut game = member(&world, "ann").after("start year -s 1; start month");
    while view_of(&game).geese() == 5 {
        game.advance(1);
    }
    let then = view_of(&game).now;
    drop(game);
    let mut game = world.player("ann").after("menu enter year; start month");
    assert_eq!((view_of(&game).now, view_of(&game).geese()), (then, 4));
    game.says_among("advance time -t 9000 ticks", "The year ends in January. Months survived: 0");
    drop(game);
    assert!(run_of(&world.player("ann")).is_over());
}

#[test]
fn a_run_that_was_played_under_a_pack_is_offered_only_under_one() {
    let world = World::new();
    member(&world, "ann").close();
    let pack = Pack::load(vec![("pack.yaml".into(), "format: 1".into())]).unwrap();
    pack.within(|| world.player("ann").after("menu enter year; start year -s 1").close());
    assert!(world.player("ann").app.year().is_none());
    pack.within(|| assert!(world.player("ann").app.year().is_some()));
}

#[test]
fn a_damaged_run_is_lost_and_nothing_else() {
    let world = World::new();
    let mut game = member(&world, "ann").after("start year -s 1");
    survive(&mut game);
    game.close();
    let file = only_file(&world);
    let edited = std::fs::read_to_string(&file).unwrap().replace("survived: 1", "survived: 11");
    std::fs::write(&file, edited).unwrap();
    let game = world.player("ann");
    assert_eq!(game.heard("Your Long Year was damaged, and is lost. Nothing else is.").len(), 1);
    assert_eq!((game.app.year().is_none(), game.player().progress.best_months), (true, 1));
}

#[test]
fn the_sample_opens_in_the_middle_of_february_and_goes_on() {
    let world = World::new();
    SAMPLE.extract(world.path("")).unwrap();
    let mut game = world.start().after("menu enter year; start month");
    let (run, view) = (run_of(&game), view_of(&game));
    assert_eq!((run.seed.to_string(), run.survived, run.tools.len()), ("7".into(), 1, 1));
    assert_eq!((&*view.level.name, view.now.whole_secs(), &view.level.tools), ("February", 20, &run.tools));
    game.win();
    assert_eq!(run_of(&game).survived, 2);
}
