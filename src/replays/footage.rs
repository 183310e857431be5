//! A finished game, and how it becomes a replay.

use super::card::{Facts, pack_digest, text};
use super::file::{Parts, TOO_LONG};
use super::rerun::Rerun;
use super::track::Writer;
use super::{Card, LONGEST, ReplayError};
use crate::content::{Named, Side, Time, yaml};
use crate::matches::{Logged, Match, Mode, RULES_VERSION};
use crate::player::{Now, Scoring};

/// All that a replay is made from. It is cheap to take, and can be developed on another thread.
#[derive(Clone, Debug)]
pub struct Footage {
    pub game: Match,
    pub side: Side,
    pub is_versus: bool,
    pub scoring: Option<Scoring>,
    /// As in "The Allotments 3".
    pub title: String,
    pub played: Now,
}

impl Footage {
    /// The bytes of its file.
    ///
    /// A level that was suspended under other rules does not play out again as it did. Its replay starts where it
    /// was last resumed, and has no orders.
    pub fn develop(&self) -> Result<Vec<u8>, ReplayError> {
        let (game, end) = (&self.game, self.game.battle());
        if end.now() > LONGEST {
            return Err(TOO_LONG);
        }
        let whole = game.replay().map(|replay| {
            let orders = yaml::write(replay).map_err(|_| ReplayError::NoOrders)?;
            self.film(Match::new(game.mode(), replay.setup.clone()), &replay.orders, orders)
        });
        match (whole.unwrap_or(Err(ReplayError::NoOrders)), game.last_sitting()) {
            (Err(ReplayError::NoOrders), Some((start, orders))) => {
                self.film(Match::of(game.mode(), start.clone()), orders, String::new())
            }
            (filmed, _) => filmed,
        }
    }

    fn film(&self, start: Match, orders: &[Logged], written: String) -> Result<Vec<u8>, ReplayError> {
        let (from, end) = (start.battle().now(), self.game.battle());
        let day = self.scoring.as_ref().map(Scoring::day);
        // The points that came before a late start are not known tick by tick.
        let mut rerun = Rerun::new(start, orders, day.filter(|_| from == Time::ZERO));
        let mut track = Writer::default();
        loop {
            track.add(rerun.next_frame().map_err(|_| ReplayError::NoOrders)?)?;
            if rerun.is_over() || rerun.game.battle().now() >= end.now() {
                break;
            }
        }
        if yaml::write(rerun.game.battle()) != yaml::write(end) {
            return Err(ReplayError::NoOrders);
        }
        let points = self.scoring.as_ref().map(Scoring::total);
        let card = Card {
            title: text(&self.title),
            level: self.game.mode().id().map(|id| text(id.name())),
            played: self.played,
            taken_over: self.game.mode() == Mode::TakenOver,
            as_machines: self.side == Side::Machines,
            versus: self.is_versus,
            day,
            rules: RULES_VERSION,
            pack: pack_digest(),
            from,
            game: Facts::of(&end.view(), self.side, points, end.cheated()),
        };
        let card = yaml::write(&card).map_err(|_| ReplayError::Garbled("its heading cannot be written"))?;
        let lists = [written, rerun.names.text()].map(String::into_bytes);
        Parts { card, sections: lists.into_iter().chain(track.into_streams()).collect() }.pack()
    }
}
