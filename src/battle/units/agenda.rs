//! Which units need seeing to in which tick, so that the rest cost nothing.

use std::ops::Range;

/// How many places a page holds, and how many rounds ahead it looks.
const SPAN: usize = u64::BITS as usize;

/// For each round to come, a bit for each place that is due in it.
type Page = [u64; SPAN];

/// A round visits the places that are booked for it, lowest first.
///
/// No booking is ever taken back, so a visit must do no harm to a unit that has nothing due.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
    pages: Vec<Page>,
    round: i32,
    /// The places that this round has yet to come to.
    ahead: Range<usize>,
    /// The page that it has got to.
    page: usize,
}

impl Agenda {
    pub fn make_room(&mut self, places: usize) {
        if places > self.pages.len() * SPAN {
            self.pages.resize(places.div_ceil(SPAN), [0; SPAN]);
        }
    }

    pub fn round(&self) -> i32 {
        self.round
    }

    /// The last round that has gone past a place.
    pub fn passed(&self, place: usize) -> i32 {
        self.round - i32::from((self.ahead.start <= place) & (place < self.ahead.end))
    }

    /// Has a place visited as soon as a round comes to it.
    pub fn hurry(&mut self, place: usize) {
        self.book(place, (self.passed(place) + 1) as usize);
    }

    /// Has the place that is being visited passed over so many times, or fewer if that is too far ahead.
    pub fn put_off(&mut self, place: usize, rounds: i32) {
        // All long waits end in the same rounds, so that a place's spare bookings run into one.
        let (round, half) = (self.round as usize, SPAN / 2);
        self.book(place, (round + 1 + rounds as u32 as usize).min((round + half) | (half - 1)));
    }

    fn book(&mut self, place: usize, round: usize) {
        self.pages[place / SPAN][round % SPAN] |= 1 << (place % SPAN);
    }

    /// Places that are added while it runs wait for the next.
    pub fn start_round(&mut self, places: usize) {
        (self.round, self.ahead, self.page) = (self.round + 1, 0..places, 0);
    }

    /// The next place to visit, whose booking is then spent.
    pub fn next(&mut self) -> Option<usize> {
        while let Some(page) = self.pages.get_mut(self.page) {
            let due = &mut page[self.round as usize % SPAN];
            if *due != 0 {
                let place = self.page * SPAN + due.trailing_zeros() as usize;
                (*due, self.ahead.start) = (*due & (*due - 1), place + 1);
                return Some(place);
            }
            self.page += 1;
        }
        self.ahead = 0..0;
        None
    }

    /// Between rounds. `places` gives the new place of each unit that stays, by its old one.
    pub fn renumber(&mut self, places: &[Option<u16>]) {
        let blank = vec![[0; SPAN]; self.pages.len()];
        for (page, places) in std::mem::replace(&mut self.pages, blank).into_iter().zip(places.chunks(SPAN)) {
            for (round, mut due) in page.into_iter().enumerate() {
                while due != 0 {
                    places[due.trailing_zeros() as usize].inspect(|&place| self.book(place.into(), round));
                    due &= due - 1;
                }
            }
        }
    }
}
