//! The rules of the lawn, played through `Battle`.

mod bosses;
mod chance;
mod chapters;
mod crossings;
mod endings;
mod lawn;
mod minigames;
mod planting;
mod random_play;
mod special_levels;
mod sun;
mod swaps;
mod waves;
mod world_zombies;
mod zombies;
