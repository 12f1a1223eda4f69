//! The title picture.

use std::sync::Arc;

use draw::{Frame, Point, WIDTH, area, at};
use sim_base::{Input, Ticks};
use sound::Cue;
use stage::fonts::PAPER;
use stage::motion::{overshoot, progress, wave};
use stage::{Flow, Lights, Scene, Sounds};

use crate::art::{TITLE, Title};
use crate::sounds::Music;

const HERO: Point = at(0, 90);
const ARMY: Point = at(400, 200);
const LOGO_TOP: i32 = 16;
const LOGO_DROP: Ticks = 50;
const GLINT_EVERY: i32 = 200;

pub struct Poster {
    art: Arc<Title>,
    age: Ticks,
}

impl Default for Poster {
    fn default() -> Self {
        Self {
            art: TITLE.take(),
            age: 0,
        }
    }
}

impl Scene for Poster {
    fn step(&mut self, _: &Input, sounds: &mut Sounds) -> Flow {
        if self.age == 0 {
            sounds.cue(Cue::Tune(Music::Title.tune()));
        }
        self.age += 1;
        Flow::Stay
    }

    fn draw(&self, frame: &mut Frame) {
        frame.draw(self.art.sunset.first(), Point::zero());
        frame.draw(self.art.army.get(self.age as usize / 10, 0), ARMY);
        frame.draw(self.art.hero.get(self.age as usize / 8, 0), HERO);

        let logo = self.art.logo.first();
        let fall =
            (1.0 - overshoot(progress(self.age, LOGO_DROP))) * 160.0 - wave(self.age, 180) * 2.0;
        let corner = at((WIDTH - logo.width()) / 2, LOGO_TOP - fall as i32);
        frame.draw(logo, corner);
        let glint = self.age as i32 % GLINT_EVERY * 9 - 400;
        for y in (0..logo.height()).step_by(4) {
            let slice = area(corner.x + glint - y / 2, corner.y + y, 16, 4);
            frame.clipped(slice, |frame| frame.draw_shape(logo, corner, PAPER, 0.35));
        }
    }

    fn lights(&self) -> Lights {
        Lights::rolling(self.age)
    }
}
