//! When waves come, what they hold, and what difficulty does.

use lastlawn::battle::Event;

use crate::lawn::{Lawn, assert_share, seen};

fn waves(rules: &str) -> String {
    format!("win: waves; waves: {{{rules}}}")
}

/// The sum of the wave costs in each of the first few waves.
fn budgets(mut lawn: Lawn, count: u32) -> Vec<i32> {
    let spent = |number| {
        seen!(lawn.next_wave(), Event::ZombieSpawned { wave, cost, .. } if wave == number => cost)
            .iter()
            .sum()
    };
    (1..=count).map(spent).collect()
}

#[test]
fn the_first_wave_comes_after_25_seconds_from_beyond_the_last_column() {
    let mut lawn = Lawn::new(&waves("roster: [Basic]"));
    assert_eq!(lawn.until(|lawn| !lawn.zombies().is_empty()), 25.0);
    assert!(lawn.x("Basic") > 9.5 && lawn.speed("Basic") < 0.0);
}

#[test]
fn each_budget_is_a_quarter_more_and_the_flag_wave_doubles() {
    let mut lawn =
        Lawn::new(&waves("count: 5, budget: 3200, roster: [Basic, Dragon Imp, Knight, Gargantuar]"));
    assert_eq!(budgets(lawn.clone(), 5), [3200, 4000, 5000, 6250, 12_500]);
    (0..5).fold(&mut lawn, |lawn, _| lawn.next_wave());
    assert_eq!(seen!(lawn, Event::WaveStarted { number, last: true } => number), [5]);
}

#[test]
fn a_level_may_state_its_own_formula() {
    let lawn = Lawn::new(&waves("count: 4, budget: 400, growth: 50, flag: 300, roster: [Basic]"));
    assert_eq!(budgets(lawn, 4), [400, 600, 900, 2700]);
}

#[test]
fn a_budget_is_rounded_to_the_nearest_total_that_the_roster_can_make() {
    for (budget, total) in [(1, 400), (460, 400), (500, 550), (1010, 950), (1040, 1100), (1350, 1350)] {
        for seed in 0..10 {
            let lawn = Lawn::seeded(&waves(&format!("budget: {budget}, roster: [BucketHead, Knight]")), seed);
            assert_eq!(budgets(lawn, 1), [total], "{budget}");
        }
    }
}

#[test]
fn zombies_are_drawn_by_weight_into_random_lanes() {
    let mut lawn = Lawn::new(&waves("budget: 100000, growth: 0, roster: [Basic, Ra]"));
    let arrivals = lawn.next_wave().next_wave().next_wave().arrivals();
    assert_share(arrivals.iter().filter(|arrival| arrival.0 == "Ra").count(), 3000, 100.0 * 700.0 / 1700.0);
    for lane in 1..=5 {
        assert_share(arrivals.iter().filter(|arrival| arrival.2 == lane).count(), 3000, 20.0);
    }
}

fn one_lane_of(name: &str, budget: i32) -> Lawn {
    let mut lawn = Lawn::new(&format!("rows: 1; {}", waves(&format!("budget: {budget}, roster: [{name}]"))));
    lawn.next_wave();
    lawn
}

#[test]
fn the_next_wave_comes_when_three_quarters_of_the_health_and_armour_is_gone() {
    let mut lawn = one_lane_of("ConeHead", 200);
    lawn.plant("Peashooter", (1, 1)).until(|lawn| lawn.wave() == 2);
    assert_eq!(lawn.the("ConeHead").toughness(), 140, "a quarter of 560");
}

#[test]
fn a_hypnotised_zombie_counts_as_gone_from_its_wave() {
    let mut lawn = one_lane_of("Basic", 100);
    lawn.plant("Hypno-shroom", (9, 1)).until(|lawn| lawn.the("Basic").hypnotised);
    assert_eq!(lawn.until(|lawn| lawn.wave() == 2), 0.1);
}

#[test]
fn a_zombie_that_walks_off_the_right_edge_counts_as_gone_from_its_wave() {
    let mut lawn = one_lane_of("Prospector", 200);
    lawn.until(|lawn| lawn.zombies().is_empty());
    assert_eq!((lawn.wave(), lawn.run(0.1).wave(), lawn.mowers_left()), (1, 2, 1));
}

#[test]
fn zombie_health_armour_and_damage_grow_with_difficulty() {
    for (difficulty, health, bucket, eaten) in
        [(1, 63, 367, 100), (2, 127, 733, 200), (4, 253, 1467, 400), (5, 317, 1833, 500)]
    {
        let mut lawn = Lawn::at_difficulty("", difficulty);
        let zombie = lawn.plant("Wall-nut", (5, 3)).spawn("BucketHead", 5.0, 3).run(3.0).the("BucketHead");
        assert_eq!((zombie.health, zombie.armor[0].health), (health, bucket));
        assert_eq!(lawn.health((5, 3)), 4000 - eaten);
    }
}

#[test]
fn a_harder_game_makes_zombies_cheaper_and_so_brings_more() {
    for (difficulty, cost, count) in [(1, 300, 2), (2, 150, 4), (3, 100, 6), (4, 75, 8), (5, 60, 10)] {
        let mut lawn = Lawn::at_difficulty(&waves("budget: 600, roster: [Basic]"), difficulty);
        assert_eq!(seen!(lawn.next_wave(), Event::ZombieSpawned { cost, .. } => cost), vec![cost; count]);
    }
}
