//! Two seats on one lawn.

use lastlawn::battle::{Battle, Chair, Cheat, Kit, Order, Refusal, Setup, SunKind};
use lastlawn::content::{Level, Named, PlantId};

use crate::lawn::at;

fn plant(name: &str) -> PlantId {
    PlantId::parse(name).unwrap()
}

fn battle(is_for_two: bool) -> Battle {
    let text = "format: 2\nsun: 200\nsky_sun: false\nwaves: {count: 2, set: {1: [{send: toaster, times: 6}]}, roster: [toaster]}";
    Battle::new(&Setup {
        chosen: vec![plant("daisy")],
        partner: is_for_two.then(|| Kit { chosen: vec![plant("bittercress")], ..Kit::default() }),
        ..Setup::new(Level::from_file(text.as_bytes()).unwrap(), 1)
    })
}

fn purses(battle: &Battle) -> [i32; 2] {
    [Chair::Plants, Chair::Partner].map(|chair| battle.sun(chair))
}

#[test]
fn each_pays_for_their_own_packets_and_gifts_flow_between_them() {
    let mut battle = battle(true);
    let sow = |name, x| Order::Plant { plant: plant(name), at: at(x, 1) };
    assert_eq!(battle.apply(Chair::Partner, sow("daisy", 1)), Err(Refusal::NoPacket(plant("daisy"))));
    battle.apply(Chair::Plants, sow("daisy", 1)).unwrap();
    battle.apply(Chair::Partner, sow("bittercress", 2)).unwrap();
    assert_eq!(purses(&battle), ["daisy", "bittercress"].map(|name| 200 - plant(name).def().at(1).cost));
    assert_eq!(
        battle.view_for(Chair::Partner).plant_at(at(2, 1)).unwrap().gift,
        Some(plant("daisy").family())
    );
}

#[test]
fn sun_that_either_gathers_goes_to_both_and_can_be_passed() {
    let mut battle = battle(true);
    battle
        .apply(
            Chair::Plants,
            Order::Cheat(Cheat::DropSun { kind: SunKind::all().next().unwrap(), at: at(1, 1) }),
        )
        .unwrap();
    battle.apply(Chair::Partner, Order::CollectAllSun).unwrap();
    let [sun, partners] = purses(&battle);
    assert!(sun > 200 && sun == partners);
    assert_eq!(battle.apply(Chair::Partner, Order::PassSun(sun + 1)), Err(Refusal::SunShort(sun)));
    assert!(battle.apply(Chair::Partner, Order::PassSun(-5)).is_err());
    battle.apply(Chair::Partner, Order::PassSun(70)).unwrap();
    battle.apply(Chair::Plants, Order::PassSun(20)).unwrap();
    assert_eq!(purses(&battle), [sun + 50, sun - 50]);
}

#[test]
fn waves_are_half_as_large_again() {
    assert_eq!([false, true].map(|is_for_two| battle(is_for_two).view().coming.len()), [6, 9]);
}

#[test]
fn a_lone_player_has_no_partner() {
    let mut battle = battle(false);
    assert_eq!(battle.apply(Chair::Plants, Order::PassSun(1)), Err(Refusal::NoPartner));
    assert_eq!(battle.apply(Chair::Partner, Order::GiveUp), Err(Refusal::NoPartner));
}
