//! A battle's events, in words. Scripts read these lines, so their spelling is fixed.

use crate::battle::{Ending, Event, Notice, Outcome, Side};

/// The line for an event, if it has one. A drop's line needs the player's purse, and is told where that is paid.
pub fn line_for(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Planted { seed, at } => format!("Planted {} at {at}.", seed.plant),
        Event::Plucked { plant, at } => format!("Plucked {plant} at {at}."),
        Event::Fed { plant, at } => format!("{plant} at {at} is powered up."),
        Event::PlantDestroyed { plant, at } => format!("Plant {plant} at {at} is destroyed."),
        Event::SunProduced { plant, at, .. } => format!("plant {plant} produced a sun at {at}"),
        Event::SunDropping { kind, at } => format!("New {kind} sun is dropping at position {at}"),
        Event::SunLanded { at } => format!("Sun reached the ground at position {at}"),
        Event::SunCollected { at, amount } => format!("Collected {amount} sun at {at}."),
        Event::WaveStarted { last: true, .. } => "The final wave has come.".into(),
        Event::WaveStarted { number, .. } => format!("Wave {number} started."),
        Event::ZombieSpawned { zombie, wave, lane, cost } => {
            format!("Zombie {zombie} spawned at wave {wave} in lane {lane} which costed {cost}.")
        }
        Event::ZombieDied(death) => format!("Zombie of type {} is dead at {}", death.zombie, death.at),
        Event::MowerTriggered { row } => {
            format!("The lawn mower in the row {row} is triggered and killed these zombies:")
        }
        Event::FoodDropped { held, glowing: true, .. } => {
            format!("The glowing zombie dropeed a plant food; you have {held} plant foods now.")
        }
        Event::FoodDropped { held, .. } => {
            format!("The grave held a plant food; you have {held} plant foods now.")
        }
        Event::Notice(notice) => notice_line(notice),
        Event::Ended(outcome) => ending_line(outcome).into(),
        Event::PlantSpent { .. }
        | Event::WaveCleared { .. }
        | Event::ZombieAppeared { .. }
        | Event::LootDropped { .. }
        | Event::Sight(_) => return None,
    })
}

fn notice_line(notice: Notice) -> String {
    match notice {
        Notice::Sandstorm { to } => format!("A sandstorm carries a zombie in to {to}."),
        Notice::Wind { row } => format!("An icy wind blows down row {row}."),
        Notice::Tide { shore, rising: true } => format!("The tide comes in to column {shore}."),
        Notice::Tide { shore, .. } => format!("The tide goes out to column {shore}."),
        Notice::GraveRose { at } => format!("A grave rises at {at}."),
        Notice::ZombieRose { zombie, at } => format!("Zombie {zombie} rises at {at}."),
        Notice::ZombieLeft { zombie } => format!("Zombie {zombie} gives up and leaves."),
        Notice::BeltBrought { plant } => format!("The belt brings a packet of {plant}."),
        Notice::BossStunned => "Zomboss is stunned.".into(),
        Notice::BossMarked { at } => format!("Zomboss takes aim at {at}."),
        Notice::BossCharging { row } => format!("Zomboss is about to sweep rows {row} and {}.", row + 1),
        Notice::BrainEaten { row } => format!("The brain in row {row} is eaten."),
        Notice::PacketDropped { plant, at } => format!("A packet of {plant} falls at {at}."),
        Notice::LineMade { length, sun } => format!("A line of {length} pays {sun} sun."),
        Notice::Reshuffled => "No move is left, so the plants are dealt again.".into(),
    }
}

pub fn ending_line(outcome: Outcome) -> &'static str {
    match (outcome.ending, outcome.winner) {
        (Ending::Goal, Side::Plants) => {
            "Dear humanz, zis is not done yet; we will come back to eat your brainz, humanz."
        }
        (Ending::Goal, Side::Zombies) => "Every brain is eaten. The zombies win.",
        (Ending::BrainEaten, _) => "The zombie ate your brain; LOSER!!!",
        (Ending::GuardedPlantLost, _) => "A marked plant is gone, and the level is lost.",
        (Ending::LineCrossed, _) => "A zombie crossed the line, and the level is lost.",
        (Ending::TooManyPlantsLost, _) => "Too many plants are gone, and the level is lost.",
        (Ending::TimeUp, _) => "Time is up, and the level is lost.",
        (Ending::OutOfZombies, _) => "No zombie is left, and no sun to buy one. The level is lost.",
        (Ending::GaveUp, Side::Zombies) => "The plants gave up.",
        (Ending::GaveUp, Side::Plants) => "The zombies gave up.",
    }
}
