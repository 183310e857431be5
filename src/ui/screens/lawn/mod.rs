//! The lawn, played in real time. It uses `app`, `battle`, `command`, `content`, `hub`, `matches` and `player`.

mod cards;
mod coach;
mod controls;
mod cursor;
mod curtain;
mod dialogs;
mod hearing;
mod hud;
mod layout;
mod lettering;
mod meters;
mod mouse;
mod partner;
mod pause;
mod planning;
mod result;
mod row_signs;
mod saying;
mod scorecard;
mod showings;
mod side_tips;
mod trail;
mod tray;
mod words;

use std::time::Duration;

use crossterm::event::{Event as Input, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

pub use meters::draw_standing;

use crate::app::{App, Output, Play};
use crate::command::{Command, Lawn};
use crate::content::{Pos, Side, Time};
use crate::ui::log::Tone;
use crate::ui::stage::{Field, Stage};
use crate::ui::widgets::tool_wall;
use crate::ui::{Action, FRAME, Page, Screen};
use cards::Card;
use coach::Coach;
use curtain::Curtain;
use layout::Layout;
use pause::Pause;
use saying::Passing;

/// The labels in view at once.
const HAND: usize = 8;
/// Seconds, for which each of these is seen.
const BANNER: f32 = 2.2;
const REMARK: f32 = 3.0;
const GLANCE: f32 = 4.0;

/// What the player has in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Hand,
    Card(usize),
    Compost,
    Trowel,
    /// To point a tile out to a partner.
    Marker,
    /// The plant to swap with a neighbour.
    Swap(Pos),
}

#[derive(Clone, Debug)]
pub enum Message {
    Take(Tool),
    Move((i32, i32)),
    Use,
    Pause(Pause),
    Resume,
    Speed(isize),
    /// The sandbox's next or last page of cards, its other kind of card, and its free supplies.
    Turn(isize),
    Flip,
    Supplies,
    /// Shows a page of what every plant did, or the result again.
    Bench(Option<usize>),
    /// Opens or closes the sheet of things to say to a partner.
    Talk(bool),
    /// Closes it, and does this.
    Together(Command),
    /// Closes the result, and goes on with this.
    Leave(Option<Command>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    /// The goal is being read.
    Briefing,
    Running,
    Paused(Pause),
    /// The result shows once the last effects have played.
    Over(Curtain),
    Left,
}

pub struct LawnScreen {
    stage: Stage,
    /// Where these were last drawn.
    field: Field,
    tray: Rect,
    /// It was last drawn for a slow link.
    is_spare: bool,
    labels: tray::Labels,
    phase: Phase,
    cursor: Pos,
    /// When the cursor last moved.
    aimed_at: f32,
    /// A label has been picked, and the cursor has not moved since.
    is_reading_label: bool,
    /// Where the mouse is, unless a key has been pressed since it moved.
    pointer: Option<Position>,
    tool: Tool,
    first_card: usize,
    shows_specimens: bool,
    is_dragging_card: bool,
    /// Real seconds on this screen.
    clock: f32,
    banner: Option<Passing>,
    remark: Option<Passing>,
    coach: Coach,
    bench: Option<usize>,
    pair: partner::Pairwork,
}

impl LawnScreen {
    pub fn new(play: &Play) -> Self {
        let level = &play.view().level;
        let phase = match play.view().now {
            _ if play.is_live() => Phase::Running,
            // The seed choice has already stated the goal.
            Time::ZERO if level.choice().is_some() => Phase::Running,
            Time::ZERO => Phase::Briefing,
            _ => Phase::Paused(Pause::Menu),
        };
        let title = Passing { text: dialogs::title_of(play), tone: Tone::Plain, until: BANNER };
        Self {
            stage: Stage::default(),
            field: Field::default(),
            tray: Rect::ZERO,
            is_spare: false,
            labels: tray::Labels::default(),
            phase,
            cursor: cursor::starting_tile(play),
            aimed_at: -GLANCE,
            is_reading_label: false,
            pointer: None,
            tool: Tool::Hand,
            first_card: 0,
            shows_specimens: false,
            is_dragging_card: false,
            clock: 0.0,
            banner: (phase == Phase::Running).then_some(title),
            remark: None,
            coach: Coach::default(),
            bench: None,
            pair: Default::default(),
        }
    }

    fn cards(&self, play: &Play) -> Vec<Card> {
        if self.shows_specimens { cards::specimens() } else { cards::cards(play) }
    }

    fn aim_at(&mut self, at: Pos) {
        if at != self.cursor {
            (self.remark, self.is_reading_label) = (None, false);
        }
        (self.cursor, self.aimed_at) = (at, self.clock);
    }

    /// Whether time stands still with the lawn in view. A versus match goes on behind its menu.
    fn is_paused(&self, play: &Play) -> bool {
        matches!(self.phase, Phase::Paused(_)) && !play.is_live()
    }

    fn is_moving(&self, is_covered: bool, app: &App) -> bool {
        match self.phase {
            Phase::Over(curtain) => !curtain.listens(),
            _ if app.play().is_some_and(Play::is_live) => true,
            phase => phase == Phase::Running && !is_covered,
        }
    }
}

impl Screen for LawnScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(play) = app.play().or(app.finished().map(|finished| &finished.play)) else { return };
        let (theme, cards, layout) =
            (page.theme, self.cards(play), Layout::of(page.area, &play.view().level));
        (self.field, self.tray, self.is_spare) = (layout.field, layout.tray, page.display.spare);
        let is_over = matches!(self.phase, Phase::Over(_) | Phase::Left);
        let mut stage = std::mem::take(&mut self.stage);
        stage.draw(page, self.field, play.view(), play.between(), |canvas| {
            planning::paint_ghosts(canvas, &self.field, play, &theme);
            if !is_over {
                self.paint_partner(canvas, play, &theme);
                self.paint_cursor(canvas, play, &cards, &theme);
            }
        });
        self.stage = stage;
        row_signs::draw(page, &self.field, play.view(), !is_over && play.side == Side::Plants);
        planning::write_ghosts(page, &self.field, play);
        if !is_over && !page.display.has_pixels() {
            self.write_partner(page, play);
            self.write_cursor(page, play, &cards);
        }
        match self.phase {
            Phase::Paused(Pause::Planning) => self.declare_planning(page, play, app.settings()),
            Phase::Paused(Pause::Menu) => page.enter_layer("pause"),
            Phase::Paused(Pause::Restarting) => page.enter_layer("restart"),
            _ => {}
        }
        self.draw_bar(page, layout.bar, play, cards.len(), app.settings());
        self.draw_foot(page, &layout, play, &cards, app);
        let curtain = match self.phase {
            Phase::Running if self.pair.is_talking => return Self::draw_talk(page, layout.tray, play),
            Phase::Running => {
                self.declare(page, play, &cards, app.settings());
                return self.draw_banner(page);
            }
            Phase::Briefing => return dialogs::briefing(page, play, app.settings()),
            Phase::Paused(Pause::Planning) => return self.declare_common(page, play, app.settings()),
            Phase::Paused(Pause::Tools) => {
                return tool_wall(
                    page,
                    &play.view().level.tools,
                    Action::tell("Resume", Message::Resume).key('t'),
                );
            }
            Phase::Paused(_) => return,
            Phase::Over(curtain) => curtain,
            Phase::Left => Curtain::OPEN,
        };
        match app.finished() {
            Some(finished) => result::draw(page, finished, curtain, self.bench),
            None => page.enter_layer("curtain"),
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        (self.remark, self.pair.is_talking) = (None, false);
        let paused = app.play().filter(|play| self.is_paused(play));
        match message {
            Message::Take(tool) => {
                (self.aimed_at, self.is_reading_label) = (self.clock, true);
                match paused {
                    Some(play) => self.take_for_plan(tool, play),
                    None => self.take(tool, app),
                }
            }
            Message::Use if paused.is_some() => self.plan_here(app, false),
            Message::Move(way) => self.step(way, app),
            Message::Use => self.use_tool(app, false),
            Message::Pause(pause) => (self.phase, self.coach.has_paused) = (Phase::Paused(pause), true),
            Message::Resume => self.phase = Phase::Running,
            Message::Speed(by) => {
                let speed = app.play().and_then(Play::clock).map(|clock| clock.shifted(by));
                speed.into_iter().for_each(|speed| app.run_quietly(Lawn::Speed(speed).into()));
            }
            Message::Turn(by) => self.turn_cards(by, app),
            Message::Flip => {
                (self.shows_specimens, self.first_card, self.tool) = (!self.shows_specimens, 0, Tool::Hand)
            }
            Message::Supplies => Self::stock_up(app),
            Message::Talk(is_open) => self.pair.is_talking = is_open,
            Message::Together(command) => app.run(command),
            Message::Bench(bench) => self.bench = bench,
            Message::Leave(command) => {
                self.phase = Phase::Left;
                command.into_iter().for_each(|command| app.run(command));
            }
        }
    }

    fn input(&mut self, event: &Input, app: &mut App) -> bool {
        if matches!(event, Input::Key(_)) {
            self.pointer = None;
        }
        let is_press =
            matches!(event, Input::Key(_) | Input::Mouse(MouseEvent { kind: MouseEventKind::Down(_), .. }));
        if let (Phase::Over(curtain), true) = (&mut self.phase, is_press) {
            curtain.note_press();
        }
        let is_open = self.phase == Phase::Running || app.play().is_some_and(|play| self.is_paused(play));
        let is_open = is_open && self.phase != Phase::Paused(Pause::Tools);
        matches!(event, Input::Mouse(mouse) if is_open && self.point(mouse, app))
    }

    fn observe(&mut self, output: &Output, app: &App) -> bool {
        // What is said as the player is taken off the lawn must outlast it.
        let is_left =
            app.play().is_none() && !self.lingers(app) && !app.finished().is_some_and(|it| it.is_fresh);
        self.hear(output) && !is_left
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        self.keep_partner_told(app);
        let is_moving = self.is_moving(is_covered, app);
        app.clock_mut().into_iter().for_each(|clock| clock.is_paused = !is_moving);
        app.pass_time(elapsed);
        if !is_moving {
            return;
        }
        self.clock += elapsed.as_secs_f32();
        if let Phase::Over(curtain) = &mut self.phase {
            curtain.advance(elapsed.as_secs_f32());
        }
        for passing in [&mut self.banner, &mut self.remark] {
            passing.take_if(|passing| passing.until <= self.clock);
        }
        let speed = app.play().and_then(Play::clock).map_or(100, |clock| clock.speed());
        self.stage.advance(elapsed.as_secs_f32() * speed as f32 / 100.0);
        app.play().into_iter().for_each(|play| self.coach.follow(play.view()));
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        // With no decoration, nothing moves between ticks. The margin is so as not to wake just before one.
        let tick = app.play().filter(|_| self.is_spare).map(|play| play.until_tick() + FRAME / 8);
        self.is_moving(is_covered, app).then_some(tick.unwrap_or(FRAME))
    }

    fn pause(&mut self) {
        if self.phase == Phase::Running {
            self.phase = Phase::Paused(Pause::Menu);
        }
    }

    fn lingers(&self, app: &App) -> bool {
        matches!(self.phase, Phase::Over(_)) && app.finished().is_some_and(|finished| finished.is_fresh)
    }
}
