//! The only code that knows the YAML libraries. Enums are written as one-key maps, so that they can nest. It uses no
//! other folder.

mod outline;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_yaml::with::singleton_map_recursive;
pub use serde_yaml::{Mapping, Value};

use self::outline::Outline;
use super::names;

/// The largest level or theme file.
pub const MAX_FILE_BYTES: usize = 256 * 1024;
/// The bytes that may be parsed again in all, while former keys are mended one by one.
const MAX_REREAD: usize = 8 * MAX_FILE_BYTES;

/// A mistake in a file, with its line where one is known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct Mistake {
    pub line: Option<usize>,
    pub message: String,
}

impl Mistake {
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    /// A mistake in the value of a dotted `path` of keys.
    pub fn at_key(text: &str, path: &str, message: &str) -> Self {
        let lines: Vec<&str> = text.lines().map(|line| line.split('#').next().unwrap_or(line)).collect();
        let mut found = None;
        for key in path.split('.') {
            let wanted = format!("{key}:");
            let holds = |line: &str| match found {
                None => line.starts_with(&wanted),
                Some(_) => line.split([' ', '{', ',']).any(|word| word == wanted),
            };
            match (found.unwrap_or(0)..lines.len()).find(|&index| holds(lines[index])) {
                Some(index) => found = Some(index),
                None => break,
            }
        }
        Self { line: found.map(|index| index + 1), message: format!("{path}: {message}") }
    }
}

impl From<serde_yaml::Error> for Mistake {
    fn from(error: serde_yaml::Error) -> Self {
        let text = error.to_string();
        let text = text.split(" at line ").next().unwrap_or(&text);
        let message = with_nearest_key(text);
        let message = message.unwrap_or_else(|| text.chars().take(300).collect());
        Self { line: error.location().map(|place| place.line()), message: names::printable(&message) }
    }
}

/// Splits serde's "unknown field `a`, expected one of `b`, `c`": where, the key, and the keys that fit.
fn unknown_key(message: &str) -> Option<(&str, &str, Vec<&str>)> {
    let (place, rest) = message.split_once("unknown field ").or(message.split_once("unknown variant "))?;
    let mut quoted = rest.split('`').skip(1).step_by(2);
    Some((place, quoted.next()?, quoted.collect()))
}

fn with_nearest_key(message: &str) -> Option<String> {
    let (place, typed, expected) = unknown_key(message)?;
    let nearest = names::nearest(typed, expected.into_iter().map(|key| (key, key)));
    let hint = nearest.map(|nearest| format!(" Did you mean {nearest}?")).unwrap_or_default();
    Some(format!("{place}there is no key called {}.{hint}", names::quote(typed)))
}

/// A file's bytes as text, in whichever Unicode form its byte-order mark names.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Only for a text of our own, or one that has passed as an [`Outline`].
fn build<T: DeserializeOwned>(text: &str) -> Result<T, serde_yaml::Error> {
    singleton_map_recursive::deserialize(serde_yaml::Deserializer::from_str(text))
}

/// A number in quotes is still a number.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    let read = Outline::of(text).and_then(|outline| {
        Ok(build(outline.text).or_else(|error| outline.unquoted().map_or(Err(error), |text| build(&text)))?)
    });
    read.map_err(|Mistake { line, message }| {
        let stray = line.and_then(|line| stray_character(text.lines().nth(line.checked_sub(1)?)?));
        Mistake { line, message: stray.map_or(message, String::from) }
    })
}

/// Like [`parse`], but a key that is unknown where it stands is read as the successor that fits there.
/// Also gives the text as it was read, whose lines are those of the file.
pub fn parse_renaming<'a, T: DeserializeOwned>(
    text: &str,
    successors: impl Fn(&str) -> &'a [String],
) -> Result<(T, String), Mistake> {
    let outline = Outline::of(text)?;
    let mut text = outline.unquoted().unwrap_or_else(|| outline.text.into());
    // Each round mends one key. A successor is known where it stands, and a repeated key is an error.
    for _ in 0..MAX_REREAD / text.len().max(1) {
        let mend = |error: serde_yaml::Error| {
            let message = error.to_string();
            let (_, typed, expected) = unknown_key(&message)?;
            let successor = successors(typed).iter().find(|key| expected.contains(&key.as_str()))?;
            let from = error.location()?.index();
            let start = from + text.get(from..)?.find(typed)?;
            Some((start..start + typed.len(), successor))
        };
        match build(&text).map_err(mend) {
            Ok(value) => return Ok((value, text)),
            Err(Some((place, successor))) => text.replace_range(place, successor),
            Err(None) => break,
        }
    }
    parse(&text).map(|value| (value, text))
}

/// What editors and web pages slip into a line, which the parser reports without naming.
fn stray_character(line: &str) -> Option<&'static str> {
    if line.trim_start_matches(' ').starts_with('\t') {
        Some("indent with spaces, not tabs.")
    } else if line.contains(":\u{a0}") {
        Some("a no-break space follows the colon; retype it as a plain space.")
    } else {
        line.starts_with("```").then_some("remove the ``` lines around the YAML.")
    }
}

/// The text of a file that a player wrote, if it is within the limits.
pub fn edited_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Mistake> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Mistake::new(format!("the file is over {} KiB.", MAX_FILE_BYTES / 1024)));
    }
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(Mistake::new(
            "the file is not text, or is UTF-16 with no byte-order mark: save it as UTF-8.",
        ));
    }
    Ok(text)
}

pub fn write<T: Serialize>(value: &T) -> Result<String, Mistake> {
    let mut bytes = Vec::new();
    singleton_map_recursive::serialize(value, &mut serde_yaml::Serializer::new(&mut bytes))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Reads a tree that was parsed earlier, and may have been changed since.
pub fn from_tree<T: DeserializeOwned>(tree: Value) -> Result<T, Mistake> {
    Ok(singleton_map_recursive::deserialize(tree)?)
}

pub fn to_tree<T: Serialize>(value: &T) -> Result<Value, Mistake> {
    Ok(singleton_map_recursive::serialize(value, serde_yaml::value::Serializer)?)
}

/// Reads a file that `ahead.rs` parsed while the game was built. Its scalars have the types that they looked to have,
/// so a text that looks like a number must be in quotes there.
pub fn from_parsed<T: DeserializeOwned>(parsed: &[u8]) -> Result<T, Mistake> {
    rmp_serde::from_slice(parsed).map_err(|error| Mistake::new(error.to_string()))
}

/// Reads a text that is built into the binary. The tests load all of them, so a mistake cannot be released.
pub fn built_in<T: DeserializeOwned>(file: &str, text: &str) -> T {
    build(text).unwrap_or_else(|error| panic!("{file}: {error}"))
}
