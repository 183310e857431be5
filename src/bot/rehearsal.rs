//! The expert's way of choosing seeds: it plays the level through with one choice after another.

use std::cmp::Reverse;

use super::choice::Chooser;
use super::{Habits, Played, Skill, Trial};
use crate::content::PlantId;

/// How many fighting plants it tries alone, and how many of the best of those it then tries together.
const SCOUTED: usize = 26;
const SHORTLIST: usize = 8;
const MOST_FIGHTERS: usize = 3;
/// The best few choices, and its usual one, each get this many more games.
const FINALISTS: usize = 3;
const FINALS: u64 = 3;
const WIN: i32 = 1000;
const GOOSE: i32 = 40;

struct Rehearsal<'a> {
    trial: Trial,
    go_on: &'a mut dyn FnMut() -> bool,
    is_called_off: bool,
}

impl Trial {
    /// The seeds that its player takes. The expert's rehearsals ask before every tick whether to go on.
    pub fn choose(&self, go_on: &mut dyn FnMut() -> bool) -> Vec<PlantId> {
        let Some(rules) = self.level.choice() else { return Vec::new() };
        let chooser = Chooser::new(&self.level, rules.clone(), &self.owned, self.habits);
        if self.habits.looks_ahead { best_rehearsed(self, &chooser, go_on) } else { chooser.usual(|_| 1.0) }
    }
}

fn best_rehearsed(trial: &Trial, chooser: &Chooser, go_on: &mut dyn FnMut() -> bool) -> Vec<PlantId> {
    let habits = Habits { pause: Skill::Average.habits().pause, looks_ahead: false, ..trial.habits };
    let mut rehearsal =
        Rehearsal { trial: Trial { habits, is_pair: false, ..trial.clone() }, go_on, is_called_off: false };
    let usual = chooser.usual(|_| 1.0);
    let to_beat = rehearsal.finals(&usual);
    if to_beat >= FINALS as i32 * (WIN + GOOSE * trial.level.rows) {
        return usual;
    }
    let mut tried = rehearsal.scout(chooser);
    tried.sort_by_key(|(score, _)| Reverse(*score));
    let finalists = tried.into_iter().take(FINALISTS).map(|(_, chosen)| (rehearsal.finals(&chosen), chosen));
    // The last wins a tie.
    finalists.chain([(to_beat, usual)]).max_by_key(|it| it.0).map(|it| it.1).unwrap_or_default()
}

impl Rehearsal<'_> {
    /// Builds up a team, by adding whichever plant does best beside those that it has. Gives every choice tried.
    fn scout(&mut self, chooser: &Chooser) -> Vec<(i32, Vec<PlantId>)> {
        let (mut team, mut others, mut tried) = (Vec::new(), chooser.fighters(SCOUTED), Vec::new());
        while team.len() < MOST_FIGHTERS && !others.is_empty() {
            others.sort_by_cached_key(|&other| {
                let chosen = chooser.around(&[&team[..], &[other]].concat());
                let score = self.play(&chosen, FINALS);
                if tried.iter().all(|(_, known)| *known != chosen) {
                    tried.push((score, chosen));
                }
                Reverse(score)
            });
            team.push(others.remove(0));
            others.truncate(SHORTLIST);
        }
        tried
    }

    fn finals(&mut self, chosen: &[PlantId]) -> i32 {
        (0..FINALS).map(|game| self.play(chosen, game)).sum()
    }

    /// Scores a game whose dice no real one is likely to have.
    fn play(&mut self, chosen: &[PlantId], game: u64) -> i32 {
        if self.is_called_off {
            return 0;
        }
        self.trial.chosen = Some(chosen.to_vec());
        score(&self.trial.play_while(u64::MAX - game, &mut || {
            self.is_called_off = !(self.go_on)();
            !self.is_called_off
        }))
    }
}

/// A win is better for the geese and the green that it leaves, and a loss for how near it came.
fn score(game: &Played) -> i32 {
    let view = game.battle.view();
    if game.is_won {
        return WIN + GOOSE * view.geese() as i32 + i32::from(game.leaves.green) / 4;
    }
    let lasted = game.time.whole_secs().min(WIN / 2);
    match view.boss() {
        Some(boss) => WIN / 2 - WIN / 2 * boss.health / boss.stats.health + lasted / 2,
        None => {
            lasted + view.progress.map_or(0, |it| (300.0 * it.done as f32 / it.needed.max(1) as f32) as i32)
        }
    }
}
