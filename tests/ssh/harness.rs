//! The real binary as a server on loopback, and a real SSH client for it. The load benchmark uses them too.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;

use russh::client::{self, Handle, KeyboardInteractiveAuthResponse};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKey, PublicKeyOrCertificate};

pub struct Host {
    pub process: Child,
    pub address: SocketAddr,
    log: Option<JoinHandle<String>>,
}

impl Host {
    pub fn start(saves: &Path, options: &[&str]) -> Self {
        Self::start_by(Command::new(env!("CARGO_BIN_EXE_lastlawn")), saves, options)
    }

    pub fn start_by(mut command: Command, saves: &Path, options: &[&str]) -> Self {
        command.args(["serve", "--listen", "127.0.0.1:0", "--saves"]).arg(saves).args(options);
        // The server's own terminal must have no say in a visitor's colours.
        let mut process = command.env("NO_COLOR", "1").stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut log) = (BufReader::new(process.stderr.take().unwrap()), String::new());
        while !log.contains("listening on ") {
            assert_ne!(stderr.read_line(&mut log).unwrap(), 0, "the server did not start: {log}");
        }
        let address = log.split("listening on ").nth(1).and_then(|rest| rest.split(';').next()?.parse().ok());
        let log = std::thread::spawn(move || stderr.read_to_string(&mut log).map(|_| log).unwrap());
        Self { process, address: address.unwrap(), log: Some(log) }
    }

    /// Stops it as systemd would, and returns its log.
    pub fn stop(mut self) -> String {
        crate::console::signal(self.process.id(), "TERM");
        assert!(self.process.wait().unwrap().success());
        self.log.take().unwrap().join().unwrap()
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Trusts any host key, and keeps it.
#[derive(Clone, Default)]
pub struct Trusting(pub Arc<OnceLock<PublicKey>>);

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, key: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(matches!(key, PublicKeyOrCertificate::PublicKey { key, .. } if self.0.set(key.clone()).is_ok()))
    }
}

pub fn key(number: u8) -> PrivateKey {
    Ed25519Keypair::from_seed(&[number; 32]).into()
}

pub async fn connect(address: SocketAddr, key: Option<PrivateKey>, trust: Trusting) -> Handle<Trusting> {
    let mut config = client::Config::default();
    config.nodelay = true;
    config.window_size = 256 * 1024;
    let mut session = client::connect(Arc::new(config), address, trust).await.unwrap();
    let is_in = match key.map(|key| PrivateKeyWithHashAlg::new(Arc::new(key), None)) {
        Some(key) => session.authenticate_publickey("anyone", key).await.unwrap().success(),
        None => matches!(
            session.authenticate_keyboard_interactive_start("anyone", None).await.unwrap(),
            KeyboardInteractiveAuthResponse::Success
        ),
    };
    assert!(is_in);
    session
}
