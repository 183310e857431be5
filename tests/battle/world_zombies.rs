//! The moves of each chapter's own zombies.

use lastlawn::battle::{ObstacleKind, Order, SunKind, Tile};

use crate::lawn::Lawn;

#[test]
fn ra_draws_in_up_to_250_fallen_sun_and_gives_it_all_back() {
    let mut lawn = Lawn::new("sun: 0");
    for kind in [SunKind::Special; 3].into_iter().chain([SunKind::Normal; 3]) {
        lawn.drop_sun(kind, (2, 2));
    }
    assert_eq!(lawn.spawn("Ra", 9.0, 3).run(4.9).suns().len(), 6, "sun in the air is safe");
    assert_eq!(lawn.run(20.0).order(Order::CollectAllSun).purse(), 125);
    assert_eq!(lawn.nuke().purse(), 375);
}

#[test]
fn ra_leaves_the_sun_that_a_plant_holds() {
    let mut lawn = Lawn::blank();
    lawn.plant("Sunflower", (1, 1)).until(|lawn| !lawn.suns().is_empty());
    assert_eq!(lawn.spawn("Ra", 9.0, 3).run(10.0).suns().len(), 1);
}

#[test]
fn an_explorer_burns_a_plant_less_than_a_tile_ahead() {
    let mut lawn = Lawn::duel("Tall-nut", 5, "Explorer", 6.5);
    assert_eq!((lawn.run(2.0).x("Explorer"), lawn.health((5, 3))), (6.0, 8000));
    assert_eq!(lawn.run(0.2).planted(), []);
}

#[test]
fn ice_puts_out_a_torch_and_fire_lights_it_again() {
    let mut lawn = Lawn::duel("Tall-nut", 5, "Explorer", 7.0);
    lawn.shoot("Snow Pea", (1, 3)).until(|lawn| lawn.health((5, 3)) < 8000);
    assert!(lawn.run(2.0).health((5, 3)) > 7700);
    assert_eq!(lawn.shoot("Fire Peashooter", (1, 3)).run(0.1).planted(), []);
}

#[test]
fn an_ice_plant_puts_out_a_torch_instead_of_burning() {
    let mut lawn = Lawn::duel("Iceberg Lettuce", 5, "Explorer", 6.1);
    lawn.plant("Wall-nut", (4, 3)).until(|lawn| lawn.the("Explorer").frozen.is_running());
    lawn.until(|lawn| lawn.health((4, 3)) < 4000);
    assert_eq!(lawn.stack((4, 3)), ["Wall-nut"]);
}

#[test]
fn a_tombraiser_raises_two_graves_on_free_tiles_every_six_seconds_five_times() {
    let mut lawn = Lawn::blank();
    lawn.fill("Tall-nut", (1..=5).flat_map(|row| [(5, row), (9, row)])).spawn("Tombraiser", 9.0, 3);
    let graves =
        [5.9, 0.1, 6.0, 6.0, 6.0, 6.0, 30.0].map(|wait| lawn.run(wait).places(Tile::has_grave).len());
    assert_eq!(graves, [0, 2, 4, 6, 8, 10, 10]);
    assert_eq!(lawn.places(|tile| tile.has_grave() && tile.is_planted()), []);
}

#[test]
fn frostbites_zombies_are_chilled_but_never_frozen() {
    for (name, speed) in [("Basic", 0.0), ("Dodo Rider", -0.15), ("Hunter", -0.06), ("Troglobite", -0.0925)] {
        assert_eq!(
            Lawn::blank().spawn(name, 9.0, 3).plant("Ice-shroom", (1, 1)).speed(name),
            speed,
            "{name}"
        );
    }
}

#[test]
fn a_dodo_flies_over_walls_traps_and_lane_changers() {
    for name in ["Wall-nut", "Endurian", "Potato Mine", "Squash", "Iceberg Lettuce", "Garlic", "Sweet Potato"]
    {
        let mut lawn = Lawn::blank();
        let health = lawn.plant(name, (5, 3)).run(15.0).health((5, 3));
        lawn.spawn("Dodo Rider", 7.0, 3).run(10.0);
        let dodo = lawn.the("Dodo Rider");
        assert_eq!((lawn.x("Dodo Rider"), dodo.row, dodo.health), (4.0, 3, 490), "{name}");
        assert_eq!(lawn.health((5, 3)), health, "{name}");
    }
}

#[test]
fn a_dodo_stops_at_a_tall_nut_and_at_any_other_plant() {
    for (name, left) in [("Tall-nut", 7900), ("Sunflower", 200), ("Torchwood", 200)] {
        let mut lawn = Lawn::duel(name, 5, "Dodo Rider", 5.5);
        assert_eq!((lawn.speed("Dodo Rider"), lawn.health((5, 3))), (0.0, left), "{name}");
    }
}

#[test]
fn three_of_a_hunters_snowballs_encase_the_nearest_plant_within_four_tiles() {
    let mut lawn = Lawn::blank();
    lawn.fill("Wall-nut", [(4, 3), (5, 3), (6, 2)]).spawn("Hunter", 9.0, 3);
    let frost = [0; 3].map(|_| lawn.run(4.0).ground((5, 3)).frost);
    assert_eq!((frost, lawn.obstacle((5, 3))), ([1, 2, 3], Some((ObstacleKind::Ice, 600))));
    assert_eq!(lawn.places(|tile| tile.frost > 0), [(5, 3)]);
    assert_eq!(Lawn::duel("Wall-nut", 4, "Hunter", 9.4).run(7.0).ground((4, 3)).frost, 0);
}

#[test]
fn a_troglobite_pushes_three_blocks_of_which_each_fire_pea_melts_one() {
    let mut lawn = Lawn::blank();
    assert_eq!(lawn.spawn("Troglobite", 9.0, 3).shoot("Peashooter", (1, 3)).count("Ice Block"), 3);
    assert_eq!(lawn.shoot("Fire Peashooter", (1, 3)).count("Ice Block"), 2);
    assert_eq!(lawn.the("Troglobite").health, 470);
}

#[test]
fn a_fisherman_drags_a_plant_a_tile_at_a_time_and_destroys_it_next_to_him() {
    let mut lawn = Lawn::duel("Wall-nut", 6, "Fisherman", 9.0);
    assert_eq!([0; 3].map(|_| lawn.run(6.0).planted()), [vec![(7, 3)], vec![(8, 3)], vec![]]);
    assert_eq!(lawn.x("Fisherman"), 9.0);
}

#[test]
fn a_fisherman_cannot_drag_a_plant_onto_a_taken_tile() {
    let mut lawn = Lawn::new("board: {graves: [[6, 3]]}");
    assert_eq!(lawn.plant("Wall-nut", (5, 3)).spawn("Fisherman", 9.0, 3).run(20.0).planted(), [(5, 3)]);
}

fn snorkel_at_sea() -> Lawn {
    let mut lawn = Lawn::new("hazards: {tide: {line: 4}}");
    lawn.spawn("Snorkel", 8.0, 3);
    lawn
}

#[test]
fn under_water_a_snorkel_is_hurt_only_by_lobs_blasts_and_kelp() {
    let mut lawn = snorkel_at_sea();
    lawn.plant("Peashooter", (1, 3)).plant("Cat-tail", (2, 3)).plant("Fume-shroom", (4, 3)).feed((1, 3));
    assert_eq!(lawn.run(10.0).the("Snorkel").health, 350);
    assert_eq!(snorkel_at_sea().shoot("Cabbage-pult", (1, 3)).the("Snorkel").health, 310);
    assert_eq!(snorkel_at_sea().plant("Jalapeno", (1, 3)).count("Snorkel"), 0);
    assert_eq!(snorkel_at_sea().plant("Tangle Kelp", (7, 3)).run(4.0).count("Snorkel"), 0);
}

#[test]
fn a_snorkel_can_be_shot_while_it_eats_and_on_land() {
    let mut lawn = snorkel_at_sea();
    assert_eq!(lawn.plant("Lily Pad", (8, 3)).shoot("Peashooter", (1, 3)).the("Snorkel").health, 330);
    assert!(lawn.run(3.0).the("Snorkel").submerged);
    lawn.until(|lawn| lawn.x("Snorkel") < 4.5);
    assert_eq!(lawn.shoot("Peashooter", (1, 3)).the("Snorkel").health, 310);
}

#[test]
fn an_octopus_stops_a_plant_and_takes_straight_shots_until_it_is_destroyed() {
    let mut lawn = Lawn::duel("Peashooter", 4, "Octopus", 9.0);
    lawn.until(|lawn| lawn.obstacle((4, 3)).is_some());
    let health = lawn.run(1.0).the("Octopus").health;
    lawn.shoot("Peashooter", (1, 3)).run(3.0);
    assert_eq!(
        (lawn.obstacle((4, 3)), lawn.the("Octopus").health),
        (Some((ObstacleKind::Octopus, 280)), health)
    );
    assert_eq!(lawn.nuke().shoot("Citron", (1, 3)).obstacle((4, 3)), None);
    assert!(lawn.spawn("Basic", 9.0, 3).run(3.0).the("Basic").health < 190);
}

#[test]
fn a_jester_sends_every_straight_shot_back_and_spins_a_tenth_faster() {
    let mut lawn = Lawn::duel("Wall-nut", 2, "Jester", 9.0);
    assert_eq!(lawn.plant("Repeater", (1, 3)).run(3.0).speed("Jester"), -0.22);
    lawn.run(10.9).pluck((1, 3)).run(5.0);
    assert_eq!((lawn.the("Jester").health, lawn.health((2, 3))), (420, 4000 - 20 * 20));
    assert_eq!(lawn.speed("Jester"), -0.2);
    assert_eq!(lawn.shoot("Cabbage-pult", (1, 3)).the("Jester").health, 380);
}

#[test]
fn each_ice_shot_that_a_jester_returns_adds_a_frost_level() {
    let mut lawn = Lawn::duel("Wall-nut", 2, "Jester", 9.0);
    assert_eq!([0; 3].map(|_| lawn.shoot("Snow Pea", (1, 3)).ground((2, 3)).frost), [1, 2, 3]);
    assert!(lawn.ground((2, 3)).has(ObstacleKind::Ice) && !lawn.the("Jester").chilled.is_running());
}

#[test]
fn a_cat_does_nothing_and_is_not_eaten_until_its_own_wizard_dies() {
    let mut lawn = Lawn::blank();
    lawn.plant("Peashooter", (4, 1)).spawn("Wizard", 9.0, 3).run(1.0).spawn("Wizard", 9.0, 5);
    assert_eq!(lawn.until(|lawn| lawn.ground((4, 1)).cat.is_some()), 7.0);
    lawn.spawn("Basic", 5.0, 1).run(10.0);
    assert_eq!((lawn.x("Basic"), lawn.the("Basic").health, lawn.health((4, 1))), (3.15, 190, 300));
    assert!(lawn.plant("Jalapeno", (1, 5)).ground((4, 1)).cat.is_some());
    assert!(lawn.plant("Jalapeno", (1, 3)).ground((4, 1)).cat.is_none());
}

#[test]
fn a_wizard_turns_the_plant_that_it_reaches_and_walks_on() {
    let mut lawn = Lawn::duel("Wall-nut", 5, "Wizard", 5.5);
    assert!(lawn.run(0.1).ground((5, 3)).cat.is_some());
    assert_eq!((lawn.speed("Wizard"), lawn.health((5, 3))), (-0.12, 4000));
}

#[test]
fn a_king_knights_one_basic_zombie_near_it_every_two_and_a_half_seconds() {
    let mut lawn = Lawn::blank();
    lawn.spawn("King", 9.0, 3).spawn("Basic", 9.0, 1).spawn("Basic", 5.4, 3).spawn("Imp", 9.0, 3);
    lawn.spawn("Basic", 6.4, 2).spawn("Basic", 9.0, 4);
    assert_eq!([2.4, 0.1, 2.5, 10.0].map(|wait| lawn.run(wait).count("Knight")), [0, 1, 2, 2]);
    assert!(
        lawn.all("Knight").iter().map(|knight| (knight.row, knight.toughness())).eq([(2, 3390), (4, 3390)])
    );
}
