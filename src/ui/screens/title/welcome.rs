//! The board under the title: the ways in.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Message;
use crate::app::App;
use crate::command::{Account, General, Menu};
use crate::player::Player;
use crate::ui::surface::{ink, last_row, row, rows, sentence};
use crate::ui::{Action, Page};

/// A line on how far the saved guest has got, if there is one.
pub fn guest_line(app: &App) -> Option<String> {
    let standing = |guest: Player| {
        let won = match guest.progress.story_won().count() {
            0 => "no level won yet".into(),
            1 => "1 level won".into(),
            count => format!("{count} levels won"),
        };
        let next = guest.progress.next_in_story().map(|id| format!(" Next: {}.", id.title()));
        format!("Your guest game: {won}.{}", next.unwrap_or_default())
    };
    Some(app.saved_guest()?.map_or_else(|fault| sentence(&format!("your guest game: {fault}")), standing))
}

pub fn draw(page: &mut Page<Message>, board: Rect, guest: Option<&str>, app: &App) {
    let play = |label| Action::run(label, Account::Continue.into());
    let mut actions = match guest {
        Some(_) => {
            vec![
                play("Continue").key('c').key('g'),
                Action::tell("New game", Message::AskAnew(true)).key('n'),
            ]
        }
        None => vec![play("Play as guest").key('g')],
    };
    actions.extend([
        Action::run("Log in", General::Enter(Menu::Login).into()).key('i'),
        Action::tell("Register", Message::Register).key('r'),
        Action::run("Quit", General::Quit.into()).key('q'),
    ]);
    let (theme, spacing) = (page.theme, u16::from(page.is_roomy()));
    let (line, colour) = match guest {
        Some(line) => (line, theme.text),
        None if app.can_save_guest() => ("The town has been paved. Weeds hold the line.", theme.dim),
        None => ("You came without an SSH key, so nothing is kept unless you register.", theme.accent),
    };
    page.centre(row(board, spacing), line, ink(colour));
    page.buttons(row(board, 1 + spacing * 2), actions);
}

pub fn ask_anew(page: &mut Page<Message>, guest: &str) {
    let (theme, inside) = (page.theme, page.dialog("Start again?", 66, 8));
    let rest = page.paragraph(rows(inside, 1, 4), guest, ink(theme.text));
    page.paragraph(rest, "A new game digs all of that up, for good.", ink(theme.bad));
    let keep = Action::tell("Keep it", Message::AskAnew(false)).code(KeyCode::Esc);
    page.buttons(last_row(inside), vec![keep, Action::tell("Dig it up", Message::StartAnew)]);
}

pub fn offer_take_over(page: &mut Page<Message>) {
    let (theme, inside) = (page.theme, page.dialog("Already out in the garden", 66, 8));
    let text = "This game is open somewhere else, perhaps on a link that has dropped. If you play here, it goes on \
        from where it is, and the other visit is told.";
    page.paragraph(rows(inside, 1, 4), text, ink(theme.text));
    let back = Action::run("Leave it there", General::Exit.into()).code(KeyCode::Esc);
    page.buttons(last_row(inside), vec![Action::run("Play here", Account::TakeOver.into()), back]);
}
