//! A climb in ASCII characters. Every thing has its own shape, so none needs colour.

use super::leaves::{CRUMBLE_TIME, bend, dropped};
use super::scene::{Pose, SPLASH_TIME, streaks};
use super::view::{BROWN, CREAM, DEW, GOLD, GREEN, PINK, SAGE, View, around};
use crate::arcade::springtail::{BEND_TIME, Climb, Footing, Leaf, Pest, Species, Way};
use crate::content::Rgb;
use crate::ui::Sketch;
use crate::ui::canvas::noise;

pub const MITE: &[&str] = &[" ,--. ", "(::::8", " //\\\\ "];
pub const SPIDER: &[&str] = &["/\\(X)/\\", "/ /^\\ \\"];
pub const FERN: &[&str] = &["(@", " )"];

fn figure(pose: Pose, faces: Way) -> &'static [&'static str] {
    match (pose, faces) {
        (Pose::Falling, Way::Right) => &[" __ \\/", "(%%)o)", " /|\\  "],
        (Pose::Falling, Way::Left) => &["\\/ __ ", "(o(%%)", "  /|\\ "],
        (Pose::Leaping, Way::Right) => &[" __ \\/", "(%%)o)", "/ '''"],
        (Pose::Leaping, Way::Left) => &["\\/ __ ", "(o(%%)", " ''' \\"],
        (Pose::Crouching, Way::Right) => &[" __ \\/", "(%%)o)"],
        (Pose::Crouching, Way::Left) => &["\\/ __ ", "(o(%%)"],
        (Pose::Flicking, Way::Right) => &[" __ ||", "(%%)o)", " /|\\  "],
        (Pose::Flicking, Way::Left) => &["|| __ ", "(o(%%)", "  /|\\ "],
        (Pose::Upturned, _) => &[" \\|/  ", "(%%)x)", " \"\" /\\"],
    }
}

pub fn draw(sketch: &mut Sketch, view: View, climb: &Climb, mark: Option<f32>) {
    let now = climb.time();
    for x in view.left..view.right {
        sketch.put(x, view.row(0.0), if noise(x, 3) % 4 == 0 { 'w' } else { '"' }, GREEN[1]);
        if let Some(height) = mark.filter(|_| x % 2 == 0) {
            sketch.put(x, view.row(height), '.', PINK);
        }
    }
    for gust in &climb.course.gusts {
        for (x, y, tail) in streaks(view, gust, now) {
            let streak = if gust.way == Way::Right { ")" } else { "(" }.repeat(tail as usize / 2);
            sketch.stand(&[&streak], (view.x(x), view.row(y)), SAGE);
        }
    }
    for leaf in climb.course.leaves.iter().filter(|leaf| leaf.footing != Footing::Ground) {
        draw_leaf(sketch, view, leaf, now);
    }
    climb.course.pests.iter().for_each(|pest| draw_pest(sketch, view, pest, now));
    for droplet in &climb.droplets {
        sketch.put(view.x(droplet.x), view.row(droplet.y), 'O', DEW);
    }
    for x in around(climb.springtail.x) {
        let at = (view.x(x), view.row(climb.springtail.y) - 1);
        sketch.stand(figure(Pose::of(climb), climb.springtail.faces), at, GOLD);
    }
    for y in 0..i32::from(view.area.height) {
        for x in (0..view.left).chain(view.right..i32::from(view.area.width)) {
            let edge = ['&', '%', '&', '8'][noise(x, y - view.row(0.0)) as usize % 4];
            sketch.put(x, y, if x == view.left - 1 || x == view.right { edge } else { ' ' }, GREEN[1]);
        }
    }
}

fn draw_leaf(sketch: &mut Sketch, view: View, leaf: &Leaf, now: f32) {
    if let Some(then) = leaf.landed_at.filter(|_| !leaf.holds()) {
        let at = (view.x(leaf.track.at(then)), view.row(leaf.y - dropped(now - then)) + 1);
        return sketch.stand(
            if now - then < CRUMBLE_TIME { &["` , . '", " . ` , "] } else { &[] },
            at,
            BROWN[0],
        );
    }
    let on = |along: f32| {
        (view.x(leaf.x_along(along, now)), view.row(leaf.y - leaf.dip(along) * bend(leaf, now, true)))
    };
    let length = view.length(leaf.width);
    for column in 0..=length {
        let glyph = match (column, leaf.points) {
            (0 | 1, _) => '-',
            (_, Way::Right) if column == length => '>',
            (_, Way::Left) if column == length => '<',
            _ if leaf.holds() => '=',
            _ => ['~', ':'][column as usize % 2],
        };
        let (x, y) = (on(0.0).0 + column * leaf.points.sign() as i32, on(column as f32 / length as f32).1);
        sketch.put(x, y, glyph, if leaf.holds() { GREEN[0] } else { BROWN[0] });
    }
    if leaf.footing == Footing::Fern {
        let ((x, y), age) = (on(Leaf::FERN_ALONG), leaf.sprung_at.map(|then| now - then));
        let is_sprung = matches!(age, Some(BEND_TIME..0.7));
        sketch.stand(if is_sprung { &[" ?", "\\|/", "\\|/"] } else { FERN }, (x, y - 1), CREAM);
    }
    if leaf.has_dew {
        let (x, y) = on(Leaf::DEW_ALONG);
        sketch.put(x, y - 1, 'O', DEW);
    }
}

fn draw_pest(sketch: &mut Sketch, view: View, pest: &Pest, now: f32) {
    let (x, y) = pest.at(now);
    let at = (view.x(x), view.row(y - 1.5));
    match (pest.hit_at, pest.species) {
        (None, Species::Mite) => sketch.stand(MITE, at, Rgb::hex(0xf06068)),
        (None, Species::Spider) => {
            (view.row(pest.up.from + pest.up.span + 10.0)..at.1).for_each(|y| sketch.put(at.0, y, ':', SAGE));
            sketch.stand(SPIDER, at, Rgb::hex(0xbda2f4));
        }
        (Some(then), _) if now - then < SPLASH_TIME => {
            sketch.stand(&[" o ' o ", "o     o", " o , o "], at, DEW)
        }
        (Some(_), _) => {}
    }
}
