//! The built-in player driving the whole game by commands.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use lastlawn::app::{App, Options, Output, Pilot, Target, autoplay};
use lastlawn::bot::Skill;
use lastlawn::content::{Level, LevelId, MachineId, Named, PlaceId};
use lastlawn::store::Saves;

const LOGIN: &str = "login -u dale -p Mossy#123";

fn options(saves: &Path) -> Options {
    let clock = Arc::new(|| "2030-05-01T12:00:00Z".parse().unwrap());
    Options { seed: Some(7), clock, ..Options::new(Saves::new(saves)) }
}

/// What the game says to these commands, none of which it may refuse.
fn run<'a>(app: &mut App, lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    lines.into_iter().for_each(|line| app.run_line(line));
    app.settle();
    let said: Vec<String> = app.take_output().iter().filter_map(Output::text).collect();
    assert_eq!(said.iter().find(|line| line.starts_with("Error: ")), None);
    said
}

fn new_account(saves: &Path) -> App {
    let mut app = App::new(Options { allow_cheats: false, ..options(saves) });
    let register = "register -u dale -p Mossy#123 Mossy#123 -n Dale -e dale@example.com -g male";
    run(&mut app, [register, "pick question -q 1 -a leek -c leek", LOGIN]);
    app
}

fn transcript(target: Target) -> String {
    let saves = tempfile::tempdir().unwrap();
    let said = autoplay(options(saves.path()), target, 3, Skill::Average).unwrap().transcript;
    assert_eq!(saves.path().read_dir().unwrap().count(), 0);
    said
}

fn commands(transcript: &str) -> Vec<&str> {
    transcript.lines().filter_map(|line| line.strip_prefix("> ")).collect()
}

fn built_in(key: &str) -> Target {
    Target::BuiltIn(LevelId::parse(key).unwrap())
}

fn file(text: &str) -> Target {
    Target::File(Box::new(Level::from_file(text.as_bytes()).unwrap()))
}

#[test]
fn a_new_account_goes_through_the_first_place_with_no_cheats() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = new_account(saves.path());
    let mut pilot = Pilot::new(&mut app, Skill::Average);
    for id in LevelId::story().take(10) {
        let is_won = (0..5).any(|_| {
            pilot.pick(id);
            pilot.play()
        });
        assert!(is_won, "{id} was lost five times");
    }
    let said = pilot.transcript;
    assert!(!said.contains("Error: "));
    assert_eq!(said.matches(&*PlaceId::all().next().unwrap().def().closing).count(), 1);
    app.close();
    let mut later = App::new(options(saves.path()));
    run(&mut later, ["menu enter login", LOGIN]);
    assert_eq!(later.player().unwrap().progress.story_won().count(), 10);
}

#[test]
fn autoplay_plays_every_other_level_to_its_end_without_a_refusal_or_a_cheat() {
    for id in LevelId::all().filter(|id| !matches!(id, LevelId::Story(..) | LevelId::Versus)) {
        let said = transcript(Target::BuiltIn(id));
        assert!(said.contains("\nResult: ") && !said.contains("> give up"), "{id}");
        assert!(!said.contains("Error: ") && !said.contains("cheat"), "{id}");
    }
}

#[test]
fn its_commands_replay_to_the_same_messages() {
    let said = transcript(built_in("allotments-1"));
    let saves = tempfile::tempdir().unwrap();
    let mut replayed = run(&mut App::new(options(saves.path())), commands(&said));
    replayed.push("Result: won".into());
    assert_eq!(replayed, said.lines().filter(|line| !line.starts_with("> ")).collect::<Vec<_>>());
}

#[test]
fn a_locked_level_replays_for_a_player_who_has_opened_it() {
    for id in ["lido-4", "crop-rotation-2"].map(|key| LevelId::parse(key).unwrap()) {
        let (said, saves) = (transcript(Target::BuiltIn(id)), tempfile::tempdir().unwrap());
        let mut lines = commands(&said);
        lines.insert(1, "menu cheat unlock-all");
        let mut app = App::new(options(saves.path()));
        run(&mut app, lines);
        assert_eq!(app.finished().unwrap().is_won, said.ends_with("won\n"), "{id}");
    }
}

#[test]
fn a_resumed_level_plays_out_the_same_and_pays_once() {
    let said = transcript(built_in("allotments-1"));
    let lines = &commands(&said)[1..];
    let (before, after) = lines.split_at(lines.len() * 2 / 3);
    let (unbroken_saves, saves) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut unbroken, mut left) = (new_account(unbroken_saves.path()), new_account(saves.path()));
    for app in [&mut unbroken, &mut left] {
        run(app, before.iter().copied());
    }
    left.close();
    let mut resumed = App::new(options(saves.path()));
    run(&mut resumed, ["menu enter login", LOGIN, "menu enter game", "resume level"]);

    let ends = [&mut unbroken, &mut resumed].map(|app| {
        let said = run(app, after.iter().copied());
        assert_eq!(said.iter().filter(|line| line.starts_with("Rewards: ")).count(), 1);
        let wallet = &app.player().unwrap().wallet;
        (app.finished().unwrap().play.view().clone(), wallet.coins(), wallet.gems())
    });
    assert_eq!(ends[0], ends[1]);

    resumed.close();
    let mut again = App::new(options(saves.path()));
    run(&mut again, ["menu enter login", LOGIN]);
    let player = again.player().unwrap();
    assert!(player.suspended.is_empty());
    assert_eq!(player.wallet.coins(), ends[0].1);
}

#[test]
fn it_plays_files_and_reports_a_loss() {
    assert!(transcript(file(include_str!("../../docs/example-level.yaml"))).ends_with("\nResult: won\n"));
    let hopeless =
        "sun: 0\nseeds: {choice: {pool: [Willow]}}\nwaves: {budget: 9000, count: 2, roster: [Road Roller]}";
    let said = transcript(file(hopeless));
    assert!(said.contains("The zombie ate your brain; LOSER!!!") && said.ends_with("\nResult: lost\n"));
}

#[test]
fn it_gives_up_a_level_that_cannot_end() {
    let said = transcript(file("seeds: none\nsky_sun: false\nwin: {sun: 100}"));
    assert_eq!(commands(&said).last(), Some(&"give up"));
    assert!(said.ends_with("\nResult: lost\n"));
}

#[test]
fn it_plays_the_smallest_and_the_largest_lawn_against_any_machine() {
    for (machine, size) in
        MachineId::collection().zip(["columns: 5\nrows: 1", "columns: 12\nrows: 6"].iter().cycle())
    {
        let said = transcript(file(&format!("{size}\nsun: 2000\nwaves: {{count: 2, roster: [{machine}]}}")));
        assert!(!said.contains("Error: ") && !said.contains("> give up"), "{machine}");
    }
}

fn program(args: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_lastlawn")).arg("autoplay").args(args).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_program_takes_an_id_or_a_file_and_a_difficulty() {
    for level in ["Allotments-2", "docs/example-level.yaml"] {
        let (is_ok, said) = program(&[level, "--difficulty", "2", "--seed", "1"]);
        assert!(is_ok && said.ends_with("\nResult: won\n"), "{level}");
        assert_eq!(commands(&said)[1], "menu settings change-difficulty -l 2");
    }
}

#[test]
fn the_program_says_why_it_cannot_play() {
    for (args, reason) in [
        (&["alotments-2"][..], "Did you mean allotments-2?"),
        (&["missing.yaml"], "missing.yaml"),
        (&["versus"], "challenge bot"),
        (&["allotments-1", "--difficulty", "6"], "1..=5"),
    ] {
        let (is_ok, said) = program(args);
        assert!(!is_ok && said.contains(reason), "{said}");
    }
}
