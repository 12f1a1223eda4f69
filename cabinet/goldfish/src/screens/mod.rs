//! The screens around the game, each staged in a tank.

mod ending;
mod poster;
mod story;

use std::f32::consts::{PI, TAU};

use draw::{gradient, rgb};
use render::{Affine3A, Vec3, standing};
use sim_base::Ticks;
use sim_goldfish::Level;
use stage::motion::{pulse, wave};
use stage::{Cartridge, Lights};

use crate::HomicidalGoldfish;
use crate::world::Aquarium;
use crate::world::figure::{Breed, Figure};

pub use ending::Ending;
pub use poster::Poster;
pub use story::STORY;

/// The first tank.
fn home() -> Aquarium {
    let level: Level = stage::parse_toml(HomicidalGoldfish::LEVELS[1].1).expect("a built-in level");
    Aquarium::new(&level.tank, level.scenery).floodlit()
}

/// A fish that hangs in the water facing +z, less a turn to the right of the picture.
fn hovering(breed: Breed, at: Vec3, turn: f32, age: Ticks) -> Figure {
    let bob = Vec3::Y * 0.07 * wave(age, 130);
    let place = standing(at + bob, PI + turn) * Affine3A::from_rotation_z(0.05 * wave(age, 190));
    Figure::new(breed, place, (age % 54) as f32 / 54.0 * TAU)
}

/// Bubbles that rise up the panel.
fn fizzing(age: Ticks) -> Lights {
    let water = [0x06204D, 0x0072B2, 0x8AE6FF].map(rgb);
    let at = |step: usize| gradient(&water, pulse(age + 19 * step as Ticks, 130));
    Lights {
        switches: std::array::from_fn(|index| at(index / 4 + index % 4 * 3)),
        bar: std::array::from_fn(at),
        ..Lights::default()
    }
}
