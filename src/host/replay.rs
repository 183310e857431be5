//! Replays on the command line: reading, writing, checking and casting their files.

use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, ensure};

use super::cast::write_cast;
use super::cli::Common;
use super::full_screen::describe_terminal;
use crate::app::Options;
use crate::content::names::printable;
use crate::replays::{Footage, Recording, read_card};
use crate::store::read_replay_file;

fn name_of(file: &Path) -> String {
    printable(&file.to_string_lossy())
}

pub fn read(file: &Path) -> anyhow::Result<Recording> {
    Recording::open(&read_replay_file(file)?).with_context(|| name_of(file))
}

pub fn record(footage: Option<Footage>, file: &Path) -> anyhow::Result<()> {
    let bytes = footage.context("no game was played, so there is none to record.")?.develop()?;
    std::fs::write(file, bytes).with_context(|| format!("cannot write {}", name_of(file)))
}

/// What to print, which ends with the result.
pub fn verify(recording: &Recording, file: &Path) -> anyhow::Result<String> {
    Ok(recording.verify().with_context(|| name_of(file))?.lines().join("\n") + "\n")
}

/// It is for other people's terminals, so only the command line says how it looks.
pub fn cast(recording: Recording, options: Options, common: &Common, out: &Path) -> anyhow::Result<()> {
    let is_replay = out.is_file() && read_replay_file(out).is_ok_and(|bytes| read_card(&bytes).is_ok());
    ensure!(
        !is_replay,
        "{} is a replay, and was left as it is; give the cast a name of its own.",
        name_of(out)
    );
    let terminal = describe_terminal(|name| (name == "COLORTERM").then(|| "truecolor".into()), common);
    let written =
        File::create(out).and_then(|it| write_cast(recording, options, terminal, &mut BufWriter::new(it)));
    written.with_context(|| format!("cannot write {}", name_of(out)))
}
