//! The shop: the trading hut, and the counter at which a purchase is confirmed.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::App;
use crate::battle::MAX_COMPOST;
use crate::command::Shop;
use crate::content::{Named, PlantId, Sprite};
use crate::player::{Item, Player, Price};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, sentence};
use crate::ui::voice::reworded;
use crate::ui::widgets::{
    LAMPLIGHT, Picker, PickerMessage, Tile, back_past_the_map, caption, exhibit, header_with, on_paper,
    paint_shelf, picture, plate, shed_wall,
};
use crate::ui::{Action, Page, Screen};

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
    let inside = page.dialog("Seeds of which plant?", area.width, area.height - 2);
    let tile = |plant| Tile {
        action: Some(Action::tell("choose", Message::Hold(Some(Basket { plant: Some(plant), ..basket })))),
        is_unknown: false,
        is_dimmed: false,
        badge: Some((player.plants.packets(plant).to_string(), theme.text)),
    };
    let owned = player.sorted_seeds(player.plants.owned());
    picker.draw(page, inside, (&owned, player), tile, Message::Picker);
    page.escape(Action::tell("cancel", Message::Hold(None)));
}

fn title(item: Item) -> &'static str {
    match item {
        Item::Pot => "Greenhouse pot",
        Item::Compost => "Compost",
        Item::RandomSeeds => "Lucky dip",
        Item::ChosenSeeds => "Seeds to order",
        Item::Coins => "Bag of change",
        Item::Daily => "Today's offer",
    }
}

/// What the player has of it, or what it is today.
fn stock(item: Item, player: &Player) -> String {
    match (item, player.offer) {
        (Item::Pot, _) => format!("{} open", player.greenhouse.open()),
        (Item::Compost, _) => format!("{}/{MAX_COMPOST} held", player.compost),
        (Item::RandomSeeds, _) => "5 packets".into(),
        (Item::ChosenSeeds, _) => "10 packets".into(),
        (Item::Coins, _) => "500 coins".into(),
        (Item::Daily, Some(offer)) if !offer.is_bought => "20% off".into(),
        (Item::Daily, _) => "sold out".into(),
    }
}

/// The sprite of an item, or of the plant that its packets are for.
fn goods(item: Item, plant: Option<PlantId>, player: &Player) -> &'static str {
    match item {
        Item::Pot => "pot",
        Item::Compost => "compost",
        Item::RandomSeeds => "lucky-dip",
        Item::ChosenSeeds => plant.map_or("seed-rack", PlantId::sprite),
        Item::Coins => "purse",
        Item::Daily => player.offer.map_or("packet", |offer| offer.plant.sprite()),
    }
}

fn about(item: Item) -> String {
    format!("{}.", sentence(&reworded(item.about()).replace("a compost", "compost")))
}

/// Gives the rest of the row.
fn draw_price(page: &mut Page<Message>, area: Rect, price: Price, count: u32) -> Rect {
    let theme = page.theme;
    match price {
        Price::Coins(coins) => page.text(area, &format!("¢ {}", coins * count), bold(theme.sun)),
        Price::Gems(gems) => page.text(area, &format!("◆ {}", gems * count), bold(theme.gem)),
    }
}

/// The goods on two shelves, and the goose that keeps the till. Gives the item that has the focus.
fn draw_hut(page: &mut Page<Message>, hut: Rect, player: &Player) -> Option<Item> {
    let art = page.art_size() as u16;
    let (width, height) = ((hut.width * 3 / 4 / 3).min(art * 3), (hut.height / 2).min(art + 2));
    let shelves = Rect { x: hut.x + 1, ..centred(hut, width * 3, height * 2) };
    let till = columns(hut, shelves.width + 2, u16::MAX);
    let (place, counter) = (
        |index: u16| columns(rows(shelves, index / 3 * height, height), index % 3 * width, width),
        shelves.bottom() - 3,
    );
    shed_wall(page, hut, |canvas| {
        let (x, lamp) = (i32::from(till.x + till.width / 2), Sprite::get("lamp", art.into()));
        for y in lamp.height..i32::from(counter - hut.y) * 2 {
            let spread = (2 + (y - lamp.height) / 2).min(i32::from(till.width) / 2);
            canvas.wash(x - spread, y, spread * 2 + 1, 1, LAMPLIGHT, 14);
        }
        canvas.stamp(lamp, (x, lamp.height), Brush::default());
        paint_shelf(canvas, 1, i32::from(counter - height - hut.y) * 2, shelves.width.into());
        paint_shelf(canvas, 0, i32::from(counter - hut.y) * 2, canvas.width);
    });
    picture(page, rows(till, 0, counter - hut.y), "goose", i32::from(art) * 2, Brush::default());
    let sign = centred(row(till, counter - hut.y + 1), 13, 1);
    on_paper(page, sign, |page| {
        let style = ink(page.theme.text);
        page.centre(sign, "No credit.", style)
    });
    let mut focused = None;
    for (index, item) in (0..).zip(Item::all()) {
        let hold = Action::tell(title(item), Message::Hold(Some(Basket { item, count: 1, plant: None })));
        let ticket = centred(row(place(index), height - 2), 18, 1);
        page.hotspot(ticket, hold.clone());
        if exhibit(
            page,
            rows(place(index), 1, height - 3),
            (goods(item, None, player), i32::from(art) * 3 / 2),
            hold,
        ) {
            focused = Some(item);
        }
        on_paper(page, ticket, |page| {
            let (style, rest) =
                (ink(page.theme.dim), draw_price(page, columns(ticket, 1, 16), item.price(), 1));
            page.right(rest, &stock(item, player), style);
        });
    }
    focused
}

fn draw_counter(page: &mut Page<Message>, basket: Basket, player: &Player) {
    let (theme, Basket { item, count, plant }) = (page.theme, basket);
    let inside = page.dialog(title(item), 68, 12);
    let shown = if item == Item::Daily { player.offer.map(|offer| offer.plant) } else { plant };
    plate(page, columns(rows(inside, 1, 7), 0, 18), goods(item, plant, player), 12, false);
    let text = columns(rows(inside, 1, u16::MAX), 20, u16::MAX);
    page.paragraph(rows(text, 0, 2), &about(item), ink(theme.text));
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
        let area = header_with(page, "Shop", app, back_past_the_map(app));
        let focused = draw_hut(page, rows(area, 0, area.height - 1), player);
        caption(page, last_row(area), &focused.map(about).unwrap_or_default());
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
