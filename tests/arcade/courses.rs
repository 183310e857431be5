//! How Springtail's courses are laid, and that they can be climbed.

use chrono::NaiveDate;
use lastlawn::arcade::springtail::*;

use crate::springtail::climb_with;

fn course(seed: u64, height: f32) -> Course {
    let mut course = Climb::new(seed).course;
    course.extend_to(height);
    course
}

/// Whether the solver's route, played on a fresh climb, gets this high alive.
fn is_climbed(seed: u64, height: f32) -> bool {
    let mut climb = Climb::new(seed);
    for steer in solver::solve(&climb, height).unwrap_or_default() {
        climb.step(Controls { steer, flick: false });
    }
    climb.springtail.perch.y >= height && climb.fate().is_none()
}

fn days() -> impl Iterator<Item = NaiveDate> {
    NaiveDate::from_ymd_opt(2030, 5, 1).unwrap().iter_days()
}

#[test]
fn a_hundred_courses_and_a_month_of_daily_ones_are_climbed_past_dawn_with_no_dew() {
    let seeds = (0..100).chain(days().take(31).map(daily_seed));
    assert_eq!(seeds.filter(|&seed| !is_climbed(seed, 1500.0)).collect::<Vec<_>>(), [0; 0]);
}

#[test]
fn a_course_can_still_be_climbed_where_it_is_hardest() {
    assert!((0..2).all(|seed| is_climbed(seed, 10_000.0)));
}

#[test]
fn the_solver_finds_no_way_over_too_wide_a_gap_or_on_dead_leaves() {
    let solves = |footing, y| {
        let leaf = Leaf::new(footing, Track::still(5.0), y, 10.0, Way::Left);
        solver::solve(&climb_with(&[leaf]), y).is_some()
    };
    assert_eq!(
        [solves(Footing::Green, 16.0), solves(Footing::Green, 18.5), solves(Footing::Dead, 16.0)],
        [true, false, false]
    );
}

#[test]
fn a_course_depends_on_its_seed_alone() {
    let mut in_pieces = course(3, 500.0);
    in_pieces.extend_to(2000.0);
    assert_eq!(in_pieces, course(3, 2000.0));
    assert_ne!(in_pieces, course(4, 2000.0));
}

/// Players on different machines and releases compare their scores for a day.
#[test]
fn a_days_course_is_pinned() {
    let [first, second] = [0, 1].map(|day| course(daily_seed(days().nth(day).unwrap()), 1000.0));
    let top = first.leaves.last().unwrap();
    assert_eq!(
        (first.leaves.len(), first.pests.len(), top.y, top.track.from),
        (127, 8, 1010.83295, 15.40117)
    );
    assert_ne!(first, second);
}

#[test]
fn every_kind_of_leaf_can_sway_and_both_pests_appear() {
    let course = course(5, 20_000.0);
    for footing in [Footing::Green, Footing::Dead, Footing::Fern] {
        assert!(course.leaves.iter().any(|leaf| leaf.footing == footing && leaf.track.moves()));
    }
    for species in [Species::Mite, Species::Spider] {
        assert!(course.pests.iter().any(|pest| pest.species == species));
    }
}

#[test]
fn a_pest_is_posted_by_a_still_leaf_whose_middle_it_never_reaches() {
    let course = course(6, 50_000.0);
    for pest in &course.pests {
        let leaf = course.leaves.iter().rfind(|leaf| leaf.holds() && leaf.y < pest.up.from).unwrap();
        let nearest = (pest.across.middle() - leaf.track.middle()).abs() - pest.across.span / 2.0;
        assert!(!leaf.track.moves() && nearest > 7.9, "{pest:?} {leaf:?}");
    }
}

#[test]
fn dew_comes_first_then_pests_then_gusts() {
    for course in (0..100).map(|seed| course(seed, 1000.0)) {
        assert!(course.leaves.iter().any(|leaf| leaf.has_dew && leaf.y < 30.0));
        assert!(course.pests[0].up.from > 130.0);
        assert!((400.0..420.0).contains(&course.gusts[0].bottom));
        assert!(course.gusts.iter().all(|gust| gust.speed < TOP_SPEED / 2.0));
    }
}

#[test]
fn it_gets_harder_with_height_but_no_gap_outgrows_a_bounce() {
    let course = course(9, 100_000.0);
    let rungs: Vec<&Leaf> = course.leaves.iter().filter(|leaf| leaf.holds()).collect();
    assert!(rungs.windows(2).all(|pair| pair[1].y - pair[0].y < BOUNCE - 2.0));
    let count = |from: f32| rungs.iter().filter(|leaf| (from..from + 300.0).contains(&leaf.y)).count();
    assert!(count(0.0) > count(600.0) && count(600.0) > count(50_000.0));
}
