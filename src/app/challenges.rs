//! Challenges and invitations, and taking a seat at the match that comes of one.

use super::coop::Pairing;
use super::{App, Error, Play, Reply};
use crate::battle::{Chair, Setup};
use crate::bot::Skill;
use crate::content::{LevelId, Side};
use crate::hub::{Act, Challenge, Company, Post, Table, Terms, Word};
use crate::matches::{Match, Mode};
use crate::player::Suspended;

impl App {
    /// The challenge that this player has made or been made.
    pub fn challenge(&self) -> Option<Challenge> {
        let member = self.center.membership.as_ref()?;
        member.hub.hall().challenge_of(member.id, self.now()).cloned()
    }

    fn new_versus(&mut self) -> Match {
        Match::new(
            Mode::Level(LevelId::Versus),
            Setup::new(LevelId::Versus.level().clone(), self.level_seeds.seed()),
        )
    }

    pub(super) fn challenge_bot(&mut self, side: Side) -> Reply {
        let (game, now) = (self.new_versus().with_bot(side.other(), Skill::Average), self.now());
        let table = Table::for_match(game, Company::of([(side.into(), self.player.name().into())]), now);
        if let Some(member) = &self.center.membership {
            let mut hall = member.hub.hall();
            hall.tell(Word::Withdraw(member.id));
            hall.open(&table, &[(member.id, side.into())], now);
        }
        self.center.own_match = Some((side.into(), table.clone()));
        self.sit_at(side.into(), &table)
    }

    pub(super) fn make_challenge(&mut self, username: &str, terms: Terms) -> Reply {
        let (username, me) = (self.other_player(username)?.0.username, self.presence(self.own_account()?));
        let verb = if matches!(terms, Terms::Versus(_)) { "challenged" } else { "invited" };
        self.hub()?.hall().challenge(me, &username, terms, self.now())?;
        self.say(format!("You have {verb} {username}."))
    }

    pub(super) fn accept(&mut self) -> Reply {
        let me = self.own_account()?.id;
        let challenge = self.challenge().filter(|it| it.to.id == me).ok_or(Error::NoChallenge)?;
        match challenge.terms {
            Terms::Versus(side) => {
                let game = self.new_versus();
                self.open_match(&challenge, game, [side.into(), side.other().into()])
            }
            Terms::Coop(level, _) => {
                let accepted = challenge.accepted(self.now());
                self.hub()?.hall().tell(Word::Challenge(accepted.clone().into()));
                self.line_up_pair(level, Pairing::Joining(accepted.into()))
            }
        }
    }

    /// The challenger can decline too, and so take the challenge back.
    pub(super) fn call_off(&mut self) -> Reply {
        let (hub, me) = (self.hub()?, self.own_account()?.id);
        let Challenge { from, to, .. } = self.challenge().ok_or(Error::NoChallenge)?;
        let (mine, other) = if to.id == me { (to, from) } else { (from, to) };
        let notice = Post::Notice(format!("{} has called the challenge off.", mine.username));
        [Word::Withdraw(me), Word::Post(other.id, notice)].into_iter().for_each(|word| hub.hall().tell(word));
        self.say("The challenge is off.")
    }

    /// Seats the challenger in the first chair, and this player in the second.
    pub(super) fn open_match(&mut self, challenge: &Challenge, game: Match, chairs: [Chair; 2]) -> Reply {
        let (hub, now, players) = (self.hub()?, self.now(), [&challenge.from, &challenge.to]);
        let company = Company::of(chairs.into_iter().zip(players.map(|it| it.username.to_string())));
        let (table, mut hall) = (Table::for_match(game, company, now), hub.hall());
        hall.challenge_of(challenge.to.id, now)
            .filter(|&still| still == challenge)
            .ok_or(Error::NoChallenge)?;
        hall.tell(Word::Withdraw(challenge.to.id));
        hall.open(&table, &[0, 1].map(|index| (players[index].id, chairs[index])), now);
        hall.tell(Word::Post(challenge.from.id, Post::Match));
        drop(hall);
        self.sit_at(chairs[1], &table)
    }

    /// This player's match, if it is still on.
    pub(super) fn match_to_rejoin(&self) -> Option<(Chair, Table)> {
        let hosted = self.center.membership.as_ref().and_then(|member| {
            let (chair, id) = member.hub.hall().match_of(member.id)?;
            Some((chair, member.hub.table(&id)?))
        });
        hosted.into_iter().chain(self.center.own_match.clone()).find(|(_, table)| !table.is_over(self.now()))
    }

    pub(super) fn sit_at(&mut self, chair: Chair, table: &Table) -> Reply {
        self.leave_level()?;
        table.act(chair, Act::Back)?;
        let mut play = Play::at_table(chair, table.tap(self.now()));
        if play.is_for_two() {
            // The copy that was kept when they dropped out must not be finished as well.
            let seed = |game: &Match| game.replay().map(|replay| replay.setup.seed);
            let is_copy =
                |kept: &Suspended| kept.slot() == play.slot() && seed(&kept.game) == seed(play.game());
            match self.edit().take_suspended(is_copy) {
                Some(copy) => play.record = copy.record,
                None => self.edit().progress.note_game(),
            }
        }
        self.take_to_lawn(play)
    }
}
