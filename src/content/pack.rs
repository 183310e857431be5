//! The content pack: every definition and drawing, read once.
//!
//! A process plays one pack, so names are looked up in [`Pack::current`] and not in one passed round. An id points
//! straight at its definition, which lives as long as the process.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Kind;
use super::art::Gallery;
use super::files::{FORMER, Fault, Files, MANIFEST, TITLE, YEAR};
use super::table::Table;
use super::{
    Almanac, Casing, Family, Forecast, Former, Game, Level, LevelId, MONTHS, Place, QuestDef, Season,
    ShotDef, Status, ToolDef, Tune, UnitDef, pack_check, year_check,
};

static INSTALLED: OnceLock<&'static Pack> = OnceLock::new();

thread_local! {
    static ENTERED: Cell<Option<&'static Pack>> = const { Cell::new(None) };
}

pub const PACK_FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: u32,
}

pub struct Pack {
    files: Files,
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

/// Each with its key.
type Levels = BTreeMap<LevelId, (&'static str, Level)>;

/// The tests read and check the whole of the built-in pack, so a mistake in it cannot be released.
fn trusted<T>(read: Result<T, Fault>) -> T {
    read.unwrap_or_else(|fault| panic!("the built-in pack: {fault}"))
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
        let files = Files::with(overlay)?;
        if files.read::<Manifest>(MANIFEST)?.format > PACK_FORMAT {
            return Err(files.fault(MANIFEST, "format", "this pack needs a later version of the game."));
        }
        let pack: &'static Self = Box::leak(Box::new(Self {
            gallery: Gallery::read(&files.sheets())?,
            former: files.read(FORMER)?,
            is_built_in,
            units: Table::of_folders(Kind::FOLDERS.map(|folder| files.keys(folder))),
            families: Table::new(files.keys("families")),
            statuses: Table::new(files.keys("statuses")),
            casings: Table::new(files.keys("casings")),
            shots: Table::new(files.keys("shots")),
            places: Table::new(files.keys("places")),
            games: Table::new(files.keys("games")),
            quests: Table::new(files.keys("quests")),
            seasons: Table::new(files.keys("seasons")),
            forecasts: Table::new(files.keys("forecasts")),
            tools: Table::new(files.keys("tools")),
            almanac: OnceLock::new(),
            tunes: Table::new(files.keys("tunes")),
            levels: OnceLock::new(),
            title: OnceLock::new(),
            files,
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
        pack_check::check(self).map_err(|(path, key, problem)| self.files.fault(path, &key, &problem))?;
        let (levels, title, almanac) = (self.read_levels()?, self.files.level(TITLE)?, self.read_year()?);
        self.levels.get_or_init(|| levels);
        self.title.get_or_init(|| title);
        self.almanac.get_or_init(|| almanac);
        pack_check::check_series(self).map_err(|(path, key, problem)| self.files.fault(path, &key, &problem))
    }

    /// A built-in file that names no other, and so can be read whichever pack is in play.
    pub(super) fn read_built_in<T: DeserializeOwned>(path: &str) -> T {
        trusted(Self::built_in().files.read(path))
    }

    /// A part that only the built-in pack can have left unread.
    fn late<T>(
        &'static self,
        part: &'static OnceLock<T>,
        read: fn(&'static Self) -> Result<T, Fault>,
    ) -> &'static T {
        part.get_or_init(|| trusted(self.within(|| read(self))))
    }

    fn read_levels(&self) -> Result<Levels, Fault> {
        let read = |(key, path)| {
            let misnamed = "a level is named for its place or game and its number, as in allotments-3.";
            let id = LevelId::of_key(key).ok_or_else(|| self.files.fault(path, "", misnamed))?;
            Ok((id, (key, self.files.level(path)?)))
        };
        self.files.keys("levels").map(read).collect()
    }

    fn read_year(&'static self) -> Result<Almanac, Fault> {
        year_check::check_parts(self)
            .map_err(|(path, key, problem)| self.files.fault(path, &key, &problem))?;
        let mut almanac: Almanac = self.files.read(YEAR)?;
        year_check::check_almanac(&almanac)
            .map_err(|(key, problem)| self.files.fault(YEAR, &key, &problem))?;
        for (key, path) in self.files.keys("months") {
            if almanac.months.len() == MONTHS || key != format!("{:02}", almanac.months.len() + 1) {
                return Err(self.files.fault(path, "", "a month is named for its number, from 01 to 12."));
            }
            let month = self.files.level(path)?;
            year_check::check_month(&month, almanac.months.first().unwrap_or(&month))
                .map_err(|(key, problem)| self.files.fault(path, &key, &problem))?;
            almanac.months.push(month);
        }
        Ok(almanac)
    }

    fn read<T: DeserializeOwned>(&self, table: &'static Table<T>) -> Result<(), Fault> {
        table.ids().try_for_each(|id| self.files.read(id.path()).map(|def| _ = id.define(def)))
    }

    /// Only games under the built-in pack are ranked.
    pub fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// The text of every file that can change how a given level plays out.
    pub fn rule_files(&self) -> impl Iterator<Item = &'static str> {
        self.files.of_rules()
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
        self.late(&self.title, |pack| pack.files.level(TITLE))
    }
}
