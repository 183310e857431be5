//! Levels left in the middle. A player has a slot for each mode.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LevelRecord, Player, Scoring};
use crate::battle::Chair;
use crate::content::{GameId, LevelId, PlantId};
use crate::matches::Match;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspended {
    pub game: Match,
    pub record: LevelRecord,
    pub scoring: Option<Scoring>,
    /// The stored boosts that it started with and has not yet used.
    #[serde(default)]
    pub lent_boosts: BTreeSet<PlantId>,
    /// The player was the second of a pair.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub as_partner: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Adventure,
    Coop,
    Challenge,
    Game(GameId),
    Scored,
}

impl Slot {
    /// For a kind of game that can be kept.
    pub fn of(game: &Match) -> Option<Self> {
        Some(match game.mode().id()? {
            _ if game.battle().is_for_two() => Self::Coop,
            LevelId::Story(..) => Self::Adventure,
            LevelId::Challenge(_) => Self::Challenge,
            LevelId::Minigame(game, _) => Self::Game(game),
            LevelId::Scored => Self::Scored,
            LevelId::Versus => return None,
        })
    }
}

impl Suspended {
    pub fn new(game: Match) -> Self {
        Self {
            game,
            record: LevelRecord::default(),
            scoring: None,
            lent_boosts: BTreeSet::new(),
            as_partner: false,
        }
    }

    pub fn id(&self) -> Option<LevelId> {
        self.game.mode().id()
    }

    pub fn slot(&self) -> Option<Slot> {
        Slot::of(&self.game)
    }

    pub fn chair(&self) -> Chair {
        if self.as_partner { Chair::Partner } else { self.game.battle().level().solo_side().into() }
    }

    pub fn title(&self) -> String {
        let title = self.id().map(LevelId::title).unwrap_or_default();
        if self.slot() == Some(Slot::Coop) { title + " in co-op" } else { title }
    }
}

impl Player {
    pub fn suspended_in(&self, slot: Option<Slot>) -> Option<&Suspended> {
        self.suspended.iter().map(|level| &**level).find(|level| level.slot() == slot)
    }

    /// Gives the level whose place it takes.
    pub fn suspend(&mut self, level: Suspended) -> Option<Arc<Suspended>> {
        let replaced = self.suspended.extract_if(.., |old| old.slot() == level.slot()).last();
        self.suspended.push(level.into());
        replaced
    }

    /// Takes out the latest that fits.
    pub fn take_suspended(&mut self, fits: impl Fn(&Suspended) -> bool) -> Option<Suspended> {
        let index = self.suspended.iter().rposition(|level| fits(level))?;
        Some(Arc::unwrap_or_clone(self.suspended.remove(index)))
    }
}
