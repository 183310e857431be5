//! The seed choice, and boosts.

use lastlawn::content::{Named, PlantId};
use lastlawn::player::Gain;

use crate::driver::{Game, World};

const PICK: &str = "menu enter game; menu enter chapter -c egypt -l 1";

fn with_every_plant(world: &World, level: &str) -> Game {
    world.guest().after(&format!("menu cheat unlock-all; menu enter game; {level}"))
}

fn with_a_stored_boost(world: &World) -> Game {
    world.add_player("dave", |player| _ = player.gain(Gain::Boost(PlantId::parse("Sunflower").unwrap())));
    world.player("dave")
}

#[test]
fn a_new_player_chooses_from_six_of_69_plants() {
    let world = World::new();
    let mut game = world.guest();
    game.says_among(PICK, "Zombies: Basic, ConeHead, Ra.");
    game.says(
        "show available plants",
        &[
            "Sunflower: 50 sun",
            "Peashooter: 100 sun",
            "Cabbage-pult: 100 sun",
            "Potato Mine: 25 sun",
            "Cherry Bomb: 150 sun",
            "Wall-nut: 50 sun",
        ],
    );
    let all = game.run("show all plants");
    assert_eq!((all.len(), all.iter().filter(|line| line.ends_with(", locked")).count()), (69, 63));
}

#[test]
fn each_wrong_choice_has_its_own_error() {
    let world = World::new();
    let mut game = world.guest().after(PICK);
    game.refuses("start game", "choose at least one plant first.");
    game.says("add plant -t WALL NUT", &["Added Wall-nut."]);
    let unknown = "there is no plant called \"Peashoter\". Did you mean Peashooter?";
    game.refuses("add plant -t Peashoter", unknown);
    game.refuses("add plant -t Repeater", "Repeater is locked: you do not own it yet.");
    game.refuses("add plant -t imitater:Peashooter", "Imitater is locked: you do not own it yet.");
    game.refuses("add plant -t wallnut", "Wall-nut is already chosen.");
    game.refuses("remove plant -t Peashoter", unknown);
    game.refuses("remove plant -t Sunflower", "Sunflower is not among the chosen plants.");
    game.run("start game");
    game.refuses("plant plant -t Sunflower -l 1,1", "you have no seed packet of Sunflower.");
}

#[test]
fn eight_slots_fill_and_the_choice_is_remembered() {
    let world = World::new();
    let mut game = world.player("dave").after(&format!("menu cheat unlock-all; {PICK}"));
    game.refuses("add plant -t Imitater", "Imitater needs a plant to copy, as in imitater:Peashooter.");
    let eight = "Cactus, Imitater:Cactus, Garlic, Squash, Citron, Chomper, Pumpkin, Repeater";
    game.start_with(eight);
    game.after("give up").close();
    let mut game = world.player("dave").after(PICK);
    let last_choice: Vec<String> = game.player().last_choice.iter().map(ToString::to_string).collect();
    assert_eq!(last_choice.join(", "), eight);
    last_choice.iter().for_each(|seed| drop(game.run(&format!("add plant -t {seed}"))));
    game.refuses("add plant -t Sunflower", "all 8 seed slots are full.");
}

#[test]
fn special_levels_bar_and_fix_plants() {
    let world = World::new();
    with_every_plant(&world, "menu enter chapter -c frostbite -l 2; add plant -t Peashooter").refuses(
        "add plant -t Repeater",
        "this level allows only one of the shooters, and you have chosen it.",
    );
    with_every_plant(&world, "menu enter chapter -c dark-ages -l 3")
        .refuses("add plant -t Sun-shroom", "Sun-shroom is barred from this level.");
    with_every_plant(&world, "menu travel-log; play challenge -l 1")
        .refuses("remove plant -t Squash", "Squash is fixed in its slot for this level.");
}

#[test]
fn a_boost_costs_two_gems_and_feeds_every_planting_in_one_level() {
    let world = World::new();
    let mut game = world.guest().after(&format!("{PICK}; add plant -t Sunflower; add plant -t Cherry Bomb"));
    game.run("menu cheat add 1 gem");
    game.refuses("boost plant -t Sunflower", "not enough gems: that costs 2 and you have 1.");
    game.run("menu cheat add 4 diamond");
    game.refuses("boost plant -t Peashooter", "Peashooter is not among the chosen plants.");
    game.refuses("boost plant -t Cherry Bomb", "Cherry Bomb takes no plant food.");
    game.run("boost plant -t Sunflower");
    game.refuses("boost plant -t Sunflower", "Sunflower is already boosted.");
    game.run(
        "start game; cheat remove-cooldown; plant plant -t Sunflower -l 1,1; plant plant -t Sunflower -l 1,2",
    );
    game.says_among("collect sun; show sun amount", "Sun: 350");
    game.run("give up; retry level; add plant -t Sunflower; start game");
    game.says("plant plant -t Sunflower -l 1,1", &["Planted Sunflower at (1, 1)."]);
    assert_eq!(game.wallet(), (0, 3));
}

#[test]
fn a_boost_that_no_level_used_is_paid_back_once() {
    let boost = format!("menu cheat add 2 gem; {PICK}; add plant -t Sunflower; boost plant -t Sunflower");
    for way_out in [
        "menu exit",
        "menu greenhouse",
        "quit",
        "menu travel-log; play minigame -n bowling; give up",
        "add plant -t Peashooter; remove plant -t Sunflower; start game; give up",
    ] {
        let world = World::new();
        world.player("dave").after(&boost).after(way_out).close();
        assert_eq!(world.player("dave").wallet(), (0, 2), "{way_out}");
    }
}

#[test]
fn a_stored_boost_is_used_up_by_the_first_level_in_which_it_is_planted() {
    let world = World::new();
    let mut game = with_a_stored_boost(&world);
    game.enter("egypt", "Sunflower, Peashooter");
    game.run("plant plant -t Peashooter -l 1,1; give up");
    for feedings in [2, 2] {
        game.enter("egypt", "Sunflower");
        game.plant("Sunflower", &[(1, 1), (1, 2)]);
        game.run("give up");
        assert_eq!(game.log.iter().filter(|line| line.ends_with(" is powered up.")).count(), feedings);
    }
}

#[test]
fn a_suspended_level_keeps_a_stored_boost_unless_another_level_uses_it() {
    for (meanwhile, feedings) in [("Wall-nut", 2), ("Sunflower", 1)] {
        let world = World::new();
        let mut game = with_a_stored_boost(&world);
        game.enter("egypt", "Sunflower");
        game.run("menu exit");
        game.enter("egypt", meanwhile);
        game.run(&format!("plant plant -t {meanwhile} -l 1,1; give up; resume level"));
        game.run("plant plant -t Sunflower -l 1,1; menu exit; resume level");
        game.plant("Sunflower", &[(1, 2)]);
        assert_eq!(game.heard("Sunflower at ").len(), feedings, "{meanwhile}");
        assert!(game.player().plants.boosts().is_empty());
    }
}
