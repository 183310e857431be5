//! Playing a game's orders again: to film it, to check its replay, and to take it over.

use std::iter::Peekable;
use std::slice;

use chrono::NaiveDate;

use super::card::Facts;
use super::frame::capture;
use super::names::Names;
use super::track::Frame;
use super::{Recording, ReplayError, clock_time};
use crate::battle::{MAX_COMPOST, Refusal};
use crate::content::{LevelId, Named, Time, yaml};
use crate::matches::{Logged, Match, Mode, Replay};
use crate::player::Scoring;

/// Orders take work that leaves no mark on a track, so they have limits of their own.
const MOST_ORDERS: usize = 40_000;
const MOST_IN_A_TICK: usize = 2000;

pub(super) struct Rerun<'a> {
    pub game: Match,
    pub names: Names,
    orders: Peekable<slice::Iter<'a, Logged>>,
    scoring: Option<Scoring>,
    has_started: bool,
}

impl<'a> Rerun<'a> {
    pub fn new(game: Match, orders: &'a [Logged], day: Option<NaiveDate>) -> Self {
        let (orders, scoring) = (orders.iter().peekable(), day.map(Scoring::on));
        Self { game, names: Names::default(), orders, scoring, has_started: false }
    }

    pub fn is_over(&self) -> bool {
        self.game.battle().outcome().is_some()
    }

    fn points(&self) -> Option<u32> {
        self.scoring.as_ref().map(Scoring::total)
    }

    /// A frame is the lawn after a tick, and after the orders that were given before the next.
    pub fn next_frame(&mut self) -> Result<Frame, Refusal> {
        if std::mem::replace(&mut self.has_started, true) {
            self.game.tick();
        }
        let now = self.game.battle().now();
        while let Some(logged) = self.orders.next_if(|logged| logged.at <= now) {
            self.game.order(logged.chair, logged.order)?;
        }
        let (events, battle) = (self.game.take_events(), self.game.battle());
        if let Some(scoring) = &mut self.scoring {
            events.iter().for_each(|event| drop(scoring.observe(event, battle)));
        }
        Ok(capture(&battle.view(), &events, self.points().unwrap_or(0), &mut self.names))
    }
}

/// A replay whose orders give the game that it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// What its reader should know besides, a sentence each.
    pub notes: Vec<String>,
    pub is_won: bool,
}

impl Checked {
    pub fn lines(self) -> Vec<String> {
        let result = format!("Result: {}", if self.is_won { "won" } else { "lost" });
        self.notes.into_iter().chain([result]).collect()
    }
}

impl Recording {
    /// Under other rules or another pack, that is the likely cause of any mismatch.
    fn mismatch(&self, what: impl Into<String>) -> ReplayError {
        self.card.difference().map_or_else(|| ReplayError::Tampered(what.into()), ReplayError::Differs)
    }

    fn read_orders(&self) -> Result<Replay, ReplayError> {
        if self.orders.is_empty() {
            return Err(ReplayError::NoOrders);
        }
        let replay: Replay =
            yaml::parse(&self.orders).map_err(|_| self.mismatch("its orders cannot be read"))?;
        let (setup, mut ticks) = (&replay.setup, replay.orders.chunk_by(|one, next| next.at <= one.at));
        if replay.orders.len() > MOST_ORDERS || ticks.any(|orders| orders.len() > MOST_IN_A_TICK) {
            return Err(ReplayError::TooLarge("it holds too many orders to play again"));
        }
        let is_sound = setup.level.is_sound() && setup.compost <= MAX_COMPOST && setup.chosen.len() <= 100;
        if is_sound && replay.orders.is_sorted_by_key(|logged| logged.at) {
            Ok(replay)
        } else {
            Err(self.mismatch("its level or its orders are impossible"))
        }
    }

    /// Plays the orders as far as some time, and makes sure of each frame on the way.
    fn rerun<'a>(&self, replay: &'a Replay, until: Time) -> Result<Rerun<'a>, ReplayError> {
        let mut rerun =
            Rerun::new(Match::new(Mode::TakenOver, replay.setup.clone()), &replay.orders, self.card.day);
        let mut track = self.rewound();
        for tick in 0..=until.0 / Time::TICK.0 {
            let at = || clock_time(Time::TICK * tick);
            let refused = |_| self.mismatch(format!("an order at {} could not have been given", at()));
            let frame = rerun.next_frame().map_err(refused)?;
            track.advance()?;
            if frame != track.frame || rerun.game.battle().now() != Time::TICK * tick {
                return Err(self.mismatch(format!("its orders do not give what it shows at {}", at())));
            }
        }
        Ok(rerun)
    }

    /// Plays every order again, and makes sure that they give this very game.
    pub fn verify(&self) -> Result<Checked, ReplayError> {
        let (replay, card) = (self.read_orders()?, &self.card);
        let mut rerun = self.rerun(&replay, self.end())?;
        let battle = rerun.game.battle();
        let facts = Facts::of(&battle.view(), card.side(), rerun.points(), battle.cheated());
        let level = battle.level();
        let is_own_side = if card.versus { level.horde.is_some() } else { card.side() == level.solo_side() };
        if !rerun.is_over() || rerun.orders.next().is_some() {
            return Err(self.mismatch("its orders do not end where it does"));
        } else if facts != card.game || !is_own_side || card.from != Time::ZERO {
            return Err(self.mismatch("its heading does not tell what its orders give"));
        } else if rerun.names.text() != self.names {
            return Err(self.mismatch("it shows other units than its orders give"));
        }
        let named = card.level.as_ref().map(|key| LevelId::all().find(|id| id.name() == &**key));
        let is_changed = named.is_some_and(|id| id.is_none_or(|id| *id.level() != *replay.setup.level));
        let notes = [
            card.difference().map(|other| format!("It was recorded under {other}, but plays out the same.")),
            is_changed.then(|| format!("Its level is not {} as this version has it.", card.title)),
            facts.cheated.then(|| "A cheat was used.".into()),
            facts.points.map(|points| format!("Meowpoints: {points}")),
        ];
        Ok(Checked { notes: notes.into_iter().flatten().collect(), is_won: facts.won })
    }

    /// The game as it stood at some moment, to play on from. It drops no loot, since it pays nothing.
    pub fn take_over(&self, at: Time) -> Result<Match, ReplayError> {
        let mut replay = self.read_orders()?;
        let rerun = self.rerun(&replay, at.min(self.end()))?;
        if rerun.is_over() {
            return Err(ReplayError::Over);
        }
        let (until, given) = (rerun.game.battle().now(), replay.orders.len() - rerun.orders.len());
        replay.orders.truncate(given);
        replay.setup.loot = false;
        Match::played(Mode::TakenOver, Replay { until, ..replay })
            .map_err(|_| self.mismatch("an order could not have been given"))
    }
}
