//! From a line to a command.

use std::borrow::Cow;

use super::args::Args;
use super::scan::{Scan, Word, shared, words};
use super::table;
use super::{Command, Menu, ParseError};
use crate::content::Pack;
use crate::content::names::{fold, is_close, is_unsafe};

pub const MAX_LINE_BYTES: usize = 4096;

/// Reads a line. The menu only chooses the most useful error: [`Command::check`] says where a command works.
pub fn parse(line: &str, menu: Menu) -> Result<Command, ParseError> {
    if line.trim_end_matches(['\r', '\n']).len() > MAX_LINE_BYTES {
        return Err(ParseError::TooLong);
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.contains(|c| c != '\t' && is_unsafe(c)) {
        return Err(ParseError::ControlCharacter);
    }
    let line = &*with_todays_words(line);
    let words = words(line);
    if words.is_empty() {
        return Err(ParseError::Empty);
    }
    let scan = Scan::new(&words, table::forms()).ok_or_else(|| unknown(&words, menu))?;
    let form = scan.form;
    Args::new(scan).and_then(|args| table::build(form, &args)).map_err(|error| match form.scope.check(menu) {
        Ok(()) => error,
        // On the lawn, `collect sum` is a slip for `collect sun`, and no business of the greenhouse's `collect`.
        Err(_) if form.keywords.len() == 1 && starts_one_here(&words, menu) => unknown(&words, menu),
        Err(elsewhere) => elsewhere,
    })
}

/// Rewords a command that starts as an earlier release had it.
fn with_todays_words(line: &str) -> Cow<'_, str> {
    let typed = words(line);
    let reworded = Pack::current().former().commands().find_map(|(former, now)| {
        let keywords: Vec<&str> = former.split(' ').collect();
        let rest = typed.get(keywords.len()).map_or("", |word| &line[word.start..]);
        (shared(&keywords, &typed) == keywords.len()).then(|| format!("{now} {rest}"))
    });
    reworded.map_or(line.into(), Cow::Owned)
}

fn starts_one_here(words: &[Word], menu: Menu) -> bool {
    table::forms().any(|form| form.scope.includes(menu) && shared(&form.keywords, words) > 0)
}

/// Names the command whose keywords are most like the line's first words, if any is close, favouring this menu's.
pub(super) fn unknown(words: &[Word], menu: Menu) -> ParseError {
    let is_keyword = |word: &&Word| word.text.starts_with(char::is_alphabetic);
    let typed: Vec<String> =
        words.iter().take_while(is_keyword).take(4).map(|word| fold(word.text)).collect();
    let likeness = |keywords: &[&str]| {
        let name = fold(&keywords.concat());
        let to_first = |count: usize| {
            let start: String = typed[..count].concat().chars().take(64).collect();
            let words_left_out = (typed.len() - count) as f64;
            strsim::normalized_damerau_levenshtein(&start, &name) + strsim::jaro_winkler(&start, &name)
                - 0.25 * words_left_out
        };
        (1..=typed.len()).map(to_first).fold(0.0, f64::max)
    };
    let is_slip_for = |keywords: &[&str]| {
        let is_start = |count: usize| {
            is_close(&typed[..count].concat().chars().take(64).collect::<String>(), &fold(&keywords.concat()))
        };
        let is_part = !typed.is_empty()
            && typed.iter().all(|word| keywords.iter().any(|keyword| fold(keyword) == *word));
        is_part || (1..=typed.len()).any(is_start)
    };
    let scored = table::forms().rev().filter(|form| form.spellings().any(is_slip_for)).map(|form| {
        let bonus = if form.scope.includes(menu) { 0.1 } else { 0.0 };
        (form.spellings().map(likeness).fold(0.0, f64::max) + bonus, form)
    });
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    ParseError::UnknownCommand { nearest: best.map(|(_, form)| form.name()) }
}
