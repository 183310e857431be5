//! A visitor, driven from a plain test thread.

use std::net::SocketAddr;
use std::sync::{Arc, LazyLock, mpsc};

use russh::client::{Handle, Msg};
use russh::keys::PrivateKey;
use russh::{Channel, ChannelMsg, ChannelWriteHalf};
use tokio::runtime::Runtime;

use crate::console::Console;
use crate::harness::{Trusting, connect};

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// How a visitor connects. By default: with no key and no pty.
#[derive(Default)]
pub struct Call {
    pub key: Option<PrivateKey>,
    pub pty: Option<(u16, u16)>,
    /// By default, an xterm.
    pub term: Option<&'static str>,
    pub variables: &'static [(&'static str, &'static str)],
}

impl Call {
    pub fn with_pty(columns: u16, rows: u16) -> Self {
        Self { pty: Some((columns, rows)), ..Self::default() }
    }

    /// Opens a channel, and stops short of asking for a shell.
    pub fn open(self, address: SocketAddr) -> (Handle<Trusting>, Channel<Msg>) {
        RUNTIME.block_on(async {
            let session = connect(address, self.key, Trusting::default()).await;
            let channel = session.channel_open_session().await.unwrap();
            if let Some((columns, rows)) = self.pty {
                channel
                    .request_pty(
                        true,
                        self.term.unwrap_or("xterm-256color"),
                        columns.into(),
                        rows.into(),
                        0,
                        0,
                        &[],
                    )
                    .await
                    .unwrap();
            }
            for &(name, value) in self.variables {
                channel.set_env(false, name, value).await.unwrap();
            }
            (session, channel)
        })
    }

    pub fn shell(self, address: SocketAddr) -> Client {
        let size = self.pty.filter(|size| *size != (0, 0)).unwrap_or((200, 100));
        let (session, channel) = self.open(address);
        RUNTIME.block_on(channel.request_shell(true)).unwrap();
        Client::new(session, channel, size)
    }
}

pub struct Client {
    pub session: Handle<Trusting>,
    pub console: Console,
    writer: Arc<ChannelWriteHalf<Msg>>,
}

impl Client {
    pub fn new(session: Handle<Trusting>, channel: Channel<Msg>, size: (u16, u16)) -> Self {
        let (mut reader, writer) = channel.split();
        let (writer, (sender, output)) = (Arc::new(writer), mpsc::channel());
        RUNTIME.spawn(async move {
            while let Some(message) = reader.wait().await {
                if let ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } = message {
                    let _ = sender.send(data.to_vec());
                }
            }
        });
        let keyboard = Arc::clone(&writer);
        let send = move |bytes: &[u8]| drop(RUNTIME.block_on(keyboard.data_bytes(bytes.to_vec())));
        Self { session, console: Console::new(Box::new(send), output, size), writer }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.console.terminal.set_size(rows, columns);
        RUNTIME.block_on(self.writer.window_change(columns.into(), rows.into(), 0, 0)).unwrap();
    }

    /// Sends lines, and waits for a text in what follows.
    #[track_caller]
    pub fn say(&mut self, lines: &[impl AsRef<str>], reply: &str) {
        let before = self.console.text().matches(reply).count();
        self.console.send(&crate::console::script(lines));
        self.console.wait_until(reply, |console| console.text().matches(reply).count() > before);
    }

    /// Sends lines and the end of input, and returns all that the server says.
    pub fn script(mut self, lines: &[impl AsRef<str>]) -> String {
        self.console.send(&crate::console::script(lines));
        let _ = RUNTIME.block_on(self.writer.eof());
        self.console.finish()
    }
}
