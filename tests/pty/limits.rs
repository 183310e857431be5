//! Input far past each stated limit, given to the real binary while the system caps its memory and CPU time.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use data_encoding::BASE32_NOPAD;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use lastlawn::editor::code;
use lastlawn::replays::Parts;

use crate::program::{BINARY, dialogue};

/// In KiB and seconds. Each input would pass one of them if it were taken in whole.
const CAPS: &str = "ulimit -d 131072; ulimit -t 10";
const GIB: u64 = 1 << 30;

/// Runs a line of shell in which `lastlawn` is the game, and expects it to name a cause and end by itself.
#[track_caller]
fn refuses(folder: &Path, line: &str, cause: &str) {
    let script = format!(r#"lastlawn() ({CAPS}; exec "$0" "$@"); {line}"#);
    let mut shell = Command::new("sh");
    let done = shell.args(["-c", &script, BINARY]).current_dir(folder).env("LASTLAWN_SAVES", "saves");
    let done = done.output().unwrap();
    let said = String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
    assert!(
        matches!(done.status.code(), Some(0 | 1)) && said.contains(cause),
        "{line}: {}: {said}",
        done.status
    );
}

fn write(folder: &Path, file: &str, bytes: impl AsRef<[u8]>) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
}

/// The file is sparse, and takes no room.
fn swell(path: &Path) {
    File::options().write(true).open(path).unwrap().set_len(GIB).unwrap();
}

/// A few hundred bytes that stand for ten thousand million values.
fn aliases() -> String {
    let tier = |n: u32| format!("k{n}: &k{n} [{}]\n", vec![format!("*k{}", n - 1); 10].join(", "));
    "k0: &k0 [0]\n".to_owned() + &(1..=10).map(tier).collect::<String>()
}

#[test]
fn a_level_a_theme_or_a_file_of_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let uses = [
        ("level.yaml", "lastlawn check level.yaml"),
        ("saves/themes/own.yaml", r"printf 'guest\nmenu settings set -s theme -v own' | lastlawn"),
        ("pack/plants/weed.yaml", "lastlawn check pack"),
    ];
    for (file, line) in uses {
        write(folder.path(), file, aliases());
        refuses(folder.path(), line, "alias");
        write(folder.path(), file, format!("name: {}", "[".repeat(200_000)));
        refuses(folder.path(), line, "deep");
        swell(&folder.path().join(file));
        refuses(folder.path(), line, "256 KiB");
    }
}

#[test]
fn a_pack_of_too_many_files_or_bytes() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..1000 {
        let file = format!("heavy/plants/{number}.yaml");
        write(folder.path(), &file, "");
        swell(&folder.path().join(file));
    }
    (0..3000).for_each(|number| write(folder.path(), &format!("many/plants/{number}.yaml"), ""));
    for line in ["lastlawn check heavy", "lastlawn check many"] {
        refuses(folder.path(), line, "only 2000 files and 16 MiB");
    }
}

#[test]
fn a_replay_or_a_code_that_is_large_or_unpacks_large() {
    let folder = tempfile::tempdir().unwrap();
    refuses(folder.path(), "lastlawn autoplay allotments-1 --skill novice --record game.replay", "");
    let card = Parts::unpack(&fs::read(folder.path().join("game.replay")).unwrap()).unwrap().card;
    swell(&folder.path().join("game.replay"));
    refuses(folder.path(), "lastlawn replay game.replay --verify", "over 4 MiB");

    // Blocks that end on a flush can be repeated.
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
    packer.write_all(&vec![0; 1 << 20]).and_then(|()| packer.flush()).unwrap();
    let (packed, mut crc) = (packer.get_ref().repeat(1024), Crc::new());
    let lengths = [card.len(), packed.len()].map(|length| (length as u32).to_le_bytes());
    let bytes = [b"Last Lawn replay 1\n", lengths.as_flattened(), card.as_bytes(), &packed].concat();
    crc.update(&bytes);
    write(folder.path(), "game.replay", [bytes, crc.sum().to_le_bytes().into()].concat());
    refuses(folder.path(), "lastlawn replay game.replay --verify", "unpacks to over 16 MiB");

    let (dense, long) = (code::pack(&vec![b' '; 2 << 20]).unwrap(), BASE32_NOPAD.encode(&[7; 60_000]));
    refuses(folder.path(), &format!("lastlawn check {dense}"), "more than 256 KiB");
    refuses(folder.path(), &format!("lastlawn check lawn1_{long}"), "the limit is 4000 characters");
}

#[test]
fn a_line_or_a_save() {
    let folder = tempfile::tempdir().unwrap();
    refuses(folder.path(), "head -c 200000000 /dev/zero | lastlawn", "4096");
    let register = "register -u dale -p Mossy#123 Mossy#123 -n Dale -e dale@example.com -g male";
    dialogue(&folder.path().join("saves"), &[register, "pick question -q 1 -a leek -c leek"]);
    for file in std::fs::read_dir(folder.path().join("saves/accounts")).unwrap() {
        swell(&file.unwrap().path());
    }
    refuses(folder.path(), r"printf 'menu enter login\nlogin -u dale -p Mossy#123' | lastlawn", "damaged");
}
