//! The Game Center: who is online, watching and messages.

use std::sync::Arc;
use std::time::Duration;

use super::{App, Error, Output, Play, Reply, reports};
use crate::battle::{Chair, View};
use crate::command::{Menu, Network};
use crate::content::{LevelId, Side, names};
use crate::hub::{Act, Hub, Post, Presence, Rebuff, Seat, Table, Tap, Terms, Word};
use crate::matches::Match;
use crate::player::{Account, AccountId, Now, Player, Topic, Username};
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
    pub view: Box<View>,
    game: Match,
    tap: Tap,
}

impl Watching {
    pub fn between(&self) -> f32 {
        self.tap.between()
    }
}

/// A place in the hub, which is given up however the game ends.
pub(super) struct Membership {
    pub hub: Arc<dyn Hub>,
    pub id: AccountId,
    visit: u64,
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.hub.hall().tell(Word::Leave { id: self.id, visit: self.visit });
    }
}

#[derive(Default)]
pub(super) struct Center {
    pub membership: Option<Membership>,
    /// This player's own level, as watchers see it.
    shown: Option<Table>,
    /// A match against the built-in player, to go back to.
    pub own_match: Option<(Chair, Table)>,
    pub watching: Option<Watching>,
    /// A letter is waiting that could not be fetched.
    has_mail: bool,
}

impl Center {
    pub fn open_table(&mut self, play: &Play, now: Now) {
        self.close_table();
        if let Some(member) = self.membership.as_ref().filter(|_| !play.is_live()) {
            member.hub.hall().open(self.shown.insert(Table::for_watchers(play.game(), now)), &[], now);
        }
    }

    pub fn broadcast(&self, play: &Play, now: Now) {
        self.shown.iter().for_each(|table| table.publish(play.game(), now));
    }

    pub fn close_table(&mut self) {
        self.shown.take().iter().for_each(Table::close);
    }
}

impl Drop for Center {
    fn drop(&mut self) {
        self.close_table();
    }
}

impl App {
    pub fn is_hosted(&self) -> bool {
        self.options.hub.is_some()
    }

    pub(super) fn hub(&self) -> Result<Arc<dyn Hub>, Error> {
        self.options.hub.clone().ok_or(Error::NotHosted)
    }

    pub fn watching(&self) -> Option<&Watching> {
        self.center.watching.as_ref()
    }

    /// Everyone online, in order of username.
    pub fn online(&self) -> Vec<Presence> {
        let seats =
            |hub: &Arc<dyn Hub>| hub.hall().seats().map(|seat| seat.presence.clone()).collect::<Vec<_>>();
        let mut online = self.options.hub.as_ref().map(seats).unwrap_or_default();
        online.sort_by_cached_key(|presence| presence.username.key());
        online
    }

    pub(super) fn presence(&self, account: &Account) -> Presence {
        let activity = match (&self.play, &self.center.watching, self.menu()) {
            (Some(play), ..) if play.stake.is_some() => "playing a player's level".into(),
            (Some(play), ..) if play.is_for_two() => {
                format!("playing {} in co-op", play.id().map(LevelId::title).unwrap_or_default())
            }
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
        self.center.membership =
            self.options.hub.clone().map(|hub| Membership { hub, id, visit: rand::random() });
        self.fetch_mail()?;
        self.rejoin()?;
        self.look_at_center()
    }

    fn rejoin(&mut self) -> Reply {
        self.match_to_rejoin().map_or(Ok(()), |(chair, table)| self.sit_at(chair, &table))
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
        let (Some(member), Some(account)) = (&self.center.membership, &self.player.account) else {
            return Ok(());
        };
        let tap = self.play.as_ref().and_then(|play| Some((play.chair, play.tap()?)));
        // A visit that this one took over, or a break between servers, may have had them marked as away.
        if let Some((chair, tap)) =
            tap.filter(|(chair, tap)| tap.company.sitter(*chair).is_some_and(|it| it.away_since.is_some()))
        {
            tap.table.act(chair, Act::Back)?;
        }
        let seat = Seat {
            presence: self.presence(account),
            blocked: self.player.blocked.keys().copied().collect(),
            table: tap.map(|(_, tap)| &tap.table).or(self.center.shown.as_ref()).map(Table::id),
            visit: member.visit,
        };
        let mut hall = member.hub.hall();
        if hall.seat(member.id) != Some(&seat)
            && !self.lease.as_ref().is_some_and(|lease| lease.is_taken_over())
        {
            hall.tell(Word::Seat(seat));
        }
        let post = hall.take_post(member.id);
        drop(hall);
        for post in post {
            match post {
                Post::Mail => self.center.has_mail = true,
                Post::Notice(notice) => self.output.push(Output::Notice(notice)),
                Post::Match => self.rejoin()?,
            }
        }
        if std::mem::take(&mut self.center.has_mail) { self.fetch_mail() } else { Ok(()) }
    }

    fn follow_watched(&mut self) -> Reply {
        let now = self.now();
        let Some(Watching { view, game, tap, username }) = &mut self.center.watching else { return Ok(()) };
        tap.pull(game, now);
        if std::iter::from_fn(|| game.follow(&mut tap.tail).then_some(())).count() > 0 {
            self.output.extend(game.take_events().into_iter().map(Output::Event));
            **view = game.battle().view();
        }
        if tap.is_closed || view.outcome.is_some() {
            self.output.push(Output::Notice(format!("{username} has left the lawn.")));
            self.go(self.trail.clone());
        }
        Ok(())
    }

    /// The letters leave the inbox in the commit that keeps them in the news.
    fn fetch_mail(&mut self) -> Reply {
        let (letters, removals) =
            match self.lease.as_mut().map(|lease| self.options.saves.collect_mail(lease)) {
                Some(Err(error)) if error.is_passing() => {
                    self.center.has_mail = true;
                    return Ok(());
                }
                collected => collected.transpose()?.unwrap_or_default(),
            };
        self.is_unsaved |= !removals.is_empty();
        self.saving.along.extend(removals);
        for Letter { sender, from, text } in letters {
            if !self.player.blocked.contains_key(&sender) {
                let topic = Topic::Message { from: from.to_string(), text };
                self.output.push(Output::Notice(topic.to_string()));
                self.player.news.add(topic);
            }
        }
        Ok(())
    }

    /// Another registered player.
    pub(super) fn other_player(&self, username: &str) -> Result<(Account, Player), Error> {
        let (me, username) = (self.own_account()?.id, Username::new(username)?);
        let mut player = self.options.saves.peek(&username)?;
        let account = player.account.take().ok_or(StoreError::NoSuchPlayer(username))?;
        if account.id == me { Err(Error::Yourself) } else { Ok((account, player)) }
    }

    pub(super) fn network(&mut self, command: Network) -> Reply {
        match command {
            Network::ChallengeBot(side) => self.challenge_bot(side.unwrap_or(Side::Plants)),
            Network::Coop { partner, level } => self.propose_coop(partner.as_deref(), level),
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
                self.make_challenge(&username, Terms::Versus(side.unwrap_or(Side::Plants)))
            }
            Network::Accept => self.accept(),
            Network::Decline => self.call_off(),
        }
    }

    fn watch(&mut self, username: Username) -> Reply {
        let hub = self.hub()?;
        let Seat { presence, table, .. } = hub.hall().seat_of(&username)?.clone();
        let table = table.filter(|_| presence.is_watchable).and_then(|id| hub.table(&id));
        let username = presence.username;
        let (mut game, tap) = table.ok_or(Error::NotWatchable(username.clone()))?.tap(self.now());
        let view = Box::new(game.battle().view());
        game.take_events();
        self.go(self.trail.clone());
        self.say(format!("Watching {username}; \"menu exit\" stops."))?;
        self.say_all(reports::map(&view, view.level.solo_side()))?;
        self.center.watching = Some(Watching { username, view, game, tap });
        Ok(())
    }

    fn send(&mut self, to: &str, text: String) -> Reply {
        let (to, player) = self.other_player(to)?;
        if player.blocked.contains_key(&self.own_account()?.id) {
            return Err(Rebuff::BlockedBy(to.username).into());
        } else if !(1..=MAX_MESSAGE_CHARS).contains(&text.trim().chars().count())
            || text.contains(names::is_unsafe)
        {
            return Err(Error::BadMessage(MAX_MESSAGE_CHARS));
        }
        let (hub, me, now) = (self.hub()?, self.own_account()?, self.now());
        hub.hall().spend_turn(me.id, now)?;
        self.options.saves.send(to.id, &Letter { sender: me.id, from: me.username.clone(), text }, now)?;
        hub.hall().tell(Word::Post(to.id, Post::Mail));
        self.say(format!("Message sent to {}.", to.username))
    }
}
