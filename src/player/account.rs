//! An account's fields, their rules, and the hashes that stand for its password and answer.

use std::fmt;

use pbkdf2::Pbkdf2;
use pbkdf2::password_hash::{PasswordHasher, PasswordVerifier};
use pbkdf2::phc::PasswordHash;
use serde::{Deserialize, Serialize};

use crate::content::Named;
use crate::content::names::{self, named_enum};

pub const PASSWORD_SYMBOLS: &str = "?><,\"';:\\/|[]}{+=()*&^%$#!";
/// An account keeps its question by its place here, so new ones go at the end.
pub const QUESTIONS: [&str; 5] = [
    "What was the name of your first pet?",
    "In which town were you born?",
    "What was your favourite game as a child?",
    "What was the name of your first school?",
    "Which plant would you save first?",
];
/// A hash that named more rounds could hold a login up for hours.
const HASH_KIND: &str = "$pbkdf2-sha256$i=600000,l=32$";
const MAX_NAME: usize = 30;
const MAX_EMAIL: usize = 254;

named_enum!(Gender, "gender" { Male = "male", Female = "female" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Username,
    Password,
    PasswordRepeat,
    OldPassword,
    Nickname,
    Email,
    Gender,
    Question,
    Answer,
    AnswerRepeat,
}

/// A value that a field does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct Invalid {
    pub field: Field,
    problem: String,
}

impl Field {
    pub fn invalid(self, problem: impl Into<String>) -> Invalid {
        Invalid { field: self, problem: problem.into() }
    }

    pub fn ensure(self, holds: bool, problem: &str) -> Result<(), Invalid> {
        if holds { Ok(()) } else { Err(self.invalid(problem)) }
    }
}

/// A valid username, which is also safe as a file's name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Username(String);

impl Username {
    pub fn new(text: &str) -> Result<Self, Invalid> {
        let text: String = text.chars().map(names::western_digit).collect();
        let is_allowed = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        Field::Username.ensure(is_allowed, "a username may hold only letters, digits and -.")?;
        Field::Username
            .ensure((1..=MAX_NAME).contains(&text.len()), "a username must be 1 to 30 characters long.")?;
        Ok(Self(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The form in which it is unique.
    pub fn key(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

impl TryFrom<String> for Username {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        Self::new(&text)
    }
}

impl PartialEq for Username {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Eq for Username {}

impl fmt::Display for Username {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Stays with an account when it is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AccountId(pub u64);

/// A salted PBKDF2-HMAC-SHA256 hash of 600,000 rounds, as a PHC string. Making or checking one takes about 80 ms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hash(String);

impl Hash {
    /// Fails only if the system has no randomness to give.
    pub fn of(secret: &str) -> Option<Self> {
        let hash: PasswordHash = Pbkdf2::default().hash_password(secret.as_bytes()).ok()?;
        Some(Self(hash.to_string()))
    }

    pub fn matches(&self, secret: &str) -> bool {
        PasswordHash::new(&self.0)
            .is_ok_and(|hash| Pbkdf2::default().verify_password(secret.as_bytes(), &hash).is_ok())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    pub id: AccountId,
    pub username: Username,
    pub nickname: String,
    pub email: String,
    pub gender: Gender,
    pub password: Hash,
    /// An index into [`QUESTIONS`].
    pub question: usize,
    pub answer: Hash,
}

impl Account {
    pub(super) fn is_sound(&self) -> bool {
        let is_hash = |hash: &Hash| hash.0.starts_with(HASH_KIND) && PasswordHash::new(&hash.0).is_ok();
        self.question < QUESTIONS.len()
            && check_nickname(&self.nickname).is_ok()
            && is_hash(&self.password)
            && is_hash(&self.answer)
    }
}

/// An answer as it is hashed: letter case and spacing do not matter.
pub fn plain_answer(answer: &str) -> String {
    answer
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .map(names::western_digit)
        .collect::<String>()
        .to_lowercase()
}

fn is_symbol(c: char) -> bool {
    PASSWORD_SYMBOLS.contains(c)
}

/// Something that every password must have.
pub struct Need {
    pub is_met: bool,
    /// For a list of them all, and for an error.
    pub short: &'static str,
    words: &'static str,
}

pub fn password_needs(password: &str) -> [Need; 5] {
    [
        (password.len() >= 8, "8 long", "at least 8 characters"),
        (password.contains(|c: char| c.is_ascii_lowercase()), "a-z", "a lower-case letter"),
        (password.contains(|c: char| c.is_ascii_uppercase()), "A-Z", "an upper-case letter"),
        (password.contains(|c: char| c.is_ascii_digit()), "digit", "a digit"),
        (password.contains(is_symbol), "symbol", "a symbol"),
    ]
    .map(|(is_met, short, words)| Need { is_met, short, words })
}

pub fn check_password_letters(password: &str) -> Result<(), Invalid> {
    let Some(stray) = password.chars().find(|&c| !c.is_ascii_alphanumeric() && !is_symbol(c)) else {
        return Ok(());
    };
    let stray = names::quote(&stray.to_string());
    Err(Field::Password
        .invalid(format!("{stray} is not allowed in a password. The symbols are {PASSWORD_SYMBOLS}")))
}

pub fn check_password(password: &str) -> Result<(), Invalid> {
    check_password_letters(password)?;
    let missing: Vec<&str> =
        password_needs(password).into_iter().filter(|need| !need.is_met).map(|need| need.words).collect();
    Field::Password
        .ensure(missing.is_empty(), &format!("the password is weak: it needs {}.", missing.join(", ")))
}

pub fn check_nickname(nickname: &str) -> Result<(), Invalid> {
    Field::Nickname
        .ensure(!nickname.contains(names::is_unsafe), "a nickname cannot hold control characters.")?;
    Field::Nickname.ensure(
        (3..=MAX_NAME).contains(&nickname.chars().count()),
        "a nickname must be 3 to 30 characters long.",
    )
}

pub fn check_email(email: &str) -> Result<(), Invalid> {
    let ensure = |holds, problem| Field::Email.ensure(holds, problem);
    let is_word = |word: &str, extra: &str| {
        let is_alphanumeric = |c: char| c.is_ascii_alphanumeric();
        word.starts_with(is_alphanumeric)
            && word.ends_with(is_alphanumeric)
            && word.chars().all(|c| is_alphanumeric(c) || extra.contains(c))
    };
    ensure(email.len() <= MAX_EMAIL, "an email is at most 254 characters long.")?;
    ensure(email.matches('@').count() == 1, "an email must have exactly one @.")?;
    let (name, domain) = email.split_once('@').unwrap_or_default();
    ensure(
        is_word(name, ".-_"),
        "before the @, an email takes letters, digits, . - and _, with a letter or digit at each end.",
    )?;
    ensure(!name.contains(".."), "an email cannot have two dots together.")?;
    ensure(
        domain.split('.').all(|part| is_word(part, "-")),
        "each part of an email's domain takes letters, digits and -, with a letter or digit at each end.",
    )?;
    let ending = domain.rsplit_once('.').map_or("", |(_, ending)| ending);
    ensure(
        ending.len() >= 2 && ending.chars().all(|c| c.is_ascii_alphabetic()),
        "an email must end in a dot and two or more letters, such as .com.",
    )
}

pub fn parse_gender(text: &str) -> Result<Gender, Invalid> {
    Gender::parse(text).map_err(|_| Field::Gender.invalid("the gender must be male or female."))
}
