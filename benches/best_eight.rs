//! Searches for the eight seeds with which the average player wins most of the last 40 levels, for `docs/balance.md`.
//!
//! It starts from the plants named, if any, and keeps to those that the adventure has given by then, unless told `all`.

use std::cmp::Reverse;
use std::ops::Range;

use lastlawn::bot::{Skill, Trial, choose_seeds, plants_by};
use lastlawn::content::{LevelId, Named, PlantId};

const SCOUTING: Range<u64> = 101..102;
const CHOOSING: Range<u64> = 102..107;
/// The search flatters its winner, so the figure comes from other seeds.
const REPORTING: Range<u64> = 9001..9021;
const SHORTLIST: usize = 8;

fn last_forty() -> impl Iterator<Item = LevelId> {
    LevelId::story().skip(20)
}

/// Percent of games won. A level that supplies its own seeds is played with those.
fn wins(plants: &[PlantId], seeds: Range<u64>) -> usize {
    let won = |id: LevelId| {
        let mut trial = Trial::new(id, Skill::Average);
        if trial.level.choice().is_some() {
            trial.owned = plants.iter().map(|&plant| (plant, 1)).collect();
        }
        seeds.clone().filter(|&seed| trial.play(seed).is_won).count()
    };
    100 * last_forty().map(won).sum::<usize>() / (last_forty().count() * seeds.count())
}

fn best(sets: impl Iterator<Item = Vec<PlantId>>) -> (usize, Vec<PlantId>) {
    sets.map(|set| (wins(&set, CHOOSING), set)).max().unwrap()
}

/// Drops the plant that is least missed, and adds the one that helps most.
fn swap_one(eight: &[PlantId], pool: &[PlantId]) -> (usize, Vec<PlantId>) {
    let without = |index| [&eight[..index], &eight[index + 1..]].concat();
    let (_, seven) = best((0..eight.len()).map(without));
    let others = pool.iter().filter(|plant| !eight.contains(plant));
    let mut sets: Vec<_> = others.map(|&plant| [&seven[..], &[plant]].concat()).collect();
    sets.sort_by_cached_key(|set| Reverse(wins(set, SCOUTING)));
    best(sets.into_iter().take(SHORTLIST))
}

fn main() {
    let first = last_forty().next().unwrap();
    let is_all = std::env::args().any(|arg| arg == "all");
    let given = plants_by(first);
    let pool: Vec<_> = PlantId::collection().filter(|plant| is_all || given.contains_key(plant)).collect();
    let mut eight: Vec<_> = std::env::args().skip(1).filter_map(|arg| PlantId::parse(&arg).ok()).collect();
    if eight.is_empty() {
        eight = choose_seeds(first.level(), &given, Skill::Average);
    }
    let mut won = wins(&eight, CHOOSING);
    loop {
        let names: Vec<_> = eight.iter().map(|plant| plant.key()).collect();
        println!("{}: {won}% in the search, {}% on other seeds", names.join(" "), wins(&eight, REPORTING));
        match swap_one(&eight, &pool) {
            (more, better) if more > won => (won, eight) = (more, better),
            _ => break,
        }
    }
}
