//! Outlined, two-tone text from bitmap fonts whose glyphs are turned into sprites once.

use std::fmt::{Display, Write};

use embedded_graphics::prelude::*;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::types::{FontColor, VerticalPosition};

use crate::{Colour, Frame, Sprite, at, rgb};

/// Anything past this many bytes could not fit on the screen.
const LONGEST_LINE: usize = 160;
const MARGIN: i32 = 4;

#[derive(Clone)]
struct Glyph {
    face: Sprite,
    edge: Sprite,
    advance: i32,
}

/// The printable Latin-1 characters of one font; any other is drawn as a question mark.
pub struct Font {
    glyphs: Vec<Option<Glyph>>,
    capital_height: i32,
    /// From the top of a glyph's sprite to the top of a capital.
    headroom: i32,
}

/// The colours of the upper and lower parts of the letters, and of their outline.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub top: Colour,
    pub bottom: Colour,
    pub edge: Colour,
}

impl Ink {
    pub const fn new(top: u32, bottom: u32, edge: Colour) -> Self {
        Self {
            top: rgb(top),
            bottom: rgb(bottom),
            edge,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Pen<'font> {
    pub font: &'font Font,
    pub ink: Ink,
    pub align: Align,
}

impl Font {
    /// `edge` is the outline's thickness, 1 or 2; a shadow as deep again hangs below it. `weight`
    /// thickens every stroke by 0 or 1 pixel.
    pub fn new<F: u8g2_fonts::Font>(edge: i32, weight: i32) -> Self {
        let renderer = FontRenderer::new::<F>();
        let reach = renderer.get_font_bounding_box(VerticalPosition::Baseline);
        let origin = at(MARGIN, MARGIN - reach.top_left.y);
        let size = reach.size + Size::new_equal(2 * MARGIN as u32 + 1);
        let glyph = |character: char| {
            let (baseline, solid) = (VerticalPosition::Baseline, FontColor::Transparent(rgb(0)));
            let extent = renderer
                .get_rendered_dimensions(character, origin, baseline)
                .ok()?;
            let face = Sprite::bake(size, |frame| {
                for place in (0..=weight).map(|x| origin + at(x, 0)) {
                    renderer
                        .render(character, place, baseline, solid, frame)
                        .expect("just measured");
                }
            });
            let edge = Sprite::bake(size, |frame| outline(frame, &face, edge));
            Some(Glyph {
                face: face.without_pixels(),
                edge: edge.without_pixels(),
                advance: extent.advance.x + weight,
            })
        };
        let capital_height = renderer.get_ascent().into();
        let glyphs = (0..=u8::MAX).map(char::from).map(glyph).collect();
        Self {
            glyphs,
            capital_height,
            headroom: origin.y - capital_height,
        }
    }

    /// Draws one character with another's shape.
    pub fn borrowing(mut self, character: u8, shape_of: u8) -> Self {
        self.glyphs[usize::from(character)] = self.glyphs[usize::from(shape_of)].clone();
        self
    }

    pub fn width_of(&self, text: &str) -> i32 {
        self.glyphs(text).map(|glyph| glyph.advance).sum()
    }

    pub fn pen(&self, ink: Ink) -> Pen<'_> {
        Pen {
            font: self,
            ink,
            align: Align::Left,
        }
    }

    fn glyphs(&self, text: &str) -> impl Iterator<Item = &Glyph> {
        let find = |character: char| self.glyphs.get(character as usize)?.as_ref();
        let plain = |character| match character {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '–' | '—' => '-',
            other => other,
        };
        text.chars()
            .filter_map(move |character| find(plain(character)).or_else(|| find('?')))
    }
}

fn outline(frame: &mut Frame, face: &Sprite, thickness: i32) {
    for y in -thickness..=2 * thickness {
        for x in -thickness..=thickness {
            let is_corner = x.abs() == thickness && (y == -thickness || y == 2 * thickness);
            if !is_corner {
                frame.draw(face, at(x, y));
            }
        }
    }
}

impl Pen<'_> {
    pub fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// Writes one line with the top of its capitals at `anchor`, and tells how wide it is.
    pub fn write(&self, frame: &mut Frame, anchor: Point, text: impl Display) -> i32 {
        let mut line = Line::default();
        // The only failure is a full line, whose start is still worth showing.
        let _ = write!(line, "{text}");
        let Self { font, ink, align } = *self;
        let width = font.width_of(&line.0);
        let indent = match align {
            Align::Left => 0,
            Align::Centre => width / 2,
            Align::Right => width,
        };
        let placed = || {
            font.glyphs(&line.0).scan(
                anchor - at(indent + MARGIN, font.headroom),
                |next, glyph| Some((glyph, std::mem::replace(next, *next + at(glyph.advance, 0)))),
            )
        };
        let waist = (font.headroom + font.capital_height * 3 / 5) as u16;
        let band = |row| if row < waist { ink.top } else { ink.bottom }.into_storage();
        placed().for_each(|(glyph, at)| {
            frame.draw_banded(&glyph.edge, at, |_| ink.edge.into_storage())
        });
        placed().for_each(|(glyph, at)| frame.draw_banded(&glyph.face, at, band));
        width
    }
}

#[derive(Default)]
struct Line(heapless::String<LONGEST_LINE>);

impl Write for Line {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        text.chars()
            .try_for_each(|character| self.0.write_char(character))
    }
}

#[cfg(test)]
mod tests {
    use u8g2_fonts::fonts::u8g2_font_Born2bSportyV2_tf as Sporty;

    use super::*;

    const INK: Ink = Ink {
        top: rgb(1),
        bottom: rgb(2),
        edge: rgb(3),
    };

    fn written(text: &str) -> Frame {
        let mut frame = Frame::new(Size::new(40, 20));
        Font::new::<Sporty>(1, 0)
            .pen(INK)
            .write(&mut frame, at(2, 5), text);
        frame
    }

    #[test]
    fn a_capital_hangs_from_the_anchor_in_two_tones_with_an_outline_and_shadow() {
        let frame = written("L");
        let stem = (3..17).map(|y| frame.colour_at(at(3, y)).b());
        assert_eq!(
            stem.collect::<Vec<_>>(),
            [0, 3, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 0]
        );
    }

    #[test]
    fn typographers_quotes_are_drawn_and_unknown_characters_are_marked() {
        assert_eq!(written("’é雪").pixels(), written("'é?").pixels());
        assert_ne!(written("é").pixels(), written("?").pixels());
    }

    #[test]
    fn an_overlong_line_shows_its_start() {
        assert_eq!(
            written(&"A".repeat(999)).pixels(),
            written("AAAAAAAAAA").pixels()
        );
    }
}
