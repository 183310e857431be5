//! A server's limits on guessing passwords and on making accounts and saved guests.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex, PoisonError};

use chrono::TimeDelta;

use super::{App, Error, Reply};
use crate::player::{AccountId, Now};

const GUESS_MEMORY: TimeDelta = TimeDelta::minutes(15);
const REGISTRATION_MEMORY: TimeDelta = TimeDelta::hours(1);

#[derive(Clone, Copy, Debug)]
pub struct Quotas {
    /// Wrong passwords and answers in 15 minutes.
    pub wrong_per_account: u32,
    pub wrong_per_address: u32,
    /// From one address in an hour.
    pub registrations: u32,
    /// Saved guests in all, and the days for which one who stays away is kept.
    pub guests: u32,
    pub guest_days: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    GuessAt(AccountId),
    GuessFrom(IpAddr),
    Registration(IpAddr),
    Guest(IpAddr),
}

/// One visitor's way in. Those made by [`Gate::for_address`] share their counts.
#[derive(Clone)]
pub struct Gate {
    quotas: Quotas,
    address: IpAddr,
    /// Each with the time at which it is forgotten.
    marks: Arc<Mutex<Vec<(Mark, Now)>>>,
}

impl Gate {
    pub fn new(quotas: Quotas) -> Self {
        Self { quotas, address: Ipv4Addr::UNSPECIFIED.into(), marks: Arc::default() }
    }

    pub fn for_address(&self, address: IpAddr) -> Self {
        Self { address, ..self.clone() }
    }

    /// Makes all of the marks, or none if one is past its quota.
    fn mark(&self, wanted: &[Mark], now: Now) -> Reply {
        let mut marks = self.marks.lock().unwrap_or_else(PoisonError::into_inner);
        marks.retain(|(_, until)| *until > now);
        for &mark in wanted {
            let (most, _, what) = self.rule(mark);
            let times = || marks.iter().filter(|(made, _)| *made == mark).map(|(_, until)| *until);
            if times().count() >= most as usize {
                let wait = times().min().map_or(self.rule(mark).1, |until| until - now);
                return Err(Error::TooMany { what, minutes: (wait.num_seconds() + 59).max(60) / 60 });
            }
        }
        marks.extend(wanted.iter().map(|&mark| (mark, now + self.rule(mark).1)));
        Ok(())
    }

    fn rule(&self, mark: Mark) -> (u32, TimeDelta, &'static str) {
        let Quotas { wrong_per_account, wrong_per_address, registrations, .. } = self.quotas;
        match mark {
            Mark::GuessAt(_) => {
                (wrong_per_account, GUESS_MEMORY, "wrong passwords or answers for that account")
            }
            Mark::GuessFrom(_) => {
                (wrong_per_address, GUESS_MEMORY, "wrong passwords or answers from your address")
            }
            Mark::Registration(_) => (registrations, REGISTRATION_MEMORY, "new accounts from your address"),
            Mark::Guest(_) => (registrations, REGISTRATION_MEMORY, "new guests from your address"),
        }
    }

    fn guess(&self, account: AccountId) -> [Mark; 2] {
        [Mark::GuessFrom(self.address), Mark::GuessAt(account)]
    }

    fn forgive(&self, account: AccountId) {
        let mut marks = self.marks.lock().unwrap_or_else(PoisonError::into_inner);
        for mark in self.guess(account) {
            if let Some(latest) = marks.iter().rposition(|(made, _)| *made == mark) {
                marks.remove(latest);
            }
        }
    }
}

impl App {
    /// Counts a guess as wrong before it is checked, so that many at once cannot slip past the quota.
    pub(super) fn count_guess(&self, account: AccountId) -> Reply {
        self.options.gate.as_ref().map_or(Ok(()), |gate| gate.mark(&gate.guess(account), self.now()))
    }

    /// Takes back the count of a guess that was right.
    pub(super) fn forgive_guess(&self, account: AccountId) {
        self.options.gate.iter().for_each(|gate| gate.forgive(account));
    }

    /// Keys cost nothing to make, so saved guests are limited as accounts are, and in number too.
    pub(super) fn count_guest(&self) -> Reply {
        let Some(gate) = &self.options.gate else { return Ok(()) };
        gate.mark(&[Mark::Guest(gate.address)], self.now())?;
        let long_ago = self.now() - TimeDelta::days(gate.quotas.guest_days.into());
        let has_room = self.options.store.sweep_guests(long_ago.into()) < gate.quotas.guests as usize;
        if has_room { Ok(()) } else { Err(Error::NoRoomForGuests) }
    }

    pub(super) fn count_registration(&self) -> Reply {
        self.options
            .gate
            .as_ref()
            .map_or(Ok(()), |gate| gate.mark(&[Mark::Registration(gate.address)], self.now()))
    }
}
