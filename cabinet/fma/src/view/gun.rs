//! The gun in the agent's hands. Its pictures are rendered once, from the models.

use std::f32::consts::FRAC_PI_2;
use std::sync::LazyLock;

use draw::{Frame, Point, Rectangle, SCREEN, Size, Sprite, area, at};
use render::*;
use sim_base::{Game, Ticks};
use sim_fma::agent::{Gaze, Gun, Muzzle};
use sim_fma::{Event, Fma, Phase};
use stage::motion::{approach, wave};

use crate::art::*;

/// The part of the screen that the gun takes up, with a margin into which it can sway.
const CANVAS: Rectangle = area(360, 200, 320, 200);
pub const ICON: Size = Size::new(112, 28);
/// Where the front muzzle appears, and where the rear one's blast spills into view.
pub const MUZZLES: [Point; 2] = [at(402, 244), at(590, 372)];

pub struct Pictures {
    held: [Sprite; 3],
    pub icons: [Sprite; 3],
}

pub static PICTURES: LazyLock<Pictures> = LazyLock::new(|| {
    let hold = Affine3A::from_rotation_translation(
        Quat::from_rotation_y(0.08) * Quat::from_rotation_x(0.03) * Quat::from_rotation_z(-0.1),
        vec3(2.25, -1.65, -3.7),
    );
    let side = Affine3A::from_rotation_translation(
        Quat::from_rotation_y(FRAC_PI_2),
        vec3(0.65, -0.05, -18.5),
    );
    let held = |gun: Gun| portray(&[&MODELS.guns[gun as usize], &MODELS.hand], hold, CANVAS);
    let icon = Rectangle::with_center(SCREEN.center(), ICON);
    Pictures {
        held: Gun::ALL.map(held),
        icons: MODELS
            .guns
            .each_ref()
            .map(|gun| portray(&[gun], side, icon)),
    }
});

/// Renders part of the screen at twice the size and halves it, for smooth lines and a dark rim.
fn portray(meshes: &[&Mesh], place: Affine3A, part: Rectangle) -> Sprite {
    let viewport = Rectangle::new(
        part.top_left * -2 - at(80, 80),
        SCREEN.size * 2 + Size::new_equal(160),
    );
    let camera = Camera {
        focal: 600.0,
        near: 0.3,
        viewport,
        ..Camera::looking(Vec3::ZERO, Vec3::NEG_Z)
    };
    let lighting = Lighting {
        ambient: shade_of(0x2C3454),
        suns: [
            Sun {
                towards: vec3(-0.15, 0.9, 0.1),
                shade: shade_of(0xE0D0B8),
            },
            Sun {
                towards: vec3(-0.8, -0.1, 0.5),
                shade: shade_of(0x485878),
            },
        ],
        ..Lighting::default()
    };
    let (mut fine, mut halved) = (Frame::new(part.size * 2), Frame::new(part.size));
    scene(&mut fine, &camera, &lighting, |pass| {
        for mesh in meshes {
            pass.mesh(mesh, place, Look::LIT.textured(&TEXTURES.hull));
        }
    });
    halved.draw_halved(&fine, Point::zero());
    let opaque = |pixel: &u32| {
        if pixel & 0xFF_FFFF == 0 {
            0
        } else {
            pixel | 0xFF00_0000
        }
    };
    let pixels: Vec<_> = halved.pixels().iter().map(opaque).collect();
    let body = Sprite::from_rows(part.size, pixels.chunks_exact(part.size.width as usize));
    Sprite::bake(part.size, |frame| {
        for offset in [at(-1, 0), at(1, 0), at(0, -1), at(0, 1)] {
            frame.draw_shape(&body, offset, VOID, 1.0);
        }
        frame.draw(&body, Point::zero());
    })
}

pub fn shade_of_gun(gun: Gun) -> Vec3 {
    match gun {
        Gun::Pulse => CYAN,
        Gun::Cannon => AMBER,
        Gun::Anchor => LILAC,
    }
}

const SWAP_DROP: f32 = 70.0;

pub struct HeldGun {
    gaze: Gaze,
    /// In pixels: how far it lags behind a turn, has kicked back, and is lowered.
    lag: Vec2,
    kick: f32,
    drop: f32,
    /// The same as the length of the lag, but that a turn one way does not cancel the other.
    unrest: f32,
    /// It stays down between quick swaps, since bobbing would flash.
    lowered_for: Ticks,
}

impl HeldGun {
    pub fn new(game: &Fma) -> Self {
        Self {
            gaze: game.agent.gaze,
            lag: Vec2::ZERO,
            kick: 0.0,
            drop: 120.0,
            unrest: 0.0,
            lowered_for: 0,
        }
    }

    pub fn update(&mut self, game: &Fma) {
        let turn = self
            .gaze
            .turn_to(game.agent.gaze.forward())
            .clamp_length_max(0.06);
        self.gaze = game.agent.gaze;
        let drag = turn * vec2(-420.0, 300.0);
        self.lag = self.lag.lerp(drag, 0.12);
        approach(&mut self.unrest, drag.length(), 0.12);
        // A light kick eases slowly, since a jerk for each shot of rapid fire would flash.
        let easing = 0.005 + 0.005 * self.kick.abs();
        approach(&mut self.kick, 0.0, easing);
        let is_held = matches!(game.phase, Phase::Flying | Phase::Won);
        self.lowered_for = self.lowered_for.saturating_sub(1);
        let drop = match (is_held, self.lowered_for) {
            (true, 0) => 0.0,
            (true, _) => SWAP_DROP,
            (false, _) => 200.0,
        };
        approach(&mut self.drop, drop, 0.2);
        for event in game.events() {
            match event {
                Event::Swapped => {
                    self.lowered_for = if self.drop > 1.0 { 40 } else { 10 };
                    self.drop = SWAP_DROP;
                }
                Event::Fired { gun, muzzle, .. } if !game.agent.is_braking => {
                    let kick = 2.0 + 1.6 * gun.spec().push;
                    self.kick = if *muzzle == Muzzle::Ahead {
                        kick
                    } else {
                        -0.7 * kick
                    };
                }
                _ => {}
            }
        }
    }

    /// At least 1 in a steady turn, or with the stick waggled.
    pub fn swing(&self) -> f32 {
        self.unrest / 6.0
    }

    pub fn draw(&self, frame: &mut Frame, game: &Fma, age: Ticks) {
        let float = vec2(2.0 * wave(age, 230), 2.0 * wave(age, 170));
        let offset = self.lag + float + vec2(1.0, 0.7) * self.kick + Vec2::Y * self.drop;
        let offset = offset.max(Vec2::splat(-39.0));
        frame.draw(
            &PICTURES.held[game.agent.gun as usize],
            CANVAS.top_left + at(offset.x as i32, offset.y as i32),
        );
    }
}
