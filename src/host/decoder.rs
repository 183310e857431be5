//! Turns the bytes that a terminal sends into events, however they are split, in bounded memory.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::escape::csi::{Csi, Device, Keyboard};
use termina::event as raw;

use crate::command::MAX_LINE_BYTES;
use crate::ui::key_of;

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// More than any field takes, so that a paste which is cut short is still refused as too long.
const MAX_PASTE: usize = 2 * MAX_LINE_BYTES;
const MAX_SEQUENCE: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoded {
    Event(Event),
    /// The terminal says that it can report key releases.
    KittyKeyboard,
    /// The terminal's answer to a request for its attributes.
    Receipt,
}

#[derive(Default)]
pub struct Decoder {
    parser: termina::Parser,
    /// The bytes since the last event. The parser does not show what it holds.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    after_return: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Decoded> {
        let mut decoded = Vec::new();
        for &byte in bytes {
            if let Some(paste) = &mut self.paste {
                if paste.len() == MAX_PASTE + PASTE_END.len() {
                    paste.remove(MAX_PASTE);
                }
                paste.push(byte);
                if paste.ends_with(PASTE_END) {
                    paste.truncate(paste.len() - PASTE_END.len());
                    decoded.extend(self.flush());
                }
                continue;
            }
            if std::mem::replace(&mut self.after_return, byte == b'\r') && byte == b'\n' {
                continue;
            }
            if self.is_broken_by(byte) {
                decoded.extend(self.flush());
            }
            self.pending.push(byte);
            self.parser.parse(&[byte], true);
            if let Some(event) = self.parser.pop() {
                decoded.extend(translate(event, &self.pending));
                self.pending.clear();
            } else if self.pending == PASTE_START {
                self.paste = Some(Vec::new());
            } else if self.pending.len() > MAX_SEQUENCE {
                self.flush();
            }
        }
        decoded
    }

    /// Whether a byte cannot be part of what has begun. Esc and a key are taken as two keys, as tmux sends
    /// them, and never as that key with Alt, which the game has no use for.
    fn is_broken_by(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] => false,
            [ESC] => !b"[O".contains(&byte),
            [ESC, b'O'] => !b"ABCDFHPQRS".contains(&byte),
            _ => byte.is_ascii_control(),
        }
    }

    /// How long to wait for the rest of what has begun, before calling [`Self::flush`].
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            _ if self.paste.is_some() => Some(Duration::from_secs(5)),
            [ESC] => Some(Duration::from_millis(40)),
            _ => Some(Duration::from_millis(500)),
        }
    }

    /// Stops waiting: a lone Esc is the key, a paste ends here, and half a sequence is dropped.
    pub fn flush(&mut self) -> Vec<Decoded> {
        let fresh = Self { after_return: self.after_return, ..Self::default() };
        let Self { pending, paste, .. } = std::mem::replace(self, fresh);
        let key = |code: KeyCode| Decoded::Event(Event::Key(code.into()));
        match (paste, &pending[..]) {
            (Some(text), _) => {
                vec![Decoded::Event(Event::Paste(String::from_utf8_lossy(&text).into_owned()))]
            }
            (None, [ESC]) => vec![key(KeyCode::Esc)],
            (None, &[ESC, opener]) => vec![key(KeyCode::Esc), key(KeyCode::Char(opener.into()))],
            (None, _) => Vec::new(),
        }
    }
}

fn translate(event: termina::Event, bytes: &[u8]) -> Option<Decoded> {
    Some(match event {
        termina::Event::Key(key) => Decoded::Event(Event::Key(key_event(key, bytes)?)),
        termina::Event::Mouse(mouse) => Decoded::Event(Event::Mouse(mouse_event(mouse))),
        termina::Event::Csi(Csi::Keyboard(Keyboard::ReportFlags(_))) => Decoded::KittyKeyboard,
        termina::Event::Csi(Csi::Device(Device::DeviceAttributes(_))) => Decoded::Receipt,
        _ => return None,
    })
}

/// The Latin letter in the place of a key on another layout. The kitty protocol gives it third, as in
/// `ESC[1089::99;5u`, where the parser drops it.
fn latin_twin(typed: char, bytes: &[u8]) -> char {
    let reported = || str::from_utf8(bytes).ok()?.split(';').next()?.split(':').nth(2)?.parse().ok();
    let known = || match key_of(&KeyCode::Char(typed).into()) {
        Some(KeyCode::Char(twin)) => twin,
        _ => typed,
    };
    reported().and_then(char::from_u32).unwrap_or_else(known)
}

fn key_event(key: raw::KeyEvent, bytes: &[u8]) -> Option<KeyEvent> {
    // These chords are the desktop's. A release still counts, or a held arrow would stick.
    let desktop = raw::Modifiers::SUPER | raw::Modifiers::HYPER | raw::Modifiers::META;
    if key.modifiers.intersects(desktop) && key.kind != raw::KeyEventKind::Release {
        return None;
    }
    let mut modifiers = modifiers(key.modifiers);
    let code = match key.code {
        raw::KeyCode::Char(typed) if modifiers == KeyModifiers::CONTROL && !typed.is_ascii() => {
            raw::KeyCode::Char(latin_twin(typed, bytes))
        }
        code => code,
    };
    let code = match code {
        // Some terminals send these for Backspace and Enter.
        raw::KeyCode::Char(letter @ ('h' | 'j')) if modifiers == KeyModifiers::CONTROL => {
            modifiers = KeyModifiers::NONE;
            if letter == 'h' { KeyCode::Backspace } else { KeyCode::Enter }
        }
        raw::KeyCode::Char(c) => KeyCode::Char(c),
        raw::KeyCode::Function(number) => KeyCode::F(number),
        raw::KeyCode::Escape => KeyCode::Esc,
        raw::KeyCode::Enter => KeyCode::Enter,
        raw::KeyCode::Backspace => KeyCode::Backspace,
        raw::KeyCode::Tab => KeyCode::Tab,
        raw::KeyCode::BackTab => KeyCode::BackTab,
        raw::KeyCode::Left => KeyCode::Left,
        raw::KeyCode::Right => KeyCode::Right,
        raw::KeyCode::Up => KeyCode::Up,
        raw::KeyCode::Down => KeyCode::Down,
        raw::KeyCode::Home => KeyCode::Home,
        raw::KeyCode::End => KeyCode::End,
        raw::KeyCode::PageUp => KeyCode::PageUp,
        raw::KeyCode::PageDown => KeyCode::PageDown,
        raw::KeyCode::Insert => KeyCode::Insert,
        raw::KeyCode::Delete => KeyCode::Delete,
        _ => return None,
    };
    let kind = match key.kind {
        raw::KeyEventKind::Press => KeyEventKind::Press,
        raw::KeyEventKind::Repeat => KeyEventKind::Repeat,
        raw::KeyEventKind::Release => KeyEventKind::Release,
    };
    Some(KeyEvent::new_with_kind(code, modifiers, kind))
}

fn mouse_event(mouse: raw::MouseEvent) -> MouseEvent {
    let button = |button| match button {
        raw::MouseButton::Left => MouseButton::Left,
        raw::MouseButton::Right => MouseButton::Right,
        raw::MouseButton::Middle => MouseButton::Middle,
    };
    let kind = match mouse.kind {
        raw::MouseEventKind::Down(pressed) => MouseEventKind::Down(button(pressed)),
        raw::MouseEventKind::Up(released) => MouseEventKind::Up(button(released)),
        raw::MouseEventKind::Drag(held) => MouseEventKind::Drag(button(held)),
        raw::MouseEventKind::Moved => MouseEventKind::Moved,
        raw::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
        raw::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
        raw::MouseEventKind::ScrollLeft => MouseEventKind::ScrollLeft,
        raw::MouseEventKind::ScrollRight => MouseEventKind::ScrollRight,
    };
    MouseEvent { kind, column: mouse.column, row: mouse.row, modifiers: modifiers(mouse.modifiers) }
}

fn modifiers(held: raw::Modifiers) -> KeyModifiers {
    let twins = [
        (raw::Modifiers::SHIFT, KeyModifiers::SHIFT),
        (raw::Modifiers::CONTROL, KeyModifiers::CONTROL),
        (raw::Modifiers::ALT, KeyModifiers::ALT),
    ];
    twins.into_iter().filter(|(theirs, _)| held.contains(*theirs)).map(|(_, ours)| ours).collect()
}
