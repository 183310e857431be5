//! A whole game along the width of the window: its waves and losses, its ground, and how many machines were on it.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::content::{Rgb, Time};
use crate::replays::{Mark, Moment, Recording};
use crate::ui::canvas::{Canvas, color};
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, rows, selected, width_of};
use crate::ui::widgets::Dusk;

const CROWD: Rgb = Rgb::hex(0x9aa0b4);
/// The fewest machines that fill the chart.
const FULL_CROWD: u8 = 6;

#[derive(Clone, Copy, Default)]
pub struct Timeline {
    /// With more than one row, the marks are in the first and a chart is under them.
    pub area: Rect,
    start: Time,
    length: Time,
}

fn sign(moment: Moment) -> String {
    match moment {
        Moment::Wave(number) => number.min(99).to_string(),
        Moment::PlantLost(_) => "×".into(),
        Moment::BossChanged => "◆".into(),
        Moment::Goose { .. } | Moment::SocketTaken { .. } => "!".into(),
    }
}

impl Timeline {
    pub fn new(area: Rect, recording: &Recording) -> Self {
        Self { area, start: recording.start(), length: recording.end() - recording.start() }
    }

    fn last_column(&self) -> i64 {
        i64::from(self.area.width.max(2) - 1)
    }

    /// The time at a column of the window, or at the nearer end.
    pub fn time_at(&self, column: u16) -> Time {
        let along = i64::from(column.saturating_sub(self.area.x)).min(self.last_column());
        self.start + Time((i64::from(self.length.0) * along / self.last_column()) as i32)
    }

    /// From its own left edge.
    fn column_of(&self, time: Time) -> u16 {
        let length = i64::from(self.length.0.max(1));
        ((i64::from((time - self.start).0) * self.last_column() + length / 2) / length) as u16
    }

    /// Each mark that has room, with its cells. Any but a lost plant moves aside if its own is taken.
    fn placed(&self, recording: &Recording) -> Vec<(Rect, Mark)> {
        let (line, mut marks) = (row(self.area, 0), recording.marks.clone());
        marks.sort_by_key(|mark| Reverse(mark.moment));
        let mut placed: Vec<(Rect, Mark)> = Vec::new();
        for mark in marks {
            let width = width_of(&sign(mark.moment));
            let left = self.column_of(mark.at).min(line.width.saturating_sub(width));
            let aside =
                if matches!(mark.moment, Moment::PlantLost(_)) { left } else { left.saturating_sub(1) };
            let is_free = |cells: &Rect| {
                placed.iter().all(|(taken, other)| {
                    // Two numbers that touched would read as one.
                    let gap =
                        u16::from(matches!((mark.moment, other.moment), (Moment::Wave(_), Moment::Wave(_))));
                    cells.right() + gap <= taken.left() || taken.right() + gap <= cells.left()
                })
            };
            let cells = [left, aside].map(|left| columns(line, left, width)).into_iter().find(is_free);
            placed.extend(cells.map(|cells| (cells, mark)));
        }
        placed
    }

    /// The mark that is shown at a column of the window.
    pub fn mark_at(&self, column: u16, recording: &Recording) -> Option<Mark> {
        let mut placed = self.placed(recording).into_iter();
        placed.find(|(cells, _)| (cells.left()..cells.right()).contains(&column)).map(|(_, mark)| mark)
    }

    pub fn draw(&self, surface: &mut Surface, recording: &Recording, now: Time) {
        let (theme, head) = (surface.theme, self.column_of(now));
        let is_chart = self.area.height > 1 && surface.display.has_scenery();
        surface.fill(self.area, theme.background);
        let pointer = columns(last_row(self.area), head, 1);
        if is_chart {
            self.paint_chart(surface, recording, head);
        } else {
            self.write_bar(surface, recording, head);
            surface.text(pointer, "▸", selected(&theme));
        }
        for (cells, Mark { moment, .. }) in self.placed(recording) {
            let colour = match moment {
                Moment::Wave(_) => theme.text,
                Moment::PlantLost(_) => theme.bad,
                Moment::BossChanged => theme.gem,
                Moment::Goose { .. } | Moment::SocketTaken { .. } => theme.sun,
            };
            // A mark stands in for the pointer, which would hide half of a number.
            let style = if cells.intersects(pointer) { selected(&theme) } else { bold(colour) };
            surface.text(cells, &sign(moment), style);
        }
    }

    /// The more of the lawn was green, the greener. What is still to come is in the dark.
    fn ground(&self, recording: &Recording, x: u16, head: u16, dark: Rgb) -> Rgb {
        let green = recording.pulse(self.time_at(self.area.x + x)).green;
        Dusk::TARMAC.mix(CROWD, 20).mix(Dusk::GRASS, green.into()).mix(dark, if x <= head { 0 } else { 62 })
    }

    fn write_bar(&self, surface: &mut Surface, recording: &Recording, head: u16) {
        let theme = surface.theme;
        for x in 0..self.area.width {
            let ground = self.ground(recording, x, head, theme.background).mix(theme.background, 45);
            let (glyph, style) = match (surface.display.has_scenery(), x <= head) {
                (true, _) => (" ", Style::new().bg(color(ground))),
                (false, true) => ("━", ink(theme.good)),
                (false, false) => ("─", ink(theme.dim)),
            };
            surface.text(columns(last_row(self.area), x, 1), glyph, style);
        }
    }

    fn paint_chart(&self, surface: &mut Surface, recording: &Recording, head: u16) {
        let (theme, area) = (surface.theme, rows(self.area, 1, u16::MAX));
        let crowd = |x: u16| recording.pulse(self.time_at(self.area.x + x)).machines;
        let most = i32::from((0..area.width).map(crowd).fold(FULL_CROWD, u8::max));
        let mut canvas = Canvas::new(area, theme.background);
        let floor = canvas.height - 1;
        for x in 0..area.width {
            let (column, strength) = (i32::from(x), if x <= head { 70 } else { 28 });
            // In hundredths of a pixel: the top one is as bright as it is full.
            let height = i32::from(crowd(x)) * floor * 100 / most;
            for up in 0..floor {
                canvas.wash(
                    column,
                    floor - 1 - up,
                    1,
                    1,
                    CROWD,
                    (height - up * 100).clamp(0, 100) * strength / 100,
                );
            }
            canvas.fill(column, floor, 1, 1, self.ground(recording, x, head, theme.background));
        }
        canvas.fill(head.into(), 0, 1, canvas.height, theme.accent);
        surface.show(area, &canvas);
    }
}
