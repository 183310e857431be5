//! Levels as text, and as codes.

use lastlawn::content::{Dice, Level, LevelId, Named, has_comments, names};
use lastlawn::editor::code::{self, CodeError, LONGEST};

fn level(text: &str) -> Level {
    Level::from_file(text.as_bytes()).unwrap()
}

fn example() -> (Level, String) {
    let level = level(include_str!("../../docs/example-level.yaml"));
    (level.clone(), code::of(&level).unwrap())
}

#[test]
fn every_shipped_level_comes_back_equal_from_its_text_and_its_code() {
    for id in LevelId::all() {
        let text = id.level().to_text();
        assert_eq!(level(&text), *id.level(), "{id}:\n{text}");
        assert_eq!(code::read(&code::pack(text.as_bytes()).unwrap()).as_ref(), Ok(id.level()), "{id}");
    }
}

#[test]
fn a_level_is_written_as_a_person_would_with_its_defaults_left_out() {
    let tidy = "format: 2
name: \"Wet: and #1\"
place: lido
columns: 5
rows: 2
ground:
  - \"..~~=\"
  - \"..O/=\"
seeds:
  belt:
    pool: [box, box, nettle]
    every: 7.5
waves:
  count: 3
  roster: [toaster]
  set:
    2: [{send: iron, row: 2}, {send: sock, after: 6, times: 3}]
board:
  guarded: [[daisy, [1, 2]]]
hazards:
  tide: {line: 4}
win: {kills: 30}
lose: {time: 200}
";
    let padded = tidy.replace("count: 3", "count: 3\n  growth: 25\n  late: []") + "sun: 150\nnight: false\n";
    assert_eq!(level(&padded).to_text(), tidy);
}

#[test]
fn only_a_hash_outside_every_value_is_a_comment() {
    for (text, has) in [
        ("# mine\nsun: 50", true),
        ("sun: 50 # enough", true),
        ("name: 'No #1' # really", true),
        ("name: 'No #1'\nidea: C#", false),
        ("about: |\n  # not one\n", false),
    ] {
        assert_eq!(has_comments(text.as_bytes()), has, "{text}");
    }
}

#[test]
fn a_code_survives_what_a_chat_does_to_it() {
    let (level, code) = example();
    assert!(code.starts_with("lawn1_") && code[6..].bytes().all(|c| c.is_ascii_alphanumeric()));
    let wrapped = |width, gap: &str| {
        code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(gap)
    };
    for text in [
        wrapped(3, "\n"),
        wrapped(72, "\r\n> "),
        wrapped(40, "\u{200b}\u{a0}\t"),
        wrapped(60, "-\n"),
        code.to_uppercase(),
        format!("_{}_", code.replace('_', "\\_")),
        format!("  ```{code}```  "),
        format!("my lawn - try it: {code}. Good luck, señor!"),
    ] {
        assert_eq!(code::read(&text).as_ref(), Ok(&level), "{text}");
    }
}

#[test]
fn a_code_that_is_cut_anywhere_or_has_any_letter_changed_says_so() {
    let code = example().1;
    for at in 6..code.len() {
        assert_eq!(code::read(&code[..at]), Err(CodeError::Cut), "{at}");
        let other = if code.as_bytes()[at] == b'q' { 'a' } else { 'q' };
        let read = code::read(&format!("{}{other}{}", &code[..at], &code[at + 1..]));
        // The first letters are the length, and one that is too great cannot be told from a cut.
        assert!(read == Err(CodeError::Garbled) || at < 10 && read == Err(CodeError::Cut), "{at}: {read:?}");
    }
    assert_eq!(code::read(&code[3..]), Err(CodeError::NotACode));
    assert_eq!(code::read(&code.replacen("lawn1", "lawn2", 1)), Err(CodeError::TooNew));
}

#[test]
fn sizes_are_bounded_before_and_after_unpacking() {
    for letters in [LONGEST + 1, 10_000_000] {
        assert_eq!(code::read(&format!("lawn1_{}", "a".repeat(letters))), Err(CodeError::TooLong));
    }
    assert_eq!(code::read(&code::pack(&vec![b' '; 2_000_000]).unwrap()), Err(CodeError::UnpacksTooLarge));
    let mut dice = Dice::new(1, 0);
    let noise: Vec<u8> = (0..3000).map(|_| dice.below(256) as u8).collect();
    assert_eq!(code::pack(&noise), Err(CodeError::LevelTooLarge));
}

/// The file never changes: a later version adds one beside it.
#[test]
fn a_code_of_version_1_opens() {
    let level = code::read(include_str!("code-1.txt")).unwrap();
    assert_eq!((level.name.as_str(), level.sun, level.board.bollards.len()), ("Residents' Parking", 300, 2));
}

#[test]
fn a_levels_words_come_back_as_they_were_or_are_refused() {
    let pieces = [
        "a", " ", ": ", "#", " #", "\"", "'", "\\", "\n", "- ", "[", "{", "}", ",", "&x", "*x", "!!", "null",
        "~", "12", "true", "|", ">", "%", "---", "字", "é", "\u{feff}", "\u{a0}", "\u{ffff}", "🌱", "../",
        "\x1b[2J", "\u{9b}", "\u{202e}", "\t", "\r",
    ];
    let (mut dice, plain, mut refused) = (Dice::new(5, 0), level("win: {survive: 9}"), 0);
    for _ in 0..300 {
        let mut words = || (0..=dice.below(4)).map(|_| dice.pick(&pieces).unwrap()).collect::<String>();
        let level = Level { name: words(), about: words(), ..plain.clone() };
        let is_harmful = (level.name.clone() + &level.about).contains(|c| c != '\n' && names::is_unsafe(c));
        match code::read(&code::of(&level).unwrap()) {
            Ok(read) => assert!(read == level && !is_harmful, "{level:?}"),
            Err(error) => {
                assert!(is_harmful || level.name.trim().is_empty(), "{error}: {}", level.to_text());
                assert!(!error.to_string().contains(names::is_unsafe), "{error:?}");
                refused += 1;
            }
        }
    }
    assert!((50..250).contains(&refused), "{refused}");
}

#[test]
fn a_code_of_any_bytes_is_a_sound_level_or_a_harmless_error() {
    let (mut dice, file) = (Dice::new(6, 0), example().0.to_text().into_bytes());
    for _ in 0..400 {
        let mut file = file.clone();
        for _ in 0..=dice.below(3) {
            let at = dice.below(file.len());
            file[at] = dice.below(256) as u8;
        }
        match code::read(&code::pack(&file).unwrap()) {
            Ok(level) => assert!(level.is_sound()),
            Err(error) => assert!(!error.to_string().contains(names::is_unsafe), "{error:?}"),
        }
    }
}
