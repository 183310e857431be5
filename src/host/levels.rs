//! Levels on the command line: a file or a code, and a server's list of them.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::app::published_line;
use crate::content::Level;
use crate::content::names::printable;
use crate::editor::code;
use crate::store::{Saves, read_edited_file};

/// A word of letters and digits that is this long is a piece of a code, and no one's name for a file.
const PIECE: usize = 60;

pub fn read_level(file: &Path) -> anyhow::Result<Level> {
    Level::from_file(&read_edited_file(file)?).with_context(|| printable(&file.to_string_lossy()))
}

/// The level of a file, or of a code that the shell may have split into words. A file that is there comes first.
pub fn level_named(words: &[PathBuf]) -> anyhow::Result<Level> {
    let text = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let is_file = |word: &Path| {
        word.exists()
            || word.components().count() > 1
            || word.extension().is_some_and(|it| it == "yaml" || it == "yml")
    };
    let is_piece =
        text.len() >= PIECE && text.chars().all(|c| c.is_ascii_alphanumeric() || c.is_whitespace());
    match words {
        [file] if is_file(file) => read_level(file),
        _ if code::is_code(&text) || is_piece => Ok(code::read(&text)?),
        [file] => read_level(file),
        _ => bail!("give one file, or a level's code. A file's name that has spaces needs quotes."),
    }
}

/// Lists the levels that players have published, or removes one.
pub fn published(saves: &Saves, remove: Option<u32>) -> anyhow::Result<String> {
    if let Some(number) = remove {
        ensure!(saves.listing()?.remove(number)?, "no level {number} is published.");
        return Ok(format!("Level {number} is removed.\n"));
    }
    let lines = saves.all_published()?.into_iter().map(|(number, entry)| match entry {
        Ok(entry) => published_line(number, &entry) + "\n",
        Err(error) => format!("{number}. {error}\n"),
    });
    let list: String = lines.collect();
    Ok(if list.is_empty() { "No level has been published here.\n".into() } else { list })
}
