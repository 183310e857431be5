//! Nothing holds a level open for ever, or pays for waiting.

use lastlawn::content::{MAX_PLANT_LEVEL, MachineId, PlantId};

use crate::lawn::{Lawn, named, plot};

#[test]
fn no_bed_of_one_plant_holds_a_machine_for_ever() {
    for plant in PlantId::collection() {
        let mut lawn = plot().night(true).upgraded(plant, MAX_PLANT_LEVEL).open();
        for (x, y) in [1, 3, 5, 7].into_iter().flat_map(|x| [(x, 2), (x, 4)]).chain([(5, 3)]) {
            lawn.plant(plant.key(), x, y);
        }
        let toaster = lawn.send("toaster", 7, 3);
        assert!(lawn.ever(600, |lawn| lawn.is_gone(toaster)), "{plant:?}");
    }
}

#[test]
fn every_machine_and_all_that_it_brings_can_be_destroyed_by_dandelions_alone() {
    for machine in MachineId::collection() {
        let mut lawn = Lawn::new();
        for (x, y) in (3..=7).flat_map(|x| [1, 2, 4, 5].map(|y| (x, y))) {
            lawn.plant("dandelion", x, y);
        }
        lawn.send(machine.key(), 9, 3);
        lawn.until(|lawn| lawn.view.machines().next().is_none());
        assert_eq!(lawn.view.geese(), 5, "{machine:?}");
    }
}

#[test]
fn only_a_sun_maker_pays_while_no_machine_is_about() {
    for plant in PlantId::collection() {
        let mut lawn = plot().upgraded(plant, MAX_PLANT_LEVEL).open();
        lawn.plant(plant.key(), 3, 3);
        assert_eq!(lawn.harvest(90) > 0, plant.def().makes_sun(), "{plant:?}");
    }
}

#[test]
fn a_willow_breaks_in_the_end() {
    let mut lawn = plot().upgraded(named("willow"), MAX_PLANT_LEVEL).open();
    let willow = lawn.plant("willow", 5, 3);
    for _ in 0..20 {
        lawn.send("box-microwave", 7, 3);
        if lawn.ever(60, |lawn| lawn.is_gone(willow)) {
            return;
        }
    }
    panic!("it still stands");
}

#[test]
fn a_turned_machine_passes_neither_rust_nor_sparks_to_plants() {
    let mut lawn = Lawn::new();
    let bystander = lawn.plant("box", 6, 2);
    for (plant, x, y) in [("rhubarb", 4, 3), ("squirting-cucumber", 2, 3), ("stinkhorn", 1, 1)] {
        lawn.plant(plant, x, y);
    }
    let safe = lawn.send("safe", 6, 3);
    lawn.until(|lawn| lawn.has(safe, "rusting") && lawn.has(safe, "wet"));
    lawn.feed(1, 1);
    lawn.send("toaster", 6.5, 3);
    lawn.wait(4);
    assert!(lawn.has(safe, "turned") && !lawn.is_hurt(bystander));
}
