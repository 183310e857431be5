//! Marrow Run: where a roll would go, found by making it in a copy of the battle.

use super::{Battle, Event, Order, Point, ShotView, Sight};
use crate::content::{Flight, PlantId, Pos, Side, Time};

/// No roll is followed for longer.
const LONGEST: Time = Time::secs(10);

/// What a roll would do, if it were made now and nothing else were done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    /// The marrow, tick by tick.
    pub path: Vec<ShotView>,
    /// Where it hits something, and the percent of damage that it has gained by then.
    pub hits: Vec<(Point, i32)>,
}

impl Battle {
    /// `None` unless the plant could go on that tile now, and would set off rolling at once and be gone.
    pub fn roll(&self, plant: PlantId, at: Pos) -> Option<Roll> {
        let order = Order::Plant { plant, at };
        if !plant.def().is_one_shot() || self.check(Side::Plants, order).is_err() {
            return None;
        }
        let mut copy = self.clone();
        copy.apply(Side::Plants, order).ok()?;
        let planted = copy.field.plant_at(at)?.uid;
        copy.tick();
        let mut shots = copy.field.shots.iter();
        let own =
            shots.find(|shot| shot.shooter == Some(planted) && shot.kind.def().flight == Flight::Rolling);
        let mut roll = Roll::default();
        let mut last = ShotView::of(own?);
        // The first tick may already have brought a hit.
        let mut from = Point::from(at);
        loop {
            let stride = last.step.x.abs() * 2;
            roll.hits.extend(copy.take_events().filter_map(|event| match event {
                Event::Sight(Sight::Impact { shot, at })
                    if shot == last.kind && at.distance_to(from) <= stride =>
                {
                    Some((at, last.gained))
                }
                _ => None,
            }));
            let Some(shot) = copy.field.shots.iter().find(|shot| shot.uid == last.uid) else { break };
            last = ShotView::of(shot);
            from = last.at;
            roll.path.push(last);
            if copy.outcome().is_some() || copy.now() > self.now() + LONGEST {
                break;
            }
            copy.tick();
        }
        Some(roll)
    }
}
