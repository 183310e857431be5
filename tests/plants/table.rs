//! The table in which each family's file states its plants, and the tests that every row gets.

use lastlawn::battle::{Cheat, Order};

use crate::lawn::{HOME, Lawn, Specimen};

/// A measurement taken in play, and what the rules say that it comes to.
pub struct Check {
    pub what: &'static str,
    pub gauge: fn(Specimen) -> String,
    pub expected: &'static str,
}

pub struct Row {
    pub names: &'static [&'static str],
    /// Cost, health and recharge.
    pub packet: [Check; 3],
    pub does: &'static [Check],
    /// Empty for a plant that takes no food.
    pub fed: &'static [Check],
    /// Each with the reading before the upgrade, and the one after.
    pub upgrades: [(Check, &'static str); 3],
}

macro_rules! check {
    ($gauge:ident $(($($argument:expr),*))? = $expected:literal) => {
        $crate::table::Check {
            what: stringify!($gauge $(($($argument),*))?),
            gauge: |plant| $gauge(plant $($(, $argument)*)?).to_string(),
            expected: concat!($expected),
        }
    };
}

/// Rows are `"Name" (cost, health, recharge) does [..] fed [..] upgrades [..]`. Each entry names a gauge:
/// a function that plays a specimen on a lawn and returns a reading.
macro_rules! table {
    ($($($name:literal)|+ ($cost:literal, $health:literal, $recharge:literal)
        does [$($does:ident $(($($a:expr),*))? = $done:literal),+]
        fed [$($fed:ident $(($($b:expr),*))? = $food:literal),*]
        upgrades [$($up:ident $(($($c:expr),*))? = $before:literal => $after:literal),+]
    )+) => {
        pub const ROWS: &[$crate::table::Row] = &[$($crate::table::Row {
            names: &[$($name),+],
            packet: [check!(cost = $cost), check!(health = $health), check!(recharge = $recharge)],
            does: &[$(check!($does $(($($a),*))? = $done)),+],
            fed: &[$(check!($fed $(($($b),*))? = $food)),*],
            upgrades: [$((check!($up $(($($c),*))? = $before), concat!($after))),+],
        }),+];

        #[test]
        fn each_does_what_its_row_says() {
            $crate::table::check_plain(ROWS);
        }

        #[test]
        fn each_has_its_plant_food_effect_or_refuses_the_food() {
            $crate::table::check_fed(ROWS);
        }

        #[test]
        fn each_upgrade_adds_its_gain_and_keeps_the_earlier_ones() {
            $crate::table::check_upgrades(ROWS);
        }
    };
}

pub fn plants(rows: &[Row]) -> impl Iterator<Item = (Specimen, &Row)> {
    rows.iter().flat_map(|row| row.names.iter().map(move |name| (Specimen::new(name), row)))
}

/// Gathers every wrong reading, so that one run shows them all.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn expect(&mut self, plant: Specimen, check: &Check, expected: &str) {
        let read = (check.gauge)(plant);
        if read != expected {
            self.0.push(format!("{plant:?}: {} is {read}, not {expected}", check.what));
        }
    }

    fn assert_none(self) {
        assert!(self.0.is_empty(), "\n{}", self.0.join("\n"));
    }
}

pub fn check_plain(rows: &[Row]) {
    let mut faults = Faults::default();
    for (plant, row) in plants(rows) {
        row.packet.iter().chain(row.does).for_each(|check| faults.expect(plant, check, check.expected));
    }
    faults.assert_none();
}

pub fn check_fed(rows: &[Row]) {
    let mut faults = Faults::default();
    for (plant, row) in plants(rows) {
        row.fed.iter().for_each(|check| faults.expect(plant.with_food(), check, check.expected));
        let mut lawn = Lawn::planted(plant);
        lawn.order(Order::Cheat(Cheat::AddPlantFood));
        let is_refused = lawn.try_order(Order::Feed(HOME)).is_err();
        assert_eq!(is_refused, row.fed.is_empty(), "{plant:?}");
        assert_eq!(lawn.battle.food(), u8::from(is_refused), "{plant:?}");
    }
    faults.assert_none();
}

pub fn check_upgrades(rows: &[Row]) {
    let mut faults = Faults::default();
    for (plant, row) in plants(rows) {
        for level in 2..=4 {
            let (gained, plant) = (&row.upgrades[..usize::from(level) - 1], Specimen { level, ..plant });
            let (newest, _) = &gained[gained.len() - 1];
            faults.expect(Specimen { level: level - 1, ..plant }, newest, newest.expected);
            for check in row.packet.iter().chain(gained.iter().map(|(check, _)| check)) {
                let latest = gained.iter().rfind(|(upgrade, _)| upgrade.what == check.what);
                faults.expect(plant, check, latest.map_or(check.expected, |(_, after)| after));
            }
        }
    }
    faults.assert_none();
}
