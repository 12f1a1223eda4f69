//! The title, the story and the endings, staged with the game's own models.

mod agent;
mod ending;
mod poster;
mod story;

use draw::{Frame, Point, SCREEN, Sheet};
use render::*;
use sim_base::Ticks;

use crate::art::*;
use crate::world::droids::{Build, draw_spider};
use agent::Agent;

pub use ending::Ending;
pub use poster::Poster;
pub use story::STORY;

/// Open space, seen from the origin along -z, with the planet's middle at a point.
fn in_space(frame: &mut Frame, nebula: &Sheet, planet: Point, cast: impl FnOnce(&mut Pass)) {
    frame.draw(nebula.first(), Point::zero());
    frame.draw_centred(SHEETS.planet.first(), planet);
    let camera = Camera {
        focal: 420.0,
        viewport: frame.drawable(SCREEN),
        ..Camera::looking(Vec3::ZERO, Vec3::NEG_Z)
    };
    let lighting = Lighting {
        ambient: shade_of(0x545488),
        suns: [
            Sun {
                towards: vec3(-0.7, 0.6, 0.5),
                shade: shade_of(0xE8D8B8),
            },
            Sun {
                towards: vec3(0.8, -0.4, 0.1),
                shade: shade_of(0x6048A0),
            },
        ],
        ..Lighting::default()
    };
    scene(frame, &camera, &lighting, cast);
}

/// From angles about y, x and z, in that order of precedence.
fn turned(at: Vec3, [y, x, z]: [f32; 3]) -> Affine3A {
    let turn = Quat::from_rotation_z(z) * Quat::from_rotation_y(y) * Quat::from_rotation_x(x);
    Affine3A::from_rotation_translation(turn, at)
}

fn draw_station(pass: &mut Pass, at: Vec3, age: Ticks) {
    let place = turned(at, [0.0, 0.42, -0.3]) * Affine3A::from_rotation_y(age as f32 * 0.002);
    pass.mesh(&MODELS.station, place, Look::LIT.textured(&TEXTURES.hull));
}

fn draw_shuttle(pass: &mut Pass, place: Affine3A) {
    pass.mesh(&MODELS.shuttle, place, Look::LIT.textured(&TEXTURES.hull));
    for x in [-4.3, 0.0, 4.3] {
        let nozzle = place.transform_point3(vec3(x, -0.2 * f32::abs(x), -6.2));
        pass.glow(nozzle, 1.8 * place.x_axis.length(), CYAN);
    }
}
