//! A lawn that several players look at: a versus match, or a copy of one player's level for watchers.
//!
//! No thread runs a match. Whoever looks at it first brings it up to the clock, so neither side can hold it back.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chrono::TimeDelta;

use crate::battle::{Battle, Event, Order, Refusal, Side};
use crate::bot::Bot;
use crate::content::Time;
use crate::player::Now;

const TICK: TimeDelta = TimeDelta::milliseconds(Time::TICK.0 as i64);
/// How long a player may be away from a match before they forfeit it.
const GRACE: TimeDelta = TimeDelta::seconds(15);
/// How far the copy of a level may fall behind while no one is watching.
const UNWATCHED_LAG: Time = Time::secs(1);
const EVENTS_KEPT: usize = 2048;

struct Referee {
    bot: Option<(Side, Bot)>,
    /// Who is away, and since when.
    away: Vec<(Side, Now)>,
}

struct State {
    battle: Battle,
    events: VecDeque<Event>,
    /// How many events there have been, and how many changes.
    told: usize,
    version: u64,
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
        self.version += 1;
    }

    fn collect_events(&mut self) {
        let events: Vec<Event> = self.battle.take_events().collect();
        self.tell(events);
    }

    fn catch_up(&mut self, now: Now) {
        self.ticked_at = self.ticked_at.min(now);
        while let Some(referee) =
            self.referee.as_mut().filter(|_| now - self.ticked_at >= TICK && self.battle.outcome().is_none())
        {
            self.ticked_at += TICK;
            let forfeits = referee
                .away
                .iter()
                .filter(|(_, since)| self.ticked_at - *since >= GRACE)
                .map(|&(side, _)| (side, Order::GiveUp));
            let moves =
                referee.bot.as_mut().and_then(|(side, bot)| Some((*side, bot.next_order(&self.battle)?)));
            for (side, order) in forfeits.chain(moves) {
                // A refusal changes nothing, and these orders have no one to be told of it.
                self.battle.apply(side, order).ok();
            }
            self.battle.tick();
            self.collect_events();
        }
    }
}

#[derive(Clone)]
pub(super) struct Table(Arc<Mutex<State>>);

impl Table {
    fn new(battle: Battle, referee: Option<Referee>, ticked_at: Now) -> Self {
        let state = State {
            battle,
            events: VecDeque::new(),
            told: 0,
            version: 0,
            ticked_at,
            referee,
            is_closed: false,
        };
        Self(Arc::new(Mutex::new(state)))
    }

    /// A match, with the built-in player on one side if it is named.
    pub fn for_match(battle: Battle, bot: Option<Side>, now: Now) -> Self {
        Self::new(
            battle,
            Some(Referee { bot: bot.map(|side| (side, Bot::new(side))), away: Vec::new() }),
            now,
        )
    }

    pub fn for_watchers(battle: Battle) -> Self {
        Self::new(battle, None, Now::default())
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
        let is_stale = battle.now() - state.battle.now() >= UNWATCHED_LAG
            || events.iter().any(|event| matches!(event, Event::Planted { .. } | Event::Plucked { .. }));
        if is_watched || is_stale {
            if state.battle.now() != battle.now() {
                state.ticked_at = now;
            }
            state.battle.clone_from(battle);
            state.tell(events.iter().copied().filter(|_| is_watched));
        }
    }

    pub fn close(&self) {
        self.state().is_closed = true;
    }

    pub fn is_over(&self, now: Now) -> bool {
        let mut state = self.state();
        state.catch_up(now);
        state.is_closed || state.battle.outcome().is_some()
    }

    /// Starts following it from now, with a copy of its battle. A player names their side, and so is back.
    pub fn tap(&self, side: Option<Side>) -> (Tap, Battle) {
        let mut state = self.state();
        state.referee.iter_mut().for_each(|referee| referee.away.retain(|(away, _)| Some(*away) != side));
        (
            Tap {
                table: self.clone(),
                heard: state.told,
                version: state.version,
                since_tick: Duration::ZERO,
            },
            state.battle.clone(),
        )
    }
}

/// One player's view of a table.
pub(super) struct Tap {
    pub table: Table,
    heard: usize,
    version: u64,
    since_tick: Duration,
}

impl Tap {
    /// Brings a copy of the battle up to date, and gives the events since the last time.
    pub fn pull(&mut self, copy: &mut Battle, now: Now) -> Vec<Event> {
        let mut state = self.table.state();
        state.catch_up(now);
        self.since_tick = (now - state.ticked_at).to_std().unwrap_or_default();
        if std::mem::replace(&mut self.version, state.version) != state.version {
            copy.clone_from(&state.battle);
        }
        let new = state.told - std::mem::replace(&mut self.heard, state.told);
        state.events.iter().skip(state.events.len().saturating_sub(new)).copied().collect()
    }

    pub fn since_tick(&self) -> Duration {
        self.since_tick
    }

    pub fn apply(&self, side: Side, order: Order) -> Result<(), Refusal> {
        let mut state = self.table.state();
        state.battle.apply(side, order).map(|()| state.collect_events())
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
