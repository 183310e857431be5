//! Where the game meets the world: the command line, the session loops, the SSH server and the sound device. It uses
//! `app`, `bot`, `command`, `content`, `database`, `editor`, `hub`, `platform`, `player`, `replays`, `sound`, `store`
//! and `ui`.

mod ansi;
mod bounds;
mod cast;
mod cli;
mod decoder;
mod display;
mod encoder;
mod full_screen;
mod gauge;
mod hosting;
mod launch;
mod levels;
mod metrics;
mod plain;
mod replay;
mod session;
#[cfg(feature = "speaker")]
mod speaker;
pub mod ssh;

pub use bounds::Patience;
pub use decoder::{Decoded, Decoder};
pub use encoder::Encoder;
pub use launch::run;
pub use session::{Game, Terms, run_full_screen};

pub use crate::platform::{Ending, Halt, Input, Link};
