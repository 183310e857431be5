//! What never moves in Goal Kick: the sky, the stand, the floodlights, the grass and its lines.

use ratatui::layout::Rect;

use super::camera::Camera;
use crate::arcade::ease;
use crate::arcade::kick::{GOAL_Z, NET_Z, POST_X, Point};
use crate::content::Rgb;
use crate::ui::arcade::paint::{glow, mix, stroke};
use crate::ui::canvas::{BLACK, Canvas, WHITE, noise};

const SKY: Rgb = Rgb::hex(0x04201f);
const HAZE: Rgb = Rgb::hex(0x2a7466);
const STAND: Rgb = Rgb::hex(0x0c302e);
const GRASS: [Rgb; 2] = [Rgb::hex(0x2f9a40), Rgb::hex(0x278a38)];
const CHALK: Rgb = Rgb::hex(0xe4f4e4);
const LAMP: Rgb = Rgb::hex(0xf0ffe0);
pub const SHIRTS: [Rgb; 5] =
    [Rgb::hex(0xf0d050), Rgb::hex(0xf06858), Rgb::hex(0xf0f0f0), Rgb::hex(0x68b8f0), Rgb::hex(0xf098c8)];
/// Where the grass ends.
pub const FAR_Z: f32 = -28.0;

/// The lines on the grass, each from one `(x, z)` to another: the goal line and two boxes.
pub const LINES: [((f32, f32), (f32, f32)); 7] = [
    ((-60.0, GOAL_Z), (60.0, GOAL_Z)),
    ((-6.5, GOAL_Z), (-6.5, -9.5)),
    ((6.5, GOAL_Z), (6.5, -9.5)),
    ((-6.5, -9.5), (6.5, -9.5)),
    ((-9.0, GOAL_Z), (-9.0, 8.0)),
    ((9.0, GOAL_Z), (9.0, 8.0)),
    ((-9.0, 8.0), (9.0, 8.0)),
];

/// Without `scenery`, the sky and the grass are one colour each.
pub fn paint(area: Rect, camera: Camera, scenery: bool) -> Canvas {
    let mut canvas = Canvas::new(area, SKY);
    let edge = camera.on_grass(0.0, FAR_Z).1 as i32;
    if scenery {
        paint_sky(&mut canvas, camera, edge);
        paint_grass(&mut canvas, camera, edge);
    } else {
        canvas.fill(0, edge, canvas.width, canvas.height, GRASS[0]);
    }
    for (from, to) in LINES {
        // On the middle of a pixel row, where a level line is sharp.
        let [start, end] = [from, to].map(|(x, z)| camera.on_grass(x, z)).map(|(x, y)| (x, y.floor() + 0.5));
        stroke(&mut canvas, start, end, 0.3 + camera.scale(to.1) * 0.02, mix(CHALK, GRASS[0], 0.15));
    }
    let scale = camera.scale(0.0);
    glow(&mut canvas, camera.on_grass(0.0, 0.0), (0.7 * scale, 0.25 * scale), CHALK, 1.6);
    canvas
}

fn paint_sky(canvas: &mut Canvas, camera: Camera, edge: i32) {
    let scale = camera.scale(FAR_Z);
    let (boards, roof) = (edge - (0.7 * scale).round() as i32, edge - (3.4 * scale) as i32);
    for y in 0..edge {
        let depth = y as f32 / edge as f32;
        let sky = mix(SKY, HAZE, depth * depth * 1.3);
        for x in 0..canvas.width {
            let roll = noise(x, y);
            let colour = match y {
                _ if y >= boards => {
                    let board = ((x as f32 - camera.vanishing.0) / (3.0 * scale)).round() as i32;
                    mix(SHIRTS[board.rem_euclid(5) as usize], HAZE.mix(STAND, 40), 0.8)
                }
                _ if y > roof => {
                    let seats = mix(STAND, HAZE, (y - roof) as f32 / (edge - roof) as f32 * 0.5);
                    let is_fan = (y - roof) % 2 == 0 && roll % 5 < 3;
                    if is_fan {
                        seats.mix(SHIRTS[(roll / 5 % 5) as usize], 8 + roll / 25 % 14)
                    } else {
                        seats
                    }
                }
                _ if y == roof => STAND,
                _ if roll % 90 == 0 => sky.mix(WHITE, 30),
                _ => sky,
            };
            canvas.fill(x, y, 1, 1, colour);
        }
    }
    for x in [-24.0, -12.5, 12.5, 24.0] {
        let lamp = camera.project(Point::new(x, 4.6, FAR_Z));
        let (left, top, size) = (lamp.0 as i32, lamp.1 as i32, (scale * 0.5).ceil() as i32);
        glow(canvas, lamp, (5.5 * scale, 4.5 * scale), LAMP.mix(HAZE, 35), 0.55);
        canvas.fill(left, top, 1, boards - top, STAND);
        canvas.fill(left - size, top - size / 2, 2 * size + 1, size, LAMP);
    }
}

fn paint_grass(canvas: &mut Canvas, camera: Camera, edge: i32) {
    for y in edge..canvas.height {
        let z = camera.depth_at(y as f32 + 0.5);
        let (scale, haze) = (camera.scale(z), 0.8 * ease((-z - 4.0) / (-FAR_Z - 4.0)));
        for x in 0..canvas.width {
            let across = (x as f32 + 0.5 - camera.vanishing.0) / scale;
            // Mown stripes run up the pitch; their edges are a pixel soft.
            let stripe = ((across / 2.0).rem_euclid(2.0) - 1.0).abs() - 0.5;
            let grass = mix(GRASS[0], GRASS[1], 0.5 + stripe * 2.0 * scale);
            let dusk = ((across.abs() - 4.0) / 40.0).clamp(0.0, 0.3);
            canvas.fill(x, y, 1, 1, mix(mix(grass, SKY, dusk), HAZE, haze));
        }
    }
    let scale = camera.scale(GOAL_Z);
    glow(canvas, camera.on_grass(0.0, NET_Z + 1.0), (1.5 * POST_X * scale, 0.7 * scale), BLACK, 0.25);
}
