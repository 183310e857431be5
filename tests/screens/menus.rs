//! The menus, by keys and by clicks.

use crossterm::event::KeyCode;
use lastlawn::ui::Terminal;

use crate::driver::{Game, SIZES, options};
use crate::tour::at;

fn coins(game: &Game) -> u32 {
    game.ui.app().player().unwrap().wallet.coins()
}

#[test]
fn every_signboard_leads_somewhere_and_back_by_clicks() {
    let from_home = [
        ("Scored game", "scored"),
        ("Arcade", "arcade"),
        ("Game Center", "network"),
        ("Leaderboard", "leaderboard"),
        ("News", "news"),
        ("Profile", "profile"),
        ("Settings", "settings"),
    ];
    let from_map = [("Collection", "collection"), ("Greenhouse", "greenhouse"), ("Travel log", "travel-log")];
    for size in SIZES {
        for (start, signs) in [("home", &from_home[..]), ("map", &from_map[..])] {
            let mut game = at(start, size);
            let first = game.ui.app().menu();
            for (sign, menu) in signs {
                game.click(sign);
                assert_eq!(game.ui.app().menu().to_string(), *menu);
                game.click("◂ Back");
                assert_eq!(game.ui.app().menu(), first);
            }
        }
    }
}

#[test]
fn a_locked_world_says_why() {
    let mut game = at("map", SIZES[0]);
    game.click("Dark Ages");
    game.expect("Finish the world before Dark Ages first.");
}

#[test]
fn the_seed_choice_remembers_the_last_one() {
    let mut game = at("seeds", SIZES[0]);
    game.keys("1111 ");
    let chosen = |game: &Game| game.battle().packets().iter().map(|packet| packet.seed).collect::<Vec<_>>();
    let first = chosen(&game);
    assert_eq!(first.len(), 2);
    game.commands(&["give up"]);
    game.wait(2.0);
    game.keys("\x1b1 ");
    assert_eq!(chosen(&game), first);
}

#[test]
fn plants_are_found_by_search_family_and_favourite() {
    let mut game = at("plants", SIZES[1]);
    game.keys("/winter m\n");
    assert!(game.shows("Winter Melon") && !game.shows("Peashooter"));
    game.keys("v/\x1bo");
    assert!(game.shows("Winter Melon") && !game.shows("Peashooter"));
    game.keys("of");
    assert!(game.shows("Gold Bloom") && !game.shows("Peashooter"));
}

#[test]
fn a_zombie_not_yet_met_is_an_empty_frame() {
    let mut game = Game::guest(SIZES[0]);
    game.keys("ac\t");
    assert!(game.shows("Not met yet") && !game.shows("ConeHead"));
}

#[test]
fn nothing_is_bought_before_it_is_confirmed() {
    let mut game = Game::guest(SIZES[1]);
    game.commands(&["menu cheat add 6000 coin"]);
    game.keys("ac/citron\nu");
    game.click("Cancel");
    assert_eq!(coins(&game), 6000);
    game.keys("u\n");
    assert_eq!(coins(&game), 4000);
    game.keys("\x1bgs");
    game.click("Greenhouse pot");
    game.key(KeyCode::Right);
    game.expect("¢ 4000");
    assert_eq!(coins(&game), 4000);
    game.keys("\n");
    assert_eq!((coins(&game), game.ui.app().player().unwrap().greenhouse.open()), (0, 7));
}

#[test]
fn a_pot_is_sown_hurried_and_harvested_by_clicks() {
    let mut game = at("greenhouse", SIZES[1]);
    let pot = game.find("sow");
    game.click_at(pot);
    game.click_at(pot);
    game.click("Pay");
    game.click("ready!");
    assert_eq!(game.find("sow"), pot);
    let player = game.ui.app().player().unwrap();
    assert!(player.wallet.gems() < 90 && (coins(&game) == 9500 || player.plants.boosts().len() == 1));
}

#[test]
fn a_heading_sorts_the_leaderboard_and_again_reverses_it() {
    let mut game = Game::new(SIZES[0]);
    for name in ["moss", "aster", "yew"] {
        game.commands(&["menu logout"]);
        game.sign_up(name, name);
    }
    game.keys("b");
    game.click("Player");
    game.expect("Player▲");
    game.expect("▸    3 yew");
    game.click("Player");
    game.expect("Player▼");
    game.expect("▸    1 yew");
    game.keys("\n");
    game.expect("▸    3 yew");
}

#[test]
fn a_broken_theme_is_named_with_its_line_and_a_partial_one_is_used() {
    let saves = Game::new(SIZES[0]).saves;
    std::fs::create_dir_all(saves.path().join("themes")).unwrap();
    let open = |text: &str| {
        std::fs::write(saves.path().join("themes/mine.yaml"), text).unwrap();
        Game::with(
            SIZES[1],
            Terminal { theme: Some("mine".into()), ..Terminal::default() },
            saves.clone(),
            options(&saves),
        )
    };
    let mut game = open("format: 1\nacent: \"#ff0000\"\n");
    game.expect("line 2");
    game.expect("The default theme is used.");
    assert_eq!(
        open("\u{feff}background: \"#102030\"\r\n").cell((0, 35)).bg,
        ratatui::style::Color::Rgb(16, 32, 48)
    );
}

#[test]
fn enter_starts_the_level_until_the_player_turns_to_the_cards() {
    let mut game = at("seeds", SIZES[0]);
    game.keys("\n");
    assert_eq!(game.battle().packets().len(), 6);
    let mut game = at("seeds", SIZES[0]);
    game.keys("l\n ");
    assert_eq!(game.battle().packets().len(), 5);
}

#[test]
fn a_level_that_bars_sunflowers_leaves_them_in_the_remembered_choice() {
    let mut game = at("plants", SIZES[0]);
    game.keys("\x1b43\n");
    game.commands(&["give up"]);
    game.wait(2.0);
    game.keys("\x1b");
    game.expect("The King's Ransom");
    game.keys("\x1b11\n");
    game.expect("Sunflower");
}

#[test]
fn a_chosen_plant_is_boosted_by_a_click_on_its_slot() {
    let mut game = at("seeds", SIZES[0]);
    game.commands(&["menu cheat add 2 diamond"]);
    game.click("◆2");
    game.expect("Sunflower is boosted");
}

#[test]
fn the_imitater_found_by_search_can_copy_any_plant() {
    let mut game = at("plants", SIZES[0]);
    game.keys("\x1b11/imit\n/repe\n ");
    assert_eq!(game.battle().packets().last().unwrap().seed.to_string().to_lowercase(), "imitater:repeater");
}

#[test]
fn seeds_of_a_chosen_plant_are_picked_from_cards() {
    let mut game = at("seed-rack", SIZES[0]);
    game.keys("/citron\n");
    game.expect("Citron: you hold 0 packets");
    game.click("Buy");
    game.expect("10 Citron packets");
}
