//! The calendar: the seasons side by side, with each boss still to come, and the goose at the month in hand.

use std::ops::Range;

use ratatui::layout::Rect;

use super::Message;
use crate::content::{Air, MONTHS, SeasonId, Sprite};
use crate::ui::Page;
use crate::ui::canvas::{BLACK, Brush, Canvas, noise};
use crate::ui::surface::{bold, centred, columns, ink, last_row, rows, selected};
use crate::ui::widgets::{Dusk, paint_air, picture};
use crate::year::{Run, almanac};

/// Fills some columns of a canvas with a season's sky, its air and its turf.
pub fn paint_season(canvas: &mut Canvas, across: Range<i32>, season: SeasonId, air: Option<&Air>) {
    let (scenery, horizon) = (&season.def().scenery, canvas.height - 2);
    let (zenith, glow) = scenery.sky.unwrap_or((BLACK, scenery.green));
    let turf = scenery.turf.unwrap_or(Dusk::GRASS);
    canvas.pattern(across.start, 0, across.len() as i32, canvas.height, |x, y| match horizon - y {
        ..0 => turf.mix(scenery.green, 55),
        0 => turf,
        1 if noise(x, 1) % 5 == 0 => turf,
        _ => zenith.mix(glow, (y + 1).pow(2) * 5 / (horizon.pow(2) + 1) * 17),
    });
    air.or(season.def().air.as_ref()).into_iter().for_each(|air| paint_air(canvas, across.clone(), air, 0.0));
}

/// The columns of some months.
fn span(area: Rect, months: Range<usize>) -> Rect {
    let edge = |month: usize| (usize::from(area.width) * month / MONTHS) as u16;
    columns(area, edge(months.start), edge(months.end) - edge(months.start))
}

/// Each season, with the months that it runs for.
fn seasons() -> Vec<(SeasonId, Range<usize>)> {
    let months: Vec<usize> = (0..MONTHS).collect();
    let season = |month: usize| almanac().season(month as u32);
    let runs = months.chunk_by(|&a, &b| season(a) == season(b));
    runs.map(|run| (season(run[0]), run[0]..run[0] + run.len())).collect()
}

fn paint_view(page: &mut Page<Message>, view: Rect, now: Option<usize>) {
    let (art, mut canvas) = (page.art_size(), Canvas::new(view, BLACK));
    let across = |months| {
        let area = span(view, months);
        i32::from(area.x - view.x)..i32::from(area.right() - view.x)
    };
    let ground = canvas.height - 1;
    for (season, months) in seasons() {
        paint_season(&mut canvas, across(months), season, None);
    }
    // A small window has no room for a boss beside each tree.
    for (month, level) in
        almanac().months.iter().enumerate().skip(now.unwrap_or(0)).filter(|_| page.is_roomy())
    {
        let Some(sprite) = level.boss.map(|boss| Sprite::get(boss.sprite(), art / 2)) else { continue };
        let foot = (across(month..month + 1).end - sprite.width / 2 - 1, ground - 1);
        canvas.stamp(sprite, foot, Brush { fade: 35, ..Brush::tinted(BLACK, 45) });
    }
    for (season, months) in seasons() {
        let tree = Sprite::get(season.def().sprite.name(), art);
        let (Range { start, end }, aside) =
            (across(months), if page.is_roomy() { tree.width / 2 } else { 0 });
        canvas.stamp(tree, ((start + end) / 2 - aside, ground), Brush::default());
    }
    if let Some(here) = now.map(|month| across(month..month + 1)) {
        let brush = Brush { halo: Some(BLACK.mix(Dusk::GREEN, 50)), ..Brush::default() };
        canvas.stamp(Sprite::get("goose", art), ((here.start + here.end) / 2, canvas.height), brush);
    }
    page.show(view, &canvas);
}

/// Draws it along the top of an area, and gives the rows that it took.
pub fn draw(page: &mut Page<Message>, area: Rect, run: Option<&Run>) -> u16 {
    let (theme, art) = (page.theme, page.art_size());
    let calendar = rows(area, 0, art as u16 / 2 + 2 + u16::from(page.is_roomy()));
    let (view, now) = (rows(calendar, 0, calendar.height - 1), run.map(|run| run.survived as usize % MONTHS));
    page.fill(calendar, theme.background);
    if page.display.has_scenery() {
        paint_view(page, view, now);
    } else {
        for (season, months) in seasons() {
            let part = span(view, months);
            picture(page, rows(part, 0, part.height - 1), season.def().sprite.name(), art, Brush::default());
            page.centre(last_row(part), &season.def().name, ink(theme.dim));
        }
    }
    for (month, level) in almanac().months.iter().enumerate() {
        let (stake, name) = (span(last_row(calendar), month..month + 1), level.name.chars().take(3));
        let (mark, style) = match now {
            Some(now) if month < now => ("✓", ink(theme.good)),
            Some(now) if month == now && run.is_some_and(Run::is_over) => ("×", bold(theme.bad)),
            Some(now) if month == now => ("▸", selected(&theme)),
            _ if level.boss.is_some() => ("!", ink(theme.text)),
            _ => (" ", ink(theme.dim)),
        };
        page.text(centred(stake, 5, 1), &format!("{mark}{} ", String::from_iter(name)), style);
    }
    calendar.height
}
