//! The lawn, played in real time.

mod cards;
mod coach;
mod controls;
mod cursor;
mod dialogs;
mod hud;

use std::time::Duration;

use crossterm::event::Event as Input;
use ratatui::layout::Rect;

pub use hud::draw_progress;

use crate::app::{App, Output, Play};
use crate::battle::{Battle, Event, NORMAL_DIFFICULTY, Notice, Side};
use crate::command::Command;
use crate::content::{Goal, Pos, Time};
use crate::ui::stage::{Field, Stage, TICK};
use crate::ui::surface::{bold, ink, last_row, row, rows, sentence, width_of};
use crate::ui::{FRAME, Page, Screen};
use cards::Card;
use coach::Coach;

/// The cards in view at once.
const HAND: usize = 8;
/// In percent of the usual.
const SPEEDS: [u32; 5] = [50, 100, 150, 200, 300];
/// After a stall, the game goes on from where it was and does not race to catch up.
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// Seconds, for which each of these is seen.
const BANNER: f32 = 2.2;
const REMARK: f32 = 4.0;
const CURTAIN: f32 = 1.6;
const OPENING: f32 = 20.0;
/// Seconds without a line before a swap is pointed out.
const HINT_AFTER: f32 = 6.0;

/// What the player has in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Hand,
    Card(usize),
    Food,
    Shovel,
    /// The plant to swap with a neighbour.
    Swap(Pos),
}

#[derive(Clone, Debug)]
pub enum Message {
    Take(Tool),
    Move((i32, i32)),
    Use,
    Pause,
    Resume,
    Speed(isize),
    /// The sandbox's next or last page of cards, its other kind of card, and its free supplies.
    Turn(isize),
    Flip,
    Supplies,
    /// Closes the result, and goes on with this.
    Leave(Option<Command>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// The goal is being read.
    Briefing,
    Running,
    Paused,
    /// The level ended at this time; the result shows once the last effects have played.
    Over(f32),
    Left,
}

pub struct LawnScreen {
    stage: Stage,
    field: Field,
    phase: Phase,
    cursor: Pos,
    tool: Tool,
    first_card: usize,
    shows_specimens: bool,
    is_dragging_card: bool,
    speed: usize,
    /// Game time that has passed since the last tick.
    lag: Duration,
    /// Real seconds on this screen.
    clock: f32,
    /// Each with the time at which it goes.
    banner: (String, f32),
    remark: (String, f32),
    hint_at: f32,
    coach: Option<Coach>,
}

impl LawnScreen {
    pub fn new(play: &Play) -> Self {
        let level = play.battle.level();
        let phase = match play.battle.now() {
            _ if play.is_live() => Phase::Running,
            // The seed choice has already stated the goal.
            Time::ZERO if level.choice().is_some() => Phase::Running,
            Time::ZERO => Phase::Briefing,
            _ => Phase::Paused,
        };
        let column = if play.side == Side::Zombies { level.columns - 1 } else { 1 };
        Self {
            stage: Stage::default(),
            field: Field::default(),
            phase,
            cursor: Pos::new(column, (level.rows + 1) / 2),
            tool: Tool::Hand,
            first_card: 0,
            shows_specimens: false,
            is_dragging_card: false,
            speed: 1,
            lag: Duration::ZERO,
            clock: 0.0,
            banner: (level.name.clone(), BANNER),
            remark: Default::default(),
            hint_at: HINT_AFTER,
            coach: level.tutorial.then(Coach::default),
        }
    }

    fn cards(&self, play: &Play) -> Vec<Card> {
        if self.shows_specimens { cards::specimens() } else { cards::cards(&play.battle, play.side) }
    }

    fn is_moving(&self, is_covered: bool, app: &App) -> bool {
        match self.phase {
            Phase::Over(at) => self.clock < at + CURTAIN,
            _ if app.play().is_some_and(Play::is_live) => true,
            phase => phase == Phase::Running && !is_covered,
        }
    }

    /// What the cursor is on, or what is in hand.
    fn describe(&self, battle: &Battle, cards: &[Card]) -> String {
        let at = self.cursor;
        if let Some(card) = self.held(cards) {
            let cost = card.cost.map(|cost| format!(", {cost} sun")).unwrap_or_default();
            return format!("{}{cost} → {at}", card.goods.name());
        }
        let plant = battle
            .tile(at)
            .and_then(|tile| tile.plants().next())
            .map(|it| format!("{} ♥{}", it.kind, it.health));
        let zombie = battle
            .zombies()
            .iter()
            .find(|it| it.tile() == at)
            .map(|it| format!("{} ♥{}", it.kind, it.toughness()));
        [Some(at.to_string()), plant, zombie].into_iter().flatten().collect::<Vec<_>>().join("  ")
    }

    fn draw_status(&self, page: &mut Page<Message>, line: Rect, play: &Play, cards: &[Card]) {
        let theme = page.theme;
        page.fill(line, theme.background);
        let mut rest = draw_progress(page, line, &play.battle);
        if play.battle.level().win == Goal::Never {
            rest = self.draw_sandbox_tools(page, rest, cards.len());
        }
        if let Some(points) = play.points() {
            rest = page.right(rest, &format!(" {points} meowpoints "), bold(theme.gem));
        }
        if SPEEDS[self.speed] != 100 {
            rest = page.right(rest, &format!(" ×{} ", SPEEDS[self.speed] as f32 / 100.0), bold(theme.accent));
        }
        let (here, remark) = (self.describe(&play.battle, cards), &self.remark.0);
        if self.clock >= self.remark.1 || width_of(&here) + width_of(remark) + 3 <= rest.width {
            rest = page.text(rest, &here, ink(theme.sun));
        }
        if self.clock < self.remark.1 {
            page.right(rest, &format!("{remark} "), ink(theme.text));
        }
    }

    fn notice(&mut self, event: &Event) {
        self.stage.observe(event);
        self.coach.iter_mut().for_each(|coach| coach.observe(event));
        let banner = match *event {
            Event::WaveStarted { last: true, .. } => "THE FINAL WAVE!",
            Event::WaveStarted { number: 1, .. } => "The zombies are coming...",
            Event::Notice(Notice::BossCharging { .. }) => "LOOK OUT!",
            Event::Notice(Notice::Reshuffled) => "No moves left: new plants!",
            Event::Notice(Notice::LineMade { .. }) => return self.hint_at = self.clock + HINT_AFTER,
            Event::Ended(_) => return self.phase = Phase::Over(self.clock),
            _ => return,
        };
        self.banner = (banner.into(), self.clock + BANNER);
    }
}

impl Screen for LawnScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(play) = app.play().or(app.finished().map(|finished| &finished.play)) else { return };
        let (theme, cards, bar) = (page.theme, self.cards(play), hud::bar_height(page.buffer.area));
        let scene = rows(page.area, 0, page.area.height - 1);
        self.field = Field::fit(scene, bar, play.battle.level());
        let is_over = matches!(self.phase, Phase::Over(_) | Phase::Left);
        let mut stage = std::mem::take(&mut self.stage);
        stage.draw(page, self.field, &play.battle, self.lag.div_duration_f32(TICK).min(1.0), |canvas| {
            if !is_over {
                self.paint_cursor(canvas, play, &cards, &theme);
            }
        });
        self.stage = stage;
        if !is_over && !page.display.has_pixels() {
            self.write_cursor(page, play, &cards);
        }
        self.draw_top(page, rows(scene, 0, bar), play, &cards);
        self.draw_status(page, last_row(page.area), play, &cards);
        match self.phase {
            Phase::Running => {
                self.declare(page, play, &cards, app.settings());
                let prompt = self
                    .coach
                    .as_ref()
                    .and_then(|coach| coach.prompt(&play.battle, self.tool, app.settings()))
                    .or_else(|| coach::versus_prompt(play).filter(|_| self.clock < OPENING));
                if let Some(prompt) = prompt {
                    page.tag(last_row(scene), &prompt, theme.accent);
                }
                if self.clock < self.banner.1 {
                    page.tag(
                        row(scene, (scene.height + bar) / 2 - 3),
                        &format!("  {}  ", self.banner.0),
                        theme.text,
                    );
                }
            }
            Phase::Briefing => dialogs::briefing(page, play, app.settings()),
            Phase::Paused => dialogs::pause(page, play, app),
            Phase::Over(at) if self.clock < at + CURTAIN => {}
            Phase::Over(_) | Phase::Left => {
                app.finished().into_iter().for_each(|finished| dialogs::result(page, finished))
            }
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Take(tool) => self.take(tool, app),
            Message::Move(way) => self.step(way, app),
            Message::Use => self.use_tool(app, false),
            Message::Pause => self.phase = Phase::Paused,
            Message::Resume => self.phase = Phase::Running,
            Message::Speed(by) => self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1),
            Message::Turn(by) => self.turn_cards(by, app),
            Message::Flip => {
                (self.shows_specimens, self.first_card, self.tool) = (!self.shows_specimens, 0, Tool::Hand)
            }
            Message::Supplies => Self::stock_up(app),
            Message::Leave(command) => {
                self.phase = Phase::Left;
                command.into_iter().for_each(|command| app.run(command));
            }
        }
    }

    fn input(&mut self, event: &Input, app: &mut App) -> bool {
        matches!(event, Input::Mouse(mouse) if self.phase == Phase::Running && self.point(mouse, app))
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        match output {
            Output::Event(event) => self.notice(event),
            Output::Skipped => self.stage.settle(),
            Output::Award(text) => self.banner = (text.clone(), self.clock + BANNER),
            _ => {}
        }
        let is_remark = match output {
            Output::Event(event) => matches!(event, Event::Notice(_) | Event::FoodDropped { .. }),
            Output::Story(_) => true,
            _ => false,
        };
        if let Some(text) = output.text().filter(|_| is_remark) {
            self.remark = (sentence(&text), self.clock + REMARK);
        }
        // The result lists what a level has paid.
        matches!((self.phase, output), (Phase::Over(_), Output::Line(_) | Output::Notice(_)))
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        if !self.is_moving(is_covered, app) {
            return;
        }
        let elapsed = elapsed.min(LONGEST_STEP);
        self.clock += elapsed.as_secs_f32();
        let Some(play) = app.play().or(app.finished().map(|finished| &finished.play)) else { return };
        let passed = elapsed * SPEEDS[self.speed] * u32::from(play.battle.difficulty())
            / (100 * u32::from(NORMAL_DIFFICULTY));
        self.stage.advance(passed.as_secs_f32(), &play.battle);
        if let Some(since_tick) = play.since_live_tick() {
            return self.lag = since_tick;
        }
        self.lag += if app.play().is_some() { passed } else { Duration::ZERO };
        while self.lag >= TICK {
            self.lag -= TICK;
            app.tick();
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        self.is_moving(is_covered, app).then_some(FRAME)
    }

    fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused;
        }
    }

    fn lingers(&self, app: &App) -> bool {
        matches!(self.phase, Phase::Over(_)) && app.finished().is_some_and(|finished| finished.is_fresh)
    }
}
