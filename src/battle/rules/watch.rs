//! A unit that is ready and finds no foe need not ask its rules again until one is near.

use super::scope::Scope;
use crate::battle::Point;
use crate::battle::field::Field;
use crate::battle::unit::{Unit, Watch};
use crate::content::{Dist, MAX_ROWS, Stretch, When, Whom, Zone};

impl Watch {
    /// For a unit whose one rule for being ready only looks for foes.
    #[inline(never)]
    pub(super) fn of(unit: &Unit) -> Option<Self> {
        let mut rules = unit.rules.into_iter().flatten().filter(|rule| rule.when == When::Ready);
        let rule = rules.next().filter(|rule| rule.only_if.is_empty() && rules.next().is_none())?;
        let (Whom::Foes(zone) | Whom::Targets(zone)) = rule.whom else { return None };
        // No row of a zone holds more than the unit's own, which `Beside` leaves out.
        let zone = if zone == Zone::Beside { Zone::Front } else { zone };
        let scope = Scope::of(rule, zone, unit.side(), Point::default(), unit.stats.reach);
        let takes_obstacles = matches!(rule.whom, Whom::Targets(_));
        Some(Self {
            rows: scope.spread().min(MAX_ROWS) as u8,
            stretch: scope.unit_stretch(0),
            takes_obstacles,
        })
    }

    /// How far a foe has to come at least, before the unit's rule can find anything.
    #[inline(never)]
    pub(super) fn gap(self, field: &Field, unit: &Unit) -> Dist {
        if self.takes_obstacles && !field.board.obstructed().is_empty() {
            return Dist::ZERO;
        }
        let stretch = Stretch(unit.x + self.stretch.0, unit.x + self.stretch.1);
        let spread = i32::from(self.rows);
        let rows = (unit.row - spread).max(1)..(unit.row + spread).min(field.level.rows) + 1;
        rows.filter_map(|row| field.units.gap_to(unit.side().other(), row, stretch))
            .min()
            .unwrap_or(Stretch::WHOLE.1)
    }
}
