//! What ends a level: the house, the goal and the limits; and the rule that keeps a level from stalling.

use serde::{Deserialize, Serialize};

use super::{Battle, Cause, Ending, Event, Notice, Outcome, Plant, Side, Zombie};
use crate::content::{Class, Dist, Goal, House, Time};

/// How long idle zombies stay once no other is left.
const LULL: Time = Time::secs(10);
/// Ten days. No battle outlasts it, so that its clock cannot overflow.
const LONGEST: Time = Time::secs(864_000);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub kills: u32,
    pub plants_lost: u32,
    pub sun_made: i32,
    pub lines: u32,
    /// When a walking hostile zombie was last on the lawn.
    last_threat: Time,
    /// A zombie has died, left or changed sides since the last sweep.
    #[serde(skip)]
    pub departures: bool,
    /// Plants have gone or moved, so a lawn of swaps may have no move left.
    #[serde(skip)]
    pub rearranged: bool,
}

/// How far along a level's goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub what: &'static str,
    pub done: u32,
    pub needed: u32,
}

impl Battle {
    /// For a goal that is a count.
    pub fn progress(&self) -> Option<Progress> {
        let (what, done, needed) = match self.level.win {
            Goal::Waves => ("Wave", self.wave(), self.wave_count()?),
            Goal::Kills(count) => ("Kills", self.tally.kills, count),
            Goal::Sun(sun) => ("Sun made", self.tally.sun_made as u32, sun as u32),
            Goal::Lines(count) => ("Lines", self.tally.lines, count),
            Goal::Brains => {
                ("Brains", self.guards.iter().filter(|left| !**left).count() as u32, self.level.rows as u32)
            }
            Goal::Vases => {
                let all = (self.level.vases.as_ref()?.columns * self.level.rows) as u32;
                (
                    "Vases",
                    all.saturating_sub(self.tiles.iter().filter(|tile| tile.vase.is_some()).count() as u32),
                    all,
                )
            }
            Goal::Boss | Goal::Survive(_) | Goal::Never => return None,
        };
        Some(Progress { what, done: done.min(needed), needed })
    }

    pub fn time_left(&self) -> Option<Time> {
        let end = if let Goal::Survive(time) = self.level.win { Some(time) } else { self.level.lose.time };
        end.map(|end| (end - self.now).max(Time::ZERO))
    }

    pub fn plants_lost(&self) -> u32 {
        self.tally.plants_lost
    }

    pub(super) fn end(&mut self, winner: Side, ending: Ending) {
        if self.outcome.is_none() {
            let outcome = Outcome { winner, ending };
            self.outcome = Some(outcome);
            self.emit(Event::Ended(outcome));
        }
    }

    pub(super) fn count_lost_plant(&mut self, plant: &Plant) {
        self.tally.rearranged = true;
        if plant.guarded {
            self.end(Side::Zombies, Ending::GuardedPlantLost);
        }
        // A one-shot plant was meant to go, even if it is eaten first.
        self.tally.plants_lost += u32::from(plant.spec().figures.uses == 0);
        if self.level.lose.plants.is_some_and(|most| self.tally.plants_lost >= most) {
            self.end(Side::Zombies, Ending::TooManyPlantsLost);
        }
    }

    /// Deals with the zombies that have got to the house, or over the dead line.
    pub(super) fn meet_the_house(&mut self) {
        let line = Dist::tiles(self.level.lose.dead_line.unwrap_or(0)) + Dist::HALF;
        let Some(first) = self.zombies.iter().position(|zombie| zombie.x <= line) else { return };
        for index in first..self.zombies.len() {
            let zombie = &self.zombies[index];
            if zombie.x > line || zombie.fate.is_some() || zombie.pace > Dist::ZERO {
                continue;
            }
            let row = zombie.row;
            if zombie.kind.def().class == Class::Thing {
                if zombie.x <= Dist::HALF {
                    self.dismiss(index);
                }
            } else if self.level.lose.dead_line.is_some() {
                self.end(Side::Zombies, Ending::LineCrossed);
            } else if self.level.house == House::Brains {
                self.dismiss(index);
                if std::mem::take(&mut self.guards[row as usize - 1]) {
                    self.announce(Notice::BrainEaten { row });
                }
            } else if std::mem::take(&mut self.guards[row as usize - 1]) {
                self.emit(Event::MowerTriggered { row });
                self.kill_all(Cause::Mower, |zombie| {
                    zombie.row == row && zombie.kind.def().class != Class::Boss
                });
            } else {
                self.end(Side::Zombies, Ending::BrainEaten);
            }
        }
    }

    pub(super) fn judge(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        let is_clear = || !self.zombies.iter().any(Zombie::is_hostile);
        let is_counted = || self.progress().is_some_and(|progress| progress.done == progress.needed);
        let is_reached = match self.level.win {
            Goal::Waves | Goal::Vases => is_counted() && is_clear(),
            Goal::Kills(_) | Goal::Sun(_) | Goal::Lines(_) | Goal::Brains => is_counted(),
            Goal::Boss => self.boss().is_none(),
            Goal::Survive(time) => self.now >= time,
            Goal::Never => false,
        };
        let side = self.solo_side();
        if is_reached {
            if matches!(self.level.win, Goal::Lines(_) | Goal::Boss) {
                self.kill_all(Cause::Other, |_| true);
                self.sweep_zombies();
            }
            self.end(side, Ending::Goal);
        } else if self.now >= self.level.lose.time.unwrap_or(LONGEST) {
            self.end(side.other(), Ending::TimeUp);
        } else if side == Side::Zombies {
            if is_clear() && !self.can_afford_a_zombie() {
                self.end(Side::Plants, Ending::OutOfZombies);
            }
        } else if self.level.win != Goal::Never {
            self.break_lull();
        }
    }

    /// Once only idle zombies have been left for a while, those in ice break free and those that never walk leave.
    fn break_lull(&mut self) {
        let is_threat =
            |z: &Zombie| z.is_hostile() && !z.encased && (z.walks() || z.kind.def().class == Class::Boss);
        if self.can_call_waves() || self.zombies.iter().any(is_threat) {
            self.tally.last_threat = self.now;
        } else if self.now - self.tally.last_threat >= LULL {
            for index in 0..self.zombies.len() {
                let zombie = &self.zombies[index];
                if zombie.encased {
                    self.break_obstacle(zombie.tile());
                    self.zombies[index].encased = false;
                } else if zombie.is_hostile() && !zombie.walks() && self.now - zombie.born >= LULL {
                    self.announce(Notice::ZombieLeft { zombie: zombie.kind });
                    self.dismiss(index);
                }
            }
            self.sweep_zombies();
        }
    }
}
