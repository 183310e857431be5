//! What is known to be stored of an open account, and the commit that brings it up to date.

use std::sync::Arc;

use chrono::NaiveDate;

use super::levels::{Addendum, Levels};
use super::save::{Owner, Save};
use super::shelf::Shelf;
use super::{Change, Claim, Saves, StoreError, Ticket};
use crate::content::Pack;
use crate::player::{Player, Standing};

pub(super) struct Ledger {
    pub owner: Owner,
    pub claim: Arc<Claim>,
    pub levels: Levels,
    pub shelf: Shelf,
    /// As the leaderboard and the day's table last heard them.
    standing: Option<Standing>,
    score: Option<(NaiveDate, u32)>,
}

fn todays_best(player: &Player) -> Option<(NaiveDate, u32)> {
    player.progress.unsettled.get(&player.today()).map(|&points| (player.today(), points))
}

impl Ledger {
    pub fn new(owner: Owner, claim: Claim, levels: Levels, shelf: Shelf, stored: &Player) -> Self {
        Self { owner, claim: claim.into(), levels, shelf, standing: None, score: todays_best(stored) }
    }

    /// Saves the account, its backup, the levels that have changed and its places in the tables, all or nothing.
    pub fn write(
        &mut self,
        saves: &Saves,
        player: &Player,
        along: Vec<Change>,
        other_tickets: &[&Ticket],
    ) -> Result<(), StoreError> {
        let mut changes = Vec::new();
        let levels = self.levels.of(player, &mut changes)?;
        let (listed, years) = levels.stamps();
        changes.extend(self.owner.files().put(&Save {
            player,
            levels: listed,
            years,
            shelf: self.shelf.clone(),
        })?);
        // After the account, so that nobody can follow a new username to a file that is not there yet.
        changes.extend(along);
        // Play under a pack is unranked, and leaves the player's row as it is.
        let standing = Standing::of(player).filter(|_| Pack::current().is_built_in());
        changes.extend(standing.clone().filter(|_| standing != self.standing).map(Change::Rank));
        let score = todays_best(player);
        let entry = player.account.as_ref().zip(score.filter(|_| score != self.score));
        changes.extend(entry.map(|(account, (day, points))| Change::Score(day, account.id, points)));
        saves.commit(&[&[&self.claim.ticket], other_tickets].concat(), &changes)?;
        (self.levels, self.standing, self.score) = (levels, standing, score);
        Ok(())
    }

    pub fn add(&mut self, saves: &Saves, addendum: &Addendum) -> Result<(), StoreError> {
        saves.commit(&[&self.claim.ticket], self.levels.add(addendum)?.as_slice())
    }
}
