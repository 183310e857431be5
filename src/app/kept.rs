//! Keeping a seed choice under a name, and taking it up again.

use super::{App, Error, Reply};
use crate::command::Kept;
use crate::content::{Named, PlantId};
use crate::player::Tray;

fn listed(plants: &[PlantId]) -> String {
    plants.iter().map(|plant| plant.name()).collect::<Vec<_>>().join(", ")
}

impl App {
    pub(super) fn kept(&mut self, command: Kept) -> Reply {
        let lineup = self.lineup.as_mut().ok_or(Error::NoLevelTo("choose seeds for"))?;
        match command {
            Kept::Show => {
                let line = |(slot, tray): (u8, Option<&Tray>)| match tray {
                    Some(Tray { name, plants }) => format!("{slot}. {name}: {}", listed(plants)),
                    None => format!("{slot}. (empty)"),
                };
                self.say_all(self.player.trays.slots().map(line))
            }
            Kept::Keep { .. } if lineup.chosen.is_empty() => Err(Error::NothingChosen),
            Kept::Keep { name, slot } => {
                let tray = Tray { name: name.clone(), plants: lineup.chosen.clone() };
                let slot = self.edit().trays.keep(tray, slot)?;
                self.say(format!("Kept as {name}, in slot {slot}."))
            }
            Kept::Use(name) => {
                let (tray, mut fresh, mut left_out) =
                    (self.player.trays.find(&name)?, lineup.clone(), Vec::new());
                fresh.chosen.retain(|&plant| lineup.is_fixed(plant));
                for &plant in &tray.plants {
                    match fresh.check(plant, &self.player) {
                        Ok(()) => fresh.chosen.push(plant),
                        Err(Error::AlreadyChosen(_)) => {}
                        Err(_) => left_out.push(plant),
                    }
                }
                if fresh.chosen.is_empty() {
                    return Err(Error::NoneAllowed(tray.name.clone()));
                }
                *lineup = fresh;
                let chosen = format!("Chosen: {}.", listed(&lineup.chosen));
                self.say(match left_out.as_slice() {
                    [] => chosen,
                    plants => format!("{chosen} Left out of this level: {}.", listed(plants)),
                })
            }
        }
    }
}
