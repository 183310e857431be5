//! Cuts a line into its keywords and values. It never fails, so it also serves half-typed lines.

use std::ops::Range;

use super::form::{Form, Kind, Param};

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Word<'_> {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it is this flag, with one hyphen or two.
    pub fn is_flag(self, flag: &str) -> bool {
        let single = if self.text.starts_with("--") { &self.text[1..] } else { self.text };
        single.eq_ignore_ascii_case(flag)
    }

    pub fn looks_like_flag(self) -> bool {
        self.text.starts_with('-') && self.text.trim_start_matches('-').starts_with(char::is_alphabetic)
    }
}

/// Splits at white space, and before the bracket of `-l(3, 2)` or `grow(3, 2)`.
pub fn words(line: &str) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    let mut start = 0;
    for piece in line.split_inclusive(char::is_whitespace) {
        let text = piece.trim_end();
        let cut = text.find('(').filter(|&at| {
            let may_be_password = words.iter().any(|word| word.is_flag("-p") || word.is_flag("-o"));
            !may_be_password
                && ["-l", "at", "collect", "grow"].iter().any(|head| text[..at].eq_ignore_ascii_case(head))
        });
        let (head, tail) = text.split_at(cut.unwrap_or(0));
        let parts = [Word { text: head, start }, Word { text: tail, start: start + head.len() }];
        words.extend(parts.into_iter().filter(|word| !word.text.is_empty()));
        start += piece.len();
    }
    words
}

/// How many of the keywords the words start with.
pub fn shared(keywords: &[&str], words: &[Word]) -> usize {
    keywords.iter().zip(words).take_while(|(keyword, word)| word.text.eq_ignore_ascii_case(keyword)).count()
}

/// The words that follow a flag, or those before the first flag.
pub struct Value<'a> {
    /// None for words that the form has no place for.
    pub param: Option<&'static Param>,
    pub words: Vec<Word<'a>>,
}

impl Value<'_> {
    /// Whether this word is the value's own, whatever it looks like.
    fn claims(&self, word: Word) -> bool {
        match (self.param.map(Param::kind), &self.words[..]) {
            (Some(Kind::Passwords(_)), []) => true,
            (Some(Kind::Passwords(2)), [first]) => first.text == word.text,
            _ => false,
        }
    }

    pub fn is_for(&self, flag: &str) -> bool {
        self.param.is_some_and(|param| param.flag == flag)
    }

    fn is_free_text(&self) -> bool {
        self.param.is_some_and(|param| matches!(param.kind(), Kind::Text | Kind::Answer))
    }
}

pub struct Scan<'a> {
    pub form: &'static Form,
    /// In the order typed. The first is what came before any flag.
    pub values: Vec<Value<'a>>,
}

impl<'a> Scan<'a> {
    /// Reads the words as the form with the most keywords that they start with.
    pub fn new(words: &[Word<'a>], forms: impl Iterator<Item = &'static Form>) -> Option<Self> {
        let spellings = forms.flat_map(|form| form.spellings().map(move |keywords| (form, keywords)));
        let matching = spellings.filter(|(_, keywords)| shared(keywords, words) == keywords.len());
        let (form, keywords) = matching.max_by_key(|(_, keywords)| keywords.len())?;

        let mut values = Vec::new();
        let mut open = Value { param: form.params.iter().find(|param| param.flag.is_empty()), words: vec![] };
        for &word in &words[keywords.len()..] {
            let flag = form.params.iter().find(|param| word.is_flag(param.flag)).filter(|param| {
                let given = values.iter().chain([&open]).any(|value| value.is_for(param.flag));
                !(open.claims(word) || given && open.is_free_text())
            });
            match flag {
                Some(_) => values.push(std::mem::replace(&mut open, Value { param: flag, words: vec![] })),
                None => open.words.push(word),
            }
        }
        values.push(open);
        Some(Self { form, values })
    }

    pub fn value(&self, flag: &str) -> Option<&Value<'a>> {
        self.values.iter().find(|value| value.is_for(flag) && !(flag.is_empty() && value.words.is_empty()))
    }
}
