//! The screens around the ride, each staged in the same 3D world.

mod ending;
mod poster;
mod story;

use draw::{gradient, rgb};
use render::{Camera, Vec3};
use sim_base::Ticks;
use stage::Lights;
use stage::motion::pulse;

pub use ending::Ending;
pub use poster::Poster;
pub use story::STORY;

fn close_up(eye: Vec3, target: Vec3, focal: f32) -> Camera {
    Camera {
        focal,
        near: 1.2,
        far: 900.0,
        ..Camera::looking(eye, target)
    }
}

/// Neon that runs down the panel.
fn streaming(age: Ticks) -> Lights {
    let neon = [0x4DF3FF, 0x3A1A85, 0xFF3D9A].map(rgb);
    let at = |step: usize| gradient(&neon, pulse(age + 120 - 15 * step as Ticks, 120));
    Lights {
        switches: std::array::from_fn(|index| at(index / 4)),
        bar: std::array::from_fn(at),
        ..Lights::default()
    }
}
