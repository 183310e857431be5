//! Sun from the sky and from plants.

use lastlawn::battle::{Event, Order, Refusal, SunKind};

use crate::lawn::{Lawn, assert_share, columns, seen};

const DAY: &str = "sky_sun: true; sun: 0";

/// The seconds until one more sun has begun to fall.
fn wait_for_sun(lawn: &mut Lawn) -> f64 {
    let before = lawn.suns().len();
    lawn.until(|lawn| lawn.suns().len() > before)
}

#[test]
fn a_level_starts_with_150_sun() {
    assert_eq!(Lawn::built_in("egypt-1", 1).purse(), 150);
}

#[test]
fn sun_falls_every_12_seconds_and_more_slowly_after_two_minutes() {
    let mut lawn = Lawn::new(DAY);
    assert_eq!([0; 11].map(|_| wait_for_sun(&mut lawn)), [12.0; 11]);
    assert_eq!(wait_for_sun(&mut lawn), 12.6, "6 + 0.05 × 132");
    wait_for_sun(lawn.run(400.0));
    let due = 6.0 + 0.05 * f64::from(lawn.now());
    assert!((wait_for_sun(&mut lawn) - due).abs() <= 0.1);
}

#[test]
fn sun_falls_less_often_in_a_harder_game() {
    let waits = [1, 2, 3, 4, 5].map(|difficulty| wait_for_sun(&mut Lawn::at_difficulty(DAY, difficulty)));
    assert_eq!(waits, [4.0, 8.0, 12.0, 16.0, 20.0]);
}

#[test]
fn sky_sun_lands_anywhere_and_is_80_15_5_normal_special_and_radioactive() {
    let falls =
        |seed| seen!(Lawn::seeded(DAY, seed).run(120.0), Event::SunDropping { kind, at } => (kind, at));
    let suns: Vec<_> = (0..300).flat_map(falls).collect();
    for (kind, percent) in [(SunKind::Normal, 80.0), (SunKind::Special, 15.0), (SunKind::Radioactive, 5.0)] {
        assert_share(suns.iter().filter(|sun| sun.0 == kind).count(), 3000, percent);
    }
    for at in columns(9) {
        assert_share(suns.iter().filter(|sun| sun.1 == at.into()).count(), 3000, 100.0 / 45.0);
    }
}

#[test]
fn a_sun_lands_in_five_seconds_and_can_be_collected_in_the_air_or_long_after() {
    let mut lawn = Lawn::new("sun: 0");
    lawn.drop_sun(SunKind::Normal, (2, 2)).drop_sun(SunKind::Special, (3, 3)).run(1.0);
    assert_eq!(lawn.order(Order::CollectSun((2, 2).into())).purse(), 25);
    assert_eq!(lawn.until(|lawn| lawn.events.contains(&Event::SunLanded { at: (3, 3).into() })), 4.0);
    assert_eq!(lawn.run(600.0).order(Order::CollectSun((3, 3).into())).purse(), 125);
    assert_eq!(lawn.refusal(Order::CollectSun((3, 3).into())), Refusal::NoSunAt((3, 3).into()));
}

#[test]
fn a_radioactive_sun_caught_in_the_air_hurts_zombies_in_5_by_5_and_plants_in_3_by_3() {
    let mut lawn = Lawn::blank();
    lawn.fill("Wall-nut", [(4, 2), (6, 4), (3, 3), (5, 5)]);
    lawn.spawn("Basic", 7.0, 1)
        .spawn("Imp", 3.0, 5)
        .spawn("Ra", 8.0, 3)
        .drop_sun(SunKind::Radioactive, (5, 3));
    let purse = lawn.purse();
    assert_eq!(lawn.refusal(Order::CollectAllSun), Refusal::NoSun);
    assert_eq!(lawn.order(Order::CollectSun((5, 3).into())).purse(), purse);
    assert_eq!(["Basic", "Imp", "Ra"].map(|name| lawn.the(name).health), [40, 40, 190]);
    assert_eq!([(4, 2), (6, 4), (3, 3), (5, 5)].map(|at| lawn.health(at)), [3920, 3920, 4000, 4000]);
}

#[test]
fn a_radioactive_sun_that_lands_is_a_normal_one() {
    let mut lawn = Lawn::new("sun: 50");
    lawn.plant("Wall-nut", (5, 3)).drop_sun(SunKind::Radioactive, (5, 3)).run(5.0);
    assert_eq!((lawn.order(Order::CollectSun((5, 3).into())).purse(), lawn.health((5, 3))), (25, 4000));
}

#[test]
fn a_producer_makes_no_more_until_its_sun_is_collected() {
    let mut lawn = Lawn::new("sun: 50");
    assert_eq!(lawn.plant("Sunflower", (1, 1)).run(600.0).order(Order::CollectAllSun).purse(), 50);
    assert_eq!(wait_for_sun(&mut lawn), 24.0);
}
