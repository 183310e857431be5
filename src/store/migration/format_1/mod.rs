//! From format 1, whose cast and levels were others, to format 2. It uses `battle`, `content`, `matches` and `player`.
//!
//! Its names are read as input is, and so come out as their successors' keys. Only accounts, arcade records and the
//! leaderboard changed their shape.

mod account;
mod level;

use super::{Subject, Upgrade};
use crate::content::yaml::Value;
use crate::content::{Named, Pack};
use crate::store::document::{IMPOSSIBLE, digest};
use crate::store::migration::NO_LEVEL;

/// Of the suspended level's lines, if there are any.
fn checksum_of(text: &str) -> Option<String> {
    let lines = text.lines().map(str::trim_end).skip_while(|line| *line != "  suspended:");
    let level: String = lines.take_while(|line| !line.starts_with("end:")).collect();
    (!level.is_empty()).then(|| digest(&level))
}

pub(super) fn document(upgrade: &mut Upgrade) -> Result<(), &'static str> {
    match upgrade.subject {
        Subject::Account => return player(upgrade),
        Subject::Arcade => arcade_record(&mut upgrade.data),
        _ => {}
    }
    Ok(())
}

fn arcade_record(record: &mut Value) {
    let Some(record) = record.as_mapping_mut() else { return };
    let runs = record.remove("doodle");
    record.extend(runs.map(|runs| ("runs".into(), runs)));
}

fn player(upgrade: &mut Upgrade) -> Result<(), &'static str> {
    const IN_LEVEL: &str = "in its suspended level";
    upgrade.data.get_mut("arcade").into_iter().for_each(arcade_record);
    let suspended = upgrade.data.as_mapping_mut().and_then(|player| player.remove("suspended"));
    if let Some(suspended) = suspended.filter(|level| !level.is_null()) {
        checksum_of(upgrade.text).filter(|sum| Some(sum) == upgrade.checksum.as_ref()).ok_or(IN_LEVEL)?;
        upgrade.level = Some(level::successor(suspended).map_err(|_| IN_LEVEL)?);
    }
    upgrade.data = account::successor(std::mem::take(&mut upgrade.data)).map_err(|_| IMPOSSIBLE)?;
    Ok(())
}

/// The third cell was the level's place in the adventure, or 0.
pub(super) fn standing(line: &str) -> Option<String> {
    let mut cells: Vec<&str> = line.split('\t').collect();
    let level = cells.get_mut(2)?;
    // A later version may have added a line of its own.
    let Ok(ordinal) = level.parse::<usize>() else { return Some(line.into()) };
    *level = match ordinal.checked_sub(1) {
        Some(before) => Pack::current().former().story().nth(before)?.name(),
        None => NO_LEVEL,
    };
    Some(cells.join("\t"))
}
