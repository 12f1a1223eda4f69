//! Reads TOML as people type it, and names the line of a mistake.

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use crate::LoadError;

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
pub(crate) fn locate(message: String, text: &str) -> LoadError {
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

#[cfg(test)]
mod tests {
    use serde::Deserialize;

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
