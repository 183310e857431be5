//! Plants whose attacks pass through zombies.

use crate::gauges::*;
use crate::lawn::{Lawn, Specimen, WALKER};

table! {
    "Cactus" (175, 300, 5) does [damage = 30, every = 1.5, pierced = 3] fed [pierced = 5, damage = 1200]
        upgrades [pierced = 3 => 4, damage = 30 => 40, cost = 175 => 150]
    "Fume-shroom" (125, 300, 5) does [damage = 20, every = 1.5, pierced = 4, pushes_to = 6]
        fed [damage = 300, pushes_to = 8]
        upgrades [area = "4-8 x 3" => "4-9 x 3", damage = 20 => 30, cost = 125 => 100]
}

/// The column in which one action leaves a zombie from column 6.
fn pushes_to(plant: Specimen) -> i32 {
    one_action(Lawn::facing(plant, WALKER, &[(6, 3)]), 0.0).target().zombie.tile().x
}
