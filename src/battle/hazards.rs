//! What the chapters add to each wave: icy wind, the tide, rising graves and rising zombies.

use super::{Battle, Notice, ObstacleKind, Treasure};
use crate::content::{Dist, Pos, ZombieId};

const RISING_CHANCE: i32 = 35;
const TREASURE: [(Option<Treasure>, usize); 3] =
    [(None, 65), (Some(Treasure::Sun), 25), (Some(Treasure::PlantFood), 10)];

impl Battle {
    pub(super) fn bring_hazards(&mut self) {
        let hazards = self.level.hazards.clone();
        for row in 1..=self.level.rows {
            if self.dice.percent(hazards.wind) {
                self.announce(Notice::Wind { row });
                (1..=self.level.columns).for_each(|x| self.add_frost(Pos::new(x, row)));
            }
        }
        if let Some(tide) = &hazards.tide {
            self.move_tide(tide.line);
            let wet: Vec<Pos> = tide.low.iter().copied().filter(|at| self.is_water(at.x)).collect();
            self.raise_zombies(&wet);
        }
        let haunted: Vec<Pos> =
            hazards.necromancy.iter().copied().filter(|&at| self.at(at).has_grave()).collect();
        self.raise_zombies(&haunted);
        let count = self.dice.between(0, hazards.graves);
        self.raise_graves(count as usize, true);
    }

    fn move_tide(&mut self, line: i32) {
        let before = self.shore.unwrap_or(line);
        let others: Vec<i32> = (line..=self.level.columns).filter(|&column| column != before).collect();
        let Some(shore) = self.dice.pick(&others) else { return };
        self.shore = Some(shore);
        self.announce(Notice::Tide { shore, rising: shore < before });
        self.level.tiles().for_each(|at| self.drown(at));
    }

    /// Each tile may raise one of the wave's cheaper walkers.
    fn raise_zombies(&mut self, tiles: &[Pos]) {
        let mut roster: Vec<ZombieId> =
            self.level.waves.iter().flat_map(|waves| waves.roster.clone()).collect();
        roster.retain(|zombie| zombie.def().speed > Dist::ZERO);
        roster.sort_by_key(|zombie| zombie.def().cost);
        roster.truncate(2);
        for &at in tiles {
            if self.dice.percent(RISING_CHANCE)
                && let Some(zombie) = self.dice.pick(&roster)
            {
                self.spawn(zombie, at.into());
                self.announce(Notice::ZombieRose { zombie, at });
            }
        }
    }

    /// Raises graves on free tiles away from the house, favouring necromancy tiles.
    pub(super) fn raise_graves(&mut self, count: usize, may_hold_treasure: bool) {
        for _ in 0..count {
            let free = self.places(|at, tile| at.x > self.level.columns / 2 && self.takes_grave(at, tile));
            let necromancy = &self.level.hazards.necromancy;
            let Some(at) = self.dice.weighted(&free, |at| if necromancy.contains(&at) { 4 } else { 1 })
            else {
                return;
            };
            let treasure =
                self.dice.weighted(&TREASURE, |(_, weight)| weight).and_then(|(treasure, _)| treasure);
            self.raise(at, ObstacleKind::Grave(treasure.filter(|_| may_hold_treasure)));
            self.announce(Notice::GraveRose { at });
        }
    }
}
