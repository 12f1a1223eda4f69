//! The contract between anything on screen and the loop that shows it.

use draw::Frame;
use sim_base::{Buttons, Input, Ticks, secs};
use sound::{Cue, Effect};

use crate::Lights;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    Done,
}

impl Flow {
    pub fn done_if(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::Stay }
    }
}

pub trait Scene {
    /// Advances one tick. All animation moves here, so that drawing may be skipped or repeated.
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow;

    /// Covers the whole frame.
    fn draw(&self, frame: &mut Frame);

    fn lights(&self) -> Lights;
}

/// The cues of one tick, on their way to the mixer.
#[derive(Default)]
pub struct Sounds(heapless::Vec<Cue, 48>);

impl Sounds {
    pub fn cue(&mut self, cue: Cue) {
        let is_echo = |earlier: &Cue| match (earlier, &cue) {
            (Cue::Effect { effect: a, .. }, Cue::Effect { effect: b, .. }) => std::ptr::eq(*a, *b),
            _ => false,
        };
        // Two of one effect at once would only be louder, and so would a 49th sound.
        if !self.0.iter().any(is_echo) {
            self.0.push(cue).ok();
        }
    }

    pub fn play(&mut self, effect: &'static Effect) {
        self.cue(Cue::Effect {
            effect,
            pan: 0.0,
            gain: 1.0,
            semitones: 0.0,
        });
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Cue> {
        self.0.drain(..)
    }
}

/// An ending takes no press for this long, since the player is still hammering the buttons.
pub const DEAF_FOR: Ticks = secs(1.0);

/// Whether the player has asked to move on from a screen of this age.
pub fn is_dismissed(input: &Input, age: Ticks) -> bool {
    age > DEAF_FOR && input.pressed.intersects(Buttons::ACTIONS | Buttons::START)
}
