//! Marrow Run: where a roll would go, found by making it in a copy of the battle.

use super::{Battle, Cause, Death, Event, Order, Point, ShotView, Sight};
use crate::content::{Flight, MachineId, PlantId, Pos, Side, Time};

/// No roll is followed for longer.
const LONGEST: Time = Time::secs(10);

/// What a roll would do, if it were made now and nothing else were done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roll {
    /// The marrow, tick by tick.
    pub path: Vec<ShotView>,
    /// Where it hits something, and the percent of damage that it has gained by then.
    pub hits: Vec<(Point, i32)>,
    /// The machines that it destroys, and where.
    pub wrecks: Vec<(MachineId, Point)>,
}

impl Roll {
    /// Notes an event of the tick after the marrow was last seen, if that was its doing.
    fn note(&mut self, event: Event, last: &ShotView) {
        match event {
            Event::Sight(Sight::Impact { shot, at })
                if shot == last.kind && at.distance_to(last.at) <= last.step.x.abs() * 2 =>
            {
                self.hits.push((at, last.gained));
            }
            Event::MachineDied(Death { machine, point, cause: Cause::Plant { blow, .. }, .. })
                if blow == last.uid =>
            {
                self.wrecks.push((machine, point));
            }
            _ => {}
        }
    }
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
        copy.field.events.clear();
        copy.tick();
        let own = copy.field.shots.iter().find(|shot| shot.shooter == Some(planted))?;
        let mut last = Some(ShotView::of(own)).filter(|shot| shot.kind.def().flight == Flight::Rolling)?;
        let mut roll = Roll::default();
        loop {
            copy.take_events().for_each(|event| roll.note(event, &last));
            let Some(shot) = copy.field.shots.iter().find(|shot| shot.uid == last.uid) else { break };
            last = ShotView::of(shot);
            roll.path.push(last);
            if copy.outcome().is_some() || copy.now() > self.now() + LONGEST {
                break;
            }
            copy.tick();
        }
        Some(roll)
    }
}
