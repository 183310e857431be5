//! Checks that run over every form in the table.

use lastlawn::command::{Menu, complete, every_command, help, parse, secrets, usage_rest};
use lastlawn::content::{Dice, Named};

use crate::ok;

/// A usage line with something right in each of its gaps.
fn example(usage: &str) -> String {
    let fillings = [
        ("<menu>", "main"),
        ("<chapter>", "allotments"),
        ("<plant>", "Hosta"),
        ("<zombie>", "Microwave"),
        ("<ground>", "water"),
        ("<obstacle>", "bollard"),
        ("<level_id>", "allotments-1"),
        ("<sun>", "special"),
        ("<minigame>", "marrow-run"),
        ("<gender>", "female"),
        ("<item_id>", "pot"),
        ("<order>", "cost"),
        ("<phrase>", "help"),
        ("<page>", "daily"),
        ("<column>", "username"),
        ("<name>", "theme"),
        ("<percent>", "200"),
        ("<coin/diamond>", "coin"),
        ("plants/zombies", "plants"),
        ("asc/desc", "asc"),
    ];
    let named =
        fillings.iter().fold(usage.replace(['[', ']'], ""), |line, (gap, word)| line.replace(gap, word));
    named.split(['<', '>']).step_by(2).collect::<Vec<_>>().join("1")
}

#[test]
fn every_form_parses_to_a_command_that_works_where_help_says() {
    for row in every_command() {
        assert_eq!(ok(&example(row.usage)).scope(), row.scope, "{}", row.usage);
    }
}

#[test]
fn the_manual_lists_exactly_the_table() {
    let mut tables = String::new();
    for rows in every_command().chunk_by(|a, b| a.scope.to_string() == b.scope.to_string()) {
        tables += &format!("\n### Works {}\n\n| Command | Does |\n| --- | --- |\n", rows[0].scope);
        for row in rows {
            tables += &format!("| `{}` | {} |\n", row.usage, row.summary.replace('<', "\\<"));
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md");
    let manual = std::fs::read_to_string(path).unwrap();
    let (prose, _) = manual.split_once("## Every command\n").unwrap();
    let expected = format!("{prose}## Every command\n{tables}");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &expected).unwrap();
    }
    assert!(manual == expected, "docs/commands.md is out of date: run this test with UPDATE_DOCS=1");
}

#[test]
fn mangled_lines_get_one_harmless_sentence() {
    let lines: Vec<_> = every_command().iter().map(|row| example(row.usage)).collect();
    let noise = [
        "-", "--", " -p ", " -l", "(", ")", ",", "\"", ":", " ", "\t", "\x1b", "İ", "K", "字", "۹", "1e9",
        ".",
    ];
    let menus: Vec<_> = Menu::all().collect();
    let mut dice = Dice::new(1, 0);
    let mut below = |limit: usize| dice.below(limit);
    for _ in 0..3000 {
        let mut letters: Vec<char> = lines[below(lines.len())].chars().collect();
        for _ in 0..=below(3) {
            let at = below(letters.len() + 1);
            let end = letters.len().min(at + below(3) * below(8));
            letters.splice(at..end, noise[below(noise.len())].chars().take(below(5)));
        }
        let (line, menu) = (String::from_iter(letters), menus[below(menus.len())]);
        for error in [parse(&line, menu).err(), help(menu, Some(&line)).err()].into_iter().flatten() {
            let text = error.to_string();
            assert!(text.ends_with(['.', '?']) && !text.contains(char::is_control), "{line:?}: {text}");
        }
        assert!(line.is_char_boundary(complete(&line, menu).start), "{line:?}");
        assert!(usage_rest(&line, menu).is_ascii(), "{line:?}");
        assert!(secrets(&line).into_iter().all(|range| line.get(range).is_some()), "{line:?}");
    }
}
