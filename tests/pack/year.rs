//! A pack's own Long Year, and mistakes in one.

use lastlawn::content::{Fault, Named, Pack, ToolId};
use lastlawn::player::Progress;
use lastlawn::year::{Run, Seed};

/// The built-in pack with one change to one file, which may be a copy under another name.
fn changed(path: &str, copy: &str, from: &str, to: &str) -> Result<&'static Pack, Fault> {
    let text = std::fs::read_to_string(format!("pack/{path}")).unwrap();
    assert!(text.contains(from), "{path} has no {from}");
    Pack::load(vec![(copy.into(), text.replacen(from, to, 1).into_bytes())])
}

#[test]
fn a_pack_adds_a_tool_and_changes_a_month_and_sets_no_record() {
    let pack =
        changed("tools/dibber.yaml", "tools/long-dibber.yaml", "name: Dibber", "name: Long Dibber").unwrap();
    pack.within(|| {
        let mut run = Run::new(Seed::numbered(1));
        (run.tools, run.survived) = (vec![ToolId::parse("long dibber").unwrap()], 3);
        assert_eq!(run.level().bent(100, |bends| bends.recharge), 50);
        assert!(!Progress::default().note_months(&run));
    });
    let pack = changed("months/01.yaml", "months/01.yaml", "tarmac: 3", "tarmac: 5").unwrap();
    assert_eq!(pack.within(|| Run::new(Seed::numbered(1)).level().tarmac), 5);
}

#[test]
fn a_mistake_is_refused_with_its_file_its_line_and_its_cause() {
    for (path, from, to, cause) in [
        ("tools/trellis.yaml", "diagonal-gifts", "diagonl-gifts", "Did you mean diagonal-gifts?"),
        ("tools/whetstone.yaml", "status: whetted", "status: wheted", "Did you mean whetted?"),
        ("tools/border-fork.yaml", "refund: 100", "refund: 101", "must be from 0 to 100."),
        ("tools/rake.yaml", "tool-rake", "tool-hoe", "there is no sprite called"),
        ("forecasts/fog.yaml", "robot-vac", "skip", "The Skip cannot be used here."),
        ("forecasts/fog.yaml", "grade: rough", "grade: ruff", "there is no grade called"),
        ("seasons/summer.yaml", "[\"#ffe48a\"]", "[]", "must list a colour."),
        ("months/02.yaml", "sun: 100", "rows: 4", "must be those of the first month."),
        ("months/02.yaml", "season: winter", "season: wintr", "Did you mean Winter?"),
        ("year.yaml", "raises: 2", "raises: 0", "must be at least 1."),
        ("year.yaml", "rough: {coins: 50", "rough: {coins: 5", "must pay more coins than `fair`."),
    ] {
        let text = std::fs::read_to_string(format!("pack/{path}")).unwrap();
        let line = text.lines().position(|line| line.contains(from)).map(|index| index + 1);
        let Err(fault) = changed(path, path, from, to) else { panic!("{path} loads with {to}") };
        assert!(
            fault.file == path && fault.mistake.line == line && fault.to_string().contains(cause),
            "{fault}"
        );
    }
    let Err(fault) = changed("months/02.yaml", "months/13.yaml", "February", "Undecimber") else { panic!() };
    assert_eq!(fault.to_string(), "months/13.yaml: line 1: a month is named for its number, from 01 to 12.");
}
