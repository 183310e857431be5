//! Prints the tables on the side games and the scored game in `docs/balance.md`.
//!
//! `cargo bench --bench side_games -- marrow-run 1..10 no-expert pack=DIR` keeps to the levels whose ids hold a word
//! and to a range of seeds, leaves out the slow expert, and tries a pack's levels with no rebuild. Each is optional.

#[path = "../tests/levels/side_trials.rs"]
mod side_trials;

use std::ops::RangeInclusive;

use lastlawn::bot::{Played, Skill, Trial};
use lastlawn::content::{LevelId, Named, Pack, Side};
use lastlawn::player::{Pattern, Scoring};
use lastlawn::store::read_pack_folder;
use side_trials::*;

struct Request {
    words: Vec<String>,
    seeds: RangeInclusive<u64>,
    skills: Vec<Skill>,
}

impl Request {
    fn from_args() -> Self {
        let mut request = Self { words: vec![], seeds: 9001..=9020, skills: Skill::all().collect() };
        for arg in std::env::args().skip(1).filter(|arg| !arg.starts_with('-')) {
            if let Some(folder) = arg.strip_prefix("pack=") {
                assert!(Pack::load(read_pack_folder(folder.as_ref()).unwrap()).unwrap().install());
            } else if let Some((from, to)) = arg.split_once("..") {
                request.seeds = from.parse().unwrap()..=to.parse().unwrap();
            } else if arg == "no-expert" {
                request.skills.retain(|&skill| skill != Skill::Expert);
            } else {
                request.words.push(arg);
            }
        }
        request
    }

    fn wants(&self, id: LevelId) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| id.name().contains(word))
    }

    fn won(&self, play: impl Fn(u64) -> Played) -> String {
        let games: Vec<Played> = self.seeds.clone().map(play).collect();
        let stalls = games.iter().filter(|game| game.outcome.is_none()).count();
        let note = if stalls > 0 { format!(" ({stalls} stalled)") } else { String::new() };
        format!("{}%{note}", games.iter().filter(|game| game.is_won).count() * 100 / games.len())
    }

    fn print_heading(&self, before: &[&str], after: &[&str]) {
        let skills = self.skills.iter().map(|skill| skill.name());
        let heads: Vec<&str> = before.iter().copied().chain(skills).chain(after.iter().copied()).collect();
        println!("| {} |\n| --- |{}", heads.join(" | "), " ---: |".repeat(heads.len() - 1));
    }

    fn print_level(&self, id: LevelId) {
        let won = |trial: Trial| self.won(|seed| trial.play(seed));
        let mut cells: Vec<String> = self.skills.iter().map(|&skill| won(Trial::new(id, skill))).collect();
        cells.push(won(without_the_twist(id)));
        cells.push(
            id.level().parcels.as_ref().map_or(String::new(), |_| self.won(|it| opened_at_once(id, it))),
        );
        cells.extend([1, 5].map(|difficulty| match id.level().solo_side() {
            Side::Machines => won(Trial::new(id, Skill::Average).at_difficulty(difficulty)),
            Side::Plants => String::new(),
        }));
        println!("| {id} | {} |", cells.join(" | "));
    }

    fn print_scores(&self) {
        let play = |&skill| self.seeds.clone().map(|day| scored(skill, day)).collect();
        let runs: Vec<Vec<Scoring>> = self.skills.iter().map(play).collect();
        let print_row = |name: &str, points: &dyn Fn(&Scoring) -> u32| {
            let mean = |runs: &Vec<Scoring>| runs.iter().map(points).sum::<u32>() / runs.len() as u32;
            println!("| {name} |{}", runs.iter().map(|it| format!(" {} |", mean(it))).collect::<String>());
        };
        self.print_heading(&["mean meowpoints"], &[]);
        Pattern::all().for_each(|pattern| print_row(pattern.name(), &|run| run.points(pattern)));
        print_row("in all", &Scoring::total);
    }
}

fn main() {
    let request = Request::from_args();
    request.print_heading(&["level"], &["blind", "all at once", "d1", "d5"]);
    let levels = LevelId::all().filter(|&id| matches!(id, LevelId::Minigame(..)) && request.wants(id));
    levels.for_each(|id| request.print_level(id));
    if request.wants(LevelId::Scored) {
        println!();
        request.print_scores();
    }
}
