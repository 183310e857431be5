//! Completion, the dimmed usage, and help.

use lastlawn::command::{Menu, complete, help, usage_rest};

#[test]
fn completion_offers_keywords_flags_and_names() {
    for (line, expected) in [
        ("pl", &["place", "plant", "pluck"][..]),
        ("SHOW s", &["SHOW sun"]),
        ("plant plant ", &["plant plant -l", "plant plant -t"]),
        ("plant plant -t cork o", &["plant plant -t Cork Oak"]),
        ("plant plant -t Balsam ", &["plant plant -t Balsam -l"]),
        ("plant plant -l ", &[]),
        ("cheat drop-sun -t r", &["cheat drop-sun -t radioactive"]),
        ("menu enter gr", &["menu enter greenhouse"]),
        ("menu cheat add 5 d", &["menu cheat add 5 diamond"]),
        ("help zo", &["help zombies"]),
        ("shop", &[]),
    ] {
        let completion = complete(line, Menu::Lawn);
        let lines: Vec<_> =
            completion.candidates.iter().map(|word| line[..completion.start].to_owned() + word).collect();
        assert_eq!(lines, expected, "{line}");
    }
}

#[test]
fn the_rest_of_the_usage_follows_what_is_typed() {
    for (line, rest) in [
        ("", ""),
        ("adv", "ance time -t <count> ticks"),
        ("plant plant", " -t <plant> -l (<x>, <y>)"),
        ("plant plant -", "t <plant> -l (<x>, <y>)"),
        ("plant plant -l ", "(<x>, <y>) -t <plant>"),
        ("plant plant -t box", " -l (<x>, <y>)"),
        ("collect sun ", "[-l (<x>, <y>)]"),
        ("collect ", "sun [-l (<x>, <y>)]"),
        ("show map", ""),
        ("nonsense", ""),
    ] {
        assert_eq!(usage_rest(line, Menu::Lawn), rest, "{line}");
    }
}

#[test]
fn help_lists_a_menu_or_a_topic() {
    let usages = |menu, topic| help(menu, topic).unwrap().iter().map(|row| row.usage).collect::<Vec<_>>();
    assert_eq!(
        usages(Menu::Arcade, None)[..4],
        ["play springtail [-daily]", "play kick", "show scores", "menu enter <menu>"]
    );
    assert!(!usages(Menu::Login, None).contains(&"menu coin-wallet"));
    assert_eq!(usages(Menu::Main, Some("Pluck")), ["pluck plant -l (<x>, <y>)"]);
    assert_eq!(usages(Menu::Main, Some("news")), ["menu news show-unread", "menu news show-all"]);
    assert_eq!(usages(Menu::Main, Some("arcade")).len(), 3);
    assert_eq!(
        help(Menu::Main, Some("qiut")).unwrap_err().to_string(),
        "unknown command. Did you mean \"quit\"?"
    );
}
