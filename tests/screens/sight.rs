//! The lawn as it looks with no hue at all, and to eyes that confuse red with green.

use lastlawn::content::{Named, PlaceId, Rgb, Sprite};
use lastlawn::player::ColorDepth;
use lastlawn::ui::Terminal;
use ratatui::buffer::Cell;
use ratatui::style::Color;

use crate::driver::{Game, SIZES};

/// The colours as xterm has them.
fn rgb(color: Color) -> Rgb {
    let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
    match color {
        Color::Rgb(red, green, blue) => Rgb(red, green, blue),
        Color::Indexed(grey @ 232..) => Rgb::hex(u32::from(8 + (grey - 232) * 10) * 0x010101),
        Color::Indexed(cube) => Rgb(level((cube - 16) / 36), level((cube - 16) / 6), level(cube - 16)),
        Color::Black => Rgb(0, 0, 0),
        Color::Green => Rgb(0, 205, 0),
        Color::Magenta => Rgb(205, 0, 205),
        Color::DarkGray => Rgb(127, 127, 127),
        Color::Gray => Rgb(229, 229, 229),
        other => panic!("{other:?} is in the ground"),
    }
}

/// The cells of a tile each of wet tar, green and tarmac, row by row. At 80x24 a tile is 8 cells by 4.
fn grounds(terminal: Terminal, place: PlaceId) -> [Vec<Cell>; 3] {
    let mut game = Game::on(SIZES[0], terminal);
    game.commands(&["guest", &format!("menu enter sandbox -c {}", place.key())]);
    game.keys("\n");
    game.commands(&["plant plant -t daisy -l 2,4", "cheat spawn-zombie -t road-roller -l 2.6,4"]);
    game.commands(&["cheat pave -l 5,4", "cheat pave -l 6,4", "cheat pave -l 7,4"]);
    while game.view().plants().count() > 0 {
        game.commands(&["advance time -t 1 ticks"]);
    }
    game.commands(&["release the nuke"]);
    game.wait(2.5);
    let frame = game.frame();
    let tile = |column: u16| {
        let left = 6 + (column - 1) * 8;
        (13..17).flat_map(|y| (left + 1..left + 7).map(move |x| (x, y))).map(|at| frame[at].clone()).collect()
    };
    [2, 4, 6].map(tile)
}

/// The lightness of each pixel, but for the lowest row, which has the tar's timer.
fn greys(cells: &[Cell]) -> Vec<i32> {
    let halves = |(index, cell): (usize, &Cell)| [Some(cell.fg), Some(cell.bg).filter(|_| index < 18)];
    cells.iter().enumerate().flat_map(halves).flatten().map(|color| rgb(color).brightness().into()).collect()
}

fn mean(greys: &[i32]) -> i32 {
    greys.iter().sum::<i32>() / greys.len() as i32
}

#[test]
fn wet_tar_green_and_tarmac_differ_in_lightness_and_texture_in_every_place_and_depth() {
    let first = PlaceId::all().next().unwrap();
    let cases = PlaceId::all().map(|place| (place, ColorDepth::Truecolor));
    for (place, colors) in cases.chain([(first, ColorDepth::Ansi256), (first, ColorDepth::Ansi16)]) {
        let tiles = grounds(Terminal { colors, ..Terminal::default() }, place).map(|cells| greys(&cells));
        let [tar, green, tarmac] = tiles.each_ref().map(|greys| mean(greys));
        assert!(tar + 10 <= green && green + 10 <= tarmac, "{place} in {colors}: {tar} {green} {tarmac}");
        let marks =
            tiles.each_ref().map(|greys| greys.iter().map(|&grey| grey > mean(greys)).collect::<Vec<_>>());
        for (one, other) in [(0, 1), (0, 2), (1, 2)] {
            let unlike = marks[one].iter().zip(&marks[other]).filter(|(one, other)| one != other).count();
            assert!(unlike >= 4, "{place} in {colors}: grounds {one} and {other} differ in {unlike} pixels");
        }
    }
}

#[test]
fn in_letters_each_ground_has_its_own_glyph_and_lightness() {
    let floors = |terminal| grounds(terminal, PlaceId::all().next().unwrap()).map(|cells| cells[21].clone());
    let colourless = floors(Terminal { colors: ColorDepth::None, ..Terminal::default() });
    assert_eq!(colourless.each_ref().map(Cell::symbol), ["%", ",", "="]);
    let ascii = floors(Terminal { ascii: true, ..Terminal::default() });
    let [tar, green, tarmac] = ascii.map(|cell| rgb(cell.fg).brightness());
    assert!(tar + 25 <= green && green + 25 <= tarmac, "{tar} {green} {tarmac}");
}

/// Deuteranopia and protanopia, on linear RGB: the matrices of Machado, Oliveira and Fernandes at full severity.
const EYES: [[[f32; 3]; 3]; 2] = [
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
];

fn apart(eye: [[f32; 3]; 3], colours: [Rgb; 2]) -> f32 {
    let [one, other] = colours.map(|Rgb(red, green, blue)| {
        let linear = [red, green, blue].map(|channel| (f32::from(channel) / 255.0).powf(2.2));
        eye.map(|row| {
            (0..3).map(|at| row[at] * linear[at]).sum::<f32>().clamp(0.0, 1.0).powf(1.0 / 2.2) * 255.0
        })
    });
    (0..3).map(|at| (one[at] - other[at]).powi(2)).sum::<f32>().sqrt()
}

/// The colour that most of a sprite is, as the lawn shows it.
fn shown(game: &mut Game, sprite: &str, column: u16) -> Rgb {
    let sprite = Sprite::get(sprite, 8);
    let pixels: Vec<_> = (0..sprite.height).flat_map(|y| (0..sprite.width).map(move |x| (x, y))).collect();
    let count = |colour| pixels.iter().filter(|&&(x, y)| sprite.pixel(x, y) == colour).count();
    let drawn = pixels.iter().filter(|&&(x, y)| sprite.pixel(x, y).is_some());
    let &(x, y) = drawn.max_by_key(|&&(x, y)| count(sprite.pixel(x, y))).unwrap();
    let (x, y) = (i32::from(column) * 8 + 2 - sprite.width / 2 + x, 2 + 4 * 8 - 1 - sprite.height + y);
    let cell = game.cell((x as u16, y as u16 / 2));
    rgb(if y % 2 == 0 { cell.fg } else { cell.bg })
}

#[test]
fn the_colour_blind_theme_parts_red_from_green_on_the_lawn() {
    let [usual, helped] = ["default", "colour-blind"].map(|theme| {
        let mut game = Game::on(SIZES[0], Terminal { theme: Some(theme.into()), ..Terminal::default() });
        game.commands(&["guest", "menu settings set -s reduced-motion -v on", "menu enter sandbox"]);
        game.keys("\n");
        game.commands(&["plant plant -t box -l 2,4", "plant plant -t sundew -l 5,4"]);
        game.wait(3.0);
        [shown(&mut game, "box", 2), shown(&mut game, "sundew", 5)]
    });
    for eye in EYES {
        let (before, after) = (apart(eye, usual), apart(eye, helped));
        assert!(after > 150.0 && after > before * 1.5, "{usual:?} {before}, {helped:?} {after}");
    }
}
