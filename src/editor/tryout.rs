//! The three built-in players try a level, each with every plant at level 1 and at the normal difficulty.

use std::collections::BTreeMap;

use crate::bot::{Skill, Trial};
use crate::content::{Level, Named, PlantId, Time};

pub const GAMES_EACH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub is_won: bool,
    /// The last to start.
    pub wave: u32,
    pub time: Time,
}

/// The games that have ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<(Skill, Game)>);

impl Tally {
    pub fn add(&mut self, skill: Skill, game: Game) {
        self.0.push((skill, game));
    }

    pub fn games(&self, skill: Skill) -> Vec<Game> {
        self.0.iter().filter(|it| it.0 == skill).map(|it| it.1).collect()
    }

    pub fn wins(&self, skill: Skill) -> usize {
        self.games(skill).iter().filter(|game| game.is_won).count()
    }

    pub fn is_whole(&self) -> bool {
        Skill::all().all(|skill| self.games(skill).len() == GAMES_EACH)
    }

    /// The middle one of a player's wins by time, or of their losses.
    pub fn typical(&self, skill: Skill, is_won: bool) -> Option<Game> {
        let mut games = self.games(skill);
        games.retain(|game| game.is_won == is_won);
        games.sort_by_key(|game| game.time);
        games.get(games.len() / 2).copied()
    }

    /// How hard the level seems, once all have played.
    pub fn verdict(&self) -> Option<&'static str> {
        let mostly_wins = |skill| self.wins(skill) * 2 > GAMES_EACH;
        self.is_whole().then(|| match () {
            () if mostly_wins(Skill::Novice) => "Gentle: even the novice mostly wins.",
            () if mostly_wins(Skill::Average) => "Fair: it asks for some care.",
            () if mostly_wins(Skill::Expert) => "Hard: it takes an expert.",
            () if Skill::all().any(|skill| self.wins(skill) > 0) => "Severe: it can be won, now and then.",
            () => "None of them won. It may still be possible.",
        })
    }
}

/// The weakest plays first, being the quickest. `go_on` is asked before every tick, and once it says no it must
/// keep to that. The same level always gives the same games.
pub fn try_out(level: &Level, go_on: &mut dyn FnMut() -> bool, mut report: impl FnMut(Skill, Game)) {
    let owned: BTreeMap<PlantId, u8> = PlantId::collection().map(|plant| (plant, 1)).collect();
    for skill in Skill::all() {
        let mut trial = Trial::of(level.clone(), owned.clone(), skill);
        trial.chosen = Some(trial.choose(go_on));
        for seed in 1..=GAMES_EACH as u64 {
            let played = trial.play_while(seed, go_on);
            if !go_on() {
                return;
            }
            report(skill, Game { is_won: played.is_won, wave: played.battle.view().wave, time: played.time });
        }
    }
}
