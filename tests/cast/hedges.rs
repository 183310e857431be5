use crate::lawn::{Lawn, PLODDER, figures, full_stride, plot};

#[test]
fn box_holds_a_machine_for_as_long_as_its_health_lasts() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 4, 3);
    let toaster = lawn.send("toaster", 4.7, 3);
    let expected = f64::from(figures("box").health) / f64::from(figures("toaster").bite);
    assert!((lawn.until_gone(wall) - expected).abs() <= 0.5);
    assert_eq!(lawn.x(toaster), 4.7);
}

#[test]
fn yew_regrows_only_when_it_is_left_alone() {
    let mut lawn = Lawn::new();
    let yew = lawn.plant("yew", 4, 3);
    lawn.send("toaster", 4.7, 3);
    lawn.wait(10);
    assert_eq!(lawn.lost(yew), figures("toaster").bite * 10);
    lawn.scorch(6, 3);
    lawn.scorch(6, 3);
    assert!(lawn.until(|lawn| !lawn.is_hurt(yew)) > 3.0);
}

#[test]
fn hawthorn_takes_less_for_each_other_hedge_in_its_column() {
    let bite_with = |others: &[&str]| {
        let mut lawn = Lawn::new();
        let thorn = lawn.plant("hawthorn", 4, 1);
        (2..).zip(others).for_each(|(row, plant)| _ = lawn.plant(plant, 4, row));
        lawn.send("toaster", 5, 1);
        lawn.next_hit(thorn)
    };
    let bite = figures("toaster").bite / 2;
    assert_eq!(bite_with(&["daisy", "nettle"]), bite);
    assert_eq!(bite_with(&["box", "hawthorn"]), bite * 70 / 100);
    assert_eq!(bite_with(&["box"; 4]), bite * 40 / 100);
}

#[test]
fn bamboo_is_tender_at_first_and_stops_fliers_once_grown() {
    let bite_at_age = |seconds: i32, machine: &str| {
        let mut lawn = Lawn::new();
        let bamboo = lawn.plant("bamboo", 7, 3);
        lawn.wait(seconds);
        lawn.send(machine, 8, 3);
        lawn.ever(8, |lawn| lawn.is_hurt(bamboo));
        lawn.lost(bamboo)
    };
    assert_eq!(bite_at_age(0, "toaster"), bite_at_age(20, "toaster") * 2);
    assert!(bite_at_age(0, "paper-plane") == 0 && bite_at_age(20, "paper-plane") > 0);
}

#[test]
fn ivy_weighs_its_attacker_down_for_good() {
    let mut lawn = Lawn::new();
    lawn.plant("ivy", 7, 3);
    let toaster = lawn.send("toaster", 8, 3);
    lawn.wait(10);
    lawn.dig(7, 3);
    lawn.wait(40);
    assert_eq!(lawn.stride(toaster), full_stride("toaster") * 6 / 10, "a tenth off for each of four stems");
}

#[test]
fn willow_gives_up_a_tile_and_whips_back_if_it_has_room() {
    let mut lawn = plot().ground("...~~....").open();
    let (free, hemmed_in) = (lawn.plant("willow", 5, 1), lawn.plant("willow", 5, 5));
    lawn.plant("marsh-marigold", 4, 5);
    let machine = lawn.send(PLODDER, 6, 1);
    lawn.send(PLODDER, 6, 5);
    lawn.until(|lawn| lawn.x(free) == 4.0);
    lawn.until(|lawn| lawn.x(free) == 5.0);
    assert!(lawn.x(machine) > 6.0 && lawn.is_gone(hemmed_in));
    assert_eq!(lawn.lost(machine), figures("willow").damage);
}

#[test]
fn willow_never_springs_over_a_machine_too_heavy_to_shift() {
    let mut lawn = Lawn::new();
    let willow = lawn.plant("willow", 5, 3);
    let safe = lawn.send("safe", 6, 3);
    lawn.until(|lawn| lawn.is_gone(willow) || lawn.x(safe) < lawn.x(willow));
    assert!(lawn.is_gone(willow));
}

#[test]
fn cork_oak_is_proof_against_frost_and_sparks_and_so_is_the_plant_behind() {
    let mut lawn = Lawn::new();
    let plants = [("cork-oak", 5, 3), ("box", 4, 3), ("box", 4, 4)].map(|(key, x, y)| lawn.plant(key, x, y));
    lawn.send("fridge", 5.5, 4);
    lawn.until(|lawn| lawn.tile(4, 4).frost > 0);
    assert_eq!((lawn.tile(5, 3).frost, lawn.tile(4, 3).frost), (0, 0));
    [(5, 3), (4, 3), (4, 4)].into_iter().for_each(|(x, row)| _ = lawn.send("live-cable", x, row));
    lawn.wait(figures("live-cable").delay);
    assert_eq!(plants.map(|plant| lawn.is_hurt(plant)), [false, false, true]);
}

#[test]
fn rubber_plant_bounces_back_shots_and_now_and_then_a_machine() {
    let mut lawn = Lawn::new();
    let rubber = lawn.plant("rubber-plant", 3, 3);
    let slush = lawn.send("slush-machine", 7, 3);
    assert_eq!((lawn.next_hit(slush), lawn.lost(rubber)), (figures("slush-machine").damage, 0));
    lawn.until(|lawn| lawn.unit(slush).biting);
    lawn.until(|lawn| lawn.x(slush) > 4.2);
}

#[test]
fn lilac_leaves_one_sucker_on_the_nearest_free_tile_behind() {
    let mut lawn = Lawn::new();
    let lilac = lawn.plant("lilac", 6, 3);
    lawn.plant("box", 5, 3);
    lawn.send("toaster", 7, 3);
    lawn.until_gone(lilac);
    let sucker = lawn.newest("lilac");
    assert_eq!(lawn.x(sucker), 4.0);
    lawn.until_gone(sucker);
    assert!(lawn.all("lilac").is_empty());
}
