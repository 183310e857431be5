//! Replays: the film show in the shed, and the viewer that it leads to.

mod buttons;
mod film_show;
mod strip;
mod timeline;
mod transport;
mod viewer;

pub use film_show::FilmShowScreen;
pub use viewer::ViewerScreen;
