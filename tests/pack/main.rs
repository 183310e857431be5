//! Content packs: one that works, those that do not, and the level files of earlier releases.

mod example;
mod files;
mod fuzz;
mod guide;
mod mistakes;
#[path = "../battle/player.rs"]
mod player;
mod released_levels;
mod runaway;
mod year;
