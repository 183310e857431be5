//! Waves: their budgets, their timing, and what is known of them ahead.

use lastlawn::battle::{Cheat, Event, Order, Refusal};
use lastlawn::content::Time;

use crate::lawn::{Lawn, probe, tiles};

fn sizes(waves: &str, difficulty: u8) -> Vec<usize> {
    let mut lawn = Lawn::set_up(&format!("waves: {{{waves}}}"), |setup| setup.difficulty = difficulty);
    (0..lawn.battle.level().wave_count().unwrap()).map(|_| lawn.next_wave().arrivals().len()).collect()
}

#[test]
fn the_first_wave_comes_after_25_seconds_from_beyond_the_last_column() {
    let mut lawn = Lawn::new("waves: {roster: [walker]}");
    assert_eq!(lawn.view().wave_wait, Some(Time::secs(25)));
    assert_eq!(lawn.until(|lawn| lawn.has("walker")), 25.0);
    assert!(lawn.the("walker").x > tiles(9.5));
}

#[test]
fn each_budget_is_a_quarter_more_and_the_flag_wave_doubles() {
    assert_eq!(sizes("count: 4, budget: 1600, roster: [walker]", 3), [16, 20, 25, 50]);
}

#[test]
fn a_level_may_state_its_own_formula() {
    assert_eq!(sizes("count: 3, budget: 200, growth: 100, flag: 150, roster: [walker]", 3), [2, 4, 6]);
}

#[test]
fn a_budget_is_rounded_to_the_nearest_total_that_the_roster_can_make() {
    let size = |budget| sizes(&format!("count: 1, budget: {budget}, roster: [tank]"), 3)[0];
    assert_eq!([1, 440, 460, 900].map(size), [1, 1, 2, 3]);
}

#[test]
fn a_harder_game_makes_machines_cheaper_and_so_brings_more() {
    assert_eq!([1, 3, 5].map(|it| sizes("count: 1, budget: 900, roster: [walker]", it)[0]), [3, 9, 15]);
}

#[test]
fn machines_are_drawn_by_weight_into_random_rows_and_spend_the_whole_budget() {
    let arrivals =
        Lawn::new("waves: {count: 1, budget: 60000, roster: [walker, walker, tank]}").next_wave().arrivals();
    let count = |key| arrivals.iter().filter(|it| it.0 == key).count();
    assert_eq!(count("walker") + 3 * count("tank"), 600);
    assert!((200..290).contains(&count("walker")), "{}", count("walker"));
    assert!((1..=5).all(|row| (50..95).contains(&arrivals.iter().filter(|it| it.1 == row).count())));
}

#[test]
fn late_machines_join_the_second_half_and_all_keep_to_the_levels_rows() {
    let mut lawn = Lawn::new("waves: {count: 4, budget: 2000, roster: [walker], late: [tank], rows: [2, 4]}");
    for has_tanks in [false, false, true, true] {
        let arrivals = lawn.next_wave().arrivals();
        assert_eq!(arrivals.iter().any(|it| it.0 == "tank"), has_tanks);
        assert!(arrivals.iter().all(|it| it.1 == 2 || it.1 == 4));
    }
}

#[test]
fn a_wave_that_is_written_out_enters_as_written_and_holds_the_next_back() {
    let set = "{1: [{send: tank, row: 2, times: 2}, {send: paver, row: 5, after: 6}]}";
    let mut lawn = Lawn::new(&format!("waves: {{roster: [walker], set: {set}}}"));
    assert_eq!(lawn.next_wave().arrivals(), [("tank", 2), ("tank", 2)]);
    assert_eq!(lawn.cheat(Cheat::Nuke).until(|lawn| lawn.has("paver")), 6.0);
    assert_eq!((lawn.the("paver").row, lawn.view().wave), (5, 1));
    assert!(!lawn.events.contains(&Event::WaveCleared { number: 1 }));
    assert!(lawn.cheat(Cheat::Nuke).events.contains(&Event::WaveCleared { number: 1 }));
}

#[test]
fn the_next_wave_is_shown_ahead_as_it_then_comes() {
    let mut lawn = Lawn::new("waves: {count: 3, budget: 700, roster: [walker, tank, paver]}");
    for _ in 0..3 {
        let shown: Vec<_> = lawn.view().coming.iter().map(|it| (it.machine.key(), it.row)).collect();
        assert_eq!(lawn.next_wave().arrivals(), shown);
    }
    assert_eq!(lawn.view().coming, []);
}

#[test]
fn the_next_wave_comes_when_three_quarters_of_the_health_and_casings_are_gone() {
    for (damage, wave) in [(449, 1), (450, 2)] {
        let rules = format!("rules: [{{when: ready, whom: {{foes: lawn}}, what: [hurt: {damage}]}}]");
        let mut lawn = Lawn::with(&[probe(&rules)], "waves: {first: 1, budget: 300, roster: [tank]}");
        assert_eq!(lawn.plant("probe", 1, 1).wait(5.0).view().wave, wave);
    }
}

#[test]
fn a_turned_machine_counts_as_gone_from_its_wave() {
    let rules = "rules: [{when: ready, whom: {foes: lawn}, what: [give: won]}]";
    let mut lawn = Lawn::with(&[probe(rules)], "waves: {first: 1, roster: [walker]}");
    lawn.plant("probe", 1, 1).until(|lawn| lawn.view().machines().any(|it| !it.hostile));
    assert_eq!((lawn.view().wave, lawn.tick().view().wave), (1, 2));
}

#[test]
fn a_levels_patience_brings_the_next_wave_however_the_last_is_faring() {
    let mut lawn = Lawn::new("waves: {patience: 7, roster: [walker]}");
    assert_eq!(lawn.next_wave().until(|lawn| lawn.view().wave == 2), 7.0);
}

#[test]
fn a_harder_game_stretches_the_waits_by_as_much_as_its_clock_runs_faster() {
    let set = "{1: [{send: walker}, {send: paver, after: 6}]}";
    let level = format!("waves: {{first: 9, patience: 12, roster: [walker], set: {set}}}");
    let waits = |difficulty| {
        let mut lawn = Lawn::set_up(&level, |setup| setup.difficulty = difficulty);
        let first = lawn.until(|lawn| lawn.has("walker"));
        [first, lawn.until(|lawn| lawn.has("paver")), lawn.until(|lawn| lawn.view().wave == 2)]
    };
    assert_eq!(
        [1, 3, 4, 5].map(waits),
        [[9.0, 6.0, 6.0], [9.0, 6.0, 6.0], [12.0, 8.0, 8.0], [15.0, 10.0, 10.0]]
    );
}

#[test]
fn calling_a_wave_early_pays_25_sun_and_a_key_held_down_calls_only_one() {
    let mut lawn = Lawn::new("waves: {count: 2, roster: [walker]}");
    assert_eq!((lawn.order(Order::StartWaves).sun(), lawn.view().wave), (175, 1));
    assert_eq!(lawn.tick().try_order(Order::StartWaves), Err(Refusal::NoWavesWaiting));
    assert_eq!((lawn.wait(5.0).order(Order::StartWaves).sun(), lawn.view().wave), (200, 2));
    assert_eq!(lawn.wait(5.0).try_order(Order::StartWaves), Err(Refusal::NoWavesWaiting));
}

#[test]
fn under_another_goal_the_waves_go_on_at_the_last_budget() {
    let mut lawn = Lawn::new("win: {kills: 1000}\nwaves: {count: 2, budget: 200, roster: [walker]}");
    assert_eq!([0; 4].map(|_| lawn.next_wave().arrivals().len()), [2, 4, 4, 4]);
}

#[test]
fn players_with_one_wave_seed_meet_the_same_machines_whatever_they_plant() {
    let met = |seed, plant| {
        let text = "waves: {budget: 600, roster: [walker, tank]}\nhazards: {chill: 50, manholes: 2}";
        let mut lawn = Lawn::set_up(text, |setup| (setup.seed, setup.wave_seed) = (seed, Some(7)));
        lawn.plant(plant, 1, 1);
        [0; 8].map(|_| lawn.next_wave().wait(1.0).arrivals())
    };
    assert_eq!(met(1, "gunner"), met(2, "maker"));
}

#[test]
fn a_written_wave_may_be_topped_up_to_its_budget_from_the_roster() {
    let waves = |budget| {
        format!("count: 1, budget: {budget}, roster: [walker], top_up: true, set: {{1: [send: tank]}}")
    };
    assert_eq!([100, 350, 500].map(|budget| sizes(&waves(budget), 3)[0]), [1, 1, 3]);
}

#[test]
fn an_easier_game_thins_a_written_wave_and_a_harder_one_leaves_it() {
    let waves = "count: 1, roster: [walker], set: {1: [{send: walker, times: 9}, {send: tank}]}";
    assert_eq!([1, 2, 3, 5].map(|difficulty| sizes(waves, difficulty)[0]), [3 + 1, 6 + 1, 9 + 1, 9 + 1]);
}
