//! Rebuilds the game when a data file that is built into it changes.

fn main() {
    println!("cargo::rerun-if-changed=pack");
    println!("cargo::rerun-if-changed=themes");
}
