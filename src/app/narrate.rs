//! A battle's events, in words. Scripts read these lines, so their spelling is fixed.

use crate::battle::{CompostSource, Cover, Ending, Event, Notice, ObstacleKind, Outcome, Sight};
use crate::content::Side;

/// The line for an event, if it has one. A drop's line needs the player's purse, and is told where that is paid.
pub fn line_for(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Planted { plant, at } => format!("Planted {plant} at {at}."),
        Event::Plucked { plant, at } => format!("Plucked {plant} at {at}."),
        Event::Fed { plant, at } => format!("{plant} at {at} is powered up."),
        Event::PlantDestroyed { plant, at } => format!("Plant {plant} at {at} is destroyed."),
        Event::SunProduced { plant, at, .. } => format!("plant {plant} produced a sun at {at}"),
        Event::SunDropping { kind, at } => format!("New {kind} sun is dropping at position {at}"),
        Event::SunLanded { at } => format!("Sun reached the ground at position {at}"),
        Event::SunCollected { at, amount } => format!("Collected {amount} sun at {at}."),
        Event::WaveStarted { last: true, .. } => "The final wave has come.".into(),
        Event::WaveStarted { number, .. } => format!("Wave {number} started."),
        Event::MachineSpawned { machine, wave, lane, cost } => {
            format!("Zombie {machine} spawned at wave {wave} in lane {lane} which costed {cost}.")
        }
        Event::MachineDied(death) => format!("Zombie of type {} is dead at {}", death.machine, death.at),
        Event::GooseCharged { row } => {
            format!("The lawn mower in the row {row} is triggered and killed these zombies:")
        }
        Event::CompostDropped { held, source: CompostSource::Glow, .. } => {
            format!("The glowing zombie dropeed a plant food; you have {held} plant foods now.")
        }
        Event::CompostDropped { held, source: CompostSource::Manhole, .. } => {
            format!("The manhole held a plant food; you have {held} plant foods now.")
        }
        Event::CompostDropped { held, source: CompostSource::Unit(kind), .. } => {
            format!("The {kind} held a plant food; you have {held} plant foods now.")
        }
        Event::GroundChanged { at, to: Cover::Tar { .. }, .. } => {
            format!("The ground at {at} is now wet tar; plant there to save it.")
        }
        Event::GroundChanged { at, to, .. } => format!("The ground at {at} is now {}.", to.name()),
        Event::PlantSpent { plant, at } => format!("{plant} at {at} is used up."),
        Event::Notice(notice) => notice_line(notice),
        Event::Ended(outcome) => ending_line(outcome).into(),
        Event::WaveCleared { number } => format!("The last zombie of wave {number} is gone."),
        Event::Sight(Sight::CasingLost { casing, at }) => format!("The {casing} at {} is gone.", at.tile()),
        Event::Sight(Sight::Shatter { at, obstacle: Some(kind) }) => {
            format!("The {} at {at} breaks.", kind.name())
        }
        // Each of these comes with an event or a reply that tells of it, or is only a flourish.
        Event::MachineAppeared { .. }
        | Event::LootDropped { .. }
        | Event::Sight(
            Sight::Shatter { .. } | Sight::Moved { .. } | Sight::Effect { .. } | Sight::Impact { .. },
        ) => return None,
    })
}

fn notice_line(notice: Notice) -> String {
    match notice {
        Notice::Tipped { to } => format!("A lorry carries a zombie in to {to}."),
        Notice::Chill { row } => format!("An icy wind blows down row {row}."),
        Notice::Wind { rows: 0 } => "The wind drops.".into(),
        Notice::Wind { rows } => {
            format!("The wind bends drifting seeds a row {}.", if rows < 0 { "up" } else { "down" })
        }
        Notice::Tide { shore, rising: true } => format!("The tide comes in to column {shore}."),
        Notice::Tide { shore, .. } => format!("The tide goes out to column {shore}."),
        Notice::ObstacleRose { kind: ObstacleKind::Ice, at } => format!("The plant at {at} is shut in ice."),
        Notice::ObstacleRose { kind, at } => format!("A {} rises at {at}.", kind.name()),
        Notice::MachineRose { machine, at } => format!("Zombie {machine} rises at {at}."),
        Notice::MachineLeft { machine } => format!("Zombie {machine} gives up and leaves."),
        Notice::Moved { kind, to } => format!("{kind} is now at {to}."),
        Notice::BeltBrought { plant } => format!("The belt brings a packet of {plant}."),
        Notice::Marked { by, at } => format!("{by} takes aim at {at}."),
        Notice::BossChanged { boss } => format!("{boss} changes its ways."),
        Notice::SocketTaken { row } => format!("The socket in row {row} is taken."),
        Notice::PacketWon { plant, at } => format!("You win a packet of {plant} at {at}."),
        Notice::PacketFlattened { plant, at } => format!("The packet of {plant} at {at} is flattened."),
        Notice::PacketExpired { plant, at } => format!("The packet of {plant} at {at} is gone."),
        Notice::SunExploded { at } => format!("The radioactive sun at {at} explodes."),
        Notice::SunPassed { sun } => format!("{sun} sun changes hands."),
        Notice::Called { sun } => format!("Calling the wave early pays {sun} sun."),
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
        (Ending::Goal, Side::Machines) => "Every socket is taken. The zombies win.",
        (Ending::ShedReached, _) => "The zombie ate your brain; LOSER!!!",
        (Ending::GuardedPlantLost, _) => "A marked plant is gone, and the level is lost.",
        (Ending::LineCrossed, _) => "A zombie crossed the line, and the level is lost.",
        (Ending::TooManyPlantsLost, _) => "Too many plants are gone, and the level is lost.",
        (Ending::TimeUp, _) => "Time is up, and the level is lost.",
        (Ending::OutOfMachines, _) => "No zombie is left, and no sun to buy one. The level is lost.",
        (Ending::GaveUp, Side::Machines) => "The plants gave up.",
        (Ending::GaveUp, Side::Plants) => "The zombies gave up.",
    }
}
