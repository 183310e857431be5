//! Every screen's words and layout, and the colours that carry meaning.

use lastlawn::content::{Rgb, Theme};
use lastlawn::ui::Terminal;
use ratatui::style::Color;

use crate::driver::{Game, SIZES};
use crate::tour::{PLACES, at};

fn color(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

fn ink_of(game: &mut Game, text: &str) -> Color {
    let cell = game.find(text);
    game.cell(cell).fg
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
    for place in PLACES.iter().filter(|place| {
        [
            "home",
            "map",
            "levels",
            "plants",
            "greenhouse",
            "editor",
            "editor-lawn",
            "editor-wave",
            "lawn",
            "springtail",
            "kick",
        ]
        .contains(&place.name)
    }) {
        let mut game = place.visit(Game::on(SIZES[0], Terminal { ascii: true, ..Terminal::default() }));
        insta::assert_snapshot!(format!("ascii-{}", place.name), game.text());
    }
}

#[test]
fn unread_news_has_a_red_mark_until_it_is_shown() {
    let mut game = Game::guest(SIZES[0]);
    assert!(!game.shows("●"));
    game.commands(&["menu cheat unlock-all"]);
    game.wait(4.0);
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
