//! The station and what is in it, as drawn in play and on the posters.

mod bake;
pub mod droids;
mod interior;
pub mod props;
mod sight;
pub mod sky;
mod staging;

use render::{Affine3A, Look, Vec3};

pub use interior::Interior;
pub use sight::{Detail, Sight};
pub use staging::Layer;

/// Stands a model at a place with its y up and its z as near to `facing` as that allows.
pub fn posed(at: Vec3, up: Vec3, facing: Vec3) -> Affine3A {
    let right = up
        .cross(facing)
        .try_normalize()
        .unwrap_or_else(|| up.any_orthonormal_vector());
    Affine3A::from_cols(right.into(), up.into(), right.cross(up).into(), at.into())
}

/// Points a model's z exactly along `facing`.
pub fn aimed(at: Vec3, up: Vec3, facing: Vec3) -> Affine3A {
    let up = up.reject_from_normalized(facing).try_normalize();
    posed(
        at,
        up.unwrap_or_else(|| facing.any_orthonormal_vector()),
        facing,
    )
}

/// Something bright that fills the view would flash as it moved, so it darkens as it nears.
pub fn shaded_at(place: Vec3, eye: Vec3) -> Look<'static> {
    let light = (place.distance(eye) - 2.0) / 12.0;
    Look::LIT.tinted(Vec3::splat(light.clamp(0.3, 1.0)))
}
