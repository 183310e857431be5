//! Why a line is not a command. No error repeats a word that could be a password.

use super::{MAX_LINE_BYTES, Menu, Scope};
use crate::content::Unknown;
use crate::year::BadSeed;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    #[error("that line is too long: the limit is {MAX_LINE_BYTES} bytes (4 KiB).")]
    TooLong,
    #[error("there is no command on that line; \"help\" lists them.")]
    Empty,
    #[error("a command cannot hold control characters.")]
    ControlCharacter,
    #[error("unknown command. {}", nearest.as_ref().map_or("\"help\" lists them.".into(), |it| format!("Did you mean \"{it}\"?")))]
    UnknownCommand { nearest: Option<String> },
    #[error("that command works only {scope}; you are in the {current} menu.")]
    OtherMenu { scope: Scope, current: Menu },
    #[error("{problem}. Usage: {usage}.")]
    Usage { problem: String, usage: &'static str },
    #[error("{what} must be a whole number from {least} to {most}.")]
    Range { what: &'static str, least: i64, most: i64 },
    #[error(transparent)]
    Name(#[from] Unknown),
    #[error(transparent)]
    Seed(#[from] BadSeed),
}
