//! Accepts connections, keeps each to its deadlines, and stops them all in good order.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::{Config, start_stream};
use russh::{MethodKind, MethodSet};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::connection::{Connection, Stage};
use super::seats::{Seat, Seats, subscriber};
use super::{ChannelLink, Limits, Visitor, log};
use crate::host::Ending;

/// Clients past a limit are told why, but only this many at a time, and briefly.
const MAX_REFUSALS: usize = 32;
const REFUSAL_TIME: Duration = Duration::from_secs(10);
/// For a client to hang up once its game is over.
const CLOSING_TIME: Duration = Duration::from_secs(3);
const SHUTDOWN_TIME: Duration = Duration::from_secs(20);
/// Small, so that a slow link holds back frames instead of queueing them in the kernel.
const SEND_BUFFER: u32 = 64 * 1024;

type Play = dyn Fn(Visitor, &mut ChannelLink) -> Ending + Send + Sync;

pub(super) struct Shared {
    config: Arc<Config>,
    pub limits: Limits,
    pub play: Box<Play>,
}

pub struct Server {
    shared: Arc<Shared>,
    listener: TcpListener,
}

/// A new Ed25519 key, in OpenSSH's format.
pub fn new_host_key() -> anyhow::Result<String> {
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
    Ok(key.to_openssh(LineEnding::LF)?.to_string())
}

impl Server {
    /// Listens, within a tokio runtime. `play` will be called on a thread of its own for each visitor.
    pub fn bind(
        address: SocketAddr,
        host_key: PrivateKey,
        limits: Limits,
        play: impl Fn(Visitor, &mut ChannelLink) -> Ending + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let listen = || {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            socket.set_reuseaddr(true)?;
            socket.set_send_buffer_size(SEND_BUFFER)?;
            socket.bind(address)?;
            socket.listen(1024)
        };
        let listener = listen().with_context(|| format!("cannot listen on {address}"))?;
        let mut config = Config::default();
        config.keys = vec![host_key];
        config.methods = MethodSet::from(
            &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..],
        );
        config.auth_rejection_time = Duration::ZERO;
        config.max_auth_attempts = 32;
        config.window_size = 64 * 1024;
        config.max_channels = 2;
        config.event_buffer_size = 1;
        // russh's own timeout never fires while frames flow. Keep-alives find a peer that has vanished.
        config.inactivity_timeout = None;
        config.keepalive_interval = Some(limits.write_timeout);
        config.keepalive_max = 2;
        Ok(Self {
            shared: Arc::new(Shared { config: Arc::new(config), limits, play: Box::new(play) }),
            listener,
        })
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub async fn run_until_signal(self) -> anyhow::Result<()> {
        let mut terminate = signal(SignalKind::terminate())?;
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut hangup = signal(SignalKind::hangup())?;
        for key in &self.shared.config.keys {
            log(format_args!("host key {}", key.fingerprint(HashAlg::Sha256)));
        }
        let address = self.address()?;
        log(format_args!("listening on {address}; play with: ssh -p {} HOST", address.port()));
        self.run_until(async {
            tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {}, _ = hangup.recv() => {} }
        })
        .await;
        Ok(())
    }

    /// Serves until `stop` completes, and then until every game is saved.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let (stopping, _) = watch::channel(());
        let mut seats = Seats::default();
        tokio::select! {
            () = stop => {}
            () = self.accept(&mut seats, &stopping) => {}
        }
        drop(self.listener);
        log(format_args!("stopping, with {} connected", seats.count()));
        stopping.send_replace(());
        let all_left = async {
            while seats.count() > 0 {
                sleep(Duration::from_millis(10)).await;
            }
        };
        let _ = timeout(SHUTDOWN_TIME, all_left).await;
        log(format_args!("stopped, with {} cut off", seats.count()));
    }

    async fn accept(&self, seats: &mut Seats, stopping: &watch::Sender<()>) {
        let refusals = Arc::new(Semaphore::new(MAX_REFUSALS));
        loop {
            let (stream, peer) = match self.listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    log(format_args!("cannot accept a connection: {error}"));
                    sleep(Duration::from_millis(250)).await;
                    continue;
                }
            };
            let seat = seats.take(subscriber(peer.ip()), &self.shared.limits);
            let refusal = seat.is_err().then(|| refusals.clone().try_acquire_owned());
            if let Ok(refusal) = refusal.transpose() {
                let visit = attend(self.shared.clone(), stream, peer, seat, stopping.subscribe());
                tokio::spawn(async move { (visit.await, refusal) });
            }
        }
    }
}

/// Runs one connection. Returning closes its socket, and tells its game by dropping the lifeline.
async fn attend(
    shared: Arc<Shared>,
    stream: TcpStream,
    peer: SocketAddr,
    seat: Result<Seat, String>,
    mut stopping: watch::Receiver<()>,
) {
    let (stage_sender, mut stage) = watch::channel(Stage::Greeting);
    let (lifeline, held) = watch::channel(());
    let greeting_time = if seat.is_ok() { shared.limits.handshake_timeout } else { REFUSAL_TIME };
    let config = shared.config.clone();
    let connection = Connection::new(shared, peer, seat, stage_sender, held);
    let talk = async {
        stream.set_nodelay(true)?;
        start_stream(config, stream, connection).await?.1.await
    };
    let supervise = async {
        tokio::select! {
            _ = stage.wait_for(|stage| *stage != Stage::Greeting) => {}
            _ = stopping.changed() => return,
            () = sleep(greeting_time) => return log(format_args!("{peer} asked for no shell in time")),
        }
        let is_stopping = tokio::select! {
            _ = stage.wait_for(|stage| *stage == Stage::Over) => false,
            _ = stopping.changed() => true,
        };
        if is_stopping {
            lifeline.send_replace(());
            let _ = stage.wait_for(|stage| *stage == Stage::Over).await;
        }
        sleep(CLOSING_TIME).await;
    };
    tokio::select! {
        _ = talk => {}
        () = supervise => {}
    }
}
