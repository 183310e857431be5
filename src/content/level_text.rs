//! Writes a level as a person would: short lists on one line, and nothing that goes without saying.
//! It knows no key's default, so a key that is added to [`Level`] is written with no change here.

use super::yaml::{self, Value};
use super::{Level, names};

/// A section goes on one line if it is no wider than this.
const SHORT: usize = 56;

impl Level {
    pub fn to_text(&self) -> String {
        let mut tree = self.to_tree();
        self.prune(&mut tree, &mut Vec::new());
        let mut text = String::new();
        write_block(&mut text, &tree, 0);
        text
    }

    /// With every key.
    pub fn to_tree(&self) -> Value {
        yaml::to_tree(self).expect("a level holds only what YAML can")
    }

    /// Removes each key under `path` without which the tree is still this level.
    fn prune(&self, tree: &mut Value, path: &mut Vec<Value>) {
        let here = path.iter().fold(&*tree, |value, key| &value[key]);
        let keys = here.as_mapping().into_iter().flat_map(|map| map.keys());
        let keys: Vec<Value> =
            keys.filter(|key| key.as_str().is_some_and(|key| key != "format")).cloned().collect();
        for key in keys {
            let mut without = tree.clone();
            let section = path.iter().fold(&mut without, |value, key| &mut value[key]);
            section.as_mapping_mut().map(|map| map.shift_remove(&key));
            if yaml::from_tree::<Self>(without.clone()).is_ok_and(|level| level == *self) {
                *tree = without;
            } else {
                path.push(key);
                self.prune(tree, path);
                path.pop();
            }
        }
    }
}

fn write_block(text: &mut String, section: &Value, depth: usize) {
    let indent = "  ".repeat(depth);
    for (key, value) in section.as_mapping().into_iter().flatten() {
        let (key, line) = (inline(key), inline(value));
        match value {
            Value::Sequence(rows) if key == "ground" => {
                *text += "ground:\n";
                text.extend(
                    rows.iter().filter_map(Value::as_str).map(|row| format!("  - {}\n", quoted(row))),
                );
            }
            Value::Mapping(map)
                if line.len() > SHORT || map.values().any(|it| it.is_mapping() || it.is_sequence()) =>
            {
                *text += &format!("{indent}{key}:\n");
                write_block(text, value, depth + 1);
            }
            _ => *text += &format!("{indent}{key}: {line}\n"),
        }
    }
}

/// A value on one line.
pub fn inline(value: &Value) -> String {
    let list = |items: Vec<String>| items.join(", ");
    match value {
        Value::Sequence(items) => format!("[{}]", list(items.iter().map(item).collect())),
        Value::Mapping(map) => format!("{{{}}}", list(map.iter().map(entry).collect())),
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        _ => {
            let plain = yaml::write(value).unwrap_or_default();
            let plain = plain.strip_suffix('\n').unwrap_or(&plain);
            value.as_str().filter(|&text| text != plain).map_or(plain.into(), quoted)
        }
    }
}

/// An entry of a list goes without its parts that are nothing, or no time at all.
fn item(value: &Value) -> String {
    let mut value = value.clone();
    if let Value::Mapping(map) = &mut value {
        map.retain(|_, part| !(part.is_null() || part.is_f64() && *part == 0.0));
    }
    inline(&value)
}

fn entry((key, value): (&Value, &Value)) -> String {
    format!("{}: {}", inline(key), inline(value))
}

fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        _ if names::is_unsafe(c) || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}') => {
            format!("\\u{:04x}", c as u32)
        }
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// Whether a YAML file has a `#` that is in none of its values.
pub fn has_comments(bytes: &[u8]) -> bool {
    let Ok(text) = yaml::edited_text(bytes) else { return false };
    let values = yaml::parse::<Value>(&text).and_then(|tree| yaml::write(&tree)).unwrap_or_default();
    text.matches('#').count() > values.matches('#').count()
}
