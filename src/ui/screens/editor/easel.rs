//! The lawn, to be painted on.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::bars::keyed;
use super::message::{EaselMessage, Message};
use super::palette::{Palette, ghost};
use super::stroke::Stroke;
use crate::app::{App, Bookmark};
use crate::battle::View;
use crate::content::{Dist, Level, MachineId, Pos};
use crate::editor::{Edit, Paint, preview};
use crate::ui::stage::{Field, Stage};
use crate::ui::surface::{Surface, bold, columns, ink, last_row, rows};
use crate::ui::{Action, FRAME, Page};

/// Seconds for which a change is seen to sweep in.
const SETTLING: f32 = 0.8;

pub struct Easel {
    pub cursor: Pos,
    pub palette: Palette,
    stage: Stage,
    shown: Option<(Arc<Level>, View)>,
    field: Field,
    /// The cells that the lawn takes clicks in.
    reach: Rect,
    /// While a button or the brush is down, with what it paints.
    stroke: Option<(Stroke, Paint)>,
    is_pressed: bool,
    settling: f32,
}

/// The tiles after `from` on the way to `to`, as a quick drag skips some.
fn path(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let steps = from.steps_to(to);
    let along =
        move |a: i32, b: i32, step: i32| a + ((b - a) as f32 * step as f32 / steps as f32).round() as i32;
    (1..=steps).map(move |step| Pos::new(along(from.x, to.x, step), along(from.y, to.y, step)))
}

/// The start of a level, with each machine in the middle of its tile, and not a stride back from it.
fn standing_still(level: &Level, field: &Field) -> View {
    let (mut view, stride) = (preview(level), Dist((field.stand_off() * Dist::TILE.0 as f32) as i32));
    let walkers =
        view.units.iter_mut().filter(|unit| unit.kind.machine().is_some_and(MachineId::can_be_sent));
    walkers.filter(|unit| !unit.encased).for_each(|unit| unit.x -= stride);
    view.coming.clear();
    view
}

impl Easel {
    pub fn new(bookmark: Option<Bookmark>) -> Self {
        let mut palette = Palette::default();
        bookmark.iter().for_each(|it| palette.hold(it.paint));
        Self {
            cursor: bookmark.map_or(Pos::new(5, 3), |it| it.cursor),
            palette,
            stage: Stage::default(),
            shown: None,
            field: Field::default(),
            reach: Rect::ZERO,
            stroke: None,
            is_pressed: false,
            settling: 0.0,
        }
    }

    pub fn lift(&mut self) {
        (self.stroke, self.is_pressed) = (None, false);
    }

    fn start(&mut self, paint: Paint, app: &mut App) {
        let (stroke, _) = self.stroke.insert((Stroke::default(), paint));
        stroke.add(Edit::paint(paint, self.cursor), app);
    }

    fn move_to(&mut self, to: Pos, app: &mut App) {
        let from = std::mem::replace(&mut self.cursor, to);
        if let Some((stroke, paint)) = &mut self.stroke {
            path(from, to).for_each(|at| stroke.add(Edit::paint(*paint, at), app));
        }
    }

    pub fn update(&mut self, message: EaselMessage, app: &mut App) {
        let Some(level) = app.desk().map(|desk| desk.level().clone()) else { return };
        let (Pos { x, y }, paint, was_pressed) = (self.cursor, self.palette.paint(), self.is_pressed);
        if !(was_pressed && matches!(message, EaselMessage::Move(_))) {
            self.lift();
        }
        match message {
            EaselMessage::Move((dx, dy)) => {
                self.move_to(Pos::new((x + dx).clamp(1, level.columns), (y + dy).clamp(1, level.rows)), app)
            }
            EaselMessage::Hold(paint) => self.palette.hold(paint),
            EaselMessage::PickUp => self.palette.hold(Paint::at(&level, self.cursor)),
            EaselMessage::Dab { erases } => {
                app.run_quietly(Edit::paint(if erases { Paint::Nothing } else { paint }, self.cursor).into())
            }
            EaselMessage::FillColumn => app
                .run_quietly(Edit::Paint { paint, from: Pos::new(x, 1), to: Pos::new(x, level.rows) }.into()),
            EaselMessage::Press if was_pressed => {}
            EaselMessage::Press => {
                self.start(paint, app);
                self.is_pressed = true;
            }
        }
    }

    pub fn input(&mut self, event: &Event, app: &mut App) -> bool {
        let Event::Mouse(mouse) = event else { return false };
        let cell = Position::new(mouse.column, mouse.row);
        let tile = self.field.tile_at(cell).filter(|_| self.reach.contains(cell));
        match (mouse.kind, tile) {
            (MouseEventKind::Up(_), _) => self.lift(),
            (MouseEventKind::Moved, Some(at)) if !self.is_pressed => (self.cursor, self.stroke) = (at, None),
            (MouseEventKind::Drag(_), Some(at)) => self.move_to(at, app),
            (MouseEventKind::Down(button), Some(at)) => {
                self.lift();
                self.cursor = at;
                match button {
                    MouseButton::Left => self.start(self.palette.paint(), app),
                    MouseButton::Right => self.start(Paint::Nothing, app),
                    MouseButton::Middle => self.update(EaselMessage::PickUp, app),
                }
            }
            (MouseEventKind::ScrollUp, _) => self.palette.hold(self.palette.beside(-1)),
            (MouseEventKind::ScrollDown, _) => self.palette.hold(self.palette.beside(1)),
            _ => return false,
        }
        true
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.stage.advance(elapsed.as_secs_f32());
        self.settling -= elapsed.as_secs_f32();
    }

    pub fn next_frame(&self) -> Option<Duration> {
        (self.settling > 0.0).then_some(FRAME)
    }

    /// The rack of tools hangs on the shed, and the lawn moves over for it if it must.
    fn lay_out(&mut self, area: Rect, rack: u16, level: &Level) {
        let (mut field, rack) = (Field::fit(area, 0, level), i32::from(rack));
        field.left = field.left.max(rack);
        field.tile_width = field.tile_width.min((i32::from(area.width) - field.left) / level.columns);
        (self.field, self.reach) = (field, columns(area, rack as u16, u16::MAX));
        self.cursor = Pos::new(self.cursor.x.min(level.columns), self.cursor.y.min(level.rows));
    }

    pub fn draw(&mut self, page: &mut Page<Message>, body: Rect, level: &Arc<Level>) {
        let (theme, area) = (page.theme, rows(body, 0, body.height - 1));
        let rack = columns(area, 0, Palette::width(page));
        let before = self.field;
        self.lay_out(area, rack.width, level);
        if self.field != before || self.shown.as_ref().is_none_or(|shown| !Arc::ptr_eq(&shown.0, level)) {
            self.settling = if self.shown.is_some() && !page.display.calm { SETTLING } else { 0.0 };
            self.shown = Some((level.clone(), standing_still(level, &self.field)));
        }
        if page.display.calm {
            self.stage.settle();
        }
        let (field, cursor, paint) = (self.field, self.cursor, self.palette.paint());
        let Some((_, view)) = &self.shown else { return };
        let colour = if self.stroke.is_some() { theme.good } else { theme.cursor };
        self.stage.draw(page, field, view, 0.0, |canvas| {
            let (x, y) = field.corner(cursor);
            canvas.light(x, y, field.tile_width, field.tile_height, colour, 16);
            if Paint::at(level, cursor) != paint {
                ghost(canvas, &field, cursor, paint);
            }
            // Corners alone, so that what is on the tile can be seen.
            let (arm, right, bottom) = (field.scaled(3), x + field.tile_width - 1, y + field.tile_height - 1);
            for (x, dx, y, dy) in
                [(x, 1, y, 1), (right, -1, y, 1), (x, 1, bottom, -1), (right, -1, bottom, -1)]
            {
                canvas.line((x, y), (x + dx * (arm - 1), y), colour);
                canvas.line((x, y), (x, y + dy * (arm - 1)), colour);
            }
        });
        if !page.display.has_pixels() {
            self.write_cursor(page);
        }
        self.bind_keys(page);
        self.palette.draw_rack(page, rack, level);
        let tray = last_row(body);
        page.fill(tray, theme.raised);
        let under = format!(" {cursor} {} ", Paint::at(level, cursor));
        let rest = self.palette.draw_tray(page, tray);
        let rest =
            keyed(page, rest, Action::tell("fill", Message::Easel(EaselMessage::FillColumn)).key('f'), false);
        if rest.width >= under.len() as u16 {
            page.right(rest, &under, ink(theme.text));
        }
    }

    fn write_cursor(&self, surface: &mut Surface) {
        let (field, (x, top)) = (self.field, self.field.corner(self.cursor));
        let style = bold(surface.theme.cursor).add_modifier(Modifier::REVERSED);
        for y in (top..top + field.tile_height - 2).step_by(2) {
            surface.text(field.cells((x, y), 1), "[", style);
            surface.text(field.cells((x + field.tile_width - 1, y), 1), "]", style);
        }
    }

    fn bind_keys(&self, page: &mut Page<Message>) {
        let tell = |label, message| Action::tell(label, Message::Easel(message));
        page.bind(tell("paint", EaselMessage::Dab { erases: false }).code(KeyCode::Enter));
        page.bind(tell(if self.is_pressed { "lift" } else { "drag" }, EaselMessage::Press).key(' '));
        page.bind(
            tell("erase", EaselMessage::Dab { erases: true })
                .key('x')
                .code(KeyCode::Delete)
                .code(KeyCode::Backspace),
        );
        page.bind(tell("pick up", EaselMessage::PickUp).key('e').quiet());
        page.bind_arrows("move", |way| Message::Easel(EaselMessage::Move(way)));
    }
}
