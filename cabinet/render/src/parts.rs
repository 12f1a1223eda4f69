//! Built-in models, and the placing of their parts.

use glam::{Affine3A, Quat, Vec3};

/// A function that takes named parts out of `assets/models/OBJ.obj` in the calling crate.
#[macro_export]
macro_rules! parts {
    ($obj:literal, $mtl:literal) => {{
        let obj = include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/models/",
            $obj,
            ".obj"
        ));
        let mtl = include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/models/",
            $mtl,
            ".mtl"
        ));
        let mut model = $crate::Model::from_obj(obj, mtl).expect($obj);
        move |part: &str| model.take(part).expect($obj)
    }};
}

/// The same in every direction.
pub fn scaled(by: f32) -> Affine3A {
    Affine3A::from_scale(Vec3::splat(by))
}

/// Upright at a spot, turned about the vertical.
pub fn standing(at: Vec3, yaw: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_y(yaw), at)
}
