//! The other fish, the life of the gravel, treats and treasure, as the rules have them.

use std::f32::consts::{PI, TAU};

use draw::{Colour, rgb};
use render::*;
use sim_base::Ticks;
use sim_goldfish::tuning::*;
use sim_goldfish::*;
use stage::motion::{ease_out, overshoot, progress, wave};

use crate::art::{Eye, Mouth, Orb};
use crate::world::figure::{self, Face, Figure, face};
use crate::world::{Layer, critters, cutout, ornaments, posed};

const PUFF: Ticks = 18;
pub const WINCE: Ticks = 40;
/// Beyond this a shadow would be a few pixels of fog.
const SHADOW_REACH: f32 = 28.0;
/// How long the dead lie at the surface.
const AFLOAT: Ticks = sim_base::secs(5.0);

pub fn figure(fish: &Fish, index: u32, age: Ticks) -> Figure {
    let beat = if fish.species.is_boss() { 56 } else { 34 };
    let stroke = ((age + 11 * index) % beat) as f32 / beat as f32 * TAU;
    let mut figure = Figure::new(Some(fish.species), posed(fish.pose), stroke);
    let (time, mut roll) = (fish.state.age, 0.0);
    let limp = |figure: &mut Figure| (figure.face, figure.vigour) = (figure::DEAD, 0.15);
    let cheeks = vec3(0.45, 0.2, -0.08) / fish.radius().powi(2);
    match fish.state.now {
        FishState::Entering | FishState::Swimming => {}
        FishState::Turning { .. } => figure.vigour = 1.5,
        FishState::Puffing => {
            figure.swell += cheeks * ease_out(progress(time, PUFF));
            figure.face = figure::SPITTING;
        }
        FishState::Spitting { .. } => {
            let gulp = if fish.species.is_boss() {
                1.0
            } else {
                0.6 + 0.4 * progress(time, VOLLEY_GAP)
            };
            figure.swell += cheeks * gulp;
            figure.face = figure::SPITTING;
        }
        FishState::Hurt => roll = 0.5 * wave(time, 22) * (1.0 - progress(time, FISH_FLINCH)),
        FishState::Announcing => {
            let wrath = ease_out(progress(time, ANNOUNCEMENT));
            let growth = if fish.species == Species::Puffer {
                0.28
            } else {
                0.1
            };
            figure.swell += growth * wrath;
            (roll, figure.vigour) = (0.05 * wave(time, 26), 1.8);
        }
        FishState::Attacking => {
            figure.face = face(Eye::Shocked, Mouth::Agape, 1.0);
            (figure.swell, figure.vigour) = (Vec3::splat(1.1), 1.8);
        }
        FishState::Winded => {
            figure.face = face(Eye::Dizzy, Mouth::Yell, -0.6);
            (roll, figure.swell) = (0.15 * wave(time, 70), Vec3::splat(0.95));
        }
        FishState::Dying => {
            let spun = ease_out(progress(time, THROES));
            roll = PI * spun;
            figure.face = Face {
                pop: (PI * spun).sin() * 0.5 / fish.radius(),
                ..figure::HURT
            };
        }
        FishState::Floating | FishState::Sinking | FishState::Still => {
            roll = PI + 0.2 * wave(age + 31 * index, 130);
            limp(&mut figure);
        }
    }
    let sting = 1.0 - progress(fish.since_hit, 12);
    if fish.species.is_boss() {
        // It is large and is hit often, so it must not flash: one wince lasts through a barrage.
        let is_fierce = matches!(fish.state.now, FishState::Announcing | FishState::Attacking);
        if fish.is_alive() && fish.since_hit < WINCE && !is_fierce {
            (figure.face.pupil, figure.face.frown) = (Eye::Shocked, -0.7);
        }
        figure.swell.y -= 0.03 * sting;
    } else if sting > 0.0 && fish.is_alive() {
        figure.swell += vec3(0.18, -0.18, 0.1) * sting;
        figure.face = Face {
            pop: 0.25 * sting,
            ..figure::HURT
        };
        figure.flush = Vec3::splat(0.22 * sting);
    }
    figure.place *= Affine3A::from_rotation_z(roll);
    figure
}

/// What would fill the picture shrinks out of the camera's way.
pub fn deference(pass: &Pass, at: Vec3, radius: f32) -> f32 {
    let camera = pass.camera();
    let ahead = (at - camera.eye).dot((camera.target - camera.eye).normalize());
    ((ahead - 1.5 - radius) / (2.0 + 1.5 * radius)).clamp(0.0, 1.0)
}

/// The size at which a bright thing looks no larger than it does from `range`.
pub fn no_larger_than_at(pass: &Pass, at: Vec3, range: f32) -> f32 {
    (pass.camera().eye.distance(at) / range).min(1.0)
}

/// The layer for a thing, which is out of focus when it is nearer than `within`.
pub fn layer_of(pass: &Pass, at: Vec3, within: f32) -> Layer {
    if pass.camera().eye.distance_squared(at) < within * within {
        Layer::Blur
    } else {
        Layer::Focus
    }
}

/// Large, bright things that sweep past the camera would flash, so they darken as they come close.
pub fn in_shadow(
    pass: &mut Pass,
    at: Vec3,
    radius: f32,
    colour: Colour,
    draw: impl FnOnce(&mut Pass),
) {
    const DEEPEST: f32 = 0.66;
    const FAR_OFF: f32 = 1e4;
    let size = radius / pass.camera().eye.distance(at);
    let (shade, fog) = (
        ((size - 0.105) / 0.1).clamp(0.0, 1.0) * DEEPEST,
        pass.lighting.fog,
    );
    if shade > 0.0 {
        // Fog that is equally thick everywhere reaches what is not lit, too.
        pass.lighting.fog = Fog {
            colour,
            from: -shade * FAR_OFF,
            to: (1.0 - shade) * FAR_OFF,
        };
    }
    draw(pass);
    pass.lighting.fog = fog;
}

pub fn draw_fish(pass: &mut Pass, game: &Goldfish, layer: Layer, age: Ticks) {
    for (index, fish) in (0..).zip(&game.fish) {
        let (at, radius) = (fish.pose.at, fish.radius());
        if layer_of(pass, at, 5.2 + 2.8 * radius) == layer && pass.sees(at, 3.0 * radius) {
            let is_spent = fish.state.now == FishState::Still && !fish.species.is_boss();
            let left = if is_spent {
                progress(AFLOAT.saturating_sub(fish.state.age), 30)
            } else {
                1.0
            };
            let mut figure = figure(fish, index, age);
            figure.place *= scaled(0.92 * left * deference(pass, at, radius));
            let (bulk, shadow) = match fish.species {
                Species::Purple => (1.1, 0x29107A),
                Species::Green => (1.25, 0x004D33),
                Species::Puffer => (2.3, 0x6B2900),
                Species::Piranha => (1.9, 0x141F6B),
                Species::Angler => (2.1, 0x590547),
            };
            in_shadow(pass, at, bulk, rgb(shadow), |pass| figure.draw(pass));
        }
    }
}

pub fn draw_tank_life(pass: &mut Pass, game: &Goldfish, age: Ticks) {
    for critter in &game.critters {
        let at = critter.pose.at;
        let size = deference(pass, at, 0.8).min(no_larger_than_at(pass, at, 12.0));
        critters::draw_critter(pass, critter, size, age);
    }
    for pickup in &game.pickups {
        let left = match pickup.state.now {
            PickupState::Dropping | PickupState::Resting => 1.0,
            PickupState::Fading | PickupState::Gone => {
                1.0 - progress(pickup.state.age, PICKUP_FADE).powi(3)
            }
        };
        critters::draw_treat(
            pass,
            pickup.treat,
            pickup.at,
            left * deference(pass, pickup.at, 1.5).min(no_larger_than_at(pass, pickup.at, 11.0)),
            age,
        );
    }
}

pub fn draw_chest(pass: &mut Pass, game: &Goldfish, age: Ticks) {
    let Some(chest) = &game.chest else { return };
    let swung = overshoot(progress(chest.state.age, 26));
    let open = match chest.state.now {
        ChestState::Shut if game.now == chest.state.age => 0.0,
        ChestState::Shut => (1.0 - swung).abs(),
        ChestState::Open => swung,
        ChestState::Looted => 1.0,
    };
    in_shadow(pass, chest.foot, 2.4, rgb(0x47190A), |pass| {
        ornaments::draw_chest(pass, chest.foot, open)
    });
    if chest.state.now == ChestState::Open {
        let at = chest.foot.lerp(chest.pearl(), swung) + Vec3::Y * 0.2 * wave(age, 80);
        pass.billboard(
            at,
            Vec2::splat(0.65 * deference(pass, at, 2.0)),
            cutout(Orb::Pearl.texture()),
        );
    }
}

pub fn draw_haze(pass: &mut Pass, game: &Goldfish, age: Ticks) {
    let living = game
        .fish
        .iter()
        .filter(|fish| fish.is_alive() || fish.species.is_boss());
    let casters = living.map(|fish| (fish.pose.at, fish.radius()));
    let treats = game.pickups.iter().map(|pickup| (pickup.at, 0.8));
    for (at, radius) in casters
        .chain(treats)
        .chain([(game.hero.pose.at, HERO_RADIUS)])
    {
        let nearness = 1.0 - flat(at - pass.camera().eye).length() / SHADOW_REACH;
        pass.shadow(flat(at), Vec3::Y, 1.25 * radius, (1.5 * nearness).min(0.28));
    }
    let pearl = game
        .chest
        .iter()
        .filter(|chest| chest.state.now == ChestState::Open);
    for at in game
        .pickups
        .iter()
        .map(|pickup| pickup.at)
        .chain(pearl.map(Chest::pearl))
    {
        pass.glow(at, 1.9 * deference(pass, at, 2.0), shade_of(0x4D3D1A));
    }
    if let Some(angler) = game
        .boss()
        .filter(|boss| boss.species == Species::Angler && boss.is_alive())
    {
        let is_luring = matches!(
            angler.state.now,
            FishState::Announcing | FishState::Attacking
        );
        let lamp = figure(angler, 0, age).lamp();
        let radius = if is_luring { 1.7 } else { 1.0 } * no_larger_than_at(pass, lamp, 18.0);
        pass.glow(
            lamp,
            radius * deference(pass, lamp, 2.0),
            shade_of(0xFFE08A),
        );
    }
}
