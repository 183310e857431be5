//! The lawn, played by keys alone and by the mouse alone, and what it shows and says.

mod controls;
mod first_place;
mod look;
mod modes;
mod pause;
mod reach;
mod result;
mod side_games;
mod sound;
mod words;

use crossterm::event::MouseEventKind;
use lastlawn::app::App;
use lastlawn::battle::View;
use lastlawn::content::{Level, Named, Pos};
use lastlawn::ui::{Terminal, Ui};

use crate::driver::{Game, SIZES, options};

const SMALL: (u16, u16) = SIZES[0];
const LARGE: (u16, u16) = SIZES[1];
/// Plenty of sun, and one Toaster that is a long time coming.
const QUIET: &str = "sun: 2000\nsky_sun: false\nwaves: {count: 2, first: 600, roster: [toaster]}\n";
const SEEDS: &str = "seeds: {given: [daisy, bittercress, box, sycamore, ribwort]}\n";

/// Any level, past its briefing.
fn playing(size: (u16, u16), terminal: Terminal, level: Level) -> Game {
    let mut game = Game::new(size);
    let mut app = App::new(options(&game.saves));
    app.play_file(level);
    game.ui = Ui::new(app, terminal);
    game.frame();
    game.keys("\n");
    game.wait(0.1);
    game
}

/// A level written out in a test.
fn written_on(size: (u16, u16), terminal: Terminal, yaml: &[&str]) -> Game {
    playing(size, terminal, Level::from_file(format!("format: 2\n{}", yaml.concat()).as_bytes()).unwrap())
}

pub fn written(size: (u16, u16), yaml: &[&str]) -> Game {
    written_on(size, Terminal::default(), yaml)
}

/// The first level of the adventure, at its briefing.
fn first_level(size: (u16, u16)) -> Game {
    let mut game = Game::guest(size);
    game.keys("a11");
    game
}

fn view(game: &Game) -> &View {
    game.ui.app().play().expect("a level is in play").view()
}

fn plant_at(game: &Game, x: i32, y: i32) -> Option<&'static str> {
    view(game).plant_at(Pos::new(x, y)).map(|plant| plant.kind.name())
}

/// The middle cell of a tile of the usual lawn, which is under a bar of one row and right of the geese.
fn cell(size: (u16, u16), x: i32, y: i32) -> (u16, u16) {
    let pixels = if size == SMALL { 8 } else { 12 };
    (pixels * 3 / 4 + x as u16 * pixels - pixels / 2, 1 + (y as u16 * 2 - 1) * pixels / 4)
}

fn point_at(game: &mut Game, cell: (u16, u16)) {
    game.mouse(MouseEventKind::Moved, cell);
}

/// Clicks a hint, as a mouse would: the hints show when it comes to them.
fn click_hint(game: &mut Game, hint: &str) {
    let bottom = game.frame().area.height - 1;
    point_at(game, (0, bottom));
    game.click(hint);
}

fn walk_to(game: &mut Game, x: i32, y: i32) {
    game.keys(&("hhhhhhhhkkkk".to_owned() + &"l".repeat(x as usize - 1) + &"j".repeat(y as usize - 1)));
}

/// The text of some rows of the screen.
fn text_of(game: &mut Game, rows: std::ops::Range<usize>) -> String {
    game.text().split('\n').collect::<Vec<_>>()[rows].join("\n")
}
