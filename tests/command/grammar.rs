//! What is accepted, and what a refusal says.

use lastlawn::battle::{Cheat, Order, SunKind};
use lastlawn::command::*;
use lastlawn::content::{Dist, GameId, LevelId, MachineId, Named, PlaceId, PlantId, Pos, Side};

use crate::{error, ok};

#[test]
fn case_spacing_flag_order_and_digits_do_not_matter() {
    let expected = Order::Plant { plant: PlantId::parse("Cork Oak").unwrap(), at: Pos::new(3, 2) };
    for line in [
        "plant plant -t Cork-oak -l (3, 2)",
        "  PLANT\tPlant  -L (3,2)   -T cork oak\r\n",
        "plant plant -t CORKOAK -l 3, 2",
        "plant plant -t \"cork_oak\" -l 3,2",
        "plant plant -l(۳، ٢) -t cork-oak",
        "\u{feff}plant plant -t cork-oak -l <3, 2>",
    ] {
        assert_eq!(ok(line), expected.into(), "{line}");
    }
}

#[test]
fn forms_that_share_keywords_are_told_apart() {
    let at = Pos::new(1, 2);
    let cases: [(&str, Command); 18] = [
        ("collect (1, 2)", Greenhouse::Collect(at).into()),
        ("collect(1,2)", Greenhouse::Collect(at).into()),
        ("collect sun", Order::CollectAllSun.into()),
        ("collect sun -l 1,2", Order::CollectSun(at).into()),
        ("menu enter travel log", General::Enter(Menu::TravelLog).into()),
        ("menu enter signup", General::Enter(Menu::Register).into()),
        ("menu enter sandbox", Lobby::Sandbox(None).into()),
        ("menu enter chapter -c The Allotments", Lobby::Place(PlaceId::parse("allotments").unwrap()).into()),
        ("menu enter chapter -l 2 -c lido", Lobby::Level(LevelId::parse("lido-2").unwrap()).into()),
        ("menu enter cold store", Lobby::Place(PlaceId::parse("cold-store").unwrap()).into()),
        ("play minigame -n Night Shift", Lobby::Game(GameId::parse("night-shift").unwrap()).into()),
        ("play minigame -n marrow-run-2", Lobby::Level(LevelId::parse("marrow-run-2").unwrap()).into()),
        ("challenge bot -s zombies", Network::ChallengeBot(Some(Side::Machines)).into()),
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
    let (at, machine) = (Pos::new(9, 5), MachineId::parse("toaster zombie").unwrap());
    let plant = PlantId::parse("Hosta").unwrap();
    let cheats = [
        Cheat::AddSun(50),
        Cheat::RemoveCooldown,
        Cheat::AddCompost,
        Cheat::DropSun { kind: SunKind::Radioactive, at },
        Cheat::SpawnMachine { machine, x: Dist(712_500), row: 2 },
        Cheat::Pave(at),
        Cheat::Nuke,
    ];
    let orders = [Order::Pluck, Order::Feed, Order::CollectSun, Order::OpenParcel, Order::CollectSeed]
        .map(|order| order(at))
        .into_iter()
        .chain([Order::CollectAllSun, Order::StartWaves, Order::GiveUp, Order::Swap(at, Pos::new(8, 5))])
        .chain([Order::Plant { plant, at }])
        .chain(PlantId::all().map(Order::Upgrade))
        .chain(MachineId::all().map(|machine| Order::PlaceMachine { machine, at }))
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
    assert!(error("menu enter chapter -c allotments -l 12", Menu::Game).ends_with("from 1 to 11."));
    assert!(error("menu cheat add -5 coin", Menu::Game).contains("from 1 to"));
    assert_eq!(ok("pluck plant -l (100000000000000000000, -1)"), Order::Pluck(Pos::new(9999, -1)).into());
}

#[test]
fn a_refusal_names_its_cause() {
    for (line, start) in [
        (
            "plant plant -t bitercress -l 1,1",
            "there is no plant called \"bitercress\". Did you mean Bittercress?",
        ),
        ("plant plant -t bittercress", "-l (<x>, <y>) is missing. Usage: plant plant -t <plant> -l"),
        ("plant plant -t -l 1,1", "<plant> is missing after -t."),
        ("pluck plant -l 1,1 -l 2,2", "-l is given twice."),
        ("pluck plant -l 1,1 -z", "unknown flag \"-z\"."),
        ("pluck plant -l (1.5, 1)", "a place is two whole numbers"),
        ("pluck plant -l (1, 2, 3)", "a place is a column and a row"),
        ("pluck plant -l (NaN, inf)", "a place is a column and a row"),
        ("cheat spawn-zombie -t toaster -l 1, 1.5", "the row must be a whole number."),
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
        ("plant -t box -l 1,1", Menu::Lawn, "plant plant"),
        ("menu entr game", Menu::Main, "menu enter"),
        ("show sun", Menu::Lawn, "show sun amount"),
        ("menu profile show", Menu::Main, "menu profile show-info"),
        ("exit", Menu::Main, "menu exit"),
    ] {
        assert_eq!(error(line, menu), format!("unknown command. Did you mean \"{nearest}\"?"), "{line}");
    }
}

#[test]
fn a_hint_is_given_only_when_it_is_close() {
    for line in ["back", "12345", "xyzzy plugh", "look"] {
        assert_eq!(error(line, Menu::Network), "unknown command. \"help\" lists them.", "{line}");
    }
    assert_eq!(
        error("plant plant -t rhinoceros -l 1,1", Menu::Lawn),
        "there is no plant called \"rhinoceros\"."
    );
}

#[test]
fn a_line_may_be_4_kib_and_no_more() {
    let line = format!("{:<4096}", "quit");
    assert_eq!(ok(&format!("{line}\r\n")), General::Quit.into());
    assert_eq!(parse(&format!("{line} "), Menu::Main), Err(ParseError::TooLong));
}
