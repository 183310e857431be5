//! The people at a table, and all that passes between them that the rules do not see.

use serde::{Deserialize, Serialize};

use crate::battle::{Chair, Order};
use crate::content::names::named_enum;
use crate::content::{Pos, Time};

/// Enough that none is missed between two looks.
const SIGNALS_KEPT: usize = 8;

named_enum!(Phrase, "phrase" {
    Help = "help" | "1",
    NeedSun = "sun" | "need sun" | "2",
    Mine = "mine" | "3",
    Ready = "ready" | "4",
    Thanks = "thanks" | "5",
    Sorry = "sorry" | "6",
});

impl Phrase {
    pub fn words(self) -> &'static str {
        match self {
            Self::Help => "Help!",
            Self::NeedSun => "Spare some sun?",
            Self::Mine => "Leave it to me.",
            Self::Ready => "Call the wave?",
            Self::Thanks => "Much obliged.",
            Self::Sorry => "My fault.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    Mark(Pos),
    Say(Phrase),
}

/// What a person can do at a table.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Act {
    Order(Order),
    Point(Pos),
    Signal(Signal),
    WantPause(bool),
    Away,
    Back,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    pub chair: Chair,
    pub name: String,
    /// By the battle's clock.
    pub away_since: Option<Time>,
    pub wants_pause: bool,
    pub cursor: Option<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub sitters: Vec<Sitter>,
    /// The latest, each with its number.
    signals: Vec<(u64, Chair, Signal)>,
}

impl Company {
    pub fn of(people: impl IntoIterator<Item = (Chair, String)>) -> Self {
        let sit = |(chair, name)| Sitter { chair, name, away_since: None, wants_pause: false, cursor: None };
        Self { sitters: people.into_iter().map(sit).collect(), signals: Vec::new() }
    }

    pub fn sitter(&self, chair: Chair) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.chair == chair)
    }

    pub(super) fn present(&self) -> impl Iterator<Item = &Sitter> {
        self.sitters.iter().filter(|sitter| sitter.away_since.is_none())
    }

    /// It takes all who are there.
    pub fn is_paused(&self) -> bool {
        self.present().count() > 0 && self.present().all(|sitter| sitter.wants_pause)
    }

    /// Those that came after an earlier look.
    pub fn signals_since(&self, before: &Self) -> impl Iterator<Item = (Chair, Signal)> {
        let heard = before.signals.last().map_or(0, |last| last.0);
        self.signals.iter().filter(move |it| it.0 > heard).map(|it| (it.1, it.2))
    }

    pub(super) fn note(&mut self, chair: Chair, act: Act, now: Time) {
        let Some(sitter) = self.sitters.iter_mut().find(|sitter| sitter.chair == chair) else { return };
        match act {
            Act::Order(_) => {}
            Act::Point(at) => sitter.cursor = Some(at),
            Act::WantPause(wants) => sitter.wants_pause = wants,
            Act::Away => (sitter.away_since, sitter.wants_pause) = (sitter.away_since.or(Some(now)), false),
            Act::Back => sitter.away_since = None,
            Act::Signal(signal) => {
                self.signals.push((self.signals.last().map_or(1, |last| last.0 + 1), chair, signal));
                self.signals.drain(..self.signals.len().saturating_sub(SIGNALS_KEPT));
            }
        }
    }
}
