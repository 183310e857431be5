//! The words and buttons of Doodle Jump: its menu, the notes beside the game, Pause and Game Over.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Message;
use super::desk::{Desk, note};
use crate::app::{App, minutes};
use crate::arcade::doodle::{Doodle, Fate};
use crate::content::Rgb;
use crate::ui::arcade::leave;
use crate::ui::arcade::paint::figure;
use crate::ui::surface::{Surface, bold, centred, ink, last_row, row, rows};
use crate::ui::{Action, Page};

const YELLOW: Rgb = Rgb::hex(0xfce878);
const BLUE: Rgb = Rgb::hex(0xb0e0f4);
const PINK: Rgb = Rgb::hex(0xfcc0cc);

/// A note with a heading and a large figure, at the top of an area. Gives the area below.
fn figure_note(surface: &mut Surface, area: Rect, heading: &str, number: u32) -> Rect {
    let (inside, pen) = note(surface, rows(area, 0, 6), YELLOW);
    surface.centre(inside, heading, bold(pen));
    let wide =
        if surface.display.has_scenery() { Rect { x: area.x, width: area.width, ..inside } } else { inside };
    figure(surface, rows(wide, 1, 3), &number.to_string(), pen);
    rows(area, 6 + u16::from(surface.is_roomy()), u16::MAX)
}

/// A note of names and their values, at the top of an area. Gives the area below.
fn list_note(surface: &mut Surface, area: Rect, colour: Rgb, lines: &[(&str, &str)]) -> Rect {
    let height = lines.len() as u16 + 2;
    let (inside, pen) = note(surface, rows(area, 0, height), colour);
    for (index, (name, value)) in (0..).zip(lines) {
        let rest = surface.right(row(inside, index), value, bold(pen));
        surface.text(rest, name, ink(pen));
    }
    rows(area, height + u16::from(surface.is_roomy()), u16::MAX)
}

pub fn menu(page: &mut Page<Message>, desk: &Desk, app: &App) {
    desk.draw_title(page);
    let rest =
        figure_note(page, rows(desk.notes, 1, u16::MAX), "Best score", app.arcade_record().best_doodle());
    let height = if page.is_roomy() { 3 } else { 1 };
    let actions = [
        Action::tell("Start", Message::Start),
        Action::tell("Scores", Message::Scores(Some(0))).key('s'),
        leave("Arcade"),
    ];
    for (index, action) in (0..).zip(actions) {
        page.button(rows(rest, 1 + index * (height + 1), height), action);
    }
    page.bind(swap_keys(app));
    let tips = [("Green", "holds"), ("Brown", "breaks"), ("Springs", "throw"), ("Monsters", "bite")];
    list_note(page, rows(rest, 1 + 3 * (height + 1), u16::MAX), BLUE, &tips);
}

pub fn notes(page: &mut Page<Message>, desk: &Desk, game: &Doodle, best: u32, app: &App) {
    let rest = figure_note(page, rows(desk.notes, 1, u16::MAX), "Score", game.score());
    let [height, kills, best] = [game.height(), game.kills, best.max(game.score())].map(|it| it.to_string());
    let time = minutes(game.length().as_secs());
    let rest = list_note(
        page,
        rest,
        BLUE,
        &[("Height", &height), ("Monsters", &kills), ("Time", &time), ("Best", &best)],
    );
    let shoot = if app.settings().space_shoots { "Space, click" } else { "↑ or click" };
    let rest = list_note(page, rest, PINK, &[("Steer", "← → mouse"), ("Shoot", shoot)]);
    page.chip(
        rows(rest, 1, if page.is_roomy() { 3 } else { 1 }),
        Action::tell("Pause", Message::Pause),
        false,
    );
}

fn swap_keys(app: &App) -> Action<Message> {
    let label = if app.settings().space_shoots { "pause on Space" } else { "shoot on Space" };
    Action::tell(label, Message::SwapKeys).key('t')
}

fn retry() -> Action<Message> {
    Action::tell("Retry", Message::Start).key('r')
}

fn to_menu() -> Action<Message> {
    Action::tell("Menu", Message::Menu).key('m')
}

pub fn pause(page: &mut Page<Message>, app: &App) {
    let inside = page.dialog("Paused", 48, 7);
    let key = if app.settings().space_shoots { 'p' } else { ' ' };
    let style = ink(page.theme.text);
    page.centre(row(inside, 1), "The jumper is holding its breath.", style);
    page.buttons(
        row(inside, 3),
        vec![Action::tell("Resume", Message::Resume).code(KeyCode::Esc).key('p'), retry(), to_menu()],
    );
    page.bind(Action::tell("resume", Message::Resume).key(key));
    page.bind(swap_keys(app));
}

/// `best` is from before this game.
pub fn game_over(page: &mut Page<Message>, game: &Doodle, best: u32) {
    let (inside, theme, score) = (page.dialog("Game Over", 52, 15), page.theme, game.score());
    let cause =
        if game.fate() == Some(Fate::Caught) { "A monster got you." } else { "You fell off the page." };
    page.centre(row(inside, 1), cause, ink(theme.text));
    figure(page, centred(rows(inside, 3, 5), inside.width, 5), &score.to_string(), theme.accent);
    let summary =
        format!("Score {score}   Best {}   Time {}", best.max(score), minutes(game.length().as_secs()));
    page.centre(row(inside, 9), &summary, ink(theme.text));
    if score > best {
        page.centre(row(inside, 10), "★ A new best! ★", bold(theme.good));
    }
    let scores = Action::tell("Scores", Message::Scores(Some(0))).key('s');
    page.buttons(last_row(inside), vec![retry(), scores, to_menu().code(KeyCode::Esc)]);
}
