use lastlawn::battle::SunKind;

use crate::lawn::{Lawn, POST, figures, named, plot};

#[test]
fn bittercress_hits_the_first_machine_in_its_row_once_that_is_in_reach() {
    let (mut lawn, cress) = (Lawn::new(), figures("bittercress"));
    lawn.plant("bittercress", 1, 3);
    let spared = [lawn.send(POST, f64::from(cress.reach) + 1.4, 3), lawn.send(POST, 3, 2)];
    lawn.wait(5);
    assert!(lawn.shots.is_empty());
    let near = lawn.send(POST, 4, 3);
    assert_eq!(lawn.next_hit(near), cress.damage);
    lawn.wait(cress.every * 10);
    assert_eq!(lawn.lost(near), cress.damage * 11);
    assert_eq!(spared.map(|post| lawn.lost(post)), [0, 0]);
}

#[test]
fn squirting_cucumber_goes_through_three_and_the_wet_short_into_their_neighbours() {
    let mut lawn = Lawn::new();
    lawn.plant("squirting-cucumber", 1, 3);
    let row = [2.0, 2.5, 3.0, 5.0].map(|x| lawn.send(POST, x, 3));
    let beside = lawn.send(POST, 2, 2);
    lawn.wait(10);
    assert_eq!(row.map(|post| lawn.has(post, "wet")), [true, true, true, false]);
    assert!(lawn.is_hurt(beside) && !lawn.is_hurt(row[3]));
}

#[test]
fn balsam_saves_a_seed_a_second_up_to_twenty_and_lets_all_go_at_once() {
    let seeds_after = |seconds: i32| {
        let mut lawn = Lawn::new();
        lawn.plant("balsam", 1, 3);
        lawn.send(POST, 7, 3);
        lawn.wait(seconds);
        assert!(lawn.shots.is_empty());
        let close = lawn.send(POST, 3, 3);
        lawn.wait(2.8);
        lawn.lost(close) / figures("balsam").damage
    };
    // Two more ripen while it fires.
    assert_eq!([5, 15, 60].map(seeds_after), [7, 17, 22]);
}

#[test]
fn witch_hazel_hits_harder_from_afar_and_takes_no_frost() {
    let [near, far] = [2, 8].map(|x| {
        let mut lawn = Lawn::new();
        lawn.plant("witch-hazel", 1, 3);
        let post = lawn.send(POST, x, 3);
        lawn.next_hit(post)
    });
    let fifths = |count: i32| figures("witch-hazel").damage * count / 5;
    assert_eq!((near, far), (fifths(5 + 1), fifths(5 + 7)));
    let mut lawn = Lawn::new();
    lawn.plant("witch-hazel", 4, 2);
    lawn.plant("box", 4, 4);
    lawn.send("fridge", 5, 3);
    lawn.until(|lawn| lawn.tile(4, 4).frost > 0);
    assert_eq!(lawn.tile(4, 2).frost, 0);
}

#[test]
fn cranesbill_hits_the_rows_beside_it_and_never_its_own() {
    let (mut lawn, damage) = (Lawn::new(), figures("cranesbill").damage);
    lawn.plant("cranesbill", 1, 3);
    let posts = [1, 2, 3, 4, 5].map(|row| lawn.send(POST, 4, row));
    lawn.next_hit(posts[1]);
    assert_eq!(posts.map(|post| lawn.lost(post)), [0, damage, 0, damage, 0]);
}

#[test]
fn sandbox_tree_waits_for_a_machine_and_bursts_in_eight_directions() {
    let (mut lawn, tree) = (Lawn::new(), figures("sandbox-tree"));
    lawn.plant("sandbox-tree", 5, 3);
    lawn.wait(tree.delay * 2);
    assert!(lawn.shots.is_empty());
    let ring = [(3, 1), (5, 1), (7, 1), (3, 3), (7, 3), (3, 5), (5, 5), (7, 5)];
    let ring = ring.map(|(x, row)| lawn.send(POST, x, row));
    lawn.wait(1);
    assert_eq!(ring.map(|post| lawn.lost(post)), [tree.damage; 8]);
}

#[test]
fn gorse_melts_ice_with_one_pod_and_burns_what_destroys_it() {
    let frozen = (named(POST), (5, 3).into());
    let mut lawn = plot().with(|level| level.board.frozen.push(frozen)).open();
    let gorse = lawn.plant("gorse", 1, 3);
    lawn.until(|lawn| !lawn.tile(5, 3).is_iced());
    assert_eq!(lawn.shots.len(), 1);
    let bystander = lawn.send(POST, 2, 2);
    lawn.send("safe", 1.7, 3);
    lawn.until_gone(gorse);
    assert_eq!(lawn.lost(bystander), figures("gorse").damage * 4);
}

#[test]
fn the_flames_of_a_gorse_reach_only_three_of_a_crowd() {
    let mut lawn = Lawn::new();
    let gorse = lawn.plant("gorse", 2, 3);
    let crowd = [(2, 2), (2, 4), (1, 3), (1, 2), (1, 4)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.send("safe", 2.7, 3);
    lawn.until_gone(gorse);
    assert_eq!(crowd.iter().filter(|&&post| lawn.is_hurt(post)).count(), 2, "besides the Safe");
}

#[test]
fn violet_is_short_of_reach_and_seeds_itself_only_once() {
    let mut lawn = Lawn::new();
    lawn.plant("violet", 2, 3);
    let far = lawn.send(POST, 8, 3);
    lawn.wait(90);
    assert_eq!((lawn.all("violet").len(), lawn.lost(far)), (2, 0));
    let near = lawn.send(POST, 4, 3);
    assert_eq!(lawn.next_hit(near), figures("violet").damage);
}

#[test]
fn wisteria_fires_a_pod_for_each_sun_gathered_and_saves_none_up() {
    let mut lawn = Lawn::new();
    lawn.plant("wisteria", 1, 3);
    lawn.drop_and_gather(SunKind::Normal, 1, 1);
    let post = lawn.send(POST, 6, 3);
    lawn.wait(20);
    assert!(!lawn.is_hurt(post));
    (0..3).for_each(|_| lawn.drop_and_gather(SunKind::Normal, 1, 1));
    lawn.wait(5);
    assert_eq!(lawn.lost(post), figures("wisteria").damage * 3);
}
