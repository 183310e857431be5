//! Seeded random keys, clicks, pastes and resizes, on every screen. `FUZZ_ROUNDS` asks for a longer run.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use lastlawn::content::Dice;
use lastlawn::player::ColorDepth;
use lastlawn::ui::Terminal;

use crate::driver::{Game, SIZES};
use crate::tour::PLACES;

const EVENTS: usize = 120;
const LETTERS: &str = "abcdefghijklmnoprstuvwxz12345678 \n\n\n\t\x1b[]/+-:?字ф";
const CODES: [KeyCode; 14] = {
    use KeyCode::*;
    [Left, Right, Up, Down, BackTab, Backspace, Delete, Home, End, PageUp, PageDown, F(3), F(4), F(5)]
};
const MOUSE: [MouseEventKind; 8] = {
    use MouseButton::{Left, Right};
    use MouseEventKind::*;
    [Down(Left), Down(Left), Down(Right), Up(Left), Drag(Left), Moved, ScrollUp, ScrollDown]
};
const PASTES: [&str; 5] =
    ["\x1b[31m\u{7}\u{9b}", "a\r\nb\r\n", "👩‍👩‍👧字\u{202e}e\u{301}", "menu exit", "99999999999999999999"];

fn any<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
    dice.pick(choices).unwrap()
}

fn poke(game: &mut Game, dice: &mut Dice) {
    let window = game.frame().area;
    match dice.below(20) {
        0..6 => game.keys(&any(dice, &LETTERS.chars().collect::<Vec<_>>()).to_string()),
        6..9 => game.key(any(dice, &CODES)),
        9..15 => {
            let cell = [window.width, window.height].map(|side| dice.below(side.into()) as u16);
            game.mouse(any(dice, &MOUSE), cell.into());
        }
        15 => game.send(Event::Paste(any(dice, &PASTES).repeat(any(dice, &[1, 1, 500])))),
        16 if dice.below(8) == 0 => game.resize((1 + dice.below(90) as u16, 1 + dice.below(30) as u16)),
        16 => game.resize((80 + dice.below(130) as u16, 24 + dice.below(40) as u16)),
        _ => game.wait(any(dice, &[0.1, 0.5, 6.0])),
    }
}

#[test]
fn no_input_panics_or_puts_a_control_character_on_the_screen() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, place) in (0..).zip(PLACES.iter().cycle().take(PLACES.len() * rounds)) {
        println!("seed {seed}, from {}", place.name);
        let dice = &mut Dice::new(seed, 0);
        let colors =
            any(dice, &[ColorDepth::Truecolor, ColorDepth::Ansi256, ColorDepth::Ansi16, ColorDepth::None]);
        let mut game = place.visit(Game::on(any(dice, &SIZES), Terminal { colors, ..Terminal::default() }));
        for _ in 0..EVENTS {
            poke(&mut game, dice);
            assert!(!game.frame().content.iter().any(|cell| cell.symbol().contains(char::is_control)));
        }
    }
}
