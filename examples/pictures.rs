//! Plays the game and saves its frames as the pictures in `docs/pictures`: `cargo run --example pictures`.

#[path = "../tests/screens/driver.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod driver;

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use ab_glyph::{Font, FontRef, point};
use crossterm::event::KeyCode;
use driver::{Game, options};
use lastlawn::app::{App, Target, autoplay};
use lastlawn::battle::Order;
use lastlawn::bot::{Bot, Skill};
use lastlawn::command::spell;
use lastlawn::content::{LevelId, Named, Side};
use lastlawn::replays::Recording;
use lastlawn::ui::{Terminal, Ui};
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

const SIZE: (usize, usize) = (WINDOW.0 as usize * CELL.0, WINDOW.1 as usize * CELL.1);

fn pixels_of(game: &mut Game) -> Vec<[u8; 3]> {
    let mut frame = Buffer::empty(Rect::new(0, 0, WINDOW.0, WINDOW.1));
    game.ui.draw(&mut frame);
    let (width, height) = SIZE;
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
    pixels
}

fn create(file: &str) -> File {
    println!("docs/pictures/{file}");
    File::create(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures").join(file)).unwrap()
}

fn save(name: &str, mut game: Game) {
    let mut encoder = png::Encoder::new(create(&format!("{name}.png")), SIZE.0 as u32, SIZE.1 as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Best);
    encoder.write_header().unwrap().write_image_data(pixels_of(&mut game).as_flattened()).unwrap();
}

/// Takes an order from the built-in player as a person gives it, by keys, and lets a tick pass.
fn play_a_tick(game: &mut Game, bot: &mut Bot) {
    match game.ui.app().play().and_then(|play| bot.next_order(play.battle())) {
        Some(Order::Plant { plant, at }) => {
            let label = game.view().cards.iter().position(|card| card.plant == plant).unwrap() + 1;
            let walk = "h".repeat(12)
                + &"k".repeat(6)
                + &"l".repeat(at.x as usize - 1)
                + &"j".repeat(at.y as usize - 1);
            game.keys(&format!("{walk}{label}\n\x1b"));
        }
        Some(Order::CollectAllSun) => game.keys("c"),
        _ => {}
    }
    game.ui.update(Duration::from_millis(100));
}

/// A guest who has everything, taken to a lawn and played on by the built-in player until it is busy.
fn in_the_thick(way_in: &[&str], seeds: &[&str]) -> (Game, Bot) {
    let (mut game, mut bot) = (Game::new(WINDOW), Bot::new(Side::Plants, Skill::Average));
    let mut app = App::new(options(&game.saves));
    ["guest", "menu cheat unlock-all"].iter().chain(way_in).for_each(|line| app.run_line(line));
    seeds.iter().for_each(|plant| app.run_line(&format!("add plant -t {plant}")));
    app.run_line("start game");
    while game.ui.app().play().is_none() {
        let view = app.play().expect("the level was never busy").view();
        if view.plants().count() >= 15 && view.machines().filter(|it| it.tile().x <= 9).count() >= 4 {
            app.take_output();
            game.ui =
                Ui::new(std::mem::replace(&mut app, App::new(options(&game.saves))), Terminal::default());
        } else {
            bot.next_order(app.play().unwrap().battle()).into_iter().for_each(|order| app.run(order.into()));
            app.pass_time(Duration::from_millis(100));
        }
    }
    game.keys(" ");
    (game, bot)
}

/// Twelve seconds of a game with no cheats on the lawn, from the middle of a wave. Each frame has only what changed.
fn film(name: &str) {
    let seeds = ["daisy", "bittercress", "dandelion", "box", "ribwort", "foxglove", "nettle", "buttercup"];
    let (mut game, mut bot) = in_the_thick(&["menu enter chapter -c allotments -l 8"], &seeds);
    let (width, height) = (SIZE.0 as u16, SIZE.1 as u16);
    let (mut encoder, mut shown) =
        (gif::Encoder::new(create(&format!("{name}.gif")), width, height, &[]).unwrap(), Vec::new());
    encoder.set_repeat(gif::Repeat::Infinite).unwrap();
    for _ in 0..120 {
        play_a_tick(&mut game, &mut bot);
        let pixels = pixels_of(&mut game);
        let changed = |(at, &[red, green, blue]): (usize, &[u8; 3])| {
            if shown.get(at) == Some(&pixels[at]) { [0; 4] } else { [red, green, blue, u8::MAX] }
        };
        let mut changes: Vec<u8> = pixels.iter().enumerate().flat_map(changed).collect();
        let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, 3);
        encoder.write_frame(&gif::Frame { delay: 10, dispose: gif::DisposalMethod::Keep, ..frame }).unwrap();
        shown = pixels;
    }
}

/// Beside the built-in player, with a tile marked.
fn coop() -> Game {
    let seeds = ["daisy", "bittercress", "dandelion", "box"];
    let (mut game, _) = in_the_thick(&["menu enter network", "coop -l cold-store-4"], &seeds);
    game.keys("lllllkphhj");
    game.wait(0.4);
    game
}

/// A guest with everything unlocked, after these keys and a wait.
fn after(keys: &str, seconds: f32) -> Game {
    let mut game = Game::guest(WINDOW);
    game.commands(&["menu cheat unlock-all"]);
    game.keys(keys);
    game.wait(seconds);
    game
}

/// A level of The Allotments, which the built-in player has played until it has so many plants.
fn lawn(level: u8, plants: usize) -> Game {
    let mut game = after("a", 5.0);
    game.commands(&[&format!("menu enter chapter -c allotments -l {level}")]);
    game.commands(&["add plant -t foxglove", "add plant -t buttercup", "start game"]);
    if game.shows("Start") {
        game.keys("\n");
    }
    let mut bot = Bot::new(Side::Plants, Skill::Average);
    while let Some(battle) = game.ui.app().play().map(|play| play.battle()) {
        if game.view().plants().count() >= plants {
            break;
        }
        if let Some(order) = bot.next_order(battle) {
            game.commands(&[&spell(order)]);
        }
        game.ui.update(Duration::from_millis(100));
    }
    game.keys("h");
    game
}

/// The same, hurried by cheats to some variety and a crowd.
fn crowded_lawn() -> Game {
    let mut game = lawn(8, 17);
    game.commands(&["cheat add -n 400 suns", "cheat remove-cooldown"]);
    let visitors = [
        ("washing-machine", "8.8,1"),
        ("kettle", "8.2,2"),
        ("iron", "9,3"),
        ("trolley", "9.2,4"),
        ("microwave", "8.5,5"),
    ];
    for (row, (machine, at)) in (1..).zip(visitors) {
        let plant = ["foxglove", "buttercup"][row % 2];
        game.commands(&[&format!("plant plant -t {plant} -l {},{row}", 4 + row % 3)]);
        game.commands(&[&format!("cheat spawn-zombie -t {machine} -l {at}")]);
    }
    game.keys("h");
    game.wait(1.6);
    game
}

/// The third level, paused, with two plantings planned and a third in hand.
fn planned_lawn() -> Game {
    let mut game = after("a", 5.0);
    game.commands(&["menu enter chapter -c allotments -l 3"]);
    game.keys("\n");
    game.commands(&["cheat add -n 600 suns"]);
    game.keys("1\nl2\n");
    game.commands(&["cheat spawn-zombie -t kettle -l 9,3", "cheat spawn-zombie -t toaster -l 7,2"]);
    game.wait(6.5);
    game.keys(" 2k\nlll5\nh4");
    game
}

/// The map, with the first 25 levels won by cheats.
fn town() -> Game {
    let mut game = after("a", 0.0);
    for id in LevelId::story().take(25) {
        let LevelId::Story(place, number) = id else { continue };
        game.commands(&[&format!("menu enter chapter -c {place} -l {number}"), "start game"]);
        while game.ui.app().play().is_some() {
            game.commands(&["start zombie waves", "advance time -t 100 ticks", "release the nuke"]);
        }
        game.wait(6.0);
        game.keys("\x1b");
        if game.shows("Noted") {
            game.keys("\x1b");
        }
    }
    game.keys("\x1b");
    game.wait(5.0);
    game
}

/// A hard game of the built-in player's, late on.
fn replay() -> Game {
    let mut game = Game::new(WINDOW);
    let target = Target::BuiltIn(LevelId::parse("lido-5").unwrap());
    let footage = autoplay(options(&game.saves), target, 5, Skill::Average).unwrap().footage.unwrap();
    let mut app = App::new(options(&game.saves));
    app.show_file(Recording::open(&footage.develop().unwrap()).unwrap());
    game.ui = Ui::new(app, Terminal::default());
    game.keys("7");
    game.wait(2.0);
    game
}

fn drawing_board() -> Game {
    let mut game = after("en", 0.0);
    game.commands(&[
        "set -k name -v Village Pond",
        "paint -t water -l 4,2 -to 5,3",
        "paint -t tarmac -l 7,4 -to 7,5",
        "paint -t cracked -l 8,1",
        "put plant -t daisy -l 1,2 -to 1,4",
        "put plant -t willow -l 4,2",
        "put plant -t foxglove -l 2,3 -guarded",
        "put obstacle -t bollard -l 7,1 -to 7,2",
        "put zombie -t fridge -l 8,4 -frozen",
        "put zombie -t kettle -l 9,2",
    ]);
    game.keys("33/gorse\nhhj");
    game.wait(5.0);
    game
}

fn main() {
    film("play");
    save("coop", coop());
    save("editor", drawing_board());
    save("lawn", crowded_lawn());
    save("plan", planned_lawn());
    save("boss", lawn(10, 18));
    save("replay", replay());
    save("map", town());
    save("collection", after("cjjjl", 5.0));
    save("springtail", after("rp", 7.5));
    let mut kick = after("rg", 5.0);
    [KeyCode::Right, KeyCode::Up].repeat(7).into_iter().for_each(|key| kick.key(key));
    kick.keys(" ");
    kick.wait(0.7);
    save("kick", kick);
}
