//! Enki as it is seen and heard.

mod campaign;
mod gestures;
mod pictures;
mod senses;

type Played = testkit::Played<enki::EnkiRide>;
