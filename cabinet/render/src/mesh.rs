//! Triangles that share vertices.

use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    /// Of unit length.
    pub normal: Vec3,
    pub shade: Vec3,
    /// The least light that it has, whatever falls on it: 1 for neon.
    pub glow: f32,
    /// From the texture's top left; it repeats.
    pub uv: Vec2,
}

#[derive(Clone, Debug)]
pub struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) triangles: Vec<[u16; 3]>,
    pub(crate) centre: Vec3,
    pub(crate) radius: f32,
}

impl Mesh {
    pub const MOST_VERTICES: usize = 4096;

    /// # Panics
    /// With over [`Self::MOST_VERTICES`], or if a triangle names a vertex that is not there.
    pub fn new(vertices: Vec<Vertex>, triangles: Vec<[u16; 3]>) -> Self {
        assert!(vertices.len() <= Self::MOST_VERTICES, "too many vertices");
        let is_known = |index: &u16| usize::from(*index) < vertices.len();
        assert!(triangles.iter().flatten().all(is_known), "no such vertex");
        let positions = || vertices.iter().map(|vertex| vertex.position);
        let [low, high] = [Vec3::min, Vec3::max].map(|end| positions().reduce(end));
        let centre = low.unwrap_or_default().midpoint(high.unwrap_or_default());
        let radius = positions().fold(0.0, |most, at| at.distance(centre).max(most));
        Self {
            vertices,
            triangles,
            centre,
            radius,
        }
    }

    /// A grey disc or ring about the z axis, whose level depends on radius and angle. As a large
    /// light it costs a third of a texture, and stays smooth however near it comes.
    pub fn disc(radii: &[f32], spokes: u16, level: impl Fn(f32, f32) -> f32) -> Self {
        let vertex = |(radius, spoke): (f32, u16)| {
            let angle = std::f32::consts::TAU * f32::from(spoke) / f32::from(spokes);
            Vertex {
                position: (Vec2::from_angle(angle) * radius).extend(0.0),
                shade: Vec3::splat(level(radius, angle)),
                ..Vertex::default()
            }
        };
        let ring = |radius: &f32| std::iter::repeat(*radius).zip(0..spokes);
        let halves = |first: u16| {
            let next = first - first % spokes + (first + 1) % spokes;
            [
                [first, first + spokes, next + spokes],
                [first, next + spokes, next],
            ]
        };
        let triangles = (0..spokes * (radii.len() as u16 - 1)).flat_map(halves);
        Self::new(
            radii.iter().flat_map(ring).map(vertex).collect(),
            triangles.collect(),
        )
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    pub fn triangles(&self) -> &[[u16; 3]] {
        &self.triangles
    }
}
