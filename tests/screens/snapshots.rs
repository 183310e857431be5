//! Every screen's words and layout, and the colours that carry meaning.

use lastlawn::content::{Rgb, Sprite, Theme};
use lastlawn::ui::Terminal;
use ratatui::style::Color;

use crate::driver::{Game, SIZES, tile};
use crate::tour::{PLACES, at};

fn color(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

fn ink_of(game: &mut Game, text: &str) -> Color {
    let cell = game.find(text);
    game.cell(cell).fg
}

/// The colour of a pixel, two of which share a cell.
fn pixel(game: &mut Game, x: u16, y: u16) -> Color {
    let cell = game.cell((x, y / 2));
    if cell.symbol() == "▀" && y.is_multiple_of(2) { cell.fg } else { cell.bg }
}

#[test]
fn every_screen_at_both_sizes() {
    for place in PLACES {
        insta::assert_snapshot!(
            place.name,
            SIZES.map(|size| place.visit(Game::new(size)).text()).join("\n\n")
        );
    }
}

#[test]
fn the_pictures_in_ascii() {
    for place in
        PLACES.iter().filter(|place| ["lawn", "vasebreaker", "springtail", "kick"].contains(&place.name))
    {
        let mut game = place.visit(Game::on(SIZES[0], Terminal { ascii: true, ..Terminal::default() }));
        insta::assert_snapshot!(format!("ascii-{}", place.name), game.text());
    }
}

#[test]
fn a_plant_is_its_sprite_pixel_for_pixel() {
    for (size, art) in SIZES.into_iter().zip([8, 12]) {
        let mut game = Game::guest(size);
        game.commands(&[
            "menu settings set -s reduced-motion -v on",
            "menu enter game",
            "menu enter sandbox",
        ]);
        game.keys("\n");
        game.commands(&["plant plant -t wall-nut -l 4,5"]);
        game.wait(3.0);
        let (sprite, (x, y)) = (Sprite::get("wall-nut", art), tile(size, 4, 5));
        let (left, top) = (x - sprite.width as u16 / 2, y * 2 + art as u16 / 2 - sprite.height as u16);
        for (dx, dy) in (0..sprite.height).flat_map(|dy| (0..sprite.width).map(move |dx| (dx, dy))) {
            if let Some(colour) = sprite.pixel(dx, dy) {
                assert_eq!(pixel(&mut game, left + dx as u16, top + dy as u16), color(colour), "{dx}, {dy}");
            }
        }
    }
}

#[test]
fn the_cursor_turns_red_where_the_packet_cannot_go() {
    let (theme, mut game) = (Theme::standard(), at("lawn", SIZES[1]));
    game.keys("4");
    let edge = |x| (tile(SIZES[1], x, 3).0 - 6, tile(SIZES[1], x, 3).1);
    assert_eq!(game.cell(edge(1)).bg, color(theme.cursor));
    game.keys("l");
    assert_eq!(game.cell(edge(2)).bg, color(theme.bad));
}

#[test]
fn a_price_out_of_reach_is_red() {
    let (theme, mut game) = (Theme::standard(), at("seeds", SIZES[0]));
    game.keys(" 1\n");
    assert_eq!(ink_of(&mut game, "☼100"), color(theme.sun));
    assert_eq!(ink_of(&mut game, "☼150"), color(theme.bad));
}

#[test]
fn unread_news_has_a_red_mark_until_it_is_shown() {
    let mut game = Game::guest(SIZES[0]);
    assert!(!game.shows("●"));
    game.commands(&["menu cheat unlock-all"]);
    assert_eq!(ink_of(&mut game, "●"), color(Theme::standard().bad));
    game.keys("n\x1b");
    assert!(!game.shows("●"));
}

#[test]
fn a_theme_shows_as_soon_as_it_is_picked() {
    let mut game = at("settings", SIZES[0]);
    game.keys("jll");
    game.expect("daylight");
    assert_eq!(game.cell((20, 0)).bg, color(Theme::built_in("daylight").unwrap().background));
}

#[test]
fn text_stands_out_from_its_ground_in_every_theme() {
    for name in Theme::names() {
        let theme = Theme::built_in(name).unwrap();
        for theme in [theme, theme.on_paper()] {
            let inks = [theme.text, theme.dim, theme.accent, theme.good, theme.bad, theme.sun, theme.gem];
            for (ink, ground) in
                inks.map(|ink| (ink, theme.panel)).into_iter().chain([(theme.on_accent, theme.accent)])
            {
                assert!(
                    ink.brightness().abs_diff(ground.brightness()) >= 70,
                    "{name}: {ink:?} on {ground:?}"
                );
            }
        }
    }
}
