//! Zomboss: a machine two rows tall that works through a round of moves.

use serde::{Deserialize, Serialize};

use super::strikes::Patch;
use super::{Battle, Notice, ObstacleKind, Sight, Uid, Zombie};
use crate::content::{BossAttack, Dist, Look, Pos, ShotKind, Time};

const STUN: Time = Time::secs(4);
/// From marking a tile, or two rows, to hitting it.
const WARNING: Time = Time::secs(3);
const BETWEEN_MOVES: Time = Time::secs(7);
const STAMPED_COLUMNS: i32 = 3;
const GRAVES_PER_MISSILE: usize = 2;

#[derive(Clone, Copy)]
enum Move {
    Summon,
    Jump,
    Attack,
    Stamp,
}

const ROUND: [Move; 8] =
    [Move::Summon, Move::Jump, Move::Stamp, Move::Jump, Move::Summon, Move::Attack, Move::Jump, Move::Stamp];

/// A tile that something is about to land on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub at: Pos,
    pub lands_at: Time,
}

impl Mark {
    pub fn is_shown(&self, now: Time) -> bool {
        self.lands_at - now <= WARNING
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boss {
    pub zombie: Uid,
    moves_made: usize,
    wait: Time,
    parts_lost: usize,
    pub marks: Vec<Mark>,
    /// It has announced its charge, which is its next move.
    pub charging: bool,
    has_charged: bool,
}

impl Battle {
    pub fn boss(&self) -> Option<(&Boss, &Zombie)> {
        let boss = self.boss.as_ref()?;
        Some((boss, &self.zombies[self.find_zombie(boss.zombie)?]))
    }

    /// The boss's health left in each of its three parts, and that part's whole, in the order that they go.
    pub fn boss_health(&self) -> Option<[(i32, i32); 3]> {
        let (_, zombie) = self.boss()?;
        let mut lost = zombie.max_health - zombie.health;
        Some(zombie.kind.def().boss.as_ref()?.parts.map(|part| {
            let whole = self.toughened(part);
            let gone = lost.min(whole);
            lost -= gone;
            (whole - gone, whole)
        }))
    }

    pub(super) fn lay_boss(&mut self) {
        if let Some(kind) = self.level.boss {
            self.spawn(kind, Pos::new(self.level.columns, self.level.rows / 2).into());
        }
    }

    pub(super) fn wake_boss(&mut self, zombie: Uid) {
        let wait = self.level.waves.as_ref().map_or(BETWEEN_MOVES, |waves| waves.first);
        let marks = Vec::new();
        self.boss = Some(Boss {
            zombie,
            moves_made: 0,
            wait,
            parts_lost: 0,
            marks,
            charging: false,
            has_charged: false,
        });
    }

    pub(super) fn tick_boss(&mut self) {
        if self.boss.is_none() {
            return;
        }
        let parts_lost = self.boss_health().iter().flatten().filter(|(left, _)| *left == 0).count();
        let Some(mut boss) = self.boss.take() else { return };
        let Some(index) = self.find_zombie(boss.zombie).filter(|&index| self.zombies[index].is_hostile())
        else {
            return;
        };
        let Some(def) = &self.zombies[index].kind.def().boss else { return };
        if parts_lost > boss.parts_lost {
            (boss.parts_lost, self.zombies[index].stunned) = (parts_lost, STUN);
            self.announce(Notice::BossStunned);
        }
        for mark in &boss.marks {
            if mark.lands_at - self.now == WARNING {
                self.announce(Notice::BossMarked { at: mark.at });
            } else if mark.lands_at == self.now {
                self.land_attack(index, &def.attack, mark.at);
            }
        }
        boss.marks.retain(|mark| mark.lands_at > self.now);
        if !self.zombies[index].is_stopped() && boss.wait.count_down() {
            self.boss_move(&mut boss, index, &def.attack);
        }
        self.boss = Some(boss);
    }

    fn boss_move(&mut self, boss: &mut Boss, index: usize, attack: &BossAttack) {
        let Zombie { row, x, .. } = self.zombies[index];
        boss.wait = BETWEEN_MOVES;
        self.zombies[index].act_until = self.now + Time(1500);
        if std::mem::take(&mut boss.charging) {
            return self.charge(index, attack);
        }
        if boss.parts_lost == 2 && !boss.has_charged {
            (boss.charging, boss.has_charged, boss.wait) = (true, true, WARNING);
            return self.announce(Notice::BossCharging { row });
        }
        match ROUND[boss.moves_made % ROUND.len()] {
            Move::Summon => self.start_wave(),
            Move::Jump => {
                let others: Vec<i32> = (1..self.level.rows).filter(|&other| other != row).collect();
                let to = self.dice.pick(&others).unwrap_or(row);
                self.zombies[index].act_until = Time::ZERO;
                self.move_zombie(index, x, to, true);
            }
            Move::Stamp => {
                self.trample(row, self.level.columns + 1 - STAMPED_COLUMNS, Look::Wave, Time::ZERO)
            }
            Move::Attack => boss.marks.extend(self.aim_attack(index, attack)),
        }
        boss.moves_made += 1;
    }

    fn charge(&mut self, index: usize, attack: &BossAttack) {
        let zombie = &self.zombies[index];
        let (row, uid) = (zombie.row, zombie.uid);
        if let BossAttack::Fireballs { burns, .. } = *attack {
            self.trample(row, 1, Look::Flames, burns);
        } else {
            self.show(Sight::Leap { zombie: uid, from: Pos::new(1, row).into(), flies: false });
            self.trample(row, 1, Look::Wave, Time::ZERO);
        }
    }

    /// Destroys the plants of two rows, from a column to the far edge.
    fn trample(&mut self, top: i32, first: i32, look: Look, burns: Time) {
        for row in top..=top + 1 {
            self.show(Patch::lane(row, first, self.level.columns).sight(look));
            (first..=self.level.columns).for_each(|x| self.scorch(Pos::new(x, row), burns));
        }
    }

    fn scorch(&mut self, at: Pos, burns: Time) {
        self.flatten(at);
        self.at_mut(at).burnt_until = self.now + burns;
    }

    /// Up to `count` tiles at random among those wanted, planted ones first.
    fn pick_tiles(&mut self, count: usize, wanted: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let mut tiles = self.places(|at, _| wanted(at));
        self.dice.shuffle(&mut tiles);
        tiles.sort_by_key(|&at| self.at(at).prey().is_none());
        tiles.truncate(count);
        tiles
    }

    fn aim_attack(&mut self, index: usize, attack: &BossAttack) -> Vec<Mark> {
        let (rows, columns) = (self.level.rows, self.level.columns);
        let (tiles, apart) = match *attack {
            BossAttack::Missiles { count, apart } => (self.pick_tiles(count as usize, |_| true), apart),
            BossAttack::IceShells { count } => {
                let row = self.dice.between(1, rows);
                (self.pick_tiles(count, |at| at.y == row), Time(400))
            }
            BossAttack::Throw { rows: ref counts, .. } => {
                let lanes = self.dice.sample((1..=rows).collect(), counts.len());
                let landing =
                    |(row, &count): (i32, &i32)| (0..count).map(move |n| Pos::new(columns * 2 / 3 - n, row));
                (lanes.into_iter().zip(counts).flat_map(landing).collect(), Time(300))
            }
            BossAttack::Fireballs { count, .. } => {
                self.pick_tiles(count, |_| true)
                    .into_iter()
                    .for_each(|at| self.land_attack(index, attack, at));
                (Vec::new(), Time::ZERO)
            }
        };
        let first = self.now + Time::TICK + WARNING;
        tiles.into_iter().zip(0..).map(|(at, order)| Mark { at, lands_at: first + apart * order }).collect()
    }

    fn land_attack(&mut self, index: usize, attack: &BossAttack, at: Pos) {
        let mut from = self.zombies[index].point();
        from.x -= Dist::HALF;
        let burst = |look| Patch::around(at, 0).sight(look);
        match *attack {
            BossAttack::Missiles { .. } => {
                self.show(burst(Look::Blast));
                self.flatten(at);
                self.raise_graves(GRAVES_PER_MISSILE, false);
            }
            BossAttack::IceShells { .. } => {
                self.show(burst(Look::Frost));
                if self.at(at).prey().is_some() {
                    self.raise(at, ObstacleKind::Ice);
                }
            }
            BossAttack::Throw { ref zombie, .. } => {
                zombie.get().into_iter().for_each(|kind| self.fling(kind, from, at))
            }
            BossAttack::Fireballs { burns, .. } => {
                self.show(Sight::Thrown { shot: ShotKind::Fireball, from, to: at.into() });
                self.show(burst(Look::Flames));
                self.scorch(at, burns);
            }
        }
    }
}
