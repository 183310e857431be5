//! Parses the built-in pack's YAML while the game is built, since doing so at each start would double the wait for the
//! first screen. `src/content/files.rs` builds the result in.

#[path = "src/content/yaml/ahead.rs"]
mod ahead;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=pack");
    println!("cargo::rerun-if-changed=themes");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    // Or a file that has left the pack would stay in the game.
    if out.join("pack").exists() {
        fs::remove_dir_all(out.join("pack"))?;
    }
    for entry in walkdir::WalkDir::new("pack") {
        let from = entry?.into_path();
        let to = out.join(&from);
        if from.is_dir() {
            fs::create_dir_all(to)?;
        } else if from.extension().is_some_and(|it| it == "yaml") {
            let parsed = ahead::parse(&fs::read_to_string(&from)?);
            fs::write(to, parsed.map_err(|mistake| format!("{}: {mistake}", from.display()))?)?;
        }
    }
    Ok(())
}
