//! The inside of a building, painted from far to near before anything else in the scene.

use std::borrow::Borrow;

use draw::Rectangle;
use glam::{Affine3A, Vec3, vec3};
use wide::f32x4;

use crate::clip::{Corner, clip};
use crate::light::lanes;
use crate::pass::Lens;
use crate::raster::Spot;
use crate::{Look, Pass, Texture, Vertex};

/// A quadrilateral in the world's own space, which need not be flat. Its shades are its
/// light, which only lamps change: each adds its share of them, or takes it if negative.
#[derive(Clone, Copy)]
pub struct Wall<'a> {
    pub corners: [Vertex; 4],
    pub texture: &'a Texture,
    /// What was painted before shows where the texture is less than half opaque.
    pub has_holes: bool,
}

impl Pass<'_> {
    /// Paints walls, in order and only `within` part of the frame, over whatever is there. They
    /// hide what is drawn later as any solid does.
    pub fn walls<'a>(
        &mut self,
        walls: impl IntoIterator<Item = impl Borrow<Wall<'a>>>,
        within: Rectangle,
    ) {
        let (focal, lens) = (self.camera().focal, Lens::new(self, &Look::UNLIT));
        let whole = Affine3A::from_scale(vec3(focal, focal, 1.0)) * self.view;
        let [x, y, z, origin] = whole
            .to_cols_array_2d()
            .map(|[x, y, z]| f32x4::from_array([x, y, z, 0.0]));
        let window = self.target.window_within(within);
        for wall in walls {
            let wall = wall.borrow();
            let mut corners = [Corner::default(); 4];
            for (
                corner,
                Vertex {
                    position,
                    shade,
                    uv,
                    ..
                },
            ) in corners.iter_mut().zip(&wall.corners)
            {
                let lamps = self.lighting.lamps.iter();
                let lamplight: Vec3 = lamps
                    .map(|it| it.shade * (1.0 - it.at.distance(*position) / it.reach).max(0.0))
                    .sum();
                let seen = x * position.x + y * position.y + z * position.z + origin;
                *corner = Corner {
                    seen,
                    shade: lanes(shade * (1.0 + lamplight), 1.0),
                    uv: *uv,
                };
            }
            let (mut spots, mut count) = ([Spot::default(); 12], 0);
            let mut project = |corner: &Corner| {
                spots[count] = lens.project(corner);
                count += 1;
            };
            if corners.iter().all(|corner| corner.is_inside(lens.near)) {
                corners.iter().for_each(project);
            } else if corners
                .iter()
                .any(|corner| corner.seen.to_array()[2] > lens.near)
            {
                let polygon = clip(corners, lens.near);
                if polygon.iter().all(Corner::is_safe) {
                    polygon.iter().for_each(&mut project);
                }
            }
            if count > 2 {
                self.target
                    .wall(&spots[..count], wall.texture, wall.has_holes, window);
            }
        }
    }
}
