//! The waves as a row of bars: what each has to spend, and what the written ones do spend.

use ratatui::layout::Rect;

use super::dial::{Dial, Face};
use super::message::{Message, SheetMessage};
use crate::content::{Level, Waves};
use crate::ui::surface::{bold, columns, ink, last_row, rows, selected};
use crate::ui::{Action, Page};

pub const KEY: &str = "waves.set";

pub fn dial() -> Dial {
    Dial { face: Face::Chart, ..Dial::line(KEY, "", None, Message::Close) }
}

/// Points the chart's dial at a wave.
pub fn aim(dial: &mut Dial, wave: u32, count: u32) {
    dial.turns = Some(
        [(wave + count - 2) % count + 1, wave % count + 1].map(|it| Message::Sheet(SheetMessage::Wave(it))),
    );
    dial.open = Message::Sheet(SheetMessage::Write(Some(wave)));
}

/// What the machines of a written wave cost.
pub fn written_cost(waves: &Waves, wave: u32) -> Option<i64> {
    let parts = waves.set.get(&wave)?.iter();
    Some(parts.map(|part| i64::from(part.send.def().at(1).cost) * i64::from(part.times.unwrap_or(1))).sum())
}

fn size_of(waves: &Waves, wave: u32) -> i64 {
    let budget = waves.budget_of(wave);
    written_cost(waves, wave).map_or(budget, |cost| if waves.top_up { cost.max(budget) } else { cost })
}

pub fn draw(page: &mut Page<Message>, (heading, area): (Rect, Rect), level: &Level, lit: u32) {
    let Some(waves) = &level.waves else { return };
    let theme = page.theme;
    let kind = if waves.set.contains_key(&lit) { "written" } else { "drawn" };
    page.right(heading, &format!("wave {lit}: {}, {kind} ", size_of(waves, lit)), ink(theme.text));
    page.fill(area, theme.panel);
    let pitch = ((area.width - 2) / waves.count as u16).clamp(3, 8);
    let in_view = u32::from((area.width - 2) / pitch).min(waves.count);
    let first = lit.saturating_sub(in_view / 2).clamp(1, waves.count - in_view + 1);
    let most = (first..first + in_view).map(|wave| size_of(waves, wave)).max().unwrap_or(1).max(1) as f64;
    for (slot, wave) in (0..).zip(first..first + in_view) {
        let column = columns(area, 1 + slot * pitch, pitch);
        let (bar, is_written) =
            (columns(rows(column, 0, column.height - 1), 0, pitch - 1), waves.set.contains_key(&wave));
        let colour = match is_written {
            _ if wave == lit => theme.accent,
            true => theme.gem,
            false => {
                if wave == waves.count {
                    theme.bad
                } else {
                    theme.good
                }
            }
        };
        // In eighths of a cell.
        let height = (size_of(waves, wave) as f64 / most * f64::from(bar.height * 8)).ceil() as u16;
        for up in 0..height.div_ceil(8).min(bar.height) {
            let glyph = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][usize::from((height - up * 8).min(8) - 1)];
            page.text(rows(bar, bar.height - 1 - up, 1), &glyph.repeat(bar.width.into()), ink(colour));
        }
        let label =
            if is_written && (wave < 10 || pitch > 3) { format!("{wave}*") } else { wave.to_string() };
        let style = if wave == lit {
            selected(&theme)
        } else if is_written {
            bold(theme.gem)
        } else {
            ink(theme.dim)
        };
        page.centre(columns(last_row(column), 0, (pitch - 1).max(label.len() as u16)), &label, style);
        let click = if wave == lit { SheetMessage::Write(Some(wave)) } else { SheetMessage::Wave(wave) };
        page.hotspot(column, Action::tell("", Message::Sheet(click)));
    }
}
