//! The seed choice, and boosts.

use lastlawn::content::{Named, PlantId};
use lastlawn::player::Gain;

use crate::driver::{Game, World};

const PICK: &str = "menu enter game; menu enter chapter -c allotments -l 1";

fn with_every_plant(world: &World, level: &str) -> Game {
    world.guest().after(&format!("menu cheat unlock-all; menu enter game; {level}"))
}

fn with_a_stored_boost(world: &World) -> Game {
    world.add_player("dale", |player| _ = player.gain(Gain::Boost(PlantId::parse("Daisy").unwrap())));
    world.player("dale")
}

#[test]
fn a_new_player_chooses_from_six_of_72_plants() {
    let world = World::new();
    let mut game = world.guest();
    game.says_among(PICK, "Zombies: Toaster, Microwave.");
    game.says(
        "show available plants",
        &[
            "Daisy: 50 sun",
            "Bittercress: 100 sun",
            "Dandelion: 100 sun",
            "Nettle: 125 sun",
            "Box: 50 sun",
            "Ribwort: 25 sun",
        ],
    );
    let all = game.run("show all plants");
    assert_eq!((all.len(), all.iter().filter(|line| line.ends_with(", locked")).count()), (72, 66));
}

#[test]
fn each_wrong_choice_has_its_own_error() {
    let world = World::new();
    let mut game = world.guest().after(PICK);
    game.refuses("start game", "choose at least one plant first.");
    game.says("add plant -t BOX", &["Added Box."]);
    let unknown = "there is no plant called \"Bitercress\". Did you mean Bittercress?";
    game.refuses("add plant -t Bitercress", unknown);
    game.refuses("add plant -t Balsam", "Balsam is locked: you do not own it yet.");
    game.refuses("add plant -t box", "Box is already chosen.");
    game.refuses("remove plant -t Bitercress", unknown);
    game.refuses("remove plant -t Daisy", "Daisy is not among the chosen plants.");
    game.run("start game");
    game.refuses("plant plant -t Daisy -l 1,1", "you have no seed packet of Daisy.");
}

#[test]
fn eight_slots_fill_and_the_choice_is_remembered() {
    let world = World::new();
    let mut game = world.player("dale").after(&format!("menu cheat unlock-all; {PICK}"));
    let eight = "Thistle, Clover, Willow, Triggerplant, Witch Hazel, Pitcher Plant, Yew, Balsam";
    game.start_with(eight);
    game.after("give up").close();
    let mut game = world.player("dale").after(PICK);
    let last_choice: Vec<String> = game.player().last_choice.iter().map(ToString::to_string).collect();
    assert_eq!(last_choice.join(", "), eight);
    last_choice.iter().for_each(|seed| drop(game.run(&format!("add plant -t {seed}"))));
    game.refuses("add plant -t Daisy", "all 8 seed slots are full.");
}

#[test]
fn special_levels_bar_and_fix_plants() {
    let world = World::new();
    with_every_plant(&world, "menu enter chapter -c cold-store -l 4; add plant -t Bittercress").refuses(
        "add plant -t Balsam",
        "this level allows only one of the Spitters, and you have chosen it.",
    );
    with_every_plant(&world, "menu enter chapter -c underpass -l 7")
        .refuses("add plant -t Evening Primrose", "Evening Primrose is barred from this level.");
    with_every_plant(&world, "menu travel-log; play challenge -l 1")
        .refuses("remove plant -t Triggerplant", "Triggerplant is fixed in its slot for this level.");
}

#[test]
fn a_boost_costs_two_gems_and_feeds_every_planting_in_one_level() {
    let world = World::new();
    let mut game = world.guest().after(&format!("{PICK}; add plant -t Daisy; add plant -t Nettle"));
    game.run("menu cheat add 1 gem");
    game.refuses("boost plant -t Daisy", "not enough gems: that costs 2 and you have 1.");
    game.run("menu cheat add 4 diamond");
    game.refuses("boost plant -t Bittercress", "Bittercress is not among the chosen plants.");

    game.run("boost plant -t Daisy");
    game.refuses("boost plant -t Daisy", "Daisy is already boosted.");
    game.run("start game; cheat remove-cooldown; plant plant -t Daisy -l 1,1; plant plant -t Daisy -l 1,2");
    game.says_among("collect sun; show sun amount", "Sun: 350");
    game.run("give up; retry level; add plant -t Daisy; start game");
    game.says("plant plant -t Daisy -l 1,1", &["Planted Daisy at (1, 1)."]);
    assert_eq!(game.wallet(), (0, 3));
}

#[test]
fn a_boost_that_no_level_used_is_paid_back_once() {
    let boost = format!("menu cheat add 2 gem; {PICK}; add plant -t Daisy; boost plant -t Daisy");
    for way_out in [
        "menu exit",
        "menu greenhouse",
        "quit",
        "menu travel-log; play minigame -n marrow-run; give up",
        "add plant -t Bittercress; remove plant -t Daisy; start game; give up",
    ] {
        let world = World::new();
        world.player("dale").after(&boost).after(way_out).close();
        assert_eq!(world.player("dale").wallet(), (0, 2), "{way_out}");
    }
}

#[test]
fn a_stored_boost_is_used_up_by_the_first_level_in_which_it_is_planted() {
    let world = World::new();
    let mut game = with_a_stored_boost(&world);
    game.enter("allotments", "Daisy, Bittercress");
    game.run("plant plant -t Bittercress -l 1,1; give up");
    for feedings in [2, 2] {
        game.enter("allotments", "Daisy");
        game.plant("Daisy", &[(1, 1), (1, 2)]);
        game.run("give up");
        assert_eq!(game.log.iter().filter(|line| line.ends_with(" is powered up.")).count(), feedings);
    }
}

#[test]
fn a_suspended_level_keeps_a_stored_boost_unless_another_level_uses_it() {
    for (meanwhile, feedings) in [("Box", 2), ("Daisy", 1)] {
        let world = World::new();
        let mut game = with_a_stored_boost(&world);
        game.enter("allotments", "Daisy");
        game.run("menu exit");
        game.enter("allotments", meanwhile);
        game.run(&format!("plant plant -t {meanwhile} -l 1,1; give up; resume level"));
        game.run("plant plant -t Daisy -l 1,1; menu exit; resume level");
        game.plant("Daisy", &[(1, 2)]);
        assert_eq!(game.heard("Daisy at ").len(), feedings, "{meanwhile}");
        assert!(game.player().plants.boosts().is_empty());
        game.says_among("give up; watch replay; check replay", "Result: lost");
    }
}
