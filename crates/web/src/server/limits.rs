//! How much any one device may ask, and all of them together.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// In bytes.
pub const HEAD: usize = 16 * 1024;
pub const TAP: usize = 1024;
pub const PHOTO: usize = 12_000_000;

/// Also how long a connection may lie idle.
pub const HEAD_TAKES: Duration = Duration::from_secs(10);
pub const REQUEST_TAKES: Duration = Duration::from_mins(1);
/// That frees the place of a phone that has stopped reading. Any other is back at once.
pub const CONNECTION_LASTS: Duration = Duration::from_mins(15);

/// Saving the match needs a file too, and macOS lets an app have 256 open.
const CONNECTIONS: usize = if cfg!(target_os = "macos") { 160 } else { 400 };
const CONNECTIONS_EACH: usize = 40;
/// Refusals of a connection that can be under way. Any more are closed without a word.
pub const APOLOGIES: usize = 32;
pub const TAPS_WAITING: usize = 64;
pub const DEVICES: usize = 1024;

const REQUESTS: Rate = Rate { at_once: 300, then_every: Duration::from_millis(10) };
const WRONG_CODES: Rate = Rate { at_once: 10, then_every: Duration::from_secs(10) };

#[derive(Clone, Copy)]
struct Rate {
    at_once: u32,
    then_every: Duration,
}

/// The time at which all that a device has used will have been forgiven.
#[derive(Clone, Copy)]
struct Debt(Instant);

impl Debt {
    fn has_room(self, rate: Rate, now: Instant) -> bool {
        self.0 <= now + rate.then_every * (rate.at_once - 1)
    }

    fn charge(&mut self, rate: Rate, now: Instant) {
        self.0 = self.0.max(now) + rate.then_every;
    }
}

struct Device {
    connections: usize,
    requests: Debt,
    wrong_codes: Debt,
}

#[derive(Default)]
pub struct Meter {
    devices: HashMap<IpAddr, Device>,
    connections: usize,
}

impl Meter {
    /// Whether there is room for another connection, which is then counted.
    pub fn connect(&mut self, ip: IpAddr, now: Instant) -> bool {
        if !self.devices.contains_key(&ip) {
            self.devices
                .retain(|_, it| it.connections > 0 || it.requests.0.max(it.wrong_codes.0) > now);
            if self.devices.len() >= DEVICES {
                return false;
            }
        }
        let new = Device { connections: 0, requests: Debt(now), wrong_codes: Debt(now) };
        let device = self.devices.entry(ip).or_insert(new);
        let has_room = self.connections < CONNECTIONS && device.connections < CONNECTIONS_EACH;
        device.connections += usize::from(has_room);
        self.connections += usize::from(has_room);
        has_room
    }

    pub fn disconnect(&mut self, ip: IpAddr) {
        self.connections -= 1;
        self.devices.entry(ip).and_modify(|it| it.connections -= 1);
    }

    /// Whether a connected device may make another request, which is then counted.
    pub fn request(&mut self, ip: IpAddr, now: Instant) -> bool {
        let device = self.devices.get_mut(&ip).filter(|it| it.requests.has_room(REQUESTS, now));
        device.map(|it| it.requests.charge(REQUESTS, now)).is_some()
    }

    /// Whether it may hear how its code did. If a right one were let in regardless, trying
    /// them all would go as fast as ever.
    pub fn guess(&mut self, ip: IpAddr, is_right: bool, now: Instant) -> bool {
        let debt = self.devices.get_mut(&ip).map(|it| &mut it.wrong_codes);
        let Some(debt) = debt.filter(|it| it.has_room(WRONG_CODES, now)) else { return false };
        if !is_right {
            debt.charge(WRONG_CODES, now);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    fn device(nth: usize) -> IpAddr {
        Ipv4Addr::from_bits(0x0a00_0000 + nth as u32).into()
    }

    fn granted(mut ask: impl FnMut() -> bool) -> usize {
        (0..1000).filter(|_| ask()).count()
    }

    #[test]
    fn a_device_that_floods_the_table_is_held_back_and_the_others_are_not() {
        let (mut meter, now) = (Meter::default(), Instant::now());
        assert_eq!(granted(|| meter.connect(device(0), now)), 40);
        assert_eq!(granted(|| meter.request(device(0), now)), 300);
        assert_eq!(granted(|| meter.request(device(0), now + Duration::from_secs(1))), 100);
        assert!(meter.connect(device(1), now) && meter.request(device(1), now));
        meter.disconnect(device(0));
        assert_eq!(granted(|| meter.connect(device(0), now)), 1);
        let others = (2..1000).filter(|&nth| meter.connect(device(nth), now)).count();
        assert_eq!(41 + others, CONNECTIONS);
    }

    #[test]
    fn an_hour_of_guessing_tries_370_codes_and_hanging_up_does_not_help() {
        let (mut meter, start) = (Meter::default(), Instant::now());
        let tries = (0..=3600).map(|second| {
            let now = start + Duration::from_secs(second);
            assert!(meter.connect(device(1), now) && meter.connect(device(0), now));
            let tries = granted(|| meter.guess(device(0), false, now));
            assert!(!meter.guess(device(0), true, now) && meter.guess(device(1), true, now));
            meter.disconnect(device(0));
            meter.disconnect(device(1));
            tries
        });
        assert_eq!(tries.sum::<usize>(), 370);
    }

    #[test]
    fn ever_new_addresses_fill_no_more_than_a_fixed_table() {
        let (mut meter, now) = (Meter::default(), Instant::now());
        for ip in (0..2000).map(device) {
            if meter.connect(ip, now) {
                meter.guess(ip, false, now);
                meter.disconnect(ip);
            }
        }
        assert_eq!(meter.devices.len(), DEVICES);
        assert!(meter.connect(device(5000), now + Duration::from_secs(10)));
    }
}
