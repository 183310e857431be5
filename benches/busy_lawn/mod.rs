//! The lawn that frames are measured on: 30 plants firing at 20 machines.

pub const SANDBOX: [&str; 3] = ["guest", "menu enter game", "menu enter sandbox -c allotments"];

/// The commands that set it up, after some that lead to a level with every seed.
pub fn commands(way_in: &[&str]) -> Vec<String> {
    let start = way_in.iter().chain(&["cheat add -n 9000 suns", "cheat remove-cooldown"]);
    let mut lines: Vec<String> = start.map(ToString::to_string).collect();
    for row in 1..=5 {
        for (plant, x) in ["daisy", "dandelion", "bittercress", "lavender", "squirting cucumber", "yew"]
            .into_iter()
            .zip(1..)
        {
            lines.push(format!("plant plant -t {plant} -l {x},{row}"));
        }
        for (machine, x) in [("safe", 8.0), ("filing cabinet", 8.5), ("safe", 9.0), ("microwave", 9.4)] {
            lines.push(format!("cheat spawn-zombie -t {machine} -l {x},{row}"));
        }
    }
    lines
}
