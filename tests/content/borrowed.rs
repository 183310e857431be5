//! No borrowed name is left, outside the file of former names, the migration and the released samples.

use std::path::Path;

use lastlawn::content::{Named, Pack, QuestId};
use walkdir::WalkDir;

/// Where former names belong.
const EXEMPT: [&str; 6] = [
    "pack/former-names.yaml",
    "src/store/migration",
    "tests/migration",
    "tests/released",
    "tests/saves/format-1",
    "tests/content/borrowed.rs",
];
/// Former names that are also everyday words, which the project uses in their everyday sense or as the command
/// language's own.
const EVERYDAY: [&str; 22] = [
    "1",
    "2",
    "3",
    "4",
    "arcade",
    "basic",
    "bucket",
    "cabinet",
    "mine",
    "normal",
    "nut",
    "regular",
    "shooter",
    "shooters",
    "sun",
    "sun producers",
    "wall",
    "zombie",
    "modifiers",
    "modifier",
    "kernel",
    "cabbage",
];
/// Borrowed, though no command ever took them.
const OTHERS: [&str; 6] = ["zomboss", "plants vs", "pvz", "popcap", "crazy dave", "necromancy"];

/// Lower-case words with one space round each, so that `SnowPea`, `snow_pea` and `Snow pea` are alike.
fn words(text: &str) -> String {
    let (mut spaced, mut last) = (String::from(" "), ' ');
    for letter in text.chars() {
        if (!letter.is_alphanumeric() || (letter.is_uppercase() && last.is_lowercase()))
            && !spaced.ends_with(' ')
        {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphanumeric()));
        last = letter;
    }
    spaced.trim_end().to_owned() + " "
}

fn borrowed() -> Vec<String> {
    let former = Pack::current().former().names().filter(|it| it.0 != QuestId::WHAT).map(|it| it.1);
    let names = former.filter(|name| !EVERYDAY.contains(&name.to_lowercase().as_str())).chain(OTHERS);
    names.flat_map(|name| [words(name), words(&name.to_lowercase())]).collect()
}

/// A row of pixels, or a snapshot's row of colours, may spell anything.
fn is_picture(path: &Path, line: &str) -> bool {
    path.starts_with("pack/sprites") && !line.contains(' ')
}

#[test]
fn the_search_finds_a_name_however_it_is_written() {
    for line in ["let snow_pea = 1;", "enum SnowPea", "a Cone-head", "CONEHEAD", "(egypt-1)"] {
        assert!(borrowed().iter().any(|name| words(line).contains(name)), "{line}");
    }
}

#[test]
fn no_file_or_file_name_holds_a_borrowed_name() {
    let (names, mut found, mut files) = (borrowed(), Vec::new(), 0);
    let roots = [
        "src",
        "tests",
        "benches",
        "examples",
        "docs",
        "pack",
        "themes",
        "saves/README.md",
        "README.md",
        "Cargo.toml",
    ];
    for entry in roots.into_iter().flat_map(WalkDir::new).map(Result::unwrap) {
        let path = entry.path();
        if EXEMPT.iter().any(|exempt| path.to_string_lossy().starts_with(exempt)) {
            continue;
        }
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let lines = text.lines().filter(|line| !is_picture(path, line));
        let whole = words(&lines.chain(path.to_str()).collect::<Vec<_>>().join(" . x . "));
        found.extend(
            names
                .iter()
                .filter(|name| whole.contains(*name))
                .map(|name| format!("{}:{name}", path.display())),
        );
        files += 1;
    }
    found.dedup();
    assert!(files > 500 && found.is_empty(), "{found:#?}");
}
