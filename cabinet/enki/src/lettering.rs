//! Writes in Enki's own slanted capitals, which have letters, digits and an exclamation mark.

use std::fmt::{Display, Write};

use draw::{Align, Frame, Point, at};

use crate::art::HUD;

#[derive(Clone, Copy)]
pub struct Capitals {
    is_large: bool,
    is_gold: bool,
    align: Align,
    opacity: f32,
}

pub const SMALL: Capitals = Capitals {
    is_large: false,
    is_gold: false,
    align: Align::Centre,
    opacity: 1.0,
};
pub const LARGE: Capitals = Capitals {
    is_large: true,
    ..SMALL
};

impl Capitals {
    pub fn gold(self) -> Self {
        Self {
            is_gold: true,
            ..self
        }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// `anchor` is half way up the letters.
    pub fn write(self, frame: &mut Frame, anchor: Point, text: impl Display) {
        let mut line = heapless::String::<32>::new();
        write!(line, "{text}").expect("capitals are for a few words");
        let (sheet, pitch) = if self.is_large {
            (&HUD.large, 31)
        } else {
            (&HUD.small, 14)
        };
        let width = pitch * line.len() as i32;
        let indent = match self.align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        };
        for (place, letter) in (0..).zip(line.chars()) {
            if let Some(column) = stage::fonts::capital_column(letter) {
                let glyph = sheet.get(column, self.is_gold.into());
                let middle = anchor + at(place * pitch + pitch / 2 - indent, 0);
                frame.draw_faded(glyph, glyph.centred_on(middle), self.opacity);
            }
        }
    }
}
