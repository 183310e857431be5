//! Replays on the command line.

use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::program::{BINARY, Running, piped};

/// Won in under a minute, and with a name that JSON must escape.
const LEVEL: &str = r#"
name: 'Say "ah" \ é'
sun: 1000
seeds: {given: [bittercress]}
waves: {count: 1, first: 2, roster: [toaster], flag: 100}
"#;

struct Desk(TempDir);

impl Desk {
    /// With `game.replay` on it.
    fn new() -> Self {
        let desk = Self(tempdir().unwrap());
        std::fs::write(desk.path("level.yaml"), LEVEL).unwrap();
        let played = desk.run(&[
            "--seed",
            "1",
            "autoplay",
            "@level.yaml",
            "--skill",
            "average",
            "--record",
            "@game.replay",
        ]);
        assert!(played.unwrap().ends_with("Result: won\n"));
        desk
    }

    fn path(&self, file: &str) -> String {
        self.0.path().join(file).to_string_lossy().into_owned()
    }

    /// What it prints, or else its error. `@` marks a file on the desk.
    fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let arguments: Vec<String> = arguments
            .iter()
            .map(|it| it.strip_prefix('@').map_or(it.to_string(), |file| self.path(file)))
            .collect();
        let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
        let output = piped(&self.0.path().join("saves"), &arguments, b"next mark\n");
        let [said, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        if output.status.success() { Ok(said) } else { Err(error.replace(&self.path(""), "")) }
    }
}

#[test]
fn a_recorded_game_is_checked_and_stepped_through_and_a_bad_file_is_named() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["replay", "@game.replay", "--verify"]).unwrap(), "Result: won\n");
    assert!(desk.run(&["replay", "@game.replay"]).unwrap().contains("\n0:02 The final wave has come.\n"));
    let bytes = std::fs::read(desk.path("game.replay")).unwrap();
    std::fs::write(desk.path("cut.replay"), &bytes[..bytes.len() - 1]).unwrap();
    for (arguments, error) in [
        (&["replay", "@cut.replay", "--verify"][..], "cut.replay: the replay is cut short."),
        (&["replay", "@level.yaml"], "level.yaml: that is not a Last Lawn replay."),
        (&["replay", "@none"], "could not read none: entity not found."),
        (
            &["replay", "@game.replay", "--cast", "@game.replay"],
            "game.replay is a replay, and was left as it is; give the cast a name of its own.",
        ),
    ] {
        assert_eq!(desk.run(arguments), Err(format!("Error: {error}\n")));
    }
}

#[test]
fn it_plays_on_the_full_screen() {
    let desk = Desk::new();
    let mut game = Running::start(desk.0.path(), &[BINARY, "replay", &desk.path("game.replay")], &[]);
    game.console.wait_for("0:01");
    game.console.send("\x1b[F");
    game.console.send(".");
    game.console.wait_for("The socket remains for members' use only.");
    game.console.send("\x03");
    game.finish();
    assert!(game.console.is_restored());
}

#[test]
#[ignore = "needs the asciinema program"]
fn asciinema_plays_a_cast_to_its_last_frame() {
    let desk = Desk::new();
    desk.run(&["replay", "@game.replay", "--cast", "@game.cast"]).unwrap();
    let mut play = Command::new("asciinema");
    play.args(["play", "--speed", "1000", &desk.path("game.cast")])
        .env("ASCIINEMA_CONFIG_HOME", desk.path("config"));
    let played = play.env("LC_ALL", "C.UTF-8").output().expect("asciinema is installed");
    assert!(played.status.success(), "{}", String::from_utf8_lossy(&played.stderr));
    let mut terminal = vt100::Parser::new(37, 120, 0);
    terminal.process(&played.stdout);
    let screen = terminal.screen().contents();
    assert!(screen.contains("The socket remains for members' use only.") && screen.contains('▀'), "{screen}");
    assert!(screen.contains(r#"Say "ah" \ é"#) && !terminal.screen().hide_cursor(), "{screen}");
}
