//! A battle being played: its mode, its seats, its clock and the log of its orders. Every order enters here. It uses
//! `battle`, `bot` and `content`.

mod clock;
mod demo;
mod plan;
mod replay;
mod tail;

use serde::{Deserialize, Serialize};

pub use clock::{Clock, SPEEDS, TICK};
pub use demo::Demo;
pub use plan::Planned;
pub use replay::{Logged, RULES_VERSION, Replay};
pub use tail::Tail;

use crate::battle::{Battle, Chair, Event, Order, Refusal, Setup};
use crate::bot::{Bot, Skill};
use crate::content::{LevelId, PlantId, Pos};

/// What one of a pair passes to the other at a time, unless they say.
pub const HANDFUL: i32 = 50;

/// What kind of game it is, and so what it pays and whether it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A level of the pack.
    Level(LevelId),
    Sandbox,
    /// A level that someone wrote.
    File,
    /// A game played on from a moment of a replay.
    TakenOver,
    /// A month of the Long Year.
    Year,
}

impl Mode {
    pub fn id(self) -> Option<LevelId> {
        if let Self::Level(id) = self { Some(id) } else { None }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    mode: Mode,
    battle: Battle,
    /// A match that did not come about by orders alone has none.
    replay: Option<Replay>,
    #[serde(default, skip_serializing_if = "plan::Plan::is_empty")]
    plan: plan::Plan,
    /// The battle as it was when it was last taken up, and the orders since. These give the same game again even if
    /// the rules changed while it was stored.
    #[serde(skip)]
    sitting: Option<Box<(Battle, Vec<Logged>)>>,
    /// The chairs that the built-in player has. Any other is a person's, or the level's own waves'.
    #[serde(skip)]
    bots: Vec<(Chair, Bot)>,
    #[serde(skip)]
    pub clock: Clock,
}

impl Match {
    pub fn new(mode: Mode, setup: Setup) -> Self {
        let battle = Battle::new(&setup);
        Self { replay: Some(Replay::new(setup)), ..Self::of(mode, battle) }
    }

    /// Takes up a battle that is under way.
    pub fn of(mode: Mode, battle: Battle) -> Self {
        Self {
            mode,
            battle,
            replay: None,
            sitting: None,
            plan: Default::default(),
            bots: Vec::new(),
            clock: Clock::default(),
        }
    }

    /// Takes up a game where its replay ends.
    pub fn played(mode: Mode, replay: Replay) -> Result<Self, (Logged, Refusal)> {
        let mut battle = replay.play(|battle| drop(battle.take_events()))?;
        drop(battle.take_events());
        Ok(Self { replay: Some(replay), ..Self::of(mode, battle) })
    }

    /// Starts a sitting here, or ends one.
    pub fn sit(&mut self, is_seated: bool) {
        self.sitting = is_seated.then(|| Box::new((self.battle.clone(), Vec::new())));
    }

    pub fn last_sitting(&self) -> Option<(&Battle, &[Logged])> {
        self.sitting.as_deref().map(|(start, orders)| (start, &orders[..]))
    }

    pub fn has_bots(&self) -> bool {
        !self.bots.is_empty()
    }

    pub fn with_bot(mut self, chair: impl Into<Chair>, skill: Skill) -> Self {
        let chair = chair.into();
        self.bots.push((chair, Bot::new(chair, skill)));
        self
    }

    /// Gives one chair of a pair to the built-in player, who leaves the pace to the other.
    pub fn stand_in(&mut self, chair: Chair) {
        self.dismiss_bot(chair);
        self.bots.push((chair, Bot::new(chair, Skill::Average).following()));
    }

    pub fn dismiss_bot(&mut self, chair: Chair) {
        self.bots.retain(|seated| seated.0 != chair);
    }

    /// A built-in partner passes what it can spare.
    pub fn ask_for_sun(&mut self, asker: Chair) {
        if self.bots.iter().any(|seated| seated.0 == asker.mate()) {
            self.order(asker.mate(), Order::PassSun(self.battle.sun(asker.mate()).min(2 * HANDFUL))).ok();
        }
    }

    /// In this sitting.
    pub fn last_planted(&self, chair: Chair) -> Option<Pos> {
        let own = self.last_sitting()?.1.iter().filter(|logged| logged.chair == chair);
        own.filter_map(|it| if let Order::Plant { at, .. } = it.order { Some(at) } else { None }).next_back()
    }

    /// A copy of all that is stored of it.
    pub fn at_rest(&self) -> Self {
        Self {
            replay: self.replay.clone(),
            plan: self.plan.clone(),
            ..Self::of(self.mode, self.battle.clone())
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub fn order(&mut self, chair: impl Into<Chair>, order: Order) -> Result<(), Refusal> {
        let logged = Logged { at: self.battle.now(), chair: chair.into(), order };
        self.battle.apply(logged.chair, order)?;
        self.replay.iter_mut().for_each(|replay| replay.orders.push(logged));
        self.sitting.iter_mut().for_each(|sitting| sitting.1.push(logged));
        self.revise_plan();
        Ok(())
    }

    /// Follows any plan, lets the built-in players have their turn, and moves the battle on by a tick.
    pub fn tick(&mut self) {
        self.follow_plan();
        for seat in 0..self.bots.len() {
            let (chair, bot) = &mut self.bots[seat];
            if let Some((chair, order)) = bot.next_order(&self.battle).map(|order| (*chair, order)) {
                // A refusal changes nothing, and has no one to be told to.
                self.order(chair, order).ok();
            }
        }
        self.run_rules();
    }

    fn run_rules(&mut self) {
        self.battle.tick();
        self.replay.iter_mut().for_each(|replay| replay.until = self.battle.now());
    }

    /// Counts real time off the clock, and gives the ticks that have fallen due.
    pub fn ticks_in(&mut self, elapsed: std::time::Duration) -> u32 {
        self.clock.run(elapsed, self.battle.difficulty())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.battle.take_events().collect()
    }

    /// For a stored boost that another level has used meanwhile. This one has not, so it is as if it never had it.
    pub fn take_boost_back(&mut self, plant: PlantId) {
        self.battle.take_boost_back(plant);
        self.replay.iter_mut().for_each(|replay| _ = replay.setup.boosts.remove(&plant));
    }
}
