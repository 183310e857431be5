//! All that differs between Unix and Windows: the terminal, signals and stopping, the sound device, and the handling of
//! files. Each has a module with the same items. It uses no other folder.

mod link;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};

pub use link::{Ending, Halt, Input, Link};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

pub fn is_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
