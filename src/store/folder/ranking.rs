//! The leaderboard and each day's scores: journals of tab-separated lines, in which a player's last line counts.
//!
//! Saving adds one line and reads only the first, so it costs the same however many players there are. The journals'
//! lock is never held while accounts are read, so a rebuild keeps nobody else waiting.

use std::collections::{HashMap, HashSet};
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::Write as _;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Folder, LOCKS, lock, open_or_make};
use crate::content::{LevelId, Named, yaml};
use crate::player::{AccountId, Standing, Username};
use crate::store::migration::{self, FORMAT, NO_LEVEL};
use crate::store::{Key, Score, Store, StoreError, document, failed, usernames};

pub(super) const SCORED: &str = "scored";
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

/// The rows of some lines, and whether every line was one.
fn standings_in<'a>(lines: impl Iterator<Item = &'a str>) -> (Vec<Standing>, bool) {
    let levels = LevelId::all().map(|id| (id.name(), Some(id))).chain([(NO_LEVEL, None)]).collect();
    let read: Vec<Option<Standing>> = lines.map(|line| standing_in(line, &levels)).collect();
    let is_whole = read.iter().all(Option::is_some);
    (read.into_iter().flatten().collect(), is_whole)
}

/// Each player's last, in order of username.
fn latest(lines: Vec<Standing>) -> Vec<Standing> {
    let latest: HashMap<AccountId, Standing> = lines.into_iter().map(|it| (it.id, it)).collect();
    let mut standings: Vec<Standing> = latest.into_values().collect();
    standings.sort_by_cached_key(|standing| standing.username.key());
    standings
}

fn heading() -> String {
    format!("format: {FORMAT}")
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Journal {
    Leaderboard,
    Day(NaiveDate),
}

impl Journal {
    pub fn standing(standing: &Standing) -> (Self, String) {
        (Self::Leaderboard, line_of(standing))
    }

    pub fn score(day: NaiveDate, id: AccountId, points: u32) -> (Self, String) {
        (Self::Day(day), format!("\n{}\t{points}\t.", id.0))
    }

    fn key(self) -> Key {
        match self {
            Self::Leaderboard => Key::new("", "leaderboard.tsv"),
            Self::Day(day) => Key::new(SCORED, format!("{day}.tsv")),
        }
    }
}

impl Folder {
    /// Keeps other writers out of the journals while it is held.
    fn lock_journals(&self) -> Result<File, StoreError> {
        let path = self.root.join(LOCKS).join("_journals.lock");
        open_or_make(&path).and_then(lock).map_err(failed("lock", "the leaderboard".into()))
    }

    /// The start of a journal, unless a later version wrote it. One that is missing is empty.
    fn text_of(&self, journal: Journal, most: usize) -> Result<String, StoreError> {
        let text = yaml::decode(&self.read(&journal.key(), most)?.unwrap_or_default()).into_owned();
        document::check_format(&journal.key(), text.lines().next().unwrap_or("")).map(|()| text)
    }

    /// Under an earlier format's heading, or under none, the line is there for whoever next reads the leaderboard.
    pub(super) fn append(&self, journal: Journal, line: &str) -> Result<(), StoreError> {
        let (_lock, key) = (self.lock_journals()?, journal.key());
        let is_empty = self.text_of(journal, 32)?.is_empty();
        let is_first = is_empty && (journal != Journal::Leaderboard || usernames::all(self)?.len() <= 1);
        let text = if is_first { heading() + line } else { line.into() };
        let add = || {
            fs::create_dir_all(self.root.join(&key.folder))?;
            let mut file = File::options().create(true).append(true).open(self.path(&key))?;
            file.write_all(text.as_bytes()).and_then(|()| file.sync_data())
        };
        add().map_err(failed("save", key.shown()))
    }

    /// Every registered player, in order of username. A journal that is damaged, long or old is written afresh.
    pub(super) fn all_standings(&self) -> Result<Vec<Standing>, StoreError> {
        let text = self.text_of(Journal::Leaderboard, usize::MAX)?;
        let today = migration::leaderboard(&text);
        let (lines, is_whole) = standings_in(today.iter().flat_map(|text| text.lines().skip(1)));
        let (count, mut standings) = (lines.len(), latest(lines));
        if today.is_none() || !is_whole {
            standings = self.mend(today.as_deref().unwrap_or(""), standings)?;
        } else if text.starts_with(&heading()) && count <= standings.len() * 2 + 100 {
            return Ok(standings);
        }
        if text.is_empty() && standings.is_empty() {
            return Ok(standings);
        }
        let _lock = self.lock_journals()?;
        // Others may have added to it meanwhile, or have written it afresh themselves.
        if let Some(added) = self.text_of(Journal::Leaderboard, usize::MAX)?.strip_prefix(&text) {
            standings.extend(standings_in(added.lines()).0);
            standings = latest(standings);
            self.rewrite(
                Journal::Leaderboard.key(),
                heading() + &standings.iter().map(line_of).collect::<String>(),
            )?;
        }
        Ok(standings)
    }

    /// Reads again only the accounts that have no row, or that a spoilt line may be about.
    fn mend(&self, text: &str, mut standings: Vec<Standing>) -> Result<Vec<Standing>, StoreError> {
        let spoilt: Vec<&str> = text.lines().skip(1).filter(|line| !line.ends_with("\t.")).collect();
        let is_torn = |line: &&str| line.split('\t').next().is_some_and(|id| id.parse::<u64>().is_ok());
        let (_, rest_is_whole) = standings_in(text.lines().skip(1).filter(|line| line.ends_with("\t.")));
        if !rest_is_whole || !spoilt.iter().all(is_torn) {
            standings.clear();
        }
        let ids: Vec<&str> = spoilt.iter().filter_map(|line| line.split('\t').next()).collect();
        standings.retain(|standing| !ids.iter().any(|id| standing.id.0.to_string().starts_with(id)));
        let listed: HashSet<String> = standings.iter().map(|standing| standing.username.key()).collect();
        let unlisted = usernames::all(self)?.into_iter().filter(|name| !listed.contains(&name.key()));
        standings.extend(unlisted.filter_map(|name| Standing::of(&usernames::peek(self, &name).ok()?)));
        Ok(latest(standings))
    }

    pub(super) fn scores_of(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError> {
        let score = |line: &str| {
            let (id, points) = line.strip_suffix("\t.")?.split_once('\t')?;
            Some((AccountId(id.parse().ok()?), points.parse::<u32>().ok()?))
        };
        let mut scores: Vec<_> =
            self.text_of(Journal::Day(day), usize::MAX)?.lines().filter_map(score).collect();
        scores.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
        let mut seen = HashSet::new();
        scores.retain(|&(id, _)| seen.insert(id));
        let standings = if scores.is_empty() { Vec::new() } else { self.all_standings()? };
        let mut names: HashMap<_, _> = standings.into_iter().map(|row| (row.id, row.username)).collect();
        Ok(scores.into_iter().map(|(id, points)| Score { id, username: names.remove(&id), points }).collect())
    }
}
