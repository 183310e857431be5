//! Plain mode, and the subcommands that only print.

use tempfile::tempdir;

use crate::console::{PASSWORD, sign_up};
use crate::program::{BINARY, Running, dialogue, piped};

const RECOVER: [&str; 2] = ["forget password -u ivy -e ivy@example.com", "answer -a fern"];

#[test]
fn a_pipe_gets_replies_alone_and_its_last_line_needs_no_end() {
    let input =
        b"\xef\xbb\xbf# a comment\r\n\r\n  \nmenu show current\r\nshop list\n\xff\x1b[2J\nmenu show current";
    let output = piped(tempdir().unwrap().path(), &[], input);
    assert!(output.status.success());
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "Current menu: register\n\
         Error: that command works only in the shop menu; you are in the register menu.\n\
         Error: a command cannot hold control characters.\n\
         Current menu: register\n"
    );
}

#[test]
fn a_huge_line_is_refused_once_and_nothing_runs_after_quit() {
    let (letters, spaces) = ("x".repeat(1 << 20), " ".repeat(5000) + "guest");
    let said = dialogue(tempdir().unwrap().path(), &[&letters, &spaces, "quit", "menu show current"]);
    assert_eq!(said.matches("Error: that line is too long").count(), 2, "{said}");
    assert!(!said.contains("Current menu"), "{said}");
}

#[test]
fn a_new_password_may_start_like_a_comment() {
    let saves = tempdir().unwrap();
    dialogue(saves.path(), &sign_up("ivy")[..2]);
    let lines = ["menu enter login", RECOVER[0], RECOVER[1], "#N3wleaf", "login -u ivy -p #N3wleaf"];
    assert!(dialogue(saves.path(), &lines).contains("Welcome, ivy!"));
}

#[test]
fn a_terminal_is_prompted_and_does_not_echo_a_new_password() {
    let saves = tempdir().unwrap();
    dialogue(saves.path(), &sign_up("ivy")[..2]);
    let mut game = Running::start(saves.path(), &[BINARY, "--plain"], &[]);
    game.console.wait_for("register>");
    game.console.send(&format!("menu enter login\r{}\r{}\r", RECOVER[0], RECOVER[1]));
    game.console.wait_for("new password:\nlogin>");
    game.console.send(&format!("junk\x15{PASSWORD}xé字e\u{301}\x7f\x7f\x7f\x7f2\r"));
    game.console.wait_for("Password changed");
    game.console.send("quit\r");
    let text = game.finish();
    assert!(text.contains("quit") && !text.contains(PASSWORD) && !text.contains('\x1b'), "{text}");
    let login = format!("login -u ivy -p {PASSWORD}2");
    assert!(dialogue(saves.path(), &["menu enter login", &login]).contains("Welcome"));
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let script = b"guest\nmenu enter game\nmenu enter allotments\nadvance time -t 900\n";
    let play = |seed| piped(tempdir().unwrap().path(), &["--seed", seed], script).stdout;
    assert_eq!(play("7"), play("7"));
    assert_ne!(play("7"), play("8"));
}

#[test]
fn a_level_file_is_checked_and_played() {
    let saves = tempdir().unwrap();
    let good = concat!(env!("CARGO_MANIFEST_DIR"), "/pack/levels/challenge-1.yaml");
    assert!(piped(saves.path(), &["check", good], b"").stdout.starts_with(b"OK: "));
    let played = piped(saves.path(), &["play", good, "--plain"], b"menu show current\n").stdout;
    assert!(played.ends_with(b"Current menu: seed-choice\n"));

    let bad = saves.path().join("bad.yaml");
    std::fs::write(&bad, "format: 1\nnmae: Typo\n").unwrap();
    for (file, cause) in
        [(bad.to_str().unwrap(), "bad.yaml: line 2: "), ("missing.yaml", "could not read missing.yaml")]
    {
        let output = piped(saves.path(), &["check", file], b"");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn the_version_the_man_page_and_completions_are_printed() {
    let saves = tempdir().unwrap();
    let print = |arguments: &[&str]| String::from_utf8(piped(saves.path(), arguments, b"").stdout).unwrap();
    assert_eq!(print(&["--version"]), format!("lastlawn {}\n", env!("CARGO_PKG_VERSION")));
    assert!(print(&["man"]).contains(".TH lastlawn 1"));
    assert!(print(&["completions", "bash"]).contains("--allow-cheats"));
    assert_eq!(piped(saves.path(), &["--colors", "9"], b"").status.code(), Some(2));
    assert_eq!(saves.path().read_dir().unwrap().count(), 0);
}

#[test]
fn every_kind_of_line_end_gives_the_same_dialogue() {
    let recovery = ["menu enter login", RECOVER[0], RECOVER[1], "N3w!leaves", "login -u ivy -p N3w!leaves"];
    for end in ["\n", "\r\n", "\r"] {
        let saves = tempdir().unwrap();
        dialogue(saves.path(), &sign_up("ivy")[..2]);
        let said = dialogue(saves.path(), &[format!("# a comment{end}{}", recovery.join(end))]);
        assert!(said.contains("Welcome, ivy!") && !said.contains("Error"), "{end:?}: {said}");
    }
}
