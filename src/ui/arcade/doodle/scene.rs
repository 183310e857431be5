//! Doodle Jump in pixels: the graph paper, and all that is on it.

use crate::arcade::doodle::*;
use crate::content::{Rgb, Sprite};
use crate::ui::arcade::paint::{glow, mix, stroke};
use crate::ui::canvas::{BLACK, Brush, Canvas, WHITE, noise};

/// Each of these papers lasts for `PAPER_LENGTH` of the climb.
const PAPERS: [Rgb; 4] = [Rgb::hex(0xfbf6e6), Rgb::hex(0xe2f2fc), Rgb::hex(0xfdf3bc), Rgb::hex(0xfce6ea)];
const PAPER_LENGTH: f32 = 400.0;
const RULING: Rgb = Rgb::hex(0x6898b8);
const SQUARE: f32 = 4.0;
const BLUE_PEN: Rgb = Rgb::hex(0x2848b8);
pub const RED_PEN: Rgb = Rgb::hex(0xd83838);
/// A platform's top, middle and underside.
pub const GREENS: [Rgb; 3] = [Rgb::hex(0x84d43c), Rgb::hex(0x4cac28), Rgb::hex(0x24681c)];
pub const BROWNS: [Rgb; 3] = [Rgb::hex(0xc89050), Rgb::hex(0x9c6430), Rgb::hex(0x5c3818)];
/// How long things take, in seconds.
pub const POP_TIME: f32 = 0.7;
const CROUCH_TIME: f32 = 0.11;
const AIM_TIME: f32 = 0.3;

/// How the course lies on an area of pixels.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Pixels to a unit.
    pub scale: f32,
    /// The row of pixels at height 0.
    ground: i32,
}

impl View {
    pub fn new(game: &Doodle, scale: f32, rows: u16) -> Self {
        Self { scale, ground: i32::from(rows) * 2 + (game.camera * scale).round() as i32 }
    }

    pub fn x(self, x: f32) -> i32 {
        (x * self.scale).round() as i32
    }

    /// Rounded apart from the camera, so that everything scrolls by the same pixel at once.
    pub fn y(self, y: f32) -> i32 {
        self.ground - self.x(y)
    }

    /// The size of sprite that is nearest to the scale.
    pub fn art(self) -> i32 {
        Sprite::size_for(self.x(8.0) + 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Flying,
    Crouching,
    Shooting,
    Dazed,
}

impl Pose {
    pub fn of(game: &Doodle) -> Self {
        match game.jumper.shot_at {
            _ if game.fate().is_some() => Self::Dazed,
            Some(then) if game.time() - then < AIM_TIME => Self::Shooting,
            _ if game.time() - game.jumper.bounced_at < CROUCH_TIME => Self::Crouching,
            _ => Self::Flying,
        }
    }
}

/// How far something that was let go this long ago has dropped.
pub fn dropped(age: f32) -> f32 {
    age * (8.0 + 50.0 * age)
}

/// The jumper's place, and its twins over each edge of the page.
pub fn around(x: f32) -> [f32; 3] {
    [x - WIDTH, x, x + WIDTH]
}

pub fn paper_at(height: f32) -> Rgb {
    let page = height.max(0.0) / PAPER_LENGTH;
    let paper = |ahead: usize| PAPERS[(page as usize + ahead) % PAPERS.len()];
    mix(paper(0), paper(1), (page.fract() - 0.9) * 10.0)
}

/// Rules the paper, and pencils clouds and stars on it.
pub fn paint_paper(canvas: &mut Canvas, view: View) {
    let square = view.x(SQUARE);
    for y in 0..canvas.height {
        let paper = paper_at((view.ground - y) as f32 / view.scale);
        let line = paper.mix(RULING, 13);
        let is_line = (view.ground - y) % square == 0;
        canvas.fill(0, y, canvas.width, 1, if is_line { line } else { paper });
        for x in (square / 2..canvas.width).step_by(square as usize) {
            canvas.fill(x, y, 1, 1, line);
        }
    }
    let spacing = view.x(27.0);
    for index in (view.ground - canvas.height) / spacing - 1..=view.ground / spacing {
        let name = if noise(index, 1) % 3 == 0 { "doodle-star" } else { "doodle-cloud" };
        let at = (noise(index, 2) % canvas.width, view.ground - index * spacing - spacing / 2);
        canvas.stamp(Sprite::get(name, view.art()), at, Brush { fade: 62, ..Brush::backdrop() });
    }
}

/// A dashed line across the paper at a height.
pub fn paint_mark(canvas: &mut Canvas, view: View, height: f32) {
    for x in (0..canvas.width).step_by(4) {
        canvas.wash(x, view.y(height), 2, 1, RED_PEN, 70);
    }
}

pub fn paint_game(canvas: &mut Canvas, view: View, game: &Doodle) {
    let now = game.time();
    for platform in &game.course.platforms {
        paint_platform(canvas, view, platform, now);
    }
    for monster in &game.course.monsters {
        paint_monster(canvas, view, monster, now);
    }
    for shot in &game.shots {
        let (x, y) = (view.x(shot.x) as f32 + 0.5, view.y(shot.y) as f32);
        glow(canvas, (x, y + 3.0 * view.scale), (view.scale, 4.0 * view.scale), RULING, 0.8);
        stroke(canvas, (x, y), (x, y), 1.2 * view.scale, BLUE_PEN);
    }
    paint_jumper(canvas, view, game);
}

fn paint_platform(canvas: &mut Canvas, view: View, platform: &Platform, now: f32) {
    let age = platform.used_at.map(|then| now - then);
    let broken = age.filter(|_| platform.footing == Footing::Brittle);
    let middle = view.x(platform.track.at(now - broken.unwrap_or(0.0)));
    let (top, width, depth) = (view.y(platform.y), view.x(platform.width), view.x(2.0));
    let colours = if platform.footing == Footing::Brittle { BROWNS } else { GREENS };
    for column in 0..width {
        let from_middle = column - width / 2;
        let from_end = column.min(width - 1 - column);
        // The halves of a broken one part, and hinge down from its ends.
        let (dx, dy) = broken.map_or((0, 0), |age| {
            let hinge = (from_end as f32 * (age * 5.0).min(0.9)) as i32;
            (view.x(age * 7.0) * if from_middle < 0 { -1 } else { 1 }, view.x(dropped(age)) + hinge)
        });
        let x = middle + from_middle + dx;
        for row in 0..depth {
            let is_crack = platform.footing == Footing::Brittle && from_middle == row % 2 - 1;
            let is_corner = from_end == 0 && depth > 2 && (row == 0 || row == depth - 1);
            let tone = if row == depth - 1 || from_end == 0 { 2 } else { usize::from(row * 3 >= depth) };
            if !is_crack && !is_corner {
                canvas.dot(x, top + dy + row, colours[tone]);
            }
        }
        if from_end > 0 && broken.is_none() {
            canvas.wash(x + 1, top + depth, 1, 1, BLACK, 10);
        }
    }
    if let Footing::Spring(offset) = platform.footing {
        let pose = match age {
            Some(..0.07) => "squashed",
            Some(..0.6) => "stretched",
            _ => "",
        };
        let spring = Sprite::posed("doodle-spring", pose, view.art());
        canvas.stamp(spring, (middle + view.x(offset), top), Brush::default());
    }
}

fn paint_monster(canvas: &mut Canvas, view: View, monster: &Monster, now: f32) {
    let name = match monster.species {
        Species::Blob => "doodle-blob",
        Species::Cyclops => "doodle-cyclops",
        Species::Bat => "doodle-bat",
        Species::Saucer => "doodle-saucer",
    };
    let then = monster.shot_at.unwrap_or(now);
    let sprite = Sprite::posed(name, if (then * 2.5).fract() < 0.5 { "" } else { "move" }, view.art());
    let (x, age) = (view.x(monster.track.at(then)), now - then);
    if monster.shot_at.is_none() {
        canvas.stamp(sprite, (x, view.y(monster.y)), Brush::default());
    } else if age < POP_TIME {
        let tint = (age < 0.08).then_some((WHITE, 70));
        let brush = Brush { turns: 2, tint, fade: (age / POP_TIME * 100.0) as i32, ..Brush::default() };
        canvas.stamp(sprite, (x, view.y(monster.y - dropped(age))), brush);
        let centre = (x, view.y(monster.y + MONSTER_HEIGHT / 2.0));
        let radius = (4.0 + 14.0 * age) * view.scale;
        if age < POP_TIME / 2.0 {
            paint_sparks(canvas, centre, (radius, radius), 8, 0.0);
        }
    }
}

fn paint_sparks(canvas: &mut Canvas, (x, y): (i32, i32), radii: (f32, f32), count: i32, turn: f32) {
    for index in 0..count {
        let (sin, cos) = (turn + std::f32::consts::TAU * index as f32 / count as f32).sin_cos();
        let colour = if index % 2 == 0 { Rgb::hex(0xf5a81e) } else { RED_PEN };
        canvas.dot(x + (cos * radii.0) as i32, y + (sin * radii.1) as i32, colour);
    }
}

fn paint_jumper(canvas: &mut Canvas, view: View, game: &Doodle) {
    let jumper = &game.jumper;
    let pose = match Pose::of(game) {
        Pose::Flying => "",
        Pose::Crouching => "crouch",
        Pose::Shooting => "shoot",
        Pose::Dazed => "dazed",
    };
    let (sprite, y) = (Sprite::posed("doodler", pose, view.art()), view.y(jumper.y));
    for x in around(jumper.x).map(|x| view.x(x)) {
        // Only a spring throws it this fast.
        let trail = view.x((jumper.speed_y - 66.0) / 5.0);
        for (side, length) in [(-2.0, trail * 2 / 3), (0.0, trail), (2.0, trail * 2 / 3)] {
            canvas.wash(x + view.x(side), y + 1, 1, length, RULING, 50);
        }
        canvas.stamp(sprite, (x, y), Brush { flip: jumper.faces_left, ..Brush::default() });
        if game.fate() == Some(Fate::Caught) {
            paint_sparks(
                canvas,
                (x, y - sprite.height - 2),
                (4.0 * view.scale, view.scale),
                3,
                game.time() * 9.0,
            );
        }
    }
}
