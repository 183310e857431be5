//! Where one unit's rule meets another's.

use lastlawn::battle::{Cheat, Doing, ObstacleKind, Order, Refusal};

use crate::lawn::{Lawn, WON, columns, plant, planting};

/// What one shot of a plant takes from a zombie, through a Torchwood or not.
fn damage(shooter: &str, has_torch: bool, name: &str) -> i32 {
    let mut lawn = Lawn::blank();
    let before =
        lawn.fill("Torchwood", has_torch.then_some((3, 3))).spawn(name, 8.0, 3).the(name).toughness();
    before - lawn.shoot(shooter, (1, 3)).the(name).toughness()
}

#[test]
fn a_torchwood_doubles_peas_and_thaws_an_ice_pea() {
    for (shooter, dealt) in [("Peashooter", 40), ("Repeater", 80), ("Snow Pea", 20), ("Cabbage-pult", 40)] {
        assert_eq!(damage(shooter, true, "Basic"), dealt, "{shooter}");
    }
    assert_eq!(Lawn::duel("Torchwood", 3, "Basic", 8.0).shoot("Snow Pea", (1, 3)).speed("Basic"), -0.185);
}

#[test]
fn fire_shots_do_not_hurt_a_dragon_imp_but_a_fiery_blast_does() {
    for (shooter, has_torch, dealt) in [
        ("Fire Peashooter", false, 0),
        ("Pepper-pult", false, 0),
        ("Peashooter", true, 0),
        ("Peashooter", false, 20),
    ] {
        assert_eq!(damage(shooter, has_torch, "Dragon Imp"), dealt, "{shooter}");
    }
    assert_eq!(Lawn::blank().spawn("Dragon Imp", 8.0, 3).plant("Jalapeno", (1, 3)).count("Dragon Imp"), 0);
}

#[test]
fn a_parasol_turns_away_every_lob_and_its_splash_but_not_a_pea() {
    for lobber in ["Cabbage-pult", "Kernel-pult", "Melon-pult", "Winter Melon", "Pepper-pult"] {
        assert_eq!(damage(lobber, false, "Parasol"), 0, "{lobber}");
    }
    assert_eq!(damage("Peashooter", false, "Parasol"), 20);
    let mut lawn = Lawn::blank();
    lawn.spawn("Basic", 8.0, 3).spawn("Parasol", 8.0, 2).shoot("Winter Melon", (1, 3));
    assert_eq!((lawn.the("Basic").health, lawn.the("Parasol").health), (110, 350));
    assert_eq!(lawn.speed("Parasol"), -0.25);
}

#[test]
fn a_chill_halves_walking_and_eating_for_ten_seconds() {
    let mut lawn = Lawn::blank();
    assert_eq!(lawn.spawn("Basic", 8.0, 3).shoot("Snow Pea", (1, 3)).speed("Basic"), -0.0925);
    assert_eq!(lawn.plant("Wall-nut", (8, 3)).run(8.0).health((8, 3)), 3600);
    assert_eq!(lawn.run(1.0).pluck((8, 3)).speed("Basic"), -0.185);
}

#[test]
fn fire_ends_a_chill_and_a_freeze() {
    let mut lawn = Lawn::blank();
    lawn.spawn("ConeHead", 8.0, 3).shoot("Snow Pea", (1, 3)).plant("Ice-shroom", (1, 1));
    assert_eq!(lawn.speed("ConeHead"), 0.0);
    assert_eq!(lawn.shoot("Fire Peashooter", (1, 3)).speed("ConeHead"), -0.185);
}

#[test]
fn poison_goes_past_armour() {
    let mut lawn = Lawn::blank();
    let knight = lawn.spawn("Knight", 8.0, 3).shoot("Goo Peashooter", (1, 3)).run(8.0).the("Knight");
    assert_eq!((knight.health, knight.toughness() - knight.health), (190 - 20 - 5 * 6, 3200));
}

#[test]
fn an_encased_plant_is_not_fed() {
    let mut lawn = Lawn::duel("Wall-nut", 5, "Hunter", 9.0);
    lawn.until(|lawn| lawn.ground((5, 3)).has(ObstacleKind::Ice));
    lawn.cheat(Cheat::AddPlantFood);
    assert_eq!(lawn.refusal(Order::Feed((5, 3).into())), Refusal::Helpless(plant("Wall-nut")));
}

#[test]
fn both_zombies_walk_on_when_their_plant_is_plucked() {
    let mut lawn = Lawn::duel("Wall-nut", 5, "Basic", 5.4);
    assert_eq!(lawn.spawn("ConeHead", 5.4, 3).run(1.5).health((5, 3)), 3700);
    lawn.pluck((5, 3)).run(1.0);
    assert_eq!((lawn.x("Basic"), lawn.x("ConeHead")), (5.215, 5.215));
}

#[test]
fn the_damage_stops_when_a_zombie_dies_in_mid_bite() {
    let mut lawn = Lawn::duel("Wall-nut", 5, "Basic", 5.4);
    assert_eq!(lawn.run(0.5).the("Basic").doing, Doing::Eating);
    assert_eq!(lawn.plant("Cherry Bomb", (6, 3)).run(3.0).health((5, 3)), 3950);
}

#[test]
fn planting_on_a_chewing_chomper_is_refused_and_costs_nothing() {
    let mut lawn = Lawn::duel("Chomper", 5, "Basic", 5.6);
    lawn.until(|lawn| lawn.zombies().is_empty());
    for name in ["Peashooter", "Chomper", "Cherry Bomb"] {
        let refusal = lawn.refusal(planting(name, (5, 3)));
        assert_eq!(refusal, Refusal::Occupied { at: (5, 3).into(), plant: plant("Chomper") });
    }
}

#[test]
fn lobs_and_plant_food_on_a_wave_still_entering_leave_no_zombie_out_of_reach() {
    for name in ["Kernel-pult", "Winter Melon", "Fume-shroom", "Garlic", "Iceberg Lettuce", "Sweet Potato"] {
        let mut lawn = Lawn::new("win: waves; waves: {count: 1, budget: 4000, first: 0, roster: [ConeHead]}");
        lawn.plant(name, (8, 3)).run(0.1).feed((8, 3)).run(1.0);
        lawn.fill("Mega Gatling Pea", columns(3)).until(|lawn| lawn.outcome().is_some());
        assert_eq!((lawn.result(), lawn.mowers_left()), (WON, 5), "{name}");
    }
}
