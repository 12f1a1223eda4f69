//! One tank on screen. Each part follows the rules' state and events for itself; this file only
//! sets the order in which they move and are drawn.

mod audio;
mod captions;
mod cast;
mod effects;
mod hero;
mod hud;
mod lights;
mod markers;
mod notices;
mod threats;

use draw::Frame;
use sim_base::Ticks;
use sim_goldfish::Goldfish;
use sim_goldfish::tuning::FOUL_WARNING;
use stage::motion::progress;
use stage::{LevelId, Lights, Sounds, View};

use crate::world::{self, Aquarium, Layer};

pub use captions::draw_caption;
pub use hud::{PORTRAITS, draw_plate};
use notices::boss_name;

/// The rules play out the last moments themselves.
const AFTERMATH: Ticks = 6;

pub struct TankView {
    aquarium: Aquarium,
    hero: hero::Animation,
    effects: effects::Effects,
    hud: hud::Dashboard,
    notices: notices::Notices,
    captions: captions::Captions,
}

impl View<Goldfish<'_>> for TankView {
    fn new(game: &Goldfish, level: LevelId) -> Self {
        Self {
            aquarium: Aquarium::new(&game.level.tank, game.level.scenery),
            hero: hero::Animation::default(),
            effects: effects::Effects::default(),
            hud: hud::Dashboard::new(game),
            notices: notices::Notices::new(level),
            captions: captions::Captions::default(),
        }
    }

    fn update(&mut self, game: &Goldfish, sounds: &mut Sounds) {
        self.aquarium.step();
        if !game.is_practice() {
            self.aquarium.foulness = 1.0 - progress(game.time_left(), FOUL_WARNING);
        }
        self.aquarium.bustle = bustle(game);
        self.hero.update(game);
        self.effects.update(game);
        self.hud.update(game);
        self.captions.update(game);
        audio::update(game, self.aquarium.age, sounds);
    }

    fn draw(&self, game: &Goldfish, frame: &mut Frame) {
        let (camera, age) = (camera(game), self.aquarium.age);
        self.aquarium
            .draw(frame, &camera, |pass, layer| match layer {
                Layer::Blur => {
                    cast::draw_chest(pass, game, age);
                    cast::draw_fish(pass, game, layer, age);
                    threats::draw_limb(pass, game, layer, age);
                }
                Layer::Haze => {
                    cast::draw_haze(pass, game, age);
                    threats::draw_shadow(pass, game);
                }
                Layer::Focus => {
                    self.hero.figure(game).draw(pass);
                    cast::draw_fish(pass, game, layer, age);
                    cast::draw_tank_life(pass, game, age);
                    threats::draw_limb(pass, game, layer, age);
                    threats::draw_spits(pass, game);
                    threats::draw_warnings(pass, game, age);
                    hero::draw_shield(pass, game, age);
                    self.effects.draw(pass);
                }
            });
        self.effects.draw_over(frame);
        markers::draw(frame, &camera, game, age);
        self.hud.draw(frame, game, age);
        self.notices.draw(frame, game, age);
        self.captions.draw(frame, age);
    }

    fn lights(&self, game: &Goldfish) -> Lights {
        lights::of(game)
    }

    fn aftermath(_: &Goldfish) -> Ticks {
        AFTERMATH
    }
}

/// About how many pixels the fish in front of the camera cover, with a limb and its warning.
fn bustle(game: &Goldfish) -> f32 {
    const LIMB: f32 = 48_000.0;
    let (eye, gaze) = (
        game.camera.eye,
        (game.camera.target - game.camera.eye).normalize(),
    );
    let pixels = |fish: &sim_goldfish::Fish| {
        let (way, range) = (fish.pose.at - eye).normalize_and_length();
        let side = 3.8 * fish.radius() * world::FOCAL / range.max(4.0) + 22.0;
        side * side * (4.0 * way.dot(gaze) - 1.6).clamp(0.0, 1.0)
    };
    game.fish.iter().map(pixels).sum::<f32>() + LIMB * f32::from(game.intruder.is_some())
}

fn camera(game: &Goldfish) -> render::Camera {
    world::camera(game.camera.eye, game.camera.target)
}
