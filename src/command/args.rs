//! The values of a scanned line, checked against its form and read as types.

use std::ops::RangeInclusive;

use super::form::{Hidden, Kind, Param};
use super::scan::{Scan, Value};
use super::{ParseError, Secret};
use crate::content::names::{quote, western_digit};
use crate::content::{Dist, Named, Pack, PlantId, Pos, Time};

type Result<T> = std::result::Result<T, ParseError>;

/// A coordinate beyond this is read as this: off any lawn, yet too small to overflow a sum.
const FAR: f64 = 9999.0;

/// Values are asked for by their flag; the one before any flag by `""`.
pub struct Args<'a>(Scan<'a>);

impl<'a> Args<'a> {
    pub fn new(scan: Scan<'a>) -> Result<Self> {
        let form = scan.form;
        for (index, value) in scan.values.iter().enumerate() {
            let twice =
                |param: &&Param| scan.values[..index].iter().any(|earlier| earlier.is_for(param.flag));
            if let Some(param) = value.param.filter(twice) {
                return Err(form.misuse(format!("{} is given twice", param.flag)));
            }
            if let Some(problem) = problem(value, form.has_secrets()) {
                return Err(form.misuse(problem));
            }
        }
        match form.params.iter().find(|param| !param.optional && scan.value(param.flag).is_none()) {
            Some(missing) => Err(form.misuse(format!("{} is missing", missing.label()))),
            None => Ok(Self(scan)),
        }
    }

    pub fn has(&self, flag: &str) -> bool {
        self.0.value(flag).is_some()
    }

    /// Reads a value only if it was given.
    pub fn optional<T>(&self, flag: &str, read: impl Fn(&Self, &str) -> Result<T>) -> Result<Option<T>> {
        self.has(flag).then(|| read(self, flag)).transpose()
    }

    pub fn words(&self, flag: &str) -> Vec<&str> {
        self.0.value(flag).map(|value| value.words.iter().map(|word| word.text).collect()).unwrap_or_default()
    }

    /// The words with one space between them, and without quotes around them all.
    pub fn text(&self, flag: &str) -> String {
        let text = self.words(flag).join(" ");
        let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        inner.filter(|inner| !inner.contains('"')).unwrap_or(&text).to_owned()
    }

    /// Reads a secret value: each password by its turn, or the whole answer.
    pub fn secrets(&self, hidden: Hidden) -> impl Fn(usize) -> Secret {
        move |turn| match hidden {
            Hidden::Passwords(flag, _) => {
                Secret::new(self.words(flag).get(turn).copied().unwrap_or_default())
            }
            Hidden::Answer(flag) => Secret::new(self.text(flag)),
        }
    }

    pub fn name<T: Named>(&self, flag: &str) -> Result<T> {
        Ok(T::parse(&self.text(flag))?)
    }

    /// A packet's plant. An earlier release had a packet that copied another, as `COPIER:PLANT`; that names the
    /// copier's successor.
    pub fn seed(&self, flag: &str) -> Result<PlantId> {
        let text = self.text(flag);
        match text
            .split_once(':')
            .filter(|(card, _)| Pack::current().former().successor::<PlantId>(card).is_some())
        {
            Some((card, copied)) => Ok(PlantId::parse(copied).and(PlantId::parse(card))?),
            None => Ok(PlantId::parse(&text)?),
        }
    }

    /// A whole number. The unit that the usage shows after it may be singular, or left out.
    pub fn number<T: Whole>(&self, flag: &str, what: &'static str, range: RangeInclusive<T>) -> Result<T> {
        let shape = self.0.value(flag).and_then(|value| value.param).map_or("", |param| &param.shape);
        let unit = shape.split_once(' ').map_or("", |(_, unit)| unit.trim_end_matches('s'));
        match self.words(flag)[..] {
            [number] => whole(number, what, range),
            [number, word] if !unit.is_empty() && word.to_lowercase().trim_end_matches('s') == unit => {
                whole(number, what, range)
            }
            _ => Err(self.misuse(format!("{flag} takes {shape}"))),
        }
    }

    /// Seconds, with or without minutes before them: 90, 1:30 or 1:30.5.
    pub fn time(&self, flag: &str) -> Result<Time> {
        let text: String = self.text(flag).chars().map(western_digit).collect();
        let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text.trim_end_matches('s')));
        let read = |part: &str| {
            part.parse::<f64>().ok().filter(|_| part.bytes().all(|c| matches!(c, b'0'..=b'9' | b'.')))
        };
        let total =
            read(minutes).zip(read(seconds)).map(|(minutes, seconds)| (minutes * 60.0 + seconds).min(FAR));
        total
            .and_then(|total| Time::try_from(total).ok())
            .ok_or_else(|| self.misuse("a time is such as 90 or 1:30"))
    }

    /// A tile or a pot. The lawn and the greenhouse know their sizes, and refuse one that is out of range.
    pub fn tile(&self, flag: &str) -> Result<Pos> {
        self.places(flag).map(|[place]| place)
    }

    pub fn places<const N: usize>(&self, flag: &str) -> Result<[Pos; N]> {
        let numbers = self.coordinates(flag, N)?;
        if numbers.iter().any(|number| number.fract() != 0.0) {
            return Err(self.misuse("a place is two whole numbers, such as (3, 2)"));
        }
        Ok(std::array::from_fn(|index| Pos::new(numbers[index * 2] as i32, numbers[index * 2 + 1] as i32)))
    }

    /// A row, and a point along it that may lie between tiles.
    pub fn point(&self, flag: &str) -> Result<(Dist, i32)> {
        let numbers = self.coordinates(flag, 1)?;
        match Dist::try_from(numbers[0]) {
            Ok(x) if numbers[1].fract() == 0.0 => Ok((x, numbers[1] as i32)),
            _ => Err(self.misuse("the row must be a whole number")),
        }
    }

    /// Exactly two numbers for each of `places`.
    fn coordinates(&self, flag: &str, places: usize) -> Result<Vec<f64>> {
        let text: String = self.text(flag).chars().map(western_digit).collect();
        let parts = text.split(['(', ')', '<', '>', ',', '،', ' ']).filter(|part| !part.is_empty());
        let decimal = |part: &str| part.parse().ok().filter(|_| !part.contains(char::is_alphabetic));
        let numbers = parts.map(|part| decimal(part).map(|number: f64| number.clamp(-FAR, FAR)));
        let all = numbers.collect::<Option<Vec<_>>>().filter(|all| all.len() == places * 2);
        all.ok_or_else(|| self.misuse("a place is a column and a row, such as (3, 2)"))
    }

    pub fn misuse(&self, problem: impl Into<String>) -> ParseError {
        self.0.form.misuse(problem)
    }
}

/// What is wrong with a value's words. A form with secrets has none of its words repeated.
fn problem(value: &Value, discreet: bool) -> Option<String> {
    let show = |text| if discreet { "text".to_owned() } else { quote(text) };
    let Some(param) = value.param.filter(|param| param.kind() != Kind::Switch) else {
        return value.words.first().map(|word| format!("unexpected {}", show(word.text)));
    };
    let (flag, shape) = (param.flag, &param.shape);
    let stray = value.words.iter().skip(1).find(|word| word.looks_like_flag());
    match (param.kind(), value.words.len(), stray) {
        (_, 0, _) if flag.is_empty() => None,
        (_, 0, _) => Some(format!("{shape} is missing after {flag}")),
        (Kind::Passwords(2), 1, _) => Some(format!("{flag} takes the password twice")),
        (Kind::Passwords(count), typed, _) if typed > count => {
            Some("a password cannot hold spaces, and only a known flag may follow it".into())
        }
        (Kind::Word | Kind::Plain, _, Some(word)) if !discreet => {
            Some(format!("unknown flag {}", quote(word.text)))
        }
        (Kind::Word, 2.., _) => Some(format!("{shape} must be one word, with no spaces")),
        _ => None,
    }
}

/// The integer types that commands carry.
pub trait Whole: Copy + Into<i64> + TryFrom<i64> {}
impl<T: Copy + Into<i64> + TryFrom<i64>> Whole for T {}

pub fn whole<T: Whole>(text: &str, what: &'static str, range: RangeInclusive<T>) -> Result<T> {
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let number = text.chars().map(western_digit).collect::<String>().parse::<i64>().ok();
    let fitting = number.filter(|number| (least..=most).contains(number)).and_then(|n| T::try_from(n).ok());
    fitting.ok_or(ParseError::Range { what, least, most })
}
