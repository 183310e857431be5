//! The full-screen game: events in, frames out. It knows no tty, so one process can run many. It uses `app`, `arcade`,
//! `battle`, `bot`, `command`, `content`, `editor`, `hub`, `matches`, `player`, `replays`, `sound`, `store` and `year`.

mod action;
mod arcade;
mod canvas;
mod command_bar;
mod display;
mod ear;
mod hush;
mod keys;
mod log;
mod page;
mod palette;
mod patch;
mod screen;
mod screens;
mod shell;
mod sketch;
mod stage;
#[cfg(feature = "internals")]
mod still;
mod surface;
mod toasts;
mod voice;
mod widgets;

use action::{Action, Intent, Listing, Overlay};
use display::Display;
pub use display::Terminal;
pub use ear::Speaker;
pub(crate) use keys::key_of;
use page::Page;
use screen::{FRAME, Screen};
pub use shell::Ui;
use sketch::Sketch;
#[cfg(feature = "internals")]
pub use still::still_of;
pub(crate) use surface::width_of;

use crate::content::Theme;
