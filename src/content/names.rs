//! Names as people type them: any letter case, with or without spaces, `-` and `_`.

use std::fmt;
use std::marker::PhantomData;

use super::Pack;

/// A closed set of things that players and files call by name.
pub trait Named: Copy + 'static {
    /// What one of them is called in an error: "plant", "chapter".
    const WHAT: &'static str;

    fn all() -> impl Iterator<Item = Self>;

    fn name(self) -> &'static str;

    fn aliases(self) -> impl Iterator<Item = &'static str>;

    /// The form in which names are compared.
    fn compared(text: &str) -> String {
        fold(text)
    }

    /// Also takes the name that an earlier release had for the thing, though no hint ever offers one.
    fn parse(text: &str) -> Result<Self, Unknown> {
        let is_exact = |item: &Self| item.name() == text || item.aliases().any(|alias| alias == text);
        if let Some(exact) = Self::all().find(is_exact) {
            return Ok(exact);
        }
        let key = Self::compared(text);
        let spellings = || {
            let names = Self::all().map(|item| (item.name(), item));
            names.chain(Self::all().flat_map(|item| item.aliases().map(move |alias| (alias, item))))
        };
        let spelt =
            |key: &str| spellings().find(|(name, _)| Self::compared(name) == key).map(|(_, item)| item);
        let succeeded = || spelt(&Self::compared(Pack::current().former().successor::<Self>(text)?));
        spelt(&key).or_else(succeeded).ok_or_else(|| Unknown {
            what: Self::WHAT,
            text: quote(text),
            nearest: nearest(&key, spellings()).map(Self::name),
        })
    }
}

/// A name that nothing answers to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {what} called {text}.{}", nearest.map(|name| format!(" Did you mean {name}?")).unwrap_or_default())]
pub struct Unknown {
    pub what: &'static str,
    pub text: String,
    pub nearest: Option<&'static str>,
}

/// Lower case, Western digits, and no spaces, hyphens, underscores, commas or quotes.
pub fn fold(text: &str) -> String {
    let kept = text.chars().filter(|c| !c.is_whitespace() && !"-_,\"'“”‘’–".contains(*c));
    kept.map(western_digit).flat_map(char::to_lowercase).collect()
}

/// A Persian or Arabic digit as its ASCII twin; any other character as it is.
pub fn western_digit(c: char) -> char {
    let value = match c {
        '۰'..='۹' => c as u32 - '۰' as u32,
        '٠'..='٩' => c as u32 - '٠' as u32,
        _ => return c,
    };
    char::from_digit(value, 10).unwrap_or(c)
}

/// Whether a word could be a slip for another, both folded: at most a letter in three is wrong, one starts
/// the other, or they start alike and differ little.
pub fn is_close(typed: &str, name: &str) -> bool {
    let (slips, [first, second]) =
        (strsim::damerau_levenshtein(typed, name), [typed, name].map(|it| it.chars().count()));
    let starts = first.min(second) >= 3 && (name.starts_with(typed) || typed.starts_with(name));
    starts
        || slips * 3 <= first.max(second)
        || (slips <= 3 && typed.chars().zip(name.chars()).take_while(|(a, b)| a == b).count() >= 5)
}

/// The item whose name is most like `text`, if any is close.
pub fn nearest<'a, T>(text: &str, named: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let text: String = fold(text).chars().take(64).collect();
    let close = named.map(|(name, item)| (fold(name), item)).filter(|(name, _)| is_close(&text, name));
    let scored = close.map(|(name, item)| (1.0 - strsim::jaro_winkler(&text, &name), item));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// Whether a pack could have something under this key.
pub fn is_key(text: &str) -> bool {
    (1..=40).contains(&text.len()) && text.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// Whether a character could steer a terminal, or reorder the text around it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside with every unsafe character replaced.
pub fn printable(text: &str) -> String {
    text.replace(is_unsafe, "?")
}

/// A player's text, made fit to repeat in a message: quoted, short and harmless.
pub fn quote(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    format!("\"{}{}\"", printable(&short), if short.len() < text.len() { "..." } else { "" })
}

/// Words from a file, which are safe to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Text(String);

impl TryFrom<String> for Text {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.contains(is_unsafe) {
            Err("holds a control character or a line break.")
        } else {
            Ok(Self(text))
        }
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Reads a name inside the deserializer, so that an error carries the name's own line.
pub struct NameVisitor<T>(pub PhantomData<T>);

impl<T: Named> serde::de::Visitor<'_> for NameVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the name of a {}", T::WHAT)
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        T::parse(text).map_err(E::custom)
    }
}

/// Shows a [`Named`] type by its name, and stores it by the given method.
macro_rules! stored_by_name {
    ($type:ty, $stored:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::content::Named::name(*self))
            }
        }
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($stored(*self))
            }
        }
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::content::names::NameVisitor(std::marker::PhantomData))
            }
        }
    };
}
pub(crate) use stored_by_name;

/// Declares an enum that is [`Named`]: `Variant = "name" | "alias" | ...`.
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident, $what:literal {
        $($(#[$doc:meta])* $variant:ident = $name:literal $(| $alias:literal)*),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$doc])* $variant),+ }

        impl $crate::content::Named for $type {
            const WHAT: &'static str = $what;
            fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }
            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
            fn aliases(self) -> impl Iterator<Item = &'static str> {
                let aliases: &[&str] = match self { $(Self::$variant => &[$($alias),*]),+ };
                aliases.iter().copied()
            }
        }
        $crate::content::names::stored_by_name!($type, $crate::content::Named::name);
    };
}
pub(crate) use named_enum;
