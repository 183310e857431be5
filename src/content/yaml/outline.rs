//! Looks a text over, event by event, before anything is built from it.
//!
//! serde_yaml takes in a whole text before it reports anything, in a time that grows with the square of the
//! nesting, and copies whatever an alias names. So a streaming parser goes first.

use std::borrow::Cow;
use std::collections::HashMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError};

use super::{MAX_FILE_BYTES, Mistake};
use crate::content::names;

const MAX_DEPTH: usize = 64;
/// Several times what the fullest lawn is saved as.
const MAX_VALUES: usize = 500_000;
/// The values that all of a file's aliases may stand for.
const MAX_COPIED: usize = 20_000;
/// A long text counts as a value for each so many bytes.
const BYTES_PER_VALUE: usize = 32;

/// A text that is safe to build values from.
pub struct Outline<'a> {
    /// Without any `---` that closes it.
    pub text: &'a str,
    /// Each number in quotes, with where its first quote is.
    quoted_numbers: Vec<(Marker, String)>,
}

/// A list or a map that has begun.
struct Open<'a> {
    anchor: usize,
    values_before: usize,
    /// Of a map, each with its line.
    keys: Option<HashMap<Cow<'a, str>, usize>>,
    children: usize,
}

#[derive(Default)]
struct Walk<'a> {
    open: Vec<Open<'a>>,
    /// The values under each anchor.
    sizes: HashMap<usize, usize>,
    values: usize,
    copied: usize,
    documents: usize,
    /// The line of the `---` after the first document.
    closing_line: Option<usize>,
    quoted_numbers: Vec<(Marker, String)>,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Result<Self, Mistake> {
        let mut walk = Walk::default();
        for event in Parser::new_from_str(text) {
            match event {
                Ok((event, span)) => walk.take(event, span.start)?,
                Err(_) if is_harmless(text) => break,
                Err(error) => return Err(unreadable(&error)),
            }
        }
        let lines = walk.closing_line.map_or(usize::MAX, |line| line - 1);
        let end = text.split_inclusive('\n').take(lines).map(str::len).sum();
        Ok(Self { text: &text[..end], quoted_numbers: walk.quoted_numbers })
    }

    /// The text with the quotes taken off its numbers, if any has them. Where text is wanted, a bare number is text too.
    pub fn unquoted(&self) -> Option<String> {
        let mut letters: Vec<char> = self.quoted_numbers.first().map(|_| self.text.chars().collect())?;
        for (at, number) in &self.quoted_numbers {
            let is_quote = |letter: &char| matches!(letter, '"' | '\'');
            let written = letters.get_mut(at.index()..at.index() + number.len() + 2);
            if let Some(written) =
                written.filter(|it| it.first().is_some_and(is_quote) && it.last().is_some_and(is_quote))
            {
                written.iter_mut().zip(number.chars().chain([' '; 2])).for_each(|(old, new)| *old = new);
            }
        }
        Some(letters.into_iter().collect())
    }
}

/// Whether a text has too little in it to be slow, however it is read. serde_yaml then has the last word on
/// its grammar, being the more lenient about indentation.
fn is_harmless(text: &str) -> bool {
    text.len() <= MAX_FILE_BYTES && text.matches(['[', '{']).count() <= 250 && text.matches('*').count() <= 6
}

fn on_line(line: usize, message: String) -> Mistake {
    Mistake { line: Some(line), message }
}

fn too_deep(line: usize) -> Mistake {
    on_line(line, format!("lists and maps are nested more than {MAX_DEPTH} deep."))
}

fn unreadable(error: &ScanError) -> Mistake {
    match error.info() {
        // The scanner looks ahead, and so meets a limit of its own before any event shows the depth.
        "recursion limit exceeded" => too_deep(error.marker().line()),
        problem => on_line(error.marker().line(), names::printable(problem)),
    }
}

impl<'a> Walk<'a> {
    fn take(&mut self, event: Event<'a>, at: Marker) -> Result<(), Mistake> {
        let line = at.line();
        match (event, self.closing_line) {
            (Event::DocumentStart(_), _) => {
                self.documents += 1;
                self.closing_line = self.closing_line.or((self.documents > 1).then_some(line));
            }
            (Event::Nothing | Event::StreamStart | Event::StreamEnd | Event::DocumentEnd, _) => {}
            (Event::Scalar(text, ScalarStyle::Plain, ..), Some(_)) if matches!(&*text, "" | "~") => {}
            (_, Some(line)) => {
                return Err(on_line(line, "this --- starts a second document; remove it.".into()));
            }
            (Event::Scalar(text, style, anchor, _), _) => self.scalar(text, style, anchor, at)?,
            (Event::Alias(anchor), _) => self.alias(anchor, line)?,
            (Event::SequenceStart(anchor, _), _) => self.begin(anchor, None, line)?,
            (Event::MappingStart(anchor, _), _) => self.begin(anchor, Some(HashMap::new()), line)?,
            (Event::SequenceEnd | Event::MappingEnd, _) => {
                self.sizes.extend(self.open.pop().map(|it| (it.anchor, self.values - it.values_before)));
            }
        }
        Ok(())
    }

    /// Counts the next child of whatever is open.
    fn count(&mut self, values: usize, line: usize) -> Result<(), Mistake> {
        if let Some(parent) = self.open.last_mut() {
            parent.children += 1;
        }
        self.values += values;
        match self.values {
            ..=MAX_VALUES => Ok(()),
            _ => Err(on_line(line, format!("the file holds more than {MAX_VALUES} values."))),
        }
    }

    fn begin(
        &mut self,
        anchor: usize,
        keys: Option<HashMap<Cow<'a, str>, usize>>,
        line: usize,
    ) -> Result<(), Mistake> {
        let values_before = self.values;
        self.count(1, line)?;
        self.open.push(Open { anchor, values_before, keys, children: 0 });
        if self.open.len() > MAX_DEPTH { Err(too_deep(line)) } else { Ok(()) }
    }

    fn alias(&mut self, anchor: usize, line: usize) -> Result<(), Mistake> {
        let Some(&size) = self.sizes.get(&anchor) else {
            return Err(on_line(line, "this alias is inside the value that it names.".into()));
        };
        self.copied += size;
        if self.copied > MAX_COPIED {
            return Err(on_line(line, format!("the aliases stand for more than {MAX_COPIED} values.")));
        }
        self.count(size, line)
    }

    fn scalar(
        &mut self,
        text: Cow<'a, str>,
        style: ScalarStyle,
        anchor: usize,
        at: Marker,
    ) -> Result<(), Mistake> {
        let line = at.line();
        let size = 1 + text.len() / BYTES_PER_VALUE;
        if anchor != 0 {
            self.sizes.insert(anchor, size);
        }
        let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
        if is_quoted && text.len() <= 20 && text.parse::<f64>().is_ok_and(f64::is_finite) {
            self.quoted_numbers.push((at, text.to_string()));
        }
        if let Some(Open { keys: Some(keys), .. }) = self.open.last_mut().filter(|it| it.children % 2 == 0) {
            if text == "<<" && !is_quoted {
                return Err(on_line(line, "merging with <<: is not supported; write the keys out.".into()));
            }
            if let Some(first) = keys.insert(text.clone(), line) {
                let key = names::quote(&text);
                return Err(on_line(
                    line,
                    format!("the key {key} is repeated; it is first on line {first}."),
                ));
            }
        }
        self.count(size, line)
    }
}
