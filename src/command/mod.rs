//! The command language. Parsing, completion and help all read one table of forms. It uses `battle`, `content`,
//! `editor`, `hub`, `matches`, `player` and `year`.

mod args;
mod complete;
mod editing;
mod entry;
mod error;
mod form;
mod help;
mod menu;
mod parse;
mod scan;
mod secrets;
mod spell;
mod table;
mod types;

pub use complete::{Completion, complete, usage_rest};
pub use editing::{Drawing, Editor};
pub use error::ParseError;
#[cfg(feature = "internals")]
pub use help::every_command;
pub use help::help;
pub use menu::{Menu, Scope};
pub use parse::{MAX_LINE_BYTES, parse};
pub use secrets::secrets;
pub use spell::spell;
pub use types::*;
