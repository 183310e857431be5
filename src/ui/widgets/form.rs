//! A form: labelled fields, each with room for its own error.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::TextField;
use crate::player::{check_password, check_password_letters, password_needs};
use crate::ui::surface::{Surface, bold, columns, ink, row, rows, sentence, width_of};
use crate::ui::{Action, Listing, Page};

/// More than any field's own rule allows, so that the rule's message is what the player sees.
const FIELD_BYTES: usize = 512;
/// An error no wider than this fits one row of any form.
const SHORT_ERROR: u16 = 48;

enum Value {
    Text(Box<TextField>),
    /// Options, and which is chosen.
    Choice(Vec<&'static str>, usize),
}

pub struct Entry {
    label: &'static str,
    /// Shown under the field that has the focus, until there is an error.
    hint: &'static str,
    value: Value,
    error: Option<String>,
    /// It lists what a password needs, and ticks each as it is met.
    is_new_password: bool,
}

impl Entry {
    fn new(label: &'static str, hint: &'static str, value: Value) -> Self {
        Self { label, hint, value, error: None, is_new_password: false }
    }

    pub fn text(label: &'static str, hint: &'static str) -> Self {
        Self::new(label, hint, Value::Text(Box::new(TextField::new(FIELD_BYTES))))
    }

    pub fn secret(label: &'static str, hint: &'static str) -> Self {
        Self::new(label, hint, Value::Text(Box::new(TextField::new(FIELD_BYTES).masked())))
    }

    pub fn new_password(label: &'static str) -> Self {
        Self { is_new_password: true, ..Self::secret(label, "") }
    }

    fn typed(&self) -> &str {
        match &self.value {
            Value::Text(field) => field.text(),
            Value::Choice(options, chosen) => options[*chosen],
        }
    }

    /// The error in words, unless the list of a password's needs says it.
    fn complaint(&self) -> Option<String> {
        if !self.is_new_password {
            return self.error.clone();
        }
        let stray = check_password_letters(self.typed()).err().map(|error| sentence(&error.to_string()));
        stray.or_else(|| self.error.clone().filter(|_| check_password(self.typed()).is_ok()))
    }

    /// Writes the error, the needs or the hint. Gives the rows taken.
    fn draw_below(&self, surface: &mut Surface, below: Rect, has_focus: bool) -> u16 {
        let theme = surface.theme;
        if let Some(complaint) = self.complaint() {
            return (2 - surface.paragraph(below, &complaint, bold(theme.bad)).height).max(1);
        }
        let mut rest = surface.text(below, if has_focus { self.hint } else { "" }, ink(theme.dim));
        for need in password_needs(self.typed()).iter().filter(|_| self.is_new_password) {
            let (sign, style) = match (need.is_met, &self.error) {
                (true, _) => ("✓", ink(theme.good)),
                (false, Some(_)) => ("✗", bold(theme.bad)),
                (false, None) => ("·", ink(theme.dim)),
            };
            rest = surface.text(rest, &format!("{sign} {}  ", need.short), style);
        }
        1
    }

    pub fn choice(label: &'static str, options: &[&'static str]) -> Self {
        Self::new(label, "←→ or a click changes it", Value::Choice(options.to_vec(), 0))
    }

    pub fn filled(mut self, text: &str) -> Self {
        if let Value::Text(field) = &mut self.value {
            field.set_text(text);
        }
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub enum FormMessage {
    Focus(usize),
    Step(isize),
    /// Moves a choice on by this many options.
    Turn(usize, isize),
    /// On to the next field, or from the last, submit.
    Enter,
    Submit,
}

pub struct Form {
    entries: Vec<Entry>,
    focus: usize,
}

impl Form {
    pub fn new(entries: Vec<Entry>) -> Self {
        let is_empty = |entry: &Entry| matches!(&entry.value, Value::Text(field) if field.text().is_empty());
        let starts_filled = entries.first().is_some_and(|first| matches!(first.value, Value::Text(_)));
        let focus = entries.iter().position(is_empty).filter(|_| starts_filled).unwrap_or(0);
        Self { entries, focus }
    }

    /// The rows that it takes, buttons included. An error may take a second row, and there is one to spare.
    pub fn height(&self) -> u16 {
        let long = self.entries.iter().filter_map(Entry::complaint).filter(|it| width_of(it) > SHORT_ERROR);
        self.entries.len() as u16 * 2 + 1 + (long.count() as u16).max(1)
    }

    pub fn text(&self, index: usize) -> &str {
        self.entries[index].typed()
    }

    pub fn chosen(&self, index: usize) -> usize {
        if let Value::Choice(_, chosen) = self.entries[index].value { chosen } else { 0 }
    }

    /// Shows an error under a field, and takes the focus there.
    pub fn reject(&mut self, index: usize, error: &impl ToString) {
        self.focus = index.min(self.entries.len() - 1);
        self.entries[self.focus].error = Some(sentence(&error.to_string()));
    }

    pub fn input(&mut self, event: &Event) -> bool {
        let entry = &mut self.entries[self.focus];
        let is_typed = if let Value::Text(field) = &mut entry.value { field.input(event) } else { false };
        if is_typed {
            entry.error = None;
        }
        is_typed
    }

    /// Says whether the form was submitted.
    pub fn update(&mut self, message: FormMessage) -> bool {
        let count = self.entries.len();
        let turned =
            |index: usize, by: isize, count: usize| (index + count).saturating_add_signed(by) % count;
        match message {
            FormMessage::Focus(index) => self.focus = index,
            FormMessage::Step(by) => self.focus = turned(self.focus, by, count),
            FormMessage::Turn(index, by) => {
                self.focus = index;
                if let Value::Choice(options, chosen) = &mut self.entries[index].value {
                    *chosen = turned(*chosen, by, options.len());
                }
            }
            FormMessage::Enter if self.focus + 1 < count => self.focus += 1,
            FormMessage::Enter | FormMessage::Submit => {
                self.entries.iter_mut().for_each(|entry| entry.error = None);
                return true;
            }
        }
        false
    }

    /// Draws the fields, a button called `submit`, and the other buttons.
    pub fn draw<M>(
        &self,
        page: &mut Page<M>,
        area: Rect,
        submit: &'static str,
        others: Vec<Action<M>>,
        wrap: impl Fn(FormMessage) -> M,
    ) {
        let is_last = self.focus + 1 == self.entries.len();
        let tell = |label, message| Action::tell(label, wrap(message));
        page.bind(tell(if is_last { submit } else { "next" }, FormMessage::Enter).code(KeyCode::Enter));
        page.bind(
            tell("field", FormMessage::Step(1)).code(KeyCode::Tab).code(KeyCode::Down).shown_as("Tab ↑↓"),
        );
        page.bind(
            tell("", FormMessage::Step(-1)).code(KeyCode::BackTab).code(KeyCode::Up).listed(Listing::Nowhere),
        );
        let indent = self.entries.iter().map(|entry| width_of(entry.label)).max().unwrap_or(0) + 3;
        let mut rest = area;
        for index in 0..self.entries.len() {
            self.draw_entry(page, row(rest, 0), indent, index, &wrap);
            let below = columns(rows(rest, 1, 2), indent, u16::MAX);
            let taken = self.entries[index].draw_below(page, below, index == self.focus);
            rest = rows(rest, 1 + taken, u16::MAX);
        }
        let buttons: Vec<Action<M>> = [tell(submit, FormMessage::Submit)].into_iter().chain(others).collect();
        page.chips(row(area, self.height() - 1), buttons, is_last.then_some(0));
    }

    fn draw_entry<M>(
        &self,
        page: &mut Page<M>,
        line: Rect,
        indent: u16,
        index: usize,
        wrap: impl Fn(FormMessage) -> M,
    ) {
        let (entry, theme, has_focus) = (&self.entries[index], page.theme, index == self.focus);
        let (mark, style) = if has_focus { ("▸ ", bold(theme.accent)) } else { ("  ", ink(theme.text)) };
        page.spans(line, &[(mark, style), (entry.label, style)]);
        let value = columns(line, indent, u16::MAX);
        page.fill(value, if has_focus { theme.selected } else { theme.raised });
        page.hotspot(line, Action::tell("", wrap(FormMessage::Focus(index))));
        match &entry.value {
            Value::Text(field) => {
                field.draw(page, columns(value, 1, value.width.saturating_sub(2)), has_focus, &[]);
            }
            Value::Choice(options, chosen) => {
                let turn = |by| Action::tell("", wrap(FormMessage::Turn(index, by))).listed(Listing::Nowhere);
                let inner = page.right(value, "▸ ", bold(theme.accent));
                page.spans(inner, &[(" ◂ ", bold(theme.accent)), (options[*chosen], ink(theme.text))]);
                page.hotspot(value, if has_focus { turn(1).code(KeyCode::Right).key(' ') } else { turn(1) });
                page.hotspot(
                    columns(value, 0, 3),
                    if has_focus { turn(-1).code(KeyCode::Left) } else { turn(-1) },
                );
            }
        }
    }
}
