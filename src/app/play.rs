//! One player's hold on a level: a match of their own, or their copy of one that is shared.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use crate::battle::{Battle, Chair, Event, Order, Outcome, Refusal, Roll, Sun, View};
use crate::content::{LevelId, PlantId, Pos, Side};
use crate::hub::{Act, Signal, Tap};
use crate::matches::{Clock, Match, Mode, Planned, Tail};
use crate::player::{Gain, LevelRecord, Now, Scoring, Slot, Suspended};
use crate::store::InPlay;

pub struct Play {
    pub mode: Mode,
    pub side: Side,
    pub chair: Chair,
    game: Box<Match>,
    /// Made when it is first asked for after a change.
    view: Box<OnceCell<View>>,
    /// The table that the game follows, if it is shared.
    tap: Option<Tap>,
    pub(super) record: LevelRecord,
    /// The stored boosts that it started with and has not yet used.
    pub(super) lent_boosts: BTreeSet<PlantId>,
    pub(super) scoring: Option<Scoring>,
    /// For a game that was started from the editor.
    pub stake: Option<super::Stake>,
    /// Quests finished on the way, and what each paid.
    pub quests_done: Vec<(String, Gain)>,
}

impl Play {
    /// The other of a pair is the built-in player.
    pub(super) fn alone(mut level: Suspended) -> Self {
        let chair = level.chair();
        level.game.sit(true);
        if level.game.battle().is_for_two() {
            level.game.stand_in(chair.mate());
        }
        Self::new(level, chair, None)
    }

    pub(super) fn taken_over(game: Match, side: Side) -> Self {
        Self { side, chair: side.into(), ..Self::alone(Suspended::new(game)) }
    }

    pub(super) fn at_table(chair: Chair, (game, tap): (Match, Tap)) -> Self {
        Self::new(Suspended::new(game), chair, Some(tap))
    }

    fn new(
        Suspended { game, record, scoring, lent_boosts, .. }: Suspended,
        chair: Chair,
        tap: Option<Tap>,
    ) -> Self {
        let (mode, side, (view, stake, quests_done)) = (game.mode(), chair.side(), Default::default());
        Self {
            mode,
            side,
            chair,
            game: game.into(),
            view,
            tap,
            record,
            lent_boosts,
            scoring,
            stake,
            quests_done,
        }
    }

    /// What to keep of it.
    pub(super) fn suspended(&self) -> Suspended {
        Suspended {
            game: self.game.at_rest(),
            record: self.record.clone(),
            scoring: self.scoring.clone(),
            lent_boosts: self.lent_boosts.clone(),
            as_partner: self.chair == Chair::Partner,
        }
    }

    pub(super) fn kept_as(&self) -> Option<InPlay> {
        if self.mode == Mode::Year { Some(InPlay::Month) } else { self.slot().map(|_| InPlay::Level) }
    }

    pub fn slot(&self) -> Option<Slot> {
        Slot::of(&self.game)
    }

    /// Those that can are also those that pay.
    pub fn can_suspend(&self) -> bool {
        self.slot().is_some()
    }

    pub fn id(&self) -> Option<LevelId> {
        self.mode.id()
    }

    pub fn view(&self) -> &View {
        self.view.get_or_init(|| self.battle().view_for(self.chair))
    }

    pub fn plan(&self) -> &[Planned] {
        self.game.plan()
    }

    /// The view once the plan has been followed.
    pub fn foreseen(&self) -> &View {
        self.game.outlook().map_or_else(|| self.view(), |outlook| &outlook.1)
    }

    /// Whether an order of this player's would be obeyed, after any that are planned.
    pub fn check(&self, order: Order) -> Result<(), Refusal> {
        self.game.outlook().map_or(self.battle(), |outlook| &outlook.0).check(self.chair, order)
    }

    pub fn roll(&self, plant: PlantId, at: Pos) -> Option<Roll> {
        self.battle().roll(plant, at)
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.tap.as_ref().map_or_else(|| self.game.clock.between(), Tap::between)
    }

    /// In real time.
    pub fn until_tick(&self) -> std::time::Duration {
        self.game.clock.real_tick(self.battle().difficulty()).mul_f32((1.0 - self.between()).max(0.0))
    }

    /// Whether it runs by the clock, whatever this player does.
    pub fn is_live(&self) -> bool {
        self.tap.is_some()
    }

    pub fn is_for_two(&self) -> bool {
        self.battle().is_for_two()
    }

    pub fn points(&self) -> Option<u32> {
        self.scoring.as_ref().map(Scoring::total)
    }

    pub fn clock(&self) -> Option<&Clock> {
        (!self.is_live()).then_some(&self.game.clock)
    }

    pub(super) fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.timed().map(|game| &mut game.clock)
    }

    /// Its match unless that is shared, for running the clock, which changes nothing that can be seen.
    pub(super) fn timed(&mut self) -> Option<&mut Match> {
        self.tap.is_none().then_some(&mut *self.game)
    }

    pub(super) fn game(&self) -> &Match {
        &self.game
    }

    /// The match, for a change to the lawn.
    pub(super) fn edit(&mut self) -> &mut Match {
        self.view.take();
        &mut self.game
    }

    pub(super) fn tap(&self) -> Option<&Tap> {
        self.tap.as_ref()
    }

    pub fn battle(&self) -> &Battle {
        self.game.battle()
    }

    pub(super) fn has_cheated(&self) -> bool {
        self.battle().cheated()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.battle().outcome()
    }

    /// The battle, and what is being counted of it.
    pub(super) fn ledgers(&mut self) -> (&Battle, &mut LevelRecord, &mut Option<Scoring>) {
        (self.game.battle(), &mut self.record, &mut self.scoring)
    }

    /// At a table, it is seen once the table has been followed.
    pub(super) fn order(&mut self, order: Order) -> Result<(), Refusal> {
        let chair = self.chair;
        match &self.tap {
            Some(tap) => self.check(order).and_then(|()| tap.table.act(chair, Act::Order(order))),
            None => self.edit().order(chair, order),
        }
    }

    /// Says whether there was a plan to follow.
    pub(super) fn follow_plan(&mut self) -> bool {
        let has_plan = !self.plan().is_empty();
        self.edit().follow_plan();
        has_plan
    }

    /// Takes a tail's next order or tick, and says whether there was one.
    pub(super) fn follow(&mut self, tail: &mut Tail) -> bool {
        self.game.follow(tail).then(|| self.view.take()).is_some()
    }

    /// Looks at its table. It gives what the game has to follow, and what the players have signalled.
    pub(super) fn pull(&mut self, now: Now) -> (Tail, Vec<(Chair, Signal)>) {
        let Some(tap) = &mut self.tap else { return Default::default() };
        let before = tap.pull(&self.game, now);
        (std::mem::take(&mut tap.tail), tap.company.signals_since(&before).collect())
    }

    /// Collects the sun that has landed, but for any that is worth leaving or dangerous to touch.
    pub(super) fn gather_sun(&mut self) {
        let suns = self.battle().suns();
        let is_left = |at| suns.iter().any(|sun: &Sun| sun.at == at && (sun.growing || sun.is_live()));
        let landed = suns.iter().filter(|sun| !sun.falling.is_running() && !is_left(sun.at));
        for at in landed.map(|sun| sun.at).collect::<BTreeSet<Pos>>() {
            // The machines' side gathers none, and a partner may have got there first.
            self.order(Order::CollectSun(at)).ok();
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }
}
