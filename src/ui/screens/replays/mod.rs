//! Replays: the film show in the shed, and the viewer that it leads to. It uses `app`, `command`, `content`, `matches`,
//! `replays` and `store`.

mod buttons;
mod film_show;
mod strip;
mod timeline;
mod transport;
mod viewer;

pub use film_show::FilmShowScreen;
pub use viewer::ViewerScreen;
