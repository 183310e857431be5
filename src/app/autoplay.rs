//! The built-in player at the command line: it types what a person would, and writes the dialogue down.
//!
//! Its commands are the lines that start with `> `. With the same seed, they play the same game in plain mode.

use std::collections::BTreeMap;

use super::{App, Options, Output, Play};
use crate::battle::{Leaves, Order};
use crate::bot::year::{choose_forecast, choose_offer};
use crate::bot::{Bot, Skill, Trial};
use crate::command::{Lawn, Menu, spell};
use crate::content::{Level, LevelId, Named, Time};
use crate::replays::Footage;
use crate::store::Identity;
use crate::year::Stage;

/// It gives up a level that has gone on this long, as one from a file might.
const PATIENCE: Time = Time::secs(2 * 3600);

pub enum Target {
    BuiltIn(LevelId),
    File(Box<Level>),
    /// A run of the Long Year, to the end of December.
    Year,
}

#[derive(Debug, thiserror::Error)]
#[error("versus runs by the clock. To play the built-in player, use \"challenge bot\" in the network menu.")]
pub struct NotForVersus;

pub struct Autoplayed {
    pub transcript: String,
    /// `None` if the level could not be started.
    pub footage: Option<Footage>,
}

/// Plays a level as a guest who has won only the levels before it. No save is touched.
pub fn autoplay(
    options: Options,
    target: Target,
    difficulty: u8,
    skill: Skill,
) -> Result<Autoplayed, NotForVersus> {
    if matches!(target, Target::BuiltIn(LevelId::Versus)) {
        return Err(NotForVersus);
    }
    let seed = options.seed;
    let mut app = App::new(Options {
        identity: Identity::Anonymous,
        allow_cheats: false,
        keeps_replays: false,
        ..options
    });
    let mut pilot = Pilot::new(&mut app, skill);
    pilot.enter("guest");
    pilot.enter(&format!("menu settings change-difficulty -l {difficulty}"));
    let is_won = match target {
        Target::BuiltIn(id) => {
            pilot.app.win_levels_before(id);
            pilot.pick(id);
            pilot.play()
        }
        Target::File(level) => {
            pilot.app.play_file(*level);
            pilot.play()
        }
        Target::Year => {
            if let Some(boss) = pilot.app.player.progress.bars_the_year() {
                pilot.app.player.win(boss, Leaves::MOST, &mut pilot.app.luck);
            }
            pilot.enter("menu enter year");
            pilot.enter(&seed.map_or("start year".into(), |seed| format!("start year -s {seed}")));
            pilot.play_year()
        }
    };
    let result = if is_won { "won" } else { "lost" };
    let transcript = format!("{}Result: {result}\n", pilot.transcript);
    Ok(Autoplayed { transcript, footage: app.finished().and_then(|finished| app.footage_of(&finished.play)) })
}

impl App {
    fn win_levels_before(&mut self, id: LevelId) {
        let is_before = |earlier: &LevelId| match (*earlier, id) {
            (LevelId::Story(..), LevelId::Story(..)) => *earlier < id && !earlier.is_optional(),
            (LevelId::Minigame(one, _), LevelId::Minigame(other, _)) => one == other && *earlier < id,
            _ => false,
        };
        for before in LevelId::all().filter(is_before) {
            self.player.win(before, Leaves::MOST, &mut self.luck);
        }
    }
}

/// Plays for whoever is logged in.
pub struct Pilot<'a> {
    app: &'a mut App,
    skill: Skill,
    pub transcript: String,
}

impl<'a> Pilot<'a> {
    pub fn new(app: &'a mut App, skill: Skill) -> Self {
        Self { app, skill, transcript: String::new() }
    }

    fn enter(&mut self, line: &str) {
        self.app.run_line(line);
        self.record(line);
    }

    /// Writes down a command that has been run, and the game's answer.
    fn record(&mut self, line: &str) {
        self.transcript += &format!("> {line}\n");
        self.record_messages();
    }

    fn record_messages(&mut self) {
        self.transcript
            .extend(self.app.take_output().iter().filter_map(Output::text).map(|text| text + "\n"));
    }

    /// Goes from the main menu or the map into a level.
    pub fn pick(&mut self, id: LevelId) {
        let (menu, line) = match id {
            LevelId::Story(place, number) => {
                (Menu::Game, format!("menu enter chapter -c {place} -l {number}"))
            }
            LevelId::Minigame(game, number) => {
                (Menu::TravelLog, format!("play minigame -n {game} -l {number}"))
            }
            LevelId::Challenge(number) => (Menu::TravelLog, format!("play challenge -l {number}")),
            LevelId::Scored | LevelId::Versus => (Menu::Main, format!("menu enter {id}")),
        };
        match menu {
            _ if self.app.menu() == menu => {}
            Menu::TravelLog => self.enter("menu travel-log"),
            _ => self.enter(&format!("menu enter {menu}")),
        }
        self.enter(&line);
    }

    /// Plays the level that has been picked to its end, and says whether it was won.
    pub fn play(&mut self) -> bool {
        self.record_messages();
        self.choose_seeds();
        let Some(mut bot) = self.app.play().map(|play| Bot::new(play.side, self.skill)) else { return false };
        while let Some(order) = self.wait_for_order(&mut bot) {
            self.enter(&spell(order));
        }
        self.app.finished().is_some_and(|finished| finished.is_won)
    }

    /// Plays the run that is under way, and says whether it saw December out.
    pub fn play_year(&mut self) -> bool {
        while let Some(run) = self.app.year().map(|year| &year.run).filter(|run| !run.has_seen_the_year_out())
        {
            match run.stage {
                Stage::Offers(..) => {
                    self.enter(&format!("take offer -n {}", choose_offer(run, self.skill) + 1))
                }
                Stage::Forecasts(_) => {
                    self.enter(&format!("choose forecast -n {}", choose_forecast(run, self.skill) + 1));
                }
                Stage::Month => {
                    self.enter("start month");
                    self.play();
                }
                Stage::Over => return false,
            }
        }
        self.app.year().is_some()
    }

    /// Starts the game too.
    pub fn choose_seeds(&mut self) {
        let Some(lineup) = self.app.lineup() else { return };
        let player = &self.app.player;
        let offered: BTreeMap<_, _> =
            lineup.plants(player).into_iter().map(|plant| (plant, lineup.level_of(plant, player))).collect();
        let trial = Trial::of(Level::clone(&lineup.level), offered, self.skill)
            .at_difficulty(player.settings.difficulty);
        let (wanted, taken) = (trial.choose(&mut || true), lineup.chosen.clone());
        for seed in taken.iter().filter(|seed| !wanted.contains(seed)) {
            self.enter(&format!("remove plant -t {seed}"));
        }
        for seed in wanted.iter().filter(|seed| !taken.contains(seed)) {
            self.enter(&format!("add plant -t {seed}"));
        }
        self.enter("start game");
    }

    /// Lets time pass until there is an order to give, or the level is over. The ticks go down as one command.
    fn wait_for_order(&mut self, bot: &mut Bot) -> Option<Order> {
        let mut ticks = 0;
        let order = loop {
            let Some(battle) = self.app.play().map(Play::battle) else { break None };
            if battle.now() >= PATIENCE {
                break Some(Order::GiveUp);
            }
            if let Some(order) = bot.next_order(battle) {
                break Some(order);
            }
            self.app.run(Lawn::Advance(1).into());
            ticks += 1;
        };
        if ticks > 0 {
            self.record(&format!("advance time -t {ticks} ticks"));
        }
        order
    }
}
