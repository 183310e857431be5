//! The profile, the settings and the news.

use crate::accounts::{PICK, REGISTER};
use crate::driver::World;

#[test]
fn the_profile_shows_the_players_figures() {
    let world = World::new();
    let mut game = world.player("dale").after("menu cheat add 70 coin; menu cheat add 4 diamond");
    game.enter("allotments", "Bittercress");
    game.run("give up; menu profile change-avatar -p box");
    game.refuses("menu profile change-avatar -p Thistle", "Thistle is locked: you do not own it yet.");
    game.says(
        "menu profile show-info",
        &[
            "Username: dale",
            "Nickname: Nick dale",
            "Games played: 1",
            "Coins: 70",
            "Gems: 4",
            "Levels passed: 0",
            "Best meowpoints: 0",
            "Best Springtail: 0",
            "Best Goal Kick: 0",
            "Avatar: Box",
        ],
    );
}

#[test]
fn each_wrong_change_has_its_own_error() {
    let world = World::new();
    world.add_player("eve", |_| ());
    let mut game = world.player("dale");
    for (change, reason) in [
        ("username -u dale", "that is already your username."),
        ("username -u EVE", "the username EVE is already taken."),
        ("username -u da.ve", "a username may hold only letters, digits and -."),
        ("nickname -u Nick dale", "that is already your nickname."),
        ("nickname -u Al", "a nickname must be 3 to 30 characters long."),
        ("email -e dale@example.com", "that is already your email."),
        ("email -e dale", "an email must have exactly one @."),
        ("password -p Clover#123 -o Mossy#124", "the old password is wrong."),
        ("password -p Mossy#123 -o Mossy#123", "the new password is the same as the old one."),
        ("password -p Clover123 -o Mossy#123", "the password is weak: it needs a symbol."),
    ] {
        game.refuses(&format!("menu profile change-{change}"), reason);
    }
}

#[test]
fn a_new_nickname_email_and_password_are_saved_and_the_player_stays_logged_in() {
    let world = World::new();
    let mut game = world.player("dale");
    for change in
        ["nickname -u format: 9 # دیو", "email -e new@example.org", "password -p Clover#123 -o Mossy#123"]
    {
        game.run(&format!("menu profile change-{change}"));
    }
    drop(game);
    let mut game = world.player("dale").after("menu logout; menu enter login");
    game.run("forget password -u dale -e new@example.org; menu exit");
    game.says("login -u dale -p Clover#123", &["Welcome, format: 9 # دیو!"]);
}

#[test]
fn a_renamed_account_keeps_everything_and_frees_its_old_name() {
    let world = World::new();
    world.add_player("dale", |_| ());
    let mut game = world.start().after("menu enter login; login -u dale -p Mossy#123 -stay-logged-in");
    game.enter("allotments", "Bittercress");
    game.win();
    game.run("menu leaderboard; menu greenhouse; plant pot at (2, 1); menu exit; menu enter chapter -c allotments; menu exit");
    let all_but_the_name =
        |player: &_| serde_yaml::to_string(player).unwrap().replace("username: dale", "username: Al");
    let before = all_but_the_name(game.player());
    game.run("menu profile change-username -u al; menu profile change-username -u Al");
    drop(game);

    let game = world.start();
    assert_eq!(serde_yaml::to_string(game.player()).unwrap(), before);
    world.start().run(&format!("{REGISTER}; {PICK}"));
    assert_eq!(game.after("menu leaderboard").column(1), ["Al", "dale"]);
}

#[test]
fn settings_are_saved_for_each_player() {
    let world = World::new();
    let mut game = world.player("dale");
    game.says_among("menu settings show", "difficulty: 3");
    game.says("menu settings change-difficulty -l 5", &["difficulty: 5"]);
    let changes =
        ["theme: daylight", "colors: 16", "ascii: on", "reduced-motion: on", "auto-sun: on", "key-dig: z"];
    for change in changes {
        game.says(&format!("menu settings set -s {}", change.replace(':', " -v")), &[change]);
    }
    drop(game);
    let (mut game, others) = (world.player("dale"), world.player("eve").run("menu settings show"));
    for change in changes {
        game.says_among("menu settings show", change);
        assert!(!others.contains(&change.to_owned()));
    }
    game.enter("allotments", "Bittercress");
    game.says_among("cheat spawn-zombie -t Toaster -l 9,3; zombies info", "\thealth: 300");
    assert!(game.advance(300).iter().any(|line| line.starts_with("Collected ")));
}

#[test]
fn a_wrong_setting_or_a_clash_of_keys_is_refused() {
    let world = World::new();
    let mut game = world.guest();
    for level in ["0", "6", "-1", "100000000000000000000"] {
        let reason = "the difficulty must be a whole number from 1 to 5.";
        game.refuses(&format!("menu settings change-difficulty -l {level}"), reason);
    }
    for (change, reason) in [
        ("difficulty -v 6", "difficulty must be from 1 to 5."),
        ("asci -v on", "there is no setting called \"asci\". Did you mean ascii?"),
        ("ascii -v maybe", "ascii must be on or off."),
        ("colors -v 8", "colors must be auto, truecolor, 256, 16 or none."),
        ("theme -v midnite", "there is no theme called \"midnite\". Did you mean midnight?"),
        ("key-dig -v F", "that key is already used for key-feed."),
        ("key-dig -v 3", "that key is already used for the cards, the help or the command bar."),
        ("key-dig -v shovel", "key-dig must be one letter, digit or sign, or space, enter or default."),
    ] {
        game.refuses(&format!("menu settings set -s {change}"), reason);
    }
}

#[test]
fn a_players_own_theme_may_be_partial_and_a_broken_one_is_named_with_its_line() {
    let world = World::new();
    world.write("themes/mine.yaml", "accent: '#ff00ff'\n");
    world.write("themes/broken.yaml", "accent: '#ff00ff'\nacent: '#00ff00'\n");
    let mut game = world.guest();
    game.says("menu settings set -s theme -v mine", &["theme: mine"]);
    let reason = "theme \"broken\": line 2: there is no key called \"acent\". Did you mean accent?";
    game.refuses("menu settings set -s theme -v broken", reason);
}

#[test]
fn news_tells_of_zombies_levels_and_plants_once_and_is_read_by_showing_it() {
    let world = World::new();
    let mut game = world.player("dale");
    game.says("menu news show-all", &["There is no news."]);
    for _ in 0..2 {
        game.enter("allotments", "Bittercress");
        game.win();
    }
    let mut news = game.run("menu news show-unread");
    drop(game);
    let mut game = world.player("dale");
    assert_eq!(game.player().news.unread(), 0);
    game.says("menu news show-unread", &["There is no unread news."]);
    assert_eq!(game.run("menu news show-all"), news);
    news.retain(|item| !["New zombie met: Microwave."].contains(&item.as_str()));
    assert_eq!(
        news,
        ["New zombie met: Toaster.", "New level opened: The Allotments 2.", "New plant unlocked: Balsam.",]
    );
}
