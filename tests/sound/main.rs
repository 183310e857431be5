//! The synthesiser's samples, and the files that tunes are written in.

mod files;
mod mixing;
mod samples;

use lastlawn::content::{Fault, Named, Pack, TuneId};
use lastlawn::sound::{Frame, RATE};

fn tune(key: &str) -> TuneId {
    TuneId::parse(key).unwrap()
}

/// A pack with these tunes of its own.
fn pack_of(tunes: &[(&str, &str)]) -> Result<&'static Pack, Fault> {
    Pack::load(
        tunes.iter().map(|(key, text)| (format!("tunes/{key}.yaml"), text.as_bytes().into())).collect(),
    )
}

fn between(frames: &[Frame], from: f32, to: f32) -> &[Frame] {
    &frames[(from * RATE as f32) as usize..(to * RATE as f32) as usize]
}

fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn loudness(frames: &[Frame]) -> f32 {
    (frames.as_flattened().iter().map(|sample| sample * sample).sum::<f32>() / (2 * frames.len()) as f32)
        .sqrt()
}

/// How strongly one frequency sounds.
fn strength(frames: &[Frame], hertz: f64) -> f64 {
    let (mut across, mut up) = (0.0, 0.0);
    for (index, frame) in frames.iter().enumerate() {
        let window = (std::f64::consts::PI * index as f64 / frames.len() as f64).sin();
        let (sin, cos) = (std::f64::consts::TAU * hertz * index as f64 / RATE as f64).sin_cos();
        let sample = window * f64::from(frame[0] + frame[1]);
        (across, up) = (across + sample * cos, up + sample * sin);
    }
    across.hypot(up) / frames.len() as f64
}
