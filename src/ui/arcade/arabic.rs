//! Arabic for a grid of cells: letters joined, and put in the order in which they stand from left to right.

use std::sync::LazyLock;

use ar_reshaper::{ArabicReshaper, ReshaperConfig};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

static RESHAPER: LazyLock<ArabicReshaper> =
    LazyLock::new(|| ArabicReshaper::new(ReshaperConfig { delete_harakat: false, ..Default::default() }));

/// A line as it must be sent. A terminal that orders it itself gets it joined, but in reading order.
pub fn for_terminal(line: &str, terminal_orders: bool) -> String {
    let joined = RESHAPER.reshape(line);
    if terminal_orders || joined.is_empty() {
        return joined;
    }
    let (levels, runs) = ParagraphBidiInfo::new(&joined, Some(Level::rtl())).visual_runs(0..joined.len());
    let mut ordered = String::with_capacity(joined.len());
    for run in runs {
        if levels[run.start].is_rtl() {
            // By graphemes, so that a vowel mark still follows its letter.
            ordered.extend(joined[run].graphemes(true).rev().map(mirrored));
        } else {
            ordered.push_str(&joined[run]);
        }
    }
    ordered
}

fn mirrored(glyph: &str) -> &str {
    match glyph {
        "«" => "»",
        "»" => "«",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::for_terminal;

    #[test]
    fn letters_are_joined_and_run_from_the_right() {
        assert_eq!(for_terminal("هدف!", false), "!\u{fed1}\u{feaa}\u{feeb}");
    }

    #[test]
    fn a_terminal_that_orders_gets_reading_order() {
        assert_eq!(for_terminal("هدف!", true), "\u{feeb}\u{feaa}\u{fed1}!");
    }

    #[test]
    fn a_number_keeps_its_order_and_lam_joins_alef_in_one_cell() {
        assert_eq!(for_terminal("الأهداف: 12", false), "12 :\u{fed1}\u{fe8d}\u{feaa}\u{feeb}\u{fef7}\u{fe8d}");
    }

    #[test]
    fn quotation_marks_still_face_their_word() {
        assert_eq!(for_terminal("«اركل»", false), "«\u{fede}\u{fedb}\u{fead}\u{fe8d}»");
    }

    #[test]
    fn a_shadda_stays_on_its_letter() {
        assert_eq!(for_terminal("صدّها", false), "\u{fe8e}\u{feeb}\u{feaa}\u{651}\u{febb}");
    }
}
