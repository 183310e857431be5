use crate::lawn::{Lawn, PLODDER, POST, figures, full_stride, plot};

#[test]
fn dandelion_drifts_over_a_bollard_to_the_nearest_in_any_row_and_clogs_it() {
    let mut lawn = plot().bollard(2, 2).open();
    lawn.plant("dandelion", 1, 3);
    let (near, far) = (lawn.send("toaster", 4, 1), lawn.send(POST, 6, 3));
    assert_eq!(lawn.next_hit(near), figures("dandelion").damage);
    assert_eq!((lawn.stride(near), lawn.lost(far)), (full_stride("toaster") * 3 / 4, 0));
}

#[test]
fn sycamore_falls_on_the_farthest_machine_and_those_beside_it() {
    let mut lawn = Lawn::new();
    lawn.plant("sycamore", 1, 3);
    let [near, beside, far] = [(3, 3), (8, 2), (8, 1)].map(|(x, row)| lawn.send(POST, x, row));
    let hit = lawn.next_hit(far);
    assert!(hit.abs_diff(figures("sycamore").damage) <= 1);
    assert!((1..hit).contains(&lawn.lost(beside)) && !lawn.is_hurt(near));
}

#[test]
fn horse_chestnut_bounces_on_and_hits_harder_each_time() {
    let (mut lawn, damage) = (Lawn::new(), figures("horse-chestnut").damage);
    lawn.plant("horse-chestnut", 1, 3);
    let posts = [(4, 3), (5, 2), (6, 1), (8, 1)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.next_hit(posts[2]);
    lawn.wait(1);
    assert_eq!(posts.map(|post| lawn.lost(post)), [damage, damage * 135 / 100, damage * 170 / 100, 0]);
}

#[test]
fn thistle_marks_the_toughest_to_take_half_as_much_again() {
    let mut lawn = Lawn::new();
    lawn.plant("thistle", 1, 1);
    let (near, safe) = (lawn.send("toaster", 4, 2), lawn.send("safe", 5, 3));
    lawn.until_it_is(safe, "marked");
    assert!(!lawn.has(near, "marked"));
    lawn.plant("bittercress", 1, 3);
    assert_eq!(lawn.next_hit(safe), figures("bittercress").damage * 3 / 2);
}

#[test]
fn puffball_stops_a_machine_from_lobbing_but_not_from_biting() {
    let lobs_at = |plant: &str| {
        let mut lawn = Lawn::new();
        lawn.plant(plant, 3, 2);
        let wall = lawn.plant("box", 4, 3);
        lawn.send("slush-machine", 4.7, 3);
        (lawn.ever(15, |lawn| lawn.tile(4, 3).frost > 0), lawn.is_hurt(wall))
    };
    assert_eq!([lobs_at("puffball"), lobs_at("daisy")], [(false, true), (true, true)]);
}

#[test]
fn poppy_stops_a_machine_until_it_is_hit() {
    let mut lawn = Lawn::new();
    lawn.plant("poppy", 2, 2);
    let toaster = lawn.send("toaster", 5, 3);
    lawn.until_it_is(toaster, "standby");
    lawn.wait(3);
    assert_eq!((lawn.stride(toaster), lawn.lost(toaster)), (0, 0));
    lawn.plant("bittercress", 1, 3);
    lawn.next_hit(toaster);
    assert_eq!(lawn.stride(toaster), full_stride("toaster"));
}

#[test]
fn cotton_grass_pads_only_the_plant_that_is_being_bitten() {
    let wall_lasts = |helper: &str| {
        let mut lawn = Lawn::new();
        lawn.plant(helper, 2, 2);
        let (wall, idle) = (lawn.plant("box", 5, 3), lawn.plant("box", 2, 1));
        lawn.send("toaster", 6, 3);
        let seconds = lawn.until_gone(wall);
        assert!(lawn.unit(idle).casings.is_empty());
        seconds
    };
    assert!(wall_lasts("cotton-grass") > wall_lasts("daisy") * 1.3);
}

#[test]
fn tumbleweed_waits_for_a_machine_then_bounds_off_it_into_another_row() {
    let (mut lawn, damage) = (Lawn::new(), figures("tumbleweed").damage);
    let weed = lawn.plant("tumbleweed", 1, 3);
    lawn.wait(10);
    assert!(!lawn.is_gone(weed));
    let [first, above, below] = [(4.0, 3), (4.7, 2), (4.7, 4)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.wait(5);
    assert!(lawn.is_gone(weed));
    assert_eq!((lawn.lost(first), lawn.lost(above) + lawn.lost(below)), (damage, damage));
}

#[test]
fn fireweed_is_stronger_for_each_plant_lost_in_its_row_up_to_six() {
    let hit_after = |losses: i32, row: i32| {
        let mut lawn = Lawn::new();
        for _ in 0..losses {
            let daisy = lawn.plant("daisy", 8, row);
            lawn.scorch_to_nothing(daisy);
        }
        lawn.plant("fireweed", 1, 3);
        let machine = lawn.send(PLODDER, 5, 3);
        lawn.next_hit(machine)
    };
    let after = |losses: i32| figures("fireweed").damage * (100 + 25 * losses) / 100;
    assert_eq!([hit_after(2, 1), hit_after(2, 3), hit_after(8, 3)], [0, 2, 6].map(after));
}
