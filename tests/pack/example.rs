//! `docs/example-pack`, which adds a plant, a machine, a boss and a place by files alone.

use lastlawn::battle::{Battle, Ending, Event, Notice, Order, Setup};
use lastlawn::content::{LevelId, MachineId, Named, Pack, PlaceId, PlantId, Pos, Side, Sprite, yaml};

use crate::files::{example, example_with, load, load_saved};

/// Gives the bytes of a text as it is saved.
type Editor<'a> = &'a dyn Fn(&str) -> Vec<u8>;

/// Daisies by the shed and Harebells in the middle, in turn, and replanted as they are lost.
fn play() -> (Battle, Vec<Event>) {
    let [daisy, harebell] = ["daisy", "harebell"].map(|key| PlantId::parse(key).unwrap());
    let beds = [1, 2].into_iter().flat_map(|bed| [3, 2, 4, 1, 5].map(|row| (bed, row)));
    let plan = beds.flat_map(|(bed, row)| [(daisy, Pos::new(bed, row)), (harebell, Pos::new(6 - bed, row))]);
    let mut battle = Battle::new(&Setup::new(LevelId::parse("bandstand-1").unwrap().level().clone(), 1));
    let mut events = Vec::new();
    for _ in 0..6000 {
        let orders = plan.clone().map(|(plant, at)| Order::Plant { plant, at });
        orders.chain([Order::CollectAllSun]).for_each(|order| _ = battle.apply(Side::Plants, order));
        battle.tick();
        events.extend(battle.take_events());
    }
    (battle, events)
}

#[test]
fn its_level_is_won_with_its_plant_against_its_machine_and_its_boss() {
    load(&example()).unwrap().within(|| {
        let (battle, events) = play();
        assert_eq!(battle.outcome().map(|it| (it.winner, it.ending)), Some((Side::Plants, Ending::Goal)));
        for key in ["metronome", "gramophone-crank", "gramophone"] {
            assert!(
                events.iter().any(|it| matches!(it, Event::MachineDied(death) if death.machine.key() == key)),
                "{key}"
            );
        }
        let boss = MachineId::parse("The Gramophone").unwrap();
        assert!(events.contains(&Event::Notice(Notice::BossChanged { boss })));
    });
}

#[test]
fn its_place_ends_the_adventure_and_its_plant_joins_the_collection_with_their_own_art() {
    load(&example()).unwrap().within(|| {
        let last = LevelId::story().last().unwrap();
        assert_eq!(
            (last, last.title()),
            (LevelId::Story(PlaceId::parse("bandstand").unwrap(), 1), "The Bandstand 1".into())
        );
        assert!(PlantId::collection().any(|plant| plant.name() == "Harebell"));
        for (name, pose) in
            [("harebell", "act"), ("metronome", "walk"), ("gramophone", "hurt"), ("place-bandstand", "green")]
        {
            assert!([8, 12, 24].iter().all(|&size| Sprite::find(name, pose, size).is_some()), "{name}");
        }
    });
}

#[test]
fn a_pack_is_unranked_and_leaves_the_built_in_one_as_it_was() {
    let daisy = crate::files::read("pack/plants")["daisy.yaml"].replace("name: Daisy", "name: Gowan");
    let pack = load(&example_with("plants/daisy.yaml", "", &daisy)).unwrap();
    let name = || PlantId::parse("daisy").unwrap().name();
    assert_eq!((pack.is_built_in(), pack.within(name)), (false, "Gowan"));
    assert_eq!((Pack::current().is_built_in(), name()), (true, "Daisy"));
    assert!(PlantId::parse("harebell").is_err());
}

#[test]
fn files_give_the_same_game_however_an_editor_saved_them() {
    let marked = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let editors: [Editor; 6] = [
        &|text| marked(text).into(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &|text| marked(text).encode_utf16().flat_map(u16::to_be_bytes).collect(),
        &|text| text.replace('\n', "\r").into(),
        &|text| text.trim_end().into(),
        &|text| text.replace('\n', "  \n").into(),
    ];
    let result = |pack: &'static Pack| pack.within(|| (yaml::write(&play().0), Sprite::get("harebell", 12)));
    let expected = result(load(&example()).unwrap());
    for (number, editor) in editors.iter().enumerate() {
        assert!(result(load_saved(&example(), editor).unwrap()) == expected, "editor {number}");
    }
}

#[test]
fn utf_16_with_no_mark_is_named_as_the_cause() {
    let fault = load_saved(&example(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect())
        .err()
        .unwrap();
    assert!(fault.to_string().ends_with("UTF-16 with no byte-order mark: save it as UTF-8."), "{fault}");
}
