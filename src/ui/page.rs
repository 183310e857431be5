//! What a screen draws on: a surface that also collects the screen's actions and where they can be clicked.

use std::ops::{Deref, DerefMut};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::action::{Action, Listing};
use super::keys::ARROWS;
use super::surface::{Surface, bold, centred, columns, ink, row, width_of};

/// An action of the frame last drawn.
pub struct Control<M> {
    pub action: Action<M>,
    /// Where a click does it. Empty for a key alone.
    pub area: Rect,
    /// The arrows and Tab can bring the focus here, and Enter then does it.
    pub takes_focus: bool,
}

pub struct Page<'a, M> {
    surface: Surface<'a>,
    /// The window above the hint bar.
    pub area: Rect,
    pub(super) controls: Vec<Control<M>>,
    /// Which of the controls that take the focus has it.
    pub(super) focus: Option<usize>,
    pub(super) first_focus: usize,
    /// The title of the dialog on top, if any.
    pub(super) layer: String,
    pub(super) is_unasked: bool,
    /// A line for the hint bar, which the hints make way for.
    pub words: Vec<(String, Style)>,
}

impl<'a, M> Deref for Page<'a, M> {
    type Target = Surface<'a>;

    fn deref(&self) -> &Surface<'a> {
        &self.surface
    }
}

impl<M> DerefMut for Page<'_, M> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.surface
    }
}

impl<'a, M> Page<'a, M> {
    pub(super) fn new(surface: Surface<'a>, area: Rect, focus: Option<usize>) -> Self {
        Self {
            surface,
            area,
            controls: Vec::new(),
            focus,
            first_focus: 0,
            layer: String::new(),
            is_unasked: false,
            words: Vec::new(),
        }
    }

    pub(super) fn focusable(&self) -> usize {
        self.controls.iter().filter(|control| control.takes_focus).count()
    }

    /// Offers an action by its key, and in the hint bar.
    pub fn bind(&mut self, action: Action<M>) {
        self.hotspot(Rect::ZERO, action);
    }

    /// Takes the arrows and `hjkl` for the screen's own use, in place of moving the focus.
    pub fn bind_arrows(&mut self, label: &'static str, message: impl Fn((i32, i32)) -> M) {
        for (index, (arrow, letter, way)) in ARROWS.into_iter().enumerate() {
            let listing = if index == 0 { Listing::HintBar } else { Listing::Nowhere };
            self.bind(
                Action::tell(label, message(way)).code(arrow).key(letter).shown_as("←↑↓→").listed(listing),
            );
        }
    }

    /// Offers an action by a click on an area that the focus passes by.
    pub fn hotspot(&mut self, area: Rect, action: Action<M>) {
        self.controls.push(Control { action, area, takes_focus: false });
    }

    /// Offers an action on an area that can take the focus, and says whether it has it.
    pub fn target(&mut self, area: Rect, action: Action<M>) -> bool {
        let has_focus = self.focus == Some(self.focusable());
        self.controls.push(Control { action, area, takes_focus: true });
        has_focus
    }

    /// The next target has the focus when the screen or dialog opens.
    pub fn focus_next(&mut self) {
        self.first_focus = self.focusable();
    }

    /// A button that can take the focus. Says whether it has it.
    pub fn button(&mut self, area: Rect, action: Action<M>) -> bool {
        let has_focus = self.focus == Some(self.focusable());
        self.button_face(area, &caption(&action), action.disabled.is_some(), has_focus);
        self.target(area, action.quiet())
    }

    /// A button for the mouse and its own key, on a screen that keeps the focus elsewhere.
    pub fn chip(&mut self, area: Rect, action: Action<M>, is_lit: bool) {
        self.button_face(area, &caption(&action), action.disabled.is_some(), is_lit);
        self.hotspot(area, action.quiet());
    }

    /// Buttons side by side, in the middle of a row.
    pub fn buttons(&mut self, area: Rect, actions: Vec<Action<M>>) {
        for (area, action) in side_by_side(area, actions) {
            self.button(area, action);
        }
    }

    /// Chips side by side, in the middle of a row.
    pub fn chips(&mut self, area: Rect, actions: Vec<Action<M>>, lit: Option<usize>) {
        for (index, (area, action)) in side_by_side(area, actions).enumerate() {
            self.chip(area, action, lit == Some(index));
        }
    }

    /// Marks as well as colour show that it is lit.
    fn button_face(&mut self, area: Rect, caption: &str, is_disabled: bool, is_lit: bool) {
        let theme = self.theme;
        let (face, style) = match (is_lit, is_disabled) {
            (true, false) => (theme.accent, bold(theme.on_accent)),
            (true, true) => (theme.selected, ink(theme.text)),
            (false, false) => (theme.raised, ink(theme.text)),
            (false, true) => (theme.raised, ink(theme.dim).add_modifier(Modifier::DIM)),
        };
        self.fill(area, face);
        let middle = row(area, area.height.saturating_sub(1) / 2);
        if is_lit || !self.display.has_scenery() {
            let (left, right) = if is_lit { ("▸", "◂") } else { ("[", "]") };
            self.text(middle, left, style);
            self.right(middle, right, style);
        }
        self.centre(columns(middle, 1, middle.width.saturating_sub(2)), caption, style);
    }

    /// Withdraws every action offered so far, for a view with a focus of its own.
    pub fn enter_layer(&mut self, name: &str) {
        self.controls.clear();
        (self.first_focus, self.layer, self.is_unasked) = (0, name.to_owned(), false);
    }

    /// The layer just entered opened by itself, and so takes no key or click in its first moments.
    pub fn came_unasked(&mut self) {
        self.is_unasked = true;
    }

    /// Opens a box over the screen, as a new layer. Gives the area inside.
    pub fn dialog(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let area = self.area;
        self.enter_layer(title);
        self.dim(area);
        self.panel(centred(area, width, height), title)
    }

    /// Offers Esc for an action.
    pub fn escape(&mut self, action: Action<M>) {
        self.bind(action.code(KeyCode::Esc));
    }
}

/// A button's text: its label, and its key if that is a letter or a digit.
fn caption<M>(action: &Action<M>) -> String {
    match action.keys.first() {
        Some(KeyCode::Char(key)) if key.is_alphanumeric() => format!("{} ({key})", action.label),
        _ => action.label.to_string(),
    }
}

/// The width that a button needs.
pub fn button_width<M>(action: &Action<M>) -> u16 {
    width_of(&caption(action)) + 4
}

fn side_by_side<M>(area: Rect, actions: Vec<Action<M>>) -> impl Iterator<Item = (Rect, Action<M>)> {
    let width = actions.iter().map(|action| button_width(action) + 1).sum::<u16>().saturating_sub(1);
    let mut rest = centred(row(area, 0), width, 1);
    actions.into_iter().map(move |action| {
        let area = columns(rest, 0, button_width(&action));
        rest = columns(rest, area.width + 1, u16::MAX);
        (area, action)
    })
}
