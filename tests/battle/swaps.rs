//! Beghouled.

use std::collections::BTreeSet;

use lastlawn::battle::{Cheat, Event, Ground, Notice, Order, Refusal, Uid};
use lastlawn::content::{Layer, Minigame, Named};

use crate::lawn::{At, Lawn, WON, columns, plant, seen};

fn dealt(seed: u64) -> Lawn {
    Lawn::built_in("beghouled-1", seed)
}

/// A lawn that does not fight back, and has no waves.
fn walls(lines: u32, size: &str, seed: u64) -> Lawn {
    let kinds = "[Wall-nut, Tall-nut, Torchwood, Sunflower, Twin Sunflower]";
    Lawn::seeded(
        &format!("seeds: none; sun: 0; win: {{lines: {lines}}}; swaps: {{kinds: {kinds}}}; {size}"),
        seed,
    )
}

fn has_line(lawn: &Lawn) -> bool {
    let kind = |x: i32, y: i32| Some(lawn.tile((x, y).into())?.plant(Layer::Main)?.kind);
    let starts_line = |(x, y): At, (dx, dy): At| (1..3).all(|n| kind(x + dx * n, y + dy * n) == kind(x, y));
    lawn.planted().into_iter().any(|at| starts_line(at, (1, 0)) || starts_line(at, (0, 1)))
}

/// Makes the swap that lines up most, and gives the length and the pay of each line that came of it.
fn swap(lawn: &mut Lawn) -> Vec<(usize, i32)> {
    let (first, second, _) = lawn.open_swaps().into_iter().max_by_key(|swap| swap.2).unwrap();
    lawn.events.clear();
    seen!(lawn.order(Order::Swap(first, second)), Event::Notice(Notice::LineMade { length, sun }) => (length, sun))
}

fn uids(lawn: &Lawn) -> Vec<Uid> {
    lawn.plants().map(|plant| plant.uid).collect()
}

fn crater(lawn: &mut Lawn, at: At) {
    lawn.spawn("Squash Zombie", at.0.into(), at.1).run(0.1);
}

#[test]
fn the_lawn_starts_full_of_five_kinds_with_a_move_and_no_line() {
    for lawn in (0..40).map(dealt) {
        assert_eq!(lawn.planted(), columns(9));
        assert_eq!(lawn.plants().map(|plant| plant.kind).collect::<BTreeSet<_>>().len(), 5);
        assert!(!has_line(&lawn) && !lawn.open_swaps().is_empty());
    }
}

#[test]
fn the_plants_fight_and_a_puff_shroom_lives_for_good() {
    let mut lawn = dealt(1);
    let before = uids(&lawn);
    (0..35).fold(&mut lawn, |lawn, _| lawn.run(2.0).nuke());
    assert_eq!(uids(&lawn), before);
    assert!(
        lawn.spawn("Basic", 9.4, 3).run(2.5).all("Basic").first().is_none_or(|zombie| zombie.health < 190)
    );
}

#[test]
fn the_waves_never_end() {
    let mut lawn = dealt(1);
    assert_eq!((0..40).fold(&mut lawn, |lawn, _| lawn.next_wave()).nuke().result(), None);
}

#[test]
fn a_swap_must_be_of_neighbours_and_make_a_line_and_nothing_is_plucked() {
    let mut lawn = dealt(1);
    for (other, refusal) in
        [((2, 2), Refusal::NotNeighbours), ((3, 1), Refusal::NotNeighbours), ((1, 1), Refusal::NotNeighbours)]
    {
        assert_eq!(lawn.refusal(Order::Swap((1, 1).into(), other.into())), refusal);
    }
    let open = lawn.open_swaps();
    let (x, y) = columns(8).into_iter().find(|&at| open.iter().all(|swap| swap.0 != at.into())).unwrap();
    assert_eq!(lawn.refusal(Order::Swap((x, y).into(), (x + 1, y).into())), Refusal::NoLine);
    assert_eq!(lawn.refusal(Order::Pluck((1, 1).into())), Refusal::Rooted);
    assert_eq!(Lawn::blank().refusal(Order::Swap((1, 1).into(), (1, 2).into())), Refusal::NoSwaps);
}

#[test]
fn a_line_pays_50_for_each_plant_past_two_and_50_more_if_the_fall_made_it() {
    let mut lawn = walls(10_000, "", 1);
    let (mut swapped, mut later) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..1500 {
        let purse = lawn.purse();
        let lines = swap(&mut lawn);
        assert_eq!(lawn.purse() - purse, lines.iter().map(|line| line.1).sum::<i32>());
        assert!(lawn.planted().len() == 45 && !has_line(&lawn));
        swapped.insert(lines[0]);
        // A swap makes at most four lines itself.
        later.extend(lines.into_iter().skip(4));
    }
    assert_eq!(swapped, [(3, 50), (4, 100), (5, 150)].into());
    assert!(
        later.contains(&(3, 100)) && later.is_subset(&[(3, 100), (4, 150), (5, 200), (6, 250)].into()),
        "{later:?}"
    );
}

#[test]
fn plants_above_a_line_fall_in_order_and_new_ones_come_in_from_the_top() {
    let mut lawn = walls(10_000, "", 2);
    for _ in 0..30 {
        let (first, second, _) = lawn.open_swaps()[0];
        let (before, mut stood): (_, Vec<_>) =
            (lawn.clone(), lawn.plants().map(|plant| (plant.at, plant.uid)).collect());
        stood.iter_mut().for_each(|(at, _)| {
            *at = if *at == first {
                second
            } else if *at == second {
                first
            } else {
                *at
            }
        });
        stood.sort();
        let after = uids(lawn.order(Order::Swap(first, second)));
        for column in 1..=9 {
            let now: Vec<Uid> =
                lawn.plants().filter(|plant| plant.at.x == column).map(|plant| plant.uid).collect();
            let kept: Vec<Uid> = stood
                .iter()
                .filter(|(at, uid)| at.x == column && after.contains(uid))
                .map(|plant| plant.1)
                .collect();
            assert!(now.ends_with(&kept));
        }
        assert!(uids(&before).iter().filter(|uid| !after.contains(uid)).count() >= 3);
    }
}

#[test]
fn an_eaten_plant_leaves_a_crater_that_no_plant_enters() {
    let mut lawn = walls(10_000, "", 1);
    crater(&mut lawn, (5, 4));
    assert_eq!(lawn.refusal(Order::Swap((4, 4).into(), (5, 4).into())), Refusal::NoPlant((5, 4).into()));
    for _ in 0..100 {
        swap(&mut lawn);
        assert_eq!(lawn.places(|tile| !tile.is_planted()), [(5, 4)]);
    }
    assert_eq!(lawn.places(|tile| tile.ground == Ground::Crater), [(5, 4)]);
}

#[test]
fn with_no_move_left_every_plant_is_replaced() {
    let mut lawn = walls(10_000, "columns: 5; rows: 3", 1);
    let before = (0..200).find_map(|_| {
        let before = uids(&lawn);
        swap(&mut lawn);
        lawn.notices().contains(&Notice::Reshuffled).then_some(before)
    });
    assert!(before.unwrap().iter().all(|old| !uids(&lawn).contains(old)));
    assert!(lawn.planted().len() == 15 && !has_line(&lawn) && !lawn.open_swaps().is_empty());
}

#[test]
fn making_the_levels_lines_kills_every_zombie_and_wins() {
    let mut lawn = walls(10, "", 1);
    lawn.spawn("Gargantuar", 9.0, 1);
    let mut lines = 0;
    while lines < 10 {
        assert_eq!((lawn.result(), lawn.zombies().len()), (None, 1));
        lines += swap(&mut lawn).len();
    }
    assert_eq!((lawn.result(), lawn.zombies().len()), (WON, 0));
}

#[test]
fn each_level_asks_for_more_lines_and_has_other_plants() {
    let lawns: Vec<Lawn> = Minigame::Beghouled.levels().map(|id| Lawn::built_in(id.name(), 1)).collect();
    assert!(
        lawns.is_sorted_by(
            |easier, harder| easier.progress().unwrap().needed < harder.progress().unwrap().needed
        )
    );
    let kinds = |lawn: &Lawn| lawn.plants().map(|plant| plant.kind).collect::<BTreeSet<_>>();
    assert_eq!(lawns.iter().map(kinds).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn an_upgrade_costs_its_price_and_converts_every_plant_of_its_kind_for_good() {
    let first = [
        ("Peashooter", "Repeater", 500),
        ("Repeater", "Mega Gatling Pea", 1500),
        ("Wall-nut", "Tall-nut", 500),
    ];
    let second = [
        ("Cabbage-pult", "Melon-pult", 1000),
        ("Melon-pult", "Winter Melon", 750),
        ("Puff-shroom", "Fume-shroom", 250),
    ];
    for (level, upgrades) in [("beghouled-1", first), ("beghouled-2", second)] {
        let mut lawn = Lawn::built_in(level, 1);
        let beds =
            |lawn: &Lawn, name| lawn.places(|tile| tile.plants().any(|found| found.kind == plant(name)));
        for (from, name, cost) in upgrades {
            let (order, before) = (Order::Upgrade(plant(from)), beds(&lawn, from));
            let refusal = lawn.cheat(Cheat::AddSun(cost - 1)).refusal(order);
            assert_eq!(refusal, Refusal::TooLittleSun { name, cost, have: cost - 1 });
            assert_eq!((lawn.cheat(Cheat::AddSun(1)).order(order).purse(), beds(&lawn, name)), (0, before));
            assert_eq!(lawn.refusal(order), Refusal::NoUpgrade(plant(from)));
        }
        (0..10).for_each(|_| drop(swap(&mut lawn)));
        assert!(upgrades.iter().all(|upgrade| beds(&lawn, upgrade.0).is_empty()));
    }
}
