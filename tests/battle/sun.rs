//! Sun, from the sky and from plants.

use lastlawn::battle::{Cheat, Event, Order, Refusal, SunKind};

use crate::lawn::{Lawn, at, probe};

const SKY: &str = "win: {survive: 3600}";

fn gaps(lawn: &mut Lawn, count: usize) -> Vec<f64> {
    (1..=count).map(|suns| lawn.until(|lawn| lawn.battle.suns().len() == suns)).collect()
}

#[test]
fn a_level_starts_with_150_sun() {
    assert_eq!(Lawn::new(SKY).sun(), 150);
}

#[test]
fn sun_falls_every_12_seconds_and_more_slowly_after_two_minutes() {
    let gaps = gaps(&mut Lawn::new(SKY), 12);
    assert_eq!(gaps[..11], [12.0; 11]);
    assert_eq!(gaps[11], 12.6, "6 + 0.05 x 132");
}

#[test]
fn sun_falls_less_often_in_a_harder_game() {
    let first = |difficulty| gaps(&mut Lawn::set_up(SKY, |setup| setup.difficulty = difficulty), 1)[0];
    assert_eq!([1, 2, 3, 4, 5].map(first), [4.0, 8.0, 12.0, 16.0, 20.0]);
}

#[test]
fn sky_sun_lands_anywhere_and_is_80_15_5_normal_special_and_radioactive() {
    let dropped =
        |event: Event| if let Event::SunDropping { kind, at } = event { Some((kind, at)) } else { None };
    let suns: Vec<_> = (0..200)
        .flat_map(|seed| Lawn::seeded(SKY, seed).wait(120.0).events.clone())
        .filter_map(dropped)
        .collect();
    assert_eq!(suns.len(), 2000);
    for (kind, expected) in [(SunKind::Normal, 1600), (SunKind::Special, 300), (SunKind::Radioactive, 100)] {
        let count = suns.iter().filter(|sun| sun.0 == kind).count();
        assert!(count.abs_diff(expected) < 20 + expected / 10, "{count} {kind}");
    }
    assert!(Lawn::new(SKY).battle.level().tiles().all(|at| suns.iter().any(|sun| sun.1 == at)));
}

#[test]
fn a_sun_lands_in_five_seconds_and_can_be_collected_in_the_air_or_long_after() {
    let mut lawn = Lawn::open("");
    lawn.cheat(Cheat::DropSun { kind: SunKind::Normal, at: at(1, 1) });
    lawn.cheat(Cheat::DropSun { kind: SunKind::Special, at: at(2, 2) });
    assert_eq!(lawn.order(Order::CollectSun(at(1, 1))).sun(), 10_025);
    assert_eq!(lawn.until(|lawn| lawn.events.contains(&Event::SunLanded { at: at(2, 2) })), 5.0);
    assert_eq!(lawn.wait(300.0).order(Order::CollectSun(at(2, 2))).sun(), 10_125);
    assert_eq!(lawn.try_order(Order::CollectSun(at(2, 2))), Err(Refusal::NoSunAt(at(2, 2))));
}

#[test]
fn a_radioactive_sun_caught_in_the_air_hurts_machines_in_5_by_5_and_plants_in_3_by_3() {
    let mut lawn = Lawn::open("");
    lawn.plant("wall", 4, 2).plant("wall", 3, 3).send("post", 7.0, 5).send("post", 8.0, 3);
    let before = lawn.cheat(Cheat::DropSun { kind: SunKind::Radioactive, at: at(5, 3) }).sun();
    assert_eq!(lawn.try_order(Order::CollectAllSun), Err(Refusal::NoSun));
    lawn.order(Order::CollectSun(at(5, 3)));
    assert_eq!((lawn.wounds("wall"), lawn.wounds("post"), lawn.sun()), (vec![80, 0], vec![150, 0], before));
}

#[test]
fn a_radioactive_sun_that_lands_is_a_normal_one() {
    let mut lawn = Lawn::open("");
    lawn.send("post", 5.0, 3).cheat(Cheat::DropSun { kind: SunKind::Radioactive, at: at(5, 3) }).wait(5.0);
    assert_eq!((lawn.order(Order::CollectAllSun).sun(), lawn.wounds("post")), (10_025, vec![0]));
}

#[test]
fn a_producer_makes_no_more_until_its_sun_is_collected() {
    let mut lawn = Lawn::open("");
    assert_eq!(gaps(lawn.plant("maker", 1, 1), 1), [2.0]);
    assert_eq!(lawn.wait(200.0).battle.suns().len(), 1);
    assert_eq!(lawn.order(Order::CollectAllSun).sun(), 10_000 - 50 + 25);
    assert_eq!(gaps(&mut lawn, 1), [10.0]);
}

#[test]
fn a_banked_sun_gains_interest_up_to_a_limit_and_is_lost_with_its_plant() {
    let rules = "rules: [{when: ready, what: [sun: sun]}, {when: {every: 1}, what: [interest: 65]}]";
    let mut lawn = Lawn::with(&[probe(&format!("traits: [banks]\n{rules}"))], "");
    lawn.plant("probe", 1, 1).plant("maker", 2, 2);
    assert_eq!([0; 4].map(|_| lawn.wait(1.0).battle.suns()[0].amount), [50, 60, 65, 65]);
    lawn.order(Order::Pluck(at(1, 1))).order(Order::Pluck(at(2, 2)));
    assert!(lawn.battle.suns().iter().map(|sun| sun.at).eq([at(2, 2)]));
}
