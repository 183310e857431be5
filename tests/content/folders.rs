//! The folders of `src` use each other in one direction only, and each says what it uses.

use std::collections::BTreeSet;
use std::fs;

use walkdir::WalkDir;

/// In the order of the table in the manual.
fn folders() -> Vec<String> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table =
        page.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with('|'));
    table.map(|row| row.split('`').nth(1).unwrap().to_owned()).collect()
}

fn used_by(folder: &str, all: &[String]) -> BTreeSet<String> {
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    let code: String = files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(", ").collect(),
        None => vec![rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap()],
    });
    paths
        .map(String::from)
        .filter(|name| all.contains(name) && folder.split('/').nth(1) != Some(name))
        .collect()
}

#[test]
fn each_folder_is_in_the_manual_and_uses_only_those_above_it() {
    let all = folders();
    let on_disk = fs::read_dir("src").unwrap().map(Result::unwrap).filter(|it| it.path().is_dir());
    assert_eq!(
        BTreeSet::from_iter(all.clone()),
        on_disk.map(|it| it.file_name().into_string().unwrap()).collect()
    );
    for (place, folder) in all.iter().enumerate() {
        let below: Vec<_> = used_by(&format!("src/{folder}"), &all)
            .into_iter()
            .filter(|it| !all[..place].contains(it))
            .collect();
        assert_eq!(below, [""; 0], "{folder}");
    }
}

#[test]
fn each_folder_names_the_others_that_it_uses() {
    let all = folders();
    for file in WalkDir::new("src").into_iter().map(Result::unwrap).filter(|it| it.file_name() == "mod.rs") {
        let (text, folder) = (fs::read_to_string(file.path()).unwrap(), file.path().parent().unwrap());
        let about = text.lines().map_while(|line| line.strip_prefix("//!")).collect::<String>();
        let sentence = about.split("It uses ").nth(1).and_then(|rest| rest.split('.').next());
        let named = sentence.map(|it| it.split('`').skip(1).step_by(2).map(String::from).collect());
        assert_eq!(named, Some(used_by(&folder.to_str().unwrap().replace('\\', "/"), &all)), "{folder:?}");
    }
}
