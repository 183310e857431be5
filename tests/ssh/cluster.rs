//! PostgreSQL, two servers and the shipped HAProxy file, all real and all on loopback, with OpenSSH for the visitors.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::console::{Console, PATIENCE, login, script, sign_up};
use crate::harness::Host;
use crate::postgres::{Postgres, free_port};

fn get(port: u16, path: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), String::new());
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").and_then(|()| stream.read_to_string(&mut answer)).unwrap();
    answer
}

#[track_caller]
fn eventually(mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(100));
    }
}

struct Killed(Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Visitor {
    console: Console,
    ssh: Killed,
}

impl Visitor {
    /// It trusts the first host key that it meets, and no other.
    fn arrive(home: &Path, port: u16, name: &str, address: &str) -> Self {
        let key = home.join(name);
        if !key.exists() {
            assert!(
                Command::new("ssh-keygen")
                    .args(["-q", "-t", "ed25519", "-N", "", "-f"])
                    .arg(&key)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        let options = "-T -F none -o IdentitiesOnly=yes -o IdentityAgent=none -o StrictHostKeyChecking=accept-new -o LogLevel=error";
        let mut ssh = Command::new("ssh");
        ssh.args(options.split(' '))
            .arg(format!("-oUserKnownHostsFile={}/known", home.display()))
            .arg("-i")
            .arg(key);
        ssh.args(["-b", address, "-p", &port.to_string(), "127.0.0.1"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut ssh = ssh.spawn().unwrap();
        let (mut input, mut replies) = (ssh.stdin.take().unwrap(), ssh.stdout.take().unwrap());
        let (sender, output) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = replies.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = Box::new(move |keys: &[u8]| drop(input.write_all(keys)));
        Self { console: Console::new(keyboard, output, (200, 100)), ssh: Killed(ssh) }
    }

    /// Sends lines that are parted by `; `, and gives the replies.
    #[track_caller]
    fn ask(&mut self, lines: &str) -> String {
        const MARK: &str = "Error: unknown command";
        let before = self.console.text();
        self.console.send(&script(&lines.split("; ").chain(["zzzzzz"]).collect::<Vec<_>>()));
        self.console.wait_until(lines, |it| it.text().matches(MARK).count() > before.matches(MARK).count());
        self.console.text()[before.len()..].to_owned()
    }

    #[track_caller]
    fn says(&mut self, lines: &str, reply: &str) {
        let said = self.ask(lines);
        assert!(said.contains(reply), "no {reply:?} in {said}");
    }
}

#[test]
#[ignore = "needs PostgreSQL, HAProxy and OpenSSH"]
fn two_servers_are_one_game_through_a_restart_of_the_database_and_the_death_of_a_server() {
    let (postgres, home) = (Postgres::start(), tempfile::tempdir().unwrap());
    let (home, url, health, port) = (home.path(), postgres.url(), [free_port(), free_port()], free_port());
    // Reading a folder takes locks in it, and the sample must stay as it was released.
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saves");
    assert!(Command::new("cp").args(["-R", sample]).arg(home).status().unwrap().success());
    let released = &home.join("saves").display().to_string();
    let run = |words: &[&str]| {
        let done = Command::new(env!("CARGO_BIN_EXE_lastlawn"))
            .args(words)
            .env("LASTLAWN_DATABASE", &url)
            .output()
            .unwrap();
        assert!(done.status.success(), "{done:?}");
        String::from_utf8(done.stdout).unwrap()
    };
    let copied = run(&["import", "--saves", released]);
    assert!(
        run(&["import", "--saves", released]).starts_with("Players copied: 0.")
            && !copied.contains("copied: 0")
    );

    let mut hosts = health.map(|health| {
        let options = ["--database", &url, "--proxy-protocol", "--metrics", &format!("127.0.0.1:{health}")];
        Some(Host::start(&home.join("unused"), &options))
    });
    let mut haproxy = Command::new("haproxy");
    haproxy
        .args(["-db", "-f", concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/haproxy.cfg")])
        .env("BIND", format!("127.0.0.1:{port}"));
    for ((name, host), health) in ["ONE", "TWO"].iter().zip(hosts.iter().flatten()).zip(health) {
        haproxy.env(name, host.address.to_string()).env(format!("{name}_HEALTH"), health.to_string());
    }
    let _haproxy = Killed(haproxy.spawn().unwrap());
    eventually(|| TcpStream::connect(("127.0.0.1", port)).is_ok());
    let connections = |server: usize, count| {
        get(health[server], "/metrics").contains(&format!("\nlastlawn_connections {count}\n"))
    };
    eventually(|| connections(0, 0) && connections(1, 0));

    let sign_up = |name: &str, address| {
        let ([register, question, _], mut visitor) =
            (sign_up(name), Visitor::arrive(home, port, name, address));
        visitor.says(
            &format!("{register}; {question}; {} -stay-logged-in; menu enter network", login(name)),
            "Welcome",
        );
        visitor
    };
    let mut ann = sign_up("ann", "127.0.0.2");
    let anns = usize::from(connections(1, 1));
    let mut bob = sign_up("bob", "127.0.0.3");
    assert!(connections(0, 1) && connections(1, 1));
    eventually(|| bob.ask("who").contains("ann"));
    bob.says("menu leaderboard; show leaderboard; menu exit", " far ");

    // Ann accepts, so her server runs the match. The first level has its own seeds.
    bob.says("coop -u ann -l allotments-1", "You have invited ann.");
    ann.console.hear("bob asks you to play");
    ann.says("accept; plant plant -t bittercress -l (1, 2)", "Current menu: lawn");
    eventually(|| bob.ask("show tile status -l (1, 2)").contains("Bittercress"));
    ann.ask("ask pause");
    bob.ask("ask pause");
    ann.console.hear("The game is paused.");

    postgres.halt();
    eventually(|| get(health[anns], "/health").contains(" 503 "));
    ann.says("pass sun -n 5", "Saving is delayed.");
    postgres.resume();
    ann.console.hear("Saving has caught up.");
    bob.console.hear("5 sun changes hands.");

    hosts[anns] = None;
    assert!(!ann.ssh.0.wait().unwrap().success());
    bob.console.hear("ann has dropped out.");
    let mut ann = Visitor::arrive(home, port, "ann", "127.0.0.2");
    ann.says("show tile status -l (1, 2)", "Bittercress");
    bob.console.hear("ann is back.");

    let log = hosts[1 - anns].take().unwrap().stop();
    assert!(log.contains("127.0.0.3:") && !log.contains("s3cret") && !home.join("unused").exists(), "{log}");
    run(&["export", "--saves", home.join("out").to_str().unwrap()]);
    let host = Host::start(&home.join("out"), &[]);
    std::fs::remove_file(home.join("known")).unwrap();
    let mut bob = Visitor::arrive(home, host.address.port(), "bob", "127.0.0.1");
    bob.says("resume level; show tile status -l (1, 2)", "Bittercress");
}

#[test]
fn behind_a_proxy_limits_go_by_the_address_in_the_header_and_a_connection_needs_one() {
    let (host, _saves) = crate::start(&["--proxy-protocol", "--max-per-address", "1"]);
    let greeting = |header: &str| {
        let (mut stream, mut start) = (TcpStream::connect(host.address).unwrap(), [0; 4]);
        stream.write_all(header.as_bytes()).unwrap();
        (stream.read_exact(&mut start).is_ok() && start == *b"SSH-", stream)
    };
    assert!(!greeting("SSH-2.0-direct\r\n").0);
    let held = ["192.0.2.1", "192.0.2.1", "192.0.2.2"]
        .map(|it| greeting(&format!("PROXY TCP4 {it} 127.0.0.1 5000 22\r\n")));
    assert!(held.iter().all(|it| it.0));
    let log = host.stop();
    assert!(log.contains("sent no PROXY header") && log.contains("stopping, with 2 connected"), "{log}");
}

#[test]
fn health_and_figures_are_served() {
    let port = free_port();
    let (host, _saves) = crate::start(&["--metrics", &format!("127.0.0.1:{port}")]);
    let mut client = crate::client::Call::default().shell(host.address);
    client.say(&sign_up("ivy"), "Welcome");
    assert!(get(port, "/health").ends_with("ok\n") && get(port, "/else").contains(" 404 "));
    let figures = get(port, "/metrics");
    for line in [
        "# TYPE lastlawn_saves_total counter",
        "lastlawn_connections 1",
        "lastlawn_players_online 1",
        "lastlawn_save_failures_total 0",
    ] {
        assert!(figures.lines().any(|it| it == line), "{line} in {figures}");
    }
}
