//! From a terminal's bytes to events.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use lastlawn::content::Dice;
use lastlawn::host::{Decoded, Decoder};

fn key(code: KeyCode) -> Decoded {
    Decoded::Event(Event::Key(code.into()))
}

fn decode(bytes: &[u8]) -> Vec<Decoded> {
    Decoder::default().feed(bytes)
}

#[test]
fn a_sequence_may_be_split_anywhere() {
    let bytes = "\x1b[Aش\x1bOQ\x1b[200~a\r\nb\x1b[201~".as_bytes();
    let paste = Decoded::Event(Event::Paste("a\r\nb".into()));
    let expected = [key(KeyCode::Up), key(KeyCode::Char('ش')), key(KeyCode::F(2)), paste];
    for cut in 0..bytes.len() {
        let mut decoder = Decoder::default();
        assert_eq!([decoder.feed(&bytes[..cut]), decoder.feed(&bytes[cut..])].concat(), expected);
        assert_eq!(decoder.patience(), None);
    }
}

#[test]
fn each_esc_counts_and_the_last_waits_40_ms() {
    let mut decoder = Decoder::default();
    assert_eq!(decoder.feed(b"\x1b\x1b"), [key(KeyCode::Esc)]);
    assert_eq!(decoder.patience(), Some(Duration::from_millis(40)));
    assert_eq!(decoder.flush(), [key(KeyCode::Esc)]);
}

#[test]
fn esc_and_at_once_another_key_both_act() {
    for keys in ["p", "]a", "Pb", "Ox", "O", "[", "[\r", "ش", "\r\n", "\x7f", "\x03", "\x1b[A"] {
        let mut decoder = Decoder::default();
        let decoded = [decoder.feed(format!("\x1b{keys}").as_bytes()), decoder.flush()].concat();
        assert_eq!(decoded, [vec![key(KeyCode::Esc)], decode(keys.as_bytes())].concat(), "{keys:?}");
    }
}

#[test]
fn a_ctrl_key_works_on_every_layout() {
    // Russian, Greek and Hebrew, Persian with no place reported, and Dvorak, which keeps its own letters.
    for (sequence, legacy) in [
        ("1089::99;5u", 0x03),
        ("1089::99;69u", 0x03),
        ("950::122;5u", 0x1a),
        ("1497::104;5u", 0x08),
        ("1605;5u", 0x0c),
        ("99::105;5u", 0x03),
    ] {
        assert_eq!(decode(format!("\x1b[{sequence}").as_bytes()), decode(&[legacy]), "{sequence}");
    }
    assert_eq!(decode(b"\x1b[1089::99u"), [key(KeyCode::Char('с'))]);
}

#[test]
fn super_hyper_and_meta_chords_do_nothing_but_a_release_still_counts() {
    assert_eq!(decode(b"\x1b[99;9u\x1b[99;17u\x1b[99;33u\x1b[99;13u\x1b[13;9u\x1b[1;9D"), []);
    assert_eq!(decode(b"\x1b[1;9:3D"), decode(b"\x1b[1;1:3D"));
}

#[test]
fn every_spelling_of_enter_and_backspace_works() {
    let expected = [KeyCode::Enter, KeyCode::Enter, KeyCode::Backspace, KeyCode::Backspace, KeyCode::Enter];
    assert_eq!(decode(b"\r\n\n\x08\x7f\r"), expected.map(key));
}

#[test]
fn releases_clicks_and_answers_are_told_apart() {
    let release = KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(
        decode(b"\x1b[?0u\x1b[?62;22c\x1b[1;1:3D"),
        [Decoded::KittyKeyboard, Decoded::Receipt, Decoded::Event(Event::Key(release))]
    );
    let [Decoded::Event(Event::Mouse(click))] = decode(b"\x1b[<0;300;7M")[..] else { panic!("no click") };
    assert_eq!((click.kind, click.column, click.row), (MouseEventKind::Down(MouseButton::Left), 299, 6));
}

#[test]
fn a_huge_paste_is_cut_short_and_none_of_it_is_typed() {
    let bytes = [b"\x1b[200~", &b"quit\r".repeat(100_000)[..], b"\x1b[201~x"].concat();
    let [Decoded::Event(Event::Paste(text)), after] = &decode(&bytes)[..] else { panic!("no paste") };
    assert_eq!((text.len(), after), (8192, &key(KeyCode::Char('x'))));
}

#[test]
fn keys_work_again_after_any_noise() {
    let pieces =
        ["\x1b[", "\x1b[<", "\x1b[?", "\x1b[>", "\x1b[M", "\x1b", "0", "0;0", "1", "32", "255", "99999"];
    let mut dice = Dice::new(3, 0);
    let mut decoder = Decoder::default();
    for _ in 0..100_000 {
        for _ in 0..6 {
            match dice.below(3) {
                0 => decoder.feed(pieces[dice.below(pieces.len())].as_bytes()),
                1 => decoder.feed(&[b";;;:MmuR~cy q"[dice.below(13)]]),
                _ => decoder.feed(&[dice.below(256) as u8]),
            };
        }
        decoder.flush();
        assert_eq!(decoder.feed(b"\x1b[B"), [key(KeyCode::Down)]);
    }
}
