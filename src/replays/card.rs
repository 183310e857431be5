//! What a replay says of itself, in YAML at the top of its file: enough to list it, and to draw its lawn.
//!
//! These keys are the file's own. They name nothing that a pack must have, and a key that is missing has a default.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::NaiveDate;
use flate2::Crc;
use serde::{Deserialize, Serialize};

use super::names::find;
use super::{LONGEST, ReplayError};
use crate::battle::View;
use crate::content::names::printable;
use crate::content::{
    Goal, Hazards, House, Kind, Level, Limits, MAX_COLUMNS, MAX_ROWS, MAX_TOOLS, Named, Pack, PlaceId, Pos,
    Side, Text, Tide, Time, Waves,
};
use crate::matches::RULES_VERSION;
use crate::player::Now;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Card {
    /// As in "The Allotments 3".
    pub title: Text,
    /// The key of its level, if that was one of the pack's.
    pub level: Option<Text>,
    pub played: Now,
    /// It is a game that was taken over from another replay.
    pub taken_over: bool,
    pub as_machines: bool,
    /// The other side was a player's too.
    pub versus: bool,
    /// Of a scored game.
    pub day: Option<NaiveDate>,
    pub(super) rules: u32,
    pub(super) pack: u32,
    /// The first tick that it shows.
    pub(super) from: Time,
    pub game: Facts,
}

/// What follows from a game's orders, and so can be checked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// The level's own.
    pub name: Text,
    pub won: bool,
    pub length: Time,
    pub points: Option<u32>,
    pub difficulty: u8,
    pub cheated: bool,
    /// The percent at the end.
    pub green: u8,
    /// The key of the unit that had most to do with how it ended.
    emblem: Text,
    lawn: Lawn,
}

/// What the screens need of a level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Lawn {
    columns: i32,
    rows: i32,
    place: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    season: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forecast: Option<Text>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scenery: Option<Text>,
    night: bool,
    geese: bool,
    sockets: bool,
    waves: Option<u32>,
    time_limit: Option<Time>,
    plants_limit: Option<u32>,
    red_line: Option<i32>,
    dead_line: Option<i32>,
    tide_line: Option<i32>,
    drains: Vec<Pos>,
    marked: Vec<Pos>,
}

pub(super) fn text(words: &str) -> Text {
    Text::try_from(printable(words)).unwrap_or_default()
}

/// Tells the pack in use from any in which a unit or its ground would behave otherwise.
pub(super) fn pack_digest() -> u32 {
    let mut crc = Crc::new();
    Pack::current().rule_files().flat_map(str::lines).for_each(|line| crc.update(line.as_bytes()));
    crc.sum()
}

/// What broke through or else, of the winner's units, the kind on which most was spent.
fn emblem(view: &View) -> Option<Kind> {
    let outcome = view.outcome?;
    let mut spent: BTreeMap<Kind, i64> = BTreeMap::new();
    for unit in view.units.iter().filter(|unit| unit.kind.def().side() == outcome.winner) {
        *spent.entry(unit.kind).or_default() +=
            i64::from(unit.stats.cost) * i64::from(!unit.kind.def().makes_sun());
    }
    let dearest =
        || spent.iter().min_by_key(|(kind, spent)| (Reverse(**spent), kind.key())).map(|(kind, _)| *kind);
    outcome.intruder.map(|(machine, _)| machine.kind()).or(view.boss().map(|boss| boss.kind)).or_else(dearest)
}

impl Facts {
    pub(super) fn of(view: &View, side: Side, points: Option<u32>, cheated: bool) -> Self {
        let (level, tide) = (&view.level, view.level.hazards.tide.as_ref());
        let once_each = |listed: &[Pos]| level.tiles().filter(|at| listed.contains(at)).collect();
        let lawn = Lawn {
            columns: level.columns,
            rows: level.rows,
            place: level.place.map(|place| text(place.key())),
            season: level.season.map(|season| text(season.key())),
            forecast: level.forecast.map(|forecast| text(forecast.key())),
            tools: level.tools.iter().map(|tool| text(tool.key())).collect(),
            scenery: level.scenery.map(|game| text(game.key())),
            night: level.is_night(),
            geese: level.house == House::Geese,
            sockets: level.house == House::Sockets,
            waves: level.wave_count(),
            time_limit: if let Goal::Survive(time) = level.win { Some(time) } else { level.lose.time },
            plants_limit: level.lose.plants,
            red_line: level.red_line,
            dead_line: level.lose.dead_line,
            tide_line: tide.map(|tide| tide.line),
            drains: once_each(tide.map_or(&[], |tide| &tide.drains)),
            marked: once_each(&level.hazards.marked),
        };
        Self {
            name: text(&level.name),
            won: view.outcome.is_some_and(|outcome| outcome.winner == side),
            length: view.now,
            points,
            difficulty: view.difficulty,
            cheated,
            green: view.green,
            emblem: text(emblem(view).map_or("", Kind::key)),
            lawn,
        }
    }
}

impl Card {
    pub fn side(&self) -> Side {
        if self.as_machines { Side::Machines } else { Side::Plants }
    }

    pub fn place(&self) -> Option<PlaceId> {
        find(self.game.lawn.place.as_ref()?)
    }

    pub fn emblem(&self) -> Option<Kind> {
        find(&self.game.emblem)
    }

    /// Its title and, if that is something else, its level's name.
    pub fn heading(&self) -> String {
        let (title, name) = (&self.title, &self.game.name);
        if title.eq_ignore_ascii_case(name) { title.to_string() } else { format!("{title}: {name}") }
    }

    /// How it went, and when: "lost at 3:07", "1200 meowpoints", "2030-05-01 12:00".
    pub fn remarks(&self) -> Vec<String> {
        let game = &self.game;
        let remarks = [
            Some(format!(
                "{} {}",
                if game.won { "won in" } else { "lost at" },
                super::clock_time(game.length)
            )),
            game.points.map(|points| format!("{points} meowpoints")),
            self.taken_over.then(|| "taken over".into()),
            game.cheated.then(|| "with cheats".into()),
            Some(self.played.format("%Y-%m-%d %H:%M").to_string()),
        ];
        remarks.into_iter().flatten().collect()
    }

    /// What it was recorded under that is not in use now.
    pub fn difference(&self) -> Option<&'static str> {
        match () {
            () if self.rules != RULES_VERSION => Some("another version of the rules"),
            () if self.pack != pack_digest() => Some("another pack, in which some units differ"),
            () => None,
        }
    }

    pub(super) fn check(&self) -> Result<(), ReplayError> {
        let Facts { lawn, length, green, name, .. } = &self.game;
        let mut lines = [lawn.red_line, lawn.dead_line, lawn.tide_line].into_iter().flatten();
        let holds = |at: &Pos| (1..=lawn.columns).contains(&at.x) && (1..=lawn.rows).contains(&at.y);
        let is_sound = (2..=MAX_COLUMNS).contains(&lawn.columns)
            && (1..=MAX_ROWS).contains(&lawn.rows)
            && lines.all(|line| (0..=MAX_COLUMNS + 1).contains(&line))
            && lawn.drains.iter().chain(&lawn.marked).all(holds)
            && (Time::ZERO..=*length).contains(&self.from)
            && [self.from, *length].iter().all(|time| time.0 % Time::TICK.0 == 0)
            && *green <= 100
            && [&self.title, name].iter().all(|text| text.chars().count() <= 80);
        match () {
            () if *length > LONGEST => Err(super::file::TOO_LONG),
            () if is_sound => Ok(()),
            () => Err(ReplayError::Garbled("its heading holds an impossible value")),
        }
    }

    /// A level that looks like the one played, and is only for drawing.
    pub(super) fn scenery(&self) -> Level {
        let lawn = &self.game.lawn;
        let tide = lawn.tide_line.map(|line| Tide { line, drains: lawn.drains.clone() });
        Level {
            name: self.game.name.to_string(),
            place: self.place(),
            season: lawn.season.as_ref().and_then(|key| Named::parse(key).ok()),
            forecast: lawn.forecast.as_ref().and_then(|key| Named::parse(key).ok()),
            tools: lawn.tools.iter().take(MAX_TOOLS).filter_map(|key| Named::parse(key).ok()).collect(),
            scenery: lawn.scenery.as_ref().and_then(|game| Named::parse(game).ok()),
            columns: lawn.columns,
            rows: lawn.rows,
            night: lawn.night,
            house: match (lawn.geese, lawn.sockets) {
                (true, _) => House::Geese,
                (_, true) => House::Sockets,
                _ => House::Open,
            },
            red_line: lawn.red_line,
            waves: lawn.waves.map(|count| Waves { count, ..Waves::default() }),
            hazards: Hazards { tide, marked: lawn.marked.clone(), ..Hazards::default() },
            lose: Limits { dead_line: lawn.dead_line, plants: lawn.plants_limit, time: lawn.time_limit },
            ..Level::default()
        }
    }
}
