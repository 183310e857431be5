//! Finds what must be masked in a line.

use std::ops::Range;

use super::form::{Kind, Param};
use super::scan::{Scan, Value, Word, words};
use super::table::forms;

/// The bytes of a line, whole or half typed, that are or may be a password or an answer.
pub fn secrets(line: &str) -> Vec<Range<usize>> {
    let words = words(line);
    let Some(scan) = Scan::new(&words, forms()) else {
        // A mistyped command: hide all that follows a flag which could introduce a secret.
        let flag = words.iter().position(|word| ["-p", "-o", "-a"].iter().any(|flag| word.is_flag(flag)));
        return flag.and_then(|at| span(&words[at + 1..])).into_iter().collect();
    };
    if !scan.form.has_secrets() {
        return Vec::new();
    }
    let starts_flag = |word: &Word| scan.form.params.iter().any(|param| param.flag.starts_with(word.text));
    let hidden = |value: &Value| {
        // Words beyond what a value takes are hidden too: they may be a password without its flag.
        let (shown, own) = match value.param.map(Param::kind) {
            Some(Kind::Text) => return None,
            Some(Kind::Passwords(count)) => (0, count),
            Some(Kind::Answer) => (0, usize::MAX),
            Some(Kind::Word) => (1, 1),
            _ => (0, 0),
        };
        let typing_flag = value.words.len() > own && value.words.last().is_some_and(starts_flag);
        span(value.words.get(shown..value.words.len() - usize::from(typing_flag))?)
    };
    scan.values.iter().filter_map(hidden).collect()
}

fn span(words: &[Word]) -> Option<Range<usize>> {
    Some(words.first()?.start..words.last()?.range().end)
}
