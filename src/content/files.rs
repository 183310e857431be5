//! A pack's files, by path: the built-in ones, with a player's laid over them.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::yaml::{self, Mistake};
use super::{Level, names};

static WRITTEN: Dir = include_dir!("$CARGO_MANIFEST_DIR/pack");
/// The YAML among those, as `build.rs` parsed it.
static PARSED: Dir = include_dir!("$OUT_DIR/pack");

const FOLDERS: [&str; 15] = [
    "plants",
    "machines",
    "families",
    "statuses",
    "casings",
    "shots",
    "places",
    "games",
    "quests",
    "levels",
    "months",
    "seasons",
    "forecasts",
    "tools",
    "tunes",
];
pub const MANIFEST: &str = "pack.yaml";
pub const FORMER: &str = "former-names.yaml";
pub const TITLE: &str = "title.yaml";
pub const YEAR: &str = "year.yaml";

/// A mistake in one of a pack's files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {mistake}")]
pub struct Fault {
    pub file: String,
    pub mistake: Mistake,
}

impl Fault {
    pub fn new(file: &str, mistake: Mistake) -> Self {
        Self { file: names::printable(file), mistake }
    }

    /// A mistake that has no line of its own, such as a key that is left out, is put on the first.
    fn on_a_line(file: &str, mistake: Mistake) -> Self {
        Self::new(file, Mistake { line: mistake.line.or(Some(1)), ..mistake })
    }
}

/// A path, and the bytes that are there.
type File = (&'static str, &'static [u8]);

pub struct Files {
    sheets: Vec<File>,
    texts: BTreeMap<&'static str, &'static [u8]>,
    /// Those of the texts that are still the built-in ones.
    parsed: BTreeMap<&'static str, &'static [u8]>,
}

impl Files {
    pub fn with(overlay: Vec<(String, Vec<u8>)>) -> Result<Self, Fault> {
        let mut parsed: BTreeMap<_, _> = all_in(&PARSED).into_iter().collect();
        let mut files = all_in(&WRITTEN);
        for (path, bytes) in overlay {
            parsed.remove(path.as_str());
            files.push(admit(path, &bytes)?);
        }
        let (sheets, texts): (Vec<File>, Vec<File>) = files.into_iter().partition(|file| is_sheet(file.0));
        Ok(Self { sheets, texts: texts.into_iter().collect(), parsed })
    }

    /// The path and the text of each file of sprites, in the order in which they are laid.
    pub fn sheets(&self) -> Vec<(&'static str, &'static str)> {
        self.sheets.iter().map(|&(path, bytes)| (path, as_text(bytes))).collect()
    }

    /// The key and the path of each definition in a folder.
    pub fn keys(&self, folder: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
        // Splitting every path for every folder would slow the start.
        let near =
            self.texts.range(folder..).map(|it| *it.0).take_while(move |path| path.starts_with(folder));
        near.filter_map(move |path| folder_and_key(path).filter(|it| it.0 == folder).map(|it| (it.1, path)))
    }

    /// The text of every file that can change how a given level plays out.
    pub fn of_rules(&self) -> impl Iterator<Item = &'static str> {
        let has_rules = |path| {
            folder_and_key(path).is_some_and(|it| !["games", "quests", "levels", "months"].contains(&it.0))
        };
        self.texts.iter().filter(move |(path, _)| has_rules(**path)).map(|(_, bytes)| as_text(bytes))
    }

    fn text(&self, path: &str) -> &'static str {
        self.texts.get(path).map_or("", |bytes| as_text(bytes))
    }

    pub fn read<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        let read = match self.parsed.get(path) {
            Some(parsed) => yaml::from_parsed(parsed),
            None => yaml::parse(self.text(path)),
        };
        read.map_err(|mistake| Fault::on_a_line(path, mistake))
    }

    /// Reads and checks a level. A player's may have former keys.
    pub fn level(&self, path: &str) -> Result<Level, Fault> {
        let level = if self.parsed.contains_key(path) {
            self.read::<Level>(path)?.passing(self.text(path), Level::check)
        } else {
            Level::from_text(self.text(path))
        };
        level.map_err(|mistake| Fault::on_a_line(path, mistake))
    }

    /// A problem with the value of a dotted `key`, or with the whole file if that is empty.
    pub fn fault(&self, path: &str, key: &str, problem: &str) -> Fault {
        let mistake = if key.is_empty() {
            Mistake::new(problem)
        } else {
            Mistake::at_key(self.text(path), key, problem)
        };
        Fault::on_a_line(path, mistake)
    }
}

/// Left until a text is wanted, since most built-in ones never are. A player's has been decoded already.
fn as_text(bytes: &'static [u8]) -> &'static str {
    str::from_utf8(bytes).unwrap_or_default()
}

fn all_in(folder: &'static Dir) -> Vec<File> {
    let here = folder.files().filter_map(|file| Some((file.path().to_str()?, file.contents())));
    here.chain(folder.dirs().flat_map(all_in)).collect()
}

/// The folder and the key of a definition's file.
fn folder_and_key(path: &str) -> Option<(&str, &str)> {
    let (folder, key) = path.strip_suffix(".yaml")?.split_once('/')?;
    (names::is_key(key) && FOLDERS.contains(&folder)).then_some((folder, key))
}

fn is_sheet(path: &str) -> bool {
    path.starts_with("sprites/") && path.ends_with(".txt")
}

/// A file that a player wrote, if it is one that a pack can hold.
fn admit(path: String, bytes: &[u8]) -> Result<File, Fault> {
    if !is_sheet(&path)
        && folder_and_key(&path).is_none()
        && ![MANIFEST, TITLE, YEAR].contains(&path.as_str())
    {
        let message = format!(
            "a pack holds sprites/NAME.txt, and KEY.yaml in {}. A key is lower-case letters, digits and hyphens.",
            FOLDERS.join(", ")
        );
        return Err(Fault::new(&path, Mistake::new(message)));
    }
    let text = yaml::edited_text(bytes).map_err(|mistake| Fault::new(&path, mistake))?;
    // YAML ends a line at a lone carriage return, and so must a sheet, or all of it could pass for one comment.
    let text =
        if is_sheet(&path) { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    Ok((path.leak(), text.into_bytes().leak()))
}
