//! The title picture: Enki rides towards the camera, out of the sunset.

use std::f32::consts::PI;

use draw::{Frame, at};
use render::{Affine3A, standing, vec3};
use sim_base::{Input, Ticks};
use sim_enki::level::Scenery;
use sound::Cue;
use stage::motion::{overshoot, progress, wave};
use stage::{Flow, Lights, Scene, Sounds};

use super::{close_up, streaming};
use crate::art::HUD;
use crate::lettering::SMALL;
use crate::sounds::Music;
use crate::world::figure::{self, Figure};
use crate::world::{Vista, stance};

const LOGO_SWEEP: Ticks = 36;

pub struct Poster {
    age: Ticks,
    vista: Vista,
}

impl Default for Poster {
    fn default() -> Self {
        let vista = Vista::still(Scenery::Outskirts, 0.0);
        Self { age: 0, vista }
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
        let (age, carve) = (self.age, wave(self.age, 260));
        let vista = Vista {
            travelled: age as f32 * -0.22,
            age,
            ..self.vista.clone()
        };
        let spot = vec3(-2.05 + 0.15 * carve, 0.62 + 0.06 * wave(age, 90), 0.0);
        let board = standing(spot, PI + 0.75) * Affine3A::from_rotation_z(0.12 + 0.1 * carve);
        let pose = stance::CRUISE.towards(stance::CARVE_LEFT, 0.2 + 0.2 * carve);
        let pose = stance::Stance {
            gaze: vec3(-0.35, 0.0, -0.1),
            ..pose
        };
        let enki = Figure::riding(board, pose.swaying(age), vec3(-1.2, 0.3, -0.7), age);
        vista.draw(
            frame,
            &close_up(vec3(0.0, 1.35, 4.3), vec3(-0.25, 1.75, -1.0), 400.0),
            |pass| {
                enki.draw(pass);
                figure::draw_board(pass, board, 1.0);
            },
            |pass| figure::draw_board_glow(pass, board, 1.0, age),
        );
        let slide = ((1.0 - overshoot(progress(age, LOGO_SWEEP))) * 420.0) as i32;
        frame.draw(HUD.logo.first(), at(226 + slide, 14));
        let caption = SMALL.faded(progress(age.saturating_sub(LOGO_SWEEP), 20));
        caption.write(frame, at(440, 140), "RIDE THE DIGITAL LINE");
    }

    fn lights(&self) -> Lights {
        streaming(self.age)
    }
}
