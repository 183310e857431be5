//! The content pack: every definition and drawing, read once.
//!
//! A process plays one pack, so names are looked up in [`Pack::current`] and not in one passed round. An id points
//! straight at its definition, which lives as long as the process.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Kind;
use super::art::Gallery;
use super::table::Table;
use super::yaml::{self, Mistake};
use super::{
    Almanac, Casing, Family, Forecast, Former, Game, Level, LevelId, MONTHS, Place, QuestDef, Season,
    ShotDef, Status, ToolDef, Tune, UnitDef, names, pack_check, year_check,
};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/pack");
static INSTALLED: OnceLock<&'static Pack> = OnceLock::new();

thread_local! {
    static ENTERED: Cell<Option<&'static Pack>> = const { Cell::new(None) };
}

pub const PACK_FORMAT: u32 = 1;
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
const MANIFEST: &str = "pack.yaml";
const FORMER: &str = "former-names.yaml";
const TITLE: &str = "title.yaml";
const YEAR: &str = "year.yaml";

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: u32,
}

pub struct Pack {
    /// The YAML files, by path.
    texts: BTreeMap<&'static str, &'static str>,
    gallery: Gallery,
    former: Former,
    is_built_in: bool,
    pub(super) units: Table<UnitDef>,
    pub(super) families: Table<Family>,
    pub(super) statuses: Table<Status>,
    pub(super) casings: Table<Casing>,
    pub(super) shots: Table<ShotDef>,
    pub(super) places: Table<Place>,
    pub(super) games: Table<Game>,
    pub(super) quests: Table<QuestDef>,
    pub(super) seasons: Table<Season>,
    pub(super) forecasts: Table<Forecast>,
    pub(super) tools: Table<ToolDef>,
    almanac: OnceLock<Almanac>,
    pub(super) tunes: Table<Tune>,
    levels: OnceLock<Levels>,
    title: OnceLock<Level>,
}

type File = (&'static str, &'static str);
/// Each with its key.
type Levels = BTreeMap<LevelId, (&'static str, Level)>;

/// The tests read and check the whole of the built-in pack, so a mistake in it cannot be released.
fn trusted<T>(read: Result<T, Fault>) -> T {
    read.unwrap_or_else(|fault| panic!("the built-in pack: {fault}"))
}

fn built_in_files(folder: &'static Dir, files: &mut Vec<File>) {
    files.extend(folder.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8())));
    folder.dirs().for_each(|inner| built_in_files(inner, files));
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
    Ok((path.leak(), text.into_owned().leak()))
}

impl Pack {
    /// The pack in play: the built-in one, unless another was installed.
    pub fn current() -> &'static Self {
        ENTERED.get().unwrap_or_else(|| INSTALLED.get_or_init(Self::built_in))
    }

    /// The game's own pack, whichever is in play. So that the game starts sooner, it is not checked, and its levels and
    /// tunes are read when they are first needed.
    pub fn built_in() -> &'static Self {
        static LOADED: OnceLock<&'static Pack> = OnceLock::new();
        let load = || trusted(Self::open(Vec::new(), true));
        INSTALLED.get().filter(|pack| pack.is_built_in).unwrap_or_else(|| LOADED.get_or_init(load))
    }

    /// Makes this the pack of the whole process, and says whether that was in time: before any other was used.
    pub fn install(&'static self) -> bool {
        INSTALLED.set(self).is_ok()
    }

    /// Does some work on this thread with this as the current pack.
    pub fn within<T>(&'static self, work: impl FnOnce() -> T) -> T {
        let before = ENTERED.replace(Some(self));
        let result = work();
        ENTERED.set(before);
        result
    }

    /// Lays files over the built-in pack, each by its path with `/` between folders. One of the same path replaces it.
    pub fn load(overlay: Vec<(String, Vec<u8>)>) -> Result<&'static Self, Fault> {
        let is_built_in = overlay.is_empty();
        Self::load_as(overlay, is_built_in)
    }

    /// The same, for a test that needs its own files to pass for built-in ones.
    pub fn load_as(overlay: Vec<(String, Vec<u8>)>, is_built_in: bool) -> Result<&'static Self, Fault> {
        let pack = Self::open(overlay, is_built_in)?;
        pack.within(|| pack.finish()).map(|()| pack)
    }

    /// Reads the drawings and the definitions.
    fn open(overlay: Vec<(String, Vec<u8>)>, is_built_in: bool) -> Result<&'static Self, Fault> {
        let mut files = Vec::new();
        built_in_files(&BUILT_IN, &mut files);
        for (path, bytes) in overlay {
            files.push(admit(path, &bytes)?);
        }
        let (sheets, texts): (Vec<File>, Vec<File>) = files.into_iter().partition(|file| is_sheet(file.0));
        let texts: BTreeMap<_, _> = texts.into_iter().collect();
        if parse::<Manifest>(&texts, MANIFEST, is_built_in)?.format > PACK_FORMAT {
            let mistake =
                Mistake::at_key(texts[MANIFEST], "format", "this pack needs a later version of the game.");
            return Err(Fault::new(MANIFEST, mistake));
        }
        let pack: &'static Self = Box::leak(Box::new(Self {
            gallery: Gallery::read(&sheets)?,
            former: parse(&texts, FORMER, is_built_in)?,
            is_built_in,
            units: Table::of_folders(Kind::FOLDERS.map(|folder| keys(&texts, folder))),
            families: Table::new(keys(&texts, "families")),
            statuses: Table::new(keys(&texts, "statuses")),
            casings: Table::new(keys(&texts, "casings")),
            shots: Table::new(keys(&texts, "shots")),
            places: Table::new(keys(&texts, "places")),
            games: Table::new(keys(&texts, "games")),
            quests: Table::new(keys(&texts, "quests")),
            seasons: Table::new(keys(&texts, "seasons")),
            forecasts: Table::new(keys(&texts, "forecasts")),
            tools: Table::new(keys(&texts, "tools")),
            almanac: OnceLock::new(),
            tunes: Table::new(keys(&texts, "tunes")),
            levels: OnceLock::new(),
            title: OnceLock::new(),
            texts,
        }));
        pack.within(|| pack.read_tables()).map(|()| pack)
    }

    fn read_tables(&'static self) -> Result<(), Fault> {
        self.read(&self.families)?;
        self.read(&self.statuses)?;
        self.read(&self.casings)?;
        self.read(&self.shots)?;
        self.read(&self.units)?;
        self.read(&self.places)?;
        self.read(&self.games)?;
        self.read(&self.quests)?;
        self.read(&self.seasons)?;
        self.read(&self.forecasts)?;
        self.read(&self.tools)?;
        self.families.list_by(|family| family.order);
        self.places.list_by(|place| place.order);
        self.games.list_by(|game| game.order);
        self.units.list_by(|unit| (unit.class, unit.family, !unit.starter, unit.figures.cost));
        Ok(())
    }

    /// Reads the rest, and checks the whole.
    fn finish(&'static self) -> Result<(), Fault> {
        self.read(&self.tunes)?;
        pack_check::check(self).map_err(|(path, key, problem)| self.fault(path, &key, &problem))?;
        let (levels, title, almanac) = (self.read_levels()?, self.read_level(TITLE)?, self.read_year()?);
        self.levels.get_or_init(|| levels);
        self.title.get_or_init(|| title);
        self.almanac.get_or_init(|| almanac);
        pack_check::check_series(self).map_err(|(path, key, problem)| self.fault(path, &key, &problem))
    }

    /// A built-in file that names no other, and so can be read whichever pack is in play.
    pub(super) fn read_built_in<T: DeserializeOwned>(path: &str) -> T {
        yaml::built_in(
            path,
            BUILT_IN.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_default(),
        )
    }

    /// A part that only the built-in pack can have left unread.
    fn late<T>(
        &'static self,
        part: &'static OnceLock<T>,
        read: fn(&'static Self) -> Result<T, Fault>,
    ) -> &'static T {
        part.get_or_init(|| trusted(self.within(|| read(self))))
    }

    fn read_level(&self, path: &str) -> Result<Level, Fault> {
        let from_text = if self.is_built_in { Level::from_own_text } else { Level::from_text };
        from_text(self.texts[path]).map_err(|mistake| Fault::on_a_line(path, mistake))
    }

    fn read_levels(&self) -> Result<Levels, Fault> {
        let read = |(key, path)| {
            let misnamed = "a level is named for its place or game and its number, as in allotments-3.";
            let id = LevelId::of_key(key).ok_or_else(|| self.fault(path, "", misnamed))?;
            Ok((id, (key, self.read_level(path)?)))
        };
        keys(&self.texts, "levels").map(read).collect()
    }

    fn read_year(&'static self) -> Result<Almanac, Fault> {
        year_check::check_parts(self).map_err(|(path, key, problem)| self.fault(path, &key, &problem))?;
        let mut almanac: Almanac = parse(&self.texts, YEAR, self.is_built_in)?;
        year_check::check_almanac(&almanac).map_err(|(key, problem)| self.fault(YEAR, &key, &problem))?;
        for (key, path) in keys(&self.texts, "months") {
            if almanac.months.len() == MONTHS || key != format!("{:02}", almanac.months.len() + 1) {
                return Err(self.fault(path, "", "a month is named for its number, from 01 to 12."));
            }
            let month = self.read_level(path)?;
            year_check::check_month(&month, almanac.months.first().unwrap_or(&month))
                .map_err(|(key, problem)| self.fault(path, &key, &problem))?;
            almanac.months.push(month);
        }
        Ok(almanac)
    }

    fn read<T: DeserializeOwned>(&self, table: &'static Table<T>) -> Result<(), Fault> {
        table
            .ids()
            .try_for_each(|id| parse(&self.texts, id.path(), self.is_built_in).map(|def| _ = id.define(def)))
    }

    fn fault(&self, path: &str, key: &str, problem: &str) -> Fault {
        let text = self.texts.get(path).copied().unwrap_or_default();
        let mistake =
            if key.is_empty() { Mistake::new(problem) } else { Mistake::at_key(text, key, problem) };
        Fault::on_a_line(path, mistake)
    }

    /// Only games under the built-in pack are ranked.
    pub fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// The text of every file that can change how a given level plays out.
    pub fn rule_files(&self) -> impl Iterator<Item = &'static str> {
        let has_rules = |path| {
            folder_and_key(path).is_some_and(|it| !["games", "quests", "levels", "months"].contains(&it.0))
        };
        self.texts.iter().filter(move |(path, _)| has_rules(**path)).map(|(_, text)| *text)
    }

    pub fn former(&self) -> &Former {
        &self.former
    }

    pub(super) fn gallery(&self) -> &Gallery {
        &self.gallery
    }

    pub(super) fn levels(&'static self) -> &'static Levels {
        self.late(&self.levels, Self::read_levels)
    }

    pub(super) fn level(&'static self, id: LevelId) -> Option<&'static (&'static str, Level)> {
        self.levels().get(&id)
    }

    pub fn almanac(&'static self) -> &'static Almanac {
        self.late(&self.almanac, Self::read_year)
    }

    /// The lawn behind the title screen.
    pub fn title(&'static self) -> &'static Level {
        self.late(&self.title, |pack| pack.read_level(TITLE))
    }
}

fn keys<'a>(
    texts: &'a BTreeMap<&'static str, &'static str>,
    wanted: &'a str,
) -> impl Iterator<Item = File> + 'a {
    // Splitting every path for every folder would slow the start.
    let near = texts.keys().filter(move |path| path.starts_with(wanted));
    near.filter_map(move |&path| folder_and_key(path).filter(|it| it.0 == wanted).map(|it| (it.1, path)))
}

fn parse<T: DeserializeOwned>(texts: &BTreeMap<&str, &str>, path: &str, is_own: bool) -> Result<T, Fault> {
    let text = texts.get(path).copied().unwrap_or_default();
    let read = if is_own { yaml::parse_own(text) } else { yaml::parse(text) };
    read.map_err(|mistake| Fault::on_a_line(path, mistake))
}
