//! The pause's menu. It takes the tray's place, so that all of the lawn stays in view.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::dialogs::{how_to, leaf_rules, title_of};
use super::{HAND, LawnScreen, Message, Tool};
use crate::app::{App, Play};
use crate::battle::Order;
use crate::command::{General, Lawn, Menu};
use crate::matches::Mode;
use crate::player::Control;
use crate::ui::log::Tone;
use crate::ui::surface::{bold, centred, last_row, row, sentence, width_of};
use crate::ui::widgets::on_paper;
use crate::ui::{Action, Listing, Page, keys};

/// What has the keys while a level is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Menu,
    /// The menu is asking whether to.
    Restarting,
    /// The lawn, with the tray back.
    Planning,
    /// The shed's wall.
    Tools,
}

fn buttons(play: &Play) -> Vec<Action<Message>> {
    let mut buttons = vec![Action::tell("Resume", Message::Resume).code(KeyCode::Esc)];
    if !play.is_live() {
        let look = if play.bars_planning().is_some() { "Look" } else { "Plan" };
        buttons.extend([
            Action::tell(look, Message::Pause(Pause::Planning)).code(KeyCode::Up),
            match play.mode {
                Mode::Year => Action::tell("Tools", Message::Pause(Pause::Tools)),
                _ => Action::tell("Restart", Message::Pause(Pause::Restarting)),
            },
            Action::run("Settings", General::Enter(Menu::Settings).into()),
            Action::run(
                if play.can_suspend() || play.mode == Mode::Year { "Save and leave" } else { "Leave" },
                General::Exit.into(),
            ),
        ]);
    }
    let partner = play.partner().filter(|_| play.is_live());
    buttons.extend(partner.as_ref().map(|_| Action::run("Leave", General::Exit.into())));
    if play.mode != Mode::Sandbox && partner.is_none_or(|partner| partner.is_away) {
        buttons.push(Action::run("Give up", Order::GiveUp.into()));
    }
    buttons
}

/// What there is to say, the most pressing first.
fn notes(play: &Play, app: &App) -> Vec<(String, Tone)> {
    let kept = app.player().and_then(|player| player.suspended_in(play.slot()));
    let warning = kept.map(|it| (format!("Leaving replaces your saved game of {}.", it.title()), Tone::Bad));
    let level = &play.view().level;
    let season = level.season.map(|it| (format!("{it}: {}", it.def().about), Tone::Good));
    let forecast = level.forecast.map(|it| (format!("{it}: {}", it.def().about), Tone::Plain));
    let awaited = play.partner().filter(|_| play.is_live() && !play.is_paused_by_all());
    let awaited = awaited.map(|it| (format!("It pauses once {} asks too.", it.name), Tone::Strong));
    let barred = play
        .bars_planning()
        .filter(|_| !play.is_for_two())
        .map(|why| (sentence(&why.to_string()), Tone::Plain));
    let about = [
        (play.view().level.goals().join(" "), Tone::Plain),
        (leaf_rules(play), Tone::Good),
        (title_of(play), Tone::Plain),
        (how_to(play).to_owned(), Tone::Faint),
    ];
    awaited
        .into_iter()
        .chain(barred)
        .chain(warning)
        .chain(forecast)
        .chain(season)
        .chain(about)
        .filter(|note| !note.0.is_empty())
        .collect()
}

/// A heading, with as many notes after it and under it as fit whole.
fn write(page: &mut Page<Message>, sheet: Rect, heading: &str, mut notes: Vec<(String, Tone)>) {
    let theme = page.theme;
    for index in 0..sheet.height - 1 {
        let mut spans = Vec::from_iter((index == 0).then(|| (heading.to_owned(), bold(theme.text))));
        let mut width = spans.first().map_or(0, |span| width_of(&span.0));
        notes.retain(|(text, tone)| {
            let gap = if width == 0 { "" } else { "   " };
            let fits = width + width_of(gap) + width_of(text) <= sheet.width && (index == 0 || width == 0);
            if fits {
                width += width_of(gap) + width_of(text);
                spans.push((format!("{gap}{text}"), tone.style(&theme)));
            }
            !fits
        });
        let line = centred(row(sheet, index), width, 1);
        spans.iter().fold(line, |rest, (text, style)| page.text(rest, text, *style));
    }
}

impl LawnScreen {
    pub(super) fn draw_menu(
        &self,
        page: &mut Page<Message>,
        sheet: Rect,
        play: &Play,
        app: &App,
        pause: Pause,
    ) {
        let key = keys::from_char(app.settings().key(Control::Pause));
        page.bind(Action::tell(if play.is_live() { "close" } else { "resume" }, Message::Resume).code(key));
        let (heading, notes, buttons) = if pause == Pause::Restarting {
            let keep = Action::tell("Keep this game", Message::Pause(Pause::Menu)).code(KeyCode::Esc);
            let note = ("What you have grown here is lost.".into(), Tone::Plain);
            (
                "Start the level again?",
                vec![note],
                vec![keep, Action::run("Start again", Lawn::Restart.into())],
            )
        } else {
            (
                if play.is_live() && !play.is_paused_by_all() {
                    "The match goes on"
                } else {
                    "Paused for tea"
                },
                notes(play, app),
                buttons(play),
            )
        };
        on_paper(page, sheet, |page| write(page, sheet, heading, notes));
        page.buttons(last_row(sheet), buttons);
        if pause == Pause::Menu && !play.is_live() {
            let labels = self.cards(play).len().saturating_sub(self.first_card).min(HAND);
            for (place, key) in (0..labels).zip('1'..) {
                let is_listed = place == 0 && play.bars_planning().is_none();
                let pick = Action::tell("plan", Message::Take(Tool::Card(self.first_card + place))).key(key);
                let listing = if is_listed { Listing::HintBar } else { Listing::Nowhere };
                page.bind(pick.shown_as(format!("1-{labels}")).listed(listing));
            }
            Self::declare_speed(page, app.settings());
        }
    }
}
