//! Looks for a way past a level's machinery.
//!
//! Lanes run the length of the station: its axis, and two towards each corner. The agent may follow
//! a lane through a cell, and cross to any other at a ring. A gap that lies on no lane is too
//! slight to count.

use glam::Vec3;
use heapless::Vec;

use super::{Level, MOST_THINGS};
use crate::Fitting;
use crate::station::{Ring, SIDES, Station};
use crate::sweep::Capsule;
use crate::tuning::{AGENT_HALF_SPINE, AGENT_RADIUS};

const LANES: usize = 2 * SIDES + 1;
/// The radius of a ball that holds the agent.
const ROOM: f32 = AGENT_RADIUS + AGENT_HALF_SPINE;

fn lanes(ring: &Ring) -> [Vec3; LANES] {
    let nearest_wall = ring.reach.into_iter().fold(f32::MAX, f32::min);
    let outermost = 1.0 - ROOM / nearest_wall;
    core::array::from_fn(|lane| {
        let share = [1.0, 0.5, 0.0][lane / SIDES] * outermost;
        ring.centre.lerp(ring.corners[lane % SIDES], share)
    })
}

/// The index of a thing that helps to plug the first cell that cannot be passed.
pub(super) fn plug(level: &Level, station: &Station) -> Option<usize> {
    let solid = |(index, thing)| Some((index, Fitting::new(thing, level, station).solid(station)?));
    let machinery: Vec<(usize, Capsule), MOST_THINGS> =
        level.things.iter().enumerate().filter_map(solid).collect();
    let in_the_way = |spine| {
        let path = Capsule {
            spine,
            radius: ROOM,
        };
        let found = machinery.iter().find(|(_, solid)| solid.overlaps(&path));
        found.map(|(index, _)| *index)
    };
    let mut reached: Vec<usize, LANES> = (0..LANES).collect();
    // The agent starts past the first cell, and has left on coming to the last but one.
    for rings in station.rings()[1..station.cells() - 1].windows(2) {
        let (here, next) = (lanes(&rings[0]), lanes(&rings[1]));
        let mut done = 0;
        while let Some(&from) = reached.get(done) {
            for to in 0..LANES {
                if !reached.contains(&to) && in_the_way([here[from], here[to]]).is_none() {
                    reached.push(to).expect("each lane once");
                }
            }
            done += 1;
        }
        let mut last_met = None;
        reached.retain(|&lane| {
            let met = in_the_way([here[lane], next[lane]]);
            last_met = met.or(last_met);
            met.is_none()
        });
        if reached.is_empty() {
            return last_met;
        }
    }
    None
}
