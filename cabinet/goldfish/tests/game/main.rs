//! Homicidal Goldfish as it is seen and heard.

mod air_stones;
mod levels;
mod pictures;
mod senses;

type Played = testkit::Played<goldfish::HomicidalGoldfish>;
