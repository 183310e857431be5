//! The leaderboard and each day's scores: journals of tab-separated lines, in which a player's last line counts.
//!
//! Saving adds one line and reads only the first, so it costs the same however many players there are.

use std::collections::HashMap;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, BufReader, Write as _};
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::migration::{self, FORMAT};
use super::{Store, StoreError, document, failed};
use crate::content::{LevelId, Named, yaml};
use crate::player::{AccountId, Standing, Username};

/// In place of a level's key, for a player who has won none.
pub(super) const NO_LEVEL: &str = "-";
/// A line that was written before the Long Year has no figure for it.
const FIGURES_BEFORE_MONTHS: usize = 6;
/// After the figures of a player who has used a cheat.
const CHEATED: &str = "\tcheated";

/// A line starts with its line break and ends with a full stop, so that one cut short spoils no other and is seen.
fn line_of(standing: &Standing) -> String {
    let level = standing.level.map_or(NO_LEVEL, Named::name);
    let start = format!("\n{}\t{}\t{level}", standing.id.0, standing.username);
    standing.figures.iter().fold(start, |mut line, figure| {
        write!(line, "\t{figure}").ok();
        line
    }) + if standing.has_cheated { CHEATED } else { "" }
        + "\t."
}

fn standing_in(line: &str, levels: &HashMap<&str, Option<LevelId>>) -> Option<Standing> {
    let line = line.strip_suffix("\t.")?;
    let unmarked = line.strip_suffix(CHEATED);
    let mut cells = unmarked.unwrap_or(line).split('\t');
    let (id, username) = (AccountId(cells.next()?.parse().ok()?), Username::new(cells.next()?).ok()?);
    let level = *levels.get(cells.next()?)?;
    let mut figures: Vec<u32> = cells.map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
    figures.extend((figures.len() == FIGURES_BEFORE_MONTHS).then_some(0));
    Some(Standing { id, username, level, figures: figures.try_into().ok()?, has_cheated: unmarked.is_some() })
}

/// Every line of a leaderboard of any format, unless one is damaged.
fn standings_in(text: &str) -> Option<Vec<Standing>> {
    let text = migration::leaderboard(text)?;
    let levels = LevelId::all().map(|id| (id.name(), Some(id))).chain([(NO_LEVEL, None)]).collect();
    text.lines().skip(1).map(|line| standing_in(line, &levels)).collect()
}

fn heading() -> String {
    format!("format: {FORMAT}")
}

/// A journal's text, if there is such a file.
fn read_journal(path: &Path) -> Result<Option<String>, StoreError> {
    let text = document::read_bytes(path)?.map(|bytes| yaml::decode(&bytes).into_owned());
    text.iter().try_for_each(|text| document::check_format(path, text.lines().next().unwrap_or("")))?;
    Ok(text)
}

/// A journal's heading, unless a later version wrote it.
fn heading_of(path: &Path) -> Result<String, StoreError> {
    let mut line = String::new();
    File::open(path).and_then(|file| BufReader::new(file).read_line(&mut line)).ok();
    document::check_format(path, &line).map(|()| line.trim_end().to_owned())
}

fn append(path: &Path, text: &str) -> Result<(), StoreError> {
    document::open(path)?.write_all(text.as_bytes()).map_err(failed("save", path))
}

impl Store {
    fn ranking_file(&self) -> PathBuf {
        self.root.join("leaderboard.tsv")
    }

    /// Keeps other writers out of the journals while it is held.
    fn lock_journals(&self) -> Result<File, StoreError> {
        let path = self.path("locks", "_journals.lock");
        let lock = document::open(&path)?;
        lock.lock().map_err(failed("lock", &path)).map(|()| lock)
    }

    pub(super) fn post_standing(&self, standing: &Standing) -> Result<(), StoreError> {
        let (_lock, path) = (self.lock_journals()?, self.ranking_file());
        // A journal that is missing is rebuilt whole when it is next read.
        if !path.exists() {
            return Ok(());
        }
        if heading_of(&path)? != heading() {
            self.tidy_standings()?;
        }
        append(&path, &line_of(standing))
    }

    /// Every registered player, in order of username.
    pub fn standings(&self) -> Result<Vec<Standing>, StoreError> {
        let _lock = self.lock_journals()?;
        self.tidy_standings()
    }

    /// Reads the leaderboard, and writes it afresh if it is damaged, long or of an earlier format.
    fn tidy_standings(&self) -> Result<Vec<Standing>, StoreError> {
        let path = self.ranking_file();
        let text = read_journal(&path)?.unwrap_or_default();
        let intact = standings_in(&text);
        let is_current = intact.is_some() && text.starts_with(&heading());
        let rebuilt = || self.all_players().filter_map(|player| Standing::of(&player)).collect();
        let lines: Vec<Standing> = intact.unwrap_or_else(rebuilt);
        let count = lines.len();
        let latest: HashMap<AccountId, Standing> =
            lines.into_iter().map(|standing| (standing.id, standing)).collect();
        let mut standings: Vec<Standing> = latest.into_values().collect();
        standings.sort_by_cached_key(|standing| standing.username.key());
        if !is_current || count > standings.len() * 2 + 100 {
            let text = heading() + &standings.iter().map(line_of).collect::<String>();
            document::write_bytes(&path, text.as_bytes())?;
        }
        Ok(standings)
    }

    fn day_file(&self, day: NaiveDate) -> PathBuf {
        self.path("scored", &format!("{day}.tsv"))
    }

    pub fn post_score(&self, day: NaiveDate, id: AccountId, points: u32) -> Result<(), StoreError> {
        let (_lock, path) = (self.lock_journals()?, self.day_file(day));
        let start = if heading_of(&path)?.is_empty() { heading() } else { String::new() };
        append(&path, &format!("{start}\n{}\t{points}\t.", id.0))
    }

    /// The players of a day's scored game with the best score of each, best first; of two equal scores, the earlier.
    pub fn day_ranking(&self, day: NaiveDate) -> Result<Vec<(AccountId, u32)>, StoreError> {
        let score = |line: &str| {
            let (id, points) = line.strip_suffix("\t.")?.split_once('\t')?;
            Some((AccountId(id.parse().ok()?), points.parse::<u32>().ok()?))
        };
        let mut scores: Vec<_> =
            read_journal(&self.day_file(day))?.unwrap_or_default().lines().filter_map(score).collect();
        scores.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
        let mut seen = std::collections::HashSet::new();
        Ok(scores.into_iter().filter(|&(id, _)| seen.insert(id)).collect())
    }
}
