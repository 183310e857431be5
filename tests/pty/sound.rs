//! The real binary's sound: written to a file, with no device, and through a sound server.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

use crate::console::{PATIENCE, TITLE};
use crate::program::{BINARY, Running, piped};

#[test]
fn a_theme_is_written_as_16_bit_pcm_and_a_slip_gets_the_nearest_name() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("out.wav");
    let write = |name| piped(folder.path(), &["sound", name, "--wav", file.to_str().unwrap()], b"");
    let slip = write("alotments");
    assert!(!slip.status.success() && !file.exists());
    assert!(String::from_utf8(slip.stderr).unwrap().contains("allotments"));
    assert!(write("allotments").status.success());
    let wav = hound::WavReader::open(&file).unwrap();
    // 32 bars of two beats, at 80 a minute.
    assert_eq!((wav.spec().bits_per_sample, wav.spec().channels, wav.duration()), (16, 2, 48 * 44_100));
    assert!(String::from_utf8(piped(folder.path(), &["sound"], b"").stdout).unwrap().contains("\ngoose\n"));
}

/// On the lawn with its sound on, unless the arguments say otherwise, and with only this server to play to.
fn playing_to(socket: &Path, saves: &Path, arguments: &[&str]) -> Running {
    let server = format!("unix:{}", socket.display());
    let variables = [("LASTLAWN_MUTE", "0"), ("PULSE_SERVER", &*server), ("ALSA_CONFIG_PATH", "/dev/null")];
    let mut game = Running::start(saves, &[&[BINARY], arguments].concat(), &variables);
    game.console.wait_for(TITLE);
    for line in ["guest", "menu enter settings", "menu settings set -s music -v 0", "menu enter sandbox"] {
        game.console.command(line);
    }
    game.console.command("show sun amount");
    game.console.wait_for("Sun: ");
    game.console.send("\r");
    game
}

fn quit_cleanly(mut game: Running) {
    game.console.command("cheat add -n 7 suns");
    game.console.command("show sun amount");
    game.console.wait_for("7");
    game.console.send("\x03");
    let said = game.finish().to_lowercase();
    assert!(game.console.is_restored() && !said.contains("alsa") && !said.contains("pulse"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_device_the_game_plays_on_and_nothing_is_printed() {
    let saves = tempdir().unwrap();
    quit_cleanly(playing_to(&saves.path().join("nothing"), saves.path(), &[]));
}

/// A PulseAudio of the test's own, whose only sink goes nowhere.
struct Pulse {
    server: Child,
    folder: TempDir,
}

impl Pulse {
    fn start() -> Self {
        let folder = tempdir().unwrap();
        let listen =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", folder.path().display());
        let server = Command::new("pulseaudio")
            .args([
                "-n",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "-L",
                "module-null-sink sink_name=lawn norewinds=1",
                "-L",
                &listen,
            ])
            .envs(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())))
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (pulse, deadline) = (Self { server, folder }, Instant::now() + PATIENCE);
        while !pulse.socket().exists() {
            assert!(Instant::now() < deadline, "PulseAudio did not start");
            std::thread::sleep(Duration::from_millis(20));
        }
        pulse
    }

    fn socket(&self) -> PathBuf {
        self.folder.path().join("socket")
    }

    /// The loudest sample of two seconds, in which something is done every half.
    fn loudest(&self, mut act: impl FnMut()) -> u16 {
        let mut recorder = Command::new("parec")
            .args([
                "-d",
                "lawn.monitor",
                "--format=s16le",
                "--rate=8000",
                "--channels=1",
                "--latency-msec=50",
            ])
            .arg(format!("--server=unix:{}", self.socket().display()))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut bytes = vec![0; 32_000];
        for half in bytes.chunks_mut(8000) {
            recorder.stdout.as_mut().unwrap().read_exact(half).unwrap();
            act();
        }
        recorder.kill().and_then(|()| recorder.wait()).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max().unwrap()
    }

    fn falls_silent(&self) -> bool {
        (0..10).any(|_| self.loudest(|| ()) == 0)
    }
}

impl Drop for Pulse {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

#[test]
#[ignore = "needs pulseaudio and parec"]
fn through_pulseaudio_planting_is_heard_and_mute_is_silent() {
    let (pulse, saves) = (Pulse::start(), tempdir().unwrap());
    let mut game = playing_to(&pulse.socket(), saves.path(), &["--mute"]);
    let mut tiles = (1..=9).flat_map(|x| (1..=5).map(move |y| (x, y)));
    let mut planting = |game: &mut Running| {
        pulse.loudest(|| {
            let (x, y) = tiles.next().unwrap();
            game.console.command(&format!("plant plant -t box -l ({x}, {y})"));
            game.console.command("show sun amount");
            game.console.wait_for("Sun: ");
        })
    };
    let press_f9 = |game: &mut Running, reply| {
        game.console.send("\x1b[20~");
        game.console.wait_for(reply);
    };
    ["cheat add -n 5000 suns", "cheat remove-cooldown"].iter().for_each(|line| game.console.command(line));
    assert_eq!(planting(&mut game), 0);
    press_f9(&mut game, "Sound is on.");
    assert!(pulse.falls_silent(), "with no music, an empty lawn is silent");
    assert!((0..5).any(|_| planting(&mut game) > 1500));
    press_f9(&mut game, "Sound is off.");
    assert!(pulse.falls_silent());
    assert_eq!(planting(&mut game), 0);
    press_f9(&mut game, "Sound is on.");
    drop(pulse);
    quit_cleanly(game);
}
