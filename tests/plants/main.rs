//! Every plant in play: what it does, what plant food does to it, and what each upgrade changes.

#[macro_use]
mod table;

mod explosives;
mod gauges;
mod homing;
mod lawn;
mod lobbers;
mod melee;
mod mints;
mod modifiers;
mod producers;
mod shooters;
mod strike_through;
mod walls;

use lastlawn::content::{Family, PlantId};

use lawn::Specimen;
use table::Row;

const TABLES: [(Family, &[Row]); 10] = [
    (Family::Sun, producers::ROWS),
    (Family::Shooter, shooters::ROWS),
    (Family::StrikeThrough, strike_through::ROWS),
    (Family::Homing, homing::ROWS),
    (Family::Lobber, lobbers::ROWS),
    (Family::Explosive, explosives::ROWS),
    (Family::Melee, melee::ROWS),
    (Family::Wall, walls::ROWS),
    (Family::Modifier, modifiers::ROWS),
    (Family::Mint, mints::ROWS),
];

#[test]
fn the_tables_hold_all_69_plants_each_under_its_family() {
    let mut tabled = Vec::new();
    for (family, rows) in TABLES {
        tabled.extend(table::plants(rows).map(|(plant, _)| (plant.seed().card(), family)));
    }
    tabled.sort();
    assert_eq!(tabled, PlantId::collection().map(|plant| (plant, plant.def().family)).collect::<Vec<_>>());
    assert_eq!(tabled.len(), 69);
}

#[test]
fn no_upgrade_does_nothing() {
    for (plant, row) in TABLES.iter().flat_map(|(_, rows)| table::plants(rows)) {
        for (level, (check, _)) in (1..).zip(&row.upgrades) {
            let read = |level| (check.gauge)(Specimen { level, ..plant });
            assert_ne!(read(level), read(level + 1), "{plant:?}: {}", check.what);
        }
    }
}
