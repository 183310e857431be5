//! The shop: a market stall, and the counter at which a purchase is confirmed.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::App;
use crate::battle::MAX_FOOD;
use crate::command::Shop;
use crate::content::{Named, PlantId, Rgb, Sprite};
use crate::player::{Item, Player, Price};
use crate::ui::canvas::{BLACK, Brush, Canvas};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, sentence};
use crate::ui::widgets::{Picker, PickerMessage, Tile, header};
use crate::ui::{Action, Page, Screen};

const AWNING: [Rgb; 2] = [Rgb::hex(0xd83830), Rgb::hex(0xf8ecd8)];
const PLANKS: Rgb = Rgb::hex(0x54381e);
const MOST_AT_ONCE: u32 = 99;

#[derive(Clone, Copy, Debug)]
pub struct Basket {
    item: Item,
    count: u32,
    /// For seeds of the player's choice.
    plant: Option<PlantId>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Hold(Option<Basket>),
    Buy(Basket),
    Picker(PickerMessage),
}

#[derive(Default)]
pub struct ShopScreen {
    basket: Option<Basket>,
    /// Open while a basket of seeds has no plant yet.
    picker: Option<Picker>,
}

fn draw_seed_rack(page: &mut Page<Message>, picker: &mut Picker, basket: Basket, player: &Player) {
    let (area, theme) = (page.area, page.theme);
    let inside = page.dialog("Seeds of which plant?", area.width - 4, area.height - 2);
    let tile = |plant| Tile {
        action: Action::tell("choose", Message::Hold(Some(Basket { plant: Some(plant), ..basket }))),
        is_dimmed: false,
        badge: Some((player.plants.packets(plant).to_string(), theme.text)),
    };
    let owned: Vec<PlantId> = player.plants.owned().collect();
    picker.draw(page, inside, (&owned, player), tile, Message::Picker);
    page.escape(Action::tell("cancel", Message::Hold(None)));
}

fn title(item: Item) -> &'static str {
    match item {
        Item::Pot => "Greenhouse pot",
        Item::PlantFood => "Plant food",
        Item::RandomSeeds => "Mystery seeds",
        Item::ChosenSeeds => "Seeds of your choice",
        Item::Coins => "Pile of coins",
        Item::Daily => "Today's offer",
    }
}

/// What the player has of it, or what it is today.
fn stock(item: Item, player: &Player) -> String {
    match (item, player.offer) {
        (Item::Pot, _) => format!("{} open", player.greenhouse.open()),
        (Item::PlantFood, _) => format!("{} of {MAX_FOOD} held", player.food),
        (Item::RandomSeeds, _) => "5 packets".into(),
        (Item::ChosenSeeds, _) => "10 packets".into(),
        (Item::Coins, _) => "500 coins".into(),
        (Item::Daily, Some(offer)) if !offer.is_bought => "20% off".into(),
        (Item::Daily, _) => "sold out".into(),
    }
}

fn draw_goods(page: &mut Page<Message>, area: Rect, item: Item, plant: Option<PlantId>) {
    let size = page.art_size();
    let names: &[&str] = match (item, plant) {
        (_, Some(plant)) => &[&plant.def().id],
        (Item::Pot, _) => &["pot"],
        (Item::PlantFood, _) => &["plant-food"],
        (Item::Coins, _) => &["coin-pile"],
        (Item::ChosenSeeds, _) => &["packet", "packet"],
        _ => &["packet"],
    };
    page.paint(area, |canvas| {
        let size = if names == ["pot"] || names == ["plant-food"] { size * 3 / 2 } else { size };
        for (index, name) in (0..).zip(names) {
            let shift = index * 4 - (names.len() as i32 - 1) * 2;
            canvas.stamp_centred(
                Sprite::get(name, size),
                (canvas.width / 2 + shift, canvas.height / 2 + shift / 2),
                Brush::default(),
            );
        }
    });
}

fn draw_price(page: &mut Page<Message>, area: Rect, price: Price, count: u32) {
    let theme = page.theme;
    match price {
        Price::Coins(coins) => page.text(area, &format!("¢ {}", coins * count), bold(theme.sun)),
        Price::Gems(gems) => page.text(area, &format!("◆ {}", gems * count), bold(theme.gem)),
    };
}

fn stall(area: Rect, awning: i32) -> Canvas {
    let mut canvas = Canvas::new(area, PLANKS);
    for y in (awning..canvas.height).step_by(5) {
        canvas.wash(0, y, canvas.width, 1, BLACK, 22);
    }
    canvas.wash(0, 0, canvas.width, awning + 2, BLACK, 35);
    for x in 0..canvas.width {
        let scallop = [2, 1, 0, 0, 0, 0, 1, 2][x as usize % 8];
        canvas.fill(x, 0, 1, awning - scallop, AWNING[x as usize / 8 % 2]);
    }
    canvas
}

fn draw_counter(page: &mut Page<Message>, basket: Basket, player: &Player) {
    let (theme, Basket { item, count, plant }, art) = (page.theme, basket, page.art_size() as u16);
    let inside = page.dialog(title(item), 64, (art / 2 + 1).max(7) + 5);
    let shown = if item == Item::Daily { player.offer.map(|offer| offer.plant) } else { plant };
    draw_goods(page, columns(rows(inside, 1, art / 2 + 1), 0, art + 4), item, shown);
    let text = columns(rows(inside, 1, u16::MAX), art + 6, u16::MAX);
    page.paragraph(rows(text, 0, 2), &format!("{}.", sentence(item.about())), ink(theme.text));
    let line = row(text, 3);
    page.text(line, "Count", ink(theme.dim));
    page.centre(columns(line, 12, 6), &count.to_string(), bold(theme.text));
    let steps = [("-", 7, count.saturating_sub(1), KeyCode::Left), ("+", 18, count + 1, KeyCode::Right)];
    for (sign, x, count, key) in steps {
        let changed = Message::Hold(Some(Basket { count: count.clamp(1, MOST_AT_ONCE), ..basket }));
        page.chip(columns(line, x, 5), Action::tell(sign, changed), false);
        page.bind(Action::tell(if sign == "+" { "more" } else { "fewer" }, changed).code(key));
    }
    if let Some(shown) = shown {
        page.text(
            row(text, 5),
            &format!("{shown}: you hold {} packets", player.plants.packets(shown)),
            ink(theme.dim),
        );
    }
    let total = page.text(row(text, 6), "Total  ", ink(theme.dim));
    draw_price(page, total, item.price(), count);
    let buy = Action::tell("Buy", Message::Buy(basket))
        .code(KeyCode::Enter)
        .unless(player.check_buy(item, count, plant).err());
    let actions = vec![buy, Action::tell("Cancel", Message::Hold(None)).code(KeyCode::Esc)];
    actions.iter().for_each(|action| page.bind(action.clone()));
    page.chips(last_row(inside), actions, Some(0));
}

impl Screen for ShopScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, art) = (page.theme, page.art_size() as u16);
        let area = header(page, "Shop", app);
        let canvas = if page.display.has_scenery() {
            stall(area, i32::from(art) * 2 / 3)
        } else {
            Canvas::new(area, theme.background)
        };
        page.show(area, &canvas);
        let (width, height) = (art * 2 + 8, art * 3 / 4 + 1);
        let shelves = centred(
            rows(area, art / 3 + 1, area.height - art / 3 - 2),
            (width + 2) * 3 - 2,
            height * 2 + art / 6,
        );
        for (index, item) in (0..).zip(Item::all()) {
            let card = columns(
                rows(shelves, index / 3 * (height + art / 6), height),
                index % 3 * (width + 2),
                width,
            );
            let (face, has_focus) = page.card(
                card,
                Action::tell(title(item), Message::Hold(Some(Basket { item, count: 1, plant: None }))),
            );
            draw_goods(
                page,
                columns(face, 0, art + 4),
                item,
                player.offer.map(|offer| offer.plant).filter(|_| item == Item::Daily),
            );
            let text = columns(rows(face, face.height / 2 - 1, 2), art + 5, u16::MAX);
            draw_price(page, text, item.price(), 1);
            page.text(row(text, 1), &stock(item, player), ink(theme.text));
            if has_focus {
                page.tag(last_row(area), &format!("{}.", sentence(item.about())), theme.text);
            }
        }
        match (self.basket, &mut self.picker) {
            (Some(basket), Some(picker)) => draw_seed_rack(page, picker, basket, player),
            (Some(basket), None) => draw_counter(page, basket, player),
            (None, _) => {}
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Hold(basket) => {
                let lacks_plant = basket.is_some_and(|it| it.item == Item::ChosenSeeds && it.plant.is_none());
                (self.basket, self.picker) = (basket, lacks_plant.then(|| Picker::new(true)));
            }
            Message::Picker(message) => self.picker.iter_mut().for_each(|picker| picker.update(message)),
            Message::Buy(Basket { item, count, plant }) => {
                self.basket = None;
                app.run(Shop::Buy { item: item.to_string(), count, plant }.into());
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.picker.as_mut().is_some_and(|picker| picker.input(event))
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }
}
