//! Pieces that several screens share. It uses `app`, `battle`, `command`, `content`, `matches` and `player`.

mod air;
mod beds;
mod dusk;
mod field;
mod form;
mod header;
mod notice;
mod picker;
mod picture;
mod scroll;
mod shed;
mod signs;
mod tool_wall;
mod trail;
mod vignette;

pub use air::paint_air;
pub use beds::{Beds, Group, Tile, bed_height, draw_bed, slots, spread};
pub use dusk::{Dusk, paint_bunting};
pub use field::TextField;
pub use form::{Entry, Form, FormMessage};
pub use header::{back_past_the_map, header, header_with, title_bar};
pub use notice::{notice, on_paper};
pub use picker::{Picker, PickerMessage, gift_of};
pub use picture::{LAMPLIGHT, line_up, picture, place_picture, plate, spotlight};
pub use scroll::{Grid, Scroll};
pub use shed::{paint_shelf, shed_wall};
pub use signs::{LEAF, caption, exhibit, exhibit_over, leaves, mark, stake, tabs};
pub use tool_wall::{tool_rail, tool_wall};
pub use trail::Trail;
pub use vignette::Vignette;
