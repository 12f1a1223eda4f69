//! What stands beside the Line, and the Archives at its end.

use render::*;
use sim_enki::level::Scenery;
use stage::motion::ease_out;

use super::{SIGHT, Vista, dice, placed};
use crate::art::{GOLD, MODELS, TEXTURES, Trimmed};

const ARCHIVES_AT: Vec3 = vec3(0.0, 0.0, -420.0);
const TOWER_SPACING: f32 = 40.0;
const FITTING_SIGHT: f32 = 130.0;
/// Over this last stretch of sight, towers grow into place instead of popping up.
const RISE: f32 = 56.0;

struct Layout {
    /// The lowest and highest roof.
    roofs: [f32; 2],
    setback: f32,
    fitting: &'static Trimmed,
    fitting_spacing: f32,
}

fn layout(scenery: Scenery) -> Layout {
    let (roofs, setback, fitting, fitting_spacing) = match scenery {
        Scenery::Outskirts => ([-4.0, 18.0], 26.0, &MODELS.lamps, 48.0),
        Scenery::Downtown => ([12.0, 30.0], 22.0, &MODELS.lamps, 48.0),
        Scenery::Foundry => ([2.0, 22.0], 26.0, &MODELS.arch, 48.0),
        Scenery::Cache => ([-10.0, 24.0], 19.0, &MODELS.halo, 52.0),
        Scenery::Approach => ([-8.0, 10.0], 28.0, &MODELS.obelisks, 48.0),
    };
    Layout {
        roofs,
        setback,
        fitting,
        fitting_spacing,
    }
}

pub fn draw(pass: &mut Pass, vista: &Vista) {
    let (layout, backdrop) = (layout(vista.scenery), &vista.backdrop);
    let trim = Look::LIT.tinted(backdrop.neon[1]);
    for (_, z) in vista.stations(layout.fitting_spacing, FITTING_SIGHT) {
        let grown = ease_out(((FITTING_SIGHT + z) / 40.0).min(1.0));
        let place = placed(vista.curved(Vec3::Z * z)) * Affine3A::from_scale(vec3(1.0, grown, 1.0));
        pass.mesh(&layout.fitting.body, place, Look::LIT);
        pass.mesh(&layout.fitting.trim, place, trim);
    }
    pass.lighting.ambient = Vec3::splat(0.62);
    pass.lighting.fog.from = 60.0;
    pass.lighting.fog.to = 1.5 * SIGHT;
    draw_towers(pass, vista, &layout);
    draw_archives(pass, vista);
    pass.lighting = vista.lighting();
    if vista.scenery == Scenery::Downtown {
        draw_signs(pass, vista);
    }
    draw_streams(pass, vista);
}

fn draw_towers(pass: &mut Pass, vista: &Vista, layout: &Layout) {
    let backdrop = &vista.backdrop;
    for (number, z) in vista.stations(TOWER_SPACING, SIGHT) {
        for (side, kind) in [(-1.0, 0), (1.0, 1)] {
            let [shape, height, stray] = dice(number, kind);
            let [lowest, highest] = layout.roofs;
            let sunk = 1.0 - ease_out(((SIGHT + z) / RISE).min(1.0));
            let roof = lowest + (highest - lowest) * height;
            let x = side * (layout.setback + 14.0 * stray);
            let place = placed(vista.curved(vec3(x, roof - 40.0 * sunk, z + 6.0 * side)));
            let place = place * scaled(1.0 - sunk);
            let (model, place) = if vista.scenery == Scenery::Cache {
                let spin = Affine3A::from_rotation_y(6.0 * shape + vista.age as f32 * 0.006 * side);
                (&MODELS.monolith, place * spin * scaled(0.7 + 0.6 * shape))
            } else {
                (&MODELS.towers[(shape * 3.0) as usize], place)
            };
            let windows = Look::LIT.textured(&backdrop.wall);
            pass.mesh(
                &model.trim,
                place,
                Look::LIT.tinted(backdrop.neon[usize::from(stray > 0.4)]),
            );
            pass.mesh(&model.body, place, windows.scrolled(vec2(0.0, stray)));
        }
    }
}

fn draw_archives(pass: &mut Pass, vista: &Vista) {
    let height = vista.archives;
    if height <= 0.0 {
        return;
    }
    let foot = ARCHIVES_AT + Vec3::X * vista.swing * 1.6;
    let place = placed(foot) * Affine3A::from_scale(vec3(height, height, height * 0.6));
    pass.lighting.fog.from = 250.0;
    pass.lighting.fog.to = 1300.0 + 6.0 * height;
    pass.mesh(&MODELS.archives.trim, place, Look::LIT.tinted(GOLD));
    pass.mesh(
        &MODELS.archives.body,
        place,
        Look::LIT.textured(&TEXTURES.tablets),
    );

    let haze = pass.lighting.fog.shade();
    pass.lighting.fog = Fog::NONE;
    let peak = foot + Vec3::Y * 1.04 * height;
    let shaft = Look::GLOW.textured(&TEXTURES.ribbon).tinted(GOLD * 0.7);
    pass.beam(peak, peak + Vec3::Y * 260.0, 2.0 + 0.05 * height, shaft);
    pass.glow(peak + Vec3::Z * 0.2 * height, 0.3 * height, GOLD * 0.8);
    let mist = Look {
        blend: Blend::Glass,
        ..Look::halo(haze)
    };
    let front = vec3(foot.x * 0.7, 0.0, ARCHIVES_AT.z * 0.7);
    pass.billboard(front, vec2(0.95, 0.1) * height, mist);
}

fn draw_signs(pass: &mut Pass, vista: &Vista) {
    for (number, z) in vista.stations(52.0, 150.0) {
        let side = if number % 2 == 0 { -1.0 } else { 1.0 };
        let [picture, height, _] = dice(number, 5);
        let centre = vista.curved(vec3(side * 10.5, 6.0 + 6.0 * height, z - 11.0));
        let look = Look::GLASS.textured(&TEXTURES.signs[(picture * 4.0) as usize]);
        let right = vec3(3.6, 0.0, side * 1.6);
        pass.decal(
            centre,
            right,
            Vec3::Y * 2.0,
            look.faded(((150.0 + z) / 30.0).min(1.0)),
        );
    }
}

/// Data that runs the other way, beside the Line and over it.
fn draw_streams(pass: &mut Pass, vista: &Vista) {
    let rushing = Vista {
        travelled: vista.travelled * 1.3 + vista.age as f32 * 0.5,
        ..vista.clone()
    };
    let neon = vista.backdrop.neon;
    for (number, z) in rushing.stations(11.0, 130.0) {
        let [out, up, colour] = dice(number, 6);
        let side = if number % 2 == 0 { -1.0 } else { 1.0 };
        let head = vec3(side * (7.5 + 8.0 * out), 15.0 * up * up - 4.0, z);
        let look = Look {
            sides: Sides::Front,
            ..Look::GLOW.tinted(neon[usize::from(colour > 0.5)])
        };
        let look = look.faded(0.8 * ((130.0 + z) / 30.0).min(1.0));
        pass.mesh(&MODELS.dart, placed(vista.curved(head)), look);
    }
}
