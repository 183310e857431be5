//! Which levels are won and open, and what winning pays.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Gain, Player, Topic};
use crate::battle::Loot;
use crate::content::{Dice, LevelId, MachineId, Named, Pack, PlaceId, PlantId, QuestPage};

/// A repeat win pays this fraction of the coins and packets, and no gems.
const REPEAT_DIVISOR: u32 = 5;
const LOOT_COINS: u32 = 50;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    won: BTreeSet<LevelId>,
    /// The most that each level of the adventure has earned.
    leaves: BTreeMap<LevelId, u8>,
    /// Those that have been won only under a pack or with a cheat, which the leaderboard does not count.
    unranked: BTreeSet<LevelId>,
    all_open: bool,
    /// Anywhere but in the sandbox, and for good.
    cheated: bool,
    pub games_played: u32,
    /// For the leaderboard, so none that was done under a pack or with a cheat.
    pub daily_quests_done: u32,
    pub other_quests_done: u32,
    pub best_meowpoints: u32,
    /// Survived in one run of the Long Year.
    pub best_months: u32,
    /// Days with a scored game whose prizes have not been settled, and the best score of each.
    pub unsettled: BTreeMap<NaiveDate, u32>,
}

/// Whether a game may set a record.
pub(super) fn is_ranked(has_cheated: bool) -> bool {
    Pack::current().is_built_in() && !has_cheated
}

impl Progress {
    pub fn note_game(&mut self) {
        self.games_played = self.games_played.saturating_add(1);
    }

    pub fn note_cheat(&mut self) {
        self.cheated = true;
    }

    /// Only a cheat opens everything, and that is the one trace of any that the release kept.
    pub fn has_cheated(&self) -> bool {
        self.cheated || self.all_open
    }

    /// The first level of the adventure that is still to be won.
    pub fn next_in_story(&self) -> Option<LevelId> {
        LevelId::story().find(|&id| !self.is_won(id))
    }

    pub fn is_won(&self, id: LevelId) -> bool {
        self.won.contains(&id)
    }

    pub fn leaves(&self, id: LevelId) -> u8 {
        self.leaves.get(&id).copied().unwrap_or(0)
    }

    pub fn leaves_in(&self, place: PlaceId) -> u32 {
        place.levels().map(|id| u32::from(self.leaves(id))).sum()
    }

    /// A level is opened by a win of the one before it or of any after it; an optional one, by its place's leaves.
    pub fn is_open(&self, id: LevelId) -> bool {
        match (id, id.level().needs_leaves) {
            _ if self.all_open || self.is_won(id) => true,
            (LevelId::Story(place, _), Some(needed)) => self.leaves_in(place) >= needed.into(),
            (LevelId::Story(..), None) => {
                id.previous().is_none_or(|before| self.story_won().any(|won| won >= before))
            }
            _ => id.previous().is_none_or(|before| self.is_won(before)),
        }
    }

    pub fn story_won(&self) -> impl Iterator<Item = LevelId> {
        LevelId::story().filter(|&id| self.is_won(id))
    }

    pub(super) fn ranked_wins(&self) -> impl Iterator<Item = LevelId> {
        self.won.difference(&self.unranked).copied()
    }

    pub(super) fn count_quest(&mut self, page: QuestPage, has_cheated: bool) {
        let done =
            if page == QuestPage::Daily { &mut self.daily_quests_done } else { &mut self.other_quests_done };
        *done = done.saturating_add(is_ranked(has_cheated).into());
    }

    /// Says whether it is the level's first win.
    fn mark_won(&mut self, id: LevelId, has_cheated: bool) -> bool {
        let is_first = self.won.insert(id);
        if !is_ranked(has_cheated) {
            self.unranked.extend(is_first.then_some(id));
        } else if (self.unranked.remove(&id) || is_first) && LevelId::story().any(|story| story == id) {
            self.count_quest(QuestPage::Story, has_cheated);
        }
        is_first
    }
}

impl Player {
    /// Marks a level won and pays for it.
    pub fn win(&mut self, id: LevelId, leaves: u8, dice: &mut Dice) -> Vec<Gain> {
        self.win_as(id, leaves, false, dice)
    }

    /// A win with a cheat pays and opens as much as any other, and sets no record.
    pub fn win_as(&mut self, id: LevelId, leaves: u8, has_cheated: bool, dice: &mut Dice) -> Vec<Gain> {
        let reward = &id.level().reward;
        let locked: Vec<LevelId> = LevelId::all().filter(|&other| !self.progress.is_open(other)).collect();
        if matches!(id, LevelId::Story(..)) {
            self.progress.leaves.insert(id, leaves.max(self.progress.leaves(id)));
        }
        let is_first = self.progress.mark_won(id, has_cheated);
        let share = |amount: u32| if is_first { amount } else { amount / REPEAT_DIVISOR };
        let mut gains = Vec::from_iter((reward.coins > 0).then_some(Gain::Coins(share(reward.coins))));
        gains.extend(self.random_packets(share(reward.packets), dice));
        if is_first {
            gains.extend((reward.gems > 0).then_some(Gain::Gems(reward.gems)));
        }
        // At any win, since one carried over from an earlier release paid no plant.
        gains.extend(
            reward.plants.iter().filter(|&&plant| !self.plants.owns(plant)).map(|&plant| Gain::Plant(plant)),
        );
        for opened in locked.into_iter().filter(|&other| other > id && self.progress.is_open(other)) {
            self.news.add(Topic::Level(opened));
        }
        gains.into_iter().map(|gain| self.gain(gain)).collect()
    }

    pub fn take_loot(&mut self, loot: Loot) -> Gain {
        self.gain(match loot {
            Loot::Gem => Gain::Gems(1),
            Loot::Pot if self.greenhouse.locked_pots() > 0 => Gain::Pots(1),
            Loot::Pot | Loot::Coins => Gain::Coins(LOOT_COINS),
        })
    }

    pub fn unlock_all(&mut self) {
        self.progress.all_open = true;
        for plant in PlantId::collection() {
            self.gain(Gain::Plant(plant));
        }
        for machine in MachineId::collection() {
            self.meet(machine);
        }
    }
}
