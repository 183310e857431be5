//! The Long Year: starting a run, its choices, and its months on the lawn. It uses `command`, `content`, `matches`,
//! `player` and `year`.

mod report;

use std::sync::Arc;

pub use report::{pay_in_words, verdict};

use super::{App, Error, Play, Reply};
use crate::command::{Menu, Year as Command};
use crate::content::MONTHS;
use crate::matches::{Match, Mode};
use crate::player::{Gain, Suspended, Year};
use crate::year::{Run, Seed, Stage, Untimely, month_title};

/// A seed that nobody chose is short enough to pass on.
const DRAWN_SEEDS: u64 = 1_000_000;

impl App {
    /// The latest run, even if it is over.
    pub fn year(&self) -> Option<&Year> {
        self.player.year.as_deref()
    }

    /// By UTC, so that players in every zone change over together.
    pub fn weekly_seed(&self) -> Seed {
        Seed::weekly(self.now().to_utc().date_naive())
    }

    /// The run that is under way, for a change that is to be saved.
    fn year_in_hand(&mut self) -> Result<&mut Year, Untimely> {
        self.edit().year.as_mut().filter(|year| !year.run.is_over()).map(Arc::make_mut).ok_or(Untimely::NoRun)
    }

    pub(super) fn long_year(&mut self, command: Command) -> Reply {
        match command {
            Command::Show => return self.say_all(report::standing(self)),
            Command::ShowTools => return self.show_tools(),
            Command::StartMonth => return self.start_month(),
            Command::Start(seed) => self.start_year(seed)?,
            Command::StartWeekly => self.start_year(Some(self.weekly_seed()))?,
            Command::Take(number) => {
                let taken = self.year_in_hand()?.run.take(number.map(|number| number.wrapping_sub(1)))?;
                self.say(taken.map_or("You take nothing.".into(), |it| format!("You take {}.", it.title())))?;
            }
            Command::Choose(number) => _ = self.year_in_hand()?.run.choose(number.wrapping_sub(1))?,
            Command::Abandon => {
                let year = self.year_in_hand()?;
                match year.month.take() {
                    Some(month) => _ = year.run.close_month(month.battle()),
                    None => year.run.stage = Stage::Over,
                }
            }
        }
        self.say_all(self.year().map(report::next_step).unwrap_or_default())
    }

    fn start_year(&mut self, seed: Option<Seed>) -> Reply {
        if self.year().is_some_and(|year| !year.run.is_over()) {
            return Err(Error::YearUnderWay);
        }
        let run = Run::new(seed.unwrap_or_else(|| Seed::numbered(self.level_seeds.seed() % DRAWN_SEEDS)));
        let lines = [format!("A new year begins, with the seed {}.", run.seed), report::seeds(&run)];
        self.edit().year = Some(Year { run, month: None }.into());
        self.say_all(lines)
    }

    fn show_tools(&mut self) -> Reply {
        let held = self.year().map_or(&[][..], |year| &year.run.tools);
        self.say_all(report::tools(self.play().map_or(held, |play| &play.view().level.tools)))
    }

    pub(super) fn start_month(&mut self) -> Reply {
        let year = self.year_in_hand()?;
        year.run.check_month()?;
        let game = year.month.get_or_insert_with(|| Match::new(Mode::Year, year.run.setup())).clone();
        self.take_to_lawn(Play::alone(Suspended::new(game)))
    }

    pub(super) fn keep_month(&mut self, play: &Play) {
        self.year_in_hand().into_iter().for_each(|year| year.month = Some(play.game().at_rest()));
    }

    pub(super) fn leave_month(&mut self, play: &Play) -> Reply {
        self.keep_month(play);
        self.say(format!("{} is kept; \"start month\" goes on with it.", play.view().level.name))
    }

    /// Closes a month that has ended, pays for it, and says what came of it.
    pub(super) fn close_month(&mut self, play: &Play) -> Vec<String> {
        let Ok(year) = self.year_in_hand() else { return Vec::new() };
        let (title, pay) = (month_title(year.run.survived), year.run.close_month(play.battle()));
        year.month = None;
        let run = year.run.clone();
        let Some(pay) = pay else { return vec![verdict(&run)] };
        let mut lines = vec![format!("{title} is survived. It pays {}.", pay_in_words(pay))];
        lines.extend((run.survived as usize).is_multiple_of(MONTHS).then(|| report::YEAR_IS_OUT.into()));
        self.player.gain(Gain::Coins(pay.coins.into()));
        if self.player.progress.note_months(&run) {
            lines.push(format!("Months survived: {} (a new best!)", run.survived));
        }
        lines
    }

    pub(super) fn enter_year(&mut self) -> Reply {
        self.player.progress.bars_the_year().map_or(Ok(()), |boss| Err(Error::YearLocked(boss)))?;
        self.open(Menu::Year)?;
        self.say_next_step()
    }

    /// Says what the run is waiting for, unless it is over.
    pub(super) fn say_next_step(&mut self) -> Reply {
        self.say_all(
            self.year().filter(|year| !year.run.is_over()).map(report::next_step).unwrap_or_default(),
        )
    }
}
