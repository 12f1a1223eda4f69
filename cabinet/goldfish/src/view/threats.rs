//! Spit, spines and limbs, and the signs that announce each attack.

use std::f32::consts::TAU;

use render::*;
use sim_base::Ticks;
use sim_goldfish::tuning::*;
use sim_goldfish::*;
use stage::motion::{ease_out, progress, pulse, wave};

use super::cast::{deference, in_shadow, layer_of, no_larger_than_at};
use crate::art::{CREATURES, Orb};
use crate::world::{Layer, critters, cutout, draw_air, scatter};

const ALARM: Vec3 = shade_of(0xFF4D3D);
const FOAM: Vec3 = shade_of(0x73C7F2);

pub fn draw_spits(pass: &mut Pass, game: &Goldfish) {
    for spit in game.spits().iter().filter(|spit| spit.is_live()) {
        let room = deference(pass, spit.at, 1.0).min(no_larger_than_at(pass, spit.at, 10.0));
        let size = room * (0.5 + 0.5 * progress(spit.state.age, 6));
        let wobble = 1.0 + vec2(0.12, -0.12) * wave(spit.state.age, 12);
        match spit.owner {
            Owner::Hero => {
                pass.billboard(spit.at, wobble * size * 0.46, cutout(Orb::Spit.texture()))
            }
            Owner::Fish(_) => {
                pass.billboard(spit.at, wobble * size * 0.5, cutout(Orb::Venom.texture()))
            }
            Owner::Spine => {
                let place = standing(spit.at, (-spit.velocity.x).atan2(-spit.velocity.z));
                pass.mesh(&CREATURES.spine, place * scaled(0.9 * size), Look::LIT);
            }
        }
    }
    for spit in game
        .spits()
        .iter()
        .filter(|spit| spit.state.now == SpitState::Popping)
    {
        let burst = progress(spit.state.age, POP);
        let size = (0.5 + 0.6 * ease_out(burst)) * deference(pass, spit.at, 2.0);
        let tint = if spit.owner == Owner::Hero {
            Vec3::ONE
        } else {
            ALARM
        };
        pass.billboard(
            spit.at,
            Vec2::splat(size),
            Look::GLASS
                .textured(Orb::Burst.texture())
                .tinted(tint)
                .faded(1.0 - burst * burst),
        );
    }
}

pub fn draw_limb(pass: &mut Pass, game: &Goldfish, layer: Layer, age: Ticks) {
    let Some(intruder) = game
        .intruder
        .as_ref()
        .filter(|it| it.state.now != IntruderState::Looming)
    else {
        return;
    };
    let level = intruder.tip.with_y(pass.camera().eye.y);
    if layer_of(pass, level, 15.0) == layer {
        // Like a fish, it keeps out of the camera: here by drawing back up.
        let gap = level.distance(pass.camera().eye);
        let lift = 3.0 * (7.0 - gap).max(0.0) + withdrawal(&game.hero);
        let (tip, surface) = (intruder.tip + Vec3::Y * lift, game.level.tank.surface());
        let wetness = ((surface + 1.0 - tip.y) / 3.0).min(1.0);
        if wetness <= 0.0 {
            return;
        }
        in_shadow(pass, level, 2.3, draw::rgb(0x661A33), |pass| {
            critters::draw_limb(pass, intruder.limb, tip, surface, pulse(age, 50))
        });
        let spread = (2.4 + 0.4 * pulse(age, 30)) * wetness;
        pass.decal(
            tip.with_y(surface - 0.15),
            Vec3::X * spread,
            Vec3::Z * spread,
            cutout(Orb::Burst.texture()).tinted(FOAM),
        );
    }
}

/// How far a limb draws back while Bubbles dies, or it would bob as the camera circles him.
fn withdrawal(hero: &Hero) -> f32 {
    let age = hero.state.age;
    if hero.state.now == HeroState::Dying {
        22.0 * progress(age.saturating_sub(8), 40) * progress(DEATH.saturating_sub(age), 30)
    } else {
        0.0
    }
}

fn looming<'a>(game: &'a Goldfish) -> Option<&'a Intruder> {
    game.intruder
        .as_ref()
        .filter(|it| it.state.now == IntruderState::Looming)
}

pub fn draw_warnings(pass: &mut Pass, game: &Goldfish, age: Ticks) {
    if let Some(intruder) = looming(game) {
        let (top, radius) = (intruder.tip, intruder.radius() + 0.5);
        let level = top.with_y(game.hero.pose.at.y - 0.8);
        draw_ring(pass, level, radius, age);
        draw_ring(pass, top.lerp(level, (age % 36) as f32 / 36.0), radius, age);
    }
    let Some(boss) = game.boss() else { return };
    let (at, time) = (boss.pose.at, boss.state.age);
    match (boss.species, boss.state.now) {
        (Species::Puffer, FishState::Announcing) => {
            draw_ring(
                pass,
                at - Vec3::Y,
                4.0 + 3.5 * (time % 39) as f32 / 39.0,
                age,
            );
        }
        (Species::Piranha, FishState::Announcing) => {
            for step in 0..6 {
                let along = 3.0 + 2.6 * (step as f32 + (time % 30) as f32 / 30.0);
                draw_chevron(pass, at + boss.aim * along - Vec3::Y * 1.2, boss.aim);
            }
        }
        (Species::Angler, FishState::Announcing | FishState::Attacking) => {
            let period = if boss.state.now == FishState::Attacking {
                26
            } else {
                70
            };
            for index in 0..26 {
                let left = 1.0 - ((age + 7 * index) % period) as f32 / period as f32;
                let aside = Vec2::from_angle(index as f32 * 2.4 + 2.0 * left)
                    * (0.2 + 0.4 * scatter(index));
                let way = boss.pose.ahead() + boss.pose.right() * aside.x + Vec3::Y * aside.y;
                let at = boss.mouth() + way * 11.0 * left;
                draw_air(pass, at, 0.3 * no_larger_than_at(pass, at, 14.0));
            }
        }
        _ => {}
    }
}

/// A limb's shadow on the surface, through the water and on the gravel.
pub fn draw_shadow(pass: &mut Pass, game: &Goldfish) {
    let Some(intruder) = looming(game) else {
        return;
    };
    let (tip, radius) = (intruder.tip, intruder.radius());
    let grown = ease_out(progress(intruder.state.age, SHADOW_WARNING));
    pass.shadow(tip, Vec3::NEG_Y, 1.7 * radius * grown, 0.75);
    pass.shadow(flat(tip), Vec3::Y, 1.5 * radius * grown, 0.65);
    let clear = deference(pass, tip.with_y(pass.camera().eye.y), radius);
    let gloom = Look::GLASS
        .tinted(shade_of(0x14082E))
        .faded(0.4 * grown * clear);
    pass.beam(flat(tip), tip, 0.75 * radius * grown * clear, gloom);
}

/// A level hoop of hazard tape that goes round.
fn draw_ring(pass: &mut Pass, centre: Vec3, radius: f32, age: Ticks) {
    const PIECES: u32 = 20;
    let point = |pieces: f32| {
        let spot = Vec2::from_angle((pieces + (age % 60) as f32 / 60.0) * TAU / PIECES as f32);
        centre + vec3(spot.x, 0.0, spot.y) * radius
    };
    for piece in 0..PIECES {
        let [from, to] = [-0.02, 1.02].map(|end| point(piece as f32 + end));
        let size = deference(pass, from, 1.5).min(no_larger_than_at(pass, from, 20.0));
        if size > 0.1 {
            let tape = cutout(Orb::Tape.texture());
            pass.decal(
                from.midpoint(to),
                (to - from) / 2.0,
                Vec3::Y * 0.24 * size,
                tape,
            );
        }
    }
}

/// Points the way that a charge will go, and turns to be seen.
fn draw_chevron(pass: &mut Pass, at: Vec3, way: Vec3) {
    let size = deference(pass, at, 1.5).min(no_larger_than_at(pass, at, 14.0));
    let to_eye = (pass.camera().eye - at).normalize_or_zero();
    let seen = way.reject_from_normalized(to_eye).normalize_or_zero() * size * 0.8;
    pass.beam(
        at - seen,
        at + seen,
        0.8 * size,
        cutout(Orb::Chevron.texture()),
    );
}
