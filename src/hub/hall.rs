//! Who is online, their challenges and their matches. It changes only by [`Word`]s, which other servers hear too.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Act, Table, TableId};
use crate::battle::{Chair, Kit};
use crate::content::{LevelId, PlantId, Side};
use crate::player::{AccountId, Now, Username};

/// At most this many messages and challenges from an account in this long.
const RATE: (usize, TimeDelta) = (5, TimeDelta::seconds(30));
const CHALLENGE_LIFE: TimeDelta = TimeDelta::seconds(60);
/// Of one that has been accepted by a partner, who is choosing seeds.
const CHOOSING_TIME: TimeDelta = TimeDelta::seconds(300);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rebuff {
    #[error("{0} is not online.")]
    Offline(Username),
    #[error("{0} is busy with a level or another challenge.")]
    Busy(Username),
    #[error("{0} is not taking messages or challenges from you.")]
    BlockedBy(Username),
    #[error("you are sending too fast; wait {0} seconds.")]
    TooFast(i64),
}

/// A player online, as others see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub id: AccountId,
    pub username: Username,
    pub nickname: String,
    pub avatar: Option<PlantId>,
    pub activity: String,
    pub is_playing: bool,
    pub is_watchable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Terms {
    /// With the challenger's side.
    Versus(Side),
    /// With what the challenger brings.
    Coop(LevelId, Kit),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub from: Presence,
    pub to: Presence,
    pub terms: Terms,
    /// The partner is choosing seeds.
    pub is_accepted: bool,
    until: Now,
}

impl Challenge {
    pub fn accepted(self, now: Now) -> Self {
        Self { is_accepted: true, until: now + CHOOSING_TIME, ..self }
    }

    fn concerns(&self, id: AccountId) -> bool {
        self.from.id == id || self.to.id == id
    }

    fn notice(&self) -> String {
        let from = &self.from.username;
        match &self.terms {
            Terms::Versus(side) => {
                format!(
                    "{from} challenges you to versus; you would be the {}. Accept in the Game Center.",
                    side.other()
                )
            }
            Terms::Coop(level, _) => {
                format!("{from} asks you to play {} together. Accept in the Game Center.", level.title())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub presence: Presence,
    pub blocked: BTreeSet<AccountId>,
    pub table: Option<TableId>,
    /// Tells a visit from the one that took it over.
    pub visit: u64,
}

/// Something for a player to take up when they next look.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Post {
    Mail,
    Notice(String),
    Match,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Word {
    Seat(Seat),
    Leave {
        id: AccountId,
        visit: u64,
    },
    Post(AccountId, Post),
    /// It takes the place of any other that its players have.
    Challenge(Box<Challenge>),
    Withdraw(AccountId),
    Match(AccountId, Chair, TableId),
}

#[derive(Default)]
pub struct Hall {
    /// This one's name. A server that is on its own needs none.
    pub(super) server: String,
    /// Each with its server.
    pub(super) seats: HashMap<AccountId, (Seat, String)>,
    post: HashMap<AccountId, Vec<Post>>,
    challenges: Vec<Challenge>,
    /// Each player's match, which outlasts a dropped link.
    pub(super) matches: HashMap<AccountId, (Chair, TableId)>,
    /// This server's own, and copies of those that are followed from here.
    pub(super) tables: HashMap<TableId, Table>,
    sent: HashMap<AccountId, VecDeque<Now>>,
    /// What other servers have yet to be told, if there are any.
    pub(super) unrelayed: Option<Vec<Word>>,
    /// The right to run a tryout here. It is handed on in the order that it was asked for.
    pub tryouts: Arc<tokio::sync::Mutex<()>>,
}

impl Hall {
    pub fn tell(&mut self, word: Word) {
        self.unrelayed.iter_mut().for_each(|unrelayed| unrelayed.push(word.clone()));
        self.hear(word, &self.server.clone());
    }

    pub(super) fn hear(&mut self, word: Word, from: &str) {
        match word {
            Word::Seat(seat) => _ = self.seats.insert(seat.presence.id, (seat, from.into())),
            Word::Leave { id, visit } if self.seat(id).is_some_and(|seat| seat.visit == visit) => {
                self.unseat(id)
            }
            Word::Post(to, post) if self.seats.get(&to).is_some_and(|seat| seat.1 == self.server) => {
                self.post.entry(to).or_default().push(post);
            }
            Word::Leave { .. } | Word::Post(..) => {}
            Word::Challenge(new) => {
                self.challenges.retain(|old| !old.concerns(new.from.id) && !old.concerns(new.to.id));
                self.challenges.push(*new);
            }
            Word::Withdraw(id) => self.challenges.retain(|challenge| !challenge.concerns(id)),
            Word::Match(id, chair, table) => _ = self.matches.insert(id, (chair, table)),
        }
    }

    pub(super) fn unseat(&mut self, id: AccountId) {
        self.seats.remove(&id);
        self.post.remove(&id);
        self.challenges.retain(|challenge| !challenge.concerns(id));
        if let Some((chair, table)) = self.matches.get(&id).filter(|it| it.1.server == self.server) {
            self.tables.get(table).map(|table| table.act(*chair, Act::Away));
        }
    }

    pub fn seat(&self, id: AccountId) -> Option<&Seat> {
        self.seats.get(&id).map(|seat| &seat.0)
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.values().map(|seat| &seat.0)
    }

    pub fn seat_of(&self, username: &Username) -> Result<&Seat, Rebuff> {
        self.seats()
            .find(|seat| seat.presence.username == *username)
            .ok_or_else(|| Rebuff::Offline(username.clone()))
    }

    pub fn take_post(&mut self, id: AccountId) -> Vec<Post> {
        self.post.remove(&id).unwrap_or_default()
    }

    /// Lets others find a table, and its players come back to it.
    pub fn open(&mut self, table: &Table, players: &[(AccountId, Chair)], now: Now) {
        self.tables.retain(|_, table| !table.is_over(now));
        self.matches.retain(|_, (_, table)| table.server != self.server || self.tables.contains_key(table));
        let id = table.settle_at(&self.server);
        self.tables.insert(id.clone(), table.clone());
        players.iter().for_each(|&(player, chair)| self.tell(Word::Match(player, chair, id.clone())));
    }

    pub fn match_of(&self, id: AccountId) -> Option<(Chair, TableId)> {
        self.matches.get(&id).cloned()
    }

    /// Counts a message or a challenge, unless it would be one too many.
    pub fn spend_turn(&mut self, id: AccountId, now: Now) -> Result<(), Rebuff> {
        self.sent.retain(|_, times| {
            times.retain(|&time| time <= now && now - time < RATE.1);
            !times.is_empty()
        });
        let times = self.sent.entry(id).or_default();
        if times.len() >= RATE.0 {
            return Err(Rebuff::TooFast((times[0] + RATE.1 - now).num_seconds() + 1));
        }
        times.push_back(now);
        Ok(())
    }

    /// The challenge that a player has made or been made.
    pub fn challenge_of(&self, id: AccountId, now: Now) -> Option<&Challenge> {
        self.challenges.iter().find(|challenge| challenge.concerns(id) && now < challenge.until)
    }

    /// A player who is free to be challenged by another.
    pub fn opponent(&self, of: AccountId, username: &Username, now: Now) -> Result<Presence, Rebuff> {
        let Seat { presence, blocked, .. } = self.seat_of(username)?;
        if blocked.contains(&of) {
            Err(Rebuff::BlockedBy(presence.username.clone()))
        } else if presence.is_playing || self.challenge_of(presence.id, now).is_some() {
            Err(Rebuff::Busy(presence.username.clone()))
        } else {
            Ok(presence.clone())
        }
    }

    pub fn challenge(
        &mut self,
        from: Presence,
        username: &Username,
        terms: Terms,
        now: Now,
    ) -> Result<(), Rebuff> {
        let to = self.opponent(from.id, username, now)?;
        self.spend_turn(from.id, now)?;
        let challenge = Challenge { from, to, terms, is_accepted: false, until: now + CHALLENGE_LIFE };
        let notice = Word::Post(challenge.to.id, Post::Notice(challenge.notice()));
        self.tell(Word::Challenge(challenge.into()));
        self.tell(notice);
        Ok(())
    }
}
