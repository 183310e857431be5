//! The end of a scored game: posting the run, and setting it beside the player's best and the day's table.

use super::{App, Error, Reply};
use crate::content::{Named, Pack};
use crate::player::{Pattern, Scoring, Username};

/// How many of the day's best are listed. They are those who win a prize.
const LISTED: usize = crate::player::DAILY_PRIZES.len();

/// A row of the day's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1.
    pub place: usize,
    pub name: String,
    pub points: u32,
    pub is_mine: bool,
}

pub struct Scorecard {
    pub run: Scoring,
    /// The player's best before this run.
    pub best: u32,
    /// Why it sets no record, if it does not.
    pub unposted: Option<&'static str>,
    /// Its day's prizes had closed when it ended.
    pub is_late: bool,
    /// The day's leaders, and the player wherever they stand.
    pub table: Vec<Placing>,
    /// How many are in the whole table.
    pub entrants: usize,
    /// A guest is shown where they would stand.
    pub is_guest: bool,
}

impl Scorecard {
    pub fn is_new_best(&self) -> bool {
        self.unposted.is_none() && self.run.total() > self.best
    }

    pub fn headline(&self) -> String {
        let verdict = match self.unposted {
            Some(why) => format!(" (not posted: {why})"),
            None if self.is_new_best() => " (a new best!)".into(),
            None => String::new(),
        };
        format!("Meowpoints: {}{verdict}", self.run.total())
    }

    pub fn against_best(&self) -> String {
        let (points, best) = (self.run.total(), self.best);
        match points.abs_diff(best) {
            _ if best == 0 => "You had no best to beat.".into(),
            0 => format!("That equals your best of {best}."),
            by if points > best => format!("That is {by} over your best of {best}."),
            by => format!("That is {by} short of your best of {best}."),
        }
    }

    pub fn against_the_day(&self) -> String {
        let (day, entrants) = (self.run.day(), self.entrants);
        match self.table.iter().find(|row| row.is_mine).map(|row| row.place) {
            _ if self.is_late => format!("The prizes of {day} closed at midnight."),
            Some(place) if self.is_guest => format!("Register to take place {place} of {entrants} today."),
            Some(place) => format!("You hold place {place} of {entrants} today."),
            None => "You are not in today's table.".into(),
        }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let patterns: Vec<String> =
            Pattern::all().map(|pattern| format!("{pattern} {}", self.run.points(pattern))).collect();
        let row = |row: &Placing| {
            let mark = if row.is_mine { " (you)" } else { "" };
            format!("\t{}. {} {}{mark}", row.place, row.name, row.points)
        };
        let lines = [self.headline(), patterns.join(", "), self.against_best(), self.against_the_day()];
        lines.into_iter().chain(self.table.iter().map(row)).collect()
    }
}

impl App {
    /// The card is made even if the day's table cannot be written or read, and then the reply says why.
    pub(super) fn post_score(&mut self, run: &Scoring, has_cheated: bool) -> (Scorecard, Reply) {
        let unposted = match has_cheated {
            true => Some("a cheat was used"),
            false => (!Pack::current().is_built_in()).then_some("a pack is in use"),
        };
        let mut card = Scorecard {
            run: run.clone(),
            best: self.player.progress.best_meowpoints,
            unposted,
            // Its own day's prizes may have been paid, and today's are for other machines.
            is_late: run.day() != self.player.today(),
            table: Vec::new(),
            entrants: 0,
            is_guest: self.player.account.is_none(),
        };
        let reply = self.record_score(&card).and_then(|()| self.days_table(run)).map(|mut table| {
            card.entrants = table.len();
            table.retain(|row| row.place <= LISTED || row.is_mine);
            card.table = table;
        });
        (card, reply)
    }

    fn record_score(&mut self, card: &Scorecard) -> Reply {
        if card.unposted.is_some() {
            return Ok(());
        }
        let (points, day, progress) = (card.run.total(), card.run.day(), &mut self.player.progress);
        progress.best_meowpoints = progress.best_meowpoints.max(points);
        if card.is_late || points <= progress.unsettled.get(&day).copied().unwrap_or(0) {
            return Ok(());
        }
        progress.unsettled.insert(day, points);
        // The day's table hears of it with the save, which also ends the level.
        self.save()
    }

    fn days_table(&self, run: &Scoring) -> Result<Vec<Placing>, Error> {
        let me = self.player.account.as_ref().map(|account| account.id);
        let scores = self.options.saves.day_ranking(run.day())?;
        let name = |score| Option::as_ref(score).map_or("(gone)", Username::as_str);
        let mut entries: Vec<_> =
            scores.iter().map(|it| (name(&it.username), it.points, Some(it.id) == me)).collect();
        if let Some(&points) = self.player.progress.unsettled.get(&run.day()).filter(|_| me.is_none()) {
            let behind = entries.partition_point(|entry| entry.1 >= points);
            entries.insert(behind, (self.player.name(), points, true));
        }
        let placing = |((name, points, is_mine), place): ((&str, _, _), _)| Placing {
            place,
            name: name.to_owned(),
            points,
            is_mine,
        };
        Ok(entries.into_iter().zip(1..).map(placing).collect())
    }
}
