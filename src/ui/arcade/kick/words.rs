//! Goal Kick's texts, in Arabic and English.

use crate::arcade::kick::Outcome;
use crate::ui::arcade::arabic;

/// In Arabic, then in English.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<'a>(pub &'a str, pub &'a str);

pub const TITLE: Phrase = Phrase("ركلة الهدف ⚽", "Goal Kick");
pub const INSTRUCTIONS: Phrase =
    Phrase("اسحب على الشاشة لتحديد الاتجاه، ثم اضغط «اركل»", "Drag to aim, then press Kick");
pub const BUTTON: Phrase = Phrase("اركل الكرة ⚽", "Kick");
pub const POWER: Phrase = Phrase("القوة", "Power");
pub const GOALS: Phrase = Phrase("الأهداف", "Goals");
pub const WAITING: Phrase = Phrase("اختر الزاوية ثم اركل!", "Pick your corner and kick!");
pub const IN_FLIGHT: Phrase = Phrase("الكرة في الهواء!", "Ball in the air!");
pub const SHOOT_OUT: Phrase = Phrase("الترجيح", "Shoot-out");
pub const ENDLESS: Phrase = Phrase("لعب حر", "Free play");
pub const WARNING: Phrase = Phrase("عشر ركلات، والحارس يتعلم منك", "Ten kicks; the keeper learns your habits");
pub const BEST: Phrase = Phrase("أفضل نتيجة", "Best");
pub const NEW_BEST: Phrase = Phrase("رقم قياسي جديد!", "A new best!");
pub const AGAIN: Phrase = Phrase("مرة أخرى", "Again");
pub const LANGUAGE: Phrase = Phrase("عربي", "English");

pub fn notice(outcome: Outcome) -> Phrase<'static> {
    match outcome {
        Outcome::Goal => Phrase("هدف! 🎉", "Goal!"),
        Outcome::Saved => Phrase("الحارس صدّها!", "Saved!"),
        Outcome::Wide => Phrase("خارج المرمى!", "Wide!"),
    }
}

pub fn encouragement(outcome: Outcome) -> Phrase<'static> {
    match outcome {
        Outcome::Goal => Phrase("أحسنت! سجل هدفا آخر", "Well struck! Score another"),
        Outcome::Saved => Phrase("اقتربت! جرب زاوية أخرى", "So close! Try another corner"),
        Outcome::Wide => Phrase("لا بأس، حاول مرة أخرى", "Never mind, try again"),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Both,
    Arabic,
    English,
}

impl Language {
    pub fn next(self) -> Self {
        match self {
            Self::Both => Self::Arabic,
            Self::Arabic => Self::English,
            Self::English => Self::Both,
        }
    }
}

/// Puts phrases into the player's language, ready for the terminal.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub language: Language,
    pub terminal_orders: bool,
}

impl Voice {
    pub fn is_right_to_left(self) -> bool {
        self.language != Language::English
    }

    /// The phrase in each language shown, Arabic first.
    pub fn lines(self, Phrase(arabic, english): Phrase) -> Vec<String> {
        let arabic = self.is_right_to_left().then(|| arabic::for_terminal(arabic, self.terminal_orders));
        arabic.into_iter().chain((self.language != Language::Arabic).then(|| english.to_owned())).collect()
    }

    /// The same for a name and its figure.
    pub fn count(self, Phrase(arabic, english): Phrase, count: u32) -> Vec<String> {
        self.lines(Phrase(&format!("{arabic}: {count}"), &format!("{english}: {count}")))
    }

    /// The phrase on one line.
    pub fn line(self, phrase: Phrase) -> String {
        side_by_side(self.lines(phrase))
    }
}

/// Reading starts at the right, so the Arabic goes there.
pub fn side_by_side(mut lines: Vec<String>) -> String {
    lines.reverse();
    lines.join(" · ")
}
