//! Draws the whole cast, shuffled, at both sizes, in colour and as bare outlines, and prints who is where:
//! `cargo run --example contact_sheets -- FOLDER`.

use std::fs::File;
use std::path::{Path, PathBuf};

use lastlawn::content::{Dice, Kind, MachineId, PlantId, Rgb, Sprite};

const ACROSS: usize = 9;
/// Each sprite's square, in the picture's pixels.
const SQUARE: usize = 144;
const GROUNDS: [Rgb; 2] = [Rgb::hex(0x13302b), Rgb::hex(0x193a33)];
const OUTLINE: Rgb = Rgb::hex(0xe8e8e8);

fn save(path: &Path, cast: &[Kind], size: i32, is_bare: bool) -> anyhow::Result<()> {
    let (width, height, zoom) = (ACROSS * SQUARE, cast.len().div_ceil(ACROSS) * SQUARE, 96 / size as usize);
    let colour_at = |x: usize, y: usize| {
        let sprite = cast.get(y / SQUARE * ACROSS + x / SQUARE).map(|kind| Sprite::get(kind.sprite(), size));
        let (across, down, side) =
            ((x % SQUARE / zoom) as i32, (y % SQUARE / zoom) as i32, (SQUARE / zoom) as i32);
        let drawn =
            sprite.and_then(|it| it.pixel(across - (side - it.width) / 2, down - (side - 2 - it.height)));
        drawn.map_or(GROUNDS[(x / SQUARE + y / SQUARE) % 2], |colour| if is_bare { OUTLINE } else { colour })
    };
    let pixels = (0..width * height).map(|at| colour_at(at % width, at / width));
    let bytes: Vec<u8> = pixels.flat_map(|Rgb(red, green, blue)| [red, green, blue]).collect();
    let mut encoder = png::Encoder::new(File::create(path)?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("target/contact-sheets".into()));
    std::fs::create_dir_all(&folder)?;
    let plants: Vec<Kind> = PlantId::collection().map(PlantId::kind).collect();
    let machines: Vec<Kind> = MachineId::collection().map(MachineId::kind).collect();
    for (side, cast) in [("plants", plants), ("machines", machines)] {
        for size in [8, 12] {
            let cast = Dice::new(size as u64, 0).sample(cast.clone(), usize::MAX);
            save(&folder.join(format!("{side}-{size}.png")), &cast, size, false)?;
            save(&folder.join(format!("{side}-{size}-outline.png")), &cast, size, true)?;
            for (index, kind) in cast.iter().enumerate() {
                let family = kind.def().family.map(|family| family.to_string()).unwrap_or_default();
                println!("{side}-{size}\t{}\t{}\t{kind}\t{family}", index / ACROSS + 1, index % ACROSS + 1);
            }
        }
    }
    Ok(())
}
