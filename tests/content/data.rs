//! The size and shape of the cast, and the successors of the released one.

use lastlawn::content::{
    CasingId, FamilyId, ForecastId, GameId, Kind, LevelId, MachineId, Named, Pack, PlaceId, PlantId, QuestId,
    SeasonId, ShotId, StatusId, ToolId, TuneId,
};
use lastlawn::player::Column;
use lastlawn::store::read_pack_folder;

use crate::assert_distinct;

/// The rows of one kind from the list of every name that the first release took.
fn released(kinds: &[&str]) -> Vec<Vec<&'static str>> {
    let rows = include_str!("../released/names.txt").lines().map(|line| line.split('\t').collect::<Vec<_>>());
    rows.filter(|row| kinds.contains(&row[0])).collect()
}

fn spellings<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> {
    row[2].split(',').filter(|alias| !alias.is_empty()).chain([row[1]])
}

#[test]
fn there_are_eight_families_of_nine_plants_and_34_machines() {
    let sizes =
        FamilyId::all().map(|family| PlantId::collection().filter(|plant| plant.family() == family).count());
    assert_eq!(sizes.collect::<Vec<_>>(), [9; 8]);
    assert_eq!(MachineId::collection().count(), 34);
    assert_distinct(FamilyId::all().map(|family| (family.def().gift, family)));
}

#[test]
fn every_plant_has_a_compost_power_and_every_unit_a_note() {
    assert!(PlantId::collection().all(|plant| plant.def().compost.is_some() && plant.def().note.is_some()));
    assert!(MachineId::collection().all(|machine| machine.def().note.is_some()));
}

#[test]
fn each_released_plant_has_a_different_successor_under_all_its_names() {
    let rows = released(&["plant"]);
    assert_eq!(rows.len(), 69);
    for row in &rows {
        let successor = PlantId::parse(row[1]).unwrap();
        assert!(PlantId::collection().any(|plant| plant == successor), "{row:?}");
        spellings(row).for_each(|name| assert_eq!(PlantId::parse(name), Ok(successor), "{name}"));
        assert_eq!(successor.def().starter, row[4] == "starter", "{row:?}");
        assert!(!successor.def().starter || successor.def().at(1).cost <= row[3].parse().unwrap(), "{row:?}");
    }
    assert_distinct(rows.iter().map(|row| (PlantId::parse(row[1]).unwrap(), row[1])));
    assert_eq!(PlantId::collection().filter(|plant| plant.def().starter).count(), 6);
}

#[test]
fn every_other_released_name_means_one_successor() {
    fn check<T: Named + PartialEq + std::fmt::Debug>(kinds: &[&str], count: usize) {
        let rows = released(kinds);
        assert_eq!(rows.len(), count, "{kinds:?}");
        for row in rows {
            spellings(&row)
                .for_each(|name| assert_eq!(T::parse(name), Ok(T::parse(row[1]).unwrap()), "{name}"));
        }
    }
    check::<MachineId>(&["zombie", "minigame-zombie", "thing", "boss"], 40);
    check::<PlaceId>(&["chapter"], 4);
    check::<LevelId>(&["level"], 35);
    check::<GameId>(&["minigame"], 5);
    check::<FamilyId>(&["family"], 10);
}

#[test]
fn a_former_name_means_the_successor_that_it_is_listed_under() {
    fn key<T: Named + serde::Serialize>(name: &str) -> String {
        serde_yaml::to_string(&T::parse(name).unwrap()).unwrap().trim().into()
    }
    for (what, name, successor) in Pack::current().former().names() {
        let meant = match what {
            PlantId::WHAT => key::<PlantId>(name),
            MachineId::WHAT => key::<MachineId>(name),
            PlaceId::WHAT => key::<PlaceId>(name),
            GameId::WHAT => key::<GameId>(name),
            FamilyId::WHAT => key::<FamilyId>(name),
            QuestId::WHAT => key::<QuestId>(name),
            LevelId::WHAT => key::<LevelId>(name),
            Column::WHAT => key::<Column>(name),
            other => panic!("nothing is called a {other}"),
        };
        assert_eq!(meant, successor, "{name}");
    }
}

#[test]
fn a_slip_for_a_former_name_is_hinted_only_with_a_name_of_today() {
    for (_, name, _) in Pack::current().former().names().filter(|it| it.0 == PlantId::WHAT) {
        let hint = PlantId::parse(&format!("{name}zz")).unwrap_err().nearest;
        assert!(hint.is_none_or(|hint| PlantId::all().any(|plant| plant.name() == hint)), "{name}: {hint:?}");
    }
}

/// The game itself skips these checks, to start sooner.
#[test]
fn the_built_in_pack_reads_whole_and_passes_every_check() {
    assert_eq!(lastlawn::content::Pack::load(Vec::new()).err(), None);
}

/// Every definition and level of the pack in play, written out.
fn contents() -> Vec<String> {
    macro_rules! definitions {
        ($($id:ty),+) => {
            [$(<$id>::all().map(|id| format!("{id:?}: {:?}", id.def())).collect::<Vec<_>>()),+].concat()
        };
    }
    let pack = Pack::current();
    let mut all = definitions!(
        Kind, FamilyId, StatusId, CasingId, ShotId, PlaceId, GameId, QuestId, SeasonId, ForecastId, ToolId,
        TuneId
    );
    all.extend(LevelId::all().map(LevelId::level).chain([pack.title()]).map(|level| format!("{level:?}")));
    all.push(format!("{:?}", pack.almanac()));
    all
}

/// The build types each scalar by its look, where a player's file is read by what its key wants.
#[test]
fn the_pack_as_parsed_by_the_build_is_the_pack_as_read_from_its_text() {
    let mut files = read_pack_folder("pack".as_ref()).unwrap();
    // A player's pack cannot hold former names.
    files.retain(|(path, _)| path != "former-names.yaml");
    let read = Pack::load(files).unwrap().within(contents);
    let built = Pack::load(Vec::new()).unwrap().within(contents);
    assert_eq!(built.len(), read.len());
    built.iter().zip(&read).for_each(|(built, read)| assert_eq!(built, read));
}
