//! Where the game meets the world: the only code that touches a tty or a socket.

mod ansi;
mod decoder;
mod display;
mod encoder;
mod link;
mod local;
mod session;
pub mod ssh;

pub use decoder::{Decoded, Decoder};
pub use encoder::Encoder;
pub use link::{Ending, Input, Link, Patience};
pub use local::{LocalLink, window};
pub use session::{Game, Terms, run_full_screen};
