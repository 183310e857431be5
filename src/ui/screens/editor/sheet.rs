//! A page of dials down the left, beside shelves of units or a view of what the dials come to.

use crossterm::event::{Event, KeyCode, MouseEventKind};
use ratatui::layout::Rect;

use super::dial::{Dial, Dials, Face};
use super::message::{Message, SheetMessage, Tab};
use super::pages::Memory;
use super::street::Street;
use super::{chart, shelf, views};
use crate::app::App;
use crate::content::Level;
use crate::editor::keys;
use crate::ui::surface::{bold, columns, ink, row, rows, selected, width_of};
use crate::ui::widgets::shed_wall;
use crate::ui::{Action, Listing, Page};

#[derive(Default)]
pub struct Sheet {
    selected: usize,
    memory: Memory,
    /// Counted from 0.
    wave: u32,
    street: Option<Street>,
    /// Where each dial was drawn, so that a click selects it as well as turning it.
    placed: Vec<Rect>,
}

impl Sheet {
    pub fn turn_over(&mut self) {
        (self.selected, self.street) = (0, None);
    }

    /// The page and the dial that are nearest to a key.
    pub fn find(&mut self, key: &str, level: &Level) -> (Tab, usize) {
        let dials = Dials::of(level);
        let pages = Tab::ALL.map(|tab| (tab, tab.dials(&dials, &mut self.memory)));
        let all = || {
            pages
                .iter()
                .flat_map(|(tab, dials)| dials.iter().enumerate().map(move |it| (*tab, it.0, &it.1.key)))
        };
        let near = || all().find(|it| keys::is_within(key, it.2) || keys::is_within(it.2, key));
        all().find(|it| it.2 == key).or_else(near).map_or((Tab::Lawn, 0), |it| (it.0, it.1))
    }

    pub fn update(&mut self, message: SheetMessage, app: &mut App) {
        match (message, &mut self.street) {
            (SheetMessage::Select(index), _) => self.selected = index,
            (SheetMessage::Wave(wave), _) => self.wave = wave - 1,
            (SheetMessage::Write(Some(wave)), _) => {
                (self.wave, self.selected, self.street) = (wave - 1, 0, Some(Street::new(wave)))
            }
            (SheetMessage::Write(None), _) => {
                let chart = app.desk().map_or(0, |desk| self.find(chart::KEY, desk.level()).1);
                (self.selected, self.street) = (chart, None);
            }
            (SheetMessage::Part(part), Some(street)) => street.part = part,
            (SheetMessage::Add(machine), Some(street)) => street.add(machine, app),
            (_, None) => {}
        }
    }

    pub fn input(&mut self, event: &Event, app: &mut App) -> bool {
        let Event::Mouse(mouse) = event else { return false };
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            let clicked = self.placed.iter().position(|area| area.contains((mouse.column, mouse.row).into()));
            self.selected = clicked.unwrap_or(self.selected);
        }
        self.street.as_mut().is_some_and(|street| street.input(mouse, app))
    }

    pub fn draw(&mut self, page: &mut Page<Message>, body: Rect, tab: Tab, level: &Level) {
        let count = level.waves.as_ref().map_or(0, |waves| waves.count);
        self.street.take_if(|street| street.wave > count);
        self.wave = self.wave.min(count.saturating_sub(1));
        let mut dials = match &mut self.street {
            Some(street) => street.dials(&Dials::of(level)),
            None => tab.dials(&Dials::of(level), &mut self.memory),
        };
        dials
            .iter_mut()
            .filter(|it| matches!(it.face, Face::Chart))
            .for_each(|it| chart::aim(it, self.wave + 1, count));
        self.selected = self.selected.min(dials.len().saturating_sub(1));
        self.bind_keys(page, &dials);
        let (theme, width) = (page.theme, if page.is_roomy() { 42 } else { 32 });
        let (left, right) = (columns(body, 0, width), columns(body, width, u16::MAX));
        page.fill(left, theme.background);
        let lines = dials.iter().filter(|dial| matches!(dial.face, Face::Line(_))).count();
        let pitch = 1 + u16::from(lines as u16 * 2 + 7 <= left.height);
        let shares = (dials.len() - lines) as u16;
        match &mut self.street {
            Some(street) => street.draw(page, right, level),
            None if shares == 0 => views::draw(page, right, tab, level),
            None => shed_wall(page, right, |_| {}),
        }
        self.placed.clear();
        let flaws = level.flaws();
        for (index, dial) in dials.iter().enumerate() {
            let (is_selected, is_flawed) = (index == self.selected, flaws.iter().any(|it| it.0 == dial.key));
            let area = match (index.checked_sub(lines), right.height / shares.max(1)) {
                (None, _) => row(left, 1 + index as u16 * pitch),
                (Some(shelf), height) => rows(right, shelf as u16 * height, height),
            };
            self.placed.push(area);
            page.hotspot(area, Action::tell("", dial.opened()));
            let style = match is_flawed {
                _ if is_selected => selected(&theme),
                true => bold(theme.bad),
                false => ink(theme.text),
            };
            if index >= lines {
                page.fill(row(area, 0), theme.raised);
            }
            let rest =
                page.text(area, &format!("{}{} ", if is_flawed { "✗" } else { " " }, dial.label), style);
            match &dial.face {
                Face::Line(value) => draw_value(page, rest, dial, value, is_selected),
                Face::Shelf(units, none) => {
                    shelf::draw(page, (rest, rows(area, 1, u16::MAX)), &dial.key, units, *none)
                }
                Face::Chart => chart::draw(page, (rest, rows(area, 1, u16::MAX)), level, self.wave + 1),
            }
        }
        let help = columns(rows(left, left.height - 5, 5), 1, width - 2);
        page.text(help, &"─".repeat(help.width.into()), ink(theme.border));
        page.paragraph(rows(help, 1, 4), dials.get(self.selected).map_or("", |it| it.help), ink(theme.dim));
    }

    fn bind_keys(&self, page: &mut Page<Message>, dials: &[Dial]) {
        let Some(dial) = dials.get(self.selected) else { return };
        let go = |by: usize| {
            Action::tell("move", Message::Sheet(SheetMessage::Select((self.selected + by) % dials.len())))
        };
        page.bind(go(1).code(KeyCode::Down).key('j').shown_as("↑↓"));
        page.bind(go(dials.len() - 1).code(KeyCode::Up).key('k').listed(Listing::Nowhere));
        if let Some([less, more]) = dial.turns.clone() {
            page.bind(Action::tell("change", more).code(KeyCode::Right).key('l').key('+').shown_as("←→"));
            page.bind(Action::tell("", less).code(KeyCode::Left).key('h').key('-').listed(Listing::Nowhere));
        }
        let label = match dial.open {
            Message::Type(_) => "type",
            Message::Change(_) => "next",
            Message::Choose(_) => "choose",
            _ => "open",
        };
        page.bind(Action::tell(label, dial.opened()).code(KeyCode::Enter).key(' '));
    }
}

/// At the right of its row, between the arrows that turn it.
fn draw_value(page: &mut Page<Message>, line: Rect, dial: &Dial, value: &str, is_selected: bool) {
    let theme = page.theme;
    let (style, arrow) = if is_selected {
        (bold(theme.accent), bold(theme.accent))
    } else {
        (bold(theme.text), ink(theme.dim))
    };
    let Some([less, more]) = dial.turns.clone() else {
        page.right(columns(line, 1, line.width.saturating_sub(2)), value, style);
        return;
    };
    let width = (width_of(value).max(5) + 6).min(line.width);
    let area = columns(line, line.width - width, width);
    page.centre(columns(area, 2, width.saturating_sub(4)), value, style);
    page.text(area, " ◂", arrow);
    page.right(area, "▸ ", arrow);
    page.hotspot(columns(area, 0, 3), Action::tell("", less));
    page.hotspot(columns(area, width.saturating_sub(3), 3), Action::tell("", more));
}
