//! The Game Center: who is online, what can be done with each of them, and versus.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, HOW_TO_HOST, Output, Presence};
use crate::battle::Side;
use crate::command::Network;
use crate::content::{Named, Sprite};
use crate::player::Player;
use crate::ui::canvas::Brush;
use crate::ui::stage::Scenery;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Entry, Form, FormMessage, Scroll, backdrop, header, meadow, plant_portrait};
use crate::ui::{Action, Page, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Scroll(isize),
    Meet(Presence),
    /// Opens a message to this username, which may be empty.
    Write(String),
    Form(FormMessage),
    Do(Network),
    Close,
}

#[derive(Default)]
pub struct CenterScreen {
    scroll: Scroll,
    meeting: Option<Presence>,
    letter: Option<Form>,
}

fn draw_versus(page: &mut Page<Message>, area: Rect) {
    let (theme, art) = (page.theme, page.art_size());
    let inside = page.panel(area, "Versus");
    let picture = rows(inside, 0, (art as u16).min(inside.height - 11));
    meadow(page, picture, picture.height / 2);
    page.paint(picture, |canvas| {
        for (name, sixths) in [("peashooter", 1), ("shot-pea", 3), ("basic", 5)] {
            let lift = if sixths == 3 { art / 2 } else { 0 };
            canvas.stamp(
                Sprite::get(name, art),
                (canvas.width * sixths / 6, canvas.height - 1 - lift),
                Brush::default(),
            );
        }
    });
    let rules = "One plants, and one sends zombies. The zombies win by reaching the house, the plants by lasting 4 minutes.";
    page.paragraph(
        rows(inside, picture.height + 1, inside.height - picture.height - 6),
        rules,
        ink(theme.text),
    );
    page.centre(row(inside, inside.height - 5), "Against the built-in player", ink(theme.dim));
    for (side, key, up) in [(Side::Plants, 'p', 3), (Side::Zombies, 'z', 1)] {
        page.button(
            row(inside, inside.height - up),
            Action::run(format!("Play the {side}"), Network::ChallengeBot(Some(side)).into()).key(key),
        );
    }
}

fn draw_how_to_host(page: &mut Page<Message>, area: Rect) {
    let (theme, size) = (page.theme, page.art_size() * 3 / 2);
    let inside = page.panel(area, "Play with others");
    let inside = centred(inside, 56, size as u16 / 2 + 14);
    page.sprite(rows(inside, 0, size as u16 / 2 + 1), Sprite::get("icon-network", size), Brush::default());
    HOW_TO_HOST[..5].iter().fold(rows(inside, size as u16 / 2 + 1, u16::MAX), |rest, line| {
        let style = if line.starts_with(' ') { bold(theme.accent) } else { ink(theme.text) };
        page.paragraph(rows(rest, 1, u16::MAX), line.trim(), style)
    });
}

impl CenterScreen {
    fn draw_online(&mut self, page: &mut Page<Message>, area: Rect, app: &App, player: &Player) {
        let (theme, me) = (page.theme, player.account.as_ref().map(|account| account.id));
        let others: Vec<Presence> =
            app.online().into_iter().filter(|presence| Some(presence.id) != me).collect();
        let inside = page.panel(area, &format!("Online: {}", others.len()));
        backdrop(page, rows(inside, 0, inside.height - 1), Scenery::of(None), inside.height * 2 / 3);
        if others.is_empty() {
            page.tag(row(inside, 3), "No one else is here just now.", theme.text);
        }
        for (index, card) in
            self.scroll.layout(page, rows(inside, 0, inside.height - 2), others.len(), 5, Message::Scroll)
        {
            let (presence, card) = (&others[index], columns(rows(card, 1, 4), 2, u16::MAX));
            let has_focus = page.target(card, Action::tell("", Message::Meet(presence.clone())));
            page.fill(card, if has_focus { theme.selected } else { theme.raised });
            if let Some(plant) = presence.avatar.or(player.plants.owned().next()) {
                plant_portrait(page, columns(card, 1, 8), plant, 8, Brush::default());
            }
            let text = columns(card, 10, u16::MAX);
            let (mark, name) = (if has_focus { "▸ " } else { "  " }, format!("  {}", presence.username));
            page.spans(
                row(text, 1),
                &[
                    (mark, bold(theme.accent)),
                    (&presence.nickname, bold(theme.text)),
                    (&name, ink(theme.dim)),
                ],
            );
            let (doing, colour) = match player.blocked.contains_key(&presence.id) {
                true => ("blocked", theme.bad),
                false => {
                    (presence.activity.as_str(), if presence.is_playing { theme.good } else { theme.dim })
                }
            };
            page.text(columns(row(text, 2), 2, u16::MAX), doing, ink(colour));
        }
        page.buttons(
            last_row(inside),
            vec![Action::tell("Write to anyone", Message::Write(String::new())).key('m')],
        );
    }

    fn draw_meeting(page: &mut Page<Message>, presence: &Presence, player: &Player) {
        let name = presence.username.to_string();
        let act = |label: &str, command| Action::tell(label.to_owned(), Message::Do(command));
        let challenge = |side: Side| {
            act(
                &format!("Challenge, as the {}", side.name()),
                Network::Challenge { username: name.clone(), side: Some(side) },
            )
        };
        let actions = [
            act("Watch", Network::Watch(name.clone()))
                .unless((!presence.is_watchable).then_some("they are not on a lawn that can be watched.")),
            challenge(Side::Plants),
            challenge(Side::Zombies),
            Action::tell("Send a message", Message::Write(name.clone())),
            match player.blocked.contains_key(&presence.id) {
                true => act("Unblock", Network::Unblock(name.clone())),
                false => act("Block", Network::Block(name.clone())),
            },
            Action::tell("Close", Message::Close).code(KeyCode::Esc),
        ];
        let inside = page.dialog(&presence.nickname, 40, 15);
        for (index, action) in (0..).zip(actions) {
            page.button(centred(row(inside, 1 + index * 2), 32, 1), action);
        }
    }
}

impl Screen for CenterScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let theme = page.theme;
        let area = header(page, "Game Center", app);
        let left = columns(area, 0, area.width * 3 / 5);
        if app.is_hosted() {
            self.draw_online(page, left, app, player);
        } else {
            draw_how_to_host(page, left);
        }
        draw_versus(page, columns(area, left.width, u16::MAX));
        if let Some(form) = &self.letter {
            let inside = page.dialog("Message", 72, form.height() + 3);
            form.draw(
                page,
                rows(inside, 1, u16::MAX),
                "Send",
                vec![Action::tell("Cancel", Message::Close).code(KeyCode::Esc)],
                Message::Form,
            );
        } else if let Some(challenge) = app.challenge() {
            let is_mine = player.account.as_ref().is_some_and(|account| account.id == challenge.from.id);
            let inside = page.dialog("Challenge", 64, 6);
            let decline = |label| Action::run(label, Network::Decline.into()).code(KeyCode::Esc);
            let (text, actions) = match is_mine {
                true => (
                    format!("Waiting for {} to answer...", challenge.to.username),
                    vec![decline("Take it back")],
                ),
                false => (
                    format!(
                        "{} challenges you. You would be the {}.",
                        challenge.from.username,
                        challenge.side.other()
                    ),
                    vec![Action::run("Accept", Network::Accept.into()), decline("Decline")],
                ),
            };
            page.centre(row(inside, 1), &text, ink(theme.text));
            page.buttons(last_row(inside), actions);
        } else if let Some(presence) = &self.meeting {
            Self::draw_meeting(page, presence, player);
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        self.meeting = None;
        match (message, &mut self.letter) {
            (Message::Scroll(by), _) => self.scroll.by(by),
            (Message::Meet(presence), _) => self.meeting = Some(presence),
            (Message::Do(command), _) => app.run(command.into()),
            (Message::Write(to), _) => {
                let entries = vec![
                    Entry::text("To", "A username; they need not be online").filled(&to),
                    Entry::text("Message", ""),
                ];
                self.letter = Some(Form::new(entries));
            }
            (Message::Form(message), Some(form)) => {
                let is_submitted = form.update(message);
                let command =
                    Network::Send { to: form.text(0).trim().into(), text: form.text(1).trim().into() };
                is_submitted.then(|| app.run(command.into()));
            }
            _ => self.letter = None,
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.letter.as_mut().is_some_and(|form| form.input(event))
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        match (output, &mut self.letter) {
            (Output::Error(error), Some(form)) => {
                form.reject(error.field().is_none().into(), error);
                return true;
            }
            (Output::Line(_), _) => self.letter = None,
            _ => {}
        }
        false
    }

    fn is_typing(&self) -> bool {
        self.letter.is_some()
    }
}
