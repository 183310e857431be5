//! Looks for a level in which the expert does better with each plant than without it, for `docs/balance.md`.
//!
//! The expert ranks the levels without looking ahead, which is quick. Then it plays the likeliest in turn,
//! until a gain on one set of seeds holds on a second.
//! `cargo bench --bench plant_worth -- yew ivy 5` keeps to some plants, scouts every level for them on more seeds, and
//! gives the expert five seeds a set.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use lastlawn::bot::{Played, Skill, Trial, choose_seeds, plants_by};
use lastlawn::content::{LevelId, Named, PlantId};

/// The first seeds of the expert's two sets.
const FINDING: u64 = 101;
const CONFIRMING: u64 = 201;
const MOST_LEVELS_TRIED: usize = 5;
/// Of the levels with a free choice, one in this many is scouted, and so is the one after a plant is given.
const STRIDE: usize = 7;

/// A win counts most, then the geese left, then the plants kept. A loss is better for coming later.
fn score(game: &Played) -> i32 {
    let view = game.battle.view();
    if game.is_won {
        1000 + 50 * view.geese() as i32 - view.plants_lost as i32
    } else {
        game.time.whole_secs()
    }
}

/// Total scores already known, by level, first seed and choice, since many plants share the games without them.
#[derive(Default)]
struct Scores(BTreeMap<(LevelId, u64, Vec<PlantId>), i32>);

impl Scores {
    /// What a plant adds, in the last slot, to the seeds that the average player would take if it did not exist.
    fn gain(&mut self, plant: PlantId, id: LevelId, looks_ahead: bool, seeds: Range<u64>) -> i32 {
        let mut trial = Trial::new(id, Skill::Expert);
        trial.habits.looks_ahead = looks_ahead;
        trial.owned.remove(&plant);
        let mut without = choose_seeds(&trial.level, &trial.owned, Skill::Average);
        without.truncate(7);
        trial.owned.insert(plant, 1);
        let mut total = |chosen: Vec<PlantId>| {
            *self.0.entry((id, seeds.start, chosen.clone())).or_insert_with(|| {
                let trial = Trial { chosen: Some(chosen), ..trial.clone() };
                seeds.clone().map(|seed| score(&trial.play(seed))).sum()
            })
        };
        total([&without[..], &[plant]].concat()) - total(without)
    }
}

fn levels_for(plant: PlantId, stride: usize) -> Vec<LevelId> {
    let is_free = |id: &LevelId| id.level().choice().is_some_and(|choice| *choice == Default::default());
    let first = LevelId::story().find(|&id| plants_by(id).contains_key(&plant));
    LevelId::story().filter(is_free).skip(3).step_by(stride).chain(first.filter(is_free)).collect()
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let named: Vec<PlantId> = args.iter().filter_map(|arg| PlantId::parse(arg).ok()).collect();
    let games: u64 = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(2);
    let (stride, scouting) = if named.is_empty() { (STRIDE, 1..2) } else { (1, 1..11) };
    let (mut scores, mut failed) = (Scores::default(), Vec::new());
    println!(
        "| plant | level | levels tried | gain a game, on the second set |\n| --- | --- | ---: | ---: |"
    );
    for plant in PlantId::collection().filter(|plant| named.is_empty() || named.contains(plant)) {
        let mut levels = levels_for(plant, stride);
        levels.sort_by_cached_key(|&id| Reverse(scores.gain(plant, id, false, scouting.clone())));
        let found = levels.into_iter().zip(1..=MOST_LEVELS_TRIED).find_map(|(id, tried)| {
            let mut gain =
                |first| Some(scores.gain(plant, id, true, first..first + games)).filter(|&gain| gain > 0);
            Some((id, tried, gain(FINDING).and_then(|_| gain(CONFIRMING))?))
        });
        match found {
            Some((id, tried, gain)) => {
                println!("| {plant} | {} | {tried} | {:.1} |", id.name(), gain as f32 / games as f32)
            }
            None => failed.push(plant.name()),
        }
    }
    println!("\nNo gain was found for {}: {}", failed.len(), failed.join(", "));
}
