//! The base rules of Lost Property, Marrow Run and Night Shift.

use lastlawn::battle::{Cheat, Ending, Order, ParcelMark, Refusal};
use lastlawn::content::{Pos, Side, Time};

use crate::lawn::{Lawn, WON, at, id};

const PARCELS: &str = "
seeds: none
win: parcels
parcels: {columns: 2, plants: [[gunner, 3]], machines: [[walker, 2], [tank, 1]], marked: 2, large: tank}";

fn parcels(lawn: &Lawn, mark: ParcelMark) -> Vec<Pos> {
    lawn.view().places().filter(|it| it.1.parcel == Some(mark)).map(|it| it.0).collect()
}

/// The packets and the machines that come out of the parcels of one mark.
fn opened(mark: ParcelMark) -> (usize, usize, usize) {
    let lawn = Lawn::new(PARCELS);
    // Each on a lawn of its own, since a machine that gets out flattens its neighbours.
    parcels(&lawn, mark).into_iter().fold((0, 0, 0), |(packets, walkers, tanks), at| {
        let mut lawn = lawn.clone();
        lawn.order(Order::OpenParcel(at));
        (
            packets + lawn.view().dropped.len(),
            walkers + lawn.all("walker").len(),
            tanks + lawn.all("tank").len(),
        )
    })
}

#[test]
fn a_marked_parcel_holds_what_it_shows_and_a_plain_one_anything_else() {
    assert_eq!(
        [ParcelMark::Seeds, ParcelMark::Large, ParcelMark::Plain].map(opened),
        [(2, 0, 0), (0, 0, 1), (1, 2, 0)]
    );
    assert_eq!(Lawn::new(PARCELS).try_order(Order::OpenParcel(at(7, 1))), Err(Refusal::NoParcel(at(7, 1))));
}

#[test]
fn a_parcels_packet_is_planted_once_and_not_on_a_parcel_and_vanishes_if_left_15_seconds() {
    let mut lawn = Lawn::new(PARCELS);
    let marked = parcels(&lawn, ParcelMark::Seeds);
    lawn.order(Order::OpenParcel(marked[0])).order(Order::CollectSeed(marked[0]));
    assert_eq!(
        lawn.try_plant("gunner", marked[1].x, marked[1].y),
        Err(Refusal::Blocked { at: marked[1], what: "parcel" })
    );
    assert_eq!(lawn.plant("gunner", 1, 1).try_plant("gunner", 1, 2), Err(Refusal::NoPacket(id("gunner"))));
    assert_eq!(lawn.order(Order::OpenParcel(marked[1])).until(|lawn| lawn.view().dropped.is_empty()), 15.0);
    assert_eq!(lawn.try_order(Order::CollectSeed(marked[1])), Err(Refusal::NoSeedAt(marked[1])));
}

#[test]
fn lost_property_is_won_with_no_parcel_and_no_machine_left() {
    let mut lawn = Lawn::new(PARCELS);
    assert_eq!(lawn.wait(30.0).ending(), None);
    while let Some(at) = lawn.view().places().find_map(|(at, tile)| tile.parcel.map(|_| at)) {
        lawn.order(Order::OpenParcel(at));
    }
    assert_eq!((lawn.ending(), lawn.cheat(Cheat::Nuke).ending()), (None, WON));
}

#[test]
fn a_marrow_goes_only_between_the_shed_and_the_line() {
    let mut lawn = Lawn::open("red_line: 3");
    assert_eq!([4, 3].map(|x| lawn.try_plant("bowl", x, 1)), [Err(Refusal::PastRedLine(3)), Ok(())]);
}

#[test]
fn a_marrow_turns_45_degrees_at_its_first_hit_and_90_at_later_hits_and_at_the_edges() {
    let mut lawn = Lawn::open("");
    lawn.send("post", 3.0, 1).send("post", 4.0, 2).send("post", 5.0, 1).plant("bowl", 1, 1);
    let mut slopes = Vec::new();
    while let Some(shot) = lawn.tick().view().shots.first() {
        assert!(shot.step.y.0 == 0 || shot.step.y.abs() == shot.step.x);
        slopes.push(shot.step.y.0.signum());
    }
    slopes.dedup();
    assert!(slopes.starts_with(&[0]) && slopes.ends_with(&[1, -1, 1, -1]), "{slopes:?}");
    assert_eq!(lawn.wounds("post"), [200; 3]);
}

fn night_shift(horde: &str) -> String {
    format!(
        "seeds: none\nsky_sun: false\nhouse: sockets\nwin: sockets\nred_line: 4\nhorde: {{machines: [[walker, 50], [tank, 200]], {horde}}}"
    )
}

fn buy(lawn: &mut Lawn, key: &str, x: i32, y: i32) -> Result<(), Refusal> {
    lawn.try_order(Order::PlaceMachine { machine: id(key), at: at(x, y) })
}

#[test]
fn night_shift_starts_with_a_shuffled_garden_and_a_sun_maker_in_each_row_that_stays() {
    let text = night_shift("sun: 150, producer: dynamo, garden: [wall, sprig]");
    let mut lawn = Lawn::new(&text);
    assert_eq!((lawn.all("wall").len(), lawn.all("sprig").len()), (10, 10));
    assert!(lawn.view().plants().all(|plant| plant.tile().x <= 4));
    assert_ne!(lawn.all("wall"), Lawn::seeded(&text, 2).all("wall"));
    assert_eq!(lawn.wait(60.0).battle.sun(Side::Machines), 150 + 5 * 12 * 10);
    assert!(lawn.all("dynamo").iter().map(|it| it.tile()).eq((1..=5).map(|row| at(9, row))));
}

#[test]
fn a_machine_must_be_on_offer_paid_for_and_placed_right_of_the_line() {
    let mut lawn = Lawn::new(&night_shift("sun: 150"));
    assert_eq!(buy(&mut lawn, "paver", 5, 1), Err(Refusal::NotForSale(id("paver"))));
    assert_eq!(
        buy(&mut lawn, "tank", 5, 1),
        Err(Refusal::TooLittleSun { name: "Tank", cost: 200, have: 150 })
    );
    assert_eq!(buy(&mut lawn, "walker", 4, 1), Err(Refusal::BeforeRedLine(4)));
    assert_eq!((buy(&mut lawn, "walker", 5, 1), lawn.battle.sun(Side::Machines)), (Ok(()), 100));
}

#[test]
fn the_machines_may_have_to_wait_and_may_have_an_income_that_grows() {
    let mut lawn = Lawn::new(&night_shift("sun: 100, first: 3, recharge: 2, income: [10, 5]"));
    assert_eq!(buy(&mut lawn, "walker", 9, 1), Err(Refusal::TooEarly(Time::secs(3))));
    assert_eq!(buy(lawn.wait(3.0), "walker", 9, 1), Ok(()));
    assert_eq!(
        buy(&mut lawn, "walker", 9, 1),
        Err(Refusal::Recharging { name: "Walker", left: Time::secs(2) })
    );
    assert_eq!(lawn.wait(62.0).battle.sun(Side::Machines), 50 + 11 * 10 + 2 * 15);
}

#[test]
fn reaching_all_five_sockets_wins_and_one_counts_once() {
    let mut lawn = Lawn::new(&night_shift("sun: 300"));
    [1, 1, 2, 3, 4].into_iter().for_each(|row| buy(&mut lawn, "walker", 5, row).unwrap());
    assert_eq!((lawn.wait(10.0).view().progress.unwrap().done, lawn.ending()), (4, None));
    buy(&mut lawn, "walker", 5, 5).unwrap();
    assert_eq!(lawn.wait(10.0).ending(), Some((Side::Machines, Ending::Goal)));
}

#[test]
fn the_machines_lose_with_none_left_and_too_little_sun_for_any() {
    let mut lawn = Lawn::new(&night_shift("sun: 99, garden: [gunner]"));
    buy(&mut lawn, "walker", 9, 1).unwrap();
    assert_eq!(lawn.ending(), None);
    lawn.until(|lawn| !lawn.has("walker"));
    assert_eq!(lawn.ending(), Some((Side::Plants, Ending::OutOfMachines)));
}
