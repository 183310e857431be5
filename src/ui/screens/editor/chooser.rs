//! Plants or machines in their beds, to take one of or to make a list from.

use crossterm::event::{Event, KeyCode};

use super::cast::{Cast, listed};
use super::message::{Choosing, EaselMessage, Message, Purpose, SheetMessage};
use super::palette::Palette;
use super::shelf;
use crate::content::{Kind, Level, Named, names};
use crate::editor::{Edit, Paint};
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Beds, TextField, Tile};
use crate::ui::{Action, Page};

pub struct Chooser {
    choosing: Choosing,
    pub beds: Beds,
    search: TextField,
    is_searching: bool,
}

impl Chooser {
    pub fn new(choosing: Choosing) -> Self {
        let mut beds = Beds::default();
        beds.select(choosing.cast.members().iter().position(|&it| Some(it) == choosing.now).unwrap_or(0));
        Self { choosing, beds, search: TextField::new(40), is_searching: false }
    }

    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub fn input(&mut self, event: &Event) -> bool {
        self.beds.point(event, true);
        let key = super::key_in(event).map(|key| key.code);
        match key {
            Some(KeyCode::Char('/')) if !self.is_searching => self.is_searching = true,
            Some(KeyCode::Esc) if self.is_searching || !self.search.text().is_empty() => {
                self.search.set_text("");
                self.is_searching = false;
            }
            Some(KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Enter) => {
                self.is_searching = false;
                return false;
            }
            _ if self.is_searching && self.search.input(event) => self.beds.select(0),
            _ => return false,
        }
        true
    }

    /// What comes of taking one more of a unit, or one fewer; and whether that ends the choosing.
    pub fn take(&self, kind: Kind, by: i32, level: &Level) -> (Option<Message>, bool) {
        let hold = |paint| Message::Easel(EaselMessage::Hold(paint));
        let sequel = match &self.choosing.purpose {
            &Purpose::Hold(Paint::Plant { is_guarded, .. }) => {
                kind.plant().map(|plant| hold(Paint::Plant { plant, is_guarded }))
            }
            Purpose::Hold(paint) => {
                let is_frozen = matches!(paint, Paint::Machine { is_frozen: true, .. });
                kind.machine().map(|machine| hold(Palette::machine(machine, is_frozen)))
            }
            Purpose::Set(key) => Some(Message::Change(vec![Edit::set(key, kind.key())])),
            Purpose::AddToWave => kind.machine().map(|it| Message::Sheet(SheetMessage::Add(it))),
            Purpose::List { key, .. } => {
                return (Some(shelf::recount(key, listed(level, key), kind, by)), false);
            }
        };
        (sequel, true)
    }

    pub fn draw(&mut self, page: &mut Page<Message>, level: &Level) {
        let (theme, area, Choosing { title, cast, purpose, .. }) = (page.theme, page.area, &self.choosing);
        page.enter_layer(title);
        page.fill(area, theme.background);
        let (list, counts) = match purpose {
            Purpose::List { key, counts } => (Some(listed(level, key)), *counts),
            _ => (None, false),
        };
        let count = |kind| list.iter().flatten().filter(|&&other| other == kind).count();
        let tile = |kind| {
            let (label, by) = match count(kind) {
                _ if list.is_none() => ("take", 1),
                1.. if !counts => ("remove", -1),
                _ => ("add", 1),
            };
            let badge = (count(kind) > 0)
                .then(|| (if counts { format!("×{}", count(kind)) } else { "✓".into() }, theme.good));
            let is_dimmed = list.is_some() && badge.is_none();
            Tile {
                action: Some(Action::tell(label, Message::Take(kind, by))),
                is_dimmed,
                is_unknown: false,
                badge,
            }
        };
        let (mut groups, sought) = (cast.groups(&theme), names::fold(self.search.text()));
        groups.iter_mut().for_each(|it| it.members.retain(|kind| names::fold(kind.name()).contains(&sought)));
        let across = if *cast == Cast::Plants { 9 } else { 7 };
        let beds = rows(area, 1, area.height - 2);
        let selected = self.beds.draw(page, beds, (&groups, across), tile, Message::Select);
        let (top, foot) = (row(area, 0), last_row(area));
        let total = list.as_ref().map_or(String::new(), |list| format!(": {}", list.len()));
        page.centre(top, &format!("{title}{total}"), bold(theme.accent));
        let close = if list.is_some() { "Done" } else { "Back" };
        page.chip(columns(top, 0, 8), Action::tell(close, Message::Close), false);
        page.escape(Action::tell(close.to_lowercase(), Message::Close));
        let field = page.text(columns(top, top.width - 18, 18), "/ ", bold(theme.accent));
        if self.is_searching || !sought.is_empty() {
            self.search.draw(page, field, self.is_searching, &[]);
        } else {
            page.text(field, "search", ink(theme.dim));
        }
        page.fill(foot, theme.panel);
        let Some(kind) = selected else {
            return page.centre(foot, "Nothing goes by that name.", ink(theme.dim));
        };
        let cost = format!(" {} {}  ", kind.name(), kind.def().at(1).cost);
        page.spans(foot, &[(&cost, bold(theme.text)), (&kind.def().about, ink(theme.text))]);
        if counts {
            let fewer = Action::tell("one fewer", Message::Take(kind, -1));
            page.bind(fewer.key('x').key('-').code(KeyCode::Backspace).code(KeyCode::Delete));
        }
    }
}
