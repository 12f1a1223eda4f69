//! The one loader of built-in and makers' levels.

use std::fmt;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sim_base::Game;
use toml::de::{DeTable, DeValue};

use crate::Cartridge;

/// The keys whose values keep their letter case: prose, and the names of devices.
const PROSE_KEYS: [&str; 7] = [
    "name",
    "say",
    "write",
    "port",
    "chip",
    "leds",
    "sound_output",
];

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

/// Reads TOML whose keys and words may be in any letter case.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    let explain = |error: toml::de::Error| match error.span().filter(|span| *span != (0..0)) {
        Some(span) => LoadError::OnLine {
            line: line_at(text, span.start),
            message: with_suggestion(error.message()),
        },
        None => LoadError::Invalid(error.message().to_owned()),
    };
    let mut lowered = text.to_owned();
    // `True` is a mistake to the parser until it is lowered; any other shows in the second reading.
    let root = DeTable::parse_recoverable(text).0.into_inner();
    lower_words(&DeValue::Table(root), &mut lowered);
    toml::from_str(&lowered).map_err(explain)
}

/// Serde quotes an unknown word and then those that it knows; one of them may be a near miss.
fn with_suggestion(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let typed = quoted.next().filter(|_| message.starts_with("unknown"));
    let nearest = typed.and_then(|typed| {
        let likeness = |known: &str| strsim::normalized_damerau_levenshtein(typed, known);
        quoted
            .filter(|known| likeness(known) > 0.6)
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
    });
    match (nearest, message.split_once(", expected")) {
        (Some(known), Some((unknown, _))) => format!("{unknown}; did you mean `{known}`?"),
        (_, Some((invalid, " u8" | " u16" | " u32" | " i64"))) => {
            format!("{invalid}, expected a whole number")
        }
        (_, Some((invalid, " f32"))) => format!("{invalid}, expected a number"),
        _ => message.to_owned(),
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

/// Finds the line of a refusal by the rules that opens with `timeline step N` or a dotted key.
fn locate(message: String, text: &str) -> LoadError {
    let lowered = text.to_ascii_lowercase();
    let root = DeTable::parse_recoverable(&lowered).0.into_inner();
    let step = message
        .strip_prefix("timeline step ")
        .and_then(|rest| rest.split_once(':'));
    let value = match step.and_then(|(number, _)| number.parse::<usize>().ok()) {
        Some(number) => root
            .get("timeline")
            .and_then(|steps| steps.get_ref().get(number - 1)),
        None => {
            let mut keys = message.split(' ').next().unwrap_or("").split('.');
            let first = keys.next().and_then(|key| root.get(key));
            keys.fold(first, |value, key| value?.get_ref().get(key))
        }
    };
    match value.map(|value| line_at(text, value.span().start)) {
        Some(line) => LoadError::OnLine { line, message },
        None => LoadError::Invalid(message),
    }
}

/// Works on the text rather than the tree, so that errors keep their place.
fn lower_words(value: &DeValue, text: &mut str) {
    let lower = |value: &toml::Spanned<DeValue>, text: &mut str| match value.get_ref() {
        DeValue::String(_) | DeValue::Boolean(_) => text[value.span()].make_ascii_lowercase(),
        nested => lower_words(nested, text),
    };
    match value {
        DeValue::Array(items) => items.iter().for_each(|item| lower(item, text)),
        DeValue::Table(table) => {
            for (key, value) in table {
                text[key.span()].make_ascii_lowercase();
                if !PROSE_KEYS
                    .iter()
                    .any(|prose| key.get_ref().eq_ignore_ascii_case(prose))
                {
                    lower(value, text);
                }
            }
        }
        _ => {}
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        name: String,
        words: Vec<String>,
    }

    #[test]
    fn words_lose_their_case_and_prose_keeps_it() {
        let sample = parse_toml("NAME = \"Café Royal\"\r\nWords = [\"Cold-Store\"]\r\n");
        assert_eq!(
            sample,
            Ok(Sample {
                name: "Café Royal".into(),
                words: vec!["cold-store".into()]
            })
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let error = parse_toml::<Sample>("name = \"é\"\n\nwordz = []").unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 3: unknown field `wordz`; did you mean `words`?"
        );
    }

    #[test]
    fn a_missing_key_has_no_line_to_blame() {
        let error = parse_toml::<Sample>("name = \"a\"").unwrap_err();
        assert_eq!(error.to_string(), "missing field `words`");
    }
}
