//! The editor: a wall of plans, and the drawing board on which one is open. It uses `app`, `battle`, `bot`, `command`,
//! `content` and `editor`.

mod bars;
mod board;
mod card;
mod cast;
mod chart;
mod chooser;
mod dial;
mod dialogs;
mod easel;
mod message;
mod pages;
mod palette;
mod plan;
mod plans;
mod sheet;
mod shelf;
mod street;
mod stroke;
mod views;

pub use board::BoardScreen;
pub use plans::PlansScreen;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};
use ratatui::layout::Rect;

use crate::ui::surface::{ink, last_row, wrap};
use crate::ui::{Action, Page};

/// A question with its answers. Esc gives the last.
fn ask<M>(page: &mut Page<M>, title: &str, text: &str, mut answers: Vec<Action<M>>) {
    const WIDTH: u16 = 68;
    let (theme, lines) = (page.theme, wrap(text, WIDTH - 4).len() as u16);
    let inside = page.dialog(title, WIDTH, lines + 5);
    page.paragraph(Rect { y: inside.y + 1, height: lines, ..inside }, text, ink(theme.text));
    let last = answers.pop().map(|last| last.code(KeyCode::Esc));
    page.buttons(last_row(inside), answers.into_iter().chain(last).collect());
}

/// The key of an event that is a press.
fn key_in(event: &Event) -> Option<&KeyEvent> {
    if let Event::Key(key) = event { Some(key).filter(|key| key.kind != KeyEventKind::Release) } else { None }
}
