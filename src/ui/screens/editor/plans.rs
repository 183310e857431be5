//! The editor's menu: plans pinned to the shed wall, the player's own and a server's.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::ask;
use super::plan::draw_plan;
use crate::app::{App, MOST_LEVELS, Mine, Posted, Stake};
use crate::command::{Command, Editor};
use crate::content::{Level, LevelId, Named, Sprite};
use crate::editor::code;
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows, selected, sentence};
use crate::ui::widgets::{Dusk, Grid, TextField, caption, header, on_paper, picture, shed_wall, tabs};
use crate::ui::{Action, Listing, Page, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    Mine,
    /// The game's levels that the player has reached, to copy.
    Game,
    Published,
}

#[derive(Clone, Debug)]
pub enum Message {
    Turn(Wall),
    Step((i32, i32)),
    Paste,
    /// Asks before a command: the question, and the word for yes.
    Confirm(String, &'static str, Editor),
    Run(Editor),
    Close,
}

pub struct PlansScreen {
    wall: Wall,
    grid: Grid,
    confirming: Option<(String, &'static str, Editor)>,
    code: Option<TextField>,
}

/// One sheet on the wall.
struct Card<'a> {
    /// A level, or the name of a picture.
    face: Result<&'a Level, &'static str>,
    title: String,
    note: String,
    about: String,
    open: Action<Message>,
    remove: Option<Action<Message>>,
}

fn run(label: &'static str, command: Editor) -> Action<Message> {
    Action::run(label, Command::from(command))
}

impl<'a> Card<'a> {
    fn sign(sprite: &'static str, title: &str, note: &str, about: &str, open: Action<Message>) -> Self {
        Self {
            face: Err(sprite),
            title: title.into(),
            note: note.into(),
            about: about.into(),
            open,
            remove: None,
        }
    }

    fn of(level: &'a Level, note: String, open: Action<Message>) -> Self {
        let about = if level.idea.is_empty() { level.goals().join(" ") } else { level.idea.clone() };
        Self { face: Ok(level), title: level.name.clone(), note, about, open, remove: None }
    }

    fn mine(mine: &'a Mine) -> Self {
        let (open, note) = (run("edit", Editor::Open(mine.number)), sentence(mine.state()));
        let question = format!("{} will be gone for good.", mine.name());
        let remove =
            Some(Action::tell("delete", Message::Confirm(question, "Delete", Editor::Delete(mine.number))));
        match &mine.level {
            Ok(level) => Self { remove, ..Self::of(level, note, open) },
            Err(error) => Self {
                remove,
                ..Self::sign("padlock", mine.name(), &note, &sentence(&error.to_string()), open)
            },
        }
    }

    fn posted(Posted { number, entry, level, is_own }: &'a Posted) -> Self {
        let question = format!("{} will leave the list, with its plays and wins.", level.name);
        let remove =
            Action::tell("withdraw", Message::Confirm(question, "Withdraw", Editor::Withdraw(*number)));
        let note = format!("{} played, {} won", entry.plays, entry.wins);
        let card = Self::of(level, note, run("play", Editor::PlayPublished(*number)));
        Self {
            about: format!("No. {number}, by {}. {}", entry.by, card.about),
            remove: is_own.then_some(remove),
            ..card
        }
    }

    fn draw(&self, page: &mut Page<Message>, area: Rect, is_lit: bool) {
        let (face, art) = (rows(area, 0, area.height - 2), page.art_size());
        match self.face {
            Ok(level) => {
                // The costliest of its machines looks in at the side.
                let side = columns(face, face.width.saturating_sub(art as u16 - 1), u16::MAX);
                draw_plan(page, columns(face, 0, face.width - side.width), level);
                let sent = level.machines().into_iter().filter(|it| it.can_be_sent());
                let ground = if page.display.has_scenery() { Dusk::TARMAC } else { page.theme.background };
                page.fill(side, ground);
                if let Some(worst) = sent.max_by_key(|it| it.def().at(1).cost) {
                    let sprite = Sprite::get(worst.sprite(), art);
                    let foot = (sprite.width / 2 + 1, i32::from(side.height) * 2 - 1);
                    match page.display.has_pixels() {
                        true => page.paint(side, |canvas| canvas.stamp(sprite, foot, Brush::default())),
                        false => picture(page, side, worst.sprite(), art, Brush::default()),
                    }
                }
            }
            Err(sprite) => {
                Dusk::meadow(face.height - 2).draw(page, face);
                picture(page, rows(face, 0, face.height - 1), sprite, art, Brush::default());
            }
        }
        let (label, lit) = (rows(area, face.height, 2), selected(&page.theme));
        on_paper(page, label, |page| {
            let theme = page.theme;
            page.centre(row(label, 1), &self.note, ink(theme.dim));
            match is_lit {
                true => page.centre(label, &format!("{:^1$}", self.title, label.width.into()), lit),
                false => page.centre(label, &self.title, bold(theme.text)),
            }
        });
    }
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
        let (level, below) = (code::read(text), rows(inside, 3, 8));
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
