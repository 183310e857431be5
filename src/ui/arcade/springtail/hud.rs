//! What is written on the hedge during a run: the figures, the night's gauge, and a word of advice.

use ratatui::layout::Rect;

use super::view::{CREAM, DEW, GOLD, PINK, SAGE, SHADE, View};
use super::{Message, sky};
use crate::app::climbing::{Climbing, Input};
use crate::app::minutes;
use crate::arcade::springtail::{Climb, MOST_DEW, VIEW, Way};
use crate::content::Rgb;
use crate::ui::canvas::color;
use crate::ui::surface::{Surface, bold, centred, columns, ink, last_row, row, rows};
use crate::ui::{Action, Page};

/// A player who has been this high, in millimetres, needs no lessons.
const SCHOOLED: u32 = 300;

/// The columns to write in on each side of the course, clear of the hedge's edge.
pub fn margins(view: View) -> [Rect; 2] {
    let [left, _, right] = view.parts();
    let edge = if left.width > 12 { (view.length(3.0) as u16).min(left.width - 10) } else { 2 };
    let width = (left.width - edge).min(16);
    [columns(left, left.width - edge - width, width), columns(right, edge, width)]
}

pub fn centimetres(millimetres: u32) -> String {
    format!("{} cm", millimetres / 10)
}

/// A name over its figure, at the top of an area. Gives the area below.
pub fn entry(surface: &mut Surface, area: Rect, name: &str, figure: &str, colour: Rgb) -> Rect {
    write(surface, row(area, 0), name, ink(SAGE));
    write(surface, row(area, 1), figure, bold(colour));
    rows(area, 3 + u16::from(surface.is_roomy()), u16::MAX)
}

/// On plain shade, so that the foliage does not flicker behind it.
pub fn write(surface: &mut Surface, area: Rect, text: &str, style: ratatui::style::Style) {
    surface.centre(area, text, style.bg(color(SHADE)));
}

pub fn draw(page: &mut Page<Message>, view: View, climbing: &Climbing, flick_key: &str) {
    let ([left, right], climb, best) = (margins(view), &climbing.climb, climbing.best);
    let rest = entry(page, rows(left, 1, u16::MAX), "Score", &climb.score().to_string(), GOLD);
    let rest = entry(page, rest, "Height", &centimetres(climb.height()), CREAM);
    let name = if climbing.daily.is_some() { "Today" } else { "Best" };
    let rest = entry(page, rest, name, &best.score.max(climb.score()).to_string(), CREAM);
    let rest = entry(page, rest, "Time", &minutes(climb.length().as_secs()), CREAM);
    let drops: Vec<_> =
        (0..MOST_DEW).map(|slot| if slot < climb.springtail.dew { "●" } else { "○" }).collect();
    entry(page, rest, "Dew", &drops.join(" "), DEW);
    page.chip(centred(row(left, left.height - 2), 9, 1), Action::tell("Pause", Input::Pause.into()), false);
    write(page, row(right, 1), sky::name_of(sky::night_at(climb.peak)), bold(CREAM));
    draw_gauge(page, centred(rows(right, 3, right.height - 5), 9, u16::MAX), climb.peak, best.height);
    if let Some(day) = climbing.daily {
        write(page, last_row(right), &day.format("%-d %b").to_string(), ink(SAGE));
    }
    let course = view.parts()[1];
    let mark = u16::try_from(view.row(best.height as f32) - 1).ok().filter(|_| best.height > 0);
    if let Some(line) = mark {
        let label = format!("best {}", centimetres(best.height));
        page.right(columns(row(course, line), 0, course.width - 3), &label, ink(PINK));
    }
    if let Some(advice) = advice(climb, best.height < SCHOOLED && climb.height() < SCHOOLED, flick_key) {
        write(page, row(course, 0), &format!(" {advice} "), ink(CREAM));
    }
}

/// The night from dusk at the bottom to dawn at the top, with how far this run and the best have come.
fn draw_gauge(surface: &mut Surface, area: Rect, height: f32, best: u32) {
    let level = |height: f32| ((1.0 - sky::night_at(height)) * f32::from(area.height - 1)).round() as u16;
    let bar = columns(area, 2, 2);
    if surface.display.has_scenery() {
        surface.paint(bar, |canvas| {
            for y in 0..canvas.height {
                let (_, horizon) = sky::colours(1.0 - y as f32 / (canvas.height - 1) as f32);
                canvas.block(0, y, 2, 1, horizon.mix(CREAM, 8));
            }
        });
    } else {
        (0..bar.height).for_each(|line| write(surface, row(bar, line), "││", ink(SAGE)));
    }
    write(surface, columns(row(area, level(height)), 1, 1), "▸", bold(GOLD));
    if best > 0 {
        write(surface, columns(row(area, level(best as f32)), 4, 5), "◂best", ink(PINK));
    }
}

/// What most needs saying now. A novice is taught each thing as it comes into sight.
fn advice(climb: &Climb, is_novice: bool, flick_key: &str) -> Option<String> {
    let (it, now) = (&climb.springtail, climb.time());
    let is_in_sight = |y: f32| (it.y..climb.camera + VIEW).contains(&y);
    let sees_pest =
        climb.course.pests.iter().any(|pest| pest.hit_at.is_none() && is_in_sight(pest.at(now).1));
    let sees_dew = climb.course.leaves.iter().any(|leaf| leaf.has_dew && is_in_sight(leaf.y + 8.0));
    let advice = match climb.gust().filter(|gust| gust.age(now).is_some()).map(|gust| gust.way) {
        _ if climb.fate().is_some() => return None,
        _ if it.dew == 0 && it.dry_at.is_some_and(|then| now - then < 1.5) => {
            "No dew. It gathers at the tips of leaves."
        }
        Some(Way::Left) => "««« Gust",
        Some(Way::Right) => "Gust »»»",
        None if !is_novice => return None,
        None if sees_pest && it.dew > 0 => {
            return Some(format!("Get under it, and flick dew with {flick_key}."));
        }
        None if sees_pest => "It bites. Go round, or find some dew.",
        None if it.perch.y == 0.0 => "Steer on to the green leaves: ← → or the mouse.",
        None if sees_dew && it.dew == 0 => "Touch a drop of dew to carry it.",
        None if it.perch.dip > 2.0 => "Tips bend. Land by the stalk to leap higher.",
        None => return None,
    };
    Some(advice.to_owned())
}
