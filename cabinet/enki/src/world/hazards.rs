//! Packets, firewalls, crystals and the gate. Each has a solid part and a part made of light.

use render::*;
use sim_base::Ticks;
use sim_enki::pattern::Crystal;
use sim_enki::{Cell, Obstacle};
use stage::motion::wave;

use super::placed;
use crate::art::{AMBER, CYAN, EMBER, GREEN, MODELS, PINK, TEXTURES};

/// What a packet dims to, and the embers that then show through it.
const HUSK: Vec3 = vec3(0.2, 0.09, 0.1);
const SPENT: Vec3 = vec3(0.2, 0.13, 0.1);
const PACKET_HOVER: f32 = 0.22;
const FIREWALL_HALF_WIDTH: f32 = 1.2;

/// One cell of a pattern, standing on the road.
#[derive(Clone, Copy)]
pub struct Prop {
    pub cell: Cell,
    pub foot: Vec3,
    /// From 0 to 1, as it comes into being or leaves.
    pub size: f32,
    pub brightness: f32,
    pub age: Ticks,
}

pub fn shade_of_obstacle(obstacle: Obstacle) -> Vec3 {
    match obstacle {
        Obstacle::Packet => AMBER,
        Obstacle::GroundFirewall => EMBER,
        Obstacle::OverheadFirewall => PINK,
    }
}

pub fn draw_packet(pass: &mut Pass, place: Affine3A, brightness: f32) {
    let look = Look {
        tint: SPENT.lerp(Vec3::ONE, brightness),
        flush: HUSK * (1.0 - brightness).powi(2),
        ..Look::LIT.textured(&TEXTURES.packet)
    };
    pass.mesh(&MODELS.packet, place, look);
}

impl Prop {
    fn crystal_at(&self) -> Option<Vec3> {
        let height = match self.cell.crystal? {
            Crystal::Low => 1.0,
            Crystal::High => 2.9,
        };
        Some(self.foot + Vec3::Y * (height + 0.1 * wave(self.age, 50)))
    }

    pub fn draw_solid(&self, pass: &mut Pass) {
        let upright = placed(self.foot) * Affine3A::from_scale(vec3(1.0, self.size, 1.0));
        match self.cell.obstacle {
            Some(Obstacle::Packet) => {
                let lift = Vec3::Y * (PACKET_HOVER + 0.06 * wave(self.age, 64));
                let size = scaled(1.05 * self.size);
                draw_packet(pass, placed(self.foot + lift) * size, self.brightness);
            }
            Some(Obstacle::GroundFirewall) => pass.mesh(&MODELS.pylons[0], upright, Look::LIT),
            Some(Obstacle::OverheadFirewall) => pass.mesh(&MODELS.pylons[1], upright, Look::LIT),
            None => {}
        }
        if let Some(at) = self.crystal_at() {
            let spin = Quat::from_rotation_y(self.age as f32 * 0.06);
            let place =
                Affine3A::from_scale_rotation_translation(Vec3::splat(1.15 * self.size), spin, at);
            pass.mesh(&MODELS.crystal, place, Look::LIT);
        }
    }

    pub fn draw_light(&self, pass: &mut Pass) {
        let (ground, right) = (self.foot.with_y(0.05), Vec3::X * FIREWALL_HALF_WIDTH);
        let mut panel = |middle: f32, half_height: f32, look: Look| {
            let up = Vec3::Y * self.size;
            pass.decal(
                self.foot + up * middle,
                right,
                up * half_height,
                look.faded(self.size * (0.3 + 0.7 * self.brightness)),
            );
        };
        let [low, high] = TEXTURES
            .firewalls
            .each_ref()
            .map(|it| Look::GLASS.textured(it));
        let flames = Look::GLASS.textured(&TEXTURES.flames[self.age as usize / 4 % 8]);
        match self.cell.obstacle {
            Some(Obstacle::GroundFirewall) => {
                panel(1.2, 0.5, flames);
                panel(0.48, 0.45, low);
            }
            Some(Obstacle::OverheadFirewall) => panel(3.3, 0.6, high),
            Some(Obstacle::Packet) | None => {}
        }
        if let Some(obstacle) = self.cell.obstacle {
            // A long reflection, which marks the lane from further off than the thing itself.
            let pool = Look::halo(shade_of_obstacle(obstacle) * 0.45 * self.size * self.brightness);
            let reach = (2.5 - 0.1 * self.foot.z).clamp(2.0, 7.0);
            pass.decal(
                ground + Vec3::Z * 0.5 * reach,
                Vec3::X * 1.6,
                Vec3::Z * reach,
                pool,
            );
        }
        if let Some(at) = self.crystal_at() {
            pass.glow(at, 1.15 * self.size, GREEN * 0.32);
            pass.decal(
                ground,
                Vec3::X * 0.8,
                Vec3::Z * 1.5,
                Look::halo(GREEN * 0.4 * self.size),
            );
        }
    }
}

pub fn draw_gate(pass: &mut Pass, foot: Vec3, age: Ticks) {
    let spin = Affine3A::from_rotation_z(age as f32 * 0.008);
    pass.mesh(&MODELS.gate, placed(foot + Vec3::Y * 3.0) * spin, Look::LIT);
}

pub fn draw_portal(pass: &mut Pass, foot: Vec3, age: Ticks) {
    let spin = Quat::from_rotation_z(age as f32 * -0.02);
    let place =
        Affine3A::from_scale_rotation_translation(Vec3::splat(7.7), spin, foot + Vec3::Y * 3.0);
    let look = Look::GLOW.tinted(CYAN * (-foot.z / 60.0).clamp(0.25, 0.8));
    pass.mesh(&MODELS.portal, place, look);
}
