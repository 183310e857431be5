//! What moves in Goal Kick, in pixels: the order of it all, the ball, the pointer and the confetti.

use super::camera::Camera;
use super::keeper::{self, DARK, Posture};
use super::net;
use super::stadium::SHIRTS;
use crate::app::kicking::CELEBRATION;
use crate::arcade::blend;
use crate::arcade::kick::*;
use crate::content::Rgb;
use crate::ui::arcade::paint::{Spot, cover, glow, length, mix, shade, sharp, stroke};
use crate::ui::canvas::{BLACK, Canvas, WHITE, noise};

pub const GOLD: Rgb = Rgb::hex(0xffd23c);
const STEEL: Rgb = Rgb::hex(0xa4bcb8);
/// A little more than life, so that its bands can be seen.
pub const DRAWN_RADIUS: f32 = 0.68;

/// `calm` leaves out what is only for show.
pub fn paint(canvas: &mut Canvas, camera: Camera, game: &Kick, calm: bool) {
    net::paint(canvas, camera, game);
    let is_inside = game.ball.at.z < GOAL_Z;
    if is_inside {
        paint_ball(canvas, camera, game);
    }
    paint_frame(canvas, camera);
    keeper::paint(canvas, camera, &Posture::of(game));
    if game.can_kick() {
        paint_pointer(canvas, camera, game.pointer());
    }
    if !is_inside {
        paint_ball(canvas, camera, game);
    }
    if let Some((Outcome::Goal, age @ ..CELEBRATION)) = game.latest().filter(|_| !calm) {
        paint_confetti(canvas, camera, age);
    }
}

fn paint_frame(canvas: &mut Canvas, camera: Camera) {
    let thickness = (camera.scale(GOAL_Z) * 0.33).round().max(1.0) as i32;
    let (left, top) = camera.project(Point::new(-POST_X, BAR_Y, GOAL_Z));
    let (right, foot) = camera.on_grass(POST_X, GOAL_Z);
    let (left, top, right) = (left as i32 - thickness + 1, top as i32 - thickness + 1, right as i32);
    for x in [left, right] {
        canvas.block(x, top, thickness, foot as i32 + 1 - top, WHITE);
        canvas.wash(x + 1, top + thickness, thickness - 1, foot as i32 + 1 - top - thickness, STEEL, 50);
    }
    canvas.block(left, top, right - left, thickness, WHITE);
}

/// Where the middle of the ball is drawn.
pub fn ball_spot(camera: Camera, ball: &Ball) -> Spot {
    camera.project(Point { y: ball.at.y + DRAWN_RADIUS - BALL_RADIUS, ..ball.at })
}

fn paint_ball(canvas: &mut Canvas, camera: Camera, game: &Kick) {
    let (ball, carry) = (&game.ball, net::carry(camera, game));
    let (x, y) = ball_spot(camera, ball);
    let radius = DRAWN_RADIUS * camera.scale(ball.at.z);
    let spread = radius * (1.6 + ball.at.y * 0.12);
    glow(
        canvas,
        camera.on_grass(ball.at.x, ball.at.z),
        (spread, spread * 0.4),
        BLACK,
        0.7 - ball.at.y * 0.06,
    );
    // Each band is a great circle, known by its axis. They lean apart, and roll up the pitch.
    let axes = [(0.7, 0.0), (-0.7, 0.9)].map(|(lean, lead): Spot| {
        let (sin, cos) = (ball.spin + lead - 0.45).sin_cos();
        (lean, 0.7 * cos, 0.7 * sin)
    });
    shade(canvas, (x + carry.0, y + carry.1), (radius, radius), |x, y| {
        let (nx, ny) = (x / radius, y / radius);
        let nz = (1.0 - nx * nx - ny * ny).max(0.0).sqrt();
        let off_band = axes.map(|axis| (nx * axis.0 + ny * axis.1 + nz * axis.2).abs());
        let leather = mix(WHITE, Rgb::hex(0x7c94a0), 0.35 + 0.3 * nx + 0.45 * ny - 0.35 * nz);
        let band = cover((off_band[0].min(off_band[1]) - 0.13) * radius);
        (mix(leather, DARK, band * 0.9), cover(length(x, y) - radius))
    });
}

/// The two ends of the pointer, which starts before the ball and rises with the aim.
pub fn pointer_ends(camera: Camera, aim: Aim) -> [Spot; 2] {
    let (from, to) = (ball_spot(camera, &Ball::PLACED), camera.project(aim.target()));
    let clear = DRAWN_RADIUS * 1.3 * camera.scale(0.0) / length(to.0 - from.0, to.1 - from.1);
    [clear, clear.max(0.42) + 0.2].map(|share| (blend(from.0, to.0, share), blend(from.1, to.1, share)))
}

fn paint_pointer(canvas: &mut Canvas, camera: Camera, aim: Aim) {
    let ([from, tip], scale) = (pointer_ends(camera, aim).map(sharp), camera.scale(GOAL_Z));
    stroke(canvas, from, tip, 0.45 + scale * 0.03, GOLD);
    let back = (from.1 - tip.1).atan2(from.0 - tip.0);
    for (sin, cos) in [back - 0.6, back + 0.6].map(f32::sin_cos) {
        stroke(canvas, tip, (tip.0 + cos * scale * 0.7, tip.1 + sin * scale * 0.7), 0.45, GOLD);
    }
    let radius = 0.5 * scale;
    shade(canvas, sharp(camera.project(aim.target())), (radius + 1.0, radius + 1.0), |x, y| {
        (GOLD, cover((length(x, y) - radius).abs() - 0.4))
    });
}

fn paint_confetti(canvas: &mut Canvas, camera: Camera, age: f32) {
    for piece in 0..70 {
        let roll = |which: i32| (noise(piece, which) % 1000) as f32 / 1000.0;
        let (side, flown) = (if piece % 2 == 0 { 1.0 } else { -1.0 }, 1.0 - (-4.0 * age).exp());
        let x = side * (POST_X + 1.5 + (roll(0) - 0.35) * 8.0 * flown);
        let y = (1.5 + roll(1) * 6.5) * flown - age * age * (1.0 + 1.5 * roll(2));
        let (x, row) = camera.project(Point::new(x, y.max(0.0), GOAL_Z + 6.0 * roll(3)));
        let strength = ((CELEBRATION - age) * 250.0).min(100.0) as i32;
        canvas.wash(x as i32, row as i32, 1, 1, SHIRTS[piece as usize % SHIRTS.len()], strength);
    }
}
