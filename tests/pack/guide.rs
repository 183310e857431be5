//! `docs/packs.md` names every word that a pack can use.

use lastlawn::content::{
    Casing, Class, Effect, Family, Figures, Flight, Game, Influence, Measure, Named, Pick, Place, Rule,
    Scenery, ShotDef, Spawn, Status, Surface, Test, Trait, UnitDef, When, Whom, Work, Zone,
};
use serde::de::DeserializeOwned;

/// The keys or the values of a type, as its reader lists them when given one that it does not know.
fn words<T: DeserializeOwned>() -> Vec<String> {
    let listed = |text| {
        serde_yaml::from_str::<T>(text).err().map(|it| it.to_string()).filter(|it| it.contains("unknown"))
    };
    let message = listed("zzz").or_else(|| listed("zzz: 1")).unwrap();
    message.split('`').skip(3).step_by(2).map(String::from).collect()
}

#[test]
fn the_guide_names_every_word() {
    let guide = include_str!("../../docs/packs.md");
    let vocabulary = [
        words::<Rule>,
        words::<When>,
        words::<Whom>,
        words::<Zone>,
        words::<Pick>,
        words::<Test>,
        words::<Surface>,
    ];
    let effects = [
        words::<Measure>,
        words::<Effect>,
        words::<Spawn>,
        words::<Work>,
        words::<Flight>,
        words::<Influence>,
    ];
    let files = [
        words::<UnitDef>,
        words::<Class>,
        words::<Figures>,
        words::<Status>,
        words::<Casing>,
        words::<ShotDef>,
    ];
    let series = [words::<Family>, words::<Place>, words::<Scenery>, words::<Game>];
    let mut all: Vec<String> = Trait::all().map(|it| it.name().into()).collect();
    all.extend([&vocabulary[..], &effects, &files, &series].concat().iter().flat_map(|words| words()));
    assert!(all.len() > 200);
    all.retain(|word| {
        !["`", ":"]
            .iter()
            .any(|end| [" ", "`", "{"].iter().any(|start| guide.contains(&format!("{start}{word}{end}"))))
    });
    assert_eq!(all, [""; 0]);
}
