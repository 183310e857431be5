//! What each side game adds to its base rules. Overgrown's captures are with its machines, in `tests/cast`.

use lastlawn::battle::{Cheat, Event, Notice, Order, ParcelMark, Refusal};
use lastlawn::content::{Pos, Side};

use crate::lawn::{Lawn, at, file, id, probe};

fn office(seed: u64) -> Lawn {
    let parcels = "parcels: {columns: 4, plants: [[gunner, 8]], machines: [[walker, 5]]}";
    Lawn::seeded(&format!("seeds: none\nwin: parcels\n{parcels}"), seed)
}

fn closed(lawn: &Lawn) -> Vec<Pos> {
    lawn.view().places().filter(|it| it.1.parcel == Some(ParcelMark::Plain)).map(|it| it.0).collect()
}

/// The closed parcels that something comes out of, found by opening each in a copy.
fn holding(lawn: &Lawn, has_come_out: impl Fn(&Lawn) -> bool) -> Vec<Pos> {
    closed(lawn).into_iter().filter(|&at| has_come_out(lawn.clone().order(Order::OpenParcel(at)))).collect()
}

#[test]
fn an_opened_parcel_counts_the_closed_ones_that_tick_on_the_eight_tiles_around_it() {
    for seed in 0..5 {
        let mut lawn = office(seed);
        let ticking = holding(&lawn, |lawn| lawn.has("walker"));
        assert_eq!((ticking.len(), lawn.view().ticking), (5, vec![]));
        for opened in closed(&lawn).into_iter().filter(|at| !ticking.contains(at)) {
            let is_around = |at: &&Pos| (at.x - opened.x).abs() <= 1 && (at.y - opened.y).abs() <= 1;
            let count = lawn.order(Order::OpenParcel(opened)).view().ticking_beside(opened);
            let has_neighbour = closed(&lawn).iter().any(|at| is_around(&at));
            assert_eq!(count, has_neighbour.then(|| ticking.iter().filter(is_around).count() as u8));
        }
    }
}

#[test]
fn a_machine_flattens_the_parcels_of_seeds_around_it_as_it_gets_out() {
    let mut lost = 0;
    for seed in 0..5 {
        let mut lawn = office(seed);
        let machine = holding(&lawn, |lawn| lawn.has("walker"))[0];
        let seeds = holding(&lawn, |lawn| !lawn.view().dropped.is_empty());
        let (near, far): (Vec<Pos>, _) = seeds.into_iter().partition(|at| at.steps_to(machine) == 1);
        lawn.order(Order::OpenParcel(machine));
        assert_eq!(holding(&lawn, |lawn| !lawn.view().dropped.is_empty()), far);
        assert_eq!(
            lawn.notices().filter(|it| matches!(it, Notice::PacketFlattened { .. })).count(),
            near.len()
        );
        lost += near.len();
    }
    assert!(lost > 0);
}

#[test]
fn it_flattens_the_packets_that_are_left_lying_around_it_too() {
    let mut lawn = office(1);
    let machine = holding(&lawn, |lawn| lawn.has("walker"))[0];
    let mut seeds = holding(&lawn, |lawn| !lawn.view().dropped.is_empty());
    seeds.iter().for_each(|&at| _ = lawn.order(Order::OpenParcel(at)));
    seeds.retain(|at| at.steps_to(machine) > 1);
    let left = lawn.order(Order::OpenParcel(machine)).view().dropped;
    assert!(seeds.len() < 8 && left.iter().map(|packet| packet.at).eq(seeds));
}

/// A lawn on which `probe` rolls, gaining 10% a tile of green and losing 10% a tile of tarmac.
fn alley(row: &str) -> Lawn {
    let shot = "sprite: shot-seed\nflight: rolling\nspeed: 2.5\ncarries_on: 20\nricochets: true\n\
        gains: {green: 10, tarmac: -10}\nwhat: [hurt: damage]";
    let plant = "traits: [roots-in-tarmac]\nfigures: {health: 300, damage: 200, uses: 1}\n\
        rules: [{when: ready, what: [shoot: gourd]}]";
    Lawn::with(&[file("shots/gourd", shot), probe(plant)], &format!("ground: {:?}", [row; 5]))
}

#[test]
fn a_marrow_swells_for_each_tile_of_green_and_bruises_for_each_of_tarmac() {
    let dealt =
        |row, from| alley(row).send("post", 6.0, 3).plant("probe", from, 3).wait(4.0).wounds("post")[0];
    assert_eq!(dealt(".........", 1) - dealt(".........", 3), 2 * 20);
    assert_eq!(dealt("=====....", 1) - dealt("=====....", 3), -2 * 20);
    assert!(dealt("=====....", 3) < 200 && 200 < dealt(".........", 3));
}

#[test]
fn the_path_that_is_shown_is_the_roll_that_is_made_and_showing_it_changes_nothing() {
    let mut lawn = alley("....=====");
    lawn.send("walker", 4.0, 3).send("post", 5.0, 2).send("post", 5.0, 4).send("walker", 8.0, 1);
    let before = lawn.view();
    let roll = lawn.battle.roll(lawn.id("probe"), at(1, 3)).unwrap();
    assert_eq!(lawn.view(), before);
    lawn.plant("probe", 1, 3).events.clear();
    let path: Vec<_> = std::iter::from_fn(|| lawn.tick().view().shots.first().copied()).collect();
    let wrecks = lawn.events.iter().filter(|event| matches!(event, Event::MachineDied(_))).count();
    assert_eq!((roll.path, roll.wrecks.len()), (path, wrecks));
    assert!(roll.hits.len() >= 2 && wrecks >= 1);
    assert_eq!(lawn.battle.roll(lawn.id("gunner"), at(1, 1)), None);
}

const NIGHT_SHIFT: &str = "seeds: none\nsky_sun: false\nhouse: sockets\nwin: sockets\nred_line: 6\ntarmac: 3\n\
    horde: {sun: 900, machines: [[walker, 60], [paver, 60]]}";

#[test]
fn the_red_line_gives_way_as_far_as_tarmac_runs_unbroken() {
    let mut lawn = Lawn::new(NIGHT_SHIFT);
    [6, 5, 3].into_iter().for_each(|x| _ = lawn.cheat(Cheat::Pave(at(x, 2))));
    assert_eq!(lawn.view().road_ends, [7, 5, 7, 7, 7]);
    let mut place = |x, y| lawn.try_order(Order::PlaceMachine { machine: id("walker"), at: at(x, y) });
    assert_eq!(
        [place(5, 2), place(3, 2), place(5, 1)],
        [Ok(()), Err(Refusal::BeforeRedLine(4)), Err(Refusal::BeforeRedLine(6))]
    );
}

#[test]
fn a_paver_lays_the_road_behind_it() {
    let mut lawn = Lawn::new(NIGHT_SHIFT);
    lawn.order(Order::PlaceMachine { machine: id("paver"), at: at(7, 4) });
    lawn.until(|lawn| lawn.view().road_ends[3] <= 4);
    assert!(lawn.the("paver").tile().x < 4);
}

#[test]
fn machines_cost_a_sixth_more_for_each_step_of_difficulty_and_are_no_tougher() {
    let bought = [1, 3, 5].map(|difficulty| {
        let mut lawn = Lawn::set_up(NIGHT_SHIFT, |setup| setup.difficulty = difficulty);
        lawn.order(Order::PlaceMachine { machine: id("walker"), at: at(9, 1) });
        (900 - lawn.battle.sun(Side::Machines), lawn.the("walker").health)
    });
    assert_eq!(bought.map(|it| it.0), [40, 60, 80]);
    assert!(bought[2].1 <= bought[1].1 && bought[1].1 <= bought[0].1);
}

fn rotation() -> Lawn {
    let swaps = "swaps: {kinds: [sprig, tower, fern, red, blue], on_tarmac: dazed}";
    Lawn::new(&format!("seeds: none\nsky_sun: false\nwin: {{lines: 999}}\ntarmac: 9\n{swaps}"))
}

#[test]
fn a_line_turns_its_tiles_green_and_only_plants_on_tarmac_sleep() {
    let mut lawn = rotation();
    let (first, second, lined_up) = lawn.battle.open_swaps()[0];
    assert_eq!(lawn.view().green, 0);
    let view = lawn.order(Order::Swap(first, second)).view();
    assert!(view.tiles.iter().filter(|tile| tile.is_green()).count() >= lined_up);
    for plant in view.plants() {
        assert_eq!(
            plant.statuses.is_empty(),
            view.tile(plant.tile()).unwrap().is_green(),
            "{}",
            plant.tile()
        );
    }
}

#[test]
fn gifts_follow_the_plants_as_they_are_swapped_and_fall() {
    let mut lawn = rotation();
    for _ in 0..10 {
        let (first, second, _) = lawn.battle.open_swaps()[0];
        let view = lawn.order(Order::Swap(first, second)).view();
        let family = |at| view.plant_at(at).map(|plant| plant.kind.plant().unwrap().family());
        for plant in view.plants() {
            let behind = family(at(plant.tile().x - 1, plant.row));
            assert_eq!(plant.gift, behind.filter(|_| behind != family(plant.tile())));
        }
    }
}

#[test]
fn a_hint_comes_after_eight_seconds_with_no_swap_and_is_a_longest_one() {
    let mut lawn = rotation();
    for _ in 0..3 {
        assert_eq!(lawn.until(|lawn| lawn.view().hint.is_some()), 8.0);
        let ((first, second), open) = (lawn.view().hint.unwrap(), lawn.battle.open_swaps());
        assert!(open.contains(&(first, second, open.iter().map(|swap| swap.2).max().unwrap())));
        lawn.order(Order::Swap(first, second));
    }
}
