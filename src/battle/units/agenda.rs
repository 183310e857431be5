//! Which units need seeing to in which tick, so that the rest cost nothing.

use std::ops::Range;

/// How many places a page holds, and how many rounds ahead it looks.
const SPAN: usize = u64::BITS as usize;

/// A bit for each of its places.
#[derive(Clone, Debug)]
struct Page {
    /// For each round to come.
    due: [u64; SPAN],
    /// Those that have not been struck off.
    listed: u64,
}

const BLANK: Page = Page { due: [0; SPAN], listed: u64::MAX };

/// A round visits the places that are booked for it, lowest first.
///
/// No booking is ever taken back, so a visit must do no harm to a unit that has nothing due.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
    pages: Vec<Page>,
    round: i32,
    /// The places that this round has yet to come to.
    ahead: Range<usize>,
    /// The first place of the page that it has got to, and the bookings that are left on that.
    first: usize,
    left: u64,
}

fn bit(place: usize) -> u64 {
    1 << (place % SPAN)
}

impl Agenda {
    pub fn make_room(&mut self, places: usize) {
        if places > self.pages.len() * SPAN {
            self.pages.resize(places.div_ceil(SPAN), BLANK);
        }
    }

    pub fn round(&self) -> i32 {
        self.round
    }

    fn is_ahead(&self, place: usize) -> bool {
        (self.ahead.start <= place) & (place < self.ahead.end)
    }

    /// The last round that has gone past a place.
    pub fn passed(&self, place: usize) -> i32 {
        self.round - i32::from(self.is_ahead(place))
    }

    /// Its bit, if it is yet to come on the page that is open.
    fn open_bit(&self, place: usize) -> Option<u64> {
        (self.is_ahead(place) && place < self.first + SPAN).then(|| bit(place))
    }

    /// Has a place visited as soon as a round comes to it.
    pub fn hurry(&mut self, place: usize) {
        match self.open_bit(place) {
            Some(bit) => self.left |= bit & self.pages[place / SPAN].listed,
            None => self.book(place, (self.passed(place) + 1) as usize),
        }
    }

    /// Has the place that is being visited passed over so many times, or fewer if that is too far ahead.
    pub fn put_off(&mut self, place: usize, rounds: i32) {
        // All long waits end in the same rounds, so that a place's spare bookings run into one.
        let (round, half) = (self.round as usize, SPAN / 2);
        self.book(place, (round + 1 + rounds as u32 as usize).min((round + half) | (half - 1)));
    }

    fn book(&mut self, place: usize, round: usize) {
        self.pages[place / SPAN].due[round % SPAN] |= bit(place);
    }

    /// Has a place visited no more.
    pub fn strike_off(&mut self, place: usize) {
        self.pages[place / SPAN].listed &= !bit(place);
        self.left &= !self.open_bit(place).unwrap_or(0);
    }

    /// Places that are added while it runs wait for the next.
    pub fn start_round(&mut self, places: usize) {
        (self.round, self.ahead) = (self.round + 1, 0..places);
        self.open(0);
    }

    /// Turns to the page that starts with a place, and spends its bookings for this round.
    fn open(&mut self, first: usize) {
        let (page, round) = (self.pages.get_mut(first / SPAN), self.round as usize % SPAN);
        (self.first, self.left) =
            (first, page.map_or(0, |it| std::mem::take(&mut it.due[round]) & it.listed));
    }

    /// The next place to visit.
    #[inline(always)]
    pub fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            if self.first + SPAN >= self.ahead.end {
                self.ahead = 0..0;
                return None;
            }
            self.open(self.first + SPAN);
        }
        let place = self.first + self.left.trailing_zeros() as usize;
        (self.left, self.ahead.start) = (self.left & (self.left - 1), place + 1);
        Some(place)
    }

    /// Between rounds. `places` gives the new place of each unit that stays, by its old one. None of them is struck off
    /// afterwards.
    pub fn renumber(&mut self, places: &[Option<u16>]) {
        let blank = vec![BLANK; self.pages.len()];
        for (page, places) in std::mem::replace(&mut self.pages, blank).iter().zip(places.chunks(SPAN)) {
            for (round, mut due) in page.due.iter().map(|due| due & page.listed).enumerate() {
                while due != 0 {
                    places[due.trailing_zeros() as usize].inspect(|&place| self.book(place.into(), round));
                    due &= due - 1;
                }
            }
        }
    }
}
