//! One level in play. This file holds the state and the order of a tick.

mod droids;
mod fittings;
mod guide;
mod script;
mod shooting;

use heapless::Vec;
use serde::Serialize;
use sim_base::{Carry, Game, Input, Outcome, Rng, Start, TICK_SECONDS, TICKS_PER_SECOND, Ticks};

pub use droids::Bolt;
pub use fittings::{Crate, Door};
pub use guide::{Errand, Objective};
pub use shooting::Aim;

use crate::agent::{Agent, Gaze, Muzzle};
use crate::droid::{Droid, Kind};
use crate::level::*;
use crate::station::{Body, Station};
use crate::tuning::*;
use crate::{Event, Fitting, Loss};

const MOST_BOLTS: usize = 96;
/// A gentler bump than this is not worth reporting.
const FELT_BUMP: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Flying,
    /// With the ticks left until the agent comes back.
    Down(Loss, Ticks),
    Won,
    Lost(Loss),
}

#[derive(Clone, Serialize)]
pub struct Fma<'level> {
    #[serde(skip)]
    pub level: &'level Level,
    pub station: Station,
    pub agent: Agent,
    pub droids: Vec<Droid, MOST_DROIDS>,
    pub bolts: Vec<Bolt, MOST_BOLTS>,
    pub crates: Vec<Crate, MOST_CRATES>,
    /// One for each of the level's things.
    pub fittings: Vec<Fitting, MOST_THINGS>,
    pub doors: Vec<Door, MOST_SECTIONS>,
    pub phase: Phase,
    pub now: Ticks,
    pub air: Ticks,
    /// What each muzzle is locked on to.
    pub locks: [Option<Aim>; 2],
    pub objective: Objective,
    /// The latest thing said, and the control being taught.
    pub speech: (Voice, &'level str),
    pub lesson: Option<Lesson>,
    scripts: Vec<script::Playing<'level>, { MOST_EVENTS + 1 }>,
    /// A bit for each kind of droid that has died since the timelines last ran.
    deaths: u8,
    /// The cell in which the agent comes back.
    checkpoint: u8,
    /// The droid whose turn it is to plan.
    planner: u8,
    freeze: Ticks,
    harm: f32,
    carry: Carry,
    rng: Rng,
    #[serde(skip)]
    events: Vec<Event, 96>,
}

impl<'level> Game<'level> for Fma<'level> {
    type Level = Level;
    type LevelError = LevelError;
    type Event = Event;

    const LIVES: u8 = 3;

    fn validate(level: &Level) -> Result<(), LevelError> {
        level.validate()
    }

    fn new(level: &'level Level, start: Start) -> Self {
        let mut game = Self {
            level,
            station: Station::build(&level.sections).expect("a valid level"),
            agent: Agent::default(),
            droids: Vec::new(),
            bolts: Vec::new(),
            crates: Vec::new(),
            fittings: Vec::new(),
            doors: Vec::new(),
            phase: Phase::Flying,
            now: 0,
            air: (level.air.ticks() as f32 * start.difficulty.pick(AIR_BY_DIFFICULTY)) as Ticks,
            locks: [None; 2],
            objective: Objective::default(),
            speech: Default::default(),
            lesson: None,
            scripts: level.timelines().map(script::Playing::new).collect(),
            deaths: 0,
            checkpoint: 1,
            planner: 0,
            freeze: 0,
            harm: level.ferocity * start.difficulty.pick(HARM_BY_DIFFICULTY),
            carry: start.carry,
            rng: sim_base::rng(start.seed, 0),
            events: Vec::new(),
        };
        game.furnish();
        game.place_agent();
        game.objective = game.find_objective();
        game
    }

    fn step(&mut self, input: &Input) {
        self.events.clear();
        match self.phase {
            Phase::Won | Phase::Lost(_) => return,
            Phase::Flying => self.control(input),
            Phase::Down(_, 0) => self.revive(),
            Phase::Down(loss, left) => self.phase = Phase::Down(loss, left - 1),
        }
        self.now += 1;
        self.drift();
        self.work_fittings();
        if self.freeze > 0 {
            self.freeze -= 1;
        } else {
            self.move_droids();
            self.move_bolts();
        }
        self.run_scripts(input);
        self.locks = Muzzle::BOTH.map(|muzzle| self.find_lock(muzzle));
        self.objective = self.find_objective();
        self.judge();
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Flying | Phase::Down(..) => Outcome::Running,
            Phase::Won => Outcome::Won,
            Phase::Lost(_) => Outcome::Lost,
        }
    }

    fn carry(&self) -> Carry {
        self.carry
    }
}

impl Fma<'_> {
    pub fn core(&self) -> Option<&Droid> {
        self.droids.iter().find(|droid| droid.kind == Kind::Core)
    }

    pub fn is_shielded(&self, droid: &Droid) -> bool {
        droid.kind == Kind::Core && self.droids.iter().any(|it| it.kind == Kind::Turret)
    }

    /// Events only decorate, so one past the limit is dropped.
    fn report(&mut self, event: Event) {
        self.events.push(event).ok();
    }

    /// Tells what was added, which in practice is nothing.
    fn award(&mut self, points: u32) -> u32 {
        let points = if self.level.practice { 0 } else { points };
        self.carry.score = self.carry.score.saturating_add(points);
        points
    }

    fn place_agent(&mut self) {
        let cell = usize::from(self.checkpoint);
        self.agent = Agent {
            body: Body {
                place: self.station.middle_of(cell),
                ..Body::default()
            },
            gaze: Gaze::along(self.station.rings()[cell + 1].forward),
            gun: self.agent.gun,
            health: FULL_HEALTH,
            ..Agent::default()
        };
    }

    fn revive(&mut self) {
        self.place_agent();
        self.bolts.clear();
        (self.phase, self.agent.grace) = (Phase::Flying, REVIVAL_GRACE);
        self.report(Event::Revived);
    }

    fn drift(&mut self) {
        let mut body = self.agent.body;
        let brake = if self.agent.is_braking { BRAKE } else { 0.0 };
        body.velocity *= 1.0 - DRIFT_FADE * TICK_SECONDS - brake;
        body.velocity = body.velocity.clamp_length_max(TOP_SPEED);
        self.shove_crates(&mut body);
        let solids = self.solids_near(body.place);
        let bump = self.station.fly(&mut body, Agent::SHAPE, solids);
        self.agent.body = body;
        self.agent.grace = self.agent.grace.saturating_sub(1);
        if let Some((speed, normal)) = bump.filter(|(speed, _)| *speed > FELT_BUMP) {
            self.report(Event::Bumped { speed, normal });
        }
    }

    fn wound(&mut self, bolt: &Bolt) {
        if self.agent.grace > 0 || self.phase != Phase::Flying {
            return;
        }
        let least = if self.level.practice { LOW_HEALTH } else { 0.0 };
        self.agent.health = (self.agent.health - bolt.kind.spec().harm * self.harm).max(least);
        (self.agent.grace, self.freeze) = (GRACE, FREEZE);
        self.report(Event::Wounded { from: -bolt.way });
        if self.agent.health <= 0.0 {
            self.carry.lives = self.carry.lives.saturating_sub(1);
            self.fall(Loss::ShotBy(bolt.kind));
        }
    }

    fn fall(&mut self, loss: Loss) {
        self.agent.is_braking = false;
        self.phase = match self.carry.lives {
            0 => Phase::Lost(loss),
            _ => Phase::Down(loss, DOWN),
        };
        self.report(Event::Downed(loss));
    }

    fn judge(&mut self) {
        if self.phase != Phase::Flying {
            return;
        }
        self.air = self.air.saturating_sub(1);
        let has_left = || self.agent.body.place.cell() + 2 >= self.station.cells();
        let is_done = self.scripts[0].is_finished()
            && (self.level.practice
                || if self.level.has_core() {
                    self.core().is_none()
                } else {
                    has_left()
                });
        if is_done || self.air == 0 && self.level.practice {
            self.phase = Phase::Won;
            let air_bonus = self.award(self.air / TICKS_PER_SECOND * POINTS_PER_SECOND_OF_AIR);
            self.report(Event::Won { air_bonus });
        } else if self.air == 0 {
            self.carry.lives = 0;
            self.fall(Loss::OutOfAir);
        }
    }
}
