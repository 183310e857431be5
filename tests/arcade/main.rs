//! The arcade's two games.

mod doodle;
mod kick;
