//! The order and the light in which one view of the station is drawn.

use draw::Frame;
use render::*;
use sim_base::Ticks;
use sim_fma::Fma;

use super::{Detail, Interior, Sight, droids, props};

#[derive(Clone, Copy)]
pub enum Layer {
    /// Lamps to light the walls.
    Lamps,
    Solid,
    Light,
}

impl Interior {
    /// The station and all that the rules have put in it. `extras` adds to each layer.
    pub fn draw(
        &self,
        frame: &mut Frame,
        game: &Fma,
        sight: &Sight,
        age: Ticks,
        extras: impl Fn(&mut Pass, Layer),
    ) {
        let (camera, deck) = (&sight.camera, &self.deck);
        self.draw_backdrop(frame, &game.station, sight);
        let ahead = (camera.target - camera.eye).normalize();
        let top_left = Vec3::Y * 0.8 - ahead.cross(Vec3::Y) * 0.5 - ahead * 0.8;
        let lighting = Lighting {
            ambient: deck.ambient * 0.8 + self.light_in(sight.cell) * 0.2,
            suns: [
                Sun {
                    towards: top_left,
                    shade: deck.lamp.lerp(Vec3::ONE, 0.6) * 0.8,
                },
                Sun {
                    towards: Vec3::NEG_Y - ahead * 0.3,
                    shade: deck.accent * 0.45,
                },
            ],
            fog: self.fog(sight),
            ..Lighting::default()
        };
        scene(frame, camera, &lighting, |pass| {
            extras(pass, Layer::Lamps);
            self.draw_walls(pass, game, sight, age);
            pass.lighting.lamps.clear();
            props::draw_solid(pass, game, sight, age);
            // Droids show through fog sooner than walls do, so that they stand out.
            pass.lighting.fog.from = camera.far * 0.7;
            droids::draw_solid(pass, game, sight);
            extras(pass, Layer::Solid);
            pass.lighting.fog = lighting.fog;
            if sight.detail == Detail::Full {
                self.draw_glows(pass, game, sight);
                props::draw_light(pass, game, sight, age);
            }
            pass.lighting.fog.from = camera.far / 2.0;
            droids::draw_light(pass, game, sight);
            extras(pass, Layer::Light);
        });
    }
}
