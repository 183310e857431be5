//! The word that decides a run.

use std::fmt;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::content::{Dice, names};

/// Lower-case letters and digits, so that it is the same however it is typed or read out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Seed(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is from 1 to {} letters and digits.", Seed::LONGEST)]
pub struct BadSeed;

/// What a stream of chance is for.
#[derive(Clone, Copy)]
pub(super) enum Draw {
    Seeds,
    Battle,
    Forecasts,
    /// With the rounds that follow this one.
    Offers(u8),
}

impl Seed {
    pub const LONGEST: usize = 20;

    /// Case, spaces and hyphens do not count.
    pub fn parse(text: &str) -> Result<Self, BadSeed> {
        let word = names::fold(text);
        let fits =
            (1..=Self::LONGEST).contains(&word.chars().count()) && word.chars().all(char::is_alphanumeric);
        if fits { Ok(Self(word)) } else { Err(BadSeed) }
    }

    pub fn numbered(number: u64) -> Self {
        Self(number.to_string())
    }

    /// That of the ISO week which holds a day, as in 2026w53.
    pub fn weekly(day: NaiveDate) -> Self {
        let week = day.iso_week();
        Self(format!("{}w{:02}", week.year().unsigned_abs(), week.week()))
    }

    pub(super) fn dice(&self, draw: Draw, month: u32) -> Dice {
        let number = Sha256::digest(&self.0).iter().take(8).fold(0, |sum, &byte| sum << 8 | u64::from(byte));
        let stream = match draw {
            Draw::Seeds => 0,
            Draw::Battle => 1,
            Draw::Forecasts => 2,
            Draw::Offers(more) => 3 + u64::from(more),
        };
        Dice::new(number, u64::from(month) << 16 | stream)
    }
}

impl TryFrom<String> for Seed {
    type Error = BadSeed;

    fn try_from(text: String) -> Result<Self, BadSeed> {
        Self::parse(&text)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
