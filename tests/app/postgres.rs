//! A real PostgreSQL of a test's own, on loopback, in a temporary folder.

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const SECRET: &str = "s3cret/of@the?shed";

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Debian keeps the server's programs off the `PATH`.
fn program(name: &str) -> PathBuf {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    versions
        .map(|it| it.path().join("bin").join(name))
        .filter(|path| path.exists())
        .max()
        .unwrap_or(name.into())
}

pub struct Postgres {
    pub folder: TempDir,
    port: u16,
    is_root: bool,
}

impl Postgres {
    /// It asks for a password.
    pub fn start() -> Self {
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let postgres = Self { folder: tempfile::tempdir().unwrap(), port: free_port(), is_root };
        std::fs::write(postgres.folder.path().join("secret"), SECRET).unwrap();
        if is_root {
            assert!(
                Command::new("chown")
                    .args(["-R", "nobody"])
                    .arg(postgres.folder.path())
                    .status()
                    .unwrap()
                    .success()
            );
        }
        postgres.run(
            "initdb",
            &["-D", "data", "-U", "lawn", "--pwfile=secret", "-A", "scram-sha-256", "--no-sync"],
        );
        postgres.configure(&format!(
            "port = {}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''",
            postgres.port
        ));
        postgres.resume();
        postgres
    }

    /// As the server's own user, in its folder. It refuses to run as root.
    pub fn command(&self, name: &str) -> Command {
        let mut command = Command::new(if self.is_root { "setpriv".into() } else { program(name) });
        if self.is_root {
            command.args(["--reuid=nobody", "--regid=nogroup", "--clear-groups"]).arg(program(name));
        }
        command.current_dir(self.folder.path()).stdout(Stdio::null());
        command
    }

    pub fn run(&self, name: &str, arguments: &[&str]) {
        assert!(self.command(name).args(arguments).status().unwrap().success(), "{name} {arguments:?}");
    }

    pub fn configure(&self, lines: &str) {
        let path = self.folder.path().join("data/postgresql.conf");
        std::fs::write(&path, std::fs::read_to_string(&path).unwrap() + lines + "\n").unwrap();
    }

    pub fn url(&self) -> String {
        let secret = SECRET.replace('/', "%2F").replace('@', "%40").replace('?', "%3F");
        format!("postgres://lawn:{secret}@127.0.0.1:{}/postgres", self.port)
    }

    /// As a crash would.
    pub fn halt(&self) {
        self.run("pg_ctl", &["stop", "-D", "data", "-m", "immediate"]);
    }

    pub fn resume(&self) {
        self.run("pg_ctl", &["start", "-D", "data", "-l", "log"]);
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self
            .command("pg_ctl")
            .args(["stop", "-D", "data", "-m", "immediate"])
            .stderr(Stdio::null())
            .status();
    }
}
