//! Where the game meets the world: the only code that touches a tty or a socket.

mod ansi;
mod cast;
mod cli;
mod decoder;
mod display;
mod encoder;
mod full_screen;
mod launch;
mod levels;
mod link;
mod local;
mod plain;
mod replay;
mod session;
mod signals;
#[cfg(feature = "speaker")]
mod speaker;
pub mod ssh;

pub use decoder::{Decoded, Decoder};
pub use encoder::Encoder;
pub use launch::run;
pub use link::{Ending, Halt, Input, Link, Patience};
pub use session::{Game, Terms, run_full_screen};
