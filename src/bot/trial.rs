//! Plays a level to its end with no screen, for the expert's rehearsals, tests and benchmarks.

use std::collections::BTreeMap;

use super::{Bot, Habits, Skill, choice};
use crate::battle::{Battle, Chair, Event, Kit, Leaves, Outcome, Setup};
#[cfg(feature = "internals")]
use crate::content::LevelId;
use crate::content::{Level, NORMAL_DIFFICULTY, PlantId, Side, Time};

/// A level still running after this long has stalled.
const TIME_LIMIT: Time = Time::secs(1200);

/// The plants that the adventure has given by the time a level opens, at level 1. A level outside the
/// adventure is open from the start.
#[cfg(feature = "internals")]
pub fn plants_by(id: LevelId) -> BTreeMap<PlantId, u8> {
    let won = LevelId::story().take_while(|&earlier| matches!(id, LevelId::Story(..)) && earlier < id);
    let rewards = won.flat_map(|earlier| earlier.level().reward.plants.iter().copied());
    PlantId::collection().filter(|plant| plant.def().starter).chain(rewards).map(|plant| (plant, 1)).collect()
}

/// A level, and who plays it with what.
#[derive(Clone, Debug)]
pub struct Trial {
    pub level: Level,
    pub owned: BTreeMap<PlantId, u8>,
    pub habits: Habits,
    pub difficulty: u8,
    /// The seeds to take, if the player is not to choose.
    pub chosen: Option<Vec<PlantId>>,
    /// Who sends the machines, in a level for two.
    pub rival: Skill,
    /// Two such players play it together.
    pub is_pair: bool,
}

/// How a game went.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "tests and benchmarks read the rest"))]
pub struct Played {
    /// `None` if it stalled.
    pub outcome: Option<Outcome>,
    pub is_won: bool,
    pub time: Time,
    /// What a win earns, whether or not it was one.
    pub leaves: Leaves,
    /// As it ended.
    pub battle: Battle,
}

impl Trial {
    /// With the plants owned by then, at the normal difficulty.
    #[cfg(feature = "internals")]
    pub fn new(id: LevelId, skill: Skill) -> Self {
        Self::of(id.level().clone(), plants_by(id), skill)
    }

    pub fn of(level: Level, owned: BTreeMap<PlantId, u8>, skill: Skill) -> Self {
        let habits = skill.habits();
        Self {
            level,
            owned,
            habits,
            difficulty: NORMAL_DIFFICULTY,
            chosen: None,
            rival: Skill::Average,
            is_pair: false,
        }
    }

    pub fn at_difficulty(self, difficulty: u8) -> Self {
        Self { difficulty, ..self }
    }

    pub fn setup(&self, seed: u64) -> Setup {
        let chosen = self.chosen.clone().unwrap_or_else(|| self.choose(&mut || true));
        let (difficulty, owned) = (self.difficulty, self.owned.clone());
        let alone = Setup { difficulty, chosen, owned, ..Setup::new(self.level.clone(), seed) };
        if !self.is_pair {
            return alone;
        }
        let chosen = choice::choose_beside(&self.level, &self.owned, &[]);
        let partner = Kit {
            chosen: choice::choose_beside(&self.level, &self.owned, &chosen),
            owned: self.owned.clone(),
        };
        Setup { chosen, partner: Some(partner), ..alone }
    }

    #[cfg(feature = "internals")]
    pub fn play(&self, seed: u64) -> Played {
        self.play_while(seed, &mut || true)
    }

    /// Asks before every tick whether to go on. A game that is stopped has no outcome.
    pub fn play_while(&self, seed: u64, go_on: &mut dyn FnMut() -> bool) -> Played {
        self.finish(Battle::new(&self.setup(seed)), go_on, |_, _| ())
    }

    /// The same from any point of a game, and telling of each event.
    pub fn finish(
        &self,
        mut battle: Battle,
        go_on: &mut dyn FnMut() -> bool,
        mut hear: impl FnMut(&Event, &Battle),
    ) -> Played {
        let side = self.level.solo_side();
        let mut players = vec![Bot::with_habits(side, self.habits)];
        if side == Side::Plants && self.level.horde.is_some() {
            players.push(Bot::new(Side::Machines, self.rival));
        }
        players
            .extend(battle.is_for_two().then(|| Bot::with_habits(Chair::Partner, self.habits).following()));
        while battle.outcome().is_none() && battle.now() < TIME_LIMIT && go_on() {
            for player in &mut players {
                // It gives only orders that it has checked.
                _ = player.next_order(&battle).map(|order| battle.apply(player.chair, order));
            }
            battle.tick();
            battle.take_events().collect::<Vec<_>>().iter().for_each(|event| hear(event, &battle));
        }
        Played::of(battle)
    }
}

impl Played {
    pub fn of(battle: Battle) -> Self {
        let outcome = battle.outcome();
        let is_won = outcome.is_some_and(|outcome| outcome.winner == battle.level().solo_side());
        Self { outcome, is_won, time: battle.now(), leaves: battle.view().leaves, battle }
    }
}
