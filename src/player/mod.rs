//! All that a player has and has done. It reads no clock or file: the time and chance are passed in. It uses `battle`,
//! `content`, `matches` and `year`.

mod account;
mod arcade;
mod greenhouse;
mod news;
mod plants;
mod progress;
mod quests;
mod ranking;
mod record;
mod scoring;
mod settings;
mod shop;
mod suspended;
mod tasks;
mod trays;
mod wallet;
mod year;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

pub use account::*;
pub use arcade::{ArcadeRecord, Best, Run};
pub use greenhouse::{Greenhouse, POT_COLUMNS, POT_ROWS, Pot};
pub use news::{News, Topic};
pub use plants::{PLANT_PRICE, Plants, upgrade_price};
pub use progress::Progress;
pub use quests::{Quest, QuestRow};
pub use ranking::{Column, DAILY_PRIZES, Standing};
pub use record::LevelRecord;
pub use scoring::{Pattern, Scoring};
pub use settings::{ColorDepth, Control, Setting, Settings};
pub use shop::{DailyOffer, Item};
pub use suspended::{Slot, Suspended};
pub use trays::{SeedOrder, Tray, Trays};
pub use wallet::{Gain, Price, Wallet};
pub use year::Year;

use crate::content::{Class, Dice, MachineId, PlantId, Pos, QuestPage, Unknown};

/// The system clock, in the player's time zone.
pub type Now = DateTime<FixedOffset>;

/// Why something was refused. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denied {
    #[error("not enough coins: that costs {cost} and you have {have}.")]
    Coins { cost: u64, have: u32 },
    #[error("not enough gems: that costs {cost} and you have {have}.")]
    Gems { cost: u64, have: u32 },
    #[error("your wallet cannot hold more than {} of those.", wallet::MOST)]
    WalletFull,
    #[error("not enough seed packets: {plant} needs {needed} and you have {have}.")]
    Packets { plant: PlantId, needed: u32, have: u32 },
    #[error("{0} is locked: you do not own it yet.")]
    NotOwned(PlantId),
    #[error("you already own {0}.")]
    AlreadyOwned(PlantId),
    #[error("{0} is found only in a mini-game.")]
    NotCollectable(PlantId),
    #[error("{0} is already at its highest level.")]
    TopLevel(PlantId),
    #[error("there is no pot at {0}: x is from 1 to {POT_COLUMNS} and y from 1 to {POT_ROWS}.")]
    NoSuchPot(Pos),
    #[error("the pot at {0} is locked; the shop sells more.")]
    PotLocked(Pos),
    #[error("the pot at {0} is already planted.")]
    PotTaken(Pos),
    #[error("the pot at {0} is empty.")]
    PotEmpty(Pos),
    #[error("the pot at {0} is not ready yet.")]
    PotNotReady(Pos),
    #[error("the pot at {0} is ready: collect it.")]
    PotReady(Pos),
    #[error("the greenhouse has room for only {0} more pots.")]
    PotCap(usize),
    #[error("you can hold only {0} more plant food.")]
    CompostCap(u8),
    #[error("the daily offer can be bought only once a day.")]
    DailyCap,
    #[error("name the plant with -t.")]
    NeedsPlant,
    #[error("only chosen-seeds takes a plant.")]
    TakesNoPlant,
    #[error("no choice called {0} is kept.")]
    NoSuchTray(String),
    #[error("a name must be 1 to {} characters, none a control character.", trays::MAX_TRAY_NAME)]
    BadTrayName,
    #[error("the other kept choice has that name.")]
    TrayNameTaken,
    #[error("two choices are kept already: add -s 1 or -s 2 to replace one.")]
    TraysFull,
    #[error("{setting} must be {expected}.")]
    BadSetting { setting: &'static str, expected: &'static str },
    #[error("that key is already used for {0}.")]
    KeyClash(&'static str),
    #[error(transparent)]
    Unknown(#[from] Unknown),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    /// A guest has none.
    pub account: Option<Account>,
    pub avatar: Option<PlantId>,
    pub wallet: Wallet,
    pub plants: Plants,
    pub machines_met: BTreeSet<MachineId>,
    pub progress: Progress,
    /// Bought for the start of the next level.
    pub compost: u8,
    pub last_choice: Vec<PlantId>,
    #[serde(skip_serializing_if = "Trays::is_empty")]
    pub trays: Trays,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed_order: Option<SeedOrder>,
    pub greenhouse: Greenhouse,
    pub offer: Option<DailyOffer>,
    quests: Vec<Quest>,
    pub news: News,
    pub settings: Settings,
    pub arcade: ArcadeRecord,
    /// Accounts whose messages and challenges are refused, with the names that they had when blocked.
    pub blocked: BTreeMap<AccountId, String>,
    /// The latest date seen. It never goes back, so no day's rewards come twice.
    today: Option<NaiveDate>,
    /// Oldest first. The store keeps each in a file of its own.
    #[serde(skip)]
    pub suspended: Vec<Arc<Suspended>>,
    /// And this in another.
    #[serde(skip)]
    pub year: Option<Arc<Year>>,
}

impl Player {
    /// The name shown in the game.
    pub fn name(&self) -> &str {
        self.account.as_ref().map_or("Guest", |account| &account.nickname)
    }

    /// A copy of this player under another account.
    pub fn with_account(&self, account: Account) -> Self {
        Self { account: Some(account), ..self.clone() }
    }

    pub fn today(&self) -> NaiveDate {
        self.today.unwrap_or_default()
    }

    /// Brings in the time: a new day's offer and quests, and a clock that was set back.
    pub fn see_time(&mut self, now: Now, dice: &mut Dice) {
        self.greenhouse.see_time(now);
        if self.today < Some(now.date_naive()) {
            self.today = Some(now.date_naive());
            self.draw_offer(dice);
            self.draw_quests(dice);
        }
    }

    /// Draws what a save from another version or another pack may lack: lasting quests, and the day's offer.
    pub fn fill_gaps(&mut self, dice: &mut Dice) {
        self.add_quests(dice, |page| page != QuestPage::Daily);
        if self.offer.is_none() {
            self.draw_offer(dice);
        }
    }

    /// Says whether the machine is new to the collection.
    pub fn meet(&mut self, machine: MachineId) -> bool {
        let is_new = machine.def().class == Class::Common && self.machines_met.insert(machine);
        if is_new {
            self.news.add(Topic::Machine(machine));
        }
        is_new
    }

    /// Whether a player read from a file is one that the rules can go on with.
    pub fn is_sound(&self) -> bool {
        self.account.as_ref().is_none_or(Account::is_sound)
            && self.wallet.is_sound()
            && self.plants.is_sound()
            && self.greenhouse.is_sound()
            && self.blocked.values().all(|name| Username::new(name).is_ok())
            && self.trays.is_sound()
            && self.settings.is_sound()
            && self.compost <= crate::battle::MAX_COMPOST
    }
}
