//! Finds every mistake in a level's timelines, including waits for what can never happen.

use core::fmt;

use heapless::Vec;
use sim_base::timeline::{self, Step, Until};

use crate::Name;
use crate::droid::Kind;
use crate::level::{Cue, DoorKind, Level, MOST_DROIDS, MOST_EVENTS, Signal, ThingKind, Words};

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub struct Finding {
    /// Its place among [`Level::timelines`].
    pub timeline: usize,
    /// Counted from 1; 0 is the timeline as a whole.
    pub step: usize,
    pub problem: Problem,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.timeline, self.step) {
            (0, 0) => write!(f, "timeline")?,
            (0, step) => write!(f, "timeline step {step}")?,
            (event, 0) => write!(f, "event {event}")?,
            (event, step) => write!(f, "event {event} step {step}")?,
        }
        write!(f, ": {}", self.problem)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Wave(timeline::Fault),
    #[error("unknown spawn point {0}: no vent has that id")]
    UnknownSpawnPoint(Name),
    #[error("no section called {0} has a door")]
    UnknownDoor(Name),
    #[error("this wait can never end: no {0} has the id {1}")]
    Unknown(&'static str, Name),
    #[error("this wait can never end: the door of {0} is not open by then")]
    Locked(Name),
    #[error("this wait can never end: no {} has been spawned by then", .0.word())]
    NotSpawned(Kind),
    #[error("this wait can never end: the event {0} cannot have finished by then")]
    Unfinished(Name),
    #[error("this wait can never end: core-below must be from 1 to 100")]
    NoSuchShare,
    #[error("the level's own timeline must finish, so only an event may repeat")]
    Endless,
    #[error(
        "only the level's own timeline may spawn a core, or the level could be won before it came"
    )]
    StrayCore,
    #[error("shutting {0} would leave the core outside, and win the level without a fight")]
    ShutsOutCore(Name),
    #[error("the core can never be reached: nothing opens the door of {0}")]
    NoWayToCore(Name),
    #[error("the way out is never open: nothing opens the door of {0}")]
    NoWayOut(Name),
}

pub fn audit(level: &Level, mut report: impl FnMut(Finding)) {
    for (timeline, (_, steps)) in level.timelines().enumerate() {
        let mut note = |step, problem| {
            report(Finding {
                timeline,
                step,
                problem,
            })
        };
        for error in timeline::faults(steps, MOST_DROIDS as u32, |_| 1) {
            note(error.step, Problem::Wave(error.fault));
        }
        for (number, step) in (1..).zip(steps) {
            if let Some(problem) = misnamed(level, step) {
                note(number, problem);
            } else if timeline == 0 && *step == Step::Repeat {
                note(number, Problem::Endless);
            } else if timeline > 0 && step.spawner().is_some_and(|it| it.enemy == Kind::Core) {
                note(number, Problem::StrayCore);
            } else if let Step::Cue(Cue::Shut(id)) = step
                && core_sections(level).any(|section| Some(section) < level.section(*id))
            {
                note(number, Problem::ShutsOutCore(*id));
            }
        }
    }
    Rehearsal::new(level).run(report);
}

fn section_of(level: &Level, thing: Name) -> Option<usize> {
    level.section(level.things[level.thing(thing)?].section)
}

fn core_sections(level: &Level) -> impl Iterator<Item = usize> {
    let spawners = level.timeline.iter().filter_map(Step::spawner);
    let cores = spawners.filter(|it| it.enemy == Kind::Core);
    cores.filter_map(|it| section_of(level, it.from))
}

fn misnamed(level: &Level, step: &Step<Words>) -> Option<Problem> {
    match step {
        Step::Spawn(spawner) => {
            let kind = level.thing(spawner.from).map(|it| level.things[it].kind);
            (kind != Some(ThingKind::Vent)).then_some(Problem::UnknownSpawnPoint(spawner.from))
        }
        Step::Cue(Cue::Open(id) | Cue::Shut(id)) => {
            let door = level.section(*id).and_then(|it| level.sections[it].door);
            door.is_none().then_some(Problem::UnknownDoor(*id))
        }
        _ => None,
    }
}

/// Plays all the timelines for an agent who does everything possible at once.
struct Rehearsal<'level> {
    level: &'level Level,
    /// For each timeline, the step that it has come to, counted as in a [`Finding`].
    places: Vec<usize, { MOST_EVENTS + 1 }>,
    /// A bit for each section.
    opened: u32,
    /// For each kind of droid, the earliest section in which one has been spawned.
    spawned: [Option<usize>; 4],
}

impl<'level> Rehearsal<'level> {
    fn new(level: &'level Level) -> Self {
        let places = level.timelines().map(|_| 0).collect();
        Self {
            level,
            places,
            opened: 0,
            spawned: [None; _],
        }
    }

    fn run(mut self, mut report: impl FnMut(Finding)) {
        loop {
            let (mut has_moved, mut stuck) = (false, None);
            for timeline in 0..self.places.len() {
                let before = self.places[timeline];
                let problem = self.advance(timeline);
                let step = self.places[timeline];
                has_moved |= step != before;
                stuck = stuck.or(problem.map(|problem| Finding {
                    timeline,
                    step,
                    problem,
                }));
            }
            match stuck {
                _ if has_moved => {}
                Some(finding) => {
                    self.places[finding.timeline] += 1;
                    report(finding);
                }
                None => break,
            }
        }
        let problem = match core_sections(self.level).max() {
            _ if self.level.practice => None,
            Some(section) => self.barrier(section).map(Problem::NoWayToCore),
            None => self
                .barrier(self.level.sections.len())
                .map(Problem::NoWayOut),
        };
        if let Some(problem) = problem {
            report(Finding {
                timeline: 0,
                step: 0,
                problem,
            });
        }
    }

    fn steps(&self, timeline: usize) -> (Option<Signal>, &'level [Step<Words>]) {
        self.level
            .timelines()
            .nth(timeline)
            .expect("a timeline for each place")
    }

    /// Goes as far as it can, and tells what stopped it.
    fn advance(&mut self, timeline: usize) -> Option<Problem> {
        let (when, steps) = self.steps(timeline);
        loop {
            let place = self.places[timeline];
            let problem = match place.checked_sub(1).map(|index| steps.get(index)) {
                None => when.and_then(|signal| self.obstacle(signal)),
                Some(None) => return None,
                Some(Some(Step::EndWave)) => self.survivors(&steps[..place]),
                Some(Some(step)) => self.perform(step),
            };
            if problem.is_some() {
                return problem;
            }
            self.places[timeline] += 1;
        }
    }

    fn perform(&mut self, step: &Step<Words>) -> Option<Problem> {
        match step {
            Step::Pause {
                until: Until::Event(signal),
                ..
            } => return self.obstacle(*signal),
            Step::Cue(Cue::Open(id)) => self.opened |= 1 << self.level.section(*id)?,
            Step::Spawn(spawner) => {
                // An unknown vent is a finding of its own.
                let section = section_of(self.level, spawner.from).unwrap_or(0);
                let earliest = &mut self.spawned[spawner.enemy as usize];
                *earliest = Some(section.min(earliest.unwrap_or(section)));
            }
            _ => {}
        }
        None
    }

    /// The first door that is still locked, up to the start of a section.
    fn barrier(&self, section: usize) -> Option<Name> {
        let sections = self.level.sections.iter().enumerate().take(section + 1);
        let mut locked = sections.filter(|(_, it)| it.door == Some(DoorKind::Locked));
        let (_, section) = locked.find(|(index, _)| self.opened & 1 << index == 0)?;
        Some(section.id)
    }

    fn barrier_before(&self, thing: usize) -> Option<Name> {
        self.barrier(self.level.section(self.level.things[thing].section)?)
    }

    /// Whether more of the wave that ends these steps is locked away than may be left.
    fn survivors(&self, steps: &[Step<Words>]) -> Option<Problem> {
        let (mut left, mut door) = (0, None);
        for step in steps.iter().rev() {
            match step {
                Step::Wave { next_at, .. } if left > u32::from(*next_at) => break,
                Step::Wave { .. } => return None,
                Step::Spawn(spawner) => {
                    let vent = self.level.thing(spawner.from);
                    if let Some(locked) = vent.and_then(|it| self.barrier_before(it)) {
                        (left, door) = (left + u32::from(spawner.count), Some(locked));
                    }
                }
                _ => {}
            }
        }
        door.map(Problem::Locked)
    }

    fn obstacle(&self, signal: Signal) -> Option<Problem> {
        let level = self.level;
        let out_of_reach = |kind| match self.spawned[kind as usize] {
            Some(section) => self.barrier(section).map(Problem::Locked),
            None => Some(Problem::NotSpawned(kind)),
        };
        match signal {
            Signal::Reach(id) => match level.section(id) {
                Some(section) => self.barrier(section).map(Problem::Locked),
                None => Some(Problem::Unknown("section", id)),
            },
            Signal::Look(id) => match level.thing(id) {
                Some(thing) => self.barrier_before(thing).map(Problem::Locked),
                None => Some(Problem::Unknown("thing", id)),
            },
            Signal::Finished(id) => match level.event(id) {
                Some(event) => {
                    let steps = self.steps(event).1;
                    let is_over =
                        self.places[event] > steps.len() && !steps.contains(&Step::Repeat);
                    (!is_over).then_some(Problem::Unfinished(id))
                }
                None => Some(Problem::Unknown("event", id)),
            },
            Signal::Death(kind) => out_of_reach(kind),
            Signal::CoreBelow(1..=100) => out_of_reach(Kind::Core),
            Signal::CoreBelow(_) => Some(Problem::NoSuchShare),
            Signal::Braked | Signal::Swapped => None,
        }
    }
}
