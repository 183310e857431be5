//! Listing the levels, and picking one.

use super::{App, Error, Lineup, Reply};
use crate::battle::Leaves;
use crate::bot::{Skill, choose_seeds};
use crate::command::Lobby;
use crate::content::{Choice, Level, LevelId, Named, Pack, PlaceId, Seeds};
use crate::matches::Mode;

impl App {
    pub(super) fn lobby(&mut self, command: Lobby) -> Reply {
        match command {
            Lobby::Level(id) => self.pick_level(id),
            Lobby::Place(place) => self.pick_level(self.first_unwon(place.levels())?),
            Lobby::Game(game) => self.pick_level(self.first_unwon(game.levels())?),
            Lobby::Former(place, number) => self.pick_former(place, number),
            Lobby::Sandbox(place) => self.line_up(Lineup::new(Mode::Sandbox, Level::sandbox(place))),
            Lobby::ShowPlaces => {
                self.say_all(PlaceId::all().map(|place| self.place_line(place)).collect::<Vec<_>>())
            }
            Lobby::ShowLevels(place) => {
                self.say_all(place.levels().map(|id| self.level_line(id)).collect::<Vec<_>>())
            }
            Lobby::ShowResult => self.show_result(),
            Lobby::Resume { level, is_coop } => self.resume(level, is_coop),
            Lobby::Retry | Lobby::Next => self.play_on(command == Lobby::Next),
        }
    }

    /// Or else the last. An optional level is played only when it is asked for.
    fn first_unwon(&self, series: impl Iterator<Item = LevelId>) -> Result<LevelId, Error> {
        let levels: Vec<LevelId> = series.filter(|id| !id.is_optional()).collect();
        let unwon = levels.iter().find(|&&id| !self.player.progress.is_won(id));
        unwon.or(levels.last()).copied().ok_or(Error::NoLevelTo("play"))
    }

    pub(super) fn pick_level(&mut self, id: LevelId) -> Reply {
        match id.level().needs_leaves {
            _ if self.player.progress.is_open(id) => {
                self.line_up(Lineup::new(Mode::Level(id), id.level().clone()))
            }
            Some(leaves) => Err(Error::NeedsLeaves(id, leaves)),
            None => Err(Error::LevelLocked(id)),
        }
    }

    /// The earlier adventure was shorter, and a script for it must still find each level open after as many wins,
    /// and a seed choice just where there was one.
    fn pick_former(&mut self, place: PlaceId, number: Option<u8>) -> Reply {
        let former = Pack::current().former();
        let numbered =
            number.and_then(|number| former.levels_of(place).nth(usize::from(number).checked_sub(1)?));
        let id = numbered.map_or_else(|| self.first_unwon(former.levels_of(place)), Ok)?;
        let (progress, wins_needed) =
            (&self.player.progress, former.story().take_while(|&it| it < id).count());
        if !progress.is_open(id) && progress.story_won().count() < wins_needed {
            return Err(Error::LevelLocked(id));
        }
        let mut level = id.level().clone();
        match (former.had_choice(id), level.choice()) {
            (true, None) => level.seeds = Seeds::Choice(Choice::default()),
            (false, Some(_)) => {
                level.seeds = Seeds::Given(choose_seeds(&level, self.player.plants.levels(), Skill::Average))
            }
            _ => {}
        }
        self.line_up(Lineup::new(Mode::Level(id), level))
    }

    pub(super) fn state_of(&self, id: LevelId) -> &'static str {
        match &self.player.progress {
            progress if progress.is_won(id) => "won",
            progress if progress.is_open(id) => "open",
            _ => "locked",
        }
    }

    fn place_line(&self, place: PlaceId) -> String {
        let progress = &self.player.progress;
        let (levels, won) =
            (place.levels().count(), place.levels().filter(|&id| progress.is_won(id)).count());
        let state = if place.levels().any(|id| progress.is_open(id)) { "open" } else { "locked" };
        let (leaves, most) = (progress.leaves_in(place), levels * usize::from(Leaves::MOST));
        format!(
            "{} ({place}): {state}, {won} of {levels} levels won, {leaves} of {most} leaves",
            place.title()
        )
    }

    fn level_line(&self, id: LevelId) -> String {
        let (level, state) = (id.level(), self.state_of(id));
        let detail = match level.needs_leaves {
            _ if self.player.progress.is_won(id) => {
                format!(", {} of {} leaves", self.player.progress.leaves(id), Leaves::MOST)
            }
            Some(leaves) if !self.player.progress.is_open(id) => format!(" until {leaves} leaves"),
            _ => String::new(),
        };
        format!("{} ({id}): {state}{detail}. {}: {}", id.title(), level.name, level.idea)
            .trim_end_matches([' ', ':'])
            .into()
    }
}
