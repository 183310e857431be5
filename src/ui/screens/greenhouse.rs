//! The greenhouse: twenty pots on four shelves, behind glass.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::{App, time_left};
use crate::command::{Command, Greenhouse};
use crate::content::{Named, PlantId, Pos, Rgb, Sprite};
use crate::player::{POT_COLUMNS, POT_ROWS, Player, Pot};
use crate::ui::canvas::{BLACK, Brush, Canvas};
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{
    Dusk, back_past_the_map, exhibit, header_with, line_up, notice, paint_shelf, picture, spotlight, stake,
};
use crate::ui::{Action, Page, Screen};

const GLASS: Rgb = Rgb::hex(0x16343c);
const GLAZING_BAR: Rgb = Rgb::hex(0xc4cbdc);
/// Countdowns show minutes.
const REFRESH: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub enum Message {
    /// Asks before gems are spent on a pot, or stops asking.
    Confirm(Option<Pos>),
    Hurry(Pos),
}

#[derive(Default)]
pub struct GreenhouseScreen {
    confirming: Option<Pos>,
}

/// What stands in a pot.
fn crop(pot: Pot) -> Option<(&'static str, &'static str)> {
    match pot {
        Pot::Locked | Pot::Empty => None,
        Pot::Growing { left, whole, .. } => {
            let thirds_left = (left.num_seconds() * 3 / (whole.num_seconds() + 1)) as usize;
            Some(("sprout", ["", "stage2", "stage1"][thirds_left.min(2)]))
        }
        Pot::Ready { plant } => Some((plant.map_or("marigold", PlantId::sprite), "")),
    }
}

/// Stands a pot at the foot of `area`. Its crop may rise out of the top.
fn draw_pot(page: &mut Page<Message>, area: Rect, pot: Pot, is_lit: bool) {
    let size = page.art_size();
    if is_lit {
        spotlight(page, area);
    }
    if !page.display.has_pixels() {
        if pot != Pot::Locked {
            picture(page, area, "pot", size, Brush::default());
        }
        let above = rows(area, 0, area.height - 1);
        return crop(pot)
            .into_iter()
            .for_each(|(name, _)| picture(page, above, name, size, Brush::default()));
    }
    page.paint(Rect { y: area.y - 1, height: area.height + 1, ..area }, |canvas| {
        let (clay, (x, y)) = (Sprite::get("pot", size), (canvas.width / 2, canvas.height));
        if let Some((name, pose)) = crop(pot) {
            canvas.stamp(Sprite::posed(name, pose, size), (x, y - clay.height + size / 8), Brush::default());
        }
        let ghost = Brush { fade: 60, tint: Some((BLACK, 90)), ..Brush::backdrop() };
        canvas.stamp(clay, (x, y), if pot == Pot::Locked { ghost } else { Brush::default() });
    });
}

/// A pitched glass house over the first `width` columns of the evening.
fn paint_house(canvas: &mut Canvas, width: i32, pane: i32) {
    let roof = |x: i32| (x * 2 + 1 - width).abs() * canvas.height / (width * 8);
    for (x, top) in (0..width).map(|x| (x, roof(x))).collect::<Vec<_>>() {
        canvas.wash(x, top, 1, canvas.height, GLASS, 62);
        canvas.wash(x, top, 1, 1, GLAZING_BAR, 80);
        if x % pane == 0 || x == width - 1 {
            canvas.wash(x, top, 1, canvas.height, GLAZING_BAR, if x % (width - 1) == 0 { 60 } else { 14 });
        }
    }
}

fn describe(pot: Pot) -> String {
    let name = |plant: Option<PlantId>| plant.map_or("marigold", Named::name);
    match pot {
        Pot::Locked => "Locked. The shop sells pots, and machines drop them.".into(),
        Pot::Empty => "Empty. Sowing is free: a marigold for coins, or a plant for a boost.".into(),
        Pot::Growing { plant, left, .. } => {
            format!("A {} is growing.\n{} left.", name(plant), time_left(left))
        }
        Pot::Ready { plant } => format!("The {} is ready to harvest.", name(plant)),
    }
}

fn draw_side(page: &mut Page<Message>, area: Rect, focused: Option<Pot>, player: &Player) {
    let (art, boosts) = (page.art_size() as u16, player.plants.boosts());
    let sheet = columns(rows(area, art / 8, (area.height - art - art / 8).min(13)), 1, area.width - 2);
    notice(page, sheet, "On the bench", |page, inside| {
        let (theme, about) = (page.theme, focused.map(describe));
        page.paragraph(inside, &about.unwrap_or("Pots, compost and seeds.".into()), ink(theme.text));
        let rest = rows(inside, 6, u16::MAX);
        page.text(rest, "Stored boosts", bold(theme.accent));
        let names: Vec<&str> = boosts.iter().map(|plant| plant.name()).collect();
        let text = if names.is_empty() { "none yet".into() } else { names.join(", ") };
        page.paragraph(rows(rest, 1, u16::MAX), &text, ink(theme.dim));
    });
    let between = rows(area, sheet.bottom() - area.y, area.height - art - (sheet.bottom() - area.y));
    if between.height >= art / 2 {
        line_up(page, between, boosts.iter().map(|plant| plant.sprite()));
    }
    let shop = Action::run("Shop", Greenhouse::EnterShop.into()).key('s');
    exhibit(page, rows(area, area.height - art + 1, art - 1), ("icon-shop", art.into()), shop);
}

impl Screen for GreenhouseScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, area) = (page.theme, header_with(page, "Greenhouse", app, back_past_the_map(app)));
        let (width, height) = (area.width * 7 / 10 / POT_COLUMNS as u16, (area.height - 2) / POT_ROWS as u16);
        let staging = rows(
            columns(area, 0, width * POT_COLUMNS as u16 + 1),
            area.height - height * POT_ROWS as u16,
            u16::MAX,
        );
        let place = |at: Pos| {
            columns(
                rows(staging, (at.y as u16 - 1) * height, height),
                (at.x as u16 - 1) * width + 1,
                width - 1,
            )
        };
        Dusk::meadow(area.height * 3 / 5).draw_with(page, area, |canvas| {
            paint_house(canvas, staging.width.into(), width.into());
            for shelf in 1..=POT_ROWS {
                let y = i32::from(place(Pos::new(1, shelf)).bottom() - 1 - area.y) * 2;
                paint_shelf(canvas, 1, y, i32::from(staging.width) - 2);
            }
        });
        let next_to_open = player.greenhouse.pots().find(|(_, pot)| *pot == Pot::Locked).map(|(at, _)| at);
        let mut focused = None;
        for (at, pot) in player.greenhouse.pots() {
            let run = |command: Greenhouse| Action::run("", Command::from(command));
            let (label, action) = match pot {
                Pot::Locked => ("locked".into(), run(Greenhouse::Plant(at))),
                Pot::Empty => ("sow".into(), run(Greenhouse::Plant(at))),
                Pot::Growing { left, .. } => (time_left(left), Action::tell("", Message::Confirm(Some(at)))),
                Pot::Ready { .. } => ("ready".into(), run(Greenhouse::Collect(at))),
            };
            let has_focus = page.target(place(at), action);
            focused = has_focus.then_some(pot).or(focused);
            draw_pot(page, rows(place(at), 0, height - 1), pot, has_focus);
            if has_focus || pot != Pot::Locked || Some(at) == next_to_open || !page.display.has_scenery() {
                stake(page, last_row(place(at)), ("", &label), pot == Pot::Locked, has_focus);
            }
        }
        draw_side(page, columns(area, staging.width, u16::MAX), focused, player);
        let asked = player.greenhouse.pots().find(|(at, _)| Some(*at) == self.confirming);
        if let Some((at, pot, price)) = asked.and_then(|(at, pot)| Some((at, pot, pot.price_to_finish()?))) {
            let inside = page.dialog("Finish it now?", 56, 6);
            page.centre(row(inside, 1), &describe(pot).replace('\n', " "), ink(theme.text));
            let pay = Action::tell(format!("Pay {price}"), Message::Hurry(at))
                .unless(player.wallet.after(price, 1).err());
            page.buttons(
                last_row(inside),
                vec![pay, Action::tell("Wait", Message::Confirm(None)).code(KeyCode::Esc)],
            );
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        self.confirming = None;
        match message {
            Message::Confirm(at) => self.confirming = at,
            Message::Hurry(at) => app.run(Greenhouse::Grow(at).into()),
        }
    }

    fn next_frame(&self, _: bool, app: &App) -> Option<Duration> {
        app.player()?.greenhouse.pots().any(|(_, pot)| matches!(pot, Pot::Growing { .. })).then_some(REFRESH)
    }
}
