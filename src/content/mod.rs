//! The content pack, as typed definitions, and the small value types that every other folder shares.
//! It uses no other folder, and reads no disk: a pack's files are handed to it.

mod art;
mod colour;
mod dice;
mod figures;
mod former;
mod gear;
mod level;
mod level_check;
mod level_id;
mod measure;
pub mod names;
mod pack;
mod pack_check;
mod place;
mod quest;
mod rule;
mod scene;
mod sheet;
mod sprite;
mod table;
mod theme;
mod traits;
mod unit;
pub mod yaml;

pub use art::Art;
pub use colour::{Pixel, Rgb};
pub use dice::Dice;
pub use figures::{Figures, Influence, NORMAL_DIFFICULTY, Stats, at_difficulty};
pub use former::Former;
pub use gear::*;
pub use level::*;
pub use level_id::LevelId;
pub use measure::{Dist, Pos, Time, percent_of};
pub use names::{Named, Text, Unknown};
pub use pack::{Fault, PACK_FORMAT, Pack};
pub use pack_check::COST_STEP;
pub use place::*;
pub use quest::*;
pub use rule::*;
pub use scene::{Deed, Scene};
pub use sprite::Sprite;
pub use table::Id;
pub use theme::Theme;
pub use traits::{Trait, Traits};
pub use unit::*;
