//! `docs/plants.md` and `docs/machines.md`, which are made from the game's data.

use lastlawn::app::pay_in_words;
use lastlawn::content::{Class, FamilyId, ForecastId, Grade, MachineId, Named, Pack, PlantId, ToolId};

const PLANTS: &str = "# Plants

Figures are for level 1, times are in seconds, and reach is in tiles. *Sun* is the price of planting, *recharge* the
packet's wait, and *every* the time between actions. The label stands for the plant in `show map`. The last column
is what levels 2, 3 and 4 add. A plant gives its family's gift to the plant directly ahead, if that is of another family.
";

const MACHINES: &str = "# Machines

Figures are for difficulty 3; at difficulty *d*, health, casings and damage are *d*/3 of these. *Speed* is in
tiles a second on green, and *bite* in health a second. A wave spends its budget by *cost*. The label stands for
the machine in `show map`.
";

/// A headed table, without the columns that no row fills. Each row pairs its cells with their headings.
fn section<const N: usize>(
    title: &str,
    lead: &str,
    rows: impl Iterator<Item = [(&'static str, String); N]>,
) -> String {
    let rows: Vec<_> = rows.collect();
    let used: Vec<usize> =
        (0..N).filter(|&column| rows.iter().any(|row| !row[column].1.is_empty())).collect();
    let line = |cell: &dyn Fn(usize) -> String| {
        format!("| {} |\n", used.iter().map(|&column| cell(column)).collect::<Vec<_>>().join(" | "))
    };
    let head = line(&|column| rows[0][column].0.into()) + &line(&|_| "---".into());
    let body: String = rows.iter().map(|row| line(&|column| row[column].1.clone())).collect();
    format!("\n## {}{}\n\n{lead}{head}{body}", title[..1].to_uppercase(), &title[1..])
}

fn unless_zero(figure: impl ToString) -> String {
    Some(figure.to_string()).filter(|text| text != "0").unwrap_or_default()
}

fn plant_row(plant: PlantId) -> [(&'static str, String); 12] {
    let (def, stats) = (plant.def(), plant.def().at(1));
    [
        ("plant", def.name.to_string()),
        ("label", format!("`{}`", def.label)),
        ("sun", unless_zero(stats.cost)),
        ("recharge", unless_zero(stats.recharge)),
        ("health", unless_zero(stats.health)),
        ("damage", unless_zero(if def.can_kill() { stats.damage } else { 0 })),
        ("makes", unless_zero(if def.makes_sun() { stats.sun } else { 0 })),
        ("every", unless_zero(stats.every)),
        ("reach", unless_zero(stats.reach)),
        ("does", def.about.to_string()),
        ("compost", def.compost.as_ref().map(|power| power.about.to_string()).unwrap_or_default()),
        ("upgrades", def.upgrades.iter().map(|upgrade| &*upgrade.about).collect::<Vec<_>>().join("; ")),
    ]
}

fn machine_row(machine: MachineId) -> [(&'static str, String); 8] {
    let (def, stats) = (machine.def(), machine.def().at(1));
    let casings: Vec<String> =
        def.casings.iter().map(|(casing, health)| format!("{casing} {health}")).collect();
    [
        ("name", def.name.to_string()),
        ("label", format!("`{}`", def.label)),
        ("health", unless_zero(if def.class == Class::Fixture { 0 } else { stats.health })),
        ("casings", casings.join(", ")),
        ("speed", unless_zero(stats.speed)),
        ("bite", unless_zero(stats.bite)),
        ("cost", unless_zero(stats.cost)),
        ("does", def.about.to_string()),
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
    let family = |family: FamilyId| {
        let gift = family.def().gift.def().about.as_ref().unwrap();
        let lead = format!("{} Their gift: {gift}.\n\n", family.def().about);
        section(
            family.name(),
            &lead,
            PlantId::collection().filter(|plant| plant.family() == family).map(plant_row),
        )
    };
    let extras = PlantId::all().filter(|plant| plant.def().class == Class::SideGame);
    let extras = section("only in side games", "", extras.map(plant_row));
    assert_current(
        "docs/plants.md",
        &format!("{PLANTS}{}{extras}", FamilyId::all().map(family).collect::<String>()),
    );
}

#[test]
fn the_tables_of_the_long_year_match_the_data() {
    const PATH: &str = "docs/long-year.md";
    let almanac = Pack::current().almanac();
    let seasons = almanac.months.chunk_by(|a, b| a.season == b.season).map(|months| {
        let (season, last) = (months[0].season.unwrap(), months.last().unwrap());
        format!(
            "| {season} | {} to {} | {} | {} |\n",
            months[0].name,
            last.name,
            season.def().about,
            last.boss.unwrap()
        )
    });
    let mut forecasts: Vec<_> = ForecastId::all().map(ForecastId::def).collect();
    forecasts.sort_by_key(|def| def.grade);
    let forecasts = forecasts.into_iter().map(|def| {
        let seasons: Vec<&str> = def.seasons.iter().map(|season| season.name()).collect();
        let seasons = if seasons.is_empty() { "any".into() } else { seasons.join(", ") };
        format!("| {} | {} | {seasons} | {} |\n", def.name, def.grade, def.about)
    });
    let pay = Grade::all().map(|grade| format!("| {grade} | {} |\n", pay_in_words(almanac.pay(grade))));
    let tools = ToolId::all().map(|tool| format!("| {tool} | {} |\n", tool.def().about));
    let tables: [(&str, String); 4] = [
        ("| season | months |", seasons.collect()),
        ("| forecast | grade |", forecasts.collect()),
        ("| grade | pays |", pay.collect()),
        ("| tool | does |", tools.collect()),
    ];
    let mut page = std::fs::read_to_string(PATH).unwrap();
    for (heading, rows) in tables {
        let rule = page.find(heading).and_then(|at| Some(at + page[at..].find("--- |\n")?)).expect(heading);
        let first = rule + "--- |\n".len();
        let end = rule + page[rule..].find("\n\n").unwrap() + 1;
        page.replace_range(first..end, &rows);
    }
    assert_current(PATH, &page);
}

#[test]
fn the_page_of_machines_matches_the_data() {
    let classes = [
        ("in the collection", Class::Common),
        ("only in side games", Class::SideGame),
        ("bosses", Class::Boss),
        ("their parts", Class::Part),
        ("fixtures", Class::Fixture),
    ];
    let tables = classes.map(|(title, class)| {
        section(title, "", MachineId::all().filter(|machine| machine.def().class == class).map(machine_row))
    });
    assert_current("docs/machines.md", &format!("{MACHINES}{}", tables.concat()));
}
