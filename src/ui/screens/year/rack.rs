//! What a run holds: its seeds, its tools and its geese.

use ratatui::layout::Rect;

use super::{Dialog, Message};
use crate::content::{MAX_TOOLS, Named, PlantId};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{mark, paint_shelf, picture, shed_wall};
use crate::ui::{Action, Page};
use crate::year::{MAX_SEEDS, Run};

/// The size of the pictures on the shelf.
const SMALL: u16 = 8;

fn draw_shelf(page: &mut Page<Message>, shelf: Rect, run: &Run) {
    shed_wall(page, shelf, |canvas| paint_shelf(canvas, 0, canvas.height - 1, canvas.width));
    let pitch = (shelf.width / (run.seeds.len() + run.tools.len() + 1) as u16).min(SMALL + 3);
    let gem = page.theme.gem;
    let slot = |index: usize| columns(shelf, index as u16 * pitch, pitch);
    for (index, &(plant, level)) in run.seeds.iter().enumerate() {
        picture(page, slot(index), plant.sprite(), SMALL.into(), Brush::default());
        if level > 1 {
            mark(page, last_row(slot(index)), &level.to_string(), gem);
        }
    }
    for (tool, back) in run.tools.iter().rev().zip(1..) {
        let hook = columns(shelf, shelf.width.saturating_sub(back * pitch), pitch);
        picture(page, hook, tool.def().sprite.name(), SMALL.into(), Brush::default());
    }
}

/// Draws them along the bottom of an area, and gives what is left above.
pub fn draw(page: &mut Page<Message>, area: Rect, run: &Run) -> Rect {
    let (theme, has_shelf) = (page.theme, page.is_roomy());
    let above = area.height - if has_shelf { SMALL / 2 + 1 } else { 2 };
    let rack = rows(area, above, u16::MAX);
    page.fill(rack, theme.panel);
    page.hotspot(rack, Action::tell("tools", Message::Open(Dialog::Tools)).key('t'));
    let (key, words) = (bold(theme.accent), ink(theme.text));
    let lines = centred(rack, rack.width - 2, rack.height);
    let geese = format!("  Geese {}  Seed {}", run.geese(), run.seed);
    if has_shelf {
        draw_shelf(page, rows(rack, 0, SMALL / 2), run);
        let line = last_row(lines);
        page.spans(line, &[("Seeds ", key), (&format!("{} of {MAX_SEEDS}", run.seeds.len()), words)]);
        page.centre(line, &geese, ink(theme.dim));
        let rest = page.right(line, &format!("{} of {MAX_TOOLS}", run.tools.len()), words);
        page.right(rest, "Tools ", key);
    } else {
        let named = |&(plant, level): &(PlantId, u8)| {
            if level > 1 { format!("{plant} {level}") } else { plant.to_string() }
        };
        let seeds: Vec<String> = run.seeds.iter().map(named).collect();
        let tools: Vec<&str> = run.tools.iter().map(|tool| tool.name()).collect();
        page.spans(lines, &[("Seeds ", key), (&seeds.join(", "), words)]);
        let rest = page.right(row(lines, 1), &geese, ink(theme.dim));
        page.spans(
            rest,
            &[("Tools ", key), (&if tools.is_empty() { "none yet".into() } else { tools.join(", ") }, words)],
        );
    }
    rows(area, 0, above)
}
