//! Last Lawn: a lawn-defence game for the terminal.

pub mod app;
pub mod arcade;
pub mod battle;
pub mod bot;
pub mod command;
pub mod content;
pub mod host;
pub mod player;
pub mod store;

pub use host::run;
pub mod ui;
