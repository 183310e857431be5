//! Seeded damage to the files of each format never panics, and loses no more than it must.

use lastlawn::content::Dice;
use lastlawn::player::Username;
use lastlawn::store::{Identity, Manner, StoreError};

use crate::folder::Folder;

const SAVE: &str = "players/dave.yaml";
const BACKUP: &str = "players/dave.yaml.bak";
/// Where each format has Dave's account.
const STEMS: [&str; 2] = ["players/dave", "accounts/2593835696771012287"];
const ROUNDS: u64 = 24;

/// Cuts it short, or changes a byte, or blanks or drops a stretch.
fn hurt(text: &str, seed: u64) -> Vec<u8> {
    let (mut bytes, mut dice) = (text.as_bytes().to_vec(), Dice::new(seed, 0));
    let start = dice.below(bytes.len() - 10);
    let stretch = start..(start + 1 + dice.below(200)).min(bytes.len());
    match seed % 4 {
        0 => bytes.truncate(start),
        1 => bytes[start] ^= 1 << dice.below(8),
        2 => bytes[stretch].fill(0),
        _ => drop(bytes.drain(stretch)),
    }
    bytes
}

#[test]
fn a_hurt_account_of_either_format_is_restored_unless_it_still_reads_as_one() {
    for (format, stem) in (1..).zip(STEMS) {
        let save = format!("{stem}.yaml");
        let (whole, mut restored) = (Folder::sample(format).player("dave").state(), 0);
        for seed in 0..ROUNDS {
            let folder = Folder::sample(format);
            let damaged = hurt(&folder.read(&save), seed);
            folder.write(&save, &damaged);
            let mut game = folder.player("dave");
            if game.heard("Your save was damaged").is_empty() {
                // Only these two can leave a file that is whole, and so pass for an edit.
                assert_eq!(seed % 2, 1, "format {format}, seed {seed}");
            } else {
                assert!(game.state() == whole, "format {format}, seed {seed}");
                assert_eq!(folder.files()[&format!("{stem}.damaged-1")], damaged);
                restored += 1;
            }
            ["resume level", "advance time -t 20 ticks"].iter().for_each(|line| drop(game.type_in(line)));
        }
        assert!(restored > ROUNDS * 3 / 4, "format {format}: {restored}");
    }
}

#[test]
fn the_checksum_of_format_1_is_still_checked() {
    let folder = Folder::sample(1);
    let whole = folder.read(SAVE);
    for damaged in
        [whole.replace("sun: 350", "sun: 950"), whole[..whole.find("checksum:").unwrap()].to_owned()]
    {
        [SAVE, BACKUP].iter().for_each(|file| folder.write(file, &damaged));
        let fault =
            StoreError::Damaged { file: "dave.yaml".into(), problem: "in its suspended level".into() };
        assert_eq!(folder.saves().open(&Username::new("dave").unwrap(), Manner::Yield).err(), Some(fault));
        assert!(folder.read(SAVE) == damaged && !folder.path("accounts").exists());
    }
}

#[test]
fn a_hurt_level_file_loses_only_the_level_and_says_so_once() {
    let mut rest = Folder::sample(2).player("dave").player().clone();
    rest.suspended.clear();
    for seed in 0..=ROUNDS {
        let folder = Folder::sample(2);
        let file = &folder.levels()[0];
        let told = if seed == ROUNDS {
            std::fs::remove_file(folder.path(file)).unwrap();
            "missing, and is lost. Nothing else is.".to_owned()
        } else {
            folder.write(file, hurt(&folder.read(file), seed));
            let kept = file.rsplit('/').next().unwrap().replace("yaml", "damaged-1");
            format!("damaged, and is lost. Nothing else is. The damaged file is kept as {kept}.")
        };
        for expected in [vec![told], vec![]] {
            let game = folder.start(Identity::Local);
            assert_eq!(game.heard("Your suspended level was "), expected, "seed {seed}");
            assert!(format!("{:?}", game.player()) == format!("{rest:?}"), "seed {seed}");
        }
    }
}

#[test]
fn a_save_that_is_too_large_deep_or_full_of_aliases_is_refused_before_it_is_built() {
    let aliases = format!("[&a [{}], {}]", "1, ".repeat(10_000), "*a, ".repeat(10_000));
    for (data, problem) in [
        (format!("&a {}", "[".repeat(30_000)), "at line 2"),
        (aliases, "at line 2"),
        ("\n- a".repeat(5_000_000), "it is over 8 MiB"),
    ] {
        for stem in STEMS {
            let (folder, text) = (Folder::sample(2), format!("format: 2\ndata: {data}\nend: true\n"));
            ["yaml", "yaml.bak"].iter().for_each(|ending| folder.write(&format!("{stem}.{ending}"), &text));
            let file = format!("{}.yaml", stem.split_once('/').unwrap().1);
            let fault = StoreError::Damaged { file, problem: problem.into() };
            assert_eq!(
                folder.saves().open(&Username::new("dave").unwrap(), Manner::Yield).err(),
                Some(fault)
            );
        }
    }
}
