//! Letters of other scripts: in a line of text, and in a field that scrolls.

use crossterm::event::{Event, KeyCode};
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthStr;

use crate::driver::{Game, SIZES};

#[test]
fn a_nickname_with_ligatures_is_drawn_whole() {
    for nickname in ["لالا", "لالالالا"] {
        let mut game = Game::new(SIZES[0]);
        game.sign_up("ivy", nickname);
        game.expect(nickname);
        game.commands(&["menu enter profile"]);
        game.expect(nickname);
    }
}

/// The symbols on the command bar, and the one under its cursor.
fn command_bar(game: &mut Game) -> (String, Option<String>) {
    let (mut cells, mut x) = (Vec::new(), 0);
    while x < 80 {
        let cell = game.cell((x, 23));
        // The cell that a wide letter covers is never drawn, and keeps what it held.
        x += cell.symbol().width().max(1) as u16;
        cells.push(cell);
    }
    let cursor = cells.iter().find(|cell| cell.modifier.contains(Modifier::REVERSED));
    (cells.iter().map(|cell| cell.symbol().trim()).collect(), cursor.map(|cell| cell.symbol().into()))
}

#[test]
fn a_field_keeps_its_cursor_in_view_whatever_the_width_of_its_letters() {
    for letters in ["x", "字", "لا", "e\u{301}", "字x"] {
        let mut game = Game::guest(SIZES[0]);
        game.key(KeyCode::F(2));
        game.send(Event::Paste(format!("A{}Z", letters.repeat(90))));
        let (shown, cursor) = command_bar(&mut game);
        assert!(shown.ends_with(&format!("{letters}Z")) && !shown.contains('A'), "{shown}");
        assert_eq!(cursor.as_deref(), Some(" "), "{letters}");
        for (key, letter) in [(KeyCode::Left, "Z"), (KeyCode::Home, "A")] {
            game.key(key);
            assert_eq!(command_bar(&mut game).1.as_deref(), Some(letter), "{letters}");
        }
    }
}
