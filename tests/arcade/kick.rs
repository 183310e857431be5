//! The rules of Goal Kick.

use lastlawn::arcade::kick::Outcome::{Goal, Saved, Wide};
use lastlawn::arcade::kick::*;

fn assert_near(found: f32, expected: f32, within: f32) {
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}

fn kicked(seed: u64, x: f32, y: f32) -> Kick {
    let mut game = Kick::new(Mode::Endless, seed);
    game.set_aim(Aim { x, y });
    game.kick();
    game
}

fn result(game: &mut Kick) -> Outcome {
    loop {
        game.step();
        if let Some(outcome) = game.flight.unwrap().outcome {
            return outcome;
        }
    }
}

/// A finished shoot-out in which each kick is aimed by its number.
fn shoot_out(seed: u64, aim: impl Fn(usize) -> Aim) -> Kick {
    let mut game = Kick::new(Mode::ShootOut, seed);
    while !game.is_decided() {
        assert!(game.time() < 10.0 * (FLIGHT_TIME + RESET_TIME) + 1.0, "a kick was never judged");
        game.set_aim(aim(game.attempts.len()));
        game.kick();
        game.step();
    }
    game
}

#[test]
fn the_aim_stops_at_its_limits() {
    assert_eq!(kicked(0, 3.0, 3.0).aim(), Aim { x: 1.0, y: 0.95 });
    assert_eq!(kicked(0, -3.0, -3.0).aim(), Aim { x: -1.0, y: -0.4 });
}

#[test]
fn the_ball_arcs_to_where_it_was_aimed() {
    for (x, y, at_x, height) in [(1.0, 0.95, 4.4, 3.87), (-1.0, 0.0, -4.4, 1.4), (0.5, -0.3, 2.2, 0.62)] {
        let mut game = kicked(0, x, y);
        let mut peak = 0.0_f32;
        while game.ball.at.z > -16.39 {
            game.step();
            peak = peak.max(game.ball.at.y);
        }
        assert_near(game.ball.at.x, at_x, 0.001);
        assert_near(game.ball.at.y, height, 0.001);
        assert!(peak > height + 0.3 && game.ball.spin > 6.0);
    }
}

#[test]
fn results_change_at_their_boundaries() {
    for (x, y, z, keeper, expected) in [
        (3.0, 2.0, -16.4, 0.0, Wide),
        (3.0, 2.0, -16.41, 0.0, Goal),
        (5.0, 2.0, -17.0, 0.0, Goal),
        (5.01, 2.0, -17.0, 0.0, Wide),
        (-5.0, 2.0, -17.0, 0.0, Goal),
        (-5.01, 2.0, -17.0, 0.0, Wide),
        (3.0, 0.5, -17.0, 0.0, Goal),
        (3.0, 0.49, -17.0, 0.0, Wide),
        (3.0, 5.3, -17.0, 0.0, Goal),
        (3.0, 5.31, -17.0, 0.0, Wide),
        (1.14, 2.0, -17.0, 0.0, Saved),
        (1.15, 2.0, -17.0, 0.0, Goal),
        (-2.14, 2.0, -17.0, -1.0, Saved),
        (0.0, 3.69, -17.0, 0.0, Saved),
        (0.0, 3.7, -17.0, 0.0, Goal),
        (0.0, 0.49, -17.0, 0.0, Wide),
    ] {
        assert_eq!(Outcome::judge(Point::new(x, y, z), keeper, KEEPER_REACH), expected, "{x} {y} {z}");
    }
}

#[test]
fn a_real_kick_meets_the_same_boundaries() {
    let outcomes = |height: f32| -> Vec<Outcome> {
        (0..200).map(|seed| result(&mut kicked(seed, 0.0, Aim::at(0.0, height).y))).collect()
    };
    assert!(outcomes(0.49).iter().all(|&outcome| outcome == Wide));
    assert!(outcomes(3.71).iter().all(|&outcome| outcome == Goal));
    for height in [0.51, 3.69] {
        let outcomes = outcomes(height);
        assert!(outcomes.contains(&Goal) && outcomes.contains(&Saved) && !outcomes.contains(&Wide));
    }
}

#[test]
fn a_kick_too_low_bounces_and_never_crosses_the_line() {
    let mut game = kicked(0, 0.3, -0.4);
    let mut has_bounced = false;
    while game.flight.is_some() {
        let was_falling = game.ball.speed.y < 0.0;
        game.step();
        has_bounced |= was_falling && game.ball.speed.y > 0.0;
        assert!(game.ball.at.z >= -16.4 && game.ball.at.y >= 0.5);
    }
    assert!(has_bounced);
}

#[test]
fn the_keeper_follows_the_aim_and_never_passes_his_limit() {
    let dives = |x: f32| (0..400).map(move |seed| kicked(seed, x, 0.0).flight.unwrap().dive.to);
    assert_near(dives(0.3).sum::<f32>() / 400.0, 0.3 * 3.5, 0.15);
    assert!(
        dives(1.0).all(|to| (0.5..=3.5).contains(&to)) && dives(-1.0).all(|to| (-3.5..=-0.5).contains(&to))
    );
    // One who has learnt the corner would go past it.
    let taught = shoot_out(0, |_| Aim { x: 1.0, y: 0.3 });
    assert_eq!(taught.flight.unwrap().dive.to, 3.5);
}

/// Of a thousand first kicks with one aim.
fn goals_in_a_thousand(mode: Mode, aim: Option<Aim>) -> usize {
    let scores = |&seed: &u64| {
        let mut game = Kick::new(mode, seed);
        game.set_aim(aim.unwrap_or(game.aim()));
        (0..seed % 300).for_each(|_| game.step());
        game.kick();
        result(&mut game) == Goal
    };
    let goals = (0..1000).filter(scores).count();
    println!("{mode:?} {aim:?}: {goals}");
    goals
}

#[test]
fn the_keeper_saves_nearly_every_unaimed_kick() {
    for mode in [Mode::Endless, Mode::ShootOut] {
        assert!((1..60).contains(&goals_in_a_thousand(mode, None)));
    }
}

#[test]
fn a_well_placed_corner_beats_him_and_half_way_there_seldom_does() {
    let goals = |x, y| goals_in_a_thousand(Mode::Endless, Some(Aim { x, y }));
    assert!(goals(1.0, -0.2) > 900 && goals(-1.0, -0.2) > 900 && goals(1.0, 0.95) > 900);
    assert!(goals(0.5, 0.3) < 400);
}

#[test]
fn no_kick_is_taken_while_the_ball_moves_and_all_is_reset_after_the_result() {
    let mut game = kicked(0, 0.8, 0.95);
    (0..20).for_each(|_| game.step());
    let before = game.clone();
    game.kick();
    assert_eq!(game, before);
    assert_eq!(result(&mut game), Goal);
    (0..148).for_each(|_| game.step());
    assert!(game.flight.unwrap().netted.is_some());
    (0..3).for_each(|_| game.step());
    assert_eq!((game.ball.at, game.flight, game.goals(), game.can_kick()), (Point::SPOT, None, 1, true));
}

#[test]
fn the_aim_wavers_only_in_a_shoot_out_and_more_toward_the_corners() {
    let waver = |mode, x, y| {
        let mut game = Kick::new(mode, 0);
        game.set_aim(Aim { x, y });
        (0..400).map(|_| (game.step(), (game.pointer().x - x).abs()).1).fold(0.0, f32::max)
    };
    assert_eq!(waver(Mode::Endless, 1.0, 0.95), 0.0);
    assert!(waver(Mode::ShootOut, 0.0, 0.3) > 0.0);
    assert!(waver(Mode::ShootOut, 1.0, 0.95) > 4.0 * waver(Mode::ShootOut, 0.0, 0.3));
}

#[test]
fn a_shoot_out_is_ten_kicks() {
    let mut game = shoot_out(0, |_| Aim { x: 0.5, y: 0.5 });
    for _ in 0..1000 {
        game.kick();
        game.step();
    }
    assert_eq!((game.attempts.len(), game.flight), (10, None));
}

#[test]
fn no_one_aim_wins_the_shoot_out() {
    for (x, y) in (-5..=5).flat_map(|x| (0..=9).map(move |y| (x as f32 / 5.0, -0.4 + y as f32 * 0.15))) {
        let best = (0..10).map(|seed| shoot_out(seed, |_| Aim { x, y }).goals()).max();
        assert!(best < Some(8), "{x}, {y} scored {best:?}");
    }
}

#[test]
fn the_keeper_learns_a_habit_so_variety_scores_more() {
    let goals = |aim: &dyn Fn(usize) -> Aim| (0..50).map(|seed| shoot_out(seed, aim).goals()).sum::<u32>();
    let varied = goals(&|kick| Aim { x: [-0.8, 0.8, 0.0][kick % 3], y: [0.95, -0.1][kick % 2] });
    let habit = goals(&|_| Aim { x: 0.8, y: 0.95 });
    assert!(varied > habit * 3 / 2, "{varied} against {habit}");
}
