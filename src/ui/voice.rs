//! What happens on the lawn, in the words of the allotment noticeboard. Plain mode's lines are fixed, and stay its own.

use crate::app::{Error, Output};
use crate::battle::{Cover, Ending, Event, Notice, ObstacleKind, Outcome};
use crate::content::Side;

/// The command language's words, and the screens'.
const WORDS: [(&str, &str); 6] = [
    ("plant food", "compost"),
    ("Plant food", "Compost"),
    ("zombie", "machine"),
    ("Zombie ", ""),
    ("dropeed", "dropped"),
    ("diamond", "gem"),
];

pub fn reworded(text: &str) -> String {
    WORDS.iter().fold(text.to_owned(), |text, (theirs, ours)| text.replace(theirs, ours))
}

/// The log's line for something that the game has said. Replies to commands keep the commands' words.
pub fn line_for(output: &Output) -> Option<String> {
    match output {
        Output::Event(event) => news(event).or_else(|| minute(event)),
        Output::Story(_) | Output::Error(Error::Refused(_)) => output.text().as_deref().map(reworded),
        // A level's roster is listed on the way in, however it was picked.
        Output::Line(line) if line.starts_with("Zombies: ") => Some(line.replacen("Zombies", "Machines", 1)),
        _ => output.text(),
    }
}

/// An event that the player should be told of as it happens.
pub fn news(event: &Event) -> Option<String> {
    Some(match *event {
        Event::GooseCharged { row } => format!("The goose in row {row} has made its feelings known."),
        Event::CompostDropped { held, .. } => format!("Compost, from the wreckage. You have {held}."),
        Event::GroundChanged { at, to: Cover::Tar { .. }, .. } => {
            format!("Wet tar at {at}. Replant before it sets.")
        }
        Event::Notice(notice) => match notice {
            Notice::Tipped { to } => format!("Fly-tipping is reported in row {}.", to.y),
            Notice::Chill { row } => format!("A chiller has been left open on row {row}."),
            Notice::Wind { rows: 0 } => "The wind has dropped.".into(),
            Notice::Wind { rows } => {
                format!("Wind: drifting seeds now land a row {}.", if rows < 0 { "up" } else { "down" })
            }
            Notice::Tide { shore, rising: true } => format!("The water has risen to column {shore}."),
            Notice::Tide { shore, .. } => format!("The water has gone back to column {shore}."),
            Notice::ObstacleRose { kind: ObstacleKind::Ice, at } => {
                format!("The plant at {at} is frozen solid.")
            }
            Notice::ObstacleRose { kind, at } => {
                format!("A {} has gone up at {at}, without permission.", kind.name())
            }
            Notice::MachineLeft { machine } => format!("{machine} has lost interest."),
            Notice::SocketTaken { row } => format!("The socket in row {row} is now in use."),
            Notice::PacketWon { plant, .. } => format!("The {plant} is yours."),
            Notice::PacketFlattened { plant, .. } => {
                format!("It flattened a packet of {plant} on its way out.")
            }
            Notice::SunExploded { .. } => "That sun should have been left to land.".into(),
            Notice::SunPassed { sun } => format!("{sun} sun changes hands."),
            Notice::Called { sun } => format!("Called early, for {sun} sun."),
            _ => return None,
        },
        _ => return None,
    })
}

/// An event that is for the record only.
fn minute(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Planted { plant, at } => format!("{plant} planted at {at}."),
        Event::Plucked { plant, at } => format!("{plant} dug up at {at}."),
        Event::Fed { plant, at } => format!("{plant} composted at {at}."),
        Event::PlantDestroyed { plant, at } => format!("{plant} lost at {at}."),
        Event::PlantSpent { plant, at } => format!("{plant} has finished at {at}."),
        Event::GroundChanged { at, to, .. } => format!("{at} is now {}.", to.name()),
        Event::SunCollected { at, amount } => format!("{amount} sun gathered at {at}."),
        Event::WaveStarted { number, last } => {
            format!("Wave {number}{}.", if last { ", the last" } else { "" })
        }
        Event::MachineSpawned { machine, lane, .. } => format!("{machine} arrives in row {lane}."),
        Event::MachineDied(death) => format!("{} switched off at {}.", death.machine, death.at),
        Event::Ended(outcome) => verdict(outcome),
        Event::Notice(notice) => match notice {
            Notice::MachineRose { machine, at } => format!("{machine} turns up at {at}."),
            Notice::BeltBrought { plant } => format!("{plant} has come in the post."),
            Notice::Marked { by, at } => format!("{by} takes aim at {at}."),
            Notice::PacketDropped { plant, at } => format!("A packet of {plant} at {at}."),
            Notice::PacketExpired { plant, .. } => format!("The packet of {plant} has blown away."),
            Notice::LineMade { length, sun } => format!("A line of {length}, for {sun} sun."),
            _ => return banner(event),
        },
        _ => return None,
    })
}

/// What is put up across the lawn.
pub fn banner(event: &Event) -> Option<String> {
    Some(match *event {
        Event::WaveStarted { last: true, .. } => "Last wave. All members to their beds.".into(),
        Event::WaveStarted { number: 1, .. } => "Something is humming at the gate.".into(),
        Event::Notice(Notice::BossChanged { boss }) => format!("{boss} is losing patience."),
        Event::Notice(Notice::Reshuffled) => "No moves left. The beds are resown.".into(),
        _ => return None,
    })
}

/// How a level ended, as either side would be told it.
pub fn verdict(outcome: Outcome) -> String {
    let culprit =
        outcome.intruder.map_or("A machine".into(), |(machine, row)| format!("{machine}, in row {row},"));
    match (outcome.ending, outcome.winner) {
        (Ending::Goal, Side::Plants) => "The socket remains for members' use only.".into(),
        (Ending::Goal, Side::Machines) => "Every socket is in use. The meter is spinning.".into(),
        (Ending::ShedReached, _) => format!("{culprit} reached the shed and plugged itself in."),
        (Ending::GuardedPlantLost, _) => "A listed specimen has been lost. There will be a letter.".into(),
        (Ending::LineCrossed, _) => format!("{culprit} crossed the line."),
        (Ending::TooManyPlantsLost, _) => {
            "Too many plants were lost. The committee has been counting.".into()
        }
        (Ending::TimeUp, _) => "Time is up, and the gates are locked.".into(),
        (Ending::OutOfMachines, _) => "No machine is left, and no sun to buy one.".into(),
        (Ending::GaveUp, Side::Machines) => "The plants have given up the plot.".into(),
        (Ending::GaveUp, Side::Plants) => "The machines have switched themselves off.".into(),
    }
}
