//! The title picture.

use std::sync::Arc;

use draw::{Frame, HEIGHT, Point, WIDTH, at};
use sim_base::{Input, Ticks};
use sound::Cue;
use stage::emitters::Emitters;
use stage::motion::{ease_out, overshoot, progress, wave};
use stage::{Flow, Lights, Scene, Sounds};

use crate::art::{POSTER_FRAMES, TITLE, Title};
use crate::sounds::Music;
use crate::sprays::{CINDER, emitters};

const ENTRANCE: Ticks = 50;

pub struct Poster {
    art: Arc<Title>,
    age: Ticks,
    cinders: Emitters<()>,
}

impl Default for Poster {
    fn default() -> Self {
        Self {
            art: TITLE.take(),
            age: 0,
            cinders: emitters(),
        }
    }
}

impl Scene for Poster {
    fn step(&mut self, _: &Input, sounds: &mut Sounds) -> Flow {
        if self.age == 0 {
            sounds.cue(Cue::Tune(Music::Title.tune()));
        }
        self.age += 1;
        self.cinders.step(|()| None);
        self.cinders
            .burst(&CINDER, at(WIDTH / 2, HEIGHT - 90), 0.35);
        Flow::Stay
    }

    fn draw(&self, frame: &mut Frame) {
        let (step, entered) = (
            self.age as usize / 7 % POSTER_FRAMES,
            progress(self.age, ENTRANCE),
        );
        frame.draw(self.art.sunset.first(), Point::zero());
        self.cinders.draw(frame, Point::zero());
        let to_go = ((1.0 - ease_out(entered)) * 240.0) as i32;
        frame.draw(self.art.cast.get(0, step), at(-to_go, 146));
        frame.draw(self.art.cast.get(1, step), at(400 + to_go, 146));
        let fall = (1.0 - overshoot(entered)) * 180.0 - wave(self.age, 180) * 2.0;
        frame.draw(self.art.logo.get(0, step), at(116, 4 - fall as i32));
    }

    fn lights(&self) -> Lights {
        Lights::rolling(self.age)
    }
}
