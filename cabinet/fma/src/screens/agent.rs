//! The agent as others see him: a jointed figure with the cannon in his right hand.

use render::*;
use sim_base::Ticks;
use sim_fma::agent::Gun;
use stage::motion::{progress, wave};

use super::turned;
use crate::art::*;

const UPPER_ARM: f32 = 0.52;
const FOREARM: f32 = 0.55;
const THIGH: f32 = 0.72;

/// In radians from hanging straight down.
#[derive(Clone, Copy)]
struct Limb {
    forward: f32,
    outward: f32,
    /// The knee or elbow, forwards.
    bend: f32,
}

const fn limb(forward: f32, outward: f32, bend: f32) -> Limb {
    Limb {
        forward,
        outward,
        bend,
    }
}

/// Right, and then left.
pub struct Agent {
    place: Affine3A,
    arms: [Limb; 2],
    legs: [Limb; 2],
    /// How far his head is turned to his left.
    gaze: f32,
}

impl Agent {
    /// Thrown back by a shot; his limbs trail with `recoil`, from 0 to 1.
    pub fn firing(place: Affine3A, recoil: f32, age: Ticks) -> Self {
        let drift = 0.1 * wave(age, 170);
        Self {
            place: place * Affine3A::from_rotation_x(-0.3 - 0.16 * recoil),
            arms: [
                limb(0.85 - 0.35 * recoil, 0.0, 0.2 + 0.3 * recoil),
                limb(2.1 + 0.3 * recoil, 0.6 + drift, 0.9 - 0.5 * recoil),
            ],
            legs: [
                limb(0.1 + 0.35 * recoil + drift, 0.2, -1.3 + 0.6 * recoil),
                limb(1.2 + 0.2 * recoil - drift, 0.3, -1.7 + 0.6 * recoil),
            ],
            gaze: -0.3,
        }
    }

    pub fn cheering(place: Affine3A, age: Ticks) -> Self {
        let (pump, kick) = (wave(age, 70), 0.25 * wave(age, 140));
        Self {
            place,
            arms: [
                limb(0.0, 0.5, 0.4),
                limb(0.0, 2.4 + 0.2 * pump, 0.3 - 0.2 * pump),
            ],
            legs: [limb(0.8 + kick, 0.2, -1.4), limb(-kick, 0.2, -0.5)],
            gaze: -0.1,
        }
    }

    pub fn adrift(place: Affine3A, age: Ticks) -> Self {
        let sway = 0.12 * wave(age, 320);
        Self {
            place,
            arms: [limb(0.5, 1.1 + sway, 0.4), limb(0.3, 1.3 - sway, 0.7)],
            legs: [limb(0.5 + sway, 0.4, -0.8), limb(0.2 - sway, 0.3, -0.4)],
            gaze: 0.6,
        }
    }

    /// The places of a limb's upper and lower parts. `side` is -1 on his right.
    fn joints(&self, root: Vec3, side: f32, limb: Limb, length: f32) -> [Affine3A; 2] {
        let swing =
            Quat::from_rotation_x(-limb.forward) * Quat::from_rotation_z(side * limb.outward);
        let upper =
            self.place * Affine3A::from_rotation_translation(swing, root.with_x(side * root.x));
        [
            upper,
            upper * turned(Vec3::NEG_Y * length, [0.0, -limb.bend, 0.0]),
        ]
    }

    fn arm(&self, index: usize) -> [Affine3A; 2] {
        self.joints(
            vec3(0.58, 0.76, 0.0),
            [-1.0, 1.0][index],
            self.arms[index],
            UPPER_ARM,
        )
    }

    fn grip(&self) -> Affine3A {
        let along_arm = Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2)
            * Quat::from_rotation_z(std::f32::consts::PI);
        self.arm(0)[1]
            * Affine3A::from_rotation_translation(along_arm, vec3(0.0, -FOREARM, 0.2))
            * scaled(0.36)
    }

    pub fn draw(&self, pass: &mut Pass) {
        let [torso, helmet, upper_arm, forearm, thigh, shin] = &MODELS.agent;
        pass.mesh(&MODELS.guns[Gun::Cannon as usize], self.grip(), Look::LIT);
        let mut part = |mesh, place| {
            pass.mesh(mesh, place, Look::LIT);
            pass.outline(mesh, place, Vec3::splat(0.05), 0.025);
        };
        part(
            helmet,
            self.place * turned(Vec3::Y * 1.36, [self.gaze, 0.15, 0.0]),
        );
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let leg = self.joints(vec3(0.24, -0.2, 0.0), side, self.legs[index], THIGH);
            let places = self.arm(index).into_iter().chain(leg);
            for (mesh, place) in [upper_arm, forearm, thigh, shin].into_iter().zip(places) {
                part(mesh, place);
            }
        }
        part(torso, self.place);
    }

    /// The cannon's blast, some ticks after it was fired.
    pub fn draw_blast(&self, pass: &mut Pass, age: Ticks) {
        let along = |distance: f32| self.grip().transform_point3(Vec3::NEG_Z * distance);
        let left = 1.0 - progress(age, 40);
        let ray = Look::GLOW.textured(&TEXTURES.ray).tinted(AMBER).faded(left);
        pass.beam(along(4.0), along(40.0), 0.16 * left, ray);
        let flare = Look::GLOW
            .textured(&TEXTURES.flare)
            .tinted(AMBER.lerp(Vec3::ONE, 0.3));
        pass.billboard(along(4.6), Vec2::splat(left * 1.1), flare);
    }
}
