//! A level as a designer writes it.

mod check;
mod passage;

use heapless::{String, Vec};
use serde::{Deserialize, Serialize};
use sim_base::Seconds;
use sim_base::limit::{list, text};
use sim_base::timeline::{Script, Step};

use crate::Name;
use crate::droid::Kind;

pub use check::LevelError;

pub const MOST_SECTIONS: usize = 32;
pub const MOST_THINGS: usize = 64;
pub const MOST_CRATES: usize = 24;
pub const MOST_EVENTS: usize = 8;
pub const MOST_DROIDS: usize = 64;

pub type Speech = String<96>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(deserialize_with = "text")]
    pub name: String<24>,
    pub look: Theme,
    /// How long the agent can breathe.
    pub air: Seconds,
    /// Multiplies the harm that droids do.
    #[serde(default = "one")]
    pub ferocity: f32,
    /// It cannot be lost, nothing scores, and it ends with its timeline.
    #[serde(default)]
    pub practice: bool,
    #[serde(deserialize_with = "list")]
    pub sections: Vec<Section, MOST_SECTIONS>,
    #[serde(default, deserialize_with = "list")]
    pub things: Vec<Thing, MOST_THINGS>,
    #[serde(deserialize_with = "list")]
    pub timeline: Vec<Step<Words>, 96>,
    #[serde(default, deserialize_with = "list")]
    pub events: Vec<SideEvent, MOST_EVENTS>,
}

const fn one() -> f32 {
    1.0
}

const fn half() -> f32 {
    0.5
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Dock,
    Habitat,
    Foundry,
    Archive,
    Core,
}

/// A length of corridor or, if it is larger than its neighbours, a chamber.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    #[serde(default)]
    pub id: Name,
    pub length: f32,
    /// Width and height.
    pub size: [f32; 2],
    #[serde(default)]
    pub shape: Shape,
    /// Degrees to the right, upwards and about its own axis, over its length.
    #[serde(default)]
    pub turn: f32,
    #[serde(default)]
    pub climb: f32,
    #[serde(default)]
    pub twist: f32,
    /// At its start.
    #[serde(default)]
    pub door: Option<DoorKind>,
    #[serde(default)]
    pub pit: bool,
    #[serde(default)]
    pub windows: bool,
    /// Its end walls are too sheer for spiders.
    #[serde(default)]
    pub sheer: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    #[default]
    Bevelled,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DoorKind {
    /// Opens as the agent comes near.
    Auto,
    /// Opens on a timeline's cue.
    Locked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub kind: ThingKind,
    #[serde(default)]
    pub id: Name,
    #[serde(rename = "in")]
    pub section: Name,
    /// The share of the way through its section.
    #[serde(default = "half")]
    pub along: f32,
    /// The wall that it is on or near, as on a clock: 12 is the ceiling and 6 the floor.
    #[serde(default = "floor")]
    pub clock: u8,
    /// What a log says.
    #[serde(default, deserialize_with = "text")]
    pub say: Speech,
}

const fn floor() -> u8 {
    6
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThingKind {
    /// A spawn point.
    Vent,
    Log,
    Repair,
    Crate,
    Shuttle,
    Tank,
    Gyro,
}

/// A timeline that runs beside the level's own, from the tick on which its signal comes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideEvent {
    pub id: Name,
    /// With none, it starts with the level.
    #[serde(default)]
    pub when: Option<Signal>,
    #[serde(deserialize_with = "list")]
    pub timeline: Vec<Step<Words>, 24>,
}

/// F=MA's part of the timeline's vocabulary.
#[derive(Clone, Debug, PartialEq)]
pub struct Words;

impl Script for Words {
    type Cue = Cue;
    type Signal = Signal;
    type Enemy = Kind;
    type SpawnPoint = Name;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Say(#[serde(deserialize_with = "text")] Speech),
    /// Who says what follows in this timeline.
    Voice(Voice),
    /// Pictures a control until the next pause or wave is over.
    Show(Lesson),
    /// The door at the start of a section.
    Open(Name),
    Shut(Name),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    #[default]
    Knox,
    Enigma,
    Crew,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Aim,
    Thrust,
    Brake,
    Fire,
    Swap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Signal {
    /// The agent is inside or past this section.
    Reach(Name),
    /// This thing is in the sights.
    Look(Name),
    /// A droid of this kind has just died.
    Death(Kind),
    /// This event's timeline has finished.
    Finished(Name),
    /// The core has less than this percentage of its health.
    CoreBelow(u8),
    Braked,
    Swapped,
}

impl Level {
    pub fn section(&self, id: Name) -> Option<usize> {
        self.sections.iter().position(|section| section.id.is(id))
    }

    pub fn thing(&self, id: Name) -> Option<usize> {
        self.things.iter().position(|thing| thing.id.is(id))
    }

    /// Its place among [`Self::timelines`].
    pub fn event(&self, id: Name) -> Option<usize> {
        Some(1 + self.events.iter().position(|event| event.id.is(id))?)
    }

    /// The level's own and then each event's, with the signal that starts it. Beats that fall on
    /// one tick come in this order.
    pub fn timelines(&self) -> impl Iterator<Item = (Option<Signal>, &[Step<Words>])> {
        let events = self.events.iter().map(|it| (it.when, &it.timeline[..]));
        core::iter::once((None, &self.timeline[..])).chain(events)
    }

    /// Such a level is won by destroying the core, not by leaving.
    pub fn has_core(&self) -> bool {
        let steps = self.timelines().flat_map(|(_, steps)| steps);
        steps
            .filter_map(Step::spawner)
            .any(|it| it.enemy == Kind::Core)
    }
}
