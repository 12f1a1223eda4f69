//! Voices and logs, typed out beside a portrait, and the pictures of the controls in a lesson.

use draw::{Frame, Point, area, at};
use sim_base::{Game, Ticks, secs};
use sim_fma::level::{Lesson, Voice};
use sim_fma::{Event, Fma};
use stage::fonts::FONTS;
use stage::motion::{ease_out, progress};
use stage::prompt::{self, Control};

use crate::art::*;

const PORTRAIT: i32 = 48;
const RIM: i32 = 7;
const TEXT_WIDTH: i32 = 270;
const LINE: i32 = 18;
const SLIDE: Ticks = 12;
const TICKS_PER_LETTER: Ticks = 4;

#[derive(Default)]
pub struct Radio {
    /// Since the latest words began.
    age: Ticks,
}

impl Radio {
    pub fn update(&mut self, game: &Fma) {
        self.age = if game.events().contains(&Event::Said) {
            0
        } else {
            self.age + 1
        };
    }

    pub fn draw(&self, frame: &mut Frame, game: &Fma, age: Ticks) {
        let (voice, words) = game.speech;
        let left = (secs(1.5) + TICKS_PER_LETTER * words.len() as Ticks).saturating_sub(self.age);
        if !words.is_empty() && left > 0 {
            let hidden = 1.0 - ease_out(progress(self.age.min(left), SLIDE));
            draw_speech(
                frame,
                at(10 - (hidden * 370.0) as i32, 227),
                TEXT_WIDTH,
                voice,
                words,
                self.age,
            );
        }
        if let Some(lesson) = game.lesson {
            let prompts: &[_] = match lesson {
                Lesson::Aim => &[(Control::Stick, "Aim at the marker")],
                Lesson::Thrust => &[(Control::B, "Hold to fly forward")],
                Lesson::Brake => &[(Control::A, ""), (Control::B, "Hold both to brake")],
                Lesson::Fire => &[(Control::A, "Fire ahead")],
                Lesson::Swap => &[(Control::C, "Change gun")],
            };
            draw_plate(frame, area(188, 72, 264, 48));
            prompt::draw_row(frame, at(320, 96), prompts, age);
        }
    }
}

/// Splits off as many whole words as fit on a line.
fn first_line(text: &str, width: i32) -> (&str, &str) {
    let ends = text
        .match_indices(' ')
        .map(|(end, _)| end)
        .chain([text.len()]);
    let fitting = ends
        .enumerate()
        .take_while(|(word, end)| *word == 0 || FONTS.body.width_of(&text[..*end]) <= width);
    let (line, rest) = text.split_at(fitting.last().map_or(0, |(_, end)| end));
    (line, rest.trim_start())
}

/// The two lines that are being read after some ticks, and for how long they have been.
fn page_at(words: &str, width: i32, mut age: Ticks) -> ([&str; 2], Ticks) {
    let (mut upper, mut rest) = first_line(words, width);
    loop {
        let (lower, after) = first_line(rest, width);
        let lasts = TICKS_PER_LETTER * (upper.len() + lower.len()) as Ticks;
        if after.is_empty() || age < lasts {
            return ([upper, lower], age);
        }
        age -= lasts;
        (upper, rest) = first_line(after, width);
    }
}

/// `width` is that of the writing.
pub fn draw_speech(
    frame: &mut Frame,
    corner: Point,
    width: i32,
    voice: Voice,
    words: &str,
    age: Ticks,
) {
    let (name, ink) = match voice {
        Voice::Knox => ("K.N.O.X. Control", ICE_INK),
        Voice::Enigma => ("Enigma Protocol", PINK_INK),
        Voice::Crew => ("Station log", GREEN_INK),
    };
    let is_talking = age < 2 * words.len() as Ticks && age % 14 < 7;
    draw_plate(
        frame,
        area(
            corner.x,
            corner.y,
            PORTRAIT + width + 4 * RIM,
            PORTRAIT + 2 * RIM,
        ),
    );
    let portrait = SHEETS.portraits.get(is_talking.into(), voice as usize);
    frame.draw(portrait, corner + at(RIM, RIM));
    FONTS
        .body
        .pen(ink)
        .write(frame, corner + at(RIM, -14), name);
    let (lines, age) = page_at(words, width, age);
    let (mut typed, pen) = (2 * age as usize, FONTS.body.pen(stage::fonts::WHITE));
    let mut spot = corner
        + at(
            PORTRAIT + 2 * RIM,
            16 + i32::from(lines[1].is_empty()) * LINE / 2,
        );
    for line in lines {
        pen.write(frame, spot, format_args!("{line:.typed$}"));
        typed = typed.saturating_sub(line.len());
        spot.y += LINE;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_speech_turns_pages_and_its_last_stays() {
        let (words, width) = ("aaaa bbbb cccc dddd eeee", FONTS.body.width_of("bbbb bb"));
        assert_eq!(page_at(words, width, 31), (["aaaa", "bbbb"], 31));
        assert_eq!(page_at(words, width, 32), (["cccc", "dddd"], 0));
        assert_eq!(page_at(words, width, 999).0, ["eeee", ""]);
    }
}
