//! The title picture: an agent thrown back by each shot, before the station.

use std::sync::Arc;

use draw::{Frame, Sheet, at};
use render::*;
use sim_base::{Input, Ticks};
use sound::Cue;
use stage::fonts::FONTS;
use stage::motion::{ease_out, overshoot, progress, wave};
use stage::{Flow, Lights, Scene, Sounds};

use super::*;
use crate::sounds::Music;

const SHOT_EVERY: Ticks = 110;

pub struct Poster {
    age: Ticks,
    nebula: Arc<Sheet>,
    logo: Arc<Sheet>,
}

impl Default for Poster {
    fn default() -> Self {
        Self {
            age: 0,
            nebula: NEBULA.take(),
            logo: LOGO.take(),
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
        let (age, since_shot) = (self.age, self.age % SHOT_EVERY);
        let recoil = ease_out(progress(since_shot, 24)) * (1.0 - progress(since_shot, SHOT_EVERY));
        let spot = vec3(-3.1 - 0.3 * recoil, -0.6 + 0.08 * wave(age, 240), -6.6);
        let agent = Agent::firing(turned(spot, [1.15, 0.0, -0.08]), recoil, age);
        in_space(frame, &self.nebula, at(560, 330), |pass| {
            agent.draw(pass);
            let spider = turned(
                vec3(6.0, -2.9 + 0.15 * wave(age, 300), -11.0),
                [-0.8, 0.5, 0.3 * wave(age, 500)],
            );
            draw_spider(pass, spider, age as f32 / 9.0, Build::Near, Look::LIT);
            draw_station(pass, vec3(26.0, -12.0, -125.0), age);
            agent.draw_blast(pass, since_shot);
        });
        let slide = ((1.0 - overshoot(progress(age, 36))) * 480.0) as i32;
        frame.draw(self.logo.first(), at(166 + slide, 6));
        let pen = FONTS.body.pen(AMBER_INK).centred();
        pen.write(frame, at(346 - slide, 122), "Recoil is the only way to fly");
    }

    fn lights(&self) -> Lights {
        Lights::rolling(self.age)
    }
}
