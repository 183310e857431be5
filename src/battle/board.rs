//! The ground: tiles, what stands on them, and what may be planted where.

use serde::{Deserialize, Serialize};

use super::{Battle, Event, MAX_FOOD, Plant, Refusal, Sight, Uid, Vase, is_default};
use crate::content::{Element, Footing, House, Layer, PlantId, Pos, Slide, Tag, Time};

const GRAVE_HEALTH: i32 = 700;
const ICE_HEALTH: i32 = 600;
const OCTOPUS_HEALTH: i32 = 300;
const FROST_THAT_ENCASES: u8 = 3;
const THAW_PER_TICK: i32 = 6;
const GRAVE_SUN: i32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    #[default]
    Plain,
    Crater,
    Slider(Slide),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Treasure {
    Sun,
    PlantFood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ObstacleKind {
    Grave(Option<Treasure>),
    /// Around the tile's plants, or a zombie.
    Ice,
    Octopus,
}

impl ObstacleKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grave(_) => "grave",
            Self::Ice => "ice",
            Self::Octopus => "octopus",
        }
    }

    pub fn full_health(self) -> i32 {
        match self {
            Self::Grave(_) => GRAVE_HEALTH,
            Self::Ice => ICE_HEALTH,
            Self::Octopus => OCTOPUS_HEALTH,
        }
    }
}

/// Something on a tile that stops straight shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    pub health: i32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tile {
    #[serde(skip_serializing_if = "is_default")]
    pub ground: Ground,
    #[serde(skip_serializing_if = "is_default")]
    pub obstacle: Option<Obstacle>,
    #[serde(skip_serializing_if = "is_default")]
    pub vase: Option<Vase>,
    #[serde(skip_serializing_if = "is_default")]
    pub frost: u8,
    /// The wizard that turned this tile's plants into a cat.
    #[serde(skip_serializing_if = "is_default")]
    pub cat: Option<Uid>,
    #[serde(skip_serializing_if = "is_default")]
    pub burnt_until: Time,
    /// By [`Layer`], outermost first.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) stack: [Option<Plant>; 3],
}

impl Tile {
    /// Outermost first.
    pub fn plants(&self) -> impl DoubleEndedIterator<Item = &Plant> {
        self.stack.iter().flatten()
    }

    pub fn plant(&self, layer: Layer) -> Option<&Plant> {
        self.stack[layer as usize].as_ref()
    }

    pub fn is_planted(&self) -> bool {
        self.plants().next().is_some()
    }

    /// The plant that a zombie here would go for.
    pub fn prey(&self) -> Option<&Plant> {
        self.plants().find(|plant| plant.max_health > 0).filter(|_| self.cat.is_none())
    }

    pub(super) fn prey_mut(&mut self) -> Option<&mut Plant> {
        self.stack.iter_mut().flatten().find(|plant| plant.max_health > 0).filter(|_| self.cat.is_none())
    }

    pub fn has(&self, kind: ObstacleKind) -> bool {
        self.obstacle.is_some_and(|obstacle| obstacle.kind == kind)
    }

    pub fn has_grave(&self) -> bool {
        self.obstacle.is_some_and(|obstacle| matches!(obstacle.kind, ObstacleKind::Grave(_)))
    }

    /// Whether its plants are kept from acting.
    pub fn is_held(&self) -> bool {
        self.cat.is_some() || self.has(ObstacleKind::Ice) || self.has(ObstacleKind::Octopus)
    }

    /// Whether nothing at all is on it.
    pub fn is_bare(&self) -> bool {
        self.ground == Ground::Plain && self.obstacle.is_none() && self.vase.is_none() && !self.is_planted()
    }
}

impl Battle {
    /// The tile at `at`, if that is on the board.
    pub fn tile(&self, at: Pos) -> Option<&Tile> {
        self.tiles.get(self.level.index_of(at)?)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Pos, &Tile)> {
        self.level.tiles().zip(&self.tiles)
    }

    pub(super) fn prey_at(&self, at: Pos) -> Option<&Plant> {
        self.tile(at)?.prey()
    }

    /// The first column under water.
    pub fn shore(&self) -> Option<i32> {
        self.shore
    }

    pub fn is_water(&self, column: i32) -> bool {
        self.shore.is_some_and(|shore| column >= shore)
    }

    /// Whether a row's mower, or its brain, is still there.
    pub fn is_guarded(&self, row: i32) -> bool {
        usize::try_from(row - 1).is_ok_and(|row| self.guards.get(row) == Some(&true))
    }

    pub fn has_mower(&self, row: i32) -> bool {
        self.level.house == House::Mowers && self.is_guarded(row)
    }

    pub fn mowers_left(&self) -> usize {
        (1..=self.level.rows).filter(|&row| self.has_mower(row)).count()
    }

    fn tile_index(&self, at: Pos) -> usize {
        self.level.index_of(at).expect("callers pass a place on the board")
    }

    /// For a place known to be on the board.
    pub(super) fn at(&self, at: Pos) -> &Tile {
        &self.tiles[self.tile_index(at)]
    }

    pub(super) fn at_mut(&mut self, at: Pos) -> &mut Tile {
        let index = self.tile_index(at);
        &mut self.tiles[index]
    }

    /// The same, with the refusal for a place that is not.
    pub fn on_lawn(&self, at: Pos) -> Result<&Tile, Refusal> {
        self.tile(at).ok_or(Refusal::OffLawn { at, columns: self.level.columns, rows: self.level.rows })
    }

    pub(super) fn places(&self, wanted: impl Fn(Pos, &Tile) -> bool) -> Vec<Pos> {
        self.tiles().filter(|&(at, tile)| wanted(at, tile)).map(|(at, _)| at).collect()
    }

    pub(super) fn lay_board(&mut self) {
        let board = self.level.board.clone();
        self.shore = self.level.hazards.tide.as_ref().map(|tide| tide.line + 1);
        for at in board.graves {
            self.raise(at, ObstacleKind::Grave(None));
        }
        for (slide, at) in board.sliders {
            self.at_mut(at).ground = Ground::Slider(slide);
        }
        for (zombie, at) in board.frozen {
            self.raise(at, ObstacleKind::Ice);
            let index = self.spawn(zombie, at.into());
            self.zombies[index].encased = true;
        }
        for (plant, at) in board.plants {
            self.put_plant(plant, at);
        }
        for (plant, at) in board.guarded {
            self.put_plant(plant, at).guarded = true;
        }
    }

    /// Whether the ground and the stack at `at` take this plant.
    pub fn room_for(&self, plant: PlantId, at: Pos) -> Result<(), Refusal> {
        let (tile, def) = (self.on_lawn(at)?, plant.def());
        let needs = |met: bool, what| if met { Ok(()) } else { Err(Refusal::WrongFooting { plant, what }) };
        let blocker = match (def.footing, tile.obstacle, tile.ground) {
            (Footing::Ice, ..) => return needs(tile.has(ObstacleKind::Ice), "ice"),
            (Footing::Grave, ..) => needs(tile.has_grave(), "a grave").map(|()| None)?,
            (_, Some(obstacle), _) => Some(obstacle.kind.name()),
            (_, _, Ground::Crater) => Some("crater"),
            (_, _, Ground::Slider(_)) => Some("slider"),
            _ if tile.vase.is_some() => Some("vase"),
            _ if tile.cat.is_some() => Some("cat"),
            _ => (tile.burnt_until > self.now).then_some("burning ground"),
        };
        if let Some(what) = blocker {
            return Err(Refusal::Blocked { at, what });
        }
        // A pad cannot be slipped under a plant that already floats there.
        let afloat = tile.plant(Layer::Main).filter(|_| def.layer == Layer::Pad);
        match tile.plant(def.layer).or(afloat) {
            Some(same) if same.kind == plant && same.heads < same.spec().figures.heads => Ok(()),
            Some(same) if same.kind == plant && same.heads > 1 => Err(Refusal::FullStack(plant)),
            Some(other) => Err(Refusal::Occupied { at, plant: other.kind }),
            None if def.footing == Footing::Water => needs(self.is_water(at.x), "water"),
            None if def.footing == Footing::Land
                && self.is_water(at.x)
                && tile.plant(Layer::Pad).is_none() =>
            {
                Err(Refusal::NeedsPad(at))
            }
            None => Ok(()),
        }
    }

    pub(super) fn raise(&mut self, at: Pos, kind: ObstacleKind) {
        self.at_mut(at).obstacle = Some(Obstacle { kind, health: kind.full_health() });
        self.lanes.ground_changed();
    }

    /// Whether a grave could come up here.
    pub(super) fn takes_grave(&self, at: Pos, tile: &Tile) -> bool {
        tile.is_bare() && !self.is_water(at.x)
    }

    pub(super) fn hit_obstacle(&mut self, at: Pos, damage: i32, element: Element) {
        let Some(obstacle) = &mut self.at_mut(at).obstacle else { return };
        obstacle.health -= damage;
        if obstacle.health <= 0 || (element == Element::Fire && obstacle.kind == ObstacleKind::Ice) {
            self.break_obstacle(at);
        }
    }

    pub(super) fn break_obstacle(&mut self, at: Pos) {
        let Some(Obstacle { kind, .. }) = self.at_mut(at).obstacle.take() else { return };
        self.lanes.ground_changed();
        self.show(Sight::Shatter { at: at.into(), icy: kind == ObstacleKind::Ice });
        match kind {
            ObstacleKind::Grave(Some(Treasure::Sun)) => self.leave_sun(at, GRAVE_SUN, None),
            ObstacleKind::Grave(Some(Treasure::PlantFood)) => self.gain_food(at, false),
            ObstacleKind::Ice => {
                self.at_mut(at).frost = 0;
                for zombie in self.zombies.iter_mut().filter(|zombie| zombie.tile() == at) {
                    zombie.encased = false;
                    self.lanes.zombies_changed();
                }
            }
            _ => {}
        }
    }

    pub(super) fn gain_food(&mut self, at: Pos, glowing: bool) {
        self.food = (self.food + 1).min(MAX_FOOD);
        self.emit(Event::FoodDropped { at, held: self.food, glowing });
    }

    /// Adds a frost level to the plants on a tile, unless one of them is fiery.
    pub(super) fn add_frost(&mut self, at: Pos) {
        let tile = self.at_mut(at);
        let is_warm = tile.plants().any(|plant| plant.kind.def().has(Tag::Fire));
        if tile.prey().is_none() || tile.obstacle.is_some() || is_warm {
            return;
        }
        tile.frost += 1;
        if tile.frost >= FROST_THAT_ENCASES {
            self.raise(at, ObstacleKind::Ice);
        }
    }

    /// Fire plants thaw the ice around them.
    pub(super) fn tick_ground(&mut self) {
        if !self.lanes.has_ice() {
            return;
        }
        for at in self.places(|_, tile| tile.has(ObstacleKind::Ice)) {
            let warms = |plant: &Plant| {
                plant.kind.def().has(Tag::Fire)
                    && plant.at.steps_to(at) <= 1 + plant.spec().figures.warmth
                    && !self.at(plant.at).is_held()
            };
            if self.plants().any(warms) {
                self.hit_obstacle(at, THAW_PER_TICK, Element::Plain);
            }
        }
    }
}
