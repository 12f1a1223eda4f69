//! Turns events into sounds, and keeps the music's mood.

use draw::{Point, WIDTH};
use sim_base::grid::Cell;
use sim_base::{Game, Outcome};
use sim_chilli::tuning::HURRY;
use sim_chilli::{Breath, Chilli, Event, State};
use sound::Cue;
use stage::Sounds;
use stage::music::Conductor;

use super::middle_of_cell;
use crate::sounds::{Music, Sfx};

/// A chain climbs a pentatonic scale.
const CHAIN_SEMITONES: [f32; 8] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0];
const EARSHOT_CELLS: f32 = 14.0;
const COUNTDOWN_SECONDS: u32 = 10;

#[derive(Default)]
pub struct Audio {
    conductor: Conductor,
    seconds_left: u32,
    stepping_to: Cell,
}

impl Audio {
    pub fn update(&mut self, game: &Chilli, origin: Point, sounds: &mut Sounds) {
        self.conduct(game, sounds);
        let here = game.player.walker.cell;
        let mut play = |sfx: Sfx, cell: Cell, semitones| {
            sounds.cue(Cue::Effect {
                effect: sfx.effect(),
                pan: (origin + middle_of_cell(cell)).x as f32 / WIDTH as f32 - 0.5,
                gain: 1.0 - f32::from(cell.steps_to(here)) / EARSHOT_CELLS,
                semitones,
            });
        };
        if std::mem::replace(&mut self.stepping_to, here) != here
            && game.player.state == State::Moving
        {
            play(Sfx::Step, here, 0.0);
        }
        let seconds = game.seconds_left();
        let is_new_second = std::mem::replace(&mut self.seconds_left, seconds) != seconds;
        if is_new_second && (1..=COUNTDOWN_SECONDS).contains(&seconds) && !game.level.practice {
            play(Sfx::Tick, here, 0.0);
        }
        for event in game.events() {
            match *event {
                Event::Began => play(Sfx::Go, here, 0.0),
                Event::StageBegan => play(Sfx::Stage, here, 0.0),
                Event::Picked { chain, .. } => {
                    play(Sfx::Pick, here, CHAIN_SEMITONES[usize::from(chain - 1)]);
                }
                Event::AteCane(cell) => play(Sfx::Cane, cell, 0.0),
                Event::Boosted => play(Sfx::Boost, here, 0.0),
                Event::BoostEnded => play(Sfx::BoostEnd, here, 0.0),
                Event::Breathed(Breath::Fire) => play(Sfx::Breathe, here, 0.0),
                Event::Breathed(Breath::Frost) => play(Sfx::Blow, here, 0.0),
                Event::Lit(cell) => play(Sfx::Ignite, cell, cell.steps_to(here).min(12).into()),
                Event::PutOut(cell) => play(Sfx::Hiss, cell, 0.0),
                Event::BurntCane(cell) => play(Sfx::Caramel, cell, 0.0),
                Event::Arriving(..) => play(Sfx::Warning, here, 0.0),
                Event::Bounced(cell) => play(Sfx::Bounce, cell, 0.0),
                Event::Caught(_) => {
                    play(Sfx::Collision, here, 0.0);
                    play(Sfx::Death, here, 0.0);
                }
                Event::Revived => play(Sfx::Revive, here, 0.0),
                Event::OutOfTime => play(Sfx::TimeUp, here, 0.0),
                Event::Won => play(Sfx::Victory, here, 0.0),
            }
        }
    }

    fn conduct(&mut self, game: &Chilli, sounds: &mut Sounds) {
        let (music, mood) = match game.level {
            level if level.practice => (Music::Tutorial, 0),
            _ if game.time_left < HURRY => (Music::Play, 2),
            level => (Music::Play, u8::from(level.dark)),
        };
        if !self.conductor.has_begun() {
            sounds.play(Sfx::Page.effect());
        }
        self.conductor.follow(music.tune(), mood, sounds);
        for event in game.events() {
            match event {
                _ if game.outcome() != Outcome::Running => sounds.cue(Cue::Silence),
                Event::Caught(_) => sounds.cue(Cue::Muffle(true)),
                Event::Revived => sounds.cue(Cue::Muffle(false)),
                _ => {}
            }
        }
    }
}
