//! Vents, crates, logs, repair stations and machinery.

use render::*;
use sim_base::Ticks;
use sim_fma::level::{Theme, ThingKind};
use sim_fma::{Fitting, Fma};
use stage::motion::{pulse, wave};

use super::{Detail, Sight, posed, shaded_at};
use crate::art::*;

fn shown<'a>(game: &'a Fma, sight: &'a Sight) -> impl Iterator<Item = &'a Fitting> {
    game.fittings
        .iter()
        .filter(|it| sight.cells.contains(&it.place.cell()))
}

pub fn draw_solid(pass: &mut Pass, game: &Fma, sight: &Sight, age: Ticks) {
    let (station, spin) = (&game.station, age as f32 * 0.02);
    for it in game
        .crates
        .iter()
        .filter(|it| sight.cells.contains(&it.body.place.cell()))
    {
        let tumble =
            Quat::from_rotation_y(it.mileage * 0.4) * Quat::from_rotation_x(it.mileage * 0.27);
        let place = Affine3A::from_rotation_translation(tumble, it.body.place.at);
        pass.mesh(
            &MODELS.cargo,
            place,
            shaded_at(it.body.place.at, sight.camera.eye).textured(&TEXTURES.cargo),
        );
    }
    for fitting in shown(game, sight).filter(|_| sight.detail == Detail::Full) {
        let (at, up) = (fitting.place.at, station.normal(fitting.tile));
        let along = station.axes(fitting.tile)[1].normalize();
        let look = shaded_at(at, sight.camera.eye);
        let standing = posed(at, up, along);
        match fitting.kind {
            ThingKind::Log if fitting.stock > 0.0 => {
                let place = Affine3A::from_rotation_translation(
                    Quat::from_rotation_y(2.0 * spin),
                    at + Vec3::Y * 0.2 * wave(age, 100),
                );
                pass.mesh(&MODELS.log, place, look);
            }
            ThingKind::Repair => {
                pass.mesh(&MODELS.repair_base, standing, look);
                let charge: f32 = if fitting.stock > 0.0 { 1.0 } else { 0.3 };
                let place =
                    Affine3A::from_rotation_translation(Quat::from_rotation_y(spin), at + up * 0.7);
                // It shrinks from the agent instead of filling the view, and so need not darken.
                let size = (0.4 + 0.8 * charge).min(0.11 * at.distance(sight.camera.eye));
                pass.mesh(
                    &MODELS.cross,
                    place * scaled(size),
                    Look::LIT.tinted(Vec3::splat(charge)),
                );
            }
            ThingKind::Shuttle => {
                let place = posed(at, Vec3::Y, -station.rings()[fitting.tile.cell()].forward);
                // It is so large that it fills the view from much further off than the rest.
                let look = shaded_at(sight.camera.eye.lerp(at, 0.4), sight.camera.eye);
                pass.mesh(&MODELS.shuttle, place, look.textured(&TEXTURES.hull));
            }
            ThingKind::Tank => {
                let contents = match game.level.look {
                    Theme::Dock | Theme::Foundry => 0,
                    Theme::Habitat => 1,
                    Theme::Archive | Theme::Core => 2,
                };
                pass.mesh(
                    &MODELS.tank,
                    standing,
                    look.textured(&TEXTURES.tanks[contents]),
                );
                pass.mesh(&MODELS.tank_ends, standing, look);
            }
            ThingKind::Gyro => {
                pass.mesh(&MODELS.gyro_base, standing, look);
                for (speed, size) in [(1.0, 1.0), (-1.7, 0.75)] {
                    let turn = Quat::from_rotation_y(spin * speed) * Quat::from_rotation_x(1.1);
                    pass.mesh(
                        &MODELS.gyro_ring,
                        standing * Affine3A::from_quat(turn) * scaled(size),
                        look,
                    );
                }
            }
            ThingKind::Vent | ThingKind::Log | ThingKind::Crate => {}
        }
    }
}

pub fn draw_light(pass: &mut Pass, game: &Fma, sight: &Sight, age: Ticks) {
    for fitting in shown(game, sight) {
        let shade = match fitting.kind {
            ThingKind::Log if fitting.stock > 0.0 => AMBER,
            ThingKind::Repair if fitting.stock > 0.0 => GREEN,
            ThingKind::Gyro => CYAN,
            _ => continue,
        };
        let radius = (fitting.place.at.distance(sight.camera.eye) / 6.0).min(2.2);
        pass.glow(
            fitting.place.at,
            radius,
            shade * (0.4 + 0.15 * pulse(age, 80)),
        );
    }
}
