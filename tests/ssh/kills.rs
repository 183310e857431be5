//! The real game and the real server, killed at random moments in the middle of renames, purchases and level ends.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use lastlawn::content::{Dice, Named, Pack, PlantId};
use lastlawn::store::{Identity, Manner, Saves, read_pack_folder};
use russh::ChannelMsg;
use tempfile::TempDir;

use crate::client::{Call, RUNTIME};
use crate::console::{login, script, sign_up};
use crate::harness::{Host, key};

/// It is won by waiting a second, and has no machine to drop loot.
const LEVEL: &str = "name: Quiet\nplace: allotments\nseeds: none\nsky_sun: false\nstory_only: true\nwin: {survive: 1}\n\
    reward: {coins: 500}\n";
const ROUNDS_SENT: u32 = 40;

static PACK: LazyLock<(TempDir, &Pack)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    std::fs::write(folder.path().join("levels/allotments-1.yaml"), LEVEL).unwrap();
    let pack = Pack::load(read_pack_folder(folder.path()).unwrap()).unwrap();
    (folder, pack)
});

/// How often each has been done, by the save or by the replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Done {
    renames: u32,
    purchases: u32,
    wins: u32,
}

#[derive(Clone, Copy, Debug)]
struct Saved {
    done: Done,
    coins: u32,
    gems: u32,
    is_in_level: bool,
}

/// Opens it as the next game would. The username counts the renames.
fn saved(folder: &Path) -> Saved {
    PACK.1.within(|| {
        let saves = Saves::new(folder);
        let account = saves.remembered(&Identity::Local).unwrap().expect("the login outlasts every rename");
        let name = account.username;
        let opened = saves.open(&name, Manner::Yield).unwrap();
        assert_eq!(opened.repairs, [""; 0]);
        let (player, levels) = (&opened.player, opened.player.suspended.len() as u32);
        let done = Done {
            renames: name.as_str().trim_start_matches("ivy").parse().unwrap(),
            purchases: player.plants.packets(PlantId::parse("daisy").unwrap()) / 10,
            wins: player.progress.games_played - levels,
        };
        Saved { done, coins: player.wallet.coins(), gems: player.wallet.gems(), is_in_level: levels > 0 }
    })
}

fn rounds(from: Saved) -> String {
    let round = |number| {
        format!(
            "menu profile change-username -u ivy{number}\nmenu greenhouse\nenter shop\nshop buy -i chosen-seeds -n 1 -t daisy\n\
             menu enter chapter -c allotments -l 1\nadvance time -t 4 ticks\nadvance time -t 20 ticks\n"
        )
    };
    let rest = if from.is_in_level { "resume level\nadvance time -t 20 ticks\n" } else { "" };
    (1..=ROUNDS_SENT)
        .map(|later| round(from.done.renames + later))
        .fold(rest.to_owned(), |all, round| all + &round)
}

fn game(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lastlawn"));
    command
        .arg("--pack")
        .arg(PACK.0.path())
        .arg("--saves")
        .arg(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    command
}

/// Each gives all that was said before the kill.
fn kill_game(folder: &Path, script: String, delay: Duration) -> String {
    let mut game = game(folder).spawn().unwrap();
    let (mut input, mut output) = (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()));
    input.write_all(script.as_bytes()).unwrap();
    let mut said = String::new();
    output.read_line(&mut said).unwrap();
    std::thread::sleep(delay);
    game.kill().and_then(|()| game.wait()).unwrap();
    while output.read_line(&mut said).unwrap() > 0 {}
    said
}

fn host(folder: &Path) -> Host {
    Host::start(folder, &["--pack", PACK.0.path().to_str().unwrap()])
}

fn kill_server(folder: &Path, script: String, delay: Duration) -> String {
    let mut host = Some(host(folder));
    let (_session, mut channel) =
        Call { key: Some(key(1)), ..Call::default() }.open(host.as_ref().unwrap().address);
    let mut said = Vec::new();
    RUNTIME.block_on(async {
        channel.request_shell(true).await.and(channel.data_bytes(script).await).unwrap();
        while let Some(message) = channel.wait().await {
            if let ChannelMsg::Data { data } = message {
                said.extend(data);
                host.take().into_iter().for_each(|_killed| std::thread::sleep(delay));
            }
        }
    });
    String::from_utf8(said).unwrap()
}

fn set_up(folder: &Path) {
    let [register, question, _] = sign_up("ivy0");
    let stay = login("ivy0") + " -stay-logged-in";
    let win = "menu enter chapter -c allotments -l 1\nadvance time -t 20 ticks";
    let lines = script(&[&register, &question, &stay, "menu cheat add 1000000 diamond", win]);
    let mut game = game(folder).spawn().unwrap();
    game.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    assert!(game.wait_with_output().unwrap().status.success());
    let host = host(folder);
    Call { key: Some(key(1)), ..Call::default() }.shell(host.address).script(&["menu enter login", &stay]);
}

fn kill_each(times: u32) {
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(9, 0));
    set_up(folder.path());
    let (first, mut in_level) = (saved(folder.path()), 0);
    let mut before = first;
    for kill in [kill_game, kill_server].into_iter().cycle().take(2 * times as usize) {
        let said = kill(folder.path(), rounds(before), Duration::from_micros(dice.below(60_000) as u64));
        assert!(said.starts_with("Welcome, ivy0!\n") && !said.contains("Error"), "{said}");
        let (after, told) = (saved(folder.path()), |text| said.matches(text).count() as u32);
        let ([renames, purchases, wins], was) =
            (["Username changed.", "Bought", "Rewards:"].map(told), before.done);
        let is_kept = after.done.renames >= was.renames + renames
            && after.done.purchases >= was.purchases + purchases
            && after.done.wins >= was.wins + wins;
        assert!(is_kept, "{before:?}, then {after:?}, after {said}");
        // A win that is repeated pays a fifth, and ten packets cost five gems.
        let paid = (
            first.coins + 100 * (after.done.wins - first.done.wins),
            first.gems - 5 * (after.done.purchases - first.done.purchases),
        );
        assert_eq!((after.coins, after.gems), paid, "{before:?}, then {after:?}, after {said}");
        let names = |inner: &str| std::fs::read_dir(folder.path().join(inner)).unwrap().count();
        assert_eq!([names("accounts"), names("players"), names("work")], [2, 2, 0]);
        (before, in_level) = (after, in_level + u32::from(after.is_in_level));
    }
    println!("{:?}, and {in_level} kills in a level", before.done);
    assert!(before.done.renames > 0);
}

#[test]
fn nothing_confirmed_is_lost_or_doubled_by_forty_kills() {
    kill_each(20);
}

#[test]
#[ignore = "the long form of the test above"]
fn nothing_confirmed_is_lost_or_doubled_by_two_thousand_kills() {
    kill_each(1000);
}
