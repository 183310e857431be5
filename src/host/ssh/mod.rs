//! `lastlawn serve`: a server with an async task for each connection and a thread for each game. It uses `app`,
//! `content` and `platform`.

mod channel;
mod connection;
mod greeting;
mod limits;
mod seats;
mod server;

pub use channel::ChannelLink;
pub use connection::Visitor;
pub use limits::Limits;
pub use seats::Seats;
pub use server::{Server, new_host_key};

/// Writes a line of the server's log. A log that cannot be written must not stop the server.
pub fn log(message: std::fmt::Arguments) {
    use std::io::Write;
    let line = crate::content::names::printable(&message.to_string());
    let _ = writeln!(std::io::stderr(), "{} {line}", chrono::Local::now().format("%F %T"));
}
