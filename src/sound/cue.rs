//! Which tune goes with what. The pack has one under each of these names.

use crate::battle::{Cause, Cover, Event, Notice, Sight, View};
use crate::content::names::named_enum;
use crate::content::{Level, Named, PlaceId, PlantId, Pos, Side, TuneId};

named_enum!(Effect, "effect" {
    Planted = "planted", Dug = "dug", Fed = "fed", Gathered = "gathered", Found = "found", Hit = "hit",
    Wreck = "wreck", PlantLost = "plant-lost", GroundWon = "ground-won", GroundLost = "ground-lost",
    Goose = "goose", Wave = "wave", LastWave = "last-wave", Warning = "warning", Refusal = "refusal",
    Win = "win", Loss = "loss", Spring = "spring", Fern = "fern", Flick = "flick", Kick = "kick",
    Goal = "goal", NoGoal = "no-goal",
});

named_enum!(Theme, "theme" { Menus = "menus", Boss = "boss", Arcade = "arcade" });

/// How far to one side the lawn's edge is heard.
const SPREAD: f32 = 0.6;

fn find(key: &str) -> Option<TuneId> {
    TuneId::all().find(|tune| tune.key() == key)
}

impl Theme {
    pub fn tune(self) -> Option<TuneId> {
        find(self.name())
    }

    /// A level with no place, or in a place that has no tune, takes that of the first place.
    pub fn of_level(level: &Level) -> Option<TuneId> {
        let mut places = level.place.into_iter().chain(PlaceId::all());
        level.boss.and_then(|_| Self::Boss.tune()).or_else(|| places.find_map(|place| find(place.key())))
    }
}

/// An effect to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub tune: TuneId,
    /// From -1 on the left to 1 on the right.
    pub pan: f32,
}

impl Effect {
    pub fn cue(self) -> Option<Cue> {
        find(self.name()).map(|tune| Cue { tune, pan: 0.0 })
    }
}

/// A family's own is named `hit-` and its key.
fn hit_by(plant: PlantId) -> Option<Cue> {
    let own = TuneId::all().find(|tune| tune.key().strip_prefix("hit-") == Some(plant.family().key()));
    own.map(|tune| Cue { tune, pan: 0.0 }).or_else(|| Effect::Hit.cue())
}

impl Cue {
    /// What an event sounds like to the player of a side.
    pub fn of(event: &Event, view: &View, side: Side) -> Option<Self> {
        let mut plants = view.plants().filter_map(|unit| Some((unit.kind.plant()?, unit.tile())));
        let (cue, at) = match *event {
            Event::Sight(Sight::Impact { shot, at }) => {
                let (shooter, _) = plants.find(|(plant, _)| plant.def().shoots(shot))?;
                (hit_by(shooter)?, Some(at.tile()))
            }
            Event::Sight(Sight::Effect { from, at, .. }) => {
                let (actor, _) =
                    plants.find(|&(plant, tile)| tile == from.tile() && plant.def().can_kill())?;
                (hit_by(actor)?, Some(at.tile()))
            }
            _ => effect_of(event, side).and_then(|(effect, at)| Some((effect.cue()?, at)))?,
        };
        let across = |at: Pos| (2 * at.x - 1 - view.level.columns) as f32 / view.level.columns as f32;
        Some(Self { pan: at.map_or(0.0, across).clamp(-1.0, 1.0) * SPREAD, ..cue })
    }
}

fn effect_of(event: &Event, side: Side) -> Option<(Effect, Option<Pos>)> {
    Some(match *event {
        Event::Planted { at, .. } => (Effect::Planted, Some(at)),
        Event::Plucked { at, .. } => (Effect::Dug, Some(at)),
        Event::Fed { at, .. } => (Effect::Fed, Some(at)),
        Event::SunCollected { at, .. } => (Effect::Gathered, Some(at)),
        Event::CompostDropped { at, .. } | Event::LootDropped { at, .. } => (Effect::Found, Some(at)),
        Event::PlantDestroyed { at, .. } => (Effect::PlantLost, Some(at)),
        Event::MachineDied(death) if death.cause != Cause::Other => (Effect::Wreck, Some(death.at)),
        Event::GroundChanged { at, to: Cover::Green, .. } => (Effect::GroundWon, Some(at)),
        Event::GroundChanged { at, from: Cover::Green | Cover::Tar { .. }, to: Cover::Tarmac } => {
            (Effect::GroundLost, Some(at))
        }
        Event::GooseCharged { row } => (Effect::Goose, Some(Pos::new(1, row))),
        Event::WaveStarted { last, .. } => (if last { Effect::LastWave } else { Effect::Wave }, None),
        Event::Ended(outcome) => (if outcome.winner == side { Effect::Win } else { Effect::Loss }, None),
        Event::Notice(notice) => match notice {
            Notice::Marked { at, .. } => (Effect::Warning, Some(at)),
            Notice::BossChanged { .. } => (Effect::LastWave, None),
            Notice::PacketDropped { at, .. } | Notice::PacketWon { at, .. } => (Effect::Found, Some(at)),
            Notice::BeltBrought { .. } | Notice::LineMade { .. } | Notice::SocketTaken { .. } => {
                (Effect::Found, None)
            }
            _ => return None,
        },
        _ => return None,
    })
}
