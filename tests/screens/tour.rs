//! The way to every screen and dialog, from the title screen.

use crate::driver::Game;

pub struct Place {
    pub name: &'static str,
    /// Commands for a guest, or none to stay at the title.
    commands: &'static [&'static str],
    keys: &'static str,
    /// Text that proves the arrival.
    pub sign: &'static str,
}

const fn place(
    name: &'static str,
    commands: &'static [&'static str],
    keys: &'static str,
    sign: &'static str,
) -> Place {
    Place { name, commands, keys, sign }
}

const GUEST: &[&str] = &["guest"];
const RICH: &[&str] =
    &["guest", "menu cheat unlock-all", "menu cheat add 9000 coin", "menu cheat add 90 diamond"];
const FIGHT: &[&str] = &[
    "guest",
    "menu enter game",
    "menu enter chapter -c egypt",
    "start game",
    "cheat add -n 300 suns",
    "plant plant -t sunflower -l 1,2",
    "plant plant -t peashooter -l 2,3",
    "plant plant -t wall-nut -l 5,3",
    "cheat spawn-zombie -t conehead -l 8,3",
    "advance time -t 20 ticks",
];
const LOST: &[&str] = &["guest", "menu enter game", "menu enter chapter -c egypt", "start game", "give up"];
const BOSS: &[&str] =
    &["guest", "menu cheat unlock-all", "menu enter game", "menu enter chapter -c dark-ages -l 4"];

const ENDING: &[&str] = &[BOSS[0], BOSS[1], BOSS[2], BOSS[3], "release the nuke"];

macro_rules! minigame {
    ($name:literal) => {
        &["guest", "menu cheat unlock-all", "menu travel-log", concat!("play minigame -l 1 -n ", $name)]
    };
}

pub const PLACES: &[Place] = &[
    place("title", &[], "", "Play as guest"),
    place("register", &[], "r", "New account"),
    place("login", &[], "i", "Stay logged in"),
    place("home", GUEST, "", "Adventure"),
    place("help", GUEST, "?", "Commands"),
    place("command-bar", GUEST, ":menu en", ":menu en"),
    place("map", GUEST, "a", "Frostbite Caves"),
    place("chapter", GUEST, "a1", "2: locked"),
    place("seeds", GUEST, "a11", "Let's rock!"),
    place("coming", GUEST, "a11z", "ConeHead"),
    place("lawn", FIGHT, "2", "Zombies in"),
    place("pause", FIGHT, " ", "Paused"),
    place("defeat", LOST, "", "Defeat"),
    place("briefing", BOSS, "", "Start"),
    place("boss", BOSS, "\n", "Zomboss"),
    place("ending", ENDING, "", "The last lawn is safe!"),
    place("sandbox", GUEST, "as\n\n\t", "supplies"),
    place("plants", RICH, "ac", "Plants 69/69"),
    place("zombies", RICH, "ac\t", "Zombies 28/28"),
    place("greenhouse", RICH, "ag\n", "Stored boosts"),
    place("shop", RICH, "ags", "Mystery seeds"),
    place("counter", RICH, "ags\n", "Count"),
    place("seed-rack", RICH, "agsj\n", "Seeds of which plant?"),
    place("quests", GUEST, "at", "critical"),
    place("minigames", GUEST, "at\t\t\t\t", "Vasebreaker"),
    place("vasebreaker", minigame!("vasebreaker"), "\n", "Vases"),
    place("bowling", minigame!("bowling"), "\n", "next in"),
    place("i-zombie", minigame!("i-zombie"), "\n", "Brains"),
    place("beghouled", minigame!("beghouled"), "\n", "Lines"),
    place("leaderboard", GUEST, "b", "No one has registered"),
    place("news", RICH, "n", "S P R O U T"),
    place("profile", GUEST, "p", "Games played"),
    place("settings", GUEST, "o", "Reduced motion"),
    place("keys", GUEST, "o\t", "Collect"),
    place("center", GUEST, "g", "lastlawn serve"),
    place("arcade", GUEST, "r", "Play (p)"),
    place("springtail-menu", GUEST, "rp", "Highest"),
    place("springtail", GUEST, "rp\n", "Height"),
    place("kick", GUEST, "rg", "Goals: 0"),
];

impl Place {
    pub fn visit(&self, mut game: Game) -> Game {
        game.commands(self.commands);
        // The curtain falls on a level that has ended.
        if game.ui.app().finished().is_some() {
            game.wait(2.0);
        }
        game.keys(self.keys);
        game.expect(self.sign);
        game
    }
}

pub fn at(name: &str, size: (u16, u16)) -> Game {
    PLACES.iter().find(|place| place.name == name).expect(name).visit(Game::new(size))
}
