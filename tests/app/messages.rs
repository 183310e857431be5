//! The lines that scripts depend on, and the lawn's reports.

use std::collections::BTreeSet;

use lastlawn::app::Output;
use lastlawn::battle::{Event, Sight};
use lastlawn::bot::{Bot, Skill};
use lastlawn::command::spell;
use lastlawn::content::{LevelId, Named};

use crate::driver::{Game, World};

fn sandbox(world: &World) -> Game {
    world.guest().after("menu enter game; menu enter sandbox")
}

#[test]
fn sun_is_told_as_it_is_made_falls_and_lands() {
    let world = World::new();
    let mut game = sandbox(&world);
    game.says("show sun amount", &["Sun: 150"]);
    game.run("plant plant -t Daisy -l (2, 4)");
    assert_eq!(game.advance(60), ["plant Daisy produced a sun at (2, 4)"]);
    game.says("cheat drop-sun -t special -l (6, 1)", &["New special sun is dropping at position (6, 1)"]);
    assert_eq!(game.advance(50), ["Sun reached the ground at position (6, 1)"]);
    game.says_among("collect sun; show sun amount", "Sun: 230");
}

#[test]
fn a_machine_eats_a_plant_then_meets_the_goose_and_the_next_gets_in() {
    let world = World::new();
    let mut game = sandbox(&world);
    game.plant("Box", &[(9, 5)]);
    game.plant("Clover", &[(1, 2)]);
    game.spawn(1, 2.0, 2);
    assert_eq!(
        game.advance(200),
        [
            "Plant Clover at (1, 2) is destroyed.",
            "The ground at (1, 2) is now wet tar; plant there to save it.",
            "The ground at (1, 2) is now tarmac.",
            "The lawn mower in the row 2 is triggered and killed these zombies:",
            "Zombie of type Toaster is dead at (1, 2)",
        ]
    );
    game.spawn(1, 1.0, 2);
    assert_eq!(game.advance(200), ["The zombie ate your brain; LOSER!!!", "Current menu: game"]);
}

#[test]
fn waves_and_the_win_are_told() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("allotments", "Bittercress");
    game.win();
    let waves: Vec<String> = (1..=8).map(|wave| format!("{wave} started.")).collect();
    assert_eq!(game.heard("Wave "), waves);
    assert_eq!(game.heard("The final wave has come."), [""]);
    let lanes: Vec<String> = (1..=5).map(|lane| format!("{lane} which costed 100.")).collect();
    assert!(lanes.iter().any(|lane| game.heard("Zombie Toaster spawned at wave 1 in lane ") == [lane]));
    assert_eq!(
        game.heard("Dear humanz, zis is not done yet; we will come back to eat your brainz, humanz."),
        [""]
    );
}

#[test]
fn drops_are_told_with_the_new_total_and_kept_after_a_loss() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("allotments", "Bittercress");
    game.spawn(400, 9.0, 3);
    game.run("release the nuke; give up");
    let first = |what: &str| game.heard(&format!("A zombie dropeed a {what}; you have "))[0];
    assert_eq!(["coin", "diamond", "pot"].map(first), ["50 coins now.", "1 diamonds now.", "6 pots now."]);
    let food = game.heard("The glowing zombie dropeed a plant food; you have ");
    assert_eq!(food[..3], ["1 plant foods now.", "2 plant foods now.", "3 plant foods now."]);
    let count = |what: &str| game.heard(&format!("A zombie dropeed a {what}")).len() as u32;
    assert_eq!(game.wallet(), (50 * count("coin"), count("diamond")));
}

#[test]
fn zombies_info_has_a_block_for_each_with_what_it_still_has() {
    let world = World::new();
    let mut game = sandbox(&world).after("cheat spawn-zombie -t Filing Cabinet -l 7.25,5");
    let armor = "\tarmor:\n\t\ttopDrawer: 250\n\t\tmiddleDrawer: 200\n\t\tbottomDrawer: 200";
    let block = format!("Filing Cabinet:\n\tposition: 7.25, 5\n\thealth: 300\n{armor}\n\teffects:");
    assert_eq!(game.run("zombies info").join("\n"), block);
    game.run("release the nuke; cheat spawn-zombie -t toaster -l 3,1");
    game.plant("Dandelion", &[(1, 1)]);
    game.advance(20);
    let info = game.run("zombies info");
    assert_eq!(info[3..5], ["\tarmor:", "\teffects:"]);
    assert!(info[5].starts_with("\t\tclogged: 2.") && info[5].ends_with('s'), "{info:?}");
}

#[test]
fn ground_gifts_and_shade_are_on_the_map_and_in_a_tiles_report() {
    let world = World::new();
    let mut game = sandbox(&world);
    game.says("cheat pave -l 9,1", &["The ground at (9, 1) is now tarmac."]);
    game.refuses("plant plant -t Daisy -l 9,1", "(9, 1) is tarmac, and Daisy does not root in that.");
    game.says("show tile status -l 9,1", &["Tile (9, 1): tarmac"]);
    game.plant("Daisy", &[(1, 1)]);
    game.plant("Bittercress", &[(2, 1)]);
    game.plant("Yew", &[(2, 2)]);
    game.says_among("show map", "Green: 97%");
    let map = game.run("show map");
    let row: Vec<&str> =
        map.iter().find(|line| line.starts_with("1 |")).unwrap().split('|').map(str::trim).collect();
    assert_eq!([row[2], row[3], row[10]], [". Da", ". +Bi'", "="]);
    game.says_among("show tile status -l 2,1", "\tgift: acts sooner (Baskers)");
    game.says_among("show tile status -l 2,1", "\tin shade");
    game.spawn(1, 9.0, 1);
    game.says_among("release the nuke", "The ground at (9, 1) is now cracked tarmac.");
    assert!(game.advance(25).contains(&"The ground at (9, 1) is now green.".into()));
}

#[test]
fn the_map_the_packets_and_a_tile_are_reported() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("allotments", "Box, Bittercress, Nettle");
    game.run("plant plant -t box -l 3,2; cheat add-plant-food; advance time -t 15 ticks");
    game.says(
        "show plants status",
        &[
            "Box: cost 50, recharging, 16.5s left",
            "Bittercress: cost 100, can be planted",
            "Nettle: cost 125, not enough sun",
        ],
    );
    game.run("cheat spawn-zombie -t Microwave -l 3,2");
    let map = game.run("show map");
    assert_eq!(map[..3], ["Wave: 0 of 9", "Sun: 100", "Plant food: 1"]);
    let cell = |x: usize, y: usize| map[5 + y].split('|').nth(x + 1).unwrap().trim();
    assert_eq!([cell(0, 4), cell(1, 1), cell(8, 1)], ["mower", ".", ". bollard"]);
    let marks: Vec<&str> = cell(3, 2).split(' ').collect();
    assert!(map[11].contains(&format!("{} Box, {} Microwave", marks[1], marks[2])), "{map:#?}");

    let tile = game.run("show tile status -l (3, 2)");
    assert_eq!(tile[..3], ["Tile (3, 2): plain ground", "Box:", "\thealth: 2200"]);
    assert!(tile.join("\n").contains("Microwave:\n\tposition: 3, 2\n\thealth: 180\n\tarmor:\n\t\tdoor: 240"));
    game.says("show tile status -l (8, 1)", &["Tile (8, 1): plain ground", "bollard:", "\thealth: 700"]);
    game.refuses(
        "show tile status -l (10, 1)",
        "(10, 1) is off the lawn: x is from 1 to 9 and y from 1 to 5.",
    );
}

#[test]
fn the_sandbox_has_every_plant_and_no_waves_sky_sun_or_rewards() {
    let world = World::new();
    let mut game = sandbox(&world);
    let before = format!("{:?}", game.player());
    game.plant("Puffball", &[(1, 1)]);
    assert_eq!(game.advance(3000), [""; 0]);
    game.spawn(100, 9.0, 3);
    game.run("release the nuke; menu exit");
    assert_eq!(format!("{:?}", game.player()), before);
    game.run("menu enter sandbox -c lido");
    game.refuses(
        "plant plant -t Bittercress -l 9,1",
        "(9, 1) is water, and Bittercress does not root in that.",
    );
}

/// The name of an event's kind: `Planted`, `Notice(Chill`.
fn kind_of(event: &Event) -> String {
    let text = format!("{event:?}");
    let end = if matches!(event, Event::Notice(_) | Event::Sight(_)) {
        text.find([' ', ')'])
    } else {
        text.find([' ', '('])
    };
    text[..end.unwrap_or(text.len())].into()
}

#[test]
fn every_event_has_words_of_its_own_or_comes_with_some() {
    let (world, mut worded) = (World::new(), BTreeSet::new());
    for id in LevelId::all().filter(|id| id.number().is_some_and(|number| number % 5 == 0 || number == 2)) {
        let mut game = world.guest();
        game.app.play_file(id.level().clone());
        for plant in ["Daisy", "Bittercress", "Box", "Triggerplant", "Ribwort"] {
            game.type_in(&format!("add plant -t {plant}"));
        }
        game.type_in("start game");
        let Some(mut bot) = game.app.play().map(|play| Bot::new(play.side, Skill::Novice)) else { continue };
        while let Some(battle) =
            game.app.play().map(|play| play.battle()).filter(|it| it.now().whole_secs() < 150)
        {
            game.app.run_line(&bot.next_order(battle).map_or("advance time -t 10 ticks".into(), spell));
            let said = game.app.take_output();
            for (output, event) in said
                .iter()
                .filter_map(|it| if let Output::Event(event) = it { Some((it, event)) } else { None })
            {
                let is_flourish = matches!(
                    event,
                    Event::Sight(Sight::Effect { .. } | Sight::Impact { .. } | Sight::Moved { .. })
                );
                let is_accompanied = matches!(
                    event,
                    Event::MachineAppeared { .. }
                        | Event::LootDropped { .. }
                        | Event::Sight(Sight::Shatter { obstacle: None, .. })
                );
                match output.text() {
                    Some(_) => _ = worded.insert(kind_of(event)),
                    None => assert!(
                        is_flourish || (is_accompanied && said.iter().any(|it| it.text().is_some())),
                        "{event:?}"
                    ),
                }
            }
        }
    }
    for kind in [
        "Notice(Moved",
        "Notice(ObstacleRose",
        "Notice(Marked",
        "Sight(CasingLost",
        "GroundChanged",
        "WaveCleared",
    ] {
        assert!(worded.contains(kind), "{kind} never came up: {worded:?}");
    }
}

#[test]
fn a_radioactive_sun_is_heard_to_explode() {
    let world = World::new();
    sandbox(&world).says_among(
        "cheat drop-sun -t radioactive -l 4,2; collect sun -l 4,2",
        "The radioactive sun at (4, 2) explodes.",
    );
}
