//! Accounts, keys, restarts and the Game Center.

use lastlawn::store::{Identity, Saves};

use crate::client::{Call, Client, RUNTIME};
use crate::console::{PASSWORD, START_LEVEL, login, sign_up};
use crate::harness::{Host, Trusting, connect, key};
use crate::start;

fn signed_up(host: &Host, name: &str) -> Client {
    let mut client = Call::default().shell(host.address);
    client.say(&sign_up(name), "Welcome");
    client
}

fn log_in_again(host: &Host, name: &str) -> String {
    Call::default().shell(host.address).script(&["menu enter login".into(), login(name)])
}

#[test]
fn no_pty_gets_plain_mode_and_cheats_only_in_the_sandbox() {
    let script =
        ["guest", "menu cheat add 5 coin", "menu enter game", "menu enter sandbox", "release the nuke"];
    for (options, errors) in [(&[][..], 1), (&["--allow-cheats"], 0)] {
        let (host, _saves) = start(options);
        let said = Call::default().shell(host.address).script(&script);
        assert_eq!(said.matches("Error: ").count(), errors, "{said}");
        assert!(said.starts_with("Playing as a guest") && !said.contains(['\x1b', '\r']), "{said}");
    }
}

#[test]
fn staying_logged_in_follows_one_key_until_logout() {
    let (host, saves) = start(&[]);
    let visit = |number: Option<u8>, lines: &[&str]| {
        Call { key: number.map(key), ..Call::default() }.shell(host.address).script(lines)
    };
    let [register, question, login] = sign_up("ivy");
    visit(Some(1), &[&register, &question, &format!("{login} -stay-logged-in")]);
    // The host's own player stays logged in too.
    let store = Saves::new(saves.path());
    let ivy = store.peek(&lastlawn::player::Username::new("ivy").unwrap()).unwrap();
    store.remember(&Identity::Local, ivy.account.as_ref()).unwrap();

    for stranger in [Some(2), None] {
        assert_eq!(visit(stranger, &["menu show current"]), "Current menu: register\n");
    }
    assert!(visit(Some(1), &["menu logout"]).starts_with("Welcome, ivy!"));
    assert_eq!(visit(Some(1), &["menu show current"]), "Current menu: register\n");
}

#[test]
fn only_guest_is_let_in_before_offering_a_key() {
    let (host, _saves) = start(&[]);
    RUNTIME.block_on(async {
        let mut session =
            russh::client::connect(Default::default(), host.address, Trusting::default()).await.unwrap();
        assert!(!session.authenticate_none("ivy").await.unwrap().success());
        assert!(session.authenticate_none("guest").await.unwrap().success());
    });
}

#[test]
fn a_dropped_link_suspends_the_level_and_frees_the_account() {
    let (host, _saves) = start(&[]);
    let mut ivy = signed_up(&host, "ivy");
    ivy.say(&[&START_LEVEL[..], &["show sun amount"]].concat(), "Sun: ");
    assert!(log_in_again(&host, "ivy").contains("already being played"));
    RUNTIME.block_on(ivy.session.disconnect(russh::Disconnect::ConnectionLost, "", "")).unwrap();
    ivy.console.finish();
    let freed = (0..20).map(|_| log_in_again(&host, "ivy")).find(|said| said.contains("Welcome"));
    assert!(freed.unwrap().contains("The Allotments 1 is suspended"));
}

#[test]
fn sigterm_saves_and_says_goodbye_and_a_restart_keeps_the_host_key() {
    let host_key = |host: &Host| {
        let trust = Trusting::default();
        RUNTIME.block_on(connect(host.address, None, trust.clone()));
        trust.0.get().cloned().unwrap()
    };
    let (host, saves) = start(&[]);
    let first_key = host_key(&host);
    let mut ivy = signed_up(&host, "ivy");
    ivy.say(&[&START_LEVEL[..], &["show sun amount"]].concat(), "Sun: ");
    let log = host.stop();
    assert!(ivy.console.finish().ends_with("Goodbye: the server is shutting down.\n"));
    assert!(log.contains("left: Stopped") && !log.contains(PASSWORD) && !log.contains("fern"), "{log}");

    let host = Host::start(saves.path(), &[]);
    assert_eq!(host_key(&host), first_key);
    assert_ne!(host_key(&start(&[]).0), first_key);
    assert!(log_in_again(&host, "ivy").contains("The Allotments 1 is suspended"));
}

#[test]
fn one_visitor_watches_another() {
    let (host, _saves) = start(&[]);
    let (mut ivy, mut oak) = (signed_up(&host, "ivy"), signed_up(&host, "oak"));
    ivy.say(&[&START_LEVEL[..], &["show sun amount", "menu show current"]].concat(), "Sun: ");
    oak.say(&["menu enter network", "who"], "The Allotments 1");
    oak.say(&["watch -u ivy"], "atching");
    ivy.say(&["advance time -t 600 ticks"], "Wave 1 started.");
    oak.console.hear("Wave 1 started.");
}

/// Ivy as the plants, and Oak as the zombies.
fn in_a_match(host: &Host) -> (Client, Client) {
    let (mut ivy, mut oak) = (signed_up(host, "ivy"), signed_up(host, "oak"));
    ivy.say(&["menu enter network", "challenge -u oak -s plants"], "oak");
    oak.console.hear("ivy challenges you");
    oak.say(&["menu enter network", "accept", "advance time -t 1 ticks"], "runs by the clock");
    ivy.console.hear("Current menu: lawn");
    (ivy, oak)
}

#[test]
#[ignore = "a match runs by the clock, and this one takes over a minute"]
fn a_zombie_that_reaches_the_house_wins_the_match() {
    let (host, _saves) = start(&[]);
    let (mut ivy, mut oak) = in_a_match(&host);
    let is_over = |_: &u32| {
        oak.console.send("place zombie -t toaster -l 8,3\n");
        oak.say(&["menu show current"], "Current menu");
        std::thread::sleep(std::time::Duration::from_secs(1));
        oak.console.text().contains("brain")
    };
    assert!((0..240).find(is_over).is_some(), "{}", oak.console.text());
    ivy.console.hear("The zombie ate your brain; LOSER!!!");
}

#[test]
fn two_visitors_share_a_lawn_until_one_gives_up_and_meet_on_the_leaderboard() {
    let (host, _saves) = start(&[]);
    let (mut ivy, mut oak) = in_a_match(&host);
    ivy.say(&["plant plant -t daisy -l 1,1", "show sun amount"], "Sun: ");
    oak.say(&["show tile status -l 1,1"], "health: ");
    ivy.say(&["give up"], "The plants gave up.");
    oak.console.hear("The plants gave up.");
    let board = oak.script(&["menu leaderboard", "show leaderboard"]);
    assert!(board.rsplit("leaderboard").next().unwrap().contains("ivy"), "{board}");
}

#[test]
fn each_key_has_a_guest_of_its_own_through_a_restart_and_no_key_has_none() {
    let visit = |host: &Host, number: Option<u8>, lines: &[&str]| {
        Call { key: number.map(key), ..Call::default() }.shell(host.address).script(lines)
    };
    let (host, saves) = start(&["--allow-cheats"]);
    visit(&host, Some(1), &["continue", "menu cheat add 11 coin"]);
    visit(&host, Some(2), &["continue", "menu cheat add 22 coin"]);
    let said = visit(&host, None, &["continue", "menu cheat add 33 coin"]);
    assert!(said.starts_with("Nothing is kept unless you register: you came without an SSH key."), "{said}");
    host.stop();
    let host = Host::start(saves.path(), &[]);
    for (number, coins) in [(Some(1), 11), (Some(2), 22), (Some(3), 0), (None, 0)] {
        let said = visit(&host, number, &["continue", "menu coin-wallet"]);
        assert!(said.ends_with(&format!("Coins: {coins}\n")), "{said}");
    }
    for (number, line) in [(Some(1), "Continue (c)"), (None, "nothing is kept unless you register")] {
        Call { key: number.map(key), ..Call::with_pty(80, 24) }.shell(host.address).console.wait_for(line);
    }
}
