//! The title screen's forms: their fields, and the commands that they become.

use crate::command::{Account, Registration, Secret};
use crate::player::{Field, QUESTIONS};
use crate::ui::widgets::{Entry, Form};

/// The registration form's last entry, which it has only when there is a saved guest.
const GUEST_ENTRY: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Register,
    Question,
    Login,
    Forgot,
    Answer,
    NewPassword,
}

impl Sheet {
    /// Its title and its button.
    pub fn captions(self) -> (&'static str, &'static str) {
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
    pub fn entries(self, username: &str, has_guest: bool) -> Vec<(Entry, Option<Field>)> {
        let name = |hint| (Entry::text("Username", hint).filled(username), Some(Field::Username));
        let new_password = (Entry::new_password("Password"), Some(Field::Password));
        let guest = (Entry::choice("Guest game", &["goes into this account", "stays as it is"]), None);
        let email = |hint| (Entry::text("Email", hint), Some(Field::Email));
        let answer = (Entry::secret("Answer", ""), Some(Field::Answer));
        match self {
            Self::Register => [
                name("Letters, digits and -"),
                new_password,
                (Entry::secret("Repeat it", ""), Some(Field::PasswordRepeat)),
                (Entry::text("Nickname", "The name that others see"), Some(Field::Nickname)),
                email("Asked for only if you forget your password"),
                (Entry::choice("Gender", &["male", "female"]), Some(Field::Gender)),
            ]
            .into_iter()
            .chain(has_guest.then_some(guest))
            .collect(),
            Self::Question => vec![
                (Entry::choice("Question", &QUESTIONS), Some(Field::Question)),
                answer,
                (Entry::secret("Repeat it", ""), Some(Field::AnswerRepeat)),
            ],
            Self::Login => {
                vec![
                    name(""),
                    (Entry::secret("Password", ""), Some(Field::Password)),
                    (Entry::choice("Stay logged in", &["no", "yes"]), None),
                ]
            }
            Self::Forgot => vec![name(""), email("The one you registered with")],
            Self::Answer => vec![answer],
            Self::NewPassword => vec![new_password],
        }
    }

    pub fn command(self, form: &Form, has_guest: bool) -> Account {
        let (text, secret) =
            (|index| form.text(index).trim().to_owned(), |index| Secret::new(form.text(index)));
        let is_guest = self == Self::Register && has_guest && form.chosen(GUEST_ENTRY) == 0;
        let register = if is_guest { Account::RegisterGuest } else { Account::Register };
        match self {
            Self::Register => register(Registration {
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
