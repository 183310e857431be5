//! What ends a level: the shed, the goal and the limits; and the rule that keeps a level from stalling.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::horde::Horde;
use super::unit::{Fate, Unit};
use super::waves::Waves;
use super::{Cause, Ending, Event, Notice, Outcome, ground, harm};
use crate::content::{Class, Goal, House, Side, Time};

/// How long idle machines stay once no other is left.
const LULL: Time = Time::secs(10);
/// Ten days. No battle outlasts it, so that its clock cannot overflow.
const LONGEST: Time = Time::secs(864_000);

/// How far along a level's goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub what: &'static str,
    pub done: u32,
    pub needed: u32,
}

/// What a win earns: one leaf, and one for each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaves {
    /// The percent of green that counts: as the last wave entered or, until then, as it is.
    pub green: u8,
    pub is_green_enough: bool,
    pub has_every_goose: bool,
}

impl Leaves {
    pub const MOST: u8 = 3;

    pub(super) fn of(field: &Field, waves: &Waves) -> Self {
        let green = waves.green_at_last().unwrap_or_else(|| field.board.green());
        let has_every_goose = field.level.house != House::Geese || !field.board.guards.contains(&false);
        Self { green, is_green_enough: green >= field.level.green, has_every_goose }
    }

    pub fn count(self) -> u8 {
        1 + u8::from(self.is_green_enough) + u8::from(self.has_every_goose)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Referee {
    pub kills: u32,
    pub plants_lost: u32,
    pub lines: u32,
    /// When a walking hostile machine was last on the lawn.
    last_threat: Time,
    outcome: Option<Outcome>,
    #[serde(skip)]
    has_lost_guarded: bool,
}

impl Referee {
    pub fn counting_from(now: Time, kills: u32, plants_lost: u32, lines: u32) -> Self {
        Self { kills, plants_lost, lines, last_threat: now, ..Self::default() }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn end(&mut self, winner: Side, ending: Ending) {
        self.outcome.get_or_insert(Outcome { winner, ending, intruder: None });
    }

    pub fn announce(&self, field: &mut Field) {
        if let Some(outcome) = self.outcome {
            field.emit(Event::Ended(outcome));
        }
    }

    /// Counts a unit that has left the lawn.
    pub fn count(&mut self, unit: &Unit) {
        if !matches!(unit.fate, Some(Fate::Destroyed(_))) {
            return;
        }
        // Otherwise the surest way to a count would be to let the rows fill, and leave them to the geese.
        let is_earned = unit.is_hostile() && !matches!(unit.fate, Some(Fate::Destroyed(Cause::Goose)));
        self.kills = self.kills.saturating_add(is_earned.into());
        // A one-shot plant was meant to go, even if it is eaten first; and so was what a plant seeded.
        let is_spare =
            unit.kind.def().is_one_shot() || unit.statuses.iter().any(|held| held.status.def().once);
        self.plants_lost = self.plants_lost.saturating_add((unit.is_plant && !is_spare).into());
        self.has_lost_guarded |= unit.guarded;
    }

    /// For a goal that is a count.
    pub fn progress(&self, field: &Field, waves: &Waves) -> Option<Progress> {
        let level = &field.level;
        let (what, done, needed) = match level.win {
            Goal::Waves => ("Wave", waves.started(), level.wave_count()?),
            Goal::Kills(count) => ("Kills", self.kills, count),
            Goal::Sun(sun) => ("Sun made", field.suns.made as u32, sun as u32),
            Goal::Lines(count) => ("Lines", self.lines, count),
            Goal::Sockets => (
                "Sockets",
                field.board.guards.iter().filter(|left| !**left).count() as u32,
                level.rows as u32,
            ),
            Goal::Parcels => {
                let all = (level.parcels.as_ref()?.columns * level.rows) as u32;
                let closed = field.board.tiles().iter().filter(|tile| tile.parcel.is_some()).count() as u32;
                ("Parcels", all.saturating_sub(closed), all)
            }
            Goal::Boss | Goal::Survive(_) | Goal::Never => return None,
        };
        Some(Progress { what, done: done.min(needed), needed })
    }

    /// Deals with the machines that have got to the shed, or over the line.
    #[cold]
    pub fn deal_with_intruders(&mut self, field: &mut Field) {
        let line = field.line();
        for index in field.units.find(|unit| unit.is_over(line)) {
            let unit = &field.units[index];
            if !unit.is_alive() {
                continue;
            }
            let (row, intruder) = (unit.row, unit.kind.machine().map(|machine| (machine, unit.row)));
            let mut lose = |ending| {
                self.outcome.get_or_insert(Outcome { winner: Side::Machines, ending, intruder });
            };
            if field.level.lose.dead_line.is_some() {
                lose(Ending::LineCrossed);
                continue;
            }
            let is_guarded = std::mem::take(&mut field.board.guards[row as usize - 1]);
            if field.level.house == House::Sockets {
                harm::remove(field, index);
                field.events.extend(is_guarded.then_some(Event::Notice(Notice::SocketTaken { row })));
            } else if is_guarded {
                field.emit(Event::GooseCharged { row });
                field.tally.note_charge(row, field.now);
                let is_small_enough = |unit: &Unit| !matches!(unit.class(), Class::Boss | Class::Part);
                harm::destroy_machines(field, Cause::Goose, |unit| unit.row == row && is_small_enough(unit));
            } else {
                lose(Ending::ShedReached);
            }
        }
    }

    pub fn judge(&mut self, field: &mut Field, waves: &Waves, horde: &Horde) {
        if self.has_lost_guarded {
            self.end(Side::Machines, Ending::GuardedPlantLost);
        } else if field.level.lose.plants.is_some_and(|most| self.plants_lost >= most) {
            self.end(Side::Machines, Ending::TooManyPlantsLost);
        }
        if self.outcome.is_some() {
            return;
        }
        let is_clear = || field.units.hostile().next().is_none() && !waves.is_entering();
        let is_counted =
            || self.progress(field, waves).is_some_and(|progress| progress.done == progress.needed);
        let is_reached = match field.level.win {
            Goal::Waves | Goal::Parcels => is_counted() && is_clear(),
            Goal::Kills(_) | Goal::Sun(_) | Goal::Lines(_) | Goal::Sockets => is_counted(),
            Goal::Boss => field.units.hostile().all(|unit| unit.class() != Class::Boss),
            Goal::Survive(time) => field.now >= time,
            Goal::Never => false,
        };
        let side = field.level.solo_side();
        if is_reached {
            if matches!(field.level.win, Goal::Lines(_) | Goal::Boss) {
                harm::destroy_machines(field, Cause::Other, |_| true);
            }
            self.end(side, Ending::Goal);
        } else if field.now >= field.level.lose.time.unwrap_or(LONGEST) {
            self.end(side.other(), Ending::TimeUp);
        } else if side == Side::Machines {
            if is_clear() && !horde.can_afford_any(field) {
                self.end(Side::Plants, Ending::OutOfMachines);
            }
        } else if field.level.win != Goal::Never {
            self.break_lull(field, waves);
        }
    }

    /// Once only idle machines have been left for a while, those in ice break free and those that never walk leave.
    fn break_lull(&mut self, field: &mut Field, waves: &Waves) {
        let walks = |unit: &Unit| {
            unit.kind.def().rank(1).walks() || matches!(unit.class(), Class::Boss | Class::Part)
        };
        let is_before_first = waves.started() == 0 && !waves.next().is_empty();
        if is_before_first || field.units.hostile().any(|unit| !unit.encased && walks(unit)) {
            self.last_threat = field.now;
        } else if field.now - self.last_threat >= LULL {
            for index in field.units.find(Unit::is_hostile) {
                let unit = &field.units[index];
                if unit.encased {
                    ground::clear(field, unit.tile());
                } else if !walks(unit) && field.now - unit.born >= LULL {
                    harm::dismiss(field, index);
                }
            }
        }
    }
}
