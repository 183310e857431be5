//! The shop's goods and the daily offer.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Denied, Gain, Player, Price};
use crate::battle::MAX_COMPOST;
use crate::content::names::named_enum;
use crate::content::{Dice, PlantId};

const RANDOM_PACKETS: u32 = 5;
const CHOSEN_PACKETS: u32 = 10;
const COIN_BAG: u32 = 500;

// Each also answers to its place in the shop's list.
named_enum!(Item, "item" {
    Pot = "pot" | "1", Compost = "plant-food" | "compost" | "2", RandomSeeds = "random-seeds" | "3",
    ChosenSeeds = "chosen-seeds" | "4", Coins = "coins" | "5", Daily = "daily" | "6",
});

impl Item {
    pub fn price(self) -> Price {
        match self {
            Self::Pot => Price::Coins(2000),
            Self::Compost => Price::Gems(3),
            Self::RandomSeeds => Price::Coins(1000),
            Self::ChosenSeeds | Self::Coins => Price::Gems(5),
            Self::Daily => Price::Coins(1600),
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Pot => "one more greenhouse pot, up to 20",
            Self::Compost => "a plant food for the start of the next level, up to 3",
            Self::RandomSeeds => "5 packets of a random plant that you own",
            Self::ChosenSeeds => "10 packets of a plant that you own and choose",
            Self::Coins => "500 coins",
            Self::Daily => "10 packets of today's plant, 20% off 2000, once a day",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyOffer {
    pub date: NaiveDate,
    pub plant: PlantId,
    pub is_bought: bool,
}

impl Player {
    pub(super) fn draw_offer(&mut self, dice: &mut Dice) {
        self.offer = self.random_plant(dice, |_| true).map(|plant| DailyOffer {
            date: self.today(),
            plant,
            is_bought: false,
        });
    }

    /// Whether a purchase can be made whole.
    pub fn check_buy(&self, item: Item, count: u32, plant: Option<PlantId>) -> Result<(), Denied> {
        let (pots, food) = (self.greenhouse.locked_pots(), MAX_COMPOST - self.compost);
        match (item, plant) {
            (Item::ChosenSeeds, _) => self.plants.level(plant.ok_or(Denied::NeedsPlant)?).map(drop),
            (_, Some(_)) => Err(Denied::TakesNoPlant),
            (Item::Pot, _) if count as usize > pots => Err(Denied::PotCap(pots)),
            (Item::Compost, _) if count > food.into() => Err(Denied::CompostCap(food)),
            (Item::Daily, _) if count > 1 || self.offer.is_none_or(|offer| offer.is_bought) => {
                Err(Denied::DailyCap)
            }
            (Item::Coins, _) => self.wallet.has_room_for(Price::Coins(count.saturating_mul(COIN_BAG))),
            _ => Ok(()),
        }?;
        self.wallet.after(item.price(), count).map(drop)
    }

    pub fn buy(
        &mut self,
        item: Item,
        count: u32,
        plant: Option<PlantId>,
        dice: &mut Dice,
    ) -> Result<Vec<Gain>, Denied> {
        self.check_buy(item, count, plant)?;
        self.wallet = self.wallet.after(item.price(), count)?;
        let gains: Vec<Gain> = match item {
            Item::Pot => vec![Gain::Pots(count as usize)],
            Item::Compost => vec![Gain::Compost(count as u8)],
            Item::Coins => vec![Gain::Coins(count * COIN_BAG)],
            Item::ChosenSeeds => {
                Vec::from_iter(plant.map(|plant| Gain::Packets(plant, count.saturating_mul(CHOSEN_PACKETS))))
            }
            Item::Daily => Vec::from_iter(self.offer.as_mut().map(|offer| {
                offer.is_bought = true;
                Gain::Packets(offer.plant, CHOSEN_PACKETS)
            })),
            Item::RandomSeeds => {
                let mut drawn = BTreeMap::new();
                for plant in (0..count).filter_map(|_| self.random_plant(dice, |_| true)) {
                    *drawn.entry(plant).or_default() += RANDOM_PACKETS;
                }
                drawn.into_iter().map(|(plant, packets)| Gain::Packets(plant, packets)).collect()
            }
        };
        Ok(gains.into_iter().map(|gain| self.gain(gain)).collect())
    }
}
