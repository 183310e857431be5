//! Counts connections, in all and by address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Weak};

use super::Limits;

/// A connection's place in the count, held until every clone is dropped.
#[derive(Clone)]
pub struct Seat(#[expect(dead_code, reason = "only its reference count is read")] Arc<()>);

#[derive(Default)]
pub struct Seats(HashMap<IpAddr, Vec<Weak<()>>>);

impl Seats {
    pub fn take(&mut self, address: IpAddr, limits: &Limits) -> Result<Seat, String> {
        if self.count() >= limits.max_connections as usize {
            return Err(format!(
                "The server is full ({} connections). Try again later.",
                limits.max_connections
            ));
        }
        let held = self.0.entry(address).or_default();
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

    pub fn count(&mut self) -> usize {
        self.0.retain(|_, held| {
            held.retain(|seat| seat.strong_count() > 0);
            !held.is_empty()
        });
        self.0.values().map(Vec::len).sum()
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
