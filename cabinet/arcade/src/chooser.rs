//! Picking a game from moving previews.

use std::cell::{OnceCell, RefCell};

use draw::{Frame, Point, Rectangle, SCREEN, Sprite, WIDTH, area, at};
use sim_base::{Buttons, Input, TICKS_PER_SECOND, Ticks, secs};
use stage::fonts::{DARK, FONTS, GOLD, WHITE};
use stage::motion::{approach, pulse};
use stage::prompt::{self, Control};
use stage::{Flow, Lights, Scene, Sounds};

use crate::context::Context;
use crate::look::{self, AMBER, MIDDLE, SLATE};
use crate::sounds::Sfx;

const PATIENCE: Ticks = secs(25.0);
const SLIDE: Ticks = secs(0.4);
const SLIDE_PIXELS: f32 = 24.0;
const SPACING: i32 = 344;
const PREVIEW: Point = at(MIDDLE - 160, 62);
const OPEN_SKY: Rectangle = area(0, 0, WIDTH, 57);
const OPEN_FLOOR: [Rectangle; 2] = [area(0, 251, 80, 62), area(WIDTH - 77, 251, 77, 62)];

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
    /// All that moves only in a slide, since a preview leaves little time to draw it.
    furniture: Frame,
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
        let mut chooser = Self {
            game,
            furniture: Frame::screen(),
            preview: None,
            scratch: RefCell::new(Frame::screen()),
            slide: 0.0,
            slid_ago: SLIDE,
            wanted: 0,
            age: 0,
            idle: 0,
        };
        chooser.furnish(context);
        chooser
    }

    pub fn step(
        &mut self,
        input: &Input,
        context: &mut Context,
        sounds: &mut Sounds,
    ) -> Option<Choice> {
        (self.age, self.idle, self.slid_ago) = (self.age + 1, self.idle + 1, self.slid_ago + 1);
        let was_at = self.corner(0);
        approach(&mut self.slide, 0.0, 0.5);
        let side = isize::from(input.pressed.contains(Buttons::RIGHT))
            - isize::from(input.pressed.contains(Buttons::LEFT));
        self.wanted = if side == 0 { self.wanted } else { side };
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
        if self.corner(0) != was_at {
            self.furnish(context);
        }
        if input.pressed.intersects(Buttons::START | Buttons::A) {
            return Some(Choice::Play(self.game));
        }
        (self.idle >= PATIENCE).then_some(Choice::Nobody)
    }

    pub fn drop_preview(&mut self) {
        self.preview = None;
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

    fn corner(&self, side: i32) -> Point {
        PREVIEW + at(side * SPACING + self.slide as i32, 0)
    }

    fn furnish(&mut self, context: &Context) {
        let beside = |side| context.game_beside(self.game, side);
        let row = [
            (-1, beside(-1), SLATE),
            (0, self.game, AMBER),
            (1, beside(1), SLATE),
        ];
        let row = row.map(|(side, game, rim)| (self.corner(side), game, rim));
        let frame = &mut self.furniture;
        look::draw_scenery(frame, 0);
        for (corner, game, rim) in row {
            look::draw_plate(
                frame,
                Rectangle::new(corner, SCREEN.size / 2).offset(5),
                rim,
            );
            frame.draw(still_of(game, context), corner);
        }
        look::draw_plate(frame, area(MIDDLE - 240, 250, 480, 60), SLATE);
        let pen = FONTS.heading.pen(GOLD).centred();
        pen.write(frame, at(MIDDLE, 257), context.games[self.game].title());
    }

    fn draw_arrows(&self, frame: &mut Frame) {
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
        frame.copy_from(&self.furniture);
        frame.clipped(OPEN_SKY, |frame| look::draw_stars(frame, self.age));
        for floor in OPEN_FLOOR {
            frame.clipped(floor, |frame| look::draw_floor_lines(frame, self.age));
        }
        look::draw_heading(frame, 18, "CHOOSE A GAME", self.age);
        if let Some(preview) = &self.preview {
            preview.draw(&mut self.scratch.borrow_mut());
            frame.draw_halved(&self.scratch.borrow(), self.corner(0));
        }
        self.draw_arrows(frame);
        let game = &context.games[self.game];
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
