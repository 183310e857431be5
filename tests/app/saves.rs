//! What becomes of a save that is hurt, too new, edited, open twice or impossible to write.

use std::time::Duration;

use lastlawn::app::ArcadeGame;

use crate::accounts::{LOGIN, REGISTER};
use crate::driver::World;

const NAME: &str = "players/dale.yaml";
const SAVE: &str = "accounts/1684106341.yaml";
const BACKUP: &str = "accounts/1684106341.yaml.bak";

/// Dale has 77 coins and a suspended level. It gives the text of his save too.
fn saved() -> (World, String) {
    let world = World::new();
    let mut game = world.player("dale").after("menu cheat add 77 coin");
    game.enter("allotments", "Box");
    game.after("plant plant -t Box -l 2,2").close();
    let text = world.read(SAVE);
    (world, text)
}

#[track_caller]
fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from}");
    text.replacen(from, to, 1)
}

/// The path of the one suspended level, and its text.
fn level_file(world: &World) -> (String, String) {
    let only = |folder: &str| {
        let entries: Vec<_> = world.path(folder).read_dir().unwrap().collect();
        assert_eq!(entries.len(), 1);
        format!("{folder}/{}", entries[0].as_ref().unwrap().file_name().to_str().unwrap())
    };
    let file = only(&only("levels"));
    (file.clone(), world.read(&file))
}

fn has_it_all(world: &World) -> bool {
    let mut game = world.player("dale");
    let tile = game.run("resume level; show tile status -l 2,2");
    game.wallet() == (77, 0) && tile.iter().any(|line| line.contains("Box"))
}

#[test]
fn a_cut_or_garbled_save_is_kept_and_its_backup_used() {
    let (world, whole) = saved();
    world.player("eve").close();
    let others = world.read(&world.save_of("eve"));
    let level = level_file(&world);
    let aliases = (1..30).map(|n| format!("    - &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9)));
    let damages = [
        String::new(),
        "\0".repeat(whole.len()),
        whole[..whole.len() / 2].to_owned(),
        whole[..whole.find("    greenhouse:").unwrap()].to_owned(),
        whole[..whole.find("end:").unwrap()].to_owned(),
        edit(&whole, "coins: 77", "coins: -77"),
        edit(&whole, "coins: 77", "coins: 4000000000"),
        edit(&whole, "wallet:", "wallat:"),
        edit(&whole, "difficulty: 3", "difficulty: 0"),
        edit(&whole, "i=600000", "i=4000000000"),
        edit(&whole, "theme: default", "theme: \"\\e[2J\""),
        edit(&whole, "daisy: 1", "dai$y: 1"),
        edit(&whole, "format: 2", "format: 0"),
        edit(&whole, "    compost: 0", &format!("    compost: {}", "[".repeat(1_000_000))),
        edit(
            &whole,
            "    compost: 0\n",
            &format!("    compost:\n    - &a0 1\n{}", aliases.collect::<String>()),
        ),
    ];
    for (damaged, number) in damages.iter().zip(1..) {
        world.write(SAVE, damaged);
        world.write(BACKUP, &whole);
        world.write(&level.0, &level.1);
        let kept = format!("1684106341.damaged-{number}");
        let start = "Your save was damaged, so its backup was restored. The damaged file is kept as ";
        assert_eq!(world.player("dale").heard(start), [format!("{kept}.")]);
        assert!(world.read(&format!("accounts/{kept}")) == *damaged && has_it_all(&world), "{kept}");
    }
    assert_eq!(world.read(&world.save_of("eve")), others);
}

#[test]
fn a_suspended_level_is_written_only_when_it_changes() {
    let (world, _) = saved();
    let (level, changed_at) =
        (level_file(&world), |file: &str| world.path(file).metadata().unwrap().modified().unwrap());
    let written = changed_at(&level.0);
    world.player("dale").after("menu cheat add 1 coin; menu profile change-username -u daley").close();
    assert!(level_file(&world) == level && changed_at(&level.0) == written);
    world
        .start()
        .after("menu enter login; login -u daley -p Mossy#123; resume level; advance time -t 1 ticks")
        .close();
    assert_ne!(level_file(&world).1, level.1);
}

#[test]
fn a_wrong_value_is_placed_on_its_line() {
    let (world, whole) = saved();
    [SAVE, BACKUP].iter().for_each(|file| world.write(file, edit(&whole, "coins: 77", "coins: lots")));
    let line = whole.lines().position(|line| line.ends_with("coins: 77")).unwrap() + 1;
    let reason =
        format!("1684106341.yaml is damaged (at line {line}), and has no good backup. It was left as it is.");
    assert_eq!(world.player("dale").heard("Error: "), [reason]);
}

#[test]
fn a_missing_save_is_restored_and_a_hurt_backup_is_mended() {
    let (world, _) = saved();
    std::fs::remove_file(world.path(SAVE)).unwrap();
    assert_eq!(world.player("dale").heard("Your save was "), ["missing, so its backup was restored."]);
    world.write(BACKUP, "rubbish");
    assert!(has_it_all(&world));
    assert_eq!(world.read(BACKUP), world.read(SAVE));
}

#[test]
fn a_username_whose_file_is_hurt_missing_or_astray_is_restored_from_its_backup() {
    let (world, _) = saved();
    let whole = world.read(NAME);
    for damaged in [Some("rubbish".into()), Some(edit(&whole, "account: 1", "account: 2")), None] {
        match &damaged {
            Some(text) => world.write(NAME, text),
            None => std::fs::remove_file(world.path(NAME)).unwrap(),
        }
        assert_eq!(world.player("dale").heard("Your save was ").len(), 1, "{damaged:?}");
        assert!(world.read(NAME) == whole && has_it_all(&world), "{damaged:?}");
    }
}

#[test]
fn a_new_username_moves_only_the_names_file_and_an_edited_one_takes_nobody_elses() {
    let (world, whole) = saved();
    world.player("eve").close();
    [SAVE, BACKUP].iter().for_each(|file| world.write(file, edit(&whole, "username: dale", "username: eve")));
    let accounts = world.names_in("accounts");
    world.start().after(&format!("menu enter login; {LOGIN}; menu profile change-username -u glen")).close();
    assert_eq!(world.names_in("accounts"), accounts);
    assert_eq!(world.names_in("players"), ["eve.yaml", "eve.yaml.bak", "glen.yaml", "glen.yaml.bak"]);
    assert_eq!((world.save_of("glen"), world.player("eve").wallet()), (SAVE.into(), (0, 0)));
}

#[test]
fn with_no_good_backup_the_files_are_left_alone_and_the_name_stays_taken() {
    let (world, whole) = saved();
    let damaged = edit(&whole, "format: 2\ndata:\n", "format: 2\ndatum:\n");
    [SAVE, BACKUP].iter().for_each(|file| world.write(file, &damaged));
    let mut game = world.start();
    game.refuses(REGISTER, "the username dale is already taken.");
    game.run("menu enter login");
    game.refuses(
        LOGIN,
        "1684106341.yaml is damaged (at line 2), and has no good backup. It was left as it is.",
    );
    assert_eq!([world.read(SAVE), world.read(BACKUP)], [damaged.as_str(); 2]);
}

#[test]
fn a_file_from_a_later_version_is_refused_and_never_changed() {
    let later = "format: 3\nwhatever: {comes: next}\n";
    for (file, script) in [
        (SAVE, "menu enter login; forget password -u dale -e dale@example.com"),
        ("leaderboard.tsv", "menu leaderboard"),
        ("arcade.yaml", "menu logout; guest; menu enter arcade"),
    ] {
        let (world, _) = saved();
        world.write(file, later);
        let mut game = world.player("dale");
        script.split("; ").for_each(|line| drop(game.type_in(line)));
        let name = file.rsplit('/').next().unwrap();
        let reason =
            format!("Error: {name} is from a later version of the game (format 3), and was left as it is.");
        assert_eq!(game.log.last(), Some(&reason));
        game.app.start_in_arcade(ArcadeGame::Springtail { daily: true });
        (0..20).for_each(|_| game.app.advance_arcade(Duration::from_millis(100)));
        game.app.close();
        assert_eq!(world.read(file), later);
        assert!(
            file != "arcade.yaml" || game.app.arcade_record().best_climb() > 0,
            "there was a result to save"
        );
    }
}

#[test]
fn a_save_that_notepad_wrote_loads() {
    let (world, whole) = saved();
    let level = level_file(&world);
    let windows = format!("\u{feff}{}", whole.replace('\n', "\r\n"));
    for bytes in [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        [SAVE, BACKUP].iter().for_each(|file| world.write(file, &bytes));
        world.write(&level.0, level.1.replace('\n', "\r\n"));
        assert!(has_it_all(&world));
    }
}

#[test]
fn messages_full_of_yaml_do_no_harm_to_a_save() {
    let world = World::hosted();
    let (mut ann, mut bob) = (world.player("ann").after("menu enter network"), world.player("bob"));
    let texts = ["[".repeat(200), format!("a: {}", "{".repeat(197)), "suspended:".into(), "null".into()];
    for text in texts.iter().cycle().take(48) {
        world.wait(chrono::TimeDelta::seconds(10));
        ann.run(&format!("send -u bob -m {text}"));
    }
    let messages = bob.hear();
    bob.close();
    let news = world.player("bob").run("menu news show-all");
    assert_eq!((messages.len(), &news[1..]), (48, &messages[..]));
}

#[test]
fn an_account_is_open_in_one_place_at_a_time() {
    let world = World::new();
    let first = world.player("dale");
    let mut second = world.start().after("menu enter login");
    second.offers_take_over(LOGIN, "dale");
    drop(first);
    second.run(LOGIN);
}

#[test]
fn a_failed_write_is_shown_and_the_change_goes_with_the_next_save() {
    let world = World::new();
    let mut game = world.player("dale");
    let (accounts, elsewhere) = (world.path("accounts"), world.path("elsewhere"));
    std::fs::rename(&accounts, &elsewhere).unwrap();
    world.write("accounts", "a file where the folder should be");
    assert!(game.type_in("menu cheat add 5 coin")[1].starts_with("Error: could not save 1684106341.yaml: "));
    assert!(game.type_in("menu logout")[0].starts_with("Error: could not save 1684106341.yaml: "));
    std::fs::remove_file(&accounts).and_then(|()| std::fs::rename(&elsewhere, &accounts)).unwrap();
    game.run(&format!("menu logout; menu enter login; {LOGIN}"));
    assert_eq!(game.wallet(), (5, 0));
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_half_way_leaves_the_last_good_save() {
    let (world, _) = saved();
    world.start().after(&format!("menu enter login; {LOGIN} -stay-logged-in")).close();
    let before = world.read(SAVE);
    let with_little_room = r#"ulimit -f 2; echo 'menu cheat add 5 coin' | "$0" --saves "$1""#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", with_little_room, env!("CARGO_BIN_EXE_lastlawn")]).arg(world.path(""));
    let ended = shell.output().unwrap();
    let said = String::from_utf8(ended.stdout).unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(said.contains("Added 5 coins.\nError: could not save 1684106341.yaml: "), "{said}");
    assert!(world.read(SAVE) == before && world.read(BACKUP) == before);
    assert_eq!(world.path("accounts").read_dir().unwrap().count(), 2);
}

#[test]
fn a_remembered_login_never_leads_to_the_owner_of_a_username_that_was_edited_in() {
    let (world, whole) = saved();
    world.player("eve").close();
    [SAVE, BACKUP].iter().for_each(|file| world.write(file, edit(&whole, "username: dale", "username: eve")));
    assert!(world.player("dale").app.player().is_none());
}
