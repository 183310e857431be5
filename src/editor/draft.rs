//! A level being made, and the way back through its changes.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::sync::Arc;

use super::code::{self, CodeError};
use super::{Edit, EditError};
use crate::battle::{Battle, Setup, View};
use crate::content::{
    Flaw, Goal, House, LEVEL_FORMAT, Level, Limits, MachineId, Named, PlaceId, Time, Waves,
};

const MOST_UNDOS: usize = 200;

/// A level as it was, and what was done to it next.
type Step = (Arc<Level>, String);

pub struct Draft {
    level: Arc<Level>,
    flaws: Vec<Flaw>,
    /// Made when it is first asked for after a change.
    code: OnceCell<Result<String, CodeError>>,
    done: VecDeque<Step>,
    undone: Vec<Step>,
}

/// What a new level starts as. It can be played at once.
pub fn starter() -> Level {
    let first = PlaceId::all().next();
    let opening = first.and_then(|place| place.levels().next()).map(|id| id.level().machines());
    let roster = opening.unwrap_or_else(|| MachineId::collection().take(1).collect());
    let waves = Some(Waves { roster, ..Waves::default() });
    Level { name: "New level".into(), place: first, tarmac: 2, waves, ..Level::default() }
}

/// The lawn as a game of the level would start, or as much of it as is sound.
pub fn preview(level: &Level) -> View {
    let Level { place, night, columns, rows, tarmac, .. } = *level;
    let win = Goal::Survive(Time::secs(1));
    let bare = Level { place, night, columns, rows, tarmac, win, ..Level::default() };
    let ground = Level { ground: level.ground.clone(), ..bare.clone() };
    let furnished = Level { board: level.board.clone(), ..ground.clone() };
    let marked = Level {
        house: if level.house == House::Geese { House::Geese } else { House::Open },
        hazards: level.hazards.clone(),
        red_line: level.red_line,
        lose: Limits { dead_line: level.lose.dead_line, ..Limits::default() },
        ..furnished.clone()
    };
    let sound = [level.clone(), marked, furnished, ground].into_iter().find(Level::is_sound);
    Battle::new(&Setup::new(sound.unwrap_or(bare), 0)).view()
}

impl Draft {
    /// Of a level whose [frame](Level::check_frame) is right, which every change then keeps so.
    pub fn new(level: Level) -> Self {
        let level = Level { format: LEVEL_FORMAT, ..level };
        Self {
            flaws: level.flaws(),
            code: OnceCell::new(),
            level: Arc::new(level),
            done: VecDeque::new(),
            undone: Vec::new(),
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// What keeps it from being played.
    pub fn flaws(&self) -> &[Flaw] {
        &self.flaws
    }

    pub fn code(&self) -> Result<String, CodeError> {
        self.code.get_or_init(|| code::of(&self.level)).clone()
    }

    fn swap(&mut self, level: Arc<Level>) -> Arc<Level> {
        (self.flaws, self.code) = (level.flaws(), OnceCell::new());
        std::mem::replace(&mut self.level, level)
    }

    /// Says whether anything changed. A change that `joins` the last is undone with it, as one stroke.
    pub fn apply(&mut self, edit: &Edit, joins: bool) -> Result<bool, EditError> {
        let level = edit.made_to(&self.level)?;
        Ok(self.change(level, edit.to_string(), joins))
    }

    /// Makes it another level, in one step.
    pub fn replace(&mut self, level: Level, what: &str) -> bool {
        self.change(Level { format: LEVEL_FORMAT, ..level }, what.into(), false)
    }

    fn change(&mut self, level: Level, what: String, joins: bool) -> bool {
        if level == *self.level {
            return false;
        }
        let before = self.swap(Arc::new(level));
        self.undone.clear();
        if !joins || self.done.is_empty() {
            self.done.drain(..(self.done.len() + 1).saturating_sub(MOST_UNDOS));
            self.done.push_back((before, what));
        }
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Gives what was undone.
    pub fn undo(&mut self) -> Result<String, EditError> {
        let (level, what) = self.done.pop_back().ok_or(EditError::NothingTo("undo"))?;
        let after = self.swap(level);
        self.undone.push((after, what.clone()));
        Ok(what)
    }

    pub fn redo(&mut self) -> Result<String, EditError> {
        let (level, what) = self.undone.pop().ok_or(EditError::NothingTo("redo"))?;
        let before = self.swap(level);
        self.done.push_back((before, what.clone()));
        Ok(what)
    }
}
