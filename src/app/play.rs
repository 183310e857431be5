//! A level in play: starting it, giving it orders and time, and passing its events on.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::Datelike;

use super::table::Tap;
use super::{App, Error, Lineup, Output, Reply, reports};
use crate::battle::{Battle, Cheat, Event, NORMAL_DIFFICULTY, Order, Setup, Side};
use crate::command::{Lawn, Menu};
use crate::content::{Choice, Goal, LevelId, PlantId};
use crate::player::{Gain, LevelRecord, Scoring, Suspended};

/// Skipping more ticks than this is not shown as motion.
const SEEN_SKIP: u32 = 10;

pub struct Play {
    pub id: Option<LevelId>,
    pub battle: Battle,
    pub side: Side,
    record: LevelRecord,
    /// The stored boosts that it started with and has not yet used.
    lent_boosts: BTreeSet<PlantId>,
    pub(super) scoring: Option<Scoring>,
    /// A versus match, of which `battle` is the latest copy.
    pub(super) live: Option<Tap>,
    /// Quests finished on the way, and what each paid.
    pub quests_done: Vec<(String, Gain)>,
}

impl Play {
    pub(super) fn new(id: Option<LevelId>, battle: Battle) -> Self {
        Self {
            id,
            side: battle.solo_side(),
            battle,
            record: LevelRecord::default(),
            lent_boosts: BTreeSet::new(),
            scoring: None,
            live: None,
            quests_done: Vec::new(),
        }
    }

    /// Whether it runs by the clock, whatever this player does.
    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    pub fn since_live_tick(&self) -> Option<Duration> {
        self.live.as_ref().map(Tap::since_tick)
    }

    pub fn can_suspend(&self) -> bool {
        self.id.is_some() && !self.is_live()
    }

    pub fn points(&self) -> Option<u32> {
        self.scoring.as_ref().map(Scoring::total)
    }
}

impl App {
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    fn playing(&mut self) -> Result<&mut Play, Error> {
        self.play.as_mut().ok_or(Error::NoLevelTo("play"))
    }

    pub(super) fn start(&mut self, lineup: Lineup) -> Reply {
        let Lineup { id, level, chosen, mut boosts, .. } = lineup;
        let mut setup = Setup::new(level, self.level_seeds.seed());
        let player = self.edit();
        (setup.difficulty, setup.owned, setup.loot) =
            (player.settings.difficulty, player.plants.levels().clone(), id.is_some());
        let scoring = (id == Some(LevelId::Scored)).then(|| Scoring::on(player.today()));
        let mut lent_boosts = BTreeSet::new();
        if let Some(scoring) = &scoring {
            (setup.difficulty, setup.wave_seed) =
                (NORMAL_DIFFICULTY, Some(scoring.day().num_days_from_ce() as u64));
        } else if id.is_some() {
            lent_boosts = player.plants.boosts() - &boosts;
            boosts.extend(&lent_boosts);
            // Bought plant food waits for a level in which the player has plants of their own to feed.
            if matches!(id, Some(LevelId::Story(..))) || setup.level.choice().is_some() {
                setup.food = std::mem::take(&mut player.food);
            }
            // A choice that a level has narrowed is not what the player would bring to the next.
            if setup.level.choice() == Some(&Choice::default()) {
                player.last_choice = chosen.clone();
            }
        }
        player.progress.games_played = player.progress.games_played.saturating_add(id.is_some().into());
        self.take_to_lawn(Play {
            scoring,
            lent_boosts,
            ..Play::new(id, Battle::new(Setup { chosen, boosts, ..setup }))
        })
    }

    pub(super) fn take_to_lawn(&mut self, play: Play) -> Reply {
        let menu = if play.battle.level().win == Goal::Never { Menu::Sandbox } else { Menu::Lawn };
        self.go([self.trail_outside_levels(), vec![menu]].concat());
        self.center.open_table(&play);
        self.play = Some(play);
        self.say_menu()?;
        self.pass_events_on()
    }

    pub(super) fn resume(&mut self) -> Reply {
        if let Some(play) = self.match_to_rejoin() {
            return self.take_to_lawn(play);
        }
        let Suspended { id, mut battle, record, scoring, mut lent_boosts } =
            self.edit().suspended.take().ok_or(Error::NothingSuspended)?;
        // Another level may have used a stored boost meanwhile.
        for spent in &lent_boosts - self.player.plants.boosts() {
            lent_boosts.remove(&spent);
            battle.take_boost_back(spent);
        }
        self.take_to_lawn(Play { record, scoring, lent_boosts, ..Play::new(Some(id), battle) })
    }

    /// Keeps the level in play for later, if it is of a kind that can be kept.
    pub(super) fn leave_level(&mut self) -> Reply {
        let Some(play) = self.play.take() else { return Ok(()) };
        self.center.close_table();
        match play {
            Play { live: Some(tap), side, .. } => self.say(tap.step_away(side, self.now())),
            Play { id: Some(id), battle, record, scoring, lent_boosts, .. } => {
                let replaced =
                    self.edit().suspended.replace(Suspended { id, battle, record, scoring, lent_boosts });
                let instead =
                    replaced.map(|old| format!(", in place of {}", old.id.title())).unwrap_or_default();
                self.say(format!("{} is suspended{instead}.", id.title()))
            }
            _ => Ok(()),
        }
    }

    /// One tick of real time.
    pub fn tick(&mut self) {
        if self.play.as_ref().is_some_and(|play| !play.is_live()) {
            self.attempt(Self::step_battle);
        }
    }

    fn step_battle(&mut self) -> Reply {
        let collects = self.settings().auto_sun;
        let Play { battle, side, .. } = self.playing()?;
        battle.tick();
        if collects
            && battle.check(*side, Order::CollectAllSun).is_ok()
            && battle.suns().iter().any(|sun| !sun.falling.is_running())
        {
            battle.apply(*side, Order::CollectAllSun)?;
        }
        self.pass_events_on()
    }

    pub(super) fn lawn(&mut self, command: Lawn) -> Reply {
        let play = self.playing()?;
        let (battle, side) = (&play.battle, play.side);
        let lines = match command {
            Lawn::Advance(_) if play.is_live() => return Err(Error::Live),
            Lawn::Advance(ticks) => return self.advance(ticks),
            Lawn::ShowSun => vec![format!("Sun: {}", battle.sun(side))],
            Lawn::ShowMap => reports::map(battle, side),
            Lawn::ShowPlants => reports::packets(battle, side),
            Lawn::ShowTile(at) => reports::tile(battle, at)?,
            Lawn::ShowZombies => reports::zombies(battle),
        };
        self.say_all(lines)
    }

    fn advance(&mut self, ticks: u32) -> Reply {
        for _ in 0..ticks {
            if self.play.is_none() {
                break;
            }
            let told = self.output.len();
            self.step_battle()?;
            if ticks > SEEN_SKIP {
                self.output
                    .extract_if(told.., |output| matches!(output, Output::Event(Event::Sight(_))))
                    .for_each(drop);
            }
        }
        self.output.extend((ticks > SEEN_SKIP).then_some(Output::Skipped));
        Ok(())
    }

    pub(super) fn order(&mut self, order: Order) -> Reply {
        let allows_cheats = self.options.allow_cheats;
        let play = self.playing()?;
        match (order, &play.live) {
            (Order::Cheat(_), Some(_)) => return Err(Error::Live),
            (Order::Cheat(_), None) if !allows_cheats && play.battle.level().win != Goal::Never => {
                return Err(Error::NoCheats);
            }
            (_, Some(tap)) => tap.apply(play.side, order)?,
            (_, None) => play.battle.apply(play.side, order)?,
        }
        let (sun, food) = (play.battle.sun(play.side), play.battle.food());
        let told = match order {
            Order::Cheat(Cheat::AddSun(_)) => Some(format!("Sun: {sun}")),
            Order::Cheat(Cheat::AddPlantFood) => Some(format!("Plant food: {food}")),
            Order::Cheat(Cheat::RemoveCooldown) => {
                Some("Packets need no recharging for the rest of the level.".into())
            }
            Order::Cheat(Cheat::SpawnZombie { zombie, x, row }) => {
                Some(format!("Zombie {zombie} is at ({x}, {row})."))
            }
            Order::PlaceZombie { zombie, at } => Some(format!("Zombie {zombie} is at {at}.")),
            Order::BreakVase(at) => Some(format!("The vase at {at} breaks.")),
            Order::CollectSeed(at) => Some(format!("Took the packet at {at}.")),
            _ => None,
        };
        self.output.extend(told.map(Output::Story));
        self.pass_events_on()
    }

    /// Hands the battle's new events to all who listen, and closes the level if they end it.
    pub(super) fn pass_events_on(&mut self) -> Reply {
        let now = self.now();
        let Some(mut play) = self.play.take() else { return Ok(()) };
        let events: Vec<Event> = match &mut play.live {
            Some(tap) => tap.pull(&mut play.battle, now),
            None => play.battle.take_events().collect(),
        };
        self.center.broadcast(&play, &events, now);
        for event in events {
            self.output.push(Output::Event(event));
            if play.can_suspend() {
                self.credit(&mut play, &event);
            }
        }
        match play.battle.outcome() {
            Some(outcome) => return self.finish(play, outcome),
            None => self.play = Some(play),
        }
        Ok(())
    }

    /// What an event means for the player, in a level that counts.
    fn credit(&mut self, play: &mut Play, event: &Event) {
        match *event {
            Event::ZombieAppeared { zombie } => self.is_unsaved |= self.player.meet(zombie),
            Event::Planted { seed, .. } if play.lent_boosts.remove(&seed.plant) => {
                self.is_unsaved |= self.player.plants.use_boost(seed.plant);
            }
            Event::LootDropped { loot, .. } => {
                let player = self.edit();
                let (what, held) = match player.take_loot(loot) {
                    Gain::Gems(_) => ("diamond", player.wallet.gems() as usize),
                    Gain::Pots(_) => ("pot", player.greenhouse.open()),
                    _ => ("coin", player.wallet.coins() as usize),
                };
                self.output
                    .push(Output::Story(format!("A zombie dropeed a {what}; you have {held} {what}s now.")));
            }
            _ => {}
        }
        let awards = play.scoring.iter_mut().flat_map(|scoring| scoring.observe(event, &play.battle));
        self.output.extend(awards.map(|award| Output::Award(format!("{} +{}", award.pattern, award.points))));
        if play.side == Side::Plants {
            play.record.observe(event, &play.battle);
            for (quest, gain) in self.player.advance_quests(event, &play.battle, &play.record, &mut self.luck)
            {
                self.is_unsaved = true;
                self.output.push(Output::Notice(format!("Quest done: {quest}. You get {gain}.")));
                play.quests_done.push((quest, gain));
            }
        }
    }
}
