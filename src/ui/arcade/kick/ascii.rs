//! Goal Kick in ASCII characters, through the same camera.

use super::camera::Camera;
use super::keeper::{KEEPER_Z, Posture, RED};
use super::net;
use super::scene::{self, DRAWN_RADIUS, GOLD};
use super::stadium::LINES;
use crate::arcade::blend;
use crate::arcade::kick::*;
use crate::content::Rgb;
use crate::ui::Sketch;
use crate::ui::arcade::paint::{Spot, length};
use crate::ui::canvas::{WHITE, noise};

const GRASS: Rgb = Rgb::hex(0x2f9a40);
const CHALK: Rgb = Rgb::hex(0xb4dcb4);
const CORD: Rgb = Rgb::hex(0x7c9490);

fn cell((x, y): Spot) -> (i32, i32) {
    (x.floor() as i32, (y / 2.0).floor() as i32)
}

/// A line of whichever character slopes as it does.
fn line(sketch: &mut Sketch, from: Spot, to: Spot, colour: Rgb) {
    let ((x0, y0), (x1, y1)) = (cell(from), cell(to));
    let (across, down) = (x1 - x0, y1 - y0);
    let glyph = match down {
        0 => '-',
        _ if across.abs() * 3 < down.abs() => '|',
        _ if across * down > 0 => '\\',
        _ => '/',
    };
    let steps = if down == 0 { across.abs() } else { down.abs() }.max(1);
    for step in 0..=steps {
        let x = blend(x0 as f32, x1 as f32, step as f32 / steps as f32).round() as i32;
        sketch.put(x, y0 + down * step / steps, glyph, colour);
    }
}

pub fn draw(sketch: &mut Sketch, camera: Camera, game: &Kick) {
    for y in cell(camera.on_grass(0.0, GOAL_Z)).1..i32::from(sketch.area.height) {
        for x in (0..i32::from(sketch.area.width)).filter(|&x| noise(x, y) % 19 == 0) {
            sketch.put(x, y, ',', GRASS);
        }
    }
    for (from, to) in LINES.into_iter().rev() {
        line(sketch, camera.on_grass(from.0, from.1), camera.on_grass(to.0, to.1), CHALK);
    }
    draw_goal(sketch, camera, game);
    draw_keeper(sketch, camera, &Posture::of(game));
    if game.can_kick() {
        let [from, tip] = scene::pointer_ends(camera, game.pointer());
        line(sketch, from, tip, GOLD);
        sketch.stand(&["(+)"], cell(camera.project(game.pointer().target())), GOLD);
    }
    draw_ball(sketch, camera, &game.ball);
}

fn draw_goal(sketch: &mut Sketch, camera: Camera, game: &Kick) {
    let (left, top) = cell(camera.project(Point::new(-POST_X, BAR_Y, GOAL_Z)));
    let (right, foot) = cell(camera.on_grass(POST_X, GOAL_Z));
    let bulge = net::bulge(game).map(|(at, throw)| (cell(camera.project(at)), throw));
    for (x, y) in (top..=foot).flat_map(|y| (left..=right).map(move |x| (x, y))) {
        let is_thrown = bulge.is_some_and(|(hit, throw)| {
            length((x - hit.0) as f32, 2.0 * (y - hit.1) as f32) < (1.0 + 2.5 * throw) * camera.scale(NET_Z)
        });
        match (x == left || x == right, y == top) {
            (true, _) => sketch.put(x, y, '#', WHITE),
            (_, true) => sketch.put(x, y, '=', WHITE),
            _ if y == foot || (x + y) % 2 != 0 => {}
            _ if is_thrown => sketch.put(x, y, '~', WHITE),
            _ => sketch.put(x, y, '.', CORD),
        }
    }
}

fn draw_keeper(sketch: &mut Sketch, camera: Camera, posture: &Posture) {
    let is_large = camera.scale(KEEPER_Z) > 4.0;
    let lines: &[&str] = match (posture.lean, posture.stretch > 0.5, is_large) {
        (..-0.7, _, false) => &["o-.____  ", " (\")###=<", "o-'      "],
        (0.7.., _, false) => &["  ____.-o", ">=###(\") ", "      '-o"],
        (_, true, false) => &["o (\") o", " \\###/ ", "  ###  ", "  | |  ", "  d b  "],
        (_, false, false) => &["  (\")  ", " /###\\ ", "o ### o", "  | |  ", "  d b  "],
        (..-0.7, _, true) => &[
            "O==.            ",
            " .-.######====] ",
            "(o o)#####      ",
            " '-'######====] ",
            "O=='            ",
        ],
        (0.7.., _, true) => &[
            "            .==O",
            " [====######.-. ",
            "      #####(o o)",
            " [====######'-' ",
            "            '==O",
        ],
        (_, true, true) => &[
            "O   .-.   O",
            " \\ (o o) / ",
            "  \\#####/  ",
            "   #####   ",
            "   #####   ",
            "   #####   ",
            "   || ||   ",
            "  _|| ||_  ",
        ],
        (_, false, true) => &[
            "    .-.    ",
            "   (o o)   ",
            "  /#####\\  ",
            " / ##### \\ ",
            "O  #####  O",
            "   #####   ",
            "   || ||   ",
            "  _|| ||_  ",
        ],
    };
    let (x, y) = cell(camera.project(Point::new(posture.chest.0, posture.chest.1, KEEPER_Z)));
    sketch.stand(lines, (x, y + lines.len() as i32 / 2), RED.mix(WHITE, 20));
}

fn draw_ball(sketch: &mut Sketch, camera: Camera, ball: &Ball) {
    let radius = DRAWN_RADIUS * camera.scale(ball.at.z);
    let band = ["|", "/", "-", "\\"][(ball.spin * 1.3) as usize % 4];
    let drawing = match radius {
        ..2.4 => "(x)",
        ..3.0 => " __ \n(xx)",
        ..4.6 => " .---. \n( x x )\n '---' ",
        _ => "  .---.  \n / x x \\ \n \\ x x / \n  '---'  ",
    };
    let drawing = drawing.replace('x', band);
    let lines: Vec<&str> = drawing.lines().collect();
    let (x, y) = cell(scene::ball_spot(camera, ball));
    sketch.stand(&[&":".repeat(radius as usize + 1)], cell(camera.on_grass(ball.at.x, ball.at.z)), CORD);
    sketch.stand(&lines, (x, y + lines.len() as i32 / 2), WHITE);
}
