//! Snails, frogs, starfish, treats, and the limbs that come in from above.

use std::f32::consts::PI;

use render::*;
use sim_base::Ticks;
use sim_goldfish::{Critter, CritterKind, CritterState, Limb, Treat};
use stage::motion::{ease_out, progress, pulse, wave};

use super::figure::Eyeball;
use super::{INK, cutout, pixels_at, posed};
use crate::art::{CREATURES, Eye, Mouth, TEXTURES};

/// Pixels a unit, under which a critter is too far off to draw, and under which it has no rim.
const SPECK: f32 = 12.0;
const RIMLESS: f32 = 30.0;

fn draw_inked(pass: &mut Pass, mesh: &Mesh, place: Affine3A) {
    let pixels = pixels_at(pass, place.translation.into()) * place.y_axis.length();
    pass.mesh(mesh, place, Look::LIT);
    if pixels > RIMLESS {
        pass.outline(mesh, place, INK, 1.3 / pixels);
    }
}

fn draw_eyes(pass: &mut Pass, head: Affine3A, right: Vec3, radius: f32) {
    for side in [-1.0, 1.0] {
        let eye = Eyeball {
            centre: head.transform_point3(right * vec3(side, 1.0, 1.0)),
            radius: radius * head.x_axis.length(),
            gaze: head.transform_vector3(Vec3::NEG_Z).normalize(),
            lids: Vec3::ONE,
        };
        eye.draw(pass, Eye::Whole);
    }
}

pub fn draw_critter(pass: &mut Pass, critter: &Critter, size: f32, age: Ticks) {
    let (models, state) = (&*CREATURES, critter.state);
    let pixels = pixels_at(pass, critter.pose.at);
    if pixels <= SPECK || size == 0.0 || !pass.sees(critter.pose.at, 2.5) {
        return;
    }
    let place = posed(critter.pose) * scaled((pixels - SPECK).min(size));
    let raised = |height: f32| Affine3A::from_translation(Vec3::Y * height);
    match critter.kind {
        CritterKind::Snail => {
            let foot = place * raised(-0.7) * scaled(1.25);
            let out = ease_out(progress(state.age, 20));
            let out = if state.now == CritterState::Hiding {
                1.0 - out
            } else {
                out
            };
            draw_inked(pass, &models.shell, foot * raised(0.2 * (out - 1.0)));
            if out > 0.1 {
                let body =
                    foot * Affine3A::from_scale(vec3(1.0, 1.0, 1.0 + 0.1 * wave(age, 60)) * out);
                draw_inked(pass, &models.slug, body);
                draw_eyes(pass, body, vec3(0.22, 1.2, -0.92), 0.17);
            }
        }
        CritterKind::Frog => {
            let (mesh, pitch, squash) = match state.now {
                CritterState::Kicking => (&models.frog_kicking, 0.9, 0.0),
                CritterState::Settling => (&models.frog_kicking, -0.3, 0.0),
                CritterState::Crouching => (&models.frog, 0.3, 0.2 + 0.08 * wave(age, 8)),
                _ => (&models.frog, 0.0, 0.06 * wave(age, 70)),
            };
            let breath = vec3(1.0 + squash, 1.0 - squash, 1.0) * 1.2;
            let body = place * Affine3A::from_rotation_x(pitch) * Affine3A::from_scale(breath);
            draw_inked(pass, mesh, body);
            draw_eyes(pass, body, vec3(0.32, 0.78, -0.6), 0.22);
        }
        CritterKind::Starfish => {
            let turned = |pitch, roll| {
                Affine3A::from_quat(Quat::from_rotation_x(pitch) * Quat::from_rotation_z(roll))
            };
            // It always shows its face.
            let to_eye = pass.camera().eye - critter.pose.at;
            let yaw = (-to_eye.x).atan2(-to_eye.z) - critter.pose.yaw;
            let facing = place * standing(Vec3::ZERO, yaw);
            let body = match state.now {
                CritterState::Clinging => {
                    place
                        * Affine3A::from_translation(vec3(0.0, 0.85, 0.6))
                        * standing(Vec3::ZERO, PI)
                        * turned(0.7, 0.2 * wave(age, 44))
                }
                CritterState::Idling => facing * raised(0.15) * turned(0.35, 0.2 * wave(age, 110)),
                _ => facing * turned(0.2, state.age as f32 * 0.12),
            };
            draw_inked(pass, &models.starfish, body);
            draw_eyes(pass, body, vec3(0.19, 0.17, -0.27), 0.18);
            let [right, up] = [body.x_axis * 0.42, body.y_axis * 0.21].map(Vec3::from);
            pass.decal(
                body.transform_point3(vec3(0.0, -0.14, -0.3)),
                right,
                up,
                cutout(Mouth::Smile.texture()),
            );
        }
    }
}

pub fn draw_treat(pass: &mut Pass, treat: Treat, at: Vec3, size: f32, age: Ticks) {
    let to_eye = pass.camera().eye - at;
    let yaw = to_eye.x.atan2(to_eye.z) + 0.7 * wave(age, 110);
    let place = standing(at, yaw) * scaled(size * (0.95 + 0.12 * pulse(age, 40)));
    match treat {
        Treat::Heart => draw_inked(pass, &CREATURES.heart, place),
        Treat::Pill => draw_inked(
            pass,
            &CREATURES.pill,
            place * Affine3A::from_rotation_z(-0.8),
        ),
    }
}

/// With its palm to the camera, and cut off at the surface. `grip` is from 0 to 1.
pub fn draw_limb(pass: &mut Pass, limb: Limb, tip: Vec3, surface: f32, grip: f32) {
    let (models, to_eye) = (&*CREATURES, pass.camera().eye - tip);
    let place = standing(tip, (-to_eye.x).atan2(-to_eye.z) + 0.25);
    let (rim, width) = (
        Look {
            sides: Sides::Back,
            ..Look::UNLIT.tinted(INK)
        },
        1.3 / pixels_at(pass, tip),
    );
    let mut draw = |open: &Mesh, closed: &Mesh, look| {
        for (look, swell) in [(look, 0.0), (rim, width)] {
            pass.bent(open, place, look, 2.0, |index, vertex| {
                let spot = vertex
                    .position
                    .lerp(closed.vertices()[index].position, grip)
                    + vertex.normal * swell;
                spot.with_y(spot.y.min(surface - tip.y))
            });
        }
    };
    match limb {
        Limb::Paw => {
            draw(&models.toes, &models.toes, Look::LIT);
            draw(
                &models.foreleg,
                &models.foreleg,
                Look::LIT.textured(&TEXTURES.fur),
            );
        }
        Limb::Hand => draw(&models.hand, &models.hand_grabbing, Look::LIT),
    }
}
