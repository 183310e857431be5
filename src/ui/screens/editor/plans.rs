//! The editor's menu: plans pinned to the shed wall, the player's own and a server's.

use crossterm::event::{Event, KeyCode};

use super::ask;
use super::card::{Card, Message, Wall, run};
use super::plan::draw_plan;
use crate::app::{App, MOST_LEVELS, Stake};
use crate::command::Editor;
use crate::content::{LevelId, Named};
use crate::editor::code;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows, sentence};
use crate::ui::widgets::{Grid, TextField, caption, header, shed_wall, tabs};
use crate::ui::{Action, Listing, Page, Screen};

pub struct PlansScreen {
    wall: Wall,
    grid: Grid,
    confirming: Option<(String, &'static str, Editor)>,
    code: Option<TextField>,
}

const SIGNS: usize = 2;

impl PlansScreen {
    /// Back at the level that was last open or played.
    pub fn new(app: &App) -> Self {
        let editing = app.editing();
        let (wall, place) = match editing.last_picked {
            Some(Stake::Published(number)) => {
                (Wall::Published, editing.posted.iter().position(|it| it.number == number))
            }
            _ => {
                let place = editing.mine.iter().position(|it| Some(it.number) == editing.last_opened);
                (Wall::Mine, place.map(|place| place + SIGNS))
            }
        };
        let mut grid = Grid::default();
        grid.selected = place.unwrap_or(0);
        Self { wall, grid, confirming: None, code: None }
    }

    fn cards<'a>(&self, app: &'a App) -> Vec<Card<'a>> {
        let editing = app.editing();
        match self.wall {
            Wall::Mine => {
                let room = match app.maker() {
                    Some(_) => format!("{} of {MOST_LEVELS} kept", editing.mine.len()),
                    None => "Guests keep none".into(),
                };
                let signs: [Card; SIGNS] = [
                    Card::sign(
                        "icon-editor",
                        "New level",
                        &room,
                        "A clean sheet. No planning permission is needed.",
                        run("start", Editor::New(None)),
                    ),
                    Card::sign(
                        "letter",
                        "Paste a code",
                        "From a friend",
                        "Play or edit a level that was sent to you as a code.",
                        Action::tell("open", Message::Paste),
                    ),
                ];
                signs.into_iter().chain(editing.mine.iter().map(Card::mine)).collect()
            }
            Wall::Game => {
                let is_open = |id: &LevelId| {
                    id.number().is_some() && app.player().is_some_and(|it| it.progress.is_open(*id))
                };
                let card = |id: LevelId| Card::of(id.level(), id.title(), run("copy", Editor::New(Some(id))));
                LevelId::all().filter(is_open).map(card).collect()
            }
            Wall::Published => editing.posted.iter().map(Card::posted).collect(),
        }
    }

    fn draw_code(page: &mut Page<Message>, field: &TextField) {
        let (theme, text, inside) = (page.theme, field.text(), page.dialog("Paste a code", 74, 15));
        page.fill(row(inside, 1), theme.background);
        field.draw(page, row(inside, 1), true, &[]);
        let (level, below) = (code::read_unfinished(text), rows(inside, 3, 8));
        match &level {
            _ if text.is_empty() => {
                _ = page.paragraph(
                    below,
                    "Paste it here. Spaces and line breaks in it do no harm.",
                    ink(theme.dim),
                )
            }
            Err(error) => _ = page.paragraph(below, &sentence(&error.to_string()), ink(theme.bad)),
            Ok(level) => {
                draw_plan(page, columns(below, 0, 30), level);
                let rest = page.paragraph(columns(below, 32, u16::MAX), &level.name, bold(theme.accent));
                let rest = page.paragraph(rest, &level.idea, ink(theme.dim));
                page.paragraph(rest, &level.goals().join(" "), ink(theme.text));
            }
        }
        let with = |label, command: fn(String) -> Editor| {
            run(label, command(text.into())).unless(level.as_ref().err())
        };
        let cancel = Action::tell("Cancel", Message::Close).code(KeyCode::Esc);
        page.buttons(
            last_row(inside),
            vec![with("Play it", Editor::PlayCode), with("Edit a copy", Editor::EditCode), cancel],
        );
    }
}

impl Screen for PlansScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let (theme, art, area) = (page.theme, page.art_size() as u16, header(page, "Level editor", app));
        let walls = [
            (Wall::Mine, "My levels"),
            (Wall::Game, "Copy one of the game's"),
            (Wall::Published, "Published"),
        ];
        let walls = &walls[..2 + usize::from(app.is_hosted())];
        let names: Vec<String> = walls.iter().map(|wall| wall.1.into()).collect();
        let open = walls.iter().position(|wall| wall.0 == self.wall).unwrap_or(0);
        page.fill(row(area, 0), theme.background);
        tabs(page, row(area, 0), &names, open, |index| Message::Turn(walls[index].0));
        let (wall, cards) = (rows(area, 1, area.height - 2), self.cards(app));
        shed_wall(page, wall, |_| {});
        let size = (art * 3 + 1, art * 3 / 4 + 2);
        let placed = self.grid.layout(
            page,
            columns(rows(wall, 1, wall.height - 1), 1, u16::MAX),
            cards.len(),
            size,
            Message::Step,
        );
        for (index, area) in placed {
            let (card, is_lit) = (&cards[index], index == self.grid.selected);
            card.draw(page, area, is_lit);
            let open = card.open.clone();
            page.hotspot(
                area,
                if is_lit { open.code(KeyCode::Enter).key(' ') } else { open.listed(Listing::Nowhere) },
            );
            if let Some(remove) = card.remove.clone().filter(|_| is_lit) {
                let corner = columns(row(area, 0), area.width - 3, 3);
                page.tag(corner, "×", theme.bad);
                page.hotspot(corner, remove.key('x').code(KeyCode::Delete));
            }
        }
        let none = "Nothing is pinned up yet. Beat a level of your own, and publish it from Share.";
        caption(page, last_row(area), cards.get(self.grid.selected).map_or(none, |card| &card.about));
        page.bind(run("new level", Editor::New(None)).key('n'));
        page.bind(Action::tell("paste a code", Message::Paste).key('v').quiet());
        if let Some((question, yes, command)) = self.confirming.clone() {
            let answers =
                vec![Action::tell(yes, Message::Run(command)), Action::tell("Keep it", Message::Close)];
            ask(page, &format!("{yes} it?"), &question, answers);
            page.first_focus = 1;
        }
        self.code.iter().for_each(|field| Self::draw_code(page, field));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        (self.confirming, self.code) = (None, None);
        match message {
            Message::Turn(wall) => (self.wall, self.grid) = (wall, Grid::default()),
            Message::Step(way) => self.grid.step(way),
            Message::Paste => self.code = Some(TextField::new(code::LONGEST * 2)),
            Message::Confirm(question, yes, command) => self.confirming = Some((question, yes, command)),
            Message::Run(command) => app.run(command.into()),
            Message::Close => {}
        }
    }

    /// A paste is a code wherever it lands, and takes the place of the last.
    fn input(&mut self, event: &Event, app: &mut App) -> bool {
        if matches!(event, Event::Paste(_)) {
            self.update(Message::Paste, app);
        }
        let is_for_buttons =
            super::key_in(event).is_some_and(|key| matches!(key.code, KeyCode::Left | KeyCode::Right));
        match &mut self.code {
            Some(field) => !is_for_buttons && field.input(event),
            None => {
                if self.confirming.is_none() {
                    self.grid.point(event);
                }
                false
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.code.is_some()
    }
}
