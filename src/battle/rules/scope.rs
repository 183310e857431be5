//! Where a rule looks: the rows and the stretch of each that its zone holds.

use std::ops::Range;

use crate::battle::Point;
use crate::battle::board::Tile;
use crate::battle::field::Field;
use crate::battle::unit::Unit;
use crate::content::{Class, Dist, Effect, Level, Pos, Rule, Side, Stretch, Whom, Zone};

/// How far past the middle of a unit's tile another still counts as ahead, or on the same tile.
const OVERLAP: Dist = Dist::tenths(3);
const SAME_TILE: Dist = Dist::tenths(6);

/// A zone as seen from one point.
pub(super) struct Scope {
    zone: Zone,
    from: Point,
    facing: i32,
    reach: Dist,
}

impl Scope {
    /// How many rows it spans on each side.
    pub fn spread(&self) -> i32 {
        match self.zone {
            Zone::Here | Zone::Ahead | Zone::Behind | Zone::Row => 0,
            Zone::Beside | Zone::Front | Zone::Near => 1,
            Zone::Around | Zone::Sides => self.reach.0 / Dist::TILE.0,
            Zone::Column | Zone::Lawn => crate::content::MAX_ROWS,
        }
    }

    fn spans(&self, row: i32) -> bool {
        (row - self.from.y.tile()).abs() <= self.spread()
    }

    fn rows(&self, level: &Level) -> Range<i32> {
        let (own, spread) = (self.from.y.tile(), self.spread());
        (own - spread).max(1)..(own + spread).min(level.rows) + 1
    }

    /// What it holds of one of its rows. `least` is how far ahead, or behind, that must be.
    #[inline(always)]
    fn stretch(&self, row: i32, least: Dist) -> Stretch {
        let both_ways = |reach: Dist| (-reach, reach);
        let (nearest, farthest) = match self.zone {
            Zone::Here => both_ways(SAME_TILE),
            Zone::Column => both_ways(Dist::HALF),
            Zone::Beside if row == self.from.y.tile() => return Stretch::NOWHERE,
            Zone::Ahead | Zone::Beside | Zone::Front => (least, self.reach),
            Zone::Behind => (-self.reach, -least.abs()),
            Zone::Near | Zone::Around => both_ways(self.reach),
            Zone::Sides => both_ways(self.reach - (Dist::tiles(row) - self.from.y).abs()),
            Zone::Row | Zone::Lawn => return Stretch::WHOLE,
        };
        let x = self.from.x;
        if self.facing > 0 { Stretch(x + nearest, x + farthest) } else { Stretch(x - farthest, x - nearest) }
    }

    fn holds(&self, x: Dist, row: i32, least: Dist) -> bool {
        self.stretch(row, least).holds(x)
    }

    /// Each of its rows, its own first, with the stretch in which it holds a unit.
    #[inline(always)]
    pub fn for_lanes(&self, level: &Level, mut visit: impl FnMut(i32, Stretch)) {
        let rows = self.rows(level);
        let first = self.from.y.tile().min(rows.end - 1).max(rows.start);
        let is_even = !matches!(self.zone, Zone::Sides | Zone::Beside);
        let (mut row, mut stretch) = (first, self.stretch(first, -OVERLAP));
        while !rows.is_empty() {
            visit(row, stretch);
            row = if row + 1 < rows.end { row + 1 } else { rows.start };
            if row == first {
                break;
            } else if !is_even {
                stretch = self.unit_stretch(row);
            }
        }
    }

    /// Whether a unit in one of its lanes counts in another instead. A boss counts in the nearer of its two.
    #[inline(always)]
    pub fn counts_elsewhere(&self, unit: &Unit, row: i32) -> bool {
        let nearer = || unit.point_nearest(self.from.y).y.tile();
        unit.class() == Class::Boss && nearer() != row && self.holds_unit(unit.x, nearer())
    }

    #[cold]
    pub fn unit_stretch(&self, row: i32) -> Stretch {
        self.stretch(row, -OVERLAP)
    }

    #[cold]
    fn holds_unit(&self, x: Dist, row: i32) -> bool {
        self.spans(row) && self.holds(x, row, -OVERLAP)
    }

    /// The tiles that it holds, of those that are wanted.
    pub fn for_tiles(&self, field: &Field, wanted: impl Fn(&Tile) -> bool, mut visit: impl FnMut(Pos)) {
        for y in self.rows(&field.level) {
            let tiles = field.board.row(y).iter().zip(1..).filter(|(tile, _)| wanted(tile));
            tiles.map(|(_, x)| Pos::new(x, y)).filter(|&at| self.holds_tile(at)).for_each(&mut visit);
        }
    }

    /// Whether it holds the ground of a tile of one of its rows.
    fn holds_tile(&self, at: Pos) -> bool {
        match self.zone {
            Zone::Here => at == self.from.tile(),
            _ => self.holds(Dist::tiles(at.x), at.y, Dist::HALF),
        }
    }

    pub fn of(rule: &Rule, zone: Zone, side: Side, from: Point, reach: Dist) -> Self {
        Self { zone, from, facing: side.facing(), reach: rule.within.unwrap_or(reach) }
    }
}

/// Where one rule looks, for showing.
pub(in super::super) struct Aim(Scope, Whom);

impl Aim {
    /// Those of some rules, and of the rules that they go on to from the same place.
    pub fn of_rules<'a>(
        rules: impl IntoIterator<Item = &'a Rule>,
        side: Side,
        from: Point,
        reach: Dist,
    ) -> Vec<Self> {
        let (mut left, mut aims) = (Vec::from_iter(rules), Vec::new());
        while let Some(rule) = left.pop() {
            if let Whom::Foes(zone) | Whom::Targets(zone) | Whom::Friends(zone) | Whom::Tiles(zone) =
                rule.whom
            {
                aims.push(Self(Scope::of(rule, zone, side, from, reach), rule.whom));
            }
            left.extend(
                rule.what
                    .iter()
                    .filter_map(|it| if let Effect::Then(next) = it { Some(&**next) } else { None }),
            );
        }
        aims
    }

    /// Whether it would find a tile, or a unit in the middle of that tile.
    pub fn covers(&self, at: Pos) -> bool {
        let Self(scope, whom) = self;
        scope.spans(at.y)
            && match whom {
                Whom::Tiles(_) => scope.holds_tile(at),
                _ => scope.holds(Dist::tiles(at.x), at.y, -OVERLAP),
            }
    }

    pub fn is_at_foes(&self) -> bool {
        matches!(self.1, Whom::Foes(_) | Whom::Targets(_))
    }

    pub fn distance(&self) -> Option<Dist> {
        (!matches!(self.0.zone, Zone::Here | Zone::Row | Zone::Column | Zone::Lawn)).then_some(self.0.reach)
    }
}

/// Whether a zone of the plant on a tile holds a point.
pub fn reaches(zone: Zone, reach: Dist, from: Pos, x: Dist, row: i32) -> bool {
    let scope = Scope { zone, from: from.into(), facing: Side::Plants.facing(), reach };
    scope.holds_unit(x, row)
}
