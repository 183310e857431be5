//! Waves: when they come, and which zombies make up their budget.

use serde::{Deserialize, Serialize};

use super::zombies::{CROWD, PUSH_GAP};
use super::{Battle, Event, NORMAL_DIFFICULTY, Notice, Point, Zombie};
use crate::content::{Dice, Dist, Goal, Level, Pos, Special, Time, ZombieId};

/// Every wave cost is a multiple of this.
const COST_STEP: i32 = 50;
/// Between zombies that enter one lane together.
const FILE_GAP: Dist = Dist(Dist::TILE.0 * 45 / 100);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct WaveState {
    /// Used for nothing else, so that what the player does never changes who comes.
    dice: Dice,
    started: u32,
    /// When the next wave comes, however the last one is faring.
    due: Option<Time>,
    /// Of the last wave as it came, armour included.
    health: i32,
    /// Waves that still have a zombie on the lawn.
    open: Vec<u32>,
}

impl WaveState {
    pub fn new(level: &Level, dice: Dice) -> Self {
        let due = level.waves.as_ref().filter(|waves| !waves.on_call).map(|waves| waves.first);
        Self { dice, started: 0, due, health: 0, open: Vec::new() }
    }
}

/// Draws zombies by weight whose costs add up to the total nearest `budget` that the roster can make.
fn draw_wave(dice: &mut Dice, roster: &[ZombieId], budget: i64) -> Vec<ZombieId> {
    let steps = |zombie: ZombieId| (zombie.def().cost / COST_STEP).max(1) as usize;
    let most = (budget / i64::from(COST_STEP)) as usize
        + roster.iter().map(|&zombie| steps(zombie)).max().unwrap_or(0);
    let mut can_make = vec![true];
    let fits = |can_make: &[bool], total: usize, zombie| {
        total.checked_sub(steps(zombie)).is_some_and(|rest| can_make[rest])
    };
    for total in 1..=most {
        can_make.push(roster.iter().any(|&zombie| fits(&can_make, total, zombie)));
    }
    let miss = |total: &usize| (*total as i64 * i64::from(COST_STEP) - budget).abs();
    let mut left = (1..=most).filter(|&total| can_make[total]).min_by_key(miss).unwrap_or(0);
    let mut wave = Vec::new();
    while let Some(zombie) =
        dice.weighted(roster, |z| if fits(&can_make, left, z) { z.def().weight } else { 0 })
    {
        left -= steps(zombie);
        wave.push(zombie);
    }
    wave
}

impl Battle {
    /// How many waves have started.
    pub fn wave(&self) -> u32 {
        self.waves.started
    }

    /// How many waves the level has, if they end.
    pub fn wave_count(&self) -> Option<u32> {
        self.level.waves.as_ref().filter(|_| self.level.win == Goal::Waves).map(|waves| waves.count)
    }

    /// Time until the first wave, while that is still to come by itself.
    pub fn first_wave_wait(&self) -> Option<Time> {
        self.waves.due.filter(|_| self.wave() == 0 && self.boss.is_none()).map(|due| due - self.now)
    }

    /// Whether the first wave is waiting for the player.
    pub fn awaits_call(&self) -> bool {
        self.can_call_waves() && self.waves.due.is_none()
    }

    /// The first wave can always be called early.
    pub(super) fn can_call_waves(&self) -> bool {
        self.level.waves.is_some() && self.wave() == 0
    }

    pub(super) fn has_last_wave_come(&self) -> bool {
        self.wave_count().is_some_and(|count| self.wave() >= count)
    }

    pub(super) fn tick_waves(&mut self) {
        // A boss summons the waves itself.
        if self.level.waves.is_none() || self.level.boss.is_some() || self.has_last_wave_come() {
            return;
        }
        let is_of_last = |zombie: &&Zombie| zombie.wave == self.wave() && !zombie.hypnotised;
        let left: i32 = self.zombies.iter().filter(is_of_last).map(Zombie::toughness).sum();
        let is_beaten = self.wave() > 0 && left <= self.waves.health / 4;
        if is_beaten || self.waves.due.is_some_and(|due| self.now >= due) {
            self.start_wave();
        }
    }

    pub(super) fn start_wave(&mut self) {
        let Some(waves) = &self.level.waves else { return };
        let number = self.wave() + 1;
        let (difficulty, normal) = (i32::from(self.difficulty), i32::from(NORMAL_DIFFICULTY));
        // Costs shrink by 3/d, which is the same as the budget growing by d/3.
        let budget = waves.budget_of(number) * i64::from(difficulty) / i64::from(normal);
        let wave = draw_wave(&mut self.waves.dice, &waves.roster_of(number), budget);
        self.waves.due = waves.patience.map(|patience| self.now + patience);
        (self.waves.started, self.waves.health) = (number, 0);
        self.waves.open.push(number);
        let last = self.has_last_wave_come();
        self.emit(Event::WaveStarted { number, last });
        let mut queued = vec![Dist::ZERO; self.level.rows as usize];
        for kind in wave.into_iter().take(CROWD.saturating_sub(self.zombies.len()).max(1)) {
            let lane = self.waves.dice.between(1, self.level.rows);
            let index = self.enter(kind, lane, &mut queued[lane as usize - 1]);
            self.zombies[index].wave = number;
            self.waves.health += self.zombies[index].toughness();
            let cost = (kind.def().cost * normal + difficulty / 2) / difficulty;
            self.emit(Event::ZombieSpawned { zombie: kind, wave: number, lane, cost });
            if last && self.zombies[index].walks() && self.waves.dice.percent(self.level.hazards.sandstorm) {
                let to = Pos::new((self.level.columns + 1 - self.waves.dice.between(1, 4)).max(2), lane);
                self.move_zombie(index, Dist::tiles(to.x), lane, false);
                self.announce(Notice::Sandstorm { to });
            }
        }
        self.bring_hazards();
    }

    /// Lines a zombie up behind those already `queued` in its lane. One that never walks takes the last column.
    fn enter(&mut self, kind: ZombieId, lane: i32, queued: &mut Dist) -> usize {
        let (def, last_column) = (kind.def(), Dist::tiles(self.level.columns));
        if let Some(Special::Push { count, .. }) = def.special {
            *queued += PUSH_GAP * count;
        }
        let x = if def.speed == Dist::ZERO { last_column } else { last_column + Dist::tenths(9) + *queued };
        *queued = Dist((*queued + FILE_GAP).0 % Dist::tiles(4).0);
        self.spawn(kind, Point { x, y: Dist::tiles(lane) })
    }

    pub(super) fn note_cleared_waves(&mut self) {
        let is_cleared =
            |wave: &mut u32| !self.zombies.iter().any(|zombie| zombie.wave == *wave && zombie.is_hostile());
        self.events
            .extend(self.waves.open.extract_if(.., is_cleared).map(|number| Event::WaveCleared { number }));
    }
}
