//! Writes in the game's own wet capitals, which have letters, digits and an exclamation mark.

use std::fmt::{Display, Write};

use draw::{Frame, Point, at};
use sim_base::Ticks;
use stage::motion::{overshoot, progress, wave};

use crate::art::HUD;

#[derive(Clone, Copy)]
pub struct Capitals {
    is_large: bool,
    row: usize,
    /// With an age, letters bob up one after another and then sway.
    age: Option<Ticks>,
}

const fn capitals(is_large: bool, row: usize) -> Capitals {
    Capitals {
        is_large,
        row,
        age: None,
    }
}

pub const LARGE_GOLD: Capitals = capitals(true, 0);
pub const LARGE_RED: Capitals = capitals(true, 1);
pub const SMALL_GOLD: Capitals = capitals(false, 0);
pub const SMALL_WHITE: Capitals = capitals(false, 1);

impl Capitals {
    pub fn afloat(self, age: Ticks) -> Self {
        let age = Some(age);
        Self { age, ..self }
    }

    pub fn write(self, frame: &mut Frame, middle: Point, text: impl Display) {
        let mut line = heapless::String::<32>::new();
        write!(line, "{text}").expect("capitals are for a few words");
        let (sheet, scale) = if self.is_large {
            (&HUD.large, 2)
        } else {
            (&HUD.small, 1)
        };
        let pitch = |letter| match letter {
            'I' | '!' | ' ' => 7 * scale,
            'M' | 'W' => 16 * scale,
            _ => 14 * scale,
        };
        let mut left = middle.x - line.chars().map(pitch).sum::<i32>() / 2;
        for (place, letter) in (0..).zip(line.chars()) {
            let spot = at(left + pitch(letter) / 2, middle.y);
            left += pitch(letter);
            let (lift, is_due) = self.age.map_or((0.0, true), |age| {
                let risen = overshoot(progress(age.saturating_sub(place), 14));
                (
                    9.0 * (1.0 - risen) + 1.2 * wave(age + 80 - place * 2, 80),
                    age >= place,
                )
            });
            let column = stage::fonts::capital_column(letter);
            if let Some(column) = column.filter(|_| is_due) {
                let glyph = sheet.get(column, self.row);
                frame.draw_centred(glyph, spot + at(0, (lift * scale as f32).round() as i32));
            }
        }
    }
}
