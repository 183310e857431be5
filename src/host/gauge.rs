//! Finds out how fast a link is, and paces frames so that nothing queues on it.
//!
//! A receipt shows that all that was sent before it has arrived. Receipts that take longer than the quickest have been
//! waiting in a queue. From then on each frame is timed by a receipt of its own, and frames are held to a little under
//! the rate that this shows, until it shows a fast link again.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// A receipt is asked for after this many bytes, or after some time and a few.
const BYTES_PER_RECEIPT: u64 = 16 * 1024;
const FEW_BYTES: u64 = 1024;
const ASK_EVERY: Duration = Duration::from_millis(400);
const MOST_IN_FLIGHT: u64 = 2 * BYTES_PER_RECEIPT;
const MOST_OWED: usize = 64;
/// After this long the receipts are given up for lost.
const RECEIPT_TIMEOUT: Duration = Duration::from_secs(5);
/// How much longer than the quickest a receipt may take.
const SLACK: Duration = Duration::from_millis(70);
const QUICKEST_OF: Duration = Duration::from_secs(12);
/// A link is left to empty, for at most so long, and timed: when pacing starts, and then this often. Otherwise a
/// standing queue would come to pass for the length of the link.
const PROBE_EVERY: Duration = Duration::from_secs(8);
const EMPTYING: Duration = Duration::from_secs(2);
/// The link's rate is the median of this many, and frames take this share of it.
const RATES_KEPT: usize = 5;
const SHARE: f32 = 0.85;
/// Receipts that come in a bunch make a link look fast, so each can raise the limit only by this factor.
const GROWTH: f32 = 2.0;
/// In bytes a second: the least that frames are held to, the rate under which decoration is dropped, and the rate
/// over which there is no limit.
const SLOWEST: f32 = 4_000.0;
const SPARING_UNDER: f32 = 60_000.0;
const FREE_OVER: f32 = 400_000.0;
/// Output is counted against its allowance in spans of this length.
const SPAN: Duration = Duration::from_secs(2);
/// A lawn with no decoration sends about this share of the bytes. Putting it back above that would only drop it again.
const BARE_SHARE: f32 = 0.3;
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
    /// All that had been sent by then.
    sent: u64,
    /// When the first bytes after the ask before it were sent.
    since: Instant,
}

pub struct Gauge {
    sent: u64,
    arrived: u64,
    asks: VecDeque<Ask>,
    last_ask: (Instant, u64),
    unasked_since: Option<Instant>,
    probe_due: Instant,
    /// Each recent receipt's time, and how long it took.
    trips: VecDeque<(Instant, Duration)>,
    /// In bytes a second.
    rates: VecDeque<f32>,
    was_late: bool,
    limit: Option<f32>,
    /// When all that was sent will have gone, at that limit.
    free_at: Instant,
    /// The bytes a second over which decoration is dropped, however fast the link is.
    allowance: Option<u32>,
    /// When this span began, and what had been sent by then.
    span: (Instant, u64),
    /// The spans in a row that were over it, since the last that was well under.
    spans_over: u32,
}

impl Gauge {
    pub fn new(allowance: Option<u32>, now: Instant) -> Self {
        let (sent, arrived, asks, unasked_since, trips, rates, was_late, limit) = Default::default();
        Self {
            sent,
            arrived,
            asks,
            last_ask: (now, 0),
            unasked_since,
            probe_due: now,
            trips,
            rates,
            was_late,
            limit,
            free_at: now,
            allowance,
            span: (now, 0),
            spans_over: 0,
        }
    }

    pub fn note_sent(&mut self, bytes: usize, now: Instant) {
        self.sent += bytes as u64;
        self.unasked_since.get_or_insert(now);
        if let Some(allowance) = self.allowance.filter(|_| now - self.span.0 >= SPAN) {
            let share =
                (self.sent - self.span.1) as f32 / (now - self.span.0).as_secs_f32() / allowance as f32;
            self.span = (now, self.sent);
            self.spans_over = match share {
                1.0.. => self.spans_over.saturating_add(1),
                BARE_SHARE.. if self.is_over_allowance() => self.spans_over,
                _ => 0,
            };
        }
        if let Some(limit) = self.limit {
            self.free_at = self.free_at.max(now) + Duration::from_secs_f32(bytes as f32 / limit);
        }
    }

    pub fn wants_receipt(&self, now: Instant) -> bool {
        let (bytes, is_time) = (self.sent - self.last_ask.1, now - self.last_ask.0 >= ASK_EVERY);
        self.asks.len() < MOST_OWED
            && (bytes >= BYTES_PER_RECEIPT || (bytes >= FEW_BYTES && (is_time || self.is_paced())))
    }

    /// Whether a receipt is to go ahead of a frame that could be sent now, given once.
    pub fn take_probe(&mut self, now: Instant) -> bool {
        let is_due = self.is_paced() && now >= self.probe_due && self.asks.len() < MOST_OWED;
        if is_due {
            self.probe_due = now + PROBE_EVERY;
        }
        is_due
    }

    pub fn note_ask(&mut self, of: Witness, now: Instant) {
        let since = self.unasked_since.take().unwrap_or(now);
        self.asks.push_back(Ask { of, at: now, sent: self.sent, since });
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
        let (trip, bytes) = (now - ask.at, ask.sent.saturating_sub(self.arrived));
        let last = self.trips.back().map_or(ask.since, |it| it.0);
        self.arrived += bytes;
        self.trips.retain(|it| now - it.0 < QUICKEST_OF);
        self.trips.push_back((now, trip));
        let quickest = self.trips.iter().map(|it| it.1).min().unwrap_or(trip);
        // One late receipt may be only a busy moment, or one large frame.
        let is_late = trip > quickest + SLACK;
        let is_backed_up = std::mem::replace(&mut self.was_late, is_late) && is_late;
        if bytes >= FEW_BYTES {
            // The link could not start on them until they were sent, and it had done with those before.
            let busy = now.saturating_duration_since(last.max(ask.since + quickest));
            self.rates.push_back(bytes as f32 / busy.as_secs_f32());
            self.rates.drain(..self.rates.len().saturating_sub(RATES_KEPT));
        }
        if !self.is_paced() {
            self.probe_due = self.probe_due.max(now);
        }
        if is_backed_up || self.is_paced() {
            self.set_limit(quickest, now);
        }
    }

    fn set_limit(&mut self, quickest: Duration, now: Instant) {
        let mut rates = Vec::from(self.rates.clone());
        rates.sort_by(f32::total_cmp);
        let most = self.limit.map_or(FREE_OVER, |limit| limit / SHARE * GROWTH);
        let rate = rates.get(rates.len() / 2).map(|rate| rate.clamp(SLOWEST, most));
        let rate = rate.filter(|&rate| rate < FREE_OVER);
        let before = std::mem::replace(&mut self.limit, rate.map(|rate| rate * SHARE));
        let sooner = before.zip(self.limit).map_or(0.0, |(before, limit)| (before / limit).min(1.0));
        let wait = self.free_at.saturating_duration_since(now).mul_f32(sooner);
        // What was still on its way a round trip ago has to drain first.
        let backlog =
            Duration::from_secs_f32(rate.map_or(0.0, |rate| (self.sent - self.arrived) as f32 / rate));
        self.free_at = now + wait.max(backlog.saturating_sub(quickest));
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
    pub fn hold_until(&self, now: Instant) -> Option<Instant> {
        let is_emptying = self.is_paced() && now >= self.probe_due && self.arrived < self.last_ask.1;
        let until = if is_emptying { self.free_at.max(self.probe_due + EMPTYING) } else { self.free_at };
        Some(until).filter(|&until| until > now)
    }

    pub fn has_room_for_an_action(&self, now: Instant) -> bool {
        self.free_at <= now + OVERDRAFT
    }

    /// While the far end is too far behind to be sent anything: when to give up waiting for it.
    pub fn behind_until(&self) -> Option<Instant> {
        let is_behind = !self.trips.is_empty() && self.sent - self.arrived >= MOST_IN_FLIGHT;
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

    /// A link's bytes a second, and the milliseconds of its round trip.
    type Link = (f32, u64);

    /// Sends frames, 20 a second, for 40 seconds over a link that changes after the first five. They are of 3 kB, and up to
    /// `largest` if more time has passed. Gives the gauge, and for the second half the bytes a second and the longest queue.
    fn run(links: [Link; 2], largest: u32, allowance: Option<u32>) -> (Gauge, u32, Duration) {
        let (start, gap) = (Instant::now(), Duration::from_millis(50));
        let (mut gauge, mut receipts) = (Gauge::new(allowance, start), VecDeque::new());
        let (mut free_at, mut last, mut sent, mut longest) = (start, start, 0, Duration::ZERO);
        for millis in 0..40_000 {
            let (now, (capacity, trip)) =
                (start + Duration::from_millis(millis), links[usize::from(millis > 5000)]);
            while receipts.front().is_some_and(|&at| at <= now) {
                receipts.pop_front();
                gauge.take_receipt(Witness::Link, now);
            }
            let is_due =
                now >= last + gap && gauge.behind_until().is_none() && gauge.hold_until(now).is_none();
            let is_probe = millis == 0 || (is_due && gauge.take_probe(now));
            if is_due && !is_probe {
                let bytes = (2000 + 20 * (now - last).as_millis() as u32).min(largest);
                if millis >= 20_000 {
                    (sent, longest) = (sent + bytes, longest.max(free_at.saturating_duration_since(now)));
                }
                (free_at, last) = (free_at.max(now) + Duration::from_secs_f32(bytes as f32 / capacity), now);
                gauge.note_sent(bytes as usize, now);
            }
            if is_probe || (is_due && gauge.wants_receipt(now)) {
                gauge.note_ask(Witness::Link, now);
                receipts.push_back(free_at.max(now) + Duration::from_millis(trip));
            }
        }
        (gauge, sent / 20, longest)
    }

    #[test]
    fn a_slow_link_is_kept_mostly_full_with_no_queue_whatever_it_was_before() {
        for (before, largest) in [(32_000.0, 3000), (32_000.0, 12_000), (5000.0, 12_000), (1e6, 12_000)] {
            let (gauge, rate, queue) = run([(before, 150), (32_000.0, 150)], largest, None);
            assert!(
                gauge.is_slow() && rate > 24_000 && queue < Duration::from_millis(20),
                "{rate} {queue:?}"
            );
        }
    }

    #[test]
    fn a_link_whose_every_receipt_has_queued_is_emptied_and_timed_as_soon_as_it_is_paced() {
        let start = Instant::now();
        let (mut gauge, arrival) =
            (Gauge::new(None, start), |frame: u64| start + Duration::from_millis(150 + 500 * frame));
        for _ in 0..4 {
            gauge.note_sent(16_000, start);
            gauge.note_ask(Witness::Link, start);
        }
        (1..=3).for_each(|frame| gauge.take_receipt(Witness::Link, arrival(frame)));
        assert!(gauge.is_paced() && gauge.hold_until(arrival(3)) > Some(arrival(4)));
        gauge.take_receipt(Witness::Link, arrival(4));
        assert_eq!([(); 2].map(|()| gauge.take_probe(arrival(4))), [true, false]);
    }

    #[test]
    fn a_link_that_has_become_fast_or_only_longer_gets_every_frame_again() {
        for links in [[(5000.0, 150), (1e6, 150)], [(1e6, 20), (1e6, 320)]] {
            let (gauge, rate, _) = run(links, 12_000, None);
            assert_eq!((gauge.is_paced(), rate), (false, 60_000), "{links:?}");
        }
    }

    #[test]
    fn a_fast_link_gets_every_frame_and_loses_decoration_only_over_its_allowance() {
        for (allowance, is_spared) in [(None, false), (Some(70_000), false), (Some(40_000), true)] {
            let (gauge, rate, _) = run([(1e6, 150); 2], 3000, allowance);
            assert_eq!((gauge.is_paced(), rate, gauge.is_slow()), (false, 60_000, is_spared));
        }
    }

    #[test]
    fn decoration_comes_back_only_when_it_would_fit_in_the_allowance() {
        let mut now = Instant::now();
        let mut gauge = Gauge::new(Some(40_000), now);
        for (rate, is_spared) in [(60_000, true), (18_000, true), (10_000, false), (33_000, false)] {
            for _ in 0..10 {
                now += Duration::from_secs(1);
                gauge.note_sent(rate, now);
            }
            assert_eq!(gauge.is_slow(), is_spared, "{rate}");
        }
    }
}
