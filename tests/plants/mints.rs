//! Mints, which feed a whole family.

use lastlawn::battle::{Event, Order};
use lastlawn::content::Pos;

use crate::gauges::*;
use crate::lawn::{Lawn, Specimen};

/// Each mint, with a plant of the family that it feeds.
const KIN: [(&str, &str); 9] = [
    ("Enlighten-mint", "Sunflower"),
    ("Appease-mint", "Peashooter"),
    ("Arma-mint", "Cabbage-pult"),
    ("Bombard-mint", "Squash"),
    ("Enforce-mint", "Bonk Choy"),
    ("Reinforce-mint", "Pumpkin"),
    ("Enchant-mint", "Torchwood"),
    ("Pierce-mint", "Cactus"),
    ("catTail-mint", "Cat-tail"),
];

table! {
    "Enlighten-mint" | "Appease-mint" | "Arma-mint" | "Bombard-mint" | "Enforce-mint" | "Reinforce-mint"
        | "Enchant-mint" | "Pierce-mint" | "catTail-mint" (0, 0, 85) does [feeds = "kin", life = 5] fed []
        upgrades [feeds_new_kin_for = 5 => 6, recharge = 85 => 80, recharges = "" => "kin"]
}

fn kin_of(mint: Specimen) -> &'static str {
    KIN.iter().find(|(name, _)| *name == mint.name).unwrap().1
}

/// A lawn with a plant of each family, and then the mint.
fn among_all_families(mint: Specimen) -> Lawn {
    let mut lawn = Lawn::bare(mint);
    (1..).zip(KIN).for_each(|(x, (_, plant))| lawn.put(plant, (x, 1)));
    lawn.sow();
    lawn
}

/// Lists plants, with "kin" for the one of the mint's family.
fn listed(mint: Specimen, plants: impl Iterator<Item = String>) -> String {
    plants.map(|name| name.replace(kin_of(mint), "kin")).collect::<Vec<_>>().join(", ")
}

fn fed(lawn: &Lawn) -> impl Iterator<Item = String> {
    lawn.events.iter().filter_map(|event| match event {
        Event::Fed { plant, .. } => Some(plant.to_string()),
        _ => None,
    })
}

fn feeds(mint: Specimen) -> String {
    listed(mint, fed(&among_all_families(mint)))
}

fn feeds_new_kin_for(mint: Specimen) -> f64 {
    let mut lawn = Lawn::planted(mint);
    lawn.skip_recharges();
    for _ in 0..100 {
        lawn.put(kin_of(mint), (1, 1));
        lawn.order(Order::Pluck(Pos::new(1, 1)));
        lawn.tick();
    }
    fed(&lawn).count() as f64 / 10.0
}

/// Which of the packets just used are ready again.
fn recharges(mint: Specimen) -> String {
    let mut lawn = among_all_families(mint);
    let ready = (1..).zip(KIN).filter(|&(x, (_, plant))| lawn.try_put(plant, (x, 5)).is_ok());
    listed(mint, ready.map(|(_, (_, plant))| plant.to_string()))
}

#[test]
fn a_mint_gives_the_real_effect_to_every_plant_of_the_family_and_spends_no_food() {
    let mut lawn = Lawn::custom(Specimen::new("Enlighten-mint"), |setup| setup.food = 1);
    lawn.put("Sunflower", (1, 1));
    lawn.put("Twin Sunflower", (1, 2));
    lawn.sow();
    lawn.put("Primal Sunflower", (1, 3));
    assert_eq!(lawn.battle.suns().iter().map(|sun| sun.amount).collect::<Vec<_>>(), [150, 250, 225]);
    assert_eq!(lawn.battle.food(), 1);
}
