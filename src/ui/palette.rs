//! The nearest colour that a terminal with a palette has.

use std::sync::LazyLock;

use ratatui::style::Color;

use crate::content::Rgb;

const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// By the top five bits of each channel.
static NEAREST: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let channel = |index: u32, shift: u32| ((index >> shift & 31) * 255 / 31) as u8;
    (0..1 << 15).map(|index| search(Rgb(channel(index, 10), channel(index, 5), channel(index, 0)))).collect()
});

#[inline(always)]
pub fn nearest_of_256(Rgb(red, green, blue): Rgb) -> Color {
    let [red, green, blue] = [red, green, blue].map(|channel| usize::from(channel >> 3));
    Color::Indexed(NEAREST[red << 10 | green << 5 | blue])
}

/// The best of the eight entries of the colour cube around a colour, and the nearest grey.
fn search(colour: Rgb) -> u8 {
    let around = |channel: u8| {
        let below = LEVELS[..5].iter().rposition(|&level| level <= channel).unwrap_or(0);
        [below, below + 1]
    };
    let (reds, greens, blues) = (around(colour.0), around(colour.1), around(colour.2));
    let corners = (0..8).map(|corner| {
        let (red, green, blue) = (reds[corner >> 2], greens[corner >> 1 & 1], blues[corner & 1]);
        ((16 + red * 36 + green * 6 + blue) as u8, Rgb(LEVELS[red], LEVELS[green], LEVELS[blue]))
    });
    let step = (colour.brightness().saturating_sub(3) / 10).min(23);
    let grey = (232 + step, Rgb(8 + step * 10, 8 + step * 10, 8 + step * 10));
    corners
        .chain([grey])
        .min_by_key(|&(_, entry)| difference(colour, entry))
        .map_or(grey.0, |(index, _)| index)
}

/// Hue counts for more than light: by plain distance, grass comes out grey and cream pink.
fn difference(first: Rgb, second: Rgb) -> i32 {
    let parts = |colour: Rgb| {
        let [red, green, blue] = [colour.0, colour.1, colour.2].map(i32::from);
        [i32::from(colour.brightness()), red - green, blue - (red + green) / 2]
    };
    let (first, second) = (parts(first), parts(second));
    [5, 4, 3].into_iter().enumerate().map(|(part, weight)| weight * (first[part] - second[part]).pow(2)).sum()
}

/// Goes by hue first: by distance alone, most of the art would come out grey.
pub fn nearest_of_16(colour: Rgb) -> Color {
    let Rgb(red, green, blue) = colour;
    let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
    if high < 90 {
        return Color::Black;
    }
    if high - low < high / 4 + 8 {
        return [Color::DarkGray, Color::DarkGray, Color::DarkGray, Color::Gray, Color::White]
            [usize::from(high / 56)];
    }
    let is_on = |channel: u8| u32::from(channel - low) * 100 > u32::from(high - low) * 42;
    let is_green = u32::from(high - red) * 100 > u32::from(high - low) * 20 && green == high;
    let (dull, bright) = match (is_on(red) && !is_green, is_on(green), is_on(blue)) {
        (true, false, false) => (Color::Red, Color::LightRed),
        // Brown and orange, which must not pass for the yellow of sun.
        (true, true, _) if u32::from(green - low) * 100 < u32::from(high - low) * 66 => {
            (Color::Red, Color::Yellow)
        }
        (true, true, _) => (Color::Yellow, Color::LightYellow),
        (true, false, true) => (Color::Magenta, Color::LightMagenta),
        (false, true, false) => (Color::Green, Color::LightGreen),
        // Leaves at dusk have blue in them, and must not pass for water.
        (false, true, true) if u32::from(blue - low) * 100 < u32::from(high - low) * 70 => {
            (Color::Green, Color::LightGreen)
        }
        (false, true, true) => (Color::Cyan, Color::LightCyan),
        (false, false, _) => (Color::Blue, Color::LightBlue),
    };
    if high > 205 { bright } else { dull }
}
