//! Each chapter's ground and hazards.

use std::collections::BTreeSet;

use lastlawn::battle::{Notice, ObstacleKind, Order, Tile, Treasure};
use lastlawn::content::{Chapter, Named};

use crate::lawn::{At, Lawn, assert_share, columns};

const ENDLESS: &str = "waves: {count: 1, roster: [Basic]}";
const GRAVE: ObstacleKind = ObstacleKind::Grave(None);
const IMP_IN_ICE: &str = "board: {frozen: [[Imp, [5, 3]]]}";

fn with_hazards(hazards: &str) -> Lawn {
    Lawn::new(&format!("{ENDLESS}; hazards: {{{hazards}}}"))
}

fn risen(lawn: &Lawn) -> BTreeSet<At> {
    let place = |notice| if let Notice::ZombieRose { at, .. } = notice { Some(at.into()) } else { None };
    lawn.notices().into_iter().filter_map(place).collect()
}

#[test]
fn every_level_has_its_chapters_hazards_and_no_others() {
    for chapter in Chapter::all() {
        for id in chapter.levels() {
            let (level, hazards) = (id.level(), &id.level().hazards);
            let found = (hazards.wind > 0, hazards.tide.is_some(), hazards.graves > 0);
            let own =
                (chapter == Chapter::Frostbite, chapter == Chapter::Beach, chapter == Chapter::DarkAges);
            assert_eq!((level.chapter, found), (Some(chapter), own), "{id}");
            assert!(if chapter == Chapter::Egypt {
                !level.board.graves.is_empty()
            } else {
                hazards.sandstorm == 0
            });
        }
    }
}

#[test]
fn a_grave_of_700_stops_straight_shots_but_no_lob_and_leaves_plain_ground() {
    let mut lawn = Lawn::new("board: {graves: [[5, 3]]}");
    lawn.spawn("King", 9.0, 3).shoot("Peashooter", (1, 3)).shoot("Cabbage-pult", (1, 3));
    assert_eq!((lawn.obstacle((5, 3)), lawn.the("King").health), (Some((GRAVE, 680)), 960));
    lawn.plant("Peashooter", (1, 3)).until(|lawn| lawn.the("King").health < 960);
    assert!(lawn.ground((5, 3)).is_bare());
}

#[test]
fn a_sandstorm_carries_zombies_one_to_four_columns_in_and_only_in_the_final_wave() {
    let mut lawn =
        Lawn::new("win: waves; waves: {count: 2, budget: 2000, roster: [Basic]}; hazards: {sandstorm: 100}");
    let mut columns =
        || lawn.next_wave().zombies().iter().map(|zombie| zombie.tile().x).collect::<BTreeSet<_>>();
    assert!(columns().iter().all(|&column| column > 9));
    assert_eq!(columns(), [6, 7, 8, 9].into());
}

#[test]
fn in_frostbite_ice_slows_zombies_but_does_not_freeze_them() {
    let mut lawn = Lawn::new("chapter: frostbite");
    assert_eq!(lawn.spawn("Basic", 8.0, 3).plant("Ice-shroom", (1, 1)).speed("Basic"), -0.0925);
}

#[test]
fn the_third_icy_wind_encases_every_plant_without_the_fire_tag() {
    let mut lawn = with_hazards("wind: 100");
    lawn.plant("Peashooter", (1, 1)).plant("Torchwood", (5, 5));
    for frost in 1..=2 {
        assert_eq!(lawn.next_wave().ground((1, 1)).frost, frost);
        assert!(lawn.spawn("Ra", 2.0, 1).run(2.0).the("Ra").health < 190, "frost level {frost} does nothing");
    }
    assert!(lawn.next_wave().ground((1, 1)).has(ObstacleKind::Ice));
    assert_eq!(lawn.places(|tile| tile.frost > 0), [(1, 1)]);
    assert_eq!(lawn.run(2.0).spawn("Ra", 5.0, 1).run(4.0).the("Ra").health, 190);
    assert!(lawn.plant("Hot Potato", (1, 1)).run(4.0).the("Ra").health < 190);
    assert_eq!(lawn.ground((1, 1)).frost, 0);
}

#[test]
fn the_wind_frosts_only_the_rows_that_it_announces() {
    let mut gusts = 0;
    for seed in 0..60 {
        let mut lawn = Lawn::seeded(&format!("{ENDLESS}; hazards: {{wind: 25}}"), seed);
        let frosted = lawn.fill("Wall-nut", columns(1)).next_wave().places(|tile| tile.frost == 1);
        assert!(frosted.iter().map(|&(_, row)| Notice::Wind { row }).eq(lawn.notices()));
        gusts += frosted.len();
    }
    assert_share(gusts, 300, 25.0);
}

#[test]
fn ice_of_600_is_worn_down_by_shots_and_its_zombie_then_walks_on() {
    let mut lawn = Lawn::new(IMP_IN_ICE);
    assert_eq!(lawn.shoot("Peashooter", (1, 3)).obstacle((5, 3)), Some((ObstacleKind::Ice, 580)));
    assert_eq!(lawn.speed("Imp"), 0.0);
    assert_eq!((lawn.shoot("Citron", (1, 3)).speed("Imp"), lawn.the("Imp").health), (-0.22, 190));
}

#[test]
fn fire_shots_and_fiery_blasts_melt_ice_at_once() {
    assert_eq!(Lawn::new(IMP_IN_ICE).shoot("Fire Peashooter", (1, 3)).obstacle((5, 3)), None);
    assert_eq!(
        Lawn::new(IMP_IN_ICE).plant("Torchwood", (2, 3)).shoot("Peashooter", (1, 3)).obstacle((5, 3)),
        None
    );
    assert_eq!(Lawn::new(IMP_IN_ICE).plant("Jalapeno", (1, 3)).obstacle((5, 3)), None);
}

#[test]
fn a_fire_plant_on_any_of_the_eight_tiles_around_melts_ice_at_60_a_second() {
    for (x, y) in columns(9).into_iter().filter(|&at| at != (5, 3)) {
        let is_beside = (4..=6).contains(&x) && (2..=4).contains(&y);
        let left = Lawn::new(IMP_IN_ICE).plant("Torchwood", (x, y)).run(2.0).obstacle((5, 3));
        assert_eq!(left, Some((ObstacleKind::Ice, if is_beside { 480 } else { 600 })), "({x}, {y})");
    }
}

#[test]
fn a_slider_moves_a_zombie_one_row_with_what_it_pushes_but_not_a_dodo() {
    let mut lawn = Lawn::new("board: {sliders: [[up, [7, 2]], [down, [7, 4]]]}");
    lawn.spawn("Basic", 8.0, 2).spawn("Arcade", 8.0, 4).spawn("Dodo Rider", 8.0, 2).run(12.0);
    assert_eq!(["Basic", "Arcade", "Cabinet", "Dodo Rider"].map(|name| lawn.the(name).row), [1, 5, 5, 2]);
}

#[test]
fn the_tide_moves_with_every_wave_and_never_passes_its_line() {
    let mut lawn = with_hazards("tide: {line: 6}");
    let shores: Vec<i32> = (0..60).map(|_| lawn.next_wave().shore().unwrap()).collect();
    assert!(shores.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(BTreeSet::from_iter(shores), [6, 7, 8, 9].into());
}

#[test]
fn the_rising_tide_drowns_a_land_plant_that_has_no_lily_pad() {
    let mut lawn = with_hazards("tide: {line: 6}");
    lawn.fill("Wall-nut", [(5, 1), (6, 1)]).plant("Pumpkin", (6, 1));
    lawn.plant("Lily Pad", (7, 2)).plant("Wall-nut", (7, 2)).plant("Sea-shroom", (7, 3));
    while lawn.next_wave().shore() != Some(6) {
        assert_eq!(lawn.plants().count(), 6);
    }
    assert_eq!((lawn.planted(), lawn.plants().count()), (vec![(5, 1), (7, 2), (7, 3)], 4));
}

#[test]
fn a_drowned_explode_o_nut_hits_the_zombies_that_are_there_as_the_tide_comes() {
    let mut lawn = with_hazards("tide: {line: 8}");
    lawn.plant("Explode-o-nut", (8, 1)).run(24.9).spawn("Ra", 2.0, 5).spawn("Gargantuar", 7.0, 2);
    lawn.plant("Cherry Bomb", (2, 5)).run(0.1);
    assert_eq!((lawn.ground((8, 1)).is_planted(), lawn.the("Gargantuar").health), (false, 1800));
}

#[test]
fn zombies_rise_from_a_low_tide_tile_only_while_it_is_under_water() {
    let mut lawn = with_hazards("tide: {line: 6, low: [[7, 2]]}");
    let mut shores = BTreeSet::new();
    for _ in 0..100 {
        if lawn.next_wave().zombies().iter().any(|zombie| zombie.tile() == (7, 2).into()) {
            shores.extend(lawn.shore());
        }
    }
    assert_eq!((shores, risen(&lawn)), ([6, 7].into(), [(7, 2)].into()));
}

#[test]
fn no_sun_falls_in_the_dark_ages() {
    assert_eq!(Lawn::new("chapter: dark-ages; sky_sun: true").run(60.0).suns().len(), 0);
}

fn graveyard() -> Lawn {
    let mut lawn = with_hazards("graves: 3");
    lawn.fill("Wall-nut", [(6, 2), (7, 3), (8, 4)]);
    (0..30).fold(&mut lawn, |lawn, _| lawn.next_wave());
    lawn
}

#[test]
fn waves_raise_graves_on_tiles_without_a_plant_and_tell_of_each() {
    let lawn = graveyard();
    let graves = lawn.places(Tile::has_grave);
    assert!(graves.len() > 10 && graves.len() == lawn.notices().len());
    for at in graves {
        assert!(lawn.notices().contains(&Notice::GraveRose { at: at.into() }) && lawn.stack(at).is_empty());
    }
}

#[test]
fn a_broken_grave_releases_the_50_sun_or_the_plant_food_that_it_showed() {
    for (treasure, sun, food) in
        [(None, 0, 0), (Some(Treasure::Sun), 50, 0), (Some(Treasure::PlantFood), 0, 1)]
    {
        let shown =
            |lawn: &Lawn| lawn.places(|tile| tile.has(ObstacleKind::Grave(treasure))).first().copied();
        let first_waves = (0..).map(|seed| {
            let mut lawn = Lawn::seeded(&format!("{ENDLESS}; hazards: {{graves: 1}}"), seed);
            lawn.order(Order::StartWaves);
            lawn
        });
        let (at, mut lawn) = first_waves.take(500).find_map(|lawn| Some((shown(&lawn)?, lawn))).unwrap();
        lawn.plant("Grave Buster", at).until(|lawn| lawn.obstacle(at).is_none());
        assert_eq!((lawn.suns().iter().map(|sun| sun.amount).sum::<i32>(), lawn.food()), (sun, food));
    }
}

#[test]
fn a_necromancy_tile_raises_zombies_only_with_a_grave_on_it() {
    let mut lawn = Lawn::new(&format!(
        "{ENDLESS}; board: {{graves: [[5, 1], [5, 2]]}}; hazards: {{necromancy: [[5, 2], [5, 3]]}}"
    ));
    (0..30).fold(&mut lawn, |lawn, _| lawn.next_wave());
    assert_eq!(risen(&lawn), [(5, 2)].into());
}
