//! The game outside the lawn, driven by command lines.

mod accounts;
mod center;
mod cheats;
mod collection;
mod driver;
mod economy;
mod fuzz;
mod greenhouse;
mod guests;
mod kept;
mod leaderboard;
mod menus;
mod messages;
mod pause;
mod profile;
mod quests;
mod result;
mod samples;
mod saves;
mod scored;
mod seeds;
mod shop;
mod side_games;
mod suspend;
mod travel_log;
