//! One level on screen. Each part follows the rules' state and events for itself; this file only
//! sets the order in which they move and are drawn.

mod audio;
mod hud;
mod impacts;
mod lights;
mod notices;
mod rider;
mod track;

use draw::{Frame, SCREEN};
use sim_base::{Game, Outcome, Ticks, secs};
use sim_enki::{Enki, Phase};
use stage::motion::progress;
use stage::{LevelId, Lights, Sounds, View};

use crate::art::GLARE;

pub use notices::draw_speech;

const AFTERMATH: Ticks = secs(2.2);
/// The glare of a gate hides the change from one level's scenery to the next.
const INTO_GATE: Ticks = 10;
const OUT_OF_GATE: Ticks = 22;

pub struct RideView {
    age: Ticks,
    has_run_on: bool,
    track: track::Track,
    rider: rider::Animation,
    impacts: impacts::Impacts,
    hud: hud::Dashboard,
    notices: notices::Notices,
}

impl View<Enki<'_>> for RideView {
    fn new(game: &Enki, level: LevelId) -> Self {
        let number = match level {
            LevelId::Number(number) => Some(number),
            _ => None,
        };
        let has_run_on = game.phase() == Phase::Riding;
        Self {
            age: 0,
            has_run_on,
            track: track::Track::new(game, number),
            rider: rider::Animation::new(game, has_run_on),
            impacts: impacts::Impacts::default(),
            hud: hud::Dashboard::new(game, number),
            notices: notices::Notices::new(number, has_run_on),
        }
    }

    fn update(&mut self, game: &Enki, sounds: &mut Sounds) {
        self.age += 1;
        self.track.update(game);
        self.rider.update(game, self.track.speed());
        self.impacts.update(game, &self.rider, self.track.speed());
        self.hud.update(game);
        self.notices.update(game, sounds);
        audio::update(game, self.age, sounds);
    }

    fn draw(&self, game: &Enki, frame: &mut Frame) {
        self.track.vista().draw(
            frame,
            &self.rider.camera(),
            |pass| {
                self.impacts.light(pass);
                self.rider.draw_solid(pass);
                self.impacts.draw_solid(pass);
                self.track.draw_solid(pass, game);
            },
            |pass| {
                self.track.draw_light(pass, game);
                self.rider.draw_light(pass);
                self.impacts.draw_light(pass);
            },
        );
        self.impacts.draw_over(frame);
        let to_gate = game.level().length().saturating_sub(game.now());
        let since_gate = if self.has_run_on {
            self.age
        } else {
            OUT_OF_GATE
        };
        let clear = progress(to_gate, INTO_GATE).min(progress(since_gate, OUT_OF_GATE));
        frame.wash(SCREEN, GLARE, (1.0 - clear) * (1.0 - clear));
        self.hud.draw(frame, game, self.age);
        self.notices.draw(frame, game, self.age);
    }

    fn lights(&self, game: &Enki) -> Lights {
        lights::of(game, self.age)
    }

    fn aftermath(game: &Enki) -> Ticks {
        match game.outcome() {
            Outcome::Won => 1,
            _ => AFTERMATH,
        }
    }
}
