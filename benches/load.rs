//! What each player costs a server: real SSH clients on loopback, each on a busy 120×36 lawn.
//!
//! `cargo bench --bench load -- [PLAYERS]`. It reads the server's use from `/proc`, and so needs Linux.

mod busy_lawn;
#[path = "../tests/pty/console.rs"]
mod console;
#[path = "../tests/ssh/harness.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod harness;

use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use harness::{Host, Trusting, connect};
use russh::ChannelMsg;
use tokio::time::{Instant, sleep_until, timeout_at};

const ARRIVALS: Duration = Duration::from_secs(8);
const SETTLING: Duration = Duration::from_secs(3);
const MEASURED: Duration = Duration::from_secs(20);
const BETWEEN_KEYS: Duration = Duration::from_secs(2);
/// Two keys that undo each other, and the text that the first brings to the screen.
const PROBE: (&str, &str, &str) = (":", "\x1b[27u", "Tab");

#[derive(Default)]
struct Tally {
    bytes: usize,
    frames: usize,
    delays: Vec<Duration>,
}

/// Plays as a terminal would, answering each request for a receipt.
async fn play(address: SocketAddr, script: String, arrival: Instant, measured: Range<Instant>) -> Tally {
    sleep_until(arrival).await;
    let session = connect(address, None, Trusting::default()).await;
    let mut channel = session.channel_open_session().await.unwrap();
    channel.request_pty(false, "xterm-direct", 120, 36, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    channel.data_bytes(script).await.unwrap();

    let (mut tally, mut pressed) = (Tally::default(), None);
    let mut next_key = arrival + ARRIVALS + SETTLING;
    while Instant::now() < measured.end {
        match timeout_at(next_key.min(measured.end), channel.wait()).await {
            Ok(Some(ChannelMsg::Data { data })) => {
                let text = String::from_utf8_lossy(&data);
                if text.contains("\x1b[c") {
                    channel.data_bytes("\x1b[?62c").await.unwrap();
                }
                if measured.contains(&Instant::now()) {
                    tally.bytes += data.len();
                    tally.frames += text.matches("\x1b[?2026h").count();
                }
                if let Some(at) = pressed.take_if(|_| text.contains(PROBE.2)) {
                    tally.delays.push(Instant::now() - at);
                    channel.data_bytes(PROBE.1).await.unwrap();
                }
            }
            Ok(other) => assert!(other.is_some(), "the server hung up"),
            Err(_) if next_key < measured.end => {
                assert!(pressed.replace(Instant::now()).is_none(), "a key never showed");
                channel.data_bytes(PROBE.0).await.unwrap();
                next_key += BETWEEN_KEYS;
            }
            Err(_) => {}
        }
    }
    tally
}

/// A process's CPU seconds so far, and its resident MiB.
fn usage(host: &Host) -> (f64, f64) {
    let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", host.process.id())).unwrap();
    let number = |text: &str, index| text.split_whitespace().nth(index).unwrap().parse::<f64>().unwrap();
    let (stat, status) = (read("stat"), read("status"));
    (
        (number(&stat, 13) + number(&stat, 14)) / 100.0,
        number(status.split("VmRSS:").nth(1).unwrap(), 0) / 1024.0,
    )
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let players: u32 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(200);
    let (saves, seats) = (tempfile::tempdir().unwrap(), players.to_string());
    let host = Host::start(saves.path(), &["--max-connections", &seats, "--max-per-address", &seats]);
    let (_, empty) = usage(&host);

    let script: String = busy_lawn::commands().iter().map(|line| format!("\x1bOQ{line}\r")).collect();
    // Enter closes the briefing.
    let script = script + "\r";
    let begin = Instant::now();
    let measured = begin + ARRIVALS + SETTLING..begin + ARRIVALS + SETTLING + MEASURED;
    let spawn = |index| {
        tokio::spawn(play(host.address, script.clone(), begin + ARRIVALS * index / players, measured.clone()))
    };
    let games: Vec<_> = (0..players).map(spawn).collect();
    sleep_until(measured.start).await;
    let (cpu_before, _) = usage(&host);
    sleep_until(measured.end).await;
    let (cpu_after, resident) = usage(&host);

    let mut all = Tally::default();
    for game in games {
        let tally = game.await.unwrap();
        (all.bytes, all.frames) = (all.bytes + tally.bytes, all.frames + tally.frames);
        all.delays.extend(tally.delays);
    }
    all.delays.sort();
    let percentile = |percent| all.delays[all.delays.len() * percent / 100];
    let player_seconds = f64::from(players) * MEASURED.as_secs_f64();
    println!("Each of {players} players, over {MEASURED:?}:");
    println!("  {:.2}% of a core", (cpu_after - cpu_before) * 100.0 / player_seconds);
    println!("  {:.2} MiB", (resident - empty) / f64::from(players));
    println!("  {:.1} kB/s", all.bytes as f64 / 1000.0 / player_seconds);
    println!("  {:.1} frames a second", all.frames as f64 / player_seconds);
    println!(
        "  key to screen: median {:.1?}, 99th percentile {:.1?}, of {} keys",
        percentile(50),
        percentile(99),
        all.delays.len()
    );
}
