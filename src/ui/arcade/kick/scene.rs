//! What moves in Goal Kick, in pixels: the net, the keeper, the ball, their shadows and the pointer.

use super::camera::Camera;
use super::stadium::SHIRTS;
use crate::arcade::blend;
use crate::arcade::kick::*;
use crate::content::Rgb;
use crate::ui::arcade::paint::{Spot, cover, glow, length, mix, shade, stroke};
use crate::ui::canvas::{BLACK, Canvas, WHITE, noise};

pub const GOLD: Rgb = Rgb::hex(0xffd23c);
pub const RED: Rgb = Rgb::hex(0xe8322e);
pub const SKIN: Rgb = Rgb::hex(0xf4c090);
const DARK: Rgb = Rgb::hex(0x1c2028);
const STEEL: Rgb = Rgb::hex(0xa4bcb8);
/// A little more than life, so that its bands can be seen.
pub const DRAWN_RADIUS: f32 = 0.68;
const BACK_BAR_Y: f32 = 4.7;
pub const KEEPER_Z: f32 = GOAL_Z + 0.9;
pub const CONFETTI_TIME: f32 = 1.6;

/// `calm` leaves out what is only for show.
pub fn paint(canvas: &mut Canvas, camera: Camera, game: &Kick, calm: bool) {
    paint_net(canvas, camera, game);
    let is_inside = game.ball.at.z < GOAL_Z;
    if is_inside {
        paint_ball(canvas, camera, &game.ball);
    }
    paint_frame(canvas, camera);
    paint_keeper(canvas, camera, &Posture::of(game));
    if game.can_kick() {
        paint_pointer(canvas, camera, game.pointer());
    }
    if !is_inside {
        paint_ball(canvas, camera, &game.ball);
    }
    if let Some((Outcome::Goal, age @ ..CONFETTI_TIME)) = game.latest().filter(|_| !calm) {
        paint_confetti(canvas, camera, age);
    }
}

/// Where the ball hit the net, and how far the net is thrown by it now, from −1 to 1.
pub fn ripple(game: &Kick) -> Option<(Point, f32)> {
    let flight = game.flight?;
    let (then, at) = flight.netted?;
    let age = flight.age - then;
    Some((at, (age * 14.0).cos() * (1.0 - age / RESET_TIME).powi(2)))
}

fn paint_net(canvas: &mut Canvas, camera: Camera, game: &Kick) {
    let scale = camera.scale(GOAL_Z);
    let (top, foot) = (camera.project(Point::new(0.0, BAR_Y, GOAL_Z)), camera.on_grass(0.0, NET_Z));
    let (centre, half) = ((top.0, (top.1 + foot.1) / 2.0), (POST_X * scale, (foot.1 - top.1) / 2.0));
    let mesh = ((scale * 0.45).round() as i32 * 2).max(4);
    let (hit, throw) = ripple(game).map_or((centre, 0.0), |(at, throw)| (camera.project(at), throw));
    shade(canvas, centre, half, |x, y| {
        let from_hit = (centre.0 + x - hit.0, centre.1 + y - hit.1);
        let bulge = throw * (1.0 - length(from_hit.0, from_hit.1) / (4.5 * scale)).max(0.0);
        let (u, v) = ((x + from_hit.0 * bulge).floor() as i32, (y + from_hit.1 * bulge).floor() as i32);
        let is_cord = (u + v) % mesh == 0 || (u - v) % mesh == 0;
        let strength = if is_cord { 0.2 + 0.7 * bulge.abs() } else { 0.04 };
        (WHITE, if x.abs() < half.0 && y.abs() < half.1 { strength } else { 0.0 })
    });
    let corner = |x: f32, y: f32, z: f32| sharp(camera.project(Point::new(x * POST_X, y, z)));
    let back = |x: f32, y: f32| corner(x * 0.94, y, NET_Z);
    for side in [-1.0, 1.0] {
        let path = [back(-side, BACK_BAR_Y), back(side, BACK_BAR_Y), back(side, 0.0), back(-side, 0.0)];
        let stays = [[corner(side, BAR_Y, GOAL_Z), path[1]], [corner(side, 0.0, GOAL_Z), path[2]]];
        for ends in path.windows(2).chain(stays.iter().map(|ends| &ends[..])) {
            stroke(canvas, ends[0], ends[1], 0.1, STEEL.mix(DARK, 20));
        }
    }
}

/// The middle of the pixel that a spot is in.
fn sharp((x, y): Spot) -> Spot {
    (x.floor() + 0.5, y.floor() + 0.5)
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

/// How the keeper stands or flies, in the plane of the goal.
pub struct Posture {
    pub chest: Spot,
    /// In radians, toward the kicker's right.
    pub lean: f32,
    /// From 0, arms by his sides, to 1, at full stretch.
    pub stretch: f32,
    /// The ball that he is about to stop.
    catch: Option<Spot>,
}

impl Posture {
    const CHEST_Y: f32 = 2.0;

    pub fn of(game: &Kick) -> Self {
        let Some(Flight { target, dive, age, .. }) = game.flight else {
            return Self { chest: (0.0, Self::CHEST_Y), lean: 0.0, stretch: 0.0, catch: None };
        };
        let stretch = Dive::progress(age);
        let lean = (dive.to * 0.7).clamp(-1.25, 1.25) * stretch;
        let leap = (target.y.min(dive.reach) - 0.9 * lean.cos()).clamp(0.9 + lean.cos(), dive.reach - 1.3);
        let lowest = 0.7 + (Self::CHEST_Y - 0.7) * lean.cos();
        let fall = 9.0 * (age - TIME_TO_GOAL).max(0.0).powi(2);
        let height = (blend(Self::CHEST_Y, leap, stretch) - fall).max(lowest);
        let is_saved = Outcome::judge(Point { z: NET_Z, ..target }, dive.to, dive.reach) == Outcome::Saved;
        let catch = is_saved.then_some((target.x, target.y - fall.min(target.y - 0.4)));
        Self { chest: (game.keeper_x() - 0.5 * lean.sin(), height), lean, stretch, catch }
    }

    /// A place on his body, by how far across and up it is from his chest.
    fn part(&self, across: f32, up: f32) -> Spot {
        let (sin, cos) = self.lean.sin_cos();
        (self.chest.0 + across * cos + up * sin, self.chest.1 - across * sin + up * cos)
    }

    fn glove(&self, side: f32) -> Spot {
        let rest = self.part(side * 1.25, -0.35);
        let out = self.catch.map_or(self.part(side * 0.75, 1.4), |(x, y)| (x + side * 0.4, y));
        (blend(rest.0, out.0, self.stretch), blend(rest.1, out.1, self.stretch))
    }
}

fn paint_keeper(canvas: &mut Canvas, camera: Camera, posture: &Posture) {
    let scale = camera.scale(KEEPER_Z);
    let seen = |(x, y): Spot| camera.project(Point::new(x, y, KEEPER_Z));
    let part = |across, up| seen(posture.part(across, up));
    let (sin, cos) = posture.lean.sin_cos();
    let shadow = camera.on_grass(posture.part(0.0, -0.4).0, KEEPER_Z);
    glow(canvas, shadow, ((1.6 + sin.abs()) * scale, 0.45 * scale), BLACK, 0.6);
    for side in [-1.0, 1.0] {
        stroke(canvas, part(side * 0.36, -1.0), part(side * 0.5, -1.8), 0.22 * scale, SKIN);
        stroke(canvas, part(side * 0.5, -1.85), part(side * 0.62, -1.85), 0.22 * scale, DARK);
        stroke(canvas, part(side * 0.65, 0.5), seen(posture.glove(side)), 0.2 * scale, RED.mix(BLACK, 18));
    }
    shade(canvas, part(0.0, 0.0), (1.5 * scale, 1.5 * scale), |x, y| {
        let (across, up) = ((x * cos + y * sin) / scale, (x * sin - y * cos) / scale);
        let colour = if up < -0.7 { DARK } else { mix(RED, BLACK, across * 0.25) };
        (colour, cover((across.abs() - 0.68).max((up + 0.2).abs() - 0.95) * scale))
    });
    shade(canvas, part(0.0, 1.25), (scale, scale), |x, y| {
        let is_hair = (x * sin - y * cos) / scale > 0.27;
        (if is_hair { Rgb::hex(0x5a3414) } else { SKIN }, cover(length(x, y) - 0.53 * scale))
    });
    for side in [-1.0, 1.0] {
        let (glove, eye) = (seen(posture.glove(side)), part(side * 0.24, 1.25));
        stroke(canvas, glove, glove, 0.28 * scale, Rgb::hex(0xf8f0a0));
        if scale > 4.0 {
            canvas.dot(eye.0 as i32, eye.1 as i32, DARK);
        }
    }
}

/// Where the middle of the ball is drawn.
pub fn ball_spot(camera: Camera, ball: &Ball) -> Spot {
    camera.project(Point { y: ball.at.y + DRAWN_RADIUS - BALL_RADIUS, ..ball.at })
}

fn paint_ball(canvas: &mut Canvas, camera: Camera, ball: &Ball) {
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
    shade(canvas, ball_spot(camera, ball), (radius, radius), |x, y| {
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
        let strength = ((CONFETTI_TIME - age) * 250.0).min(100.0) as i32;
        canvas.wash(x as i32, row as i32, 1, 1, SHIRTS[piece as usize % SHIRTS.len()], strength);
    }
}
