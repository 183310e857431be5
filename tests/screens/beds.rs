//! The collection and the seed choice.

use lastlawn::content::{Class, MachineId, Named, PlantId};

use crate::driver::{Game, SIZES};
use crate::tour::at;

fn chosen(game: &Game) -> Vec<&'static str> {
    game.ui.app().lineup().unwrap().chosen.iter().map(|plant| plant.name()).collect()
}

/// Every word of a text is on the screen, which has cut nothing short.
#[track_caller]
fn assert_whole(screen: &str, text: &str) {
    let is_shown = |word: &str| word.split('-').all(|part| screen.contains(part));
    assert!(!screen.contains('…') && text.split_whitespace().all(is_shown), "{text:?} in\n{screen}");
}

#[test]
fn every_plant_has_its_whole_name_in_its_bed_and_its_whole_card() {
    for size in SIZES {
        let mut game = at("plants", size);
        // A small window has the details on the back of the packet.
        game.keys("m");
        for plant in PlantId::collection() {
            let (screen, def) = (game.text(), plant.def());
            assert!(screen.matches(plant.name()).count() >= 2, "{plant} in\n{screen}");
            assert!(screen.contains(&format!("{plant}: level 1, 0/10 ")), "{screen}");
            let gift = plant.family().def().gift.def().about.as_ref().unwrap();
            let always = [&def.about, gift, &def.compost.as_ref().unwrap().about];
            let upgrades = def.upgrades.iter().map(|upgrade| &upgrade.about);
            always.into_iter().chain(upgrades).chain(&def.note).for_each(|text| assert_whole(&screen, text));
            game.keys("l");
        }
    }
}

#[test]
fn every_machine_has_its_whole_returns_slip() {
    let mut game = at("machines", SIZES[0]);
    for machine in MachineId::all().filter(|machine| machine.def().class == Class::Common) {
        game.expect(&format!("Returns slip: {machine}"));
        assert_whole(&game.text(), machine.def().note.as_ref().unwrap());
        game.keys("l");
    }
}

#[test]
fn a_machine_not_yet_met_is_an_empty_frame() {
    let mut game = Game::guest(SIZES[0]);
    game.keys("c\t");
    assert!(game.shows("not met yet") && !game.shows("Toaster"));
}

#[test]
fn plants_are_found_by_family_search_and_favourite() {
    let mut game = at("plants", SIZES[0]);
    game.click("Hosts");
    game.expect("Gift to the plant ahead: heals slowly");
    game.keys("f");
    game.expect("Daisy: level 1");
    game.keys("/witch h\n");
    assert!(game.shows("Witch Hazel") && !game.shows("Bittercress"));
    game.keys("v");
    game.click("clear");
    game.expect("Daisy");
    game.keys("o");
    assert!(game.shows("Witch Hazel") && !game.shows("Daisy"));
}

#[test]
fn enter_starts_the_level_until_the_player_turns_to_the_beds() {
    let mut game = at("seeds", SIZES[0]);
    game.keys("\n");
    assert_eq!(game.view().cards.len(), 6);
    let mut game = at("seeds", SIZES[0]);
    game.keys("l\n ");
    assert_eq!(game.view().cards.len(), 5);
}

#[test]
fn the_tray_is_filled_and_emptied_by_clicks() {
    let mut game = at("seeds", SIZES[0]);
    game.click("Squirting Cucumber");
    assert_eq!(chosen(&game).last(), Some(&"Squirting Cucumber"));
    game.click("Ribwort");
    assert!(!chosen(&game).contains(&"Ribwort"));
    game.click("Dig in");
    assert_eq!(game.view().cards.len(), 6);
}

fn choosing_for_the_allotments() -> Game {
    let mut game = Game::guest(SIZES[0]);
    game.commands(&["menu cheat unlock-all", "menu cheat add 2 diamond"]);
    game.keys("a16");
    game.wait(4.0);
    game
}

#[test]
fn the_seed_choice_remembers_the_last_one() {
    let mut game = choosing_for_the_allotments();
    game.keys("1111");
    let first = chosen(&game);
    assert_eq!(first.len(), 2);
    game.commands(&["start game", "give up"]);
    game.wait(4.0);
    game.keys("\x1b6");
    assert_eq!(chosen(&game), first);
}

#[test]
fn a_chosen_plant_is_boosted_by_a_click_on_its_slot() {
    let mut game = choosing_for_the_allotments();
    game.click("◆2");
    game.expect("Daisy is boosted");
}

#[test]
fn a_choice_is_kept_and_taken_up_by_keys_or_by_clicks() {
    let mut game = at("seeds", SIZES[0]);
    game.keys("1111c\n\n");
    game.expect("A name must be 1 to 12 characters");
    game.keys("Pair\n1");
    let pair = game.ui.app().player().unwrap().trays.find("Pair").unwrap().plants.len();
    ["c Keep", "Keep mine here"].iter().for_each(|button| game.click(button));
    game.keys("Solo\n9");
    assert_eq!((pair, chosen(&game).len()), (2, 2));
    game.click("0 Solo");
    assert_eq!(chosen(&game).len(), 1);
    ["c Keep", "Use"].iter().for_each(|button| game.click(button));
    assert_eq!(chosen(&game).len(), 2);
}

#[test]
fn the_beds_are_sorted_by_a_key_or_a_click() {
    let mut game = at("plants", SIZES[0]);
    game.click("↑↓");
    game.expect("Cheapest first");
    game.keys("ttt");
    game.expect("Balsam: level 1");
    game.keys("t");
    game.expect("Daisy: level 1");
}
