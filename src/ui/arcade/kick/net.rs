//! The goal's net and back frame. The net is a mesh of cords, which a goal drives back into a pocket.

use super::camera::Camera;
use crate::arcade::kick::{BAR_Y, GOAL_Z, Kick, NET_Z, POST_X, Point, RESET_TIME};
use crate::arcade::{blend, ease};
use crate::content::Rgb;
use crate::ui::arcade::paint::{Spot, glow, length, sharp, stroke};
use crate::ui::canvas::{BLACK, Canvas, WHITE};

const FRAME: Rgb = Rgb::hex(0x889c9c);
const BACK_BAR_Y: f32 = 4.7;
const BACK_POST_X: f32 = POST_X * 0.94;
/// How far from the ball the net is dragged.
const POCKET: f32 = 4.2;

/// Where the ball hit the net, and how far the net is thrown by it now, up to 1.
pub fn bulge(game: &Kick) -> Option<(Point, f32)> {
    let flight = game.flight?;
    let (then, at) = flight.netted?;
    let age = (flight.age - then) / RESET_TIME;
    Some((at, ease(age / 0.08) * (1.0 - ease((age - 0.3) / 0.5))))
}

/// Where a knot of the net is seen, and how hard it is pulled. The pocket swells outward and upward from the ball.
fn knot(camera: Camera, (x, y): Spot, bulge: Option<(Point, f32)>) -> (Spot, f32) {
    let Some((ball, throw)) = bulge else { return (camera.project(Point::new(x, y, NET_Z)), 0.0) };
    let away = (x - ball.x, y - ball.y);
    let pull = throw * ease(1.0 - length(away.0, away.1) / POCKET);
    let (x, y) = (x + pull * (away.0 * 0.8 + ball.x * 0.04), y + pull * (away.1 * 0.8 + ball.y * 0.1));
    (camera.project(Point::new(x, y.max(0.0), NET_Z - pull)), pull)
}

pub fn paint(canvas: &mut Canvas, camera: Camera, game: &Kick) {
    let (bulge, scale) = (bulge(game), camera.scale(NET_Z));
    let (left, top) = camera.project(Point::new(-POST_X, BAR_Y, GOAL_Z));
    let (right, foot) = (camera.on_grass(POST_X, GOAL_Z).0, camera.on_grass(0.0, NET_Z).1);
    canvas.wash(left as i32, top as i32, (right - left) as i32, (foot - top) as i32, Rgb::hex(0x04201f), 45);
    let corner = |x: f32, y: f32, z: f32| sharp(camera.project(Point::new(x, y, z)));
    for side in [-1.0, 1.0] {
        let [head, heel] = [BACK_BAR_Y, 0.0].map(|y| corner(side * BACK_POST_X, y, NET_Z));
        let path = [corner(side * POST_X, BAR_Y, GOAL_Z), head, heel, corner(side * POST_X, 0.0, GOAL_Z)];
        path.windows(2).for_each(|ends| stroke(canvas, ends[0], ends[1], 0.1, FRAME));
    }
    if let Some((ball, throw)) = bulge {
        glow(canvas, knot(camera, (ball.x, ball.y), bulge).0, (2.6 * scale, 2.6 * scale), BLACK, 0.6 * throw);
    }
    // Cords are a whole number of pixels apart, so that the mesh at rest is even.
    let mesh = (scale * 0.8).round().max(3.0) / scale;
    let mut cord = |from: Spot, to: Spot| {
        let (steps, mut last) = ((length(to.0 - from.0, to.1 - from.1) * scale * 2.0) as i32, None);
        for share in (0..=steps).map(|step| step as f32 / steps as f32) {
            let ((x, y), pull) =
                knot(camera, (blend(from.0, to.0, share), blend(from.1, to.1, share)), bulge);
            if last.replace((x as i32, y as i32)) != Some((x as i32, y as i32)) {
                canvas.wash(x as i32, y as i32, 1, 1, WHITE, (15.0 + 65.0 * pull.sqrt()) as i32);
            }
        }
    };
    let across = (BACK_POST_X / mesh) as i32;
    for x in (-across..=across).map(|index| index as f32 * mesh + 0.01) {
        cord((x, 0.0), (x, BACK_BAR_Y));
    }
    for y in (0..=(BACK_BAR_Y / mesh) as i32).map(|index| BACK_BAR_Y - index as f32 * mesh) {
        cord((-BACK_POST_X, y), (BACK_POST_X, y));
    }
}

/// Where the net has carried a ball that is in it, as a shift in pixels.
pub fn carry(camera: Camera, game: &Kick) -> Spot {
    let Some(bulge @ (ball, _)) = bulge(game) else { return (0.0, 0.0) };
    let [(rest, _), (thrown, _)] = [None, Some(bulge)].map(|bulge| knot(camera, (ball.x, ball.y), bulge));
    (thrown.0 - rest.0, thrown.1 - rest.1)
}
