//! The menus, by keys and by clicks.

use crossterm::event::KeyCode;
use lastlawn::ui::Terminal;

use crate::driver::{Game, SIZES, options};
use crate::tour::at;

fn coins(game: &Game) -> u32 {
    game.ui.app().player().unwrap().wallet.coins()
}

#[test]
fn everything_on_the_plot_is_one_click_away_and_one_click_back() {
    let signs = [
        ("Adventure", "game"),
        ("Greenhouse", "greenhouse"),
        ("Shop", "shop"),
        ("Arcade", "arcade"),
        ("Network", "network"),
        ("Side games", "travel-log"),
        ("Scored game", "scored"),
        ("Collection", "collection"),
        ("Travel log", "travel-log"),
        ("Replays", "replays"),
        ("News", "news"),
        ("Leaderboard", "leaderboard"),
        ("Profile", "profile"),
        ("Settings", "settings"),
    ];
    for size in SIZES {
        let mut game = at("home", size);
        for (sign, menu) in signs {
            game.click(sign);
            assert_eq!(game.ui.app().menu().to_string(), menu);
            assert_eq!(game.shows("Crop Rotation"), sign == "Side games");
            game.click("◂ Back");
            assert_eq!(game.ui.app().menu().to_string(), "main", "{sign}");
        }
    }
}

#[test]
fn the_sandbox_opens_on_the_ground_that_is_picked() {
    let mut game = at("grounds", SIZES[0]);
    game.keys("l");
    game.click("Start");
    assert_eq!(game.view().level.place.unwrap().key(), "cold-store");
}

#[test]
fn the_main_menu_marks_what_is_waiting() {
    let mut game = at("greenhouse", SIZES[0]);
    game.keys("\n\n\x1b");
    game.wait(4.0);
    game.expect("1 ready");
    game.expect("offer");
    game.keys("s");
    game.click("Today's offer");
    game.keys("\n\x1b");
    game.wait(4.0);
    game.expect("1 to upgrade");
    assert!(!game.shows("offer"));
}

#[test]
fn no_stake_on_the_plot_is_cut_short_and_no_key_is_used_twice() {
    for size in SIZES {
        let screen = at("home", size).text();
        let words: Vec<&str> = screen.lines().skip(1).flat_map(str::split_whitespace).collect();
        let is_stake = |pair: &&[&str]| {
            pair[0].len() == 1
                && pair[0].contains(char::is_lowercase)
                && pair[1].starts_with(char::is_uppercase)
        };
        let keys: Vec<&str> = words.windows(2).filter(is_stake).map(|pair| pair[0]).collect();
        let distinct: std::collections::BTreeSet<_> = keys.iter().collect();
        assert!(keys.len() >= 15 && distinct.len() == keys.len() && !screen.contains('…'), "{screen}");
    }
}

#[test]
fn a_side_game_is_picked_by_keys_or_by_clicks() {
    let mut by_keys = at("side-games", SIZES[0]);
    by_keys.keys("lj\n");
    by_keys.expect("Win the level before it first.");
    by_keys.keys("k\n");
    let mut by_clicks = at("side-games", SIZES[0]);
    by_clicks.click("Marrow Run");
    by_clicks.click("Level 1");
    for game in [by_keys, by_clicks] {
        assert_eq!(game.ui.app().last_level().unwrap().title(), "Marrow Run 1");
    }
}

#[test]
fn nothing_is_bought_before_it_is_confirmed() {
    let mut game = Game::guest(SIZES[1]);
    game.commands(&["menu cheat add 6000 coin"]);
    game.keys("c/hazel\nu");
    game.click("Cancel");
    assert_eq!(coins(&game), 6000);
    game.keys("u\n");
    assert_eq!(coins(&game), 4000);
    game.wait(1.0);
    game.keys("\x1b\x1bs");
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
    game.click_at(pot);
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
fn seeds_of_a_chosen_plant_are_picked_from_cards() {
    let mut game = at("seed-rack", SIZES[0]);
    game.keys("/yarrow\n");
    game.expect("Yarrow: you hold 0 packets");
    game.click("Buy");
    game.expect("10 Yarrow packets");
}

#[test]
fn the_leaderboard_marks_an_account_that_has_cheated() {
    let mut game = Game::new(SIZES[0]);
    game.sign_up("dale", "Dale");
    game.commands(&["menu leaderboard"]);
    assert!(game.shows("1 dale") && !game.shows("has used a cheat"));
    game.commands(&["menu exit", "menu cheat add 1 coin", "menu leaderboard"]);
    game.expect("1 dale ×");
    game.expect("× has used a cheat");
}
