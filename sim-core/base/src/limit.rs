//! Refuses too much, or a number out of range, with an error that names the limit.

use core::fmt;
use core::marker::PhantomData;
use core::ops::RangeInclusive;

use heapless::{String, Vec};
use serde::Deserialize;
use serde::de::{Deserializer, Error, SeqAccess, Visitor};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{key} is {value}, but must be from {} to {}", range.start(), range.end())]
pub struct OutOfRange {
    key: &'static str,
    value: f32,
    range: RangeInclusive<f32>,
}

/// Checks each key's value against its range. NaN is in none.
pub fn within(
    numbers: impl IntoIterator<Item = (&'static str, f32, RangeInclusive<f32>)>,
) -> Result<(), OutOfRange> {
    let mut numbers = numbers.into_iter();
    let wrong = numbers.find(|(_, value, range)| !range.contains(value));
    wrong.map_or(Ok(()), |(key, value, range)| {
        Err(OutOfRange { key, value, range })
    })
}

pub fn text<'de, D: Deserializer<'de>, const N: usize>(from: D) -> Result<String<N>, D::Error> {
    struct Text<const N: usize>;

    impl<const N: usize> Visitor<'_> for Text<N> {
        type Value = String<N>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("text in quotes")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<String<N>, E> {
            let too_long = |_| E::custom(format_args!("this text is over the limit of {N} bytes"));
            text.try_into().map_err(too_long)
        }
    }

    from.deserialize_str(Text)
}

pub fn list<'de, D, T, const N: usize>(from: D) -> Result<Vec<T, N>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    struct List<T, const N: usize>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for List<T, N> {
        type Value = Vec<T, N>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T, N>, A::Error> {
            let too_long = |_| Error::custom(format_args!("this list is over the limit of {N}"));
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                list.push(item).map_err(too_long)?;
            }
            Ok(list)
        }
    }

    from.deserialize_seq(List(PhantomData))
}
