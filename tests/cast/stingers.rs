use crate::lawn::{Lawn, PLODDER, POST, figures, full_stride, plot};

#[test]
fn nettle_stings_what_is_near_in_three_rows() {
    let (mut lawn, damage) = (Lawn::new(), figures("nettle").damage);
    lawn.plant("nettle", 4, 3);
    let posts = [(5, 3), (3, 2), (4, 4), (4, 1), (7, 3)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.next_hit(posts[0]);
    assert_eq!(posts.map(|post| lawn.lost(post)), [damage, damage, damage, 0, 0]);
}

#[test]
fn nettle_stings_only_three_of_a_crowd() {
    let mut lawn = Lawn::new();
    lawn.plant("nettle", 4, 3);
    let posts = [(5, 3), (4, 2), (4, 4), (5, 2)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.next_hit(posts[0]);
    assert_eq!(posts.map(|post| lawn.is_hurt(post)), [true, true, true, false]);
}

#[test]
fn bramble_creeps_to_the_end_of_its_reach_and_is_waded_through_slowly() {
    let mut lawn = Lawn::new();
    let bramble = lawn.plant("bramble", 3, 3);
    lawn.wait(90);
    assert_eq!(lawn.all("bramble").len() as i32, 1 + figures("bramble").reach.tile());
    let machine = lawn.send(PLODDER, 6, 3);
    assert_eq!(lawn.next_hit(machine), figures("bramble").damage);
    assert!(lawn.stride(machine) < full_stride(PLODDER));
    lawn.until(|lawn| lawn.x(machine) < 2.0);
    assert!(!lawn.is_hurt(bramble));
}

#[test]
fn hogweed_blisters_past_a_casing_but_only_where_light_falls() {
    let blisters = |is_night: bool, lamps: i32| {
        let mut lawn = plot().night(is_night).open();
        lawn.plant("hogweed", 2, 3);
        let oven = lawn.send("microwave", 5.4, 3);
        (0..lamps).for_each(|_| _ = lawn.send("street-lamp", 6, 5));
        lawn.until_it_is(oven, "sapped");
        lawn.wait(3);
        figures("microwave").health - lawn.unit(oven).health
    };
    let three_seconds = figures("hogweed").damage * 3;
    assert_eq!([blisters(false, 0), blisters(true, 0), blisters(true, 1)], [three_seconds, 0, three_seconds]);
}

#[test]
fn teasel_combs_a_casing_off_far_faster_than_seeds_and_spares_the_body() {
    let [teasel, cress] = ["teasel", "bittercress"].map(|plant| {
        let mut lawn = Lawn::new();
        lawn.plant(plant, 1, 3);
        lawn.plant("box", 3, 3);
        let oven = lawn.send("microwave", 4.4, 3);
        (lawn.until(|lawn| lawn.unit(oven).casings.is_empty()), lawn.unit(oven).health)
    });
    assert!(teasel.0 * 3.0 < cress.0);
    assert_eq!(teasel.1, figures("microwave").health);
}

#[test]
fn holly_builds_up_five_prickles_which_go_on_hurting_without_it() {
    let mut lawn = Lawn::new();
    lawn.plant("holly", 4, 3);
    let post = lawn.send(POST, 3, 2);
    assert_eq!(lawn.next_hit(post), figures("holly").damage);
    lawn.wait(15);
    lawn.dig(4, 3);
    assert_eq!(lawn.next_hit(post), figures("holly").damage * 5);
}

#[test]
fn skunk_cabbage_keeps_a_neighbour_from_freezing_and_scorches_what_is_close() {
    let freezes_beside = |plant: &str| {
        let mut lawn = Lawn::new();
        let wall = lawn.plant("box", 4, 3);
        lawn.plant(plant, 4, 2);
        lawn.send("fridge", 5, 3);
        lawn.ever(20, |lawn| lawn.unit(wall).encased)
    };
    assert!(freezes_beside("daisy") && !freezes_beside("skunk-cabbage"));
    let mut lawn = Lawn::new();
    lawn.plant("skunk-cabbage", 4, 3);
    let post = lawn.send(POST, 5, 2);
    assert_eq!(lawn.next_hit(post), figures("skunk-cabbage").damage);
}

#[test]
fn stinkhorn_sets_the_toughest_on_the_others_for_a_while() {
    let mut lawn = Lawn::new();
    lawn.plant("stinkhorn", 2, 2);
    let (safe, toaster) = (lawn.send("safe", 4, 3), lawn.send("toaster", 5, 3));
    lawn.until_it_is(safe, "maddened");
    lawn.until_gone(toaster);
    lawn.until(|lawn| !lawn.has(safe, "maddened"));
    assert_eq!(lawn.stride(safe), full_stride("safe"));
}

#[test]
fn teasel_combs_the_three_nearest_at_once() {
    let mut lawn = Lawn::new();
    lawn.plant("teasel", 1, 3);
    let ovens = [(3.0, 2), (3.2, 3), (3.1, 4), (4.4, 3)].map(|(x, row)| lawn.send("microwave", x, row));
    let whole = lawn.unit(ovens[0]).toughness();
    lawn.until(|lawn| lawn.unit(ovens[0]).toughness() < whole);
    let comb = figures("teasel").damage;
    assert_eq!(ovens.map(|oven| whole - lawn.unit(oven).toughness()), [comb, comb, comb, 0]);
}

#[test]
fn rhubarb_starts_a_rust_that_spreads_by_touch_and_then_dies_out() {
    let mut lawn = Lawn::new();
    lawn.plant("rhubarb", 1, 3);
    let [first, apart] = [(3, 3), (7, 3)].map(|(x, row)| lawn.send(POST, x, row));
    assert_eq!(lawn.next_hit(first), figures("rhubarb").damage);
    lawn.dig(1, 3);
    lawn.wait(4);
    let [second, third] = [3.8, 4.6].map(|x| lawn.send(POST, x, 3));
    lawn.until_it_is(third, "rusting");
    lawn.wait(30);
    assert!([first, second, third].iter().all(|&post| lawn.is_hurt(post) && !lawn.has(post, "rusting")));
    assert!(!lawn.is_hurt(apart));
}

#[test]
fn triggerplant_swats_a_machine_back_and_must_reset() {
    let (mut lawn, trigger) = (Lawn::new(), figures("triggerplant"));
    lawn.plant("triggerplant", 3, 3);
    let post = lawn.send(POST, 4, 3);
    assert_eq!((lawn.next_hit(post), lawn.x(post)), (trigger.damage, 5.5));
    let safe = lawn.send("safe", 5, 3);
    assert!(lawn.until(|lawn| lawn.is_hurt(safe)) >= f64::from(trigger.every) - 0.1);
    assert!(lawn.x(safe) < 4.5, "a Safe is too heavy to shift");
}
