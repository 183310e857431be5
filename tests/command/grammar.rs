//! What is accepted, and what a refusal says.

use lastlawn::battle::{Cheat, Order, Side, SunKind};
use lastlawn::command::*;
use lastlawn::content::{Chapter, Dist, Minigame, Named, PlantId, Pos, Seed, ZombieId};

use crate::{error, ok};

#[test]
fn case_spacing_flag_order_and_digits_do_not_matter() {
    let expected = Order::Plant { seed: PlantId::parse("Wall-nut").unwrap().into(), at: Pos::new(3, 2) };
    for line in [
        "plant plant -t Wall-nut -l (3, 2)",
        "  PLANT\tPlant  -L (3,2)   -T wall nut\r\n",
        "plant plant -t WALLNUT -l 3, 2",
        "plant plant -t \"wall_nut\" -l 3,2",
        "plant plant -l(۳، ٢) -t wall-nut",
        "\u{feff}plant plant -t wall-nut -l <3, 2>",
    ] {
        assert_eq!(ok(line), expected.into(), "{line}");
    }
}

#[test]
fn forms_that_share_keywords_are_told_apart() {
    let at = Pos::new(1, 2);
    let cases: [(&str, Command); 17] = [
        ("collect (1, 2)", Greenhouse::Collect(at).into()),
        ("collect(1,2)", Greenhouse::Collect(at).into()),
        ("collect sun", Order::CollectAllSun.into()),
        ("collect sun -l 1,2", Order::CollectSun(at).into()),
        ("menu enter travel log", General::Enter(Menu::TravelLog).into()),
        ("menu enter signup", General::Enter(Menu::Register).into()),
        ("menu enter sandbox", Lobby::Sandbox(None).into()),
        (
            "menu enter chapter -c Ancient Egypt",
            Lobby::Chapter { chapter: Chapter::Egypt, level: None }.into(),
        ),
        ("menu enter chapter -l 2 -c 3", Lobby::Chapter { chapter: Chapter::Beach, level: Some(2) }.into()),
        ("menu enter dark ages", Lobby::Chapter { chapter: Chapter::DarkAges, level: None }.into()),
        ("play minigame -n I, Zombie", Lobby::Minigame { game: Minigame::IZombie, level: None }.into()),
        ("challenge bot -s zombies", Network::ChallengeBot(Some(Side::Zombies)).into()),
        ("challenge -u bot", Network::Challenge { username: "bot".into(), side: None }.into()),
        ("menu cheat add 5 gem", Wallet::CheatAdd(5, Currency::Diamond).into()),
        ("advance time -t 1 tick", Lawn::Advance(1).into()),
        ("advance time -t 100000", Lawn::Advance(100_000).into()),
        ("show-info", Profile::Show.into()),
    ];
    for (line, command) in cases {
        assert_eq!(ok(line), command, "{line}");
    }
}

#[test]
fn text_may_hold_spaces_and_things_that_look_like_flags() {
    assert_eq!(
        ok("menu profile change-nickname -u Big   -u Bob"),
        Profile::Nickname("Big -u Bob".into()).into()
    );
    assert_eq!(ok("menu profile change-nickname -u \"Big Bob\""), Profile::Nickname("Big Bob".into()).into());
    let text = "try -m or -x (now)".into();
    assert_eq!(ok("send -m try -m or -x (now) -u -bo"), Network::Send { to: "-bo".into(), text }.into());
}

#[test]
fn every_order_is_spelled_as_a_command_that_gives_it() {
    let (at, zombie) = (Pos::new(9, 5), ZombieId::parse("normal zombie").unwrap());
    let seed = Seed::parse("imitater:Snow Pea").unwrap();
    let cheats = [
        Cheat::AddSun(50),
        Cheat::RemoveCooldown,
        Cheat::AddPlantFood,
        Cheat::DropSun { kind: SunKind::Radioactive, at },
        Cheat::SpawnZombie { zombie, x: Dist(712_500), row: 2 },
        Cheat::Nuke,
    ];
    let orders = [Order::Pluck, Order::Feed, Order::CollectSun, Order::BreakVase, Order::CollectSeed]
        .map(|order| order(at))
        .into_iter()
        .chain([Order::CollectAllSun, Order::StartWaves, Order::GiveUp, Order::Swap(at, Pos::new(8, 5))])
        .chain([Order::Plant { seed, at }])
        .chain(PlantId::all().filter(|plant| !plant.def().minigame).map(Order::Upgrade))
        .chain(ZombieId::all().map(|zombie| Order::PlaceZombie { zombie, at }))
        .chain(cheats.map(Order::Cheat));
    for order in orders {
        assert_eq!(ok(&spell(order)), order.into());
    }
}

#[test]
fn a_number_out_of_range_says_the_range() {
    for count in ["0", "-1", "100001", "100000000000000000000", "1.5", "many"] {
        assert_eq!(
            error(&format!("advance time -t {count} ticks"), Menu::Lawn),
            "the count of ticks must be a whole number from 1 to 100000."
        );
    }
    assert!(error("menu settings change-difficulty -l 6", Menu::Main).ends_with("from 1 to 5."));
    assert!(error("menu enter chapter -c egypt -l 5", Menu::Game).ends_with("from 1 to 4."));
    assert!(error("menu cheat add -5 coin", Menu::Game).contains("from 1 to"));
    assert_eq!(ok("pluck plant -l (100000000000000000000, -1)"), Order::Pluck(Pos::new(9999, -1)).into());
}

#[test]
fn a_refusal_names_its_cause() {
    for (line, start) in [
        (
            "plant plant -t peashoter -l 1,1",
            "there is no plant called \"peashoter\". Did you mean Peashooter?",
        ),
        ("plant plant -t peashooter", "-l (<x>, <y>) is missing. Usage: plant plant -t <plant> -l"),
        ("plant plant -t -l 1,1", "<plant> is missing after -t."),
        ("pluck plant -l 1,1 -l 2,2", "-l is given twice."),
        ("pluck plant -l 1,1 -z", "unknown flag \"-z\"."),
        ("pluck plant -l (1.5, 1)", "a place is two whole numbers"),
        ("pluck plant -l (1, 2, 3)", "a place is a column and a row"),
        ("pluck plant -l (NaN, inf)", "a place is a column and a row"),
        ("cheat spawn-zombie -t basic -l 1, 1.5", "the row must be a whole number."),
        ("advance time -t 5 seconds", "-t takes <count> ticks."),
        ("show map now", "unexpected \"now\"."),
        ("show \x1b[2Jmap", "a command cannot hold control characters."),
        ("shop list", "that command works only in the shop menu; you are in the lawn menu."),
        ("shop buy", "that command works only in the shop menu"),
        ("menu coin-wallet", "that command works only once you have logged in, outside a level"),
    ] {
        assert!(error(line, Menu::Lawn).starts_with(start), "{line}: {}", error(line, Menu::Lawn));
    }
}

#[test]
fn an_unknown_command_gets_the_nearest() {
    for (line, menu, nearest) in [
        ("logn -u a -p b", Menu::Login, "login"),
        ("shwo map", Menu::Lawn, "show map"),
        ("collect sum", Menu::Lawn, "collect sun"),
        ("plant -t pea -l 1,1", Menu::Lawn, "plant plant"),
        ("menu entr game", Menu::Main, "menu enter"),
        ("show sun", Menu::Lawn, "show sun amount"),
        ("menu profile show", Menu::Main, "menu profile show-info"),
        ("exit", Menu::Main, "quit"),
        ("12345", Menu::Main, "help"),
    ] {
        assert_eq!(error(line, menu), format!("unknown command. Did you mean \"{nearest}\"?"), "{line}");
    }
}

#[test]
fn a_line_may_be_4_kib_and_no_more() {
    let line = format!("{:<4096}", "quit");
    assert_eq!(ok(&format!("{line}\r\n")), General::Quit.into());
    assert_eq!(parse(&format!("{line} "), Menu::Main), Err(ParseError::TooLong));
}
