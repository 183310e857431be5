//! The frame encoder, judged by what an independent terminal emulator makes of its bytes.

use lastlawn::content::Dice;
use lastlawn::host::Encoder;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

const COLORS: [(Color, vt100::Color); 8] = [
    (Color::Rgb(0, 0, 0), vt100::Color::Rgb(0, 0, 0)),
    (Color::Rgb(9, 100, 255), vt100::Color::Rgb(9, 100, 255)),
    (Color::Rgb(200, 10, 99), vt100::Color::Rgb(200, 10, 99)),
    (Color::Indexed(208), vt100::Color::Idx(208)),
    (Color::Red, vt100::Color::Idx(1)),
    (Color::Gray, vt100::Color::Idx(7)),
    (Color::White, vt100::Color::Idx(15)),
    (Color::Reset, vt100::Color::Default),
];

fn encode(encoder: &mut Encoder, frame: &Buffer) -> String {
    let mut bytes = Vec::new();
    encoder.encode(frame, &mut bytes);
    String::from_utf8(bytes).unwrap()
}

/// A cell as the eye sees it: two pixels, or a symbol in its colours.
fn seen(symbol: &str, fg: vt100::Color, bg: vt100::Color, inverse: bool) -> String {
    match symbol {
        _ if inverse => format!("{symbol} inverse {fg:?} {bg:?}"),
        " " => format!("{bg:?} {bg:?}"),
        "▀" => format!("{fg:?} {bg:?}"),
        "▄" => format!("{bg:?} {fg:?}"),
        _ => format!("{symbol} {fg:?} {bg:?}"),
    }
}

#[test]
fn random_frames_arrive_as_drawn() {
    let symbols = ["▀", "▀", "▀", "▄", " ", " ", "a", "#", "ö", "─", "字", "e\u{301}"];
    let modifiers = [Modifier::BOLD, Modifier::REVERSED, Modifier::SLOW_BLINK];
    let emulated = |color| COLORS.iter().find(|(ours, _)| *ours == color).unwrap().1;
    let mut dice = Dice::new(7, 0);
    let mut below = |limit: usize| dice.below(limit);
    let mut frame = Buffer::empty(Rect::new(0, 0, 14, 12));
    let (mut encoder, mut terminal) = (Encoder::default(), vt100::Parser::new(12, 14, 0));
    for round in 0..2000 {
        for _ in 0..below(40) {
            let cell = &mut frame.content[below(14 * 12)];
            cell.set_symbol(symbols[below(symbols.len())])
                .set_fg(COLORS[below(8)].0)
                .set_bg(COLORS[below(8)].0);
            cell.modifier = modifiers.get(below(12)).copied().unwrap_or_default();
        }
        terminal.process(encode(&mut encoder, &frame).as_bytes());
        for y in 0..12 {
            let mut x = 0;
            while x < 14 {
                let (drawn, got) = (&frame[(x, y)], terminal.screen().cell(y, x).unwrap());
                let symbol = if x == 13 && drawn.symbol().width() == 2 { " " } else { drawn.symbol() };
                let inverse = drawn.modifier == Modifier::REVERSED;
                assert_eq!(
                    seen(&got.contents(), got.fgcolor(), got.bgcolor(), got.inverse()),
                    seen(symbol, emulated(drawn.fg), emulated(drawn.bg), inverse),
                    "round {round}, cell ({x}, {y})"
                );
                assert_eq!(got.bold(), drawn.modifier == Modifier::BOLD);
                x += symbol.width() as u16;
            }
        }
    }
}

#[test]
fn only_what_changed_is_sent() {
    let mut frame = Buffer::with_lines(["Sun: 50   "]);
    let mut encoder = Encoder::default();
    encode(&mut encoder, &frame);
    assert_eq!(encode(&mut encoder, &frame), "");
    frame.set_string(5, 0, "75", Style::new());
    frame[(9, 0)].set_fg(Color::Red);
    assert_eq!(encode(&mut encoder, &frame), "\x1b[1;6H75");
}

#[test]
fn two_colours_are_named_once_whichever_is_on_top() {
    let (dark, light) = (Color::Rgb(1, 1, 1), Color::Rgb(2, 2, 2));
    let mut frame = Buffer::with_lines(["▀▀▀"]);
    frame[(0, 0)].set_fg(dark).set_bg(dark);
    frame[(1, 0)].set_fg(light).set_bg(dark);
    frame[(2, 0)].set_fg(dark).set_bg(light);
    assert_eq!(encode(&mut Encoder::default(), &frame), "\x1b[1;1H\x1b[48;2;1;1;1m \x1b[38;2;2;2;2m▀▄");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let mut frame = Buffer::with_lines(["abcde"]);
    for (cell, symbol) in frame.content.iter_mut().zip(["\x1b", "\x1b[2J", "\u{9b}", "\u{202e}", "\x7f"]) {
        cell.set_symbol(symbol);
    }
    assert_eq!(encode(&mut Encoder::default(), &frame), "\x1b[1;1H?????");
}
