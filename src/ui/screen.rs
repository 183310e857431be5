//! What a screen is, and how keys and clicks find the actions that it drew.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::action::{Action, Intent, Listing, Overlay};
use super::hush::Hush;
use super::keys::{self, ARROWS};
use super::page::{Control, Page};
use super::surface::{Surface, bold, columns, ink, last_row, rows, width_of};
use crate::app::{App, Output};

pub const FRAME: Duration = Duration::from_micros(33_333);

/// One place in the game. It keeps only what the player is looking at; the game itself is in `App`.
pub trait Screen {
    type Message: Clone;

    /// Draws the screen, and declares its actions on the way.
    fn draw(&mut self, page: &mut Page<Self::Message>, app: &App);

    fn update(&mut self, message: Self::Message, app: &mut App);

    /// Offered every event first, for typing and dragging. Says whether it took the event.
    fn input(&mut self, _event: &Event, _app: &mut App) -> bool {
        false
    }

    /// Sees all that the app says. Says whether the screen shows it, so that no toast need.
    fn observe(&mut self, _output: &Output, _app: &App) -> bool {
        false
    }

    /// Real time has passed. `is_covered` while the command bar, the help or the log is open.
    fn advance(&mut self, _elapsed: Duration, _is_covered: bool, _app: &mut App) {}

    /// When it next changes by itself; `None` for a still screen.
    fn next_frame(&self, _is_covered: bool, _app: &App) -> Option<Duration> {
        None
    }

    /// The player has gone away, or the window is too small.
    fn pause(&mut self) {}

    /// Whether a text field has the keyboard, so that `:` and `?` are text.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether it stays up although the app has moved to another menu.
    fn lingers(&self, _app: &App) -> bool {
        false
    }
}

/// What an event came to, beyond what it did to the screen and the app.
pub enum Response {
    Ignored,
    Handled,
    Refused(String),
    Open(Overlay),
    Copy(String),
    Mute,
}

/// A screen with the controls of its last frame, and its message type out of sight.
pub trait Mounted {
    fn draw(&mut self, surface: Surface, app: &App);
    fn input(&mut self, event: &Event, app: &mut App) -> Response;
    /// Each key, and what it does.
    fn help(&self) -> Vec<(String, String)>;
    fn observe(&mut self, output: &Output, app: &App) -> bool;
    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App);
    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration>;
    fn pause(&mut self);
    fn lingers(&self, app: &App) -> bool;
}

struct Mount<S: Screen> {
    screen: S,
    controls: Vec<Control<S::Message>>,
    focus: Option<usize>,
    layer: String,
    /// The focus under the dialog, for when that closes.
    focus_below: Option<usize>,
    hush: Hush,
}

pub fn mount<S: Screen + 'static>(screen: S) -> Box<dyn Mounted> {
    Box::new(Mount {
        screen,
        controls: Vec::new(),
        focus: None,
        layer: String::new(),
        focus_below: None,
        hush: Hush::default(),
    })
}

impl<S: Screen> Mount<S> {
    fn targets(&self) -> impl Iterator<Item = &Control<S::Message>> {
        self.controls.iter().filter(|control| control.takes_focus)
    }

    fn perform(&mut self, action: Action<S::Message>, app: &mut App) -> Response {
        match (action.disabled, action.intent) {
            (Some(reason), _) => return Response::Refused(reason),
            (None, Intent::Open(overlay)) => return Response::Open(overlay),
            (None, Intent::Copy(text)) => return Response::Copy(text),
            (None, Intent::Mute) => return Response::Mute,
            (None, Intent::Run(command)) => app.run(command),
            (None, Intent::Tell(message)) => self.screen.update(message, app),
        }
        Response::Handled
    }

    fn press(&mut self, key: KeyCode, app: &mut App) -> Response {
        let bound = self.controls.iter().find(|control| control.action.keys.contains(&key));
        let is_confirm = matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        let focused = || self.targets().nth(self.focus?).filter(|_| is_confirm);
        if let Some(control) = bound.or_else(focused) {
            return self.perform(control.action.clone(), app);
        }
        let (Some(focus), count) = (self.focus, self.targets().count()) else { return Response::Ignored };
        let arrow = ARROWS.iter().find(|(arrow, letter, _)| key == *arrow || key == KeyCode::Char(*letter));
        self.focus = match (key, arrow) {
            (KeyCode::Tab, _) => Some((focus + 1) % count),
            (KeyCode::BackTab, _) => Some((focus + count - 1) % count),
            (_, Some(&(_, _, way))) => self.neighbour(focus, way).or(self.focus),
            _ => return Response::Ignored,
        };
        Response::Handled
    }

    /// The nearest target that lies wholly in a direction, favouring those straight ahead.
    fn neighbour(&self, from: usize, (dx, dy): (i32, i32)) -> Option<usize> {
        let across = |area: Rect| (i32::from(area.left()), i32::from(area.right()));
        let down = |area: Rect| (i32::from(area.top()) * 2, i32::from(area.bottom()) * 2);
        let axes = |area| if dx != 0 { (across(area), down(area)) } else { (down(area), across(area)) };
        let (start, start_side) = axes(self.targets().nth(from)?.area);
        let cost = |area: Rect| {
            let (along, side) = axes(area);
            let gap = if dx + dy > 0 { along.0 - start.1 } else { start.0 - along.1 };
            let aside = (side.0 - start_side.1 + 1).max(start_side.0 - side.1 + 1).max(0);
            (gap >= 0).then_some((gap + aside * 3, (side.0 - start_side.0).abs()))
        };
        self.targets()
            .enumerate()
            .filter_map(|(index, to)| Some((cost(to.area)?, index)))
            .min()
            .map(|(_, index)| index)
    }

    fn point(&mut self, mouse: &MouseEvent, app: &mut App) -> Response {
        let is_under =
            |control: &Control<S::Message>| control.area.contains(Position::new(mouse.column, mouse.row));
        // The release of the click that opened a screen must not take its focus, nor the wheel undo its last step.
        if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Down(_)) {
            let hovered = self.targets().enumerate().filter(|(_, control)| is_under(control)).last();
            self.focus = hovered.map(|(index, _)| index).or(self.focus);
        }
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                match self.controls.iter().rfind(|control| is_under(control)) {
                    Some(control) => self.perform(control.action.clone(), app),
                    None => Response::Ignored,
                }
            }
            MouseEventKind::ScrollUp => self.press(KeyCode::Up, app),
            MouseEventKind::ScrollDown => self.press(KeyCode::Down, app),
            _ => Response::Ignored,
        }
    }
}

impl<S: Screen> Mounted for Mount<S> {
    fn draw(&mut self, surface: Surface, app: &App) {
        let window = surface.buffer.area;
        let mut page = Page::new(surface, rows(window, 0, window.height - 1), self.focus);
        // The last frame's list already has room for this one's.
        self.controls.clear();
        page.controls = std::mem::take(&mut self.controls);
        self.screen.draw(&mut page, app);
        // Where the focus belongs is known only once the screen has been drawn.
        let mut focus = self.focus;
        if page.layer != self.layer {
            if self.layer.is_empty() {
                self.focus_below = self.focus;
            }
            focus = self.focus_below.filter(|_| page.layer.is_empty());
            (self.layer, self.hush) = (std::mem::take(&mut page.layer), Hush::new(page.is_unasked));
        }
        let focus = page.focusable().checked_sub(1).map(|last| focus.unwrap_or(page.first_focus).min(last));
        if focus != self.focus {
            (self.focus, page.focus) = (focus, focus);
            page.controls.clear();
            self.screen.draw(&mut page, app);
        }
        draw_hints(&mut page, last_row(window), self.screen.is_typing());
        self.controls = page.controls;
    }

    fn input(&mut self, event: &Event, app: &mut App) -> Response {
        if self.hush.swallows(event) || self.screen.input(event, app) {
            return Response::Handled;
        }
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                keys::key_of(key).map_or(Response::Ignored, |key| self.press(key, app))
            }
            Event::Mouse(mouse) => self.point(mouse, app),
            _ => Response::Ignored,
        }
    }

    fn help(&self) -> Vec<(String, String)> {
        let listed = (0..self.controls.len())
            .filter(|&index| !is_shadowed(&self.controls, index))
            .map(|index| &self.controls[index].action)
            .filter(|action| action.listing != Listing::Nowhere);
        let moves = self.focus.iter().flat_map(|_| [("←↑↓→ Tab", "move"), ("Enter", "choose")]);
        let moves = moves.map(|(key, label)| (key.to_owned(), label.to_owned()));
        moves
            .chain(listed.filter_map(|action| Some((action.key_name()?, action.label.to_string()))))
            .collect()
    }

    fn observe(&mut self, output: &Output, app: &App) -> bool {
        self.screen.observe(output, app)
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        self.hush.advance(elapsed);
        self.screen.advance(elapsed, is_covered, app);
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        self.screen.next_frame(is_covered, app).into_iter().chain(self.hush.next_frame()).min()
    }

    fn pause(&mut self) {
        self.screen.pause();
    }

    fn lingers(&self, app: &App) -> bool {
        self.screen.lingers(app)
    }
}

/// Whether the key that a control is listed by belongs to an earlier one.
fn is_shadowed<M>(controls: &[Control<M>], index: usize) -> bool {
    let key = controls[index].action.keys.first();
    key.is_some_and(|key| controls[..index].iter().any(|earlier| earlier.action.keys.contains(key)))
}

/// Adds the actions that every screen has, and draws as many hints as fit. Each can be clicked.
fn draw_hints<M: Clone>(page: &mut Page<M>, bar: Rect, is_typing: bool) {
    let theme = page.theme;
    let open = |label, overlay, letter, function| {
        let action = Action::new(label, Intent::Open(overlay));
        if is_typing { action } else { action.key(letter) }.code(KeyCode::F(function))
    };
    let own = page.controls.len();
    page.bind(open("help", Overlay::Help, '?', 1));
    page.bind(open("command", Overlay::CommandBar, ':', 2));
    page.bind(Action::new("log", Intent::Open(Overlay::Log)).code(KeyCode::F(3)).quiet());
    page.bind(Action::new("mute", Intent::Mute).code(KeyCode::F(9)).quiet());
    page.fill(bar, theme.background);
    let mut rest = columns(bar, 1, u16::MAX);
    let words = std::mem::take(&mut page.words);
    rest = words.iter().fold(rest, |rest, (text, style)| page.text(rest, text, *style));
    rest = columns(rest, if words.is_empty() { 0 } else { 3 }, u16::MAX);
    let moves = (page.focus.is_some() && !is_typing).then_some([("←↑↓→", " move  "), ("Enter", " choose  ")]);
    for (key, label) in moves.into_iter().flatten() {
        rest = page.spans(rest, &[(key, bold(theme.accent)), (label, ink(theme.dim))]);
    }
    for index in (own..page.controls.len()).chain(0..own) {
        let action = &page.controls[index].action;
        let is_hint = action.listing == Listing::HintBar && !is_shadowed(&page.controls, index);
        let Some(key) = is_hint.then(|| action.key_name()).flatten() else { continue };
        let width = width_of(&key) + 1 + width_of(&action.label);
        if width + 1 > rest.width {
            continue;
        }
        let action = action.clone();
        let (first, left) = if index >= own { (rest.width - width - 1, 0) } else { (0, width + 2) };
        let area = columns(rest, first, width);
        rest = columns(rest, left, rest.width - width - 1 - u16::from(rest.width > width + 1));
        let key_style = if action.disabled.is_some() { ink(theme.dim) } else { bold(theme.accent) };
        page.spans(area, &[(&key, key_style), (" ", ink(theme.dim)), (&action.label, ink(theme.dim))]);
        page.hotspot(area, action.listed(Listing::Nowhere));
    }
}
