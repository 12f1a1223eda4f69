//! The gravel, with the surface's light playing on it.
//!
//! The light is painted into the texture, a quarter on each tick, which costs far less than drawing
//! the floor twice.

use render::*;
use sim_base::Ticks;
use sim_goldfish::Tank;
use stage::motion::wave;

use super::sunbeams::brighten;
use super::{grid, scatter};
use stage::png;

const SIDE: usize = 256;
const BANDS: usize = 4;
/// Units that the texture covers.
const TILE: f32 = 12.0;

pub struct Gravel {
    pebbles: Vec<u32>,
    /// Half as high as the pebbles.
    light: Vec<u32>,
    texture: Texture,
    mesh: Mesh,
}

impl Gravel {
    pub fn new(tank: &Tank, pebbles: &[u8]) -> Self {
        let [pebbles, light] = [pebbles, png!("textures/caustics")]
            .map(|file| draw::decode_png(file).expect("a colour PNG").0);
        let mesh = grid(6, 6, |share| {
            let spot = (2.0 * share - 1.0) * tank.half();
            let rim = (2.0 * share - 1.0).abs().max_element().powi(4);
            let patch = 0.22 * scatter((share.x * 6.0 + share.y * 600.0) as u32);
            let shade = Vec3::ONE.lerp(vec3(0.55, 0.8, 1.0), rim.max(1.5 * patch));
            (vec3(spot.x, 0.0, spot.y), spot / TILE, shade)
        });
        let mut gravel = Self {
            texture: Texture::new(&pebbles, SIDE),
            pebbles,
            light,
            mesh,
        };
        (0..BANDS as Ticks).for_each(|age| gravel.ripple(age));
        gravel
    }

    /// Two nets of light drift across each other, and both waver.
    pub fn ripple(&mut self, age: Ticks) {
        let (band, beat) = (age as usize % BANDS, age / BANDS as Ticks);
        let rows = band * SIDE / BANDS..(band + 1) * SIDE / BANDS;
        self.texture.repaint(rows, |y, row| {
            row.copy_from_slice(&self.pebbles[y * SIDE..][..SIDE]);
            let (drift, sway) = (beat as usize % SIDE, 4.0 * wave(2 * beat + y as Ticks, 64));
            let nets = [
                (y + drift, SIDE as f32 + sway),
                (2 * SIDE + 97 - y, drift as f32 + 60.0 - sway),
            ];
            for (source, shift) in nets {
                let net = &self.light[source % SIDE / 2 * SIDE..][..SIDE];
                let (end, start) = net.split_at(shift as usize % SIDE);
                let (left, right) = row.split_at_mut(start.len());
                brighten(left, start);
                brighten(right, end);
            }
        });
    }

    /// Doubles the light, which would flash under a camera that moved.
    pub fn floodlight(&mut self) {
        let light = self.light.clone();
        brighten(&mut self.light, &light);
        (0..BANDS as Ticks).for_each(|age| self.ripple(age));
    }

    pub fn draw(&self, pass: &mut Pass) {
        pass.mesh(
            &self.mesh,
            Affine3A::IDENTITY,
            Look::UNLIT.textured(&self.texture),
        );
    }
}
