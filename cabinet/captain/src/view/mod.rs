//! One level on screen. Each part follows the rules' state and events for itself; this file only
//! sets the order in which they move and are drawn.

mod audio;
mod backdrop;
mod blackout;
mod camera;
mod hero;
mod hud;
mod impacts;
mod lights;
mod man;
mod notices;
mod rooms;
mod routes;
mod shell;
mod sweets;

use draw::{Frame, Sprite};
use sim_base::{Game, Outcome, Ticks, secs};
use sim_captain::Captain;
use stage::{LevelId, Lights, Sounds, View};

pub use impacts::scatter;

const VICTORY_LAP: Ticks = secs(1.8);
const AFTERMATH: Ticks = secs(3.2);

pub struct PlayView {
    age: Ticks,
    camera: camera::Camera,
    backdrop: backdrop::Backdrop,
    shell: Sprite,
    rooms: rooms::Rooms,
    sweets: sweets::Sweets,
    man: man::Diner,
    hero: hero::Hero,
    impacts: impacts::Impacts,
    hud: hud::Dashboard,
    notices: notices::Notices,
    lights: lights::Glow,
    audio: audio::Audio,
}

impl View<Captain<'_>> for PlayView {
    fn new(game: &Captain, level: LevelId) -> Self {
        Self {
            age: 0,
            camera: camera::Camera::new(game),
            backdrop: backdrop::Backdrop::new(game),
            shell: shell::bake(game.building()),
            rooms: rooms::Rooms::new(game),
            sweets: sweets::Sweets::default(),
            man: man::Diner::default(),
            hero: hero::Hero::new(game),
            impacts: impacts::Impacts::new(game),
            hud: hud::Dashboard::new(game),
            notices: notices::Notices::new(level),
            lights: lights::Glow::default(),
            audio: audio::Audio::default(),
        }
    }

    fn update(&mut self, game: &Captain, sounds: &mut Sounds) {
        self.age += 1;
        self.camera.update(game);
        self.backdrop.update(game);
        self.rooms.update(game);
        self.sweets.update(game, sounds);
        self.man.update(game, &mut self.impacts, sounds);
        self.hero.update(game);
        self.impacts.update(game, self.age);
        self.hud.update(game);
        self.notices.update(game);
        self.lights.update(game, self.age);
        self.audio.update(game, sounds);
    }

    fn draw(&self, game: &Captain, frame: &mut Frame) {
        let (origin, age) = (self.camera.origin(), self.age);
        self.backdrop.draw(frame, game.building(), origin, age);
        frame.draw(&self.shell, origin + shell::corner(game.building()));
        self.rooms.draw(frame, game, origin, age);
        routes::draw_paths(frame, game, origin, age);
        self.man.draw(frame, game, origin, age);
        self.hero.draw(frame, game, origin, age);
        self.sweets.draw(frame, game, origin);
        self.man.draw_burst(frame, game, origin);
        self.impacts.draw(frame, origin);
        frame.nudge(self.impacts.shake());
        camera::dim_beyond_switches(frame, game.building());
        blackout::draw(frame, game, age);
        routes::draw_pins(frame, game, origin, age);
        self.hud.draw(frame, game, age);
        self.notices.draw(frame, game, origin, age);
    }

    fn lights(&self, game: &Captain) -> Lights {
        self.lights.lights(game, self.age)
    }

    fn aftermath(game: &Captain) -> Ticks {
        match game.outcome() {
            Outcome::Won => VICTORY_LAP,
            _ => AFTERMATH,
        }
    }
}
