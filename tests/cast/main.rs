//! The shipped plants and machines, each in a scenario that shows what it is for.
//!
//! A scenario's name starts with its unit's key. Expected values come from the unit's figures, or from a contrast,
//! so that tuning breaks none.

mod baskers;
mod breakers;
mod compost;
mod drifters;
mod hedges;
mod hosts;
mod lawn;
mod machines;
mod places;
mod reach;
mod scenes;
mod seasons;
mod side_games;
mod snares;
mod spitters;
mod stalls;
mod stingers;
mod tools;
mod upgrade_figures;
mod upgrade_powers;

use lastlawn::content::{Class, Kind, Named};

const SCENARIOS: [&str; 11] = [
    include_str!("baskers.rs"),
    include_str!("breakers.rs"),
    include_str!("drifters.rs"),
    include_str!("hedges.rs"),
    include_str!("hosts.rs"),
    include_str!("machines.rs"),
    include_str!("places.rs"),
    include_str!("side_games.rs"),
    include_str!("snares.rs"),
    include_str!("spitters.rs"),
    include_str!("stingers.rs"),
];

/// The longest key wins, so that the Gorse Kettle's scenario does not pass for the Gorse's.
fn subject(test: &str) -> Option<Kind> {
    let starts = |kind: &Kind| test.starts_with(&format!("{}_", kind.key().replace('-', "_")));
    Kind::all().filter(starts).max_by_key(|kind| kind.key().len())
}

#[test]
fn every_unit_but_the_bosses_has_a_scenario() {
    let tests = SCENARIOS.iter().flat_map(|file| file.lines()).filter_map(|line| line.strip_prefix("fn "));
    let shown: Vec<Kind> = tests.filter_map(subject).collect();
    let missing: Vec<&str> = Kind::all()
        .filter(|kind| !matches!(kind.def().class, Class::Boss | Class::Part) && !shown.contains(kind))
        .map(Kind::key)
        .collect();
    assert!(missing.is_empty(), "no scenario for {missing:?}");
}
