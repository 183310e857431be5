//! A sitting at Springtail: its menu, a run, the pause and the end.

use std::collections::VecDeque;
use std::time::Duration;

use chrono::NaiveDate;

use crate::arcade::springtail::{Climb, Controls, Steer, Steering, daily_seed, solver};
use crate::content::Dice;
use crate::player::{Best, Now, Run};

/// The climb that plays itself behind the menu stops here, so that a menu left alone costs nothing.
const DEMO_HEIGHT: f32 = 170.0;
/// The last fall is seen out, and keys pressed in a panic miss the Game Over buttons.
const LAST_FALL: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Menu,
    Playing,
    Paused,
    Over,
}

/// Which course to climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hedge {
    Fresh,
    /// Today's, which every player shares.
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Start(Hedge),
    Menu,
    Pause,
    Resume,
    Steer(Steer),
    Flick,
}

impl Input {
    pub(super) fn ends_run(self) -> bool {
        matches!(self, Self::Start(_) | Self::Menu)
    }
}

/// The player's bests on any course, and on today's.
#[derive(Clone, Copy)]
pub(super) struct Bests {
    pub ever: Best,
    pub today: Best,
}

pub struct Climbing {
    pub stage: Stage,
    /// In the menu, the one that plays itself.
    pub climb: Climb,
    /// The day whose course this is, if any.
    pub daily: Option<NaiveDate>,
    /// What this run has to beat.
    pub best: Best,
    steering: Steering,
    wants_flick: bool,
    /// The rest of the menu's route.
    demo: VecDeque<f32>,
    is_counted: bool,
}

impl Climbing {
    pub(super) fn new(seed: u64) -> Self {
        let climb = Climb::new(seed);
        Self {
            stage: Stage::Menu,
            demo: solver::solve(&climb, DEMO_HEIGHT).unwrap_or_default().into(),
            climb,
            daily: None,
            best: Best::default(),
            steering: Steering::default(),
            wants_flick: false,
            is_counted: true,
        }
    }

    pub fn hedge(&self) -> Hedge {
        self.daily.map_or(Hedge::Fresh, |_| Hedge::Daily)
    }

    /// Whether time changes anything. `is_calm` players are spared the menu's climb.
    pub fn is_moving(&self, is_calm: bool) -> bool {
        match self.stage {
            Stage::Playing => true,
            Stage::Menu => !is_calm && !self.demo.is_empty(),
            Stage::Paused | Stage::Over => false,
        }
    }

    pub(super) fn take(&mut self, input: Input, luck: &mut Dice, today: NaiveDate, bests: Bests) {
        match (input, self.stage) {
            (Input::Start(Hedge::Fresh), _) => self.start(luck.seed(), None, bests.ever),
            (Input::Start(Hedge::Daily), _) => self.start(daily_seed(today), Some(today), bests.today),
            // What has been learnt of the keyboard is kept.
            (Input::Menu, _) => *self = Self { steering: self.steering.clone(), ..Self::new(luck.seed()) },
            (Input::Pause, _) => self.pause(),
            (Input::Resume, Stage::Paused) => self.stage = Stage::Playing,
            (Input::Steer(steer), Stage::Playing) => self.steering.take(steer),
            (Input::Flick, Stage::Playing) => {
                self.wants_flick = true;
                self.steering.interrupt();
            }
            (Input::Resume | Input::Steer(_) | Input::Flick, _) => {}
        }
    }

    fn start(&mut self, seed: u64, daily: Option<NaiveDate>, best: Best) {
        (self.stage, self.climb, self.daily, self.best) = (Stage::Playing, Climb::new(seed), daily, best);
        self.is_counted = false;
        self.let_go();
    }

    fn let_go(&mut self) {
        self.steering.take(Steer::Stop);
        self.wants_flick = false;
    }

    pub(super) fn pause(&mut self) {
        if self.stage == Stage::Playing {
            self.stage = if self.climb.fate().is_some() { Stage::Over } else { Stage::Paused };
            self.let_go();
        }
    }

    pub(super) fn step(&mut self, is_calm: bool) {
        if !self.is_moving(is_calm) {
            return;
        }
        let steer = match self.stage {
            Stage::Menu => self.demo.pop_front().unwrap_or(0.0),
            _ => self.steering.step(&self.climb),
        };
        let flick = self.climb.can_flick() && std::mem::take(&mut self.wants_flick);
        self.climb.step(Controls { steer, flick });
        if self.climb.since_end() >= LAST_FALL {
            self.stage = Stage::Over;
        }
    }

    /// The run so far and its height, given only once. One that never left the ground is no run.
    pub(super) fn take_result(&mut self, at: Now) -> Option<(Run, u32)> {
        let (score, seconds) = (self.climb.score(), self.climb.length().as_secs() as u32);
        let is_new = !std::mem::replace(&mut self.is_counted, true) && score > 0;
        is_new.then(|| (Run { score, at, seconds, daily: self.daily }, self.climb.height()))
    }
}
