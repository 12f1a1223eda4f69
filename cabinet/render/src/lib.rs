//! A software 3D renderer that draws into a [`draw::Frame`], the same on every processor.
//!
//! Space is right-handed with y up, and the front of a triangle winds anticlockwise. Draw what is
//! solid first, nearest first, and then what is see-through. After [`preload`] nothing allocates.

mod arrows;
mod camera;
mod clip;
mod effects;
mod layers;
mod light;
mod look;
mod mesh;
mod obj;
mod particles;
mod parts;
mod pass;
mod raster;
mod texture;
mod walls;

pub use arrows::{Arrow, Bearing};
pub use camera::Camera;
pub use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
pub use layers::layered_scene;
pub use light::{Fog, Lamp, Lighting, Sun, shade_of};
pub use look::{Blend, Look, Sides};
pub use mesh::{Mesh, Vertex};
pub use obj::{Model, ModelError};
pub use particles::{Spark, Sparks};
pub use parts::{scaled, standing};
pub use pass::{Pass, scene};
pub use texture::Texture;
pub use walls::Wall;

/// Makes now all that this thread's scenes will need, so that none of them allocates.
pub fn preload() {
    let camera = Camera::looking(Vec3::Z * 9.0, Vec3::ZERO);
    scene(
        &mut draw::Frame::screen(),
        &camera,
        &Lighting::default(),
        |pass| {
            pass.glow(Vec3::ZERO, 1.0, Vec3::ONE);
            pass.ripple(Vec3::ZERO, Vec3::Z, 1.0, Vec3::ONE);
            pass.shadow(Vec3::ZERO, Vec3::Z, 1.0, 1.0);
            pass.billboard(Vec3::ZERO, Vec2::ONE, Look::GLASS);
        },
    );
}
