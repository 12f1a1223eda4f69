//! Draws any fish: one body, reshaped and reskinned, with fins that swing and a face that acts.

use render::*;
use sim_goldfish::Species;

use super::{INK, cutout, pixels_at};
use crate::art::{CREATURES, Eye, Mouth, TEXTURES};

/// A body's radius in pixels, from which it has more detail.
const SOME_DETAIL: f32 = 15.0;
const FULL_DETAIL: f32 = 33.0;
/// Pixels a unit, which only the screens around the game come close enough for.
const CLOSE_UP: f32 = 70.0;

/// Bubbles is the fish of no species.
pub type Breed = Option<Species>;

struct Build {
    shape: Vec3,
    /// The right eye's centre and radius, on the unit body.
    eye: (Vec3, f32),
    /// Its eyelids, which are what is seen from behind.
    lids: Vec3,
    tail: f32,
    at_ease: Face,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub pupil: Eye,
    pub mouth: Mouth,
    /// From worried, -1, to furious, 1.
    pub frown: f32,
    /// How far the eyes are out on their stalks, from 0 to 1.
    pub pop: f32,
}

pub const fn face(pupil: Eye, mouth: Mouth, frown: f32) -> Face {
    Face {
        pupil,
        mouth,
        frown,
        pop: 0.0,
    }
}

pub const DEAD: Face = face(Eye::Dead, Mouth::Yell, -0.6);
pub const HURT: Face = face(Eye::Shocked, Mouth::Yell, -1.0);
pub const GLAD: Face = face(Eye::Happy, Mouth::Smile, -0.3);
pub const SPITTING: Face = face(Eye::Keen, Mouth::Pucker, 1.0);

fn build(breed: Breed) -> Build {
    let (shape, eye, radius, lids, tail, mouth, frown) = match breed {
        None => (
            [0.88, 0.86, 0.95],
            [0.43, 0.6, -0.68],
            0.43,
            0xFFF0E0,
            0.84,
            Mouth::Grin,
            1.0,
        ),
        Some(Species::Purple) => (
            [0.76, 0.98, 1.0],
            [0.52, 0.44, -0.7],
            0.42,
            0xC98AFF,
            0.9,
            Mouth::Smile,
            -0.5,
        ),
        Some(Species::Green) => (
            [0.72, 0.86, 1.15],
            [0.52, 0.44, -0.68],
            0.38,
            0xAEF03D,
            0.9,
            Mouth::Scowl,
            1.0,
        ),
        Some(Species::Puffer) => (
            [2.1, 2.0, 2.0],
            [0.46, 0.42, -0.78],
            0.32,
            0xFFDB73,
            0.6,
            Mouth::Scowl,
            0.8,
        ),
        Some(Species::Piranha) => (
            [1.7, 2.15, 2.4],
            [0.48, 0.44, -0.74],
            0.29,
            0x8FA3D1,
            0.85,
            Mouth::Fangs,
            1.0,
        ),
        Some(Species::Angler) => (
            [2.3, 2.05, 2.1],
            [0.42, 0.5, -0.76],
            0.27,
            0xE8669E,
            0.75,
            Mouth::Fangs,
            0.7,
        ),
    };
    Build {
        shape: shape.into(),
        eye: (eye.into(), radius),
        lids: shade_of(lids),
        tail,
        at_ease: face(Eye::Keen, mouth, frown),
    }
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub breed: Breed,
    pub place: Affine3A,
    /// Squash and stretch.
    pub swell: Vec3,
    /// How far through the swing of its tail it is, in radians, and how wide that swing is. With
    /// no vigour at all, its fins are folded away.
    pub stroke: f32,
    pub vigour: f32,
    pub face: Face,
    pub flush: Vec3,
}

impl Figure {
    pub fn new(breed: Breed, place: Affine3A, stroke: f32) -> Self {
        Self {
            breed,
            place,
            swell: Vec3::ONE,
            stroke,
            vigour: 1.0,
            face: build(breed).at_ease,
            flush: Vec3::ZERO,
        }
    }

    pub fn wearing(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn draw(&self, pass: &mut Pass) {
        let (build, models) = (build(self.breed), &*CREATURES);
        let middle = Vec3::from(self.place.translation);
        let size = (build.shape * self.swell).y * self.place.y_axis.length();
        if size <= 0.0 || !pass.sees(middle, 3.2 * size) {
            return;
        }
        let pixels = size * pixels_at(pass, middle);
        let wiggle = Affine3A::from_rotation_y(-0.09 * self.vigour * self.stroke.cos());
        let body = self.place * wiggle * Affine3A::from_scale(build.shape * self.swell);
        let skin = &TEXTURES.skins[self.breed.map_or(0, |species| 1 + species as usize)];
        let look = Look {
            flush: self.flush,
            ..Look::LIT.textured(skin)
        };
        let (mesh, lips) = match pixels {
            _ if pixels_at(pass, middle) > CLOSE_UP => (&models.body_close, &models.mouth),
            FULL_DETAIL.. => (&models.body, &models.mouth),
            SOME_DETAIL.. => (&models.body_mid, &models.mouth_mid),
            _ => (&models.body_far, &models.mouth_mid),
        };
        self.draw_eyes(pass, body, &build, size, pixels);
        if pixels >= SOME_DETAIL {
            let mouth = Look {
                sides: Sides::Front,
                ..cutout(self.face.mouth.texture())
            };
            let to_eye = (pass.camera().eye - middle).normalize();
            if to_eye.dot(Vec3::from(body.z_axis).normalize()) < 0.6 {
                pass.mesh(lips, body, mouth);
            }
        }
        pass.mesh(mesh, body, look);
        pass.outline(mesh, body, INK, 0.02 + 1.4 / pixels);
        let fins = Look {
            flush: self.flush,
            ..cutout(skin)
        };
        self.draw_fins(pass, body, fins, build.tail, pixels);
        let regalia: &[&Mesh] = match self.breed {
            Some(Species::Puffer) => &[&models.spines, &models.crown],
            Some(Species::Piranha) => &[&models.pirate_hat],
            Some(Species::Angler) => &[&models.lure],
            Some(Species::Purple | Species::Green) | None => &[],
        };
        regalia
            .iter()
            .for_each(|mesh| pass.mesh(mesh, body, Look::LIT));
    }

    /// Where an angler's lamp hangs.
    pub fn lamp(&self) -> Vec3 {
        let on_body = vec3(0.0, 1.2, -1.47) * build(self.breed).shape * self.swell;
        self.place.transform_point3(on_body)
    }

    fn draw_fins(&self, pass: &mut Pass, body: Affine3A, look: Look, tail: f32, pixels: f32) {
        let (models, (sine, cosine)) = (&*CREATURES, self.stroke.sin_cos());
        let root = body * Affine3A::from_translation(Vec3::Z * 1.08) * scaled(tail);
        // A goldfish's tail is double and spread like a butterfly, so it shows from behind.
        let splays: &[f32] = if self.breed.is_none() && self.vigour > 0.0 {
            &[-1.0, 1.0]
        } else {
            &[0.0]
        };
        for splay in splays {
            let turn = Quat::from_rotation_x(0.2 * splay * splay)
                * Quat::from_rotation_y(0.95 * splay)
                * Quat::from_rotation_z(-0.25 * splay);
            let sway = Quat::from_rotation_y((0.36 - 0.18 * splay * splay) * self.vigour * sine);
            pass.bent(
                &models.tail,
                root * Affine3A::from_quat(sway * turn),
                look,
                0.5,
                |_, vertex| {
                    let back = vertex.position.z;
                    vertex.position - Vec3::X * 0.15 * self.vigour * cosine * back * back
                },
            );
        }
        if self.breed != Some(Species::Piranha) || pixels < SOME_DETAIL {
            pass.bent(&models.dorsal, body, look, 0.3, |_, vertex| {
                let Vec3 { y, z, .. } = vertex.position;
                vertex.position + Vec3::X * 0.3 * sine * (y - 0.6) * z
            });
        }
        for side in [-1.0, 1.0]
            .into_iter()
            .filter(|_| pixels >= SOME_DETAIL && self.vigour > 0.0)
        {
            let flap = Quat::from_rotation_y(-0.55 + 0.3 * cosine * side)
                * Quat::from_rotation_z(-0.4 + 0.2 * sine);
            let shoulder = Affine3A::from_rotation_translation(flap, vec3(0.82, -0.3, -0.1));
            pass.mesh(
                &models.paddle,
                body * Affine3A::from_scale(vec3(side, 1.0, 1.0)) * shoulder,
                look,
            );
        }
    }

    fn draw_eyes(&self, pass: &mut Pass, body: Affine3A, build: &Build, size: f32, pixels: f32) {
        let Face {
            pupil, frown, pop, ..
        } = self.face;
        let [right, up, back] =
            [body.x_axis, body.y_axis, body.z_axis].map(|axis| Vec3::from(axis).normalize());
        for side in [-1.0, 1.0] {
            let socket = body.transform_point3(build.eye.0 * vec3(side, 1.0, 1.0));
            let radius = build.eye.1 * size * (1.0 + 0.6 * pop);
            let centre = socket + (right * side * 0.75 + up * 0.9 - back * 0.6) * pop * size;
            if pop > 0.1 {
                let stalk = Look {
                    sides: Sides::Both,
                    ..Look::UNLIT.tinted(shade_of(0xF2526B))
                };
                pass.beam(socket, centre, 0.09 * size, stalk);
            }
            let eye = Eyeball {
                centre,
                radius,
                gaze: (right * side * 0.3 - back).normalize(),
                lids: if pop > 0.1 { Vec3::ONE } else { build.lids },
            };
            if self.breed == Some(Species::Piranha) && side < 0.0 {
                eye.draw(pass, Eye::Patch);
            } else if pixels < SOME_DETAIL && pupil == Eye::Keen {
                eye.draw(pass, Eye::Whole);
            } else {
                eye.draw(pass, pupil);
                eye.draw_brow(
                    pass,
                    (right * side + back * 0.55).normalize(),
                    up,
                    frown,
                    self.breed.is_none(),
                );
            }
        }
    }
}

/// Round things look alike from every side, so an eye is pictures that face the camera.
pub struct Eyeball {
    pub centre: Vec3,
    pub radius: f32,
    pub gaze: Vec3,
    pub lids: Vec3,
}

impl Eyeball {
    /// The way to the camera, and how squarely the eye faces it, from -1 to 1.
    fn aspect(&self, pass: &Pass) -> (Vec3, f32) {
        let to_camera = (pass.camera().eye - self.centre).normalize_or_zero();
        (to_camera, to_camera.dot(self.gaze))
    }

    pub fn draw(&self, pass: &mut Pass, pupil: Eye) {
        let ((to_camera, facing), radius) = (self.aspect(pass), self.radius);
        let front = self.centre + to_camera * radius * (0.45 + 0.3 * facing);
        let ball = match pupil {
            Eye::Whole | Eye::Patch if facing > -0.6 => pupil,
            _ => Eye::Ball,
        };
        if ball == Eye::Ball && facing > -0.6 {
            let aside = (self.gaze - to_camera * facing) * 0.4 * radius;
            let half_size = vec2(0.55 + 0.1 * facing.min(0.0), 0.58) * radius;
            pass.billboard(
                front + aside + to_camera * (0.03 + 0.1 * radius),
                half_size,
                cutout(pupil.texture()),
            );
        }
        let tint = Vec3::ONE.lerp(self.lids, (-0.55 - facing).clamp(0.0, 0.15) / 0.15);
        pass.billboard(
            front,
            Vec2::splat(radius),
            cutout(ball.texture()).tinted(tint),
        );
    }

    /// A proud brow shows from behind too.
    fn draw_brow(&self, pass: &mut Pass, outward: Vec3, up: Vec3, frown: f32, is_proud: bool) {
        let (to_camera, facing) = self.aspect(pass);
        if facing > -0.6 || is_proud {
            let middle = (up * (1.0 - 0.28 * frown) + to_camera * 1.1) * self.radius + self.centre;
            let half = (outward + up * 0.42 * frown) * self.radius * (0.8 + 0.2 * frown);
            pass.beam(
                middle + half,
                middle - half,
                0.3 * self.radius,
                cutout(Eye::Brow.texture()),
            );
        }
    }
}
