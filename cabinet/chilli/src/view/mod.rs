//! One recipe on screen.

mod audio;
mod camera;
mod cast;
mod dark;
mod effects;
mod ground;
mod hud;
mod lights;
mod terrain;

use draw::{Frame, HEIGHT, Point, Rectangle, WIDTH, area, at};
use sim_base::grid::Cell;
use sim_base::{Ticks, secs};
use sim_chilli::{Chilli, Walker, tuning};
use stage::{LevelId, Lights, Sounds, View};

use camera::Camera;
use cast::Cast;
pub use dark::preload;
use effects::Effects;
use ground::Ground;
use hud::Hud;
use lights::Radar;

/// A cell's side in pixels.
const CELL: i32 = 32;
/// What the counter leaves of the screen.
const FIELD: Rectangle = area(0, 46, WIDTH, HEIGHT - 46);
const LAST_MOMENTS: Ticks = secs(2.2);

/// The middle of a walker, in pixels of the map.
fn middle_of(walker: &Walker) -> Point {
    let [x, y] = walker
        .position()
        .map(|parts| parts * CELL / i32::from(tuning::CELL) + CELL / 2);
    at(x, y)
}

fn middle_of_cell(cell: Cell) -> Point {
    at(cell.x.into(), cell.y.into()) * CELL + at(CELL / 2, CELL / 2)
}

pub struct PlayView {
    camera: Camera,
    ground: Ground,
    cast: Cast,
    effects: Effects,
    hud: Hud,
    radar: Radar,
    audio: audio::Audio,
}

impl<'level> View<Chilli<'level>> for PlayView {
    fn new(game: &Chilli, _: LevelId) -> Self {
        let camera = Camera::new(game);
        Self {
            ground: Ground::new(game.level, camera.range()),
            camera,
            cast: Cast::default(),
            effects: Effects::default(),
            hud: Hud::new(game),
            radar: Radar::default(),
            audio: audio::Audio::default(),
        }
    }

    fn update(&mut self, game: &Chilli, sounds: &mut Sounds) {
        self.camera.follow(game);
        let origin = self.camera.origin();
        self.ground.update(game, origin);
        self.cast.update(game);
        self.effects.update(game, origin);
        self.hud.update(game, origin);
        self.radar.update(game);
        self.audio.update(game, origin, sounds);
    }

    fn draw(&self, game: &Chilli, frame: &mut Frame) {
        let origin = self.camera.origin();
        self.ground.draw(frame, origin);
        cast::draw_halo(&game.player, frame, origin);
        self.cast.draw(game, frame, origin, self.ground.darkness());
        self.effects.draw_particles(frame, origin);
        self.cast.draw_player(&game.player, frame, origin);
        self.effects.draw_overlay(frame, origin);
        self.hud.draw(game, frame, origin);
    }

    fn lights(&self, game: &Chilli) -> Lights {
        self.radar.lights(game)
    }

    fn aftermath(_: &Chilli) -> Ticks {
        LAST_MOMENTS
    }
}
