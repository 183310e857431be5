//! A sitting at Goal Kick: free play and shoot-outs.

use crate::arcade::kick::{Aim, Kick, Mode};
use crate::content::Dice;

/// How long after a result the game is still showing it, in seconds.
pub const CELEBRATION: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Aim(Aim),
    Kick,
    Begin(Mode),
}

impl Input {
    pub(super) fn ends_game(self) -> bool {
        matches!(self, Self::Begin(_))
    }
}

pub struct Kicking {
    pub game: Kick,
    /// The best shoot-out before this one.
    pub best: u32,
    /// The player has moved the aim since the last kick.
    pub has_aimed: bool,
    is_counted: bool,
}

impl Kicking {
    pub(super) fn new(seed: u64) -> Self {
        Self { game: Kick::new(Mode::Endless, seed), best: 0, has_aimed: false, is_counted: true }
    }

    /// Whether a kick or its celebration is under way.
    pub fn is_lively(&self) -> bool {
        self.game.flight.is_some() || self.game.latest().is_some_and(|(_, age)| age < CELEBRATION)
    }

    pub fn is_over(&self) -> bool {
        self.game.is_decided() && !self.is_lively()
    }

    /// Whether time changes anything. For `is_calm` players the waiting ball does not turn.
    pub fn is_moving(&self, is_calm: bool) -> bool {
        !self.is_over() && (self.is_lively() || self.game.mode == Mode::ShootOut || !is_calm)
    }

    pub(super) fn take(&mut self, input: Input, luck: &mut Dice, best: u32) {
        match input {
            Input::Aim(aim) => {
                self.game.set_aim(aim);
                self.has_aimed = self.game.can_kick();
            }
            Input::Kick => {
                self.game.kick();
                self.has_aimed = false;
            }
            Input::Begin(mode) => {
                let game = Kick::new(mode, luck.seed());
                *self = Self { game, best, has_aimed: false, is_counted: mode == Mode::Endless };
            }
        }
    }

    pub(super) fn step(&mut self, is_calm: bool) {
        if self.is_moving(is_calm) {
            self.game.step();
        }
    }

    /// A shoot-out's goals so far, given only once.
    pub(super) fn take_result(&mut self) -> Option<u32> {
        (!std::mem::replace(&mut self.is_counted, true)).then(|| self.game.goals())
    }
}
