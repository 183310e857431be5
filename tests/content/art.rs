//! Every unit can be seen, and told from every other, with pixels and without.

use lastlawn::content::{ArmorKind, Named, PlantId, ShotKind, Sprite, ZombieId};

use crate::assert_distinct;

const SIZES: [i32; 2] = [8, 12];

fn is_drawn(name: &str, pose: &str, size: i32) -> bool {
    Sprite::find(name, pose, size)
        .is_some_and(|it| (0..it.height).any(|y| it.row(y).iter().any(|pixel| pixel.is_figure())))
}

#[test]
fn every_plant_zombie_armour_and_shot_is_drawn_at_both_sizes() {
    let plants = PlantId::all().map(|plant| plant.def().id.clone());
    let zombies = ZombieId::all().map(|zombie| zombie.def().sprite.clone());
    let armor = ArmorKind::all().map(|armor| format!("armor-{armor}").to_lowercase());
    let shots = ShotKind::all().filter(|&shot| shot != ShotKind::Itself).map(|shot| format!("shot-{shot}"));
    let is_missing = |name: &String| !SIZES.iter().all(|&size| is_drawn(name, "", size));
    assert_eq!(
        plants.chain(zombies).chain(armor).chain(shots).filter(is_missing).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_pose_belongs_to_a_sprite_and_is_drawn_at_both_sizes() {
    let is_whole =
        |name, pose| SIZES.iter().all(|&size| is_drawn(name, "", size) && is_drawn(name, pose, size));
    let broken = Sprite::names().filter(|&(name, pose)| !pose.is_empty() && !is_whole(name, pose));
    assert_eq!(broken.collect::<Vec<_>>(), []);
}

#[test]
fn no_two_plants_or_zombies_look_the_same() {
    for size in SIZES {
        let picture = |name| format!("{:?}", Sprite::get(name, size));
        assert_distinct(PlantId::collection().map(|plant| (picture(&plant.def().id), plant)));
        assert_distinct(ZombieId::all().map(|it| ((picture(&it.def().sprite), &it.def().armor), it)));
    }
}

#[test]
fn every_plant_and_zombie_has_its_own_ascii_label() {
    let plants: Vec<_> = PlantId::all().map(|plant| (&plant.def().label, format!("{plant:?}"))).collect();
    let zombies: Vec<_> = ZombieId::all().map(|zombie| (&zombie.def().label, zombie.to_string())).collect();
    for (label, unit) in plants.iter().chain(&zombies) {
        assert!(label.len() >= 2 && label.bytes().all(|letter| letter.is_ascii_graphic()), "{unit}");
    }
    // The lawn puts a plant's label in brackets and an arrow on a zombie's, so the two sets may overlap.
    assert_distinct(plants);
    assert_distinct(zombies);
}
