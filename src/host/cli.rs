//! The command line. The help, the man page and the shell completions are all made from it.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::builder::{FalseyValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Args, Parser, Subcommand, value_parser};

use super::ssh::Limits;
use crate::bot::Skill;
use crate::content::{NORMAL_DIFFICULTY, Named, Pack};
use crate::player::ColorDepth;

#[derive(Parser)]
#[command(version, about, after_help = "With no command, plays the game. Inside it, ? shows the keys.")]
pub struct Cli {
    #[command(subcommand)]
    pub task: Option<Task>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args, Clone)]
pub struct Common {
    /// Play as a line dialogue, for scripts and screen readers; the default without a terminal
    #[arg(long, global = true)]
    pub plain: bool,
    /// Keep saves in this folder
    #[arg(long, global = true, value_name = "DIR", env = "LASTLAWN_SAVES")]
    pub saves: Option<PathBuf>,
    /// Lay the content pack in this folder over the built-in one; play is then unranked
    #[arg(long, global = true, value_name = "DIR")]
    pub pack: Option<PathBuf>,
    /// Fix all chance: the same seed and input give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Use this colour theme, whatever the settings say
    #[arg(long, global = true, value_name = "NAME")]
    pub theme: Option<String>,
    /// Use this many colours, whatever the terminal says
    #[arg(long, global = true, value_name = "DEPTH", value_parser = one_of::<ColorDepth>(), ignore_case = true)]
    pub colors: Option<ColorDepth>,
    /// Draw nothing outside ASCII
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Start with the sound off; F9 turns it on
    #[arg(long, global = true, env = "LASTLAWN_MUTE", value_parser = FalseyValueParser::new())]
    pub mute: bool,
}

#[derive(Subcommand)]
pub enum Task {
    /// Go straight into Springtail
    Springtail {
        /// Start on today's course, which is the same for every player
        #[arg(long)]
        daily: bool,
    },
    /// Go straight into Goal Kick
    Kick,
    /// Host the game over SSH
    Serve(Hosting),
    /// Play a level written in YAML, or shared as a code
    Play {
        #[arg(required = true, value_name = "FILE|CODE")]
        level: Vec<PathBuf>,
    },
    /// Validate a level written in YAML or shared as a code, or the content pack in a folder
    Check {
        #[arg(required = true, value_name = "FILE|CODE")]
        level: Vec<PathBuf>,
    },
    /// Open a level in the editor; a file that is not there starts a new one
    Edit { file: PathBuf },
    /// Print a level as a one-line code, which `play` and `check` take
    Share { file: PathBuf },
    /// List the levels that players have published on the server with this save folder or database
    Published {
        /// Take this level off the list; the server may be running
        #[arg(long, value_name = "NUMBER")]
        remove: Option<u32>,
        #[command(flatten)]
        database: DatabaseUrl,
    },
    /// Copy a save folder into a database; it is safe to run twice
    Import(DatabaseUrl),
    /// Copy a database into a save folder
    Export(DatabaseUrl),
    /// Have the built-in player play a level, and print its commands and the game's messages
    Autoplay {
        /// A file, or a built-in level such as allotments-1, marrow-run-2 or challenge-1; or year, for a run of the Long Year
        level: PathBuf,
        /// From 1 to 5
        #[arg(long, value_name = "D", default_value_t = NORMAL_DIFFICULTY, value_parser = value_parser!(u8).range(1..=5))]
        difficulty: u8,
        /// How well it plays
        #[arg(long, default_value = "expert", value_parser = one_of::<Skill>(), ignore_case = true)]
        skill: Skill,
        /// Also write a replay of the game to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Watch a replay, check it, or make an asciicast of it
    Replay {
        file: PathBuf,
        /// Play its orders again, make sure that they give the game that it shows, and print the result
        #[arg(long)]
        verify: bool,
        /// Write it to this file as an asciicast (version 2), for asciinema
        #[arg(long, value_name = "OUT")]
        cast: Option<PathBuf>,
    },
    /// Write a tune or a sound effect to a file
    Sound {
        /// A place's id for its theme, or a name such as menus, boss or goose; with none, lists them
        #[arg(requires = "wav")]
        name: Option<String>,
        /// The file to write, as 16-bit PCM
        #[arg(long, value_name = "FILE", requires = "name")]
        wav: Option<PathBuf>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct DatabaseUrl {
    /// PostgreSQL, in place of the save folder: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, value_name = "URL", env = "LASTLAWN_DATABASE", hide_env_values = true)]
    pub database: Option<String>,
}

#[derive(Args)]
pub struct Hosting {
    /// Where to listen; 0.0.0.0:2222 lets other machines in
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:2222")]
    pub listen: SocketAddr,
    /// Let visitors cheat outside the sandbox
    #[arg(long)]
    pub allow_cheats: bool,
    #[command(flatten)]
    pub database: DatabaseUrl,
    /// Take each visitor's address from a balancer's PROXY header, and refuse a connection that has none
    #[arg(long)]
    pub proxy_protocol: bool,
    /// Serve /health and Prometheus's /metrics here, over HTTP
    #[arg(long, value_name = "ADDR:PORT")]
    pub metrics: Option<SocketAddr>,
    #[command(flatten)]
    pub limits: Limits,
}

impl Cli {
    /// Reads the program's arguments. A game's former name is no alias of clap's, as clap hints at those.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidSubcommand) else {
                error.exit()
            };
            let Some(game) = successor_of(typed) else { error.exit() };
            let mut words: Vec<_> = std::env::args_os().collect();
            // The same word may also be an option's value.
            let is_task = |at: &usize| Self::try_parse_from(&words[..*at]).is_ok();
            if let Some(at) = (1..words.len()).filter(|&at| words[at] == **typed).find(is_task) {
                words[at] = game.into();
            }
            Self::parse_from(words)
        })
    }
}

/// The game that `play NAME` now starts. The pack is not installed, as `--pack` has yet to be read.
fn successor_of(name: &str) -> Option<&'static str> {
    let mut commands = Pack::built_in().former().commands();
    commands.find(|(former, _)| former.strip_prefix("play ") == Some(name))?.1.strip_prefix("play ")
}

fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::all().map(|value| PossibleValue::new(value.name()).aliases(value.aliases()));
    PossibleValuesParser::new(values).try_map(|name| T::parse(&name))
}
