//! A level, or a way to start one, as a sheet on the wall of plans; and what choosing one asks for.

use ratatui::layout::Rect;

use super::plan::draw_plan;
use crate::app::{Mine, Posted};
use crate::command::{Command, Editor};
use crate::content::{Level, Sprite};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, columns, ink, row, rows, selected, sentence};
use crate::ui::widgets::{Dusk, on_paper, picture};
use crate::ui::{Action, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Mine,
    /// The game's levels that the player has reached, to copy.
    Game,
    Published,
}

#[derive(Clone, Debug)]
pub enum Message {
    Turn(Wall),
    Step((i32, i32)),
    Paste,
    /// Asks before a command: the question, and the word for yes.
    Confirm(String, &'static str, Editor),
    Run(Editor),
    Close,
}

pub struct Card<'a> {
    /// A level, or the name of a picture.
    face: Result<&'a Level, &'static str>,
    title: String,
    note: String,
    pub about: String,
    pub open: Action<Message>,
    pub remove: Option<Action<Message>>,
}

pub fn run(label: &'static str, command: Editor) -> Action<Message> {
    Action::run(label, Command::from(command))
}

impl<'a> Card<'a> {
    pub fn sign(sprite: &'static str, title: &str, note: &str, about: &str, open: Action<Message>) -> Self {
        Self {
            face: Err(sprite),
            title: title.into(),
            note: note.into(),
            about: about.into(),
            open,
            remove: None,
        }
    }

    pub fn of(level: &'a Level, note: String, open: Action<Message>) -> Self {
        let about = if level.idea.is_empty() { level.goals().join(" ") } else { level.idea.clone() };
        Self { face: Ok(level), title: level.name.clone(), note, about, open, remove: None }
    }

    pub fn mine(mine: &'a Mine) -> Self {
        let (open, note) = (run("edit", Editor::Open(mine.number)), sentence(mine.state()));
        let question = format!("{} will be gone for good.", mine.name());
        let remove =
            Some(Action::tell("delete", Message::Confirm(question, "Delete", Editor::Delete(mine.number))));
        match &mine.level {
            Ok(level) => Self { remove, ..Self::of(level, note, open) },
            Err(error) => Self {
                remove,
                ..Self::sign("padlock", mine.name(), &note, &sentence(&error.to_string()), open)
            },
        }
    }

    pub fn posted(Posted { number, entry, level, is_own }: &'a Posted) -> Self {
        let question = format!("{} will leave the list, with its plays and wins.", level.name);
        let remove =
            Action::tell("withdraw", Message::Confirm(question, "Withdraw", Editor::Withdraw(*number)));
        let note = format!("{} played, {} won", entry.plays, entry.wins);
        let card = Self::of(level, note, run("play", Editor::PlayPublished(*number)));
        Self {
            about: format!("No. {number}, by {}. {}", entry.by, card.about),
            remove: is_own.then_some(remove),
            ..card
        }
    }

    pub fn draw(&self, page: &mut Page<Message>, area: Rect, is_lit: bool) {
        let (face, art) = (rows(area, 0, area.height - 2), page.art_size());
        match self.face {
            Ok(level) => {
                // The costliest of its machines looks in at the side.
                let side = columns(face, face.width.saturating_sub(art as u16 - 1), u16::MAX);
                draw_plan(page, columns(face, 0, face.width - side.width), level);
                let sent = level.machines().into_iter().filter(|it| it.can_be_sent());
                let ground = if page.display.has_scenery() { Dusk::TARMAC } else { page.theme.background };
                page.fill(side, ground);
                if let Some(worst) = sent.max_by_key(|it| it.def().at(1).cost) {
                    let sprite = Sprite::get(worst.sprite(), art);
                    let foot = (sprite.width / 2 + 1, i32::from(side.height) * 2 - 1);
                    match page.display.has_pixels() {
                        true => page.paint(side, |canvas| canvas.stamp(sprite, foot, Brush::default())),
                        false => picture(page, side, worst.sprite(), art, Brush::default()),
                    }
                }
            }
            Err(sprite) => {
                Dusk::meadow(face.height - 2).draw(page, face);
                picture(page, rows(face, 0, face.height - 1), sprite, art, Brush::default());
            }
        }
        let (label, lit) = (rows(area, face.height, 2), selected(&page.theme));
        on_paper(page, label, |page| {
            let theme = page.theme;
            page.centre(row(label, 1), &self.note, ink(theme.dim));
            match is_lit {
                true => page.centre(label, &format!("{:^1$}", self.title, label.width.into()), lit),
                false => page.centre(label, &self.title, bold(theme.text)),
            }
        });
    }
}
