//! How a level stands, in one row: for its player, and for anyone watching.

use ratatui::layout::Rect;

use crate::app::minutes;
use crate::battle::{UnitView, View};
use crate::content::{MachineId, Side, Time};
use crate::ui::canvas::color;
use crate::ui::surface::{Surface, bold, columns, ink, width_of};
use crate::ui::widgets::LEAF;

/// When the time left turns red.
const HURRY: Time = Time::secs(20);

/// Each of these draws at one end of a row, and gives the rest of it.
pub fn draw_purse(surface: &mut Surface, line: Rect, view: &View, side: Side) -> Rect {
    let sun = view.sun(side);
    let sun = if sun > 99_999 { format!("{}k", sun / 1000) } else { sun.to_string() };
    surface.text(line, &format!(" ☼{sun:<4} "), bold(surface.theme.sun))
}

/// The share of green, with a leaf at the share that earns one.
pub fn draw_green(surface: &mut Surface, line: Rect, view: &View, earns_leaves: bool) -> Rect {
    let (theme, has_scenery) = (surface.theme, surface.display.has_scenery());
    let cells = (surface.buffer.area.width / 8).min(20);
    let meter = columns(line, line.width.saturating_sub(cells), cells);
    // Cells fill by the same measure that places the leaf, so that the leaf's is full once it is earned.
    let filled = |percent: u8| u16::from(percent) * cells / 100;
    let target = earns_leaves.then(|| filled(view.level.green).max(1) - 1);
    let is_earned = view.leaves.is_green_enough;
    for cell in 0..meter.width {
        let is_green =
            if target == Some(cell) { view.green >= view.level.green } else { cell < filled(view.green) };
        let colour = if is_green { theme.good.mix(theme.background, 30) } else { theme.border };
        let (glyph, style) = match (target == Some(cell), has_scenery) {
            (true, true) => {
                (LEAF, bold(if is_earned { theme.background } else { theme.good }).bg(color(colour)))
            }
            (true, false) => (LEAF, bold(if is_earned { theme.good } else { theme.text })),
            (false, true) => (" ", ink(colour).bg(color(colour))),
            (false, false) => {
                (if is_green { "━" } else { "─" }, ink(if is_green { theme.good } else { theme.dim }))
            }
        };
        surface.text(columns(meter, cell, 1), glyph, style);
    }
    let style = if earns_leaves && is_earned { bold(theme.good) } else { ink(theme.text) };
    surface.right(columns(line, 0, line.width - meter.width), &format!(" Green {}% ", view.green), style)
}

/// Its bar is notched where it changes its ways.
fn draw_boss(surface: &mut Surface, line: Rect, boss: &UnitView) -> Rect {
    let (theme, def) = (surface.theme, boss.kind.def());
    let rest = surface.spans(line, &[(&def.name, bold(theme.bad)), (" ", ink(theme.text))]);
    let bar = columns(rest, 0, rest.width.min(surface.buffer.area.width / 4));
    surface.gauge(bar, boss.health.max(0) as u32, boss.stats.health as u32, theme.bad);
    for percent in def.phases() {
        surface.text(columns(bar, bar.width * u16::from(percent) / 100, 1), "┃", ink(theme.text));
    }
    columns(rest, bar.width + 1, u16::MAX)
}

/// The goal and the limits.
pub fn draw_goal(surface: &mut Surface, line: Rect, view: &View) -> Rect {
    let (theme, mut rest) = (surface.theme, line);
    if let Some(left) = view.time_left() {
        let colour = if left <= HURRY { theme.bad } else { theme.accent };
        rest = surface.text(rest, &format!("{} left ", minutes(left.whole_secs() as u64)), bold(colour));
    }
    if let Some(most) = view.level.lose.plants {
        rest = surface.text(rest, &format!("Lost {}/{most} ", view.plants_lost), bold(theme.bad));
    }
    if let Some(boss) = view.boss() {
        return draw_boss(surface, rest, boss);
    }
    if view.ticking_in_all > 0 {
        rest = surface.text(rest, &format!("{} ticking  ", view.ticking_in_all), bold(theme.bad));
    }
    let Some(progress) = view.progress else { return rest };
    rest = surface.text(
        rest,
        &format!("{} {}/{} ", progress.what, progress.done, progress.needed),
        bold(theme.text),
    );
    let gauge = surface.buffer.area.width.saturating_sub(90).min(60) / 4;
    surface.gauge(columns(rest, 0, gauge), progress.done, progress.needed, theme.text);
    columns(rest, gauge + 1, u16::MAX)
}

/// Each kind of machine in the next wave, and how many of it; the most first.
pub fn tally(view: &View) -> Vec<(MachineId, usize)> {
    let mut kinds: Vec<(MachineId, usize)> = Vec::new();
    for coming in &view.coming {
        match kinds.iter_mut().find(|kind| kind.0 == coming.machine) {
            Some(kind) => kind.1 += 1,
            None => kinds.push((coming.machine, 1)),
        }
    }
    kinds.sort_by_key(|kind| std::cmp::Reverse(kind.1));
    kinds
}

/// The next wave: as many of its machines by name as there is room for, and the rest as a number.
pub fn draw_next(surface: &mut Surface, line: Rect, view: &View) -> Rect {
    let (theme, kinds) = (surface.theme, tally(view));
    let when = view.wave_wait.map_or("Next: ".into(), |wait| format!("In {}s: ", wait.whole_secs()));
    let naming = |named: usize| {
        let name = |&(machine, count): &(MachineId, usize)| match count {
            1 => machine.to_string(),
            _ => format!("{machine}×{count}"),
        };
        let names = kinds[..named].iter().map(name).collect::<Vec<_>>().join(", ");
        match kinds[named..].iter().map(|kind| kind.1).sum() {
            0 => format!("{names} "),
            1 if named == 0 => "1 machine ".into(),
            others if named == 0 => format!("{others} machines "),
            others => format!("{names} +{others} "),
        }
    };
    let fitting =
        (0..=kinds.len()).rev().map(naming).find(|names| width_of(&when) + width_of(names) <= line.width);
    match fitting.filter(|_| !kinds.is_empty()) {
        Some(names) => surface.spans(line, &[(&when, ink(theme.dim)), (&names, ink(theme.text))]),
        None => line,
    }
}

/// All of it, with nothing to click.
pub fn draw_standing(surface: &mut Surface, line: Rect, view: &View) {
    surface.fill(line, surface.theme.background);
    let rest = draw_purse(surface, columns(line, 0, line.width - 1), view, view.level.solo_side());
    let rest = draw_green(surface, rest, view, false);
    let rest = draw_goal(surface, rest, view);
    draw_next(surface, rest, view);
}
