//! One client, from its handshake to the start of its game. Whatever is not handled here, russh refuses.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::thread;

use ratatui::layout::Size;
use russh::keys::HashAlg;
use russh::server::{Auth, ChannelOpenHandle, Handle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::channel::{Shell, window};
use super::greeting::Greeting;
use super::seats::{Seat, subscriber};
use super::{ChannelLink, Limits, log};
use crate::host::Ending;
use crate::host::bounds::contain;

/// Let in with no method at all, for a client that has no key and will not try the others.
const KEYLESS_USER: &str = "guest";
/// The only variables that a client may set.
const VARIABLES: [&str; 2] = ["COLORTERM", "NO_COLOR"];

/// All that is known of a client when its game starts.
#[derive(Clone, Debug)]
pub struct Visitor {
    /// As limits count it: an IPv6 address is cut to its network.
    pub address: IpAddr,
    /// The fingerprint of a key that the client has proved it holds.
    pub key: Option<String>,
    /// None without a pty.
    pub window: Option<Size>,
    /// `TERM`, and those that the client has set.
    pub variables: HashMap<String, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Greeting,
    Playing,
    /// The player has left in good order, and their client may still be passing the last replies on.
    Draining,
    Over,
}

type Play = dyn Fn(Visitor, &mut ChannelLink) -> Ending + Send + Sync;

/// What all of a server's connections have in common.
pub struct Shared {
    pub limits: Limits,
    pub play: Box<Play>,
}

pub struct Connection {
    shared: Arc<Shared>,
    peer: SocketAddr,
    /// Or the reason that there is none.
    seat: Result<Seat, String>,
    visitor: Visitor,
    pub greeting: Greeting,
    channel: Option<JoinHandle<Option<Shell>>>,
    stage: watch::Sender<Stage>,
    lifeline: watch::Receiver<()>,
}

impl Connection {
    pub fn new(
        shared: Arc<Shared>,
        peer: SocketAddr,
        seat: Result<Seat, String>,
        stage: watch::Sender<Stage>,
        lifeline: watch::Receiver<()>,
    ) -> Self {
        let visitor =
            Visitor { address: subscriber(peer.ip()), key: None, window: None, variables: HashMap::new() };
        Self { shared, peer, seat, visitor, greeting: Greeting::default(), channel: None, stage, lifeline }
    }

    /// Grants the request, since a client shows nothing that follows a failure, and then says why it ends.
    fn refuse(&mut self, id: ChannelId, session: &mut Session, reason: &str) -> Result<(), russh::Error> {
        let Some(channel) = self.channel.take() else { return session.channel_failure(id) };
        channel.abort();
        session.channel_success(id)?;
        self.send_away(id, session, reason)
    }

    fn send_away(&self, id: ChannelId, session: &mut Session, reason: &str) -> Result<(), russh::Error> {
        log(format_args!("{} refused: {reason}", self.peer));
        self.stage.send_replace(Stage::Over);
        session.extended_data(id, 1, format!("{reason}\r\n").into_bytes())?;
        session.exit_status_request(id, 1)?;
        session.eof(id)?;
        session.close(id)
    }

    fn start_game(&self, shell: Shell, client: Handle, seat: Seat) -> std::io::Result<()> {
        let (shared, stage, visitor, peer) =
            (self.shared.clone(), self.stage.clone(), self.visitor.clone(), self.peer);
        let mut link =
            ChannelLink::new(shell, client, self.lifeline.clone(), &shared.limits, visitor.window.is_some());
        stage.send_replace(Stage::Playing);
        let play = move || {
            log(format_args!("{peer} arrived, with {}", visitor.key.as_deref().unwrap_or("no key")));
            let ending = contain(|| Ok((shared.play)(visitor, &mut link))).unwrap_or_else(|ending| ending);
            log(format_args!("{peer} left: {ending:?}"));
            let is_normal = matches!(ending, Ending::Quit | Ending::EndOfInput);
            link.close(farewell(ending, &shared.limits).as_deref(), !is_normal);
            drop(seat);
            stage.send_replace(if is_normal { Stage::Draining } else { Stage::Over });
        };
        thread::Builder::new().name(peer.to_string()).spawn(play).map(drop)
    }
}

fn farewell(ending: Ending, limits: &Limits) -> Option<String> {
    let reason = match ending {
        Ending::Quit | Ending::EndOfInput | Ending::Lost => return None,
        Ending::Unsaved => "not all of your game was saved".into(),
        Ending::Stopped => "the server is shutting down".into(),
        Ending::Idle => format!("you were idle for {} seconds", limits.idle_timeout.as_secs()),
        Ending::NotLoggedIn => {
            format!("you did not log in within {} seconds", limits.login_timeout.as_secs())
        }
        Ending::Flooded => format!("your terminal sent over {} bytes a second", limits.max_input_rate),
        Ending::Stalled => format!("your link took no output for {} seconds", limits.write_timeout.as_secs()),
        Ending::Panicked => "your game met a bug and had to stop".into(),
    };
    Some(format!("Goodbye: {reason}."))
}

/// Everyone is let in, because accounts are the game's business. `none` is refused, so that a client with a
/// key offers it; a client without one falls back on a method that asks nothing, or calls as [`KEYLESS_USER`].
impl Handler for Connection {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        Ok(if user == KEYLESS_USER || self.greeting.has_one_try() { Auth::Accept } else { Auth::reject() })
    }

    async fn auth_publickey(&mut self, _: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Self::Error> {
        self.visitor.key = Some(key.public_key.fingerprint(HashAlg::Sha256).to_string());
        Ok(Auth::Accept)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        Ok(Auth::Accept)
    }

    async fn auth_password(&mut self, _: &str, _: &str) -> Result<Auth, Self::Error> {
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if self.channel.is_none() && *self.stage.borrow() == Stage::Greeting {
            self.channel = Some(tokio::spawn(Shell::wait_on(channel)));
            reply.accept().await;
        }
        Ok(())
    }

    /// A client that shares its connection hangs up by closing only the channel.
    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Self::Error> {
        self.stage.send_replace(Stage::Over);
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(russh::Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        self.visitor.window = Some(window(columns, rows));
        self.visitor.variables.insert("TERM".into(), term.into());
        session.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        if !VARIABLES.contains(&name) {
            return session.channel_failure(id);
        }
        self.visitor.variables.insert(name.into(), value.into());
        session.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Self::Error> {
        let Some(channel) = self.channel.take() else { return session.channel_failure(id) };
        let Ok(Some(shell)) = channel.await else { return session.channel_failure(id) };
        session.channel_success(id)?;
        match &self.seat {
            Ok(seat) => Ok(self.start_game(shell, session.handle(), seat.clone())?),
            Err(reason) => self.send_away(id, session, reason),
        }
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        self.refuse(id, session, "This server runs only the game: connect with no command.")
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        self.refuse(id, session, "This server runs only the game: it has no files to transfer.")
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(id)
    }
}
