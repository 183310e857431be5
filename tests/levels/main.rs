//! The built-in levels, and the built-in player that proves them winnable.

mod autoplay;
mod balance;
mod bosses;
mod bot;
mod campaign;
mod codes;
mod editing;
mod files;
mod replay_files;
mod replays;
mod rule_trials;
mod side_games;
mod side_trials;
mod two_rules;
mod year;
