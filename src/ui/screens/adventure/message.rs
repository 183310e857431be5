//! What the town and its places ask of the screen that holds them.

use crate::content::PlaceId;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// Moves to a stop of the road that is shown.
    Select(usize),
    /// Goes into a place, or back out to the town.
    Visit(Option<PlaceId>),
    /// Opens or closes a place's notice.
    Read(bool),
}
