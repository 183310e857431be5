//! Making a level: changes with undo, the code that it is shared by, and the built-in players' tryout of it. It uses
//! `battle`, `bot` and `content`, and reads no clock, file or terminal.

mod advice;
pub mod code;
mod draft;
mod edit;
pub mod keys;
mod paint;
mod tryout;

pub use advice::advice;
pub use draft::{Draft, preview, starter};
pub use edit::{Edit, EditError};
pub use paint::{Fitting, Paint};
pub use tryout::{GAMES_EACH, Tally, try_out};
