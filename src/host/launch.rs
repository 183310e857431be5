//! Does what the command line asks.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::CommandFactory;
use ratatui::layout::Size;

use super::cli::{Cli, Common, Task};
use super::full_screen::{describe_terminal, is_dumb};
use super::hosting::{copy_saves, serve};
use super::levels::{level_named, published, read_level};
use super::plain::{Audience, run_plain};
use super::{Ending, Patience, Terms, replay, run_full_screen};
use crate::app::{App, ArcadeGame, Error, Options, Target, autoplay};
use crate::content::names::printable;
use crate::content::{LevelId, Named, Pack, TuneId};
use crate::editor::code;
use crate::platform::{LocalLink, is_terminal, outlive_file_limit, variable, window};
use crate::sound;
use crate::store::{Saves, read_pack_folder};
use crate::ui::Ui;

/// The most of a local window that is drawn on.
const LARGEST: Size = Size::new(500, 250);

/// The whole program.
pub fn run() -> ExitCode {
    match launch(Cli::read()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "Error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn launch(Cli { task, common }: Cli) -> anyhow::Result<()> {
    if let Some(folder) = &common.pack {
        ensure!(read_pack(folder)?.install(), "the pack came too late to be used.");
    }
    outlive_file_limit()?;
    let folder = common.saves.clone().unwrap_or_else(Saves::default_folder);
    let options = Options { seed: common.seed, ..Options::new(Saves::new(&folder)) };
    match task {
        None => play_here(App::new(options), &common),
        Some(Task::Springtail { daily }) => {
            play_arcade(App::new(options), ArcadeGame::Springtail { daily }, &common)
        }
        Some(Task::Kick) => play_arcade(App::new(options), ArcadeGame::Kick, &common),
        Some(Task::Play { level }) => {
            let (level, mut app) = (level_named(&level)?, App::new(options));
            if has_full_screen(&common) {
                app.bring_in_saved_guest();
            }
            app.play_file(level);
            play_here(app, &common)
        }
        Some(Task::Edit { file }) => {
            let mut app = App::new(options);
            if has_full_screen(&common) {
                app.bring_in_saved_guest();
            }
            app.edit_file(&file).with_context(|| printable(&file.to_string_lossy()))?;
            play_here(app, &common)
        }
        Some(Task::Share { file }) => print(format!("{}\n", code::of(&read_level(&file)?)?).as_bytes()),
        Some(Task::Published { remove, database }) => {
            let saves = database.connect()?.as_ref().map_or(options.saves, Saves::in_database);
            print(published(&saves, remove)?.as_bytes())
        }
        Some(Task::Import(database)) => {
            ensure!(folder.is_dir(), "there is no save folder at {}.", printable(&folder.to_string_lossy()));
            print_copied(&options.saves, &database.saves()?)
        }
        Some(Task::Export(database)) => print_copied(&database.saves()?, &options.saves),
        Some(Task::Check { level }) if level.len() == 1 && level[0].is_dir() => {
            let file = &level[0];
            read_pack(file)?;
            print(format!("OK: {} is a valid pack.\n", printable(&file.to_string_lossy())).as_bytes())
        }
        Some(Task::Check { level }) => {
            let name = printable(&level_named(&level)?.name);
            print(format!("OK: {name} is a valid level.\n").as_bytes())
        }
        Some(Task::Autoplay { level, difficulty, skill, record }) => {
            let played = autoplay(options, find_level(&level)?, difficulty, skill)?;
            print(played.transcript.as_bytes())?;
            record.map_or(Ok(()), |file| replay::record(played.footage, &file))
        }
        Some(Task::Replay { file, verify: false, cast: None }) => {
            let (recording, mut app) = (replay::read(&file)?, App::new(options));
            if has_full_screen(&common) {
                app.bring_in_saved_guest();
            }
            app.show_file(recording);
            play_here(app, &common)
        }
        Some(Task::Replay { file, verify, cast }) => {
            let recording = replay::read(&file)?;
            if verify {
                print(replay::verify(&recording, &file)?.as_bytes())?;
            }
            cast.map_or(Ok(()), |out| replay::cast(recording, options, &common, &out))
        }
        Some(Task::Serve(hosting)) => serve(hosting, options, common),
        Some(Task::Sound { name: Some(name), wav: Some(file) }) => {
            let bytes = sound::wav(&sound::record(TuneId::parse(&name)?))?;
            std::fs::write(&file, bytes)
                .with_context(|| format!("cannot write {}", printable(&file.to_string_lossy())))
        }
        Some(Task::Sound { .. }) => {
            print(TuneId::all().map(|tune| format!("{tune}\n")).collect::<String>().as_bytes())
        }
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
            print(&script)
        }
        Some(Task::Man) => {
            let mut page = Vec::new();
            clap_mangen::Man::new(Cli::command()).render(&mut page)?;
            print(&page)
        }
    }
}

/// A reader that leaves early, as `head` does, is no error.
fn print(bytes: &[u8]) -> anyhow::Result<()> {
    match io::stdout().write_all(bytes) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn print_copied(from: &Saves, to: &Saves) -> anyhow::Result<()> {
    let (report, is_whole) = copy_saves(from, to)?;
    print(report.as_bytes())?;
    ensure!(is_whole, "not all of it was copied.");
    Ok(())
}

fn read_pack(folder: &Path) -> anyhow::Result<&'static Pack> {
    let name = printable(&folder.to_string_lossy());
    let files = read_pack_folder(folder)?;
    ensure!(!files.is_empty(), "{name} holds no .yaml or .txt file, so it is no pack.");
    Pack::load(files).with_context(|| name)
}

/// A bare word that names no file is taken for a built-in level, so that a slip gets the nearest name.
fn find_level(name: &Path) -> anyhow::Result<Target> {
    match LevelId::parse(&name.to_string_lossy()) {
        Ok(id) => Ok(Target::BuiltIn(id)),
        Err(_) if name.as_os_str().eq_ignore_ascii_case("year") => Ok(Target::Year),
        Err(unknown) if name.extension().is_none() && !name.exists() => Err(unknown.into()),
        Err(_) => Ok(Target::File(Box::new(read_level(name)?))),
    }
}

fn has_full_screen(common: &Common) -> bool {
    is_terminal() && !common.plain && !is_dumb(variable)
}

fn play_arcade(mut app: App, game: ArcadeGame, common: &Common) -> anyhow::Result<()> {
    ensure!(has_full_screen(common), Error::NeedsFullScreen);
    app.bring_in_saved_guest();
    app.start_in_arcade(game);
    play_here(app, common)
}

fn play_here(mut app: App, common: &Common) -> anyhow::Result<()> {
    if has_full_screen(common) {
        app.keep_frames_coming();
        return take_terminal(&mut Ui::new(app, describe_terminal(variable, common)), common);
    }
    let (mut link, audience) =
        (LocalLink::open()?, if is_terminal() { Audience::Terminal } else { Audience::Script });
    let ending = run_plain(&mut app, &mut link, Patience::default(), audience);
    ensure!(ending != Ending::Panicked, "the game met a bug and had to stop.");
    ensure!(ending != Ending::Unsaved, "not all of the game was saved.");
    link.write_failure().map_or(Ok(()), Err).context("cannot write the replies")
}

/// Shows a game on the whole of this process's terminal.
fn take_terminal(game: &mut Ui, common: &Common) -> anyhow::Result<()> {
    // A panic's message would vanish with the game's screen, so it is kept until the terminal is restored.
    let (report, panics) = std::sync::mpsc::channel();
    std::panic::set_hook(Box::new(move |panic| {
        drop(report.send(format!("{panic}\n{}", Backtrace::capture())))
    }));
    let mut link = LocalLink::open_full_screen().context("cannot take over the terminal")?;
    game.mute(common.mute);
    #[cfg(feature = "speaker")]
    game.play_through(super::speaker::Device::default());
    let terms = Terms {
        window: window(),
        largest: LARGEST,
        frame_time: Duration::ZERO,
        allowance: None,
        patience: Patience::default(),
    };
    run_full_screen(game, &mut link, terms);
    panics.try_recv().map_or(Ok(()), |panic| bail!("the game met a bug and had to stop: it {panic}"))
}
