//! Keeping a replay of each game that ends. It is made and written on a thread of its own, so no frame waits for it.

use std::thread::JoinHandle;

use super::{App, Error, Output, Play, Reply};
use crate::command::Menu;
use crate::content::{LevelId, Pack};
use crate::matches::Mode;
use crate::replays::Footage;
use crate::store::{Change, Rack, Slot};

#[derive(Default)]
pub(super) struct Darkroom {
    /// Of a guest who is not saved.
    guest_rack: Option<Rack>,
    job: Option<JoinHandle<Result<Slot, Error>>>,
    /// Of the game that ended last, once it is kept.
    pub latest: Option<u32>,
}

impl Drop for Darkroom {
    fn drop(&mut self) {
        self.job.take().map(JoinHandle::join);
    }
}

impl App {
    /// `None` for a guest who is not saved, and has not yet finished a game.
    pub(super) fn rack(&self) -> Option<Rack> {
        let own = self.lease.as_ref().map(|lease| self.options.saves.rack_under(lease));
        own.or_else(|| self.darkroom.guest_rack.clone())
    }

    /// What a replay of a finished game is made from. The sandbox has none.
    pub fn footage_of(&self, play: &Play) -> Option<Footage> {
        let game = (play.mode != Mode::Sandbox).then(|| play.game().clone())?;
        let taken = self.cinema.taken.as_ref().filter(|_| play.mode == Mode::TakenOver);
        let title = play.id().map(LevelId::title).or(taken.map(|taken| taken.title.clone()));
        Some(Footage {
            title: title.unwrap_or_else(|| game.battle().level().name.clone()),
            is_versus: (play.is_live() || game.has_bots()) && !play.is_for_two(),
            game,
            side: play.side,
            scoring: play.scoring.clone(),
            played: self.now(),
        })
    }

    /// For a game whose score, if it has one, has been posted. Says whether a replay is on its way.
    pub(super) fn keep_replay(&mut self, play: &Play) -> bool {
        self.wait_for_darkroom();
        self.darkroom.latest = None;
        // A level's maker tries it often, and those tries would push their real games out.
        let is_wanted = self.options.keeps_replays && !self.trail.contains(&Menu::DrawingBoard);
        if let Some(footage) = self.footage_of(play).filter(|_| is_wanted) {
            let is_ranked = Pack::current().is_built_in() && !play.has_cheated();
            let best = self.player.progress.best_meowpoints;
            let is_best = is_ranked && best > 0 && play.points() == Some(best);
            let started = self.develop(footage, is_best);
            self.tell_if_not_kept(started);
        }
        self.darkroom.job.is_some()
    }

    fn develop(&mut self, footage: Footage, is_best: bool) -> Reply {
        let rack = match self.rack() {
            Some(rack) => rack,
            None => self.darkroom.guest_rack.insert(Rack::temporary()?).clone(),
        };
        let pack = Pack::current();
        let work = move || {
            let bytes = pack.within(|| footage.develop())?;
            Ok(rack.add(bytes, is_best)?)
        };
        self.darkroom.job = Some(std::thread::Builder::new().spawn(work).map_err(|_| Error::Developing)?);
        Ok(())
    }

    fn tell_if_not_kept(&mut self, result: Reply) {
        let notice = |error| Output::Notice(format!("Your last game has no replay: {error}"));
        self.output.extend(result.err().map(notice));
    }

    /// Whatever reads the rack does this first.
    pub(super) fn wait_for_darkroom(&mut self) {
        if let Some(job) = self.darkroom.job.take() {
            let kept = job.join().unwrap_or(Err(Error::Developing));
            self.darkroom.latest = kept.as_ref().ok().map(|slot| slot.serial);
            self.tell_if_not_kept(kept.map(drop));
        }
    }

    /// A guest's replays go with them into their new save.
    pub(super) fn copies_of_replays(&mut self, new: &Rack) -> Result<Vec<Change>, Error> {
        self.wait_for_darkroom();
        self.rack().map_or(Ok(Vec::new()), |rack| Ok(rack.copies_for(new)?))
    }
}
