//! The arcade's two games.

mod courses;
mod kick;
mod sitting;
mod springtail;
mod steering;
