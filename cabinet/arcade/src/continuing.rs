//! The offer to continue.

use draw::{Frame, area, at};
use sim_base::{Buttons, Input, TICKS_PER_SECOND, Ticks, secs};
use stage::fonts::{DIM, FONTS, WHITE};
use stage::prompt::{self, Control};
use stage::{LevelId, Lights, Sounds};

use crate::context::Context;
use crate::look::{self, AMBER, MIDDLE, RED, SLATE};
use crate::sounds::Sfx;

const COUNTDOWN: Ticks = secs(10.0);
/// The press that ended the last screen must not spend a credit.
const DEAF_FOR: Ticks = secs(0.7);

pub struct Continuing {
    pub game: usize,
    pub level: LevelId,
    /// The place that the lost run won.
    pub place: Option<usize>,
    age: Ticks,
    left: Ticks,
}

impl Continuing {
    pub fn new(game: usize, level: LevelId, place: Option<usize>) -> Self {
        Self {
            game,
            level,
            place,
            age: 0,
            left: COUNTDOWN,
        }
    }

    /// Tells whether the player continues, once that is decided.
    pub fn step(
        &mut self,
        input: &Input,
        context: &Context,
        has_coin: bool,
        sounds: &mut Sounds,
    ) -> Option<bool> {
        self.age += 1;
        let pressed = if self.age > DEAF_FOR {
            input.pressed
        } else {
            Buttons::empty()
        };
        if pressed.contains(Buttons::START) && context.till.can_play() {
            return Some(true);
        }
        self.left = match self.left - 1 {
            _ if has_coin => COUNTDOWN,
            left if pressed.contains(Buttons::B) => left - left % TICKS_PER_SECOND,
            left => left,
        };
        if self.left.is_multiple_of(TICKS_PER_SECOND) {
            Sfx::Tick.play(sounds);
        }
        (self.left == 0).then_some(false)
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        look::draw_backdrop(frame, self.age);
        look::draw_heading(frame, 30, "CONTINUE?", self.age);
        look::draw_plate(frame, area(MIDDLE - 150, 82, 300, 214), SLATE);
        let colour = if self.left > secs(3.0) { AMBER } else { RED };
        look::draw_ring(
            frame,
            at(MIDDLE, 162),
            112,
            self.left as f32 / COUNTDOWN as f32,
            colour,
        );
        FONTS.banner.pen(WHITE).centred().write(
            frame,
            at(MIDDLE, 147),
            self.left.div_ceil(TICKS_PER_SECOND),
        );
        let (pen, title) = (
            FONTS.body.pen(WHITE).centred(),
            context.games[self.game].title(),
        );
        match self.level {
            LevelId::Number(level) => pen.write(
                frame,
                at(MIDDLE, 244),
                format_args!("{title}, level {level}"),
            ),
            _ => pen.write(frame, at(MIDDLE, 244), title),
        };
        FONTS
            .small
            .pen(DIM)
            .centred()
            .write(frame, at(MIDDLE, 268), "The score starts again");
        prompt::draw_row(frame, at(MIDDLE + 220, 268), &[(Control::B, "Hurry")], 0);
        look::draw_credit_line(frame, &context.till, "Continue", self.age);
    }

    pub fn lights(&self) -> Lights {
        let mut lights = Lights::rolling(self.age);
        lights.set_bar(self.left as f32 / COUNTDOWN as f32, AMBER);
        lights
    }
}
