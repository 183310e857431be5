//! The full-screen game, drawn on ratatui's `TestBackend` and played by keys and clicks.

mod arcade;
mod center;
mod displays;
mod driver;
mod forms;
mod lawn;
mod menus;
mod random;
mod snapshots;
mod tour;
mod typing;
