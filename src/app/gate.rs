//! A server's limits on guessing passwords and on making accounts and saved guests.

use std::net::{IpAddr, Ipv4Addr};

use chrono::TimeDelta;

use super::{App, Error, Reply};
use crate::hub::Quota;
use crate::player::AccountId;
use crate::store::StoreError;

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

#[derive(Clone, Copy)]
enum Mark {
    GuessAt(AccountId),
    GuessFrom(IpAddr),
    Registration(IpAddr),
    Guest(IpAddr),
}

/// One visitor's way in. The hub keeps the counts.
#[derive(Clone)]
pub struct Gate {
    quotas: Quotas,
    address: IpAddr,
}

impl Gate {
    pub fn new(quotas: Quotas) -> Self {
        Self { quotas, address: Ipv4Addr::UNSPECIFIED.into() }
    }

    pub fn for_address(&self, address: IpAddr) -> Self {
        Self { address, ..self.clone() }
    }

    fn quota(&self, mark: Mark) -> Quota {
        let (most, memory, _) = self.rule(mark);
        let key = match mark {
            Mark::GuessAt(account) => format!("guess at {}", account.0),
            Mark::GuessFrom(address) => format!("guess from {address}"),
            Mark::Registration(address) => format!("account from {address}"),
            Mark::Guest(address) => format!("guest from {address}"),
        };
        Quota { key, most, memory }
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
}

impl App {
    /// Makes all of the marks, or none if one is past its quota.
    fn mark<const N: usize>(&self, marks: impl FnOnce(&Gate) -> [Mark; N]) -> Reply {
        let Some((gate, hub)) = self.options.gate.as_ref().zip(self.options.hub.as_ref()) else {
            return Ok(());
        };
        let marks = marks(gate);
        match hub.count(&marks.map(|mark| gate.quota(mark)), self.now()).map_err(StoreError::from)? {
            Some((index, wait)) => Err(Error::TooMany {
                what: gate.rule(marks[index]).2,
                minutes: (wait.num_seconds() + 59).max(60) / 60,
            }),
            None => Ok(()),
        }
    }

    /// Counts a guess as wrong before it is checked, so that many at once cannot slip past the quota.
    pub(super) fn count_guess(&self, account: AccountId) -> Reply {
        self.mark(|gate| gate.guess(account))
    }

    /// Takes back the count of a guess that was right.
    pub(super) fn forgive_guess(&self, account: AccountId) {
        if let Some((gate, hub)) = self.options.gate.as_ref().zip(self.options.hub.as_ref()) {
            // One that stays is forgotten in time.
            hub.forgive(&gate.guess(account).map(|mark| gate.quota(mark))).ok();
        }
    }

    /// Keys cost nothing to make, so saved guests are limited as accounts are, and in number too.
    pub(super) fn count_guest(&self) -> Reply {
        let Some(gate) = &self.options.gate else { return Ok(()) };
        self.mark(|gate| [Mark::Guest(gate.address)])?;
        let long_ago = self.now() - TimeDelta::days(gate.quotas.guest_days.into());
        let has_room = self.options.saves.sweep_guests(long_ago.into())? < gate.quotas.guests as usize;
        if has_room { Ok(()) } else { Err(Error::NoRoomForGuests) }
    }

    pub(super) fn count_registration(&self) -> Reply {
        self.mark(|gate| [Mark::Registration(gate.address)])
    }
}
