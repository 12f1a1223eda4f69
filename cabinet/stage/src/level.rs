//! The one loader of built-in and makers' levels.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sim_base::Game;

use crate::Cartridge;
use crate::toml_text::{locate, parse_toml};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LevelId {
    Tutorial,
    Number(u8),
    Endless,
    /// From a maker's file.
    Custom,
}

/// [`Cartridge::LEVELS`] from the calling crate's `levels` folder, as in `levels!(tutorial 1 2 endless)`.
#[macro_export]
macro_rules! levels {
    (@id tutorial) => { $crate::LevelId::Tutorial };
    (@id endless) => { $crate::LevelId::Endless };
    (@id $number:literal) => { $crate::LevelId::Number($number) };
    ($($name:tt)*) => {
        &[$((
            $crate::levels!(@id $name),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/", stringify!($name), ".toml")),
        )),*]
    };
}

impl FromStr for LevelId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "tutorial" | "0" => Ok(Self::Tutorial),
            "endless" => Ok(Self::Endless),
            number => number
                .parse()
                .map(Self::Number)
                .or(Err("give a level's number, tutorial or endless")),
        }
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tutorial => f.pad("tutorial"),
            Self::Number(number) => number.fmt(f),
            Self::Endless => f.pad("endless"),
            Self::Custom => f.pad("custom"),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("line {line}: {message}")]
    OnLine { line: usize, message: String },
    #[error("{0}")]
    Invalid(String),
    #[error("{game} has no level {asked}; it has {known}")]
    NoSuchLevel {
        game: &'static str,
        asked: LevelId,
        known: String,
    },
}

/// A level that the rules have accepted, with the text that it came from.
pub struct LevelFile<C: Cartridge> {
    pub id: LevelId,
    pub text: String,
    pub level: <C::Game as Game<'static>>::Level,
}

impl<C: Cartridge> LevelFile<C> {
    /// Games borrow their level, so it is kept until the program ends: load each one once.
    pub fn load(id: LevelId, text: &str) -> Result<&'static Self, LoadError> {
        let level = parse_toml(text)?;
        C::Game::validate(&level).map_err(|error| locate(error.to_string(), text))?;
        Ok(Box::leak(Box::new(Self {
            id,
            text: text.to_owned(),
            level,
        })))
    }

    pub fn built_in(asked: LevelId) -> Result<&'static Self, LoadError> {
        match C::LEVELS.iter().find(|(id, _)| *id == asked) {
            Some((id, text)) => Self::load(*id, text),
            None => {
                let known: Vec<_> = C::LEVELS.iter().map(|(id, _)| id.to_string()).collect();
                Err(LoadError::NoSuchLevel {
                    game: C::NAME,
                    asked,
                    known: known.join(", "),
                })
            }
        }
    }
}

/// All of a game's built-in levels.
pub struct Shelf<C: Cartridge>(Vec<&'static LevelFile<C>>);

impl<C: Cartridge> Clone for Shelf<C> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<C: Cartridge> Shelf<C> {
    pub fn load() -> Result<Self, LoadError> {
        let levels = C::LEVELS
            .iter()
            .map(|(id, text)| LevelFile::load(*id, text));
        levels.collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, id: LevelId) -> Option<&'static LevelFile<C>> {
        self.0.iter().copied().find(|file| file.id == id)
    }

    /// The levels of the campaign, without its tutorial.
    pub fn numbered(&self) -> impl Iterator<Item = &'static LevelFile<C>> {
        self.0
            .iter()
            .copied()
            .filter(|file| matches!(file.id, LevelId::Number(_)))
    }

    /// Where winning a level leads.
    pub fn after(&self, id: LevelId) -> Option<&'static LevelFile<C>> {
        match id {
            LevelId::Tutorial => self.get(LevelId::Number(1)),
            LevelId::Number(number) => self.get(LevelId::Number(number + 1)),
            LevelId::Endless | LevelId::Custom => None,
        }
    }
}
