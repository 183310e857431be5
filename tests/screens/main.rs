//! The full-screen game, drawn on ratatui's `TestBackend` and played by keys and clicks.

mod adventure;
mod arcade;
mod beds;
mod displays;
mod driver;
mod editor;
mod forms;
mod lawn;
mod letters;
mod menus;
mod network;
mod new_plant;
mod random;
mod replay_fuzz;
mod replays;
mod sight;
mod snapshots;
mod tour;
mod typing;
mod year;
