//! What could come next in a half-typed line.

use super::Menu;
use super::form::{Form, Kind, Param};
use super::scan::{Scan, Word, shared, words};
use super::table;
use crate::content::names::fold;

/// Each candidate may replace the line from the byte `start` to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    pub start: usize,
    pub candidates: Vec<&'static str>,
}

/// A line as its finished words, and the one still being typed, which may be empty.
fn split(line: &str) -> (Vec<Word<'_>>, Word<'_>) {
    let mut done = words(line);
    let open = done.pop_if(|_| !line.ends_with(char::is_whitespace));
    (done, open.unwrap_or(Word { text: "", start: line.len() }))
}

/// The menu's forms that have a further keyword which fits the open word, each with that keyword.
fn continuations(done: &[Word], open: Word, menu: Menu) -> Vec<(&'static Form, &'static str)> {
    let typed = open.text.to_lowercase();
    let forms =
        table::forms().filter(|form| form.scope.includes(menu) && shared(&form.keywords, done) == done.len());
    let next = forms.filter_map(|form| Some((form, *form.keywords.get(done.len())?)));
    next.filter(|(_, keyword)| keyword.starts_with(&typed)).collect()
}

fn not_given<'a>(scan: &'a Scan) -> impl Iterator<Item = &'static Param> + 'a {
    scan.form.params.iter().filter(|param| !param.flag.is_empty() && scan.value(param.flag).is_none())
}

/// The keywords, flags or names that could finish the line's last word.
pub fn complete(line: &str, menu: Menu) -> Completion {
    let (mut done, open) = split(line);
    if done.first().is_some_and(|word| word.text.eq_ignore_ascii_case("help")) {
        done.remove(0);
    }
    let mut candidates: Vec<_> = continuations(&done, open, menu).into_iter().map(|(_, word)| word).collect();
    let mut start = open.start;
    if let Some(scan) = Scan::new(&done, table::forms()) {
        let (from, more) = in_arguments(line, &scan, open);
        start = from;
        candidates.extend(more);
    }
    candidates.sort_unstable();
    candidates.dedup();
    Completion { start, candidates }
}

fn in_arguments(line: &str, scan: &Scan, open: Word) -> (usize, Vec<&'static str>) {
    let typed = open.text.to_lowercase();
    let flags = || not_given(scan).map(|param| param.flag).filter(|flag| flag.starts_with(&typed)).collect();
    let Some((param, given)) = scan.values.last().and_then(|value| Some((value.param?, &value.words))) else {
        return (open.start, flags());
    };
    // A name may be several words, and may follow a count.
    let start = given.get(usize::from(param.shape.starts_with("<n> "))).map_or(open.start, |word| word.start);
    let key = fold(&line[start..]);
    let mut names = param.choices();
    names.retain(|name| fold(name).starts_with(&key) && (!open.text.is_empty() || fold(name) != key));
    let needed = match param.kind() {
        Kind::Switch => 0,
        Kind::Passwords(count) => count,
        _ => 1,
    };
    if param.shape.starts_with("<n> ") && given.is_empty() {
        (open.start, Vec::new())
    } else if given.len() < needed || !(names.is_empty() || typed.starts_with('-')) {
        (start, names)
    } else {
        (open.start, flags())
    }
}

/// The part of the usage that is still to be typed, to show dimmed straight after the line.
pub fn usage_rest(line: &str, menu: Menu) -> String {
    let (done, open) = split(line);
    let words = words(line);
    let Some(scan) = Scan::new(&words, table::forms()).filter(|scan| scan.form.scope.includes(menu)) else {
        let Some(&(form, _)) = continuations(&done, open, menu).first().filter(|_| !words.is_empty()) else {
            return String::new();
        };
        let typed = form.keywords[..done.len()].iter().map(|word| word.len() + 1).sum::<usize>();
        return form.usage.get(typed + open.text.to_lowercase().len()..).unwrap_or_default().to_owned();
    };
    let awaited = scan.values.last().filter(|value| value.words.is_empty()).and_then(|value| value.param);
    let bracketed = |param: &Param, text: String| if param.optional { format!("[{text}]") } else { text };
    let value = awaited.filter(|param| param.kind() != Kind::Switch).map(|param| match param.flag {
        "" => bracketed(param, param.shape.clone()),
        _ => param.shape.clone(),
    });
    let parts = value.into_iter().chain(not_given(&scan).map(|param| bracketed(param, param.label())));
    let rest = parts.collect::<Vec<_>>().join(" ");
    match rest.strip_prefix(open.text) {
        Some(after) => after.to_owned(),
        None if rest.is_empty() => rest,
        None => format!(" {rest}"),
    }
}
