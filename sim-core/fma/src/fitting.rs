//! Where a level's things stand, and how much room they take.

use glam::Vec3;
use serde::Serialize;

use crate::level::{Level, Thing, ThingKind};
use crate::station::{Place, Station, Tile};
use crate::sweep::Capsule;
use crate::tuning::REPAIR_STOCK;

/// Where one of the level's things has been put.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fitting {
    pub kind: ThingKind,
    pub tile: Tile,
    pub place: Place,
    /// What a repair station has left to give; for a log, 1 until it is read.
    pub stock: f32,
}

impl Fitting {
    pub(crate) fn new(thing: &Thing, level: &Level, station: &Station) -> Self {
        let section = level.section(thing.section).expect("a valid level");
        let tile = station.tile_in(section, thing.along, thing.clock);
        let (wall, middle) = (station.centre(tile), station.middle_of(tile.cell()));
        let off_wall = |distance| wall + station.normal(tile) * distance;
        let (at, stock) = match thing.kind {
            ThingKind::Vent => (off_wall(0.1), 0.0),
            ThingKind::Log => (middle.at.move_towards(wall, 1.5), 1.0),
            ThingKind::Repair => (off_wall(1.2), REPAIR_STOCK),
            ThingKind::Crate => (middle.at.lerp(wall, 0.5), 0.0),
            ThingKind::Shuttle | ThingKind::Tank | ThingKind::Gyro => (off_wall(3.0), 0.0),
        };
        Self {
            kind: thing.kind,
            tile,
            place: station.locate(at, tile.cell()),
            stock,
        }
    }

    /// Only machinery is in the way.
    pub(crate) fn solid(&self, station: &Station) -> Option<Capsule> {
        let (half_spine, radius) = match self.kind {
            ThingKind::Shuttle => (station.rings()[self.tile.cell()].forward * 3.5, 2.6),
            ThingKind::Tank => (station.normal(self.tile) * 2.0, 1.9),
            ThingKind::Gyro => (Vec3::ZERO, 2.8),
            ThingKind::Vent | ThingKind::Log | ThingKind::Repair | ThingKind::Crate => {
                return None;
            }
        };
        Some(Capsule {
            spine: [self.place.at - half_spine, self.place.at + half_spine],
            radius,
        })
    }
}
