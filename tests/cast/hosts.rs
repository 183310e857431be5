use crate::lawn::{Lawn, PLODDER, POST, figures, full_stride, plot};

#[test]
fn lavender_sends_bees_to_any_row_and_through_a_fan() {
    let hits_a_fan = |plant: &str| {
        let mut lawn = Lawn::new();
        lawn.plant(plant, 2, 3);
        let fan = lawn.send("desk-fan", 5, 1);
        lawn.ever(5, |lawn| lawn.is_hurt(fan))
    };
    assert!(hits_a_fan("lavender") && !hits_a_fan("dandelion"));
}

#[test]
fn foxglove_quickens_a_neighbour_by_half_and_wears_it_down_but_never_kills_it() {
    let mut lawn = Lawn::new();
    lawn.plant("foxglove", 1, 1);
    let [(dosed, quick), (_, plain)] =
        [2, 4].map(|row| (lawn.plant("bittercress", 1, row), lawn.send(POST, 3, row)));
    lawn.wait(36);
    assert!(lawn.lost(quick).abs_diff(lawn.lost(plain) * 3 / 2) <= figures("bittercress").damage as u32);
    lawn.wait(200);
    assert!((1..figures("bittercress").health / 3).contains(&lawn.unit(dosed).health));
    assert!(!lawn.has(dosed, "racing"));
}

#[test]
fn rowan_hammers_the_toughest_machine_and_not_the_nearest() {
    let mut lawn = Lawn::new();
    lawn.plant("rowan", 1, 3);
    let (near, safe) = (lawn.send("toaster", 4, 3), lawn.send("safe", 6, 1));
    assert_eq!((lawn.next_hit(safe), lawn.lost(near)), (figures("rowan").damage, 0));
}

#[test]
fn hazel_ends_a_special_power_for_good_and_ignores_a_plain_machine() {
    let mut lawn = Lawn::new();
    lawn.plant("hazel", 4, 3);
    let (iron, toaster) = (lawn.send("iron", 9.4, 2), lawn.send("toaster", 9, 4));
    lawn.until_it_is(iron, "unplugged");
    let green = lawn.view.green;
    lawn.until(|lawn| lawn.x(iron) < 3.0);
    assert_eq!((lawn.view.green, lawn.lost(toaster)), (green, 0));
}

#[test]
fn hazel_brings_a_drone_down_without_its_toaster() {
    let mut lawn = Lawn::new();
    lawn.plant("hazel", 4, 2);
    let wall = lawn.plant("box", 2, 3);
    lawn.send("drone", 8, 3);
    lawn.next_hit(wall);
    assert!(lawn.all("toaster").is_empty());
}

#[test]
fn hosta_sends_a_snail_down_a_queue_and_weakens_each_bite() {
    let mut lawn = Lawn::new();
    lawn.plant("hosta", 1, 3);
    let wall = lawn.plant("box", 3, 3);
    let (biter, behind) = (lawn.send(PLODDER, 3.7, 3), lawn.send(POST, 5, 3));
    let bite = lawn.next_hit(wall);
    lawn.until_it_is(behind, "gummed");
    assert_eq!((lawn.lost(biter), lawn.next_hit(wall)), (figures("hosta").damage, bite * 2 / 3));
}

#[test]
fn honeysuckle_stops_a_machine_dead_only_at_night() {
    let [day, night] = [false, true].map(|is_night| {
        let mut lawn = plot().night(is_night).open();
        lawn.plant("honeysuckle", 2, 3);
        let toaster = lawn.send("toaster", 5, 1);
        assert_eq!(lawn.next_hit(toaster), figures("honeysuckle").damage);
        lawn.stride(toaster)
    });
    assert_eq!((day, night), (full_stride("toaster"), 0));
}

#[test]
fn elder_armours_the_plant_nearest_to_a_wreck() {
    let mut lawn = Lawn::new();
    lawn.plant("elder", 1, 1);
    let (cress, wall) = (lawn.plant("bittercress", 2, 4), lawn.plant("box", 7, 5));
    let sock = lawn.send("sock", 8, 4);
    lawn.until_gone(sock);
    assert_eq!((-lawn.lost(wall), lawn.lost(cress)), (figures("elder").damage, 0));
}

#[test]
fn catmint_knocks_off_small_machines_one_at_a_time_and_then_bats_the_rest() {
    let (mut lawn, cat) = (Lawn::new(), figures("catmint"));
    lawn.plant("catmint", 4, 3);
    let post = lawn.send(POST, 5, 3);
    let [first, second] = [(7, 1), (8, 5)].map(|(x, row)| lawn.send("robot-vac", x, row));
    lawn.until_gone(first);
    assert_eq!((lawn.until_gone(second), lawn.lost(post)), (cat.every.into(), 0));
    assert_eq!(lawn.next_hit(post), cat.damage);
}

#[test]
fn yarrow_mends_the_worst_hurt_plant_near_it_first() {
    let mut lawn = Lawn::new();
    let [grazed, mauled, far] = [(3, 1), (3, 5), (8, 3)].map(|(x, y)| lawn.plant("box", x, y));
    [(3, 1), (3, 5), (3, 5), (8, 3)].into_iter().for_each(|(x, y)| lawn.scorch(x, y));
    let graze = lawn.lost(grazed);
    lawn.plant("yarrow", 2, 3);
    lawn.wait(figures("yarrow").delay);
    assert_eq!((lawn.lost(grazed), lawn.lost(mauled)), (graze, graze * 2 - figures("yarrow").damage));
    lawn.wait(20);
    assert_eq!([grazed, mauled, far].map(|plant| lawn.lost(plant)), [0, 0, graze]);
}
