//! The games as the app runs them: their clock, the daily course, and what is recorded.

use std::sync::Arc;
use std::time::Duration;

use lastlawn::app::climbing::{Climbing, Hedge, Input, Stage};
use lastlawn::app::{App, ArcadeGame, Cabinet, Options, kicking};
use lastlawn::arcade::kick::{Aim, Mode};
use lastlawn::arcade::springtail::{Steer, Way};
use lastlawn::command::{Menu, complete, help};
use lastlawn::player::{ArcadeRecord, Best};
use lastlawn::store::Saves;
use tempfile::TempDir;

const NOON: &str = "2030-05-01T12:00:00Z";

/// A guest in the arcade's hall.
fn guest(saves: &TempDir, seed: u64, time: &str) -> App {
    let now = time.parse().unwrap();
    let options =
        Options { seed: Some(seed), clock: Arc::new(move || now), ..Options::new(Saves::new(saves.path())) };
    let mut app = App::new(options);
    app.allow_arcade();
    app.run_line("guest");
    app.run_line("menu enter arcade");
    app
}

fn climbing(app: &App) -> &Climbing {
    let Some(Cabinet::Springtail(climbing)) = app.cabinet() else { panic!("Springtail is not on") };
    climbing
}

fn wait(app: &mut App, seconds: u32) {
    (0..seconds * 10).for_each(|_| app.advance_arcade(Duration::from_millis(100)));
}

/// Two seconds into a run.
fn in_mid_run(saves: &TempDir) -> App {
    let mut app = guest(saves, 1, NOON);
    app.run_line("play springtail");
    app.climb(Input::Start(Hedge::Fresh));
    wait(&mut app, 2);
    app
}

fn stored(saves: &TempDir) -> ArcadeRecord {
    Saves::new(saves.path()).load_arcade().unwrap()
}

#[test]
fn a_run_counts_once_however_it_is_left() {
    let ways: [fn(&mut App); 8] = [
        |app| app.run_line("menu exit"),
        |app| app.run_line("quit"),
        |app| app.run_line("menu leaderboard"),
        |app| app.run_line("play kick"),
        |app| app.run_line("play springtail"),
        |app| app.climb(Input::Menu),
        |app| app.climb(Input::Start(Hedge::Fresh)),
        App::close,
    ];
    for (index, leave) in ways.into_iter().enumerate() {
        let saves = TempDir::new().unwrap();
        let mut app = in_mid_run(&saves);
        let (score, height) = (climbing(&app).climb.score(), climbing(&app).climb.height());
        assert!(score >= 180 && stored(&saves).runs().is_empty());
        leave(&mut app);
        assert_eq!(stored(&saves).best(None), Best { score, height }, "way {index}");
        app.close();
        assert_eq!(
            stored(&saves).runs().iter().map(|run| run.seconds).collect::<Vec<_>>(),
            [2],
            "way {index}"
        );
    }
}

#[test]
fn a_fall_is_recorded_at_once_and_the_next_run_has_it_to_beat() {
    let saves = TempDir::new().unwrap();
    let mut app = in_mid_run(&saves);
    app.climb(Input::Steer(Steer::Hold(Way::Right)));
    wait(&mut app, 120);
    let (climb, record) = (&climbing(&app).climb, stored(&saves));
    let best = Best { score: climb.score(), height: climb.height() };
    assert_eq!((climbing(&app).stage, record.runs().len(), record.best(None)), (Stage::Over, 1, best));
    app.climb(Input::Start(Hedge::Fresh));
    assert_eq!((climbing(&app).best, stored(&saves)), (best, record));
}

#[test]
fn the_climb_behind_the_menu_scores_nothing_and_comes_to_rest() {
    let saves = TempDir::new().unwrap();
    let mut app = guest(&saves, 1, NOON);
    app.run_line("play springtail");
    wait(&mut app, 25);
    assert!(climbing(&app).climb.height() > 150 && !climbing(&app).is_moving(false));
    app.close();
    assert_eq!(stored(&saves), ArcadeRecord::default());
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let at = |millis: u64| {
        let mut app = in_mid_run(&TempDir::new().unwrap());
        app.climb(Input::Steer(Steer::Point(10.0)));
        (0..5600 / millis).for_each(|_| app.advance_arcade(Duration::from_millis(millis)));
        climbing(&app).climb.clone()
    };
    assert_eq!(at(16).length(), Duration::from_millis(7600));
    assert!([1, 7, 200].into_iter().all(|millis| at(millis) == at(16)));
}

#[test]
fn a_stall_costs_a_quarter_of_a_second_and_a_pause_nothing() {
    let mut app = in_mid_run(&TempDir::new().unwrap());
    app.advance_arcade(Duration::from_secs(60));
    app.pause_arcade();
    wait(&mut app, 5);
    assert_eq!(
        (climbing(&app).stage, climbing(&app).climb.length()),
        (Stage::Paused, Duration::from_millis(2250))
    );
}

#[test]
fn the_daily_course_is_shared_by_all_who_play_that_day() {
    let course = |seed, time| {
        let mut app = guest(&TempDir::new().unwrap(), seed, time);
        app.run_line("play springtail -daily");
        climbing(&app).climb.course.clone()
    };
    assert_eq!(course(1, NOON), course(2, "2030-05-01T23:59:00+09:00"));
    assert_ne!(course(1, NOON), course(1, "2030-05-02T00:00:00Z"));
}

#[test]
fn the_daily_course_has_its_own_best_which_lasts_the_day() {
    let saves = TempDir::new().unwrap();
    let daily = |time| {
        let mut app = guest(&saves, 1, time);
        app.run_line("play springtail -daily");
        app
    };
    in_mid_run(&saves).close();
    let mut app = daily(NOON);
    assert_eq!(climbing(&app).best, Best::default());
    wait(&mut app, 1);
    app.close();
    assert_eq!(climbing(&daily(NOON)).best, Best { score: 180, height: 18 });
    assert_eq!(climbing(&daily("2030-05-02T12:00:00Z")).best, Best::default());
}

#[test]
fn a_shoot_out_left_early_counts_its_goals_and_free_play_never_does() {
    for (mode, best) in [(Mode::ShootOut, 1), (Mode::Endless, 0)] {
        let saves = TempDir::new().unwrap();
        let mut app = guest(&saves, 1, NOON);
        app.start_in_arcade(ArcadeGame::Kick);
        for input in
            [kicking::Input::Begin(mode), kicking::Input::Aim(Aim { x: 0.85, y: 0.9 }), kicking::Input::Kick]
        {
            app.kick(input);
        }
        wait(&mut app, 2);
        assert!(matches!(app.cabinet(), Some(Cabinet::Kick(kicking)) if kicking.game.goals() == 1));
        app.run_line("menu exit");
        assert_eq!(stored(&saves).best_kick, best);
    }
}

/// What release d6ac099 stored and accepted, with the game's name as it was then.
#[test]
fn released_scores_are_kept_and_the_released_name_works_unseen() {
    let saves = TempDir::new().unwrap();
    let released = include_str!("../saves/format-1/arcade.yaml");
    let former = released.lines().nth(2).unwrap().trim_matches([' ', ':']);
    std::fs::write(saves.path().join("arcade.yaml"), released).unwrap();
    in_mid_run(&saves).close();
    let record = stored(&saves);
    assert_eq!(
        (record.best_climb(), record.runs()[0].seconds, record.runs().len(), record.best_kick),
        (777, 65, 2, 2)
    );

    let mut app = guest(&saves, 1, NOON);
    app.take_output();
    app.run_line(&format!("play {}", &former[..5]));
    assert!(!format!("{:?}", app.take_output()).contains(former));
    app.run_line(&format!("play {former}"));
    assert_eq!(climbing(&app).stage, Stage::Menu);
    assert_eq!(complete("play ", Menu::Arcade).candidates, ["kick", "springtail"]);
    assert!(!format!("{:?}", help(Menu::Arcade, None)).contains(former));
}
