//! The real binary on the whole of a terminal.

use std::io::{Read, Write};
use std::path::Path;

use portable_pty::native_pty_system;
use tempfile::{TempDir, tempdir};

use crate::console::{PATIENCE, START_LEVEL, TITLE, login, sign_up};
use crate::program::{BINARY, Running, dialogue, in_terminal, size};

/// A save folder whose player stays logged in.
fn ivys_saves() -> TempDir {
    let saves = tempdir().unwrap();
    let [register, question, _] = sign_up("ivy");
    dialogue(saves.path(), &[register, question, login("ivy") + " -stay-logged-in"]);
    saves
}

fn on_the_lawn(saves: &Path, argv: &[&str], variables: &[(&str, &str)]) -> Running {
    let mut game = Running::start(saves, argv, variables);
    game.console.go_to_the_lawn();
    game
}

fn is_suspended(saves: &Path) -> bool {
    dialogue(saves, &["quit"]).contains("The Allotments 1 is suspended")
}

#[test]
fn signals_and_ctrl_c_save_the_level_and_restore_the_terminal() {
    for way in ["TERM", "HUP", "INT", "QUIT", "USR1", "ALRM", "XCPU", "Ctrl-C"] {
        let saves = ivys_saves();
        let mut game = on_the_lawn(saves.path(), &[BINARY], &[]);
        assert!(!game.console.is_restored() && !game.is_cooked());
        if way == "Ctrl-C" {
            game.console.send("\x03")
        } else {
            game.signal(way)
        }
        game.finish();
        assert!(game.console.is_restored() && game.is_cooked() && is_suspended(saves.path()), "{way}");
    }
}

#[test]
fn a_closed_terminal_saves_and_exits() {
    let saves = ivys_saves();
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(in_terminal(saves.path(), &[BINARY], &[])).unwrap();
    let (mut reader, mut writer) =
        (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let mut read_until = |text: &str| {
        let (mut seen, mut bytes) = (Vec::new(), [0; 4096]);
        while !String::from_utf8_lossy(&seen).contains(text) {
            let count = reader.read(&mut bytes).unwrap();
            assert_ne!(count, 0);
            seen.extend(&bytes[..count]);
        }
    };
    read_until("ivy");
    START_LEVEL.iter().chain(&["show sun amount"]).for_each(|line| write!(writer, "\x1bOQ{line}\r").unwrap());
    read_until("Sun:");
    drop((reader, writer, pair));

    let (sender, exit) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap().success()));
    assert_eq!(exit.recv_timeout(PATIENCE), Ok(true));
    assert!(is_suspended(saves.path()));
}

#[test]
fn ctrl_z_leaves_a_clean_shell_and_fg_a_paused_game_that_sends_nothing() {
    let saves = ivys_saves();
    let script = format!("'{BINARY}'; echo in the shell; read line; fg");
    let mut game = on_the_lawn(saves.path(), &["sh", "-mc", &script], &[]);
    game.console.send("\x1a");
    game.console.wait_for("in the shell");
    assert!(game.console.is_restored() && game.is_cooked());
    game.console.send("\r");
    game.console.wait_for("Paused");
    game.console.wait_for_silence();
    assert!(!game.console.is_restored() && !game.is_cooked());
    game.console.send("\x03");
    game.finish();
}

#[test]
fn a_menu_left_alone_sends_nothing() {
    let saves = ivys_saves();
    let mut game = Running::start(saves.path(), &[BINARY], &[]);
    game.console.wait_for("ivy");
    game.console.wait_for_silence();
}

#[test]
fn a_tiny_window_says_what_is_needed_and_all_returns_paused() {
    let saves = ivys_saves();
    let mut game = on_the_lawn(saves.path(), &[BINARY], &[]);
    game.resize(1, 1);
    game.resize(20, 5);
    game.console.wait_for("80x24");
    game.resize(480, 154);
    game.console.wait_for("Paused");
}

#[test]
fn a_paste_with_line_breaks_runs_nothing() {
    let saves = tempdir().unwrap();
    let mut game = Running::start(saves.path(), &[BINARY], &[]);
    game.console.wait_for(TITLE);
    game.console.send("\x1bOQ\x1b[200~quit\r\nquit\r\x1b[201~still here");
    game.console.wait_for("still here");
}

#[test]
fn colours_and_glyphs_fit_the_terminal() {
    // Whether there are 24-bit colours, those of the 256, those of the 16, and glyphs beyond ASCII.
    let cases: [(&[_], &[_], _); 10] = [
        (&[BINARY], &[("COLORTERM", "truecolor")], [true, false, false, true]),
        (&[BINARY], &[("TERM", "xterm-kitty")], [true, false, false, true]),
        (
            &[BINARY],
            &[("TERM", "screen.xterm-256color"), ("COLORTERM", "truecolor")],
            [false, true, false, true],
        ),
        (&[BINARY], &[("STY", "1.pts-0"), ("COLORTERM", "truecolor")], [false, true, false, true]),
        (
            &[BINARY],
            &[("TERM", "screen"), ("TMUX", "1"), ("COLORTERM", "truecolor")],
            [true, false, false, true],
        ),
        (&[BINARY], &[], [false, true, false, true]),
        (&[BINARY], &[("TERM", "linux")], [false, false, true, true]),
        (&[BINARY], &[("NO_COLOR", "1"), ("COLORTERM", "truecolor")], [false, false, false, true]),
        (&[BINARY, "--colors", "16"], &[("NO_COLOR", "1")], [false, false, true, true]),
        (&[BINARY, "--ascii"], &[], [false, true, false, false]),
    ];
    let saves = ivys_saves();
    for (argv, variables, expected) in cases {
        let mut game = on_the_lawn(saves.path(), argv, variables);
        let screen = game.console.terminal.screen();
        let papers: Vec<_> =
            (0..80 * 24).map(|at| screen.cell(at / 80, at % 80).unwrap().bgcolor()).collect();
        let has_basic = papers.iter().any(|color| matches!(color, vt100::Color::Idx(0..16)));
        let text = game.console.text();
        let found = [
            text.contains("48;2;"),
            text.contains("48;5;") && !text.contains("48;2;"),
            has_basic,
            !text.is_ascii(),
        ];
        assert_eq!(found, expected, "{argv:?} {variables:?}");
        // A light terminal's own background must show nowhere.
        assert_eq!(
            papers.contains(&vt100::Color::Default),
            !found[..3].contains(&true),
            "{argv:?} {variables:?}"
        );
        game.console.command("give up");
        game.console.send("\x03");
        game.finish();
    }
}
