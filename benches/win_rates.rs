//! Prints the built-in player's wins by level, place and skill, for `docs/balance.md`.
//!
//! `cargo bench --bench win_rates -- lido average 101..120 d5` keeps to the levels whose ids hold a word, to some
//! skills, to a range of seeds, and to a difficulty. Each is optional, and they come in any order.
//! `pair` seats two such players together, `upgraded` raises their plants to the top level, and `pack=DIR` tries a
//! pack's changes without a rebuild.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use cpu_time::ThreadTime;
use lastlawn::bot::{Skill, Trial};
use lastlawn::content::{LevelId, MAX_PLANT_LEVEL, NORMAL_DIFFICULTY, Named, Pack};
use lastlawn::store::read_pack_folder;

struct Request {
    words: Vec<String>,
    skills: Vec<Skill>,
    seeds: RangeInclusive<u64>,
    difficulty: u8,
    is_pair: bool,
    plant_level: u8,
}

impl Request {
    fn from_args() -> Self {
        let mut request = Self {
            words: vec![],
            skills: vec![],
            seeds: 1..=20,
            difficulty: NORMAL_DIFFICULTY,
            is_pair: false,
            plant_level: 1,
        };
        for arg in std::env::args().skip(1).filter(|arg| !arg.starts_with('-')) {
            let range =
                arg.split_once("..").and_then(|(from, to)| Some(from.parse().ok()?..=to.parse().ok()?));
            if let Some(seeds) = range {
                request.seeds = seeds;
            } else if let Some(folder) = arg.strip_prefix("pack=") {
                assert!(Pack::load(read_pack_folder(folder.as_ref()).unwrap()).unwrap().install());
            } else if arg == "pair" {
                request.is_pair = true;
            } else if arg == "upgraded" {
                request.plant_level = MAX_PLANT_LEVEL;
            } else if let Some(difficulty) = arg.strip_prefix('d').and_then(|digit| digit.parse().ok()) {
                request.difficulty = difficulty;
            } else if let Some(skill) = Skill::all().find(|skill| skill.name() == arg) {
                request.skills.push(skill);
            } else {
                request.words.push(arg);
            }
        }
        if request.skills.is_empty() {
            request.skills = Skill::all().collect();
        }
        request
    }

    /// A whole id names that level alone, so that `lido-1` leaves out `lido-10`.
    fn wants(&self, id: LevelId) -> bool {
        let is_id = |word: &str| LevelId::all().any(|id| id.name() == word);
        let fits = |word: &String| if is_id(word) { id.name() == word } else { id.name().contains(word) };
        self.words.is_empty() || self.words.iter().any(fits)
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: u32,
    wins: u32,
    stalls: u32,
    leaves: u32,
    seconds: i32,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (games, wins) = (f64::from(self.games.max(1)), f64::from(self.wins));
        let (minutes, leaves) =
            (f64::from(self.seconds) / 60.0 / games, f64::from(self.leaves) / wins.max(1.0));
        write!(f, "{:3.0}% | {minutes:4.1} | {leaves:.1}", 100.0 * wins / games)?;
        if self.stalls > 0 { write!(f, " ({} stalled)", self.stalls) } else { Ok(()) }
    }
}

fn print_row(name: &str, tallies: &[Tally]) {
    println!("| {name:18} |{}", tallies.iter().map(|tally| format!(" {tally} |")).collect::<String>());
}

fn main() {
    let request = Request::from_args();
    let count = request.skills.len();
    let heads: String =
        request.skills.iter().map(|skill| format!(" {} | minutes | leaves |", skill.name())).collect();
    println!("| level |{heads}\n| --- |{}", " ---: |".repeat(3 * count));
    let (mut places, mut costs) = (BTreeMap::new(), vec![(0.0, 0_u32); count]);
    for id in LevelId::all().filter(|&id| request.wants(id)) {
        let mut tallies = vec![Tally::default(); count];
        for (column, &skill) in request.skills.iter().enumerate() {
            let mut trial =
                Trial { is_pair: request.is_pair, ..Trial::new(id, skill).at_difficulty(request.difficulty) };
            trial.owned.values_mut().for_each(|level| *level = request.plant_level);
            // The choice is the same for every seed, so it is made once, and its time is added to each game's.
            let start = ThreadTime::now();
            trial.chosen = Some(trial.choose(&mut || true));
            let choosing = start.elapsed();
            for seed in request.seeds.clone() {
                let start = ThreadTime::now();
                let game = trial.play(seed);
                costs[column] =
                    (costs[column].0 + (choosing + start.elapsed()).as_secs_f64(), costs[column].1 + 1);
                let place = match id {
                    LevelId::Story(place, _) if !id.is_optional() => Some(
                        &mut places.entry(place).or_insert_with(|| vec![Tally::default(); count])[column],
                    ),
                    _ => None,
                };
                for tally in place.into_iter().chain([&mut tallies[column]]) {
                    tally.games += 1;
                    tally.wins += u32::from(game.is_won);
                    tally.stalls += u32::from(game.outcome.is_none());
                    tally.leaves += u32::from(game.is_won) * u32::from(game.leaves.count());
                    tally.seconds += game.time.whole_secs();
                }
            }
        }
        print_row(id.name(), &tallies);
    }
    places.iter().for_each(|(place, tallies)| print_row(place.title(), tallies));
    println!();
    for (skill, (seconds, games)) in request.skills.iter().zip(costs) {
        println!("{}: {:.3} CPU-seconds a game", skill.name(), seconds / f64::from(games.max(1)));
    }
}
