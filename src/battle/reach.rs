//! How far units reach, and which rows are in danger. Both are for showing, and come from the zones that rules aim by.

use super::rules::{Aim, can_get_at};
use super::{Point, UnitView, View};
use crate::content::{Class, Dist, Level, PlantId, Pos, Rule, Side, Trait};

/// A row is in danger from any machine this near its end, and from one this near that nothing can hit.
const AT_THE_DOOR: Dist = Dist::tiles(2);
const ON_THE_WAY: Dist = Dist::tiles(6);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// Those on whose middle it can act.
    pub tiles: Vec<Pos>,
    /// The farthest that it looks, unless no distance limits it.
    pub distance: Option<Dist>,
}

impl Reach {
    fn of(aims: &[Aim], level: &Level) -> Self {
        Self {
            tiles: level.tiles().filter(|&at| aims.iter().any(|aim| aim.covers(at))).collect(),
            distance: aims.iter().filter_map(Aim::distance).max(),
        }
    }

    /// In a few words, unless it acts on nothing but itself.
    pub fn words(&self, level: &Level) -> Option<String> {
        Some(match (self.tiles.len(), self.distance) {
            (count, _) if count == level.tiles().count() => "anywhere".into(),
            (_, Some(distance)) => distance.to_string(),
            (0, None) => return None,
            (1, None) => "its own tile".into(),
            (count, None) => format!("{count} tiles"),
        })
    }
}

impl UnitView {
    fn aims(&self) -> Vec<Aim> {
        let own: &[Rule] =
            if self.is(Trait::Unplugged) { &[] } else { &self.kind.def().rank(self.level).rules };
        let lent = self.statuses.iter().flat_map(|held| &held.status.def().rules);
        Aim::of_rules(own.iter().chain(lent), self.side, self.point(), self.stats.reach)
    }
}

impl View {
    /// That of a plant of some level on a tile, with the gift that it would have there.
    pub fn reach(&self, plant: PlantId, level: u8, at: Pos) -> Reach {
        let (rules, reach) = (
            &plant.def().rank(level).rules,
            self.prospect(plant, level, at).stats(&self.level, plant, level).reach,
        );
        Reach::of(&Aim::of_rules(rules, Side::Plants, Point::from(at), reach), &self.level)
    }

    pub fn reach_of(&self, unit: &UnitView) -> Reach {
        Reach::of(&unit.aims(), &self.level)
    }

    /// Whether any plant can hurt a machine, where it is or on its way to the shed.
    fn is_opposed(&self, foe: &UnitView) -> bool {
        let way = (1..=foe.x.tile()).map(|x| Pos::new(x, foe.row));
        let is_armed = |plant: &&UnitView| {
            plant.kind.def().can_kill() && !plant.encased && can_get_at(plant.stats.traits, foe.stats.traits)
        };
        let mut aims = self.plants().filter(is_armed).flat_map(UnitView::aims).filter(Aim::is_at_foes);
        aims.any(|aim| way.clone().any(|at| aim.covers(at)))
    }

    pub fn rows_in_danger(&self) -> Vec<i32> {
        let end = Dist::tiles(self.level.lose.dead_line.unwrap_or(0)) + Dist::HALF;
        let is_threat = |foe: &UnitView| {
            let (def, left) = (foe.kind.def(), foe.x - end);
            let is_coming = foe.side == Side::Machines && def.class <= Class::SideGame && def.rank(1).walks();
            is_coming
                && !foe.encased
                && (left <= AT_THE_DOOR || (left <= ON_THE_WAY && !self.is_opposed(foe)))
        };
        (1..=self.level.rows)
            .filter(|&row| self.machines().any(|foe| foe.row == row && is_threat(foe)))
            .collect()
    }
}
