//! Plays the game and saves its frames as the pictures in `docs/pictures`: `cargo run --example pictures`.

#[path = "../tests/screens/driver.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod driver;

use std::fs::File;
use std::path::Path;

use ab_glyph::{Font, FontRef, point};
use crossterm::event::KeyCode;
use driver::Game;
use lastlawn::command::spell;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

const WINDOW: (u16, u16) = (120, 36);
/// A cell's size in the picture, and the font size and baseline that fill it.
const CELL: (usize, usize) = (8, 16);
const FONT_SIZE: f32 = 15.5;
const BASELINE: f32 = 12.0;

fn channels(color: Color) -> [u8; 3] {
    if let Color::Rgb(red, green, blue) = color { [red, green, blue] } else { [0; 3] }
}

/// How much of each of a cell's pixels its symbol covers. Terminals draw half blocks themselves, exactly.
fn coverage(cell: &Cell) -> [[f32; CELL.0]; CELL.1] {
    let mut covered = [[0.0; CELL.0]; CELL.1];
    let is_bold = cell.modifier.contains(Modifier::BOLD);
    let font = if is_bold { dejavu::sans_mono::bold() } else { dejavu::sans_mono::regular() };
    let font = FontRef::try_from_slice(font).unwrap();
    match cell.symbol().chars().next().unwrap_or(' ') {
        '▀' => covered[..CELL.1 / 2].fill([1.0; CELL.0]),
        '▄' => covered[CELL.1 / 2..].fill([1.0; CELL.0]),
        missing if font.glyph_id(missing).0 == 0 => {}
        letter => {
            let glyph = font.glyph_id(letter).with_scale_and_position(FONT_SIZE, point(0.0, BASELINE));
            let Some(outline) = font.outline_glyph(glyph) else { return covered };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| {
                let (x, y) = ((x as i32 + corner.x as i32) as usize, (y as i32 + corner.y as i32) as usize);
                covered
                    .get_mut(y)
                    .and_then(|row| row.get_mut(x))
                    .into_iter()
                    .for_each(|it| *it = share.min(1.0));
            });
        }
    }
    covered
}

fn save(name: &str, mut game: Game) {
    let mut frame = Buffer::empty(Rect::new(0, 0, WINDOW.0, WINDOW.1));
    game.ui.draw(&mut frame);
    let (width, height) = (usize::from(frame.area.width) * CELL.0, usize::from(frame.area.height) * CELL.1);
    let mut pixels = vec![[0; 3]; width * height];
    for at in frame.area.positions() {
        let cell = &frame[at];
        let is_reversed = cell.modifier.contains(Modifier::REVERSED);
        let [ink, paper] = if is_reversed { [cell.bg, cell.fg] } else { [cell.fg, cell.bg] }.map(channels);
        for (y, row) in (usize::from(at.y) * CELL.1..).zip(coverage(cell)) {
            for (x, share) in (usize::from(at.x) * CELL.0..).zip(row) {
                let mix =
                    |index: usize| f32::from(ink[index]) * share + f32::from(paper[index]) * (1.0 - share);
                pixels[y * width + x] = [0, 1, 2].map(|index| mix(index) as u8);
            }
        }
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.png"));
    let mut encoder = png::Encoder::new(File::create(&path).unwrap(), width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    println!("{}", path.display());
}

/// A guest with everything unlocked, after these keys and a wait.
fn after(keys: &str, seconds: f32) -> Game {
    let mut game = Game::guest(WINDOW);
    game.commands(&["menu cheat unlock-all"]);
    game.keys(keys);
    game.wait(seconds);
    game
}

/// A level of Ancient Egypt, hurried by cheats to a full lawn and a crowd.
fn crowded_lawn() -> Game {
    const PLANTS: [&str; 8] = [
        "sunflower",
        "twin sunflower",
        "melon-pult",
        "repeater",
        "snow pea",
        "torchwood",
        "chomper",
        "wall-nut",
    ];
    // Each digit is a place in the list above.
    const ROWS: [&str; 5] = ["124..8", "1345.8", "2146..", "1354.7", "214..8"];
    const ZOMBIES: [(&str, &str); 7] = [
        ("conehead", "7.6,1"),
        ("ra", "9.2,1"),
        ("explorer", "8.4,2"),
        ("gargantuar", "8.3,3"),
        ("buckethead", "8.8,4"),
        ("basic", "7.4,5"),
        ("parasol", "9,5"),
    ];
    let mut game = after("a11111111", 0.0);
    let mut lines: Vec<String> = PLANTS.iter().map(|plant| format!("add plant -t {plant}")).collect();
    lines.extend(["start game", "cheat add -n 4000 suns", "cheat remove-cooldown"].map(String::from));
    for (y, row) in (1..).zip(ROWS) {
        let places = (1..).zip(row.chars()).filter_map(|(x, digit)| Some((x, digit.to_digit(10)? as usize)));
        lines.extend(places.map(|(x, place)| format!("plant plant -t {} -l {x},{y}", PLANTS[place - 1])));
    }
    lines.extend(["advance time -t 360 ticks", "collect sun"].map(String::from));
    lines.extend(ZOMBIES.map(|(zombie, at)| format!("cheat spawn-zombie -t {zombie} -l {at}")));
    game.commands(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    game.wait(4.2);
    game
}

fn main() {
    save("lawn", crowded_lawn());
    let mut boss = after("a24\n", 0.0);
    let stands_clear = |game: &Game| game.battle().zombies().iter().filter(|it| it.x.tile() > 7).count() == 1;
    while boss.battle().plants().count() < 11 || boss.battle().zombies().len() < 2 || !stands_clear(&boss) {
        boss.autoplay(1, |game, order| game.commands(&[&spell(order)]));
    }
    save("boss", boss);
    save("map", after("a", 5.0));
    save("collection", after("acjjjjjjl", 5.0));
    save("springtail", after("rp", 7.5));
    let mut kick = after("rg", 5.0);
    [KeyCode::Right, KeyCode::Up].repeat(7).into_iter().for_each(|key| kick.key(key));
    kick.keys(" ");
    kick.wait(0.7);
    save("kick", kick);
}
