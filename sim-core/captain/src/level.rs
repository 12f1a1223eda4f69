//! What a level file holds, and its limits.

use heapless::{String, Vec};
use serde::{Deserialize, Serialize};
use sim_base::limit;
use sim_base::timeline::{self, Script, Step, TimelineError};

use crate::Weather;
use crate::building::{MAX_SIDE, RoomKind};
use crate::enemy::{EnemyKind, MAX_ENEMIES};

pub const MAX_STEPS: usize = 256;
pub const MAX_NAME_BYTES: usize = 24;
pub const MAX_CAPTION_BYTES: usize = 44;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(deserialize_with = "limit::text")]
    pub name: String<MAX_NAME_BYTES>,
    /// A tutorial: the man never bursts, nothing scores, and it ends with its timeline.
    #[serde(default)]
    pub practice: bool,
    #[serde(default)]
    pub weather: Weather,
    /// The bite that bursts the man.
    pub appetite: u8,
    /// Multiplies how long enemies last.
    #[serde(default = "one")]
    pub toughness: f32,
    /// Multiplies how fast enemies walk.
    #[serde(default = "one")]
    pub pace: f32,
    #[serde(deserialize_with = "limit::list")]
    pub timeline: Vec<Step<Words>, MAX_STEPS>,
    pub building: Plan,
    pub power: Power,
}

const fn one() -> f32 {
    1.0
}

/// What the generator is asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub width: u8,
    pub floors: u8,
    /// The kinds of room to use; all nine if empty.
    #[serde(default, deserialize_with = "limit::list")]
    pub rooms: Vec<RoomKind, { RoomKind::ALL.len() }>,
    /// The chance of a wall between two rooms.
    pub walls: f32,
    /// The chance of a vent in a cell, beyond the one that each zone has.
    #[serde(default)]
    pub extra_vents: f32,
    /// The indoor walk to the man, in cells, that the generator aims for from each source.
    pub route: f32,
    /// The most rooms, besides the man's, that may lie on every route. With two or more, one left
    /// hot and one left cold could stop everything.
    #[serde(default)]
    pub choke_points: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub battery: f32,
    /// Units a second.
    pub recharge: f32,
}

/// Captain AC's part of the timeline's vocabulary.
#[derive(Clone, Debug, PartialEq)]
pub struct Words;

impl Script for Words {
    type Cue = Cue;
    type Signal = Signal;
    type Enemy = EnemyKind;
    type SpawnPoint = Source;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Say(#[serde(deserialize_with = "limit::text")] String<MAX_CAPTION_BYTES>),
    /// Pictures a control beside the caption and points at the room to use it on.
    Show(Lesson),
    Forecast(Weather),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Heat,
    Cool,
    Off,
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// No enemy is left.
    Clear,
    Heating,
    Cooling,
    AllOff,
}

/// Where enemies come from: along the street, or down on a balloon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Left,
    Right,
    SkyLeft,
    SkyRight,
}

impl Source {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::SkyLeft, Self::SkyRight];

    pub const fn is_sky(self) -> bool {
        matches!(self, Self::SkyLeft | Self::SkyRight)
    }

    pub const fn is_left(self) -> bool {
        matches!(self, Self::Left | Self::SkyLeft)
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LevelError {
    #[error(transparent)]
    OutOfRange(#[from] limit::OutOfRange),
    #[error("the timeline spawns no enemies")]
    NoEnemies,
    #[error("a practice level cannot be lost, so its timeline must not repeat")]
    EndlessPractice,
    #[error(transparent)]
    Timeline(#[from] TimelineError),
}

impl Level {
    pub fn validate(&self) -> Result<(), LevelError> {
        let (plan, side) = (&self.building, f32::from(MAX_SIDE));
        let numbers = [
            ("appetite", self.appetite.into(), 1.0..=99.0),
            ("toughness", self.toughness, 0.1..=10.0),
            ("pace", self.pace, 0.25..=4.0),
            ("building.width", plan.width.into(), 1.0..=side),
            ("building.floors", plan.floors.into(), 1.0..=side),
            ("building.walls", plan.walls, 0.0..=1.0),
            ("building.extra_vents", plan.extra_vents, 0.0..=1.0),
            ("building.route", plan.route, 0.0..=side * side),
            ("power.battery", self.power.battery, 4.0..=9999.0),
            ("power.recharge", self.power.recharge, 0.0..=side * side),
        ];
        limit::within(numbers)?;
        timeline::check(&self.timeline, MAX_ENEMIES as u32, EnemyKind::places)?;
        if self.sources().is_empty() {
            return Err(LevelError::NoEnemies);
        }
        if self.practice && self.timeline.last() == Some(&Step::Repeat) {
            return Err(LevelError::EndlessPractice);
        }
        Ok(())
    }

    /// The sources that the timeline uses.
    pub fn sources(&self) -> Vec<Source, 4> {
        let spawners = || self.timeline.iter().filter_map(Step::spawner);
        let is_used = |source: &Source| spawners().any(|spawner| spawner.from == *source);
        Source::ALL.into_iter().filter(is_used).collect()
    }
}
