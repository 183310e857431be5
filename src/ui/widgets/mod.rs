//! Pieces that several screens share.

mod field;
mod form;
mod header;
mod paper;
mod picker;
mod portrait;
mod scroll;
mod signs;

pub use field::TextField;
pub use form::{Entry, Form, FormMessage};
pub use header::{backdrop, header, header_with, meadow, title_bar};
pub use paper::{Binding, on_paper, paint_wood};
pub use picker::{Picker, PickerMessage, Tile};
pub use portrait::{plant_portrait, zombie_portrait};
pub use scroll::{Grid, Scroll};
pub use signs::{signboard, tabs};
