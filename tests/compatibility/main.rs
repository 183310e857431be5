//! Scripts and themes written for release d6ac099, whose samples are in `tests/released`.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use lastlawn::app::{App, Options, Output};
use lastlawn::content::{Rgb, Theme};
use lastlawn::store::Saves;

/// Each line of a script that is not a comment, whether it is marked as refused, and the reply to it.
fn run(script: &str) -> Vec<(&str, bool, Vec<String>)> {
    let saves = tempfile::tempdir().unwrap();
    let clock = Arc::new(|| "2026-12-27T06:18:00Z".parse().unwrap());
    let mut app = App::new(Options { seed: Some(1), clock, ..Options::new(Saves::new(saves.path())) });
    let (mut replies, mut is_marked) = (Vec::new(), false);
    for line in script.lines().filter(|line| !line.trim().is_empty()) {
        if line.starts_with('#') {
            is_marked = line.starts_with("# refused");
            continue;
        }
        app.run_line(line);
        app.settle();
        let said = app.take_output().iter().filter_map(Output::text).collect();
        replies.push((line, std::mem::take(&mut is_marked), said));
    }
    replies
}

/// Each script's name and text, and what the release printed for it.
fn scripts() -> Vec<(String, String, String)> {
    let paths = std::fs::read_dir("tests/released/scripts").unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let scripts = paths.filter(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let named = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let all: Vec<_> =
        scripts.map(|path| (named(&path), read(&path), read(&path.with_extension("out")))).collect();
    assert_eq!(all.len(), 18);
    all
}

fn refusal(said: &[String]) -> Option<&String> {
    said.iter().find(|line| line.starts_with("Error: "))
}

/// What a script does with a parcel, a swap or a belt depends on how they were dealt, so it need only be understood.
#[test]
fn every_line_that_the_release_took_is_taken() {
    let mut broken = Vec::new();
    for (name, script, _) in scripts() {
        for (line, is_marked, said) in run(&script) {
            let is_misread = |error: &String| {
                error.contains("Usage: ") || error.contains(" called ") || error.contains("no such command")
            };
            let error = refusal(&said)
                .filter(|error| !is_marked && (!name.starts_with("chance-") || is_misread(error)));
            broken.extend(error.map(|error| format!("{name}: {line}: {error}")));
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_script_goes_through_the_same_menus() {
    for (name, script, printed) in scripts().into_iter().filter(|it| !it.0.starts_with("chance-")) {
        let said: Vec<String> = run(&script).into_iter().flat_map(|reply| reply.2).collect();
        let is_menu = |line: &&str| line.starts_with("Current menu: ");
        let now: Vec<&str> = said.iter().map(String::as_str).filter(is_menu).collect();
        assert_eq!(now, printed.lines().filter(is_menu).collect::<Vec<_>>(), "{name}");
    }
}

/// The labels of `label: value` lines, for those that are not a unit's, a level's or a quest's own name.
#[test]
fn the_reports_keep_their_labels() {
    const KEPT: [&str; 22] = [
        "Wave",
        "Sun",
        "Plant food",
        "Key",
        "Coins",
        "Gems",
        "Zombies",
        "Meowpoints",
        "Levels passed",
        "Red line",
        "Tide line",
        "\tposition",
        "\thealth",
        "\tarmor",
        "\teffects",
        "\tlevel",
        "\tfamily",
        "\tcost",
        "\trecharge",
        "\tplant food",
        "\tspeed",
        "\twave cost",
    ];
    let labels = |lines: &mut dyn Iterator<Item = String>| -> BTreeSet<String> {
        lines.filter_map(|line| Some(line.split_once(':')?.0.to_owned())).collect()
    };
    let scripts = scripts();
    let then = labels(&mut scripts.iter().flat_map(|it| it.2.lines().map(String::from)));
    let now = labels(&mut scripts.iter().flat_map(|it| run(&it.1)).flat_map(|reply| reply.2));
    KEPT.iter().for_each(|label| assert!(then.contains(*label) && now.contains(*label), "{label:?}"));
}

#[test]
fn a_format_1_theme_keeps_its_colours() {
    let text = include_str!("../released/themes/every-key.yaml");
    let theme = Theme::from_file(text.as_bytes()).unwrap();
    let written =
        |key| text.lines().find_map(|line| line.strip_prefix(key)?.split('"').nth(1)).and_then(Rgb::parse);
    assert_eq!(
        [theme.background, theme.accent, theme.ink].map(Some),
        ["background:", "accent:", "ink:"].map(written)
    );
}
