//! The tools that are held: on the shed's wall, and on a rail beside the seeds.

use ratatui::layout::Rect;

use super::{paint_shelf, picture, shed_wall};
use crate::content::{MAX_TOOLS, Named, ToolId};
use crate::ui::canvas::Brush;
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, rows, width_of};
use crate::ui::{Action, Page};

const ACROSS: u16 = 2;
/// The size of the pictures on the rail.
const SMALL: u16 = 8;

/// Opens over the screen, and says what each tool does. `close` takes Esc.
pub fn tool_wall<M>(page: &mut Page<M>, tools: &[ToolId], close: Action<M>) {
    let (theme, art) = (page.theme, page.art_size().min(12));
    let (shelves, tall) = ((tools.len() as u16).div_ceil(ACROSS).max(1), art as u16 / 2 + 1);
    let title = format!("Tools: {} of {MAX_TOOLS} hooks", tools.len());
    let inside = page.dialog(&title, art as u16 * 10, shelves * tall + 3);
    let (wall, wide) = (rows(inside, 0, shelves * tall), inside.width / ACROSS);
    shed_wall(page, wall, |canvas| {
        for (_, index) in tools.iter().zip(0..) {
            let (x, below) = (index % ACROSS * wide, (index / ACROSS + 1) * tall - 1);
            paint_shelf(canvas, x.into(), i32::from(below) * 2, art + 1);
        }
    });
    if tools.is_empty() {
        page.centre(row(wall, 1), "Bare hooks, and the outline of a spade.", ink(theme.dim));
    }
    for (index, tool) in (0..).zip(tools) {
        let (def, cell) =
            (tool.def(), columns(rows(wall, index / ACROSS * tall, tall), index % ACROSS * wide, wide));
        let face = columns(rows(cell, 0, tall - 1), 0, art as u16 + 1);
        picture(page, face, def.sprite.name(), art, Brush::default());
        let words = columns(cell, face.width + 1, wide.saturating_sub(face.width + 1));
        page.text(words, tool.name(), bold(theme.accent));
        let below = page.paragraph(rows(words, 1, u16::MAX), &def.about, ink(theme.text));
        if page.is_roomy() {
            page.paragraph(rows(below, 0, below.height.saturating_sub(1)), &def.note, ink(theme.dim));
        }
    }
    page.buttons(last_row(inside), vec![close.code(crossterm::event::KeyCode::Esc)]);
}

/// As many as fit at the right of an area, the newest first: pictures if it is deep enough, and otherwise names.
pub fn tool_rail(surface: &mut Surface, area: Rect, tools: &[ToolId]) {
    let (style, mut newest) = (ink(surface.theme.dim), tools.iter().rev().peekable());
    if area.height >= SMALL / 2 {
        for (tool, place) in newest.zip(1..=area.width / (SMALL + 1)) {
            let hook = columns(area, area.width - place * (SMALL + 1), SMALL + 1);
            picture(surface, hook, tool.def().sprite.name(), SMALL.into(), Brush::default());
        }
        return;
    }
    for mut line in area.rows() {
        while let Some(tool) = newest.next_if(|tool| width_of(tool.name()) + 3 <= line.width) {
            line = surface.right(line, &format!("· {tool} "), style);
        }
    }
}
