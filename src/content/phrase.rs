//! The notation of tunes: a line of words, one for each step.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use smallvec::SmallVec;

use super::names;

/// A MIDI note number: 69 is A4, at 440 Hz.
pub type Pitch = u8;

/// What `x` is struck at.
const PLAIN_PITCH: Pitch = 45;
const MAX_CHORD: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Strike(SmallVec<[Pitch; MAX_CHORD]>),
    Hold,
    Rest,
    /// Stands for the phrase of this name.
    Name(String),
}

#[derive(Debug)]
pub(super) struct Phrase(pub Vec<Word>);

fn pitch(text: &str) -> Option<Pitch> {
    let (letter, rest) = text.split_at_checked(1)?;
    let (accidental, octave) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(letter)?];
    let octave: Pitch = octave.parse().ok().filter(|octave| (1..=7).contains(octave))?;
    let shift = ["b", "", "#"].iter().position(|&sign| sign == accidental)? as Pitch;
    Some((octave + 1) * 12 + natural + shift - 1)
}

fn word(text: &str) -> Result<Word, String> {
    Ok(match text {
        "." => Word::Hold,
        "-" => Word::Rest,
        "x" => Word::Strike([PLAIN_PITCH].into_iter().collect()),
        _ if names::is_key(text) => Word::Name(text.into()),
        _ => {
            let chord: Option<SmallVec<_>> = text.split('+').map(pitch).collect();
            Word::Strike(chord.filter(|chord| chord.len() <= MAX_CHORD).ok_or_else(|| {
                let word = names::quote(text);
                format!("{word} is no note from C1 to B7, nor up to {MAX_CHORD} joined by +.")
            })?)
        }
    })
}

impl std::str::FromStr for Phrase {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bars = text.split('|').map(|bar| bar.split_whitespace().count());
        let mut bars = (1..).zip(bars.filter(|&steps| steps > 0));
        let first = bars.next().map_or(0, |bar| bar.1);
        if let Some((number, steps)) = bars.find(|bar| bar.1 != first) {
            return Err(format!("bar {number} has {steps} steps, and the first has {first}."));
        }
        text.split('|').flat_map(str::split_whitespace).map(word).collect::<Result<_, _>>().map(Self)
    }
}

impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// A mistake that is found while the text is visited is given that text's line.
        struct Notes;

        impl Visitor<'_> for Notes {
            type Value = Phrase;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a line of notes, in quotes")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Phrase, E> {
                text.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_str(Notes)
    }
}
