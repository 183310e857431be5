//! Fits the names on a row of seed labels into a width, on two lines, without cutting any short.

use crate::ui::surface::width_of;

/// English plant names are mostly compounds, which read well only when broken before one of these.
const ENDINGS: [&str; 10] =
    ["plant", "wort", "suckle", "cress", "bill", "weed", "cup", "leek", "star", "horn"];

/// What is to go on one label.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub name: &'a str,
    /// The cells of a price that shares the name's two lines.
    pub price: u16,
    /// The cells that the label needs for anything else.
    pub extra: u16,
    /// The least width of its text.
    pub least: u16,
}

#[derive(Clone, Debug)]
pub struct Lettering {
    pub lines: [String; 2],
    /// Which line the price ends.
    pub price_line: u16,
    /// Spare cells: the first parts it from the next label, and the second its name from its key.
    pub padding: u16,
    pub width: u16,
}

/// What a label may resort to.
#[derive(Clone, Copy)]
struct Squeeze {
    padding: u16,
    hyphens: bool,
    raised_price: bool,
    gap: u16,
}

/// From the handsomest to the tightest.
const SQUEEZES: [Squeeze; 6] = [
    Squeeze { padding: 2, hyphens: false, raised_price: false, gap: 1 },
    Squeeze { padding: 1, hyphens: false, raised_price: false, gap: 1 },
    Squeeze { padding: 0, hyphens: false, raised_price: false, gap: 1 },
    Squeeze { padding: 0, hyphens: true, raised_price: false, gap: 1 },
    Squeeze { padding: 0, hyphens: true, raised_price: true, gap: 1 },
    Squeeze { padding: 0, hyphens: true, raised_price: true, gap: 0 },
];

impl Wording<'_> {
    fn lettered(self, lines: [String; 2], price_line: u16, squeeze: Squeeze) -> Lettering {
        let width = |line: u16| match width_of(&lines[usize::from(line)]) {
            text if line != price_line || self.price == 0 => text,
            0 => self.price,
            text => text + squeeze.gap + self.price,
        };
        let width = width(0).max(width(1)).max(self.least) + self.extra + squeeze.padding;
        Lettering { lines, price_line, padding: squeeze.padding, width }
    }

    fn whole(self, squeeze: Squeeze) -> Lettering {
        self.lettered([self.name.into(), String::new()], 1, squeeze)
    }

    fn narrowest(self, squeeze: Squeeze) -> Lettering {
        let name = self.name;
        let at_spaces = name.match_indices(' ').map(|(at, _)| [name[..at].into(), name[at + 1..].into()]);
        let hyphenated = ENDINGS.iter().filter(|_| squeeze.hyphens).filter_map(|&ending| {
            let stem = name.strip_suffix(ending).filter(|stem| stem.ends_with(char::is_alphabetic))?;
            Some([format!("{stem}-"), ending.into()])
        });
        let price_lines = if squeeze.raised_price { &[1, 0][..] } else { &[1] };
        let broken = at_spaces.chain(hyphenated).flat_map(|lines: [String; 2]| {
            price_lines.iter().map(move |&line| self.lettered(lines.clone(), line, squeeze))
        });
        broken.fold(self.whole(squeeze), |best, next| if next.width < best.width { next } else { best })
    }
}

pub fn width(labels: &[Lettering]) -> u16 {
    labels.iter().fold(0, |sum, label| sum.saturating_add(label.width))
}

/// The handsomest labels that fit in `room` cells, or else the tightest.
pub fn fit(wordings: &[Wording], room: u16) -> Vec<Lettering> {
    let mut labels = Vec::new();
    for squeeze in SQUEEZES {
        labels = wordings.iter().map(|wording| wording.whole(squeeze)).collect();
        if width(&labels) <= room {
            break;
        }
        // Only as many names are broken as need be, starting with those that save the most.
        let mut broken: Vec<_> =
            wordings.iter().map(|wording| wording.narrowest(squeeze)).enumerate().collect();
        broken.sort_by_key(|(index, narrow)| labels[*index].width - narrow.width);
        while let Some((index, narrow)) = broken.pop() {
            labels[index] = narrow;
            if width(&labels) <= room {
                return labels;
            }
        }
    }
    labels
}
