//! The commands of the drawing board.

use super::{EditorError, Stake};
use crate::app::{App, Reply, reports};
use crate::command::Drawing;
use crate::content::{Flaw, Level};
use crate::editor::{Draft, Edit, EditError, advice, keys, preview};

impl App {
    pub(in super::super) fn drawing(&mut self, command: Drawing) -> Reply {
        let desk = self.desk_mut()?;
        let level = desk.level().clone();
        match command {
            Drawing::Edit(edit) => self.change(|draft| apply(draft, &edit, false)),
            Drawing::Extend(edit) => self.change(|draft| apply(draft, &edit, true)),
            Drawing::Undo => self.change(|draft| Ok(format!("Undid {}.", draft.undo()?))),
            Drawing::Redo => self.change(|draft| Ok(format!("Redid {}.", draft.redo()?))),
            Drawing::Discard => {
                desk.discard_changes();
                self.change(|_| Ok("The changes are discarded.".into()))
            }
            Drawing::Show(Some(key)) => self.say(keys::line(&level, &key)),
            Drawing::Show(None) => self.say_all(level.to_text().lines().map(String::from)),
            Drawing::ShowLawn => self.say_all(reports::map(&preview(&level), level.solo_side())),
            Drawing::Check => {
                let is_sound = desk.draft.flaws().is_empty();
                self.say_flaws(&[])?;
                self.say_all(advice(&level).into_iter().map(|(key, note)| format!("Advice: {key}: {note}")))?;
                self.say_all(is_sound.then(|| format!("OK: {} is a valid level.", level.name)))
            }
            Drawing::Play => {
                desk.sound_level()?;
                self.keep_draft()?;
                self.play_made(Level::clone(&level), Stake::Proof)
            }
            Drawing::Try { waits } => self.start_jury(waits),
            Drawing::StopTrying => {
                desk.jury.take_if(|jury| !jury.is_done()).ok_or(EditorError::NotTrying)?;
                self.say("The built-in players have stopped.")
            }
            Drawing::Save { is_forced } => self.save_level(is_forced),
            Drawing::Share => {
                let code = desk.code()?;
                self.say(code)
            }
            Drawing::Publish => self.publish(),
        }
    }

    /// Tells of the change and of any mistake that it makes. A tryout of another version says nothing of this one.
    fn change(&mut self, change: impl FnOnce(&mut Draft) -> Result<String, EditError>) -> Reply {
        let desk = self.desk_mut()?;
        let known = desk.draft.flaws().to_vec();
        let told = change(&mut desk.draft)?;
        desk.jury.take_if(|jury| jury.level != *desk.draft.level());
        self.say(told)?;
        self.say_flaws(&known)?;
        self.keep_draft_if_due()
    }

    pub(super) fn say_flaws(&mut self, known: &[Flaw]) -> Reply {
        let flaws = self.desk_mut()?.draft.flaws().iter().filter(|flaw| !known.contains(flaw));
        let lines: Vec<String> = flaws.map(|(key, problem)| format!("Mistake: {key}: {problem}")).collect();
        self.say_all(lines)
    }
}

fn apply(draft: &mut Draft, edit: &Edit, joins: bool) -> Result<String, EditError> {
    Ok(match (draft.apply(edit, joins)?, edit) {
        (false, _) => "That changes nothing.".into(),
        (true, Edit::Set { key, .. } | Edit::Unset(key)) => keys::line(draft.level(), key),
        (true, _) => format!("Done: {edit}."),
    })
}
