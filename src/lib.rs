//! Last Lawn: a lawn-defence game for the terminal. [`run`] is the whole program, and the whole public interface.

// With no device to play through, nothing calls the live mixer. The default build still finds what is dead.
#![cfg_attr(not(feature = "speaker"), allow(dead_code, unused_imports))]

#[path = ""]
mod folders {
    pub mod app;
    pub mod arcade;
    pub mod battle;
    pub mod bot;
    pub mod command;
    pub mod content;
    pub mod database;
    pub mod editor;
    pub mod host;
    pub mod hub;
    pub mod matches;
    pub mod platform;
    pub mod player;
    pub mod replays;
    pub mod sound;
    pub mod store;
    pub mod ui;
    pub mod year;
}

pub use folders::host::run;
#[cfg(not(feature = "internals"))]
use folders::*;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use folders::*;
