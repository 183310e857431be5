//! The real binary as a shell's job: stopped, continued and signalled, on a terminal that others have used.

use tempfile::{TempDir, tempdir};

use crate::console::{LONG_WORK, TITLE, WORK_BEGUN, WORK_DONE, long_work, script, signal};
use crate::program::{BINARY, Running, command};

/// A shell with job control, on whose terminal the game has come to its title.
fn in_a_shell(script: &str) -> (Running, TempDir) {
    let saves = tempdir().unwrap();
    // A line typed at the shell could go to a game that has not quite stopped.
    let script = &script.replace("$WAIT", r#"until [ -e "$LASTLAWN_SAVES/go" ]; do sleep 0.05; done"#);
    let mut shell = Running::start(saves.path(), &["sh", "-mc", script], &[("GAME", BINARY)]);
    shell.console.wait_for(TITLE);
    (shell, saves)
}

#[track_caller]
fn expect_clean_shell(shell: &mut Running, text: &str) {
    shell.console.wait_for(text);
    assert!(shell.console.is_restored() && shell.is_cooked());
}

/// Lets the shell go on, and then uses the game and leaves it.
#[track_caller]
fn return_and_quit(mut shell: Running, saves: &TempDir) {
    std::fs::write(saves.path().join("go"), "").unwrap();
    shell.console.wait_for(TITLE);
    // The game sets the terminal's modes afresh once it hears that it was continued.
    shell.console.send(":");
    shell.console.wait_for("Tab");
    assert!(!shell.console.is_restored() && !shell.is_cooked());
    shell.console.send("\x03");
    shell.finish();
    assert!(shell.console.is_restored());
}

#[test]
fn ctrl_z_also_stops_the_script_that_started_the_game() {
    let (mut shell, saves) = in_a_shell(r#"sh -c '"$GAME"; true'; echo in the shell; $WAIT; fg"#);
    shell.console.send("\x1a");
    expect_clean_shell(&mut shell, "in the shell");
    return_and_quit(shell, &saves);
}

#[test]
fn a_stop_from_outside_leaves_a_clean_shell() {
    for name in ["TSTP", "TTIN", "TTOU"] {
        let (mut shell, saves) = in_a_shell(r#""$GAME"; echo in the shell; $WAIT; fg"#);
        signal(shell.foreground_job(), name);
        expect_clean_shell(&mut shell, "in the shell");
        return_and_quit(shell, &saves);
    }
}

#[test]
fn a_game_sent_to_the_background_stops_again_and_leaves_the_terminal_alone() {
    let (mut shell, saves) = in_a_shell(
        r#""$GAME"; bg; until jobs >"$LASTLAWN_SAVES/jobs"; grep -q Stopped "$LASTLAWN_SAVES/jobs"; do sleep 0.1; done
        echo stopped again; $WAIT; fg"#,
    );
    shell.console.send("\x1a");
    expect_clean_shell(&mut shell, "stopped again");
    return_and_quit(shell, &saves);
}

#[test]
fn a_stopped_game_that_is_killed_leaves_without_taking_the_terminal() {
    let (mut shell, _saves) = in_a_shell(r#""$GAME"; kill %1; bg; wait %1; echo "status $?"; read line"#);
    shell.console.send("\x1a");
    expect_clean_shell(&mut shell, "status 0");
    assert_eq!(shell.console.text().matches("\x1b[?1049").count(), 2);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_comes_straight_back() {
    let saves = tempdir().unwrap();
    let mut game = Running::start(saves.path(), &[BINARY], &[]);
    game.console.wait_for(TITLE);
    game.console.send("\x1a");
    game.console.wait_until("the return", |console| console.text().matches("\x1b[?1049h").count() == 2);
    game.console.send("\x03");
    game.finish();
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let (mut game, _saves) = in_a_shell(r#"trap '' HUP INT; exec "$GAME""#);
    game.signal("HUP");
    game.signal("INT");
    game.console.send("\x1bOQstill here");
    game.console.wait_for("still here");
    game.signal("TERM");
    game.finish();
}

#[test]
fn modes_that_an_earlier_program_left_on_are_turned_off() {
    let (shell, _saves) =
        in_a_shell(r#"printf '\033[5;9r\033[?6h\033[?1h\033=\033[?1005h'; stty -icrnl; "$GAME""#);
    let screen = shell.console.terminal.screen();
    assert!(!screen.application_cursor() && !screen.application_keypad());
    assert_eq!(screen.mouse_protocol_encoding(), vt100::MouseProtocolEncoding::Sgr);
    // The emulator knows nothing of these.
    let text = shell.console.text();
    let (_, start) = text[..text.find("\x1b[?2026h").unwrap()].split_once("\x1b[?1049h").unwrap();
    for reset in ["\x1b[r", "\x1b[?6l", "\x1b[4;20l", "\x1b(B\x0f", "\x1b[?69l", "\x1b[>4;0m", ";1016;"] {
        assert!(start.contains(reset), "{reset:?}");
    }
}

#[test]
fn input_and_output_that_were_left_non_blocking_are_waited_for() {
    use std::io::{Read, Write};
    use std::os::fd::OwnedFd;
    let saves = tempdir().unwrap();
    let (mut ours, theirs) = std::os::unix::net::UnixStream::pair().unwrap();
    theirs.set_nonblocking(true).unwrap();
    let (input, output) = (OwnedFd::from(theirs.try_clone().unwrap()), OwnedFd::from(theirs));
    let mut game = command(saves.path(), &[]).stdin(input).stdout(output).spawn().unwrap();
    ours.write_all(b"guest\n").and_then(|()| ours.read_exact(&mut [0])).unwrap();
    ours.write_all(format!("{}menu show current\nquit\n", "help\n".repeat(300)).as_bytes()).unwrap();
    let mut said = String::new();
    ours.read_to_string(&mut said).unwrap();
    assert!(
        game.wait().unwrap().success() && said.lines().rev().take(3).any(|it| it == "Current menu: main")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn replies_that_cannot_be_written_end_in_failure() {
    let saves = tempdir().unwrap();
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let mut game = command(saves.path(), &[]).stdout(full).spawn().unwrap();
    std::io::Write::write_all(game.stdin.as_mut().unwrap(), b"guest\n").unwrap();
    let output = game.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"Error: cannot write the replies: "), "{output:?}");
}

#[test]
fn long_work_stops_for_a_signal_or_ctrl_c() {
    for way in ["TERM", "HUP", "Ctrl-C"] {
        let saves = tempdir().unwrap();
        let mut game = Running::start(
            saves.path(),
            &["sh", "-c", r#"exec "$0" --plain <"$1""#, BINARY, &{
                let file = saves.path().join("script");
                std::fs::write(&file, script(&long_work())).unwrap();
                file.display().to_string()
            }],
            &[],
        );
        game.console.hear(WORK_BEGUN);
        if way == "Ctrl-C" {
            game.console.send("\x03")
        } else {
            game.signal(way)
        }
        assert!(!game.finish().contains(WORK_DONE), "{way}");
    }
}

#[test]
fn the_full_screen_holds_keys_back_during_long_work_but_not_ctrl_c() {
    let (mut game, _saves) = in_a_shell(r#"exec "$GAME""#);
    ["guest", "menu enter sandbox", LONG_WORK, "show sun amount"]
        .iter()
        .for_each(|line| game.console.command(line));
    game.console.wait_for("Sun: ");
    game.console.received.clear();
    [LONG_WORK, "menu show current"].iter().for_each(|line| game.console.command(line));
    game.console.send("\x03");
    assert!(!game.finish().contains("Current"));
}
