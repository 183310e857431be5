//! The rules of a run of the Long Year, and the built-in player at it.

use lastlawn::app::{App, Options, Output, Target, autoplay};
use lastlawn::battle::{Battle, Order, View};
use lastlawn::bot::Skill;
use lastlawn::bot::year::{choose_offer, play_month, play_out};
use lastlawn::content::{Goal, Level, MAX_TOOLS, MONTHS, Named, Side, Time};
use lastlawn::store::Saves;
use lastlawn::year::{MAX_SEEDS, Offer, Run, Seed, Stage, almanac};

fn after(months: u32, seed: u64) -> Run {
    let mut run = Run::new(Seed::numbered(seed));
    (0..months).for_each(|_| play_month(&mut run, Skill::Average));
    assert_eq!(run.survived, months);
    run
}

/// Wins the month in a tick, whatever is on the lawn.
fn skip_month(run: &mut Run) {
    let (mut setup, win) = (run.setup(), Goal::Survive(Time::TICK));
    setup.level = Level { win, ..run.level() }.into();
    let mut battle = Battle::new(&setup);
    battle.tick();
    run.close_month(&battle).unwrap();
}

#[test]
fn a_boss_closes_each_of_four_seasons() {
    let seasons: Vec<_> = almanac().months.chunk_by(|a, b| a.season == b.season).collect();
    let bosses = seasons.iter().map(|months| months.iter().map(|it| it.boss.is_some()).collect::<Vec<_>>());
    assert_eq!(bosses.collect::<Vec<_>>(), [[false, false, true]; 4]);
}

#[test]
fn plants_ground_and_lost_geese_are_there_next_month() {
    let mut run = Run::new(Seed::numbered(3));
    run.plot.unguarded = vec![4];
    let ended = play_out(&run.setup(), Skill::Average).battle;
    run.close_month(&ended).unwrap();
    run.accept(Offer::Upgrade(run.seeds[0].0, 3));
    let (then, now) = (ended.view(), Battle::new(&run.setup()).view());
    let plants = |view: &View| view.plants().map(|it| (it.kind, it.tile())).collect::<Vec<_>>();
    let green = |view: &View| view.tiles.iter().map(|it| it.is_green()).collect::<Vec<_>>();
    assert!(
        plants(&then).len() > 10
            && then.green != Battle::new(&Run::new(run.seed.clone()).setup()).view().green
    );
    assert_eq!((plants(&now), green(&now), &now.guards), (plants(&then), green(&then), &then.guards));
    assert!(!now.has_goose(4));
    assert!(now.plants().all(|it| it.health == it.stats.health));
    assert!(now.plants().all(|it| it.level == if it.kind == run.seeds[0].0.kind() { 3 } else { 1 }));
}

#[test]
fn a_month_is_followed_by_a_seed_a_tool_and_an_upgrade_and_then_by_two_grades_of_forecast() {
    for seed in 0..20 {
        let mut run = Run::new(Seed::numbered(seed));
        assert_eq!(run.seeds.len(), 4);
        skip_month(&mut run);
        let Stage::Offers(offers, 0) = &run.stage else { panic!("{:?}", run.stage) };
        assert!(matches!(offers[..], [Offer::Seed(_), Offer::Tool(_), Offer::Upgrade(_, 3)]), "{offers:?}");
        run.take(Some(0)).unwrap();
        let Stage::Forecasts(pair) = run.stage else { panic!("{:?}", run.stage) };
        let [mild, hard] = pair.map(|it| it.def());
        assert!(
            mild.grade < hard.grade
                && mild.comes_in(almanac().season(1))
                && hard.comes_in(almanac().season(1))
        );
    }
}

#[test]
fn the_harder_forecast_pays_a_second_offer_and_sun_and_a_foul_one_a_goose() {
    let paid = ["bright-spells", "fog", "blizzard"].map(|forecast| {
        let mut run = Run::new(Seed::numbered(1));
        (run.forecast, run.plot.unguarded) = (Named::parse(forecast).ok(), vec![1, 2]);
        skip_month(&mut run);
        let rounds = std::iter::from_fn(|| run.take(None).ok()).count();
        (rounds, run.level().sun - almanac().month(1).sun, run.geese())
    });
    assert_eq!(paid, [(1, 0, 3), (2, 100, 3), (2, 200, 4)]);
}

#[test]
fn it_goes_on_harder_each_year_within_what_a_level_may_hold() {
    let (mut run, mut months) = (Run::new(Seed::numbered(5)), Vec::new());
    while run.survived < 20 * MONTHS as u32 {
        let level = run.level();
        assert!(run.is_sound() && run.seeds.len() <= MAX_SEEDS && run.tools.len() <= MAX_TOOLS, "{run:?}");
        let mut plain = run.clone();
        (plain.forecast, plain.tools) = (None, Vec::new());
        months.push((plain.level().waves.unwrap().budget, level.tougher.unwrap_or(0)));
        skip_month(&mut run);
        while run.take(Some(0)).is_ok() {}
        run.choose(1).unwrap();
    }
    for (month, next) in months.iter().zip(&months[MONTHS..]).take(2 * MONTHS) {
        assert!(month.0 < next.0 && month.1 < next.1, "{month:?} and then {next:?}");
    }
    assert_eq!((run.seeds.len(), run.tools.len()), (MAX_SEEDS, MAX_TOOLS));
}

#[test]
fn players_of_one_seed_meet_the_same_forecasts_whatever_they_take() {
    let forecasts = |seed, taken| {
        let mut run = Run::new(Seed::parse(seed).unwrap());
        [(); 6].map(|()| {
            skip_month(&mut run);
            while run.take(taken).is_ok() {}
            run.choose(0).unwrap()
        })
    };
    assert_eq!(forecasts("Old Oak", None), forecasts("old-oak", Some(1)));
    assert_ne!(forecasts("Old Oak", None), forecasts("old elm", None));
}

#[test]
fn a_week_runs_from_monday_to_sunday_and_over_new_year() {
    let seed = |day: &str| Seed::weekly(day.parse().unwrap()).to_string();
    assert_eq!(
        ["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04"].map(seed),
        ["2026w52", "2026w53", "2026w53", "2027w01"]
    );
}

#[test]
fn a_lost_month_ends_the_run_and_pays_nothing() {
    let mut run = Run::new(Seed::numbered(1));
    let mut battle = Battle::new(&run.setup());
    battle.apply(Side::Plants, Order::GiveUp).unwrap();
    assert_eq!((run.close_month(&battle), run.survived, run.is_over()), (None, 0, true));
}

#[test]
fn practised_players_pass_over_an_offer_that_the_novice_takes() {
    let mut run = after(1, 2);
    run.stage =
        Stage::Offers(vec![Offer::Seed(Named::parse("reed").unwrap()), Offer::Upgrade(run.seeds[1].0, 4)], 0);
    assert_eq!(
        [Skill::Novice, Skill::Average, Skill::Expert].map(|skill| choose_offer(&run, skill)),
        [0, 1, 1]
    );
}

#[test]
fn autoplay_plays_a_year_whose_commands_give_the_same_game_again() {
    let saves = tempfile::tempdir().unwrap();
    let options = Options { seed: Some(4), ..Options::new(Saves::new(saves.path())) };
    let transcript = autoplay(options.clone(), Target::Year, 3, Skill::Novice).unwrap().transcript;
    let ending = transcript.lines().find(|line| line.starts_with("The year ends in ")).unwrap();
    assert!(transcript.contains("> take offer -n 1\n") && transcript.ends_with("Result: lost\n"));
    let mut app = App::new(options);
    let commands = transcript.lines().filter_map(|line| line.strip_prefix("> "));
    for line in commands {
        app.run_line(line);
        if line == "guest" {
            app.run_line("menu cheat unlock-all");
        }
    }
    assert!(app.take_output().iter().filter_map(Output::text).any(|line| line == ending));
}
