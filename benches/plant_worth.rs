//! Looks for a level in which the expert does better with each plant than without it, for `docs/balance.md`.
//!
//! The average player, who is quick, picks the likeliest level. The expert then plays it on other seeds.
//! `cargo bench --bench plant_worth -- yew ivy 5` keeps to some plants, and gives the expert five seeds.

use std::collections::BTreeMap;
use std::ops::Range;

use lastlawn::bot::{Played, Skill, Trial, choose_seeds, plants_by};
use lastlawn::content::{LevelId, Named, PlantId};

const SCOUTING: Range<u64> = 1..2;
const FIRST_EXPERT_SEED: u64 = 101;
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

/// Total scores already known, since many plants share the games without them.
#[derive(Default)]
struct Scores(BTreeMap<(LevelId, &'static str, Vec<PlantId>), i32>);

impl Scores {
    /// What a plant adds, in the last slot, to the seeds that the average player would take if it did not exist.
    fn gain(&mut self, plant: PlantId, id: LevelId, skill: Skill, seeds: Range<u64>) -> i32 {
        let mut trial = Trial::new(id, skill);
        trial.owned.remove(&plant);
        let mut without = choose_seeds(&trial.level, &trial.owned, Skill::Average);
        without.truncate(7);
        trial.owned.insert(plant, 1);
        let mut total = |chosen: Vec<PlantId>| {
            *self.0.entry((id, skill.name(), chosen.clone())).or_insert_with(|| {
                let trial = Trial { chosen: Some(chosen), ..trial.clone() };
                seeds.clone().map(|seed| score(&trial.play(seed))).sum()
            })
        };
        total([&without[..], &[plant]].concat()) - total(without)
    }
}

fn levels_for(plant: PlantId) -> Vec<LevelId> {
    let is_free = |id: &LevelId| id.level().choice().is_some_and(|choice| *choice == Default::default());
    let first = LevelId::story().find(|&id| plants_by(id).contains_key(&plant));
    LevelId::story().filter(is_free).skip(3).step_by(STRIDE).chain(first.filter(is_free)).collect()
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let named: Vec<PlantId> = args.iter().filter_map(|arg| PlantId::parse(arg).ok()).collect();
    let games: u64 = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(2);
    let (mut scores, mut failed) = (Scores::default(), Vec::new());
    println!("| plant | level | gain a game |\n| --- | --- | ---: |");
    for plant in PlantId::collection().filter(|plant| named.is_empty() || named.contains(plant)) {
        let scouted = |&id: &LevelId| scores.gain(plant, id, Skill::Average, SCOUTING);
        let Some(id) = levels_for(plant).into_iter().max_by_key(scouted) else { continue };
        let gain = scores.gain(plant, id, Skill::Expert, FIRST_EXPERT_SEED..FIRST_EXPERT_SEED + games);
        println!("| {plant} | {} | {} |", id.name(), gain / games.max(1) as i32);
        failed.extend((gain <= 0).then_some(plant.name()));
    }
    println!("\nNo gain was found for {}: {}", failed.len(), failed.join(", "));
}
