//! Colour themes: those built in from `themes/`, and a player's own, which need only what they change.

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer};

use super::yaml::{self, Mistake};
use super::{Rgb, names};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");

const FORMAT: u32 = 1;
const DEFAULT: &str = "default";

/// A colour in a theme file. A key that is left out is `None`; one with no value is a mistake.
#[derive(Default)]
struct Written(Option<Rgb>);

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Rgb::deserialize(deserializer).map(|colour| Self(Some(colour)))
    }
}

/// Declares a theme's colours, and the file that may set any of them.
macro_rules! colours {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Theme { $($(#[$doc])* pub $name: Rgb,)+
            /// Pictures are recoloured for those who cannot tell red from green.
            pub red_green: bool,
        }

        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        struct ThemeFile { format: u32, red_green: bool, $($name: Written,)+ }

        impl Theme {
            fn overlaid(self, file: &ThemeFile) -> Self {
                Self { $($name: file.$name.0.unwrap_or(self.$name),)+ red_green: file.red_green }
            }
        }
    };
}

colours! {
    /// Bars, and the screen behind everything.
    background,
    panel,
    /// Cards and buttons.
    raised,
    /// The card that has the focus.
    selected,
    border,
    text,
    dim,
    /// Headings, keys, and the button that has the focus.
    accent,
    /// Text on the accent.
    on_accent,
    good,
    bad,
    sun,
    gem,
    /// The frame around the tile in play.
    cursor,
    /// The travel log, the news and the leaderboard are written on paper.
    paper,
    ink,
}

impl Theme {
    /// The same colours, fitted to be read on paper.
    pub fn on_paper(self) -> Self {
        let (shade, inked) =
            (|percent| self.paper.mix(self.ink, percent), |colour: Rgb| colour.mix(self.ink, 66));
        Self {
            background: self.paper,
            panel: shade(4),
            raised: shade(12),
            selected: self.paper.mix(self.accent, 45),
            border: shade(35),
            text: self.ink,
            dim: shade(68),
            accent: self.bad.mix(self.ink, 45),
            on_accent: self.paper,
            good: inked(self.good),
            bad: self.bad.mix(self.ink, 35),
            sun: inked(self.sun),
            gem: inked(self.gem),
            ..self
        }
    }

    /// The built-in themes' names, the default first.
    pub fn names() -> Vec<&'static str> {
        let mut names: Vec<&str> =
            FILES.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
        names.sort_by_key(|&name| (name != DEFAULT, name));
        names
    }

    fn file(name: &str) -> Option<ThemeFile> {
        Some(yaml::built_in(name, FILES.get_file(format!("{name}.yaml"))?.contents_utf8()?))
    }

    pub fn standard() -> Self {
        Self::default().overlaid(&Self::file(DEFAULT).unwrap_or_default())
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let name = Self::names().into_iter().find(|known| names::fold(known) == names::fold(name))?;
        Some(Self::standard().overlaid(&Self::file(name)?))
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, Mistake> {
        let text = yaml::edited_text(bytes)?;
        let file: ThemeFile = yaml::parse(&text)?;
        if file.format > FORMAT {
            return Err(Mistake::at_key(&text, "format", "this theme needs a later version of the game."));
        }
        Ok(Self::standard().overlaid(&file))
    }
}
