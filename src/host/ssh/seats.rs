//! Counts connections, in all and by address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::Limits;

/// A connection's place in the count, held until every clone is dropped.
#[derive(Clone)]
pub struct Seat(#[expect(dead_code, reason = "only its reference count is read")] Arc<()>);

type Held = HashMap<IpAddr, Vec<Weak<()>>>;

#[derive(Clone, Default)]
pub struct Seats(Arc<Mutex<Held>>);

impl Seats {
    pub fn take(&self, address: IpAddr, limits: &Limits) -> Result<Seat, String> {
        let mut all = self.held();
        if all.values().map(Vec::len).sum::<usize>() >= limits.max_connections as usize {
            return Err(format!(
                "The server is full ({} connections). Try again later.",
                limits.max_connections
            ));
        }
        let held = all.entry(address).or_default();
        if held.len() >= limits.max_per_address as usize {
            let most = limits.max_per_address;
            return Err(format!(
                "Too many connections from your address (the limit is {most}). Close one first."
            ));
        }
        let seat = Arc::new(());
        held.push(Arc::downgrade(&seat));
        Ok(Seat(seat))
    }

    pub fn count(&self) -> usize {
        self.held().values().map(Vec::len).sum()
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|_, held| {
            held.retain(|seat| seat.strong_count() > 0);
            !held.is_empty()
        });
        all
    }
}

/// The address that limits apply to. One IPv6 subscriber commonly has a whole /64.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ipv6_is_limited_by_its_network_and_mapped_ipv4_by_its_address() {
        let of = |address: &str| super::subscriber(address.parse().unwrap()).to_string();
        assert_eq!(of("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
        assert_eq!(of("::ffff:192.0.2.7"), "192.0.2.7");
    }
}
