//! What the level files hold, and the guide to writing them.

use lastlawn::content::{Level, LevelId, Named};
use serde_yaml::Value;

#[test]
fn every_built_in_level_gives_advice() {
    for id in LevelId::all() {
        assert!(!id.level().about.is_empty(), "{id}");
    }
}

#[test]
fn a_character_that_is_hard_to_see_is_named() {
    for (text, mistake) in [
        ("waves:\n\troster: [Toaster]", "line 2: indent with spaces, not tabs."),
        ("sun:\u{a0}50\nrows: 3", "line 1: a no-break space follows the colon; retype it as a plain space."),
        ("```yaml\nsun: 50\n```", "line 1: remove the ``` lines around the YAML."),
        ("name: ' '", "line 1: name: cannot be empty."),
    ] {
        assert_eq!(Level::from_file(text.as_bytes()).unwrap_err().to_string(), mistake);
    }
}

fn keys_of(value: &Value) -> Vec<String> {
    match value {
        Value::Mapping(map) => {
            let keys = map.keys().filter_map(Value::as_str).map(String::from);
            keys.chain(map.values().flat_map(keys_of)).collect()
        }
        Value::Tagged(tagged) => keys_of(&tagged.value),
        _ => Vec::new(),
    }
}

#[test]
fn the_guide_names_every_key() {
    let guide = include_str!("../../docs/levels.md");
    for key in LevelId::all().flat_map(|id| keys_of(&serde_yaml::to_value(id.level()).unwrap())) {
        assert!(guide.contains(&format!("`{key}`")) || guide.contains(&format!("{key}: ")), "{key}");
    }
}
