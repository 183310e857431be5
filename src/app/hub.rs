//! What the players of one server share: who is online, their challenges and their matches.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::TimeDelta;

use super::Error;
use super::table::Table;
use crate::content::Side;
use crate::player::{AccountId, Now, Username};

/// At most this many messages and challenges from an account in this long.
const RATE: (usize, TimeDelta) = (5, TimeDelta::seconds(30));
const CHALLENGE_LIFE: TimeDelta = TimeDelta::seconds(60);

/// A player online, as others see them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presence {
    pub id: AccountId,
    pub username: Username,
    pub nickname: String,
    pub avatar: Option<crate::content::PlantId>,
    pub activity: String,
    pub is_playing: bool,
    pub is_watchable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub from: Presence,
    pub to: Presence,
    /// The challenger's.
    pub side: Side,
    made_at: Now,
}

pub(super) struct Seat {
    pub presence: Presence,
    pub blocked: BTreeSet<AccountId>,
    pub table: Option<Table>,
}

/// Something for a player to take up when they next look.
pub(super) enum Post {
    Mail,
    Notice(String),
    Match,
}

#[derive(Default)]
pub(super) struct Hall {
    pub seats: HashMap<AccountId, Seat>,
    pub post: Vec<(AccountId, Post)>,
    challenges: Vec<Challenge>,
    /// Each player's match, which outlasts a dropped link.
    pub matches: HashMap<AccountId, (Side, Table)>,
    pub tryouts: super::editing::Turns,
    sent: HashMap<AccountId, VecDeque<Now>>,
}

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<Hall>>);

impl Hub {
    /// One player's panic must not shut the others out.
    pub(super) fn hall(&self) -> MutexGuard<'_, Hall> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Hall {
    pub fn seat_of(&self, username: &Username) -> Result<&Seat, Error> {
        self.seats
            .values()
            .find(|seat| seat.presence.username == *username)
            .ok_or_else(|| Error::Offline(username.clone()))
    }

    pub fn leave(&mut self, id: AccountId) {
        self.seats.remove(&id);
        self.post.retain(|(to, _)| *to != id);
        self.withdraw(id);
    }

    pub fn notify(&mut self, to: AccountId, post: Post) {
        if self.seats.contains_key(&to) {
            self.post.push((to, post));
        }
    }

    /// Counts a message or a challenge, unless it would be one too many.
    pub fn spend_turn(&mut self, id: AccountId, now: Now) -> Result<(), Error> {
        self.sent.retain(|_, times| {
            times.retain(|&time| time <= now && now - time < RATE.1);
            !times.is_empty()
        });
        let times = self.sent.entry(id).or_default();
        if times.len() >= RATE.0 {
            return Err(Error::TooFast((times[0] + RATE.1 - now).num_seconds() + 1));
        }
        times.push_back(now);
        Ok(())
    }

    /// The challenge that a player has made or been made.
    pub fn challenge_of(&self, id: AccountId, now: Now) -> Option<&Challenge> {
        self.challenges
            .iter()
            .find(|it| (it.from.id == id || it.to.id == id) && now - it.made_at < CHALLENGE_LIFE)
    }

    pub fn withdraw(&mut self, id: AccountId) -> Option<Challenge> {
        self.challenges.extract_if(.., |it| it.from.id == id || it.to.id == id).last()
    }

    pub fn challenge(
        &mut self,
        from: Presence,
        username: &Username,
        side: Side,
        now: Now,
    ) -> Result<(), Error> {
        let seat = self.seat_of(username)?;
        let to = seat.presence.clone();
        if seat.blocked.contains(&from.id) {
            return Err(Error::BlockedBy(to.username));
        } else if to.is_playing || self.challenge_of(to.id, now).is_some() {
            return Err(Error::Busy(to.username));
        }
        self.spend_turn(from.id, now)?;
        self.withdraw(from.id);
        self.withdraw(to.id);
        let notice = format!(
            "{} challenges you to versus; you would be the {}. Accept in the Game Center.",
            from.username,
            side.other()
        );
        self.notify(to.id, Post::Notice(notice));
        self.challenges.push(Challenge { from, to, side, made_at: now });
        Ok(())
    }
}
