//! Slanting rays over the finished picture: one strip of light, added to each row a little further
//! along and a little fainter.

use std::f32::consts::TAU;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use draw::Frame;
use embedded_graphics::geometry::OriginDimensions;
use render::{Camera, Vec3};
use sim_base::Ticks;
use stage::motion::wave;
use wide::u8x16;

use super::scatter;

/// The strip repeats after this many pixels.
const PERIOD: usize = 1024;
const STRIP: usize = PERIOD + draw::WIDTH as usize;
const RAYS: u32 = 9;
const STRENGTHS: usize = 16;
/// The share of the picture's height that they reach.
const REACH: f32 = 0.62;

pub struct Sunbeams {
    /// The strip at each strength, the brightest first.
    strips: Vec<u32>,
}

impl Sunbeams {
    pub fn new(colour: Vec3) -> Self {
        let ray = |x: usize, index: u32| {
            let middle = (index as f32 + 0.7 * scatter(index)) * PERIOD as f32 / RAYS as f32;
            let apart = (x as f32 - middle).rem_euclid(PERIOD as f32);
            let width = 14.0 + 60.0 * scatter(index + 20);
            // Its left edge is hard, and it fades to the right.
            (apart / 4.0).min(1.0 - apart / width).max(0.0).sqrt()
                * (0.5 + 0.5 * scatter(index + 7))
        };
        let rays = |x| (0..RAYS).map(|index| ray(x, index)).sum::<f32>().min(1.0);
        let profile: Vec<f32> = (0..STRIP).map(rays).collect();
        let mut strips = Vec::with_capacity(STRENGTHS * STRIP);
        for strength in 0..STRENGTHS {
            let left = 1.0 - strength as f32 / STRENGTHS as f32;
            strips.extend(profile.iter().map(|ray| {
                let light = colour * 255.0 * left * (0.62 * ray + 1.2 * left.powi(4));
                u32::from_be_bytes([0, light.x as u8, light.y as u8, light.z as u8])
            }));
        }
        Self { strips }
    }

    pub fn draw(&self, frame: &mut Frame, camera: &Camera, age: Ticks) {
        let gaze = camera.target - camera.eye;
        let turns = 1.0 + gaze.x.atan2(-gaze.z) / TAU;
        let first = (turns + 1.0) * PERIOD as f32 + 16.0 * wave(age, 500);
        let size = frame.size();
        let (width, depth) = (size.width as usize, (size.height as f32 * REACH) as usize);
        let rows = frame.pixels_and_slack_mut().chunks_exact_mut(width);
        for (y, row) in (0..depth).zip(rows) {
            // Alternate rows change strength early, which hides the steps.
            let strength = ((y + y % 2 * 7) * STRENGTHS / depth).min(STRENGTHS - 1);
            let start = strength * STRIP + (first as usize - 2 * y / 5) % PERIOD;
            brighten(row, &self.strips[start..][..width]);
        }
    }
}

/// Adds as many pixels of light, sixteen at a time.
pub fn brighten(pixels: &mut [u32], light: &[u32]) {
    let (blocks, rest) = cast_slice_mut::<_, u8>(pixels).as_chunks_mut::<64>();
    let (lights, light_left) = cast_slice::<_, u8>(light).as_chunks::<64>();
    for (block, light) in blocks.iter_mut().zip(lights) {
        let (fours, light): ([u8x16; 4], [u8x16; 4]) = (cast(*block), cast(*light));
        *block = cast([0, 1, 2, 3].map(|four| fours[four].saturating_add(light[four])));
    }
    for (level, more) in rest.iter_mut().zip(light_left) {
        *level = level.saturating_add(*more);
    }
}
