//! What is above and below every page of the drawing board.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::message::{Dialog, Message, Tab};
use crate::app::Desk;
use crate::command::Drawing;
use crate::content::Flaw;
use crate::editor::advice;
use crate::ui::canvas::color;
use crate::ui::surface::{bold, columns, ink, row, selected, sentence, width_of};
use crate::ui::{Action, Listing, Page};

/// A word after its key, which can be clicked. Gives the rest of the row.
pub fn keyed(page: &mut Page<Message>, line: Rect, action: Action<Message>, is_on: bool) -> Rect {
    let (theme, key) = (page.theme, format!(" {}", action.key_name().unwrap_or_default()));
    let label = format!(" {} ", action.label);
    let styles = match action.disabled {
        Some(_) => [ink(theme.dim); 2],
        None if is_on => [selected(&theme); 2],
        None => [bold(theme.accent), ink(theme.text)],
    };
    let area = columns(line, 0, width_of(&key) + width_of(&label));
    page.spans(area, &[(&key, styles[0]), (&label, styles[1])]);
    page.hotspot(area, action.quiet());
    columns(line, area.width, u16::MAX)
}

pub fn draw_top(page: &mut Page<Message>, open: Tab, desk: &Desk) {
    let (theme, bar) = (page.theme, row(page.area, 0));
    page.fill(bar, theme.background);
    let back = columns(bar, 0, 8);
    page.text(back, " ◂ Back ", ink(theme.text).bg(color(theme.raised)));
    let leave = Action::tell("back", Message::Leave { discards: false });
    page.hotspot(back, leave.code(KeyCode::Esc).quiet());
    let mut rest = columns(bar, 9, u16::MAX);
    for tab in Tab::ALL {
        let pad = if page.is_roomy() { "  " } else { " " };
        let label = format!("{pad}{tab:?}{pad}");
        let area = columns(rest, 0, width_of(&label));
        page.text(area, &label, if tab == open { selected(&theme) } else { ink(theme.text) });
        page.hotspot(area, Action::tell("", Message::Tab(tab)));
        rest = columns(rest, area.width, u16::MAX);
    }
    let (now, count) = (Tab::ALL.iter().position(|&tab| tab == open).unwrap_or(0), Tab::ALL.len());
    let beside = |by: usize| Action::tell("page", Message::Tab(Tab::ALL[(now + by) % count]));
    page.bind(beside(1).code(KeyCode::Tab));
    page.bind(beside(count - 1).code(KeyCode::BackTab).listed(Listing::Nowhere));
    let step = |what, command: Drawing, is_possible: bool| {
        Action::tell(what, Message::Step(command))
            .unless((!is_possible).then(|| format!("there is nothing to {what}.")))
    };
    let flaw = desk.sound_level().err();
    let actions = [
        Action::tell("Play", Message::Run(Drawing::Play.into())).key('p').unless(flaw.as_ref()),
        Action::tell("Try", Message::Try).key('t').unless(flaw.as_ref()),
        Action::tell("Save", Message::Save { is_forced: false, leaves: false }).key('s'),
        Action::tell("Share", Message::Open(Dialog::Share(0))).key('c').unless(flaw),
    ];
    let width: u16 = actions.iter().map(|action| width_of(&action.label) + 4).sum();
    rest = columns(rest, rest.width.saturating_sub(width), u16::MAX);
    actions.into_iter().fold(rest, |rest, action| keyed(page, rest, action, false));
    let line = row(page.area, page.area.height - 1);
    page.fill(line, theme.panel);
    let rest = columns(line, line.width - STEPS_WIDTH, u16::MAX);
    let rest = keyed(page, rest, step("undo", Drawing::Undo, desk.draft.can_undo()).key('u'), false);
    keyed(page, rest, step("redo", Drawing::Redo, desk.draft.can_redo()).key('r'), false);
}

/// Of the undo and redo buttons.
const STEPS_WIDTH: u16 = 16;

/// The level's mistakes, and then the advice about it; each with whether it is a mistake.
pub fn remarks(desk: &Desk) -> Vec<(Flaw, bool)> {
    let mistakes = desk.draft.flaws().iter().map(|flaw| (flaw.clone(), true));
    mistakes.chain(advice(desk.level()).into_iter().map(|flaw| (flaw, false))).collect()
}

/// The first thing that is wrong; or else the level's name, and how it stands.
pub fn draw_status(page: &mut Page<Message>, line: Rect, desk: &Desk) {
    let (theme, line, remarks) = (page.theme, columns(line, 1, line.width - STEPS_WIDTH - 1), remarks(desk));
    if let Some(((key, problem), is_mistake)) = remarks.first() {
        let more = if remarks.len() > 1 { format!(" m all {} ", remarks.len()) } else { " m see ".into() };
        let rest = page.right(line, &more, bold(theme.accent));
        let rest = page.right(rest, if desk.has_changes() { " ●" } else { "" }, ink(theme.sun));
        match is_mistake {
            true => page.text(rest, &format!("✗ {key}: {problem}"), bold(theme.bad)),
            false => page.text(rest, &format!("! {}", sentence(problem)), ink(theme.sun)),
        };
        return page.hotspot(line, Action::tell("mistakes", Message::Open(Dialog::Remarks)).key('m').quiet());
    }
    let saving = match desk.has_changes() {
        true => ("● unsaved", theme.sun),
        false => (if desk.is_stored() { "✓ saved" } else { "new" }, theme.dim),
    };
    let name = desk.file_name().unwrap_or(desk.level().name.clone());
    let wins =
        desk.jury.as_ref().map(|jury| format!("{}{} ", jury.wins(), if jury.is_done() { "" } else { "…" }));
    let wins = wins.map_or(String::new(), |wins| wins.replace(" of ", "/"));
    let rest = page.right(line, &wins, ink(theme.text));
    page.hotspot(columns(line, rest.width, u16::MAX), Action::tell("", Message::Try));
    let beaten = if desk.is_beaten() { "  ★ beaten" } else { "" };
    let room = rest.width.saturating_sub(width_of(saving.0) + 3);
    let after = page.text(columns(rest, 0, room), &name, bold(theme.text));
    let rest = columns(rest, room - after.width + 2, u16::MAX);
    let rest = page.text(rest, saving.0, ink(saving.1));
    page.text(rest, if width_of(beaten) <= rest.width { beaten } else { "" }, ink(theme.good));
}
