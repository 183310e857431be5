//! Tunes as a pack's author writes them.

use lastlawn::content::Dice;
use lastlawn::sound::record;

use crate::{pack_of, peak, tune};

fn part(keys: &str) -> String {
    format!(
        "tempo: 100\nloops: true\nparts:\n  - {{voice: bass, volume: 50, notes: 'C2 . . .'}}\n  - voice: pluck\n    volume: 50\n    {keys}\n"
    )
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let endless = format!("notes: {}\n    phrases: {{aa: '{}'}}", "aa ".repeat(20_000), "- ".repeat(20_000));
    for (text, line, cause) in [
        (part("notes: 'C4 H4'"), 7, "\"H4\" is no note from C1 to B7"),
        (part("notes: 'C9'"), 7, "\"C9\" is no note"),
        (part("notes: 'C4 . | D4 | E4 .'"), 7, "bar 2 has 1 steps, and the first has 2."),
        (part("notes: verse"), 3, "in part 2, verse is no note"),
        (part("notes: aa\n    phrases: {aa: aa}"), 3, "in part 2, aa is no note"),
        (part("notes: 'C4 . .'"), 3, "its 3 steps do not go into the 4 of the longest part."),
        (part("notes: ''"), 3, "from 1 to 2048 steps"),
        (part(&endless), 3, "from 1 to 2048 steps"),
        (part("notes: C4\n    pan: 101"), 3, "pan must be from -100 to 100."),
        (part("notes: C4").replace("100", "0"), 1, "must be from 30 to 1800."),
        (part(&format!("notes: '{}'", "- ".repeat(600))), 1, "the length in seconds must be from 0 to 300."),
    ] {
        let said = pack_of(&[("air", &text)]).err().unwrap().to_string();
        assert!(
            said.starts_with(&format!("tunes/air.yaml: line {line}: ")) && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
fn a_tune_of_any_words_is_refused_or_plays_in_range() {
    let words = ["C1", "Cb1", "B#7", "B7+C1+x", "C1+G4+E5+B7", "x", ".", "-", "|", "aa", "é", "G4", "A", "#"];
    let voices = ["pluck", "bass", "whistle", "bell", "pulse", "honk", "thump", "tick", "clank", "rustle"];
    let (mut dice, mut played) = (Dice::new(3, 0), 0);
    for voice in voices.repeat(3) {
        let notes: Vec<_> = (0..=dice.below(3)).filter_map(|_| dice.pick(&words)).collect();
        let (tempo, slide) = (dice.pick(&[120, 1800]).unwrap(), dice.pick(&[-24, 0, 24]).unwrap());
        let text = format!(
            "tempo: {tempo}\nloops: {}\nparts: [{{voice: {voice}, volume: 100, slide: {slide}, notes: '{}', phrases: {{aa: B#7}}}}]",
            dice.percent(50),
            notes.join(" ")
        );
        if let Ok(pack) = pack_of(&[("air", &text)]) {
            let frames = pack.within(|| record(tune("air")));
            assert!(
                frames.as_flattened().iter().all(|sample| sample.is_finite()) && peak(&frames) < 1.0,
                "{text}"
            );
            played += 1;
        }
    }
    assert!(played > 5, "{played}");
}
