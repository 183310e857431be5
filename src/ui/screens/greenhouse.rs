//! The greenhouse: twenty pots on four shelves, behind glass.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::{App, time_left};
use crate::command::{Command, Greenhouse};
use crate::content::{Named, PlantId, Pos, Rgb, Sprite};
use crate::player::{POT_COLUMNS, POT_ROWS, Player, Pot};
use crate::ui::canvas::{BLACK, Brush, Canvas, WHITE};
use crate::ui::stage::Scenery;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{backdrop, header, plant_portrait, signboard};
use crate::ui::{Action, Page, Screen};

const GLASS: Rgb = Rgb::hex(0xa4dcd4);
const WOOD: Rgb = Rgb::hex(0x9c6c3c);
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

fn crop_sprite(plant: Option<PlantId>, size: i32) -> &'static Sprite {
    Sprite::get(plant.map_or("marigold", |plant| &plant.def().id), size)
}

fn paint_pot(canvas: &mut Canvas, pot: Pot, (x, y): (i32, i32), size: i32) {
    let clay = Sprite::get("pot", size);
    let soil = (x, y - clay.height + 1 + size / 8);
    match pot {
        Pot::Locked => {
            return canvas.stamp(
                clay,
                (x, y),
                Brush { fade: 72, tint: Some((BLACK, 85)), ..Brush::backdrop() },
            );
        }
        Pot::Empty => {}
        Pot::Growing { left, whole, .. } => {
            let thirds_left = (left.num_seconds() * 3 / (whole.num_seconds() + 1)) as usize;
            canvas.stamp(
                Sprite::posed("sprout", ["", "stage2", "stage1"][thirds_left.min(2)], size),
                soil,
                Brush::default(),
            );
        }
        Pot::Ready { plant } => {
            canvas.stamp(crop_sprite(plant, size), soil, Brush { halo: Some(WHITE), ..Brush::default() })
        }
    }
    canvas.stamp(clay, (x, y), Brush::default());
}

/// The garden outside, misted by the panes.
fn paint_glass(canvas: &mut Canvas, pane: i32, art: i32) {
    Scenery::of(None).bare().paint_land(canvas, canvas.height * 5 / 8, art);
    canvas.wash(0, 0, canvas.width, canvas.height, GLASS, 55);
    for x in (0..canvas.width).step_by(pane as usize) {
        canvas.wash(x, 0, 1, canvas.height, WHITE, 45);
        for y in (0..canvas.height).filter(|y| y % 18 < 6) {
            canvas.wash(x + 8 - y % 18, y + 2, 1, 1, WHITE, 22);
        }
    }
}

fn describe(pot: Pot) -> String {
    let name = |plant: Option<PlantId>| plant.map_or("marigold", Named::name);
    match pot {
        Pot::Locked => "Locked. The shop sells pots, and zombies drop them.".into(),
        Pot::Empty => "Empty. Sowing is free: a marigold for coins, or a plant for a boost.".into(),
        Pot::Growing { plant, left, .. } => {
            format!("A {} is growing.\n{} left.", name(plant), time_left(left))
        }
        Pot::Ready { plant } => format!("The {} is ready to harvest.", name(plant)),
    }
}

impl GreenhouseScreen {
    fn draw_side(page: &mut Page<Message>, area: Rect, focused: Option<Pot>, player: &Player) {
        let (theme, sign) = (page.theme, page.art_size() as u16 / 2 + 2);
        let mut inside = page.panel(area, "");
        if page.is_roomy() {
            let (picture, size) = (rows(inside, 0, sign + 3), page.art_size() * 4 / 3);
            backdrop(page, picture, Scenery::of(None).bare(), picture.height - 2);
            page.paint(picture, |canvas| {
                paint_pot(canvas, focused.unwrap_or(Pot::Empty), (canvas.width / 2, canvas.height - 1), size)
            });
            inside = rows(inside, picture.height + 1, u16::MAX);
        }
        let mut rest = page.paragraph(
            inside,
            &focused.map(describe).unwrap_or("Pots, plant food and seeds.".into()),
            ink(theme.text),
        );
        rest = rows(inside, (inside.height - rest.height + 1).max(6), inside.height.saturating_sub(sign + 7));
        page.text(rest, "Stored boosts", bold(theme.accent));
        let boosts: Vec<&str> = player.plants.boosts().iter().map(|plant| plant.name()).collect();
        let text = if boosts.is_empty() { "none yet".into() } else { boosts.join(", ") };
        let below = page.paragraph(rows(rest, 1, u16::MAX), &text, ink(theme.dim));
        for (index, &plant) in (0..below.width / 9 * u16::from(below.height >= 4)).zip(player.plants.boosts())
        {
            plant_portrait(page, columns(rows(below, 0, 4), index * 9, 8), plant, 8, Brush::default());
        }
        signboard(
            page,
            rows(inside, inside.height - sign, sign),
            "icon-shop",
            Action::run("Shop", Greenhouse::EnterShop.into()).key('s'),
        );
    }
}

impl Screen for GreenhouseScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let theme = page.theme;
        let area = header(page, "Greenhouse", app);
        let glass = columns(area, 0, area.width * 3 / 4);
        let (width, height) = (glass.width / POT_COLUMNS as u16, glass.height / POT_ROWS as u16);
        let shelves = Rect {
            y: glass.bottom() - height * POT_ROWS as u16,
            ..centred(glass, width * POT_COLUMNS as u16, u16::MAX)
        };
        let place = |at: Pos| {
            Rect::new(
                shelves.x + (at.x as u16 - 1) * width,
                shelves.y + (at.y as u16 - 1) * height,
                width,
                height,
            )
        };
        let size = Sprite::size_for(i32::from(height) * 3 / 2 + 1);
        let mut canvas = Canvas::new(glass, theme.background);
        if page.display.has_scenery() {
            paint_glass(&mut canvas, width.into(), page.art_size());
        }
        let next_to_open = player.greenhouse.pots().find(|(_, pot)| *pot == Pot::Locked).map(|(at, _)| at);
        // From the top, so that a tall plant stands in front of the shelf above it.
        for (at, pot) in player.greenhouse.pots() {
            let (cell, y) = (place(at), i32::from(place(at).bottom() - 1 - glass.y) * 2);
            if at.x == 1 {
                canvas.fill(0, y, canvas.width, 1, WOOD.mix(WHITE, 18));
                canvas.fill(0, y + 1, canvas.width, 1, WOOD.mix(BLACK, 18));
                canvas.wash(0, y + 2, canvas.width, 1, BLACK, 22);
            }
            let foot = (i32::from(cell.x - glass.x + width / 2), y);
            paint_pot(&mut canvas, pot, foot, size);
            if Some(at) == next_to_open {
                canvas.stamp(Sprite::get("padlock", size), foot, Brush::default());
            }
        }
        page.show(glass, &canvas);
        let mut focused = None;
        for (at, pot) in player.greenhouse.pots() {
            let run = |command: Greenhouse| Action::run("", Command::from(command));
            let (label, action) = match pot {
                Pot::Locked => ("locked".into(), run(Greenhouse::Plant(at))),
                Pot::Empty => ("sow".into(), run(Greenhouse::Plant(at))),
                Pot::Growing { left, .. } => (time_left(left), Action::tell("", Message::Confirm(Some(at)))),
                Pot::Ready { .. } => ("ready!".into(), run(Greenhouse::Collect(at))),
            };
            let has_focus = page.target(place(at), action);
            focused = has_focus.then_some(pot).or(focused);
            if has_focus || pot != Pot::Locked || !page.display.has_scenery() {
                page.name_strip(centred(last_row(place(at)), 8, 1), &label, pot == Pot::Locked, has_focus);
            }
        }
        Self::draw_side(page, columns(area, glass.width, u16::MAX), focused, player);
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
