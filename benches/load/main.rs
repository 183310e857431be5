//! What each player costs a server: real SSH clients on loopback, each logged in and on a busy 120×36 lawn.
//!
//! `cargo bench --bench load -- [PLAYERS] [rough|slow|mute|palette]`. `rough` holds them for a minute, beside a tenth as many
//! who stall or flood. `slow` puts each behind a slow link, and `mute` also has their terminals answer no query.
//! With `palette` their terminals have 256 colours.
//! It reads the server's use from `/proc`, and so needs Linux.

#[path = "../busy_lawn/mod.rs"]
mod busy_lawn;
#[path = "../../tests/pty/console.rs"]
mod console;
#[path = "../../tests/ssh/harness.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod harness;
mod slow_link;

use std::net::SocketAddr;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use harness::{Host, Trusting, connect};
use lastlawn::player::{Account, AccountId, Gender, Hash, Player, Username};
use lastlawn::store::{Identity, Saves};
use russh::client::{Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::{Channel, ChannelMsg};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

const ARRIVALS: Duration = Duration::from_secs(10);
const SETTLING: Duration = Duration::from_secs(10);
const BETWEEN_KEYS: Duration = Duration::from_secs(2);
/// Two keys that undo each other, and the text that the first brings to the screen.
const PROBE: (&str, &str, &str) = (":", "\x1b[27u", "Tab");
/// As open as the sandbox, but saved as it goes.
const LEVEL: &str = "name: Busy\nplace: allotments\nseeds: all\nwin: {survive: 600}\n";

#[derive(Default)]
struct Tally {
    bytes: usize,
    frames: usize,
    delays: Vec<Duration>,
}

fn has(word: &str) -> bool {
    std::env::args().any(|argument| argument == word)
}

/// Gives the key that stays logged in to a new account.
fn register(saves: &Saves, number: u32, hash: &Hash) -> PrivateKey {
    let key =
        PrivateKey::from(Ed25519Keypair::from_seed(&std::array::from_fn(|at| number.to_le_bytes()[at % 4])));
    let account = Account {
        id: AccountId(number.into()),
        username: Username::new(&format!("player-{number}")).unwrap(),
        nickname: "Player".into(),
        email: "player@example.com".into(),
        gender: Gender::Female,
        password: hash.clone(),
        question: 0,
        answer: hash.clone(),
    };
    saves.create(&account.username, &Player::default().with_account(account.clone())).unwrap();
    saves.remember(&Identity::Key(key.fingerprint(HashAlg::Sha256).to_string()), Some(&account)).unwrap();
    key
}

async fn open(address: SocketAddr, key: Option<PrivateKey>) -> (Handle<Trusting>, Channel<Msg>) {
    let session = connect(address, key, Trusting::default()).await;
    let channel = session.channel_open_session().await.unwrap();
    let terminal = if has("palette") { "xterm-256color" } else { "xterm-direct" };
    channel.request_pty(false, terminal, 120, 36, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    (session, channel)
}

/// Enter closes the briefing.
fn typed(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\x1bOQ{line}\r")).collect::<String>() + "\r"
}

async fn play(
    address: SocketAddr,
    key: PrivateKey,
    answers: bool,
    arrival: Instant,
    measured: Range<Instant>,
) -> Tally {
    sleep_until(arrival).await;
    let (_session, mut channel) = open(address, Some(key)).await;
    channel
        .data_bytes(typed(&busy_lawn::commands(&["menu enter chapter -c allotments -l 1"])))
        .await
        .unwrap();
    let (mut tally, mut pressed) = (Tally::default(), None);
    let mut next_key = arrival + ARRIVALS + SETTLING;
    while Instant::now() < measured.end {
        match timeout_at(next_key.min(measured.end), channel.wait()).await {
            Ok(Some(ChannelMsg::Data { data })) => {
                let text = String::from_utf8_lossy(&data);
                for _ in 0..text.matches("\x1b[c").filter(|_| answers).count() {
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
                if pressed.is_none() {
                    pressed = Some(Instant::now());
                    channel.data_bytes(PROBE.0).await.unwrap();
                }
                next_key += BETWEEN_KEYS;
            }
            Err(_) => {}
        }
    }
    assert!(!tally.delays.is_empty(), "a player's keys never showed");
    tally
}

/// Reads nothing, or else sends keys as fast as it can and calls again whenever it is sent away.
async fn pester(address: SocketAddr, floods: bool) {
    loop {
        let (_session, channel) = open(address, None).await;
        let _ = channel.data_bytes(typed(&busy_lawn::commands(&busy_lawn::SANDBOX))).await;
        let (mut output, input) = channel.split();
        if floods {
            let flood = async { while input.data_bytes("l".repeat(4096)).await.is_ok() {} };
            tokio::select! { () = flood => {}, () = async { while output.wait().await.is_some() {} } => {} }
        }
        sleep(Duration::from_secs(if floods { 1 } else { 3600 })).await;
    }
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

fn start(folder: &Path) -> Host {
    let pack = folder.join("pack");
    std::fs::create_dir_all(pack.join("levels")).unwrap();
    std::fs::write(pack.join("levels/allotments-1.yaml"), LEVEL).unwrap();
    let options = [
        "--max-connections=2000",
        "--max-per-address=2000",
        "--allow-cheats",
        "--pack",
        pack.to_str().unwrap(),
    ];
    Host::start(folder, &options)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let players: u32 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(200);
    let (folder, hash) = (tempfile::tempdir().unwrap(), Hash::of("unused").unwrap());
    let saves = Saves::new(folder.path());
    let keys: Vec<PrivateKey> = (0..players).map(|number| register(&saves, number, &hash)).collect();
    let host = start(folder.path());
    let (_, empty) = usage(&host);

    let (begin, length) = (Instant::now(), Duration::from_secs(if has("rough") { 60 } else { 20 }));
    let measured = begin + ARRIVALS + SETTLING..begin + ARRIVALS + SETTLING + length;
    let mut games = Vec::new();
    for (key, index) in keys.into_iter().zip(0..) {
        let address =
            if has("slow") || has("mute") { slow_link::before(host.address).await } else { host.address };
        games.push(tokio::spawn(play(
            address,
            key,
            !has("mute"),
            begin + ARRIVALS * index / players,
            measured.clone(),
        )));
    }
    (0..players / 10)
        .filter(|_| has("rough"))
        .for_each(|index| drop(tokio::spawn(pester(host.address, index % 2 == 0))));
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
    let player_seconds = f64::from(players) * length.as_secs_f64();
    println!("Each of {players} players, over {length:?}:");
    println!("  {:.2}% of a core", (cpu_after - cpu_before) * 100.0 / player_seconds);
    println!("  {:.2} MiB", (resident - empty) / f64::from(players));
    println!("  {:.1} kB/s", all.bytes as f64 / 1000.0 / player_seconds);
    println!("  {:.1} frames a second", all.frames as f64 / player_seconds);
    let [median, most, worst] = [50, 90, 99].map(percentile);
    println!(
        "  key to screen, of {} keys: median {median:.1?}, 90% within {most:.1?}, 99% within {worst:.1?}",
        all.delays.len()
    );
}
