//! A copy of a sample save folder, with the clock stopped on the day that it was written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lastlawn::app::Options;
use lastlawn::player::{Now, Username};
use lastlawn::store::{Identity, Saves};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::driver::Game;

/// By their paths inside a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn tests_folder(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn files_in(folder: &Path) -> Files {
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
}

pub struct Folder {
    root: TempDir,
    pub now: Now,
}

impl Folder {
    pub fn of(files: &Files, now: Now) -> Self {
        let folder = Self { root: tempfile::tempdir().unwrap(), now };
        files.iter().for_each(|(file, bytes)| folder.write(file, bytes));
        folder
    }

    /// `tests/released/saves`.
    pub fn released() -> Self {
        Self::of(&files_in(&tests_folder("released/saves")), "2026-12-27T08:00:00Z".parse().unwrap())
    }

    /// One of `tests/saves`.
    pub fn sample(format: u32) -> Self {
        Self::of(
            &files_in(&tests_folder(&format!("saves/format-{format}"))),
            "2030-05-01T12:00:00Z".parse().unwrap(),
        )
    }

    pub fn files(&self) -> Files {
        files_in(self.root.path())
    }

    /// The files of the accounts' suspended levels.
    pub fn levels(&self) -> Vec<String> {
        self.files()
            .into_keys()
            .filter(|file| file.starts_with("levels/") && !file.contains("guest-") && file.ends_with(".yaml"))
            .collect()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), bytes).unwrap();
    }

    pub fn saves(&self) -> Saves {
        Saves::new(self.root.path())
    }

    /// The path of a player's account once it is converted, with this ending.
    pub fn save_of(&self, name: &str, ending: &str) -> String {
        let account = self.saves().peek(&Username::new(name).unwrap()).unwrap().account.unwrap();
        format!("accounts/{}.{ending}", account.id.0)
    }

    pub fn start(&self, identity: Identity) -> Game {
        let now = self.now;
        Game::new(Options {
            seed: Some(1),
            clock: Arc::new(move || now),
            identity,
            ..Options::new(self.saves())
        })
    }

    /// Comes in as a player who stays logged in, which spares hashing their password. Until their account is
    /// converted, the login is of format 1 too.
    pub fn player(&self, name: &str) -> Game {
        let account = self.saves().peek(&Username::new(name).unwrap()).unwrap().account.unwrap();
        if self.path(&self.save_of(name, "yaml.bak")).exists() {
            self.saves().remember(&Identity::Key(name.into()), Some(&account)).unwrap();
        } else {
            let digest = |text: &str| data_encoding::HEXLOWER.encode(&Sha256::digest(text));
            let login = format!("{{username: {name}, seal: '{}'}}", digest(account.password.as_str()));
            self.write(
                &format!("remembered/{}.yaml", digest(name)),
                format!("format: 1\ndata: {login}\nend: true\n"),
            );
        }
        self.start(Identity::Key(name.into()))
    }

    /// The leaderboard as a guest sees it: each row's cells after its rank.
    /// The name and the figures of each row, without its marks.
    pub fn board(&self) -> Vec<Vec<String>> {
        let rows = self.start(Identity::Anonymous).after("guest; menu leaderboard").run("show leaderboard");
        rows[1..]
            .iter()
            .map(|row| row.split_whitespace().skip(1).take(8).map(String::from).collect())
            .collect()
    }
}
