//! Saves across versions and packs: format 1 against what its release printed, kills, damage and foreign keys.

mod accounts;
mod damage;
#[allow(dead_code, reason = "only its typing is used here, since its worlds change the built-in pack")]
#[path = "../app/driver.rs"]
mod driver;
mod folder;
mod kills;
mod levels;
mod packs;
mod printed;
