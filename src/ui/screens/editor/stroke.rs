//! A drag over the drawing board.

use crate::app::App;
use crate::command::Drawing;
use crate::editor::Edit;

/// Where a drag began, so that all of it is one step to undo.
#[derive(Default)]
pub struct Stroke {
    has_changed: bool,
}

impl Stroke {
    pub fn add(&mut self, edit: Edit, app: &mut App) {
        let level = |app: &App| app.desk().map(|desk| desk.level().clone());
        let before = level(app);
        app.run_quietly(if self.has_changed { Drawing::Extend(edit) } else { Drawing::Edit(edit) }.into());
        self.has_changed |= level(app) != before;
    }
}
