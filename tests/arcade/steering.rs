//! Steering by keys, with and without their releases, and by the mouse.

use lastlawn::arcade::STEP;
use lastlawn::arcade::springtail::*;

use crate::springtail::climb_with;

const STEP_MILLIS: usize = STEP.as_millis() as usize;
const RIGHT: Steer = Steer::Press(Way::Right);

/// Over the ground, which is footing everywhere.
fn over_footing() -> Climb {
    climb_with(&[])
}

fn over_a_drop() -> Climb {
    let mut climb = climb_with(&[]);
    climb.course.leaves.clear();
    climb
}

/// The steering in each of `length` milliseconds, with Right pressed at these.
fn trace(steering: &mut Steering, climb: &Climb, presses: &[usize], length: usize) -> Vec<f32> {
    let at = |start: usize| {
        if presses.iter().any(|press| (start..start + STEP_MILLIS).contains(press)) {
            steering.take(RIGHT);
        }
        [steering.step(climb); STEP_MILLIS]
    };
    (0..length).step_by(STEP_MILLIS).flat_map(at).collect()
}

fn hold(delay: usize, gap: usize) -> Vec<usize> {
    [0].into_iter().chain((delay..1500).step_by(gap)).collect()
}

fn distance(trace: &[f32]) -> f32 {
    trace.iter().sum::<f32>() * TOP_SPEED / 1000.0
}

#[test]
fn a_tap_over_a_leaf_moves_about_half_a_leaf_and_nearly_all_of_it_at_once() {
    let trace = trace(&mut Steering::default(), &over_footing(), &[0], 1000);
    assert!((6.0..8.0).contains(&distance(&trace)));
    assert!(distance(&trace[170..]) < 2.0);
    assert_eq!(distance(&trace[540..]), 0.0);
}

#[test]
fn over_a_drop_a_hold_keeps_most_of_its_pace_until_the_key_repeats() {
    let trace = trace(&mut Steering::default(), &over_a_drop(), &hold(500, 33), 500);
    assert!(distance(&trace) > 0.75 * TOP_SPEED * 0.5);
}

#[test]
fn a_hold_never_stalls_and_stops_soon_after_the_last_repeat() {
    for (delay, gap) in [(250, 30), (500, 33), (500, 83)] {
        let trace = trace(&mut Steering::default(), &over_footing(), &hold(delay, gap), 2000);
        assert!(trace[..delay].iter().all(|&steer| steer > 0.0));
        assert!(trace[delay..1500].iter().all(|&steer| steer == 1.0));
        assert_eq!(distance(&trace[1500 + gap + 35..]), 0.0);
    }
}

#[test]
fn the_creep_lasts_as_long_as_this_keyboard_takes_to_repeat() {
    for delay in [250, 660] {
        let (mut steering, climb) = (Steering::default(), over_footing());
        trace(&mut steering, &climb, &hold(delay, 40), 3000);
        let tap = trace(&mut steering, &climb, &[0], 1000);
        assert!(tap[delay] > 0.0 && tap[delay + 40] == 0.0);
    }
}

#[test]
fn in_mid_hold_the_other_key_turns_at_once_and_a_flick_does_not_stop_it_dead() {
    let (mut turning, climb) = (Steering::default(), over_footing());
    trace(&mut turning, &climb, &hold(500, 33), 1000);
    let mut flicking = turning.clone();
    turning.take(Steer::Press(Way::Left));
    assert_eq!(turning.step(&climb), -1.0);
    flicking.interrupt();
    assert!(distance(&trace(&mut flicking, &climb, &[], 1000)) > 6.0);
}

#[test]
fn with_releases_it_follows_the_keys_that_are_down() {
    let (mut steering, climb) = (Steering::default(), over_a_drop());
    for (steer, expected) in [
        (Steer::Hold(Way::Right), 1.0),
        (Steer::Hold(Way::Left), -1.0),
        (Steer::Release(Way::Left), 1.0),
        (Steer::Release(Way::Right), 0.0),
    ] {
        steering.take(steer);
        assert!(trace(&mut steering, &climb, &[], 1000).iter().all(|&steer| steer == expected));
    }
    steering.take(Steer::Hold(Way::Right));
    steering.take(Steer::Release(Way::Right));
    assert!((1.0..3.0).contains(&distance(&trace(&mut steering, &climb, &[], 1000))));
}

#[test]
fn it_goes_to_the_mouse_and_stops_there_without_overshooting() {
    let (mut steering, mut climb) = (Steering::default(), over_footing());
    steering.take(Steer::Point(45.0));
    while climb.time() < 0.7 {
        climb.step(Controls { steer: steering.step(&climb), flick: false });
        assert!(climb.springtail.x <= 45.0);
    }
    assert!(climb.springtail.x > 44.9);
}

#[derive(Clone, Copy)]
enum Hand {
    Mouse,
    KeysWithReleases,
    /// They repeat after half a second, then every 35 ms.
    KeysWithout,
}

/// The height that a model player gets to, on a course cleared of pests. It makes for the next green leaf, and
/// changes what its hand is doing only every 120 ms.
fn height_by(hand: Hand, seed: u64) -> u32 {
    let (mut climb, mut steering) = (Climb::new(seed), Steering::default());
    let (mut key, mut held_for) = (None, 0);
    for millis in (0..60_000).step_by(STEP_MILLIS) {
        climb.course.pests.clear();
        let it = &climb.springtail;
        let is_next = |leaf: &&Leaf| leaf.holds() && leaf.y < it.apex() - 1.0;
        let nearest_up =
            climb.course.leaves.iter().filter(is_next).find(|leaf| leaf.y > it.perch.y.max(it.apex() - 20.0));
        let leaf = nearest_up.or(climb.course.leaves.iter().rfind(is_next));
        if let Some(x) = leaf.filter(|_| millis % 120 == 0).map(|leaf| leaf.x_along(0.4, climb.time() + 0.2))
        {
            let off = way_round(it.x, x);
            let wanted = (off.abs() > 4.0).then_some(if off < 0.0 { Way::Left } else { Way::Right });
            match hand {
                Hand::Mouse => steering.take(Steer::Point(x)),
                _ if wanted == key => {}
                Hand::KeysWithReleases => key
                    .map(Steer::Release)
                    .into_iter()
                    .chain(wanted.map(Steer::Hold))
                    .for_each(|it| steering.take(it)),
                Hand::KeysWithout => held_for = 0,
            }
            key = wanted;
        }
        if let (Hand::KeysWithout, Some(way)) = (hand, key)
            && (held_for == 0 || held_for >= 500 && (held_for - 500) % 35 == 0)
        {
            steering.take(Steer::Press(way));
        }
        held_for += STEP_MILLIS;
        climb.step(Controls { steer: steering.step(&climb), flick: false });
    }
    climb.height()
}

#[test]
fn a_model_player_gets_about_as_high_with_any_hand() {
    let [mouse, with, without] = [Hand::Mouse, Hand::KeysWithReleases, Hand::KeysWithout]
        .map(|hand| (0..30).map(|seed| height_by(hand, seed)).sum::<u32>() / 30);
    println!("mouse {mouse}, keys with releases {with}, keys without {without}");
    assert!(mouse > 500 && with > mouse * 4 / 5 && without > with * 4 / 5);
}
