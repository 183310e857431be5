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
const BUYER: &[&str] = &["guest", "menu cheat add 2000 coin"];
const FIGHT: &[&str] = &[
    "guest",
    "menu enter game",
    "menu enter chapter -c allotments",
    "cheat add -n 300 suns",
    "plant plant -t daisy -l 1,2",
    "plant plant -t bittercress -l 2,3",
    "cheat spawn-zombie -t kettle -l 8,3",
    "advance time -t 20 ticks",
];
const LOST: &[&str] = &["guest", "menu enter scored", "start game", "give up"];
const DRAWN_UP: &[&str] = &[
    "guest",
    "menu enter editor",
    "new level",
    "paint -t water -l 4,2 -to 5,3",
    "put plant -t daisy -l 1,3 -guarded",
    "put obstacle -t bollard -l 7,4",
    "add to wave -n 2 -t kettle -r 3 -s 5",
];
const FILMED: &[&str] = &[
    "guest",
    "menu enter scored",
    "add plant -t daisy",
    "start game",
    "advance time -t 400 ticks",
    "give up",
];
const BOSS: &[&str] = &[RICH[0], RICH[1], "menu enter game", "menu enter chapter -c allotments -l 10"];

macro_rules! side_game {
    ($name:literal) => {
        &["guest", "menu travel-log", concat!("play minigame -l 1 -n ", $name)]
    };
}

pub const PLACES: &[Place] = &[
    place("title", &[], "", "Play as guest"),
    place("register", &[], "r", "New account"),
    place("login", &[], "i", "Stay logged in"),
    place("home", GUEST, "", "Adventure"),
    place("help", GUEST, "?", "Commands"),
    place("command-bar", GUEST, ":menu en", ":menu en"),
    place("map", GUEST, "a", "The Server Farm"),
    place("levels", GUEST, "a1", "2 locked"),
    place("notice", GUEST, "a1n", "Noted"),
    place("seeds", GUEST, "d", "Dig in"),
    place("coming", GUEST, "dz", "Filing Cabinet"),
    place("kept", GUEST, "dc\nStarters\nc", "Kept choices"),
    place("briefing", GUEST, "a11", "Start"),
    place("lawn", FIGHT, "\n2", "Bittercress"),
    place("pause", FIGHT, "\n ", "Paused"),
    place("defeat", LOST, "", "The lawn is lost"),
    place("boss", BOSS, " \n", "Skip"),
    place("grounds", GUEST, "xl", "on what ground?"),
    place("sandbox", GUEST, "x\n\n", "supplies"),
    place("plants", RICH, "c", "Plants 72/72"),
    place("new-plant", BUYER, "clu\n", "New to the plot"),
    place("machines", RICH, "c\t", "Machines 34/34"),
    place("greenhouse", RICH, "g\n", "Stored boosts"),
    place("shop", RICH, "s", "Lucky dip"),
    place("counter", RICH, "s\n", "Count"),
    place("seed-rack", RICH, "sj\n", "Seeds of which plant?"),
    place("quests", GUEST, "t", "critical"),
    place("challenges", GUEST, "t\t\t\t", "Challenge:"),
    place("side-games", GUEST, "m", "Crop Rotation"),
    place("lost-property", side_game!("lost-property"), "\n", "Parcels"),
    place("marrow-run", side_game!("marrow-run"), "\n", "its path"),
    place("night-shift", side_game!("night-shift"), "\n", "Sockets"),
    place("crop-rotation", side_game!("crop-rotation"), "\n", "Lines"),
    place("year", RICH, "y", "This week's"),
    place("year-seed", RICH, "ysoak", "Which seed?"),
    place("year-month", RICH, "yw", "Start January"),
    place("year-end", RICH, "ywal\n", "The plot is vacant"),
    place("leaderboard", GUEST, "b", "No one has registered"),
    place("film-show", GUEST, "v", "Nothing has been filmed"),
    place("replays", FILMED, "\x1bv", "Lost at 0:40"),
    place("viewer", FILMED, "v 9", "Take over"),
    place("news", RICH, "n", "Sighted:"),
    place("profile", GUEST, "p", "Games played"),
    place("settings", GUEST, "o", "Reduced motion"),
    place("sound", GUEST, "o\t", "Bell for danger"),
    place("keys", GUEST, "o\t\t", "Collect"),
    place("network", GUEST, "w", "lastlawn serve"),
    place("rota", RICH, "wc", "Co-op with"),
    place("coop", GUEST, "wc\n\n", "Built-in "),
    place("talk", GUEST, "wc\n\nt", "Much obliged."),
    place("editor", DRAWN_UP, "\x1bs", "My levels"),
    place("editor-copies", GUEST, "e\t", "The Allotments 1"),
    place("editor-lawn", DRAWN_UP, "", "a all"),
    place("editor-drawer", DRAWN_UP, "1", "Cracked"),
    place("editor-plants", DRAWN_UP, "33", "Baskers"),
    place("editor-place", DRAWN_UP, "\t", "Fly-tipping"),
    place("editor-seeds", DRAWN_UP, "\t\t", "Must be taken"),
    place("editor-waves", DRAWN_UP, "\t\t\t", "Roster"),
    place("editor-wave", DRAWN_UP, "\t\t\tkkkl\n", "Late by"),
    place("editor-rules", DRAWN_UP, "\t\t\t\t", "Beat all 8 waves"),
    place("editor-code", DRAWN_UP, "c", "lawn1_"),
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
            game.wait(4.0);
        }
        game.keys(self.keys);
        game.expect(self.sign);
        game
    }
}

pub fn named(name: &str) -> &'static Place {
    PLACES.iter().find(|place| place.name == name).expect(name)
}

pub fn at(name: &str, size: (u16, u16)) -> Game {
    named(name).visit(Game::new(size))
}
