//! The moments between the end of a level and its result taking keys. The player may still be pressing them.

/// Seconds: from the end until the result is put up, and from then until it can be answered.
const FALL: f32 = 1.2;
const DEAF: f32 = 1.0;
/// Seconds for which keys and buttons must also have been left alone.
const STILL: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Curtain {
    /// Seconds since the level ended.
    age: f32,
    /// The age at the last press that was not listened to.
    pressed_at: f32,
}

impl Curtain {
    /// One that has long been up.
    pub const OPEN: Self = Self { age: FALL + DEAF, pressed_at: 0.0 };

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn note_press(&mut self) {
        if !self.listens() {
            self.pressed_at = self.age;
        }
    }

    /// Goes from 0 as the result appears to 1 when all of it has.
    pub fn shown(self) -> Option<f32> {
        (self.age >= FALL).then(|| ((self.age - FALL) / DEAF).min(1.0))
    }

    pub fn listens(self) -> bool {
        self.age >= (FALL + DEAF).max(self.pressed_at + STILL)
    }
}
