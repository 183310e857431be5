//! The title screen, with the forms for registering, logging in and a forgotten password. It uses `app`, `battle`,
//! `bot`, `command`, `content`, `matches` and `player`.

mod attract;
mod sheet;
mod welcome;

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use crate::app::{App, Error, Output, Step};
use crate::command::{Account, Command, General, Menu};
use crate::ui::surface::{columns, ink, last_row, row, rows};
use crate::ui::widgets::{Form, FormMessage};
use crate::ui::{Action, FRAME, Page, Screen};
use attract::Attract;
use sheet::Sheet;

/// Left alone for this long, the lawn stops, so that an idle terminal is sent nothing.
const RESTS_AFTER: Duration = Duration::from_secs(45);

#[derive(Clone, Debug)]
pub enum Message {
    Form(FormMessage),
    Register,
    Forgot,
    Back,
    /// Asks whether the saved guest is to be given up for a new one, or stops asking.
    AskAnew(bool),
    StartAnew,
}

pub struct TitleScreen {
    attract: Attract,
    idle: Duration,
    /// A form that the player has asked for, where the menu alone does not say.
    asked: Option<Sheet>,
    open: Option<(Sheet, Form)>,
    /// Carried from one form to the next.
    username: String,
    /// The registration form, while the question after it is open, so that Back loses nothing.
    draft: Option<Form>,
    /// The line about the saved guest, for someone who has not come in.
    guest: Option<String>,
    is_asking_anew: bool,
}

impl TitleScreen {
    pub fn new(app: &App) -> Self {
        // A guest comes here only to register.
        let asked = app.player().map(|_| Sheet::Register);
        let guest = app.player().map_or_else(|| welcome::guest_line(app), |_| None);
        Self {
            attract: Attract::new(1),
            idle: Duration::ZERO,
            asked,
            open: None,
            username: String::new(),
            draft: None,
            guest,
            is_asking_anew: false,
        }
    }

    /// Opens the form that goes with where the app is, which typed commands can change too.
    fn follow(&mut self, app: &App) {
        let sheet = match (app.step(), app.menu()) {
            (Some(Step::PickQuestion), _) => Some(Sheet::Question),
            (Some(Step::Answer { .. }), _) => Some(Sheet::Answer),
            (Some(Step::NewPassword), _) => Some(Sheet::NewPassword),
            (Some(Step::TakeOver), _) => return,
            (None, Menu::Login) => self.asked.filter(|&sheet| sheet == Sheet::Forgot).or(Some(Sheet::Login)),
            (None, _) => self.asked.filter(|&sheet| sheet == Sheet::Register),
        };
        if sheet != self.open.as_ref().map(|(open, _)| *open) {
            self.asked = self.asked.filter(|_| sheet == self.asked);
            let draft = self.draft.take().filter(|_| sheet == Some(Sheet::Register));
            if let (Some((Sheet::Register, form)), Some(Sheet::Question)) = (self.open.take(), sheet) {
                self.draft = Some(form);
            }
            let blank = |sheet: Sheet| {
                let entries = sheet.entries(&self.username, self.has_guest());
                Form::new(entries.into_iter().map(|entry| entry.0).collect())
            };
            self.open = sheet.map(|sheet| (sheet, draft.unwrap_or_else(|| blank(sheet))));
        }
    }

    fn has_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// Shows an error under its field, and says whether the open form has that field.
    fn reject(&mut self, error: &Error) -> bool {
        let Some((sheet, form)) = &mut self.open else { return false };
        let entry =
            sheet.entries("", false).iter().position(|(_, field)| field.is_some() && *field == error.field());
        entry.inspect(|&index| form.reject(index, error)).is_some()
    }

    fn submit(&mut self, command: Account, app: &mut App) {
        let faults = match &command {
            Account::Register(form) | Account::RegisterGuest(form) => app.faults_in(form),
            _ => Vec::new(),
        };
        // Backwards, which leaves the focus on the first.
        faults.iter().rev().for_each(|fault| _ = self.reject(fault));
        if faults.is_empty() {
            app.run(command.into());
        }
    }
}

impl Screen for TitleScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        self.follow(app);
        let (area, theme) = (page.area, page.theme);
        let board = rows(area, area.height - if page.is_roomy() { 5 } else { 2 }, u16::MAX);
        self.attract.draw(page, rows(area, 0, area.height - board.height));
        page.fill(board, theme.background);
        if app.step() == Some(Step::TakeOver) {
            return welcome::offer_take_over(page);
        }
        let Some((sheet, form)) = &self.open else {
            welcome::draw(page, board, self.guest.as_deref(), app);
            return self
                .guest
                .iter()
                .filter(|_| self.is_asking_anew)
                .for_each(|it| welcome::ask_anew(page, it));
        };
        let ((title, submit), question) = (sheet.captions(), app.step().and_then(Step::question));
        let lead = if question.is_some() { 3 } else { 1 };
        let inside = page.dialog(title, 72, form.height() + lead + 2);
        page.text(columns(row(inside, 1), 2, u16::MAX), question.unwrap_or(""), ink(theme.text));
        let forgot = (*sheet == Sheet::Login)
            .then(|| Action::tell("Forgot password", Message::Forgot).code(KeyCode::F(4)));
        let others =
            forgot.into_iter().chain([Action::tell("Back", Message::Back).code(KeyCode::Esc)]).collect();
        form.draw(page, rows(inside, lead, u16::MAX), submit, others, Message::Form);
        if app.is_busy() {
            page.text(last_row(inside), "Checking...", ink(theme.dim));
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match (message, &mut self.open) {
            (Message::Register, _) => self.asked = Some(Sheet::Register),
            (Message::AskAnew(is_asking), _) => self.is_asking_anew = is_asking,
            (Message::StartAnew, _) => {
                self.is_asking_anew = false;
                app.run_quietly(Account::ForgetGuest.into());
                if app.saved_guest().is_none() {
                    app.run(Account::Continue.into());
                }
            }
            (Message::Forgot, _) => self.asked = Some(Sheet::Forgot),
            (Message::Back, Some((sheet, _))) => {
                let is_local =
                    *sheet == Sheet::Forgot || (*sheet == Sheet::Register && app.player().is_none());
                self.asked = (*sheet == Sheet::Question).then_some(Sheet::Register);
                if !is_local {
                    app.run(Command::from(General::Exit));
                }
            }
            (Message::Form(message), Some((sheet, form))) if !app.is_busy() => {
                let is_submitted = form.update(message);
                if matches!(sheet, Sheet::Register | Sheet::Login | Sheet::Forgot) {
                    self.username = form.text(0).trim().to_owned();
                }
                if is_submitted {
                    let command = sheet.command(form, self.guest.is_some());
                    self.submit(command, app);
                }
            }
            _ => {}
        }
    }

    fn input(&mut self, event: &Event, app: &mut App) -> bool {
        self.idle = Duration::ZERO;
        app.step() != Some(Step::TakeOver) && self.open.as_mut().is_some_and(|(_, form)| form.input(event))
    }

    fn observe(&mut self, output: &Output, app: &App) -> bool {
        self.follow(app);
        // Registering, or a typed command, may have taken the saved guest away.
        self.guest = self.guest.take().and_then(|_| welcome::guest_line(app));
        match output {
            Output::Error(_) if app.step() == Some(Step::TakeOver) => true,
            Output::Error(error) => self.reject(error),
            // A form asks for itself what these lines ask for.
            _ => matches!(output, Output::Line(_)) && app.step().is_some(),
        }
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        if self.next_frame(is_covered, app).is_some() {
            self.idle += elapsed.min(FRAME * 4);
            self.attract.advance(elapsed);
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        let is_watched = self.idle < RESTS_AFTER && !is_covered && self.open.is_none();
        (is_watched && !app.settings().reduced_motion).then_some(FRAME)
    }

    fn is_typing(&self) -> bool {
        self.open.is_some()
    }

    fn lingers(&self, app: &App) -> bool {
        matches!(app.menu(), Menu::Register | Menu::Login)
    }
}
