//! Rocks, landmarks, the diver, the air stones and the treasure chest.

use render::*;
use sim_base::Ticks;
use sim_goldfish::{Prop, PropKind, Tank};
use stage::motion::wave;

use super::focus::Bulk;
use super::standing;
use crate::art::{ORNAMENTS, TEXTURES};

pub fn bulk(prop: &Prop) -> Bulk {
    let dome = prop.dome(0.0);
    Bulk {
        foot: prop.foot(),
        width: 1.4 * dome.x,
        height: dome.y,
    }
}

pub fn draw_props(pass: &mut Pass, tank: &Tank, is_due: impl Fn(&Pass, Bulk) -> bool, age: Ticks) {
    let (models, textures) = (&*ORNAMENTS, &*TEXTURES);
    for prop in &tank.props {
        if !is_due(pass, bulk(prop)) {
            continue;
        }
        let place = standing(prop.foot(), prop.turn.to_radians()) * scaled(prop.size);
        let (mesh, texture, trim) = match prop.kind {
            PropKind::Rock => (&models.rock, &textures.stone, None),
            PropKind::Spire => (&models.spire, &textures.stone, None),
            PropKind::Castle => (&models.castle, &textures.bricks, Some(&models.castle_trim)),
            PropKind::Wreck => (&models.wreck, &textures.planks, Some(&models.wreck_trim)),
            PropKind::Idol => (&models.idol, &textures.stone, Some(&models.idol_trim)),
            PropKind::Diver => {
                draw_diver(pass, place, age);
                continue;
            }
        };
        if let Some(trim) = trim {
            draw_trim(pass, trim, place, prop.kind);
        }
        pass.mesh(mesh, place, Look::LIT.textured(texture));
    }
}

pub fn draw_air_stones(pass: &mut Pass, tank: &Tank) {
    for stone in tank.air_stones {
        let place = standing(vec3(stone.x, 0.0, stone.y), 0.0);
        pass.mesh(
            &ORNAMENTS.air_stone,
            place,
            Look::LIT.textured(&TEXTURES.stone),
        );
    }
}

/// Flags, sails and plumes stick out of the dome that the camera keeps clear of, so they furl.
fn draw_trim(pass: &mut Pass, trim: &Mesh, place: Affine3A, kind: PropKind) {
    let (above, root) = match kind {
        PropKind::Castle => (8.0, vec3(0.0, 8.6, 0.0)),
        PropKind::Wreck => (4.8, vec3(0.0, 4.8, 1.0)),
        _ => (5.5, vec3(0.0, 6.0, 0.3)),
    };
    let eye = pass.camera().eye;
    let gap = place.transform_point3(root).distance(eye) / place.x_axis.length();
    let spread = ((gap - 2.5) / 4.0).clamp(0.0, 1.0);
    if spread == 1.0 {
        return pass.mesh(trim, place, Look::LIT);
    }
    pass.bent(trim, place, Look::LIT, 0.0, |_, vertex| {
        if vertex.position.y > above {
            root.lerp(vertex.position, spread)
        } else {
            vertex.position
        }
    });
}

fn draw_diver(pass: &mut Pass, feet: Affine3A, age: Ticks) {
    let place = feet * Affine3A::from_rotation_z(0.05 * wave(age, 190));
    let shoulder = Affine3A::from_translation(vec3(0.7, 2.7, 0.0));
    let arm = place * shoulder * Affine3A::from_rotation_z(0.45 * wave(age, 70));
    pass.mesh(&ORNAMENTS.diver, place, Look::LIT);
    pass.mesh(&ORNAMENTS.diver_arm, arm, Look::LIT);
}

/// `open` is from 0 to 1.
pub fn draw_chest(pass: &mut Pass, foot: Vec3, open: f32) {
    let (models, planks) = (&*ORNAMENTS, Look::LIT.textured(&TEXTURES.planks));
    let place = standing(foot, -0.3);
    let hinge = Affine3A::from_translation(vec3(0.0, 1.3, -0.9));
    let lid = place * hinge * Affine3A::from_rotation_x(-1.7 * open);
    pass.mesh(&models.chest_trim, place, Look::LIT);
    pass.mesh(&models.chest, place, planks);
    pass.mesh(&models.lid_trim, lid, Look::LIT);
    pass.mesh(&models.lid, lid, planks);
}

pub fn draw_shadows(pass: &mut Pass, tank: &Tank) {
    for prop in &tank.props {
        let radius = prop.dome(0.0).x;
        pass.shadow(
            prop.foot() + vec3(0.12, 0.0, -0.05) * radius,
            Vec3::Y,
            1.25 * radius,
            0.35,
        );
    }
}
