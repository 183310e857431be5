//! A tune by itself, as samples or as a WAV file.

use std::io::Cursor;

use super::performance::{Manner, Performance, frames_in_step};
use super::room::Room;
use super::{Frame, RATE};
use crate::content::TuneId;

/// For an effect's last note and its echo to die away.
const TAIL: usize = RATE * 3 / 2;

/// An effect with its tail, or a theme once round, with both sides at full strength. A theme starts with what rings
/// on from its end, so that it can be looped.
pub fn record(tune: TuneId) -> Vec<Frame> {
    let (def, mut room) = (tune.def(), Room::default());
    let length = def.length() * frames_in_step(tune, 1.0);
    let mut performance =
        Performance::new(tune, Manner { layers: [1.0, 1.0, 1.0, 0.0], ..Manner::AS_WRITTEN });
    let mut frames = vec![[0.0; 2]; length + TAIL];
    // In pieces, since a note is let go of only between them.
    frames.chunks_mut(1024).for_each(|piece| performance.play(piece));
    frames.iter_mut().for_each(|frame| *frame = room.pass(*frame));
    if def.loops {
        let again = frames.split_off(length);
        frames.iter_mut().zip(again).for_each(|(first, again)| *first = again);
    }
    frames
}

/// As 16-bit PCM in stereo.
pub fn wav(frames: &[Frame]) -> Result<Vec<u8>, hound::Error> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate: RATE as u32, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    let mut samples =
        frames.as_flattened().iter().map(|sample| (sample * f32::from(i16::MAX)).round() as i16);
    samples.try_for_each(|sample| writer.write_sample(sample))?;
    writer.finalize().map(|()| file.into_inner())
}
