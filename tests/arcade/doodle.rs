//! The rules of Doodle Jump.

use std::time::Duration;

use lastlawn::arcade::doodle::*;

const STILL: Controls = Controls { steer: 0.0, shoot: false };
const SHOOT: Controls = Controls { steer: 0.0, shoot: true };
const MIDDLE: f32 = WIDTH / 2.0;

/// A game with nothing in reach but the floor and these platforms, each over the jumper.
fn game_with(platforms: &[(f32, Footing)]) -> Doodle {
    let mut game = Doodle::new(1);
    game.course.platforms.truncate(1);
    game.course.monsters.clear();
    for &(y, footing) in platforms {
        let track = Track::still(MIDDLE);
        game.course.platforms.push(Platform { track, y, width: 12.0, footing, used_at: None });
    }
    game
}

fn game_with_monster(x: f32, y: f32) -> Doodle {
    let mut game = game_with(&[]);
    game.course.monsters.push(Monster { species: Species::Blob, track: Track::still(x), y, shot_at: None });
    game
}

fn play(game: &mut Doodle, seconds: f32, controls: Controls) {
    let end = game.time() + seconds;
    while game.time() < end {
        game.step(controls);
    }
}

#[test]
fn a_bounce_is_three_times_the_jumpers_height_and_never_stops() {
    let mut game = game_with(&[]);
    play(&mut game, 30.0, STILL);
    assert_eq!(game.height(), 3 * 6 * 10);
    assert!(game.jumper.bounced_at > 28.8);
    assert_eq!(game.fate(), None);
}

#[test]
fn a_platform_catches_only_on_the_way_down() {
    let mut game = game_with(&[(10.0, Footing::Solid)]);
    play(&mut game, 0.6, STILL);
    assert_eq!((game.height(), game.jumper.bounced_at), (180, 0.0));
    play(&mut game, 3.0, STILL);
    assert_eq!(game.height(), 100 + 180);
}

#[test]
fn a_spring_throws_three_times_as_high_but_only_from_its_own_part_of_the_platform() {
    for (offset, height) in [(0.0, 100 + 540), (5.0, 100 + 180)] {
        let mut game = game_with(&[(10.0, Footing::Spring(offset))]);
        play(&mut game, 2.0, STILL);
        assert_eq!(game.height(), height);
    }
}

#[test]
fn a_brown_platform_breaks_and_gives_no_bounce() {
    let mut game = game_with(&[(10.0, Footing::Brittle)]);
    play(&mut game, 0.6, STILL);
    assert_eq!(game.course.platforms[1].used_at, None);
    play(&mut game, 3.0, STILL);
    assert!(game.course.platforms[1].used_at.is_some());
    assert_eq!(game.height(), 180);
}

#[test]
fn leaving_one_side_comes_back_on_the_other() {
    for (steer, side) in [(1.0, 0.0..MIDDLE), (-1.0, MIDDLE..WIDTH)] {
        let mut game = game_with(&[]);
        play(&mut game, 0.8, Controls { steer, shoot: false });
        assert!(side.contains(&game.jumper.x), "{}", game.jumper.x);
        assert_eq!(game.jumper.faces_left, steer < 0.0);
    }
}

#[test]
fn touching_a_monster_ends_the_game_and_stops_its_clock() {
    let mut game = game_with_monster(MIDDLE, 20.0);
    play(&mut game, 0.5, STILL);
    assert_eq!(game.fate(), Some(Fate::Caught));
    let result = (game.score(), game.length());
    play(&mut game, 2.0, SHOOT);
    assert_eq!((game.score(), game.length()), result);
}

#[test]
fn a_shot_goes_straight_up_and_a_kill_scores_once() {
    for (x, kills) in [(MIDDLE, 1), (MIDDLE + 8.0, 0)] {
        let mut game = game_with_monster(x, 20.0);
        play(&mut game, 3.0, SHOOT);
        assert_eq!((game.fate(), game.score()), (None, 180 + kills * 300));
    }
}

#[test]
fn the_camera_never_goes_down_and_what_it_leaves_is_gone() {
    let mut game = game_with(&[(10.0, Footing::Spring(0.0))]);
    let mut camera = game.camera;
    while game.fate().is_none() && game.time() < 10.0 {
        game.step(STILL);
        assert!(game.camera >= camera);
        camera = game.camera;
    }
    assert_eq!(game.fate(), Some(Fate::Fell));
    assert!(game.course.platforms.iter().all(|platform| platform.y > 10.0));
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let at = |millis: u64| {
        let mut game = Doodle::new(7);
        for _ in 0..42_000 / millis {
            game.advance(Duration::from_millis(millis), pilot::controls);
        }
        game
    };
    assert!(at(16).score() > 2000);
    for millis in [1, 7, 200] {
        assert_eq!(at(millis), at(16));
    }
}

fn course(seed: u64, height: f32) -> Course {
    let mut course = Doodle::new(seed).course;
    course.extend_to(height);
    course
}

#[test]
fn a_course_depends_on_its_seed_alone() {
    let mut in_pieces = course(3, 500.0);
    in_pieces.extend_to(2000.0);
    assert_eq!(in_pieces, course(3, 2000.0));
    assert_ne!(in_pieces, course(4, 2000.0));
}

#[test]
fn every_kind_of_platform_can_slide_and_every_monster_appears() {
    let course = course(5, 20_000.0);
    let sliding: Vec<Footing> =
        course.platforms.iter().filter(|it| it.track.slides()).map(|it| it.footing).collect();
    assert!(sliding.contains(&Footing::Solid) && sliding.contains(&Footing::Brittle));
    assert!(sliding.iter().any(|footing| matches!(footing, Footing::Spring(_))));
    for species in [Species::Blob, Species::Cyclops, Species::Bat, Species::Saucer] {
        assert!(course.monsters.iter().any(|monster| monster.species == species));
    }
}

#[test]
fn it_gets_harder_with_height_but_no_gap_outgrows_a_bounce() {
    let course = course(9, 100_000.0);
    let solid: Vec<&Platform> = course.platforms.iter().filter(|it| it.footing != Footing::Brittle).collect();
    assert!(solid.windows(2).all(|pair| pair[1].y - pair[0].y < BOUNCE - 2.0));
    let count = |from: f32| solid.iter().filter(|it| (from..from + 300.0).contains(&it.y)).count();
    assert!(count(0.0) > count(600.0) && count(600.0) > count(50_000.0));
}

#[test]
fn a_simple_player_climbs_two_hundred_courses() {
    // It makes the odd mistake, so it has three tries, each begun a little later.
    let climbs = |seed: u64, wait: f32| {
        let mut game = Doodle::new(seed);
        play(&mut game, wait, STILL);
        while game.height() < 20_000 && game.fate().is_none() && game.time() < 400.0 {
            game.step(pilot::controls(&game));
        }
        game.height() >= 20_000
    };
    let fails = |&seed: &u64| ![0.0, 5.0, 10.0].into_iter().any(|wait| climbs(seed, wait));
    assert_eq!((0..200).filter(fails).collect::<Vec<_>>(), [0; 0]);
}
