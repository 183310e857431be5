//! Each tune by itself.

use lastlawn::content::{FamilyId, Layer, Named, PlaceId, TuneId, Voice};
use lastlawn::sound::{Effect, Frame, RATE, Theme, record};

use crate::{between, loudness, pack_of, peak, strength, tune};

/// Above this the limiter is at work.
const KNEE: f32 = 0.75;

#[test]
fn every_voice_that_carries_a_tune_is_within_ten_cents_of_its_note() {
    let notes = [("A2", 110.0), ("C#4", 277.18), ("Bb5", 932.33)];
    let cases = ["pluck", "bass", "whistle", "bell", "pulse"].map(|voice| notes.map(|note| (voice, note)));
    let file = |(voice, (note, _)): &(&str, (&str, f64))| {
        format!("tempo: 60\nparts: [{{voice: {voice}, volume: 100, notes: '{note}'}}]")
    };
    let files: Vec<_> =
        (0..).zip(cases.as_flattened()).map(|(n, case)| (format!("t{n}"), file(case))).collect();
    let pack = pack_of(&files.iter().map(|(key, text)| (&**key, &**text)).collect::<Vec<_>>()).unwrap();
    for ((key, text), (_, (_, hertz))) in files.iter().zip(cases.as_flattened()) {
        let frames = pack.within(|| record(tune(key)));
        let at =
            |cents: i32| strength(between(&frames, 0.02, 0.6), hertz * (f64::from(cents) / 1200.0).exp2());
        let tries = [-1200, -100, -50, -20, 0, 20, 50, 100, 1200];
        assert_eq!(tries.into_iter().max_by(|&a, &b| at(a).total_cmp(&at(b))), Some(0), "{text}");
    }
}

#[test]
fn notes_begin_and_end_where_they_are_written() {
    let pack = pack_of(&[(
        "t",
        "tempo: 60\nsteps: 2\nparts: [{voice: whistle, volume: 100, notes: '- A4 . - | - E5 - -'}]",
    )]);
    let frames = pack.unwrap().within(|| record(tune("t")));
    let is_heard =
        |step: usize| loudness(between(&frames, step as f32 / 2.0 + 0.3, step as f32 / 2.0 + 0.49)) > 0.03;
    assert_eq!((0..8).filter(|&step| is_heard(step)).collect::<Vec<_>>(), [1, 2, 5]);
}

#[test]
fn the_pack_has_a_tune_for_every_place_family_and_event() {
    let themes = PlaceId::all().map(|place| place.key()).chain(Theme::all().map(Named::name));
    assert!(themes.into_iter().all(|key| tune(key).def().loops));
    let hits = FamilyId::all().map(|family| format!("hit-{}", family.key()));
    assert!(hits.chain(Effect::all().map(|effect| effect.name().into())).all(|key| !tune(&key).def().loops));
}

fn steepest(frames: &[Frame]) -> f32 {
    frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max)
}

#[test]
fn each_theme_lasts_45_seconds_does_not_clip_and_loops_without_a_click() {
    for theme in TuneId::all().filter(|tune| tune.def().loops) {
        let (frames, def) = (record(theme), theme.def());
        let (seconds, written) =
            (frames.len() as f32 / RATE as f32, (def.length() * 60) as f32 / def.steps_a_minute() as f32);
        assert!(seconds >= 45.0 && (seconds - written).abs() < 0.01, "{theme}: {seconds} s");
        assert!(
            peak(&frames) < KNEE && loudness(&frames) > 0.05,
            "{theme}: {}, {}",
            peak(&frames),
            loudness(&frames)
        );
        // The step across the seam is no steeper than those just before it.
        let (seam, before) = ([frames[frames.len() - 1], frames[0]], &frames[frames.len() - 400..]);
        assert!(steepest(&seam) <= 1.5 * steepest(before), "{theme}");
    }
}

#[test]
fn each_effect_is_heard_does_not_clip_and_starts_and_ends_in_silence() {
    for effect in TuneId::all().filter(|tune| !tune.def().loops) {
        let frames = record(effect);
        assert!((0.03..KNEE).contains(&peak(&frames)), "{effect}: {}", peak(&frames));
        assert!(peak(&[frames[0], frames[frames.len() - 1]]) < 0.001, "{effect}");
    }
}

#[test]
fn each_theme_has_a_tune_for_the_weeds_and_a_pulse_for_the_machines_and_ends_on_its_bass_note() {
    for theme in TuneId::all().filter(|tune| tune.def().loops) {
        let (def, notes) = (theme.def(), theme.def().notes());
        let line = |voice, layer| {
            let part = def.parts.iter().position(|part| (part.voice, part.layer) == (voice, layer));
            notes
                .iter()
                .filter(|note| Some(note.part) == part)
                .map(|note| note.pitch % 12)
                .collect::<Vec<_>>()
        };
        assert!(!line(Voice::Pulse, Layer::Machines).is_empty(), "{theme}");
        assert_eq!(
            line(Voice::Pluck, Layer::Weeds).last(),
            Some(&line(Voice::Bass, Layer::Always)[0]),
            "{theme}"
        );
    }
}
