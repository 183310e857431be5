//! The mixer, on tunes whose parts can be told apart by their pitch.

use lastlawn::content::{Named, TuneId};
use lastlawn::sound::{Cue, Frame, Mixer, Mood, RATE};

use crate::{between, loudness, pack_of, peak, strength, tune};

const DRONE: &str = "tempo: 120\nloops: true\nparts:
  - {voice: whistle, layer: weeds, volume: 80, notes: A4}
  - {voice: whistle, layer: machines, volume: 80, notes: A3}
  - {voice: whistle, layer: last-wave, volume: 80, notes: E5}";
const BEAT: &str = "tempo: 240\nloops: true\nparts: [{voice: tick, volume: 100, notes: x}]";
const PIP: &str = "tempo: 600\nparts: [{voice: tick, volume: 100, notes: x}]";
const LOUDEST: Mood =
    Mood { theme: None, green: 100, is_last_wave: false, is_hushed: false, music: 10, effects: 10 };

fn own_tunes() -> [TuneId; 3] {
    let pack = pack_of(&[("drone", DRONE), ("beat", BEAT), ("pip", PIP)]).unwrap();
    pack.within(|| ["drone", "beat", "pip"].map(tune))
}

fn mixer(mood: Mood) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set(mood);
    mixer
}

/// With some effects asked for a hundred times a second.
fn hear(mixer: &mut Mixer, seconds: f32, effects: &[TuneId]) -> Vec<Frame> {
    let mut frames = vec![[0.0; 2]; (seconds * RATE as f32) as usize];
    for buffer in frames.chunks_mut(RATE / 100) {
        effects.iter().for_each(|&tune| mixer.play(Cue { tune, pan: 0.0 }));
        mixer.fill(buffer);
    }
    frames
}

/// The loudness of each tick.
fn ticks(frames: &[Frame]) -> Vec<f32> {
    let levels: Vec<f32> = [0.0].into_iter().chain(frames.chunks(RATE / 100).map(loudness)).collect();
    levels.windows(2).filter(|pair| pair[1] > 0.015 && pair[0] < 0.01).map(|pair| pair[1]).collect()
}

#[test]
fn the_weeds_play_louder_on_green_and_the_machines_on_tarmac() {
    let theme = Some(own_tunes()[0]);
    let [green, paved] = [100, 20].map(|green| {
        let frames = hear(&mut mixer(Mood { theme, green, ..LOUDEST }), 1.0, &[]);
        [440.0, 220.0].map(|hertz| strength(between(&frames, 0.55, 0.95), hertz))
    });
    assert!(green[0] > 2.0 * paved[0] && paved[1] > 2.0 * green[1], "{green:?} {paved:?}");
}

#[test]
fn the_last_wave_is_quicker_and_has_parts_of_its_own() {
    let [drone, beat, _] = own_tunes().map(Some);
    let heard = |theme, is_last_wave| hear(&mut mixer(Mood { theme, is_last_wave, ..LOUDEST }), 7.0, &[]);
    let [calm, tight] = [false, true].map(|is_last| ticks(between(&heard(beat, is_last), 0.9, 6.9)).len());
    assert_eq!((calm, tight), (24, 26));
    let [calm, tight] =
        [false, true].map(|is_last| strength(between(&heard(drone, is_last), 0.55, 0.85), 659.26));
    assert!(tight > 10.0 * calm, "{calm} {tight}");
}

#[test]
fn an_effect_that_is_asked_for_without_end_comes_a_few_times_a_second_and_varies() {
    let ticks = ticks(&hear(&mut mixer(LOUDEST), 5.0, &own_tunes()[2..]));
    assert!((10..=30).contains(&ticks.len()), "{}", ticks.len());
    assert!(
        ticks.windows(2).all(|pair| pair[0] != pair[1]) && ticks[ticks.len() - 1] < ticks[0],
        "{ticks:?}"
    );
}

#[test]
fn everything_at_once_at_full_volume_stays_in_range() {
    let effects: Vec<_> = TuneId::all().collect();
    let frames =
        hear(&mut mixer(Mood { theme: Some(tune("boss")), is_last_wave: true, ..LOUDEST }), 3.0, &effects);
    assert!((0.5..1.0).contains(&peak(&frames)), "{}", peak(&frames));
}

#[test]
fn each_volume_works_alone() {
    let [drone, _, pip] = own_tunes();
    let level = |music, effects| {
        loudness(&hear(&mut mixer(Mood { theme: Some(drone), music, effects, ..LOUDEST }), 1.0, &[pip]))
    };
    assert!(level(10, 0) > 3.0 * level(5, 0) && level(5, 0) > 0.0);
    assert!(level(0, 10) > 3.0 * level(0, 5) && level(0, 5) > 0.0);
    assert_eq!(level(0, 0), 0.0);
}

#[test]
fn a_hush_is_silent_within_a_twentieth_of_a_second_and_the_theme_goes_on_from_there() {
    let mood = Mood { theme: Some(tune("lido")), ..LOUDEST };
    let [short, long] = [0.1, 3.0].map(|seconds| {
        let mut mixer = mixer(mood);
        assert!(loudness(&hear(&mut mixer, 2.0, &[])) > 0.03);
        mixer.set(Mood { is_hushed: true, ..mood });
        assert_eq!(peak(between(&hear(&mut mixer, seconds, &[tune("goose")]), 0.05, seconds)), 0.0);
        mixer.set(mood);
        hear(&mut mixer, 1.0, &[])
    });
    assert!(short == long && loudness(&short) > 0.03);
}
