//! A pack's files as text, to be changed and then loaded.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use lastlawn::content::{Fault, Pack};

/// By path, with `/` between folders.
pub type Files = BTreeMap<String, String>;

/// Every file under a folder of the project.
pub fn read(folder: &str) -> Files {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut files = Files::new();
    for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap()) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = read(&format!("{folder}/{name}")).into_iter();
            files.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(name, fs::read_to_string(entry.path()).unwrap().replace("\r\n", "\n"));
        }
    }
    files
}

pub fn example() -> Files {
    read("docs/example-pack")
}

/// The example, with the first `from` of one file replaced. A file that it lacks starts empty.
pub fn example_with(path: &str, from: &str, to: &str) -> Files {
    let mut files = example();
    let text = files.entry(path.into()).or_default();
    assert!(text.contains(from), "{path} has no {from}");
    *text = text.replacen(from, to, 1);
    files
}

pub fn load(files: &Files) -> Result<&'static Pack, Fault> {
    load_saved(files, |text| text.into())
}

/// As some editor would have saved them.
pub fn load_saved(files: &Files, save: impl Fn(&str) -> Vec<u8>) -> Result<&'static Pack, Fault> {
    Pack::load(files.iter().map(|(path, text)| (path.clone(), save(text))).collect())
}
