//! An SSH channel as a [`Link`], for a game's thread to block on.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Wake, Waker};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use russh::server::{self, Msg};
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Limits;
use crate::host::{Ending, Input, Link};

/// How far ahead of its rate a client's input may run.
const BURST: Duration = Duration::from_secs(8);
/// What a message costs against the rate beyond its bytes, and what a resize costs, being a whole repaint.
const MESSAGE_COST: usize = 8;
const RESIZE_COST: usize = 128;
/// A key that outruns the frames costs one of its own, so after a burst they are taken this far apart.
const KEY_GAP: Duration = Duration::from_millis(10);
const KEY_BURST: u32 = 128;
/// The time that a client has to take its last output.
const LAST_WRITE: Duration = Duration::from_secs(2);
/// The most messages of input that are kept from before a shell was asked for.
const MAX_EARLY: usize = 100;

/// A channel whose client has asked for a shell, and the input that came before that.
pub(super) struct Shell {
    channel: Channel<Msg>,
    early: VecDeque<ChannelMsg>,
}

impl Shell {
    /// russh copies each request to the channel, and stops reading the socket while many of those lie unread.
    pub async fn wait_on(mut channel: Channel<Msg>) -> Option<Self> {
        let mut early = VecDeque::new();
        loop {
            match channel.wait().await? {
                ChannelMsg::RequestShell { .. } => return Some(Self { channel, early }),
                input @ (ChannelMsg::Data { .. } | ChannelMsg::WindowChange { .. } | ChannelMsg::Eof)
                    if early.len() < MAX_EARLY =>
                {
                    early.push_back(input);
                }
                _ => {}
            }
        }
    }
}

pub struct ChannelLink {
    runtime: Handle,
    reader: ChannelReadHalf,
    early: VecDeque<ChannelMsg>,
    /// What came while keys were being slowed.
    backlog: VecDeque<Result<Input, Ending>>,
    writer: ChannelWriteHalf<Msg>,
    client: server::Handle,
    receipts: JoinSet<()>,
    /// Changes when the server is stopping, and closes when the connection has.
    connection: watch::Receiver<()>,
    write_timeout: Duration,
    input_rate: u32,
    /// When the input so far would have finished arriving at the full rate.
    input_paid_at: Instant,
    keys_paid_at: Instant,
    has_pty: bool,
    /// Some output was never sent.
    is_cut: bool,
}

impl ChannelLink {
    pub(super) fn new(
        Shell { channel, early }: Shell,
        client: server::Handle,
        connection: watch::Receiver<()>,
        limits: &Limits,
        has_pty: bool,
    ) -> Self {
        let (reader, writer) = channel.split();
        Self {
            runtime: Handle::current(),
            reader,
            early,
            backlog: VecDeque::new(),
            is_cut: false,
            writer,
            client,
            receipts: JoinSet::new(),
            connection,
            write_timeout: limits.write_timeout,
            input_rate: limits.max_input_rate,
            input_paid_at: Instant::now(),
            keys_paid_at: Instant::now(),
            has_pty,
        }
    }

    /// Sends a last line, if there is one, and closes the channel as a shell would.
    pub(super) fn close(mut self, last_line: Option<&str>, has_failed: bool) {
        if let Some(line) = last_line {
            self.write_timeout = self.write_timeout.min(LAST_WRITE);
            let _ = self.send(format!("{line}{}", if self.has_pty { "\r\n" } else { "\n" }).as_bytes());
        }
        let close = async {
            self.writer.exit_status(u32::from(has_failed || self.is_cut)).await?;
            self.writer.eof().await?;
            self.writer.close().await
        };
        let _ = self.runtime.block_on(async { tokio::time::timeout(self.write_timeout, close).await });
    }

    /// A script that runs past the rate is slowed down; nobody types that fast, so a terminal is sent away.
    fn charge(&mut self, bytes: usize) -> Result<(), Ending> {
        let now = Instant::now();
        let cost = Duration::from_secs((bytes + MESSAGE_COST) as u64) / self.input_rate;
        self.input_paid_at = self.input_paid_at.max(now) + cost;
        match (self.input_paid_at - now).checked_sub(BURST) {
            None => Ok(()),
            Some(_) if self.has_pty => Err(Ending::Flooded),
            Some(excess) => self.rest(excess),
        }
    }

    fn listen(&mut self, deadline: Option<Instant>) -> Result<Input, Ending> {
        let next = async {
            if let Some(early) = self.early.pop_front() {
                return Ok(Ok(early));
            }
            tokio::select! {
                biased;
                ending = ended(&mut self.connection) => Err(ending),
                message = self.reader.wait() => message.ok_or(Ending::Lost).map(Ok),
                Some(_) = self.receipts.join_next() => Ok(Err(Input::Receipt)),
            }
        };
        let message = block_until(deadline, next).unwrap_or(Ok(Err(Input::Nothing)))?;
        match message {
            Err(input) => Ok(input),
            Ok(ChannelMsg::Data { data }) => self.charge(data.len()).map(|()| Input::Bytes(data.into())),
            Ok(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                self.charge(RESIZE_COST).map(|()| Input::Resize(window(col_width, row_height)))
            }
            Ok(ChannelMsg::Eof) => Err(Ending::EndOfInput),
            Ok(ChannelMsg::Close) => Err(Ending::Lost),
            Ok(_) => self.charge(0).map(|()| Input::Nothing),
        }
    }

    /// Waits, unless the session ends first.
    fn rest(&mut self, time: Duration) -> Result<(), Ending> {
        block_until(Some(Instant::now() + time), ended(&mut self.connection)).map_or(Ok(()), Err)
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

/// Waits for a future that needs no runtime, unless a deadline comes first. The thread keeps its own time, since
/// tokio's timer would wake a second thread for every frame.
fn block_until<T>(deadline: Option<Instant>, future: impl Future<Output = T>) -> Option<T> {
    let (mut future, waker) = (pin!(future), Waker::from(Arc::new(Unpark(thread::current()))));
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return Some(output);
        }
        match deadline {
            Some(deadline) => thread::park_timeout(deadline.checked_duration_since(Instant::now())?),
            None => thread::park(),
        }
    }
}

async fn ended(connection: &mut watch::Receiver<()>) -> Ending {
    connection.changed().await.map_or(Ending::Lost, |()| Ending::Stopped)
}

pub fn window(columns: u32, rows: u32) -> Size {
    let fit = |cells: u32| u16::try_from(cells).unwrap_or(u16::MAX);
    Size::new(fit(columns), fit(rows))
}

impl Link for ChannelLink {
    fn receive(&mut self, deadline: Option<Instant>) -> Result<Input, Ending> {
        self.backlog.pop_front().unwrap_or_else(|| self.listen(deadline))
    }

    fn send(&mut self, bytes: &[u8]) -> Result<(), Ending> {
        let sent = self.runtime.block_on(async {
            tokio::select! {
                biased;
                sent = self.writer.data_bytes(bytes.to_vec()) => sent.or(Err(Ending::Lost)),
                ending = ended(&mut self.connection) => Err(ending),
                () = sleep(self.write_timeout) => Err(Ending::Stalled),
            }
        });
        sent.inspect_err(|_| (self.is_cut, self.write_timeout) = (true, self.write_timeout.min(LAST_WRITE)))
    }

    /// Any global request will do, since a client must answer it in its turn. russh offers its keep-alive only inside a
    /// handler, so this one cancels a forwarding that was never made, and is refused.
    fn ask_receipt(&mut self) -> bool {
        let client = self.client.clone();
        self.receipts
            .spawn_on(async move { _ = client.cancel_forward_tcpip(String::new(), 0).await }, &self.runtime);
        true
    }

    /// It listens while it waits, so that a flood is still found at once.
    fn pace_key(&mut self) -> Result<(), Ending> {
        let now = Instant::now();
        self.keys_paid_at = self.keys_paid_at.max(now) + KEY_GAP;
        let Some(wait) = (self.keys_paid_at - now).checked_sub(KEY_GAP * KEY_BURST) else { return Ok(()) };
        // The wait earns no more input, which keeps the backlog within one burst.
        self.input_paid_at = self.input_paid_at.max(now) + wait;
        while Instant::now() < now + wait {
            match self.listen(Some(now + wait)) {
                Ok(Input::Nothing) => {}
                Err(ending) if !matches!(ending, Ending::EndOfInput) => return Err(ending),
                input => self.backlog.push_back(input),
            }
        }
        Ok(())
    }

    /// A visitor's commands get at most a quarter of a core.
    fn pace(&mut self, work: Duration) -> Result<(), Ending> {
        if work < Duration::from_millis(2) { Ok(()) } else { self.rest(work * 3) }
    }
}
