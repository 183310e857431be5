//! Starting a level, giving it orders and time, and passing its events on.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{App, Error, Lineup, Output, Play, Reply, reports};
use crate::battle::{Cheat, Event, Order, Setup};
use crate::command::{Lawn, Menu};
use crate::content::{Choice, LevelId, NORMAL_DIFFICULTY, PlantId, Side};
use crate::hub::{Act, GRACE};
use crate::matches::{Clock, Match, Mode};
use crate::player::{Gain, Scoring, Slot, Suspended};

impl App {
    pub fn play(&self) -> Option<&Play> {
        self.play.as_ref()
    }

    pub(super) fn playing(&mut self) -> Result<&mut Play, Error> {
        self.play.as_mut().ok_or(Error::NoLevelTo("play"))
    }

    pub(super) fn start(&mut self, lineup: Lineup) -> Reply {
        if let Some(pairing) = lineup.pairing.clone() {
            return self.start_pair(lineup, pairing);
        }
        let Lineup { mode, level, chosen, mut boosts, stake, .. } = lineup;
        let id = mode.id();
        let mut setup = Setup::new(level, self.level_seeds.seed());
        let player = self.edit();
        (setup.difficulty, setup.owned, setup.loot) =
            (player.settings.difficulty, player.plants.levels().clone(), id.is_some());
        if mode == Mode::File {
            // Its post brings what its maker chose, whatever the player has won so far.
            PlantId::collection().for_each(|plant| _ = setup.owned.entry(plant).or_insert(1));
        }
        let scoring = (id == Some(LevelId::Scored)).then(|| Scoring::on(player.today()));
        let mut lent_boosts = BTreeSet::new();
        if let Some(scoring) = &scoring {
            (setup.difficulty, setup.wave_seed) = (NORMAL_DIFFICULTY, Some(scoring.wave_seed()));
        } else if id.is_some() {
            lent_boosts = player.plants.boosts() - &boosts;
            boosts.extend(&lent_boosts);
            // Bought compost waits for a level in which the player has plants of their own to feed.
            if matches!(id, Some(LevelId::Story(..))) || setup.level.choice().is_some() {
                setup.compost = std::mem::take(&mut player.compost);
            }
            // A choice that a level has narrowed is not what the player would bring to the next.
            if setup.level.choice() == Some(&Choice::default()) {
                player.last_choice = chosen.clone();
            }
        }
        id.iter().for_each(|_| player.progress.note_game());
        let game = Match::new(mode, Setup { chosen, boosts, ..setup });
        let mut play = Play::alone(Suspended { scoring, lent_boosts, ..Suspended::new(game) });
        play.stake = stake;
        self.take_to_lawn(play).and(self.enter_stake(stake))
    }

    pub(super) fn take_to_lawn(&mut self, mut play: Play) -> Reply {
        play.clock_mut().into_iter().for_each(|clock| *clock = self.usual_clock());
        let menu = if play.mode == Mode::Sandbox { Menu::Sandbox } else { Menu::Lawn };
        self.go([self.trail_outside_levels(), vec![menu]].concat());
        self.center.open_table(&play, self.now());
        self.is_unsaved |= play.kept_as().is_some();
        self.play = Some(play);
        self.say_menu()?;
        self.pass_events_on()
    }

    /// A match that is still on comes before any suspended level.
    pub(super) fn resume(&mut self, id: Option<LevelId>, is_coop: bool) -> Reply {
        let wants_own = id.is_some() && !is_coop;
        let fits = |level: &Suspended| match level.slot() == Some(Slot::Coop) {
            true if wants_own => false,
            false if is_coop => false,
            _ => id.is_none_or(|id| level.id() == Some(id)),
        };
        if let Some((chair, table)) = (!wants_own).then(|| self.match_to_rejoin()).flatten() {
            return self.sit_at(chair, &table);
        }
        let mut level = self.edit().take_suspended(fits).ok_or(Error::NothingSuspended)?;
        // Another level may have used a stored boost meanwhile.
        for spent in &level.lent_boosts - self.player.plants.boosts() {
            level.lent_boosts.remove(&spent);
            level.game.take_boost_back(spent);
        }
        self.take_to_lawn(Play::alone(level))
    }

    /// Keeps the level in play for later, if it is of a kind that can be kept.
    pub(super) fn leave_level(&mut self) -> Reply {
        let Some(play) = self.play.take() else { return Ok(()) };
        self.center.close_table();
        if play.mode == Mode::Year {
            return self.leave_month(&play);
        }
        let goes_on = play
            .tap()
            .filter(|tap| tap.table.act(play.chair, Act::Away).is_ok() && !tap.table.is_over(self.now()));
        if goes_on.is_some() {
            self.say(match play.is_for_two() {
                true => "The built-in player stands in for you until you are back, with \"resume level\".".into(),
                false => format!(
                    "The match goes on: you forfeit it unless you are back, with \"resume level\", in {} seconds.",
                    GRACE.whole_secs()
                ),
            })?;
        }
        let Some(level) = play.can_suspend().then(|| play.suspended()) else { return Ok(()) };
        let (title, replaced) = (level.title(), self.edit().suspend(level));
        let instead = replaced.map(|old| format!(", in place of {}", old.title())).unwrap_or_default();
        self.say(format!("{title} is suspended{instead}."))
    }

    /// To pause the level in play, unless it is a versus match.
    pub fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.play.as_mut()?.clock_mut()
    }

    /// Runs the ticks that fall due in some real time.
    pub fn pass_time(&mut self, elapsed: Duration) {
        if self.is_advancing() {
            return;
        }
        let Some(game) = self.play.as_mut().and_then(Play::timed) else { return };
        let ticks = game.ticks_in(elapsed);
        for _ in 0..ticks {
            if self.play.is_some() {
                self.attempt(Self::step_battle);
            }
        }
    }

    pub(super) fn step_battle(&mut self) -> Reply {
        let collects = self.settings().auto_sun;
        // Before the tick, so that a planned order scores just as it does when its replay is checked.
        if self.playing()?.follow_plan() {
            self.pass_events_on()?;
        }
        let Some(play) = &mut self.play else { return Ok(()) };
        play.edit().tick();
        if collects {
            play.gather_sun();
        }
        self.pass_events_on()
    }

    pub(super) fn lawn(&mut self, command: Lawn) -> Reply {
        let watched = self.viewing().map(|it| (it.playhead.view(), it.playhead.recording().card.side()));
        let (view, side) =
            self.play().map(|play| (play.view(), play.side)).or(watched).ok_or(Error::NoLevelTo("play"))?;
        let lines = match command {
            Lawn::Advance(ticks) => {
                let refusal = self.play().filter(|play| play.is_live()).map(Play::runs_by_the_clock);
                return refusal.map_or_else(|| self.advance(ticks), Err);
            }
            Lawn::Plan(step) => return self.plan(step),
            Lawn::Unplan(at) => return self.unplan(at),
            Lawn::ShowPlan => return self.show_plan(),
            Lawn::Speed(percent) => return self.set_speed(percent),
            Lawn::Restart => return self.restart(),
            Lawn::ShowSun => vec![format!("Sun: {}", view.sun(side))],
            Lawn::ShowMap => reports::map(view, side),
            Lawn::ShowPlants => reports::packets(view, side),
            Lawn::ShowTile(at) => {
                [reports::tile(view, at)?, self.play().map_or(Vec::new(), |play| reports::rolls(play, at))]
                    .concat()
            }
            Lawn::ShowMachines => reports::machines(view),
        };
        self.say_all(lines)
    }

    pub(super) fn order(&mut self, order: Order) -> Reply {
        let allows_cheats = self.options.allow_cheats;
        let play = self.playing()?;
        let planned = play.plan().to_vec();
        match order {
            Order::Cheat(_) if play.is_live() => return Err(play.runs_by_the_clock()),
            Order::Cheat(_) if !allows_cheats && play.mode != Mode::Sandbox => return Err(Error::NoCheats),
            Order::GiveUp if play.is_live() && play.partner().is_some_and(|it| !it.is_away) => {
                return Err(Error::PartnerPlaysOn);
            }
            _ => play.order(order)?,
        }
        let told = match order {
            Order::Cheat(Cheat::AddSun(_)) => Some(format!("Sun: {}", play.view().sun(play.side))),
            Order::Cheat(Cheat::AddCompost) => Some(format!("Plant food: {}", play.view().compost)),
            Order::Cheat(Cheat::RemoveCooldown) => {
                Some("Packets need no recharging for the rest of the level.".into())
            }
            Order::Cheat(Cheat::SpawnMachine { machine, x, row }) => {
                Some(format!("Zombie {machine} is at ({x}, {row})."))
            }
            Order::PlaceMachine { machine, at } => Some(format!("Zombie {machine} is at {at}.")),
            Order::OpenParcel(at) => Some(format!("The parcel at {at} opens.")),
            Order::CollectSeed(at) => Some(format!("Took the packet at {at}.")),
            _ => None,
        };
        let count = if let Order::OpenParcel(at) = order { play.view().ticking_beside(at) } else { None };
        if matches!(order, Order::Cheat(_))
            && play.mode != Mode::Sandbox
            && !self.player.progress.has_cheated()
        {
            self.edit().progress.note_cheat();
        }
        let count = count.map(|count| format!("Parcels ticking beside it: {count}"));
        self.output.extend(told.into_iter().chain(count).map(Output::Story));
        self.tell_of_dropped(&planned);
        self.pass_events_on()
    }

    /// Hands the battle's new events to all who listen, and closes the level if they end it.
    pub(super) fn pass_events_on(&mut self) -> Reply {
        let now = self.now();
        let Some(mut play) = self.play.take() else { return Ok(()) };
        let (partner, was_at) = (play.partner().map(|it| (it, play.is_paused_by_all())), play.battle().now());
        let (mut tail, signals) = play.pull(now);
        loop {
            for event in play.take_events() {
                self.output.push(Output::Event(event));
                self.credit(&mut play, &event);
            }
            if !play.follow(&mut tail) {
                break;
            }
        }
        self.center.broadcast(&play, now);
        if let Some(before) = partner {
            let from = |chair| (chair != play.chair).then(|| before.0.name.clone());
            self.output.extend(
                signals.into_iter().map(|(chair, signal)| Output::Signal { from: from(chair), signal }),
            );
            self.tell_of_partner(&play, before);
            if play.is_live() && self.settings().auto_sun && play.battle().now() > was_at {
                play.gather_sun();
            }
        }
        if play.tap().is_some_and(|tap| tap.is_closed) && play.outcome().is_none() {
            self.play = Some(play);
            self.output.push(Output::Notice("The match has broken up.".into()));
            self.leave_level()?;
            self.go(self.trail_outside_levels());
            return self.say_menu();
        }
        match play.outcome() {
            Some(outcome) => return self.finish(play, outcome),
            None => self.play = Some(play),
        }
        Ok(())
    }

    /// What an event means for the player, in a level that counts.
    pub(super) fn credit(&mut self, play: &mut Play, event: &Event) {
        if !play.can_suspend() {
            return;
        }
        match *event {
            Event::MachineAppeared { machine } => self.is_unsaved |= self.player.meet(machine),
            Event::Planted { plant, .. } if play.lent_boosts.remove(&plant) => {
                self.is_unsaved |= self.player.plants.use_boost(plant);
            }
            Event::LootDropped { loot, .. } => {
                // It drops again when the addendum is played, so it is not worth a whole save.
                let player = &mut self.player;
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
        let (battle, record, scoring) = play.ledgers();
        let awards = scoring.iter_mut().flat_map(|scoring| scoring.observe(event, battle));
        self.output.extend(awards.map(|award| Output::Award(format!("{} +{}", award.pattern, award.points))));
        let mut done = Vec::new();
        if battle.level().solo_side() == Side::Plants && !battle.level().story_only {
            record.observe(event, battle);
            done = self.player.advance_quests(event, battle, record, &mut self.luck);
        }
        for (quest, gain) in done {
            self.is_unsaved = true;
            self.output.push(Output::Notice(format!("Quest done: {quest}. You get {gain}.")));
            play.quests_done.push((quest, gain));
        }
    }
}
