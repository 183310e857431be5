//! The path of a marrow before it is rolled: wide and green where it has swollen, and purple where it is bruised.

use crate::battle::{Roll, ShotView};
use crate::content::Rgb;
use crate::ui::canvas::Canvas;
use crate::ui::stage::{Field, SWOLLEN, ripeness};
use crate::ui::surface::{Surface, bold};

const HIT: Rgb = Rgb::hex(0xf6f1e0);
const WRECK: Rgb = Rgb::hex(0xf2c14e);

fn dots(roll: &Roll) -> impl Iterator<Item = &ShotView> {
    roll.path.iter().skip(1).step_by(2)
}

pub fn paint(canvas: &mut Canvas, field: &Field, roll: &Roll) {
    for shot in dots(roll) {
        let (x, y) = field.centre(shot.at);
        let height = if shot.gained >= SWOLLEN { 2 } else { 1 };
        canvas.block(x, y, if shot.gained < 0 { 1 } else { 2 }, height, ripeness(shot.gained));
    }
    let arm = field.scaled(2) + 1;
    for (x, y) in roll.hits.iter().map(|hit| field.centre(hit.0)) {
        canvas.line((x, y - arm), (x, y + arm), HIT);
    }
    for (x, y) in roll.wrecks.iter().map(|wreck| field.centre(wreck.1)) {
        [-arm, arm].into_iter().for_each(|dy| canvas.line((x - arm, y - dy), (x + arm, y + dy), WRECK));
    }
}

/// The same where there are no pixels.
pub fn write(surface: &mut Surface, field: &Field, roll: &Roll) {
    let dots = dots(roll).map(|shot| {
        let letter = match shot.gained {
            ..0 => ".",
            0..SWOLLEN => "o",
            _ => "O",
        };
        (shot.at, letter, ripeness(shot.gained))
    });
    let hits = roll.hits.iter().map(|hit| (hit.0, "|", HIT));
    for (at, letter, colour) in dots.chain(hits).chain(roll.wrecks.iter().map(|it| (it.1, "X", WRECK))) {
        surface.text(field.cells(field.centre(at), 1), letter, bold(colour));
    }
}
