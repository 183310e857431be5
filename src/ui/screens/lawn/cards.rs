//! The row of cards above the lawn: seed packets, zombies for sale, or upgrades.

use ratatui::layout::Rect;

use crate::battle::{Battle, Cheat, Order, Refusal, Side};
use crate::content::{Class, Dist, Named, PlantId, Pos, Seed, Time, ZombieId};
use crate::ui::canvas::{BLACK, Brush, color};
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, selected, sentence, width_of};
use crate::ui::widgets::{plant_portrait, zombie_portrait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    Seed(Seed),
    Zombie(ZombieId),
    /// A zombie for nothing, in the sandbox.
    Specimen(ZombieId),
    Upgrade {
        from: PlantId,
        to: PlantId,
    },
}

impl Goods {
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed(Seed { plant, .. }) | Self::Upgrade { to: plant, .. } => plant.name(),
            Self::Zombie(zombie) | Self::Specimen(zombie) => zombie.name(),
        }
    }

    /// The order that puts it on a tile.
    pub fn order(self, at: Pos) -> Order {
        match self {
            Self::Seed(seed) => Order::Plant { seed, at },
            Self::Zombie(zombie) => Order::PlaceZombie { zombie, at },
            Self::Specimen(zombie) => {
                Order::Cheat(Cheat::SpawnZombie { zombie, x: Dist::tiles(at.x), row: at.y })
            }
            Self::Upgrade { from, .. } => Order::Upgrade(from),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Card {
    pub goods: Goods,
    pub cost: Option<i32>,
    wait: Time,
    recharge: Time,
    is_boosted: bool,
    pub refusal: Option<Refusal>,
}

impl Card {
    fn free(goods: Goods) -> Self {
        Self { goods, cost: None, wait: Time::ZERO, recharge: Time::ZERO, is_boosted: false, refusal: None }
    }
}

pub fn cards(battle: &Battle, side: Side) -> Vec<Card> {
    if side == Side::Zombies {
        let offers = battle.offers().map(|offer| Card {
            cost: Some(offer.cost),
            wait: offer.wait,
            recharge: offer.recharge,
            refusal: battle.can_buy(&offer).err(),
            ..Card::free(Goods::Zombie(offer.zombie))
        });
        return offers.collect();
    }
    let packets = battle.packets().iter().map(|packet| Card {
        goods: Goods::Seed(packet.seed),
        cost: (!packet.one_use).then_some(packet.cost),
        wait: battle.wait_for(packet),
        recharge: packet.recharge,
        is_boosted: battle.is_boosted(packet.seed.plant),
        refusal: battle.can_use(packet).err(),
    });
    let upgrades = battle.upgrades().map(|(from, to, cost)| Card {
        cost: Some(cost),
        refusal: battle.check(side, Order::Upgrade(from)).err(),
        ..Card::free(Goods::Upgrade { from, to })
    });
    packets.chain(upgrades).collect()
}

/// Every zombie that the sandbox can call up.
pub fn specimens() -> Vec<Card> {
    let zombies = ZombieId::all().filter(|zombie| zombie.def().class != Class::Thing);
    zombies.map(|zombie| Card::free(Goods::Specimen(zombie))).collect()
}

/// A name for `width` cells: one too long loses its spaces and hyphens first, to keep more of its last word.
fn squeezed(name: &str, width: usize) -> String {
    if name.len() > width { name.split([' ', '-']).map(sentence).collect() } else { name.to_owned() }
}

/// Draws a card with its key. One with too few rows for a picture shows the name.
pub fn draw_card(surface: &mut Surface, area: Rect, card: &Card, key: usize, is_held: bool) {
    let theme = surface.theme;
    let is_ready = card.refusal.is_none();
    let face = if is_held {
        theme.selected
    } else if is_ready {
        theme.raised
    } else {
        theme.panel
    };
    surface.fill(area, face);
    let charged = |length: i32| length - length * card.wait.0 / card.recharge.0.max(1);
    let key_style = if is_held { selected(&theme) } else { bold(theme.text) };
    if area.height >= 4 && surface.display.has_pixels() {
        let size = i32::from(area.height) * 2;
        let picture = columns(area, 0, size as u16);
        let brush = if is_ready { Brush::default() } else { Brush::tinted(theme.panel, 55) };
        match card.goods {
            Goods::Seed(Seed { plant, .. }) => plant_portrait(surface, picture, plant, size, brush),
            Goods::Upgrade { from, to } => {
                plant_portrait(surface, picture, from, size, brush);
                surface.text(
                    columns(row(area, area.height / 2), picture.width + 1, 1),
                    "→",
                    bold(theme.text),
                );
                plant_portrait(surface, columns(area, picture.width + 3, picture.width), to, size, brush);
            }
            Goods::Zombie(zombie) | Goods::Specimen(zombie) => {
                zombie_portrait(surface, picture, zombie, size, brush)
            }
        }
        if card.wait.is_running() {
            surface.paint(area, |canvas| canvas.wash(0, 0, canvas.width, size - charged(size), BLACK, 45));
        }
        surface.right(area, &format!("{}{key}", if is_held { "▸" } else { "" }), key_style);
    } else {
        if card.wait.is_running() {
            surface.fill(columns(area, 0, charged(area.width.into()) as u16), theme.raised);
        }
        let style = if is_held { key_style } else { ink(if is_ready { theme.text } else { theme.dim }) };
        let name = match card.goods {
            Goods::Upgrade { from, to } => format!("{from}→{to}"),
            goods => squeezed(goods.name(), area.width.into()),
        };
        surface.text(area, &name, style);
        surface.text(last_row(area), &format!("{key}{}", if is_held { "◂" } else { "" }), key_style);
    }
    let (figure, colour) = match card.cost {
        _ if card.wait.is_running() => (format!("{}s", card.wait.whole_secs()), theme.dim),
        Some(cost) => (
            format!("{}{cost}", if area.height < 4 { "☼" } else { "" }),
            if is_ready { theme.sun } else { theme.bad },
        ),
        None => (String::new(), theme.sun),
    };
    let left = surface.right(last_row(area), &figure, bold(colour).bg(color(face)));
    let is_copy = matches!(card.goods, Goods::Seed(Seed { imitater: Some(_), .. }));
    if let Some(mark) = [(card.is_boosted, "★"), (is_copy, "=")].iter().find(|mark| mark.0) {
        let spot =
            if area.height >= 4 { row(area, 1) } else { columns(left, 0, left.width.max(width_of(mark.1))) };
        surface.right(spot, mark.1, bold(theme.good));
    }
}
