//! The machines and the fixtures that belong to one place.

use lastlawn::battle::{Cover, Order};
use lastlawn::content::{Time, Waves};

use crate::lawn::{Lawn, PLODDER, POST, figures, full_stride, named, plot};

const POOL: &str = "....~~~~~";

#[test]
fn strimmer_cuts_three_rows_however_low_they_lie() {
    let (mut lawn, cut) = (Lawn::new(), figures("strimmer").damage);
    let plants =
        [("box", 1), ("box", 2), ("sundew", 3), ("box", 4)].map(|(key, row)| lawn.plant(key, 6, row));
    lawn.send("strimmer", 8, 3);
    lawn.next_hit(plants[2]);
    assert_eq!(plants.map(|plant| lawn.lost(plant)), [0, cut, cut, cut]);
}

#[test]
fn leaf_blower_shoves_a_plant_back_if_there_is_room() {
    let mut lawn = Lawn::new();
    let [free, backed] = [2, 4].map(|row| lawn.plant("box", 6, row));
    lawn.plant("box", 5, 4);
    [2, 4].into_iter().for_each(|row| _ = lawn.send("leaf-blower", 9, row));
    lawn.next_hit(backed);
    assert_eq!((lawn.x(free), lawn.x(backed)), (5.0, 6.0));
}

#[test]
fn cement_mixer_leaves_a_bollard_that_stops_seeds() {
    let mut lawn = plot().with(|level| level.rows = 1).open();
    let mixer = lawn.send("cement-mixer", 7, 1);
    lawn.until(|lawn| lawn.count_tiles(|tile| tile.obstacle.is_some()) == 1);
    lawn.plant("bittercress", 1, 1);
    lawn.wait(4);
    assert!(!lawn.shots.is_empty() && !lawn.is_hurt(mixer));
}

#[test]
fn fridge_shuts_a_plant_near_it_in_ice_with_three_frosts() {
    let (mut lawn, fridge) = (Lawn::new(), figures("fridge"));
    let [near, far] = [2, 1].map(|row| lawn.plant("daisy", 6, row));
    lawn.send("fridge", 7, 3);
    assert_eq!(lawn.until(|lawn| lawn.unit(near).encased), f64::from(fridge.delay + fridge.every * 2));
    assert!(!lawn.unit(far).encased);
}

#[test]
fn slush_machine_frosts_a_plant_from_afar() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 4, 3);
    let slush = lawn.send("slush-machine", 9, 3);
    assert_eq!((lawn.next_hit(wall), lawn.tile(4, 3).frost), (figures("slush-machine").damage, 1));
    assert!(lawn.x(slush) > 7.0);
}

#[test]
fn forklift_lifts_one_toaster_over_the_first_plant_that_it_meets() {
    let mut lawn = Lawn::new();
    let (behind, wall) = (lawn.plant("box", 5, 3), lawn.plant("box", 6, 3));
    let forklift = lawn.send("forklift", 7, 3);
    lawn.next_hit(behind);
    assert!(!lawn.is_gone(wall) && lawn.unit(forklift).pose == Some("bare"));
    lawn.until_gone(behind);
    assert_eq!(lawn.all("toaster").len(), 1);
}

#[test]
fn pool_crawler_under_water_is_reached_only_by_water_plants_until_it_bites() {
    let mut lawn = plot().ground(POOL).open();
    lawn.plant("bittercress", 2, 1);
    lawn.plant("marsh-marigold", 5, 1);
    lawn.plant("skunk-cabbage", 7, 4);
    let [shot_at, scorched] = [1, 5].map(|row| lawn.send("pool-crawler", 9, row));
    lawn.next_hit(scorched);
    assert!(lawn.has(scorched, "submerged"));
    lawn.next_hit(shot_at);
    assert!(lawn.unit(shot_at).biting);
}

#[test]
fn pedalo_hurries_and_shelters_its_neighbours_only_on_water() {
    let [(dry, _), (wet, harm)] = [".........", POOL].map(|ground| {
        let mut lawn = plot().ground(ground).open();
        lawn.send("pedalo", 8, 3);
        let toaster = lawn.send("toaster", 8, 2);
        lawn.wait(1);
        (lawn.stride(toaster), lawn.unit(toaster).stats.harm)
    });
    assert!(dry == full_stride("toaster") && wet > dry && harm < 100);
}

#[test]
fn pressure_washer_rinses_off_a_gift_and_strips_the_green() {
    let mut lawn = Lawn::new();
    lawn.plant("daisy", 4, 3);
    let wall = lawn.plant("box", 5, 3);
    assert!(lawn.unit(wall).gift.is_some());
    lawn.send("pressure-washer", 9, 3);
    lawn.next_hit(wall);
    assert_eq!(lawn.unit(wall).gift, None);
    lawn.until(|lawn| lawn.count_tiles(|tile| tile.cover == Cover::Tarmac) > 0);
}

#[test]
fn television_transfixes_the_plants_in_its_glow() {
    let mut lawn = Lawn::new();
    let (watcher, far) = (lawn.plant("bittercress", 5, 3), lawn.plant("daisy", 1, 3));
    lawn.send("television", 8, 3);
    lawn.until_it_is(watcher, "transfixed");
    let fired = lawn.shots.len();
    assert!(!lawn.has(far, "transfixed"));
    assert!(lawn.until(|lawn| lawn.shots.len() > fired) > f64::from(figures("bittercress").every) * 2.0);
}

#[test]
fn vending_machine_gives_a_casing_to_each_bare_machine_near_it_in_turn() {
    let (mut lawn, vendor) = (Lawn::new(), figures("vending-machine"));
    lawn.send("vending-machine", 8, 3);
    let posts = [(7, 3), (6, 2), (1, 1)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.wait(vendor.delay);
    assert_eq!(posts.map(|post| -lawn.lost(post)), [vendor.damage, 0, 0]);
    lawn.wait(vendor.every * 3);
    assert_eq!(posts.map(|post| -lawn.lost(post)), [vendor.damage, vendor.damage, 0]);
}

#[test]
fn street_lamp_speeds_the_machines_in_its_light() {
    let mut lawn = plot().night(true).open();
    lawn.send("street-lamp", 8, 1);
    let [lit, unlit] = [3, 5].map(|row| lawn.send("toaster", 8, row));
    lawn.until_it_is(lit, "floodlit");
    assert!(lawn.stride(lit) > lawn.stride(unlit));
}

#[test]
fn drone_flies_over_the_line_drops_one_toaster_in_the_fourth_column_and_lands() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 6, 3);
    let drone = lawn.send("drone", 9, 3);
    lawn.until(|lawn| !lawn.all("toaster").is_empty());
    assert_eq!((lawn.unit(lawn.newest("toaster")).tile().x, lawn.lost(wall)), (4, 0));
    lawn.wait(8);
    assert!(!lawn.has(drone, "gliding") && lawn.all("toaster").len() == 1);
}

#[test]
fn satellite_dish_calls_the_next_wave_early_unless_it_is_stopped() {
    let wave_after = |is_stopped: bool| {
        let waves = Waves { first: Time::secs(200), roster: vec![named("toaster")], ..Waves::default() };
        let mut lawn = plot().with(|level| level.waves = Some(waves)).open();
        lawn.order(Order::StartWaves);
        lawn.until(|lawn| lawn.view.wave == 1);
        let dish = lawn.send("satellite-dish", 5, 3);
        if is_stopped {
            lawn.scorch_to_nothing(dish);
        }
        lawn.wait(figures("satellite-dish").delay + Time::secs(5));
        lawn.view.wave
    };
    assert_eq!([false, true].map(wave_after), [2, 1]);
}

#[test]
fn air_conditioner_turns_the_wind_so_that_fluff_comes_down_a_row_out() {
    let mut lawn = Lawn::new();
    lawn.send("air-conditioner", 9, 1);
    lawn.until(|lawn| lawn.view.wind != 0);
    lawn.plant("dandelion", 1, 3);
    let [aimed_at, downwind] = [3, 3 + lawn.view.wind].map(|row| lawn.send(POST, 4, row));
    assert_eq!((lawn.next_hit(downwind), lawn.lost(aimed_at)), (figures("dandelion").damage, 0));
}

#[test]
fn rack_forks_into_two_frail_copies_which_do_not_fork() {
    let mut lawn = Lawn::new();
    let rack = lawn.send("rack", 7, 3);
    lawn.scorch_to_nothing(rack);
    let copies = lawn.all("rack");
    assert_eq!(copies.len(), 2);
    assert!(lawn.unit(copies[0]).stats.harm > 200);
    copies.into_iter().for_each(|copy| lawn.scorch_to_nothing(copy));
    assert!(lawn.all("rack").is_empty());
}

#[test]
fn tape_robot_restores_lost_machines_the_latest_first_and_each_only_once() {
    let mut lawn = Lawn::new();
    lawn.send("tape-robot", 9, 5);
    for key in ["kettle", "toaster"] {
        let machine = lawn.send(key, 5, 1);
        lawn.scorch_to_nothing(machine);
    }
    lawn.until(|lawn| !lawn.all("toaster").is_empty());
    let restored = lawn.newest("toaster");
    assert!(lawn.unit(restored).stats.harm > 100 && lawn.all("kettle").is_empty());
    lawn.scorch_to_nothing(restored);
    lawn.wait(figures("tape-robot").every * 2);
    assert_eq!((lawn.all("kettle").len(), lawn.all("toaster").len()), (1, 0));
}

#[test]
fn battery_pack_blows_up_over_plants_and_machines_alike() {
    let (mut lawn, blast) = (Lawn::new(), figures("battery-pack").damage);
    lawn.plant("burdock", 6, 3);
    let around = [lawn.plant("box", 6, 2), lawn.send(POST, 7, 4), lawn.send(POST, 6, 5)];
    lawn.wait(figures("burdock").delay);
    let battery = lawn.send("battery-pack", 7, 3);
    lawn.until_gone(battery);
    assert_eq!(around.map(|unit| lawn.lost(unit)), [blast, blast, 0]);
}

#[test]
fn hot_vent_wilts_the_plants_two_tiles_each_way_and_cannot_be_fought() {
    let (mut lawn, heat) = (Lawn::new(), figures("hot-vent").damage);
    lawn.send("hot-vent", 5, 3);
    let plants = [(3, 3), (7, 3), (8, 3), (5, 2)].map(|(x, y)| lawn.plant("bittercress", x, y));
    lawn.next_hit(plants[0]);
    assert_eq!(plants.map(|plant| lawn.lost(plant)), [heat, heat, 0, 0]);
    assert!(lawn.unit(plants[1]).stats.pace < 100 && !lawn.ever(5, |lawn| !lawn.shots.is_empty()));
}

#[test]
fn live_cable_shocks_the_plant_and_the_machine_on_its_tile() {
    let (mut lawn, cable) = (Lawn::new(), figures("live-cable"));
    [2, 4].into_iter().for_each(|row| _ = lawn.send("live-cable", 5, row));
    let units = [lawn.plant("box", 5, 2), lawn.send(POST, 5, 4), lawn.send(PLODDER, 9, 4)];
    lawn.wait(cable.delay + cable.every);
    assert_eq!(units.map(|unit| lawn.lost(unit)), [cable.damage * 2, cable.damage * 2, 0]);
}
