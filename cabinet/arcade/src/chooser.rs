//! Picking a game from moving previews.

use std::cell::{OnceCell, RefCell};

use draw::{Frame, Point, Rectangle, SCREEN, Sprite, area, at};
use sim_base::{Buttons, Input, TICKS_PER_SECOND, Ticks, secs};
use stage::fonts::{DARK, FONTS, GOLD, WHITE};
use stage::motion::{approach, pulse};
use stage::prompt::{self, Control};
use stage::{Flow, Lights, Scene, Sounds};

use crate::arcade::Context;
use crate::look::{self, AMBER, MIDDLE, SLATE};
use crate::sounds::Sfx;

const PATIENCE: Ticks = secs(25.0);
const SLIDE: Ticks = secs(0.4);
const SLIDE_PIXELS: f32 = 24.0;
const SPACING: i32 = 344;
const PREVIEW: Point = at(MIDDLE - 160, 62);

pub enum Choice {
    Play(usize),
    Nobody,
}

/// Each game's poster at half size, made when the chooser first opens.
pub struct Stills(Vec<OnceCell<Sprite>>);

impl Stills {
    pub fn of(games: usize) -> Self {
        Self(vec![OnceCell::new(); games])
    }
}

fn still_of(game: usize, context: &Context) -> &Sprite {
    context.stills.0[game].get_or_init(|| {
        let (mut poster, mut frame) = (context.games[game].poster(), Frame::screen());
        for _ in 0..secs(1.5) {
            poster.step(&Input::default(), &mut Sounds::default());
        }
        poster.draw(&mut frame);
        Sprite::bake(SCREEN.size / 2, |small| {
            small.draw_halved(&frame, Point::zero());
            small.wash(SCREEN, DARK, 0.35);
        })
    })
}

pub struct Chooser {
    game: usize,
    /// Opened only once the row is at rest, where the time that it takes cannot be seen.
    preview: Option<Box<dyn Scene>>,
    scratch: RefCell<Frame>,
    /// How far the row has yet to slide.
    slide: f32,
    slid_ago: Ticks,
    /// A push of the stick that waits for the slide.
    wanted: isize,
    age: Ticks,
    idle: Ticks,
}

impl Chooser {
    pub fn new(game: usize, context: &mut Context) -> Self {
        context
            .games_on()
            .for_each(|game| _ = still_of(game, context));
        Self {
            game,
            preview: None,
            scratch: RefCell::new(Frame::screen()),
            slide: 0.0,
            slid_ago: SLIDE,
            wanted: 0,
            age: 0,
            idle: 0,
        }
    }

    pub fn step(
        &mut self,
        input: &Input,
        context: &mut Context,
        sounds: &mut Sounds,
    ) -> Option<Choice> {
        (self.age, self.idle, self.slid_ago) = (self.age + 1, self.idle + 1, self.slid_ago + 1);
        approach(&mut self.slide, 0.0, 0.5);
        let side = isize::from(input.pressed.contains(Buttons::RIGHT))
            - isize::from(input.pressed.contains(Buttons::LEFT));
        self.wanted = if side == 0 { self.wanted } else { side };
        if input.pressed.intersects(Buttons::START | Buttons::A) {
            return Some(Choice::Play(self.game));
        }
        // One slide at a time, which also keeps a waggled stick within the flash limit.
        match (self.slid_ago >= SLIDE, self.wanted) {
            (false, _) => {}
            (true, 0) => self.play_preview(input, context, sounds),
            (true, side) => {
                self.game = context.game_beside(self.game, side);
                (self.preview, self.slide) = (None, side as f32 * SLIDE_PIXELS);
                (self.wanted, self.idle, self.slid_ago) = (0, 0, 0);
                sounds.cue(sound::Cue::Silence);
                Sfx::Move.play(sounds);
            }
        }
        (self.idle >= PATIENCE).then_some(Choice::Nobody)
    }

    fn play_preview(&mut self, input: &Input, context: &mut Context, sounds: &mut Sounds) {
        let preview = self.preview.get_or_insert_with(|| {
            let seed = context.next_seed();
            context.games[self.game].demo(seed)
        });
        if preview.step(input, sounds) == Flow::Done {
            (self.preview, self.slid_ago) = (None, 0);
        }
    }

    fn draw_row(&self, frame: &mut Frame, context: &Context) {
        for side in [-1, 0, 1] {
            let corner = PREVIEW + at(side * SPACING + self.slide as i32, 0);
            let rim = if side == 0 { AMBER } else { SLATE };
            look::draw_plate(
                frame,
                Rectangle::new(corner, SCREEN.size / 2).offset(5),
                rim,
            );
            match &self.preview {
                Some(preview) if side == 0 => {
                    preview.draw(&mut self.scratch.borrow_mut());
                    frame.draw_halved(&self.scratch.borrow(), corner);
                }
                _ if side == 0 => frame.draw(still_of(self.game, context), corner),
                _ => {
                    let neighbour = context.game_beside(self.game, side as isize);
                    frame.draw(still_of(neighbour, context), corner);
                }
            }
        }
        let nudge = (pulse(self.age, 44) * 5.0) as i32;
        for (side, arrow) in [(-1, '<'), (1, '>')] {
            let (ink, out) = match side as isize == self.wanted {
                true => (WHITE, 10),
                false => (GOLD, nudge),
            };
            let middle = at(MIDDLE + side * (190 + out), 136);
            FONTS.banner.pen(ink).centred().write(frame, middle, arrow);
        }
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        look::draw_backdrop(frame, self.age);
        look::draw_heading(frame, 18, "CHOOSE A GAME", self.age);
        self.draw_row(frame, context);
        let game = &context.games[self.game];
        look::draw_plate(frame, area(MIDDLE - 240, 250, 480, 60), SLATE);
        FONTS
            .heading
            .pen(GOLD)
            .centred()
            .write(frame, at(MIDDLE, 257), game.title());
        prompt::draw_row(frame, at(MIDDLE, 292), game.prompts(), self.age);
        look::draw_credit_line(frame, &context.till, "Play", self.age);
        prompt::draw(frame, at(MIDDLE - 272, 280), Control::Stick, self.age);
        let seconds = (PATIENCE - self.idle.min(PATIENCE)).div_ceil(TICKS_PER_SECOND);
        FONTS
            .heading
            .pen(WHITE)
            .centred()
            .write(frame, at(MIDDLE + 272, 272), seconds);
    }

    pub fn lights(&self) -> Lights {
        let rolling = || Lights::rolling(self.age);
        self.preview
            .as_ref()
            .map_or_else(rolling, |preview| preview.lights())
    }
}
