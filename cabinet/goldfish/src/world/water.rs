//! The surface, the glass and the air stones' bubbles.

use draw::Colour;
use render::*;
use sim_base::Ticks;
use sim_goldfish::{PropKind, Tank};
use stage::motion::wave;

use super::{INK, corners, grid, scatter};
use crate::art::{Orb, TEXTURES};

const AIR_BUBBLES: u32 = 20;
const RISE: Ticks = 200;

pub struct Water {
    surface: Mesh,
    corners: [Vec3; 5],
    up: Vec3,
}

impl Water {
    pub fn new(tank: &Tank) -> Self {
        Self {
            surface: grid(3, 3, |share| {
                let spot = (2.0 * share - 1.0) * tank.half();
                (
                    vec3(spot.x, tank.surface(), -spot.y),
                    spot / 13.0,
                    Vec3::ONE,
                )
            }),
            corners: corners(tank),
            up: Vec3::Y * tank.surface(),
        }
    }

    pub fn draw_solid(&self, pass: &mut Pass, colour: Colour, age: Ticks) {
        let shade = Fog {
            colour,
            ..Fog::NONE
        }
        .shade();
        let scroll = vec2(age as f32 / 900.0 % 1.0, 0.04 * wave(age, 260));
        let look = Look::UNLIT
            .textured(&TEXTURES.ripples)
            .tinted(shade)
            .scrolled(scroll);
        pass.bent(
            &self.surface,
            Affine3A::IDENTITY,
            look,
            1.0,
            |index, vertex| {
                let is_inner = matches!(index, 5 | 6 | 9 | 10);
                let swell =
                    Vec2::from_angle(age as f32 * 0.03 + 2.0 * index as f32) * f32::from(is_inner);
                vertex.position + vec3(swell.x, 0.0, swell.y) * 0.6
            },
        );
        let seam = Look {
            sides: Sides::Both,
            ..Look::UNLIT
        };
        for ends in self.corners.windows(2) {
            pass.beam(
                ends[0],
                ends[0] + self.up,
                0.2,
                seam.tinted(INK.lerp(shade, 0.25)),
            );
            let [from, to] = [ends[0], ends[1]].map(|end| end + self.up * 0.99);
            pass.beam(from, to, 0.07, seam.tinted(shade.lerp(Vec3::ONE, 0.25)));
        }
    }

    pub fn draw_light(&self, pass: &mut Pass, tank: &Tank, age: Ticks) {
        self.draw_glints(pass);
        for stone in tank.air_stones {
            draw_stream(pass, vec3(stone.x, 0.6, stone.y), tank, AIR_BUBBLES, age);
        }
        for diver in tank
            .props
            .iter()
            .filter(|prop| prop.kind == PropKind::Diver)
        {
            draw_stream(pass, diver.foot().with_y(diver.dome(0.0).y), tank, 4, age);
        }
    }

    /// Slanted streaks on each pane.
    fn draw_glints(&self, pass: &mut Pass) {
        for ends in self.corners.windows(2) {
            let along = (ends[1] - ends[0]).normalize();
            for (share, width) in [(0.2, 0.55), (0.235, 0.16), (0.76, 0.35)] {
                let middle = ends[0].lerp(ends[1], share) + self.up * 0.7;
                let look = Look::GLOW.tinted(vec3(0.02, 0.05, 0.09));
                pass.decal(middle, along * width, self.up * 0.27 + along * 2.0, look);
            }
        }
    }
}

fn draw_stream(pass: &mut Pass, from: Vec3, tank: &Tank, count: u32, age: Ticks) {
    let height = tank.surface() - from.y;
    if !pass.sees(from + Vec3::Y * height / 2.0, height / 2.0 + 1.0) {
        return;
    }
    for index in 0..count {
        let risen = ((age + index * RISE / count) % RISE) as f32 / RISE as f32;
        let aside = Vec2::from_angle(index as f32 * 2.4 + 7.0 * risen)
            * (0.2 + 0.9 * risen * scatter(index));
        let at = from + vec3(aside.x, height * risen, aside.y);
        draw_air(pass, at, 0.14 + 0.2 * scatter(index + 50) + 0.12 * risen);
    }
}

/// A bubble of air, which shrinks away rather than fill the picture.
pub fn draw_air(pass: &mut Pass, at: Vec3, radius: f32) {
    let radius = radius.min(0.04 * (pass.camera().eye.distance(at) - 1.5));
    if radius > 0.0 {
        pass.billboard(
            at,
            Vec2::splat(radius),
            Look::GLASS.textured(Orb::Air.texture()),
        );
    }
}
