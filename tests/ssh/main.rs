//! The real server on loopback, and real SSH clients.

mod accounts;
mod client;
mod clients;
mod cluster;
#[path = "../pty/console.rs"]
mod console;
mod full_screen;
mod harness;
mod kills;
mod levels;
mod limits;
#[path = "../app/postgres.rs"]
mod postgres;
mod safety;

use harness::Host;
use tempfile::TempDir;

fn start(options: &[&str]) -> (Host, TempDir) {
    let saves = tempfile::tempdir().unwrap();
    (Host::start(saves.path(), options), saves)
}
