//! The line in which a client names itself, which russh does not show until it has authenticated.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};

/// paramiko asks for the authentication service anew before each method, and russh answers only once.
const ONE_TRY: &[u8] = b"SSH-2.0-paramiko";

/// The first bytes that a client sent.
#[derive(Clone, Default)]
pub struct Greeting(Arc<Mutex<Vec<u8>>>);

impl Greeting {
    /// Whether the client would hang if its first way to authenticate were refused.
    pub fn has_one_try(&self) -> bool {
        self.0.lock().is_ok_and(|start| *start == ONE_TRY)
    }

    pub fn overhear<R>(&self, reader: R) -> Overheard<R> {
        Overheard { reader, greeting: self.clone() }
    }
}

pub struct Overheard<R> {
    reader: R,
    greeting: Greeting,
}

impl<R: AsyncRead + Unpin> AsyncRead for Overheard<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.reader).poll_read(context, buffer))?;
        if let Ok(mut start) = self.greeting.0.lock() {
            let room = ONE_TRY.len() - start.len();
            start.extend(buffer.filled()[before..].iter().take(room));
        }
        Poll::Ready(Ok(()))
    }
}
