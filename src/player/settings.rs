//! A player's settings, each read and written by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Denied;
use crate::content::NORMAL_DIFFICULTY;
use crate::content::names::{self, named_enum};
use crate::content::{Named, Unknown};

/// Keys that the lawn keeps for itself.
const FIXED_KEYS: &str = "12345678:?[]=";

named_enum!(ColorDepth, "colour depth" {
    Truecolor = "truecolor" | "24bit", Ansi256 = "256", Ansi16 = "16", None = "none",
});

named_enum!(
    /// What a key on the lawn can be bound to. The arrows, Enter and Esc always work as well.
    Control, "control" {
    Up = "key-up", Down = "key-down", Left = "key-left", Right = "key-right", Plant = "key-plant",
    Collect = "key-collect", Feed = "key-feed", Dig = "key-dig", Pause = "key-pause",
    Faster = "key-faster", Slower = "key-slower", Waves = "key-waves", Log = "key-log",
});

impl Control {
    fn usual_key(self) -> char {
        ['k', 'j', 'h', 'l', '\n', 'c', 'f', 'x', ' ', '+', '-', 'w', 'm'][self as usize]
    }
}

named_enum!(Setting, "setting" {
    Difficulty = "difficulty",
    Theme = "theme",
    Colors = "colors" | "colours" | "color-depth" | "colour-depth",
    Ascii = "ascii",
    ReducedMotion = "reduced-motion",
    AutoSun = "auto-sun" | "auto-collect",
    Watchers = "watchers" | "allow-watchers",
    SpaceShoots = "space-shoots",
    TerminalBidi = "terminal-bidi",
    Music = "music",
    Effects = "effects",
    Bell = "bell",
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub difficulty: u8,
    pub theme: String,
    /// `None` goes by the terminal.
    pub colors: Option<ColorDepth>,
    pub ascii: bool,
    pub reduced_motion: bool,
    pub auto_sun: bool,
    /// Others may watch this player's lawn.
    pub watchers: bool,
    /// In Springtail, Space flicks dew and P pauses.
    pub space_shoots: bool,
    /// The terminal puts Arabic in order itself.
    pub terminal_bidi: bool,
    /// The volumes, up to [`Settings::LOUDEST`].
    pub music: u8,
    pub effects: u8,
    /// The terminal's bell rings when a row comes into danger.
    pub bell: bool,
    /// Of the lawn, in percent. It is set there.
    #[serde(skip_serializing_if = "is_usual_speed")]
    pub speed: u32,
    keys: BTreeMap<Control, char>,
}

const USUAL_SPEED: u32 = 100;

fn is_usual_speed(speed: &u32) -> bool {
    *speed == USUAL_SPEED
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: NORMAL_DIFFICULTY,
            theme: "default".into(),
            colors: None,
            ascii: false,
            reduced_motion: false,
            auto_sun: false,
            watchers: true,
            space_shoots: false,
            terminal_bidi: false,
            speed: USUAL_SPEED,
            music: 7,
            effects: 8,
            bell: false,
            keys: BTreeMap::new(),
        }
    }
}

const NAMED_KEYS: [(&str, char); 2] = [("space", ' '), ("enter", '\n')];

impl Settings {
    pub const LOUDEST: u8 = 10;

    pub fn key(&self, control: Control) -> char {
        self.keys.get(&control).copied().unwrap_or(control.usual_key())
    }

    /// A key as `set` takes it.
    pub fn key_name(&self, control: Control) -> String {
        let key = self.key(control);
        NAMED_KEYS.iter().find(|named| named.1 == key).map_or(key.into(), |named| named.0.into())
    }

    /// A value as `set` takes it.
    pub fn get(&self, setting: Setting) -> String {
        let switch = |is_on| if is_on { "on" } else { "off" }.to_owned();
        match setting {
            Setting::Difficulty => self.difficulty.to_string(),
            Setting::Theme => self.theme.clone(),
            Setting::Colors => self.colors.map_or("auto", Named::name).into(),
            Setting::Ascii => switch(self.ascii),
            Setting::ReducedMotion => switch(self.reduced_motion),
            Setting::AutoSun => switch(self.auto_sun),
            Setting::Watchers => switch(self.watchers),
            Setting::SpaceShoots => switch(self.space_shoots),
            Setting::TerminalBidi => switch(self.terminal_bidi),
            Setting::Music => self.music.to_string(),
            Setting::Effects => self.effects.to_string(),
            Setting::Bell => switch(self.bell),
        }
    }

    /// Every name that `set` takes, with its value.
    pub fn listing(&self) -> Vec<(&'static str, String)> {
        let keys = Control::all().map(|control| (control.name(), self.key_name(control)));
        Setting::all().map(|setting| (setting.name(), self.get(setting))).chain(keys).collect()
    }

    /// Changes a [`Setting`] or a [`Control`], and gives its proper name and new value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(&'static str, String), Denied> {
        match (Setting::parse(name), Control::parse(name)) {
            (Ok(setting), _) => self.change(setting, value).map(|()| (setting.name(), self.get(setting))),
            (_, Ok(control)) => self.bind(control, value).map(|()| (control.name(), self.key_name(control))),
            (Err(unknown), _) => {
                let nearest = names::nearest(name, self.listing().into_iter().map(|(name, _)| (name, name)));
                Err(Unknown { nearest, ..unknown }.into())
            }
        }
    }

    fn change(&mut self, setting: Setting, value: &str) -> Result<(), Denied> {
        let bad = |expected| Denied::BadSetting { setting: setting.name(), expected };
        let word = names::fold(value);
        let switch = || match word.as_str() {
            "on" | "true" | "yes" => Ok(true),
            "off" | "false" | "no" => Ok(false),
            _ => Err(bad("on or off")),
        };
        let number = value.chars().map(names::western_digit).collect::<String>().parse().ok();
        let volume = || match word.as_str() {
            "off" => Ok(0),
            _ => number.filter(|&volume| volume <= Self::LOUDEST).ok_or(bad("from 0 to 10")),
        };
        match setting {
            Setting::Difficulty => {
                self.difficulty = number.filter(|level| (1..=5).contains(level)).ok_or(bad("from 1 to 5"))?;
            }
            Setting::Theme => self.theme = value.into(),
            Setting::Colors if word == "auto" => self.colors = None,
            Setting::Colors => {
                self.colors =
                    Some(ColorDepth::parse(value).map_err(|_| bad("auto, truecolor, 256, 16 or none"))?)
            }
            Setting::Ascii => self.ascii = switch()?,
            Setting::ReducedMotion => self.reduced_motion = switch()?,
            Setting::AutoSun => self.auto_sun = switch()?,
            Setting::Watchers => self.watchers = switch()?,
            Setting::SpaceShoots => self.space_shoots = switch()?,
            Setting::TerminalBidi => self.terminal_bidi = switch()?,
            Setting::Music => self.music = volume()?,
            Setting::Effects => self.effects = volume()?,
            Setting::Bell => self.bell = switch()?,
        }
        Ok(())
    }

    fn bind(&mut self, control: Control, value: &str) -> Result<(), Denied> {
        let value = value.to_ascii_lowercase();
        let named =
            NAMED_KEYS.into_iter().chain([("default", control.usual_key())]).find(|named| named.0 == value);
        let typed = value.parse().ok().filter(char::is_ascii_graphic);
        let expected = "one letter, digit or sign, or space, enter or default";
        let key = named
            .map(|named| named.1)
            .or(typed)
            .ok_or(Denied::BadSetting { setting: control.name(), expected })?;
        if FIXED_KEYS.contains(key) {
            return Err(Denied::KeyClash("the cards, the help or the command bar"));
        }
        let is_clash = |other: &Control| {
            *other != control && (self.key(*other) == key || (*other == Control::Plant && key == '\n'))
        };
        if let Some(other) = Control::all().find(is_clash) {
            return Err(Denied::KeyClash(other.name()));
        }
        self.keys.insert(control, key);
        Ok(())
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_key = |key: &char| key.is_ascii_graphic() || NAMED_KEYS.iter().any(|named| named.1 == *key);
        (1..=5).contains(&self.difficulty)
            && self.music.max(self.effects) <= Self::LOUDEST
            && !self.theme.contains(names::is_unsafe)
            && self.keys.values().all(is_key)
    }
}
