//! The cabinet's lettering. Born2bSporty V2 is in the public domain; FreeUniversal is under the
//! SIL Open Font License.

use std::sync::LazyLock;

use draw::{Colour, Font, Ink, rgb};
use u8g2_fonts::fonts::*;

pub struct Fonts {
    /// 12 pixels tall with its outline and shadow: the least that is read during play.
    pub small: Font,
    pub body: Font,
    pub heading: Font,
    pub banner: Font,
}

pub static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts {
    // Its slashed zero reads as an eight.
    small: Font::new::<u8g2_font_Born2bSportyV2_tf>(1, 0).borrowing(b'0', b'O'),
    body: Font::new::<u8g2_font_fub11_tf>(1, 1),
    heading: Font::new::<u8g2_font_fub17_tf>(2, 1),
    banner: Font::new::<u8g2_font_fub30_tf>(2, 1),
});

pub const DARK: Colour = rgb(0x1D1430);
pub const PAPER: Colour = rgb(0xFFFAF0);

pub const WHITE: Ink = Ink::new(0xFFFAF0, 0xDDE5E8, DARK);
pub const DIM: Ink = Ink::new(0xB3BFD0, 0x99A4C0, DARK);
pub const GOLD: Ink = Ink::new(0xFFF7B0, 0xFFC93D, DARK);
pub const HOT: Ink = Ink::new(0xFFD966, 0xE69F00, DARK);
pub const COLD: Ink = Ink::new(0xD2F4FF, 0x56B4E9, DARK);
pub const GOOD: Ink = Ink::new(0xD9F58F, 0x8AD95A, DARK);
pub const ALERT: Ink = Ink::new(0xFFA38A, 0xF25F55, DARK);

/// A letter's column in a sheet of drawn capitals: the digits, A to Z, and an exclamation mark.
pub fn capital_column(letter: char) -> Option<usize> {
    let column = letter.to_digit(36).or((letter == '!').then_some(36))?;
    Some(column as usize)
}
