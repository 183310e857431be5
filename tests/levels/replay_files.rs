//! Replay files: the samples that every version must open, and those that are damaged or tampered with.

use std::io::Write;
use std::sync::LazyLock;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use lastlawn::battle::{Event, View};
use lastlawn::content::{Pack, Side, Time};
use lastlawn::replays::{MAX_BYTES, Moment, Parts, Playhead, Recording, ReplayError};

use crate::replays::film;

const SAMPLE: &[u8] = include_bytes!("../replays/format-1.replay");
const OF_ANOTHER_PACK: &[u8] = include_bytes!("../replays/format-1-other-pack.replay");
static FRESH: LazyLock<Vec<u8>> = LazyLock::new(|| film("allotments-3", 40).bytes);
const ORDERS: usize = 0;
const NAMES: usize = 1;

fn at(bytes: &[u8], seconds: i32) -> Playhead {
    let mut playhead = Playhead::new(Recording::open(bytes).unwrap());
    playhead.seek(Time::secs(seconds));
    playhead
}

fn machines(view: &View) -> Vec<String> {
    view.machines().map(|it| format!("{} {}, {}: {}", it.kind.key(), it.x, it.row, it.health)).collect()
}

fn pack_with(file: &str, text: &str) -> &'static Pack {
    Pack::load(vec![(file.into(), text.into())]).unwrap()
}

fn tuned() -> &'static Pack {
    let toaster = "{name: Toaster, label: To, about: Races., note: No., figures: {cost: 100, health: 9, speed: 1, bite: 1}}";
    pack_with("machines/toaster.yaml", toaster)
}

fn with_text(bytes: &[u8], section: Option<usize>, from: &str, to: &str) -> Vec<u8> {
    let mut parts = Parts::unpack(bytes).unwrap();
    let change = |text: &str| {
        assert!(text.contains(from), "no {from} in {text}");
        text.replacen(from, to, 1)
    };
    match section {
        Some(index) => parts.sections[index] = change(str::from_utf8(&parts.sections[index]).unwrap()).into(),
        None => parts.card = change(&parts.card),
    }
    parts.pack().unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    Recording::open(bytes).map(drop).unwrap_err().to_string()
}

#[test]
fn the_sample_shows_its_own_game_whatever_has_been_tuned() {
    for pack in [Pack::built_in(), tuned()] {
        pack.within(|| {
            let playhead = at(SAMPLE, 120);
            let (view, recording) = (playhead.view(), playhead.recording());
            assert_eq!(recording.card.heading(), "The Rooftops 10: The Tower Crane");
            assert_eq!((recording.end(), recording.card.game.won), (Time(136_300), false));
            assert_eq!((view.sun(Side::Plants), machines(view).len()), (50, 21));
            assert_eq!(machines(view)[17..19], ["toaster 9.58, 2: 300", "toaster 10.13, 5: 300"]);
            let losses = recording.marks.iter().filter(|mark| matches!(mark.moment, Moment::PlantLost(_)));
            assert_eq!(losses.count(), 21);
            let mut deaths = 0;
            at(SAMPLE, 0)
                .roll(u32::MAX, |_, event| deaths += i32::from(matches!(event, Event::MachineDied(_))));
            assert_eq!(deaths, 31);
        });
    }
}

#[test]
fn units_that_the_pack_lacks_have_stand_ins_of_their_own_sort() {
    let playhead = at(OF_ANOTHER_PACK, 60);
    let (view, warning) = (playhead.view(), playhead.recording().warnings().concat());
    assert!(warning.contains(" for gramophone, "), "{warning}");
    assert_eq!((view.boss().unwrap().health, view.plants().count(), view.level.place), (3116, 16, None));
}

#[test]
fn a_unit_that_has_been_renamed_is_shown_as_its_successor() {
    let (_, former, now) = Pack::current().former().names().find(|name| name.0 == "plant").unwrap();
    let playhead = at(&with_text(OF_ANOTHER_PACK, Some(NAMES), "\tdaisy\t", &format!("\t{former}\t")), 60);
    assert_eq!(playhead.view().plant_at((1, 1).into()).unwrap().kind.key(), now);
}

#[test]
fn checking_and_taking_over_say_when_the_pack_or_the_rules_differ() {
    let pack = ReplayError::Differs("another pack, in which some units differ");
    let fresh = &*FRESH;
    tuned().within(|| {
        let recording = Recording::open(fresh).unwrap();
        assert_eq!(recording.verify(), Err(pack.clone()));
        assert_eq!(recording.take_over(Time::secs(39)).map(drop), Err(pack.clone()));
    });
    assert!(matches!(Recording::open(OF_ANOTHER_PACK).unwrap().verify(), Err(ReplayError::Differs(_))));
    let later =
        with_text(&with_text(fresh, None, "rules: ", "rules: 9"), Some(ORDERS), "setup:", "arrangement:");
    assert_eq!(
        Recording::open(&later).unwrap().verify(),
        Err(ReplayError::Differs("another version of the rules"))
    );
    let checked = pack_with("statuses/unused.yaml", "{}").within(|| Recording::open(fresh).unwrap().verify());
    assert_eq!(
        checked.unwrap().lines(),
        [
            "It was recorded under another pack, in which some units differ, but plays out the same.",
            "Result: lost"
        ]
    );
}

#[test]
fn tampering_is_noticed_even_with_the_checksum_made_good() {
    assert_eq!(Recording::open(&FRESH).unwrap().verify().unwrap().lines(), ["Result: lost"]);
    let mut track = Parts::unpack(&FRESH).unwrap();
    // One of the counts that the first tick starts with.
    let standing = &mut track.sections[4];
    let last = standing.iter().rposition(|&byte| byte != 0).unwrap();
    standing[last] ^= 2;
    let forgeries = [
        (with_text(&FRESH, None, "won: false", "won: true"), "its heading"),
        (with_text(&FRESH, None, "as_machines: false", "as_machines: true"), "its heading"),
        (with_text(&FRESH, None, "points: null", "points: 9000"), "its heading"),
        (with_text(&FRESH, None, "length: 40.0", "length: 39.0"), "its orders do not end"),
        (
            with_text(&FRESH, Some(ORDERS), "order: give-up", "order: {cheat: nuke}"),
            "its orders do not give what it shows at 0:40",
        ),
        (with_text(&FRESH, Some(ORDERS), "\n  seed: 1", "\n  seed: 2"), "its orders do not give"),
        (with_text(&FRESH, Some(NAMES), "\tdaisy\t", "\tbox\t"), "it shows other units"),
        (track.pack().unwrap(), "its orders do not give what it shows at 0:00"),
    ];
    for (forgery, cause) in forgeries {
        let found = Recording::open(&forgery).unwrap().verify().unwrap_err().to_string();
        assert!(
            found.starts_with(&format!("the replay has been tampered with: {cause}")),
            "{cause}: {found}"
        );
    }
    let relabelled = with_text(&FRESH, None, "level: allotments-3", "level: allotments-9");
    assert!(
        Recording::open(&relabelled).unwrap().verify().unwrap().notes[0].starts_with("Its level is not ")
    );
}

#[test]
fn a_file_cut_anywhere_is_called_cut_and_no_changed_byte_passes() {
    for length in (0..60).chain((60..SAMPLE.len()).step_by(97)).chain(SAMPLE.len() - 5..SAMPLE.len()) {
        assert_eq!(refusal(&SAMPLE[..length]), "the replay is cut short.", "{length}");
        let mut garbled = SAMPLE.to_vec();
        garbled[length] ^= 0x10;
        let cause = refusal(&garbled);
        assert!(length < 30 || cause == "the replay is garbled: its checksum is wrong.", "{length}: {cause}");
    }
}

/// A file whose packed part is this, however large that is.
fn envelope(unpacked: &[u8]) -> Vec<u8> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(unpacked).unwrap();
    let (card, packed, mut crc) = (Parts::unpack(SAMPLE).unwrap().card, packer.finish().unwrap(), Crc::new());
    let [card_length, length] = [card.len(), packed.len()].map(|it| (it as u32).to_le_bytes());
    let bytes = [&b"Last Lawn replay 1\n"[..], &card_length, &length, card.as_bytes(), &packed].concat();
    crc.update(&bytes);
    [bytes, crc.sum().to_le_bytes().into()].concat()
}

#[test]
fn each_kind_of_bad_file_is_refused_by_its_cause() {
    let as_text: Vec<u8> = SAMPLE.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
    let cases = [
        (b"name: A level".to_vec(), "that is not a Last Lawn replay."),
        (
            b"Last Lawn replay 12 and all else is new".to_vec(),
            "the replay is from a later version of the game (format 12).",
        ),
        (as_text, "the replay is garbled: it was copied as text, which changed its line endings."),
        ([SAMPLE, &vec![0; MAX_BYTES]].concat(), "the replay is too large: it is over 4 MiB."),
        ([SAMPLE, b"more"].concat(), "the replay is garbled: its checksum is wrong."),
        (envelope(&vec![0; (16 << 20) + 1]), "the replay is too large: it unpacks to over 16 MiB."),
        (envelope(b"\x7f"), "the replay is garbled: its contents make no sense."),
        (
            with_text(SAMPLE, None, "length: 136.3", "length: 7201"),
            "the replay is too large: its game lasts over two hours.",
        ),
        (
            with_text(SAMPLE, None, "length: 136.3", "length: 137"),
            "the replay is garbled: its contents make no sense.",
        ),
        (
            with_text(SAMPLE, None, "rows: 5", "rows: 0"),
            "the replay is garbled: its heading holds an impossible value.",
        ),
        (
            with_text(SAMPLE, None, "The Rooftops 10", r#""\e[2J""#),
            "the replay is garbled: its heading cannot be read.",
        ),
    ];
    for (bytes, cause) in cases {
        assert_eq!(refusal(&bytes), cause);
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_work() {
    // For two hours, nothing changes in 2000 rows of tiles.
    let mut parts = Parts::unpack(&with_text(SAMPLE, None, "length: 136.3", "length: 7200")).unwrap();
    let quiet = vec![0; 80_000];
    parts.sections.truncate(2);
    parts.sections.extend([(); 5].map(|()| quiet.clone()));
    parts.sections.push([&[0xd0, 0x0f][..], &[2, 0].repeat(2000), &quiet].concat());
    assert_eq!(refusal(&parts.pack().unwrap()), "the replay is too large: too much happens in it.");
}
