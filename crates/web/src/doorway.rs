//! Where the phones come in. It follows the computer to a new address.

use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::network::Adapter;
use crate::server::{self, ListenError, Lobby, Server};

/// When no phone has come in this time, something is in the way.
pub const PATIENCE: Duration = Duration::from_secs(45);
const LOOK_AROUND: Duration = Duration::from_secs(5);

pub struct Doorway {
    _server: Server,
    pub address: SocketAddr,
    pub worry_at: Option<Instant>,
    /// `None` on an address that is to stay, or that no network can take away.
    pub look_at: Option<Instant>,
}

impl Doorway {
    pub fn open(
        (listener, address): (TcpListener, SocketAddr),
        lobby: &Arc<Lobby>,
        may_move: bool,
        now: Instant,
    ) -> Result<Self, ListenError> {
        let server = Server::start(listener, Arc::clone(lobby));
        Ok(Self {
            _server: server.map_err(|error| ListenError::new(address, error))?,
            address,
            worry_at: Some(now + PATIENCE),
            look_at: (may_move && !address.ip().is_loopback()).then_some(now + LOOK_AROUND),
        })
    }

    /// Says whether it has moved. While a phone is heard the address is good, and nothing is asked.
    pub fn follow(&mut self, lobby: &Arc<Lobby>, is_silent: bool, now: Instant) -> bool {
        self.worry_at.take_if(|due| *due <= now || lobby.has_been_reached());
        let Some(due) = self.look_at.as_mut().filter(|due| **due <= now) else { return false };
        *due = now + LOOK_AROUND;
        let adapters = if is_silent { Adapter::all() } else { Vec::new() };
        let is_lost = adapters.iter().all(|it| IpAddr::from(it.address) != self.address.ip());
        let moved = adapters.iter().find(|it| is_lost && it.is_at_home()).and_then(|home| {
            let bound = server::bind(home.address.into(), None, Some(self.address.port())).ok()?;
            Self::open(bound, lobby, true, now).ok()
        });
        moved.map(|it| *self = it).is_some()
    }
}
