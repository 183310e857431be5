//! Listens to the game, and tells a speaker what to play. With no speaker, it only rings the terminal's bell.

use std::time::Duration;

use crate::app::{App, Cabinet, Output, Play, climbing};
use crate::arcade::kick::Outcome;
use crate::arcade::springtail::BOUNCE;
use crate::battle::View;
use crate::content::Side;
use crate::sound::{Cue, Effect, Mood, Theme};

const BELL_GAP: Duration = Duration::from_secs(4);
/// How green a place with no lawn sounds.
const MENU_GREEN: u8 = 100;
const ARCADE_GREEN: u8 = 80;

pub trait Speaker: Send {
    fn set(&mut self, mood: Mood);
    fn play(&mut self, cue: Cue);
}

/// The arcade has no events, so its sounds come from these counts going up.
type Counts = [(Effect, u32); 5];

#[derive(Default)]
pub struct Ear {
    pub speaker: Option<Box<dyn Speaker>>,
    pub is_muted: bool,
    mood: Mood,
    counts: Option<Counts>,
    /// How many rows were in danger, at the last look.
    dangers: usize,
    bell_wait: Duration,
    is_ringing: bool,
}

/// A game that has only just ended is still heard.
fn lawn_of(app: &App) -> Option<(&View, Side)> {
    let watched = app.watching().map(|watching| (&*watching.view, Side::Plants));
    let replayed = app.viewing().map(|it| (it.playhead.view(), it.playhead.recording().card.side()));
    let own = |play| (Play::view(play), play.side);
    app.play().map(own).or(watched).or(replayed).or(app.finished().map(|finished| own(&finished.play)))
}

fn counts_of(cabinet: &Cabinet) -> Option<Counts> {
    match cabinet {
        Cabinet::Springtail(game) if game.stage == climbing::Stage::Playing => {
            let (climb, creature) = (&game.climb, &game.climb.springtail);
            let moment = |seconds: f32| (seconds * 1000.0) as u32;
            let is_thrown = creature.apex() - creature.perch.y > 2.0 * BOUNCE;
            Some([
                (if is_thrown { Effect::Fern } else { Effect::Spring }, moment(creature.perch.at)),
                (Effect::Flick, creature.flicked_at.map_or(0, moment)),
                (Effect::Gathered, creature.dew),
                (Effect::Found, climb.pests_hit),
                (Effect::PlantLost, climb.fate().is_some().into()),
            ])
        }
        Cabinet::Springtail(_) => None,
        Cabinet::Kick(kicking) => {
            let game = &kicking.game;
            let count = |outcome| game.attempts.iter().filter(|it| it.outcome == outcome).count() as u32;
            Some([
                (Effect::Kick, game.flight.is_some().into()),
                (Effect::Goal, count(Outcome::Goal)),
                (Effect::NoGoal, count(Outcome::Saved)),
                (Effect::NoGoal, count(Outcome::Wide)),
                (Effect::Found, kicking.is_over().into()),
            ])
        }
    }
}

impl Ear {
    pub fn play(&mut self, effect: Effect) {
        if let (Some(speaker), Some(cue)) = (&mut self.speaker, effect.cue()) {
            speaker.play(cue);
        }
    }

    pub fn observe(&mut self, output: &Output, app: &App) {
        match (output, &mut self.speaker) {
            (Output::Error(_), Some(_)) => self.play(Effect::Refusal),
            (Output::Event(event), Some(speaker)) => {
                let cue = lawn_of(app).and_then(|(view, side)| Cue::of(event, view, side));
                cue.into_iter().for_each(|cue| speaker.play(cue));
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.bell_wait = self.bell_wait.saturating_sub(elapsed);
    }

    /// Follows the game as it now stands.
    pub fn follow(&mut self, app: &App) {
        self.watch_for_danger(app);
        if self.speaker.is_none() {
            return;
        }
        self.set(self.mood_of(app));
        let now = app.cabinet().and_then(counts_of);
        let before = std::mem::replace(&mut self.counts, now);
        let pairs = now.into_iter().flatten().zip(before.into_iter().flatten());
        pairs.filter(|(now, before)| now.1 > before.1).for_each(|(now, _)| self.play(now.0));
    }

    /// Until the game is next followed.
    pub fn hush(&mut self) {
        self.set(Mood { is_hushed: true, ..self.mood });
    }

    fn set(&mut self, mood: Mood) {
        if let Some(speaker) = self.speaker.as_mut().filter(|_| mood != self.mood) {
            self.mood = mood;
            speaker.set(mood);
        }
    }

    fn mood_of(&self, app: &App) -> Mood {
        let (music, effects) = (app.settings().music, app.settings().effects);
        let mood = |theme, green, is_paused: bool| Mood {
            theme,
            green,
            is_last_wave: false,
            is_hushed: self.is_muted || is_paused,
            music,
            effects,
        };
        let is_on_lawn = app.play().is_some() || app.watching().is_some();
        match (app.cabinet(), lawn_of(app).filter(|_| is_on_lawn)) {
            (Some(cabinet), _) => {
                let is_paused =
                    matches!(cabinet, Cabinet::Springtail(it) if it.stage == climbing::Stage::Paused);
                mood(Theme::Arcade.tune(), ARCADE_GREEN, is_paused)
            }
            (_, Some((view, _))) => {
                // The briefing has music, and so have the settings, where its volume is set.
                let is_stopped = app.play().and_then(Play::clock).is_some_and(|clock| clock.is_paused);
                let is_paused = is_stopped && view.now.is_running() && !app.is_level_waiting();
                let is_last_wave = view.level.wave_count() == Some(view.wave);
                Mood { is_last_wave, ..mood(Theme::of_level(&view.level), view.green, is_paused) }
            }
            _ => mood(Theme::Menus.tune(), MENU_GREEN, false),
        }
    }

    fn watch_for_danger(&mut self, app: &App) {
        let play = app.play().filter(|play| app.settings().bell && play.side == Side::Plants);
        let dangers = play.map_or(0, |play| play.view().rows_in_danger().len());
        if dangers > std::mem::replace(&mut self.dangers, dangers) && self.bell_wait.is_zero() {
            (self.is_ringing, self.bell_wait) = (!self.is_muted, BELL_GAP);
        }
    }

    /// Whether the terminal's bell is to be rung, given once.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.is_ringing)
    }
}
