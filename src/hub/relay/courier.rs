//! The thread that tells other servers what happens on this one, and takes in what they tell.
//!
//! Messages can be lost while the database is away. So a server asks for everyone's roll after each break, and says
//! every second how far it has followed each table.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Write};
use std::sync::Weak;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use super::Relay;
use crate::battle::Chair;
use crate::content::yaml;
use crate::database::Heard;
use crate::hub::table::Update;
use crate::hub::{Act, Clock, Hall, Hub, Table, TableId, Word, lock};
use crate::matches::{Match, RULES_VERSION};
use crate::player::Now;

const ROUND: Duration = Duration::from_millis(20);
const PULSE: Duration = Duration::from_secs(1);
/// A server that has said nothing for this long is gone. It has longer if the break may be in the database.
const SILENCE: Duration = Duration::from_secs(3);
const SILENCE_IN_A_BREAK: Duration = Duration::from_secs(10);
const MAX_BYTES: u64 = 32 << 20;

#[derive(Serialize, Deserialize)]
enum Message {
    Word(Word),
    /// Asks every server for its roll.
    Hello,
    /// All the seats and matches that a server has.
    Roll(Vec<Word>),
    /// From an order of its log, or else whole.
    Follow(TableId, Option<usize>),
    Snapshot(TableId, Box<Match>, Update),
    Update(TableId, Update),
    Gone(TableId),
    Act(TableId, Chair, Act),
}

/// Servers with other rules cannot follow each other's games, and so do not hear each other at all.
fn pack(messages: &[Message]) -> Option<Vec<u8>> {
    let mut packed = DeflateEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(yaml::write(&(RULES_VERSION, messages)).ok()?.as_bytes()).ok()?;
    packed.finish().ok()
}

fn unpack(bytes: &[u8]) -> Option<Vec<Message>> {
    let mut text = String::new();
    DeflateDecoder::new(bytes).take(MAX_BYTES).read_to_string(&mut text).ok()?;
    yaml::parse(&text)
        .ok()
        .and_then(|(rules, messages): (u32, _)| (rules == RULES_VERSION).then_some(messages))
}

/// One of this server's tables that another follows.
struct Feed {
    table: Table,
    asked_at: Instant,
    /// The first order that some follower may lack, and what was last sent.
    from: usize,
    last: Option<Update>,
}

pub(super) struct Courier {
    clock: Clock,
    out: Vec<Message>,
    /// When each other server was last heard.
    servers: HashMap<String, Instant>,
    feeds: HashMap<TableId, Feed>,
    /// Tables that have been asked for since the last pulse.
    asked: HashSet<TableId>,
    /// Copies that nobody was looking at, at the last pulse.
    idle: HashSet<TableId>,
    pulsed_at: Instant,
    /// When the database was last found to be away.
    broke_at: Option<Instant>,
    owes_hello: bool,
    owes_roll: bool,
}

impl Courier {
    pub fn new(clock: Clock) -> Self {
        let (out, servers, feeds, asked, idle, broke_at) = Default::default();
        let pulsed_at = Instant::now();
        Self {
            clock,
            out,
            servers,
            feeds,
            asked,
            idle,
            pulsed_at,
            broke_at,
            owes_hello: true,
            owes_roll: true,
        }
    }

    pub fn run(mut self, relay: &Weak<Relay>, heard: &Receiver<Heard>) {
        loop {
            let first = match heard.recv_timeout(ROUND) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let (Some(relay), now) = (relay.upgrade(), (self.clock)()) else { return };
            for heard in first.into_iter().chain(heard.try_iter()) {
                match heard {
                    Heard::Reconnected => (self.owes_hello, self.owes_roll) = (true, true),
                    Heard::Message { from, bytes } => self.hear(&relay, from, &bytes, now),
                }
            }
            let is_pulse = self.pulsed_at.elapsed() >= PULSE;
            if is_pulse {
                self.pulse(&mut relay.hall(), now);
            }
            self.gather(&relay, now);
            if is_pulse || !self.out.is_empty() {
                let sent = pack(&std::mem::take(&mut self.out)).map(|bytes| relay.database.announce(&bytes));
                if sent != Some(Ok(())) {
                    (self.broke_at, self.owes_hello, self.owes_roll) = (Some(Instant::now()), true, true);
                    std::thread::sleep(PULSE / 4);
                }
            }
        }
    }

    fn hear(&mut self, relay: &Relay, from: String, bytes: &[u8], now: Now) {
        let Some(messages) = unpack(bytes) else { return };
        self.owes_hello |= self.servers.insert(from.clone(), Instant::now()).is_none();
        for message in messages {
            let table = |id: &TableId| relay.hall().tables.get(id).cloned();
            let is_ours = |id: &TableId| id.server == relay.database.server();
            match message {
                Message::Word(word) => relay.hall().hear(word, &from),
                Message::Hello => self.owes_roll = true,
                Message::Roll(words) => take_roll(&mut relay.hall(), &from, words),
                Message::Follow(id, order) if is_ours(&id) => {
                    let fed = self.feeds.get(&id).map(|feed| feed.table.clone());
                    self.feed(fed.or_else(|| table(&id)), id, order, now);
                }
                Message::Snapshot(id, game, update) if lock(&relay.wanted).contains(&id) => {
                    let copy = || Table::copy_of(id.clone(), *game, update, now);
                    relay.hall().tables.entry(id.clone()).or_insert_with(copy);
                    lock(&relay.wanted).retain(|wanted| *wanted != id);
                }
                Message::Update(id, update) => {
                    table(&id).into_iter().for_each(|it| it.take_update(update.clone(), now))
                }
                Message::Gone(id) => {
                    table(&id).iter().for_each(Table::close);
                    lock(&relay.wanted).retain(|wanted| *wanted != id);
                }
                Message::Act(id, chair, act) if is_ours(&id) => {
                    table(&id).filter(|table| !table.is_over(now)).map(|table| table.act(chair, act));
                }
                Message::Follow(..) | Message::Snapshot(..) | Message::Act(..) => {}
            }
        }
    }

    fn feed(&mut self, table: Option<Table>, id: TableId, order: Option<usize>, now: Now) {
        let Some(table) = table else { return self.out.push(Message::Gone(id)) };
        let from = order.unwrap_or_else(|| {
            let (game, update) = table.snapshot(now);
            let from = update.from;
            self.out.push(Message::Snapshot(id.clone(), game.into(), update));
            from
        });
        let from = self.feeds.get(&id).map_or(from, |feed| feed.from.min(from));
        self.feeds.insert(id, Feed { table, asked_at: Instant::now(), from, last: None });
    }

    fn gather(&mut self, relay: &Relay, now: Now) {
        let mut hall = relay.hall();
        // Acts come first, so that none can undo its player's leaving.
        for (id, table) in hall.tables.iter().filter(|(id, _)| id.server != hall.server) {
            self.out.extend(
                table.take_acts().into_iter().map(|(chair, act)| Message::Act(id.clone(), chair, act)),
            );
        }
        self.out.extend(std::mem::take(&mut self.owes_hello).then_some(Message::Hello));
        self.out.extend(hall.unrelayed.iter_mut().flat_map(std::mem::take).map(Message::Word));
        self.out.extend(std::mem::take(&mut self.owes_roll).then(|| Message::Roll(roll_of(&hall))));
        drop(hall);
        let wanted = lock(&relay.wanted).clone().into_iter().filter(|id| self.asked.insert(id.clone()));
        self.out.extend(wanted.map(|id| Message::Follow(id, None)));
        for (id, feed) in &mut self.feeds {
            let update = feed.table.update_from(feed.from, now);
            if feed.last.as_ref() != Some(&update) {
                feed.from = update.from + update.tail.orders.len();
                feed.last = Some(update.clone());
                self.out.push(Message::Update(id.clone(), update));
            }
        }
    }

    fn pulse(&mut self, hall: &mut Hall, now: Now) {
        self.pulsed_at = Instant::now();
        let is_in_a_break = self.broke_at.is_some_and(|at| at.elapsed() < SILENCE);
        let patience = if is_in_a_break { SILENCE_IN_A_BREAK } else { SILENCE };
        for (server, _) in self.servers.extract_if(|_, heard_at| heard_at.elapsed() > patience) {
            carry_on_without(hall, &server, now);
        }
        self.feeds.retain(|_, feed| feed.asked_at.elapsed() < SILENCE);
        self.asked.clear();
        // A copy that has only just come is not yet in its player's hands.
        let (was_idle, here) = (std::mem::take(&mut self.idle), hall.server.clone());
        hall.tables.retain(|id, table| {
            if id.server == here || table.is_looked_at() {
                return true;
            }
            !was_idle.contains(id) && self.idle.insert(id.clone())
        });
        let copies = hall.tables.iter().filter(|(id, _)| id.server != here);
        self.out.extend(copies.map(|(id, table)| Message::Follow(id.clone(), table.orders_copied())));
    }
}

fn roll_of(hall: &Hall) -> Vec<Word> {
    let seats =
        hall.seats.values().filter(|seat| seat.1 == hall.server).map(|seat| Word::Seat(seat.0.clone()));
    let matches = hall.matches.iter().filter(|(_, (_, table))| table.server == hall.server);
    seats.chain(matches.map(|(&id, (chair, table))| Word::Match(id, *chair, table.clone()))).collect()
}

fn take_roll(hall: &mut Hall, server: &str, words: Vec<Word>) {
    let listed: HashSet<_> = words
        .iter()
        .filter_map(|it| if let Word::Seat(seat) = it { Some(seat.presence.id) } else { None })
        .collect();
    let gone: Vec<_> = hall
        .seats
        .iter()
        .filter(|(id, seat)| seat.1 == server && !listed.contains(id))
        .map(|it| *it.0)
        .collect();
    gone.into_iter().for_each(|id| hall.unseat(id));
    for word in words {
        // A match that went on here through a break is not given back.
        let is_kept = |id| {
            hall.matches.get(id).is_some_and(|it| {
                it.1.server == hall.server && hall.seats.get(id).is_some_and(|seat| seat.1 == hall.server)
            })
        };
        if !matches!(&word, Word::Match(id, ..) if is_kept(id)) {
            hall.hear(word, server);
        }
    }
}

/// A match that a lost server ran goes on here, from this server's copy, if one of its players is here.
fn carry_on_without(hall: &mut Hall, server: &str, now: Now) {
    take_roll(hall, server, Vec::new());
    for (id, table) in hall.tables.extract_if(|id, _| id.server == server).collect::<Vec<_>>() {
        let players: Vec<_> =
            hall.matches.iter().filter(|it| it.1.1 == id).map(|(&player, it)| (player, it.0)).collect();
        let is_here = |player| {
            hall.seats.get(&player).is_some_and(|it| it.1 == hall.server && it.0.table.as_ref() == Some(&id))
        };
        let (here, away): (Vec<_>, Vec<_>) = players.iter().partition(|it| is_here(it.0));
        if here.is_empty() {
            table.close();
            continue;
        }
        table.take_charge(now);
        away.into_iter().for_each(|(_, chair)| _ = table.act(chair, Act::Away));
        hall.open(&table, &players, now);
    }
    hall.matches.retain(|_, (_, table)| table.server != server);
}
