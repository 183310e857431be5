//! Each limit, and the message that comes with it.

use std::io::Read;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use lastlawn::host::ssh::Limits;

use crate::client::Call;
use crate::console::{PATIENCE, TITLE, login, sign_up};
use crate::start;

#[test]
fn connections_are_limited_in_all_and_by_address() {
    for (option, message) in
        [("--max-connections", "The server is full"), ("--max-per-address", "from your address")]
    {
        let (host, _saves) = start(&[option, "1"]);
        let mut first = Call::default().shell(host.address);
        first.say(&["guest"], "Playing as a guest");
        assert!(Call::default().shell(host.address).console.finish().contains(message));
        first.script(&["quit"]);
        let visit = |_| Call::default().shell(host.address).script(&["guest"]);
        assert!((0..100).map(visit).any(|said| said.contains("Playing as a guest")));
    }
}

#[test]
fn a_socket_that_says_nothing_is_closed() {
    let (host, _saves) = start(&["--handshake-timeout", "1"]);
    let mut socket = TcpStream::connect(host.address).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut said = String::new();
    socket.read_to_string(&mut said).unwrap();
    assert!(said.starts_with("SSH-2.0-"));
}

#[test]
fn time_runs_out_to_log_in_and_then_to_do_something() {
    let (host, _saves) = start(&["--login-timeout", "2", "--idle-timeout", "3"]);
    let (mut stranger, mut guest) =
        (Call::default().shell(host.address), Call::default().shell(host.address));
    guest.say(&["guest"], "Playing");
    assert!(stranger.console.finish().ends_with("you did not log in within 2 seconds.\n"));
    assert!(guest.console.finish().ends_with("you were idle for 3 seconds.\n"));
}

#[test]
fn a_script_past_the_input_rate_is_slowed_and_a_terminal_is_sent_away() {
    let (host, _saves) = start(&["--max-input-rate", "1000"]);
    let flood = "#".repeat(8300);
    assert_eq!(
        Call::default().shell(host.address).script(&[&flood, "menu show current"]),
        "Current menu: register\n"
    );
    let mut terminal = Call::with_pty(80, 24).shell(host.address);
    terminal.console.send(&flood);
    assert!(terminal.console.finish().contains("your terminal sent over 1000 bytes a second"));
}

#[test]
fn keys_that_outrun_the_frames_are_slowed_and_none_is_lost() {
    let (host, _saves) = start(&[]);
    let mut terminal = Call::with_pty(80, 24).shell(host.address);
    terminal.console.wait_for(TITLE);
    let (tabs, started) = ("\t".repeat(178), Instant::now());
    terminal.console.send(&format!("{tabs}\x1bOQfirst"));
    terminal.console.send("-second");
    terminal.console.wait_for("first-second");
    // After a burst of 128, a hundred a second.
    assert!(started.elapsed() >= Duration::from_millis(500));

    // Taking these would last far longer than the test's patience.
    terminal.console.send("\x15\r");
    (0..3).for_each(|_| terminal.console.send(&"\t".repeat(25_000)));
    assert!(terminal.console.finish().contains("your terminal sent over 8192 bytes a second"));
}

#[test]
fn new_accounts_are_limited_by_address() {
    let (host, _saves) = start(&["--max-registrations", "1"]);
    assert!(Call::default().shell(host.address).script(&sign_up("ivy")).contains("Welcome"));
    let said = Call::default().shell(host.address).script(&sign_up("oak"));
    assert!(said.contains("Error: too many new accounts from your address; try again in 60 min."), "{said}");
}

#[test]
fn wrong_passwords_and_answers_are_limited_by_account_and_by_address() {
    let (host, _saves) = start(&["--max-wrong-per-account", "2", "--max-wrong-per-address", "3"]);
    let attempt =
        |lines: &[&str]| Call::default().shell(host.address).script(&[&["menu enter login"], lines].concat());
    for name in ["ivy", "oak"] {
        Call::default().shell(host.address).script(&sign_up(name));
    }
    attempt(&["login -u ivy -p guess", "forget password -u ivy -e ivy@example.com", "answer -a moss"]);
    assert!(attempt(&[&login("IVY")]).contains("for that account; try again in 15 min."));
    assert!(
        attempt(&[&login("oak"), "menu profile change-password -p N3w!leaf -o guess"]).contains("Welcome")
    );
    assert!(attempt(&[&login("oak")]).contains("too many wrong passwords or answers from your address"));
}

#[test]
fn the_manual_gives_every_limit_with_its_default() {
    let manual = include_str!("../../docs/hosting.md");
    let options = <Limits as clap::Args>::augment_args(clap::Command::new("serve"));
    for option in options.get_arguments() {
        let row =
            format!("| `--{}` | {} |", option.get_long().unwrap(), option.get_default_values()[0].display());
        assert!(manual.contains(&row), "{row}");
    }
}
