//! Keys, as actions know them: by their place on the keyboard, whatever the layout or Caps Lock.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::content::names::western_digit;

const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const PERSIAN: &str = "ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو.";

/// The key that was pressed, or `None` for a chord that no action has.
pub fn key_of(event: &KeyEvent) -> Option<KeyCode> {
    let KeyCode::Char(typed) = event.code else { return Some(event.code) };
    if event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) != KeyModifiers::NONE {
        // A terminal may send Enter as a line feed and Backspace as 0x08; AltGr arrives as both modifiers.
        match typed {
            'j' | 'm' if event.modifiers == KeyModifiers::CONTROL => return Some(KeyCode::Enter),
            'h' if event.modifiers == KeyModifiers::CONTROL => return Some(KeyCode::Backspace),
            _ if !is_alt_gr(event) => return None,
            _ => {}
        }
    }
    let typed = match western_digit(typed.to_lowercase().next().unwrap_or(typed)) {
        '؟' => '?',
        'ي' => 'd',
        other => other,
    };
    let place = [RUSSIAN, PERSIAN].iter().find_map(|layout| layout.chars().position(|key| key == typed));
    Some(KeyCode::Char(place.and_then(|place| QWERTY.chars().nth(place)).unwrap_or(typed)))
}

pub fn is_alt_gr(event: &KeyEvent) -> bool {
    event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
}

/// The key that a setting names by a character.
pub fn from_char(key: char) -> KeyCode {
    match key {
        '\n' | '\r' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(key),
    }
}

pub fn name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(key) => key.into(),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        other => format!("{other:?}"),
    }
}

/// The arrows and their `hjkl` twins, with the way that each points.
pub const ARROWS: [(KeyCode, char, (i32, i32)); 4] = [
    (KeyCode::Left, 'h', (-1, 0)),
    (KeyCode::Up, 'k', (0, -1)),
    (KeyCode::Down, 'j', (0, 1)),
    (KeyCode::Right, 'l', (1, 0)),
];
