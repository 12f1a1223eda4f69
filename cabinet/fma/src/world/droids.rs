//! Spiders, turrets, drones, the core and their bolts.

use render::*;
use sim_base::Ticks;
use sim_fma::droid::{Droid, Kind};
use sim_fma::tuning::EMERGE;
use sim_fma::{Bolt, Fma};
use stage::motion::{ease_out, progress, pulse, wave};

use super::{Detail, Sight, aimed, posed, shaded_at};
use crate::art::*;

/// Only so many spiders, the nearest within a distance, are drawn in detail.
const MOST_DETAILED: usize = 3;
const DETAIL_REACH: f32 = 26.0;
/// Those behind so many others are part of a throng.
const MOST_APART: usize = 10;
/// A nearer spider's shadow would cost more than it shows.
const SHADOWS_FROM: f32 = 9.0;
const THRONG_REACH: f32 = 24.0;
const MOST_IN_MIRROR: usize = 8;
const STEPS_PER_UNIT: f32 = 1.9;
/// The core is so large that, any brighter, it would flash as the agent turned.
const CORE_LIGHT: f32 = 0.72;
const FLUSH: Ticks = 7;

fn look_of(droid: &Droid, eye: Vec3) -> Look<'static> {
    let strength = if droid.kind == Kind::Core { 0.12 } else { 0.7 };
    let flush = Vec3::splat(strength * (1.0 - progress(droid.since_hit, FLUSH)));
    let look = shaded_at(droid.at(), eye);
    Look {
        flush: flush * look.tint * look.tint,
        ..look
    }
}

fn growth(droid: &Droid) -> Affine3A {
    scaled(0.2 + 0.8 * ease_out(progress(droid.age, EMERGE)))
}

/// A spider's models, each with about half the triangles of the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Near,
    Far,
    Throng,
}

pub fn draw_spider(pass: &mut Pass, place: Affine3A, steps: f32, build: Build, mut look: Look) {
    if build != Build::Near {
        look.sides = Sides::Both;
    }
    pass.mesh(
        &MODELS.spiders[build as usize][steps as usize % 4],
        place,
        look,
    );
}

pub fn draw_core(pass: &mut Pass, place: Affine3A, age: Ticks, look: Look) {
    let (spin, look) = (age as f32 * 0.01, look.textured(&TEXTURES.hull));
    pass.mesh(
        &MODELS.core,
        place * Affine3A::from_rotation_z(spin * 0.5),
        look,
    );
    for (tilt, size) in [(1.0, 1.0), (-1.3, 1.22)] {
        let turn = Quat::from_rotation_z(spin * tilt)
            * Quat::from_rotation_x(1.15 * tilt)
            * Quat::from_rotation_y(spin * 2.0);
        let steel = look.tinted(look.tint * 0.5);
        pass.mesh(
            &MODELS.core_ring,
            place * Affine3A::from_quat(turn) * scaled(size),
            steel,
        );
    }
}

fn shown<'a>(game: &'a Fma, sight: &'a Sight) -> impl Iterator<Item = &'a Droid> + Clone {
    game.droids
        .iter()
        .filter(|it| it.is_in_sight || sight.cells.contains(&it.cell()))
}

/// How near a spider must be to have each of the two better builds.
fn reaches(pass: &Pass, game: &Fma, sight: &Sight) -> [f32; 2] {
    let mut nearest = [f32::MAX; MOST_APART + 1];
    for droid in shown(game, sight).filter(|it| it.kind == Kind::Spider) {
        let distance = droid.at().distance(sight.camera.eye);
        if distance < nearest[MOST_APART] && pass.sees(droid.at(), 2.0) {
            let place = nearest.partition_point(|it| *it < distance);
            nearest.copy_within(place..MOST_APART, place + 1);
            nearest[place] = distance;
        }
    }
    [
        nearest[MOST_DETAILED].min(DETAIL_REACH),
        nearest[MOST_APART],
    ]
}

pub fn draw_solid(pass: &mut Pass, game: &Fma, sight: &Sight) {
    let [near, far] = match sight.detail {
        Detail::Full => reaches(pass, game, sight),
        Detail::Plain => [0.0; 2],
    };
    // A throng of pale legs would flicker, so the more spiders there are near, the darker they are.
    let nearness =
        |droid: &Droid| (1.0 - droid.at().distance(sight.camera.eye) / THRONG_REACH).max(0.0);
    let throng: f32 = game.droids.iter().map(nearness).sum();
    let dimming = (1.25 - throng / 10.0).clamp(0.5, 1.0);
    let mut room = match sight.detail {
        Detail::Full => usize::MAX,
        Detail::Plain => MOST_IN_MIRROR,
    };
    for droid in shown(game, sight) {
        let (at, mut look) = (droid.at(), look_of(droid, sight.camera.eye));
        look.tint = look.tint.min(Vec3::splat(dimming));
        let radius = droid.kind.spec().radius;
        let is_round_camera = at.distance(sight.camera.eye) < radius + 0.8;
        if room == 0 || is_round_camera || !pass.sees(at, 1.7 * radius) {
            continue;
        }
        room -= 1;
        match droid.kind {
            Kind::Spider => {
                // It rears up before it spits.
                let rearing = Affine3A::from_rotation_x(
                    -0.45 * ease_out(droid.menace()) + 0.04 * wave(droid.age, 50),
                );
                let place = posed(at, droid.up, droid.facing) * rearing * growth(droid);
                let build = match at.distance(sight.camera.eye) {
                    distance if distance < near => Build::Near,
                    distance if distance < far => Build::Far,
                    _ => Build::Throng,
                };
                draw_spider(pass, place, droid.mileage * STEPS_PER_UNIT, build, look);
            }
            Kind::Turret => {
                pass.mesh(&MODELS.turret_base, posed(at, droid.up, Vec3::X), look);
                pass.mesh(
                    &MODELS.turret_head,
                    aimed(at, droid.up, droid.facing) * growth(droid),
                    look,
                );
            }
            Kind::Drone => {
                let bank = Vec3::Y + droid.body.velocity.clamp_length_max(9.0) * 0.07;
                let place = aimed(
                    at + Vec3::Y * 0.15 * wave(droid.age, 70),
                    bank,
                    droid.facing,
                );
                pass.mesh(&MODELS.drone, place * growth(droid), look);
            }
            Kind::Core => {
                let place = aimed(at, Vec3::Y, droid.facing);
                look.tint = look.tint.min(Vec3::splat(CORE_LIGHT));
                draw_core(pass, place, droid.age, look);
            }
        }
    }
}

pub fn draw_light(pass: &mut Pass, game: &Fma, sight: &Sight) {
    let eye = sight.camera.eye;
    if sight.detail == Detail::Full {
        let [reach, _] = reaches(pass, game, sight);
        for droid in shown(game, sight) {
            if droid.kind == Kind::Spider
                && (SHADOWS_FROM..reach).contains(&droid.at().distance(eye))
            {
                let normal = game.station.normal(droid.crawl.tile());
                pass.shadow(droid.crawl.position(&game.station), normal, 1.3, 0.55);
            }
        }
        draw_shield(pass, game, sight);
    }
    for droid in shown(game, sight).filter(|it| it.menace() > 0.0) {
        let radius = droid.kind.spec().radius;
        let muzzle = droid.at().move_towards(eye, radius);
        let size = Vec2::splat(
            (0.6 + 0.5 * radius).min(0.05 * muzzle.distance(eye)) * (0.4 + droid.menace()),
        );
        pass.billboard(
            muzzle,
            size,
            Look::GLOW
                .textured(&TEXTURES.flare)
                .tinted(PINK.lerp(Vec3::ONE, 0.3)),
        );
    }
    game.bolts
        .iter()
        .filter(|bolt| sight.cells.contains(&bolt.place.cell()))
        .for_each(|it| draw_bolt(pass, it));
}

/// A lattice round the core, and a beam from each turret that feeds it.
fn draw_shield(pass: &mut Pass, game: &Fma, sight: &Sight) {
    let is_shown = |core: &&Droid| game.is_shielded(core) && sight.cells.contains(&core.cell());
    let Some(core) = game.core().filter(is_shown) else {
        return;
    };
    let shade = CYAN * (0.4 + 0.1 * pulse(core.age, 90));
    let shell = Look::GLOW.textured(&TEXTURES.shield).tinted(shade);
    let front = core.at().move_towards(sight.camera.eye, 2.0);
    let radius = 5.6_f32.min(0.35 * front.distance(sight.camera.eye));
    pass.billboard(front, Vec2::splat(radius), shell);
    for turret in game.droids.iter().filter(|it| it.kind == Kind::Turret) {
        let end = core.at().move_towards(turret.at(), 5.5);
        pass.beam(
            turret.at(),
            end,
            0.45,
            Look::GLOW.textured(&TEXTURES.ray).tinted(shade),
        );
    }
}

fn draw_bolt(pass: &mut Pass, bolt: &Bolt) {
    // One that brushes past must not fill the screen.
    let (at, distance) = (bolt.place.at, bolt.place.at.distance(pass.camera().eye));
    let size = (distance / 14.0).min(1.0) * 0.75;
    if distance < 2.5 {
        return;
    }
    pass.beam(
        at - bolt.way * 2.0,
        at,
        size * 0.3,
        Look::GLOW.textured(&TEXTURES.ray).tinted(PINK),
    );
    pass.billboard(at, Vec2::splat(size), Look::GLASS.textured(&TEXTURES.bolt));
}
