//! A game's title picture with the choice of how to play.

use draw::{Frame, WIDTH, at};
use sim_base::{Buttons, Input, Ticks, secs};

use crate::fonts::{DIM, FONTS, GOLD, WHITE};
use crate::motion::{overshoot, progress, wave};
use crate::prompt::{self, Control};
use crate::{Cartridge, Flow, LevelId, Lights, MenuSound, Scene, Shelf, Sounds};

const PATIENCE: Ticks = secs(14.0);
const MODE_SPACING: i32 = 132;
const MENU_MIDDLE: i32 = WIDTH / 2 - 18;
const MENU_TOP: i32 = 288;

#[derive(Clone, Copy)]
pub enum Choice {
    Play(LevelId),
    /// Nobody has pressed anything, with this mode selected.
    Idle(LevelId),
}

pub struct Title<C> {
    picture: Box<dyn Scene>,
    modes: Vec<(&'static str, LevelId)>,
    selected: usize,
    age: Ticks,
    idle: Ticks,
    cartridge: std::marker::PhantomData<C>,
}

impl<C: Cartridge> Title<C> {
    pub fn new(shelf: &Shelf<C>) -> Self {
        let mut modes = vec![("CAMPAIGN", C::LEVELS[0].0)];
        modes.extend(shelf.get(LevelId::Endless).map(|file| ("ENDLESS", file.id)));
        Self {
            picture: C::title(),
            modes,
            selected: 0,
            age: 0,
            idle: 0,
            cartridge: Default::default(),
        }
    }

    fn has_choice(&self) -> bool {
        self.modes.len() > 1
    }

    /// Why the title is done.
    pub fn choice(&self) -> Choice {
        if self.idle >= PATIENCE {
            Choice::Idle(self.modes[self.selected].1)
        } else {
            Choice::Play(self.modes[self.selected].1)
        }
    }
}

impl<C: Cartridge> Scene for Title<C> {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        self.picture.step(input, sounds);
        self.age += 1;
        self.idle = if input.pressed.is_empty() {
            self.idle + 1
        } else {
            0
        };
        if input.pressed.intersects(Buttons::STICK) && self.has_choice() {
            self.selected = (self.selected + 1) % self.modes.len();
            sounds.play(C::menu_sound(MenuSound::Move));
        }
        Flow::done_if(
            input.pressed.intersects(Buttons::START | Buttons::A) || self.idle >= PATIENCE,
        )
    }

    fn draw(&self, frame: &mut Frame) {
        self.picture.draw(frame);
        let ask = if self.has_choice() {
            "How will you play?"
        } else {
            "Ready?"
        };
        let rise = ((1.0 - overshoot(progress(self.age, 30))) * 30.0) as i32;
        FONTS
            .body
            .pen(WHITE)
            .centred()
            .write(frame, at(MENU_MIDDLE, MENU_TOP - 24 + rise), ask);
        let first = MENU_MIDDLE - MODE_SPACING * (self.modes.len() as i32 - 1) / 2;
        for (index, (name, _)) in self.modes.iter().enumerate() {
            let middle = at(first + MODE_SPACING * index as i32, MENU_TOP);
            if index == self.selected {
                let bob = at(0, (wave(self.age, 60) * 1.5) as i32);
                FONTS
                    .heading
                    .pen(GOLD)
                    .centred()
                    .write(frame, middle + bob, name);
            } else {
                FONTS
                    .body
                    .pen(DIM)
                    .centred()
                    .write(frame, middle + at(0, 3), name);
            }
        }
        let prompts = [(Control::Stick, "Choose"), (Control::Start, "Play")];
        let prompts = &prompts[usize::from(!self.has_choice())..];
        prompt::draw_row(frame, at(MENU_MIDDLE, MENU_TOP + 40), prompts, self.age);
    }

    fn lights(&self) -> Lights {
        self.picture.lights()
    }
}
