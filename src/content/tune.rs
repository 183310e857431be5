//! A theme or a sound effect, as note data. `sound` plays it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::phrase::{Phrase, Pitch, Word};
use super::table::{Def, Table};
use super::{Id, Pack};

pub type TuneId = Id<Tune>;

const MAX_PARTS: usize = 16;
const MAX_STEPS: usize = 2048;
const MAX_SECONDS: usize = 300;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// Beats a minute.
    tempo: i32,
    /// In a beat.
    #[serde(default = "one")]
    steps: i32,
    /// A theme does, and an effect does not.
    #[serde(default)]
    pub loops: bool,
    pub parts: Vec<Part>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub voice: Voice,
    #[serde(default)]
    pub layer: Layer,
    /// In percent.
    pub volume: i32,
    /// From -100 on the left to 100 on the right.
    #[serde(default)]
    pub pan: i32,
    /// The semitones by which each note bends over its length.
    #[serde(default)]
    pub slide: i32,
    notes: Phrase,
    #[serde(default)]
    phrases: BTreeMap<String, Phrase>,
}

fn one() -> i32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    Pluck,
    Bass,
    Whistle,
    Bell,
    Pulse,
    Honk,
    Thump,
    Tick,
    Clank,
    Rustle,
}

/// What decides how loud a part of a theme is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    #[default]
    Always,
    /// Louder the greener the lawn.
    Weeds,
    /// Louder the more of it is paved.
    Machines,
    LastWave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub step: usize,
    /// How many steps it is held for.
    pub steps: usize,
    pub pitch: Pitch,
    /// An index into the tune's parts.
    pub part: usize,
}

impl Def for Tune {
    const WHAT: &'static str = "tune";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.tunes
    }

    fn read_late(id: TuneId) -> &'static Self {
        id.define(Pack::read_built_in(id.path()))
    }
}

impl Part {
    /// A word for each step, with its phrases written out.
    fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        self.notes.0.iter().flat_map(|word| match word {
            Word::Name(name) => self.phrases.get(name).map_or(std::slice::from_ref(word), |it| &it.0),
            _ => std::slice::from_ref(word),
        })
    }

    /// Counted no further than is needed to refuse it.
    fn length(&self) -> usize {
        self.words().take(MAX_STEPS + 1).count()
    }

    fn check(&self, tune: &Tune) -> Result<(), String> {
        within("volume", self.volume, 1..=100)?;
        within("pan", self.pan, -100..=100)?;
        within("slide", self.slide, -24..=24)?;
        let (length, longest) = (self.length(), tune.length());
        if !(1..=MAX_STEPS).contains(&length) {
            return Err(format!("it must be from 1 to {MAX_STEPS} steps long."));
        }
        if let Some(Word::Name(name)) = self.words().find(|word| matches!(word, Word::Name(_))) {
            return Err(format!("{name} is no note, and only `notes` can name a phrase that the part has."));
        }
        if tune.loops && longest <= MAX_STEPS && longest % length != 0 {
            return Err(format!("its {length} steps do not go into the {longest} of the longest part."));
        }
        Ok(())
    }
}

fn within(what: &str, value: i32, range: RangeInclusive<i32>) -> Result<(), String> {
    let (least, most) = (range.start(), range.end());
    if range.contains(&value) { Ok(()) } else { Err(format!("{what} must be from {least} to {most}.")) }
}

impl Tune {
    /// In steps.
    pub fn length(&self) -> usize {
        self.parts.iter().map(Part::length).max().unwrap_or(0)
    }

    pub fn steps_a_minute(&self) -> usize {
        (self.tempo * self.steps) as usize
    }

    /// In order. In a theme, a short part repeats for as long as the longest lasts.
    pub fn notes(&self) -> Vec<Note> {
        let (mut notes, longest) = (Vec::<Note>::new(), self.length());
        for (index, part) in self.parts.iter().enumerate() {
            let (length, mut held) = (if self.loops { longest } else { part.length() }, notes.len());
            for (step, word) in part.words().cycle().take(length).enumerate() {
                if *word == Word::Hold {
                    notes[held..].iter_mut().for_each(|note| note.steps += 1);
                    continue;
                }
                held = notes.len();
                if let Word::Strike(chord) = word {
                    notes.extend(chord.iter().map(|&pitch| Note { step, steps: 1, pitch, part: index }));
                }
            }
        }
        notes.sort_by_key(|note| note.step);
        notes
    }

    /// Gives the key at fault, and what is wrong with it.
    pub(super) fn check(&self) -> Result<(), (String, String)> {
        let at = |key: &str| {
            let key = key.to_owned();
            move |problem| (key, problem)
        };
        within("it", self.steps, 1..=8).map_err(at("steps"))?;
        within("it", self.tempo, 30..=1800 / self.steps).map_err(at("tempo"))?;
        within("their number", self.parts.len() as i32, 1..=MAX_PARTS as i32).map_err(at("parts"))?;
        for (number, part) in (1..).zip(&self.parts) {
            part.check(self)
                .map_err(|problem| format!("in part {number}, {problem}"))
                .map_err(at("parts"))?;
        }
        let seconds = (self.length() * 60).div_ceil(self.steps_a_minute());
        within("the length in seconds", seconds as i32, 0..=MAX_SECONDS as i32).map_err(at("tempo"))
    }
}
