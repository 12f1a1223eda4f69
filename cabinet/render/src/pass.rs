//! One scene being drawn: culls meshes, then lights, projects and clips their triangles.

use std::cell::RefCell;

use draw::Frame;
use glam::{Affine3A, Vec3, Vec3A, vec3};
use wide::f32x4;

use crate::camera::Frustum;
use crate::clip::{Corner, clip};
use crate::light::{LocalLight, lanes};
use crate::raster::{Buffers, Paint, SUBPIXELS, Spot, Target};
use crate::{Camera, Lighting, Look, Mesh, Sides, Vertex};

#[derive(Clone, Copy, Default)]
pub(crate) struct Placed {
    corner: Corner,
    spot: Spot,
    is_inside: bool,
}

#[derive(Default)]
pub(crate) struct Scratch {
    pub buffers: Buffers,
    pub placed: Vec<Placed>,
}

thread_local! {
    pub(crate) static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// Draws a scene over what the frame holds, with a clear depth buffer. Scenes do not nest.
pub fn scene(
    frame: &mut Frame,
    camera: &Camera,
    lighting: &Lighting,
    draw: impl FnOnce(&mut Pass),
) {
    let shown = frame.drawable(camera.viewport);
    if shown.is_zero_sized() {
        return;
    }
    SCRATCH.with_borrow_mut(|Scratch { buffers, placed }| {
        let target = Target::new(frame, shown, buffers);
        draw(&mut Pass::new(target, placed, camera, lighting));
    });
}

pub struct Pass<'a> {
    pub(crate) target: Target<'a>,
    placed: &'a mut [Placed],
    pub(crate) view: Affine3A,
    frustum: Frustum,
    camera: Camera,
    /// May be changed between meshes.
    pub lighting: Lighting,
}

impl<'a> Pass<'a> {
    pub(crate) fn new(
        target: Target<'a>,
        placed: &'a mut Vec<Placed>,
        camera: &Camera,
        lighting: &Lighting,
    ) -> Self {
        placed.resize(Mesh::MOST_VERTICES, Placed::default());
        Self {
            target,
            placed,
            view: camera.view(),
            frustum: Frustum::of(camera),
            camera: *camera,
            lighting: lighting.clone(),
        }
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Whether any of a sphere could be in view.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        self.frustum
            .touches(self.view.transform_point3(centre), radius)
    }

    pub fn mesh(&mut self, mesh: &Mesh, place: Affine3A, look: Look) {
        self.bent(mesh, place, look, 0.0, |_, vertex| vertex.position);
    }

    /// Animates a mesh: `bend` moves each vertex, known by its index, by no more than `reach`.
    pub fn bent(
        &mut self,
        mesh: &Mesh,
        place: Affine3A,
        look: Look,
        reach: f32,
        bend: impl Fn(usize, &Vertex) -> Vec3,
    ) {
        let axes = [place.x_axis, place.y_axis, place.z_axis];
        let stretch = Vec3::from(axes.map(Vec3A::length_squared)).max_element();
        let centre = place.transform_point3(mesh.centre);
        let radius = (mesh.radius + reach) * stretch.sqrt();
        if !self.sees(centre, radius) {
            return;
        }
        let light = look
            .is_lit
            .then(|| LocalLight::new(&self.lighting, &place, centre, radius));
        self.shape(&mesh.vertices, &mesh.triangles, place, look, light, bend);
    }

    /// A rim round a smooth mesh, `width` thick in the mesh's own units.
    pub fn outline(&mut self, mesh: &Mesh, place: Affine3A, shade: Vec3, width: f32) {
        let look = Look {
            sides: Sides::Back,
            flush: shade,
            ..Look::UNLIT.tinted(Vec3::ZERO)
        };
        self.bent(mesh, place, look, width, |_, vertex| {
            vertex.position + vertex.normal * width
        });
    }

    #[inline(always)]
    pub(crate) fn shape(
        &mut self,
        vertices: &[Vertex],
        triangles: &[[u16; 3]],
        place: Affine3A,
        mut look: Look,
        light: Option<LocalLight>,
        bend: impl Fn(usize, &Vertex) -> Vec3,
    ) {
        if look.opacity <= 0.0 {
            return;
        }
        let (focal, lens) = (self.camera.focal, Lens::new(self, &look));
        let whole = Affine3A::from_scale(vec3(focal, focal, 1.0)) * self.view * place;
        let [x, y, z, origin] = whole
            .to_cols_array_2d()
            .map(|[x, y, z]| f32x4::from_array([x, y, z, 0.0]));
        let tint = lanes(look.tint, 1.0) * look.opacity;
        for (index, (vertex, placed)) in vertices.iter().zip(&mut *self.placed).enumerate() {
            let position = bend(index, vertex);
            let mut shade = lanes(vertex.shade, 1.0) * tint;
            if let Some(light) = &light {
                let least = f32x4::splat(vertex.glow);
                shade *= light.on(position, vertex.normal).fast_max(least);
            }
            let corner = Corner {
                seen: x * position.x + y * position.y + z * position.z + origin,
                shade,
                uv: vertex.uv + look.scroll,
            };
            *placed = Placed {
                corner,
                spot: lens.project(&corner),
                is_inside: corner.is_inside(lens.near),
            };
        }
        if place.matrix3.determinant() < 0.0 {
            look.sides = match look.sides {
                Sides::Front => Sides::Back,
                Sides::Back => Sides::Front,
                Sides::Both => Sides::Both,
            };
        }
        self.fill(triangles, &Paint::of(&look), &lens);
    }

    fn fill(&mut self, triangles: &[[u16; 3]], paint: &Paint, lens: &Lens) {
        let mut rest = triangles;
        while let Some((triangle, later)) = rest.split_first() {
            rest = later;
            let [a, b, c] = triangle.map(|index| &self.placed[usize::from(index)]);
            if a.is_inside & b.is_inside & c.is_inside {
                if let Some((&[first, second, third], later)) = rest.split_first()
                    && [first, second] == [triangle[0], triangle[2]]
                    && let d = &self.placed[usize::from(third)]
                    && d.is_inside
                    && self
                        .target
                        .quad([&a.spot, &b.spot, &c.spot, &d.spot], paint)
                {
                    rest = later;
                    continue;
                }
                self.target.triangle([&a.spot, &b.spot, &c.spot], paint);
            } else {
                fill_clipped(
                    &mut self.target,
                    [a.corner, b.corner, c.corner],
                    paint,
                    lens,
                );
            }
        }
    }
}

#[cold]
fn fill_clipped(target: &mut Target, corners: [Corner; 3], paint: &Paint, lens: &Lens) {
    let polygon = clip(corners, lens.near);
    if polygon.iter().all(Corner::is_safe) {
        for next in 2..polygon.len() {
            let fan = [0, next - 1, next].map(|index| lens.project(&polygon[index]));
            target.triangle(fan.each_ref(), paint);
        }
    }
}

/// Takes corners to the screen, through the fog.
pub(crate) struct Lens {
    centre: f32x4,
    pub near: f32,
    fog_to: f32,
    fog_per_unit: f32,
    fog: f32x4,
    flush: f32x4,
}

impl Lens {
    pub fn new(pass: &Pass, look: &Look) -> Self {
        let (fog, centre) = (pass.lighting.fog, pass.camera.centre());
        // What is see-through fades away in fog instead of taking its colour.
        let solidity = if look.is_see_through() { 0.0 } else { 1.0 };
        Self {
            centre: f32x4::from_array([centre.x, centre.y, 0.0, 0.0]) * SUBPIXELS as f32,
            near: pass.camera.near,
            fog_to: fog.to,
            fog_per_unit: 1.0 / (fog.to - fog.from),
            fog: lanes(fog.shade() * solidity, 0.0),
            flush: lanes(look.flush * solidity, 0.0),
        }
    }

    #[inline(always)]
    pub fn project(&self, corner: &Corner) -> Spot {
        let distance = corner.seen.to_array()[2];
        let inverse = 1.0 / distance;
        let place = corner.seen * (inverse * SUBPIXELS as f32) + self.centre;
        let [x, y, ..] = place.fast_round_int().to_array();
        let unit = |value: f32x4| value.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        let clear = unit(f32x4::splat((self.fog_to - distance) * self.fog_per_unit));
        Spot {
            x,
            y,
            nearness: self.near * inverse,
            uv: corner.uv,
            shade: unit(corner.shade) * clear,
            haze: self.fog + (self.flush - self.fog) * clear,
        }
    }
}
