//! `docs/plants.md` and `docs/zombies.md`, which are made from the game's data.

use lastlawn::content::{Class, Family, Named, PlantId, Time, ZombieId};

const PLANTS: &str = "# Plants

Figures are for level 1, and times are in seconds. *Sun* is the price of planting, *recharge* the packet's
wait, and *every* the time between actions. The label stands for the plant in ASCII mode. The last column
is what levels 2, 3 and 4 add.
";

const ZOMBIES: &str = "# Zombies

Figures are for difficulty 3; at difficulty *d*, health, armour and damage are *d*/3 of these. *Speed* is in
tiles a second, and *eats* in health a second. A wave spends its budget on zombies by *cost*, and draws
them by *weight*. The label stands for the zombie in ASCII mode.
";

/// A headed table, without the columns that no row fills. Each row pairs its cells with their headings.
fn section<const N: usize>(title: &str, rows: impl Iterator<Item = [(&'static str, String); N]>) -> String {
    let rows: Vec<_> = rows.collect();
    let used: Vec<usize> =
        (0..N).filter(|&column| rows.iter().any(|row| !row[column].1.is_empty())).collect();
    let line = |cell: &dyn Fn(usize) -> String| {
        format!("| {} |\n", used.iter().map(|&column| cell(column)).collect::<Vec<_>>().join(" | "))
    };
    let head = line(&|column| rows[0][column].0.into()) + &line(&|_| "---".into());
    let body: String = rows.iter().map(|row| line(&|column| row[column].1.clone())).collect();
    format!("\n## {}{}\n\n{head}{body}", title[..1].to_uppercase(), &title[1..])
}

fn unless_zero(figure: impl ToString) -> String {
    Some(figure.to_string()).filter(|text| text != "0").unwrap_or_default()
}

fn plant_row(plant: PlantId) -> [(&'static str, String); 12] {
    let (def, figures) = (plant.def(), &plant.def().at(1).figures);
    [
        ("plant", def.name.clone()),
        ("label", format!("`{}`", def.label)),
        ("sun", if def.imitates() || def.minigame { String::new() } else { figures.cost.to_string() }),
        ("recharge", unless_zero(figures.recharge)),
        ("health", unless_zero(figures.health)),
        ("damage", unless_zero(figures.damage)),
        ("makes", unless_zero(figures.sun)),
        ("every", unless_zero(if figures.uses == 0 { figures.every } else { Time::ZERO })),
        ("ready in", unless_zero(figures.delay)),
        ("does", def.about.clone()),
        ("plant food", def.about_food.clone()),
        ("upgrades", def.upgrades.join("; ")),
    ]
}

fn zombie_row(zombie: ZombieId) -> [(&'static str, String); 9] {
    let def = zombie.def();
    let parts = def.boss.as_ref().map(|boss| boss.parts.map(|part| part.to_string()).join(" + "));
    let armor: Vec<String> = def.armor.iter().map(|(kind, health)| format!("{kind} {health}")).collect();
    [
        ("name", def.name.clone()),
        ("label", format!("`{}`", def.label)),
        ("health", parts.unwrap_or(def.health.to_string())),
        ("armour", armor.join(", ")),
        ("speed", unless_zero(f64::from(def.speed))),
        ("eats", unless_zero(def.eats)),
        ("cost", unless_zero(def.cost)),
        ("weight", unless_zero(def.weight)),
        ("does", def.about.clone()),
    ]
}

fn assert_current(path: &str, page: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, page).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == page,
        "{path} is out of date: run this test with UPDATE_DOCS=1"
    );
}

#[test]
fn the_page_of_plants_matches_the_data() {
    let family = |family: Family| {
        section(
            family.name(),
            PlantId::collection().filter(|plant| plant.def().family == family).map(plant_row),
        )
    };
    let extras =
        section("only in mini-games", PlantId::all().filter(|plant| plant.def().minigame).map(plant_row));
    assert_current(
        "docs/plants.md",
        &format!("{PLANTS}{}{extras}", Family::all().map(family).collect::<String>()),
    );
}

#[test]
fn the_page_of_zombies_matches_the_data() {
    let classes = [
        ("in the collection", Class::Common),
        ("only in mini-games", Class::Minigame),
        ("pushed things", Class::Thing),
        ("bosses", Class::Boss),
    ];
    let tables = classes.map(|(title, class)| {
        section(title, ZombieId::all().filter(|zombie| zombie.def().class == class).map(zombie_row))
    });
    assert_current("docs/zombies.md", &format!("{ZOMBIES}{}", tables.concat()));
}
