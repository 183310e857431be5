//! A game that stops between any two of a save's writes loses nothing, and pays nothing twice.

use std::fs;

use lastlawn::player::Username;
use lastlawn::store::Manner;

use crate::folder::{Files, Folder};

/// Dave's account in format 1, and his username's file since.
const NAME: &str = "players/dave.yaml";
const NAME_BACKUP: &str = "players/dave.yaml.bak";
const SAVE: &str = "accounts/2593835696771012287.yaml";
const BACKUP: &str = "accounts/2593835696771012287.yaml.bak";
const ORIGINAL: &str = "accounts/2593835696771012287.format-1.yaml";

/// The folder as a change left it after each of its steps. A step writes or removes the files that start so.
fn stages(before: &Files, after: &Folder, steps: &[&str]) -> Vec<Folder> {
    let (mut files, done) = (before.clone(), after.files());
    let stage = |step: &&str| {
        let is_touched =
            |file: &String| if step.ends_with('/') { file.starts_with(step) } else { file == step };
        files.retain(|file, _| !is_touched(file));
        files.extend(done.clone().into_iter().filter(|(file, _)| is_touched(file)));
        Folder::of(&files, after.now)
    };
    steps.iter().map(stage).collect()
}

/// The player and the lawn, once Dave is back on it.
fn resumed(folder: &Folder) -> String {
    folder.player("dave").after("resume level").state()
}

#[test]
fn a_migration_that_is_killed_after_any_write_comes_to_the_same() {
    let (folder, whole) = (Folder::sample(1), resumed(&Folder::sample(1)));
    let before = folder.files();
    drop(folder.saves().open(&Username::new("dave").unwrap(), Manner::Yield).unwrap());
    for stage in
        stages(&before, &folder, &[SAVE, BACKUP, ORIGINAL, "levels/", "converted/", NAME, NAME_BACKUP])
    {
        assert!(resumed(&stage) == whole);
        assert_eq!((&stage.files()[ORIGINAL], stage.levels().len()), (&before[NAME], 2), "with its addendum");
    }
}

#[test]
fn the_old_save_stands_until_its_copy_and_its_level_are_written() {
    for in_the_way in [&format!("{ORIGINAL}/folder"), "levels"] {
        let folder = Folder::sample(1);
        let old = folder.read(NAME);
        folder.write(in_the_way, "");
        assert!(folder.player("dave").log[0].starts_with("Error: could not save "), "{in_the_way}");
        assert!(folder.read(NAME) == old && folder.read(NAME_BACKUP) == old);
    }
}

#[test]
fn a_level_that_was_resumed_is_not_offered_again_though_its_file_is_left() {
    let folder = Folder::sample(2);
    folder.player("dave").close();
    let before = folder.files();
    let mut game = folder.player("dave").after("resume level");
    game.win();
    let paid = game.wallet();
    drop(game);
    for stage in stages(&before, &folder, &[SAVE, BACKUP, "levels/"]) {
        let mut game = stage.player("dave");
        game.refuses("resume level", "you have no suspended level.");
        assert_eq!((game.wallet(), game.log.len(), stage.levels()), (paid, 2, vec![]), "{:?}", game.log);
    }
}

#[test]
fn a_level_written_without_its_account_does_not_replace_the_one_that_is_listed() {
    let folder = Folder::sample(2);
    folder.player("dave").close();
    let (before, listed) = (folder.files(), folder.levels());
    folder.player("dave").after("menu travel-log; play minigame -n lost-property").close();
    assert!(folder.levels().len() == 2 && listed.len() == 1);
    before.iter().for_each(|(file, bytes)| folder.write(file, bytes));
    assert!(resumed(&folder) == resumed(&Folder::of(&before, folder.now)));
}

#[test]
fn a_level_that_cannot_be_written_leaves_the_account_as_it_was_and_goes_with_the_next_save() {
    let folder = Folder::sample(2);
    let mut game = folder.player("dave").after("resume level");
    let before = folder.read(SAVE);
    fs::remove_dir_all(folder.path("levels")).unwrap();
    folder.write("levels", "a file where the folder should be");
    assert!(game.type_in("menu exit").last().unwrap().starts_with("Error: could not save "));
    assert_eq!(folder.read(SAVE), before);
    fs::remove_file(folder.path("levels")).unwrap();
    game.close();
    folder.player("dave").run("resume level");
}
