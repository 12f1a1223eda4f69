//! Animates Enki and his board from what the rules say, and follows them with the camera.

use render::*;
use sim_base::{Game, TICKS_PER_SECOND, Ticks};
use sim_enki::{Enki, Event, Loss, Phase};
use stage::motion::{approach, ease_out, progress, wave};

use crate::art::{CYAN, EMBER, TEXTURES};
use crate::world::figure::{self, Figure, NOZZLES};
use crate::world::stance::{self, Stance};
use crate::world::{LANE_WIDTH, placed};

const HOVER: f32 = 0.42;
const SIZE: f32 = 1.08;
const SWOOP: Ticks = 90;
const TUMBLE: Ticks = 50;
const WAKE_LINKS: usize = 12;

pub struct Animation {
    age: Ticks,
    /// The board's middle.
    at: Vec3,
    /// Nose up, turned left, banked left.
    attitude: Vec3,
    stance: Stance,
    /// These three are set to 1 by an event and die away.
    squash: f32,
    hurt: f32,
    surge: f32,
    power: f32,
    /// 0 at the slowest level's speed and 1 at the fastest's.
    rush: f32,
    crashed_for: Option<Ticks>,
    followed: Vec2,
    swoop: Ticks,
    /// Where each nozzle has been, newest first.
    wakes: [[Vec3; WAKE_LINKS]; 2],
}

fn rush_at(metres_a_second: f32) -> f32 {
    ((metres_a_second - 14.0) / 30.0).clamp(0.0, 1.0)
}

impl Animation {
    pub fn new(game: &Enki, has_run_on: bool) -> Self {
        let at = vec3((game.rider().across - 1.0) * LANE_WIDTH, HOVER, 0.0);
        Self {
            age: 0,
            at,
            attitude: Vec3::ZERO,
            stance: stance::CRUISE,
            squash: 0.0,
            hurt: 0.0,
            surge: f32::from(has_run_on),
            power: 1.0,
            rush: rush_at(game.level().speed[0]),
            crashed_for: None,
            followed: vec2(at.x, 0.0),
            swoop: if has_run_on { SWOOP } else { 0 },
            wakes: NOZZLES.map(|nozzle| [at + nozzle; WAKE_LINKS]),
        }
    }

    pub fn at(&self) -> Vec3 {
        self.at
    }

    pub fn update(&mut self, game: &Enki, speed: f32) {
        self.age += 1;
        self.swoop += 1;
        for fading in [&mut self.squash, &mut self.hurt, &mut self.surge] {
            *fading = (*fading * 0.94 - 0.004).max(0.0);
        }
        for event in game.events() {
            match event {
                Event::Landed | Event::Grounded => self.squash = 1.0,
                Event::Hit { .. } => self.hurt = 1.0,
                Event::Go => self.surge = 0.6,
                Event::Scraped => self.attitude.z += 0.5 * self.at.x.signum(),
                Event::Lost(Loss::Crashed(_)) => self.crashed_for = Some(0),
                _ => {}
            }
        }
        self.crashed_for = self.crashed_for.map(|ticks| ticks + 1);
        let is_lost = matches!(game.phase(), Phase::Lost(_));
        approach(&mut self.power, f32::from(!is_lost), 0.07);
        if speed > 0.0 {
            approach(
                &mut self.rush,
                rush_at(speed * TICKS_PER_SECOND as f32),
                0.05,
            );
        }
        self.pose(game, is_lost);
        self.followed = self
            .followed
            .lerp(vec2(self.at.x, game.rider().height * self.power), 0.13);
        let board = self.board();
        for (wake, nozzle) in self.wakes.iter_mut().zip(NOZZLES).filter(|_| speed > 0.0) {
            wake.rotate_right(1);
            wake.iter_mut().for_each(|link| link.z += 0.3);
            wake[0] = board.transform_point3(nozzle);
        }
    }

    fn pose(&mut self, game: &Enki, is_lost: bool) {
        let rider = game.rider();
        let hover = HOVER + 0.05 * wave(self.age, 80) - 0.25 * self.squash + rider.height;
        self.at = vec3(
            (rider.across - 1.0) * LANE_WIDTH,
            0.12 + (hover - 0.12) * self.power,
            0.0,
        );
        let carve = (rider.sideways * 7.0).clamp(-1.0, 1.0) * self.power;
        let wobble = 0.3 * self.hurt * wave(self.age, 16) + 0.04 * wave(self.age, 130);
        let attitude = vec3(
            rider.rising * 2.6 * self.power,
            -0.45 * carve,
            wobble - 0.6 * carve,
        );
        self.attitude = self.attitude.lerp(attitude, 0.3);

        let carving = if carve < 0.0 {
            stance::CARVE_LEFT
        } else {
            stance::CARVE_RIGHT
        };
        let wanted = stance::CRUISE
            .towards(
                stance::CROUCH,
                (self.squash + self.surge + 0.45 * self.rush).min(1.0),
            )
            .towards(carving, carve.abs())
            .towards(stance::SOAR, rider.height.min(1.0))
            .towards(stance::FLAIL, (1.5 * self.hurt).min(1.0));
        let is_down = is_lost && self.crashed_for.is_none_or(|ticks| ticks > TUMBLE - 12);
        self.stance = self.stance.towards(
            if is_down { stance::SLUMP } else { wanted },
            if is_down { 0.1 } else { 0.35 },
        );
    }

    fn board(&self) -> Affine3A {
        let Vec3 { x, y, z } = self.attitude;
        let skid = ease_out(progress(self.crashed_for.unwrap_or(0), TUMBLE));
        let turn = Quat::from_rotation_y(y + 4.2 * skid)
            * Quat::from_rotation_z(z)
            * Quat::from_rotation_x(x);
        let at = self.at + vec3(-0.4 * self.at.x - 0.9, 0.0, 0.6) * skid;
        Affine3A::from_scale_rotation_translation(Vec3::splat(SIZE), turn, at)
    }

    pub fn camera(&self) -> Camera {
        let Vec2 { x, y } = self.followed;
        let to_go = (1.0 - progress(self.swoop, SWOOP)).powi(2);
        let back = 9.8 - 0.5 * self.rush + 0.5 * self.surge;
        let eye = vec3(0.62 * x, 4.7 + 0.4 * y, back).lerp(vec3(x + 1.2, 2.4, 6.0), to_go);
        let target = vec3(0.55 * x, 2.0 + 0.5 * y, -9.0).lerp(vec3(x + 0.6, 0.9, -9.0), to_go);
        Camera {
            focal: 440.0 - 24.0 * self.rush - 44.0 * self.surge,
            near: 1.5,
            far: 900.0,
            ..Camera::looking(eye, target)
        }
    }

    pub fn draw_solid(&self, pass: &mut Pass) {
        let board = self.board();
        let lag = (self.followed.x - self.at.x) * 0.5;
        let wind = vec3(lag - 0.75, 0.25, 1.15).lerp(vec3(-0.3, -0.5, 0.35), 1.0 - self.power);
        let mut enki = Figure::riding(board, self.stance.swaying(self.age), wind, self.age);
        if let Some(ticks) = self.crashed_for {
            let flown = progress(ticks, TUMBLE);
            let arc = vec3(
                0.0,
                7.0 * flown * (1.0 - flown) - self.at.y * flown,
                -3.0 * flown,
            );
            let flip = Affine3A::from_rotation_x(-std::f32::consts::TAU * ease_out(flown));
            let size = scaled(SIZE);
            enki.place = placed(self.at + arc + Vec3::Y) * flip * placed(Vec3::NEG_Y) * size;
        }
        enki.flush = EMBER * self.hurt * 0.8;
        enki.draw(pass);
        figure::draw_board(pass, board, self.power);
    }

    pub fn draw_light(&self, pass: &mut Pass) {
        figure::draw_board_glow(pass, self.board(), self.power, self.age);
        let look = Look::GLOW.textured(&TEXTURES.ribbon).tinted(CYAN);
        for wake in &self.wakes {
            for (link, ends) in wake.windows(2).enumerate() {
                let fresh = 1.0 - link as f32 / WAKE_LINKS as f32;
                pass.beam(
                    ends[0],
                    ends[1],
                    0.16,
                    look.faded(0.8 * fresh * fresh * self.power),
                );
            }
        }
    }
}
