//! A climb in pixels, from the sky at the back to the springtail in front.

use super::leaves::{self, dropped};
use super::view::{CREAM, DEW, PINK, SAGE, SHADE, View, around};
use super::{hedge, sky};
use crate::arcade::springtail::{Climb, Footing, Gust, HEIGHT, Pest, Species, WIDTH, Way};
use crate::content::Rgb;
use crate::ui::Display;
use crate::ui::canvas::{Brush, Canvas, noise};

/// How long things take, in seconds.
pub const SPLASH_TIME: f32 = 0.8;
const FLICK_POSE: f32 = 0.22;
const LEAP_POSE: f32 = 0.3;
const TWIG: Rgb = Rgb::hex(0x3c3034);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Falling,
    Crouching,
    /// With its tail sprung.
    Leaping,
    Flicking,
    Upturned,
}

impl Pose {
    pub fn of(climb: &Climb) -> Self {
        let (it, now) = (&climb.springtail, climb.time());
        match it.flicked_at {
            _ if climb.fate().is_some() => Self::Upturned,
            Some(then) if now - then < FLICK_POSE => Self::Flicking,
            _ if it.is_perched() => Self::Crouching,
            _ if now - it.perch.at < LEAP_POSE || it.apex() - it.y > HEIGHT * 2.0 => Self::Leaping,
            _ => Self::Falling,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Falling => "",
            Self::Crouching => "crouch",
            Self::Leaping => "leap",
            Self::Flicking => "flick",
            Self::Upturned => "upturned",
        }
    }
}

/// The streaks of a gust in sight: where each one's head is, and how long its tail. A stirring has only specks.
pub fn streaks(view: View, gust: &Gust, now: f32) -> impl Iterator<Item = (f32, f32, f32)> {
    let age = gust.age(now);
    let heights = (gust.bottom as i32..gust.top as i32).step_by(3).filter(move |&y| view.shows(y as f32));
    heights.filter_map(move |y| {
        let blown = (age? - Gust::STIRRING).max(0.0);
        let flown = (age? * 14.0 + blown * gust.speed * 3.0) * (0.8 + (noise(y, 8) % 40) as f32 / 100.0);
        let x = ((noise(y, 7) % 100) as f32 + flown * gust.way.sign()).rem_euclid(WIDTH + 12.0) - 6.0;
        Some((x, y as f32, 2.0 + gust.wind(now).abs() / gust.speed * (4 + noise(y, 9) % 5) as f32))
    })
}

/// `mark` is the height to beat.
pub fn paint(view: View, climb: &Climb, mark: Option<f32>, display: Display) -> Canvas {
    let (mut canvas, now) = (Canvas::new(view.area, SHADE), climb.time());
    let in_sight =
        || climb.course.leaves.iter().filter(|leaf| leaf.footing != Footing::Ground && view.shows(leaf.y));
    if display.has_scenery() {
        sky::paint(&mut canvas, view, sky::night_at(climb.peak));
        hedge::paint_behind(&mut canvas, view);
        in_sight().for_each(|leaf| leaves::paint_twig(&mut canvas, view, leaf, now));
    }
    hedge::paint_ground(&mut canvas, view);
    mark.into_iter().for_each(|height| paint_mark(&mut canvas, view, height));
    for gust in &climb.course.gusts {
        for (x, y, tail) in streaks(view, gust, now) {
            let ((x, y), length) = (view.at((x, y)), view.length(tail));
            canvas.wash(if gust.way == Way::Right { x - length } else { x }, y, length, 1, CREAM, 30);
            canvas.wash(x, y, 1, 1, CREAM, 35);
        }
    }
    in_sight().for_each(|leaf| leaves::paint(&mut canvas, view, leaf, now, display.calm));
    for pest in climb.course.pests.iter().filter(|pest| view.shows(pest.up.from)) {
        paint_pest(&mut canvas, view, pest, now);
    }
    for droplet in &climb.droplets {
        let (x, y) = view.at((droplet.x, droplet.y));
        canvas.wash(x, y, 1, view.length(5.0), DEW, 40);
        canvas.stamp_centred(view.sprite("springtail-dew", ""), (x, y), Brush::default());
    }
    paint_springtail(&mut canvas, view, climb);
    hedge::paint_sides(&mut canvas, view, display.has_scenery());
    canvas
}

/// A length of garden twine, tied across the hedge.
fn paint_mark(canvas: &mut Canvas, view: View, height: f32) {
    for x in (view.left..view.right).step_by(3) {
        canvas.block(x, view.y(height), 2, 1, PINK.mix(SHADE, 25));
    }
}

fn paint_pest(canvas: &mut Canvas, view: View, pest: &Pest, now: f32) {
    let (x, y) = pest.at(now);
    let name = match pest.species {
        Species::Mite => {
            let (left, level) = view.at((pest.across.from - 4.0, y - 2.5));
            canvas.fill(left, level, view.length(pest.across.span + 8.0), 1, TWIG);
            canvas.fill(left - 2, level + 1, 2, 1, TWIG);
            "springtail-mite"
        }
        Species::Spider => {
            let top = view.at((pest.across.middle(), pest.up.from + pest.up.span + 10.0));
            canvas.line(top, view.at((x, y)), SAGE.mix(SHADE, 35));
            for (dx, dy) in [(-4.0, 2.0), (4.0, 2.0), (0.0, 3.0)] {
                canvas.line(top, (top.0 + view.length(dx), top.1 - view.length(dy)), SAGE.mix(SHADE, 55));
            }
            "springtail-spider"
        }
    };
    let flip = pest.across.at(now + 0.02) < x;
    let Some(age) = pest.hit_at.map(|then| now - then) else {
        let pose = if (now * 5.0) as i32 % 2 == 0 { "" } else { "step" };
        return canvas.stamp_centred(
            view.sprite(name, pose),
            view.at((x, y)),
            Brush { flip, ..Brush::default() },
        );
    };
    if age < SPLASH_TIME {
        let fade = (age / SPLASH_TIME * 100.0) as i32;
        let soaked = Brush { turns: 2, fade, ..Brush::tinted(DEW, 45) };
        canvas.stamp_centred(view.sprite(name, ""), view.at((x, y - dropped(age) * 0.6)), soaked);
        for spray in 0..10 {
            let (sin, cos) = (spray as f32 * 0.63).sin_cos();
            let (x, y) =
                view.at((x + cos * (3.0 + age * 16.0), y + sin * (3.0 + age * 16.0) - 14.0 * age * age));
            canvas.wash(x, y, 1, 1, DEW, 100 - fade);
        }
    }
}

fn paint_springtail(canvas: &mut Canvas, view: View, climb: &Climb) {
    let (it, pose) = (&climb.springtail, Pose::of(climb));
    let sprite = view.sprite("springtail-creature", pose.name());
    // It carries its dew as one bead on its back.
    let back = it.y + if pose == Pose::Crouching { HEIGHT - 2.0 } else { HEIGHT };
    let (width, height) = (view.length(1.0 + it.dew as f32 * 0.7), view.length(0.4 + it.dew as f32 * 0.55));
    for x in around(it.x) {
        canvas.stamp(sprite, view.at((x, it.y)), Brush { flip: it.faces == Way::Left, ..Brush::default() });
        if it.dew > 0 && pose != Pose::Upturned {
            let (left, top) = (view.x(x - 2.0 * it.faces.sign()) - width / 2, view.y(back) - height);
            canvas.block(left, top + 1, width, height - 1, DEW);
            canvas.block(
                left + i32::from(height > 1),
                top,
                width - 2 * i32::from(height > 1),
                1,
                DEW.mix(CREAM, 60),
            );
        }
    }
}
