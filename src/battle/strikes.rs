//! Strikes: what a plant does at once to the zombies in an area.

use super::harm::Hit;
use super::{Battle, Cause, Plant, Point, Sight, Tile, Zombie};
use crate::content::{Area, Class, Dist, Element, Harm, Look, Perk, Pick, Pos, Strike, Tag, Trait, ZombieId};

/// The tiles between two corners. It may reach past the board, to the zombies that are walking in.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    from: Pos,
    to: Pos,
}

impl Patch {
    pub fn around(at: Pos, tiles: i32) -> Self {
        Self { from: Pos::new(at.x - tiles, at.y - tiles), to: Pos::new(at.x + tiles, at.y + tiles) }
    }

    pub fn lane(row: i32, first: i32, last: i32) -> Self {
        Self { from: Pos::new(first, row), to: Pos::new(last, row) }
    }

    pub fn holds(self, at: Pos) -> bool {
        (self.from.x..=self.to.x).contains(&at.x) && (self.from.y..=self.to.y).contains(&at.y)
    }

    pub fn sight(self, look: Look) -> Sight {
        Sight::Area { look, from: self.from, to: self.to }
    }
}

impl Battle {
    /// The hostile zombies in a patch, each once.
    pub(super) fn zombies_in(&self, patch: Patch) -> impl Iterator<Item = usize> {
        let top = patch.from.y.max(1);
        (top..=patch.to.y.min(self.level.rows)).flat_map(move |row| {
            self.lanes.row(row).hostile.iter().copied().filter(move |&index| {
                let zombie = &self.zombies[index];
                zombie.is_target()
                    && zombie.row.max(top) == row
                    && patch.holds(Pos::new(zombie.x.tile(), row))
            })
        })
    }

    fn patch_of(&self, plant: &Plant, area: Area) -> Patch {
        let (Pos { x, y }, range) = (plant.at, plant.spec().figures.range.tile());
        let far = Pos::new(self.edge().tile(), self.level.rows);
        match area {
            Area::Touch | Area::Biter => Patch::around(plant.at, 0),
            Area::Around(tiles) => Patch::around(plant.at, tiles),
            Area::InRange => Patch::around(plant.at, range),
            Area::Ahead => Patch::lane(y, x, x + range),
            Area::Beside => Patch::lane(y, x - range, x + range),
            Area::Lane => Patch::lane(y, 0, far.x),
            Area::Lawn => Patch { from: Pos::new(0, 1), to: far },
            Area::Water => Patch { from: Pos::new(self.shore.unwrap_or(far.x + 1), 1), to: far },
        }
    }

    pub(super) fn strike(
        &mut self,
        plant: &Plant,
        strike: &Strike,
        forced: bool,
        biter: Option<usize>,
    ) -> bool {
        let (def, spec) = (plant.kind.def(), plant.spec());
        let can_hit = |index: &usize| self.is_open_to(&self.zombies[*index], plant, strike);
        if !forced {
            // A trap or a lure is not set off by what flies over it.
            let is_flown_over = def.has(Tag::Trap) || def.has(Tag::MoveZombies);
            let is_sensed =
                |index: usize| !(is_flown_over && self.zombies[index].kind.def().has(Trait::Flies));
            let sensed = self.patch_of(plant, def.senses.unwrap_or(strike.area));
            if !self.zombies_in(sensed).filter(can_hit).any(is_sensed) && !self.wears_down(strike, sensed) {
                return false;
            }
        }
        let patch = self.patch_of(plant, strike.area);
        let mut victims: Vec<usize> = match strike.area {
            Area::Biter => biter.into_iter().filter(can_hit).collect(),
            _ => self.zombies_in(patch).filter(can_hit).collect(),
        };
        match strike.pick {
            Pick::All => {}
            Pick::Nearest => victims.sort_by_key(|&index| self.zombies[index].distance_to(plant.at.into())),
            Pick::Random if spec.has(Perk::Picky) => {
                victims.sort_by_key(|&index| -self.zombies[index].toughness())
            }
            Pick::Random => self.dice.shuffle(&mut victims),
        }
        let damage = strike.damage.unwrap_or(plant.grown(spec.figures.damage, self.now)) * strike.times;
        let cause = Cause::Plant { plant: plant.kind, blow: self.uid() };
        let hit = Hit { element: strike.element, lasts: spec.figures.lasts, ..Hit::plain(damage, cause) };
        let is_aimed = strike.pick != Pick::All || strike.area == Area::Biter || strike.harm == Harm::Attract;
        if strike.pick != Pick::All {
            victims.truncate(strike.count.unwrap_or(spec.figures.targets as usize));
        }
        if !is_aimed {
            self.show(patch.sight(strike.look));
        }
        for index in victims {
            if is_aimed {
                self.show(Sight::Beam {
                    look: strike.look,
                    from: plant.at.into(),
                    to: self.zombies[index].point(),
                });
            }
            self.inflict(index, strike.harm, hit, plant);
        }
        if hits_obstacles(strike) {
            self.hit_obstacles(patch, damage, strike.element);
        }
        true
    }

    /// Whether a strike would do anything to this zombie.
    fn is_open_to(&self, zombie: &Zombie, plant: &Plant, strike: &Strike) -> bool {
        let def = zombie.kind.def();
        match strike.harm {
            Harm::Damage | Harm::Kill | Harm::Push(_) => {
                let is_reached = !zombie.submerged || strike.look.is_blast() || strike.look == Look::Splash;
                // A pushed thing takes a blow by being in the way, and is never singled out.
                is_reached && (def.class != Class::Thing || strike.pick != Pick::Random)
            }
            Harm::Freeze => def.class != Class::Thing,
            Harm::Hypnotise | Harm::Enlist(_) => matches!(def.class, Class::Common | Class::Minigame),
            Harm::Disarm => zombie.armor.iter().any(|armor| armor.kind.is_magnetic()),
            Harm::Divert => zombie.walks(),
            Harm::Attract => {
                let is_coming = zombie.row != plant.at.y && zombie.x >= Dist::tiles(plant.at.x);
                zombie.walks() && is_coming && !def.has(Trait::Flies) && !self.is_lured(zombie, plant)
            }
        }
    }

    /// Whether a zombie's own lane has a lure like this one, and no farther off. Two would toss it to and fro.
    fn is_lured(&self, zombie: &Zombie, lure: &Plant) -> bool {
        let ahead = (lure.at.x..=zombie.x.tile()).filter_map(|x| self.tile(Pos::new(x, zombie.row)));
        ahead.filter(|tile| !tile.is_held()).flat_map(Tile::plants).any(|other| other.kind == lure.kind)
    }

    /// Whether a strike that reaches ahead has a grave or ice to work on.
    fn wears_down(&self, strike: &Strike, patch: Patch) -> bool {
        let row = self.lanes.row(patch.from.y);
        strike.area == Area::Ahead
            && hits_obstacles(strike)
            && row.obstacles & super::lanes::span(Dist::tiles(patch.from.x), Dist::tiles(patch.to.x)) != 0
    }

    fn hit_obstacles(&mut self, patch: Patch, damage: i32, element: Element) {
        for at in self.places(|at, tile| tile.obstacle.is_some() && patch.holds(at)) {
            self.hit_obstacle(at, damage, element);
        }
    }

    /// An explosion, which spares nothing hostile in the patch.
    pub(super) fn blast(&mut self, patch: Patch, hit: Hit) {
        self.show(patch.sight(Look::Blast));
        for index in self.zombies_in(patch).collect::<Vec<_>>() {
            self.hurt(index, hit);
        }
        self.hit_obstacles(patch, hit.damage, hit.element);
    }

    fn inflict(&mut self, index: usize, harm: Harm, hit: Hit, plant: &Plant) {
        match harm {
            Harm::Damage => self.hurt(index, hit),
            Harm::Kill => self.kill_outright(index, hit.cause),
            Harm::Freeze => {
                let damage = if self.zombies[index].submerged { 0 } else { hit.damage };
                self.hurt(index, Hit { damage, element: Element::Ice, lasts: Default::default(), ..hit });
                self.freeze(index, hit.lasts);
            }
            Harm::Hypnotise => self.hypnotise(index, plant),
            Harm::Enlist(kind) => self.enlist(index, kind, plant),
            Harm::Disarm => self.disarm(index),
            Harm::Push(distance) => {
                self.hurt(index, hit);
                let zombie = &self.zombies[index];
                if zombie.walks() {
                    let x = (zombie.x + distance).min(self.edge()).max(zombie.x);
                    self.move_zombie(index, x, zombie.row, false);
                }
            }
            Harm::Divert => self.sidestep(index),
            Harm::Attract => self.move_zombie(index, self.zombies[index].x, plant.at.y, false),
        }
    }

    fn enlist(&mut self, index: usize, kind: ZombieId, plant: &Plant) {
        let point: Point = self.zombies[index].point();
        self.dismiss(index);
        let ally = self.spawn(kind, point);
        self.hypnotise(ally, plant);
    }
}

fn hits_obstacles(strike: &Strike) -> bool {
    strike.pick == Pick::All && strike.harm == Harm::Damage && strike.area != Area::Biter
}
