//! A plant's life: planting, waiting, acting, feeding and dying.

use serde::{Deserialize, Serialize};

use super::{Battle, Event, Ground, Tile, Uid, is_default};
use crate::content::{Effect, Family, Footing, Layer, Perk, PlantId, PlantSpec, Pos, Time};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plant {
    pub uid: Uid,
    pub kind: PlantId,
    pub level: u8,
    pub at: Pos,
    pub health: i32,
    pub max_health: i32,
    /// From plant food; eaten before the plant is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armor: i32,
    pub heads: i32,
    pub born: Time,
    /// Until it is ready to act.
    pub timer: Time,
    /// Actions left, if it can be used up.
    pub uses: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dies_at: Option<Time>,
    /// What is left of its rapid fire.
    #[serde(default, skip_serializing_if = "is_default")]
    pub barrage: Time,
    /// When each of its bulbs has regrown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) regrown: [Time; 3],
    /// Its sun has not been collected.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waiting: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub empowered: bool,
    /// Losing it loses the level.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub acted_at: Option<Time>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hurt_at: Option<Time>,
}

impl Plant {
    pub fn spec(&self) -> &'static PlantSpec {
        self.kind.def().at(self.level)
    }

    /// Its stage of growth, from 1.
    pub fn stage(&self, now: Time) -> i32 {
        let spec = self.spec();
        1 + spec.stages.iter().filter(|&&age| now - self.born >= age + spec.figures.growth).count() as i32
    }

    pub(super) fn suffer(&mut self, damage: i32, now: Time) {
        if damage > 0 {
            let absorbed = damage.min(self.armor);
            self.armor -= absorbed;
            self.health -= damage - absorbed;
            self.hurt_at = Some(now);
        }
    }

    /// A figure of the plant, with what its growth has added.
    pub(super) fn grown(&self, figure: i32, now: Time) -> i32 {
        match self.spec().figures.step {
            0 => figure,
            step => figure + step * (self.stage(now) - 1),
        }
    }
}

/// What a plant has to do in this tick.
enum Turn {
    Expire,
    Barrage { is_last: bool },
    Act,
}

/// Counts down the plants' timers from tile `first` on, as far as a plant whose turn has come.
#[inline(never)]
fn next_turn(tiles: &mut [Tile], first: usize, now: Time) -> Option<(usize, Turn)> {
    tiles[first..].iter_mut().zip(first..).find_map(|(tile, index)| {
        let is_held = tile.is_held();
        let plant = tile.stack[Layer::Main as usize].as_mut()?;
        if plant.dies_at.is_some_and(|end| now >= end) {
            Some((index, Turn::Expire))
        } else if is_held || plant.waiting {
            None
        } else if plant.barrage.is_running() {
            Some((index, Turn::Barrage { is_last: plant.barrage.count_down() }))
        } else {
            plant.timer.count_down().then_some((index, Turn::Act))
        }
    })
}

impl Battle {
    pub fn plants(&self) -> impl Iterator<Item = &Plant> {
        self.tiles.iter().flat_map(|tile| tile.plants())
    }

    /// The plant on the lawn of which `plant` is a copy, if it is still there.
    pub(super) fn living(&mut self, plant: &Plant) -> Option<&mut Plant> {
        self.at_mut(plant.at).stack.iter_mut().flatten().find(|found| found.uid == plant.uid)
    }

    pub(super) fn change(&mut self, plant: &Plant, change: impl FnOnce(&mut Plant)) {
        self.living(plant).map(change);
    }

    fn new_plant(&mut self, kind: PlantId, at: Pos) -> Plant {
        let level = self.level_of(kind);
        let figures = &kind.def().at(level).figures;
        let is_mortal = figures.life.is_running() && self.level.swaps.is_none();
        Plant {
            uid: self.uid(),
            kind,
            level,
            at,
            health: figures.health,
            max_health: figures.health,
            armor: 0,
            heads: 1,
            born: self.now,
            timer: figures.delay,
            uses: figures.uses,
            dies_at: is_mortal.then_some(self.now + figures.life),
            barrage: Time::ZERO,
            regrown: [Time::ZERO; 3],
            waiting: false,
            empowered: false,
            guarded: false,
            acted_at: None,
            hurt_at: None,
        }
    }

    /// Stands a plant on a tile, with no more ado.
    pub(super) fn put_plant(&mut self, kind: PlantId, at: Pos) -> &mut Plant {
        let plant = self.new_plant(kind, at);
        self.lanes.plant_changed(&plant);
        self.at_mut(at).stack[kind.def().layer as usize].insert(plant)
    }

    /// Plants a plant where there is room for it, and does what it does on arriving.
    pub(super) fn sprout(&mut self, kind: PlantId, at: Pos, is_fed: bool) {
        let (def, figures) = (kind.def(), &kind.def().at(self.level_of(kind)).figures);
        if figures.health == 0 && figures.uses > 0 && !figures.delay.is_running() {
            // It never takes the tile, which lets a Hot Potato go on an encased plant.
            let plant = self.new_plant(kind, at);
            self.run_all(&plant, &plant.spec().acts, true);
            return self.emit(Event::PlantSpent { plant: kind, at });
        }
        let plant = match &mut self.at_mut(at).stack[def.layer as usize] {
            Some(same) => {
                same.heads += 1;
                *same
            }
            None => *self.put_plant(kind, at),
        };
        if let Some(family) = def.rallies {
            let kin: Vec<Plant> =
                self.plants().filter(|other| other.kind.def().family == family).copied().collect();
            kin.iter().for_each(|other| self.feed(other));
            if plant.spec().has(Perk::ResetsFamily) {
                self.recharge_now(|other| other.def().family == family);
            }
        }
        if is_fed || self.is_rallied(def.family) {
            self.feed(&plant);
        }
    }

    /// Whether a family's mint is on the lawn.
    fn is_rallied(&self, family: Family) -> bool {
        let mut plants = self.tiles.iter().filter_map(|tile| tile.plant(Layer::Main));
        plants.any(|mint| mint.kind.def().rallies == Some(family))
    }

    pub(super) fn feed(&mut self, plant: &Plant) {
        let food = &plant.kind.def().food;
        if !food.is_empty() && !self.at(plant.at).is_held() {
            self.emit(Event::Fed { plant: plant.kind, at: plant.at });
            self.run_all(plant, food, true);
        }
    }

    pub(super) fn tick_plants(&mut self) {
        let mut next = 0;
        while let Some((index, turn)) = next_turn(&mut self.tiles, next, self.now) {
            next = index + 1;
            let Some(&plant) = self.tiles[index].plant(Layer::Main) else { continue };
            match turn {
                Turn::Expire => self.spend(&plant),
                Turn::Barrage { is_last } => self.fire_barrage(&plant, is_last),
                Turn::Act => self.act(&plant),
            }
        }
    }

    fn act(&mut self, plant: &Plant) {
        let (spec, now) = (plant.spec(), self.now);
        if !self.run_all(plant, &spec.acts, plant.max_health == 0) {
            // Time spent with no target is not saved up.
            return self.change(plant, |idle| idle.timer = Time::ZERO);
        }
        self.change(plant, |plant| {
            plant.timer += spec.figures.every;
            plant.uses = (plant.uses - 1).max(0);
            plant.acted_at = Some(now);
        });
        if plant.uses == 1 {
            self.spend(plant);
        } else if self.dice.percent(spec.figures.self_feed) {
            self.feed(plant);
        }
    }

    /// Runs every effect, and says whether any found something to do. A forced one does not wait for a target.
    pub(super) fn run_all(&mut self, plant: &Plant, effects: &[Effect], forced: bool) -> bool {
        effects.iter().fold(false, |acted, effect| self.run(plant, effect, forced, None) | acted)
    }

    /// Hurts the plant that a zombie at `at` would go for.
    pub(super) fn hurt_prey(&mut self, at: Pos, damage: i32) {
        let now = self.now;
        let Some(hurt) = self.at_mut(at).prey_mut() else { return };
        let had_armor = hurt.armor > 0;
        hurt.suffer(damage, now);
        let plant = *hurt;
        if had_armor && plant.armor == 0 {
            // Armour goes the way that its wearer would.
            self.run_all(&plant, &plant.spec().died, true);
        }
        if plant.health <= 0 {
            self.destroy(&plant);
        }
    }

    /// The plant is lost.
    pub(super) fn destroy(&mut self, plant: &Plant) {
        if self.uproot(plant, Event::PlantDestroyed { plant: plant.kind, at: plant.at }) {
            self.count_lost_plant(plant);
            self.run_all(plant, &plant.spec().died, true);
        }
    }

    /// Destroys every plant on a tile, but not a cat.
    pub(super) fn flatten(&mut self, at: Pos) {
        while let Some(&plant) = self.prey_at(at) {
            self.destroy(&plant);
        }
    }

    /// The plant is used up, which is no loss.
    pub(super) fn spend(&mut self, plant: &Plant) {
        self.uproot(plant, Event::PlantSpent { plant: plant.kind, at: plant.at });
    }

    /// Takes a plant off the lawn with the given event, and says whether it was still there.
    pub(super) fn uproot(&mut self, plant: &Plant, event: Event) -> bool {
        if self.living(plant).is_none() {
            return false;
        }
        let leaves_crater = self.level.swaps.is_some();
        let tile = self.at_mut(plant.at);
        tile.stack[plant.kind.def().layer as usize] = None;
        let obstacle = tile.obstacle;
        if !tile.is_planted() {
            tile.obstacle = tile.obstacle.filter(|_| tile.has_grave());
            (tile.frost, tile.cat) = (0, None);
            if leaves_crater {
                tile.ground = Ground::Crater;
            }
        }
        if tile.obstacle != obstacle {
            self.lanes.ground_changed();
        }
        self.lanes.plant_changed(plant);
        self.emit(event);
        self.drown(plant.at);
        true
    }

    /// Destroys what stands in water here with nothing to hold it up.
    pub(super) fn drown(&mut self, at: Pos) {
        let tile = self.at(at);
        if self.is_water(at.x) && tile.plant(Layer::Pad).is_none() {
            let sinking = tile.plants().find(|plant| plant.kind.def().footing == Footing::Land).copied();
            sinking.inspect(|plant| self.destroy(plant));
        }
    }
}
