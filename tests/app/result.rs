//! `show result`: what each plant did, what broke through, and the hint.

use lastlawn::content::{Level, MachineId, Named, PlantId};

use crate::driver::{Game, World};

const QUIET: &str = "format: 2\nsky_sun: false\nwaves: {count: 2, first: 900, roster: [toaster]}\n";

fn playing(world: &World, yaml: &str) -> Game {
    let mut game = world.start();
    game.app.play_file(Level::from_file(format!("{QUIET}{yaml}").as_bytes()).unwrap());
    game.hear();
    game
}

fn line_of(game: &mut Game, start: &str) -> String {
    let said = game.run("show result");
    let line = said.iter().find_map(|line| line.strip_prefix(start));
    line.unwrap_or_else(|| panic!("no {start:?} in {said:#?}")).into()
}

#[test]
fn each_plant_is_credited_with_what_it_did() {
    let world = World::new();
    let seeds = "seeds: {given: [daisy, bittercress, box, ribwort, clover, burdock]}";
    let mut game = playing(&world, &format!("sun: 900\ntarmac: 1\n{seeds}"));
    for (plant, at) in [("clover", "1,5"), ("daisy", "2,5"), ("bittercress", "1,1"), ("box", "4,3")] {
        game.run(&format!("plant plant -t {plant} -l {at}"));
    }
    game.run("plant plant -t ribwort -l 9,5; cheat spawn-zombie -t toaster -l 7,1; cheat spawn-zombie -t toaster -l 4.5,3");
    game.advance(300);
    let figures = |key| PlantId::parse(key).unwrap().def().at(1);
    let bitten = game.app.play().unwrap().view().plants().find(|it| it.kind.key() == "box").unwrap().health;
    game.run("give up");
    let toaster = MachineId::parse("toaster").unwrap().def().at(1).health;
    assert_eq!(line_of(&mut game, "Bittercress: "), format!("1 planted, {toaster} damage, 1 wreck."));
    assert_eq!(line_of(&mut game, "Daisy: "), format!("1 planted, {} sun made.", figures("daisy").sun));
    assert_eq!(line_of(&mut game, "Clover: "), format!("1 planted, {} sun saved.", figures("clover").sun));
    assert_eq!(
        line_of(&mut game, "Box: "),
        format!("1 planted, {} harm taken.", figures("box").health - bitten)
    );
    // Its own tile, and the one above, which it cracked.
    assert_eq!(line_of(&mut game, "Ribwort: "), "1 planted, 2 tiles won.");
    assert!(!game.run("show result").concat().contains("Burdock"));
}

#[test]
fn a_win_says_why_each_leaf_was_earned_or_missed() {
    let world = World::new();
    let mut game = world.guest();
    game.refuses("show result", "there is no level to show the result of.");
    game.enter("allotments", "Daisy");
    game.spawn(1, 0.6, 2);
    game.advance(20);
    game.win();
    assert_eq!(line_of(&mut game, "Result: "), "won.");
    assert_eq!(line_of(&mut game, "Leaf missed: "), "The goose in row 2 had to step in.");
    assert!(line_of(&mut game, "Time ").ends_with("% green held."));
    assert!(!game.run("show result").concat().contains("Hint"));
}

#[test]
fn the_tally_outlasts_a_restart_of_the_program() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Daisy");
    game.plant("Daisy", &[(1, 1), (1, 2)]);
    game.advance(150);
    game.close();
    let mut game = world.player("dale").after("resume level; give up");
    let sun = PlantId::parse("daisy").unwrap().def().at(1).sun;
    assert_eq!(line_of(&mut game, "Daisy: "), format!("2 planted, {} sun made.", sun * 2));
}

#[test]
fn a_loss_says_when_the_goose_went() {
    let world = World::new();
    let mut game = playing(&world, "seeds: {given: [daisy]}");
    for _ in 0..2 {
        game.spawn(1, 0.51, 2);
        game.advance(50);
    }
    game.says_among("show result", "Toaster broke through in row 2, whose goose went at 0:01.");
}

#[test]
fn the_hint_follows_from_what_happened() {
    const SEEDS: &str = "seeds: {given: [bittercress, dandelion, box, ribwort]}";
    const SHOT_AT: &str = "board: {plants: [[bittercress, [1, 2]]], machines: [[safe, [3, 2]]]}";
    let suns = ["cheat drop-sun -t special -l 5,5"; 2].join("; ");
    let cases = [
        (
            "board: {machines: [[paper-plane, [3, 2]]]}",
            SEEDS,
            "",
            "Paper Plane flies over straight shots. Dandelion can",
        ),
        (
            "board: {machines: [[toaster, [3, 2]]]}",
            SEEDS,
            "",
            "Nothing ever hit that Toaster. Give row 2 a plant",
        ),
        (SHOT_AT, SEEDS, &suns, "200 sun lay ungathered."),
        (SHOT_AT, SEEDS, "start zombie waves; cheat add -n 825 suns", "You ended with 1000 sun unspent."),
        (SHOT_AT, SEEDS, "cheat add-plant-food", "You still had 1 compost."),
        (SHOT_AT, SEEDS, "", "Row 2 needs more damage: Bittercress"),
        (SHOT_AT, &format!("{SEEDS}\ntarmac: 6"), "start zombie waves", "Only 31% was green"),
        (
            "board: {plants: [[bittercress, [1, 2]]], machines: [[safe, [9, 2]]]}",
            "seeds: {given: [bittercress, daisy]}",
            "",
            "You planted nothing that makes sun. Start with a column of Daisy",
        ),
        (
            "board: {guarded: [[daisy, [4, 2]]], machines: [[toaster, [5, 2]]]}",
            SEEDS,
            "",
            "ahead of it in row 2, such as Box.",
        ),
        (
            "lose: {plants: 1}\nboard: {plants: [[daisy, [4, 3]]], machines: [[toaster, [5, 3]]]}",
            SEEDS,
            "",
            "Row 3 lost a plant. Plant farther back, behind something tough, such as Box.",
        ),
        ("lose: {time: 5}", SEEDS, "", "The lawn stood empty as the clock ran out."),
    ];
    let world = World::new();
    for (board, seeds, script, expected) in cases {
        let mut game = playing(&world, &format!("house: open\n{seeds}\n{board}"));
        script.split_terminator("; ").for_each(|line| drop(game.run(line)));
        game.advance(3000);
        let hint = line_of(&mut game, "Hint: ");
        assert!(hint.contains(expected), "{board} {script}: {hint}");
    }
}
