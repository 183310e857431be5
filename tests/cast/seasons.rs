//! What seasons and forecasts do to the lawn.

use lastlawn::content::{FamilyId, ForecastId, Named, PlantId, SeasonId};
use lastlawn::year::{Run, Seed};

use crate::lawn::{PLODDER, figures, named, plot};
use crate::tools::skys_suns;

#[test]
fn each_family_thrives_in_one_season_and_each_season_has_two() {
    let thrives = |season: SeasonId, family: FamilyId| {
        let mut lawn = plot().with(|level| level.season = Some(season)).open();
        let plant = PlantId::collection().find(|plant| plant.family() == family).unwrap();
        let plant = lawn.plant(plant.key(), 1, 1);
        lawn.unit(plant).stats.pace == 125
    };
    assert!(FamilyId::all().all(|family| SeasonId::all().filter(|&it| thrives(it, family)).count() == 1));
    assert!(SeasonId::all().all(|season| FamilyId::all().filter(|&it| thrives(season, it)).count() == 2));
}

#[test]
fn the_sun_is_least_in_winter_and_most_in_summer() {
    let suns = ["winter", "autumn", "spring", "summer"]
        .map(|it| skys_suns(plot().with(|level| level.season = Some(named(it)))));
    assert!(suns.is_sorted() && suns[0] * 2 <= suns[3], "{suns:?}");
}

#[test]
fn a_forecast_bends_the_lawn_on_top_of_its_season() {
    let mut lawn = plot()
        .with(|level| (level.season, level.forecast) = (Some(named("summer")), Some(named("heatwave"))))
        .open();
    let plants = [lawn.plant("daisy", 1, 1), lawn.plant("bittercress", 1, 2)];
    assert_eq!(plants.map(|plant| lawn.unit(plant).stats.pace), [125 * 80 / 100, 80]);
}

#[test]
fn a_harder_forecast_brings_heavier_waves_and_its_own_machines() {
    let month = |forecast| {
        let mut run = Run::new(Seed::numbered(1));
        run.forecast = Some(forecast);
        run.level()
    };
    for (one, other) in ForecastId::all().flat_map(|one| ForecastId::all().map(move |other| (one, other))) {
        let [light, heavy] = [one, other].map(|it| month(it).waves.unwrap().budget);
        assert!(one.def().grade >= other.def().grade || light < heavy, "{one} and {other}");
    }
    let (blizzard, nights) = (month(named("blizzard")), month(named("long-nights")));
    assert!(
        blizzard.machines().contains(&named("fridge")) && blizzard.hazards.chill > 0 && nights.is_night()
    );
}

#[test]
fn a_tougher_level_adds_a_third_for_each_step() {
    let mut lawn = plot().with(|level| level.tougher = Some(3)).open();
    let machine = lawn.send(PLODDER, 5, 3);
    let (stats, usual) = (lawn.unit(machine).stats, figures(PLODDER));
    assert_eq!((stats.health, stats.bite), (usual.health * 2, usual.bite * 2));
}
