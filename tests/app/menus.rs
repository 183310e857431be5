//! Where each menu leads, and which levels are open.

use lastlawn::content::{LevelId, Named};

use crate::driver::World;

#[test]
fn the_program_starts_at_register_and_leaving_that_ends_it() {
    let world = World::new();
    let mut game = world.start();
    game.says("menu show current", &["Current menu: register"]);
    game.refuses("menu enter game", "the register menu does not lead to game; it leads to login.");
    game.says("menu enter login", &["Current menu: login"]);
    game.refuses("menu enter main", "log in, or enter as a guest, to reach the main menu.");
    game.says("menu exit", &["Current menu: register"]);
    assert!(!game.app.is_done());
    assert!(game.after("menu exit").app.is_done());
}

#[test]
fn each_menu_is_left_for_the_one_it_was_entered_from() {
    let world = World::new();
    let mut game = world.player("dale");
    for (from, ways) in [
        ("main", "settings network news profile leaderboard scored arcade game"),
        ("game", "collection travel-log leaderboard sandbox greenhouse"),
        ("greenhouse", "shop"),
    ] {
        for to in ways.split(' ') {
            game.says_among(&format!("menu enter {to}"), &format!("Current menu: {to}"));
            game.says("menu exit", &[&format!("Current menu: {from}")]);
        }
        game.run(&format!("menu enter {}", ways.rsplit(' ').next().unwrap()));
    }
}

#[test]
fn any_menu_outside_a_level_leads_to_any_other_and_back_to_main() {
    let (world, menus) = (
        World::new(),
        "main game settings network news profile leaderboard arcade collection greenhouse shop travel-log scored",
    );
    let mut game = world.guest();
    for (from, to) in menus.split(' ').flat_map(|from| menus.split(' ').map(move |to| (from, to))) {
        game.run(&format!("menu enter {from}; menu enter {to}"));
        assert_eq!(game.menu(), to);
        let exits = (0..5).take_while(|_| game.menu() != "main" && !game.run("menu exit").is_empty()).count();
        assert!(exits < 5, "{from} to {to}");
    }
}

#[test]
fn the_collection_can_be_visited_from_the_seed_choice_and_main_from_the_lawn() {
    let world = World::new();
    let mut game =
        world.player("dale").after("menu enter allotments; add plant -t Box; menu enter collection");
    game.says("menu exit", &["Current menu: seed-choice"]);
    game.says_among("start game; show plants status", "Box: cost 50, can be planted");
    game.refuses("menu enter shop", "the lawn menu does not lead to shop; it leads to main, settings.");
    game.says("menu enter main", &["The Allotments 1 is suspended.", "Current menu: main"]);
}

#[test]
fn what_a_list_numbers_or_heads_can_be_typed_back() {
    let world = World::new();
    let mut game = world.guest().after("menu cheat add 2000 coin; menu enter shop");
    game.says("shop buy -i 1 -n 1", &["Bought 1 greenhouse pot."]);
    let high = game.run("menu enter travel-log; travel log page high");
    assert!(high.len() > 20 && high[1..].iter().all(|line| line.starts_with("[high] ")), "{high:#?}");
}

#[test]
fn a_way_that_is_not_there_is_refused() {
    let world = World::new();
    let mut game = world.player("dale");
    for to in ["register", "login", "lawn", "seed-choice"] {
        let said = game.type_in(&format!("menu enter {to}"));
        assert!(
            said[0].starts_with(&format!("Error: the main menu does not lead to {to}; it leads to main, "))
        );
    }
    game.refuses("menu exit", "the main menu is left with \"menu logout\".");
    game.refuses("menu enter setings", "there is no menu called \"setings\". Did you mean settings?");
}

#[test]
fn a_command_for_another_menu_says_which() {
    let world = World::new();
    let mut game = world.start();
    let outside = "that command works only once you have logged in, outside a level";
    game.refuses("menu coin-wallet", &format!("{outside}; you are in the register menu."));
    game.run("guest");
    game.refuses("shop list", "that command works only in the shop menu; you are in the main menu.");
    game.refuses(
        "show map",
        "that command works only on the lawn, during a level; you are in the main menu.",
    );
    game.enter("allotments", "Bittercress");
    game.refuses("menu greenhouse", &format!("{outside}; you are in the lawn menu."));
}

#[test]
fn shortcuts_work_from_any_menu_and_the_greenhouse_leads_back_to_the_map() {
    let world = World::new();
    let mut game = world.guest().after("menu enter news");
    game.says("menu travel-log; menu exit", &["Current menu: travel-log", "Current menu: news"]);
    game.says("menu leaderboard; menu exit", &["Current menu: leaderboard", "Current menu: news"]);
    game.says("menu greenhouse; menu exit", &["Current menu: greenhouse", "Current menu: game"]);
}

#[test]
fn a_win_returns_to_main_and_opens_the_next_level_and_a_loss_returns_to_the_map() {
    let world = World::new();
    let mut game = world.guest().after("menu enter game");
    game.refuses(
        "menu enter chapter -c allotments -l 2",
        "The Allotments 2 is locked: win the level before it first.",
    );
    game.refuses(
        "menu enter chapter -c cold-store",
        "Cold Store 1 is locked: win the level before it first.",
    );
    game.refuses("menu enter chapter -c allotments -l 12", "the level must be a whole number from 1 to 11.");
    game.enter("allotments", "Bittercress");
    game.says("give up", &["The plants gave up.", "Current menu: game"]);
    game.refuses("next level", "there is no level to go on to.");
    game.run("retry level; add plant -t Bittercress; start game");
    game.win();
    assert_eq!(game.menu(), "main");
    game.says_among(
        "menu enter game; menu enter chapter -c The Allotments",
        &format!("The Allotments 2: {}", LevelId::parse("allotments-2").unwrap().level().name),
    );
}

#[test]
fn a_repeat_win_pays_less_and_unlocks_nothing() {
    let world = World::new();
    let mut game = world.guest();
    for _ in 0..2 {
        game.enter("allotments", "Bittercress");
        game.win();
    }
    let rewards = game.heard("Rewards: ");
    assert!(
        rewards[0].starts_with("500 coins, 10 ") && rewards[1].starts_with("100 coins, 2 "),
        "{rewards:?}"
    );
    assert_eq!(game.heard("New plant: "), ["Balsam."]);
}

#[test]
fn mini_game_levels_open_in_order_with_news() {
    let world = World::new();
    let mut game = world.guest().after("menu travel-log");
    game.refuses(
        "play minigame -n marrow-run -l 2",
        "Marrow Run 2 is locked: win the level before it first.",
    );
    game.run("play minigame -n marrow-run");
    game.win();
    game.says_among("menu news show-unread", "New mini-game level opened: Marrow Run 2.");
    let page = game.run("menu travel-log; travel log page minigames");
    let states: Vec<_> =
        page.iter().filter_map(|line| line.split_once("(marrow-run-")).map(|it| it.1).collect();
    assert_eq!(states[..3], ["1): won", "2): open", "3): locked"]);
}
