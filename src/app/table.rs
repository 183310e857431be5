//! A lawn that several players look at: a versus match, or a view of one player's level for watchers.
//!
//! No thread runs a match. Whoever looks at it first brings it up to the clock, so neither side can hold it back.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chrono::TimeDelta;

use crate::battle::{Battle, Event, Order, Refusal, View};
use crate::content::{Side, Time};
use crate::matches::Match;
use crate::player::Now;

const TICK: TimeDelta = TimeDelta::milliseconds(Time::TICK.0 as i64);
/// How long a player may be away from a match before they forfeit it.
const GRACE: TimeDelta = TimeDelta::seconds(15);
/// How far the view of a level may fall behind while no one is watching.
const UNWATCHED_LAG: Time = Time::secs(1);
const EVENTS_KEPT: usize = 2048;

struct Referee {
    game: Match,
    /// Who is away, and since when.
    away: Vec<(Side, Now)>,
}

struct State {
    view: Arc<View>,
    events: VecDeque<Event>,
    /// How many events there have been.
    told: usize,
    ticked_at: Now,
    referee: Option<Referee>,
    /// Its player has left the level.
    is_closed: bool,
}

impl State {
    fn tell(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            if self.events.len() == EVENTS_KEPT {
                self.events.pop_front();
            }
            self.events.push_back(event);
            self.told += 1;
        }
    }

    /// Takes in what has just changed in a match.
    fn look_again(&mut self) {
        if let Some(Referee { game, .. }) = &mut self.referee {
            self.view = Arc::new(game.battle().view());
            let events = game.take_events();
            self.tell(events);
        }
    }

    fn catch_up(&mut self, now: Now) {
        self.ticked_at = self.ticked_at.min(now);
        let (Some(Referee { game, away }), before) = (&mut self.referee, self.ticked_at) else { return };
        while now - self.ticked_at >= TICK && game.battle().outcome().is_none() {
            self.ticked_at += TICK;
            for &(side, _) in away.iter().filter(|(_, since)| self.ticked_at - *since >= GRACE) {
                // Refused only if the other side has just forfeited.
                game.order(side, Order::GiveUp).ok();
            }
            game.tick();
        }
        if self.ticked_at != before {
            self.look_again();
        }
    }
}

#[derive(Clone)]
pub(super) struct Table(Arc<Mutex<State>>);

impl Table {
    fn new(view: View, referee: Option<Referee>, ticked_at: Now) -> Self {
        let state = State {
            view: Arc::new(view),
            events: VecDeque::new(),
            told: 0,
            ticked_at,
            referee,
            is_closed: false,
        };
        Self(Arc::new(Mutex::new(state)))
    }

    pub fn for_match(game: Match, now: Now) -> Self {
        Self::new(game.battle().view(), Some(Referee { game, away: Vec::new() }), now)
    }

    pub fn for_watchers(view: View) -> Self {
        Self::new(view, None, Now::default())
    }

    /// One player's panic must not end the game of the others at the table.
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Shows watchers a level as it now is. With none, it keeps only fresh enough for a newcomer's first look.
    pub fn publish(&self, battle: &Battle, events: &[Event], now: Now) {
        // The player holds it, and so does the hub.
        let is_watched = Arc::strong_count(&self.0) > 2;
        let mut state = self.state();
        let is_stale = battle.now() - state.view.now >= UNWATCHED_LAG
            || events.iter().any(|event| matches!(event, Event::Planted { .. } | Event::Plucked { .. }));
        if is_watched || is_stale {
            if state.view.now != battle.now() {
                state.ticked_at = now;
            }
            state.view = Arc::new(battle.view());
            state.tell(events.iter().copied().filter(|_| is_watched));
        }
    }

    pub fn close(&self) {
        self.state().is_closed = true;
    }

    pub fn is_over(&self, now: Now) -> bool {
        let mut state = self.state();
        state.catch_up(now);
        state.is_closed || state.view.outcome.is_some()
    }

    /// Starts following it from now. A player names their side, and so is back.
    pub fn tap(&self, side: Option<Side>) -> Tap {
        let mut state = self.state();
        state.referee.iter_mut().for_each(|referee| referee.away.retain(|(away, _)| Some(*away) != side));
        Tap { table: self.clone(), view: state.view.clone(), heard: state.told, since_tick: Duration::ZERO }
    }
}

/// One player's view of a table.
pub(super) struct Tap {
    pub table: Table,
    pub view: Arc<View>,
    heard: usize,
    since_tick: Duration,
}

impl Tap {
    /// Brings the view up to date, and gives the events since the last time.
    pub fn pull(&mut self, now: Now) -> Vec<Event> {
        let mut state = self.table.state();
        state.catch_up(now);
        self.since_tick = (now - state.ticked_at).to_std().unwrap_or_default();
        self.view = state.view.clone();
        let new = state.told - std::mem::replace(&mut self.heard, state.told);
        state.events.iter().skip(state.events.len().saturating_sub(new)).copied().collect()
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.since_tick.div_duration_f32(crate::matches::TICK).min(1.0)
    }

    pub fn game(&self) -> Option<Match> {
        self.table.state().referee.as_ref().map(|referee| referee.game.clone())
    }

    pub fn check(&self, side: Side, order: Order) -> Result<(), Refusal> {
        self.table
            .state()
            .referee
            .as_ref()
            .map_or(Err(Refusal::Over), |it| it.game.battle().check(side, order))
    }

    pub fn order(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        let mut state = self.table.state();
        state.referee.as_mut().map_or(Err(Refusal::Over), |it| it.game.order(side, order))?;
        state.look_again();
        self.view = state.view.clone();
        Ok(())
    }

    /// Starts the time of grace, and says so.
    pub fn step_away(&self, side: Side, now: Now) -> String {
        self.table.state().referee.iter_mut().for_each(|referee| referee.away.push((side, now)));
        format!(
            "The match goes on: you forfeit it unless you are back, with \"resume level\", in {} seconds.",
            GRACE.num_seconds()
        )
    }
}
