//! The built-in levels, and the built-in player that proves them winnable.

mod autoplay;
mod balance;
mod bot;
mod files;
mod rule_trials;
mod trial;
mod two_rules;
