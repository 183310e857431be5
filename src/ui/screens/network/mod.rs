//! The network: who is online, what can be done with each of them, versus and co-op. It uses `app`, `command`,
//! `content`, `hub` and `player`.

mod rota;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::{Margin, Rect};

use crate::app::{App, HOW_TO_HOST, Output};
use crate::command::Network;
use crate::content::{MachineId, PlantId, Side};
use crate::hub::{Challenge, Presence, Terms};
use crate::player::Player;
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Dusk, Entry, Form, FormMessage, Scroll, header, line_up, notice, picture};
use crate::ui::{Action, Page, Screen};
use rota::Rota;

#[derive(Clone, Debug)]
pub enum Message {
    Scroll(isize),
    Meet(Presence),
    /// Opens a message to this username, which may be empty.
    Write(String),
    Form(FormMessage),
    Do(Network),
    /// Opens the rota, to play with this player or else the built-in one.
    Pair(Option<String>),
    Close,
}

#[derive(Default)]
pub struct NetworkScreen {
    scroll: Scroll,
    meeting: Option<Presence>,
    letter: Option<Form>,
    rota: Option<Rota>,
}

/// What a side is called on screen.
fn side_name(side: Side) -> &'static str {
    if side == Side::Plants { "plants" } else { "machines" }
}

fn draw_games(page: &mut Page<Message>, area: Rect) {
    notice(page, area, "With the built-in player", |page, inside| {
        let (theme, art) = (page.theme, page.art_size() as u16);
        let (view, edge) = (rows(inside, 0, art.min(inside.height - 12)), inside.width / 2);
        Dusk::meadow(view.height / 3).paved_from(edge.into()).draw(page, view);
        let ground = rows(view, 0, view.height - 1);
        let starters = PlantId::collection().filter(|it| it.def().starter);
        line_up(page, columns(ground, 0, edge), starters.map(PlantId::sprite));
        line_up(page, columns(ground, edge, u16::MAX), MachineId::collection().map(MachineId::sprite));
        let words = rows(inside, view.height, u16::MAX);
        page.paragraph(
            rows(words, 0, 2),
            "Co-op: one lawn, four seeds each, and larger waves.",
            ink(theme.text),
        );
        page.button(row(words, 2), Action::tell("Play together", Message::Pair(None)).key('c'));
        let rules = "Versus: the machines win at the shed, the plants by lasting 4 minutes.";
        page.paragraph(rows(words, 4, 3), rules, ink(theme.text));
        for (side, key, up) in [(Side::Plants, 'p', 4), (Side::Machines, 'z', 2)] {
            let play = Action::run(
                format!("Play the {}", side_name(side)),
                Network::ChallengeBot(Some(side)).into(),
            );
            page.button(row(inside, inside.height - up), play.key(key));
        }
    });
}

fn draw_how_to_host(page: &mut Page<Message>, area: Rect) {
    let art = page.art_size();
    let booth = art as u16 * 3 / 4;
    picture(page, rows(area, area.height - booth, booth), "icon-network", art, Brush::default());
    notice(page, rows(area, 0, (area.height - booth).min(15)), "Play with others", |page, inside| {
        let theme = page.theme;
        HOW_TO_HOST[..5].iter().fold(inside, |rest, line| {
            let style = if line.starts_with(' ') { bold(theme.accent) } else { ink(theme.text) };
            page.paragraph(rows(rest, 1, u16::MAX), line.trim(), style)
        });
    });
}

fn draw_challenge(page: &mut Page<Message>, challenge: &Challenge, player: &Player) {
    let (from, to, theme) = (&challenge.from.username, &challenge.to.username, page.theme);
    let is_mine = player.account.as_ref().is_some_and(|account| account.id == challenge.from.id);
    let inside = page.dialog(
        if matches!(challenge.terms, Terms::Versus(_)) { "Challenge" } else { "Invitation" },
        64,
        6,
    );
    let text = match challenge.terms {
        _ if challenge.is_accepted => format!("{to} is choosing seeds..."),
        _ if is_mine => format!("Waiting for {to} to answer..."),
        Terms::Versus(side) => {
            format!("{from} challenges you. You would be the {}.", side_name(side.other()))
        }
        Terms::Coop(level, _) => format!("{from} asks you to play {} together.", level.title()),
    };
    page.centre(row(inside, 1), &text, ink(theme.text));
    let decline = |label| Action::run(label, Network::Decline.into()).code(KeyCode::Esc);
    if is_mine {
        page.buttons(last_row(inside), vec![decline("Take it back")]);
    } else {
        page.came_unasked();
        page.buttons(
            last_row(inside),
            vec![Action::run("Accept", Network::Accept.into()), decline("Decline")],
        );
    }
}

impl NetworkScreen {
    fn draw_online(&mut self, page: &mut Page<Message>, area: Rect, app: &App, player: &Player) {
        let (theme, me) = (page.theme, player.account.as_ref().map(|account| account.id));
        let others: Vec<Presence> =
            app.online().into_iter().filter(|presence| Some(presence.id) != me).collect();
        let inside = area;
        page.tag(row(inside, 0), &format!("Online: {}", others.len()), theme.accent);
        if others.is_empty() {
            page.tag(row(inside, 3), "No one else is here just now.", theme.text);
        }
        for (index, card) in
            self.scroll.layout(page, rows(inside, 0, inside.height - 2), others.len(), 5, Message::Scroll)
        {
            let (presence, card) = (&others[index], rows(card, 1, 4));
            let has_focus = page.target(card, Action::tell("", Message::Meet(presence.clone())));
            page.fill(card, if has_focus { theme.selected } else { theme.raised });
            if let Some(plant) = presence.avatar.or(player.plants.owned().next()) {
                page.fill(columns(card, 0, 10), Dusk::GREEN);
                picture(page, columns(card, 0, 10), plant.sprite(), 8, Brush::default());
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
                &format!("Challenge, as the {}", side_name(side)),
                Network::Challenge { username: name.clone(), side: Some(side) },
            )
        };
        let actions = [
            act("Watch", Network::Watch(name.clone()))
                .unless((!presence.is_watchable).then_some("they are not on a lawn that can be watched.")),
            Action::tell("Play together", Message::Pair(Some(name.clone()))),
            challenge(Side::Plants),
            challenge(Side::Machines),
            Action::tell("Send a message", Message::Write(name.clone())),
            match player.blocked.contains_key(&presence.id) {
                true => act("Unblock", Network::Unblock(name.clone())),
                false => act("Block", Network::Block(name.clone())),
            },
            Action::tell("Close", Message::Close).code(KeyCode::Esc),
        ];
        let inside = page.dialog(&presence.nickname, 40, 17);
        for (index, action) in (0..).zip(actions) {
            page.button(centred(row(inside, 1 + index * 2), 32, 1), action);
        }
    }
}

impl Screen for NetworkScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let area = header(page, "Over the fence", app);
        Dusk::meadow(area.height * 3 / 5).draw(page, area);
        let gap = page.art_size() as u16 / 4 - 1;
        let area = area.inner(Margin::new(gap, gap / 2));
        let left = columns(area, 0, area.width * 11 / 20);
        if app.is_hosted() {
            self.draw_online(page, left, app, player);
        } else {
            draw_how_to_host(page, left);
        }
        let tall = page.art_size() as u16 + 13;
        draw_games(page, columns(rows(area, 0, tall), left.width + 2, u16::MAX));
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
            draw_challenge(page, &challenge, player);
        } else if let Some(rota) = &self.rota {
            rota.draw(page);
        } else if let Some(presence) = &self.meeting {
            Self::draw_meeting(page, presence, player);
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        (self.meeting, self.rota) = (None, None);
        match (message, &mut self.letter) {
            (Message::Scroll(by), _) => self.scroll.by(by),
            (Message::Meet(presence), _) => self.meeting = Some(presence),
            (Message::Do(command), _) => app.run(command.into()),
            (Message::Pair(partner), _) => match app.coop_levels(partner.as_deref()) {
                Ok(open) => self.rota = Some(Rota { partner, open }),
                Err(_) => app.run(Network::Coop { partner, level: None }.into()),
            },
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
