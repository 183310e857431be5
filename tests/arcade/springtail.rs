//! The rules of Springtail.

use lastlawn::arcade::springtail::*;

const STILL: Controls = Controls { steer: 0.0, flick: false };
const FLICK: Controls = Controls { steer: 0.0, flick: true };
const MIDDLE: f32 = WIDTH / 2.0;

/// A leaf 12 wide, placed so that the springtail comes down on it this far along.
fn leaf(footing: Footing, y: f32, along: f32) -> Leaf {
    Leaf::new(footing, Track::still(MIDDLE + 6.0 - 12.0 * along), y, 12.0, Way::Right)
}

/// A climb with nothing in reach but the ground and these leaves.
pub fn climb_with(leaves: &[Leaf]) -> Climb {
    let mut climb = Climb::new(1);
    climb.course.leaves.truncate(1);
    climb.course.leaves.extend(leaves);
    climb.course.pests.clear();
    climb
}

fn climb_with_pest(species: Species, x: f32, dew: u32) -> Climb {
    let mut climb = climb_with(&[]);
    climb.course.pests.push(Pest { species, across: Track::still(x), up: Track::still(22.0), hit_at: None });
    climb.springtail.dew = dew;
    climb
}

fn play(climb: &mut Climb, seconds: f32, controls: Controls) {
    let end = climb.time() + seconds;
    while climb.time() < end {
        climb.step(controls);
    }
}

#[test]
fn a_bounce_is_three_times_its_own_height_and_never_stops() {
    let mut climb = climb_with(&[]);
    play(&mut climb, 30.0, STILL);
    assert_eq!((climb.height(), climb.score(), climb.fate()), (3 * 6, 180, None));
    assert!(climb.springtail.perch.at > 28.7);
}

#[test]
fn a_leaf_catches_only_on_the_way_down() {
    let mut climb = climb_with(&[leaf(Footing::Green, 10.0, 0.0)]);
    play(&mut climb, 0.7, STILL);
    assert_eq!((climb.height(), climb.course.leaves[1].landed_at), (18, None));
    play(&mut climb, 3.0, STILL);
    assert_eq!(climb.height(), 10 + 18);
}

#[test]
fn a_leaf_sinks_more_toward_its_tip_and_the_bounce_starts_from_there() {
    for (along, dip) in [(0.0, 0.0), (0.5, 0.75), (1.0, 3.0)] {
        let mut climb = climb_with(&[leaf(Footing::Green, 10.0, along)]);
        play(&mut climb, 0.9, STILL);
        let lowest = (0..400).map(|_| (climb.step(STILL), climb.springtail.y).1).fold(f32::MAX, f32::min);
        assert_eq!(lowest, 10.0 - dip);
        assert!((climb.peak - (28.0 - dip)).abs() < 0.01, "{}", climb.peak);
    }
}

#[test]
fn the_widest_gap_is_cleared_from_a_stalk_but_not_from_a_tip() {
    for (along, reached) in [(0.3, 10.0 + WIDEST_GAP), (1.0, 10.0)] {
        let mut climb =
            climb_with(&[leaf(Footing::Green, 10.0, along), leaf(Footing::Green, 10.0 + WIDEST_GAP, 0.5)]);
        play(&mut climb, 5.0, STILL);
        assert_eq!(climb.springtail.perch.y, reached);
    }
}

#[test]
fn a_fern_throws_three_times_as_high_but_only_from_its_own_part_of_the_leaf() {
    for (along, height) in [(0.25, 10 + 54), (1.0, 10 - 3 + 18)] {
        let mut climb = climb_with(&[leaf(Footing::Fern, 10.0, along)]);
        play(&mut climb, 2.2, STILL);
        assert_eq!(climb.height(), height);
    }
}

#[test]
fn a_dead_leaf_crumbles_and_gives_no_bounce() {
    let mut climb = climb_with(&[leaf(Footing::Dead, 10.0, 0.5)]);
    play(&mut climb, 0.7, STILL);
    assert_eq!(climb.course.leaves[1].landed_at, None);
    play(&mut climb, 3.0, STILL);
    assert!(climb.course.leaves[1].landed_at.is_some());
    assert_eq!(climb.height(), 18);
}

#[test]
fn leaving_one_side_comes_back_on_the_other() {
    for (way, side) in [(Way::Right, 0.0..MIDDLE), (Way::Left, MIDDLE..WIDTH)] {
        let mut climb = climb_with(&[]);
        play(&mut climb, 0.8, Controls { steer: way.sign(), flick: false });
        assert!(side.contains(&climb.springtail.x), "{}", climb.springtail.x);
        assert_eq!(climb.springtail.faces, way);
    }
}

#[test]
fn dew_is_gathered_at_a_tip_and_only_three_drops_are_carried() {
    for (along, carried, gathered, is_left) in [(0.85, 0, 1, false), (0.3, 0, 0, true), (0.85, 3, 3, true)] {
        let mut climb = climb_with(&[Leaf { has_dew: true, ..leaf(Footing::Green, 10.0, along) }]);
        climb.springtail.dew = carried;
        play(&mut climb, 3.0, STILL);
        let leaf = climb.course.leaves.iter().find(|leaf| leaf.y == 10.0).unwrap();
        assert_eq!((climb.springtail.dew, leaf.has_dew), (gathered, is_left));
    }
}

#[test]
fn with_no_dew_nothing_is_flicked_and_a_pest_ends_the_run_and_stops_its_clock() {
    for species in [Species::Mite, Species::Spider] {
        let mut climb = climb_with_pest(species, MIDDLE, 0);
        play(&mut climb, 0.6, FLICK);
        assert_eq!((climb.fate(), climb.pests_hit), (Some(Fate::Caught(species)), 0));
        let result = (climb.score(), climb.length());
        play(&mut climb, 2.0, FLICK);
        assert_eq!((climb.score(), climb.length()), result);
    }
}

#[test]
fn a_flick_spends_a_drop_which_goes_straight_up_and_a_hit_scores_once() {
    for (x, hits) in [(MIDDLE, 1), (MIDDLE + 8.0, 0)] {
        let mut climb = climb_with_pest(Species::Mite, x, 3);
        play(&mut climb, 0.1, FLICK);
        assert_eq!(climb.springtail.dew, 2);
        play(&mut climb, 3.0, FLICK);
        assert_eq!((climb.fate(), climb.score(), climb.springtail.dew), (None, 180 + hits * 300, 0));
    }
}

#[test]
fn a_gust_stirs_before_it_pushes_and_only_in_its_own_band() {
    let in_gust = |bottom: f32, way| {
        let mut climb = climb_with(&[]);
        climb.course.gusts.push(Gust { bottom, top: bottom + 50.0, way, speed: 10.0, lead: 0.0 });
        play(&mut climb, 2.4, STILL);
        assert!(climb.course.gusts[0].age(climb.time()).is_some());
        assert_eq!(climb.springtail.x, MIDDLE);
        play(&mut climb, 3.0, STILL);
        (climb.springtail.x - MIDDLE).round()
    };
    // Two seconds at 10 a second, less its rising and dropping.
    assert_eq!(
        [in_gust(-1.0, Way::Right), in_gust(-1.0, Way::Left), in_gust(30.0, Way::Left)],
        [17.0, -17.0, 0.0]
    );
}

#[test]
fn the_camera_never_goes_down_and_what_it_leaves_is_gone() {
    let mut climb = climb_with(&[leaf(Footing::Fern, 10.0, 0.25)]);
    let mut camera = climb.camera;
    while climb.fate().is_none() && climb.time() < 10.0 {
        climb.step(STILL);
        assert!(climb.camera >= camera);
        camera = climb.camera;
    }
    assert_eq!(climb.fate(), Some(Fate::Fell));
    assert!(climb.course.leaves.iter().all(|leaf| leaf.y > 10.0));
}
