//! The half of this folder that the build script runs. `from_parsed` reads what it writes.

/// A file's tree, as MessagePack.
pub fn parse(text: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    Ok(rmp_serde::to_vec(&serde_yaml::from_str::<serde_yaml::Value>(text)?)?)
}
