//! Making an account: its fields, its security question, and the guest who becomes it.

use super::account::{Applicant, Pending};
use super::{App, Error, Output, Reply};
use crate::command::{Menu, Registration, Secret};
use crate::player::{
    Account, AccountId, Field, Hash, QUESTIONS, Username, check_email, check_nickname, check_password,
    parse_gender, plain_answer,
};
use crate::store::{Maker, Manner, StoreError};

impl App {
    /// All that is wrong with a registration: the first fault of each field, in the form's order.
    pub fn faults_in(&self, form: &Registration) -> Vec<Error> {
        let username = Username::new(&form.username).map_err(Error::from).and_then(|username| {
            if self.options.saves.has_player(&username) {
                Err(StoreError::Taken(username).into())
            } else {
                Ok(())
            }
        });
        let others = [
            check_password(form.password.expose()),
            Field::PasswordRepeat
                .ensure(form.password == form.confirm, "the password and its repeat do not match."),
            check_nickname(&form.nickname),
            check_email(&form.email),
            parse_gender(&form.gender).map(drop),
        ];
        username
            .err()
            .into_iter()
            .chain(others.into_iter().filter_map(Result::err).map(Error::from))
            .collect()
    }

    pub(super) fn register(&mut self, form: Registration, is_saved_guest: bool) -> Reply {
        self.faults_in(&form).into_iter().next().map_or(Ok(()), Err)?;
        let (username, gender) = (Username::new(&form.username)?, parse_gender(&form.gender)?);
        let Registration { password, nickname, email, .. } = form;
        self.pending = Some(Pending::Question(Applicant {
            username,
            password,
            nickname,
            email,
            gender,
            is_saved_guest,
        }));
        self.say("Pick a security question: pick question -q <number> -a <answer> -c <answer_confirm>")?;
        self.say_all(QUESTIONS.iter().zip(1..).map(|(question, number)| format!("{number}. {question}")))
    }

    pub(super) fn pick_question(&mut self, number: usize, answer: &Secret, confirm: &Secret) -> Reply {
        let Some(Pending::Question(applicant)) = &self.pending else {
            return Err(Error::OutOfTurn("register"));
        };
        let (applicant, answer) = (applicant.clone(), plain_answer(answer.expose()));
        let range = format!("the question's number must be from 1 to {}.", QUESTIONS.len());
        Field::Question.ensure((1..=QUESTIONS.len()).contains(&number), &range)?;
        Field::Answer.ensure(!answer.is_empty(), "the answer cannot be empty.")?;
        Field::AnswerRepeat
            .ensure(answer == plain_answer(confirm.expose()), "the answer and its repeat do not match.")?;
        let Applicant { username, password, nickname, email, gender, is_saved_guest } = applicant;
        self.count_registration()?;
        self.defer(
            move || Hash::of(password.expose()).zip(Hash::of(&answer)),
            move |app, hashes| {
                let ((password, answer), id) = (hashes.ok_or(Error::Hashing)?, AccountId(rand::random()));
                app.create(
                    Account { id, username, nickname, email, gender, password, question: number - 1, answer },
                    is_saved_guest,
                )
            },
        )
    }

    /// A guest's progress, replays and levels go into the new account, in the commit that removes their own save.
    fn create(&mut self, account: Account, is_saved_guest: bool) -> Reply {
        let username = account.username.clone();
        if is_saved_guest && !self.is_in {
            let (_, repairs) =
                self.hold(self.options.saves.open_guest(&self.options.identity, Manner::Yield)?);
            self.output.extend(repairs.into_iter().map(Output::Notice));
        }
        if let Err(error) = self.store_account(account, self.is_in || is_saved_guest) {
            return if self.is_in { Err(error) } else { self.sign_out().and(Err(error)) };
        }
        self.lease = None;
        self.sign_out()?;
        self.go(vec![Menu::Register, Menu::Login]);
        self.output.push(Output::Notice(format!("Account {username} created. You can log in now.")));
        Ok(())
    }

    fn store_account(&mut self, account: Account, is_guest: bool) -> Reply {
        let (saves, id, username) = (self.options.saves.clone(), account.id, account.username.clone());
        let mut along = self.copies_of_replays(&saves.rack_of(id))?;
        if is_guest && self.maker() == Some(Maker::Guest) {
            self.clear_desk()?;
            along.extend(saves.bequest_of_made(id)?);
        }
        saves.create_from(self.lease.as_ref(), &username, &self.snapshot().with_account(account), along)?;
        Ok(())
    }
}
