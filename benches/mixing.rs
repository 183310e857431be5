//! The share of a core that mixing takes, for `docs/performance.md`.

use cpu_time::ThreadTime;
use lastlawn::content::{Named, TuneId};
use lastlawn::sound::{Cue, Mixer, Mood, RATE};

const SECONDS: usize = 30;
/// As often as the device asks.
const BUFFERS_A_SECOND: usize = 50;

fn main() {
    let busy = ["hit-", "wreck", "gathered", "planted", "ground-"];
    let effects: Vec<_> =
        TuneId::all().filter(|tune| busy.iter().any(|key| tune.key().starts_with(key))).collect();
    for theme in TuneId::all().filter(|tune| tune.def().loops) {
        let (mut mixer, mut buffer) = (Mixer::default(), [[0.0; 2]; RATE / BUFFERS_A_SECOND]);
        let loudest = Mood { green: 60, is_last_wave: true, music: 10, effects: 10, ..Mood::default() };
        mixer.set(Mood { theme: Some(theme), ..loudest });
        let start = ThreadTime::now();
        for _ in 0..SECONDS * BUFFERS_A_SECOND {
            effects.iter().for_each(|&tune| mixer.play(Cue { tune, pan: 0.0 }));
            mixer.fill(std::hint::black_box(&mut buffer));
        }
        println!("{theme}: {:.2}% of a core", 100.0 * start.elapsed().as_secs_f64() / SECONDS as f64);
    }
}
