//! The rules of the lawn, played through `Battle` by a cast of their own, which is in `cast/`.

mod bosses;
mod chance;
mod clock;
mod companions;
mod effects;
mod endings;
mod hazards;
mod lawn;
mod machines;
mod pair;
mod planting;
mod player;
mod random_play;
mod replays;
mod shots;
mod side_games;
mod special_levels;
mod sun;
mod swaps;
mod tarmac;
mod twists;
mod waves;
mod when;
mod whom;
