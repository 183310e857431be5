//! Every screen on every kind of terminal.

use std::time::Duration;

use lastlawn::player::ColorDepth;
use lastlawn::ui::Terminal;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::driver::{Game, SIZES};
use crate::tour::{PLACES, at, named};

fn with_depth(colors: ColorDepth) -> Terminal {
    Terminal { colors, ..Terminal::default() }
}

fn check_every_cell(terminal: &Terminal, is_right: impl Fn(&Cell) -> bool) {
    for place in PLACES {
        let mut game = place.visit(Game::on(SIZES[0], terminal.clone()));
        let frame = game.frame();
        // The backend leaves the cell under a wide glyph's right half as it was.
        let wrong = frame.content.windows(2).find(|pair| !is_right(&pair[1]) && pair[0].symbol() != "⚽");
        assert_eq!(wrong, None, "{}", place.name);
    }
}

fn check_every_colour(depth: ColorDepth, is_right: impl Fn(Color) -> bool) {
    check_every_cell(&with_depth(depth), |cell| is_right(cell.fg) && is_right(cell.bg));
}

#[test]
fn every_cell_sets_both_its_colours() {
    check_every_colour(ColorDepth::Truecolor, |color| matches!(color, Color::Rgb(..)));
}

/// A session draws each frame over the last.
#[test]
fn a_screen_is_the_same_whatever_its_buffer_held() {
    let mut stale = Cell::new("▀");
    stale.set_fg(Color::Rgb(255, 0, 255)).set_bg(Color::Rgb(0, 255, 0)).modifier = Modifier::BOLD;
    for (size, ascii) in [(SIZES[0], false), (SIZES[1], false), (SIZES[0], true)] {
        for place in PLACES {
            let mut game = place.visit(Game::on(size, Terminal { ascii, ..Terminal::default() }));
            let area = game.frame().area;
            let [clean, used] = [Cell::EMPTY, stale.clone()].map(|cell| {
                let mut buffer = Buffer::filled(area, cell);
                game.ui.draw(&mut buffer);
                buffer
            });
            assert_eq!(clean.diff(&used).first(), None, "{} at {size:?}", place.name);
        }
    }
}

#[test]
fn fewer_colours_are_all_that_is_used() {
    check_every_colour(ColorDepth::Ansi256, |color| matches!(color, Color::Indexed(16..)));
    check_every_colour(ColorDepth::Ansi16, |color| {
        !matches!(color, Color::Rgb(..) | Color::Indexed(_) | Color::Reset)
    });
    check_every_colour(ColorDepth::None, |color| color == Color::Reset);
}

#[test]
fn ascii_has_no_other_glyph() {
    check_every_cell(&Terminal { ascii: true, ..Terminal::default() }, |cell| cell.symbol().is_ascii());
}

#[test]
fn a_selection_shows_without_colour() {
    let moved = [
        ("title", "l"),
        ("home", "l"),
        ("map", "l"),
        ("levels", "l"),
        ("seeds", "l"),
        ("lawn", "l"),
        ("plants", "l"),
    ];
    let more = [
        ("quests", "j"),
        ("side-games", "l"),
        ("machines", "l"),
        ("greenhouse", "l"),
        ("shop", "l"),
        ("settings", "j"),
        ("arcade", "l"),
        ("pause", "l"),
    ];
    for (name, key) in moved.into_iter().chain(more) {
        let mut game = named(name).visit(Game::on(SIZES[0], with_depth(ColorDepth::None)));
        let marks = |game: &mut Game| -> Vec<bool> {
            let is_mark = |cell: &Cell| cell.symbol() == "▸" || cell.modifier.contains(Modifier::REVERSED);
            game.frame().content.iter().map(is_mark).collect()
        };
        let before = marks(&mut game);
        game.keys(key);
        assert_ne!(marks(&mut game), before, "{name}");
    }
}

#[test]
fn every_screen_fits_any_window_and_comes_back_from_a_tiny_one() {
    for place in PLACES {
        let mut game = place.visit(Game::new(SIZES[0]));
        for size in [(81, 25), (119, 35), (200, 55), (80, 100), (300, 24), (425, 154)] {
            game.resize(size);
            game.expect(place.sign);
        }
        game.resize((1, 1));
        game.resize((20, 5));
        game.expect("Needs 80x24");
        game.keys("q\x1b\n");
        game.resize(SIZES[0]);
        assert!(game.shows(place.sign) || game.shows("Paused"), "{}", place.name);
    }
}

#[test]
fn a_tiny_window_stops_the_lawn() {
    let mut game = at("lawn", SIZES[0]);
    let before = game.view().now;
    game.resize((20, 5));
    game.wait(3.0);
    game.resize(SIZES[0]);
    game.wait(3.0);
    assert_eq!(game.view().now, before);
    game.expect("Paused");
}

#[test]
fn a_screen_left_alone_asks_for_no_frames() {
    let moving = [
        "lawn",
        "boss",
        "sandbox",
        "lost-property",
        "marrow-run",
        "night-shift",
        "crop-rotation",
        "coop",
        "talk",
        "springtail",
        "kick",
    ];
    for place in PLACES.iter().filter(|place| !moving.contains(&place.name)) {
        let mut game = place.visit(Game::new(SIZES[0]));
        game.wait(50.0);
        // A growing pot's countdown shows minutes.
        let wait = game.ui.next_frame();
        assert!(wait.is_none_or(|wait| wait >= Duration::from_secs(20)), "{}: {wait:?}", place.name);
    }
}

#[test]
fn in_sixteen_colours_no_text_is_light_on_yellow() {
    let is_glaring =
        |cell: &Cell| matches!(cell.bg, Color::Yellow | Color::LightYellow) && cell.fg != Color::Black;
    check_every_cell(&with_depth(ColorDepth::Ansi16), |cell| {
        !(cell.symbol().contains(char::is_alphanumeric) && is_glaring(cell))
    });
}
