//! A bad pack is refused with the file, the line and the cause.

use crate::files::{example_with, load};

/// Each mistake is some text, what replaces it, and part of the message. The line must be that of the change,
/// or that of a key which the message names and under which the change lies.
#[track_caller]
fn assert_refused(path: &str, mistakes: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for &(from, to, cause) in mistakes {
        let (before, files) = (example_with(path, "", ""), example_with(path, from, to));
        let changed = before[path].split(from).next().unwrap().matches('\n').count() + 1;
        let Err(fault) = load(&files) else { panic!("{path} loads with {to}") };
        let lines: Vec<&str> = files[path].lines().collect();
        let heading =
            lines.iter().take(changed).rposition(|line| !line.starts_with(' ')).map(|index| index + 1);
        let is_placed = fault.file == path && [Some(changed), heading].contains(&fault.mistake.line);
        if !is_placed || !fault.to_string().contains(cause) {
            wrong.push(format!("{to} at line {changed} gave {fault}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn mistakes_in_a_plant() {
    let deep = format!("{}[leave]{}", "[repeat: [2, ".repeat(6), "]]".repeat(6));
    assert_refused(
        "plants/harebell.yaml",
        &[
            ("family:", "famly:", "there is no key called \"famly\". Did you mean family?"),
            ("drifters", "drifers", "Did you mean Drifters?"),
            ("give: rattled", "give: ratled", "Did you mean rattled?"),
            ("seep: damage", "seap: damage", "Did you mean seep?"),
            ("seep: damage", "seep: lots", "\"lots\" is not an amount"),
            ("seep: damage", "seep: -5", "is not an amount"),
            ("fx-note", "fx-knot", "there is no sprite called \"fx-knot\"."),
            ("name: Harebell", "name: Daisy\nsprite: harebell", "is already that of plants/"),
            ("name: Harebell", "name: \"Hare\\e[2J\"", "control character"),
            ("label: Hb", "scene: {at: [9, 2]}\nlabel: Hb", "scene: (9, 2) is off the 5 by 3 lawn."),
            ("label: Hb", "scene: {ground: [\"...\"]}\nlabel: Hb", "must have 3 rows of 5 marks."),
            ("label: Hb", "scene: {lasts: 999}\nlabel: Hb", "lasts: must be from 2 to 120."),
            ("label: Hb", "label: Harebell", "must be from 1 to 6"),
            ("health: 240", "health: 99999999", "figures.health: must be from 0 to 1000000."),
            ("health: 240, ", "", "needs a health."),
            ("reach: 4.5", "reach: .inf", "out of range"),
            ("reach: 4.5", "speed: 1", "is for machines."),
            ("adds: {count: 1}", "adds: {health: -999}", "upgrades.health"),
            ("  - {about: 6 more damage, adds: {damage: 6}}\n", "", "upgrades: must list 3."),
            ("when: ready", "pick: all", "each rule needs a `when`."),
            ("[seep: damage, give: rattled]", &deep, "rules can nest only 5 deep."),
            ("give: rattled", "shove: 500", "a shove is at most 20 tiles."),
            ("give: rattled", "spawn: {kind: gramophone}", "The Gramophone cannot be spawned."),
            ("    count: count", "\tcount: count", "indent with spaces, not tabs."),
        ],
    );
}

#[test]
fn mistakes_in_a_machine_or_a_boss() {
    assert_refused(
        "machines/metronome.yaml",
        &[
            ("cost: 150", "cost: 120", "must be a multiple of 50."),
            ("label: Met", "family: hedges\nlabel: Met", "every plant has one, and no machine does."),
            ("label: Met", "traits: [heavvy]\nlabel: Met", "Did you mean heavy?"),
            ("label: Met", "sprite: fx-note\nlabel: Met", "there is no sprite called fx-note/walk."),
            ("label: Met", "parts: [[gramophone-crank, [0, 0]]]\nlabel: Met", "are only for a boss."),
        ],
    );
    assert_refused(
        "machines/gramophone.yaml",
        &[
            ("gramophone-crank", "gramophone", "each of class `part`."),
            ("{whom: parts}", "{whom: parts, what: [leave]}", "`finds` only looks"),
            ("below: 50", "below: 500", "500"),
        ],
    );
}

#[test]
fn mistakes_in_a_shot_a_status_a_place_or_a_level() {
    assert_refused("shots/record.yaml", &[("hurt: damage", "shoot: record", "a shot cannot shoot.")]);
    assert_refused(
        "statuses/rattled.yaml",
        &[("lasts: 2", "lasts: 0", "must be from 0.1"), ("#bda2f4", "mauve", "mauve")],
    );
    assert_refused("places/bandstand.yaml", &[("place-bandstand", "fx-note", "needs the pose `green`.")]);
    assert_refused("pack.yaml", &[("1", "2", "needs a later version of the game.")]);
    assert_refused(
        "levels/bandstand-1.yaml",
        &[
            ("boss: gramophone", "boss: metronome", "Metronome is not a boss."),
            ("[toaster,", "[toster,", "Did you mean Toaster?"),
            ("[toaster,", "[gramophone-crank,", "Crank cannot be used here."),
            ("......===", "......==", "must have 5 rows of 9 marks."),
        ],
    );
    assert_refused("levels/bandstand.yaml", &[("", "win: {survive: 9}", "as in allotments-3.")]);
}

#[test]
fn mistakes_in_a_sheet_of_sprites() {
    assert_refused(
        "sprites/bandstand.txt",
        &[
            ("...ggg..", "...g?g..", "the palette has no colour \"?\"."),
            ("sprite harebell 8", "sprite harebell 9", "write `sprite NAME 8`"),
            ("from harebell", "from bluebell", "no sprite \"bluebell\""),
            ("V=f6f1e0", "V=white", "is not a colour"),
            ("sprite fx-note 8", "sprite fx-tone 8", "at both 8 and 12."),
        ],
    );
}

#[test]
fn a_file_that_does_not_belong_or_one_that_is_missing_is_named() {
    for (path, text, cause) in [
        ("plants/Blue Bell.yaml", String::new(), "A key is lower-case letters"),
        ("plant/bluebell.yaml", String::new(), "a pack holds"),
        ("plants/bluebell.yaml", String::new(), "line 1: "),
        ("plants/bluebell.yaml", "[".repeat(5000), "nested more than 64 deep."),
        ("plants/bluebell.yaml", "#".repeat(300_000), "over 256 KiB."),
    ] {
        let fault = load(&example_with(path, "", &text)).err().unwrap();
        assert!(fault.file == path && fault.to_string().contains(cause), "{fault}");
    }
    let mut files = crate::files::example();
    files.remove("levels/bandstand-1.yaml");
    let fault = load(&files).err().unwrap().to_string();
    assert!(fault.starts_with("places/bandstand.yaml: line 1: it has no first level"), "{fault}");
}
