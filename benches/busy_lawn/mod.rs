//! The lawn that frames are measured on: 30 plants firing at 20 zombies, which last about a minute.

/// The commands that set it up, from the title screen.
pub fn commands() -> Vec<String> {
    let start = [
        "guest",
        "menu enter game",
        "menu enter sandbox -c egypt",
        "cheat add -n 9000 suns",
        "cheat remove-cooldown",
    ];
    let mut lines = start.map(String::from).to_vec();
    for row in 1..=5 {
        for (plant, x) in ["sunflower", "cabbage-pult", "peashooter", "repeater", "snow pea", "tall-nut"]
            .into_iter()
            .zip(1..)
        {
            lines.push(format!("plant plant -t {plant} -l {x},{row}"));
        }
        for (zombie, x) in [("knight", 8.0), ("brickhead", 8.5), ("conehead", 9.0), ("buckethead", 9.4)] {
            lines.push(format!("cheat spawn-zombie -t {zombie} -l {x},{row}"));
        }
    }
    lines
}
