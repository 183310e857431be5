//! The real binary, between pipes. These also run for Windows.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

const PASSWORD: &str = "Gr33n!thumb";

fn run(saves: &Path, arguments: &[&str], lines: &[&str]) -> String {
    let mut script = tempfile::tempfile().unwrap();
    script.write_all(lines.join("\r\n").as_bytes()).and_then(|()| script.rewind()).unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_lastlawn"));
    let output =
        game.args(["--seed", "1", "--saves"]).arg(saves).args(arguments).stdin(script).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn accounts_named_like_windows_devices_keep_their_levels_and_reach_the_leaderboard() {
    let (saves, names) = (tempfile::tempdir().unwrap(), ["COM1", "con", "nul"]);
    for name in names {
        let register =
            format!("register -u {name} -p {PASSWORD} {PASSWORD} -n Plot -e a@example.com -g female");
        let login = format!("login -u {name} -p {PASSWORD}");
        let first = ["menu enter game", "menu enter allotments", "plant plant -t bittercress -l (2, 2)"];
        let said = run(
            saves.path(),
            &[],
            &[&[&register, "pick question -q 1 -a fern -c fern", &login], &first[..]].concat(),
        );
        assert!(!said.contains("Error"), "{said}");
        let said = run(
            saves.path(),
            &[],
            &["menu enter login", &login, "resume level", "show tile status -l (2, 2)"],
        );
        assert!(said.contains("Bittercress") && !said.contains("Error"), "{said}");
    }
    std::fs::remove_file(saves.path().join("leaderboard.tsv")).ok();
    let table = run(saves.path(), &[], &["guest", "menu leaderboard", "show leaderboard"]);
    assert!(names.iter().all(|name| table.split_whitespace().any(|word| word == *name)), "{table}");
}

#[test]
fn a_whole_level_is_won_recorded_and_verified() {
    let saves = tempfile::tempdir().unwrap();
    let file = saves.path().join("game.replay");
    let file = file.to_str().unwrap();
    let played =
        run(saves.path(), &["autoplay", "allotments-2", "--skill", "average", "--record", file], &[]);
    assert!(played.ends_with("Result: won\n"), "{played}");
    assert!(run(saves.path(), &["replay", file, "--verify"], &[]).ends_with("Result: won\n"));
}
