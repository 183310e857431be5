//! What an account holds of a pack that is not in play. It is taken out as the account is read, so that the rest
//! of the game never meets it, is saved beside the account, and is put back when its keys are known again.

use serde::{Deserialize, Serialize};

use crate::content::yaml::{Mapping, Value};
use crate::content::{FamilyId, LevelId, MachineId, Named, PlantId, QuestId, QuestPage, names};

/// How a part of an account holds its items, and so what happens when one comes back.
#[derive(Clone, Copy)]
enum Holder {
    /// By key.
    Map,
    /// In order, and each once.
    List,
    /// The same, but one that was drawn again meanwhile stands.
    Quests,
    /// Each in a place of its own, or else any that is empty.
    Pots,
    /// Only one, so that a later choice stands.
    Single,
}

/// Whether a key, or the item that has it under a dotted path, is one that the pack lacks.
type Lack = (&'static str, fn(&str) -> bool);

/// A key is known only as it is stored, since one pack's key may be another name for something else.
fn lacks<T: Named>(key: &str) -> bool {
    names::is_key(key) && !T::all().any(|it| it.name() == key || it.aliases().any(|alias| alias == key))
}

const PLANT: &[Lack] = &[("", lacks::<PlantId>)];
const LEVEL: &[Lack] = &[("", lacks::<LevelId>)];
const OF_PLANT: &[Lack] = &[("plant", lacks::<PlantId>)];
const QUEST: &[Lack] =
    &[("id", lacks::<QuestId>), ("plant", lacks::<PlantId>), ("family", lacks::<FamilyId>)];
const NEWS: &[Lack] = &[
    ("topic.plant", lacks::<PlantId>),
    ("topic.machine", lacks::<MachineId>),
    ("topic.level", lacks::<LevelId>),
];

/// Every part of an account that names something of a pack.
const PARTS: [(&str, Holder, &[Lack]); 16] = [
    ("avatar", Holder::Single, PLANT),
    ("plants.levels", Holder::Map, PLANT),
    ("plants.packets", Holder::Map, PLANT),
    ("plants.boosts", Holder::List, PLANT),
    ("plants.favourites", Holder::List, PLANT),
    ("machines_met", Holder::List, &[("", lacks::<MachineId>)]),
    ("progress.won", Holder::List, LEVEL),
    ("progress.leaves", Holder::Map, LEVEL),
    ("progress.unranked", Holder::List, LEVEL),
    ("last_choice", Holder::List, PLANT),
    ("trays.first.plants", Holder::List, PLANT),
    ("trays.second.plants", Holder::List, PLANT),
    ("greenhouse.pots", Holder::Pots, OF_PLANT),
    ("offer", Holder::Single, OF_PLANT),
    ("quests", Holder::Quests, QUEST),
    ("news", Holder::List, NEWS),
];

fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('.').filter(|step| !step.is_empty())
}

fn is_foreign(item: &Value, lacks: &[Lack]) -> bool {
    let key_at = |path| steps(path).try_fold(item, |value, step| value.get(step))?.as_str();
    lacks.iter().any(|(path, lacks)| key_at(path).is_some_and(lacks))
}

fn part_of<'a>(player: &'a mut Value, path: &str) -> Option<&'a mut Value> {
    steps(path).try_fold(player, |value, step| value.get_mut(step))
}

fn is_same_quest(a: &Value, b: &Value) -> bool {
    let is_daily = || {
        a["id"]
            .as_str()
            .and_then(|id| QuestId::parse(id).ok())
            .is_some_and(|id| id.def().page == QuestPage::Daily)
    };
    a["id"] == b["id"] && (a["n"] == b["n"] || is_daily())
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shelved {
    /// The part of the account, and where in it the item was: a key or an index.
    from: String,
    at: Value,
    item: Value,
}

impl Shelved {
    /// Says whether the shelf is done with it.
    fn put_back(&self, player: &mut Value) -> bool {
        let Some(&(_, holder, lacks)) = PARTS.iter().find(|part| part.0 == self.from) else { return false };
        if is_foreign(if matches!(holder, Holder::Map) { &self.at } else { &self.item }, lacks) {
            return false;
        }
        let (item, index) = (self.item.clone(), self.at.as_u64().unwrap_or(0) as usize);
        match (holder, part_of(player, &self.from)) {
            (Holder::Map, Some(Value::Mapping(map))) => _ = map.entry(self.at.clone()).or_insert(item),
            (Holder::Quests, Some(Value::Sequence(list)))
                if list.iter().any(|it| is_same_quest(it, &item)) => {}
            (Holder::List | Holder::Quests, Some(Value::Sequence(list))) => {
                list.insert(index.min(list.len()), item)
            }
            (Holder::Pots, Some(Value::Sequence(pots))) => {
                let is_empty = |&pot: &usize| pots.get(pot).is_some_and(Value::is_null);
                let Some(pot) = [index].into_iter().chain(0..pots.len()).find(is_empty) else { return false };
                pots[pot] = item;
            }
            (Holder::Single, Some(place @ Value::Null)) => *place = item,
            (Holder::Single, Some(_)) => {}
            _ => return false,
        }
        true
    }
}

/// Takes what is foreign out of a part, and gives each item with where it was.
fn take_from(part: &mut Value, holder: Holder, lacks: &[Lack]) -> Vec<(Value, Value)> {
    let is_foreign = |item: &Value| is_foreign(item, lacks);
    match (holder, part) {
        (Holder::Single, item) => {
            Vec::from_iter(is_foreign(item).then(|| (Value::Null, std::mem::take(item))))
        }
        (Holder::Map, Value::Mapping(map)) => {
            let (taken, left): (Vec<_>, _) =
                std::mem::take(map).into_iter().partition(|(key, _)| is_foreign(key));
            *map = Mapping::from_iter(left);
            taken
        }
        (_, Value::Sequence(list)) => {
            let foreign = list.iter_mut().enumerate().filter(|(_, item)| is_foreign(item));
            let taken: Vec<_> = foreign.map(|(index, item)| (index.into(), std::mem::take(item))).collect();
            if !taken.is_empty() && !matches!(holder, Holder::Pots) {
                list.retain(|item| !item.is_null());
            }
            taken
        }
        _ => Vec::new(),
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Shelf(Vec<Shelved>);

impl Shelf {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Leaves a stored player with all that the current pack knows and nothing else. Says whether anything moved.
    pub fn sort_out(&mut self, player: &mut Value) -> bool {
        let before = self.0.len();
        self.0.retain(|shelved| !shelved.put_back(player));
        let left = self.0.len();
        for (path, holder, lacks) in PARTS {
            let taken = part_of(player, path).map(|part| take_from(part, holder, lacks)).unwrap_or_default();
            self.0.extend(taken.into_iter().map(|(at, item)| Shelved { from: path.into(), at, item }));
        }
        let is_sorted_out = before > left || self.0.len() > left;
        if let Some(Value::Mapping(owned)) = part_of(player, "plants.levels")
            && owned.is_empty()
            && is_sorted_out
        {
            // A pack may have had starters of its own, and nobody can play with no plant at all.
            let starters = PlantId::collection().filter(|plant| plant.def().starter);
            owned.extend(starters.map(|plant| (plant.key().into(), 1.into())));
        }
        is_sorted_out
    }
}
