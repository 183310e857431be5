//! Every released account, as it is at its first login and at the next, against what the release printed.

use std::collections::BTreeSet;

use lastlawn::content::{FamilyId, LevelId, MachineId, Named, PlantId, QuestId, QuestPage};
use lastlawn::player::{Topic, Username};
use lastlawn::store::Identity;
use serde_yaml::Value;

use crate::driver::Game;
use crate::folder::Folder;
use crate::printed::{Printed, level, successor};

fn plant(old: &str) -> PlantId {
    successor(old)
}

/// A line with the old name that stands between two marks replaced.
fn renamed(line: &str, from: &str, to: &str, new: impl Fn(&str) -> String) -> String {
    let Some((start, rest)) = line.split_once(from) else { return line.into() };
    let (old, end) = rest.rsplit_once(to).filter(|_| !to.is_empty()).unwrap_or((rest, ""));
    format!("{start}{from}{}{to}{end}", new(old))
}

fn check_belongings(printed: &Printed, game: &mut Game) {
    let mut check = |command: &str, is_sorted: bool, today: &dyn Fn(&str) -> String| {
        let mut expected: Vec<String> = printed.reply(command).into_iter().map(today).collect();
        let mut said = game.run(command);
        said.retain(|line| !["music: ", "effects: ", "bell: "].iter().any(|new| line.starts_with(new)));
        // The arcade's games are named by the screens of their day.
        [&mut expected, &mut said].into_iter().flatten().for_each(|line| {
            if line.starts_with("Best ") {
                *line = line.rsplit(' ').next().unwrap().to_owned();
            }
        });
        if !is_sorted {
            expected.sort();
            said.sort();
        }
        assert_eq!(said, expected, "{}: {command}", printed.name);
    };
    let name = |old: &str| plant(old).to_string();
    check("menu profile show-info", true, &|line| renamed(line, "Avatar: ", "", name));
    for command in ["menu coin-wallet", "menu gem-wallet", "menu settings show", "menu greenhouse"] {
        check(command, true, &|line| line.into());
    }
    check("show greenhouse", true, &|line| match line.split_once(": ").unwrap() {
        (at, pot) if pot.starts_with(char::is_uppercase) => {
            pot.split_once(',').map(|(old, rest)| format!("{at}: {},{rest}", name(old))).unwrap()
        }
        _ => line.into(),
    });
    check("enter shop", true, &|line| line.into());
    check("shop daily", true, &|line| renamed(line, ": 10 ", " packets", name));
    check("menu collection show-plants", false, &|line| renamed(line, "", ": level", name));
    let met: BTreeSet<MachineId> = printed
        .reply("menu collection show-zombies")
        .into_iter()
        .filter(|line| !line.ends_with('.'))
        .map(successor)
        .collect();
    assert_eq!(game.player().machines_met, met, "{}", printed.name);
}

fn check_news(printed: &Printed, game: &Game) {
    let today = |line: &str| {
        let line = renamed(line, "plant unlocked: ", ".", |old| plant(old).to_string());
        let line = renamed(&line, "zombie met: ", ".", |old| successor::<MachineId>(old).to_string());
        renamed(&line, "level opened: ", ".", |old| level(old).title())
    };
    for (command, is_all) in [("menu news show-unread", false), ("menu news show-all", true)] {
        let old = printed.reply(command).into_iter().filter(|line| !line.starts_with("There is no "));
        let expected: Vec<String> = old.map(today).chain([Topic::Replanted.to_string()]).collect();
        let items = game.player().news.items().iter().filter(|item| is_all || !item.is_read);
        assert_eq!(
            items.map(|item| item.topic.to_string()).collect::<Vec<_>>(),
            expected,
            "{}",
            printed.name
        );
    }
}

fn check_wins(printed: &Printed, game: &mut Game) {
    let story =
        printed.reply("travel log page story").into_iter().filter(|line| line.contains("(1/1, done)"));
    let won: BTreeSet<LevelId> =
        story.map(|line| level(line.split_once("Win ").unwrap().1.split(':').next().unwrap())).collect();
    let (progress, furthest) = (&game.player().progress, won.last());
    let next = furthest.map_or(LevelId::story().next(), |id| id.next());
    for id in LevelId::story() {
        let is_open = printed.name == "all" || Some(id) <= next;
        let expected = (won.contains(&id), u8::from(won.contains(&id)), is_open);
        assert_eq!(
            (progress.is_won(id), progress.leaves(id), progress.is_open(id)),
            expected,
            "{} {id}",
            printed.name
        );
    }
    game.run("menu travel-log");
    for page in ["travel log page epic", "travel log page minigames"] {
        for (title, state) in printed.reply(page).iter().filter_map(|line| line.split_once("): ")) {
            let id = level(title.split(" (").next().unwrap());
            game.says_among(page, &format!("{} ({id}): {state}", id.title()));
        }
    }
}

/// The "(4/10, done)" of each quest on a page is still there.
fn check_quests(printed: &Printed, game: &Game) {
    for page in [QuestPage::Main, QuestPage::Daily, QuestPage::Epic] {
        let mut rows = game.player().quest_page(page);
        for (line, _) in printed
            .reply(&format!("travel log page {page}"))
            .iter()
            .filter_map(|it| it.split_once("); reward"))
        {
            let count = line.rsplit_once('(').unwrap().1.trim_end_matches(", done");
            let row = rows.iter().position(|row| format!("{}/{}", row.progress, row.goal) == count);
            rows.remove(row.unwrap_or_else(|| panic!("{}: {line}", printed.name)));
        }
        assert!(rows.iter().all(|row| row.progress == 0) && (page != QuestPage::Daily || rows.is_empty()));
    }
}

/// What the release never printed is compared with its file.
fn check_unprinted(old: &str, game: &Game) {
    let old = &serde_yaml::from_str::<Value>(old).unwrap()["data"];
    let new = serde_yaml::to_value(game.player()).unwrap();
    for part in ["account", "wallet", "blocked", "today"] {
        assert_eq!(new[part], old[part], "{part}");
    }
    for (setting, value) in old["settings"].as_mapping().unwrap() {
        assert_eq!(&new["settings"][setting], value, "{setting:?}");
    }
    assert_eq!(new["arcade"]["runs"], old["arcade"]["doodle"]);
    assert_eq!(new["arcade"]["best_kick"], old["arcade"]["best_kick"]);
    for count in ["all_open", "daily_quests_done", "other_quests_done", "unsettled"] {
        assert_eq!(new["progress"][count], old["progress"][count], "{count}");
    }
    assert_eq!(new["compost"], old["food"]);
    let list = |value: &Value| value.as_sequence().unwrap().clone();
    let card = |seed: &Value| plant(seed.get("imitater").unwrap_or(&seed["plant"]).as_str().unwrap());
    assert_eq!(game.player().last_choice, list(&old["last_choice"]).iter().map(card).collect::<Vec<_>>());
    let boosts: BTreeSet<_> =
        list(&old["plants"]["boosts"]).iter().map(|it| plant(it.as_str().unwrap())).collect();
    assert_eq!(game.player().plants.boosts(), &boosts);
    let quest = |it: &Value| {
        let named = (it["plant"].as_str().map(plant), it["family"].as_str().map(successor::<FamilyId>));
        (successor::<QuestId>(it["id"].as_str().unwrap()), named, it["n"].as_u64(), it["progress"].as_u64())
    };
    let [old, new] = [old, &new].map(|player| list(&player["quests"]).iter().map(quest).collect::<Vec<_>>());
    assert_eq!(new[..old.len()], old);
    for id in QuestId::all().filter(|id| id.def().page != QuestPage::Daily) {
        assert!(new.iter().any(|quest| quest.0 == id), "{id}");
    }
}

#[test]
fn every_released_account_opens_whole_and_stays_so() {
    let mut folder = Folder::released();
    for printed in Printed::all() {
        let name = &printed.name;
        let old = folder.read(&format!("players/{name}.yaml"));
        let seen = &serde_yaml::from_str::<Value>(&old).unwrap()["data"]["greenhouse"]["seen"];
        folder.now = seen.as_str().unwrap().parse().unwrap();
        for _ in 0..2 {
            let mut game = folder.player(name);
            check_unprinted(&old, &game);
            check_news(&printed, &game);
            check_quests(&printed, &game);
            check_belongings(&printed, &mut game);
            check_wins(&printed, &mut game);
            game.close();
            assert_eq!(folder.read(&folder.save_of(name, "format-1.yaml")), old);
            assert!(folder.read(&folder.save_of(name, "yaml")).starts_with("format: 2\n"));
        }
    }
}

#[test]
fn the_sample_accounts_of_format_1_open_whole() {
    let folder = Folder::sample(1);
    for name in ["dave", "eve"] {
        check_unprinted(&folder.read(&format!("players/{name}.yaml")), &folder.player(name));
    }
}

#[test]
fn each_of_the_69_plants_has_a_successor_of_its_own_and_the_old_password_works() {
    let folder = Folder::released();
    let mut game = folder.start(Identity::Anonymous).after("menu enter login; login -u all -p Passw0rd!");
    assert_eq!(game.player().plants.owned().count(), 69);
    game.run("menu logout; menu enter login; login -u far -p Passw0rd!");
    game.says_among("menu collection show-plants", "Daisy: level 4, 46 packets, favourite");
}

#[test]
fn a_released_score_wins_its_prize_the_next_day() {
    let mut folder = Folder::released();
    folder.now += chrono::TimeDelta::days(1);
    assert_eq!(
        folder.player("far").heard("You took place "),
        ["1 in the scored game of 2026-12-27: 10 gems."]
    );
}

#[test]
fn the_leaderboard_shows_each_players_level_whether_or_not_they_have_been_back() {
    let row = |line: &&str| {
        let mut cells: Vec<String> = line.split_whitespace().skip(1).take(8).map(String::from).collect();
        if cells[1] != "-" {
            cells[1] = level(&cells[1]).to_string();
        }
        cells
    };
    let expected: Vec<_> = Printed::of("far").reply("show leaderboard")[1..].iter().map(row).collect();
    let (unread, added_to, rebuilt) = (Folder::released(), Folder::released(), Folder::released());
    std::fs::remove_dir_all(unread.path("players")).unwrap();
    added_to.player("far").close();
    std::fs::remove_file(rebuilt.path("leaderboard.tsv")).unwrap();
    for folder in [&unread, &added_to, &rebuilt] {
        assert_eq!(folder.board(), expected);
        let journal = folder.read("leaderboard.tsv");
        assert!(journal.starts_with("format: 2\n") && journal.contains("\tfar\tlido-4\t8\t"), "{journal}");
    }
    let journal = rebuilt.read("leaderboard.tsv");
    let marked = journal.lines().filter(|line| line.ends_with("\tcheated\t."));
    assert!(marked.map(|line| line.split('\t').nth(1)).eq([Some("all")]), "only it had everything opened");
    assert!(rebuilt.read("players/far.yaml").starts_with("format: 1\n"));
}

#[test]
fn the_kept_file_and_the_level_follow_a_change_of_username() {
    let folder = Folder::released();
    let old = folder.read("players/choice.yaml");
    folder.player("choice").after("menu profile change-username -u picky").close();
    assert_eq!(folder.read(&folder.save_of("picky", "format-1.yaml")), old);
    assert!(!folder.saves().has_player(&Username::new("choice").unwrap()));
    assert!(!folder.path("players/choice.format-1.yaml").exists());
    folder.player("picky").says_among("resume level; show sun amount", "Sun: 900");
}

#[test]
fn a_login_of_format_1_outlasts_a_new_username_that_was_chosen_elsewhere() {
    let folder = Folder::sample(1);
    let login = folder.read("remembered/local.yaml");
    folder.player("dave").after("menu profile change-username -u david").close();
    assert_eq!(folder.read("remembered/local.yaml"), login);
    folder.start(Identity::Local).says_among("menu profile show-info", "Username: david");
}

/// The release could leave both when it was killed during a rename.
#[test]
fn two_accounts_of_format_1_with_one_id_both_open_whole_and_go_their_own_ways() {
    let folder = Folder::sample(1);
    folder.write(
        "players/twin.yaml",
        folder.read("players/eve.yaml").replace("username: eve", "username: twin"),
    );
    let mut eve = folder.player("eve");
    let coins = eve.wallet().0;
    eve.run("menu cheat add 5 coin");
    folder.player("twin").after("menu cheat add 9 coin").close();
    eve.close();
    assert_eq!(["eve", "twin"].map(|name| folder.player(name).wallet().0), [coins + 5, coins + 9]);
    assert_eq!(folder.board().len(), 3);
}
