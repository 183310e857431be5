//! The events that a track holds: those that are seen, and those that tell the story in words.

use super::cells::{Cell, Reading, Writing, cases};
use crate::battle::{Cause, CompostSource, Death, Event, Loot, Notice, Outcome, Point, Sight, Uid};
use crate::content::Time;

cases!(Event {
    1 (sight) => [Self::Sight(sight)],
    2 (notice) => [Self::Notice(notice)],
    3 (plant, at) => [Self::Planted { plant, at }],
    4 (plant, at) => [Self::Plucked { plant, at }],
    5 (plant, at) => [Self::Fed { plant, at }],
    6 (plant, at) => [Self::PlantDestroyed { plant, at }],
    7 (plant, at) => [Self::PlantSpent { plant, at }],
    8 (at, from, to) => [Self::GroundChanged { at, from, to }],
    9 (at, amount) => [Self::SunCollected { at, amount }],
    10 (number, last) => [Self::WaveStarted { number, last }],
    11 (number) => [Self::WaveCleared { number }],
    12 (machine, wave, lane, cost) => [Self::MachineSpawned { machine, wave, lane, cost }],
    13 (death) => [Self::MachineDied(death)],
    14 (row) => [Self::GooseCharged { row }],
    15 (at, held, source) => [Self::CompostDropped { at, held, source }],
    16 (at, loot) => [Self::LootDropped { at, loot }],
    17 (outcome) => [Self::Ended(outcome)],
} else _);

cases!(Sight {
    0 (shot, at) => [Self::Impact { shot, at }],
    1 (sprite, from, at) => [Self::Effect { sprite, from, at }],
    2 (unit, from) => [Self::Moved { unit, from }],
    3 (casing, at) => [Self::CasingLost { casing, at }],
    4 (at, obstacle) => [Self::Shatter { at, obstacle }],
});

cases!(Notice {
    0 (to) => [Self::Tipped { to }],
    1 (row) => [Self::Chill { row }],
    2 (rows) => [Self::Wind { rows }],
    3 (shore, rising) => [Self::Tide { shore, rising }],
    4 (kind, at) => [Self::ObstacleRose { kind, at }],
    5 (machine, at) => [Self::MachineRose { machine, at }],
    6 (by, at) => [Self::Marked { by, at }],
    7 (boss) => [Self::BossChanged { boss }],
    8 (row) => [Self::SocketTaken { row }],
    9 (plant, at) => [Self::PacketWon { plant, at }],
    10 (at) => [Self::SunExploded { at }],
    11 (sun) => [Self::Called { sun }],
    12 (length, sun) => [Self::LineMade { length, sun }],
    13 => [Self::Reshuffled],
    14 (sun) => [Self::SunPassed { sun }],
} else _);

cases!(Loot { 0 => [Self::Coins], 1 => [Self::Gem], 2 => [Self::Pot], });
cases!(CompostSource { 0 => [Self::Glow], 1 => [Self::Manhole], 2 (kind) => [Self::Unit(kind)], });

/// Only what shows: which machine, where, and whether a goose tossed it.
impl Cell for Death {
    fn put(self, row: &mut Writing) {
        row.put(self.machine)
            .put(self.at)
            .put(self.point)
            .flags(&[self.cause == Cause::Goose, !self.hostile]);
    }

    fn take(row: &mut Reading) -> Option<Self> {
        let (machine, at, point): (_, _, Point) = (row.take()?, row.take()?, row.take()?);
        let [is_tossed, is_turned] = row.flags();
        let cause = if is_tossed { Cause::Goose } else { Cause::Other };
        Some(Self { machine, uid: Uid::default(), at, point, cause, age: Time::ZERO, hostile: !is_turned })
    }
}

impl Cell for Outcome {
    fn put(self, row: &mut Writing) {
        let (machine, lane) = self.intruder.unzip();
        row.put(self.winner).put(self.ending).put(lane.unwrap_or(0)).put(machine);
    }

    fn take(row: &mut Reading) -> Option<Self> {
        let (winner, ending, lane, machine): (_, _, _, Option<_>) =
            (row.take()?, row.take()?, row.line(), row.take()?);
        Some(Self { winner, ending, intruder: machine.map(|machine| (machine, lane)) })
    }
}
