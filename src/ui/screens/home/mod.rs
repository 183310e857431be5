//! The main menu: the player's plot at dusk, with something standing on it for each place to go. It uses `app`,
//! `command`, `content`, `player` and `year`.

mod spots;

use std::sync::Arc;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::{Account, Command, General, Lobby, Menu};
use crate::content::{LevelId, Named, PlaceId, QuestPage, Sprite};
use crate::player::{Player, Slot, Suspended};
use crate::ui::canvas::Brush;
use crate::ui::page::button_width;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Dusk, caption, exhibit_over, picture, place_picture, title_bar};
use crate::ui::{Action, Listing, Page, Screen};
use spots::{ROWS, Way, stands, waiting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asking {
    Nothing,
    Resume,
    Leave,
    /// Which ground the sandbox is to have: a place's, or the plain lawn.
    Sandbox(Option<PlaceId>),
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Go(Way),
    Ask(Asking),
    Sandbox(Option<PlaceId>),
}

pub struct HomeScreen {
    asking: Asking,
    /// Where the player has come back from, which keeps the focus.
    from: Option<Menu>,
}

fn dismiss(label: &'static str) -> Action<Message> {
    Action::tell(label, Message::Ask(Asking::Nothing)).code(KeyCode::Esc)
}

fn ask(page: &mut Page<Message>, title: &str, text: &str, actions: Vec<Action<Message>>) {
    let (theme, inside) = (page.theme, page.dialog(title, 60, 6));
    page.centre(row(inside, 1), text, ink(theme.text));
    page.buttons(last_row(inside), actions);
}

fn resume(label: String, level: &Suspended) -> Action<Message> {
    Action::run(label, Lobby::Resume { level: level.id(), is_coop: level.slot() == Some(Slot::Coop) }.into())
}

/// The latest first.
fn ask_which(page: &mut Page<Message>, levels: &[Arc<Suspended>]) {
    let (theme, pitch) = (page.theme, if levels.len() as u16 * 2 + 6 < page.area.height { 2 } else { 1 });
    let inside = page.dialog("Just as you left them", 60, levels.len() as u16 * pitch + 5);
    for (level, down) in levels.iter().rev().zip(0..) {
        let (line, battle) = (row(inside, 1 + down * pitch), level.game.battle());
        page.button(columns(line, 1, 34), resume(level.title(), level));
        page.text(columns(line, 37, u16::MAX), &battle.level().name, ink(theme.dim));
    }
    page.buttons(last_row(inside), vec![dismiss("Later")]);
    page.came_unasked();
}

fn ask_to_leave(page: &mut Page<Message>, player: &Player, is_saved: bool) {
    let is_guest = player.account.is_none();
    let text =
        if is_saved { "Everything is saved." } else { "This guest's progress is lost unless you register." };
    let out = Action::run(if is_guest { "Title screen" } else { "Log out" }, Account::Logout.into());
    ask(
        page,
        "Leaving?",
        text,
        vec![dismiss("Stay"), out, Action::run("Quit", General::Quit.into()).key('q')],
    );
}

fn ask_for_ground(page: &mut Page<Message>, place: Option<PlaceId>) {
    let (theme, art) = (page.theme, page.art_size() as u16);
    let inside = page.dialog("Sandbox: on what ground?", art * 3 + 24, art + 7);
    let view = rows(inside, 0, art + 1);
    Dusk::meadow(art / 2).at(place).draw(page, view);
    match place {
        Some(place) => place_picture(page, rows(view, 0, art), place, (1, 1)),
        None => picture(page, rows(view, 0, art), "shed", art.into(), Brush::default()),
    }
    let line = row(inside, art + 2);
    page.centre(line, place.map_or("Home lawn", PlaceId::title), bold(theme.text));
    let all: Vec<Option<PlaceId>> = [None].into_iter().chain(PlaceId::all().map(Some)).collect();
    let now = all.iter().position(|&other| other == place).unwrap_or(0);
    let beside =
        |by: i32| Message::Ask(Asking::Sandbox(all[(now as i32 + by).rem_euclid(all.len() as i32) as usize]));
    page.bind_arrows("ground", |(dx, dy)| beside(dx + dy));
    page.chip(columns(line, 0, 5), Action::tell("◂", beside(-1)), false);
    page.chip(columns(line, line.width - 5, 5), Action::tell("▸", beside(1)), false);
    let actions = vec![Action::tell("Start", Message::Sandbox(place)).code(KeyCode::Enter), dismiss("Back")];
    actions.iter().for_each(|action| page.bind(action.clone()));
    page.chips(last_row(inside), actions, Some(0));
}

impl HomeScreen {
    pub fn new(app: &App) -> Self {
        let from = app.visit().from;
        let can_resume = app.player().is_some_and(|player| !player.suspended.is_empty());
        let is_asked = can_resume && matches!(from, None | Some(Menu::Register | Menu::Login));
        Self { asking: if is_asked { Asking::Resume } else { Asking::Nothing }, from }
    }

    /// Gives the words for the spot that has the focus.
    fn draw_plot(&self, page: &mut Page<Message>, land: Rect, player: &Player) -> Option<String> {
        let (theme, art) = (page.theme, page.art_size() as u16);
        let (tall, pitch) = (art / 2 + 1, (art / 2 + 2).max(land.height / 5));
        let back = land.height - pitch * 2 - tall - 1;
        // The tarmac gives way as the adventure is won.
        let (won, all) = (player.progress.story_won().count(), LevelId::story().count().max(1));
        let paved = usize::from(land.width) / 4 * (all - won) / all;
        let dusk = Dusk::meadow(back + tall / 2 + 1);
        if won == all { dusk } else { dusk.paved_from(i32::from(land.width) - paved as i32 - 2) }
            .draw(page, land);
        let logo = Sprite::get("logo", i32::from(art) * 2 / 3);
        if page.display.has_pixels() && i32::from(back) * 2 >= logo.height + i32::from(art) / 2 + 2 {
            page.sprite(
                rows(land, 0, (back - art / 4).midpoint(logo.height as u16 / 2)),
                logo,
                Brush::default(),
            );
        }
        let (plot, mut about) = (centred(land, art * 10, u16::MAX), None);
        for (rank, spots) in (0..).zip(ROWS) {
            // Buildings stand at the back, and have the sky to rise into.
            let rise = if rank == 0 { (art / 4).min(back - 1) } else { 0 };
            let line = rows(plot, back + rank * pitch - rise, tall + rise);
            for ([area, stake], spot) in stands(line, spots, art).into_iter().zip(spots) {
                let action = Action::tell(spot.label, Message::Go(spot.way));
                if self.from.is_some_and(|menu| spot.way == Way::To(menu)) {
                    page.focus_next();
                }
                if exhibit_over(page, [area, stake], (spot.sprite, art.into()), action.key(spot.key)) {
                    let next = player.progress.next_in_story().filter(|_| spot.way == Way::To(Menu::Game));
                    about = Some(next.map_or(spot.about.into(), |id| {
                        format!("Next: {}, {}.", id.title(), id.level().name)
                    }));
                }
                if let Some((text, colour)) = waiting(spot.way, player, &theme) {
                    let below = Rect::new(area.x.saturating_sub(1), area.bottom(), area.width + 2, 1);
                    page.tag(below, &text, colour);
                }
            }
        }
        about
    }
}

impl Screen for HomeScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, area, bar) = (page.theme, title_bar(page, "", app), row(page.area, 0));
        let rest = page.text(
            columns(bar, 0, bar.width - 22),
            &format!(" Evening, {}.  ", player.name()),
            bold(theme.text),
        );
        if player.account.is_none() {
            let label = if app.is_saved() { "Register" } else { "Not saved: register to keep it" };
            let register = Action::run(label, General::Enter(Menu::Register).into()).key('i');
            page.chip(columns(rest, 0, button_width(&register)), register, false);
        }
        let about = self.draw_plot(page, rows(area, 0, area.height - 1), player);
        caption(page, last_row(area), about.as_deref().unwrap_or(""));
        page.bind(Action::tell("", Message::Go(Way::Out)).code(KeyCode::Esc).listed(Listing::Nowhere));
        match &player.suspended[..] {
            [] => {}
            [only] => page.bind(resume(format!("resume {}", only.title()), only).key('u')),
            _ => page.bind(Action::tell("resume", Message::Ask(Asking::Resume)).key('u')),
        }
        match (self.asking, &player.suspended[..]) {
            (Asking::Resume, [only]) => {
                let text = format!("{} is just as you left it.", only.title());
                ask(page, "Welcome back", &text, vec![resume("Resume".into(), only), dismiss("Later")]);
                page.came_unasked();
            }
            (Asking::Resume, several @ [_, _, ..]) => ask_which(page, several),
            (Asking::Leave, _) => ask_to_leave(page, player, app.is_saved()),
            (Asking::Sandbox(place), _) => ask_for_ground(page, place),
            _ => {}
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Ask(asking) => self.asking = asking,
            Message::Sandbox(place) => {
                // The sandbox opens off the map.
                app.run_quietly(Command::Shortcut(Menu::Game));
                app.run(Lobby::Sandbox(place).into());
            }
            Message::Go(Way::Out) => self.asking = Asking::Leave,
            Message::Go(Way::To(Menu::Sandbox)) => self.asking = Asking::Sandbox(None),
            Message::Go(Way::To(Menu::Year)) => app.run(General::Enter(Menu::Year).into()),
            Message::Go(Way::To(Menu::Scored)) => app.run(General::Enter(Menu::Scored).into()),
            Message::Go(way @ (Way::SideGames | Way::To(Menu::TravelLog))) => {
                let is_at_games = app.quest_page() == QuestPage::Minigames;
                app.run(Command::Shortcut(Menu::TravelLog));
                if is_at_games != (way == Way::SideGames) {
                    let page = if is_at_games { QuestPage::Story } else { QuestPage::Minigames };
                    app.run_quietly(Command::TravelLog(page.to_string()));
                }
            }
            Message::Go(Way::To(menu)) => app.run(Command::Shortcut(menu)),
        }
    }
}
