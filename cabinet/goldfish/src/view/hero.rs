//! How Bubbles moves and pulls faces.

use std::f32::consts::{PI, TAU};

use render::*;
use sim_base::Ticks;
use sim_goldfish::tuning::{FLINCH, READY, SAFE_AFTER_HURT};
use sim_goldfish::{Goldfish, Hero, HeroState};
use stage::motion::{ease_out, overshoot, progress, wave};

use crate::world::figure::{self, Face, Figure};
use crate::world::{draw_air, posed};

/// Small enough to see past.
const SIZE: f32 = 0.8;
const FULL_SIZE_RANGE: f32 = 9.0;
const RECOIL: Ticks = 10;

#[derive(Default)]
pub struct Animation {
    stroke: f32,
    /// His turning and climbing, eased.
    lean: Vec2,
    /// The side that he last leant to while unhurt.
    side: f32,
}

impl Animation {
    pub fn update(&mut self, game: &Goldfish) {
        self.lean = self
            .lean
            .lerp(vec2(game.hero.turning, game.hero.climbing), 0.16);
        if game.hero.state.now != HeroState::Hurt {
            self.side = self.lean.x;
        }
        // A hit stiffens his tail, which would flash on top of his spin and his eyes.
        let is_stiff = matches!(game.hero.state.now, HeroState::Hurt | HeroState::Dying);
        let beat = 0.12 + 0.012 * game.hero.velocity.length();
        self.stroke = (self.stroke + if is_stiff { 0.3 * beat } else { beat }) % TAU;
    }

    pub fn figure(&self, game: &Goldfish) -> Figure {
        let (hero, age) = (&game.hero, game.hero.state.age);
        let mut figure = Figure::new(None, posed(hero.pose), self.stroke);
        let (mut yaw, pitch, mut roll) =
            (0.55 * self.lean.x, 0.35 * self.lean.y, 0.15 * self.lean.x);
        // Swimming straight, he glances from side to side, so that more than his tail is seen.
        let at_ease = progress(game.now.saturating_sub(READY), 60) * (1.0 - self.lean.x.abs());
        yaw += 0.36 * at_ease * (2.0 * wave(game.now, 330)).clamp(-1.0, 1.0);
        let recoil = 1.0 - progress(hero.since_spit, RECOIL);
        figure.swell += vec3(0.09, 0.07, -0.1) * recoil;
        match hero.state.now {
            HeroState::Cruising if recoil > 0.0 => figure.face = figure::SPITTING,
            HeroState::Cruising => {}
            HeroState::Dashing => figure.swell *= vec3(0.92, 0.92, 1.12),
            // He is spun round, so that the player sees his eyes pop.
            HeroState::Hurt => {
                let round = progress(age, 14).min(progress(FLINCH - age, 18));
                yaw += (1.9_f32.copysign(self.side) - yaw) * round;
                figure.face = popping(age);
            }
            HeroState::Dying if age < FLINCH => figure.face = popping(age),
            HeroState::Dying => {
                roll = PI * overshoot(progress(age - FLINCH, 40));
                (figure.face, figure.vigour) = (figure::DEAD, 0.2);
            }
            HeroState::Cheering => {
                roll = TAU * ease_out(progress(age, 60));
                figure.face = figure::GLAD;
            }
        }
        let turn =
            Quat::from_rotation_y(yaw) * Quat::from_rotation_x(pitch) * Quat::from_rotation_z(roll);
        // After his opening close-up, a camera that comes nearer does not make him any larger.
        let nearness = (game.camera.eye.distance(hero.pose.at) / FULL_SIZE_RANGE).min(1.0);
        let size = SIZE * (1.0 - (1.0 - nearness) * progress(game.now, READY));
        figure.place *= Affine3A::from_quat(turn) * scaled(size);
        figure
    }
}

/// While he cannot be hurt, bubbles circle him.
pub fn draw_shield(pass: &mut Pass, game: &Goldfish, age: Ticks) {
    let Hero { safe_for, pose, .. } = game.hero;
    if safe_for > 0 && game.hero.is_in_play() {
        for index in 0..6 {
            let turn = Vec2::from_angle(TAU * ((age + 20 * index) % 120) as f32 / 120.0) * 1.5;
            let at = pose.at + vec3(turn.x, 0.3 * turn.x, turn.y);
            draw_air(pass, at, 0.22 * progress(safe_for, SAFE_AFTER_HURT / 3));
        }
    }
}

/// Eyes that shoot out and snap back.
fn popping(age: Ticks) -> Face {
    let pop = ease_out(progress(age, 12)) * progress(FLINCH.saturating_sub(age), 14);
    Face {
        pop: 0.7 * pop,
        ..figure::HURT
    }
}
