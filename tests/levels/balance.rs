//! A quick sample of the adventure's figures in `docs/balance.md`.

use std::ops::RangeInclusive;

use lastlawn::battle::{Battle, Order};
use lastlawn::bot::{Played, Skill, Trial};
use lastlawn::content::{LevelId, MAX_PLANT_LEVEL, Named, PlaceId, PlantId, Side, Time};

/// Those of the published table. None was used in tuning.
const SEEDS: RangeInclusive<u64> = 9001..=9010;

fn levels_of(places: RangeInclusive<usize>) -> impl Iterator<Item = LevelId> {
    LevelId::story().take(places.end() * 10).skip((places.start() - 1) * 10)
}

fn games(trials: impl Iterator<Item = Trial>, seeds: RangeInclusive<u64>) -> Vec<Played> {
    let play = |trial: Trial| seeds.clone().map(move |seed| trial.play(seed));
    let games: Vec<_> = trials.flat_map(play).collect();
    assert!(games.iter().all(|game| game.outcome.is_some()), "a game stalled");
    games
}

fn percent_won(games: &[Played]) -> usize {
    games.iter().filter(|game| game.is_won).count() * 100 / games.len()
}

#[track_caller]
fn check_curve(skill: Skill, targets: [RangeInclusive<usize>; 4]) -> Vec<Played> {
    let check = |(places, target): (RangeInclusive<usize>, RangeInclusive<usize>)| {
        let games = games(levels_of(places.clone()).map(|id| Trial::new(id, skill)), SEEDS);
        let won = percent_won(&games);
        assert!(target.contains(&won), "{won}% in places {places:?}");
        games
    };
    [1..=1, 2..=3, 4..=5, 6..=6].into_iter().zip(targets).flat_map(check).collect()
}

#[test]
fn the_novice_gets_through_the_first_place_and_little_more() {
    check_curve(Skill::Novice, [50..=100, 10..=50, 0..=19, 0..=9]);
    assert!(
        percent_won(&games(levels_of(1..=1).take(3).map(|id| Trial::new(id, Skill::Novice)), SEEDS)) >= 90
    );
}

#[test]
fn the_average_player_wins_less_as_the_places_go_by_in_games_of_three_to_six_minutes() {
    let games = check_curve(Skill::Average, [90..=100, 65..=90, 45..=75, 25..=60]);
    let mut times: Vec<Time> = games.iter().filter(|game| game.is_won).map(|game| game.time).collect();
    times.sort();
    assert!(times[times.len() / 4] >= Time::secs(180) && times[times.len() * 9 / 10] <= Time::secs(360));
}

#[test]
fn at_difficulty_1_the_novice_wins_half_of_every_place() {
    for (number, place) in (1..).zip(PlaceId::all()) {
        let trials = levels_of(number..=number).map(|id| Trial::new(id, Skill::Novice).at_difficulty(1));
        let won = percent_won(&games(trials, 9001..=9001));
        assert!(won >= 50, "{won}% of {place}");
    }
}

#[test]
fn at_difficulty_5_the_expert_beats_the_first_boss_with_no_upgrade() {
    let trial = Trial::new(levels_of(1..=1).last().unwrap(), Skill::Expert).at_difficulty(5);
    assert!(SEEDS.take(3).any(|seed| trial.play(seed).is_won));
}

#[test]
fn at_difficulty_5_the_expert_beats_the_last_three_bosses_with_upgraded_plants() {
    for id in levels_of(4..=6).filter(|id| id.level().boss.is_some()) {
        let mut trial = Trial::new(id, Skill::Expert).at_difficulty(5);
        trial.owned.values_mut().for_each(|level| *level = MAX_PLANT_LEVEL);
        assert!(trial.play(9001).is_won, "{id}");
    }
}

#[test]
fn at_difficulty_5_the_expert_can_win_every_fifth_level_with_no_upgrade() {
    for id in LevelId::story().skip(4).step_by(5) {
        let mut trial = Trial::new(id, Skill::Expert).at_difficulty(5);
        trial.chosen = Some(trial.choose(&mut || true));
        assert!(SEEDS.into_iter().any(|seed| trial.play(seed).is_won), "{id}");
    }
}

/// The percent of the last 40 levels that the average player wins with no other seeds, wherever it has a choice.
fn percent_won_with(plants: &[&str], seeds: RangeInclusive<u64>) -> usize {
    let trials = levels_of(3..=6).map(|id| {
        let trial = Trial::new(id, Skill::Average);
        let owned = plants.iter().map(|key| (PlantId::parse(key).unwrap(), 1)).collect();
        if id.level().choice().is_some() { Trial { owned, ..trial } } else { trial }
    });
    percent_won(&games(trials, seeds))
}

#[test]
fn strong_choices_of_eight_seeds_win_at_most_two_thirds_of_the_last_forty_levels() {
    for eight in [
        "daisy box nettle mimosa ribwort bramble balsam rubber-plant",
        "daisy evening-primrose box squirting-cucumber horse-chestnut nettle reed inkcap",
        "daisy evening-primrose box cotton-grass earthstar ribwort skunk-cabbage witch-hazel",
        "daisy evening-primrose buttercup balsam mimosa pitcher-plant ribwort bramble",
        "daisy evening-primrose buttercup bindweed bramble gorse nettle ribwort",
    ] {
        let won = percent_won_with(&eight.split(' ').collect::<Vec<_>>(), 9001..=9005);
        assert!(won <= 66, "{eight}: {won}%");
    }
}

#[test]
fn neither_fig_nor_sandbox_tree_carries_the_last_forty_levels_alone() {
    for plant in ["fig", "sandbox-tree"] {
        let won = percent_won_with(
            &["daisy", "evening-primrose", "box", "ribwort", "bittercress", plant],
            9001..=9002,
        );
        assert!(won <= 66, "{plant}: {won}%");
    }
}

#[test]
fn a_player_who_only_starts_the_waves_loses_every_level() {
    let levels = LevelId::all().filter(|id| matches!(id, LevelId::Story(..) | LevelId::Challenge(_)));
    for (id, difficulty) in levels.flat_map(|id| [(id, 1), (id, 3)]) {
        let mut battle = Battle::new(&Trial::new(id, Skill::Novice).at_difficulty(difficulty).setup(1));
        battle.apply(Side::Plants, Order::StartWaves).unwrap();
        while battle.outcome().is_none() && battle.now() < Time::secs(600) {
            battle.tick();
        }
        assert_eq!(battle.outcome().map(|it| it.winner), Some(Side::Machines), "{id} at {difficulty}");
    }
}

#[test]
fn there_is_something_to_plant_as_every_level_starts() {
    for id in LevelId::story() {
        let view = Battle::new(&Trial::new(id, Skill::Average).setup(1)).view();
        assert!(view.cards.iter().any(|card| card.usable.is_ok()), "{id}");
    }
}
