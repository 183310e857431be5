//! Crop Rotation.

use lastlawn::battle::{Event, Feature, Notice, Order, Refusal};
use lastlawn::content::Pos;

use crate::lawn::{Lawn, WON, at, id};

fn rotation(keys: &str, seed: u64) -> Lawn {
    let swaps =
        "{kinds: [sprig, tower, fern, wader, stove], upgrades: [[sprig, wall, 100], [wall, gunner, 9999]]}";
    let win = if keys.contains("win:") { "" } else { "win: {lines: 9999}" };
    Lawn::seeded(&format!("seeds: none\nsky_sun: false\nswaps: {swaps}\n{win}\n{keys}"), seed)
}

fn has_line(lawn: &Lawn) -> bool {
    let view = lawn.view();
    let kind = |x, y| view.plant_at(at(x, y)).map(|plant| plant.kind);
    let runs = |Pos { x, y }, (dx, dy)| {
        kind(x, y).is_some() && (1..3).all(|n| kind(x + dx * n, y + dy * n) == kind(x, y))
    };
    view.level.tiles().any(|from| runs(from, (1, 0)) || runs(from, (0, 1)))
}

/// Makes the first swap that there is, and gives each line's length and pay.
fn swap(lawn: &mut Lawn) -> Vec<(usize, i32)> {
    let (first, second, _) = lawn.battle.open_swaps()[0];
    lawn.events.clear();
    let line =
        |notice| if let Notice::LineMade { length, sun } = notice { Some((length, sun)) } else { None };
    lawn.order(Order::Swap(first, second)).notices().filter_map(line).collect()
}

#[test]
fn the_lawn_is_always_full_with_a_move_and_no_line_and_is_dealt_again_when_there_is_no_move() {
    let mut deals = 0;
    for seed in 0..5 {
        let mut lawn = rotation("columns: 5\nrows: 4", seed);
        for _ in 0..40 {
            assert!(lawn.view().plants().count() == 20 && !has_line(&lawn));
            swap(&mut lawn);
            deals += lawn.notices().filter(|notice| *notice == Notice::Reshuffled).count();
        }
    }
    assert!(deals > 0);
}

#[test]
fn a_swap_must_be_of_neighbours_and_make_a_line_and_nothing_is_plucked() {
    let mut lawn = rotation("", 1);
    let open = lawn.battle.open_swaps();
    for (first, second) in Pos::grid(8, 5).map(|first| (first, at(first.x + 1, first.y))) {
        let is_open = open.iter().any(|it| (it.0, it.1) == (first, second));
        assert_eq!(
            lawn.clone().try_order(Order::Swap(second, first)),
            if is_open { Ok(()) } else { Err(Refusal::NoLine) }
        );
    }
    assert_eq!(lawn.try_order(Order::Swap(at(1, 1), at(2, 2))), Err(Refusal::NotNeighbours));
    assert_eq!(lawn.try_order(Order::Pluck(at(1, 1))), Err(Refusal::Rooted));
}

#[test]
fn a_line_pays_50_for_each_plant_past_two_and_50_more_if_the_fall_made_it() {
    let (mut lawn, mut by_the_fall) = (rotation("", 1), 0);
    for _ in 0..40 {
        let (before, mut swapped) = (lawn.sun(), lawn.battle.open_swaps()[0].2);
        let lines = swap(&mut lawn);
        for &(length, sun) in &lines {
            assert_eq!(sun, (length as i32 - 2 + i32::from(swapped == 0)) * 50);
            by_the_fall += usize::from(swapped == 0);
            swapped = swapped.saturating_sub(length);
        }
        assert_eq!(lawn.sun() - before, lines.iter().map(|line| line.1).sum());
    }
    assert!(by_the_fall > 0);
}

#[test]
fn plants_above_a_line_fall_in_order_and_new_ones_come_in_from_the_top() {
    for seed in 0..10 {
        let mut lawn = rotation("", seed);
        let (before, (first, second, _)) = (lawn.view(), lawn.battle.open_swaps()[0]);
        swap(&mut lawn);
        let after = lawn.view();
        for x in 1..=9 {
            let swapped = |at| {
                if at == first {
                    second
                } else if at == second {
                    first
                } else {
                    at
                }
            };
            let old = (1..=5).map(|y| before.plant_at(swapped(at(x, y))).unwrap().uid);
            let kept: Vec<_> = old.filter(|uid| after.plants().any(|plant| plant.uid == *uid)).collect();
            let now: Vec<_> = (1..=5).map(|y| after.plant_at(at(x, y)).unwrap().uid).collect();
            assert!(now.ends_with(&kept));
        }
    }
}

#[test]
fn the_ground_never_moves_with_a_swapped_or_cleared_plant() {
    let mut lawn = rotation("tarmac: 4", 1);
    for _ in 0..30 {
        let before = lawn.view();
        swap(&mut lawn);
        let after = lawn.view();
        for ((at, old), new) in before.places().zip(&after.tiles) {
            let was_in_line = lawn
                .events
                .iter()
                .any(|it| matches!(it, Event::PlantSpent { at: spent, .. } if *spent == at));
            assert!(old == new || (was_in_line && new.is_green()), "{at}");
        }
    }
}

#[test]
fn an_eaten_plant_leaves_a_hole_that_no_plant_enters() {
    let mut lawn = rotation("", 1);
    lawn.send("walker", 9.4, 3).until(|lawn| lawn.view().plant_at(at(9, 3)).is_none());
    (0..40).for_each(|_| _ = swap(&mut lawn));
    assert_eq!((lawn.tile(9, 3).feature, lawn.view().plants().count()), (Some(Feature::Gap), 44));
    assert_eq!(lawn.try_order(Order::Swap(at(9, 3), at(8, 3))), Err(Refusal::NoPlant(at(9, 3))));
}

#[test]
fn making_the_levels_lines_destroys_every_machine_and_wins() {
    let mut lawn = rotation("win: {lines: 1}", 1);
    swap(lawn.send("tank", 9.0, 1));
    assert_eq!((lawn.ending(), lawn.has("tank")), (WON, false));
}

#[test]
fn an_upgrade_costs_its_price_and_converts_every_plant_of_its_kind_for_good() {
    let mut lawn = rotation("", 1);
    let sprigs = lawn.all("sprig").len();
    assert_eq!(lawn.try_order(Order::Upgrade(id("wall"))), Err(Refusal::NoUpgrade(id("wall"))));
    assert_eq!((lawn.order(Order::Upgrade(id("sprig"))).sun(), lawn.all("wall").len()), (50, sprigs));
    assert!(matches!(lawn.try_order(Order::Upgrade(id("wall"))), Err(Refusal::TooLittleSun { .. })));
    (0..20).for_each(|_| _ = swap(&mut lawn));
    assert!(!lawn.has("sprig"));
}
