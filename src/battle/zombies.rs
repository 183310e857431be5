//! A zombie's state, and how zombies come onto the lawn and leave it.

use serde::{Deserialize, Serialize};

use super::{Battle, Cause, Event, Point, Sight, Uid, is_default};
use crate::content::{ArmorKind, Class, Dist, Pos, Special, Time, Trait, ZombieId};

/// From a zombie to the thing that it pushes, and from that to the next.
pub(super) const PUSH_GAP: Dist = Dist::tenths(8);
const GLOW_CHANCE: i32 = 5;
/// Waves stop adding zombies to a lawn that holds this many.
pub(super) const CROWD: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armor {
    pub kind: ArmorKind,
    pub health: i32,
    pub max_health: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doing {
    #[default]
    Standing,
    Walking,
    Eating,
    /// Swinging at a plant, or charging a laser.
    WindingUp,
    Flying,
}

/// Poison at work: it deals `rate` each time that a second of `left` runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poison {
    pub left: Time,
    pub rate: i32,
    pub cause: Cause,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Zombie {
    pub uid: Uid,
    pub kind: ZombieId,
    pub x: Dist,
    /// Its top row.
    pub row: i32,
    /// In rows.
    pub height: i32,
    /// How far it moved in the last tick.
    pub step: Dist,
    /// Its unhindered move in a tick: negative toward the house.
    pub pace: Dist,
    /// Health that it eats in a second, before difficulty.
    pub(super) appetite: i32,
    pub health: i32,
    pub max_health: i32,
    /// Outermost first; a piece is removed when it breaks.
    pub armor: Vec<Armor>,
    pub doing: Doing,
    pub born: Time,
    /// The wave that brought it, or 0.
    pub(super) wave: u32,
    /// Until its special move.
    pub(super) timer: Time,
    /// It still has its Imp, its flame, its fuse or its run-up.
    pub gear: bool,
    /// Its kind's `is_plain`, kept at hand. A later version's data may differ, so it is never saved; without
    /// it a zombie takes its turns by the full rules, to the same result.
    #[serde(skip)]
    pub(super) plain: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) moves_made: i32,
    /// Sun that it has taken.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stolen: i32,
    /// How long it has been at its present bite, swing or laser.
    #[serde(default, skip_serializing_if = "is_default")]
    pub busy_for: Time,
    /// Damage too small to deal yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) carry: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub chilled: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub frozen: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stunned: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub poison: Option<Poison>,
    /// Until when it is seen making its special move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub act_until: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hurt_at: Option<Time>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hypnotised: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub glowing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub submerged: bool,
    /// In the ice of its tile.
    #[serde(default, skip_serializing_if = "is_default")]
    pub encased: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pusher: Option<Uid>,
    /// Dead or departed in this tick. Such zombies are swept away before anyone can look.
    #[serde(skip)]
    pub(super) fate: Option<Fate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Died,
    Left,
}

impl Zombie {
    pub fn point(&self) -> Point {
        Point { x: self.x, y: Dist::tiles(self.row) }
    }

    pub fn tile(&self) -> Pos {
        Pos::new(self.x.tile(), self.row)
    }

    pub fn last_row(&self) -> i32 {
        self.row.saturating_add(self.height - 1)
    }

    /// Health and armour together.
    pub fn toughness(&self) -> i32 {
        self.health + self.armor.iter().map(|armor| armor.health).sum::<i32>()
    }

    /// Whether it keeps the plants from winning.
    pub fn is_hostile(&self) -> bool {
        self.fate.is_none() && !self.hypnotised && self.kind.def().class != Class::Thing
    }

    pub fn is_stopped(&self) -> bool {
        self.frozen.is_running() || self.stunned.is_running() || self.encased
    }

    pub(super) fn is_target(&self) -> bool {
        self.fate.is_none() && !self.hypnotised && !self.encased
    }

    /// Whether it goes on its own feet, and so can be moved about.
    pub(super) fn walks(&self) -> bool {
        self.pace != Dist::ZERO
    }

    /// A squared distance, for comparing.
    pub(super) fn distance_to(&self, point: Point) -> i64 {
        i64::from((self.x - point.x).0).pow(2) + i64::from((Dist::tiles(self.row) - point.y).0).pow(2)
    }

    /// Sets its speed in tiles a second, keeping its direction.
    pub(super) fn set_speed(&mut self, speed: Dist) {
        self.pace = speed / if self.pace > Dist::ZERO { 10 } else { -10 };
    }
}

impl Battle {
    /// Everything on the zombies' side, pushed things included, oldest first.
    pub fn zombies(&self) -> &[Zombie] {
        &self.zombies
    }

    pub(super) fn find_zombie(&self, uid: Uid) -> Option<usize> {
        self.zombies.binary_search_by_key(&uid, |zombie| zombie.uid).ok()
    }

    pub(super) fn armor_of(&self, kind: ZombieId) -> Vec<Armor> {
        let piece = |&(kind, health)| Armor {
            kind,
            health: self.toughened(health),
            max_health: self.toughened(health),
        };
        kind.def().armor.iter().map(piece).collect()
    }

    /// Puts a zombie on the lawn with whatever it pushes, and gives its index.
    pub(super) fn spawn(&mut self, kind: ZombieId, at: Point) -> usize {
        let def = kind.def();
        let height = if def.class == Class::Boss { 2 } else { 1 };
        let health = self.toughened(def.boss.as_ref().map_or(def.health, |boss| boss.parts.iter().sum()));
        let can_glow = matches!(def.class, Class::Common | Class::Minigame) && self.level.horde.is_none();
        let (speed, timer) = match def.special {
            Some(Special::Charge { speed }) => (speed, def.every),
            Some(Special::Laser { .. }) => (def.speed, Time::ZERO),
            _ => (def.speed, def.every),
        };
        let zombie = Zombie {
            uid: self.uid(),
            kind,
            x: at.x,
            row: at.y.tile().min(self.level.rows + 1 - height),
            height,
            step: Dist::ZERO,
            pace: speed / -10,
            appetite: def.eats,
            health,
            max_health: health,
            armor: self.armor_of(kind),
            doing: Doing::Standing,
            born: self.now,
            wave: 0,
            timer,
            gear: def.special.is_some(),
            plain: def.is_plain(),
            moves_made: 0,
            stolen: 0,
            busy_for: Time::ZERO,
            carry: 0,
            chilled: Time::ZERO,
            frozen: Time::ZERO,
            stunned: Time::ZERO,
            poison: None,
            act_until: Time::ZERO,
            hurt_at: None,
            hypnotised: false,
            glowing: can_glow && self.dice.percent(GLOW_CHANCE),
            submerged: def.has(Trait::Swims) && self.is_water(at.x.tile()),
            encased: false,
            pusher: None,
            fate: None,
        };
        let (index, uid) = (self.zombies.len(), zombie.uid);
        self.zombies.push(zombie);
        if def.class != Class::Thing {
            self.emit(Event::ZombieAppeared { zombie: kind });
        }
        if def.class == Class::Boss {
            self.wake_boss(uid);
        }
        if let Some(Special::Push { thing, count }) = &def.special {
            for (thing, place) in
                thing.get().into_iter().flat_map(|thing| (1..=*count).map(move |n| (thing, n)))
            {
                let pushed = self.spawn(thing, Point { x: at.x - PUSH_GAP * place, ..at });
                self.zombies[pushed].pusher = Some(uid);
            }
        }
        index
    }

    /// Puts a zombie somewhere else at once, with whatever it pushes.
    pub(super) fn move_zombie(&mut self, index: usize, x: Dist, row: i32, flies: bool) {
        let shift = x - self.zombies[index].x;
        self.lanes.zombies_changed();
        for moved in index..=index + self.load_of(index) {
            let zombie = &mut self.zombies[moved];
            let sight = Sight::Leap { zombie: zombie.uid, from: zombie.point(), flies };
            (zombie.x, zombie.row, zombie.busy_for) = (zombie.x + shift, row, Time::ZERO);
            self.show(sight);
        }
    }

    /// How many things a zombie pushes. They follow it in the list.
    pub(super) fn load_of(&self, index: usize) -> usize {
        let uid = self.zombies[index].uid;
        self.zombies[index + 1..].iter().take_while(|thing| thing.pusher == Some(uid)).count()
    }

    /// Moves a zombie to a random lane beside its own.
    pub(super) fn sidestep(&mut self, index: usize) {
        let Zombie { x, row, .. } = self.zombies[index];
        let beside: Vec<i32> =
            [row - 1, row + 1].into_iter().filter(|row| (1..=self.level.rows).contains(row)).collect();
        if let Some(row) = self.dice.pick(&beside) {
            self.move_zombie(index, x, row, false);
        }
    }

    /// The zombie goes without dying.
    pub(super) fn dismiss(&mut self, index: usize) {
        self.zombies[index].fate.get_or_insert(Fate::Left);
        self.tally.departures = true;
    }

    pub(super) fn sweep_zombies(&mut self) {
        if !std::mem::take(&mut self.tally.departures) {
            return;
        }
        for index in 0..self.zombies.len() {
            if self.zombies[index].fate == Some(Fate::Died) {
                self.leave_behind(index);
            }
        }
        self.zombies.retain(|zombie| zombie.fate.is_none());
        self.lanes.zombies_changed();
        for tile in self.tiles.iter_mut().filter(|tile| tile.cat.is_some()) {
            tile.cat =
                tile.cat.filter(|&wizard| self.zombies.iter().any(|z| z.uid == wizard && !z.hypnotised));
        }
        self.note_cleared_waves();
    }
}
