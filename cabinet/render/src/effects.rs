//! Flat things: billboards, glows, ripples, beams, decals and blob shadows. None of them is lit.

use std::sync::LazyLock;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};

use crate::{Look, Mesh, Pass, Texture, Vertex};

/// How far a shadow floats above its surface, as a share of its distance from the camera.
const SHADOW_LIFT: f32 = 0.004;

static HALO: LazyLock<Texture> = LazyLock::new(|| disc(|inside| inside * inside * inside));
static BLOB: LazyLock<Texture> = LazyLock::new(|| disc(|inside| (2.0 * inside).min(1.0)));

static RIPPLE: LazyLock<Mesh> = LazyLock::new(|| {
    let level = |radius: f32, _| match radius {
        0.7..1.0 => 1.4 * radius.powi(7),
        _ => 0.0,
    };
    Mesh::disc(&[0.64, 0.82, 0.95, 1.0], 32, level)
});

/// White, with an opacity that depends on a value from 1 at the centre to 0 at the rim.
fn disc(opacity: fn(f32) -> f32) -> Texture {
    const SIDE: usize = 64;
    let pixel = |index: usize| {
        let spot = vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5;
        let inside = 1.0 - (spot / (SIDE / 2) as f32 - 1.0).length_squared();
        ((opacity(inside.max(0.0)) * 255.0) as u32) << 24 | 0xFF_FFFF
    };
    Texture::new(&(0..SIDE * SIDE).map(pixel).collect::<Vec<_>>(), SIDE)
}

impl Look<'static> {
    /// A soft round light.
    pub fn halo(shade: Vec3) -> Self {
        Self::GLOW.textured(&HALO).tinted(shade)
    }
}

impl Pass<'_> {
    /// The whole texture on a parallelogram that reaches `right` and `up` from its centre.
    pub fn decal(&mut self, centre: Vec3, right: Vec3, up: Vec3, look: Look) {
        if !self.sees(centre, right.length() + up.length()) {
            return;
        }
        let corners = [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO].map(|uv| Vertex {
            position: centre + right * (2.0 * uv.x - 1.0) + up * (1.0 - 2.0 * uv.y),
            shade: Vec3::ONE,
            uv,
            ..Vertex::default()
        });
        let (halves, place) = ([[0, 1, 2], [0, 2, 3]], Affine3A::IDENTITY);
        self.shape(&corners, &halves, place, look, None, |_, it| it.position);
    }

    /// A picture that faces the camera.
    pub fn billboard(&mut self, centre: Vec3, half_size: Vec2, look: Look) {
        let [right, down] = [0, 1].map(|row| Vec3::from(self.view.matrix3.row(row)));
        self.decal(centre, right * half_size.x, -down * half_size.y, look);
    }

    pub fn glow(&mut self, centre: Vec3, radius: f32, shade: Vec3) {
        self.billboard(centre, Vec2::splat(radius), Look::halo(shade));
    }

    /// A ring of light that fades inwards, in the plane that `normal` stands on.
    pub fn ripple(&mut self, centre: Vec3, normal: Vec3, radius: f32, shade: Vec3) {
        let turn = Quat::from_rotation_arc(Vec3::Z, normal.normalize());
        let place = Affine3A::from_scale_rotation_translation(Vec3::splat(radius), turn, centre);
        self.mesh(&RIPPLE, place, Look::GLOW.tinted(shade));
    }

    /// A strip between two points, turned to the camera, with the texture's top at `to`.
    pub fn beam(&mut self, from: Vec3, to: Vec3, half_width: f32, look: Look) {
        let (centre, up) = (from.midpoint(to), (to - from) / 2.0);
        let right = up.cross(self.camera().eye - centre).normalize_or_zero();
        self.decal(centre, right * half_width, up, look);
    }

    /// A soft dark patch on a surface whose unit normal is given.
    pub fn shadow(&mut self, on: Vec3, normal: Vec3, radius: f32, opacity: f32) {
        let (right, up) = normal.any_orthonormal_pair();
        let lift = normal * SHADOW_LIFT * on.distance(self.camera().eye);
        let look = Look::GLASS.textured(&BLOB).tinted(Vec3::ZERO);
        self.decal(on + lift, right * radius, up * radius, look.faded(opacity));
    }
}
