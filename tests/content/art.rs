//! Every unit can be told from every other, with pixels and without, and keeps to the look.

use lastlawn::content::{Kind, MachineId, Pixel, PlantId, Pos, Rgb, Sprite};

use crate::assert_distinct;

const SIZES: [i32; 2] = [8, 12];
const STANDBY_LIGHT: Rgb = Rgb::hex(0xff3838);

fn cast() -> impl Iterator<Item = Kind> {
    PlantId::collection().map(PlantId::kind).chain(MachineId::collection().map(MachineId::kind))
}

/// Each pixel that is drawn, from the left of the leftmost and up from the ground.
fn pixels(sprite: &Sprite) -> Vec<(i32, i32, Rgb)> {
    let all = Pos::grid(sprite.width, sprite.height).map(|at| (at.x - 1, at.y - 1));
    let drawn: Vec<_> = all.filter_map(|(x, y)| Some((x, sprite.height - y, sprite.pixel(x, y)?))).collect();
    let left = drawn.iter().map(|it| it.0).min().unwrap();
    drawn.into_iter().map(|(x, y, colour)| (x - left, y, colour)).collect()
}

#[test]
fn every_unit_has_an_outline_of_its_own_at_both_sizes() {
    for size in SIZES {
        let outline =
            |kind: Kind| pixels(Sprite::get(kind.sprite(), size)).into_iter().map(|it| (it.0, it.1));
        assert_distinct(cast().map(|kind| (outline(kind).collect::<Vec<_>>(), kind)));
    }
}

#[test]
fn every_unit_has_an_ascii_figure_of_its_own() {
    assert_distinct(cast().map(|kind| (Sprite::figure(kind.sprite()).unwrap(), kind)));
}

#[test]
fn a_units_moving_acting_and_hurt_frames_all_differ() {
    for (kind, size) in cast().flat_map(|kind| SIZES.map(|size| (kind, size))) {
        let moving = if kind.plant().is_some() { "idle" } else { "walk" };
        let frame = |pose| format!("{:?}", Sprite::find(kind.sprite(), pose, size).unwrap());
        assert_distinct(["", moving, "act", "hurt"].map(|pose| (frame(pose), (kind, size, pose))));
    }
}

#[test]
fn a_plant_is_at_most_three_quarters_of_a_tile_wide() {
    for (plant, size) in PlantId::collection().flat_map(|plant| SIZES.map(|size| (plant, size))) {
        assert!(Sprite::get(plant.sprite(), size).width * 4 <= size * 3, "{plant} at {size}");
    }
}

#[test]
fn a_machine_has_one_standby_light_in_every_pose_and_a_plant_has_none() {
    for (name, pose) in Sprite::names() {
        let Some(kind) = cast().find(|kind| kind.sprite() == name) else { continue };
        for size in SIZES {
            let lights =
                pixels(Sprite::posed(name, pose, size)).iter().filter(|it| it.2 == STANDBY_LIGHT).count();
            assert_eq!(lights, usize::from(kind.machine().is_some()), "{name}/{pose} at {size}");
        }
    }
}

#[test]
fn a_mix_is_within_a_level_of_the_exact_one_and_leaves_a_figure_a_figure() {
    let (from, to) = (Rgb(0, 255, 90), Rgb(255, 0, 91));
    assert_eq!([-20, 0, 100, 120].map(|percent| from.mix(to, percent)), [from, from, to, to]);
    for percent in 0..=100 {
        let mixed = from.mix(to, percent);
        for (from, to, mixed) in [(from.0, to.0, mixed.0), (from.1, to.1, mixed.1), (from.2, to.2, mixed.2)] {
            let exact = f32::from(from) + (f32::from(to) - f32::from(from)) * percent as f32 / 100.0;
            assert!((f32::from(mixed) - exact).abs() <= 1.0, "{mixed} for {exact}");
        }
        assert_eq!(to.mix(to, percent), to);
        for is_figure in [false, true] {
            assert_eq!(Pixel::new(from, is_figure).mix(to, percent), Pixel::new(mixed, is_figure));
        }
    }
}
