//! The Game Center: who is online, watching, messages and versus.

use std::sync::Arc;
use std::time::Duration;

use super::hub::{Post, Seat};
use super::table::{Table, Tap};
use super::{App, Challenge, Error, Hub, Output, Play, Presence, Reply, reports};
use crate::battle::{Event, Setup, View};
use crate::bot::Skill;
use crate::command::{Menu, Network};
use crate::content::{LevelId, Side, names};
use crate::matches::{Match, Mode};
use crate::player::{Account, AccountId, Now, Topic, Username};
use crate::store::{Letter, StoreError};

pub const MAX_MESSAGE_CHARS: usize = 200;
pub const HOW_TO_HOST: [&str; 6] = [
    "This game is not hosted. To play with others, start a server:",
    "    lastlawn serve --listen 0.0.0.0:2222",
    "Anyone with an SSH client can then join:",
    "    ssh -p 2222 YOUR-HOST",
    "Visitors can watch, write to and play each other.",
    "Versus against the built-in player works here too: challenge bot",
];
/// How often a player looks for word from others: at rest, and while waiting on an answer or a live lawn.
const AT_REST: Duration = Duration::from_secs(1);
const EXPECTANT: Duration = Duration::from_millis(100);

/// Another player's lawn.
pub struct Watching {
    pub username: Username,
    pub view: Arc<View>,
    tap: Tap,
}

impl Watching {
    pub fn between(&self) -> f32 {
        self.tap.between()
    }
}

/// A place in the hub, which is given up however the game ends.
struct Membership(Hub, AccountId);

impl Drop for Membership {
    fn drop(&mut self) {
        self.0.hall().leave(self.1);
    }
}

#[derive(Default)]
pub(super) struct Center {
    membership: Option<Membership>,
    /// This player's lawn, as watchers see it, and whether it is a match.
    table: Option<(Table, bool)>,
    /// A match against the built-in player, to go back to.
    own_match: Option<(Side, Table)>,
    pub watching: Option<Watching>,
}

impl Center {
    pub fn open_table(&mut self, play: &Play) {
        let table =
            || play.tap().map_or_else(|| Table::for_watchers(play.view().clone()), |tap| tap.table.clone());
        self.table = self.membership.is_some().then(|| (table(), play.is_live()));
    }

    pub fn broadcast(&self, play: &Play, events: &[Event], now: Now) {
        if let (Some((table, false)), Some(battle)) = (&self.table, play.battle()) {
            table.publish(battle, events, now);
        }
    }

    pub fn close_table(&mut self) {
        if let Some((table, false)) = self.table.take() {
            table.close();
        }
    }
}

fn seat_at(side: Side, table: &Table) -> Play {
    Play::at_table(side, table.tap(Some(side)))
}

impl App {
    pub fn is_hosted(&self) -> bool {
        self.options.hub.is_some()
    }

    fn hub(&self) -> Result<Hub, Error> {
        self.options.hub.clone().ok_or(Error::NotHosted)
    }

    pub fn watching(&self) -> Option<&Watching> {
        self.center.watching.as_ref()
    }

    /// Everyone online, in order of username.
    pub fn online(&self) -> Vec<Presence> {
        let seats =
            |hub: &Hub| hub.hall().seats.values().map(|seat| seat.presence.clone()).collect::<Vec<_>>();
        let mut online = self.options.hub.as_ref().map(seats).unwrap_or_default();
        online.sort_by_cached_key(|presence| presence.username.key());
        online
    }

    /// The challenge that this player has made or been made.
    pub fn challenge(&self) -> Option<Challenge> {
        let Membership(hub, id) = self.center.membership.as_ref()?;
        hub.hall().challenge_of(*id, self.now()).cloned()
    }

    fn presence(&self, account: &Account) -> Presence {
        let activity = match (&self.play, &self.center.watching, self.menu()) {
            (Some(play), ..) if play.stake.is_some() => "playing a player's level".into(),
            (Some(play), ..) => {
                format!("playing {}", play.id().map_or("in the sandbox".into(), LevelId::title))
            }
            (_, Some(watching), _) => format!("watching {}", watching.username),
            (_, _, Menu::Editor | Menu::DrawingBoard) => "in the editor".into(),
            (_, _, Menu::Arcade) => "in the arcade".into(),
            (_, _, Menu::Network) => "in the Game Center".into(),
            _ => "in the menus".into(),
        };
        Presence {
            id: account.id,
            username: account.username.clone(),
            nickname: account.nickname.clone(),
            avatar: self.player.avatar,
            activity,
            is_playing: self.play.is_some(),
            is_watchable: self.play.is_some() && self.settings().watchers,
        }
    }

    /// After logging in: takes a seat, fetches the mail, and goes back to a match that is still on.
    pub(super) fn join_center(&mut self) -> Reply {
        let id = self.own_account()?.id;
        self.center.membership = self.options.hub.clone().map(|hub| Membership(hub, id));
        self.fetch_mail()?;
        self.match_to_rejoin().map_or(Ok(()), |play| self.take_to_lawn(play))?;
        self.look_at_center()
    }

    pub(super) fn match_to_rejoin(&self) -> Option<Play> {
        let hosted = self
            .center
            .membership
            .as_ref()
            .and_then(|Membership(hub, id)| hub.hall().matches.get(id).cloned());
        let mut matches = hosted.into_iter().chain(self.center.own_match.clone());
        matches.find(|(_, table)| !table.is_over(self.now())).map(|(side, table)| seat_at(side, &table))
    }

    pub(super) fn next_look_at_center(&self) -> Option<Duration> {
        if self.play.as_ref().is_some_and(Play::is_live)
            || self.center.watching.is_some()
            || self.challenge().is_some()
        {
            Some(EXPECTANT)
        } else {
            self.center.membership.as_ref().map(|_| AT_REST)
        }
    }

    /// Tells the hub what this player is doing, and takes what it has for them.
    pub(super) fn look_at_center(&mut self) -> Reply {
        self.pass_events_on()?;
        self.follow_watched()?;
        let (Some(Membership(hub, id)), Some(account)) = (&self.center.membership, &self.player.account)
        else {
            return Ok(());
        };
        let presence = self.presence(account);
        let table =
            self.center.table.as_ref().filter(|_| presence.is_watchable).map(|(table, _)| table.clone());
        let mut hall = hub.hall();
        hall.seats
            .insert(*id, Seat { presence, blocked: self.player.blocked.keys().copied().collect(), table });
        let post: Vec<Post> = hall.post.extract_if(.., |(to, _)| to == id).map(|(_, post)| post).collect();
        drop(hall);
        post.into_iter().try_for_each(|post| match post {
            Post::Mail => self.fetch_mail(),
            Post::Notice(notice) => {
                self.output.push(Output::Notice(notice));
                Ok(())
            }
            Post::Match => {
                self.match_to_rejoin().map_or(Ok(()), |play| self.leave_level().and(self.take_to_lawn(play)))
            }
        })
    }

    fn follow_watched(&mut self) -> Reply {
        let now = self.now();
        let Some(Watching { view, tap, username }) = &mut self.center.watching else { return Ok(()) };
        self.output.extend(tap.pull(now).into_iter().map(Output::Event));
        view.clone_from(&tap.view);
        if tap.table.is_over(now) {
            self.output.push(Output::Notice(format!("{username} has left the lawn.")));
            self.go(self.trail.clone());
        }
        Ok(())
    }

    fn fetch_mail(&mut self) -> Reply {
        let (store, id) = (self.options.store.clone(), self.own_account()?.id);
        Ok(store.deliver(id, |letters| {
            for Letter { sender, from, text } in letters {
                if !self.player.blocked.contains_key(&sender) {
                    let topic = Topic::Message { from: from.to_string(), text };
                    self.output.push(Output::Notice(topic.to_string()));
                    self.player.news.add(topic);
                }
            }
            self.lease.as_mut().map_or(Ok(()), |lease| store.save(lease, &self.player))
        })?)
    }

    /// Another registered player, and whether they have blocked this one.
    fn other_player(&self, username: &str) -> Result<(Account, bool), Error> {
        let (me, username) = (self.own_account()?.id, Username::new(username)?);
        let player = self.options.store.peek(&username)?;
        let account = player.account.ok_or(StoreError::NoSuchPlayer(username))?;
        if account.id == me { Err(Error::Yourself) } else { Ok((account, player.blocked.contains_key(&me))) }
    }

    pub(super) fn network(&mut self, command: Network) -> Reply {
        match command {
            Network::ChallengeBot(side) => {
                let side = side.unwrap_or(Side::Plants);
                let table = self.new_match(Some(side.other()));
                if let Some(Membership(hub, id)) = &self.center.membership {
                    hub.hall().withdraw(*id);
                    hub.hall().matches.insert(*id, (side, table.clone()));
                }
                self.center.own_match = Some((side, table.clone()));
                self.take_to_lawn(seat_at(side, &table))
            }
            _ if !self.is_hosted() => Err(Error::NotHosted),
            Network::Who => {
                let lines = self
                    .online()
                    .into_iter()
                    .map(|it| format!("{} ({}): {}", it.username, it.nickname, it.activity));
                let lines: Vec<String> = lines.collect();
                if lines.is_empty() {
                    self.say("No registered player is online.")
                } else {
                    self.say_all(lines)
                }
            }
            Network::Watch(username) => self.watch(Username::new(&username)?),
            Network::Send { to, text } => self.send(&to, text),
            Network::Block(username) => {
                let (Account { id, username, .. }, _) = self.other_player(&username)?;
                self.edit().blocked.insert(id, username.to_string());
                self.say(format!("{username} is blocked."))
            }
            Network::Unblock(username) => {
                let (Account { id, username, .. }, _) = self.other_player(&username)?;
                self.edit().blocked.remove(&id).ok_or(Error::NotBlocked(username.clone()))?;
                self.say(format!("{username} is no longer blocked."))
            }
            Network::Challenge { username, side } => {
                let (username, me) =
                    (self.other_player(&username)?.0.username, self.presence(self.own_account()?));
                self.hub()?.hall().challenge(me, &username, side.unwrap_or(Side::Plants), self.now())?;
                self.say(format!("You have challenged {username}."))
            }
            Network::Accept => self.answer_challenge(true),
            Network::Decline => self.answer_challenge(false),
        }
    }

    fn new_match(&mut self, bot: Option<Side>) -> Table {
        let setup = Setup::new(LevelId::Versus.level().clone(), self.level_seeds.seed());
        let game = Match::new(Mode::Level(LevelId::Versus), setup);
        Table::for_match(
            bot.into_iter().fold(game, |game, side| game.with_bot(side, Skill::Average)),
            self.now(),
        )
    }

    /// The challenger can decline too, and so take the challenge back.
    fn answer_challenge(&mut self, is_accepted: bool) -> Reply {
        let (hub, me) = (self.hub()?, self.own_account()?.id);
        let Challenge { from, to, side, .. } =
            self.challenge().filter(|it| !is_accepted || it.to.id == me).ok_or(Error::NoChallenge)?;
        let table = is_accepted.then(|| self.new_match(None));
        let mut hall = hub.hall();
        hall.withdraw(me).ok_or(Error::NoChallenge)?;
        let Some(table) = table else {
            let (mine, other) = if to.id == me { (to, from) } else { (from, to) };
            hall.notify(other.id, Post::Notice(format!("{} has called the challenge off.", mine.username)));
            drop(hall);
            return self.say("The challenge is off.");
        };
        hall.matches.retain(|_, (_, table)| !table.is_over(self.now()));
        hall.matches.extend([(from.id, (side, table.clone())), (me, (side.other(), table.clone()))]);
        hall.notify(from.id, Post::Match);
        drop(hall);
        self.take_to_lawn(seat_at(side.other(), &table))
    }

    fn watch(&mut self, username: Username) -> Reply {
        let seen = |seat: &Seat| (seat.presence.username.clone(), seat.table.clone());
        let (username, table) = self.hub()?.hall().seat_of(&username).map(seen)?;
        let tap = table.ok_or(Error::NotWatchable(username.clone()))?.tap(None);
        self.go(self.trail.clone());
        self.say(format!("Watching {username}; \"menu exit\" stops."))?;
        self.say_all(reports::map(&tap.view, tap.view.level.solo_side()))?;
        self.center.watching = Some(Watching { username, view: tap.view.clone(), tap });
        Ok(())
    }

    fn send(&mut self, to: &str, text: String) -> Reply {
        let (to, is_blocked) = self.other_player(to)?;
        if is_blocked {
            return Err(Error::BlockedBy(to.username));
        } else if !(1..=MAX_MESSAGE_CHARS).contains(&text.trim().chars().count())
            || text.contains(names::is_unsafe)
        {
            return Err(Error::BadMessage(MAX_MESSAGE_CHARS));
        }
        let (hub, me, now) = (self.hub()?, self.own_account()?, self.now());
        hub.hall().spend_turn(me.id, now)?;
        self.options.store.send(to.id, &Letter { sender: me.id, from: me.username.clone(), text }, now)?;
        hub.hall().notify(to.id, Post::Mail);
        self.say(format!("Message sent to {}.", to.username))
    }
}
