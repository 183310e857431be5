//! Two players on one lawn: choosing a level and a partner, and what passes between them.

use std::collections::BTreeSet;

use super::{App, Error, Lineup, Output, Play, Reply};
use crate::battle::{Chair, Kit, Refusal, Setup};
use crate::bot::choose_beside;
use crate::command::Coop;
use crate::content::{LevelId, Named, PlantId, Pos};
use crate::hub::{Act, Challenge, Phrase, Signal, Terms};
use crate::matches::{Match, Mode};
use crate::player::{Suspended, Username};

const BUILT_IN: &str = "Built-in";

/// Whom seeds are being chosen to play with.
#[derive(Clone, Debug)]
pub enum Pairing {
    Bot,
    Inviting(Username),
    Joining(Box<Challenge>),
}

impl Pairing {
    pub fn partner(&self) -> &str {
        match self {
            Self::Bot => "the built-in player",
            Self::Inviting(username) => username.as_str(),
            Self::Joining(challenge) => challenge.from.username.as_str(),
        }
    }

    /// Those that the partner has already chosen.
    pub fn partners_seeds(&self) -> &[PlantId] {
        match self {
            Self::Joining(challenge) => {
                if let Terms::Coop(_, kit) = &challenge.terms {
                    &kit.chosen
                } else {
                    &[]
                }
            }
            _ => &[],
        }
    }
}

/// The other player of a pair, as this one sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partner {
    pub name: String,
    /// The built-in player is standing in for them.
    pub is_away: bool,
    pub sun: i32,
    pub cursor: Option<Pos>,
    pub wants_pause: bool,
}

impl Play {
    pub fn partner(&self) -> Option<Partner> {
        let mate = self.is_for_two().then(|| self.chair.mate())?;
        let sitter = self.tap().and_then(|tap| tap.company.sitter(mate));
        let present = sitter.filter(|sitter| sitter.away_since.is_none());
        Some(Partner {
            name: sitter.map_or(BUILT_IN.into(), |sitter| sitter.name.clone()),
            is_away: sitter.is_some() && present.is_none(),
            sun: self.battle().sun(mate),
            cursor: present.and_then(|sitter| sitter.cursor).or_else(|| self.game().last_planted(mate)),
            wants_pause: present.is_some_and(|sitter| sitter.wants_pause),
        })
    }

    /// Whether all who are at its table have asked for a pause.
    pub fn is_paused_by_all(&self) -> bool {
        self.tap().is_some_and(|tap| tap.company.is_paused())
    }
}

impl App {
    /// The adventure's levels that this player has opened, or their partner has.
    pub fn coop_levels(&self, partner: Option<&str>) -> Result<BTreeSet<LevelId>, Error> {
        let theirs = partner.map(|name| self.other_player(name)).transpose()?.map(|other| other.1.progress);
        let is_open = |&id: &LevelId| {
            self.player.progress.is_open(id) || theirs.as_ref().is_some_and(|it| it.is_open(id))
        };
        Ok(LevelId::all().filter(|id| matches!(id, LevelId::Story(..))).filter(is_open).collect())
    }

    pub(super) fn propose_coop(&mut self, partner: Option<&str>, level: Option<LevelId>) -> Reply {
        let pairing = match partner {
            Some(name) => {
                let (hub, other) = (self.hub()?, self.other_player(name)?.0.username);
                Pairing::Inviting(hub.hall().opponent(self.own_account()?.id, &other, self.now())?.username)
            }
            None => Pairing::Bot,
        };
        let open = self.coop_levels(partner)?;
        match level {
            Some(id) if open.contains(&id) => self.line_up_pair(id, pairing),
            Some(id @ LevelId::Story(..)) => Err(Error::LevelLocked(id)),
            Some(_) => Err(Error::NotForTwo),
            None => {
                let names: Vec<&str> = open.into_iter().map(Named::name).collect();
                self.say(format!("Open to you and {}: {}.", pairing.partner(), names.join(", ")))
            }
        }
    }

    pub(super) fn line_up_pair(&mut self, id: LevelId, pairing: Pairing) -> Reply {
        let theirs: Vec<&str> = pairing.partners_seeds().iter().map(|plant| plant.name()).collect();
        let brings =
            if theirs.is_empty() { String::new() } else { format!(", who brings {}", theirs.join(", ")) };
        self.say(format!("Co-op with {}{brings}.", pairing.partner()))?;
        self.line_up(Lineup::new(Mode::Level(id), id.level().clone()).paired(Some(pairing)))
    }

    /// Boosts and bought compost are for playing alone.
    pub(super) fn start_pair(
        &mut self,
        Lineup { mode, level, chosen, .. }: Lineup,
        pairing: Pairing,
    ) -> Reply {
        let mine = Kit { chosen, owned: self.player.plants.levels().clone() };
        let setup = |first: Kit, second, seed| Setup {
            chosen: first.chosen,
            owned: first.owned,
            partner: Some(second),
            loot: true,
            ..Setup::new(level.clone(), seed)
        };
        match pairing {
            Pairing::Bot => {
                let theirs = Kit { chosen: choose_beside(&level, &mine.owned, &mine.chosen), ..mine.clone() };
                let difficulty = self.settings().difficulty;
                let game =
                    Match::new(mode, Setup { difficulty, ..setup(mine, theirs, self.level_seeds.seed()) });
                self.edit().progress.note_game();
                self.take_to_lawn(Play::alone(Suspended::new(game)))
            }
            Pairing::Inviting(username) => {
                self.make_challenge(
                    username.as_str(),
                    Terms::Coop(mode.id().ok_or(Error::NotForTwo)?, mine),
                )?;
                self.go(self.trail_outside_levels());
                self.say_menu()
            }
            Pairing::Joining(challenge) => {
                let Terms::Coop(_, theirs) = challenge.terms.clone() else { return Err(Error::NoChallenge) };
                let game = Match::new(mode, setup(theirs, mine, self.level_seeds.seed()));
                self.open_match(&challenge, game, [Chair::Plants, Chair::Partner])
            }
        }
    }

    pub(super) fn coop(&mut self, command: Coop) -> Reply {
        let play = self.playing()?;
        let (chair, partner) = (play.chair, play.partner().ok_or(Refusal::NoPartner)?);
        let act = match command {
            Coop::Show => {
                let state = if partner.is_away { ", away; the built-in player stands in" } else { "" };
                let seeds: Vec<&str> =
                    play.battle().view_for(chair.mate()).cards.iter().map(|it| it.plant.name()).collect();
                return self.say(format!(
                    "{}{state}: {} sun; {}",
                    partner.name,
                    partner.sun,
                    seeds.join(", ")
                ));
            }
            Coop::Mark(at) => {
                play.battle().check_tile(at)?;
                Act::Signal(Signal::Mark(at))
            }
            Coop::Say(phrase) => Act::Signal(Signal::Say(phrase)),
            Coop::Pause(wants) => Act::WantPause(wants),
        };
        match (play.tap(), act) {
            (Some(tap), _) => tap.table.act(chair, act)?,
            (None, Act::Signal(signal)) => {
                if signal == Signal::Say(Phrase::NeedSun) {
                    play.edit().ask_for_sun(chair);
                }
                self.output.push(Output::Signal { from: None, signal });
            }
            (None, _) => return Err(Error::NoOneToAsk),
        }
        self.pass_events_on()?;
        match act {
            Act::WantPause(true) if !partner.wants_pause && !partner.is_away => {
                self.say(format!("The game pauses once {} asks too.", partner.name))
            }
            _ => Ok(()),
        }
    }

    /// Shows a partner where the cursor is.
    pub fn point_at(&self, at: Pos) {
        if let Some((play, tap)) = self.play().and_then(|play| Some((play, play.tap()?))) {
            // Pointing is never refused.
            tap.table.act(play.chair, Act::Point(at)).ok();
        }
    }

    /// Tells what has changed about a partner since they were last seen.
    pub(super) fn tell_of_partner(&mut self, play: &Play, (before, was_paused): (Partner, bool)) {
        let Some(Partner { name, is_away, wants_pause, .. }) = play.partner() else { return };
        let is_paused = play.is_paused_by_all();
        let notices = [
            (is_away && !before.is_away)
                .then(|| format!("{name} has dropped out. The built-in player stands in.")),
            (!is_away && before.is_away).then(|| format!("{name} is back.")),
            (wants_pause && !before.wants_pause && !is_paused).then(|| format!("{name} asks for a pause.")),
            (is_paused != was_paused)
                .then(|| if is_paused { "The game is paused." } else { "The game goes on." }.into()),
        ];
        self.output.extend(notices.into_iter().flatten().map(Output::Notice));
    }
}
