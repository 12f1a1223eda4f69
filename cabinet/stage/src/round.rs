//! One level on screen: its rules, its view and its record.

use draw::Frame;
use sim_base::{Game, Input, Outcome, Start, Ticks};

use crate::flash::LightGuard;
use crate::{Cartridge, Flow, LevelFile, LevelId, Lights, Report, Scene, Sounds, Take, View};

pub struct Round<C: Cartridge> {
    game: C::Game,
    view: C::View,
    take: Take,
    lights: LightGuard,
    decided_for: Ticks,
}

impl<C: Cartridge> Round<C> {
    pub fn new(file: &'static LevelFile<C>, start: Start) -> Self {
        Self::joining(file, start, C::Game::new(&file.level, start))
    }

    /// Shows a game that is under way. Its take lacks what went before.
    pub fn joining(file: &'static LevelFile<C>, start: Start, game: C::Game) -> Self {
        Self {
            view: C::View::new(&game, file.id),
            take: Take::new(file, start),
            lights: LightGuard::default(),
            decided_for: 0,
            game,
        }
    }

    pub fn game(&self) -> &C::Game {
        &self.game
    }

    pub fn level(&self) -> LevelId {
        self.take.level
    }

    pub fn ticks(&self) -> Ticks {
        self.take.ticks()
    }

    pub fn report(&self) -> Report {
        Report::of(&self.game, self.take.ticks())
    }

    /// Everything played so far.
    pub fn take(&self) -> Take {
        let mut take = self.take.clone();
        take.hash = self.report().hash;
        take
    }
}

impl<C: Cartridge> Scene for Round<C> {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if self.game.outcome() == Outcome::Running {
            self.take.push(input);
        }
        self.game.step(input);
        self.view.update(&self.game, sounds);
        self.lights.show(self.view.lights(&self.game));
        self.decided_for += Ticks::from(self.game.outcome() != Outcome::Running);
        Flow::done_if(self.decided_for > C::View::aftermath(&self.game))
    }

    fn draw(&self, frame: &mut Frame) {
        self.view.draw(&self.game, frame);
    }

    fn lights(&self) -> Lights {
        self.lights.shown()
    }
}

/// A round that takes its input from a record and ignores the player's.
pub struct Replay<C: Cartridge> {
    round: Round<C>,
    inputs: Box<dyn Iterator<Item = Input>>,
}

impl<C: Cartridge> Replay<C> {
    pub fn new(file: &'static LevelFile<C>, take: Take) -> Self {
        Self {
            round: Round::new(file, take.start),
            inputs: Box::new(take.into_inputs()),
        }
    }
}

impl<C: Cartridge> Scene for Replay<C> {
    fn step(&mut self, _: &Input, sounds: &mut Sounds) -> Flow {
        match self.inputs.next() {
            None if self.round.game.outcome() == Outcome::Running => Flow::Done,
            input => self.round.step(&input.unwrap_or_default(), sounds),
        }
    }

    fn draw(&self, frame: &mut Frame) {
        self.round.draw(frame);
    }

    fn lights(&self) -> Lights {
        self.round.lights()
    }
}
