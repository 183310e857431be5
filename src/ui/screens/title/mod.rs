//! The title screen, with the forms for registering, logging in and a forgotten password.

mod attract;

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

use crate::app::{App, Output, Step};
use crate::command::{Account, Command, General, Menu, Registration, Secret};
use crate::player::{Field, QUESTIONS};
use crate::ui::surface::{columns, ink, last_row, row, rows};
use crate::ui::widgets::{Entry, Form, FormMessage};
use crate::ui::{Action, FRAME, Page, Screen};
use attract::Attract;

/// Left alone for this long, the lawn stops, so that an idle terminal is sent nothing.
const RESTS_AFTER: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sheet {
    Register,
    Question,
    Login,
    Forgot,
    Answer,
    NewPassword,
}

impl Sheet {
    /// Its title and its button.
    fn captions(self) -> (&'static str, &'static str) {
        match self {
            Self::Register => ("New account", "Continue"),
            Self::Question => ("Security question", "Create account"),
            Self::Login => ("Welcome back", "Log in"),
            Self::Forgot => ("Forgotten password", "Continue"),
            Self::Answer => ("Your security question", "Continue"),
            Self::NewPassword => ("New password", "Save"),
        }
    }

    /// Each entry, with the field whose errors it shows.
    fn entries(self, username: &str) -> Vec<(Entry, Option<Field>)> {
        let name = |hint| (Entry::text("Username", hint).filled(username), Some(Field::Username));
        let password = |hint| (Entry::secret("Password", hint), Some(Field::Password));
        let email = |hint| (Entry::text("Email", hint), Some(Field::Email));
        let answer = (Entry::secret("Answer", ""), Some(Field::Answer));
        match self {
            Self::Register => vec![
                name("Letters, digits and -"),
                password(Entry::PASSWORD_HINT),
                (Entry::secret("Repeat it", ""), Some(Field::PasswordRepeat)),
                (Entry::text("Nickname", "The name that others see"), Some(Field::Nickname)),
                email("Asked for only if you forget your password"),
                (Entry::choice("Gender", &["male", "female"]), Some(Field::Gender)),
            ],
            Self::Question => vec![
                (Entry::choice("Question", &QUESTIONS), Some(Field::Question)),
                answer,
                (Entry::secret("Repeat it", ""), Some(Field::AnswerRepeat)),
            ],
            Self::Login => {
                vec![name(""), password(""), (Entry::choice("Stay logged in", &["no", "yes"]), None)]
            }
            Self::Forgot => vec![name(""), email("The one you registered with")],
            Self::Answer => vec![answer],
            Self::NewPassword => vec![password(Entry::PASSWORD_HINT)],
        }
    }

    fn command(self, form: &Form) -> Account {
        let (text, secret) =
            (|index| form.text(index).trim().to_owned(), |index| Secret::new(form.text(index)));
        match self {
            Self::Register => Account::Register(Registration {
                username: text(0),
                password: secret(1),
                confirm: secret(2),
                nickname: text(3),
                email: text(4),
                gender: text(5),
            }),
            Self::Question => {
                Account::PickQuestion { number: form.chosen(0) + 1, answer: secret(1), confirm: secret(2) }
            }
            Self::Login => {
                Account::Login { username: text(0), password: secret(1), stay: form.chosen(2) == 1 }
            }
            Self::Forgot => Account::ForgetPassword { username: text(0), email: text(1) },
            Self::Answer => Account::Answer(secret(0)),
            Self::NewPassword => Account::NewPassword(secret(0)),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Message {
    Form(FormMessage),
    Register,
    Forgot,
    Back,
}

pub struct TitleScreen {
    attract: Attract,
    idle: Duration,
    /// A form that the player has asked for, where the menu alone does not say.
    asked: Option<Sheet>,
    open: Option<(Sheet, Form)>,
    /// Carried from one form to the next.
    username: String,
}

impl TitleScreen {
    pub fn new(app: &App) -> Self {
        // A guest comes here only to register.
        let asked = app.player().map(|_| Sheet::Register);
        Self { attract: Attract::new(1), idle: Duration::ZERO, asked, open: None, username: String::new() }
    }

    /// Opens the form that goes with where the app is, which typed commands can change too.
    fn follow(&mut self, app: &App) {
        let sheet = match (app.step(), app.menu()) {
            (Some(Step::PickQuestion), _) => Some(Sheet::Question),
            (Some(Step::Answer { .. }), _) => Some(Sheet::Answer),
            (Some(Step::NewPassword), _) => Some(Sheet::NewPassword),
            (None, Menu::Login) => self.asked.filter(|&sheet| sheet == Sheet::Forgot).or(Some(Sheet::Login)),
            (None, _) => self.asked.filter(|&sheet| sheet == Sheet::Register),
        };
        if sheet != self.open.as_ref().map(|(open, _)| *open) {
            self.asked = self.asked.filter(|_| sheet == self.asked);
            let form = |sheet: Sheet| {
                Form::new(sheet.entries(&self.username).into_iter().map(|entry| entry.0).collect())
            };
            self.open = sheet.map(|sheet| (sheet, form(sheet)));
        }
    }

    fn draw_welcome(page: &mut Page<Message>, board: ratatui::layout::Rect) {
        let actions = [
            Action::run("Play as guest", Account::Guest.into()).key('g'),
            Action::run("Log in", General::Enter(Menu::Login).into()).key('i'),
            Action::tell("Register", Message::Register).key('r'),
            Action::run("Quit", General::Quit.into()).key('q'),
        ];
        let (theme, spacing) = (page.theme, u16::from(page.is_roomy()));

        page.centre(row(board, spacing), "The town has been paved. Weeds hold the line.", ink(theme.dim));
        page.buttons(row(board, 1 + spacing * 2), actions.into());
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
        let Some((sheet, form)) = &self.open else { return Self::draw_welcome(page, board) };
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
                    app.run(sheet.command(form).into());
                }
            }
            _ => {}
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.idle = Duration::ZERO;
        self.open.as_mut().is_some_and(|(_, form)| form.input(event))
    }

    fn observe(&mut self, output: &Output, app: &App) -> bool {
        self.follow(app);
        let (Output::Error(error), Some((sheet, form))) = (output, &mut self.open) else {
            // A form asks for itself what these lines ask for.
            return matches!(output, Output::Line(_)) && app.step().is_some();
        };
        let entry =
            sheet.entries("").iter().position(|(_, field)| field.is_some() && *field == error.field());
        entry.inspect(|&index| form.reject(index, error)).is_some()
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
