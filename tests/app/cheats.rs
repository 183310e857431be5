//! A cheat works, sets no record, and marks the account.

use lastlawn::app::Pilot;
use lastlawn::bot::Skill;
use lastlawn::content::{LevelId, Named, PlantId};
use lastlawn::player::Gain;

use crate::driver::World;

/// The one row of the leaderboard, from its level on.
fn row(world: &World) -> String {
    let rows = world.guest().after("menu leaderboard").run("show leaderboard");
    rows[1].split_whitespace().skip(2).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_win_with_a_cheat_pays_and_opens_as_ever_and_counts_only_once_it_is_won_without() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Bittercress");
    game.win();
    assert_eq!(game.heard("New plant: "), ["Balsam."]);
    assert!(game.player().progress.is_open(LevelId::parse("allotments-2").unwrap()));
    assert_eq!(row(&world), "- 0 0 0 0 0 0 0 (cheated)");
    game.win_fairly("allotments-1");
    assert!(row(&world).starts_with("allotments-1 0 ") && row(&world).ends_with(" (cheated)"));
    assert!(game.player().progress.other_quests_done >= 1);
}

#[test]
fn a_side_game_and_its_quests_do_not_count_though_the_cheat_came_before_a_break() {
    let world = World::new();
    world.player("dale").after("menu travel-log; play minigame -n marrow-run; cheat add -n 1 suns").close();
    let mut game = world.player("dale").after("resume level");
    assert!(Pilot::new(&mut game.app, Skill::Average).play());
    assert_eq!(row(&world), "- 0 0 0 0 0 0 0 (cheated)");
    game.win_fairly("marrow-run-1");
    assert!(row(&world).starts_with("- 1 "));
}

#[test]
fn every_cheat_outside_the_sandbox_marks_the_account_for_good() {
    let level = "menu travel-log; play minigame -n marrow-run";
    for (script, is_marked) in [
        ("menu cheat add 1 coin", true),
        ("menu cheat unlock-all", true),
        (&format!("{level}; cheat remove-cooldown; give up"), true),
        (&format!("{level}; advance time -t 10 ticks; give up"), false),
        ("menu enter game; menu enter sandbox; cheat add -n 500 suns; release the nuke; menu exit", false),
    ] {
        let world = World::new();
        world.player("dale").after(script).close();
        assert_eq!(row(&world).ends_with("0 (cheated)"), is_marked, "{script}");
        std::fs::remove_file(world.path("leaderboard.tsv")).unwrap();
        let own = world.player("dale").after("menu leaderboard").run("show leaderboard").remove(1);
        assert_eq!(own.ends_with(" (cheated) (you)"), is_marked, "{script}");
    }
}

#[test]
fn a_cheat_that_is_refused_leaves_no_mark() {
    let world = World::new();
    let mut game = world.player("dale").after("menu travel-log; play minigame -n marrow-run");
    assert!(game.type_in("cheat pave -l (30, 1)")[0].starts_with("Error: "));
    assert_eq!(row(&world), "- 0 0 0 0 0 0 0");
}

#[test]
fn a_quest_done_with_a_cheat_pays_and_only_one_done_without_is_counted() {
    for (cheat, counted) in [("show sun amount", 1), ("cheat add -n 1 suns", 0)] {
        let world = World::new();
        world.add_player("dale", |player| _ = player.gain(Gain::Plant(PlantId::parse("Burdock").unwrap())));
        let mut game = world.player("dale");
        game.enter("allotments", "Burdock");
        game.run(cheat);
        while game.heard("Quest done: Use 3 one-shot").is_empty() {
            let planted = game.heard("Planted ").len();
            game.type_in(&format!("plant plant -t Burdock -l 1,{}", planted + 1));
            game.type_in("collect sun");
            game.advance(10);
        }
        assert_eq!(game.player().progress.daily_quests_done, counted);
    }
}
