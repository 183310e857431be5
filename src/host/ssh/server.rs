//! Accepts connections, keeps each to its deadlines, and stops them all in good order.

use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Context;
use proxy_header::ParseConfig;
use proxy_header::io::ProxiedStream;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::{Config, start_stream};
use russh::{Disconnect, MethodKind, MethodSet};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::connection::{Connection, Shared, Stage};
use super::seats::{Seat, Seats, subscriber};
use super::{ChannelLink, Limits, Visitor, log};
use crate::host::Ending;
use crate::platform;

/// Clients past a limit are told why, but only this many at a time, and briefly.
const MAX_REFUSALS: usize = 32;
const REFUSAL_TIME: Duration = Duration::from_secs(10);
/// A balancer sends its header at once. So few connections can be waiting for theirs, and briefly.
const MAX_UNNAMED: usize = 512;
const HEADER_TIME: Duration = Duration::from_secs(5);
/// For a client to hang up once its game is over.
const CLOSING_TIME: Duration = Duration::from_secs(3);
/// For a client to be told that it is cut off.
const PARTING_TIME: Duration = Duration::from_secs(1);
const SHUTDOWN_TIME: Duration = Duration::from_secs(20);
/// Small, so that a slow link holds back frames instead of queueing them in the kernel.
const SEND_BUFFER: u32 = 64 * 1024;

pub struct Server {
    config: Arc<Config>,
    shared: Arc<Shared>,
    listener: TcpListener,
    seats: Seats,
    is_behind_proxy: bool,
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
            // On Windows this would let a second server take the same port.
            socket.set_reuseaddr(cfg!(unix))?;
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
        // russh's own timeout never fires while frames flow, and its keep-alives break a slow authentication.
        config.inactivity_timeout = None;
        config.keepalive_interval = None;
        Ok(Self {
            config: Arc::new(config),
            shared: Arc::new(Shared { limits, play: Box::new(play) }),
            listener,
            seats: Seats::default(),
            is_behind_proxy: false,
        })
    }

    /// Has each connection start with a PROXY header, of either version.
    pub fn behind_proxy(self, is_behind_proxy: bool) -> Self {
        Self { is_behind_proxy, ..self }
    }

    pub fn seats(&self) -> Seats {
        self.seats.clone()
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub async fn run_until_signal(self) -> anyhow::Result<()> {
        let ending = platform::told_to_end()?;
        for key in &self.config.keys {
            log(format_args!("host key {}", key.fingerprint(HashAlg::Sha256)));
        }
        let address = self.address()?;
        log(format_args!("listening on {address}; play with: ssh -p {} HOST", address.port()));
        self.run_until(ending).await;
        Ok(())
    }

    /// Serves until `stop` completes, and then until every game is saved.
    pub async fn run_until(self, stop: impl Future<Output = ()>) {
        let (stopping, _) = watch::channel(());
        let seats = self.seats();
        tokio::select! {
            () = stop => {}
            () = self.accept(&stopping) => {}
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

    async fn accept(&self, stopping: &watch::Sender<()>) {
        let (refusals, unnamed) =
            (Arc::new(Semaphore::new(MAX_REFUSALS)), Arc::new(Semaphore::new(MAX_UNNAMED)));
        loop {
            let (stream, peer) = match self.listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    log(format_args!("cannot accept a connection: {error}"));
                    sleep(Duration::from_millis(250)).await;
                    continue;
                }
            };
            let Ok(turn) = self.is_behind_proxy.then(|| unnamed.clone().try_acquire_owned()).transpose()
            else {
                continue;
            };
            let (config, shared, seats) = (self.config.clone(), self.shared.clone(), self.seats());
            let (refusals, stopping) = (refusals.clone(), stopping.subscribe());
            tokio::spawn(async move {
                let named = if turn.is_some() {
                    read_header(stream, peer).await
                } else {
                    Some((ProxiedStream::unproxied(stream), peer))
                };
                drop(turn);
                let Some((stream, peer)) = named else { return };
                let seat = seats.take(subscriber(peer.ip()), &shared.limits);
                if let Ok(_refusal) = seat.is_err().then(|| refusals.try_acquire_owned()).transpose() {
                    attend(config, shared, stream, peer, seat, stopping).await;
                }
            });
        }
    }
}

/// Gives the visitor's address. A balancer's own check names none, and is then counted under the balancer's.
async fn read_header(stream: TcpStream, peer: SocketAddr) -> Option<(ProxiedStream<TcpStream>, SocketAddr)> {
    let read =
        ProxiedStream::create_from_tokio(stream, ParseConfig { include_tlvs: false, ..Default::default() });
    match timeout(HEADER_TIME, read).await {
        Ok(Ok(stream)) => {
            let visitor = stream.proxy_header().proxied_address().map_or(peer, |address| address.source);
            Some((stream, visitor))
        }
        Ok(Err(error)) if error.kind() != std::io::ErrorKind::InvalidData => None,
        _ => {
            log(format_args!("{peer} sent no PROXY header"));
            None
        }
    }
}

/// Has the system find a peer that has vanished, in about three times the `interval`.
fn keep_alive(stream: &TcpStream, interval: Duration) -> std::io::Result<()> {
    let (socket, interval) = (SockRef::from(stream), interval.min(Duration::from_secs(3600)));
    // No probe is sent while output is unacknowledged.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(interval * 3))?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(interval).with_interval(interval).with_retries(2))
}

/// Runs one connection. Returning closes its socket, and tells its game by dropping the lifeline.
async fn attend(
    config: Arc<Config>,
    shared: Arc<Shared>,
    stream: ProxiedStream<TcpStream>,
    peer: SocketAddr,
    seat: Result<Seat, String>,
    mut stopping: watch::Receiver<()>,
) {
    let (stage_sender, mut stage) = watch::channel(Stage::Greeting);
    let (lifeline, held) = watch::channel(());
    let Limits { handshake_timeout, write_timeout, idle_timeout, .. } = shared.limits;
    let greeting_time = if seat.is_ok() { handshake_timeout } else { REFUSAL_TIME };
    let connection = Connection::new(shared, peer, seat, stage_sender, held);
    let client = OnceLock::new();
    let talk = async {
        stream.get_ref().set_nodelay(true)?;
        keep_alive(stream.get_ref(), write_timeout)?;
        let (reader, writer) = tokio::io::split(stream);
        let stream = tokio::io::join(connection.greeting.overhear(reader), writer);
        let (handle, session) = start_stream(config, stream, connection).await?;
        client.get_or_init(|| handle);
        session.await
    };
    let supervise = async {
        tokio::select! {
            _ = stage.wait_for(|stage| *stage != Stage::Greeting) => {}
            _ = stopping.changed() => return,
            () = sleep(greeting_time) => return log(format_args!("{peer} asked for no shell in time")),
        }
        let visit = async {
            let _ = stage.wait_for(|stage| *stage != Stage::Playing).await;
            let _ = timeout(idle_timeout, stage.wait_for(|stage| *stage == Stage::Over)).await;
        };
        let is_stopping = tokio::select! { () = visit => false, _ = stopping.changed() => true };
        if is_stopping {
            lifeline.send_replace(());
            let _ = stage.wait_for(|stage| *stage != Stage::Playing).await;
        }
        sleep(CLOSING_TIME).await;
        // A client that only lost its socket would drop the replies that it holds, and still report success.
        if let Some(client) = client.get() {
            let parting =
                client.disconnect(Disconnect::ByApplication, "the visit is over".into(), String::new());
            let _ = tokio::join!(timeout(PARTING_TIME, parting), sleep(PARTING_TIME));
        }
    };
    tokio::select! {
        _ = talk => {}
        () = supervise => {}
    }
}
