//! The one connection that stays open. It listens to the other servers, and tells whether the database is there.

use std::future::poll_fn;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use data_encoding::BASE64;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};

use super::{Address, DEADLINE, DatabaseError};

pub(super) const CHANNEL: &str = "lastlawn";
/// In base 64 and with its heading, this is under the 8,000 bytes that a notification can hold.
const PART: usize = 5700;
const PULSE: Duration = Duration::from_secs(1);
const TRY_AGAIN_AFTER: Duration = Duration::from_millis(250);

pub enum Heard {
    /// After a break, in which messages may have been missed.
    Reconnected,
    Message {
        from: String,
        bytes: Vec<u8>,
    },
}

/// The parts are sent in one transaction, so nothing comes between them. Each says how many are still to come.
pub(super) fn parts_of(server: &str, message: &[u8]) -> Vec<String> {
    let chunks = message.chunks(PART);
    (0..chunks.len())
        .rev()
        .zip(chunks)
        .map(|(left, it)| format!("{server},{left},{}", BASE64.encode(it)))
        .collect()
}

pub(super) struct Line {
    address: Address,
    pub is_up: AtomicBool,
    pub listener: OnceLock<Sender<Heard>>,
}

impl Line {
    /// It is kept open for as long as the runtime lasts.
    pub async fn open(address: Address) -> Result<Arc<Self>, DatabaseError> {
        let line = Arc::new(Self { address, is_up: true.into(), listener: OnceLock::new() });
        let (mut call, kept) = (line.dial().await?, line.clone());
        tokio::spawn(async move {
            loop {
                tokio::select! { _ = call.1.join_next() => {}, () = take_pulse(&call.0) => {} }
                kept.is_up.store(false, Relaxed);
                call = loop {
                    match timeout(DEADLINE, kept.dial()).await {
                        Ok(Ok(call)) => break call,
                        _ => sleep(TRY_AGAIN_AFTER).await,
                    }
                };
                kept.is_up.store(true, Relaxed);
                kept.tell(Heard::Reconnected);
            }
        });
        Ok(line)
    }

    fn tell(&self, heard: Heard) {
        self.listener.get().map(|listener| listener.send(heard));
    }

    /// A connection, and the task that reads it until it breaks.
    async fn dial(self: &Arc<Self>) -> Result<(Client, JoinSet<()>), DatabaseError> {
        let (client, mut connection) = self.address.config.connect(self.address.tls.clone()).await?;
        let (line, mut reader) = (self.clone(), JoinSet::new());
        reader.spawn(async move {
            let mut message = Vec::new();
            while let Some(Ok(arrival)) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(part) = arrival {
                    line.take_part(part.payload(), &mut message);
                }
            }
        });
        client.batch_execute(&format!("LISTEN {CHANNEL}")).await?;
        Ok((client, reader))
    }

    fn take_part(&self, part: &str, message: &mut Vec<u8>) {
        let [from, left, text] = part.split(',').collect::<Vec<_>>()[..] else { return };
        if self.address.config.get_application_name() != Some(from) {
            message.extend(BASE64.decode(text.as_bytes()).unwrap_or_default());
            if left == "0" {
                self.tell(Heard::Message { from: from.into(), bytes: std::mem::take(message) });
            }
        }
    }
}

/// Returns when there is none.
async fn take_pulse(client: &Client) {
    while let Ok(Ok(())) = timeout(DEADLINE, client.batch_execute("")).await {
        sleep(PULSE).await;
    }
}
