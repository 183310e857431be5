//! Logging in and out, and a forgotten password.

use super::registration::Applicant;
use super::{App, Error, Options, Output, Reply};
use crate::command::{self, Menu, Secret};
use crate::player::{Account, Field, Hash, Player, QUESTIONS, Username, check_password, plain_answer};
use crate::store::{Identity, Opened, StoreError};

/// What the game is waiting to be told, part of the way through one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    PickQuestion,
    Answer { question: &'static str },
    NewPassword,
}

impl Step {
    pub fn question(self) -> Option<&'static str> {
        if let Self::Answer { question } = self { Some(question) } else { None }
    }
}

pub(super) enum Pending {
    Question(Applicant),
    Answer(Account),
    NewPassword(Username),
}

impl App {
    pub fn step(&self) -> Option<Step> {
        self.pending.as_ref().map(|pending| match pending {
            Pending::Question(_) => Step::PickQuestion,
            Pending::Answer(account) => Step::Answer { question: QUESTIONS[account.question] },
            Pending::NewPassword(_) => Step::NewPassword,
        })
    }

    /// Whether the next line is a password, to be taken as typed.
    pub fn wants_secret(&self) -> bool {
        self.step() == Some(Step::NewPassword)
    }

    pub(super) fn account(&mut self, command: command::Account) -> Reply {
        use command::Account::*;
        match command {
            Register(registration) => self.register(registration, false),
            RegisterGuest(registration) => self.register(registration, true),
            PickQuestion { number, answer, confirm } => self.pick_question(number, &answer, &confirm),
            Login { username, password, stay } => self.login(&username, password, stay),
            ForgetPassword { username, email } => self.forget_password(&username, &email),
            Answer(answer) => self.answer(&answer),
            NewPassword(password) => self.new_password(password),
            Guest => self.start_fresh_guest(),
            Continue => self.continue_as_guest(),
            ForgetGuest => self.forget_guest(),
            Logout => {
                self.stop_staying()?;
                self.sign_out()?;
                self.go(vec![Menu::Register]);
                self.say("Logged out.")
            }
        }
    }

    fn find_account(&self, username: &str) -> Result<Account, Error> {
        let username = Username::new(username)?;
        Ok(self.options.store.peek(&username)?.account.ok_or(StoreError::NoSuchPlayer(username))?)
    }

    fn login(&mut self, username: &str, password: Secret, stay: bool) -> Reply {
        let Account { id, username, password: hash, .. } = self.find_account(username)?;
        self.count_guess(id)?;
        self.defer(
            move || hash.matches(password.expose()),
            move |app, is_right| {
                Field::Password.ensure(is_right, "wrong password.")?;
                app.forgive_guess(id);
                app.sign_in(&username)?;
                if stay && app.options.identity == Identity::Anonymous {
                    app.output.push(Output::Notice(
                        "Staying logged in needs an SSH key, and you came without one.".into(),
                    ));
                }
                match stay {
                    true => {
                        Ok(app.options.store.remember(&app.options.identity, Some(app.own_account()?))?)
                    }
                    false => app.stop_staying(),
                }
            },
        )
    }

    /// Ends "stay logged in", unless it is another player's, as it may be in a second window.
    fn stop_staying(&self) -> Reply {
        let Options { store, identity, .. } = &self.options;
        let me = self.player.account.as_ref().map(|account| &account.username);
        match store.remembered(identity) {
            Ok(Some(other)) if Some(&other) != me => Ok(()),
            _ => Ok(store.remember(identity, None)?),
        }
    }

    pub(super) fn welcome_back(&mut self) -> Reply {
        let remembered = self.options.store.remembered(&self.options.identity)?;
        remembered.map_or(Ok(()), |username| self.sign_in(&username))
    }

    fn sign_in(&mut self, username: &Username) -> Reply {
        let opened = self.options.store.open(username)?;
        self.take_up(opened)?;
        self.pay_daily_prizes().and(self.join_center())
    }

    /// Comes in as a player who was saved.
    pub(super) fn take_up(&mut self, Opened { player, lease, repairs }: Opened) -> Reply {
        self.sign_out()?;
        (self.player, self.lease) = (player, Some(lease));
        self.come_in();
        self.say(format!("Welcome, {}!", self.player.name()))?;
        self.output.extend(repairs.into_iter().map(Output::Notice));
        if let Some(id) = self.player.suspended.as_ref().and_then(|level| level.game.mode().id()) {
            self.say(format!("{} is suspended; \"resume level\" goes on with it.", id.title()))?;
        }
        Ok(())
    }

    pub(super) fn come_in(&mut self) {
        self.is_in = true;
        let now = self.now();
        self.player.see_time(now, &mut self.luck);
        self.player.fill_gaps(&mut self.luck);
        self.is_unsaved = true;
        self.go(vec![Menu::Main]);
    }

    /// Keeps any level for later, saves, and lets go of the account.
    pub(super) fn sign_out(&mut self) -> Reply {
        self.leave_cabinet();
        self.leave_level()?;
        self.drop_lineup();
        let drafted = self.clear_desk();
        self.is_unsaved = true;
        self.save()?;
        (self.player, self.is_in, self.lease, self.finished) = (Player::default(), false, None, None);
        self.new_plants.clear();
        self.wait_for_darkroom();
        (self.center, self.cinema, self.darkroom) = Default::default();
        drafted
    }

    fn forget_password(&mut self, username: &str, email: &str) -> Reply {
        let account = self.find_account(username)?;
        Field::Email
            .ensure(account.email.eq_ignore_ascii_case(email), "that is not the email of this account.")?;
        let question = QUESTIONS[account.question];
        self.pending = Some(Pending::Answer(account));
        self.say(format!("Security question: {question}"))
    }

    fn answer(&mut self, answer: &Secret) -> Reply {
        let asked = self.pending.take_if(|pending| matches!(pending, Pending::Answer(_)));
        let Some(Pending::Answer(Account { id, username, answer: hash, .. })) = asked else {
            return Err(Error::OutOfTurn("forget password"));
        };
        self.count_guess(id)?;
        let answer = plain_answer(answer.expose());
        self.defer(
            move || hash.matches(&answer),
            move |app, is_right| {
                Field::Answer.ensure(is_right, "wrong answer; back to the login menu.")?;
                app.forgive_guess(id);
                app.pending = Some(Pending::NewPassword(username));
                app.say("Right. Enter your new password:")
            },
        )
    }

    fn new_password(&mut self, password: Secret) -> Reply {
        let Some(Pending::NewPassword(username)) = &self.pending else {
            return Err(Error::OutOfTurn("answer"));
        };
        let username = username.clone();
        // No command could pass for a password, and a player needs a way out.
        match (check_password(password.expose()), command::parse(password.expose(), Menu::Login)) {
            (
                Err(_),
                Ok(command::Command::General(way_out @ (command::General::Exit | command::General::Quit))),
            ) => {
                return self.general(way_out);
            }
            (Err(_), Ok(_)) => return Err(Error::WantsPassword),
            (checked, _) => checked?,
        }
        self.defer(
            move || Hash::of(password.expose()),
            move |app, hash| {
                app.pending = None;
                let Opened { mut player, mut lease, repairs } = app.options.store.open(&username)?;
                player.account.as_mut().ok_or(Error::Guest)?.password = hash.ok_or(Error::Hashing)?;
                app.options.store.save(&mut lease, &player)?;
                app.output.extend(repairs.into_iter().map(Output::Notice));
                app.say("Password changed. You can log in now.")
            },
        )
    }
}
