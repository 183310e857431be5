//! What any YAML file may hold, whether it is a level, a theme or part of a pack.

use std::collections::BTreeMap;

use lastlawn::content::yaml::{self, Value};
use lastlawn::content::{Dice, Level, Pack, Theme};

/// The refusal of a text, which is the same whatever the text was meant to be.
#[track_caller]
fn refusal(text: &str) -> String {
    let of_level = Level::from_file(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(Theme::from_file(text.as_bytes()).err().unwrap().to_string(), of_level);
    let of_pack = Pack::load(vec![("plants/bluebell.yaml".into(), text.into())]).err().unwrap();
    assert_eq!(of_pack.to_string(), format!("plants/bluebell.yaml: {of_level}"));
    of_level
}

#[test]
fn a_repeated_key_a_merge_and_a_second_document_are_named_with_their_lines() {
    for (text, mistake) in [
        ("name: A\nsun: 5\n\nname: B\n", "line 4: the key \"name\" is repeated; it is first on line 1."),
        ("a:\n  b: 1\n  c: {b: 1}\n  'b': 2\n", "line 4: the key \"b\" is repeated; it is first on line 2."),
        (
            "a: &a {b: 1}\nc:\n  d: 2\n  <<: *a\n",
            "line 4: merging with <<: is not supported; write the keys out.",
        ),
        ("name: A\n---\n\nname: B\n", "line 2: this --- starts a second document; remove it."),
    ] {
        assert_eq!(refusal(text), mistake);
    }
}

#[test]
fn markers_around_a_document_aliases_and_loose_brackets_all_load() {
    let expected = BTreeMap::from([("é".to_owned(), vec![1, 2]), ("b".to_owned(), vec![1, 2])]);
    for text in [
        "é: [1, 2]\nb: [1, 2]\n---",
        "---\r\né: [1, 2]\r\nb: [1, 2]\r\n---\r\n# the end\r\n---\r\n",
        "é: [1, 2]\nb: [1, 2]\n...\n",
        "é: &both [1, 2]\nb: *both\n",
        "é: [\n1,\n2\n]\nb: [1, 2]\n",
    ] {
        assert_eq!(yaml::parse(text), Ok(expected.clone()), "{text}");
    }
    let level = include_str!("../../pack/levels/challenge-1.yaml");
    assert_eq!(
        Level::from_file(format!("{level}---\n").as_bytes()),
        Ok(Level::from_file(level.as_bytes()).unwrap())
    );
}

#[test]
fn any_number_of_a_level_put_in_quotes_is_still_that_number() {
    let mut tried = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/pack/levels")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for (start, _) in text.match_indices(": ") {
            let (before, rest) = text.split_at(start + 2);
            let (number, after) = rest.split_at(rest.find([',', '}', '\n']).unwrap_or(0));
            if number.parse::<f64>().is_ok() && !before.lines().last().unwrap().starts_with('#') {
                let quoted = Level::from_file(format!("# Caf\u{e9}\n{before}\"{number}\"{after}").as_bytes());
                assert_eq!(quoted, Level::from_file(text.as_bytes()), "{before}");
                tried += 1;
            }
        }
    }
    assert!(tried > 50, "{tried}");
    let level = Level::from_file(b"name: '007'\nsun: '50'\nrows: \"3\"\nwin: {survive: '9'}\n").unwrap();
    assert_eq!((&*level.name, level.sun, level.rows), ("007", 50, 3));
}

#[test]
fn depth_is_limited_however_it_is_spelt() {
    for opener in ["[", "{a: ", "&a [", "!a [", "[ #]\n ", "[']', "] {
        let said = refusal(&format!("a: {}", opener.repeat(30_000)));
        assert!(said.ends_with(": lists and maps are nested more than 64 deep."), "{opener}: {said}");
    }
    assert_eq!(refusal(&"- ".repeat(30_000)), "line 1: lists and maps are nested more than 64 deep.");
}

#[test]
fn what_aliases_stand_for_is_limited() {
    let wide = format!("a: &a [{}]\nb: [{}]\n", "1, ".repeat(10_000), "*a, ".repeat(10_000));
    let long = format!("a: &a {}\nb: [{}]\n", "x".repeat(100_000), "*a, ".repeat(10_000));
    for text in [wide, long] {
        assert_eq!(refusal(&text), "line 2: the aliases stand for more than 20000 values.");
    }
    let doubling: String = (1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)).collect();
    assert!(refusal(&format!("k0: &k0 1\n{doubling}")).ends_with("stand for more than 20000 values."));
    assert_eq!(refusal("a: &a [1, *a]"), "line 1: this alias is inside the value that it names.");
}

#[test]
fn whatever_text_the_game_writes_is_read_back() {
    // The line breaks of Unicode are left out: no name or message may hold one.
    let pieces = [
        "[", "{", "*a", "&a", "<<", "---", "...", ": ", "- ", "#", "'", "\"", "\\", " ", "\n", "\t", "|",
        "7", "é", "字", "\u{a0}", "\u{feff}", "%", "!", "?",
    ];
    let mut dice = Dice::new(5, 0);
    for _ in 0..2000 {
        let text: String = (0..dice.below(6)).map(|_| pieces[dice.below(pieces.len())]).collect();
        // Brackets and stars inside a text count for nothing.
        let data = BTreeMap::from([("message", Value::from(text)), ("stars", "*".repeat(9).into())]);
        let written = yaml::write(&data).unwrap();
        assert_eq!(yaml::parse::<Value>(&written), yaml::to_tree(&data), "{written:?}");
    }
    let brackets = "[".repeat(5000);
    assert_eq!(yaml::parse(&yaml::write(&brackets).unwrap()), Ok(brackets));
}
