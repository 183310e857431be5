//! A lawn that several players look at: a match, or one player's level for its watchers.
//!
//! It is a game and its log of orders. Everyone who looks has a copy of their own, which follows the log, and so does
//! any other server. No thread runs a match: whoever looks first brings it up to the clock, so neither side can hold
//! it back.

use std::sync::{Arc, Mutex, MutexGuard};

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Act, Company, Phrase, Signal, lock};
use crate::battle::{Chair, Order, Refusal};
use crate::content::Time;
use crate::matches::{Match, Tail};
use crate::player::Now;

const TICK: TimeDelta = TimeDelta::milliseconds(Time::TICK.0 as i64);
/// How long a player may be away from a versus match before they forfeit it.
pub const GRACE: Time = Time::secs(15);
/// A level that nobody watches is followed in stretches this long, which costs less than tick by tick.
const MOST_UNSEEN: Time = Time::secs(10);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId {
    pub(super) server: String,
    number: u64,
}

/// What moves a table's game on.
enum Keeper {
    Clock,
    /// The one whose level it is, with what they have played since anyone looked.
    Player(Tail),
    /// It is a copy, with the acts that have yet to be sent there, and the count of the orders before its own log.
    OtherServer {
        acts: Vec<(Chair, Act)>,
        before: usize,
    },
}

pub(super) struct State {
    id: TableId,
    pub game: Match,
    pub company: Company,
    keeper: Keeper,
    pub ticked_at: Now,
    /// Its players have left.
    pub is_closed: bool,
}

/// How a table has gone on, from some order of its log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Update {
    pub from: usize,
    pub tail: Tail,
    company: Company,
    is_closed: bool,
}

impl State {
    pub fn catch_up(&mut self, now: Now) {
        let is_pair = self.game.battle().is_for_two();
        self.ticked_at = self.ticked_at.min(now);
        if let Keeper::Player(tail) = &mut self.keeper {
            follow_to_the_end(&mut self.game, tail);
        }
        if !matches!(self.keeper, Keeper::Clock) || self.is_closed {
            return;
        } else if self.company.is_paused() {
            self.ticked_at = now;
        }
        while now - self.ticked_at >= TICK && self.game.battle().outcome().is_none() {
            self.ticked_at += TICK;
            let time = self.game.battle().now() + Time::TICK;
            for sitter in self.company.sitters.iter().filter(|_| !is_pair) {
                if sitter.away_since.is_some_and(|since| time - since >= GRACE) {
                    // Refused only if the other side has just forfeited.
                    self.game.order(sitter.chair, Order::GiveUp).ok();
                }
            }
            self.game.tick();
        }
        self.game.take_events();
    }

    fn act(&mut self, chair: Chair, act: Act) -> Result<(), Refusal> {
        let is_pair = self.game.battle().is_for_two();
        if let Keeper::OtherServer { acts, .. } = &mut self.keeper {
            acts.push((chair, act));
            return Ok(());
        }
        match act {
            Act::Order(order) => self.game.order(chair, order)?,
            Act::WantPause(_) if !is_pair => return Ok(()),
            Act::Signal(Signal::Say(Phrase::NeedSun)) => self.game.ask_for_sun(chair),
            Act::Away if is_pair => self.game.stand_in(chair),
            Act::Back => self.game.dismiss_bot(chair),
            _ => {}
        }
        self.company.note(chair, act, self.game.battle().now());
        // Each of a pair has the level saved, to go on with beside the built-in player.
        self.is_closed |= is_pair && self.company.present().count() == 0;
        Ok(())
    }

    fn follow(&mut self, mut tail: Tail, now: Now) {
        if tail.until > self.game.battle().now() {
            self.ticked_at = now;
        }
        follow_to_the_end(&mut self.game, &mut tail);
    }
}

/// The events are dropped, since whoever looks has their own copy raise them.
fn follow_to_the_end(game: &mut Match, tail: &mut Tail) {
    while game.follow(tail) {}
    game.take_events();
}

#[derive(Clone)]
pub struct Table(Arc<Mutex<State>>);

impl Table {
    fn new(game: Match, company: Company, keeper: Keeper, ticked_at: Now) -> Self {
        let id = TableId { server: String::new(), number: rand::random() };
        Self(Arc::new(Mutex::new(State { id, game, company, keeper, ticked_at, is_closed: false })))
    }

    pub fn for_match(mut game: Match, company: Company, now: Now) -> Self {
        game.sit(true);
        Self::new(game, company, Keeper::Clock, now)
    }

    pub fn for_watchers(game: &Match, now: Now) -> Self {
        Self::new(game.clone(), Company::default(), Keeper::Player(Tail::default()), now)
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0)
    }

    pub fn id(&self) -> TableId {
        self.state().id.clone()
    }

    pub(super) fn settle_at(&self, server: &str) -> TableId {
        self.state().id.server = server.into();
        self.id()
    }

    /// Shows watchers how a level has gone on.
    pub fn publish(&self, game: &Match, now: Now) {
        let mut state = self.state();
        let (tail, followed) = (game.tail_from(state.game.orders_given()), state.game.battle().now());
        let Keeper::Player(published) = &mut state.keeper else { return };
        let until = tail.until;
        if until > std::mem::replace(published, tail).until {
            state.ticked_at = now;
        }
        if until - followed >= MOST_UNSEEN {
            state.catch_up(now);
        }
    }

    pub fn close(&self) {
        self.state().is_closed = true;
    }

    pub fn is_over(&self, now: Now) -> bool {
        let mut state = self.state();
        state.catch_up(now);
        state.is_closed || state.game.battle().outcome().is_some()
    }

    /// On a copy it only sends the act on, and an order that has come too late is then dropped.
    pub fn act(&self, chair: Chair, act: Act) -> Result<(), Refusal> {
        self.state().act(chair, act)
    }
}

/// Between servers.
impl Table {
    pub(super) fn copy_of(id: TableId, mut game: Match, update: Update, now: Now) -> Self {
        game.sit(true);
        let table = Self::new(
            game,
            update.company,
            Keeper::OtherServer { acts: Vec::new(), before: update.from },
            now,
        );
        table.state().id = id;
        table
    }

    /// The whole game, and the update that goes with it.
    pub(super) fn snapshot(&self, now: Now) -> (Match, Update) {
        let mut state = self.state();
        state.catch_up(now);
        (state.game.clone(), state.update_from(usize::MAX))
    }

    pub(super) fn update_from(&self, order: usize, now: Now) -> Update {
        let mut state = self.state();
        state.catch_up(now);
        state.update_from(order)
    }

    /// Takes in an update, unless one before it was missed.
    pub(super) fn take_update(&self, Update { from, mut tail, company, is_closed }: Update, now: Now) {
        let Some(known) = self.orders_copied().and_then(|copied| copied.checked_sub(from)) else { return };
        tail.orders.drain(..known.min(tail.orders.len()));
        let mut state = self.state();
        state.follow(tail, now);
        (state.company, state.is_closed) = (company, is_closed);
    }

    /// How far along its original's log a copy is.
    pub(super) fn orders_copied(&self) -> Option<usize> {
        let state = self.state();
        if let Keeper::OtherServer { before, .. } = state.keeper {
            Some(before + state.game.orders_given())
        } else {
            None
        }
    }

    pub(super) fn take_acts(&self) -> Vec<(Chair, Act)> {
        if let Keeper::OtherServer { acts, .. } = &mut self.state().keeper {
            std::mem::take(acts)
        } else {
            Vec::new()
        }
    }

    /// Whether anyone has it but the hall.
    pub(super) fn is_looked_at(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// Runs a copy by the clock from now on, in place of an original that is gone.
    pub(super) fn take_charge(&self, now: Now) {
        let mut state = self.state();
        (state.keeper, state.ticked_at) = (Keeper::Clock, now);
    }
}

impl State {
    fn update_from(&self, order: usize) -> Update {
        let from = order.min(self.game.orders_given());
        Update {
            from,
            tail: self.game.tail_from(from),
            company: self.company.clone(),
            is_closed: self.is_closed,
        }
    }
}
