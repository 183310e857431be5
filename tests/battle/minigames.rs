//! Vasebreaker, Wall-nut Bowling, I, Zombie, Zombotany and the scored game's waves.

use std::collections::BTreeSet;

use lastlawn::battle::{Cheat, Ending, Event, Order, Refusal, Setup, Side, VaseMark};
use lastlawn::content::{Dist, Level, Minigame, Named, Seeds};

use crate::lawn::{At, Lawn, WON, built_in, columns, lost, plant, planting, seen, zombie};

fn vases(lawn: &Lawn, mark: VaseMark) -> Vec<At> {
    lawn.places(|tile| tile.vase.is_some_and(|vase| vase.mark == mark))
}

fn buying(name: &str, at: At) -> Order {
    Order::PlaceZombie { zombie: zombie(name), at: at.into() }
}

/// A lane with one nut rolling from column 1, and Kings, which stand still, to hit.
fn bowl(nut: &str, row: i32, pins: &[At]) -> Lawn {
    let mut lawn = Lawn::new(&format!("seeds: {{belt: {{pool: [{nut}]}}}}; red_line: 3"));
    pins.iter().fold(&mut lawn, |lawn, &(x, y)| lawn.spawn("King", x.into(), y)).plant(nut, (1, row));
    lawn
}

fn pin_health(lawn: &mut Lawn) -> Vec<i32> {
    lawn.run(5.0).all("King").iter().map(|pin| pin.health).collect()
}

#[test]
fn only_zombotany_has_a_seed_choice_and_sky_sun() {
    for game in Minigame::all() {
        for id in game.levels() {
            let is_normal = game == Minigame::Zombotany;
            let has_suns =
                seen!(Lawn::built_in(id.name(), 1).run(13.0), Event::SunDropping { at, .. } => at).len() == 1;
            assert_eq!((id.level().choice().is_some(), has_suns), (is_normal, is_normal), "{id}");
        }
    }
}

#[test]
fn a_plant_vase_holds_a_packet_a_giants_vase_a_gargantuar_and_a_plain_one_anything_else() {
    for (mark, contents) in [
        (VaseMark::Plant, &[(1, 0, 0)][..]),
        (VaseMark::Giant, &[(0, 1, 1)]),
        (VaseMark::Plain, &[(0, 0, 0), (0, 1, 0), (1, 0, 0)]),
    ] {
        let lawn = Lawn::built_in("vasebreaker-3", 1);
        let inside = |at: At| {
            let mut lawn = lawn.clone();
            lawn.order(Order::BreakVase(at.into()));
            (lawn.dropped().len(), lawn.zombies().len(), lawn.count("Gargantuar"))
        };
        assert!(
            vases(&lawn, mark).into_iter().map(inside).collect::<BTreeSet<_>>().iter().eq(contents),
            "{mark:?}"
        );
    }
}

/// A lawn with one packet on the ground, and where it lies.
fn dropped_packet() -> (Lawn, At) {
    let mut lawn = Lawn::built_in("vasebreaker-1", 1);
    let at = vases(&lawn, VaseMark::Plant)[0];
    lawn.order(Order::BreakVase(at.into()));
    (lawn, at)
}

#[test]
fn a_vases_packet_is_planted_once_and_not_on_a_vase() {
    let (mut lawn, at) = dropped_packet();
    assert_eq!(lawn.refusal(Order::BreakVase(at.into())), Refusal::NoVase(at.into()));
    let seed = lawn.order(Order::CollectSeed(at.into())).packets()[0].seed;
    let vase = vases(&lawn, VaseMark::Plain)[0].into();
    assert_eq!(lawn.refusal(Order::Plant { seed, at: vase }), Refusal::Blocked { at: vase, what: "vase" });
    lawn.order(Order::Plant { seed, at: at.into() });
    assert_eq!(lawn.refusal(Order::Plant { seed, at: (1, 1).into() }), Refusal::NoPacket(seed));
}

#[test]
fn a_packet_on_the_ground_vanishes_after_15_seconds() {
    let (mut lawn, at) = dropped_packet();
    assert_eq!(lawn.until(|lawn| lawn.dropped().is_empty()), 15.0);
    assert_eq!(lawn.refusal(Order::CollectSeed(at.into())), Refusal::NoSeedAt(at.into()));
}

#[test]
fn vasebreaker_is_won_with_no_vase_and_no_zombie_left() {
    let mut lawn = Lawn::built_in("vasebreaker-1", 1);
    assert_eq!((lawn.run(120.0).zombies().len(), lawn.result()), (0, None));
    for at in lawn.places(|tile| tile.vase.is_some()) {
        lawn.order(Order::BreakVase(at.into()));
    }
    assert_eq!((lawn.result(), lawn.nuke().result()), (None, WON));
}

#[test]
fn a_nut_goes_only_between_the_house_and_the_red_line() {
    let mut lawn = Lawn::built_in("bowling-1", 1);
    let seed = lawn.packets()[0].seed;
    assert_eq!(lawn.refusal(Order::Plant { seed, at: (4, 3).into() }), Refusal::PastRedLine(3));
    lawn.order(Order::Plant { seed, at: (3, 3).into() }).run(0.5);
    assert!(lawn.planted().is_empty() && lawn.shots()[0].at.x > Dist::tiles(4));
}

#[test]
fn a_bowling_nut_deals_190_and_turns_45_degrees_and_then_90_at_each_hit() {
    let pins = [(4, 1), (5, 2), (6, 1), (7, 2), (6, 3), (8, 3)];
    assert_eq!(pin_health(&mut bowl("Bowling Wall-nut", 1, &pins)), [810, 810, 810, 810, 1000, 1000]);
}

#[test]
fn a_bowling_nut_turns_90_degrees_at_the_top_or_bottom_edge() {
    for (row, far) in [(1, 5), (5, 1)] {
        let mut lawn = bowl("Bowling Wall-nut", row, &[(2, row)]);
        let mut path = Vec::new();
        while let Some(nut) = lawn.run(0.1).shots().first() {
            assert!(nut.velocity.y == Dist::ZERO || nut.velocity.y.abs() == nut.velocity.x);
            path.push(nut.at.tile().y);
        }
        path.dedup();
        assert_eq!((path[0], path[4], path[5]), (row, far, path[3]));
    }
}

#[test]
fn an_explode_o_nut_rolls_straight_and_deals_1800_over_3_by_3_at_the_first_zombie() {
    let mut lawn = bowl("bowling-explode-o-nut", 3, &[(5, 3), (4, 2), (6, 4), (7, 3), (5, 5)]);
    assert_eq!(pin_health(lawn.spawn("Gargantuar", 6.0, 2)), [1000, 1000]);
    assert_eq!(lawn.the("Gargantuar").health, 1800);
}

#[test]
fn a_giant_wall_nut_crushes_every_zombie_in_its_lane() {
    let mut lawn = bowl("Giant Wall-nut", 3, &[(5, 3), (9, 3), (5, 2)]);
    lawn.spawn("Gargantuar", 7.0, 3).spawn("Jester", 7.0, 3).spawn("Knight", 7.0, 3).run(5.0);
    assert!(lawn.zombies().iter().map(|zombie| zombie.row).eq([2]));
}

#[test]
fn i_zombie_starts_with_150_sun_a_random_garden_and_a_sun_zombie_in_each_row() {
    let lawn = Lawn::built_in("i-zombie-1", 1);
    assert_eq!((lawn.purse(), lawn.planted(), lawn.mowers_left()), (150, columns(4), 0));
    let standing =
        lawn.all("Sun Zombie").into_iter().map(|zombie| (zombie.tile().into(), zombie.toughness()));
    assert!(standing.eq((1..=5).map(|row| ((9, row), 1290))));
    let other = Lawn::built_in("i-zombie-1", 2);
    assert!(lawn.plants().map(|plant| plant.kind).ne(other.plants().map(|plant| plant.kind)));
}

#[test]
fn a_zombie_must_be_on_offer_paid_for_and_placed_right_of_the_line() {
    let mut lawn = Lawn::built_in("i-zombie-1", 1);
    assert_eq!(lawn.refusal(buying("Basic", (4, 1))), Refusal::BeforeRedLine(4));
    for name in ["Sun Zombie", "Gargantuar"] {
        assert_eq!(lawn.refusal(buying(name, (5, 1))), Refusal::NotForSale(zombie(name)));
    }
    assert_eq!((lawn.order(buying("BucketHead", (5, 1))).purse(), lawn.x("BucketHead")), (25, 5.0));
    assert_eq!(
        lawn.refusal(buying("Basic", (5, 1))),
        Refusal::TooLittleSun { name: "Basic", cost: 50, have: 25 }
    );
    assert_eq!(lawn.refusal(Order::Pluck((1, 1).into())), Refusal::WrongSide(Side::Plants));
}

/// I, Zombie with nothing planted.
fn bare_garden() -> Lawn {
    let mut level = built_in("i-zombie-1");
    level.horde.iter_mut().for_each(|horde| horde.garden.clear());
    Setup::new(level, 1).into()
}

#[test]
fn sun_zombies_stand_for_good_and_their_output_starts_low_and_grows() {
    let mut lawn = bare_garden();
    let earned = [0; 4].map(|_| -lawn.purse() + lawn.run(30.0).purse());
    assert!(earned[0] < 100 && earned.is_sorted_by(|before, after| before < after), "{earned:?}");
    assert_eq!((lawn.count("Sun Zombie"), lawn.x("Sun Zombie")), (5, 9.0));
}

#[test]
fn eating_all_five_brains_wins_and_one_cannot_be_eaten_twice() {
    let mut lawn = bare_garden();
    lawn.cheat(Cheat::AddSun(500));
    for (row, eaten) in [(1, 1), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5)] {
        assert_eq!(lawn.result(), None);
        assert_eq!(lawn.order(buying("Imp", (5, row))).run(25.0).progress().unwrap().done, eaten);
    }
    assert_eq!(lawn.result(), lost(Ending::Goal));
}

#[test]
fn the_zombies_lose_with_no_zombie_left_and_too_little_sun_for_any() {
    let mut lawn = bare_garden();
    assert_eq!(lawn.order(buying("Basic", (5, 1))).order(buying("Basic", (5, 1))).nuke().result(), None);
    assert_eq!(lawn.order(buying("Basic", (5, 1))).result(), None);
    assert_eq!(lawn.nuke().result(), Some((Side::Plants, Ending::OutOfZombies)));
}

#[test]
fn zombotanys_zombies_are_basic_but_for_their_heads() {
    for (name, health, speed) in [
        ("Peashooter Zombie", 190, 0.185),
        ("Wall-nut Zombie", 4000, 0.185),
        ("Jalapeno Zombie", 190, 0.185),
        ("Squash Zombie", 190, 0.6),
    ] {
        let mut lawn = Lawn::blank();
        assert_eq!(
            (lawn.spawn(name, 9.0, 3).speed(name), lawn.the(name).toughness()),
            (-speed, health),
            "{name}"
        );
    }
}

#[test]
fn a_peashooter_head_shoots_the_first_plant_to_its_left() {
    let mut lawn = Lawn::duel("Wall-nut", 5, "Peashooter Zombie", 9.0);
    lawn.plant("Sunflower", (4, 3)).run(7.0);
    assert_eq!((lawn.health((5, 3)), lawn.health((4, 3))), (3920, 300));
}

#[test]
fn a_jalapeno_head_alive_after_ten_seconds_burns_every_plant_in_its_row() {
    let mut lawn = Lawn::duel("Tall-nut", 1, "Jalapeno Zombie", 8.0);
    lawn.plant("Pumpkin", (1, 3)).fill("Wall-nut", [(9, 3), (5, 2)]);
    assert_eq!(lawn.clone().run(9.9).nuke().run(5.0).plants().count(), 4);
    assert_eq!(lawn.run(10.0).planted(), [(5, 2)]);
}

#[test]
fn a_squash_head_destroys_itself_and_the_first_plant() {
    let mut lawn = Lawn::duel("Tall-nut", 5, "Squash Zombie", 7.0);
    assert_eq!((lawn.plant("Sunflower", (4, 3)).run(5.0).planted(), lawn.zombies().len()), (vec![(4, 3)], 0));
}

#[test]
fn players_with_one_wave_seed_meet_the_same_zombies_whatever_they_plant() {
    let meet = |wave_seed, seed, plants: &[&str]| {
        let level = Level { seeds: Seeds::All, sun: 50_000, ..built_in("scored") };
        let mut lawn =
            Lawn::from(Setup { wave_seed: Some(wave_seed), loot: true, ..Setup::new(level, seed) });
        plants.iter().zip(1..).fold(&mut lawn, |lawn, (name, row)| lawn.order(planting(name, (7, row))));
        (0..14).fold(&mut lawn, |lawn, _| lawn.next_wave().run(plants.len() as f64));
        assert_eq!(lawn.plants().any(|found| found.kind == plant("Kernel-pult")), !plants.is_empty());
        lawn.arrivals()
    };
    assert_eq!(meet(7, 1, &[]), meet(7, 2, &["Kernel-pult", "Garlic", "Bowling Bulb"]));
    assert_ne!(meet(7, 1, &[]), meet(8, 1, &[]));
}
