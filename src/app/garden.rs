//! The greenhouse and its shop.

use chrono::TimeDelta;

use super::{App, Reply};
use crate::command::{Greenhouse, Menu, Shop};
use crate::content::{Named, PlantId};
use crate::player::{Item, Pot};

/// In hours and minutes, rounded up.
pub fn time_left(left: TimeDelta) -> String {
    let minutes = (left.num_milliseconds() + 59_999) / 60_000;
    format!("{}h {:02}m", minutes / 60, minutes % 60)
}

fn crop(plant: Option<PlantId>) -> &'static str {
    plant.map_or("marigold", Named::name)
}

impl App {
    pub(super) fn greenhouse(&mut self, command: Greenhouse) -> Reply {
        match command {
            Greenhouse::EnterShop => self.open(Menu::Shop),
            Greenhouse::Show => {
                let lines = self.player.greenhouse.pots().map(|(at, pot)| match pot {
                    Pot::Locked => format!("{at}: locked"),
                    Pot::Empty => format!("{at}: empty"),
                    Pot::Growing { plant, left, .. } => {
                        format!("{at}: {}, growing, {} left", crop(plant), time_left(left))
                    }
                    Pot::Ready { plant } => format!("{at}: {}, ready", crop(plant)),
                });
                self.say_all(lines.collect::<Vec<_>>())
            }
            Greenhouse::Plant(at) => {
                let plant = self.player.sow(at, &mut self.luck)?;
                self.is_unsaved = true;
                self.say(format!("A {} is growing at {at}.", crop(plant)))
            }
            Greenhouse::Collect(at) => match self.edit().harvest(at)? {
                Some(gain) => self.say(format!("Harvested {gain}.")),
                None => self.say("That plant already has a stored boost, so the pot is only emptied."),
            },
            Greenhouse::Grow(at) => {
                let price = self.edit().hurry(at)?;
                self.say(format!("The pot at {at} is ready, for {price}."))
            }
        }
    }

    pub(super) fn shop(&mut self, command: Shop) -> Reply {
        match command {
            Shop::List => {
                self.say_all(Item::all().map(|item| format!("{item}: {}; {}", item.price(), item.about())))
            }
            Shop::Daily => self.say_all(self.player.offer.map(|offer| {
                let state = if offer.is_bought { "already bought" } else { "20% off 2000" };
                format!(
                    "Daily offer for {}: 10 {} packets for {} ({state}).",
                    offer.date,
                    offer.plant,
                    Item::Daily.price()
                )
            })),
            Shop::Buy { item, count, plant } => {
                let gains = self.player.buy(Item::parse(&item)?, count, plant, &mut self.luck)?;
                self.is_unsaved = true;
                self.say(format!(
                    "Bought {}.",
                    gains.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
                ))
            }
        }
    }
}
