//! Music that follows the play.

use sound::{Cue, Tune};

use crate::Sounds;

/// In semitones, for a combo to climb.
pub const MAJOR_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];

/// Starts a level's tune, and cues its mood whenever that changes.
#[derive(Default)]
pub struct Conductor {
    mood: Option<u8>,
}

impl Conductor {
    pub fn has_begun(&self) -> bool {
        self.mood.is_some()
    }

    pub fn follow(&mut self, tune: &'static Tune, mood: u8, sounds: &mut Sounds) {
        if !self.has_begun() {
            sounds.cue(Cue::Tune(tune));
        }
        if self.mood.replace(mood) != Some(mood) {
            sounds.cue(Cue::Mood(mood));
        }
    }
}
