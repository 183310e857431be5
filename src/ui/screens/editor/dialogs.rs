//! What is asked and shown over the drawing board.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::ask;
use super::bars::remarks;
use super::message::{Dialog, Message, Typing};
use crate::app::{App, Desk, Jury, minutes};
use crate::bot::Skill;
use crate::command::Drawing;
use crate::content::{Level, Named};
use crate::editor::{Edit, GAMES_EACH, Tally};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, selected, sentence};
use crate::ui::widgets::{Scroll, TextField, paint_shelf, picture, shed_wall, spotlight};
use crate::ui::{Action, Intent, Page};

fn close(label: &'static str) -> Action<Message> {
    Action::tell(label, Message::Close)
}

pub fn draw(page: &mut Page<Message>, dialog: &mut Dialog, desk: &Desk, app: &App) {
    let save = |label, is_forced, leaves| Action::tell(label, Message::Save { is_forced, leaves });
    let name = desk.file_name().unwrap_or(desk.level().name.clone());
    match dialog {
        Dialog::Draft => {
            let text = format!("{name} was left with changes that were never saved. They are on the board.");
            let discard = Action::tell("Throw them away", Message::Run(Drawing::Discard.into()));
            ask_first(page, "A draft was kept", &text, [close("Carry on"), discard]);
        }
        Dialog::Leave => {
            let (keep, text) = match desk.can_be_saved() {
                true => {
                    (save("Save", false, true).key('s'), format!("{name} has changes that are not saved."))
                }
                false => (
                    Action::tell("Show its code", Message::Open(Dialog::Share(0))).key('c'),
                    "A server keeps no levels for a guest. Take the code, and you can paste it back in."
                        .into(),
                ),
            };
            let discard = Action::tell("Discard", Message::Leave { discards: true }).key('d');
            ask(page, "Leaving?", &text, vec![keep, discard, close("Stay")]);
        }
        &mut Dialog::Comments { leaves } => {
            let text =
                format!("{name} has comments, and the editor cannot keep them. Saving will drop them.");
            ask_first(
                page,
                "Drop the comments?",
                &text,
                [close("Cancel"), save("Save without them", true, leaves)],
            );
        }
        &mut Dialog::Overwrite { leaves } => {
            let text = format!(
                "{name} has been changed elsewhere since it was opened. Saving will write over that, comments and all."
            );
            ask_first(page, "Write over it?", &text, [close("Cancel"), save("Write over it", true, leaves)]);
        }
        Dialog::Remarks => draw_remarks(page, desk),
        Dialog::Tryout => desk.jury.iter().for_each(|jury| draw_tryout(page, jury)),
        Dialog::Share(top) => draw_code(page, top, desk, app),
        Dialog::Drawer => {}
    }
}

/// A question whose first answer loses nothing, and so has both the focus and Esc.
fn ask_first(page: &mut Page<Message>, title: &str, text: &str, [safe, other]: [Action<Message>; 2]) {
    ask(page, title, text, vec![other, safe]);
    page.first_focus = 1;
}

/// Each leads to its control.
fn draw_remarks(page: &mut Page<Message>, desk: &Desk) {
    let (theme, remarks) = (page.theme, remarks(desk));
    let inside = page.dialog("To see to", 76, remarks.len() as u16 * 2 + 4);
    for (index, ((key, problem), is_mistake)) in (0..).zip(remarks) {
        let area = rows(inside, index * 2, 2);
        let has_focus = page.target(area, Action::tell("", Message::Find(key)));
        let (sign, colour) = if is_mistake { ("✗", theme.bad) } else { ("!", theme.sun) };
        page.text(area, &format!("{sign} {key} "), if has_focus { selected(&theme) } else { bold(colour) });
        page.paragraph(columns(area, 22, u16::MAX), &sentence(&problem), ink(theme.text));
    }
    page.buttons(last_row(inside), vec![close("Close").code(KeyCode::Esc).key('m')]);
}

/// How a player's usual game went.
fn usual_game(tally: &Tally, skill: Skill) -> String {
    let is_won = tally.wins(skill) * 2 > tally.games(skill).len();
    tally.typical(skill, is_won).map_or(String::new(), |game| match minutes(game.time.whole_secs() as u64) {
        time if is_won => format!("wins in {time}"),
        time if game.wave == 0 => format!("loses at {time}"),
        _ => format!("loses in wave {}", game.wave),
    })
}

fn draw_tryout(page: &mut Page<Message>, jury: &Jury) {
    let (theme, art, tally) = (page.theme, page.art_size().min(12) as u16, jury.tally());
    let inside = page.dialog("The committee tries it", 70, art / 2 + 13);
    let scene = rows(inside, 0, art / 2 + 3);
    shed_wall(page, scene, |canvas| paint_shelf(canvas, 2, canvas.height - 2, canvas.width - 4));
    let playing =
        Skill::all().find(|&skill| tally.games(skill).len() < GAMES_EACH).filter(|_| !jury.is_done());
    for (place, (skill, sprite)) in (0..).zip(Skill::all().zip(["sprout", "marigold", "trophy"])) {
        let (column, games) =
            (columns(inside, place * inside.width / 3, inside.width / 3), tally.games(skill));
        if playing == Some(skill) {
            spotlight(page, rows(column, 0, scene.height - 1));
        }
        picture(page, rows(column, 0, scene.height - 1), sprite, art.into(), Brush::default());
        let words = rows(column, scene.height, u16::MAX);
        let score = format!("{}: {} of {}", sentence(skill.name()), tally.wins(skill), games.len());
        page.centre(row(words, 1), &score, bold(theme.text));
        (0..GAMES_EACH).fold(centred(row(words, 2), GAMES_EACH as u16 * 2 - 1, 1), |rest, index| {
            let (sign, colour) = match games.get(index) {
                Some(game) if game.is_won => ("★", theme.good),
                Some(_) => ("✗", theme.bad),
                None if playing == Some(skill) && index == games.len() => ("○", theme.accent),
                None => ("·", theme.dim),
            };
            page.text(columns(rest, 0, 1), sign, bold(colour));
            columns(rest, 2, u16::MAX)
        });
        page.centre(row(words, 3), &usual_game(&tally, skill), ink(theme.dim));
    }
    let waiting = playing.map_or(String::new(), |skill| format!("The {skill} player is at it."));
    page.centre(row(inside, inside.height - 3), jury.verdict().unwrap_or(&waiting), bold(theme.accent));
    let stop =
        (!jury.is_done()).then(|| Action::tell("Stop", Message::Run(Drawing::StopTrying.into())).key('x'));
    let back = close(if jury.is_done() { "Close" } else { "Leave them to it" }).code(KeyCode::Esc).key('t');
    page.buttons(last_row(inside), [back].into_iter().chain(stop).collect());
}

/// The code has whole rows to itself, so that selecting it takes nothing else.
fn draw_code(page: &mut Page<Message>, top: &mut usize, desk: &Desk, app: &App) {
    let (theme, area) = (page.theme, page.area);
    let made = desk.draft.code();
    let code = made.clone().unwrap_or_else(|error| sentence(&error.to_string()));
    let lines: Vec<_> =
        code.as_bytes().chunks(usize::from(area.width) - 2).map(String::from_utf8_lossy).collect();
    page.enter_layer("Share");
    page.dim(area);
    let sheet = centred(area, area.width, lines.len() as u16 + 8);
    page.fill(sheet, theme.panel);
    page.fill(row(sheet, 0), theme.raised);
    page.centre(sheet, &format!("The code of {}", desk.level().name), bold(theme.accent));
    let body = rows(sheet, 2, sheet.height - 8);
    let shown = Scroll::starting_at(*top).layout(page, body, lines.len(), 1, Message::Scroll);
    *top = shown.first().map_or(0, |line| line.0);
    shown.into_iter().for_each(|(index, line)| _ = page.text(line, &lines[index], ink(theme.text)));
    let words = rows(sheet, sheet.height - 5, 3);
    page.centre(words, "Copy it, or select it while holding Shift. Line breaks do no harm.", ink(theme.dim));
    page.centre(
        row(words, 1),
        "A friend pastes it into the editor, or runs: lastlawn play CODE",
        ink(theme.dim),
    );
    let copy = Action::new("Copy", Intent::Copy(code.clone())).key('c').unless(made.err());
    let mut actions = vec![copy];
    if app.is_hosted() {
        let refusal = app.check_publish().err();
        refusal
            .iter()
            .for_each(|why| page.centre(row(words, 2), &sentence(&why.to_string()), ink(theme.sun)));
        actions.push(Action::run("Publish on this server", Drawing::Publish.into()).key('b').unless(refusal));
    }
    actions.push(close("Close").code(KeyCode::Esc));
    page.buttons(last_row(sheet), actions);
}

pub struct TextBox {
    typing: Typing,
    field: TextField,
    /// What the field read at first, which has no line breaks though the value may.
    first: String,
    is_untouched: bool,
}

impl TextBox {
    pub fn new(typing: Typing) -> Self {
        let mut field = TextField::new(2000);
        field.set_text(&typing.text);
        Self { first: field.text().into(), typing, field, is_untouched: true }
    }

    /// A short value is selected at first, so that typing replaces it.
    fn is_selected(&self) -> bool {
        self.is_untouched && (self.first.parse::<f64>().is_ok() || self.typing.key == "name")
    }

    pub fn input(&mut self, event: &Event) -> bool {
        let is_text = matches!(event, Event::Paste(_))
            || super::key_in(event)
                .is_some_and(|key| matches!(key.code, KeyCode::Char(_) | KeyCode::Backspace));
        if is_text && self.is_selected() {
            self.field.set_text("");
        }
        let is_taken = self.field.input(event);
        self.is_untouched &= !is_taken;
        is_taken
    }

    pub fn draw(&self, page: &mut Page<Message>, level: &Level) {
        let (theme, Typing { key, label, help, .. }, text) = (page.theme, &self.typing, self.field.text());
        let edit = if text.trim().is_empty() { Edit::Unset(key.clone()) } else { Edit::set(key, text) };
        let refusal = edit.made_to(level).err().filter(|_| text != self.first);
        let inside = page.dialog(label, 72, 9);
        page.paragraph(rows(inside, 0, 2), help, ink(theme.dim));
        let line: Rect = row(inside, 2);
        page.fill(line, theme.background);
        if self.is_selected() {
            page.text(line, text, selected(&theme));
        } else {
            self.field.draw(page, line, true, &[]);
        }
        refusal
            .iter()
            .for_each(|why| _ = page.paragraph(rows(inside, 3, 3), &why.to_string(), ink(theme.bad)));
        let done = if text == self.first { Message::Close } else { Message::Run(edit.into()) };
        let actions = vec![
            Action::tell("Done", done).code(KeyCode::Enter).unless(refusal),
            close("Cancel").code(KeyCode::Esc),
        ];
        actions.iter().for_each(|action| page.bind(action.clone()));
        page.chips(last_row(inside), actions, Some(0));
    }
}
