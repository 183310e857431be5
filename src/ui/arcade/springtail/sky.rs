//! The night, which passes from dusk to dawn as the springtail climbs.

use super::view::{CREAM, View};
use crate::arcade::blend;
use crate::content::Rgb;
use crate::ui::arcade::paint::{bands, mix};
use crate::ui::canvas::{Canvas, noise};

/// The height at which the sun is up, in millimetres.
const DAWN: f32 = 1200.0;
const MOON: Rgb = Rgb::hex(0xb4c4f0);

/// Evenly spaced from the ground to `DAWN`, each with its sky overhead and at the horizon.
const HOURS: [(&str, Rgb, Rgb); 6] = [
    ("Dusk", Rgb::hex(0x2a2248), Rgb::hex(0x8c4850)),
    ("Evening", Rgb::hex(0x1a1a3c), Rgb::hex(0x46305c)),
    ("Midnight", Rgb::hex(0x0e1028), Rgb::hex(0x1a2248)),
    ("Still dark", Rgb::hex(0x0e1a30), Rgb::hex(0x1c3c54)),
    ("Cockcrow", Rgb::hex(0x1e3458), Rgb::hex(0x5c5078)),
    ("Dawn", Rgb::hex(0x34587c), Rgb::hex(0xb47068)),
];

/// How much of the night has passed at a height, from 0 to 1.
pub fn night_at(height: f32) -> f32 {
    (height / DAWN).clamp(0.0, 1.0)
}

fn hour_at(night: f32) -> f32 {
    night * (HOURS.len() - 1) as f32
}

pub fn name_of(night: f32) -> &'static str {
    HOURS[hour_at(night) as usize].0
}

/// The sky overhead and at the horizon.
pub fn colours(night: f32) -> (Rgb, Rgb) {
    let hour = hour_at(night);
    let (from, to) = (HOURS[hour as usize], HOURS[hour.ceil() as usize]);
    (mix(from.1, to.1, hour.fract()), mix(from.2, to.2, hour.fract()))
}

pub fn paint(canvas: &mut Canvas, view: View, night: f32) {
    let (overhead, horizon) = colours(night);
    bands(canvas, canvas.height, overhead, horizon);
    let (width, height) = ((view.right - view.left) as f32, canvas.height as f32);
    let place = |across: f32, down: f32| (view.left + (across * width) as i32, (down * height) as i32);
    let darkness = (1.15 - (night - 0.48).abs() * 2.6).clamp(0.0, 1.0);
    for star in 0..26 {
        let roll = |which: i32| (noise(star, which) % 1000) as f32 / 1000.0;
        let (x, y) = place((roll(0) + night * 0.3) % 1.0, roll(1) * 0.8);
        canvas.wash(x, y, 1, 1, CREAM, (darkness * blend(10.0, 38.0, roll(2))) as i32);
    }
    // The moon crosses between the sun's setting and its rising.
    let arc = (night - 0.48) / 0.42;
    let (moon, radius) = (place(0.5 + arc * 0.55, 0.18 + arc * arc * 0.8), view.length(4.0));
    let half = |radius: i32, y: i32| (((radius * radius + radius / 2 - y * y).max(0)) as f32).sqrt() as i32;
    for y in -radius..=radius {
        let (rim, bite) = (-half(radius, y), radius * 2 / 3 - half(radius, y + radius / 4));
        let width = bite.min(-rim) - rim;
        canvas.wash(moon.0 + rim, moon.1 + y, width, 1, MOON, (darkness * 60.0) as i32);
    }
    let suns = [
        (0.8, 0.8 + night * 4.0, Rgb::hex(0xf08a3c)),
        (0.25, 0.93 + (1.0 - night) * 2.0, Rgb::hex(0xffd890)),
    ];
    for (across, down, colour) in suns {
        canvas.disc(place(across, down), view.length(11.0), colour, 10);
        canvas.disc(place(across, down), view.length(7.0), colour, 50);
    }
}
