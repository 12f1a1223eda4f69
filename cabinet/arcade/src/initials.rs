//! Three letters, chosen by stick.

use draw::{Frame, Point, area, at};
use sim_base::{Buttons, Input, Repeat, TICKS_PER_SECOND, Ticks, secs};
use stage::fonts::{ALERT, DIM, FONTS, GOLD, WHITE};
use stage::motion::{approach, pulse};
use stage::prompt::{self, Control};
use stage::{Flow, LevelId, Lights, Sounds};

use crate::context::Context;
use crate::ledger::NO_INITIALS;
use crate::look::{self, AMBER, FOOT, GREEN, MIDDLE, SLATE};
use crate::sounds::Sfx;

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
const PATIENCE: Ticks = secs(30.0);
const DEAF_FOR: Ticks = secs(0.7);
const PITCH: i32 = 42;

/// Three wheels of letters.
#[derive(Default)]
pub struct Wheels {
    letters: [usize; 3],
    at: usize,
    /// How far the wheel in use has yet to roll.
    roll: f32,
    repeat: Repeat,
}

impl Wheels {
    pub fn text(&self) -> String {
        self.letters
            .iter()
            .map(|letter| char::from(LETTERS[*letter]))
            .collect()
    }

    /// Done when the player goes on past the last letter, or presses Start.
    pub fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        approach(&mut self.roll, 0.0, 0.35);
        let steps = self.repeat.steps(input);
        for (direction, turn) in [(Buttons::UP, -1), (Buttons::DOWN, 1)] {
            if steps.contains(direction) {
                self.letters[self.at] = turned(self.letters[self.at], turn);
                self.roll = (turn * PITCH) as f32;
                Sfx::Move.play(sounds);
            }
        }
        if input.pressed.intersects(Buttons::LEFT | Buttons::B) {
            self.at = self.at.saturating_sub(1);
        }
        let goes_on = input.pressed.intersects(Buttons::RIGHT | Buttons::A);
        let is_done = (goes_on && self.at == 2) || input.pressed.contains(Buttons::START);
        if goes_on && !is_done {
            self.at += 1;
            Sfx::Tick.play(sounds);
        }
        Flow::done_if(is_done)
    }

    pub fn draw(&self, frame: &mut Frame, middle: Point, age: Ticks) {
        for (index, letter) in self.letters.into_iter().enumerate() {
            let (x, is_in_use) = (middle.x + (index as i32 - 1) * 78, index == self.at);
            let rim = if is_in_use {
                draw::mix(AMBER, stage::fonts::PAPER, 0.5 * pulse(age, 44))
            } else {
                SLATE
            };
            let window = area(x - 33, middle.y - 62, 66, 124);
            look::draw_plate(frame, window, rim);
            frame.fill(area(x - 29, middle.y - 22, 58, 44), draw::rgb(0x3A3163));
            frame.clipped(window.offset(-4), |frame| {
                for turn in -1..=1 {
                    let y = middle.y + turn * PITCH + if is_in_use { self.roll as i32 } else { 0 };
                    let letter = char::from(LETTERS[turned(letter, turn)]);
                    match turn {
                        0 => FONTS
                            .banner
                            .pen(if is_in_use { GOLD } else { WHITE })
                            .centred()
                            .write(frame, at(x, y - 15), letter),
                        _ => FONTS
                            .heading
                            .pen(DIM)
                            .centred()
                            .write(frame, at(x, y - 9), letter),
                    };
                }
            });
        }
    }
}

fn turned(letter: usize, by: i32) -> usize {
    (letter as i32 + by).rem_euclid(LETTERS.len() as i32) as usize
}

/// Asks for the initials of a score that is already in the table.
pub struct Initials {
    pub game: usize,
    pub place: usize,
    /// The level to offer a continue on afterwards.
    pub lost_on: Option<LevelId>,
    wheels: Wheels,
    is_refused: bool,
    age: Ticks,
}

impl Initials {
    pub fn new(game: usize, place: usize, lost_on: Option<LevelId>) -> Self {
        Self {
            game,
            place,
            lost_on,
            wheels: Wheels::default(),
            is_refused: false,
            age: 0,
        }
    }

    pub fn step(&mut self, input: &Input, context: &mut Context, sounds: &mut Sounds) -> Flow {
        self.age += 1;
        if self.age == 1 {
            Sfx::Cheer.play(sounds);
        }
        let is_entered = self.age > DEAF_FOR && self.wheels.step(input, sounds) == Flow::Done;
        let is_late = self.age >= PATIENCE;
        if !is_entered && !is_late {
            return Flow::Stay;
        }
        let (name, text) = (context.games[self.game].name(), self.wheels.text());
        self.is_refused = context.till.settings().bars(&text);
        if self.is_refused && !is_late {
            self.wheels = Wheels::default();
            Sfx::Refuse.play(sounds);
            return Flow::Stay;
        }
        let is_untouched = !is_entered && self.wheels.letters == [0; 3];
        let initials = if self.is_refused || is_untouched {
            NO_INITIALS.to_owned()
        } else {
            text
        };
        context.till.change(|ledger| {
            let entry = ledger
                .scores
                .get_mut(name)
                .and_then(|table| table.get_mut(self.place));
            entry
                .into_iter()
                .for_each(|entry| entry.initials.clone_from(&initials));
        });
        Sfx::Confirm.play(sounds);
        Flow::Done
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        look::draw_backdrop(frame, self.age);
        look::draw_heading(
            frame,
            22,
            if self.place == 0 {
                "BEST EVER!"
            } else {
                "TOP TEN!"
            },
            self.age,
        );
        let score = context.till.ledger().table(context.games[self.game].name())[self.place].score;
        let words = format_args!("{score} points: number {}", self.place + 1);
        FONTS
            .heading
            .pen(WHITE)
            .centred()
            .write(frame, at(MIDDLE, 70), words);
        self.wheels.draw(frame, at(MIDDLE, 178), self.age);
        let (ink, ask) = if self.is_refused {
            (ALERT, "Try other letters")
        } else {
            (WHITE, "Sign your initials")
        };
        FONTS
            .heading
            .pen(ink)
            .centred()
            .write(frame, at(MIDDLE, 266), ask);
        let (left, clock) = (PATIENCE.saturating_sub(self.age), at(MIDDLE + 190, 178));
        look::draw_ring(frame, clock, 52, left as f32 / PATIENCE as f32, GREEN);
        FONTS.heading.pen(WHITE).centred().write(
            frame,
            clock - at(0, 8),
            left.div_ceil(TICKS_PER_SECOND),
        );
        look::draw_strip(frame);
        let prompts = [
            (Control::Stick, "Letter"),
            (Control::A, "Next"),
            (Control::B, "Back"),
            (Control::Start, "Done"),
        ];
        prompt::draw_row(frame, FOOT, &prompts, self.age);
    }

    pub fn lights(&self) -> Lights {
        Lights::rolling(2 * self.age)
    }
}
