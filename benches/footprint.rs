//! The time to the first screen, and the memory held over an hour of play. It reads `/proc`, and so needs Linux.

#[path = "../tests/pty/console.rs"]
mod console;
#[path = "../tests/pty/program.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod program;

use std::path::Path;
use std::time::{Duration, Instant};

use lastlawn::app::{App, Options, Pilot};
use lastlawn::content::LevelId;
use lastlawn::store::Saves;
use program::{BINARY, Running};
use tempfile::TempDir;

const STARTS: usize = 31;
const HOUR: u32 = 36_000;
const WITH_SOUND: [(&str, &str); 2] = [("COLORTERM", "truecolor"), ("LASTLAWN_MUTE", "0")];

fn resident_mib(game: &Running) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap();
    status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Times the game from its start until `sign` is on the screen. With no `saves`, each start has an empty folder.
fn report_start(what: &str, sign: &str, saves: Option<&Path>) {
    let time = || {
        let (empty, start) = (tempfile::tempdir().unwrap(), Instant::now());
        let mut game = Running::start(saves.unwrap_or(empty.path()), &[BINARY], &WITH_SOUND);
        game.console.wait_for(sign);
        let taken = start.elapsed();
        game.signal("TERM");
        game.finish();
        taken
    };
    let mut starts: Vec<Duration> = std::iter::repeat_with(time).take(STARTS).collect();
    starts.sort();
    println!("{what}: median {:.1?}, slowest {:.1?}, of {STARTS}", starts[STARTS / 2], starts[STARTS - 1]);
}

/// The save folder of a player who has been through the whole adventure, and stays logged in.
fn veteran() -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::new(Options { seed: Some(1), ..Options::new(Saves::new(saves.path())) });
    let [register, question, login] = console::sign_up("dale");
    for line in [&register, &question, &format!("{login} -stay-logged-in"), "menu cheat unlock-all"] {
        app.run_line(line);
    }
    let mut pilot = Pilot::new(&mut app, lastlawn::bot::Skill::Average);
    for id in LevelId::story() {
        pilot.pick(id);
        pilot.play();
    }
    app.run_line("quit");
    saves
}

/// The built-in player's commands for the adventure, from the title screen.
fn adventure() -> Vec<String> {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::new(Options { seed: Some(1), ..Options::new(Saves::new(saves.path())) });
    let opening = ["guest", "menu cheat unlock-all"];
    opening.iter().for_each(|line| app.run_line(line));
    let mut pilot = Pilot::new(&mut app, lastlawn::bot::Skill::Average);
    for id in LevelId::story().chain(LevelId::story()) {
        pilot.pick(id);
        pilot.play();
    }
    let typed = pilot.transcript.lines().filter_map(|line| line.strip_prefix("> "));
    opening.into_iter().chain(typed).map(String::from).collect()
}

fn main() {
    report_start("Title screen", console::TITLE, None);
    report_start("Home screen, after the adventure", "Greenhouse", Some(veteran().path()));

    let saves = tempfile::tempdir().unwrap();
    let mut game = Running::start(saves.path(), &[BINARY, "--seed", "1"], &WITH_SOUND);
    game.console.wait_for(console::TITLE);
    game.resize(120, 36);
    let (mut ticks, mut next_report) = (0, 0);
    for (number, line) in adventure().iter().enumerate() {
        game.console.command(line);
        ticks += line
            .strip_prefix("advance time -t ")
            .map_or(0, |rest| rest.trim_end_matches(" ticks").parse().unwrap());
        if number % 20 == 0 || ticks >= next_report {
            // Waits for the game to catch up, so that it draws frames on the way.
            game.console.send(&format!("\x1bOQmark-{number}"));
            game.console.wait_for(&format!("mark-{number}"));
            game.console.send("\x15");
            game.console.send("\r");
        }
        if ticks >= next_report {
            println!("After {:2} minutes of play: {:.1} MiB resident", ticks / 600, resident_mib(&game));
            next_report += HOUR / 6;
        }
        if ticks >= HOUR {
            break;
        }
    }
}
