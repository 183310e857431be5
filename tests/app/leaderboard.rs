//! Every player's row, and sorting.

use lastlawn::content::{Dice, LevelId, Named};
use lastlawn::player::Run;

use crate::driver::World;

/// Three players, who come in a different order in each column.
fn world() -> World {
    let world = World::new();
    for (name, wins, [daily, other, points, springtail, kick]) in [
        ("ann", &["allotments-10", "marrow-run-1"][..], [10, 2, 900, 30, 1]),
        ("Bob", &["allotments-4", "lido-1"], [9, 30, 80, 200, 3]),
        ("cy", &["cold-store-7", "marrow-run-1", "overgrown-1"], [100, 4, 1000, 100, 0]),
    ] {
        world.add_player(name, |player| {
            wins.iter().for_each(|id| drop(player.win(LevelId::parse(id).unwrap(), 1, &mut Dice::new(0, 0))));
            let progress = &mut player.progress;
            (progress.daily_quests_done, progress.other_quests_done) = (daily, other);
            (progress.best_meowpoints, player.arcade.best_kick) = (points, kick);
            player.arcade.add_run(Run { score: springtail, ..Run::default() }, 0);
        });
    }
    world
}

#[test]
fn it_lists_every_player_furthest_first_and_marks_ones_own_row() {
    let world = world();
    let rows = world.player("cy").after("menu leaderboard").run("show leaderboard");
    let rows: Vec<String> =
        rows.iter().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        rows,
        [
            "# username level minigames daily-quests other-quests meowpoints springtail kick months",
            "1 Bob lido-1 0 9 30 80 200 3 0",
            "2 cy cold-store-7 2 100 4 1000 100 0 0 (you)",
            "3 ann allotments-10 1 10 2 900 30 1 0",
        ]
    );
}

#[test]
fn each_column_sorts_and_sorting_again_reverses() {
    let world = world();
    let mut game = world.guest().after("menu leaderboard");
    for (column, mut order) in [
        ("username", ["ann", "Bob", "cy"]),
        ("level", ["Bob", "cy", "ann"]),
        ("minigames", ["cy", "ann", "Bob"]),
        ("daily quests", ["cy", "ann", "Bob"]),
        ("other-quests", ["Bob", "cy", "ann"]),
        ("meowpoints", ["cy", "ann", "Bob"]),
        ("springtail", ["Bob", "cy", "ann"]),
        ("kick", ["Bob", "ann", "cy"]),
    ] {
        for _ in 0..2 {
            game.run(&format!("sort -c {column}"));
            assert_eq!(game.column(1), order, "{column}");
            order.reverse();
        }
    }
    game.says("sort -c kick asc", &["Sorted by kick, ascending."]);
    game.refuses("sort -c levle", "there is no column called \"levle\". Did you mean level?");
}

#[test]
fn it_follows_a_player_who_is_still_playing() {
    let world = World::new();
    let (mut dale, mut onlooker) = (world.player("dale"), world.guest().after("menu leaderboard"));
    assert_eq!(onlooker.column(2), ["-"]);
    dale.win_fairly("allotments-1");
    assert_eq!(onlooker.column(2), ["allotments-1"]);
    assert_ne!(onlooker.column(5), ["0"], "a level of the adventure is a quest");
}

#[test]
fn it_opens_without_reading_the_players_files() {
    let world = world();
    ["players", "accounts"].iter().for_each(|folder| std::fs::remove_dir_all(world.path(folder)).unwrap());
    assert_eq!(world.guest().after("menu leaderboard").column(1), ["Bob", "cy", "ann"]);
}

#[test]
fn a_lost_or_damaged_journal_is_rebuilt_from_the_players() {
    let world = world();
    let whole = world.read("leaderboard.tsv");
    let rows = || world.guest().run("menu leaderboard; show leaderboard");
    let before = rows();
    std::fs::remove_file(world.path("leaderboard.tsv")).unwrap();
    assert_eq!(rows(), before);
    for damaged in
        ["", &whole[..whole.len() - 3], &whole.replace("\t900\t", "\t9x0\t"), &whole.replace("lido", "lodo")]
    {
        world.write("leaderboard.tsv", damaged);
        assert_eq!(rows(), before);
    }
}
