//! Doors, crates, logs, repair stations and the machinery that is only in the way.

use glam::Vec3;
use rand::RngExt;
use serde::Serialize;
use sim_base::TICK_SECONDS;

use super::{Fma, Phase};
use crate::agent::Agent;
use crate::droid::Droid;
use crate::level::{DoorKind, ThingKind, Voice};
use crate::station::{Body, Place};
use crate::sweep::Capsule;
use crate::tuning::*;
use crate::{Event, Fitting};

/// Crates and machinery more cells than this from a body are left out of its tick.
const NEAR_CELLS: usize = 2;
const LIVE_CELLS: usize = 10;
/// A crate never drifts more slowly than it began.
const CRATE_DRIFT: f32 = 0.8;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Door {
    pub ring: u8,
    /// How it will open; none once it has.
    pub lock: Option<DoorKind>,
    /// It locks once the agent is through; any sooner would bar the way for good.
    pub is_trap: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Crate {
    pub body: Body,
    /// How far it has drifted, which is also how far it has tumbled.
    pub mileage: f32,
}

impl Crate {
    pub fn solid(&self) -> Capsule {
        Capsule::ball(self.body.place.at, CRATE_RADIUS)
    }
}

impl Fma<'_> {
    pub(super) fn furnish(&mut self) {
        for (index, section) in self.level.sections.iter().enumerate() {
            if section.door.is_some() {
                let ring = self.station.cells_of(index).start;
                self.station.set_shut(ring, true);
                self.doors
                    .push(Door {
                        ring: ring as u8,
                        lock: section.door,
                        is_trap: false,
                    })
                    .ok();
            }
        }
        self.fittings = self
            .level
            .things
            .iter()
            .map(|thing| Fitting::new(thing, self.level, &self.station))
            .collect();
        for fitting in self
            .fittings
            .iter()
            .filter(|it| it.kind == ThingKind::Crate)
        {
            let way = Vec3::from([(); 3].map(|()| self.rng.random_range(-1.0..1.0)));
            let body = Body {
                place: fitting.place,
                velocity: way.normalize_or_zero() * CRATE_DRIFT,
            };
            let mileage = self.rng.random_range(0.0..20.0);
            self.crates
                .push(Crate { body, mileage })
                .expect("checked against the limit");
        }
    }

    pub(super) fn fixtures_near(&self, place: Place) -> impl Iterator<Item = Capsule> + Clone {
        let near = self
            .fittings
            .iter()
            .filter(move |it| it.place.cell().abs_diff(place.cell()) <= NEAR_CELLS);
        near.filter_map(|it| it.solid(&self.station))
    }

    /// All that the agent bounces off, besides walls and crates.
    pub(super) fn solids_near(&self, place: Place) -> impl Iterator<Item = Capsule> + Clone {
        let near = self
            .droids
            .iter()
            .filter(move |it| it.cell().abs_diff(place.cell()) <= NEAR_CELLS);
        near.map(|it| Capsule::ball(it.at(), it.kind.spec().radius))
            .chain(self.fixtures_near(place))
    }

    /// A crate weighs as much as the agent, so the two trade their speeds along the line of a bump.
    pub(super) fn shove_crates(&mut self, agent: &mut Body) {
        let shape = Agent::SHAPE.moved(agent.place.at);
        for index in 0..self.crates.len() {
            let it = &mut self.crates[index];
            let closing = agent.velocity - it.body.velocity;
            let is_near = it.body.place.cell().abs_diff(agent.place.cell()) <= NEAR_CELLS;
            let touch = is_near.then(|| shape.sweep_capsule(closing * TICK_SECONDS, &it.solid()));
            if let Some(touch) = touch.flatten() {
                let impulse = closing.project_onto_normalized(touch.normal) * (1.0 + BOUNCE) / 2.0;
                agent.velocity -= impulse;
                it.body.velocity += impulse;
                let at = it.body.place.at;
                if impulse.length() > CRATE_DRIFT {
                    self.report(Event::Knocked { at });
                }
            }
        }
    }

    pub(super) fn work_fittings(&mut self) {
        (0..self.doors.len()).for_each(|index| self.work_door(index));
        (0..self.crates.len()).for_each(|index| self.drift_crate(index));
        if self.phase == Phase::Flying {
            (0..self.fittings.len()).for_each(|index| self.visit(index));
        }
    }

    fn work_door(&mut self, index: usize) {
        let (ring, agent) = (usize::from(self.doors[index].ring), self.agent.body.place);
        let at = self.station.rings()[ring].centre;
        let is_facing = self.station.open_around(agent.cell()).end == ring;
        let is_called = is_facing && at.distance(agent.at) < DOOR_SENSES;
        self.doors[index]
            .lock
            .take_if(|lock| *lock == DoorKind::Auto && is_called);
        let is_past = agent.cell() > ring
            || agent.cell() == ring
                && self.station.rings()[ring].height_of(agent.at) > DOOR_CLEARANCE;
        if is_past && ring > self.checkpoint.into() {
            self.checkpoint = ring as u8;
            self.report(Event::Checkpoint);
        }
        if is_past && self.doors[index].is_trap {
            self.doors[index].lock = Some(DoorKind::Locked);
        }
        let is_shut = self.doors[index].lock.is_some();
        if is_shut != self.station.is_shut(ring) {
            self.station.set_shut(ring, is_shut);
            // Droids that are shut out leave play, or their wave could never end.
            self.droids.retain(|droid| !is_shut || droid.cell() >= ring);
            self.droids
                .iter_mut()
                .for_each(|droid| droid.crawl.forget());
            self.report(Event::DoorMoved { at, is_shut });
        }
    }

    fn drift_crate(&mut self, index: usize) {
        let mut body = self.crates[index].body;
        if body.place.cell().abs_diff(self.agent.body.place.cell()) > LIVE_CELLS {
            return;
        }
        let speed = body.velocity.length();
        if speed > CRATE_DRIFT {
            body.velocity *= 1.0 - DRIFT_FADE * TICK_SECONDS;
        }
        body.velocity = body.velocity.normalize_or(Vec3::Y)
            * body.velocity.length().clamp(CRATE_DRIFT, TOP_SPEED);
        let others = self.crates.iter().enumerate().filter(move |(other, it)| {
            *other != index && it.body.place.cell().abs_diff(body.place.cell()) <= 1
        });
        let solids = self
            .fixtures_near(body.place)
            .chain(others.map(|(_, it)| it.solid()));
        self.station
            .fly(&mut body, Capsule::ball(Vec3::ZERO, CRATE_RADIUS), solids);
        let is_met = |droid: &Droid| {
            droid.at().distance(body.place.at) < CRATE_RADIUS + droid.kind.spec().radius
        };
        if speed > RAMMING_SPEED
            && let Some(droid) = self.droids.iter().position(is_met)
        {
            self.strike(
                droid,
                speed * DAMAGE_PER_SPEED,
                core::mem::take(&mut body.velocity),
            );
        }
        self.crates[index] = Crate {
            body,
            mileage: self.crates[index].mileage + speed * TICK_SECONDS,
        };
    }

    fn visit(&mut self, index: usize) {
        let Fitting {
            kind, place, stock, ..
        } = self.fittings[index];
        let agent = self.agent.body.place;
        let is_within = |reach| {
            stock > 0.0
                && place.at.distance(agent.at) < reach
                && self.station.is_clear(agent, place)
        };
        match kind {
            ThingKind::Log if is_within(LOG_REACH) => {
                self.fittings[index].stock = 0.0;
                self.speech = (Voice::Crew, &self.level.things[index].say);
                let points = self.award(LOG_POINTS);
                self.report(Event::LogRead {
                    at: place.at,
                    points,
                });
                self.report(Event::Said);
            }
            ThingKind::Repair if self.agent.health < FULL_HEALTH && is_within(REPAIR_REACH) => {
                let given = REPAIR_PER_TICK
                    .min(stock)
                    .min(FULL_HEALTH - self.agent.health);
                self.fittings[index].stock -= given;
                self.agent.health += given;
                self.report(Event::Repairing);
            }
            _ => {}
        }
    }
}
