//! Refuses a level that could not be built or won.

use sim_base::limit::{OutOfRange, within};

use super::{Level, MOST_CRATES, ThingKind, passage};
use crate::Name;
use crate::audit::{self, Finding};
use crate::station::{MOST_RINGS, SIDES, Station};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LevelError {
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    #[error("{0} {1}: {2}")]
    InList(&'static str, usize, OutOfRange),
    #[error("air must last at least 10 seconds")]
    NoAir,
    #[error("sections must add up to a length of at least 20")]
    TooShort,
    #[error("sections need over the limit of {MOST_RINGS} rings, at one for each 5 of length")]
    TooLong,
    #[error("section {0} bends too tightly for its size; lengthen it, or turn less")]
    TooTight(usize),
    #[error("section {0} climbs or dives at over 50 degrees")]
    TooSteep(usize),
    #[error("the first section cannot have a door")]
    DoorAtStart,
    #[error("the id {0} is used twice in one list")]
    Twice(Name),
    #[error("thing {0} is in {1}, but no section has that id")]
    Nowhere(usize, Name),
    #[error("thing {0} is a vent over a pit; move it to another wall")]
    VentInPit(usize),
    #[error("thing {0} leaves no way past; move it, or widen its section")]
    Plugged(usize),
    #[error("things has over the limit of {MOST_CRATES} crates")]
    TooManyCrates,
    #[error(transparent)]
    Timeline(#[from] Finding),
}

fn distinct(ids: impl Iterator<Item = Name> + Clone) -> Result<(), LevelError> {
    let is_repeated = |id: &Name| ids.clone().filter(|other| id.is(*other)).count() > 1;
    let twice = ids.clone().find(is_repeated);
    twice.map_or(Ok(()), |id| Err(LevelError::Twice(id)))
}

impl Level {
    pub fn validate(&self) -> Result<(), LevelError> {
        within([("ferocity", self.ferocity, 0.0..=10.0)])?;
        if self.air.ticks() < sim_base::secs(10.0) {
            return Err(LevelError::NoAir);
        }
        self.check_sections()?;
        distinct(self.sections.iter().map(|it| it.id))?;
        distinct(self.things.iter().map(|it| it.id))?;
        distinct(self.events.iter().map(|it| it.id))?;
        self.check_things(&Station::build(&self.sections)?)?;
        let mut first = None;
        audit::audit(self, |finding| first = first.or(Some(finding)));
        first.map_or(Ok(()), |finding| Err(finding.into()))
    }

    fn check_sections(&self) -> Result<(), LevelError> {
        for (index, section) in self.sections.iter().enumerate() {
            let twist = 3.0 * section.length;
            let numbers = [
                ("length", section.length, 5.0..=100.0),
                ("the width", section.size[0], 7.0..=48.0),
                ("the height", section.size[1], 7.0..=48.0),
                ("turn", section.turn, -180.0..=180.0),
                ("climb", section.climb, -100.0..=100.0),
                ("twist", section.twist, -twist..=twist),
            ];
            within(numbers).map_err(|wrong| LevelError::InList("section", index + 1, wrong))?;
        }
        if self.sections.iter().map(|it| it.length).sum::<f32>() < 20.0 {
            return Err(LevelError::TooShort);
        }
        match self.sections[0].door {
            Some(_) => Err(LevelError::DoorAtStart),
            None => Ok(()),
        }
    }

    fn check_things(&self, station: &Station) -> Result<(), LevelError> {
        for (index, thing) in self.things.iter().enumerate() {
            let numbers = [
                ("along", thing.along, 0.0..=1.0),
                ("clock", thing.clock.into(), 1.0..=SIDES as f32),
            ];
            within(numbers).map_err(|wrong| LevelError::InList("thing", index + 1, wrong))?;
            let section = self.section(thing.section);
            let section = section.ok_or(LevelError::Nowhere(index + 1, thing.section))?;
            let tile = station.tile_in(section, thing.along, thing.clock);
            if thing.kind == ThingKind::Vent && station.is_pit(tile) {
                return Err(LevelError::VentInPit(index + 1));
            }
        }
        let crates = self.things.iter().filter(|it| it.kind == ThingKind::Crate);
        if crates.count() > MOST_CRATES {
            return Err(LevelError::TooManyCrates);
        }
        passage::plug(self, station).map_or(Ok(()), |thing| Err(LevelError::Plugged(thing + 1)))
    }
}
