//! A level by the keys of its file, such as `waves.count`. So whatever a file can say, the editor can change.

use super::EditError;
use crate::content::yaml::{self, Mapping, Mistake, Value};
use crate::content::{Level, inline, names};

/// Their values are taken as typed.
const TEXTS: [&str; 3] = ["name", "idea", "about"];
/// No key of a level is nested deeper.
const DEEPEST: usize = 6;

/// A key as the file has it.
pub fn tidy(key: &str) -> String {
    key.trim().trim_end_matches(':').to_lowercase().replace([' ', '-'], "_")
}

/// Whether a key is, or lies under, another. Numbers in it are passed over, as a flaw's key has none.
pub fn is_within(key: &str, other: &str) -> bool {
    let words = |key| str::split(key, '.').filter(|step| step.parse::<u32>().is_err());
    let mut steps = words(key);
    words(other).all(|step| steps.next() == Some(step))
}

/// A number is that of a written wave, or an entry of a list, counted from 1.
fn steps(key: &str) -> Vec<Value> {
    tidy(key).splitn(DEEPEST, '.').map(|step| step.parse::<u32>().map_or(step.into(), Value::from)).collect()
}

fn index(step: &Value) -> Option<usize> {
    (step.as_u64()? as usize).checked_sub(1)
}

/// A key's value in the [tree](Level::to_tree) of a level; null if it has none.
pub fn find<'a>(tree: &'a Value, key: &str) -> &'a Value {
    steps(key).iter().fold(tree, |value, step| match value {
        Value::Sequence(_) => &value[index(step).unwrap_or(usize::MAX)],
        _ => &value[step],
    })
}

pub fn get(level: &Level, key: &str) -> Value {
    find(&level.to_tree(), key).clone()
}

/// A key and its value, on one line.
pub fn line(level: &Level, key: &str) -> String {
    let value = get(level, key);
    format!("{}: {}", tidy(key), if value.is_null() { "none".into() } else { inline(&value) })
}

/// Puts a value in, or with `None` takes it out. If `is_alone`, a key that is new to its section replaces the
/// rest, as one kind of `seeds` does another.
fn put(tree: &mut Value, steps: &[Value], value: Option<Value>, is_alone: bool) -> Result<(), Mistake> {
    let Some((step, rest)) = steps.split_first() else {
        *tree = value.unwrap_or_default();
        return Ok(());
    };
    match tree {
        Value::Sequence(items) => {
            let at = index(step).filter(|&at| at < items.len());
            let at = at.ok_or_else(|| Mistake::new(format!("the list has {} entries.", items.len())))?;
            if rest.is_empty() && value.is_none() {
                items.remove(at);
                return Ok(());
            }
            put(&mut items[at], rest, value, is_alone)
        }
        Value::Mapping(map) if rest.is_empty() && value.is_none() => {
            map.shift_remove(step).map(drop).ok_or_else(|| Mistake::new("the level has no such key."))
        }
        Value::Mapping(map) if map.contains_key(step) || !is_alone => {
            put(map.entry(step.clone()).or_insert(Value::Null), rest, value, is_alone)
        }
        _ => {
            *tree = Mapping::from_iter([(step.clone(), Value::Null)]).into();
            put(tree, steps, value, is_alone)
        }
    }
}

fn changed(level: &Level, key: &str, value: Option<&Value>, is_alone: bool) -> Result<Level, Mistake> {
    let mut tree = level.to_tree();
    put(&mut tree, &steps(key), value.cloned(), is_alone)?;
    yaml::from_tree(tree)
}

fn refusal(key: &str) -> impl Fn(Mistake) -> EditError {
    let key = names::printable(&tidy(key).chars().take(40).collect::<String>());
    move |Mistake { message, .. }| {
        let stop = if message.ends_with(['.', '?']) { "" } else { "." };
        EditError::Value { key: key.clone(), problem: message + stop }
    }
}

/// A list may be given without its brackets.
pub(super) fn set(level: &Level, key: &str, text: &str) -> Result<Level, EditError> {
    let read = |text: &str| yaml::parse::<Value>(&yaml::edited_text(text.as_bytes())?);
    let with = |value: Value| {
        changed(level, key, Some(&value), false).or_else(|mistake| match get(level, key) {
            Value::Null => changed(level, key, Some(&value), true),
            _ => Err(mistake),
        })
    };
    if TEXTS.contains(&&*tidy(key)) {
        return with(text.trim().into()).map_err(refusal(key));
    }
    let set = read(text).and_then(with).or_else(|mistake| {
        let is_list = mistake.message.contains("expected a sequence");
        if is_list { read(&format!("[{text}]")).and_then(with) } else { Err(mistake) }
    });
    set.map_err(refusal(key))
}

pub(super) fn unset(level: &Level, key: &str) -> Result<Level, EditError> {
    let section = key.rsplit_once('.').map(|(section, _)| get(level, section));
    if section.is_some_and(|section| section.is_null()) {
        return Err(refusal(key)(Mistake::new("the level has no such key.")));
    }
    changed(level, key, None, false).map_err(refusal(key))
}
