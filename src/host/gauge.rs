//! Finds out how fast a link is, and paces frames so that nothing queues on it.
//!
//! A receipt shows that all that was sent before it has arrived. Receipts that take longer than they used to have been
//! waiting in a queue, and then frames are held to a little under the rate at which bytes were arriving. That limit
//! creeps up again for as long as receipts are prompt.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A receipt is asked for after this many bytes, or after some time and a few.
const BYTES_PER_RECEIPT: u64 = 16 * 1024;
const FEW_BYTES: u64 = 1024;
const ASK_EVERY: Duration = Duration::from_millis(400);
const ASK_EVERY_WHILE_PACED: Duration = Duration::from_millis(100);
const MOST_IN_FLIGHT: u64 = 2 * BYTES_PER_RECEIPT;
const MOST_OWED: usize = 64;
/// After this long the receipts are given up for lost.
const RECEIPT_TIMEOUT: Duration = Duration::from_secs(5);
/// How much longer than the quickest a receipt may take.
const SLACK: Duration = Duration::from_millis(70);
const QUICKEST_OF: Duration = Duration::from_secs(10);
/// In bytes a second: the least that frames are held to, the rate under which decoration is dropped, and the rate
/// over which there is no limit.
const SLOWEST: f32 = 4_000.0;
const SPARING_UNDER: f32 = 60_000.0;
const FREE_OVER: f32 = 400_000.0;
/// Output is counted against its allowance in spans of this length.
const SPAN: Duration = Duration::from_secs(2);
/// How far a player's own actions may run ahead of the limit.
const OVERDRAFT: Duration = Duration::from_millis(400);

/// Who is asked for a receipt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Witness {
    Terminal,
    Link,
}

struct Ask {
    of: Witness,
    at: Instant,
    /// All that had been sent by then, and how much of it was not known to have arrived.
    sent: u64,
    in_flight: u64,
}

struct Sample {
    at: Instant,
    trip: Duration,
    rate: f32,
}

pub struct Gauge {
    sent: u64,
    arrived: u64,
    asks: VecDeque<Ask>,
    last_ask: (Instant, u64),
    samples: VecDeque<Sample>,
    was_late: bool,
    /// In bytes a second, and when it was last lowered.
    limit: Option<f32>,
    lowered_at: Instant,
    /// When all that was sent will have gone, at that rate.
    free_at: Instant,
    has_held_a_frame: bool,
    /// The bytes a second over which decoration is dropped, however fast the link is.
    allowance: Option<u32>,
    /// When this span began, and what had been sent by then.
    span: (Instant, u64),
    /// The spans in a row that were over it, since the last that was well under.
    spans_over: u32,
}

impl Gauge {
    pub fn new(allowance: Option<u32>, now: Instant) -> Self {
        let (sent, arrived, asks, samples, was_late, limit, has_held_a_frame) = Default::default();
        Self {
            sent,
            arrived,
            asks,
            last_ask: (now, 0),
            samples,
            was_late,
            limit,
            lowered_at: now,
            free_at: now,
            has_held_a_frame,
            allowance,
            span: (now, 0),
            spans_over: 0,
        }
    }

    pub fn note_sent(&mut self, bytes: usize, now: Instant) {
        self.sent += bytes as u64;
        if let Some(allowance) = self.allowance.filter(|_| now - self.span.0 >= SPAN) {
            let share =
                (self.sent - self.span.1) as f32 / (now - self.span.0).as_secs_f32() / allowance as f32;
            self.span = (now, self.sent);
            self.spans_over = match share {
                1.0.. => self.spans_over.saturating_add(1),
                0.5.. if self.is_over_allowance() => self.spans_over,
                _ => 0,
            };
        }
        if let Some(limit) = self.limit {
            self.free_at = self.free_at.max(now) + Duration::from_secs_f32(bytes as f32 / limit);
        }
    }

    pub fn wants_receipt(&self, now: Instant) -> bool {
        let (every, bytes) =
            (if self.is_paced() { ASK_EVERY_WHILE_PACED } else { ASK_EVERY }, self.sent - self.last_ask.1);
        self.asks.len() < MOST_OWED
            && (bytes >= BYTES_PER_RECEIPT || (bytes >= FEW_BYTES && now - self.last_ask.0 >= every))
    }

    pub fn note_ask(&mut self, of: Witness, now: Instant) {
        self.asks.push_back(Ask { of, at: now, sent: self.sent, in_flight: self.sent - self.arrived });
        self.last_ask = (now, self.sent);
    }

    pub fn is_owed_by(&self, witness: Witness) -> bool {
        self.asks.iter().any(|ask| ask.of == witness)
    }

    pub fn take_receipt(&mut self, from: Witness, now: Instant) {
        let Some(ask) = self.asks.iter().position(|ask| ask.of == from).and_then(|it| self.asks.remove(it))
        else {
            return;
        };
        let trip = (now - ask.at).max(Duration::from_millis(1));
        self.arrived = self.arrived.max(ask.sent);
        self.samples.retain(|sample| now - sample.at < QUICKEST_OF);
        self.samples.push_back(Sample { at: now, trip, rate: ask.in_flight as f32 / trip.as_secs_f32() });
        let queued = trip - self.samples.iter().map(|sample| sample.trip).min().unwrap_or(trip);
        // One late receipt may be only a busy moment, or one large frame.
        let is_backed_up = std::mem::replace(&mut self.was_late, queued > SLACK) && queued > SLACK;
        if is_backed_up && ask.at > self.lowered_at {
            self.lower(queued, now);
        } else if queued <= SLACK / 2 {
            let growth = if std::mem::take(&mut self.has_held_a_frame) { 1.02 } else { 1.005 };
            self.limit = self.limit.map(|limit| limit * growth).filter(|&limit| limit < FREE_OVER);
        }
    }

    fn lower(&mut self, queued: Duration, now: Instant) {
        let late = self.samples.iter().rev().take(2);
        let rate = late.map(|sample| sample.rate).fold(0.0, f32::max).min(self.limit.unwrap_or(FREE_OVER));
        // The queue is left to drain first.
        self.free_at = self.free_at.max(now) + queued.min(RECEIPT_TIMEOUT);
        (self.limit, self.lowered_at) = (Some((rate * 0.8).max(SLOWEST)), now);
    }

    pub fn is_paced(&self) -> bool {
        self.limit.is_some()
    }

    /// One span may be only a new screen.
    fn is_over_allowance(&self) -> bool {
        self.spans_over >= 2
    }

    pub fn is_slow(&self) -> bool {
        self.is_over_allowance() || self.limit.is_some_and(|limit| limit < SPARING_UNDER)
    }

    /// When a frame that is due may be sent, if not now.
    pub fn hold_until(&mut self, now: Instant) -> Option<Instant> {
        let until = Some(self.free_at).filter(|&free_at| free_at > now);
        self.has_held_a_frame |= until.is_some();
        until
    }

    pub fn has_room_for_an_action(&self, now: Instant) -> bool {
        self.free_at <= now + OVERDRAFT
    }

    /// While the far end is too far behind to be sent anything: when to give up waiting for it.
    pub fn behind_until(&self) -> Option<Instant> {
        let is_behind = !self.samples.is_empty() && self.sent - self.arrived >= MOST_IN_FLIGHT;
        let unanswered = self.asks.iter().filter(|ask| ask.sent > self.arrived);
        (is_behind && unanswered.count() >= 2).then(|| self.last_ask.0 + RECEIPT_TIMEOUT)
    }

    pub fn forgive_receipts(&mut self) {
        (self.asks, self.arrived) = (VecDeque::new(), self.sent);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sends 3 kB frames, 20 a second, for 30 seconds over a link with a round trip of 150 ms. Gives the gauge, and
    /// for the second half the frames sent and the longest queue.
    fn run(capacity: f32, allowance: Option<u32>) -> (Gauge, u32, Duration) {
        let (start, trip) = (Instant::now(), Duration::from_millis(150));
        let (mut gauge, mut receipts) = (Gauge::new(allowance, start), VecDeque::new());
        let (mut free_at, mut due, mut frames, mut longest) = (start, start, 0, Duration::ZERO);
        for millis in 0..30_000 {
            let now = start + Duration::from_millis(millis);
            while receipts.front().is_some_and(|&at| at <= now) {
                receipts.pop_front();
                gauge.take_receipt(Witness::Link, now);
            }
            if now >= due && gauge.behind_until().is_none() && gauge.hold_until(now).is_none() {
                if millis >= 15_000 {
                    (frames, longest) = (frames + 1, longest.max(free_at.saturating_duration_since(now)));
                }
                (free_at, due) =
                    (free_at.max(now) + Duration::from_secs_f32(3000.0 / capacity), now + trip / 3);
                gauge.note_sent(3000, now);
                if gauge.wants_receipt(now) {
                    gauge.note_ask(Witness::Link, now);
                    receipts.push_back(free_at + trip);
                }
            }
        }
        (gauge, frames, longest)
    }

    #[test]
    fn a_slow_link_is_kept_mostly_full_with_a_short_queue() {
        let (gauge, frames, queue) = run(32_000.0, None);
        assert!(
            gauge.is_slow() && frames * 3000 / 15 > 20_000 && queue < Duration::from_millis(200),
            "{frames} {queue:?}"
        );
    }

    #[test]
    fn a_fast_link_gets_every_frame_and_loses_decoration_only_over_its_allowance() {
        for (allowance, is_spared) in [(None, false), (Some(70_000), false), (Some(40_000), true)] {
            let (gauge, frames, _) = run(1e6, allowance);
            assert_eq!((gauge.is_paced(), frames, gauge.is_slow()), (false, 300, is_spared));
        }
    }
}
