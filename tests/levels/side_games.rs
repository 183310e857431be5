//! A quick sample of the figures on the side games and the scored game in `docs/balance.md`.

use std::ops::RangeInclusive;

use lastlawn::bot::{Played, Skill, Trial};
use lastlawn::content::{GameId, LevelId, Named};

use crate::side_trials::*;

/// The first of those of the published table.
const SEEDS: RangeInclusive<u64> = 9001..=9004;

fn levels(game: &str) -> impl Iterator<Item = LevelId> {
    GameId::parse(game).unwrap().levels()
}

fn percent_won(levels: impl Iterator<Item = LevelId>, play: impl Fn(LevelId, u64) -> Played) -> usize {
    let games: Vec<Played> =
        levels.flat_map(|id| SEEDS.map(move |seed| (id, seed))).map(|it| play(it.0, it.1)).collect();
    assert!(games.iter().all(|game| game.outcome.is_some()), "a game stalled");
    games.iter().filter(|game| game.is_won).count() * 100 / games.len()
}

fn by(skill: Skill) -> impl Fn(LevelId, u64) -> Played {
    move |id, seed| Trial::new(id, skill).play(seed)
}

fn fifth(game: GameId) -> impl Iterator<Item = LevelId> {
    game.levels().skip(4)
}

#[test]
fn the_expert_wins_the_fifth_level_of_each_game_and_the_novice_loses_most() {
    for game in GameId::all() {
        let id = fifth(game).next().unwrap();
        assert!(SEEDS.take(2).any(|seed| by(Skill::Expert)(id, seed).is_won), "{game}");
        assert!(percent_won(fifth(game), by(Skill::Novice)) < 50, "{game}");
    }
}

#[test]
fn a_reader_of_the_counts_wins_twice_as_often_as_a_random_opener() {
    let reader = percent_won(levels("lost-property"), by(Skill::Average));
    let random = percent_won(levels("lost-property"), |id, seed| without_the_twist(id).play(seed));
    assert!(reader >= 70 && reader >= 2 * random, "{reader}% against {random}%");
}

#[test]
fn opening_every_parcel_at_once_loses() {
    assert_eq!(percent_won(levels("lost-property"), opened_at_once), 0);
}

#[test]
fn night_shift_is_harder_at_a_higher_difficulty() {
    let [easy, hard] = [1, 5].map(|difficulty| {
        let play = |id, seed| Trial::new(id, Skill::Average).at_difficulty(difficulty).play(seed);
        percent_won(levels("night-shift").skip(3), play)
    });
    assert!(easy >= hard + 25, "{easy}% against {hard}%");
}

#[test]
fn overgrown_is_lost_by_a_player_who_leaves_the_captures_unplanted() {
    let later = || levels("overgrown").skip(3);
    let blind = percent_won(later(), |id, seed| without_the_twist(id).play(seed));
    assert!(blind <= 25 && percent_won(later(), by(Skill::Average)) >= 50, "{blind}%");
}

#[test]
fn the_expert_scores_twice_what_the_novice_does() {
    let [novice, expert] = [Skill::Novice, Skill::Expert]
        .map(|skill| SEEDS.take(2).map(|day| scored(skill, day).total()).sum::<u32>());
    assert!(novice > 0 && expert >= 2 * novice, "{expert} against {novice}");
}
