//! `edit` and `share`, and codes on the command line.

use tempfile::tempdir;

use crate::program::{BINARY, Running, piped};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/example-level.yaml");

fn said(arguments: &[&str]) -> Result<String, String> {
    let output = piped(tempdir().unwrap().path(), arguments, b"");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_code_is_played_and_checked_whole_padded_or_split_by_the_shell() {
    let code = said(&["share", EXAMPLE]).unwrap();
    assert!(code.lines().count() == 1 && code.len() > 255, "too long to be a file's name");
    let pieces: Vec<&str> = code.trim().as_bytes().chunks(5).map(|it| str::from_utf8(it).unwrap()).collect();
    let padded = format!("  {}  ", pieces.join(" \n"));
    for words in [&[code.as_str()][..], &[&padded], &pieces] {
        assert_eq!(
            said(&[&["check"], words].concat()).unwrap(),
            "OK: Residents' Parking is a valid level.\n"
        );
        assert!(
            said(&[&["play"], words, &["--plain"]].concat()).unwrap().starts_with("Residents' Parking\n")
        );
    }
    for (words, cause) in [
        (&[&code[..300]][..], "the code is cut short"),
        (&[&code[300..]], "its start is cut off"),
        (&["lawn9_abc"], "a later version"),
        (&["lawn1_b.yaml"], "could not read lawn1_b.yaml"),
        (&["my", "level.yaml"], "give one file"),
    ] {
        let error = said(&[&["check"], words].concat()).unwrap_err();
        assert!(error.contains(cause) && error.len() < 120, "{error}");
    }
}

#[test]
fn the_editor_offers_the_same_code_to_the_clipboard() {
    let saves = tempdir().unwrap();
    let mut game = Running::start(saves.path(), &[BINARY, "edit", EXAMPLE], &[]);
    game.console.wait_for("example-level.yaml");
    game.console.send("cc");
    let code = said(&["share", EXAMPLE]).unwrap();
    game.console.hear(&format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(code.trim().as_bytes())));
}

#[test]
fn ctrl_c_and_signals_keep_a_draft_that_is_offered_back() {
    for way in ["Ctrl-C", "HUP", "TERM"] {
        let saves = tempdir().unwrap();
        let file = saves.path().join("verge.yaml");
        let start = || Running::start(saves.path(), &[BINARY, "edit", file.to_str().unwrap()], &[]);
        let mut game = start();
        game.console.wait_for("verge.yaml");
        game.console.send("2\rl\r");
        game.console.wait_for("(6, 3) bollard");
        if way == "Ctrl-C" {
            game.console.send("\x03")
        } else {
            game.signal(way)
        }
        assert!(game.finish().contains("kept as a draft") && !file.exists(), "{way}");
        let mut game = start();
        game.console.wait_for("A draft was kept");
        game.console.send("\rs");
        game.console.wait_for("Saved verge.yaml.");
        assert!(std::fs::read_to_string(&file).unwrap().contains("bollards: [[5, 3], [6, 3]]"), "{way}");
    }
}
