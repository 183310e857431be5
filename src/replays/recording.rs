//! A replay that has been opened: read through once, so that it is known to be whole and can be entered anywhere.

use std::sync::Arc;

use super::file::{Parts, parse_card};
use super::frame::Pulse;
use super::names::Cast;
use super::track::Reader;
use super::wire::{MALFORMED, Stream};
use super::{Card, ReplayError};
use crate::battle::{Event, Notice, Outcome};
use crate::content::{Level, PlantId, Time};

/// Seeking reads on from the nearest of some stops. They are at least this many ticks apart, and at most so many.
const STOPS: (usize, usize) = (100, 64);
const MOST_MARKS: usize = 5000;
/// A second try starts with a wave that began this long before the end; or else `RUN_UP` before it.
const WAVE_BEFORE: (Time, Time) = (Time::secs(20), Time::secs(60));
const RUN_UP: Time = Time::secs(30);

/// What a timeline marks. Where two want the same place, the later in this list has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    PlantLost(PlantId),
    BossChanged,
    SocketTaken { row: i32 },
    Goose { row: i32 },
    Wave(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub at: Time,
    pub moment: Moment,
}

impl Moment {
    fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::PlantDestroyed { plant, .. } => Self::PlantLost(plant),
            Event::WaveStarted { number, .. } => Self::Wave(number),
            Event::GooseCharged { row } => Self::Goose { row },
            Event::Notice(Notice::BossChanged { .. }) => Self::BossChanged,
            Event::Notice(Notice::SocketTaken { row }) => Self::SocketTaken { row },
            _ => return None,
        })
    }
}

impl std::fmt::Display for Moment {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::PlantLost(plant) => write!(f, "{plant} is lost"),
            Self::BossChanged => write!(f, "The boss changes its ways"),
            Self::Wave(number) => write!(f, "Wave {number}"),
            Self::SocketTaken { row } => write!(f, "The socket in row {row} is taken"),
            Self::Goose { row } => write!(f, "The goose in row {row} charges"),
        }
    }
}

#[derive(Debug)]
pub struct Recording {
    pub card: Card,
    /// In order of time.
    pub marks: Vec<Mark>,
    /// In YAML, and read only when they are to be played: a later version may not understand them.
    pub(super) orders: String,
    pub(super) names: String,
    pub(super) cast: Cast,
    pub(super) level: Arc<Level>,
    outcome: Option<Outcome>,
    /// For each frame.
    pulses: Vec<Pulse>,
    start: Reader,
    /// On every `stride`th frame.
    stops: Vec<Reader>,
    stride: usize,
}

impl Recording {
    pub fn open(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Parts { card, sections } = Parts::unpack(bytes)?;
        let (card, mut sections) = (parse_card(&card)?, sections.into_iter());
        let mut text = || sections.next().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(MALFORMED);
        let (orders, names) = (text()?, text()?);
        let (cast, start) =
            (Cast::read(&names)?, Reader::new(&sections.map(Stream::new).collect::<Vec<_>>()));
        let frames = ((card.game.length - card.from).0 / Time::TICK.0) as usize + 1;
        let stride = STOPS.0.max(frames.div_ceil(STOPS.1));
        let (mut track, mut stops, mut pulses, mut marks) =
            (start.clone(), Vec::new(), Vec::new(), Vec::new());
        for index in 0..frames {
            track.advance()?;
            stops.extend((index % stride == 0).then(|| track.clone()));
            pulses.push(track.frame.pulse(&cast));
            let (at, moments) =
                (card.from + Time::TICK * index as i32, track.frame.events(&cast).into_iter());
            let room = MOST_MARKS - marks.len();
            marks.extend(moments.filter_map(Moment::of).map(|moment| Mark { at, moment }).take(room));
        }
        let level = Arc::new(card.scenery());
        let outcome = track.frame.view(&cast, &level, card.game.length).outcome;
        Ok(Self { card, marks, orders, names, cast, level, outcome, pulses, start, stops, stride })
    }

    pub fn start(&self) -> Time {
        self.card.from
    }

    pub fn end(&self) -> Time {
        self.card.game.length
    }

    pub(super) fn index_of(&self, at: Time) -> usize {
        ((at.clamp(self.start(), self.end()) - self.start()).0 / Time::TICK.0) as usize
    }

    pub fn pulse(&self, at: Time) -> Pulse {
        self.pulses[self.index_of(at)]
    }

    /// Before its first frame.
    pub(super) fn rewound(&self) -> Reader {
        self.start.clone()
    }

    /// The last stop that is no later than a frame, and the frame that it is on.
    pub(super) fn stop_before(&self, index: usize) -> (&Reader, usize) {
        (&self.stops[index / self.stride], index - index % self.stride)
    }

    /// The row in which a machine got through, if one did.
    pub fn intruders_row(&self) -> Option<i32> {
        self.outcome?.intruder.map(|(_, row)| row)
    }

    /// Where a lost game could still have gone the other way.
    pub fn turning_point(&self) -> Time {
        let window = self.end() - WAVE_BEFORE.1..=self.end() - WAVE_BEFORE.0;
        let is_in_time = |mark: &&Mark| matches!(mark.moment, Moment::Wave(_)) && window.contains(&mark.at);
        self.marks.iter().rfind(is_in_time).map_or(self.end() - RUN_UP, |mark| mark.at).max(self.start())
    }

    /// What a viewer should be told before they start, a sentence each.
    pub fn warnings(&self) -> Vec<String> {
        let lacking = &self.cast.stand_ins;
        let mut named: Vec<String> =
            lacking.iter().take(3).map(|(key, kind)| format!("{kind} for {key}")).collect();
        named.extend((lacking.len() > 3).then(|| format!("and {} more", lacking.len() - 3)));
        let warnings = [
            (!named.is_empty()).then(|| {
                format!("Stand-ins play the units that are not in this pack: {}.", named.join(", "))
            }),
            (self.start() > Time::ZERO).then(|| "It starts where its level was last resumed.".to_owned()),
        ];
        warnings.into_iter().flatten().collect()
    }
}
