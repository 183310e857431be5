//! What the keys mean on the lawn, and what its tools do.

use crossterm::event::KeyCode;

use super::cards::{Card, Goods};
use super::pause::Pause;
use super::{HAND, LawnScreen, Message, Tool};
use crate::app::{App, Play};
use crate::battle::{Cheat, MAX_COMPOST, Order, View};
use crate::command::Coop;
use crate::content::{Named, Pos, Seeds, Side};
use crate::matches::Mode;
use crate::player::{Control, Settings};
use crate::ui::keys::{self, ARROWS};
use crate::ui::{Action, Intent, Listing, Overlay, Page};

pub(super) const EMPTY_HAND: &str = "Pick a label first, by its number or a click.";
const SANDBOX_SUN: i32 = 1000;

/// The order that collects a tile's sun in passing, unless that would set one off or stop one growing.
pub(super) fn safe_collection(view: &View, at: Pos) -> Option<Order> {
    let mut here = view.suns.iter().filter(|sun| sun.at == at).peekable();
    (here.peek().is_some() && !here.any(|sun| sun.is_live() || sun.growing)).then_some(Order::CollectSun(at))
}

impl LawnScreen {
    pub(super) fn held(&self, cards: &[Card]) -> Option<Card> {
        if let Tool::Card(slot) = self.tool { cards.get(slot).copied() } else { None }
    }

    /// What Enter or a click does at the cursor, and the word for it.
    pub(super) fn use_here(&self, play: &Play, cards: &[Card]) -> (&'static str, Option<Order>) {
        let (view, at) = (play.view(), self.cursor);
        match (self.tool, self.held(cards)) {
            (Tool::Compost, _) => ("feed", Some(Order::Feed(at))),
            (Tool::Trowel, _) => ("dig", Some(Order::Pluck(at))),
            (Tool::Marker, _) => ("mark", None),
            (Tool::Swap(from), _) if from.steps_to(at) == 1 => ("swap", Some(Order::Swap(from, at))),
            _ if view.level.swaps.is_some() => ("pick", None),
            _ if view.tile(at).is_some_and(|tile| tile.parcel.is_some()) => {
                ("open", Some(Order::OpenParcel(at)))
            }
            _ if view.dropped.iter().any(|packet| packet.at == at) => ("take", Some(Order::CollectSeed(at))),
            (_, Some(Card { goods: goods @ Goods::Seed(..), .. })) => ("plant", Some(goods.order(at))),
            (_, Some(card)) => ("place", Some(card.goods.order(at))),
            _ if view.level.parcels.is_some() => ("open", Some(Order::OpenParcel(at))),
            _ if view.suns.iter().any(|sun| sun.at == at && sun.growing) => {
                ("gather", Some(Order::CollectSun(at)))
            }
            _ => (if play.side == Side::Plants && !self.shows_specimens { "plant" } else { "place" }, None),
        }
    }

    pub(super) fn declare(&self, page: &mut Page<Message>, play: &Play, cards: &[Card], settings: &Settings) {
        let (view, level, at) = (play.view(), &play.view().level, self.cursor);
        let key = |control| keys::from_char(settings.key(control));
        let order = |label, order: Order| Action::run(label, order.into());
        let verb = self.use_here(play, cards).0;
        page.bind(Action::tell(verb, Message::Use).code(key(Control::Plant)).code(KeyCode::Enter));
        if view.can_call && play.side == Side::Plants {
            let start = order("call the wave", Order::StartWaves).code(key(Control::Waves));
            page.bind(if view.awaits_call { start } else { start.quiet() });
        }
        // Before the rest, since hints that do not fit are left out and the mouse needs this one.
        if self.tool != Tool::Hand {
            page.bind(Action::tell("put back", Message::Take(Tool::Hand)).code(KeyCode::Esc).quiet());
        }
        let label = if play.is_live() { "menu" } else { "pause" };
        page.bind(
            Action::tell(label, Message::Pause(Pause::Menu)).code(key(Control::Pause)).code(KeyCode::Esc),
        );
        if play.is_for_two() {
            self.declare_pairwork(page, play, settings);
        }
        // Any control that the player has put on its key comes first.
        let tools = Action::tell("tools", Message::Pause(Pause::Tools));
        if !level.tools.is_empty() {
            let is_free = Control::all().all(|control| settings.key(control) != 't');
            page.bind(if is_free { tools.key('t') } else { tools }.code(KeyCode::F(4)));
        }
        if play.mode == Mode::Sandbox {
            page.bind(
                Action::tell(if self.shows_specimens { "plants" } else { "machines" }, Message::Flip)
                    .code(KeyCode::Tab),
            );
            page.bind(Action::tell("supplies", Message::Supplies).code(KeyCode::F(5)).quiet());
            page.bind(order("clear the lawn", Order::Cheat(Cheat::Nuke)).code(KeyCode::F(6)).quiet());
        }
        if play.side == Side::Plants && level.swaps.is_none() {
            let is_live_here = view.suns.iter().any(|sun| sun.at == at && sun.is_live());
            let collect = if is_live_here {
                order("set off", Order::CollectSun(at))
            } else {
                order("sun", Order::CollectAllSun)
            };
            let collect = collect.code(key(Control::Collect));
            let lives_on_sun = matches!(level.seeds, Seeds::Choice(_) | Seeds::Given(_));
            page.bind(if lives_on_sun { collect } else { collect.quiet() });
            // The key acts at the cursor. A click on the hint takes the tool, for the next click to use.
            for (label, control, tool, at_once) in [
                ("dig", Control::Dig, Tool::Trowel, Order::Pluck(at)),
                ("feed", Control::Feed, Tool::Compost, Order::Feed(at)),
            ] {
                page.bind(order(label, at_once).code(key(control)).listed(Listing::Nowhere));
                page.bind(Action::tell(label, Message::Take(tool)).shown_as(keys::name(key(control))));
            }
        } else if level.swaps.is_some() {
            page.bind(order("collect", Order::CollectAllSun).code(key(Control::Collect)).quiet());
        }
        self.declare_common(page, play, settings);
    }

    /// What works on the lawn whether or not it is paused.
    pub(super) fn declare_common(&self, page: &mut Page<Message>, play: &Play, settings: &Settings) {
        let key = |control| keys::from_char(settings.key(control));
        let moves = [Control::Left, Control::Up, Control::Down, Control::Right];
        for ((arrow, _, way), control) in ARROWS.into_iter().zip(moves) {
            let (label, first) = if matches!(self.tool, Tool::Swap(_)) {
                ("swap", Listing::HintBar)
            } else {
                ("move", Listing::HelpOnly)
            };
            let listing = if control == Control::Left { first } else { Listing::Nowhere };
            page.bind(
                Action::tell(label, Message::Move(way))
                    .code(arrow)
                    .code(key(control))
                    .shown_as("←↑↓→")
                    .listed(listing),
            );
        }
        if play.mode == Mode::Sandbox {
            page.bind(
                Action::tell("turn the labels", Message::Turn(1))
                    .key(']')
                    .code(KeyCode::PageDown)
                    .shown_as("[ ]")
                    .quiet(),
            );
            page.bind(
                Action::tell("", Message::Turn(-1)).key('[').code(KeyCode::PageUp).listed(Listing::Nowhere),
            );
        }
        if !play.is_live() {
            Self::declare_speed(page, settings);
        }
        page.bind(Action::new("log", Intent::Open(Overlay::Log)).code(key(Control::Log)));
    }

    pub(super) fn declare_speed(page: &mut Page<Message>, settings: &Settings) {
        let key = |control| keys::from_char(settings.key(control));
        page.bind(Action::tell("faster", Message::Speed(1)).code(key(Control::Faster)).key('='));
        page.bind(Action::tell("slower", Message::Speed(-1)).code(key(Control::Slower)));
    }

    pub(super) fn take(&mut self, tool: Tool, app: &mut App) {
        let cards = app.play().map(|play| self.cards(play)).unwrap_or_default();
        self.tool = tool;
        if let Some(Card { goods: upgrade @ Goods::Upgrade { .. }, .. }) = self.held(&cards) {
            self.tool = Tool::Hand;
            app.run(upgrade.order(self.cursor).into());
        }
    }

    pub(super) fn step(&mut self, (dx, dy): (i32, i32), app: &mut App) {
        let Some(play) = app.play() else { return };
        let to = Pos::new(self.cursor.x + dx, self.cursor.y + dy);
        if !play.view().level.holds(to) {
            return;
        }
        self.aim_at(to);
        if self.is_paused(play) {
            return;
        }
        if matches!(self.tool, Tool::Swap(_)) {
            self.use_tool(app, false);
        } else if let Some(order) = safe_collection(play.view(), to).filter(|_| play.side == Side::Plants) {
            app.run(order.into());
        }
    }

    /// By keys a packet stays in hand for the next tile; by mouse it goes back, so that a stray click plants nothing.
    pub(super) fn use_tool(&mut self, app: &mut App, by_mouse: bool) {
        if self.tool == Tool::Marker {
            self.tool = Tool::Hand;
            return app.run(Coop::Mark(self.cursor).into());
        }
        let Some(play) = app.play() else { return };
        let Some(order) = self.use_here(play, &self.cards(play)).1 else {
            if play.view().level.swaps.is_some() {
                self.tool =
                    if self.tool == Tool::Swap(self.cursor) { Tool::Hand } else { Tool::Swap(self.cursor) };
            } else if !by_mouse {
                self.object(EMPTY_HAND);
            }
            return;
        };
        let (is_obeyed, held) = (play.check(order).is_ok(), play.view().cards.len());
        app.run(order.into());
        let is_used_up = app.play().is_some_and(|play| play.view().cards.len() < held);
        self.tool = match order {
            Order::CollectSeed(_) if is_obeyed => Tool::Card(held),
            Order::OpenParcel(_) => self.tool,
            Order::Swap(..) | Order::Feed(_) | Order::Pluck(_) => Tool::Hand,
            _ if is_obeyed && (by_mouse || is_used_up) => Tool::Hand,
            _ => self.tool,
        };
    }

    pub(super) fn turn_cards(&mut self, by: isize, app: &App) {
        let pages = app.play().map_or(1, |play| self.cards(play).len().div_ceil(HAND).max(1));
        self.first_card = (self.first_card / HAND + pages).saturating_add_signed(by) % pages * HAND;
        self.tool = Tool::Hand;
    }

    /// Sun, compost and no recharging, for trying things in the sandbox.
    pub(super) fn stock_up(app: &mut App) {
        let wanted = app.play().map_or(0, |play| MAX_COMPOST - play.view().compost);
        let compost = std::iter::repeat_n(Cheat::AddCompost, wanted.into());
        for cheat in compost.chain([Cheat::RemoveCooldown, Cheat::AddSun(SANDBOX_SUN)]) {
            app.run(Order::Cheat(cheat).into());
        }
    }
}
