//! Waves: when they come, and which machines make them up.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::{Event, Notice, Point, Setup, hazards};
use crate::content::{
    COST_STEP, Class, Dice, Dist, Goal, Level, MachineId, NORMAL_DIFFICULTY, Pos, Sent, Time, at_difficulty,
    when_harder,
};

/// Sun for calling a wave before its time.
pub const CALL_BONUS: i32 = 25;
/// Against a pair, this percent of a wave's machines come twice.
const DOUBLED_FOR_TWO: usize = 50;
/// A wave can be called only this long after the last, so that a key held down calls one.
const CALL_GAP: Time = Time::secs(4);
/// Between machines that enter one row together.
const FILE_GAP: Dist = Dist(Dist::TILE.0 * 55 / 100);

/// A machine of the next wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coming {
    pub machine: MachineId,
    pub row: i32,
    /// From the start of its wave.
    pub after: Time,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Waves {
    /// Used for nothing else, so that what the player does never changes who comes.
    dice: Dice,
    started: u32,
    started_at: Time,
    /// When the next wave comes, however the last one is faring.
    due: Option<Time>,
    /// Drawn ahead, so that it can be shown.
    next: Vec<Coming>,
    /// Those of the last wave that have yet to enter.
    late: Vec<Coming>,
    /// Of the last wave as it came, casings included.
    health: i64,
    /// Waves that still have a machine on the lawn.
    open: Vec<u32>,
    /// The percent of green as the last wave entered.
    green_at_last: Option<u8>,
    #[serde(default, skip_serializing_if = "super::is_default")]
    is_for_two: bool,
}

/// Draws machines whose costs add up to the total nearest `budget` that the roster can make.
/// One that is named twice comes twice as often.
fn spend(dice: &mut Dice, roster: &[MachineId], budget: i64) -> Vec<MachineId> {
    let steps = |machine: MachineId| (machine.def().at(1).cost / COST_STEP).max(1) as usize;
    let priced: Vec<(MachineId, usize)> = roster.iter().map(|&machine| (machine, steps(machine))).collect();
    let most = (budget / i64::from(COST_STEP)) as usize + priced.iter().map(|it| it.1).max().unwrap_or(0);
    let mut can_make = vec![true];
    let fits =
        |can_make: &[bool], total: usize, steps| total.checked_sub(steps).is_some_and(|rest| can_make[rest]);
    for total in 1..=most {
        can_make.push(priced.iter().any(|it| fits(&can_make, total, it.1)));
    }
    let miss = |total: &usize| (*total as i64 * i64::from(COST_STEP) - budget).abs();
    let mut left = (1..=most).filter(|&total| can_make[total]).min_by_key(miss).unwrap_or(0);
    let mut wave = Vec::new();
    while let Some((machine, steps)) = dice.weighted(&priced, |it| fits(&can_make, left, it.1).into()) {
        left -= steps;
        wave.push(machine);
    }
    wave
}

/// A wait that a level sets. A harder game's clock runs faster, and this leaves a person the same seconds to prepare in.
fn at_pace(wait: Time, difficulty: u8) -> Time {
    Time(when_harder(wait.0, difficulty))
}

/// The latest that a wave can follow one that starts now.
fn next_due(field: &Field) -> Option<Time> {
    Some(field.now + at_pace(field.level.waves.as_ref()?.patience?, field.difficulty))
}

impl Waves {
    pub fn new(setup: &Setup) -> Self {
        let timed = setup.level.waves.as_ref().filter(|waves| !waves.on_call);
        let mut waves = Self {
            dice: Dice::new(setup.wave_seed.unwrap_or(setup.seed), 2),
            started: 0,
            started_at: Time::ZERO,
            due: timed.map(|waves| at_pace(waves.first, setup.difficulty())),
            next: Vec::new(),
            late: Vec::new(),
            health: 0,
            open: Vec::new(),
            green_at_last: None,
            is_for_two: setup.partner.is_some(),
        };
        waves.draw_next(&setup.level, setup.difficulty());
        waves
    }

    fn draw_next(&mut self, level: &Level, difficulty: u8) {
        self.next.clear();
        let Some(plan) = level.waves.as_ref().filter(|_| level.wave_count() != Some(self.started)) else {
            return;
        };
        let number = self.started + 1;
        // An easier game thins what is written. A harder one adds to it only by topping up.
        let times = |part: &Sent| {
            at_difficulty(part.times.unwrap_or(1).into(), difficulty.min(NORMAL_DIFFICULTY)).max(1) as usize
        };
        let mut sent: Vec<(MachineId, Option<i32>, Time)> = (plan.set.get(&number).into_iter().flatten())
            .flat_map(|it| std::iter::repeat_n((it.send, it.row, at_pace(it.after, difficulty)), times(it)))
            .collect();
        let cost = |machine: MachineId| i64::from(machine.def().at(1).cost);
        // Costs shrink by 3/d, which is the same as the budget growing by d/3.
        let budget = plan.budget_of(number) * i64::from(difficulty) / i64::from(NORMAL_DIFFICULTY);
        let (left, roster) = (budget - sent.iter().map(|it| cost(it.0)).sum::<i64>(), plan.roster_of(number));
        if sent.is_empty() || (plan.top_up && roster.iter().any(|&machine| cost(machine) <= left)) {
            let drawn = spend(&mut self.dice, &roster, left);
            sent.extend(drawn.into_iter().map(|machine| (machine, None, Time::ZERO)));
        }
        if self.is_for_two {
            let is_doubled =
                |index: &usize| (index + 1) * DOUBLED_FOR_TWO / 100 > index * DOUBLED_FOR_TWO / 100;
            (0..sent.len()).filter(is_doubled).for_each(|index| sent.push(sent[index]));
        }
        let rows = if plan.rows.is_empty() { (1..=level.rows).collect() } else { plan.rows.clone() };
        for (machine, row, after) in sent {
            let row = row.or_else(|| self.dice.pick(&rows)).unwrap_or(1);
            self.next.push(Coming { machine, row, after });
        }
    }

    /// Goes on as if a wave, or else the level's last, had just brought the machines that are on the lawn.
    pub fn skip_to(&mut self, field: &mut Field, wave: u32) {
        let level = field.level.clone();
        if level.waves.is_none() {
            return;
        }
        (self.started, self.started_at) = (wave.min(level.wave_count().unwrap_or(wave)), field.now);
        if self.started == 0 {
            self.due = self.due.map(|first| field.now + first);
            return;
        }
        for index in
            field.units.find(|unit| unit.is_hostile() && !matches!(unit.class(), Class::Boss | Class::Part))
        {
            field.units[index].wave = self.started;
            self.health += i64::from(field.units[index].toughness());
        }
        self.due = next_due(field);
        self.open.extend((self.health > 0).then_some(self.started));
        self.draw_next(&level, field.difficulty);
        self.green_at_last = self.next.is_empty().then(|| field.board.green());
    }

    /// Later waves are drawn with other dice. The next is already in sight, and stays.
    pub fn redraw_with(&mut self, dice: Dice) {
        self.dice = dice;
    }

    pub fn started(&self) -> u32 {
        self.started
    }

    pub fn next(&self) -> &[Coming] {
        &self.next
    }

    pub fn green_at_last(&self) -> Option<u8> {
        self.green_at_last
    }

    pub fn is_entering(&self) -> bool {
        !self.late.is_empty()
    }

    /// The longest that the next wave can still take, if there is a limit.
    pub fn wait(&self, now: Time) -> Option<Time> {
        self.due.filter(|_| !self.next.is_empty()).map(|due| (due - now).max(Time::ZERO))
    }

    /// Whether the first wave is waiting for the player.
    pub fn awaits_call(&self) -> bool {
        self.started == 0 && !self.next.is_empty() && self.due.is_none()
    }

    pub fn can_call(&self, field: &Field) -> bool {
        let is_rested = self.started == 0 || field.now - self.started_at >= CALL_GAP;
        !self.next.is_empty() && !self.is_entering() && is_rested && field.units.has_room()
    }

    /// Starts the next wave for the player, and gives the sun that this earns.
    pub fn call(&mut self, field: &mut Field) -> i32 {
        let sun = if self.awaits_call() { 0 } else { field.level.bent(CALL_BONUS, |bends| bends.call) };
        self.start(field);
        field.events.extend((sun > 0).then_some(Event::Notice(Notice::Called { sun })));
        sun
    }

    /// Has the next wave come at once, unless the first is waiting for the player.
    pub fn hurry(&mut self, now: Time) {
        if !self.awaits_call() {
            self.due = Some(now);
        }
    }

    pub fn tick(&mut self, field: &mut Field) {
        if self.is_entering() {
            return self.let_in(field);
        }
        let is_beaten = || {
            let own = field.units.hostile().filter(|unit| unit.wave == self.started);
            self.started > 0 && own.map(|unit| i64::from(unit.toughness())).sum::<i64>() <= self.health / 4
        };
        // With a boss to beat, killing its escort does not bring the next one sooner.
        let keeps_time = field.level.win == Goal::Boss && self.due.is_some();
        if !self.next.is_empty()
            && (self.due.is_some_and(|due| field.now >= due) || (!keeps_time && is_beaten()))
        {
            self.start(field);
        }
    }

    fn start(&mut self, field: &mut Field) {
        (self.started, self.started_at, self.health) = (self.started + 1, field.now, 0);
        self.due = next_due(field);
        self.late = std::mem::take(&mut self.next);
        self.open.push(self.started);
        self.draw_next(&field.level, field.difficulty);
        let last = self.next.is_empty();
        self.green_at_last = last.then(|| field.board.green());
        field.emit(Event::WaveStarted { number: self.started, last });
        self.let_in(field);
        hazards::bring(field);
    }

    fn let_in(&mut self, field: &mut Field) {
        let since = field.now - self.started_at;
        let entering: Vec<Coming> = self.late.extract_if(.., |coming| coming.after <= since).collect();
        let mut queued = vec![Dist::ZERO; field.level.rows as usize];
        for Coming { machine, row, .. } in entering {
            if !field.units.has_room() {
                break;
            }
            let (stats, queue) = (machine.def().at(1), &mut queued[row as usize - 1]);
            let walks = stats.speed > Dist::ZERO;
            let x = if walks {
                field.edge() + Dist::tenths(4) + *queue
            } else {
                Dist::tiles(field.level.columns)
            };
            *queue = Dist((*queue + FILE_GAP).0 % Dist::tiles(4).0);
            let index = field.send(machine, Point { x, y: Dist::tiles(row) });
            field.units[index].wave = self.started;
            self.health += i64::from(field.units[index].toughness());
            let (normal, difficulty) = (i32::from(NORMAL_DIFFICULTY), i32::from(field.difficulty));
            let cost = (stats.cost * normal + difficulty / 2) / difficulty;
            field.emit(Event::MachineSpawned { machine, wave: self.started, lane: row, cost });
            if self.next.is_empty() && walks && self.dice.percent(field.level.hazards.lorry) {
                let to = Pos::new((field.level.columns + 1 - self.dice.between(1, 4)).max(2), row);
                field.shift(index, Dist::tiles(to.x), row);
                field.announce(Notice::Tipped { to });
            }
        }
    }

    pub fn note_cleared(&mut self, field: &mut Field) {
        let entering = self.is_entering().then_some(self.started);
        let is_cleared =
            |wave: &mut u32| entering != Some(*wave) && field.units.hostile().all(|unit| unit.wave != *wave);
        field.events.extend(self.open.extract_if(.., is_cleared).map(|number| Event::WaveCleared { number }));
    }

    pub fn is_sound(&self, field: &Field) -> bool {
        self.next.iter().chain(&self.late).all(|coming| (1..=field.level.rows).contains(&coming.row))
    }
}
