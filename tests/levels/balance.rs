//! A quick form of the table in `docs/balance.md`.

use lastlawn::battle::Battle;
use lastlawn::content::{Chapter, LevelId, Minigame, Named, Time};

use crate::trial::{Player, games, is_won};

fn wins(games: &[Battle]) -> usize {
    games.iter().filter(|battle| is_won(battle)).count()
}

#[test]
fn the_bot_wins_every_solo_level_on_eight_seeds_in_ten() {
    for id in LevelId::all().filter(|&id| id != LevelId::Versus) {
        let won = wins(&games(id, Player::Bot, 3, 10));
        assert!(won >= 8, "{id} was won {won} times in 10");
    }
}

#[test]
fn a_slow_player_wins_the_first_level_in_about_three_minutes_with_every_mower() {
    for battle in games(LevelId::Story(Chapter::Egypt, 1), Player::Slow, 3, 10) {
        assert!(is_won(&battle) && battle.mowers_left() == 5);
        assert!((Time::secs(150)..=Time::secs(240)).contains(&battle.now()), "took {} s", battle.now());
    }
}

#[test]
fn doing_nothing_loses_the_adventure_and_wins_nothing() {
    for id in LevelId::all() {
        for battle in games(id, Player::Idle, 3, 2) {
            assert!(!is_won(&battle), "{id}");
            // Vases and brains wait for the player's first move.
            let waits = matches!(id, LevelId::Minigame(Minigame::Vasebreaker | Minigame::IZombie, _));
            assert_eq!(battle.outcome().is_none(), waits, "{id}");
        }
    }
}

#[test]
fn sunflowers_and_peashooters_alone_lose_most_levels_after_egypt() {
    let later = LevelId::story().skip(Chapter::LEVELS.into());
    let lost = later.filter(|&id| wins(&games(id, Player::PeasOnly, 3, 5)) <= 2).count();
    assert!(lost >= 8, "only {lost} of 12");
}

#[test]
fn each_level_of_a_mini_game_takes_a_greater_toll_than_the_last() {
    for game in Minigame::all() {
        // A horde's toll is the time that it needs. A garden's is its plants, its mowers and its house.
        let toll = |battle: &Battle| match game {
            Minigame::IZombie => battle.now().whole_secs() as usize,
            _ => {
                battle.plants_lost() as usize
                    + 5 * (5 - battle.mowers_left())
                    + 25 * usize::from(!is_won(battle))
            }
        };
        let tolls: Vec<usize> =
            game.levels().map(|id| games(id, Player::Slow, 4, 10).iter().map(toll).sum()).collect();
        assert!(tolls.is_sorted_by(|easier, harder| easier < harder), "{game}: {tolls:?}");
    }
}

#[test]
fn versus_is_even() {
    let won = wins(&games(LevelId::Versus, Player::Bot, 3, 100));
    assert!((35..=65).contains(&won), "the plants won {won} of 100");
}

#[test]
fn no_level_stalls_at_either_end_of_the_difficulty_range() {
    for id in LevelId::all() {
        for difficulty in [1, 5] {
            let stalled =
                games(id, Player::Bot, difficulty, 3).iter().position(|battle| battle.outcome().is_none());
            assert_eq!(stalled, None, "{id} at difficulty {difficulty}");
        }
    }
}
