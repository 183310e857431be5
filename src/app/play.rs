//! One player's hold on a level: a match of their own, or a seat at one that is shared.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::table::Tap;
use crate::battle::{Battle, Event, Order, Outcome, Refusal, Roll, Sun, View};
use crate::content::{LevelId, PlantId, Pos, Side};
use crate::matches::{Clock, Match, Mode, Planned};
use crate::player::{Gain, LevelRecord, Now, Scoring, Suspended};

enum Game {
    /// With its view, which is made when it is first asked for after a change.
    Own(Box<Match>, Box<OnceCell<View>>),
    Shared(Tap),
}

pub struct Play {
    pub mode: Mode,
    pub side: Side,
    game: Game,
    record: LevelRecord,
    /// The stored boosts that it started with and has not yet used.
    pub(super) lent_boosts: BTreeSet<PlantId>,
    pub(super) scoring: Option<Scoring>,
    /// For a game that was started from the editor.
    pub stake: Option<super::Stake>,
    /// Quests finished on the way, and what each paid.
    pub quests_done: Vec<(String, Gain)>,
}

impl Play {
    pub(super) fn alone(Suspended { mut game, record, scoring, lent_boosts }: Suspended) -> Self {
        game.sit(true);
        let (mode, side) = (game.mode(), game.battle().level().solo_side());
        let game = Game::Own(Box::new(game), Box::default());
        Self { mode, side, game, record, lent_boosts, scoring, stake: None, quests_done: Vec::new() }
    }

    pub(super) fn taken_over(game: Match, side: Side) -> Self {
        let (record, scoring, lent_boosts) = Default::default();
        Self { side, ..Self::alone(Suspended { game, record, scoring, lent_boosts }) }
    }

    pub(super) fn at_table(side: Side, tap: Tap) -> Self {
        let (record, lent_boosts, scoring, quests_done) = Default::default();
        Self {
            mode: Mode::Level(LevelId::Versus),
            side,
            game: Game::Shared(tap),
            record,
            lent_boosts,
            scoring,
            stake: None,
            quests_done,
        }
    }

    /// What to keep of it, unless it is shared.
    pub(super) fn suspended(self) -> Option<Suspended> {
        let Self { game: Game::Own(mut game, _), record, scoring, lent_boosts, .. } = self else {
            return None;
        };
        game.sit(false);
        Some(Suspended { game: *game, record, scoring, lent_boosts })
    }

    pub fn id(&self) -> Option<LevelId> {
        self.mode.id()
    }

    pub fn view(&self) -> &View {
        match &self.game {
            Game::Own(game, view) => view.get_or_init(|| game.battle().view()),
            Game::Shared(tap) => &tap.view,
        }
    }

    pub fn plan(&self) -> &[Planned] {
        self.own().map_or(&[], Match::plan)
    }

    /// The view once the plan has been followed.
    pub fn foreseen(&self) -> &View {
        self.own().and_then(Match::outlook).map_or_else(|| self.view(), |outlook| &outlook.1)
    }

    /// Whether an order of this player's would be obeyed, after any that are planned.
    pub fn check(&self, order: Order) -> Result<(), Refusal> {
        match &self.game {
            Game::Own(game, _) => game.outlook().map_or(game.battle(), |it| &it.0).check(self.side, order),
            Game::Shared(tap) => tap.check(self.side, order),
        }
    }

    pub fn roll(&self, plant: PlantId, at: Pos) -> Option<Roll> {
        self.battle()?.roll(plant, at)
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        match &self.game {
            Game::Own(game, _) => game.clock.between(),
            Game::Shared(tap) => tap.between(),
        }
    }

    /// Whether it runs by the clock, whatever this player does.
    pub fn is_live(&self) -> bool {
        self.tap().is_some()
    }

    pub fn can_suspend(&self) -> bool {
        self.id().is_some() && !self.is_live()
    }

    pub fn points(&self) -> Option<u32> {
        self.scoring.as_ref().map(Scoring::total)
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.own().map(|game| &game.clock)
    }

    pub(super) fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.timed().map(|game| &mut game.clock)
    }

    /// Its match, for running the clock, which changes nothing that can be seen.
    pub(super) fn timed(&mut self) -> Option<&mut Match> {
        if let Game::Own(game, _) = &mut self.game { Some(game) } else { None }
    }

    pub(super) fn own(&self) -> Option<&Match> {
        if let Game::Own(game, _) = &self.game { Some(game) } else { None }
    }

    /// A copy of its match, whether its own or shared.
    pub(super) fn game(&self) -> Option<Match> {
        self.own().cloned().or_else(|| self.tap()?.game())
    }

    pub(super) fn tap(&self) -> Option<&Tap> {
        if let Game::Shared(tap) = &self.game { Some(tap) } else { None }
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.own().map(Match::battle)
    }

    pub(super) fn has_cheated(&self) -> bool {
        self.battle().is_some_and(Battle::cheated)
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.battle().map_or_else(|| self.view().outcome, Battle::outcome)
    }

    /// The battle, and what is being counted of it.
    pub(super) fn ledgers(&mut self) -> Option<(&Battle, &mut LevelRecord, &mut Option<Scoring>)> {
        let Game::Own(game, _) = &self.game else { return None };
        Some((game.battle(), &mut self.record, &mut self.scoring))
    }

    pub(super) fn order(&mut self, order: Order) -> Result<(), Refusal> {
        match &mut self.game {
            Game::Own(game, view) => game.order(self.side, order).map(|()| _ = view.take()),
            Game::Shared(tap) => tap.order(self.side, order),
        }
    }

    /// Says whether there was a plan to follow.
    pub(super) fn follow_plan(&mut self) -> bool {
        let Game::Own(game, view) = &mut self.game else { return false };
        let has_plan = !game.plan().is_empty();
        game.follow_plan();
        view.take();
        has_plan
    }

    pub(super) fn tick(&mut self) {
        if let Game::Own(game, view) = &mut self.game {
            game.tick();
            view.take();
        }
    }

    /// Collects the sun that has landed, but for any that is worth leaving or dangerous to touch.
    pub(super) fn gather_sun(&mut self) -> Result<(), Refusal> {
        let suns = self.battle().map_or(&[][..], Battle::suns);
        let is_left = |at| suns.iter().any(|sun: &Sun| sun.at == at && (sun.growing || sun.is_live()));
        let landed = suns.iter().filter(|sun| !sun.falling.is_running() && !is_left(sun.at));
        for at in landed.map(|sun| sun.at).collect::<BTreeSet<Pos>>() {
            if self.check(Order::CollectSun(at)).is_ok() {
                self.order(Order::CollectSun(at))?;
            }
        }
        Ok(())
    }

    pub(super) fn take_events(&mut self, now: Now) -> Vec<Event> {
        match &mut self.game {
            Game::Own(game, _) => game.take_events(),
            Game::Shared(tap) => tap.pull(now),
        }
    }
}
