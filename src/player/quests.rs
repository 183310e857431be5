//! The travel log: which quests a player has, how far along they are, and what they pay.

use serde::{Deserialize, Serialize};

use super::{Gain, LevelRecord, Player, tasks};
use crate::battle::{Battle, Event};
use crate::content::{
    Dice, Draw, FamilyId, LevelId, Named, PlantId, Priority, Prize, QuestDef, QuestId, QuestPage,
};

/// A quest as one player has it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub id: QuestId,
    pub n: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plant: Option<PlantId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<FamilyId>,
    pub progress: u32,
}

/// A quest as the travel log lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestRow {
    pub priority: Priority,
    pub text: String,
    pub progress: u32,
    pub goal: u32,
    pub reward: String,
    /// The sprite of what it pays.
    pub icon: &'static str,
}

impl QuestRow {
    pub fn is_done(&self) -> bool {
        self.progress >= self.goal
    }
}

impl Quest {
    fn amount(&self, def: &QuestDef) -> u32 {
        (i64::from(def.reward.base) + i64::from(self.n) * i64::from(def.reward.percent_of_n) / 100).max(0)
            as u32
    }

    fn row(&self, def: &QuestDef) -> QuestRow {
        let text = def.text.replace("{n}", &self.n.to_string()).replace(" 1 plants", " 1 plant");
        let text = text
            .replace("{plant}", self.plant.map_or("", Named::name))
            .replace("{family}", self.family.map_or("", Named::name));
        let (goal, amount) = (tasks::goal(def.task, self.n), self.amount(def));
        let (reward, icon) = match def.reward.prize {
            Prize::Coins => (Gain::Coins(amount).to_string(), "coin"),
            Prize::Gems => (Gain::Gems(amount).to_string(), "gem"),
            Prize::Packets => (format!("{amount} packets"), "packet"),
            Prize::Plant => ("a new plant".into(), "sprout"),
        };
        QuestRow { priority: def.priority, text, progress: self.progress.min(goal), goal, reward, icon }
    }
}

impl Player {
    /// A page's quests: those still to do first, each lot by priority.
    pub fn quest_page(&self, page: QuestPage) -> Vec<QuestRow> {
        let listed = self
            .quests
            .iter()
            .filter(|quest| quest.id.def().page == page)
            .map(|quest| quest.row(quest.id.def()));
        let story = LevelId::story().filter(|_| page == QuestPage::Story).map(|id| self.story_row(id));
        let mut rows: Vec<QuestRow> = listed.chain(story).collect();
        rows.sort_by_key(|row| (row.is_done(), row.priority));
        rows
    }

    /// A story quest is its level's first win, and pays that level's plants.
    fn story_row(&self, id: LevelId) -> QuestRow {
        let reward = &id.level().reward;
        let names: Vec<&str> = reward.plants.iter().map(|plant| plant.name()).collect();
        QuestRow {
            priority: Priority::Critical,
            text: format!("Win {}: {}", id.title(), id.level().name),
            progress: self.progress.is_won(id).into(),
            goal: 1,
            reward: if names.is_empty() { Gain::Coins(reward.coins).to_string() } else { names.join(", ") },
            icon: reward.plants.first().map_or("trophy", |plant| plant.sprite()),
        }
    }

    /// Replaces the daily quests, and adds any lasting ones that the player lacks.
    pub(super) fn draw_quests(&mut self, dice: &mut Dice) {
        self.quests.retain(|quest| quest.id.def().page != QuestPage::Daily);
        self.add_quests(dice, |_| true);
    }

    /// Adds the quests of some pages that the player lacks.
    pub(super) fn add_quests(&mut self, dice: &mut Dice, wanted: impl Fn(QuestPage) -> bool) {
        for id in QuestId::all().filter(|id| wanted(id.def().page)) {
            let def = id.def();
            let values = if def.page == QuestPage::Daily || def.n.is_empty() {
                vec![dice.pick(&def.n).unwrap_or(0)]
            } else {
                def.n.clone()
            };
            for n in values {
                if !self.quests.iter().any(|quest| quest.id == id && quest.n == n) {
                    self.quests.extend(self.draw_quest(id, n, dice));
                }
            }
        }
    }

    /// Adds the quests that were held back for want of a plant, now that it is owned.
    pub(super) fn offer_quests_for(&mut self, plant: PlantId) {
        let waiting =
            QuestId::all().filter(|id| matches!(id.def().draws, Some(Draw::Plant(named)) if named == plant));
        self.quests.extend(waiting.map(|id| Quest {
            id,
            n: id.def().n.first().copied().unwrap_or(0),
            plant: Some(plant),
            family: None,
            progress: 0,
        }));
    }

    fn draw_quest(&self, id: QuestId, n: u32, dice: &mut Dice) -> Option<Quest> {
        let can_kill = |plant: PlantId| plant.def().can_kill();
        let (plant, family) = match id.def().draws {
            None => (None, None),
            Some(Draw::Killer) => (Some(self.random_plant(dice, can_kill)?), None),
            Some(Draw::Plant(named)) => (Some(self.plants.owns(named).then_some(named)?), None),
            Some(Draw::KillerFamily) => (None, Some(self.random_plant(dice, can_kill)?.family())),
            Some(Draw::Family) => (None, Some(self.random_plant(dice, |_| true)?.family())),
        };
        Some(Quest { id, n, plant, family, progress: 0 })
    }

    /// Moves the quests on by an event. Pays those that it finishes, and gives each with what it paid.
    pub fn advance_quests(
        &mut self,
        event: &Event,
        battle: &Battle,
        record: &LevelRecord,
        dice: &mut Dice,
    ) -> Vec<(String, Gain)> {
        let mut finished = Vec::new();
        if !matches!(
            event,
            Event::MachineDied(_) | Event::SunCollected { .. } | Event::Planted { .. } | Event::Ended(_)
        ) {
            return finished;
        }
        for index in 0..self.quests.len() {
            let quest = &mut self.quests[index];
            let def = quest.id.def();
            if quest.progress >= tasks::goal(def.task, quest.n) {
                continue;
            }
            quest.progress = tasks::progress(def.task, quest, event, battle, record);
            if quest.progress < tasks::goal(def.task, quest.n) {
                continue;
            }
            let (text, amount) = (quest.row(def).text, quest.amount(def));
            let gain = match def.reward.prize {
                Prize::Coins => Some(Gain::Coins(amount)),
                Prize::Gems => Some(Gain::Gems(amount)),
                Prize::Packets => self.random_packets(amount, dice),
                Prize::Plant => self.random_new_plant(dice),
            };
            finished.extend(gain.map(|gain| (text, self.gain(gain))));
            self.progress.count_quest(def.page, battle.cheated());
        }
        finished
    }
}
