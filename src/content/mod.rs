//! Typed definitions read from `assets/`, and the small value types that every other folder shares.

mod colour;
mod dice;
mod effect;
mod level;
mod level_check;
mod level_id;
pub mod names;
mod plant;
mod sprite;
mod theme;
mod units;
pub mod yaml;
mod zombie;

pub use colour::{Pixel, Rgb};
pub use dice::Dice;
pub use effect::*;
pub use level::*;
pub use level_id::{Chapter, LevelId, Minigame};
pub use names::{Named, Unknown};
pub use plant::*;
pub use sprite::Sprite;
pub use theme::Theme;
pub use units::{Dist, Pos, Time};
pub use zombie::*;
