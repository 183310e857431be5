//! The Long Year: a calendar of the seasons, over whatever the run is waiting for. It uses `app`, `battle`, `command`,
//! `content`, `player` and `year`.

mod calendar;
mod cards;
mod gate;
mod month;
mod plot;
mod rack;

use crossterm::event::{Event, KeyCode};

use crate::app::{App, Output};
use crate::command::Year as Command;
use crate::ui::surface::{ink, last_row, row, rows};
use crate::ui::widgets::{TextField, header, tool_wall};
use crate::ui::{Action, Page, Screen};
use crate::year::{Seed, Stage};

#[derive(Clone, Debug)]
pub enum Message {
    Do(Command),
    Open(Dialog),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Tools,
    Seed,
    Abandon,
}

pub struct YearScreen {
    dialog: Option<Dialog>,
    typed: TextField,
    /// It has been drawn, so that lines now come from typed commands.
    is_up: bool,
}

impl Default for YearScreen {
    fn default() -> Self {
        Self { dialog: None, typed: TextField::new(Seed::LONGEST * 4), is_up: false }
    }
}

fn order(label: impl Into<String>, command: Command) -> Action<Message> {
    Action::tell(label.into(), Message::Do(command))
}

fn ask_to_abandon(page: &mut Page<Message>) {
    let (inside, style) = (page.dialog("Abandon the year?", 56, 8), ink(page.theme.text));
    page.paragraph(
        rows(inside, 1, 3),
        "The lawn and the tools are lost. The months that you survived still count.",
        style,
    );
    let stay = Action::tell("Carry on", Message::Close).code(KeyCode::Esc);
    page.buttons(last_row(inside), vec![stay, order("Abandon", Command::Abandon)]);
}

impl YearScreen {
    fn ask_for_seed(&self, page: &mut Page<Message>) {
        let (inside, theme) = (page.dialog("Which seed?", 56, 9), page.theme);
        page.paragraph(
            rows(inside, 1, 2),
            "Any word or number. It gives the same year to everyone who types it.",
            ink(theme.text),
        );
        page.fill(row(inside, 4), theme.raised);
        self.typed.draw(page, row(inside, 4), true, &[]);
        let seed = Seed::parse(self.typed.text());
        let start = order("Start", Command::Start(seed.clone().ok())).code(KeyCode::Enter).unless(seed.err());
        let actions = vec![start, Action::tell("Cancel", Message::Close).code(KeyCode::Esc)];
        page.chips(last_row(inside), actions, Some(0));
    }
}

impl Screen for YearScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        self.is_up = true;
        let (year, run) = (app.year(), app.year().map(|year| &year.run));
        // Each step of a run starts with the focus on its own first choice.
        page.enter_layer(&format!("{:?}", run.map(|run| (run.survived, &run.stage))));
        let area = header(page, "The Long Year", app);
        let top = calendar::draw(page, area, run);
        let body = match run {
            Some(run) => rack::draw(page, rows(area, top, u16::MAX), run),
            None => rows(area, top, u16::MAX),
        };
        match year.map(|year| (year, &year.run.stage)) {
            Some((year, Stage::Offers(offers, more))) => cards::offers(page, body, &year.run, offers, *more),
            Some((year, Stage::Forecasts(pair))) => cards::forecasts(page, body, &year.run, *pair),
            Some((year, Stage::Month)) => month::draw(page, body, year),
            Some((year, Stage::Over)) => gate::ending(page, body, &year.run, app),
            None => gate::welcome(page, body, app),
        }
        if run.is_some_and(|run| !run.is_over()) {
            page.bind(Action::tell("abandon", Message::Open(Dialog::Abandon)).key('a'));
        }
        match (self.dialog, run) {
            (Some(Dialog::Tools), Some(run)) => {
                tool_wall(page, &run.tools, Action::tell("Close", Message::Close).key('t'))
            }
            (Some(Dialog::Abandon), _) => ask_to_abandon(page),
            (Some(Dialog::Seed), _) => self.ask_for_seed(page),
            _ => {}
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        self.dialog = None;
        match message {
            Message::Do(command) => app.run_quietly(command.into()),
            Message::Open(dialog) => self.dialog = Some(dialog),
            Message::Close => {}
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.is_typing() && self.typed.input(event)
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        !self.is_up && matches!(output, Output::Line(_))
    }

    fn is_typing(&self) -> bool {
        self.dialog == Some(Dialog::Seed)
    }
}
