//! What a player has of a pack is kept while the pack is not in use, and is never ranked.

use std::sync::LazyLock;

use lastlawn::content::{Dice, LevelId, Named, Pack, PlantId, Pos};
use lastlawn::player::{Gain, Player, Pot, Tray, Username};
use lastlawn::store::Manner;

use crate::driver::Game;
use crate::folder::Folder;
use crate::printed::successor;

const LEVEL: &str =
    "format: 2\nname: Extra\nplace: canal\nwaves: {count: 2, roster: [mangle]}\nreward: {coins: 5}";

fn pack_of(files: &[(&str, String)]) -> &'static Pack {
    Pack::load(files.iter().map(|(path, text)| (path.to_string(), text.clone().into_bytes())).collect())
        .unwrap()
}

/// A plant, a machine, a place and a quest. The plant's key is what another plant used to be called.
static EXTRA: LazyLock<&Pack> = LazyLock::new(|| {
    let plant = include_str!("../../pack/plants/buttercup.yaml").replacen(
        "name: Buttercup",
        "name: Moonwort\nsprite: buttercup",
        1,
    );
    let machine = include_str!("../../pack/machines/toaster.yaml").replacen(
        "name: Toaster",
        "name: Mangle\nsprite: toaster",
        1,
    );
    let label = |text: String, new: &str| {
        text.lines().map(|it| if it.starts_with("label:") { new } else { it }).collect::<Vec<_>>().join("\n")
    };
    let place = include_str!("../../pack/places/lido.yaml")
        .replace("The Lido", "The Canal")
        .replace("order: 3", "order: 9");
    pack_of(&[
        ("plants/sunflower.yaml", label(plant, "label: Zq")),
        ("machines/mangle.yaml", label(machine, "label: Zx")),
        ("places/canal.yaml", place),
        ("levels/canal-1.yaml", LEVEL.into()),
        ("levels/canal-2.yaml", LEVEL.into()),
        (
            "quests/canal-clearance.yaml",
            include_str!("../../pack/quests/lido-clearance.yaml")
                .replace("lido", "canal")
                .replace("The Lido", "The Canal"),
        ),
    ])
});

/// Changes Dave's save behind the game's back.
fn edit(folder: &Folder, change: impl FnOnce(&mut Player)) {
    let mut opened = folder.saves().open(&Username::new("dave").unwrap(), Manner::Yield).unwrap();
    change(&mut opened.player);
    opened.lease.hand_in(opened.player, Vec::new());
    opened.lease.wait().unwrap();
}

fn enter(game: &mut Game, place: &str, number: u8, plants: &str) {
    game.run(&format!("menu enter game; menu enter chapter -c {place} -l {number}"));
    game.start_with(plants);
}

fn pots_of(player: &Player, plant: PlantId) -> Vec<Pos> {
    let holds = |pot: &Pot| matches!(pot, Pot::Growing { plant: Some(it), .. } if *it == plant);
    player.greenhouse.pots().filter(|(_, pot)| holds(pot)).map(|(at, _)| at).collect()
}

/// Dave has something of the pack in every part of his account, and a level of it suspended.
fn played_with_extra() -> Folder {
    let folder = Folder::sample(2);
    EXTRA.within(|| {
        let moonwort: PlantId = successor("Moonwort");
        folder.player("dave").close();
        edit(&folder, |player| {
            for gain in
                [Gain::Plant(moonwort), Gain::Packets(moonwort, 17), Gain::Boost(moonwort), Gain::Coins(900)]
            {
                player.gain(gain);
            }
            player.offer.as_mut().unwrap().plant = moonwort;
            player.trays.keep(Tray { name: "Moonlit".into(), plants: vec![moonwort] }, Some(2)).unwrap();
            let sown = |seed| {
                let mut sown = player.clone();
                (sown.sow(Pos::new(4, 1), &mut Dice::new(seed, 0)).unwrap() == Some(moonwort)).then_some(sown)
            };
            *player = (0..).find_map(sown).unwrap();
            player.win(
                LevelId::story().take_while(|id| !id.name().starts_with("canal")).last().unwrap(),
                1,
                &mut Dice::new(0, 0),
            );
        });
        let mut game = folder.player("dave");
        game.run("menu collection upgrade-plant -p Moonwort; menu collection favourite -p Moonwort");
        game.run("menu profile change-avatar -p Moonwort");
        enter(&mut game, "canal", 1, "Moonwort, Box");
        game.plant("Box", &[(1, 1)]);
        game.win();
        enter(&mut game, "canal", 2, "Moonwort, Box");
        game.plant("Box", &[(2, 2)]);
        game.close();
    });
    folder
}

const EVERY_LIST: &str = "menu profile show-info; menu collection show-plants; menu collection show-zombies; \
    menu greenhouse; show greenhouse; enter shop; shop daily; menu travel-log; travel log page story; travel log page main";

#[test]
fn all_that_a_pack_gave_is_hidden_without_it_and_back_with_it() {
    let folder = played_with_extra();
    let with_pack = |script: &str| {
        EXTRA.within(|| {
            let mut game = folder.player("dave");
            let mut player = game.player().clone();
            player.offer = None;
            (game.run(script), format!("{player:?}"))
        })
    };
    let (said, before) = with_pack(EVERY_LIST);
    for fact in [
        "Avatar: Moonwort",
        "Moonwort: level 2, ",
        "Mangle",
        "(4, 1): Moonwort",
        "The Canal (2/50)",
        "Win The Canal 1",
    ] {
        assert!(said.iter().any(|line| line.contains(fact)), "{fact}: {said:#?}");
    }
    for _ in 0..2 {
        let mut game = folder.player("dave");
        game.run(EVERY_LIST);
        assert!(game.player().offer.is_some() && game.player().suspended.is_empty());
        let all = format!("{:?} {:?}", game.log, game.player()).to_lowercase();
        assert!(!["moonwort", "mangle", "canal"].iter().any(|key| all.contains(key)), "{all}");
        game.close();
    }
    assert_eq!(with_pack("menu coin-wallet").1, before);
    let resumed = with_pack("resume level; show tile status -l 2,2").0;
    assert!(resumed.iter().any(|line| line.contains("Box")), "{resumed:?}");
}

#[test]
fn what_is_done_without_the_pack_stands_beside_what_comes_back() {
    let folder = played_with_extra();
    let mut game = folder
        .player("dave")
        .after("menu profile change-avatar -p Daisy; menu profile change-username -u david");
    game.run("menu greenhouse; plant pot at 4,1; menu travel-log; play minigame -n lost-property");
    game.close();
    EXTRA.within(|| {
        let mut game = folder.player("david");
        assert_eq!(game.player().avatar, Some(successor("Daisy")));
        assert!(matches!(pots_of(game.player(), successor("Moonwort"))[..], [at] if at != Pos::new(4, 1)));
        assert_eq!(game.log[1], "Lost Property 1 is suspended; \"resume level\" goes on with it.");
        game.run("resume level; give up");
        game.close();
        assert_eq!(
            folder.player("david").log[1],
            "The Canal 2 is suspended; \"resume level\" goes on with it."
        );
    });
}

#[test]
fn play_under_a_pack_never_reaches_the_leaderboard_until_it_is_done_again_without() {
    let folder = Folder::sample(1);
    folder.player("dave").close();
    let (rows, journal) = (folder.board(), folder.read("leaderboard.tsv"));
    let win = |level| edit(&folder, |player| drop(player.win(successor(level), 0, &mut Dice::new(0, 0))));
    EXTRA.within(|| {
        win("cold-store-2");
        win("marrow-run-1");
        let mut game = folder.player("dave");
        enter(&mut game, "allotments", 5, "Daisy, Ribwort");
        game.plant("Ribwort", &[(1, 1), (1, 2), (1, 4)]);
        game.win();
        assert!(!game.heard("Quest done: ").is_empty());
    });
    assert_eq!(folder.read("leaderboard.tsv"), journal);
    folder.player("dave").close();
    assert_eq!(folder.board(), rows);
    std::fs::remove_file(folder.path("leaderboard.tsv")).unwrap();
    assert_eq!(folder.board(), rows);
    win("cold-store-2");
    assert_eq!([&rows[0][1], &folder.board()[0][1]], ["cold-store-1", "cold-store-2"]);
}

#[test]
fn a_level_played_under_a_pack_cannot_be_finished_as_a_ranked_one() {
    let folder = Folder::sample(2);
    EXTRA.within(|| folder.player("dave").close());
    folder.player("dave").after("resume level").close();
    EXTRA.within(|| folder.player("dave").after("resume level").close());
    folder.player("dave").refuses("resume level", "you have no suspended level.");
    EXTRA.within(|| folder.player("dave").run("resume level"));
}

#[test]
fn a_save_is_migrated_alike_whichever_pack_is_in_use() {
    let folder = Folder::sample(1);
    let dave = Username::new("dave").unwrap();
    EXTRA.within(|| drop(folder.saves().open(&dave, Manner::Yield).unwrap()));
    assert!(folder.player("dave").state() == Folder::sample(1).player("dave").state());
}

#[test]
fn the_sample_of_format_2_resumes_though_its_units_are_tuned_and_its_level_rewritten() {
    let tuned = |text: &str, figures: &str| {
        text.lines()
            .map(|line| if line.starts_with("figures:") { figures } else { line })
            .collect::<Vec<_>>()
            .join("\n")
    };
    let pack = pack_of(&[
        (
            "plants/daisy.yaml",
            tuned(
                include_str!("../../pack/plants/daisy.yaml"),
                "figures: {cost: 5, recharge: 1, health: 7, sun: 90, delay: 3, every: 4}",
            ),
        ),
        (
            "machines/toaster.yaml",
            tuned(
                include_str!("../../pack/machines/toaster.yaml"),
                "figures: {cost: 300, health: 20, speed: 0.4, bite: 5}",
            ),
        ),
        (
            "levels/allotments-5.yaml",
            "format: 2\nplace: allotments\ncolumns: 5\nrows: 1\nwaves: {count: 1, roster: [kettle]}".into(),
        ),
    ]);
    let lawn = || {
        let folder = Folder::sample(2);
        let mut game = folder.player("dave").after("resume level");
        let view = game.app.play().unwrap().view().clone();
        let units: Vec<_> = view.units.iter().map(|unit| (unit.kind.key(), unit.x, unit.row)).collect();
        game.advance(100);
        (units, view.wave)
    };
    assert_eq!(pack.within(lawn), lawn());
}
