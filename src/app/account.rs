//! Logging in and out, and a forgotten password.

use std::sync::Arc;

use super::{App, Error, Options, Output, Reply};
use crate::command::{self, Menu, Secret};
use crate::player::{
    Account, Field, Gender, Hash, Player, QUESTIONS, Slot, Suspended, Username, check_password, plain_answer,
};
use crate::store::{Identity, InPlay, Manner, Opened, StoreError};

/// What the game is waiting to be told, part of the way through one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    PickQuestion,
    Answer {
        question: &'static str,
    },
    NewPassword,
    /// Whether to take over a game that is open somewhere else.
    TakeOver,
}

impl Step {
    pub fn question(self) -> Option<&'static str> {
        if let Self::Answer { question } = self { Some(question) } else { None }
    }
}

#[derive(Clone)]
pub(super) struct Applicant {
    pub username: Username,
    pub password: Secret,
    pub nickname: String,
    pub email: String,
    pub gender: Gender,
    /// They have not come in, but the saved guest is theirs.
    pub is_saved_guest: bool,
}

pub(super) enum Pending {
    Question(Applicant),
    Answer(Account),
    NewPassword(Username),
    TakeOver(Comer),
}

/// Someone who has shown their right to a save.
#[derive(Clone)]
pub(super) enum Comer {
    /// With whether they asked to stay logged in, if they were asked.
    Member(Box<Account>, Option<bool>),
    Guest,
}

impl App {
    pub fn step(&self) -> Option<Step> {
        self.pending.as_ref().map(|pending| match pending {
            Pending::Question(_) => Step::PickQuestion,
            Pending::Answer(account) => Step::Answer { question: QUESTIONS[account.question] },
            Pending::NewPassword(_) => Step::NewPassword,
            Pending::TakeOver(_) => Step::TakeOver,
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
            TakeOver => match self.pending.take_if(|pending| matches!(pending, Pending::TakeOver(_))) {
                Some(Pending::TakeOver(comer)) => self.let_in(comer, Manner::TakeOver),
                _ => Err(Error::OutOfTurn("login")),
            },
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
        Ok(self.options.saves.peek(&username)?.account.ok_or(StoreError::NoSuchPlayer(username))?)
    }

    fn login(&mut self, username: &str, password: Secret, stay: bool) -> Reply {
        let account = self.find_account(username)?;
        let hash = account.password.clone();
        self.count_guess(account.id)?;
        self.defer(
            move || hash.matches(password.expose()),
            move |app, is_right| {
                Field::Password.ensure(is_right, "wrong password.")?;
                app.forgive_guess(account.id);
                app.let_in(Comer::Member(account.into(), Some(stay)), Manner::Yield)
            },
        )
    }

    fn start_staying(&mut self) -> Reply {
        if self.options.identity == Identity::Anonymous {
            self.output
                .push(Output::Notice("Staying logged in needs an SSH key, and you came without one.".into()));
        }
        Ok(self.options.saves.remember(&self.options.identity, Some(self.own_account()?))?)
    }

    /// Ends "stay logged in", unless it is another player's, as it may be in a second window.
    fn stop_staying(&self) -> Reply {
        let Options { saves, identity, .. } = &self.options;
        let me = self.player.account.as_ref().map(|account| &account.username);
        match saves.remembered(identity) {
            Ok(Some(other)) if Some(&other.username) != me => Ok(()),
            _ => Ok(saves.remember(identity, None)?),
        }
    }

    pub(super) fn welcome_back(&mut self) -> Reply {
        let account = self.options.saves.remembered(&self.options.identity)?;
        account.map_or(Ok(()), |account| self.let_in(Comer::Member(account.into(), None), Manner::Yield))
    }

    fn open_for(&self, comer: &Comer, manner: Manner) -> Result<Opened, Error> {
        let Options { saves, identity, .. } = &self.options;
        let Comer::Member(account, _) = comer else { return Ok(saves.open_guest(identity, manner)?) };
        // The offer to take over may have stood for minutes.
        if manner == Manner::TakeOver {
            Field::Password.ensure(
                self.find_account(account.username.as_str())?.password == account.password,
                "wrong password.",
            )?;
        }
        Ok(saves.open(&account.username, manner)?)
    }

    /// Comes in as a player who was saved, or offers to take their game over.
    pub(super) fn let_in(&mut self, comer: Comer, manner: Manner) -> Reply {
        let opened = match self.open_for(&comer, manner) {
            Err(error @ Error::Store(StoreError::InUse(_) | StoreError::GuestInUse)) => {
                self.pending = Some(Pending::TakeOver(comer));
                self.output.push(Output::Error(error));
                return self.say("\"play here\" takes the game over from there, in the same level.");
            }
            opened => opened?,
        };
        self.sign_out()?;
        let (in_play, repairs) = self.hold(opened);
        self.come_in();
        self.say(format!("Welcome, {}!", self.player.name()))?;
        self.output.extend(repairs.into_iter().map(Output::Notice));
        let goes_on = in_play.filter(|_| manner == Manner::TakeOver);
        if goes_on.is_none() {
            self.say_suspended()?;
        }
        let joined = match comer {
            Comer::Member(_, stay) => [
                self.pay_daily_prizes(),
                self.join_center(),
                stay.map_or(Ok(()), |stay| if stay { self.start_staying() } else { self.stop_staying() }),
            ]
            .into_iter()
            .collect(),
            Comer::Guest => Ok(()),
        };
        match goes_on.filter(|_| self.play.is_none()) {
            Some(InPlay::Level) => self.resume(None, false),
            Some(InPlay::Month) => self.open(Menu::Year).and_then(|()| self.start_month()),
            None => Ok(()),
        }
        .and(joined)
    }

    /// Takes up an open save. It gives what was in play when the save was last written, and any repairs to tell of.
    pub(super) fn hold(
        &mut self,
        Opened { player, lease, addendum, repairs }: Opened,
    ) -> (Option<InPlay>, Vec<String>) {
        (self.player, self.lease) = (player, Some(lease));
        let in_play = addendum.as_ref().map(|addendum| addendum.of);
        addendum.into_iter().for_each(|addendum| self.make_good(addendum));
        (in_play, repairs)
    }

    fn say_suspended(&mut self) -> Reply {
        let line = |(age, level): (usize, &Arc<Suspended>)| {
            let which = match (age, level.slot()) {
                (0, _) => String::new(),
                (_, Some(Slot::Coop)) => " -coop".into(),
                _ => level.id().map(|id| format!(" -l {id}")).unwrap_or_default(),
            };
            format!("{} is suspended; \"resume level{which}\" goes on with it.", level.title())
        };
        self.say_all(self.player.suspended.iter().rev().enumerate().map(line).collect::<Vec<_>>())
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
        self.save_and_wait()?;
        (self.player, self.is_in, self.lease, self.finished) = (Player::default(), false, None, None);
        self.new_plants.clear();
        self.wait_for_darkroom();
        (self.center, self.cinema, self.darkroom, self.saving) = Default::default();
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
                let Opened { mut player, mut lease, addendum, repairs } =
                    app.options.saves.open(&username, Manner::Yield)?;
                player.account.as_mut().ok_or(Error::Guest)?.password = hash.ok_or(Error::Hashing)?;
                lease.hand_in(player, Vec::new());
                addendum.into_iter().for_each(|addendum| lease.add(addendum));
                lease.wait()?;
                app.output.extend(repairs.into_iter().map(Output::Notice));
                app.say("Password changed. You can log in now.")
            },
        )
    }
}
